/** Everyday words, whose pictures show the thing itself or plain examples of it. */
export const EASY = `
apple  | A crunchy fruit with a core             | red-apple green-apple pie beverage-box
baby   | The youngest of the family              | baby baby-bottle baby-chick person-feeding-baby
ball   | It is round, and it rolls               | soccer-ball basketball crystal-ball yarn
bath   | A warm soak in the tub                  | bathtub soap sponge duck | wash soap
beach  | Where the sand meets the sea            | beach-with-umbrella spiral-shell crab thong-sandal | shore coast ocean
bear   | A big furry animal that loves honey     | bear panda teddy-bear polar-bear
bed    | Where you lie down at night             | bed sleeping-face teddy-bear crescent-moon | nap
bee    | It buzzes from flower to flower         | honeybee honey-pot blossom sunflower
bird   | It has a beak and lays eggs             | owl parrot flamingo feather | wing
blue   | Like the sky on a clear day             | blueberries jeans whale blue-heart
boat   | It carries you over the water           | sailboat canoe speedboat anchor | ship sail
book   | It has pages and a cover                | open-book books bookmark worm | read
bread  | The baker sells it by the loaf          | bread baguette-bread sandwich sheaf-of-rice | wheat flour toast grain
cake   | You blow out the candles on it          | birthday-cake cupcake shortcake candle | bake
car    | Four wheels and a driver                | automobile racing-car fuel-pump taxi | gas
cat    | It purrs                                | cat yarn mouse paw-prints | pet paw
cheese | Say it when your photo is taken         | cheese-wedge pizza mouse fondue
cold   | How you feel without a coat             | cold-face snowflake penguin sneezing-face | snow
dog    | It wags its tail                        | dog-face bone poodle hot-dog | pet
egg    | A hen lays it                           | egg cooking hatching-chick nest-with-eggs | hen
eye    | You wink with one                       | eye glasses eyes face-with-monocle | see
farm   | Where crops grow and cows graze         | tractor farmer pig sheaf-of-rice
fire   | It crackles and burns                   | fire fire-engine dragon fire-extinguisher | burn
fish   | It has fins and gills                   | tropical-fish fishing-pole sushi blowfish
flower | It has petals                           | tulip sunflower bouquet hibiscus | petals garden
fruit  | Sweet, juicy and good for you           | grapes pineapple cherries watermelon | juice sweet
green  | Mix blue and yellow                     | frog broccoli four-leaf-clover green-apple
hand   | It has four fingers and a thumb         | raised-hand gloves handshake mantelpiece-clock
hat    | You wear it on your head                | top-hat womans-hat cowboy-hat-face graduation-cap | cap
heart  | It beats in your chest                  | red-heart anatomical-heart stethoscope heart-with-arrow | pulse
horse  | It trots and gallops                    | horse carousel-horse horse-racing unicorn
hot    | Careful, it may burn you                | hot-face hot-pepper fire hot-beverage
house  | It has walls and a roof, and you live in it | house-with-garden hut door couch-and-lamp | homes
ice    | Frozen water                            | ice ice-skate ice-cream polar-bear | icy
king   | He sits on a throne                     | crown lion prince castle | rule
leaf   | It grows on a twig                      | maple-leaf fallen-leaf leafy-green four-leaf-clover
love   | Much more than liking                   | red-heart love-letter smiling-face-with-heart-eyes rose
magic  | Abracadabra!                            | magic-wand top-hat mage rabbit | trick spell
milk   | A white drink                           | glass-of-milk cow baby-bottle cheese-wedge
money  | You pay with it                         | money-bag coin purse credit-card
moon   | It circles the Earth                    | crescent-moon full-moon wolf astronaut
music  | You listen and dance to it              | musical-notes guitar headphone trumpet | sound
night  | When it is dark outside                 | night-with-stars owl bat crescent-moon
party  | Invite your friends and celebrate       | party-popper partying-face pinata wrapped-gift
pink   | Mix red and white                       | flamingo pig cherry-blossom pink-heart
rain   | Wet weather                             | cloud-with-rain umbrella-with-rain-drops rainbow droplet | drop
red    | The traffic light that means stop       | strawberry fire-engine rose lady-beetle
sad    | The opposite of happy                   | crying-face broken-heart wilted-flower crying-cat | cry sob
school | Where you go for lessons                | school backpack teacher pencil | lesson
sea    | Wide, deep and salty                    | water-wave dolphin octopus ship
shoe   | It goes over your sock                  | running-shoe high-heeled-shoe mans-shoe ballet-shoes | foot feet
sleep  | Shut your eyes and dream                | sleeping-face zzz sloth person-in-bed | tired dream snore
snow   | It falls soft and white                 | snowman snowflake sled snow-capped-mountain | cold
space  | Far above the sky                       | rocket ringed-planet astronaut milky-way | orbit
star   | Twinkle, twinkle                        | star shooting-star star-struck telescope
sun    | It rises every morning                  | sun sunglasses sunflower sunrise | hot
sweet  | How sugar tastes                        | candy lollipop honey-pot doughnut | sugar candy treat
tea    | A drink brewed from leaves              | teapot teacup-without-handle bubble-tea herb | cup
time   | Hours, minutes and seconds              | alarm-clock hourglass-not-done watch spiral-calendar | hour
toy    | Something to play with                  | teddy-bear yo-yo kite nesting-dolls | fun
train  | It runs on rails                        | locomotive railway-track station bullet-train | rails track
tree   | It has roots and branches               | deciduous-tree palm-tree christmas-tree wood | wood
water  | It comes out of the tap                 | droplet potable-water water-wave fountain
yellow | Like butter and buttercups              | banana lemon baby-chick taxi
`;
