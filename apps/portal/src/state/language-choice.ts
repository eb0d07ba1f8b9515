import { nearestLanguage } from 'parlour/core';
import shipped from 'virtual:parlour-languages';
import { language } from './language.js';

/** On the device and not in an account, since the sign-in dialog needs it. */
const KEY = 'parlour.language';

export const LANGUAGES = ['en', ...shipped];

/** English needs none of this. */
export const loader = (): Promise<typeof import('./load-language.js')> =>
  import('./load-language.js');

/** The player's own choice. Empty where the portal follows the browser. */
export let chosenLanguage = '';
let wishes = 0;

/** False if a later wish has overtaken it. Rejects, and changes nothing, where the language's file does not load. */
async function follow(choice: string): Promise<boolean> {
  const wish = ++wishes;
  const isLatest = (): boolean => wish === wishes;
  const tags = [choice, ...navigator.languages].map((each) => nearestLanguage(each, LANGUAGES));
  const tag = tags.find(Boolean) ?? 'en';
  if (tag !== language.tag) await (await loader()).loadLanguage(tag, isLatest);
  return isLatest();
}

export async function chooseLanguage(choice: string): Promise<void> {
  if (!(await follow(choice))) return;
  chosenLanguage = choice;
  try {
    localStorage.setItem(KEY, choice);
  } catch {
    // Where storage is denied, the choice ends with the page.
  }
}

/** Takes up the device's language, now and whenever another tab or the browser changes it. */
export function startLanguage(): Promise<unknown> {
  const followDevice = (): Promise<unknown> => {
    try {
      chosenLanguage = localStorage.getItem(KEY) ?? '';
    } catch {
      // The browser's language stands.
    }
    return follow(chosenLanguage).catch((error: Error) => console.warn(error.message));
  };
  window.addEventListener('languagechange', followDevice);
  window.addEventListener('storage', ({ key }) => key === KEY && followDevice());
  return followDevice();
}
