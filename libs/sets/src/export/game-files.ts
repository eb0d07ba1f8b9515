import { filesOf, languageOfFile, type Manifest } from '#protocol';
import { nearestLanguage } from 'parlour/core';

/** A licence or a notice, which must travel with the game. */
export const isNotice = (path: string): boolean =>
  /(^|\/)(licen[cs]e|notice|copying|apache|ofl)[^/.]*(\.0)?(\.txt|\.md)?$/i.test(path);

/** The paths of the files that a game needs with a set in one language, and of its notices. */
export function filesForSet(manifest: Manifest, language: string): string[] {
  const { tag, script, rules, cover, content } = manifest;
  const needed = content?.files?.map((name) => `${tag}/${name}`);
  const paths = [...filesOf(manifest).keys()];
  const spoken = nearestLanguage(
    language,
    paths.flatMap((path) => languageOfFile(path) ?? []),
  );
  return paths.filter((path) => {
    if (path === script || path === rules || isNotice(path) || needed?.includes(path)) return true;
    const own = languageOfFile(path);
    return own ? own === spoken : !needed && path !== cover;
  });
}
