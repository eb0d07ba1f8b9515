import { phrase, type Phrase } from 'parlour/core';
import { t } from '../../state/language.js';

/** The encodings that a file which is not Unicode may have, by the names that people know. */
export const ENCODINGS: Record<string, Phrase> = {
  'windows-1252': phrase('Western European@@encoding'),
  'windows-1250': phrase('Central European@@encoding'),
  'windows-1257': phrase('Baltic@@encoding'),
  'windows-1254': phrase('Turkish@@encoding'),
  'windows-1251': phrase('Cyrillic@@encoding'),
  'windows-1253': phrase('Greek@@encoding'),
  'windows-1255': phrase('Hebrew@@encoding'),
  'windows-1256': phrase('Arabic@@encoding'),
  'windows-874': phrase('Thai@@encoding'),
  macintosh: phrase('Western European, from a Mac@@encoding'),
  gbk: phrase('Chinese, simplified@@encoding'),
  big5: phrase('Chinese, traditional@@encoding'),
  shift_jis: phrase('Japanese@@encoding'),
  'euc-kr': phrase('Korean@@encoding'),
};

/** For a field that offers them. */
export const encodingChoices = (): [encoding: string, name: string][] =>
  Object.entries(ENCODINGS).map(([encoding, name]) => [encoding, t(name)]);
