// The puzzles that were made for German, graded as the English ones are.

export const EASY = `
Bär    | Er brummt und hält Winterschlaf    | bear polar-bear teddy-bear honey-pot
Baum   | Er hat Wurzeln, Stamm und Äste     | deciduous-tree christmas-tree palm-tree wood | Holz Wald
Blume  | Sie blüht und duftet               | tulip sunflower bouquet hibiscus | Blüte
Brot   | Es kommt frisch vom Bäcker         | bread pretzel baguette-bread sandwich
Feuer  | Es knistert und ist heiß           | fire fire-engine fireworks fire-extinguisher | Brand
gelb   | Die Farbe der Post                 | lemon banana baby-chick cheese-wedge
Gemüse | Es wächst im Beet und ist gesund   | carrot broccoli cucumber bell-pepper | gesund
grün   | Die Farbe der Wiese                | frog cucumber four-leaf-clover crocodile
Herbst | Die Jahreszeit nach dem Sommer     | fallen-leaf kite chestnut jack-o-lantern
Hund   | Er bellt und wedelt                | dog poodle bone seal
Käse   | Aus Milch gemacht, oft mit Löchern | cheese-wedge fondue mouse-face pizza
Katze  | Sie schnurrt                       | cat black-cat yarn mouse-face | Kater
Milch  | Ein weißes Getränk                 | glass-of-milk cow milky-way baby-bottle
Mond   | Er kreist um die Erde              | crescent-moon full-moon rocket wolf
Musik  | Man hört sie und tanzt dazu        | accordion violin musical-notes trumpet | Noten Klang
Nacht  | Wenn es draußen dunkel ist         | night-with-stars owl bat sleeping-face
Obst   | Süß, saftig und voller Vitamine    | pear red-apple grapes cherries
Ostern | Ein Fest im Frühling               | rabbit egg hatching-chick tulip
Regen  | Er macht Pfützen                   | cloud-with-rain rainbow umbrella worm
Schnee | Er fällt in weißen Flocken         | snowman snowflake snow-capped-mountain sled | Winter
Schule | Hier lernst du lesen und rechnen   | school backpack teacher abacus | lernen Lehrer
Sonne  | Sie geht jeden Morgen auf          | sun sunflower sunglasses umbrella-on-ground
Wald   | Hier stehen viele Bäume            | evergreen-tree deer mushroom boar | Baum Wild
Wasser | Es kommt aus der Leitung           | droplet potable-water watermelon person-playing-water-polo
`;

export const MEDIUM = `
Bahn   | Eisen-, Achter-, Auto- oder Seil-…       | locomotive roller-coaster motorway aerial-tramway
Ball   | Er rollt, oder man tanzt dort            | soccer-ball volleyball woman-dancing princess | Tanz
Brille | Sie sitzt auf der Nase                   | glasses sunglasses goggles toilet
Eis    | Gefroren, und manchmal süß               | ice-cream ice polar-bear ice-hockey
Fuß    | Er hat fünf Zehen                        | foot soccer-ball footprints person-walking
Glocke | Sie läutet                               | bell church bellhop-bell cow | läuten
Glück  | Das Gegenteil von Pech                   | four-leaf-clover pig lady-beetle mushroom
Hand   | Sie hat fünf Finger                      | raised-hand gloves handbag person-playing-handball
Haus   | Es hat Wände und ein Dach                | house hospital snail office-building
Horn   | Es wächst am Kopf, oder man bläst hinein | rhinoceros unicorn postal-horn croissant
Karte  | Zum Spielen, Zahlen oder Wandern         | world-map credit-card joker admission-tickets
König  | Er sitzt auf dem Thron                   | crown lion frog prince | Prinz Krone
Maus   | Sie piepst oder klickt                   | mouse computer-mouse bat mouse-trap
Nadel  | Dünn und spitz                           | sewing-needle evergreen-tree safety-pin compass | spitz
Netz   | Es besteht aus Maschen                   | spider-web goal-net antenna-bars volleyball
Nuss   | Man muss sie knacken                     | peanuts coconut chestnut chipmunk
Rad    | Es dreht sich um eine Achse              | bicycle ferris-wheel gear person-cartwheeling
Schirm | Regen-, Fall- oder Bild-…                | umbrella parachute desktop-computer umbrella-on-ground | Schutz
Schuh  | Man trägt ihn über der Socke             | running-shoe gloves ice-skate roller-skate
Spiel  | Man kann es gewinnen oder verlieren      | game-die video-game playground-slide chess-pawn
Stern  | Er funkelt am Himmel                     | star shooting-star telescope christmas-tree
Stift  | Damit schreibst oder malst du            | pencil crayon lipstick pen | malen
Tasche | Darin trägst du deine Sachen             | handbag flashlight briefcase jeans
Zahn   | Damit beißt du                           | tooth gear toothbrush fairy
`;

export const HARD = `
Birne     | Sie schmeckt süß oder leuchtet                     | pear light-bulb deciduous-tree flashlight
Blatt     | Am Baum oder aus Papier                            | maple-leaf page-facing-up joker newspaper
Bogen     | Für Pfeile, für Saiten oder bunt am Himmel         | bow-and-arrow rainbow violin flexed-biceps
Feder     | Ganz leicht, und früher schrieb man damit          | feather fountain-pen badminton peacock
Fliege    | Sie summt, oder man trägt sie am Kragen            | fly person-in-tuxedo mushroom airplane
Flügel    | Ein Vogel hat zwei, ein Konzertsaal einen          | wing musical-keyboard airplane lungs
Kamm      | Er bringt die Haare in Ordnung                     | hair-pick rooster mountain water-wave
Kette     | Sie besteht aus Gliedern                           | chains prayer-beads bicycle snow-capped-mountain
Krone     | Die Königin trägt sie, der Baum auch               | crown tooth deciduous-tree coin
Mutter    | Sie hat ein Kind oder ein Gewinde                  | woman-feeding-baby nut-and-bolt pregnant-woman wrench
Schale    | Eine Hülle oder eine flache Schüssel               | bowl-with-spoon banana egg oyster
Schloss   | Man wohnt darin oder sperrt damit ab               | castle locked key princess
Schlüssel | Er öffnet Türen und dreht Schrauben                | key wrench musical-score old-key
Tafel     | Aus Schokolade oder im Klassenzimmer               | chocolate-bar teacher fork-and-knife-with-plate placard
Zeug      | Flug-, Werk-, Schlag- oder Spiel-…                 | airplane toolbox drum teddy-bear
`;
