import { toJsonSchema } from '@valibot/to-json-schema';
import { manifestSchema, type Manifest } from '#protocol';

/** Here and not in the schema, which every player's first screen loads. */
const DESCRIPTIONS: Record<keyof Manifest, string> = {
  api: 'The version of the plugin contract.',
  id: 'Unique among a portal’s games. Scores are kept under it.',
  version: 'The plugin’s own version.',
  title: 'Its name on the shelf.',
  description: 'A sentence for the shelf.',
  tag: 'The custom element that the script defines.',
  script: 'One classic script.',
  ranking: 'Whether a high or a low score is better. Needed only without rules.',
  rules: 'A classic script with no DOM that sets the global parlourGame to { rules, bots }.',
  online: 'The element can show a match that a server plays by these rules.',
  files: 'Every other file that the game needs, with its hash.',
  unhashed: 'More files that the game needs, which are not checked.',
  languages: 'The languages for which the build has written <tag>/languages/<language>.js.',
  options: 'What the settings form and the embed builder are made from.',
  content:
    'What the game wants of each item of a teacher’s set, which it takes in its option "set".',
  wrapped:
    'For an HTML5 game, from parlour wrap: the list of its files, selectors for its score and its end, and the size of its window.',
  cover: 'A picture for the shelf, 4 wide to 3 high.',
  help: 'How to play, as plain text. Each line is a paragraph.',
  author: 'Who made it.',
  license: 'Its licence.',
  integrity: 'The script’s hash.',
};

/** For editors and other tools. It is made from the schema that the portal checks manifests with. */
export function manifestJsonSchema(): object {
  const schema = toJsonSchema(manifestSchema);
  for (const [field, description] of Object.entries(DESCRIPTIONS))
    Object.assign(schema.properties![field], { description });
  return {
    ...schema,
    title: 'A Parlour plugin’s manifest',
    anyOf: [{ required: ['rules'] }, { required: ['ranking'] }, { required: ['wrapped'] }],
  };
}
