import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The files with this ending whose path has one of the filters in it, if there are any. */
export function testFiles(folders: string[], ending: string, filters: string[]): string[] {
  return folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) =>
        join(folder, file).replaceAll('\\', '/'),
      ),
    )
    .filter(
      (file) =>
        file.endsWith(ending) && (!filters.length || filters.some((part) => file.includes(part))),
    );
}
