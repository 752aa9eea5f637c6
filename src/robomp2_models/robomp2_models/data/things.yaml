# Household things, which are known by name once naming is on. An object is called by the name that
# fits it best of all of these, so the list must also cover what nobody will ask for.
# `words` are other names for the same thing, `kinds` are wider names, and `use` says what it is for.
version: 1
things:
  # Food
  apple: {kinds: [fruit, food, snack], use: a crunchy fruit to eat}
  avocado: {kinds: [fruit, food], use: for making guacamole}
  banana: {kinds: [fruit, food, snack], use: a soft fruit to peel and eat}
  grapes: {words: [bunch of grapes], kinds: [fruit, food, snack], use: small sweet fruit to eat}
  lemon: {kinds: [fruit, citrus, food], use: a sour fruit to squeeze}
  lime: {kinds: [fruit, citrus, food], use: a sour fruit to squeeze}
  orange fruit: {words: [orange, tangerine, clementine], kinds: [fruit, citrus, food, snack], use: a fruit to peel or juice}
  peach: {kinds: [fruit, food], use: a stone fruit to eat}
  plum: {kinds: [fruit, food], use: a stone fruit to eat}
  nectarine: {kinds: [fruit, food], use: a stone fruit to eat}
  pear: {kinds: [fruit, food], use: a fruit to eat}
  pineapple: {kinds: [fruit, food], use: a tropical fruit}
  strawberry: {kinds: [fruit, berry, food], use: a berry to eat}
  bell pepper: {kinds: [vegetable, food], use: a vegetable for salads}
  broccoli: {kinds: [vegetable, food], use: a green vegetable to cook}
  carrot: {kinds: [vegetable, food], use: a root vegetable that rabbits eat}
  corn cob: {words: [corn, sweetcorn], kinds: [vegetable, food], use: a vegetable to boil}
  cucumber: {kinds: [vegetable, food], use: a vegetable for salads}
  zucchini: {kinds: [vegetable, food], use: a vegetable for salads}
  onion: {kinds: [vegetable, food], use: a vegetable to chop for cooking}
  garlic: {kinds: [vegetable, food], use: to flavour cooking}
  potato: {kinds: [vegetable, food], use: a vegetable to bake or mash}
  tomato: {kinds: [vegetable, food], use: a vegetable for salads}
  egg: {kinds: [food], use: to boil or fry for breakfast}
  loaf of bread: {words: [bread, loaf], kinds: [food], use: for making toast and sandwiches}
  bun: {kinds: [food], use: bread for a burger}
  baguette: {kinds: [food], use: for making toast and sandwiches}
  sandwich: {kinds: [food], use: a lunch to eat}
  burger: {kinds: [food], use: a patty in a bun}
  hot dog: {kinds: [food], use: a sausage in a bun}
  cheese: {kinds: [food, dairy product], use: to slice or grate}
  butter: {words: [margarine], kinds: [food, dairy product], use: to spread on toast}
  cake: {kinds: [food, dessert], use: a sweet treat}
  muffin: {kinds: [food, dessert], use: a sweet treat}
  cupcake: {kinds: [food, dessert], use: a sweet treat}
  pastry: {kinds: [food, dessert], use: a sweet treat}
  cookie: {words: [biscuit], kinds: [food, snack], use: a sweet treat to dunk}
  chocolate bar: {words: [chocolate, candy bar], kinds: [food, snack], use: a sweet treat}
  bag of chips: {words: [chips, crisps, bag of crisps], kinds: [food, snack, bag, packet], use: a salty snack}
  tube of chips: {words: [chips, crisps, pringles], kinds: [food, snack, can, tube], use: a salty snack}
  box of crackers: {words: [crackers, cracker box], kinds: [food, snack, box, packet], use: a crunchy salty snack to munch on}
  cereal box: {words: [cereal, box of cereal, cornflakes], kinds: [food, box, packet], use: breakfast to eat with milk}
  box of sugar: {words: [sugar, sugar box], kinds: [food, box, packet], use: to sweeten tea or coffee}
  box of pasta: {words: [pasta, spaghetti, noodles], kinds: [food, box, packet], use: to boil for dinner}
  pudding box: {words: [pudding], kinds: [food, dessert, box, packet], use: a dessert mix}
  gelatin: {kinds: [food, dessert, box, packet], use: a dessert mix}
  box of tea: {words: [tea, tea bags], kinds: [box, packet], use: to brew a hot drink}
  bag of flour: {words: [flour], kinds: [food, bag], use: for baking}
  bag of rice: {words: [rice], kinds: [food, bag], use: a grain to cook}
  egg carton: {words: [carton of eggs], kinds: [food, carton, box], use: holds a dozen eggs}
  can of soup: {words: [soup, soup can, tin of soup, soup tin, canned soup, tinned soup], kinds: [food, can, tin, canned food], use: a hot meal to heat up and eat with a spoon}
  can of tuna: {words: [tuna, tuna can, tin of tuna, tuna tin, canned fish, tinned fish, fish], kinds: [food, can, tin, canned food, seafood], use: fish for a sandwich or a salad or the cat}
  can of meat: {words: [meat, meat can, tin of meat, canned meat, tinned meat, luncheon meat, spam], kinds: [food, can, tin, canned food], use: pork or ham to slice and fry}
  can of beans: {words: [beans, baked beans, tin of beans], kinds: [food, can, tin, canned food], use: to heat and put on toast}
  coffee can: {words: [coffee, coffee tin], kinds: [can, tin], use: to brew a hot drink with caffeine}
  mustard bottle: {words: [mustard, bottle of mustard], kinds: [food, bottle, condiment, sauce], use: a condiment to squeeze on a hot dog or a sandwich}
  ketchup bottle: {words: [ketchup, bottle of ketchup], kinds: [food, bottle, condiment, sauce], use: a condiment to squeeze on fries}
  jar of mayonnaise: {words: [mayonnaise, mayo], kinds: [food, jar, condiment, sauce], use: a creamy dressing}
  bottle of soy sauce: {words: [soy sauce], kinds: [food, bottle, condiment, sauce], use: to season a dish}
  vinegar: {kinds: [food, bottle, condiment, sauce], use: to season a dish}
  hot sauce: {kinds: [food, bottle, condiment, sauce], use: to season a dish}
  bottle of oil: {words: [oil, olive oil, cooking oil], kinds: [food, bottle], use: for frying}
  jar of jam: {words: [jam, jelly, marmalade], kinds: [food, jar], use: to spread on toast}
  jar of peanut butter: {words: [peanut butter], kinds: [food, jar], use: to spread on toast}
  jar of honey: {words: [honey], kinds: [food, jar], use: to sweeten pancakes}
  syrup: {kinds: [food, jar], use: to sweeten pancakes}
  salt shaker: {words: [salt], kinds: [seasoning], use: to season food}
  pepper shaker: {kinds: [seasoning], use: to season food}
  pepper mill: {kinds: [seasoning], use: to season food}
  spices: {kinds: [seasoning], use: to season food}
  yogurt cup: {words: [yogurt, yoghurt], kinds: [food, dairy product], use: a creamy snack}
  # Drinks
  milk carton: {words: [milk, carton of milk], kinds: [drink, beverage, carton, dairy product, food], use: a drink from the fridge to pour on cereal or into coffee}
  juice carton: {words: [juice, orange juice, juice box], kinds: [drink, beverage, carton], use: a fruit drink}
  soda can: {words: [soda, cola, coke, can of soda], kinds: [drink, beverage, can], use: a fizzy drink}
  water bottle: {words: [water, bottle of water], kinds: [drink, beverage, bottle], use: to drink from when thirsty}
  wine bottle: {words: [wine, bottle of wine], kinds: [drink, beverage, bottle, alcohol], use: an alcoholic drink}
  beer bottle: {words: [beer], kinds: [drink, beverage, bottle, alcohol], use: an alcoholic drink}
  # The kitchen
  bowl: {kinds: [dish, tableware, container], use: a dish to serve or eat cereal or soup from}
  plate: {kinds: [dish, tableware], use: to eat dinner from}
  saucer: {kinds: [dish, tableware], use: to eat dinner from}
  mug: {words: [coffee mug, teacup], kinds: [cup, tableware], use: to drink coffee or tea from}
  plastic cup: {kinds: [cup, tableware], use: to drink from}
  paper cup: {kinds: [cup, tableware], use: to drink from}
  drinking glass: {words: [tumbler], kinds: [glass, tableware], use: to drink water from}
  wine glass: {kinds: [glass, tableware], use: to drink wine from}
  pitcher: {words: [jug, water jug, water pitcher], kinds: [container], use: to hold and pour and serve water or lemonade or other drinks}
  teapot: {kinds: [tableware], use: to brew and pour tea}
  kettle: {kinds: [appliance], use: to boil water}
  thermos: {words: [flask], kinds: [bottle], use: keeps drinks hot}
  fork: {kinds: [cutlery, utensil, tableware], use: to eat with}
  spoon: {words: [teaspoon], kinds: [cutlery, utensil, tableware], use: to stir or to eat soup with}
  knife: {kinds: [cutlery, utensil], use: sharp and for cutting food}
  chopsticks: {kinds: [utensil], use: to eat noodles with}
  spatula: {kinds: [utensil], use: to flip or stir what is cooking}
  ladle: {kinds: [utensil], use: to serve soup}
  whisk: {kinds: [utensil], use: to beat eggs}
  tongs: {kinds: [utensil], use: to grip hot food}
  frying pan: {words: [skillet], kinds: [pan, cookware], use: to fry food in}
  saucepan: {words: [pot, cooking pot], kinds: [pan, cookware], use: to boil food in}
  colander: {kinds: [cookware], use: to drain pasta}
  sieve: {kinds: [cookware], use: to drain pasta}
  cutting board: {words: [chopping board], use: to chop food on}
  can opener: {words: [tin opener], kinds: [utensil, tool], use: to open cans or bottles}
  bottle opener: {kinds: [utensil, tool], use: to open a beer}
  corkscrew: {kinds: [utensil, tool], use: to open wine}
  grater: {kinds: [utensil], use: to grate cheese}
  peeler: {kinds: [utensil], use: to peel potatoes}
  toaster: {kinds: [appliance], use: to make toast}
  blender: {kinds: [appliance], use: to make smoothies}
  lunch box: {words: [tupperware], kinds: [box, container], use: to store leftovers}
  # Cleaning and care
  bleach bottle: {words: [bleach, bottle of bleach], kinds: [bottle, jug, cleaner, cleaning product, chemical], use: a poisonous disinfectant to kill germs and whiten and remove stains}
  laundry detergent bottle: {words: [detergent, laundry detergent, detergent bottle, laundry soap, washing liquid], kinds: [bottle, jug, cleaning product, soap], use: to wash dirty clothes in the washing machine}
  fabric softener: {kinds: [bottle, jug, cleaning product, soap], use: to make laundry soft}
  dish soap bottle: {words: [dish soap, washing up liquid], kinds: [bottle, cleaning product, soap], use: to wash the dishes}
  spray bottle: {words: [glass cleaner], kinds: [bottle, cleaner, cleaning product], use: to clean windows}
  sponge: {words: [scourer], use: to scrub dishes or wipe up a spill}
  scrubbing brush: {kinds: [brush], use: to sweep or scrub the floor}
  broom: {kinds: [brush], use: to sweep the floor}
  mop: {kinds: [brush], use: to wash the floor}
  dustpan: {kinds: [brush], use: to sweep up crumbs}
  towel: {words: [cloth, rag], use: to dry hands or wipe up a spill}
  napkin: {use: to wipe one's mouth}
  paper towel roll: {words: [paper towels, kitchen roll], use: to wipe up a spill}
  toilet paper: {use: for the toilet}
  tissue box: {words: [tissues], kinds: [box], use: to blow one's nose}
  bucket: {kinds: [container], use: to carry water for mopping}
  trash can: {words: [wastebasket, rubbish bin], kinds: [container], use: to throw rubbish in}
  bar of soap: {words: [hand soap], kinds: [soap], use: to wash hands}
  shampoo bottle: {words: [shampoo], kinds: [bottle, toiletry], use: to wash hair or care for skin}
  conditioner: {kinds: [bottle, toiletry], use: to wash hair or care for skin}
  lotion: {kinds: [bottle, toiletry], use: to care for skin}
  shower gel: {kinds: [bottle, toiletry], use: to wash hair or care for skin}
  sunscreen: {kinds: [bottle, toiletry], use: to protect skin from the sun}
  toothbrush: {kinds: [brush, toiletry], use: to brush teeth}
  toothpaste: {kinds: [tube, toiletry], use: to clean teeth}
  hairbrush: {kinds: [brush, toiletry], use: to brush hair}
  comb: {kinds: [brush, toiletry], use: to brush hair}
  hair dryer: {kinds: [appliance], use: to dry wet hair}
  razor: {kinds: [toiletry], use: for shaving}
  spray can: {words: [aerosol], kinds: [can], use: to spray a scent}
  deodorant: {kinds: [can], use: to smell fresh}
  air freshener: {kinds: [can], use: to spray a scent}
  pill bottle: {words: [pills, medicine, vitamins], kinds: [bottle], use: to take for a headache}
  # Tools
  power drill: {words: [drill, cordless drill, electric drill], kinds: [tool, power tool], use: a battery tool to make holes in a wall or wood and drive screws}
  hammer: {words: [mallet], kinds: [tool], use: to drive nails}
  screwdriver: {kinds: [tool], use: to turn screws by hand}
  wrench: {words: [spanner], kinds: [tool], use: to tighten nuts and bolts}
  pliers: {kinds: [tool], use: to grip or cut wire}
  saw: {kinds: [tool], use: to cut wood}
  clamp: {kinds: [tool], use: to hold parts together}
  glue gun: {kinds: [tool], use: to stick things with hot glue}
  tape measure: {kinds: [tool], use: to measure lengths}
  ruler: {kinds: [tool], use: to measure lengths}
  toolbox: {kinds: [box], use: to store tools}
  paintbrush: {kinds: [brush, tool], use: for painting}
  screw: {kinds: [fastener], use: to fasten parts}
  bolt: {kinds: [fastener], use: to fasten parts}
  nail: {kinds: [fastener], use: to fasten parts}
  nut: {kinds: [fastener], use: to fasten parts}
  flashlight: {words: [torch], use: to see in the dark}
  padlock: {words: [lock], use: to lock something}
  rope: {words: [string], use: to tie things}
  chain: {use: to tie things}
  watering can: {use: to water plants}
  # The desk
  ballpoint pen: {words: [pen], kinds: [stationery], use: to write or draw with}
  pencil: {kinds: [stationery], use: to write or draw with}
  marker: {kinds: [stationery], use: to write or draw with}
  crayon: {kinds: [stationery], use: to write or draw with}
  highlighter: {kinds: [stationery], use: to write or draw with}
  eraser: {kinds: [stationery], use: to rub out pencil marks}
  scissors: {kinds: [stationery, tool], use: sharp and for cutting paper}
  stapler: {kinds: [stationery], use: to fasten papers together}
  roll of tape: {words: [tape, sticky tape, duct tape], kinds: [stationery], use: to stick things or seal a parcel}
  glue stick: {words: [glue], kinds: [stationery], use: to stick paper}
  book: {use: to read or take notes in}
  notebook: {use: to take notes in}
  magazine: {use: to read}
  newspaper: {use: to read}
  sheet of paper: {words: [paper], kinds: [stationery], use: to write on}
  envelope: {kinds: [stationery], use: to post a letter}
  calculator: {kinds: [device], use: to do sums}
  phone: {words: [smartphone, mobile phone, cell phone], kinds: [device], use: to make a call}
  laptop: {words: [computer], kinds: [device], use: to browse the web or send email}
  tablet: {kinds: [device], use: to browse the web or send email}
  keyboard: {kinds: [device], use: to type on}
  computer mouse: {words: [mouse], kinds: [device], use: to click with}
  remote control: {words: [remote, tv remote], kinds: [device], use: to change the television channel}
  game controller: {kinds: [device], use: to play video games}
  headphones: {kinds: [device], use: to listen to music}
  earbuds: {kinds: [device], use: to listen to music}
  speaker: {kinds: [device], use: to play music aloud}
  camera: {kinds: [device], use: to take photos}
  cable: {use: to charge a phone}
  charger: {use: to charge a phone}
  battery: {use: to power a device}
  light bulb: {use: to light a room}
  lamp: {use: to light a room}
  clock: {words: [alarm clock], use: to tell the time}
  watch: {use: to tell the time}
  # About the house
  keys: {words: [key], use: to unlock a door}
  wallet: {words: [purse], use: holds money to pay with}
  coin: {use: money to pay with}
  eyeglasses: {words: [spectacles], use: to wear to see better}
  sunglasses: {use: to shade the eyes}
  shoe: {words: [sneaker], kinds: [clothing], use: to wear on a foot}
  boot: {kinds: [clothing], use: to wear on a foot}
  slipper: {kinds: [clothing], use: to wear on a foot}
  sock: {kinds: [clothing], use: to wear to keep warm}
  glove: {kinds: [clothing], use: to wear on a hand}
  hat: {kinds: [clothing], use: to wear on the head}
  shirt: {kinds: [clothing], use: to wear}
  sweater: {kinds: [clothing], use: to wear}
  umbrella: {use: to keep dry in the rain}
  backpack: {kinds: [bag], use: to carry belongings}
  handbag: {kinds: [bag], use: to carry belongings}
  paper bag: {kinds: [bag], use: to carry shopping}
  plastic bag: {kinds: [bag], use: to carry shopping}
  cardboard box: {words: [parcel, package], kinds: [box, container], use: packaging}
  basket: {kinds: [container], use: to carry things}
  vase: {kinds: [container], use: to put flowers in}
  potted plant: {words: [plant, flowerpot], use: grows and needs watering}
  flower: {use: to put in a vase}
  candle: {use: to light a flame}
  lighter: {use: to light a flame}
  matches: {use: to light a flame}
  picture frame: {words: [photo], use: to show a photo}
  ball: {kinds: [toy], use: to throw or kick in a game}
  tennis ball: {kinds: [toy], use: to throw or kick in a game}
  baseball: {kinds: [toy], use: to throw or kick in a game}
  football: {kinds: [toy], use: to throw or kick in a game}
  golf ball: {kinds: [toy], use: to throw or kick in a game}
  teddy bear: {words: [stuffed animal, teddy], kinds: [toy], use: for a child to cuddle}
  doll: {kinds: [toy], use: for a child to cuddle}
  toy car: {kinds: [toy], use: for a child to play with}
  toy truck: {kinds: [toy], use: for a child to play with}
  toy plane: {kinds: [toy], use: for a child to play with}
  rubber duck: {words: [duck], kinds: [toy], use: to play with in the bath}
  toy block: {kinds: [toy], use: for a child to build with}
  lego: {kinds: [toy], use: for a child to build with}
  dice: {kinds: [toy], use: to roll in a game}
  chair: {kinds: [furniture], use: to sit on}
  stool: {kinds: [furniture], use: to sit on}
  chair wheel: {words: [caster], use: part of an office chair}
