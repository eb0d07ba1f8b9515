import { exec } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { promisify } from 'node:util';

const OUT = 'dist/types';

const { paths } = (
  JSON.parse(readFileSync('tsconfig.base.json', 'utf8')) as {
    compilerOptions: { paths: Record<string, string[]> };
  }
).compilerOptions;

/** The workspace's private aliases, such as `#ui`, mean nothing outside it. */
function withoutAliases(file: string, text: string): string {
  return text.replace(/(['"])(#\w+)\1/g, (whole, _, alias: string) =>
    alias in paths
      ? `'./${posix.relative(posix.dirname(file), paths[alias][0]).replace(/\.ts$/, '.js')}'`
      : whole,
  );
}

export async function buildTypes(): Promise<void> {
  await promisify(exec)('npx tsc -p tools/package/tsconfig.types.json').catch(({ stdout }) =>
    Promise.reject(new Error(stdout)),
  );
  for (const name of readdirSync(OUT, { recursive: true, encoding: 'utf8' })) {
    const file = name.replaceAll('\\', '/');
    if (file.endsWith('.d.ts'))
      writeFileSync(`${OUT}/${file}`, withoutAliases(file, readFileSync(`${OUT}/${file}`, 'utf8')));
  }
  copyFileSync('libs/sdk/virtual.d.ts', `${OUT}/client.d.ts`);
}
