export { makeCode, makeSalt } from './accounts/codes.js';
export * from './accounts/fields.js';
export type { KnownUser } from './accounts/known-users.js';
export { UsernameMaker } from './accounts/made-usernames.js';
export { matchPeople, type ListedPerson, type PersonMatch } from './accounts/match-people.js';
export { nameKey, namesAgree, nameWords } from './accounts/names.js';
export * from './accounts/sign-in-wait.js';
export type { Access, Reach } from './api/access.js';
export * from './api/client.js';
export { LONGEST_LIST } from './api/features/class-lists.js';
export { DEFAULT_LIMITS, type Route } from './api/route.js';
export * from './api/routes.js';
export type {
  Account,
  Assignment,
  BroughtOver,
  GivenAssignment,
  Imported,
  ImportedUser,
  ListedUser,
  NamedScore,
  NewPassword,
  Outcomes,
  Period,
  Place,
  Reservation,
  Salted,
  SchoolClass,
  Session,
  SignUpPolicy,
  Site,
  SiteRow,
} from './api/schemas.js';
export { site as siteSchema, text as storableText } from './api/schemas.js';
export * from './base64.js';
export * from './files/file-kind.js';
export { linesOf } from './files/lines.js';
export * from './files/read-backup.js';
export * from './files/read-zip.js';
export * from './files/results-format.js';
export { ROWS, username as usernameSchema } from './files/rows.js';
export type {
  Board,
  InstalledPlugin,
  PasswordHash,
  Pending,
  Profile,
  Row,
  Score,
  Standing,
  TableName,
  User,
} from './files/rows.js';
export * from './files/saved-round.js';
export * from './files/text.js';
export { phraseOfIssue } from './issue-phrase.js';
export * from './kept-sets/boards.js';
export * from './kept-sets/given.js';
export * from './kept-sets/spare-files.js';
export * from './kept-sets/summary.js';
export * from './online/limits.js';
export * from './online/messages.js';
export * from './online/room-code.js';
export * from './online/room-view.js';
export { RateLimit } from './rate-limit.js';
export { readPhrase } from './read-phrase.js';
export * from './refused.js';
export * from './reserved-ids.js';
export * from './packed-text.js';
export * from './page.js';
export * from './plugins/manifest.js';
export * from './plugins/wrapped.js';
export * from './scores/check-claim.js';
export * from './scores/first-format.js';
export * from './scores/ranking.js';
export * from './scores/result-schema.js';
export * from './sets/edits.js';
export * from './sets/item-set.js';
export * from './sets/for-game.js';
export * from './sets/media.js';
export { hexHashOf, integrityOf, sha256Of } from './sha256.js';
export * from './sets/player-page.js';
export { date, optionalPhrase, phraseSchema, type Progress } from './values.js';
export {
  filesInLanguage,
  gameLanguagePath,
  languageOfFile,
  languageOfGameFile,
  readLanguageScript,
  translatedManifest,
} from './plugins/languages.js';
