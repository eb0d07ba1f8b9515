// `npm run translate -- sv` makes or updates that language's file. With no tag, it updates them all.
import { languagesIn } from '../vite/src/languages/po-file.js';
import { readTag, updateLanguage } from '../vite/src/languages/update.js';
import { OWN_LANGUAGES } from '../vite/src/own-languages.js';
import { readOwnTexts } from './texts.js';

try {
  const given = process.argv.slice(2).map(readTag);
  const textsFor = await readOwnTexts();
  for (const tag of given.length ? given : languagesIn(OWN_LANGUAGES))
    if (!updateLanguage(OWN_LANGUAGES, tag, textsFor(tag))) process.exitCode = 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
