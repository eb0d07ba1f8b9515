import { createHash } from 'node:crypto';
import type { Game } from './game.js';

const hashOf = (content: string | Uint8Array): string =>
  `sha256-${createHash('sha256').update(content).digest('base64')}`;

export function manifestOf(
  { id, config, online, options, languages, files, rulesPath, coverPath }: Game,
  script: string,
): object {
  const { version, title, description, tag, help, author, license, content } = config;
  return {
    api: 1,
    id,
    version,
    title,
    description,
    tag,
    script: `${tag}.js`,
    integrity: hashOf(script),
    rules: rulesPath,
    online,
    cover: coverPath,
    help,
    author,
    license,
    languages,
    options,
    content,
    files: Object.fromEntries([...files].map(([path, file]) => [path, hashOf(file)])),
  };
}
