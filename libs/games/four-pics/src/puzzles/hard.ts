/** Words whose pictures each show another sense. */
export const HARD = `
bar    | A long, solid block or rod                 | chocolate-bar soap bar-chart person-lifting-weights
bark   | A woof, or the skin of an oak              | dog deciduous-tree wood seal
board  | A flat piece to ride or play on            | skateboard chess-pawn clipboard person-surfing
bolt   | It fastens, flashes or dashes off          | nut-and-bolt high-voltage locked person-running
bowl   | A deep dish, or to roll a ball             | bowl-with-spoon bowling steaming-bowl cricket-game
bug    | A creepy-crawly, a germ or a fault         | bug microbe laptop lady-beetle
bulb   | Plant it, or switch it on                  | light-bulb onion tulip garlic
case   | Pack it, or solve it                       | briefcase luggage detective judge
chest  | A strong box, or where your ribs are       | treasure-chest lungs gorilla x-ray
club   | A suit, a stick or a place to dance        | club-suit person-golfing sandwich mirror-ball
cool   | A little cold, or very stylish             | smiling-face-with-sunglasses ice folding-hand-fan snowflake | cold
count  | One, two, three…                           | abacus vampire input-numbers hand-with-fingers-splayed | maths
court  | A place for trials, matches or royals      | judge tennis basketball crown
cross  | An X, a bad mood, or to go over            | cross-mark angry-face crossed-fingers children-crossing
diamond | The hardest jewel                         | gem-stone diamond-suit ring baseball
dish   | It holds dinner or catches signals         | satellite-antenna fork-and-knife-with-plate petri-dish spaghetti
drop   | A tiny bit of liquid, or a fall            | droplet drop-of-blood parachute chart-decreasing | fall
ear    | You listen with it                         | ear ear-of-corn rabbit-face headphone
fan    | It cools you, or cheers for you            | folding-hand-fan wind-face star-struck stadium
foot   | Twelve inches, with five toes              | foot straight-ruler soccer-ball socks | feet
hook   | A curved catcher, or a punch               | hook fishing-pole pirate-flag boxing-glove
jam    | Spread it, or get stuck in it              | jar strawberry vertical-traffic-light automobile | jar red
needle | Thin, with a sharp point                   | sewing-needle syringe compass evergreen-tree | points pointy
note   | Sing it, write it or spend it              | musical-note memo pound-banknote spiral-notepad
pair   | Two that belong together                   | socks gloves chopsticks cherries | twin
palm   | A tropical tree, or part of your hand      | palm-tree raised-hand coconut palm-up-hand
park   | Play in it, or leave the car               | p-button national-park playground-slide roller-coaster
peel   | Take off the skin                          | banana tangerine potato onion | skin food
pin    | Stick it in, or knock it down              | pushpin safety-pin bowling round-pushpin
plant  | It grows in soil, or makes goods           | potted-plant factory seedling cactus
play   | Have fun, make music or act on stage       | play-button performing-arts video-game violin
point  | A sharp tip, or one in the score           | backhand-index-pointing-right pencil round-pushpin hundred-points
pool   | Swim in it, or play it with a cue          | pool-8-ball person-swimming goggles person-playing-water-polo | swim
pop    | A small bang, or a kind of music           | popcorn balloon lollipop singer
power  | Strength or energy                         | electric-plug flexed-biceps superhero battery
print  | A mark left by ink, a finger or a paw      | printer fingerprint paw-prints newspaper
ruler  | It measures, or reigns                     | straight-ruler crown triangular-ruler person-with-crown
scale  | For weighing, for singing or on a skin     | balance-scale fish musical-score snake
seal   | It swims, or shuts something tight         | seal love-letter envelope jar
shake  | Move quickly to and fro                    | handshake maracas cup-with-straw salt
spring | The season after winter                    | tulip hatching-chick cherry-blossom hot-springs | easter
sting  | A small, sharp, burning pain               | honeybee scorpion jellyfish adhesive-bandage | venom
straw  | Dry stalks, or a tube to sip through       | cup-with-straw strawberry womans-hat sheaf-of-rice
string | Thinner than rope                          | violin kite yo-yo thread | thread
suit   | A matching outfit, or thirteen cards       | person-in-tuxedo spade-suit one-piece-swimsuit astronaut
tie    | Fasten it, or wear it with a shirt         | necktie knot running-shoe ribbon | bow
track  | A path to run on or to follow              | railway-track paw-prints racing-car optical-disk | trail
trunk  | A long nose, a thick stem or a big box     | elephant deciduous-tree luggage automobile
watch  | Look closely, or check the time            | watch television eyes guard
wish   | Shut your eyes and make one                | shooting-star genie birthday-cake fountain
`;
