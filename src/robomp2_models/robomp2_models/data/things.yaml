# Household things, which are known by name once naming is on. An object is called by the name that
# fits it best of all of these, so the list must also cover what nobody will ask for.
# `words` are other names for the same thing, `kinds` are wider names, and `uses` follow "something".
version: 1
things:
  # Food
  apple:
    kinds: [fruit, food, snack]
    uses: [to eat, to snack on, to bake in a pie, to pack in my lunch, to slice into a fruit salad,
      to feed a horse, that keeps the doctor away, that has a core and pips,
      that cider is made from, that grows in an orchard, that pupils give to their teacher,
      that poisoned snow white]
  avocado:
    kinds: [fruit, food]
    uses: [to eat, to make guacamole with, to mash on toast, to put in a salad, to make a dip with,
      with a big stone and creamy green flesh, that is full of healthy fats,
      that millennials order at brunch, that browns quickly once cut,
      that goes in a california roll]
  banana:
    kinds: [fruit, food, snack]
    uses: [to eat, to snack on, to peel and eat, to put in a smoothie, to slice onto my cereal,
      to give me energy before a workout, that monkeys love, that is rich in potassium,
      whose skin people slip on, that grows in bunches in the tropics,
      that gets brown spots as it ripens]
  grapes:
    words: [bunch of grapes]
    kinds: [fruit, food, snack]
    uses: [to eat, to snack on, to nibble on, to serve with cheese, to put in a fruit salad,
      to pack in my lunch, that wine is made from, that raisins come from, that grows on a vine,
      that people bring to hospital patients, that comes in seedless bunches]
  lemon:
    kinds: [fruit, citrus, food]
    uses: [to squeeze over fish, to put in my tea, to make lemonade with, to add a sour taste,
      to zest for a cake, to cook with, that makes your mouth pucker, that is yellow and acidic,
      that limoncello is made from, that goes with honey for a cold, that flavors a meringue pie]
  lime:
    kinds: [fruit, citrus, food]
    uses: [to squeeze into my drink, to garnish a cocktail with, to squeeze over tacos,
      to add a sour taste, to make a mojito with, to cook with, that is green and sour,
      that goes in a margarita, that goes with tequila and salt, that is wedged into a mexican beer,
      that flavors a famous florida pie]
  orange fruit:
    words: [orange, tangerine, clementine]
    kinds: [fruit, citrus, food, snack]
    uses: [to eat, to snack on, to peel and eat, to squeeze for juice, to get some vitamin c from,
      to pack in my lunch, that splits into segments, that marmalade is made from,
      that shares its name with a color, that grows in florida groves,
      that players eat at half time]
  peach:
    kinds: [fruit, food]
    uses: [to eat, to snack on, to bake in a cobbler, to put in a fruit salad,
      to slice into my yogurt, to put in a smoothie, with fuzzy skin, that georgia is famous for,
      that goes in a bellini, that is sold sliced in syrup, that is soft and juicy around a stone]
  plum:
    kinds: [fruit, food]
    uses: [to eat, to snack on, to make jam from, to bake in a crumble, to pack in my lunch,
      that prunes come from, with smooth purple skin and a stone, that is related to the damson,
      that slivovitz is distilled from, that little jack horner pulled out]
  nectarine:
    kinds: [fruit, food]
    uses: [to eat, to snack on, to put in a fruit salad, to slice into my yogurt,
      to pack in my lunch, that is like a peach without the fuzz, with smooth red and yellow skin,
      that has a wrinkled pit inside, that ripens on trees in summer,
      that drips juice down your chin]
  pear:
    kinds: [fruit, food]
    uses: [to eat, to snack on, to poach for dessert, to put in a fruit salad, to pack in my lunch,
      to serve with cheese, that perry is made from, with sweet and slightly gritty flesh,
      that is narrow on top and wide below, whose tree has a partridge in it,
      that comes in bartlett and conference varieties]
  pineapple:
    kinds: [fruit, food]
    uses: [to eat, to cut up for a fruit salad, to put in a smoothie, to make a tropical drink with,
      to put on a pizza, with a spiky crown of leaves, that goes in a pina colada,
      that spongebob lives in, that is sold in canned rings, that hawaii is known for]
  strawberry:
    kinds: [fruit, berry, food]
    uses: [to eat, to snack on, to have with cream, to dip in chocolate, to decorate a cake with,
      to put in a smoothie, to make jam from, with its seeds on the outside,
      that people eat at wimbledon, that you pick yourself on summer farms,
      that flavors pink milkshakes, that goes on shortcake]
  bell pepper:
    kinds: [vegetable, food]
    uses: [to eat, to cook, to put in a salad, to slice into a stir fry, to stuff and roast,
      to make fajitas with, that is hollow with seeds inside, that comes in red yellow and green,
      that is a mild relative of the chili, that australians call capsicum,
      that is sweet and crunchy when raw]
  broccoli:
    kinds: [vegetable, food]
    uses: [to eat, to cook, to steam as a side dish, to put in a stir fry, to get my greens from,
      that looks like a little tree, that breaks into florets, that is related to cauliflower,
      that kids often leave on their plate, that goes in soup with cheddar]
  carrot:
    kinds: [vegetable, food]
    uses: [to eat, to cook, to snack on, to chop into a soup or stew, to feed the rabbit,
      to grate into a salad, to dip in hummus, that is said to help your night vision,
      that makes a nose for a snowman, that is an orange root, that bugs bunny munches,
      that is rich in beta carotene]
  corn cob:
    words: [corn, sweetcorn]
    kinds: [vegetable, food]
    uses: [to eat, to cook, to grill on the barbecue, to boil as a side dish,
      to eat with butter and salt, with rows of yellow kernels, that grows inside a husk,
      that gets stuck between your teeth, that grows on tall stalks in fields,
      that is related to popcorn]
  cucumber:
    kinds: [vegetable, food]
    uses: [to eat, to put in a salad, to slice into a sandwich, to snack on, to make pickles from,
      to put on my puffy eyes, that is green and mostly water, that goes in tzatziki,
      that calm people are as cool as, that gherkins are a small kind of,
      that flavors the water at a spa]
  zucchini:
    kinds: [vegetable, food]
    uses: [to eat, to cook, to grill as a side dish, to make ratatouille with, to put in a stir fry,
      to roast in the oven, that the british call a courgette, that is a green summer squash,
      that can be spiralized into noodles, that grows into a marrow,
      that gardeners always have too many of]
  onion:
    kinds: [vegetable, food]
    uses: [to cook with, to chop for a soup or stew, to fry as the base of a sauce,
      to slice onto a burger, to add flavor to a dish, to put in a salad,
      that makes you cry when you cut it, that has many layers, that is battered and fried in rings,
      that turns sweet when caramelized, with papery brown skin]
  garlic:
    kinds: [vegetable, food]
    uses: [to cook with, to add flavor to a dish, to crush into a pasta sauce,
      to rub on toasted bread, to put in a marinade, to keep vampires away, that comes in cloves,
      that gives you bad breath, that goes in aioli, that is a pungent white bulb,
      that gets squeezed through a press]
  potato:
    kinds: [vegetable, food]
    uses: [to cook, to eat, to mash for dinner, to make fries from, to bake in the oven,
      to put in a stew, that grows underground and has eyes, that is a starchy tuber,
      that idaho is famous for, that sprouts if kept too long, that hash browns are made from]
  tomato:
    kinds: [vegetable, food]
    uses: [to eat, to put in a salad, to slice into a sandwich, to make pasta sauce from,
      to cook with, to make salsa with, that ketchup is made from,
      that goes with mozzarella and basil, that is a fruit treated as a vegetable,
      that ripens red in a greenhouse, that hecklers throw at bad performers]
  egg:
    kinds: [food]
    uses: [to eat, to fry for breakfast, to make an omelette with, to boil, to bake a cake with,
      to scramble, to cook, that a hen lays, that belongs in the fridge, that cracks if dropped,
      with a yolk inside, that children paint at easter, that a chick hatches from]
  loaf of bread:
    words: [bread, loaf]
    kinds: [food]
    uses: [to eat, to make a sandwich with, to make toast from, to spread butter on,
      to dip in my soup, to have for breakfast, that comes sliced from the bakery,
      with a crust and a soft middle, that goes stale or moldy, that rises with yeast,
      that people throw to ducks]
  bun:
    kinds: [food]
    uses: [to eat, to put a burger in, to make a sandwich with, to have with my soup,
      to spread butter on, with sesame seeds on top, that is a small round bread,
      that goes around a patty, that bakers sell by the dozen, that is soft and split in half]
  baguette:
    kinds: [food]
    uses: [to eat, to make a sandwich with, to have with cheese, to dip in my soup,
      to make garlic bread from, to take on a picnic, that the french carry under their arm,
      that is long and crusty, that comes from a paris bakery, that goes hard within a day,
      that a banh mi is made with]
  sandwich:
    kinds: [food]
    uses: [to eat, to have for lunch, to fill me up, to eat on the go, to take on a picnic,
      to snack on, with a filling between two slices, that is named after an earl,
      that gets cut into triangles, that you order at a deli, that kids want the crusts cut off]
  burger:
    kinds: [food]
    uses: [to eat, to have for dinner, to have for lunch, to fill me up, to have with fries,
      to serve at a barbecue, with a beef patty inside, that comes from a drive through,
      that is classic american fast food, that is stacked with pickles and cheese,
      that a big mac is an example of]
  hot dog:
    kinds: [food]
    uses: [to eat, to have for lunch, to put mustard on, to serve at a barbecue,
      to eat while watching the game, that is a sausage in a roll, that is sold at ballparks,
      that new york street carts sell, that is topped with relish or sauerkraut,
      with a frankfurter inside]
  cheese:
    kinds: [food, dairy product]
    uses: [to eat, to put in a sandwich, to grate over pasta, to have with crackers,
      to melt on a pizza, to snack on, to bait a mousetrap with, that mice love in cartoons,
      that is made from curdled milk, that sometimes has holes in it, that gets stronger as it ages,
      that goes in a fondue]
  butter:
    words: [margarine]
    kinds: [food, dairy product]
    uses: [to spread on toast, to put on my bread, to bake with, to grease a pan with,
      to fry eggs in, to cook with, that is churned from cream, that melts on a warm day,
      that comes salted or unsalted, that goes hard in the fridge, that makes croissants flaky]
  cake:
    kinds: [food, dessert]
    uses: [to eat, to have for dessert, to celebrate a birthday with, to satisfy my sweet tooth,
      to have with coffee, to serve to guests, that the bride and groom cut, with layers and icing,
      that is shared out in slices, that you blow out candles on, that is baked in a round tin]
  muffin:
    kinds: [food, dessert]
    uses: [to eat, to snack on, to have for breakfast, to have with coffee,
      to satisfy my sweet tooth, that often has blueberries in it, with a domed top and no frosting,
      that is baked in a paper case, that coffee shops sell, that is sometimes made with bran]
  cupcake:
    kinds: [food, dessert]
    uses: [to eat, to have for dessert, to satisfy my sweet tooth, to hand out at a party,
      to snack on, to put a birthday candle in, with a swirl of frosting on top,
      that is topped with sprinkles, that is a tiny cake for one, that sells well at bake sales,
      that sits in a pleated paper liner]
  pastry:
    kinds: [food, dessert]
    uses: [to eat, to have for breakfast, to have with coffee, to satisfy my sweet tooth,
      to have for dessert, to snack on, that is flaky and buttery, that comes from a patisserie,
      that is made of folded layers of dough, that leaves flakes all over your lap,
      that a danish or croissant is]
  cookie:
    words: [biscuit]
    kinds: [food, snack]
    uses: [to eat, to snack on, to dunk in my tea, to have with milk, to satisfy my sweet tooth,
      to give the kids as a treat, with chocolate chips in it, that is left out for santa,
      that kids sneak from a jar, that girl scouts sell, that a blue muppet gobbles]
  chocolate bar:
    words: [chocolate, candy bar]
    kinds: [food, snack]
    uses: [to eat, to snack on, to satisfy my sweet tooth, to give me quick energy,
      to melt for baking, to cheer me up, to have for dessert, that is made from cocoa beans,
      that melts in your pocket, that snaps into squares, that is poisonous to dogs,
      that willy wonka makes]
  bag of chips:
    words: [chips, crisps, bag of crisps]
    kinds: [food, snack, bag, packet]
    uses: [to eat, to snack on, to munch on during a movie, to satisfy a salt craving,
      to scoop up dip with, to share at a party, that is half full of air,
      that rustles loudly when opened, that is thin fried slices of potato,
      that comes in salt and vinegar flavor, that leaves your fingers greasy]
  tube of chips:
    words: [chips, crisps, pringles]
    kinds: [food, snack, can, tube]
    uses: [to eat, to snack on, to munch on during a movie, to satisfy a salt craving,
      to share at a party, to nibble on a road trip, with saddle shaped snacks stacked inside,
      that your hand gets stuck in, with a mustached man on the label, whose lid pops off,
      that keeps crisps from being crushed]
  box of crackers:
    words: [crackers, cracker box]
    kinds: [food, snack, box, packet]
    uses: [to eat, to snack on, to put cheese on, to nibble on, to have with my soup,
      to settle my stomach, with dry crisp squares inside, that goes beside a cheese board,
      that polly the parrot wants, with salty biscuits packed in sleeves,
      that leaves crumbs and a dry mouth]
  cereal box:
    words: [cereal, box of cereal, cornflakes]
    kinds: [food, box, packet]
    uses: [to eat, to have for breakfast, to eat with milk, to pour into my bowl,
      to feed the kids in the morning, that sometimes has a toy inside,
      with a cartoon mascot on the front, whose contents go soggy in milk,
      that is full of toasted flakes, that kids read at the breakfast table]
  box of sugar:
    words: [sugar, sugar box]
    kinds: [food, box, packet]
    uses: [to sweeten my coffee with, to put in my tea, to bake with, to sprinkle on pancakes,
      to make caramel from, to make food sweeter, that comes from cane or beet,
      that rots your teeth, that attracts ants, with sweet white crystals inside,
      that diabetics have to limit]
  box of pasta:
    words: [pasta, spaghetti, noodles]
    kinds: [food, box, packet]
    uses: [to cook, to eat, to boil for dinner, to serve with tomato sauce,
      to make an italian meal with, to go with meatballs, that is made from durum wheat,
      that is best cooked al dente, that comes in shapes like penne,
      that goes with pesto and parmesan, that runners eat before a marathon]
  pudding box:
    words: [pudding]
    kinds: [food, dessert, box, packet]
    uses: [to make a dessert with, to eat, to have for dessert, to whisk with milk,
      to satisfy my sweet tooth, to fill a pie with,
      with powder that thickens into a creamy dessert,
      that comes in chocolate vanilla or butterscotch, that turns out like custard,
      that is an instant dessert mix, whose contents form a skin when cooling]
  gelatin:
    kinds: [food, dessert, box, packet]
    uses: [to make a dessert with, to make jelly with, to set a mousse or cheesecake, to eat,
      to make a wobbly treat for the kids, that is made from animal collagen,
      that vegetarians avoid, that sets in a mold in the fridge, that jiggles once made,
      that makes gummy bears chewy]
  box of tea:
    words: [tea, tea bags]
    kinds: [box, packet]
    uses: [to make a hot drink with, to drink, to brew, to steep in hot water, to help me relax,
      to soothe a sore throat, to warm me up, with dried leaves in little sachets,
      that the british are famous for loving, that comes in earl grey or chamomile,
      that was dumped into boston harbor, that grows in assam and ceylon]
  bag of flour:
    words: [flour]
    kinds: [food, bag]
    uses: [to bake with, to make bread from, to make pancakes with, to thicken a sauce with,
      to make dough with, to dust the counter with, that is milled from wheat,
      that is a fine white powder, that is full of gluten, that comes plain or self raising,
      that bakers get covered in]
  bag of rice:
    words: [rice]
    kinds: [food, bag]
    uses: [to cook, to eat, to serve with a curry, to boil as a side dish,
      to make risotto or sushi with, to dry out a wet phone in, that grows in paddy fields,
      that is a staple across asia, that gets thrown at weddings, that comes as basmati or jasmine,
      with tiny grains that swell when cooked]
  egg carton:
    words: [carton of eggs]
    kinds: [food, carton, box]
    uses: [to keep eggs in, to make an omelette with, to cook for breakfast, to bake a cake with,
      to carry eggs safely in, to eat, that holds a dozen, that is made of molded paper pulp,
      that shoppers open to check for cracks, with rows of little cups,
      that can be reused for seedlings]
  can of soup:
    words: [soup, soup can, tin of soup, soup tin, canned soup, tinned soup]
    kinds: [food, can, tin, canned food]
    uses: [to eat, to heat up for lunch, to warm me up, to eat when i have a cold,
      to make a quick dinner from, to eat with a spoon, that andy warhol painted,
      that comes in tomato or chicken noodle, that is often sold condensed,
      with broth sealed inside, that goes with grilled cheese]
  can of tuna:
    words: [tuna, tuna can, tin of tuna, tuna tin, canned fish, tinned fish, fish]
    kinds: [food, can, tin, canned food, seafood]
    uses: [to eat, to put in a sandwich, to add to a salad, to feed the cat,
      to get some protein from, to mix into pasta, that comes from the sea,
      that smells fishy when opened, that is packed in brine or oil, that is rich in omega 3,
      that is labeled dolphin safe]
  can of meat:
    words: [meat, meat can, tin of meat, canned meat, tinned meat, luncheon meat, spam]
    kinds: [food, can, tin, canned food]
    uses: [to eat, to slice and fry, to put in a sandwich, to get some protein from,
      to take camping for dinner, to have with eggs, that is made of processed pork,
      that junk email is named after, that soldiers ate as wartime rations,
      that is popular in hawaii, that slides out as a pink block]
  can of beans:
    words: [beans, baked beans, tin of beans]
    kinds: [food, can, tin, canned food]
    uses: [to eat, to put on toast, to heat up for dinner, to make chili with,
      to have with a cooked breakfast, to get some protein from, that gives you gas,
      with legumes in tomato sauce, that cowboys eat round the campfire,
      that is cheap and high in fiber, that goes on a jacket potato]
  coffee can:
    words: [coffee, coffee tin]
    kinds: [can, tin]
    uses: [to make a hot drink with, to wake me up, to drink, to brew in the morning,
      to get my caffeine from, to make an espresso with, with roasted ground beans inside,
      that keeps you up at night, that a barista needs, whose contents grow in brazil and colombia,
      whose contents go in a filter]
  mustard bottle:
    words: [mustard, bottle of mustard]
    kinds: [food, bottle, condiment, sauce]
    uses: [to put on a hot dog, to spread on a sandwich, to squeeze on a burger,
      to have with sausages, to mix into a salad dressing, to add some tang to my food,
      with a sharp yellow sauce inside, that is made from ground seeds, that dijon is famous for,
      that goes with ham or pretzels, that stains your shirt yellow]
  ketchup bottle:
    words: [ketchup, bottle of ketchup]
    kinds: [food, bottle, condiment, sauce]
    uses: [to put on my fries, to squeeze on a burger, to put on a hot dog, to dip nuggets in,
      to add flavor to my food, that is made from tomatoes, that kids put on everything,
      that heinz is best known for, that can pass for fake blood,
      that you thump to get the sauce out]
  jar of mayonnaise:
    words: [mayonnaise, mayo]
    kinds: [food, jar, condiment, sauce]
    uses: [to spread on a sandwich, to dip fries in, to make potato salad with, to mix with tuna,
      to put on a burger, to make a creamy dressing with, that is made from egg yolks and oil,
      that is thick white and creamy, that goes in coleslaw,
      that must be refrigerated after opening, that is the base of tartar sauce]
  bottle of soy sauce:
    words: [soy sauce]
    kinds: [food, bottle, condiment, sauce]
    uses: [to dip sushi in, to season a stir fry with, to put on my rice, to marinate meat in,
      to flavor noodles with, to cook with, that is made from fermented beans,
      that is dark and very salty, that goes with wasabi,
      that stands on tables in chinese restaurants, that is rich in umami]
  vinegar:
    kinds: [food, bottle, condiment, sauce]
    uses: [to dress a salad with, to pickle vegetables in, to sprinkle on fish and chips,
      to descale the kettle with, to cook with, to clean with, that fizzes with baking soda,
      that smells sharp and sour, that wine turns into, that comes as balsamic or malt,
      that contains acetic acid]
  hot sauce:
    kinds: [food, bottle, condiment, sauce]
    uses: [to spice up my food, to put on tacos, to add some heat to a dish,
      to coat chicken wings in, to splash on my eggs, that is made from chili peppers,
      that burns your tongue, that is rated in scoville units, that you only need a few drops of,
      that goes in a bloody mary]
  bottle of oil:
    words: [oil, olive oil, cooking oil]
    kinds: [food, bottle]
    uses: [to fry with, to cook with, to drizzle on a salad, to grease a pan with,
      to stop food from sticking, to roast vegetables in, that is pressed from olives or seeds,
      that floats on water, that comes in extra virgin, that spits in a hot pan,
      that is slippery if spilled]
  jar of jam:
    words: [jam, jelly, marmalade]
    kinds: [food, jar]
    uses: [to spread on toast, to put on my bread, to have with scones, to fill a cake with,
      to go with peanut butter, to eat, that is fruit boiled with sugar,
      that grandma makes from summer berries, that is inside a doughnut, that sets with pectin,
      that is a sticky fruit preserve]
  jar of peanut butter:
    words: [peanut butter]
    kinds: [food, jar]
    uses: [to spread on toast, to make a sandwich with, to eat, to go with jelly,
      to get some protein from, to add to a smoothie, that comes smooth or crunchy,
      that sticks to the roof of your mouth, that people with nut allergies avoid,
      that dogs love to lick, that goes in satay sauce]
  jar of honey:
    words: [honey]
    kinds: [food, jar]
    uses: [to sweeten my tea with, to spread on toast, to soothe a sore throat,
      to drizzle on yogurt, to use instead of sugar, to put on pancakes, that bees make,
      that winnie the pooh loves, that almost never spoils, that is golden and comes from a hive,
      that mead is made from]
  syrup:
    kinds: [food, jar]
    uses: [to pour on pancakes, to put on waffles, to sweeten my porridge with,
      to drizzle over ice cream, to flavor a drink with, that comes from maple trees,
      that canada is famous for, that is made by boiling down sap, that is sticky and pours slowly,
      that goes on french toast]
  salt shaker:
    words: [salt]
    kinds: [seasoning]
    uses: [to season my food with, to sprinkle on my fries, to make bland food taste better,
      to add to the pasta water, to cook with, whose contents come from the sea or mines,
      that raises your blood pressure, that is unlucky to spill, whose contents melt ice,
      with sodium chloride inside]
  pepper shaker:
    kinds: [seasoning]
    uses: [to season my food with, to sprinkle on my eggs, to add a little spice,
      to go with the salt, to cook with, that makes you sneeze, with fine dark powder inside,
      that is the darker of the table pair, with tiny holes for a hot seasoning,
      whose contents are already ground]
  pepper mill:
    kinds: [seasoning]
    uses: [to season my food with, to grind pepper with, to season a steak with,
      to add a little spice, to grind over my pasta, that you twist over your plate,
      that waiters bring to the table, with whole peppercorns inside, that is often tall and wooden,
      that adjusts from coarse to fine]
  spices:
    kinds: [seasoning]
    uses: [to season my food with, to add flavor to a dish, to cook with, to make a curry with,
      to rub on meat, to spice up my food, that is kept on a little rack,
      that comes from dried seeds and bark, that traders once sailed to india for,
      like cumin or cinnamon, that is measured by the pinch]
  yogurt cup:
    words: [yogurt, yoghurt]
    kinds: [food, dairy product]
    uses: [to eat, to snack on, to have for breakfast, to have with granola, to eat with a spoon,
      to put in a smoothie, with live cultures in it, that is made from fermented milk,
      with a foil lid you peel off, that is good for your gut, that comes in a greek style]
  # Drinks
  milk carton:
    words: [milk, carton of milk]
    kinds: [drink, beverage, carton, dairy product, food]
    uses: [to drink, to pour on my cereal, to put in my coffee, to add to my tea, to bake with,
      to have with cookies, to make hot chocolate with, that comes from cows,
      that is rich in calcium, that goes sour if left out, that comes whole or skimmed,
      that lactose intolerant people avoid]
  juice carton:
    words: [juice, orange juice, juice box]
    kinds: [drink, beverage, carton]
    uses: [to drink, to quench my thirst, to have with breakfast, to give the kids to drink,
      to get some vitamin c from, to mix into a cocktail, that is squeezed from fruit,
      that comes with or without pulp, with a little straw stuck on,
      that is often made from concentrate, that goes in a mimosa]
  soda can:
    words: [soda, cola, coke, can of soda]
    kinds: [drink, beverage, can]
    uses: [to drink, to quench my thirst, to cool me down, to have with pizza, to mix with rum,
      to give me a sugar boost, that is fizzy and sweet, that sprays everywhere if shaken,
      that hisses when you pull the tab, that is made of recyclable aluminum,
      that comes in diet or regular]
  water bottle:
    words: [water, bottle of water]
    kinds: [drink, beverage, bottle]
    uses: [to drink, to drink from, to quench my thirst, to take to the gym, to keep me hydrated,
      to wash down a pill with, to carry water in, that comes still or sparkling,
      that you refill at the tap, whose contents come from a spring,
      with a clear calorie free drink inside, that airport security makes you empty]
  wine bottle:
    words: [wine, bottle of wine]
    kinds: [drink, beverage, bottle, alcohol]
    uses: [to drink, to have with dinner, to celebrate with, to bring to a dinner party,
      to unwind with in the evening, to cook with, to get tipsy on,
      that is made from fermented grapes, with a cork in it, that is kept in a cellar,
      that comes in red or white, that can improve with age, that a sommelier recommends]
  beer bottle:
    words: [beer]
    kinds: [drink, beverage, bottle, alcohol]
    uses: [to drink, to unwind with after work, to have while watching the game,
      to offer a guest at a barbecue, to cool me down, to get tipsy on,
      that is brewed from barley and hops, that comes in a six pack, that pours with a foamy head,
      that is served at the pub, that oktoberfest is famous for]
  # The kitchen
  bowl:
    kinds: [dish, tableware, container]
    uses: [to eat from, to put my cereal in, to eat soup from, to mix ingredients in,
      to serve salad in, to put snacks in, to keep fruit in, that is round and deep,
      that ramen is served in, that the dog eats out of, that goldilocks found porridge in,
      that a bad haircut is named after]
  plate:
    kinds: [dish, tableware]
    uses: [to eat from, to put my food on, to serve dinner on, to set the table with,
      to put a sandwich on, to reheat leftovers on, that is flat round and made of china,
      that sits between the knife and fork, that is smashed at greek weddings,
      that jugglers spin on sticks, that you pile high at a buffet]
  saucer:
    kinds: [dish, tableware]
    uses: [to put under my cup, to rest my teaspoon on, to catch drips from my tea,
      to serve a biscuit on, to give the cat milk in, to put a used tea bag on,
      that a teacup sits on, that ufos are said to look like, that is a small dish with a dent,
      that is the flat part of tea sets, that catches water under a flowerpot]
  mug:
    words: [coffee mug, teacup]
    kinds: [cup, tableware]
    uses: [to drink from, to drink coffee from, to pour my tea into, to have hot chocolate in,
      to hold a hot drink, to sip soup from, that is ceramic with a handle,
      that often has a funny slogan, that you warm your hands around,
      that leaves rings on office desks, that hangs on a kitchen hook]
  plastic cup:
    kinds: [cup, tableware]
    uses: [to drink from, to pour juice into, to give a child a drink in,
      to serve drinks in at a party, to put some water in, to rinse my mouth with,
      that will not shatter when a toddler drops it, that is used in beer pong,
      that people speed stack, that is light and nests inside others,
      that festivals serve drinks in]
  paper cup:
    kinds: [cup, tableware]
    uses: [to drink from, to take my coffee to go in, to serve drinks in at a party,
      to put some water in, to drink from and throw away, that a barista writes your name on,
      that is stacked by the water cooler, that is made of coated card,
      that comes with a sleeve and lid, that kids make string telephones from]
  drinking glass:
    words: [tumbler]
    kinds: [glass, tableware]
    uses: [to drink from, to drink water from, to pour juice into, to serve a cold drink in,
      to have my milk in, to set the table with, that is half full or half empty,
      that is clear and shatters if dropped, that ice cubes clink in, that goes on a coaster,
      that you trap a spider under]
  wine glass:
    kinds: [glass, tableware]
    uses: [to drink wine from, to drink from, to raise a toast with, to pour champagne into,
      to serve a cocktail in, to set the table with, with a long thin stem,
      that people clink and say cheers, that is made of delicate crystal,
      that sings when you rub the rim, that you swirl merlot in]
  pitcher:
    words: [jug, water jug, water pitcher]
    kinds: [container]
    uses: [to pour water from, to serve lemonade in, to refill glasses with, to mix drinks in,
      to hold water for the table, to water the plants with, with a handle and a pouring lip,
      that sangria comes in, that holds enough drink for several people,
      that a waiter brings iced water in, that shares its name with a baseball player]
  teapot:
    kinds: [tableware]
    uses: [to brew tea in, to pour tea from, to serve tea to guests with, to keep the tea warm in,
      to steep loose leaves in, that is short and stout, that wears a knitted cozy,
      with a spout and a little lid, that is often made of fine china,
      that the dormouse was stuffed into]
  kettle:
    kinds: [appliance]
    uses: [to boil water in, to make tea with, to heat water for coffee, to pour hot water from,
      to fill a hot water bottle with, that whistles when it is ready,
      that gets furred up with limescale, that steam comes out of,
      that brits put on when visitors arrive, that clicks off by itself]
  thermos:
    words: [flask]
    kinds: [bottle]
    uses: [to keep my coffee hot, to drink from, to take tea on a hike in, to carry soup in,
      to keep my drink cold, that is vacuum insulated, whose lid doubles as a cup,
      with double steel walls, that holds its temperature for hours,
      that anglers take out on cold mornings]
  fork:
    kinds: [cutlery, utensil, tableware]
    uses: [to eat with, to eat my salad with, to twirl spaghetti with, to pick up food with,
      to mash food with, to set the table with, with four prongs, that goes left of the plate,
      that is the partner of the knife, that you prick potatoes with,
      that the little mermaid combed her hair with]
  spoon:
    words: [teaspoon]
    kinds: [cutlery, utensil, tableware]
    uses: [to eat with, to stir my coffee with, to eat soup with, to eat my cereal with,
      to scoop sugar with, to eat yogurt or ice cream with, to take cough syrup with,
      that shows your reflection upside down, that ran away with the dish,
      that carries an egg in a race, that uri geller bends, that babies are fed with]
  knife:
    kinds: [cutlery, utensil]
    uses: [to cut with, to cut food with, to chop vegetables with, to slice bread with,
      to spread butter with, to peel an apple with, to eat with, with a sharp blade,
      that is kept in a wooden block, that a chef keeps honed, that goes right of the plate,
      that children should not handle in the kitchen]
  chopsticks:
    kinds: [utensil]
    uses: [to eat with, to eat noodles with, to pick up sushi with, to eat rice with,
      to eat chinese takeout with, that comes as a pair of thin sticks,
      that is often made of bamboo, that you snap apart before a meal,
      that is everyday cutlery in east asia, that beginners find tricky to hold]
  spatula:
    kinds: [utensil]
    uses: [to flip pancakes with, to cook with, to turn burgers with,
      to lift an egg from the pan with, to scrape the bowl with, to stir food in the pan with,
      with a flat slotted head, that spongebob uses at work, that slides under food,
      that is also called a turner, that gets cookies off a baking sheet]
  ladle:
    kinds: [utensil]
    uses: [to serve soup with, to scoop stew from the pot with, to pour gravy with,
      to serve punch with, to stir a big pot with, to cook with, that is like a huge deep spoon,
      with a long hooked handle, that the big dipper resembles, that goes with a tureen,
      that soup kitchen volunteers hold]
  whisk:
    kinds: [utensil]
    uses: [to beat eggs with, to whip cream with, to mix batter with, to get lumps out of a sauce,
      to stir with, to bake with, that is made of wire loops, that gets air into a mixture,
      that you need for meringue, with a balloon shaped head, that tires your wrist when baking]
  tongs:
    kinds: [utensil]
    uses: [to pick up hot food with, to turn meat on the grill with, to serve salad with,
      to pick up ice cubes with, to cook with, with two springy arms,
      that everyone clicks twice before using, that hangs beside the barbecue,
      that you grab things with at a buffet, that keeps your fingers away from the coals]
  frying pan:
    words: [skillet]
    kinds: [pan, cookware]
    uses: [to cook in, to fry an egg in, to make pancakes in, to sear a steak in, to cook bacon in,
      to saute vegetables in, with a nonstick coating, that is often made of cast iron,
      that sausages sizzle in, that is shallow with a long handle, that rapunzel uses as a weapon]
  saucepan:
    words: [pot, cooking pot]
    kinds: [pan, cookware]
    uses: [to cook in, to boil pasta in, to heat soup in, to boil water in, to simmer a sauce in,
      to cook rice in, to warm milk in, that is deep with a lid and handle,
      that boils over if you look away, that sits on the stove, that porridge is made in,
      that toddlers bang like a drum]
  colander:
    kinds: [cookware]
    uses: [to drain pasta in, to rinse vegetables in, to wash salad in,
      to strain boiled potatoes with, to drain canned beans in, that is a bowl full of holes,
      that stands in the sink on little feet, that lets water out but keeps spaghetti in,
      that kids wear as a helmet, that berries are washed in]
  sieve:
    kinds: [cookware]
    uses: [to sift flour with, to strain a sauce through, to rinse rice in,
      to dust a cake with sugar, to drain food with, to get lumps out with,
      that is made of fine wire mesh, that a bad memory is compared to,
      that separates fine powder from coarse bits, that catches pips and pulp,
      that bakers tap over a bowl]
  cutting board:
    words: [chopping board]
    uses: [to chop vegetables on, to cut on, to slice bread on, to carve meat on,
      to serve cheese on, to protect the counter from the knife, that is a flat slab of wood,
      that is covered in knife marks, that needs scrubbing after raw chicken,
      that goes under onions as you dice them, that charcuterie is laid out on]
  can opener:
    words: [tin opener]
    kinds: [utensil, tool]
    uses: [to open a can with, to open a tin of beans with, to get the lid off a tin,
      to open the cat food with, to get into canned food with, with a cutting wheel and a crank,
      that you need when there is no ring pull, that travels around a metal rim,
      whose sound brings the cat running, that leaves a sharp edged lid]
  bottle opener:
    kinds: [utensil, tool]
    uses: [to open a beer with, to open a bottle with, to pop a cap off with,
      to open a glass soda bottle with, to open drinks at a party with,
      that often hangs on a keyring, that levers off crown caps,
      that a bartender keeps in a back pocket, that is sold as a souvenir magnet,
      that you do not need for twist offs]
  corkscrew:
    kinds: [utensil, tool]
    uses: [to open wine with, to pull a cork out with, to open a bottle with,
      to uncork the red for dinner, to open drinks at a party with, with a metal spiral,
      that a sommelier carries, that you twist in and then pull,
      with two arms that rise as it turns, that tight curls are named after]
  grater:
    kinds: [utensil]
    uses: [to grate cheese with, to shred carrots with, to zest a lemon with,
      to grate ginger or nutmeg with, to shave chocolate with,
      that is covered in sharp little holes, that scrapes your knuckles,
      that parmesan is rubbed against, with four different rough sides,
      that you need for hash browns]
  peeler:
    kinds: [utensil]
    uses: [to peel potatoes with, to peel carrots with, to take the skin off an apple,
      to shave vegetables into ribbons with, to prepare vegetables with,
      with a swiveling slotted blade, that leaves a pile of skins,
      that is safer than a paring knife, that is often shaped like a y,
      with a tip for digging out potato eyes]
  toaster:
    kinds: [appliance]
    uses: [to make toast with, to brown bread in, to warm a bagel in, to heat frozen waffles in,
      to make breakfast with, that bread pops out of, with two slots and a lever, with a crumb tray,
      that you must never poke a fork into, with glowing wires inside]
  blender:
    kinds: [appliance]
    uses: [to make a smoothie with, to puree soup with, to make a milkshake with, to crush ice with,
      to mix a protein shake in, to make baby food with, with spinning blades at the bottom,
      that splatters the ceiling without its lid, that is a jug on a noisy motor,
      with a pulse button, that frozen margaritas are made in]
  lunch box:
    words: [tupperware]
    kinds: [box, container]
    uses: [to pack my lunch in, to store leftovers in, to keep food fresh in,
      to take food to work in, to carry a sandwich in, to freeze food in,
      that kids take to school with food inside, with a snap on lid, that sits in the office fridge,
      that the japanese call a bento, that parents fill every morning]
  # Cleaning and care
  bleach bottle:
    words: [bleach, bottle of bleach]
    kinds: [bottle, jug, cleaner, cleaning product, chemical]
    uses: [to clean with, to disinfect surfaces with, to whiten laundry with, to kill germs with,
      to clean the toilet with, to get rid of mold, to remove stains with, that smells of chlorine,
      that ruins colored clothes, that must never be mixed with ammonia,
      that is corrosive and has a childproof cap, that is poisonous if swallowed]
  laundry detergent bottle:
    words: [detergent, laundry detergent, detergent bottle, laundry soap, washing liquid]
    kinds: [bottle, jug, cleaning product, soap]
    uses: [to wash clothes with, to do the laundry with, to put in the washing machine,
      to get stains out of a shirt, to wash the sheets with, to clean with,
      whose cap is a measuring cup, that is kept in the utility room, that comes in bio or non bio,
      that you take to the laundromat, that is measured in loads]
  fabric softener:
    kinds: [bottle, jug, cleaning product, soap]
    uses: [to make my clothes soft, to make the laundry smell nice, to put in the washing machine,
      to keep towels fluffy, to stop static cling, to do the laundry with,
      that goes in the rinse cycle, that makes ironing easier, that does the job of dryer sheets,
      that is advertised with a cuddly bear, that is a scented partner to detergent]
  dish soap bottle:
    words: [dish soap, washing up liquid]
    kinds: [bottle, cleaning product, soap]
    uses: [to wash the dishes with, to clean with, to get grease off a pan,
      to do the washing up with, to make soapy water with, that stands by the kitchen sink,
      that you squirt on a sponge, that makes good bubble mixture,
      that rescuers clean oily birds with, that cuts through fat on plates]
  spray bottle:
    words: [glass cleaner]
    kinds: [bottle, cleaner, cleaning product]
    uses: [to clean with, to clean the windows with, to spray the counter with,
      to clean the mirror with, to mist the plants with, to disinfect surfaces with,
      with a trigger and a nozzle, that is often filled with blue liquid,
      that leaves glass streak free, that hairdressers dampen hair with,
      that cats hate being squirted by]
  sponge:
    words: [scourer]
    uses: [to wash the dishes with, to clean with, to wipe up a spill, to scrub a pan with,
      to wipe the counter with, to soak up water with, to wash the car with,
      that is squishy and full of holes, with a rough green side, that sits damp by the sink,
      that is named after a sea creature, that springs back after you squeeze it]
  scrubbing brush:
    kinds: [brush]
    uses: [to scrub with, to clean with, to scrub the floor with, to get mud off my boots,
      to clean the tiles with, to scour a dirty pot with, with short stiff bristles,
      that you use on your hands and knees, that needs elbow grease, that gets grime out of grout,
      that goes with a pail of soapy water]
  broom:
    kinds: [brush]
    uses: [to sweep the floor with, to clean with, to sweep up crumbs with,
      to clear up broken glass with, to clear leaves off the porch, to knock down cobwebs with,
      that witches fly on, with bristles on a long pole, that is traditionally made of straw,
      that is the partner of the dustpan, that quidditch players ride]
  mop:
    kinds: [brush]
    uses: [to wash the floor with, to clean with, to clean up a spill on the floor,
      to soak up a puddle with, to get muddy footprints off the tiles, that goes with a bucket,
      that you wring out after use, with a shaggy head on a pole,
      that a janitor pushes down the corridor, that sailors swab the deck with]
  dustpan:
    kinds: [brush]
    uses: [to sweep dirt into, to clean with, to collect crumbs in, to pick up broken glass with,
      to use with the broom, that is a flat scoop with a handle, with a rubber lip along the edge,
      that you empty into the bin after sweeping, that comes with a little brush,
      that always leaves a line of dirt]
  towel:
    words: [cloth, rag]
    uses: [to dry my hands on, to wipe up a spill, to dry the dishes with,
      to dry off with after a shower, to clean with, to dry my hair with, to lie on at the beach,
      that hangs on a bathroom rail, that is made of fluffy absorbent cotton,
      that a beaten boxer throws in, that holidaymakers reserve sun loungers with,
      that you take to the swimming pool]
  napkin:
    uses: [to wipe my mouth with, to wipe my fingers on, to put on my lap at dinner,
      to dab up a spill, to set the table with, that restaurants fold into fancy shapes,
      that is also called a serviette, that you tuck into your collar,
      that is rolled up inside a ring, that ideas get scribbled on over lunch]
  paper towel roll:
    words: [paper towels, kitchen roll]
    uses: [to wipe up a spill, to clean with, to dry my hands on, to wipe the counter with,
      to soak up grease with, to clean up a mess with, that stands on a holder in the kitchen,
      with big absorbent tear off sheets, with a long cardboard tube inside,
      that fried bacon is drained on, that is a disposable stand in for cloths]
  toilet paper:
    uses: [to wipe with after using the toilet, to restock the bathroom with,
      to wipe my bottom with, to replace the empty roll with, to blow my nose on,
      that people hoarded during the pandemic, that gets flushed away, that hangs beside the loo,
      that comes in two or three ply, that pranksters throw over trees]
  tissue box:
    words: [tissues]
    kinds: [box]
    uses: [to blow my nose on, to dry my tears with, to sneeze into, to wipe a runny nose with,
      to wipe off makeup with, to wipe my hands on, where pulling one out brings up the next,
      that you need during a sad movie, that a therapist keeps on the table,
      that hay fever sufferers keep close, that is full of kleenex]
  bucket:
    kinds: [container]
    uses: [to carry water in, to fill for mopping, to catch a leak in, to soak clothes in,
      to clean with, to be sick in, to build sandcastles with, that is lowered down a well,
      that jack and jill carried, that goes with a spade, that is also called a pail,
      with an open top and a swinging handle]
  trash can:
    words: [wastebasket, rubbish bin]
    kinds: [container]
    uses: [to throw rubbish in, to put the garbage in, to toss this wrapper in,
      to collect waste paper in, to scrape food scraps into, that is lined with a black bag,
      that stinks if nobody empties it, with a foot pedal for the lid, that raccoons raid,
      that oscar the grouch lives in]
  bar of soap:
    words: [hand soap]
    kinds: [soap]
    uses: [to wash my hands with, to wash with, to wash my body with, to lather up with in the bath,
      to wash my face with, to get germs off my hands, that is slippery when wet,
      that sits in a dish by the basin, that shrinks to a sliver, that is made from fat and lye,
      that is a scented block that foams]
  shampoo bottle:
    words: [shampoo]
    kinds: [bottle, toiletry]
    uses: [to wash my hair with, to use in the shower, to clean greasy hair with,
      to get rid of dandruff, to lather my scalp with, that says lather rinse repeat,
      that stings if it gets in your eyes, that comes before conditioner,
      that bald people hardly need, that a hairdresser uses at the basin]
  conditioner:
    kinds: [bottle, toiletry]
    uses: [to soften my hair with, to use after shampoo, to detangle my hair with,
      to tame frizzy hair with, to use in the shower, that makes hair silky and shiny,
      that you leave in a minute before rinsing, that is creamy and does not foam,
      that helps with split ends, that is the partner of shampoo]
  lotion:
    kinds: [bottle, toiletry]
    uses: [to moisturize my skin with, to put on my dry hands, to soothe itchy skin with,
      to rub on after a shower, to soothe a sunburn with, to give a massage with,
      that often contains aloe or shea butter, that soaks into the skin,
      that helps chapped elbows in winter, that is a cream in a pump bottle,
      that leaves your hands soft]
  shower gel:
    kinds: [bottle, toiletry]
    uses: [to wash my body with, to use in the shower, to wash with, to lather up with,
      to make a bubble bath with, that goes on a loofah, that is a liquid alternative to bar soap,
      that is also called body wash, that goes in your gym wash bag,
      that makes scented foam on your skin]
  sunscreen:
    kinds: [bottle, toiletry]
    uses: [to protect my skin from the sun, to stop me getting sunburned, to put on at the beach,
      to block uv rays, to rub on the kids on sunny days, with an spf number on it,
      that you reapply after swimming, that helps prevent skin cancer,
      that lifeguards wear on their noses, that you pack for a summer holiday]
  toothbrush:
    kinds: [brush, toiletry]
    uses: [to brush my teeth with, to clean my teeth with, to put toothpaste on,
      to get rid of plaque, to freshen my mouth with, to scrub small crevices with,
      that the dentist gives you, that you replace every three months,
      that stands in a cup by the basin, with small nylon bristles, that you should never share]
  toothpaste:
    kinds: [tube, toiletry]
    uses: [to clean my teeth with, to put on my toothbrush, to freshen my breath with,
      to prevent cavities, to whiten my teeth with, that tastes of mint, that contains fluoride,
      that you cannot get back in the tube, that you spit out after two minutes,
      that makes orange juice taste awful]
  hairbrush:
    kinds: [brush, toiletry]
    uses: [to brush my hair with, to get tangles out with, to style my hair with,
      to tidy my hair with, to smooth down bed head with, that people sing into like a microphone,
      with bristles on a cushioned paddle, that gets clogged with loose strands,
      that lies on the dressing table, that you use before tying a ponytail]
  comb:
    kinds: [brush, toiletry]
    uses: [to comb my hair with, to part my hair with, to get tangles out with,
      to tidy my hair with, to groom my beard with, that has teeth but cannot bite,
      that a barber holds with the scissors, that slips flat into a back pocket,
      that catches head lice, that makes a kazoo with paper]
  hair dryer:
    kinds: [appliance]
    uses: [to dry my hair with, to style my hair with, to blow hot air with,
      to use on wet hair after a shower, to dry a damp patch quickly with,
      that hotels fix to the bathroom wall, that roars loudly at the salon,
      with a diffuser attachment, that is dangerous near a full bath, that you need for a blowout]
  razor:
    kinds: [toiletry]
    uses: [to shave with, to shave my legs with, to get rid of stubble, to trim my beard with,
      to remove body hair with, that goes with shaving foam, that can nick your chin,
      with replaceable blades, that gillette makes, that comes before aftershave]
  spray can:
    words: [aerosol]
    kinds: [can]
    uses: [to spray with, to spray a scent with, to paint graffiti with, to kill flies with,
      to hold my hair in place, to loosen a squeaky hinge with, that rattles when you shake it,
      that is pressurized and may explode if heated, that hisses when you press the nozzle,
      that once harmed the ozone layer, that street artists carry]
  deodorant:
    kinds: [can]
    uses: [to put under my arms, to stop me smelling of sweat, to freshen up with,
      to make me smell nice, to keep my armpits dry, that comes as a roll on or stick,
      that fights body odor, that leaves white marks on dark shirts, that is kept in a gym bag,
      that teenagers start needing]
  air freshener:
    kinds: [can]
    uses: [to make the room smell nice, to get rid of a bad smell, to spray in the bathroom,
      to cover up cooking odors, to freshen a stuffy room with, that smells of pine or lavender,
      that dangles from a car mirror, that sometimes plugs into the wall, that masks pet smells,
      that you use just before guests arrive]
  pill bottle:
    words: [pills, medicine, vitamins]
    kinds: [bottle]
    uses: [to take for a headache, to relieve pain, to take when i feel sick, to bring down a fever,
      to keep my medicine in, to get my daily vitamins from, to take for allergies,
      that comes from the pharmacy, with a childproof cap, that a doctor prescribes,
      with the dosage on the label, that rattles with tablets]
  # Tools
  power drill:
    words: [drill, cordless drill, electric drill]
    kinds: [tool, power tool]
    uses: [to make a hole with, to drill into the wall with, to drive screws with,
      to put up a shelf with, to assemble furniture with, to bore through wood with,
      to fix things with, that takes interchangeable bits, with a chuck and a trigger,
      that runs on a rechargeable battery pack, that annoys the neighbors with its noise,
      that spins very fast]
  hammer:
    words: [mallet]
    kinds: [tool]
    uses: [to drive a nail with, to hang a picture with, to pull out nails with,
      to smash things with, to knock in tent pegs with, to fix things with, that thor carries,
      with a heavy head and a claw, that hurts if it hits your thumb, that a carpenter swings,
      that goes with a chisel]
  screwdriver:
    kinds: [tool]
    uses: [to tighten a screw with, to unscrew things with, to assemble furniture with,
      to open a battery cover with, to fix a loose handle with, to pry open a paint tin with,
      to fix things with, that comes in phillips or flathead, that shares its name with a cocktail,
      that you turn clockwise by hand, that often has a magnetic tip,
      that doctor who has a sonic version of]
  wrench:
    words: [spanner]
    kinds: [tool]
    uses: [to tighten a bolt with, to loosen a nut with, to fix a leaky pipe with,
      to repair my bike with, to change a tire with, to fix things with, that a plumber carries,
      with adjustable jaws, that a mechanic keeps in many sizes, that fits around hexagonal heads,
      that gets thrown in the works]
  pliers:
    kinds: [tool]
    uses: [to grip small parts with, to bend wire with, to cut wire with, to pull out a nail with,
      to twist a stuck nut with, to fix things with, with serrated jaws and two handles,
      that comes in a needle nose version, that an electrician carries,
      that works like strong metal fingers, that jewelry makers close links with]
  saw:
    kinds: [tool]
    uses: [to cut wood with, to shorten a plank with, to cut off a branch with,
      to cut through a pipe with, to cut with, to do woodwork with, with a long toothed blade,
      that you push back and forth, that leaves wood dust behind,
      that a magician halves an assistant with, that a carpenter uses on timber]
  clamp:
    kinds: [tool]
    uses: [to hold parts together, to hold wood while the glue dries,
      to keep a board steady while sawing, to fix work to the bench with,
      to squeeze a joint tight with, that works like a portable vise, that is often shaped like a c,
      that acts as an extra hand, that woodworkers never have enough of,
      that keeps up pressure until released]
  glue gun:
    kinds: [tool]
    uses: [to stick things together with, to do crafts with, to mend a broken ornament with,
      to attach decorations with, to apply hot glue with, that melts sticks of adhesive,
      that leaves stringy threads, whose nozzle can burn your fingers,
      that crafters plug in to warm up, with a trigger that oozes adhesive]
  tape measure:
    kinds: [tool]
    uses: [to measure with, to measure the room with, to check if the furniture will fit,
      to measure my height with, to measure my waist with, to find how long something is,
      that snaps back into its case, that a builder clips to a belt,
      that a tailor drapes around the neck, that pulls out to several meters,
      with a metal hook on the end]
  ruler:
    kinds: [tool]
    uses: [to measure with, to draw a straight line with, to check a length with,
      to underline neatly with, to do geometry homework with, that is twelve inches long,
      that is a stiff strip marked in centimeters, that shares its name with a monarch,
      that kids twang on the desk, that goes with a protractor]
  toolbox:
    kinds: [box]
    uses: [to keep my tools in, to carry tools in, to fix things with, to store screws and nails in,
      to do repairs around the house with, that a handyman brings along, that is kept in the garage,
      with a lift out tray and latches, that the hammer and wrenches live in,
      that is heavy and clanks when carried]
  paintbrush:
    kinds: [brush, tool]
    uses: [to paint with, to paint the wall with, to paint a picture with, to apply varnish with,
      to touch up the trim with, that an artist holds, that goes with a palette and easel,
      that is cleaned in turpentine, whose bristles harden if left unwashed,
      that a decorator dips in a tin]
  screw:
    kinds: [fastener]
    uses: [to fasten parts together with, to fix a shelf to the wall with,
      to join pieces of wood with, to assemble furniture with, to attach a hinge with,
      to hang a mirror on, with a spiral thread and a pointed tip, with a cross or slot in its head,
      that goes into a wall plug, that crazy people have loose, that is turned with a screwdriver]
  bolt:
    kinds: [fastener]
    uses: [to fasten parts together with, to put a nut on, to join metal pieces with,
      to assemble a bed frame with, to secure a bracket with,
      with a hexagonal head and threaded shaft, that a washer slides onto,
      that shares its name with a sprinter, that holds steel girders together,
      that sticks out of a movie monster neck]
  nail:
    kinds: [fastener]
    uses: [to hang a picture on, to hammer into the wall, to join pieces of wood with,
      to fix a loose board with, to fasten parts together with, that you hit on the head,
      that is a thin smooth metal spike, that can puncture a tire, that bends if struck crookedly,
      that holds a horseshoe on]
  nut:
    kinds: [fastener]
    uses: [to screw onto a bolt, to hold a bolt in place, to fasten parts together with,
      to secure a bike wheel with, to tighten a joint with, that is hexagonal with a threaded hole,
      that goes on after the washer, that you turn with a spanner,
      that shares its name with a snack, that comes in wing and locking types]
  flashlight:
    words: [torch]
    uses: [to see in the dark with, to use in a power cut, to light my way with,
      to look under the sofa with, to take camping, to shine into a dark corner,
      that needs batteries and casts a beam, that a night watchman carries,
      that kids read with under the covers, that you hold under your chin for ghost stories,
      that is kept in an emergency kit]
  padlock:
    words: [lock]
    uses: [to lock things up with, to secure my locker with, to lock the gate with,
      to lock my bike with, to keep thieves out of the shed, to lock my suitcase with,
      that opens with a key or combination, that lovers attach to bridges, with a u shaped shackle,
      that is often made of brass, that is the icon for a secure website]
  rope:
    words: [string]
    uses: [to tie things with, to tie down a load with, to hang laundry on, to pull or tow with,
      to climb with, to tie up a parcel with, to skip with, that is used in tug of war,
      that sailors knot, that is made of twisted fibers, that cowboys make a lasso from,
      that frays at the ends]
  chain:
    uses: [to secure my bike with, to fasten the gate with, to tow a heavy load with,
      to hang heavy things from, to use with a padlock, to tie things with,
      that is made of metal links, that is only as strong as its weakest link,
      that holds a ship to its anchor, that ghosts rattle, that a playground swing hangs from]
  watering can:
    uses: [to water the plants with, to water the garden with, to sprinkle seedlings with,
      to carry water in, to give the flowers a drink, with a long spout and a sprinkler head,
      that a gardener fills at the tap, that is kept in the greenhouse,
      that does the job of the rain, that you use instead of a hose]
  # The desk
  ballpoint pen:
    words: [pen]
    kinds: [stationery]
    uses: [to write with, to sign my name with, to take notes with, to fill in a form with,
      to draw with, to do the crossword with, that runs out of ink, that people click when nervous,
      that is chained to the bank counter, that can leak in your pocket, that is also called a biro]
  pencil:
    kinds: [stationery]
    uses: [to write with, to draw with, to sketch with, to do homework with,
      to mark a measurement with, to take notes with, with graphite inside, that needs sharpening,
      with an eraser on the end, that a carpenter tucks behind an ear, that is graded hb]
  marker:
    kinds: [stationery]
    uses: [to write with, to label boxes with, to write on the whiteboard with, to draw with,
      to make a poster with, to color with, with a thick felt tip, whose ink is often permanent,
      that smells of solvent, that celebrities sign autographs with,
      that dries out with the cap off]
  crayon:
    kinds: [stationery]
    uses: [to color with, to draw with, to fill in a coloring book with,
      to keep a child busy drawing, to write with, that is made of colored wax,
      that toddlers scribble on walls with, that crayola makes,
      that restaurants give out with the kids menu, with a paper wrapper you peel back]
  highlighter:
    kinds: [stationery]
    uses: [to highlight text with, to mark important passages with, to study with,
      to color code my notes with, to make words stand out, with fluorescent ink,
      that is usually neon yellow, that students run over their textbooks, with a chisel tip,
      whose ink you can read through]
  eraser:
    kinds: [stationery]
    uses: [to rub out a mistake with, to remove pencil marks with, to correct my homework with,
      to clean up a sketch with, to wipe the whiteboard with, that the british call a rubber,
      that leaves little crumbs on the page, that is a soft pink or white block,
      that does not work on ink, that wears away as you fix errors]
  scissors:
    kinds: [stationery, tool]
    uses: [to cut with, to cut paper with, to open a package with, to snip a thread or string with,
      to cut off a tag with, to trim hair with, to cut fabric with, that you should never run with,
      that beats paper but loses to rock, with two blades and finger loops,
      that a barber works with, that opens a building by cutting a ribbon]
  stapler:
    kinds: [stationery]
    uses: [to fasten papers together with, to keep pages together, to attach a receipt to a form,
      to bind a handout with, to put a notice on the board with,
      that is loaded with strips of tiny wires, that goes clunk on an office desk,
      that jams on a thick stack, that colleagues borrow and never return,
      that you press on the corner of documents]
  roll of tape:
    words: [tape, sticky tape, duct tape]
    kinds: [stationery]
    uses: [to stick things together with, to seal a box with, to wrap a present with,
      to mend a torn page with, to put up a poster with, to patch a hole with,
      whose end is hard to find, that is sticky on one side, that goes in a dispenser,
      that screeches as you unwind it, that comes in masking and packing types]
  glue stick:
    words: [glue]
    kinds: [stationery]
    uses: [to stick paper with, to do crafts with, to paste photos in a scrapbook with,
      to seal an envelope with, to stick things together with, that twists up like a lipstick,
      that kids make collages with, that is a solid adhesive in a tube,
      that goes on purple and dries clear, that is less messy than liquid paste]
  book:
    uses: [to read, to read at bedtime, to pass the time with, to study from, to read to the kids,
      to look things up in, that you borrow from a library, with chapters and a spine,
      that an author writes, that you should not judge by its cover,
      that comes in hardback or paperback]
  notebook:
    uses: [to write in, to take notes in, to jot down ideas in, to write on, to keep a diary in,
      to make a list in, to sketch in, with blank lined pages, that is often spiral bound,
      that a reporter carries, that students fill during lectures, that you tear a page out of]
  magazine:
    uses: [to read, to flip through, to pass the time with, to catch up on fashion and gossip,
      to cut pictures out of, with glossy pages, that lies around in waiting rooms,
      that comes monthly by subscription, with a celebrity on the cover,
      that is published in issues]
  newspaper:
    uses: [to read, to catch up on the news with, to do the crossword in,
      to check the sports results in, to wrap breakables in, to start a fire with,
      to swat a fly with, with headlines on the front page, that is delivered every morning,
      that journalists write for, whose ink rubs off on your fingers,
      that papier mache is made from]
  sheet of paper:
    words: [paper]
    kinds: [stationery]
    uses: [to write on, to draw on, to print on, to leave a note on, to make a shopping list on,
      to fold into a paper plane, that comes in a4 or letter size, that is made from wood pulp,
      that origami is made from, that can give you a tiny cut, that jams in the photocopier]
  envelope:
    kinds: [stationery]
    uses: [to mail a letter in, to put a card in, to send documents in, to put cash in,
      to stick a stamp on, that you lick to seal, that the postman delivers,
      with an address on the front, that bills arrive in, that is opened to reveal an oscar winner]
  calculator:
    kinds: [device]
    uses: [to do sums with, to add up numbers with, to do math homework with,
      to work out my budget with, to work out a percentage with, to split the bill with,
      with number keys and an equals button, that an accountant taps on,
      that often has a tiny solar panel, that is banned in some exams, that finds square roots]
  phone:
    words: [smartphone, mobile phone, cell phone]
    kinds: [device]
    uses: [to make a call with, to send a text with, to take a photo with,
      to browse the internet on, to check my messages on, to set an alarm on,
      to get directions from, that rings in your pocket, that takes a sim card,
      that teenagers are glued to, that you take selfies with, that must be silenced at the cinema]
  laptop:
    words: [computer]
    kinds: [device]
    uses: [to work on, to check my email on, to browse the internet on, to type a document on,
      to watch a movie on, to join a video call with, that folds shut like a clamshell,
      with a screen keyboard and trackpad, that freelancers bring to cafes,
      that gets warm on your knees, that runs windows or macos]
  tablet:
    kinds: [device]
    uses: [to browse the internet on, to watch videos on, to read ebooks on, to play games on,
      to check my email on, to make a video call with, that is a big flat touchscreen,
      that is between a phone and a laptop, that an ipad is an example of, that works with a stylus,
      that keeps toddlers quiet on flights]
  keyboard:
    kinds: [device]
    uses: [to type on, to enter text with, to write an email with, to plug into my computer,
      to play computer games with, with a space bar, with a qwerty layout,
      that crumbs fall into at your desk, that clacks under your fingers,
      that programmers tap on all day]
  computer mouse:
    words: [mouse]
    kinds: [device]
    uses: [to click with, to move the cursor with, to scroll with, to control my computer with,
      to play computer games with, that is named after a rodent, that slides around on a pad,
      with two buttons and a wheel, that sits beside the keyboard,
      that used to have a ball underneath]
  remote control:
    words: [remote, tv remote]
    kinds: [device]
    uses: [to change the channel with, to turn on the tv with, to turn the volume down with,
      to pause the movie with, to switch off the television with,
      that gets lost in the sofa cushions, that families fight over,
      that needs batteries and sends infrared signals, with a mute button,
      that a couch potato holds]
  game controller:
    kinds: [device]
    uses: [to play video games with, to play with, to control the console with,
      to steer in a racing game with, to let a second player join, with thumbsticks and triggers,
      that comes with an xbox or playstation, that rumbles in your hands,
      that gamers throw when they lose, with a directional pad]
  headphones:
    kinds: [device]
    uses: [to listen to music with, to block out noise with, to wear over my ears,
      to watch a movie without disturbing anyone, to take a call with, to listen to a podcast with,
      that a dj wears, with two padded cups and a headband, that singers wear in the studio,
      that signals you do not want to chat, that flattens your hair while playing music]
  earbuds:
    kinds: [device]
    uses: [to listen to music with, to put in my ears, to take a call hands free with,
      to listen to a podcast with, to wear while running, to block out noise with,
      that comes in a tiny charging case, that is easy to lose one of, with small silicone tips,
      whose wires tangle in your pocket, that airpods are an example of]
  speaker:
    kinds: [device]
    uses: [to play music on, to listen to music with, to make the sound louder,
      to play songs at a party with, to play a podcast out loud with, that pumps out bass,
      that pairs over bluetooth to fill a room, with a woofer and a tweeter,
      that neighbors ask you to turn down, with a vibrating cone behind a grille]
  camera:
    kinds: [device]
    uses: [to take photos with, to record a video with, to take a family portrait with,
      to capture holiday memories with, to photograph wildlife with, with a lens and a shutter,
      that you say cheese to, that goes on a tripod, that tourists hang around their necks,
      that used to need film]
  cable:
    uses: [to charge my phone with, to connect two devices with, to plug in my laptop with,
      to transfer files with, to hook up the tv with, with a connector at each end,
      that gets tangled behind the desk, that is copper wire coated in plastic,
      that comes in usb or hdmi, that people trip over]
  charger:
    uses: [to charge my phone with, to power my laptop with, to top up a dead battery with,
      to plug into the wall socket, to recharge my tablet with,
      that you need when down to one percent, that gets left behind in hotel rooms,
      that is a little brick with prongs, that stays in the outlet by the bed,
      that is also called a power adapter]
  battery:
    uses: [to power a device with, to put in the remote, to make the flashlight work,
      to power a toy with, to put in the smoke alarm, to get the clock going again,
      with a plus and a minus end, that comes in aa or aaa, that goes flat,
      that is often not included, that stores electrical energy]
  light bulb:
    uses: [to light the room with, to put in the lamp, to replace a blown bulb with,
      to screw into the ceiling light, to make the room brighter, that edison is famous for,
      that appears over your head with an idea, that is rated in watts,
      with a filament inside glass, that jokes ask how many people can change]
  lamp:
    uses: [to light the room with, to read by, to light my desk with, to see in the dark with,
      to make the room cozy, to put on the bedside table, with a shade and a switch,
      that needs a bulb, that moths fly toward, that hops about in the pixar logo,
      that you turn off before going to sleep]
  clock:
    words: [alarm clock]
    uses: [to tell the time with, to wake me up, to set an alarm on, to check if i am late,
      to keep track of time with, that ticks on the wall, with a face and two hands,
      with a snooze button, that goes forward an hour in spring, that strikes midnight]
  watch:
    uses: [to tell the time with, to wear on my wrist, to time my run with, to check if i am late,
      to wear, to count my steps with, with a strap and a dial, that the swiss are famous for,
      that rolex makes, that is a traditional retirement gift, that leaves a tan line on your arm]
  # About the house
  keys:
    words: [key]
    uses: [to unlock the door with, to lock the house with, to start the car with,
      to open a padlock with, to let myself in with, to open the mailbox with,
      that jingles in your pocket, that a locksmith cuts, that people hide under the doormat,
      that hangs on a ring, that you are locked out without]
  wallet:
    words: [purse]
    uses: [to pay with, to keep my money in, to carry my cards in, to keep my id in,
      to take shopping, that pickpockets go for, that is folded leather with banknotes inside,
      that sits in a back pocket, that holds your driving license, that fills up with old receipts]
  coin:
    uses: [to pay with, to put in the parking meter, to flip for heads or tails,
      to use in a vending machine, to leave as a tip, to unlock a shopping cart with,
      to scratch a lottery ticket with, that goes in a piggy bank,
      that is tossed into a fountain for luck, that is made at the mint,
      that you get as small change, that is a small metal disc of money]
  eyeglasses:
    words: [spectacles]
    uses: [to see better with, to read with, to help me see small print, to wear,
      to correct my eyesight, to wear for driving, that an optician prescribes,
      that fogs up when you come indoors, that nearsighted people need, that harry potter wears,
      that contact lenses replace]
  sunglasses:
    uses: [to protect my eyes from the sun, to wear on a sunny day, to cut the glare when driving,
      to wear at the beach, to wear, to look cool in, with dark tinted lenses,
      that celebrities hide behind, that people call shades, that comes in aviator style,
      that is often polarized]
  shoe:
    words: [sneaker]
    kinds: [clothing]
    uses: [to wear, to put on my feet, to go for a walk in, to go running in,
      to protect my feet outside, with laces and a sole, that a cobbler repairs,
      that you take off at the door, that nike is known for, that an old woman lived in]
  boot:
    kinds: [clothing]
    uses: [to wear, to put on my feet, to walk through mud or snow in, to go hiking in,
      to keep my feet dry, that comes up over the ankle, that italy is shaped like,
      that cowboys and soldiers wear, that kids splash in puddles in,
      that sometimes has a steel toe]
  slipper:
    kinds: [clothing]
    uses: [to wear, to put on my feet, to wear around the house, to keep my feet warm,
      to slip on after a bath, that is soft and fluffy footwear, that goes with a dressing gown,
      that waits beside the bed, that cinderella had a glass version of,
      that hotels provide with the bathrobe]
  sock:
    kinds: [clothing]
    uses: [to wear, to put on my feet, to keep my feet warm, to wear inside my shoes,
      to prevent blisters, that goes missing in the wash, that gets a hole at the toe,
      that makes a simple hand puppet, that is rolled up in pairs in drawers, that set dobby free]
  glove:
    kinds: [clothing]
    uses: [to wear, to keep my hands warm, to protect my hands, to wear for gardening,
      to wear while washing up, to handle hot things with, with five fingers,
      that a surgeon pulls on, that is like a mitten, that you need for a snowball fight,
      that a perfect fit is compared to]
  hat:
    kinds: [clothing]
    uses: [to wear, to put on my head, to keep my head warm, to keep the sun off my face,
      to cover my messy hair with, with a brim, that a magician pulls a rabbit from,
      that blows off in the wind, that a gentleman tips, that a milliner makes]
  shirt:
    kinds: [clothing]
    uses: [to wear, to put on for work, to change into, to get dressed in, to wear with a tie,
      to cover my upper body, with a collar and buttons, that needs ironing,
      that you tuck into your trousers, that cufflinks go on, that is cotton with two sleeves]
  sweater:
    kinds: [clothing]
    uses: [to wear, to keep me warm, to put on when i am cold, to wear over my shirt,
      to bundle up in, that is knitted from wool, that the british call a jumper,
      that shrinks in a hot wash, that has an ugly christmas version, that moths eat holes in]
  umbrella:
    uses: [to keep me dry in the rain, to take out in wet weather, to shelter under,
      to shade me from the sun, to hold over my head, that is unlucky to open indoors,
      that blows inside out in the wind, that mary poppins flies with,
      with ribs and a folding canopy, that drips in a stand by the door]
  backpack:
    kinds: [bag]
    uses: [to carry my things in, to take my books to school in, to take hiking,
      to carry my laptop in, to pack for a trip, to wear on my back, with two shoulder straps,
      that is also called a rucksack, that gap year travelers live out of,
      with lots of zipped compartments, that dora the explorer wears]
  handbag:
    kinds: [bag]
    uses: [to carry my things in, to keep my wallet and keys in, to take on a night out,
      to carry my makeup in, to wear over my shoulder, that designers like gucci sell,
      that is often leather with short handles, that a lady rummages through,
      that gets matched to shoes, that the queen always carried]
  paper bag:
    kinds: [bag]
    uses: [to carry groceries in, to pack my lunch in, to carry things in, to put a gift in,
      to collect recycling in, to breathe into, that is brown and tears when wet,
      that takeout food comes in, that you can blow up and pop, that helps fruit ripen faster,
      that is a compostable alternative to plastic]
  plastic bag:
    kinds: [bag]
    uses: [to carry shopping in, to put rubbish in, to carry things in, to line the bin with,
      to put wet clothes in, to pick up dog poop with, to keep things dry in,
      that supermarkets charge extra for, that turtles mistake for jellyfish,
      that blows around in the wind, that is made of thin polyethylene,
      that can suffocate small children]
  cardboard box:
    words: [parcel, package]
    kinds: [box, container]
    uses: [to pack things in, to ship a parcel in, to store things in, to move house with,
      to carry things in, to put old toys in, that cats love to sit in,
      that online orders arrive in, that you flatten for recycling, that is brown and corrugated,
      that kids turn into a fort]
  basket:
    kinds: [container]
    uses: [to carry things in, to put laundry in, to pack a picnic in, to keep fruit in,
      to store odds and ends in, to serve bread in, that is woven from wicker,
      that red riding hood carries, that easter eggs are collected in,
      that should not hold all your eggs, that hangs under a hot air balloon]
  vase:
    kinds: [container]
    uses: [to put flowers in, to hold a bouquet, to decorate the table with, to keep roses in water,
      to display on the shelf, that the ming dynasty is famous for,
      that a florist arranges stems in, that is fragile and stands on the mantelpiece,
      that is made of porcelain or glass, that tulips stand in]
  potted plant:
    words: [plant, flowerpot]
    uses: [to decorate the room with, to add some greenery, to water, to put on the windowsill,
      to give as a housewarming gift, to grow indoors, that grows in soil,
      that wilts if you neglect it, that needs sunlight, with leaves and roots,
      that a neighbor tends while you are away]
  flower:
    uses: [to put in a vase, to give to someone i love, to decorate the table with, to smell,
      to brighten up the room, to say sorry with, with petals, that bees visit,
      that blooms in spring, that a florist sells, whose pollen makes people sneeze]
  candle:
    uses: [to light in a power cut, to set a romantic mood, to make the room smell nice,
      to put on a birthday cake, to see in the dark with, to light at dinner, that is made of wax,
      with a wick, that you blow out to make a wish, that drips and shrinks as it burns,
      that flickers in a church]
  lighter:
    uses: [to light a candle with, to start a fire with, to light a cigarette with,
      to light the barbecue with, to light the gas stove with, that is filled with butane,
      that smokers carry, that you flick with your thumb, that fans wave at concerts,
      with a flint and a little wheel]
  matches:
    uses: [to light a candle with, to start a fire with, to light the gas stove with,
      to light the barbecue with, to light a cigarette with, to strike for a flame,
      that comes as little sticks with red tips, that children must never play with,
      that is useless when damp, that smells of sulfur, that each burn only once]
  picture frame:
    words: [photo]
    uses: [to put a photo in, to hang on the wall, to display a family picture in,
      to decorate the shelf with, to show off a certificate in, to remember someone by,
      with glass in front and a stand behind, that surrounds a painting,
      that holds a wedding portrait, that stands on the mantelpiece,
      that needs straightening when crooked]
  ball:
    kinds: [toy]
    uses: [to play with, to throw, to kick around, to play catch with, to bounce,
      to throw for the dog, that is round and rolls away, that a seal balances on its nose,
      that jugglers keep in the air, that most sports need, that kids lose over the fence]
  tennis ball:
    kinds: [toy]
    uses: [to play tennis with, to play with, to throw for the dog, to play catch with,
      to hit with a racket, to bounce, to massage a sore back with, that is fuzzy and bright yellow,
      that is used at wimbledon, that comes in pressurized cans of three, that is served over a net,
      that is rubber covered in felt]
  baseball:
    kinds: [toy]
    uses: [to play catch with, to play with, to hit with a bat, to practice pitching with, to throw,
      that is white with red stitches, that is caught in a mitt, that flies out for a home run,
      that babe ruth autographed, that is leather around cork and yarn]
  football:
    kinds: [toy]
    uses: [to kick around, to play with, to play soccer with, to score a goal with,
      to throw around the yard, to play catch with, that is used at the world cup,
      that needs pumping up, that a goalkeeper dives for, that is stitched from leather panels,
      that is put on the spot for penalties]
  golf ball:
    kinds: [toy]
    uses: [to play golf with, to practice putting with, to hit with a club, to put on a tee,
      to play with, that is covered in dimples, that gets lost in the rough,
      that is small white and hard, that goes in eighteen holes, that tiger woods hits]
  teddy bear:
    words: [stuffed animal, teddy]
    kinds: [toy]
    uses: [to cuddle, to play with, to comfort a crying child, to sleep with, to hug,
      to give to a baby, that is furry and full of stuffing,
      that is named after president roosevelt, that has a picnic in the woods,
      with button eyes and round ears, that you win at the fair]
  doll:
    kinds: [toy]
    uses: [to play with, to dress up, to play house with, to cuddle, to give to a child,
      to push in a toy stroller, that looks like a little person, that barbie is an example of,
      that lives in a miniature house, with hair that children brush,
      that kids pretend is their baby]
  toy car:
    kinds: [toy]
    uses: [to play with, to race across the floor, to keep a child busy, to roll down a ramp,
      to give to a child, that hot wheels makes, that is a miniature automobile,
      that zooms off when you pull it back, that loops around a plastic track,
      that kids say vroom with]
  toy truck:
    kinds: [toy]
    uses: [to play with, to push around the floor, to haul sand in the sandbox,
      to keep a child busy, to give to a child, that tonka is famous for, that is a miniature lorry,
      with a little bed that tips up, that kids load with pebbles,
      that belongs on a pretend building site]
  toy plane:
    kinds: [toy]
    uses: [to play with, to fly around the room, to play pilot with, to keep a child busy,
      to give to a child, with little wings and a propeller, that is a miniature aircraft,
      that hangs from a bedroom ceiling, that lands on a pretend runway,
      that is sold in airport gift shops]
  rubber duck:
    words: [duck]
    kinds: [toy]
    uses: [to play with in the bath, to play with, to float in the tub, to squeeze for a squeak,
      to amuse the baby at bath time, that is yellow with an orange beak, that ernie sings to,
      that programmers explain their code to, that is raced down rivers for charity,
      that looks like a bird but never flies]
  toy block:
    kinds: [toy]
    uses: [to play with, to build a tower with, to stack, to keep a toddler busy,
      to teach letters and shapes with, that is a painted wooden cube,
      that babies love to knock over, with the alphabet on its sides, that is found in a nursery,
      that goes in a shape sorter]
  lego:
    kinds: [toy]
    uses: [to play with, to build with, to make a model with, to snap together,
      to keep the kids busy, that hurts when you step on it, that comes from denmark,
      that is plastic bricks with studs, that comes with little yellow figures,
      that has its own theme parks]
  dice:
    kinds: [toy]
    uses: [to roll, to play a board game with, to play with, to pick a random number with,
      to decide who goes first, to gamble with, with six spotted sides, that you need for yahtzee,
      that is thrown at a craps table, that can come up snake eyes,
      whose opposite faces add up to seven]
  chair:
    kinds: [furniture]
    uses: [to sit on, to sit at the table on, to offer a guest a seat, to rest my legs,
      to sit on at my desk, to hang my jacket on, with four legs and a back,
      that tucks under the dining table, that players scramble for when the music stops,
      that sometimes rocks or swivels, that a lion tamer holds]
  stool:
    kinds: [furniture]
    uses: [to sit on, to stand on to reach a high shelf, to put my feet up on,
      to perch on at the counter, to use as an extra seat, that is a seat with no back,
      that stands in a row at the bar, that often has three legs, that a milkmaid sits on,
      that a drummer sits on]
  chair wheel:
    words: [caster]
    uses: [to fix my office chair with, to replace a broken caster with, to make a chair roll,
      to put under furniture to move it, to fit on a chair leg, that swivels under an office seat,
      that comes in sets of five, that gets clogged with hair and carpet fluff,
      that lets you glide away from your desk, that is a small roller on a stem]
