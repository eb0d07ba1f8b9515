// The puzzles that were made for Spanish, graded as the English ones are.

export const EASY = `
agua   | Se bebe y no tiene color     | droplet shower potable-water umbrella-with-rain-drops | gota
árbol  | Tiene raíces, tronco y ramas | deciduous-tree evergreen-tree christmas-tree leafless-tree | pinos
avión  | Despega y aterriza           | airplane pilot seat small-airplane | vuelo volar viaje
baño   | El cuarto donde te lavas     | bathtub toilet shower roll-of-paper | aseo
circo  | Espectáculo bajo una carpa   | circus-tent clown-face person-juggling elephant | carpa
cocina | Donde se prepara la comida   | cook shallow-pan-of-food kitchen-knife pot-of-food | comida
fiesta | Se celebra con los amigos    | pinata party-popper balloon woman-dancing | cumple
flor   | Tiene pétalos                | rose hibiscus blossom cherry-blossom | rosa
fruta  | Postre sano y jugoso         | mango banana strawberry pineapple | dulce
fuego  | Quema y echa humo            | fire volcano firefighter fireworks | llama calor
gato   | Maúlla y ronronea            | cat-face black-cat yarn fish
huevo  | Tiene clara y yema           | egg cooking hatching-chick chicken | pollo
leche  | Bebida blanca del desayuno   | glass-of-milk cow goat baby-bottle | mamar
luna   | Crece y mengua en el cielo   | crescent-moon wolf astronaut full-moon
mar    | Es inmenso y salado          | water-wave sailboat crab whale | ola
música | Se toca, se canta y se baila | guitar maracas musical-notes trumpet | sonido
nieve  | Cae en copos blancos         | snowman skier cloud-with-snow snow-capped-mountain | hielo
otoño  | Llega después del verano     | fallen-leaf chestnut mushroom maple-leaf | hojas
pan    | Tiene corteza y miga         | baguette-bread bread sandwich flatbread
reloj  | Hace tictac                  | alarm-clock watch hourglass-done stopwatch | horas
ropa   | Se guarda en el armario      | t-shirt jeans dress socks | moda
verano | La época de más calor        | sun beach-with-umbrella watermelon thong-sandal | playas
verde  | El color de la hierba        | cactus avocado crocodile green-heart
`;

export const MEDIUM = `
ala      | Hacen falta dos para volar                  | wing airplane womans-hat bat | ave
carta    | Se envía, se baraja o se lee antes de comer | envelope joker fork-and-knife-with-plate postbox | sobre
copa     | Se gana, o se brinda con ella               | trophy clinking-glasses deciduous-tree top-hat
cuerda   | Se ata, se toca o se le da a un juguete     | knot violin person-climbing mantelpiece-clock
cuerno   | El toro tiene dos                           | rhinoceros postal-horn ox unicorn
diente   | Sirve para morder                           | tooth garlic gear shark
dulce    | Así sabe el azúcar                          | candy honey-pot lollipop custard
estrella | Brilla en el cielo o en el escenario        | star shooting-star singer christmas-tree
globo    | Se infla, y también es la Tierra            | balloon globe-showing-americas speech-balloon blowfish
lengua   | Está en la boca, y también se habla         | tongue speaking-head snake books | idioma
llave    | Abre puertas y aprieta tuercas              | key wrench potable-water martial-arts-uniform
luz      | Se enciende para ver                        | light-bulb candle lighthouse flashlight
naranja  | Una fruta que da nombre a un color          | tangerine orange-heart carrot beverage-box
nota     | Se canta, se apunta o se saca en un examen  | musical-note memo hundred-points spiral-notepad
piloto   | Va a los mandos                             | pilot racing-car motorcycle helicopter
ratón    | Roe, o hace clic                            | mouse computer-mouse tooth cheese-wedge
red      | Atrapa peces y conecta a la gente           | goal-net spider-web wireless volleyball | web
rosa     | Una flor y un color                         | rose flamingo pig-face compass
rueda    | Gira sobre un eje                           | wheel bicycle person-cartwheeling ferris-wheel | girar
sol      | Sale cada mañana, y va entre fa y la        | sun sunflower musical-score sunglasses
sueño    | Ganas de dormir, o lo que ves dormido       | sleeping-face thought-balloon yawning-face bed | soñar
tiempo   | Pasa sin parar, y puede ser bueno o malo    | hourglass-not-done sun-behind-rain-cloud alarm-clock thermometer
`;

export const HARD = `
aguja    | Cose, pincha o señala                       | sewing-needle compass syringe mantelpiece-clock | punta
arco     | Lanza flechas, o sale tras la lluvia        | bow-and-arrow rainbow violin goal-net
cadena   | Está hecha de eslabones                     | chains television toilet bicycle
capa     | Se lleva a la espalda, o va una sobre otra  | superhero onion vampire shortcake
casco    | Protege la cabeza                           | rescue-workers-helmet horse ship headphone
cola     | Va detrás, y también es un refresco         | chipmunk cup-with-straw comet mermaid | rabo
cometa   | Vuela con un hilo, o cruza el espacio       | kite comet wind-face telescope
cubo     | Tiene seis caras, o un asa                  | bucket ice game-die wastebasket | dado
disco    | Es redondo y plano                          | optical-disk flying-disc mirror-ball computer-disk
estación | El año tiene cuatro, y el tren para en ella | station fallen-leaf satellite fuel-pump
hoja     | De árbol, de papel o de acero               | maple-leaf page-facing-up kitchen-knife razor | filo
llama    | Arde, vive en los Andes o marca tu número   | llama fire telephone-receiver candle | fuego
mango    | Una fruta, o por donde se agarra algo       | mango kitchen-knife cooking umbrella
órgano   | Parte del cuerpo, o instrumento con tubos   | anatomical-heart lungs musical-keyboard church
palma    | La cara interior de la mano                 | palm-tree raised-hand clapping-hands coconut | manos
planta   | Se riega, se pisa o es un piso              | potted-plant foot factory elevator
pluma    | Cubre a las aves y sirve para escribir      | feather fountain-pen peacock parrot
sierra   | Corta madera, o es una fila de montañas     | carpentry-saw snow-capped-mountain mountain wood
vela     | Se sopla, o la empuja el viento             | candle sailboat birthday-cake wind-face
`;
