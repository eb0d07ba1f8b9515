import { checkPlugin } from '../check/check-plugin.js';

export async function check(place: string): Promise<void> {
  let failures = 0;
  for await (const { name, note, fault, mend } of checkPlugin(place)) {
    if (fault) failures++;
    console.log(
      fault ? `✗ ${name}: ${fault}\n  To mend it: ${mend}` : `✓ ${name}${note ? `: ${note}` : ''}`,
    );
  }
  if (failures) throw new Error(`${failures} ${failures === 1 ? 'check' : 'checks'} failed.`);
  console.log('The plugin keeps the contract.');
}
