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

export const mayBeRude = (capitals: string): boolean =>
  FRAGMENTS.some((fragment) => capitals.includes(fragment));
