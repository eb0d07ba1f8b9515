/**
 * Every rude English word in the `naughty-words` list holds one of these, as do some milder ones.
 * Most are harmless alone, but refusing a harmless bank only costs another shuffle.
 */
const FRAGMENTS = `
  AG ANA ANT ARS ASS AST BBW BE BO CA CH CI CK CO CRA DA DI DO ERO FA FU GAY GEN GG GUR HE HI HO
  INC JAI JEW JIZ JOB KE KI KKK LAT LIT LY MIL NAM NAZ NEG NG NSF NUD OAT ORG PE PI PL PO QU SEM
  SEX SM TH TIT TOS TRA TUB TW UM UN US UT VIB VOY VUL WAN WEE WTF XX YAO YIF`
  .trim()
  .split(/\s+/);

/** For the words of each other language's list that hold none of those, written without accents. */
const MORE_FRAGMENTS: Record<string, RegExp | undefined> = {
  es: /ANO|ASE|ASN|CUL|DRO|FOL|INF|JOD|KAP|MART|ORI|RAM|TET|TRIO|VERG/,
  fr: /BAIS|BAND|BIG|BIT|BLO|BRAN|CUL|ENF|ETRO|FDP|FES|FOL|GOU|GUEU|JOU|MALP|MERD|MEUF|NTM|RAM|SAL|SUC|ZIZ/,
  de: /ATZ|HUR|KOT|MOPS|MOS|MUF|ONA|OTZ|PFO|ROSE|SAU|VOG/,
};

/** English is checked in every language, since children know its rude words too. */
export const mayBeRude = (capitals: string, lang = ''): boolean =>
  FRAGMENTS.some((fragment) => capitals.includes(fragment)) ||
  !!MORE_FRAGMENTS[lang.slice(0, 2)]?.test(capitals);
