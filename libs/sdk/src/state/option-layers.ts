import { attributeName, readOptions, type GivenOptions, type OptionSpecs } from 'parlour/core';

/** A value as a slot's name has it. A pack or a position is long, so it stands as a fingerprint. */
function brief(value: unknown): string {
  const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
  if (Array.isArray(value) && /^[\w",[\]-]{0,200}$/.test(text)) return value.join(' ');
  if (typeof value !== 'object' && text.length <= 200) return text;
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return `#${hash}`;
}

/** Where an element's options come from. Each layer overrides the one before. */
export class OptionLayers {
  /** The player's settings, from the host. */
  saved: GivenOptions = {};
  /** The page's attributes and properties. */
  readonly given: GivenOptions = {};
  /** What the player picked in the frame. */
  chosen: GivenOptions = {};

  constructor(readonly specs: OptionSpecs) {}

  /** A cosmetic option that the page changes overrides the player's earlier pick. */
  give(name: string, value: unknown): void {
    if (value == null) delete this.given[name];
    else this.given[name] = value;
    if (this.specs[name].cosmetic) delete this.chosen[name];
  }

  get merged(): GivenOptions {
    // A seed or a set is the same game for everyone, whatever their settings.
    const saved =
      this.given.seed || this.holdSet(this.given) ? this.only('cosmetic', this.saved) : this.saved;
    return { ...saved, ...this.given, ...this.chosen };
  }

  /** Whether these options are of a teacher's set. A game may have a `set` that is something else. */
  holdSet(options?: GivenOptions): boolean {
    return !!options?.set && 'holdsSet' in { ...this.specs.set };
  }

  /** The cosmetic options, checked. Throws, naming a bad one. */
  readCosmetic<Cosmetic>(given = this.merged): Cosmetic {
    return readOptions(this.only('cosmetic', this.specs) as OptionSpecs, given) as Cosmetic;
  }

  only(kind: 'cosmetic' | 'rule', options: GivenOptions): GivenOptions {
    return Object.fromEntries(
      Object.entries(options).filter(
        ([name]) => this.specs[name] && !this.specs[name].cosmetic === (kind === 'rule'),
      ),
    );
  }

  /** Names the game that these options ask for, as a query string. Equal names, equal games. */
  slotOf(options: GivenOptions): string {
    const asked = Object.entries(this.only('rule', options)).filter(
      ([name, value]) => !(name === 'seed' || name === 'daily') || value,
    );
    return String(
      new URLSearchParams(asked.map(([name, value]) => [attributeName(name), brief(value)]).sort()),
    );
  }
}
