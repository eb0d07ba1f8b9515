import { shuffled, type Draw, type SetItem, type SetValue } from 'parlour/core';

/** The fields that `content` declares, in game.config.ts. */
export type Field = 'question' | 'answer' | 'wrong';
export type Item = SetItem<Field>;

/** What is played with no set. */
export const BUILT_IN: Item[] = [
  ['Which planet is nearest to the Sun?', 'Mercury', 'Venus', 'Mars', 'Earth'],
  ['How many legs has a spider?', '8', '6', '10', '12'],
  ['Which is the largest ocean?', 'Pacific', 'Atlantic', 'Indian', 'Arctic'],
  ['What does a tadpole grow into?', 'A frog', 'A fish', 'A snail', 'A dragonfly'],
  ['Which shape has five sides?', 'Pentagon', 'Hexagon', 'Octagon', 'Rhombus'],
].map((row, at) => {
  const [question, answer, ...wrong] = row.map((text) => ({ text }));
  return { id: String(at), fields: { question: [question], answer: [answer], wrong } };
});

const looks = ({ text, picture, sound }: SetValue): string => picture ?? sound ?? text;

/** The answer among the item's own wrong ones, or else among other items' answers. */
export function dealChoices(item: Item, all: Item[], most: number, random: Draw): SetValue[] {
  const { question, answer, wrong } = item.fields;
  const pool = wrong?.length ? wrong : all.map(({ fields }) => fields.answer[0]);
  const decoys = new Map(pool.map((value) => [looks(value), value]));
  // A set may ask one question twice, and then both answers are right.
  for (const { fields } of all)
    if (looks(fields.question[0]) === looks(question[0])) decoys.delete(looks(fields.answer[0]));
  return shuffled(
    [answer[0], ...shuffled([...decoys.values()], random).slice(0, most - 1)],
    random,
  );
}
