/** Each set's pictures, by their names in Noto Emoji, in the order of the letters that they stand for. */
export const FACES: Record<string, string[]> = {
  animals:
    'dog-face cat-face fox lion tiger-face panda koala frog pig-face cow-face monkey-face owl penguin turtle octopus butterfly lady-beetle honeybee whale elephant giraffe zebra rabbit-face hedgehog crab parrot'.split(
      ' ',
    ),
  food: 'red-apple banana grapes watermelon strawberry pineapple cherries lemon avocado carrot broccoli eggplant pizza hamburger taco sushi doughnut cookie ice-cream cupcake croissant pretzel cheese-wedge popcorn lollipop egg'.split(
    ' ',
  ),
  travel:
    'airplane rocket helicopter locomotive taxi bus bicycle sailboat tractor fire-engine motor-scooter canoe tent compass world-map luggage desert-island volcano castle ship ferris-wheel anchor camera parachute flying-saucer ticket'.split(
      ' ',
    ),
};

export const englishName = (icon: string): string => icon.replace('-face', '').replace('-', ' ');
