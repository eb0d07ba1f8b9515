// The puzzles that were made for French, graded as the English ones are.

export const EASY = `
bébé    | Le plus petit de la famille          | baby baby-bottle baby-chick teddy-bear
chat    | Il miaule et ronronne                | cat-face black-cat mouse-face yarn
chien   | Il aboie                             | dog poodle bone guide-dog
eau     | Elle coule du robinet                | droplet potable-water shower fountain
école   | On y apprend à lire                  | school backpack teacher abacus | élève cours
été     | La saison des grandes vacances       | sun beach-with-umbrella melon thong-sandal | mer
ferme   | On y élève des animaux               | tractor cow rooster pig | poule
fête    | On y invite ses amis                 | party-popper balloon birthday-cake fireworks | joie
fleur   | Elle a des pétales                   | tulip fleur-de-lis bouquet blossom | roses
forêt   | Des arbres à perte de vue            | evergreen-tree deer brown-mushroom boar | arbre
fromage | Le corbeau en tenait un dans son bec | cheese-wedge fondue goat mouse-face
gâteau  | On le partage au dessert             | birthday-cake shortcake cupcake pie | tartes
lait    | Une boisson blanche                  | glass-of-milk cow baby-bottle goat
légume  | Il pousse au potager                 | carrot broccoli eggplant pea-pod
lune    | Elle tourne autour de la Terre       | crescent-moon full-moon rocket wolf | nuit
mer     | Elle est immense et salée            | water-wave sailboat oyster lighthouse | eau
neige   | Elle tombe en flocons                | snowman snowflake skier cloud-with-snow | hiver froid
noël    | Le 25 décembre                       | christmas-tree santa-claus wrapped-gift deer
nuit    | Quand il fait noir dehors            | night-with-stars owl sleeping-face milky-way | lune dodo soir
oiseau  | Il a un bec et des plumes            | bird dove owl nest-with-eggs
pain    | Il a une croûte et de la mie         | baguette-bread bread croissant sandwich
pluie   | Elle tombe et elle mouille           | cloud-with-rain umbrella-with-rain-drops snail frog
rouge   | La couleur du coquelicot             | tomato cherries lipstick lady-beetle
soleil  | Il se lève à l’est                   | sun sunflower sunglasses sunrise-over-mountains
vert    | La couleur de l’herbe                | frog cucumber green-apple herb
`;

export const MEDIUM = `
aile     | Il en faut deux pour voler               | wing airplane butterfly baby-angel | vole
ballon   | On le gonfle, puis on joue avec          | balloon soccer-ball rugby-football basketball | balles
boule    | De neige, de glace ou de pétanque        | crystal-ball bowling ice-cream snowman | ronde
bulle    | Ronde et légère, elle éclate             | bubbles speech-balloon bottle-with-popping-cork soap | savon
coquille | Le poussin la casse pour sortir          | spiral-shell egg snail oyster
corde    | On la noue, on la pince ou on saute avec | knot guitar person-climbing bow-and-arrow
coupe    | On la gagne, ou le coiffeur la fait      | trophy scissors person-getting-haircut ice-cream
dent     | Elle sert à croquer                      | tooth gear carpentry-saw shark
étoile   | Elle brille dans le ciel ou à l’Opéra    | star shooting-star ballet-shoes christmas-tree
feu      | Il brûle, ou il passe au vert            | fire vertical-traffic-light fireworks firefighter
filet    | Il est fait de mailles                   | goal-net volleyball cut-of-meat net-with-handle
lettre   | L’alphabet en a vingt-six                | envelope input-latin-letters postbox love-letter
marron   | Un fruit d’automne et une couleur        | chestnut brown-heart bear chocolate-bar
note     | On la chante, on la prend ou on la paie  | musical-note memo hundred-points receipt
pied     | Il est au bout de la jambe               | foot mushroom chair footprints
pique    | Qui s’y frotte, s’y…                     | spade-suit honeybee cactus mosquito | épine
pomme    | De terre, de pin ou de reinette          | red-apple potato evergreen-tree shower
rose     | Une fleur et une couleur                 | rose flamingo pig-face compass
roue     | Elle tourne, et le paon la fait          | wheel ferris-wheel peacock person-cartwheeling
souris   | Elle grignote, ou elle clique            | mouse computer-mouse tooth grinning-face
temps    | Il passe, et il peut être beau           | hourglass-not-done sun-behind-rain-cloud stopwatch thermometer | météo heure
verre    | Il est transparent, et on boit dedans    | glass-of-milk glasses window magnifying-glass-tilted-left | vitre
`;

export const HARD = `
aiguille  | Elle coud, ou elle montre l’heure           | sewing-needle compass evergreen-tree mantelpiece-clock
ampoule   | Elle éclaire, ou fait mal au talon          | light-bulb foot adhesive-bandage flashlight
baguette  | Chez le boulanger ou chez la fée            | baguette-bread magic-wand chopsticks drum
carte     | Pour jouer, payer ou trouver son chemin     | world-map credit-card joker identification-card
chaîne    | Elle est faite de maillons                  | chains television snow-capped-mountain bicycle
clé       | Elle ouvre, serre ou commence la portée     | key wrench musical-score locked
course    | On veut y arriver le premier                | person-running shopping-cart racing-car horse-racing | rapide
croissant | Au petit déjeuner, ou dans le ciel          | croissant crescent-moon chart-increasing hot-beverage
feuille   | D’arbre ou de papier                        | maple-leaf page-facing-up leafy-green spiral-notepad
glace     | On la lèche, on y glisse ou on s’y regarde  | ice-cream mirror ice ice-skate | froid
pêche     | Un fruit, ou un loisir au bord de l’eau     | peach fishing-pole fish flexed-biceps
pièce     | De monnaie, de puzzle ou de théâtre         | coin puzzle-piece performing-arts chess-pawn
pile      | Le contraire de face                        | battery books coin alarm-clock
plume     | Légère, elle sert aussi à écrire            | feather fountain-pen peacock parrot
toile     | L’araignée la tisse, l’artiste la peint     | spider-web framed-picture tent globe-with-meridians
tour      | Eiffel, de magie ou de France               | tokyo-tower castle magic-wand person-biking
`;
