import { filesInLanguage, languageOfGameFile, type Manifest } from '#protocol';

/** A licence or a notice, which must travel with the game. */
export const isNotice = (path: string): boolean =>
  /(^|\/)(licen[cs]e|notice|copying|apache|ofl)[^/.]*(\.0)?(\.txt|\.md)?$/i.test(path);

/** The paths of the files that a game needs with a set in one language, and of its notices. */
export function filesForSet(manifest: Manifest, language: string): string[] {
  const { tag, script, rules, cover, content } = manifest;
  const needed = content?.files?.map((name) => `${tag}/${name}`);
  return filesInLanguage(manifest, language).filter(
    (path) =>
      path === script ||
      path === rules ||
      isNotice(path) ||
      languageOfGameFile(manifest, path) ||
      (needed ? needed.includes(path) : path !== cover),
  );
}
