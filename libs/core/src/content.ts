// What a game wants of a teacher's set: `content` in its manifest.

/** What a column of a set holds. */
export type ValueKind = 'text' | 'picture' | 'sound';

/** One thing that each item must give, such as its question. */
export interface ContentField {
  /** Its name in the studio. */
  label: string;
  takes: ValueKind[];
  /** How many values an item has for it. Each is 1 by default. An item with too few is left out. */
  least?: number;
  most?: number;
  /** The studio warns of two items that are alike here. */
  unique?: boolean;
  /** The studio warns that a word of more characters is too long for a phone. */
  longestWord?: number;
  /** It is spelt from tiles. An item with no letter or digit here, or with more than these, is left out. */
  spelled?: number;
}

/** What a game wants of a teacher's set. */
export interface Content {
  /** The first two that have words name an item in reports. */
  fields: Record<string, ContentField>;
  /** The fewest items that make a game. By default, 1. */
  least?: number;
  /** Those of the game's options that a teacher may choose for a set. */
  options?: string[];
  /** Those of the game's files that it needs with a set, by their names for `asset()`. By default, all. */
  files?: string[];
}
