# Household things, which are known by name once naming is on. An object is called by the name that
# fits it best of all of these, so the list must also cover what nobody will ask for.
# `words` are other names for the same thing, `kinds` are wider names, and `uses` say what it is for.
version: 1
things:
  # Food
  apple:
    kinds: [fruit, food, snack]
    uses: [to eat, to snack on, to bake in a pie, to pack in my lunch, to slice into a fruit salad, to feed a horse]
  avocado:
    kinds: [fruit, food]
    uses: [to eat, to make guacamole with, to mash on toast, to put in a salad, to make a dip with]
  banana:
    kinds: [fruit, food, snack]
    uses: [to eat, to snack on, to peel and eat, to put in a smoothie, to slice onto my cereal, to give me energy before a workout]
  grapes:
    words: [bunch of grapes]
    kinds: [fruit, food, snack]
    uses: [to eat, to snack on, to nibble on, to serve with cheese, to put in a fruit salad, to pack in my lunch]
  lemon:
    kinds: [fruit, citrus, food]
    uses: [to squeeze over fish, to put in my tea, to make lemonade with, to add a sour taste, to zest for a cake, to cook with]
  lime:
    kinds: [fruit, citrus, food]
    uses: [to squeeze into my drink, to garnish a cocktail with, to squeeze over tacos, to add a sour taste, to make a mojito with, to cook with]
  orange fruit:
    words: [orange, tangerine, clementine]
    kinds: [fruit, citrus, food, snack]
    uses: [to eat, to snack on, to peel and eat, to squeeze for juice, to get some vitamin c from, to pack in my lunch]
  peach:
    kinds: [fruit, food]
    uses: [to eat, to snack on, to bake in a cobbler, to put in a fruit salad, to slice into my yogurt, to put in a smoothie]
  plum:
    kinds: [fruit, food]
    uses: [to eat, to snack on, to make jam from, to bake in a crumble, to pack in my lunch]
  nectarine:
    kinds: [fruit, food]
    uses: [to eat, to snack on, to put in a fruit salad, to slice into my yogurt, to pack in my lunch]
  pear:
    kinds: [fruit, food]
    uses: [to eat, to snack on, to poach for dessert, to put in a fruit salad, to pack in my lunch, to serve with cheese]
  pineapple:
    kinds: [fruit, food]
    uses: [to eat, to cut up for a fruit salad, to put in a smoothie, to make a tropical drink with, to put on a pizza]
  strawberry:
    kinds: [fruit, berry, food]
    uses: [to eat, to snack on, to have with cream, to dip in chocolate, to decorate a cake with, to put in a smoothie, to make jam from]
  bell pepper:
    kinds: [vegetable, food]
    uses: [to eat, to cook, to put in a salad, to slice into a stir fry, to stuff and roast, to make fajitas with]
  broccoli:
    kinds: [vegetable, food]
    uses: [to eat, to cook, to steam as a side dish, to put in a stir fry, to get my greens from]
  carrot:
    kinds: [vegetable, food]
    uses: [to eat, to cook, to snack on, to chop into a soup or stew, to feed the rabbit, to grate into a salad, to dip in hummus]
  corn cob:
    words: [corn, sweetcorn]
    kinds: [vegetable, food]
    uses: [to eat, to cook, to grill on the barbecue, to boil as a side dish, to eat with butter and salt]
  cucumber:
    kinds: [vegetable, food]
    uses: [to eat, to put in a salad, to slice into a sandwich, to snack on, to make pickles from, to put on my puffy eyes]
  zucchini:
    kinds: [vegetable, food]
    uses: [to eat, to cook, to grill as a side dish, to make ratatouille with, to put in a stir fry, to roast in the oven]
  onion:
    kinds: [vegetable, food]
    uses: [to cook with, to chop for a soup or stew, to fry as the base of a sauce, to slice onto a burger, to add flavor to a dish, to put in a salad]
  garlic:
    kinds: [vegetable, food]
    uses: [to cook with, to add flavor to a dish, to crush into a pasta sauce, to rub on toasted bread, to put in a marinade, to keep vampires away]
  potato:
    kinds: [vegetable, food]
    uses: [to cook, to eat, to mash for dinner, to make fries from, to bake in the oven, to put in a stew]
  tomato:
    kinds: [vegetable, food]
    uses: [to eat, to put in a salad, to slice into a sandwich, to make pasta sauce from, to cook with, to make salsa with]
  egg:
    kinds: [food]
    uses: [to eat, to fry for breakfast, to make an omelette with, to boil, to bake a cake with, to scramble, to cook]
  loaf of bread:
    words: [bread, loaf]
    kinds: [food]
    uses: [to eat, to make a sandwich with, to make toast from, to spread butter on, to dip in my soup, to have for breakfast]
  bun:
    kinds: [food]
    uses: [to eat, to put a burger in, to make a sandwich with, to have with my soup, to spread butter on]
  baguette:
    kinds: [food]
    uses: [to eat, to make a sandwich with, to have with cheese, to dip in my soup, to make garlic bread from, to take on a picnic]
  sandwich:
    kinds: [food]
    uses: [to eat, to have for lunch, to fill me up, to eat on the go, to take on a picnic, to snack on]
  burger:
    kinds: [food]
    uses: [to eat, to have for dinner, to have for lunch, to fill me up, to have with fries, to serve at a barbecue]
  hot dog:
    kinds: [food]
    uses: [to eat, to have for lunch, to put mustard on, to serve at a barbecue, to eat while watching the game]
  cheese:
    kinds: [food, dairy product]
    uses: [to eat, to put in a sandwich, to grate over pasta, to have with crackers, to melt on a pizza, to snack on, to bait a mousetrap with]
  butter:
    words: [margarine]
    kinds: [food, dairy product]
    uses: [to spread on toast, to put on my bread, to bake with, to grease a pan with, to fry eggs in, to cook with]
  cake:
    kinds: [food, dessert]
    uses: [to eat, to have for dessert, to celebrate a birthday with, to satisfy my sweet tooth, to have with coffee, to serve to guests]
  muffin:
    kinds: [food, dessert]
    uses: [to eat, to snack on, to have for breakfast, to have with coffee, to satisfy my sweet tooth]
  cupcake:
    kinds: [food, dessert]
    uses: [to eat, to have for dessert, to satisfy my sweet tooth, to hand out at a party, to snack on, to put a birthday candle in]
  pastry:
    kinds: [food, dessert]
    uses: [to eat, to have for breakfast, to have with coffee, to satisfy my sweet tooth, to have for dessert, to snack on]
  cookie:
    words: [biscuit]
    kinds: [food, snack]
    uses: [to eat, to snack on, to dunk in my tea, to have with milk, to satisfy my sweet tooth, to give the kids as a treat]
  chocolate bar:
    words: [chocolate, candy bar]
    kinds: [food, snack]
    uses: [to eat, to snack on, to satisfy my sweet tooth, to give me quick energy, to melt for baking, to cheer me up, to have for dessert]
  bag of chips:
    words: [chips, crisps, bag of crisps]
    kinds: [food, snack, bag, packet]
    uses: [to eat, to snack on, to munch on during a movie, to satisfy a salt craving, to scoop up dip with, to share at a party]
  tube of chips:
    words: [chips, crisps, pringles]
    kinds: [food, snack, can, tube]
    uses: [to eat, to snack on, to munch on during a movie, to satisfy a salt craving, to share at a party, to nibble on a road trip]
  box of crackers:
    words: [crackers, cracker box]
    kinds: [food, snack, box, packet]
    uses: [to eat, to snack on, to put cheese on, to nibble on, to have with my soup, to settle my stomach]
  cereal box:
    words: [cereal, box of cereal, cornflakes]
    kinds: [food, box, packet]
    uses: [to eat, to have for breakfast, to eat with milk, to pour into my bowl, to feed the kids in the morning]
  box of sugar:
    words: [sugar, sugar box]
    kinds: [food, box, packet]
    uses: [to sweeten my coffee with, to put in my tea, to bake with, to sprinkle on pancakes, to make caramel from, to make food sweeter]
  box of pasta:
    words: [pasta, spaghetti, noodles]
    kinds: [food, box, packet]
    uses: [to cook, to eat, to boil for dinner, to serve with tomato sauce, to make an italian meal with, to go with meatballs]
  pudding box:
    words: [pudding]
    kinds: [food, dessert, box, packet]
    uses: [to make a dessert with, to eat, to have for dessert, to whisk with milk, to satisfy my sweet tooth, to fill a pie with]
  gelatin:
    kinds: [food, dessert, box, packet]
    uses: [to make a dessert with, to make jelly with, to set a mousse or cheesecake, to eat, to make a wobbly treat for the kids]
  box of tea:
    words: [tea, tea bags]
    kinds: [box, packet]
    uses: [to make a hot drink with, to drink, to brew, to steep in hot water, to help me relax, to soothe a sore throat, to warm me up]
  bag of flour:
    words: [flour]
    kinds: [food, bag]
    uses: [to bake with, to make bread from, to make pancakes with, to thicken a sauce with, to make dough with, to dust the counter with]
  bag of rice:
    words: [rice]
    kinds: [food, bag]
    uses: [to cook, to eat, to serve with a curry, to boil as a side dish, to make risotto or sushi with, to dry out a wet phone in]
  egg carton:
    words: [carton of eggs]
    kinds: [food, carton, box]
    uses: [to keep eggs in, to make an omelette with, to cook for breakfast, to bake a cake with, to carry eggs safely in, to eat]
  can of soup:
    words: [soup, soup can, tin of soup, soup tin, canned soup, tinned soup]
    kinds: [food, can, tin, canned food]
    uses: [to eat, to heat up for lunch, to warm me up, to eat when i have a cold, to make a quick dinner from, to eat with a spoon]
  can of tuna:
    words: [tuna, tuna can, tin of tuna, tuna tin, canned fish, tinned fish, fish]
    kinds: [food, can, tin, canned food, seafood]
    uses: [to eat, to put in a sandwich, to add to a salad, to feed the cat, to get some protein from, to mix into pasta]
  can of meat:
    words: [meat, meat can, tin of meat, canned meat, tinned meat, luncheon meat, spam]
    kinds: [food, can, tin, canned food]
    uses: [to eat, to slice and fry, to put in a sandwich, to get some protein from, to take camping for dinner, to have with eggs]
  can of beans:
    words: [beans, baked beans, tin of beans]
    kinds: [food, can, tin, canned food]
    uses: [to eat, to put on toast, to heat up for dinner, to make chili with, to have with a cooked breakfast, to get some protein from]
  coffee can:
    words: [coffee, coffee tin]
    kinds: [can, tin]
    uses: [to make a hot drink with, to wake me up, to drink, to brew in the morning, to get my caffeine from, to make an espresso with]
  mustard bottle:
    words: [mustard, bottle of mustard]
    kinds: [food, bottle, condiment, sauce]
    uses: [to put on a hot dog, to spread on a sandwich, to squeeze on a burger, to have with sausages, to mix into a salad dressing, to add some tang to my food]
  ketchup bottle:
    words: [ketchup, bottle of ketchup]
    kinds: [food, bottle, condiment, sauce]
    uses: [to put on my fries, to squeeze on a burger, to put on a hot dog, to dip nuggets in, to add flavor to my food]
  jar of mayonnaise:
    words: [mayonnaise, mayo]
    kinds: [food, jar, condiment, sauce]
    uses: [to spread on a sandwich, to dip fries in, to make potato salad with, to mix with tuna, to put on a burger, to make a creamy dressing with]
  bottle of soy sauce:
    words: [soy sauce]
    kinds: [food, bottle, condiment, sauce]
    uses: [to dip sushi in, to season a stir fry with, to put on my rice, to marinate meat in, to flavor noodles with, to cook with]
  vinegar:
    kinds: [food, bottle, condiment, sauce]
    uses: [to dress a salad with, to pickle vegetables in, to sprinkle on fish and chips, to descale the kettle with, to cook with, to clean with]
  hot sauce:
    kinds: [food, bottle, condiment, sauce]
    uses: [to spice up my food, to put on tacos, to add some heat to a dish, to coat chicken wings in, to splash on my eggs]
  bottle of oil:
    words: [oil, olive oil, cooking oil]
    kinds: [food, bottle]
    uses: [to fry with, to cook with, to drizzle on a salad, to grease a pan with, to stop food from sticking, to roast vegetables in]
  jar of jam:
    words: [jam, jelly, marmalade]
    kinds: [food, jar]
    uses: [to spread on toast, to put on my bread, to have with scones, to fill a cake with, to go with peanut butter, to eat]
  jar of peanut butter:
    words: [peanut butter]
    kinds: [food, jar]
    uses: [to spread on toast, to make a sandwich with, to eat, to go with jelly, to get some protein from, to add to a smoothie]
  jar of honey:
    words: [honey]
    kinds: [food, jar]
    uses: [to sweeten my tea with, to spread on toast, to soothe a sore throat, to drizzle on yogurt, to use instead of sugar, to put on pancakes]
  syrup:
    kinds: [food, jar]
    uses: [to pour on pancakes, to put on waffles, to sweeten my porridge with, to drizzle over ice cream, to flavor a drink with]
  salt shaker:
    words: [salt]
    kinds: [seasoning]
    uses: [to season my food with, to sprinkle on my fries, to make bland food taste better, to add to the pasta water, to cook with]
  pepper shaker:
    kinds: [seasoning]
    uses: [to season my food with, to sprinkle on my eggs, to add a little spice, to go with the salt, to cook with]
  pepper mill:
    kinds: [seasoning]
    uses: [to season my food with, to grind pepper with, to season a steak with, to add a little spice, to grind over my pasta]
  spices:
    kinds: [seasoning]
    uses: [to season my food with, to add flavor to a dish, to cook with, to make a curry with, to rub on meat, to spice up my food]
  yogurt cup:
    words: [yogurt, yoghurt]
    kinds: [food, dairy product]
    uses: [to eat, to snack on, to have for breakfast, to have with granola, to eat with a spoon, to put in a smoothie]
  # Drinks
  milk carton:
    words: [milk, carton of milk]
    kinds: [drink, beverage, carton, dairy product, food]
    uses: [to drink, to pour on my cereal, to put in my coffee, to add to my tea, to bake with, to have with cookies, to make hot chocolate with]
  juice carton:
    words: [juice, orange juice, juice box]
    kinds: [drink, beverage, carton]
    uses: [to drink, to quench my thirst, to have with breakfast, to give the kids to drink, to get some vitamin c from, to mix into a cocktail]
  soda can:
    words: [soda, cola, coke, can of soda]
    kinds: [drink, beverage, can]
    uses: [to drink, to quench my thirst, to cool me down, to have with pizza, to mix with rum, to give me a sugar boost]
  water bottle:
    words: [water, bottle of water]
    kinds: [drink, beverage, bottle]
    uses: [to drink, to drink from, to quench my thirst, to take to the gym, to keep me hydrated, to wash down a pill with, to carry water in]
  wine bottle:
    words: [wine, bottle of wine]
    kinds: [drink, beverage, bottle, alcohol]
    uses: [to drink, to have with dinner, to celebrate with, to bring to a dinner party, to unwind with in the evening, to cook with, to get tipsy on]
  beer bottle:
    words: [beer]
    kinds: [drink, beverage, bottle, alcohol]
    uses: [to drink, to unwind with after work, to have while watching the game, to offer a guest at a barbecue, to cool me down, to get tipsy on]
  # The kitchen
  bowl:
    kinds: [dish, tableware, container]
    uses: [to eat from, to put my cereal in, to eat soup from, to mix ingredients in, to serve salad in, to put snacks in, to keep fruit in]
  plate:
    kinds: [dish, tableware]
    uses: [to eat from, to put my food on, to serve dinner on, to set the table with, to put a sandwich on, to reheat leftovers on]
  saucer:
    kinds: [dish, tableware]
    uses: [to put under my cup, to rest my teaspoon on, to catch drips from my tea, to serve a biscuit on, to give the cat milk in, to put a used tea bag on]
  mug:
    words: [coffee mug, teacup]
    kinds: [cup, tableware]
    uses: [to drink from, to drink coffee from, to pour my tea into, to have hot chocolate in, to hold a hot drink, to sip soup from]
  plastic cup:
    kinds: [cup, tableware]
    uses: [to drink from, to pour juice into, to give a child a drink in, to serve drinks in at a party, to put some water in, to rinse my mouth with]
  paper cup:
    kinds: [cup, tableware]
    uses: [to drink from, to take my coffee to go in, to serve drinks in at a party, to put some water in, to drink from and throw away]
  drinking glass:
    words: [tumbler]
    kinds: [glass, tableware]
    uses: [to drink from, to drink water from, to pour juice into, to serve a cold drink in, to have my milk in, to set the table with]
  wine glass:
    kinds: [glass, tableware]
    uses: [to drink wine from, to drink from, to raise a toast with, to pour champagne into, to serve a cocktail in, to set the table with]
  pitcher:
    words: [jug, water jug, water pitcher]
    kinds: [container]
    uses: [to pour water from, to serve lemonade in, to refill glasses with, to mix drinks in, to hold water for the table, to water the plants with]
  teapot:
    kinds: [tableware]
    uses: [to brew tea in, to pour tea from, to serve tea to guests with, to keep the tea warm in, to steep loose leaves in]
  kettle:
    kinds: [appliance]
    uses: [to boil water in, to make tea with, to heat water for coffee, to pour hot water from, to fill a hot water bottle with]
  thermos:
    words: [flask]
    kinds: [bottle]
    uses: [to keep my coffee hot, to drink from, to take tea on a hike in, to carry soup in, to keep my drink cold]
  fork:
    kinds: [cutlery, utensil, tableware]
    uses: [to eat with, to eat my salad with, to twirl spaghetti with, to pick up food with, to mash food with, to set the table with]
  spoon:
    words: [teaspoon]
    kinds: [cutlery, utensil, tableware]
    uses: [to eat with, to stir my coffee with, to eat soup with, to eat my cereal with, to scoop sugar with, to eat yogurt or ice cream with, to take cough syrup with]
  knife:
    kinds: [cutlery, utensil]
    uses: [to cut with, to cut food with, to chop vegetables with, to slice bread with, to spread butter with, to peel an apple with, to eat with]
  chopsticks:
    kinds: [utensil]
    uses: [to eat with, to eat noodles with, to pick up sushi with, to eat rice with, to eat chinese takeout with]
  spatula:
    kinds: [utensil]
    uses: [to flip pancakes with, to cook with, to turn burgers with, to lift an egg from the pan with, to scrape the bowl with, to stir food in the pan with]
  ladle:
    kinds: [utensil]
    uses: [to serve soup with, to scoop stew from the pot with, to pour gravy with, to serve punch with, to stir a big pot with, to cook with]
  whisk:
    kinds: [utensil]
    uses: [to beat eggs with, to whip cream with, to mix batter with, to get lumps out of a sauce, to stir with, to bake with]
  tongs:
    kinds: [utensil]
    uses: [to pick up hot food with, to turn meat on the grill with, to serve salad with, to pick up ice cubes with, to cook with]
  frying pan:
    words: [skillet]
    kinds: [pan, cookware]
    uses: [to cook in, to fry an egg in, to make pancakes in, to sear a steak in, to cook bacon in, to saute vegetables in]
  saucepan:
    words: [pot, cooking pot]
    kinds: [pan, cookware]
    uses: [to cook in, to boil pasta in, to heat soup in, to boil water in, to simmer a sauce in, to cook rice in, to warm milk in]
  colander:
    kinds: [cookware]
    uses: [to drain pasta in, to rinse vegetables in, to wash salad in, to strain boiled potatoes with, to drain canned beans in]
  sieve:
    kinds: [cookware]
    uses: [to sift flour with, to strain a sauce through, to rinse rice in, to dust a cake with sugar, to drain food with, to get lumps out with]
  cutting board:
    words: [chopping board]
    uses: [to chop vegetables on, to cut on, to slice bread on, to carve meat on, to serve cheese on, to protect the counter from the knife]
  can opener:
    words: [tin opener]
    kinds: [utensil, tool]
    uses: [to open a can with, to open a tin of beans with, to get the lid off a tin, to open the cat food with, to get into canned food with]
  bottle opener:
    kinds: [utensil, tool]
    uses: [to open a beer with, to open a bottle with, to pop a cap off with, to open a glass soda bottle with, to open drinks at a party with]
  corkscrew:
    kinds: [utensil, tool]
    uses: [to open wine with, to pull a cork out with, to open a bottle with, to uncork the red for dinner, to open drinks at a party with]
  grater:
    kinds: [utensil]
    uses: [to grate cheese with, to shred carrots with, to zest a lemon with, to grate ginger or nutmeg with, to shave chocolate with]
  peeler:
    kinds: [utensil]
    uses: [to peel potatoes with, to peel carrots with, to take the skin off an apple, to shave vegetables into ribbons with, to prepare vegetables with]
  toaster:
    kinds: [appliance]
    uses: [to make toast with, to brown bread in, to warm a bagel in, to heat frozen waffles in, to make breakfast with]
  blender:
    kinds: [appliance]
    uses: [to make a smoothie with, to puree soup with, to make a milkshake with, to crush ice with, to mix a protein shake in, to make baby food with]
  lunch box:
    words: [tupperware]
    kinds: [box, container]
    uses: [to pack my lunch in, to store leftovers in, to keep food fresh in, to take food to work in, to carry a sandwich in, to freeze food in]
  # Cleaning and care
  bleach bottle:
    words: [bleach, bottle of bleach]
    kinds: [bottle, jug, cleaner, cleaning product, chemical]
    uses: [to clean with, to disinfect surfaces with, to whiten laundry with, to kill germs with, to clean the toilet with, to get rid of mold, to remove stains with]
  laundry detergent bottle:
    words: [detergent, laundry detergent, detergent bottle, laundry soap, washing liquid]
    kinds: [bottle, jug, cleaning product, soap]
    uses: [to wash clothes with, to do the laundry with, to put in the washing machine, to get stains out of a shirt, to wash the sheets with, to clean with]
  fabric softener:
    kinds: [bottle, jug, cleaning product, soap]
    uses: [to make my clothes soft, to make the laundry smell nice, to put in the washing machine, to keep towels fluffy, to stop static cling, to do the laundry with]
  dish soap bottle:
    words: [dish soap, washing up liquid]
    kinds: [bottle, cleaning product, soap]
    uses: [to wash the dishes with, to clean with, to get grease off a pan, to do the washing up with, to make soapy water with]
  spray bottle:
    words: [glass cleaner]
    kinds: [bottle, cleaner, cleaning product]
    uses: [to clean with, to clean the windows with, to spray the counter with, to clean the mirror with, to mist the plants with, to disinfect surfaces with]
  sponge:
    words: [scourer]
    uses: [to wash the dishes with, to clean with, to wipe up a spill, to scrub a pan with, to wipe the counter with, to soak up water with, to wash the car with]
  scrubbing brush:
    kinds: [brush]
    uses: [to scrub with, to clean with, to scrub the floor with, to get mud off my boots, to clean the tiles with, to scour a dirty pot with]
  broom:
    kinds: [brush]
    uses: [to sweep the floor with, to clean with, to sweep up crumbs with, to clear up broken glass with, to clear leaves off the porch, to knock down cobwebs with]
  mop:
    kinds: [brush]
    uses: [to wash the floor with, to clean with, to clean up a spill on the floor, to soak up a puddle with, to get muddy footprints off the tiles]
  dustpan:
    kinds: [brush]
    uses: [to sweep dirt into, to clean with, to collect crumbs in, to pick up broken glass with, to use with the broom]
  towel:
    words: [cloth, rag]
    uses: [to dry my hands on, to wipe up a spill, to dry the dishes with, to dry off with after a shower, to clean with, to dry my hair with, to lie on at the beach]
  napkin:
    uses: [to wipe my mouth with, to wipe my fingers on, to put on my lap at dinner, to dab up a spill, to set the table with]
  paper towel roll:
    words: [paper towels, kitchen roll]
    uses: [to wipe up a spill, to clean with, to dry my hands on, to wipe the counter with, to soak up grease with, to clean up a mess with]
  toilet paper:
    uses: [to wipe with after using the toilet, to restock the bathroom with, to wipe my bottom with, to replace the empty roll with, to blow my nose on]
  tissue box:
    words: [tissues]
    kinds: [box]
    uses: [to blow my nose on, to dry my tears with, to sneeze into, to wipe a runny nose with, to wipe off makeup with, to wipe my hands on]
  bucket:
    kinds: [container]
    uses: [to carry water in, to fill for mopping, to catch a leak in, to soak clothes in, to clean with, to be sick in, to build sandcastles with]
  trash can:
    words: [wastebasket, rubbish bin]
    kinds: [container]
    uses: [to throw rubbish in, to put the garbage in, to toss this wrapper in, to collect waste paper in, to scrape food scraps into]
  bar of soap:
    words: [hand soap]
    kinds: [soap]
    uses: [to wash my hands with, to wash with, to wash my body with, to lather up with in the bath, to wash my face with, to get germs off my hands]
  shampoo bottle:
    words: [shampoo]
    kinds: [bottle, toiletry]
    uses: [to wash my hair with, to use in the shower, to clean greasy hair with, to get rid of dandruff, to lather my scalp with]
  conditioner:
    kinds: [bottle, toiletry]
    uses: [to soften my hair with, to use after shampoo, to detangle my hair with, to tame frizzy hair with, to use in the shower]
  lotion:
    kinds: [bottle, toiletry]
    uses: [to moisturize my skin with, to put on my dry hands, to soothe itchy skin with, to rub on after a shower, to soothe a sunburn with, to give a massage with]
  shower gel:
    kinds: [bottle, toiletry]
    uses: [to wash my body with, to use in the shower, to wash with, to lather up with, to make a bubble bath with]
  sunscreen:
    kinds: [bottle, toiletry]
    uses: [to protect my skin from the sun, to stop me getting sunburned, to put on at the beach, to block uv rays, to rub on the kids on sunny days]
  toothbrush:
    kinds: [brush, toiletry]
    uses: [to brush my teeth with, to clean my teeth with, to put toothpaste on, to get rid of plaque, to freshen my mouth with, to scrub small crevices with]
  toothpaste:
    kinds: [tube, toiletry]
    uses: [to clean my teeth with, to put on my toothbrush, to freshen my breath with, to prevent cavities, to whiten my teeth with]
  hairbrush:
    kinds: [brush, toiletry]
    uses: [to brush my hair with, to get tangles out with, to style my hair with, to tidy my hair with, to smooth down bed head with]
  comb:
    kinds: [brush, toiletry]
    uses: [to comb my hair with, to part my hair with, to get tangles out with, to tidy my hair with, to groom my beard with]
  hair dryer:
    kinds: [appliance]
    uses: [to dry my hair with, to style my hair with, to blow hot air with, to use on wet hair after a shower, to dry a damp patch quickly with]
  razor:
    kinds: [toiletry]
    uses: [to shave with, to shave my legs with, to get rid of stubble, to trim my beard with, to remove body hair with]
  spray can:
    words: [aerosol]
    kinds: [can]
    uses: [to spray with, to spray a scent with, to paint graffiti with, to kill flies with, to hold my hair in place, to loosen a squeaky hinge with]
  deodorant:
    kinds: [can]
    uses: [to put under my arms, to stop me smelling of sweat, to freshen up with, to make me smell nice, to keep my armpits dry]
  air freshener:
    kinds: [can]
    uses: [to make the room smell nice, to get rid of a bad smell, to spray in the bathroom, to cover up cooking odors, to freshen a stuffy room with]
  pill bottle:
    words: [pills, medicine, vitamins]
    kinds: [bottle]
    uses: [to take for a headache, to relieve pain, to take when i feel sick, to bring down a fever, to keep my medicine in, to get my daily vitamins from, to take for allergies]
  # Tools
  power drill:
    words: [drill, cordless drill, electric drill]
    kinds: [tool, power tool]
    uses: [to make a hole with, to drill into the wall with, to drive screws with, to put up a shelf with, to assemble furniture with, to bore through wood with, to fix things with]
  hammer:
    words: [mallet]
    kinds: [tool]
    uses: [to drive a nail with, to hang a picture with, to pull out nails with, to smash things with, to knock in tent pegs with, to fix things with]
  screwdriver:
    kinds: [tool]
    uses: [to tighten a screw with, to unscrew things with, to assemble furniture with, to open a battery cover with, to fix a loose handle with, to pry open a paint tin with, to fix things with]
  wrench:
    words: [spanner]
    kinds: [tool]
    uses: [to tighten a bolt with, to loosen a nut with, to fix a leaky pipe with, to repair my bike with, to change a tire with, to fix things with]
  pliers:
    kinds: [tool]
    uses: [to grip small parts with, to bend wire with, to cut wire with, to pull out a nail with, to twist a stuck nut with, to fix things with]
  saw:
    kinds: [tool]
    uses: [to cut wood with, to shorten a plank with, to cut off a branch with, to cut through a pipe with, to cut with, to do woodwork with]
  clamp:
    kinds: [tool]
    uses: [to hold parts together, to hold wood while the glue dries, to keep a board steady while sawing, to fix work to the bench with, to squeeze a joint tight with]
  glue gun:
    kinds: [tool]
    uses: [to stick things together with, to do crafts with, to mend a broken ornament with, to attach decorations with, to apply hot glue with]
  tape measure:
    kinds: [tool]
    uses: [to measure with, to measure the room with, to check if the furniture will fit, to measure my height with, to measure my waist with, to find how long something is]
  ruler:
    kinds: [tool]
    uses: [to measure with, to draw a straight line with, to check a length with, to underline neatly with, to do geometry homework with]
  toolbox:
    kinds: [box]
    uses: [to keep my tools in, to carry tools in, to fix things with, to store screws and nails in, to do repairs around the house with]
  paintbrush:
    kinds: [brush, tool]
    uses: [to paint with, to paint the wall with, to paint a picture with, to apply varnish with, to touch up the trim with]
  screw:
    kinds: [fastener]
    uses: [to fasten parts together with, to fix a shelf to the wall with, to join pieces of wood with, to assemble furniture with, to attach a hinge with, to hang a mirror on]
  bolt:
    kinds: [fastener]
    uses: [to fasten parts together with, to put a nut on, to join metal pieces with, to assemble a bed frame with, to secure a bracket with]
  nail:
    kinds: [fastener]
    uses: [to hang a picture on, to hammer into the wall, to join pieces of wood with, to fix a loose board with, to fasten parts together with]
  nut:
    kinds: [fastener]
    uses: [to screw onto a bolt, to hold a bolt in place, to fasten parts together with, to secure a bike wheel with, to tighten a joint with]
  flashlight:
    words: [torch]
    uses: [to see in the dark with, to use in a power cut, to light my way with, to look under the sofa with, to take camping, to shine into a dark corner]
  padlock:
    words: [lock]
    uses: [to lock things up with, to secure my locker with, to lock the gate with, to lock my bike with, to keep thieves out of the shed, to lock my suitcase with]
  rope:
    words: [string]
    uses: [to tie things with, to tie down a load with, to hang laundry on, to pull or tow with, to climb with, to tie up a parcel with, to skip with]
  chain:
    uses: [to secure my bike with, to fasten the gate with, to tow a heavy load with, to hang heavy things from, to use with a padlock, to tie things with]
  watering can:
    uses: [to water the plants with, to water the garden with, to sprinkle seedlings with, to carry water in, to give the flowers a drink]
  # The desk
  ballpoint pen:
    words: [pen]
    kinds: [stationery]
    uses: [to write with, to sign my name with, to take notes with, to fill in a form with, to draw with, to do the crossword with]
  pencil:
    kinds: [stationery]
    uses: [to write with, to draw with, to sketch with, to do homework with, to mark a measurement with, to take notes with]
  marker:
    kinds: [stationery]
    uses: [to write with, to label boxes with, to write on the whiteboard with, to draw with, to make a poster with, to color with]
  crayon:
    kinds: [stationery]
    uses: [to color with, to draw with, to fill in a coloring book with, to keep a child busy drawing, to write with]
  highlighter:
    kinds: [stationery]
    uses: [to highlight text with, to mark important passages with, to study with, to color code my notes with, to make words stand out]
  eraser:
    kinds: [stationery]
    uses: [to rub out a mistake with, to remove pencil marks with, to correct my homework with, to clean up a sketch with, to wipe the whiteboard with]
  scissors:
    kinds: [stationery, tool]
    uses: [to cut with, to cut paper with, to open a package with, to snip a thread or string with, to cut off a tag with, to trim hair with, to cut fabric with]
  stapler:
    kinds: [stationery]
    uses: [to fasten papers together with, to keep pages together, to attach a receipt to a form, to bind a handout with, to put a notice on the board with]
  roll of tape:
    words: [tape, sticky tape, duct tape]
    kinds: [stationery]
    uses: [to stick things together with, to seal a box with, to wrap a present with, to mend a torn page with, to put up a poster with, to patch a hole with]
  glue stick:
    words: [glue]
    kinds: [stationery]
    uses: [to stick paper with, to do crafts with, to paste photos in a scrapbook with, to seal an envelope with, to stick things together with]
  book:
    uses: [to read, to read at bedtime, to pass the time with, to study from, to read to the kids, to look things up in]
  notebook:
    uses: [to write in, to take notes in, to jot down ideas in, to write on, to keep a diary in, to make a list in, to sketch in]
  magazine:
    uses: [to read, to flip through, to pass the time with, to catch up on fashion and gossip, to cut pictures out of]
  newspaper:
    uses: [to read, to catch up on the news with, to do the crossword in, to check the sports results in, to wrap breakables in, to start a fire with, to swat a fly with]
  sheet of paper:
    words: [paper]
    kinds: [stationery]
    uses: [to write on, to draw on, to print on, to leave a note on, to make a shopping list on, to fold into a paper plane]
  envelope:
    kinds: [stationery]
    uses: [to mail a letter in, to put a card in, to send documents in, to put cash in, to stick a stamp on]
  calculator:
    kinds: [device]
    uses: [to do sums with, to add up numbers with, to do math homework with, to work out my budget with, to work out a percentage with, to split the bill with]
  phone:
    words: [smartphone, mobile phone, cell phone]
    kinds: [device]
    uses: [to make a call with, to send a text with, to take a photo with, to browse the internet on, to check my messages on, to set an alarm on, to get directions from]
  laptop:
    words: [computer]
    kinds: [device]
    uses: [to work on, to check my email on, to browse the internet on, to type a document on, to watch a movie on, to join a video call with]
  tablet:
    kinds: [device]
    uses: [to browse the internet on, to watch videos on, to read ebooks on, to play games on, to check my email on, to make a video call with]
  keyboard:
    kinds: [device]
    uses: [to type on, to enter text with, to write an email with, to plug into my computer, to play computer games with]
  computer mouse:
    words: [mouse]
    kinds: [device]
    uses: [to click with, to move the cursor with, to scroll with, to control my computer with, to play computer games with]
  remote control:
    words: [remote, tv remote]
    kinds: [device]
    uses: [to change the channel with, to turn on the tv with, to turn the volume down with, to pause the movie with, to switch off the television with]
  game controller:
    kinds: [device]
    uses: [to play video games with, to play with, to control the console with, to steer in a racing game with, to let a second player join]
  headphones:
    kinds: [device]
    uses: [to listen to music with, to block out noise with, to wear over my ears, to watch a movie without disturbing anyone, to take a call with, to listen to a podcast with]
  earbuds:
    kinds: [device]
    uses: [to listen to music with, to put in my ears, to take a call hands free with, to listen to a podcast with, to wear while running, to block out noise with]
  speaker:
    kinds: [device]
    uses: [to play music on, to listen to music with, to make the sound louder, to play songs at a party with, to play a podcast out loud with]
  camera:
    kinds: [device]
    uses: [to take photos with, to record a video with, to take a family portrait with, to capture holiday memories with, to photograph wildlife with]
  cable:
    uses: [to charge my phone with, to connect two devices with, to plug in my laptop with, to transfer files with, to hook up the tv with]
  charger:
    uses: [to charge my phone with, to power my laptop with, to top up a dead battery with, to plug into the wall socket, to recharge my tablet with]
  battery:
    uses: [to power a device with, to put in the remote, to make the flashlight work, to power a toy with, to put in the smoke alarm, to get the clock going again]
  light bulb:
    uses: [to light the room with, to put in the lamp, to replace a blown bulb with, to screw into the ceiling light, to make the room brighter]
  lamp:
    uses: [to light the room with, to read by, to light my desk with, to see in the dark with, to make the room cozy, to put on the bedside table]
  clock:
    words: [alarm clock]
    uses: [to tell the time with, to wake me up, to set an alarm on, to check if i am late, to keep track of time with]
  watch:
    uses: [to tell the time with, to wear on my wrist, to time my run with, to check if i am late, to wear, to count my steps with]
  # About the house
  keys:
    words: [key]
    uses: [to unlock the door with, to lock the house with, to start the car with, to open a padlock with, to let myself in with, to open the mailbox with]
  wallet:
    words: [purse]
    uses: [to pay with, to keep my money in, to carry my cards in, to keep my id in, to take shopping]
  coin:
    uses: [to pay with, to put in the parking meter, to flip for heads or tails, to use in a vending machine, to leave as a tip, to unlock a shopping cart with, to scratch a lottery ticket with]
  eyeglasses:
    words: [spectacles]
    uses: [to see better with, to read with, to help me see small print, to wear, to correct my eyesight, to wear for driving]
  sunglasses:
    uses: [to protect my eyes from the sun, to wear on a sunny day, to cut the glare when driving, to wear at the beach, to wear, to look cool in]
  shoe:
    words: [sneaker]
    kinds: [clothing]
    uses: [to wear, to put on my feet, to go for a walk in, to go running in, to protect my feet outside]
  boot:
    kinds: [clothing]
    uses: [to wear, to put on my feet, to walk through mud or snow in, to go hiking in, to keep my feet dry]
  slipper:
    kinds: [clothing]
    uses: [to wear, to put on my feet, to wear around the house, to keep my feet warm, to slip on after a bath]
  sock:
    kinds: [clothing]
    uses: [to wear, to put on my feet, to keep my feet warm, to wear inside my shoes, to prevent blisters]
  glove:
    kinds: [clothing]
    uses: [to wear, to keep my hands warm, to protect my hands, to wear for gardening, to wear while washing up, to handle hot things with]
  hat:
    kinds: [clothing]
    uses: [to wear, to put on my head, to keep my head warm, to keep the sun off my face, to cover my messy hair with]
  shirt:
    kinds: [clothing]
    uses: [to wear, to put on for work, to change into, to get dressed in, to wear with a tie, to cover my upper body]
  sweater:
    kinds: [clothing]
    uses: [to wear, to keep me warm, to put on when i am cold, to wear over my shirt, to bundle up in]
  umbrella:
    uses: [to keep me dry in the rain, to take out in wet weather, to shelter under, to shade me from the sun, to hold over my head]
  backpack:
    kinds: [bag]
    uses: [to carry my things in, to take my books to school in, to take hiking, to carry my laptop in, to pack for a trip, to wear on my back]
  handbag:
    kinds: [bag]
    uses: [to carry my things in, to keep my wallet and keys in, to take on a night out, to carry my makeup in, to wear over my shoulder]
  paper bag:
    kinds: [bag]
    uses: [to carry groceries in, to pack my lunch in, to carry things in, to put a gift in, to collect recycling in, to breathe into]
  plastic bag:
    kinds: [bag]
    uses: [to carry shopping in, to put rubbish in, to carry things in, to line the bin with, to put wet clothes in, to pick up dog poop with, to keep things dry in]
  cardboard box:
    words: [parcel, package]
    kinds: [box, container]
    uses: [to pack things in, to ship a parcel in, to store things in, to move house with, to carry things in, to put old toys in]
  basket:
    kinds: [container]
    uses: [to carry things in, to put laundry in, to pack a picnic in, to keep fruit in, to store odds and ends in, to serve bread in]
  vase:
    kinds: [container]
    uses: [to put flowers in, to hold a bouquet, to decorate the table with, to keep roses in water, to display on the shelf]
  potted plant:
    words: [plant, flowerpot]
    uses: [to decorate the room with, to add some greenery, to water, to put on the windowsill, to give as a housewarming gift, to grow indoors]
  flower:
    uses: [to put in a vase, to give to someone i love, to decorate the table with, to smell, to brighten up the room, to say sorry with]
  candle:
    uses: [to light in a power cut, to set a romantic mood, to make the room smell nice, to put on a birthday cake, to see in the dark with, to light at dinner]
  lighter:
    uses: [to light a candle with, to start a fire with, to light a cigarette with, to light the barbecue with, to light the gas stove with]
  matches:
    uses: [to light a candle with, to start a fire with, to light the gas stove with, to light the barbecue with, to light a cigarette with, to strike for a flame]
  picture frame:
    words: [photo]
    uses: [to put a photo in, to hang on the wall, to display a family picture in, to decorate the shelf with, to show off a certificate in, to remember someone by]
  ball:
    kinds: [toy]
    uses: [to play with, to throw, to kick around, to play catch with, to bounce, to throw for the dog]
  tennis ball:
    kinds: [toy]
    uses: [to play tennis with, to play with, to throw for the dog, to play catch with, to hit with a racket, to bounce, to massage a sore back with]
  baseball:
    kinds: [toy]
    uses: [to play catch with, to play with, to hit with a bat, to practice pitching with, to throw]
  football:
    kinds: [toy]
    uses: [to kick around, to play with, to play soccer with, to score a goal with, to throw around the yard, to play catch with]
  golf ball:
    kinds: [toy]
    uses: [to play golf with, to practice putting with, to hit with a club, to put on a tee, to play with]
  teddy bear:
    words: [stuffed animal, teddy]
    kinds: [toy]
    uses: [to cuddle, to play with, to comfort a crying child, to sleep with, to hug, to give to a baby]
  doll:
    kinds: [toy]
    uses: [to play with, to dress up, to play house with, to cuddle, to give to a child, to push in a toy stroller]
  toy car:
    kinds: [toy]
    uses: [to play with, to race across the floor, to keep a child busy, to roll down a ramp, to give to a child]
  toy truck:
    kinds: [toy]
    uses: [to play with, to push around the floor, to haul sand in the sandbox, to keep a child busy, to give to a child]
  toy plane:
    kinds: [toy]
    uses: [to play with, to fly around the room, to play pilot with, to keep a child busy, to give to a child]
  rubber duck:
    words: [duck]
    kinds: [toy]
    uses: [to play with in the bath, to play with, to float in the tub, to squeeze for a squeak, to amuse the baby at bath time]
  toy block:
    kinds: [toy]
    uses: [to play with, to build a tower with, to stack, to keep a toddler busy, to teach letters and shapes with]
  lego:
    kinds: [toy]
    uses: [to play with, to build with, to make a model with, to snap together, to keep the kids busy]
  dice:
    kinds: [toy]
    uses: [to roll, to play a board game with, to play with, to pick a random number with, to decide who goes first, to gamble with]
  chair:
    kinds: [furniture]
    uses: [to sit on, to sit at the table on, to offer a guest a seat, to rest my legs, to sit on at my desk, to hang my jacket on]
  stool:
    kinds: [furniture]
    uses: [to sit on, to stand on to reach a high shelf, to put my feet up on, to perch on at the counter, to use as an extra seat]
  chair wheel:
    words: [caster]
    uses: [to fix my office chair with, to replace a broken caster with, to make a chair roll, to put under furniture to move it, to fit on a chair leg]
