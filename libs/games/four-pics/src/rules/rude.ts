/**
 * Every rude English word in the `naughty-words` list holds one of these, as do some milder ones.
 * Most are harmless alone, but refusing a harmless bank only costs another shuffle.
 */
const FRAGMENTS = `
  ACK ADI AKE ANA ANT ANU ASS AST BAB BAN BBW BDS BEA BIM BON BOO BUL BUM CAM CIA CIR COO CRE
  CUM CUN DAM DIE DIL DOL DOM DUM DVD ECC ENI ERO ESC EUN FAG FAR FAT FCK FEC FEL FUC FUK GAY GOK
  GRO GUR HEA HEL HEN HOL HOO ICK IDI ILL INC ING JAI JEW JIZ JOB JUG KEY KIE KIK KIN KKK LAT
  LIT MIL NAM NAZ NIA NIG NSF NUD NYM OAT OCK ONG ORE ORG ORN PAK PEE PHI PIS PLA PLE POO PTH
  PUB PUN PUS QUE QUI RAP REC RSE SCA SEM SEX SHE SHI SHO SKE SLA SLU SMU SPI SPL STF STY TCH
  THR TIT TOS TRA TUB TUS TWA TWI UCK UGL UPS UTT VAG VIA VIB VOY VUL WAN WEE WTF XX YAO YIF`
  .trim()
  .split(/\s+/);

export const mayBeRude = (capitals: string): boolean =>
  FRAGMENTS.some((fragment) => capitals.includes(fragment));
