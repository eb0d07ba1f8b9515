/** What four different things have in common, or a word with two familiar senses. */
export const MEDIUM = `
bag       | You carry things in it                  | handbag backpack money-bag shopping-bags
bat       | It flies by night, or hits a ball       | bat cricket-game baseball vampire
bell      | Ding, dong                              | bell bell-pepper bellhop-bell church | ring
black     | As dark as coal                         | black-cat black-bird pool-8-ball spider
bow       | Tie one, take one or shoot with one     | bow-and-arrow ribbon violin person-bowing
box       | It has a lid, or means to punch         | package boxing-glove toolbox bento-box
breakfast | The first meal of the day               | cooking croissant pancakes sunrise
bubble    | A ball of air that soon bursts          | bubbles soap speech-balloon bubble-tea
camp      | Sleep outdoors under canvas             | tent fire flashlight evergreen-tree | tent hike
card      | Pay with one, or deal one               | credit-card joker identification-card club-suit
circus    | The show in the big top                 | circus-tent clown-face person-juggling admission-tickets
clean     | Not dirty any more                      | broom soap bucket sparkles | scrub
climb     | Go up with hands and feet               | person-climbing ladder mountain monkey
cook      | Make a meal                             | cook cooking pot-of-food salt | chef food
cup       | Drink from it, or win it                | trophy hot-beverage cupcake cup-with-straw
cut       | What a blade does                       | scissors kitchen-knife carpentry-saw adhesive-bandage
dance     | Move to the music                       | woman-dancing ballet-shoes mirror-ball man-dancing | disco party
desert    | Dry land with hardly any rain           | desert camel cactus scorpion
doctor    | Who you see when you are ill            | health-worker stethoscope pill face-with-thermometer | health
drum      | Bang it with sticks                     | drum oil-drum poultry-leg long-drum | beat
eight     | One more than seven                     | octopus spider pool-8-ball stop-sign
fast      | At great speed                          | racing-car leopard rocket person-running | race
film      | You watch it at the cinema              | clapper-board popcorn film-frames movie-camera
fly       | Travel through the air                  | fly airplane kite eagle | air sky
game      | You play it to win                      | game-die video-game chess-pawn bullseye | play
garden    | Where you grow things at home           | house-with-garden seedling shovel tulip | plants
glass     | You can see through it, and it can shatter | glass-of-milk window magnifying-glass-tilted-left hourglass-done | clear
gold      | A precious yellow metal                 | 1st-place-medal coin crown treasure-chest | rich
hole      | A gap that goes in or through           | hole doughnut person-golfing cheese-wedge
horn      | It grows on a head, or goes toot        | postal-horn rhinoceros unicorn ram
jump      | Leave the ground                        | kangaroo frog rabbit parachute | leap hops
key       | It opens a door or plays a note         | key musical-keyboard keyboard locked
letter    | Post one, or spell with one             | envelope input-latin-letters postbox writing-hand
light     | Not dark, or not heavy                  | light-bulb feather flashlight vertical-traffic-light
loud      | Cover your ears!                        | megaphone speaker-high-volume drum hear-no-evil-monkey | hear
luck      | Good fortune                            | four-leaf-clover crossed-fingers game-die fortune-cookie | wish
mask      | It covers your face                     | performing-arts face-with-medical-mask diving-mask raccoon | face
melt      | Turn from solid to liquid               | melting-face ice candle fondue | drip
mouse     | It squeaks, or it clicks                | mouse computer-mouse cheese-wedge mouse-trap
neck      | It holds up your head                   | giraffe necktie scarf swan | long
net       | Holes tied together with string         | goal-net net-with-handle tennis globe-with-meridians | web
nose      | You smell with it                       | nose pig-nose lying-face elephant
nut       | Crack it, or screw it on                | peanuts nut-and-bolt chipmunk coconut
orange    | Between red and yellow                  | tangerine carrot basketball fox
paint     | Put it on with a brush                  | artist-palette paintbrush framed-picture nail-polish | brush
paper     | Thin sheets made from wood              | roll-of-paper newspaper scroll paperclip
pirate    | A robber on the high seas               | pirate-flag parrot treasure-chest hook
race      | Who will finish first?                  | chequered-flag racing-car horse-racing person-running | fast
ring      | Wear it, or hear it                     | ring bell ringed-planet telephone
rock      | A big stone, or loud music              | rock guitar person-climbing sign-of-the-horns
science   | The subject with experiments            | microscope test-tube dna atom-symbol | biology
sharp     | Not blunt                               | kitchen-knife cactus pushpin hedgehog | point spike spiky prick spine
shell     | A hard outer case                       | spiral-shell turtle snail egg
slow      | Taking a long time                      | snail turtle sloth hourglass-not-done
smell     | One of the five senses                  | nose skunk rose garlic | scent stink sniff odour aroma
storm     | Wild weather                            | cloud-with-lightning-and-rain tornado high-voltage wind-face
stripes   | Long bands, side by side                | zebra tiger barber-pole honeybee | striped
strong    | Able to lift a lot                      | flexed-biceps person-lifting-weights gorilla superhero | muscle mighty
swim      | Move through water                      | person-swimming goggles one-piece-swimsuit fish | pool dive
tooth     | The dentist checks each one             | tooth toothbrush fairy shark | teeth
travel    | Go to faraway places                    | luggage airplane world-map passport-control | flight voyage
wave      | It rolls ashore, or says hello          | water-wave waving-hand person-surfing radio | surf
web       | It is spun, or browsed                  | spider-web spider laptop globe-with-meridians | net
wheel     | It turns on an axle                     | wheel ferris-wheel manual-wheelchair bicycle | round spoke
wind      | Air on the move                         | wind-face kite leaf-fluttering-in-wind sailboat | blow gust
wing      | You need two to fly                     | wing airplane butterfly fairy
winter    | The coldest season                      | snowman gloves leafless-tree skis | frozen
wool      | A sheep's warm coat                     | ewe yarn scarf llama | knit yarn warm
`;
