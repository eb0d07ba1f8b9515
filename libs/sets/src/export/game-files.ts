import { filesOf, type Manifest } from '#protocol';

/** A licence or a notice, which must travel with the game. */
export const isNotice = (path: string): boolean =>
  /(^|\/)(licen[cs]e|notice|copying|apache|ofl)[^/.]*(\.0)?(\.txt|\.md)?$/i.test(path);

/** The paths of the files that a game needs with a set, and of its notices. */
export function filesForSet(manifest: Manifest): string[] {
  const { tag, script, rules, cover, content } = manifest;
  const needed = content?.files?.map((name) => `${tag}/${name}`);
  return [...filesOf(manifest).keys()].filter(
    (path) =>
      path === script ||
      path === rules ||
      isNotice(path) ||
      (needed?.includes(path) ?? path !== cover),
  );
}
