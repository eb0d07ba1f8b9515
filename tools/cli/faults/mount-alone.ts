import { mountPlugin, statelessHost, type Appearance, type MountedGame, type Plugin } from '#host';

export interface Staging {
  attributes?: Record<string, string>;
  appearance: Appearance;
  signal: AbortSignal;
  failed(error: Error): void;
  offerFile?(name: string, content: Blob): Promise<void>;
}

/** Starts a plugin in the sandbox, under a host that keeps nothing. */
export function mountAlone(
  container: Element,
  plugin: Plugin,
  staging: Staging,
): Promise<MountedGame> {
  return mountPlugin(
    container,
    { ...plugin, trusted: false },
    { attributes: {}, host: statelessHost(), offerFile: async () => {}, ...staging },
  );
}
