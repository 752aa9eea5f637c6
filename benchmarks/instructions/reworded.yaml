# Model-written rewordings, made from each example's `say` alone.
turn:
  - "spin the triangle 45 deg"
  - "Could you twist the yellow star round by 120 degrees for me?"
  - "The green cube is to be given a rotation of 20 degrees where it stands."
turn_anticlockwise:
  - "star, 90 degrees counterclockwise"
  - "Would you mind spinning the blue triangle an eighth of a turn counter-clockwise?"
  - "See that letter T? Twist it against the clock, a quarter of the way round."
turn_all:
  - "every star gets a 45 degree spin"
  - "Please go through the letters and rotate each one 90 degrees."
  - "I'd like the triangles twisted 15 degrees, the whole lot of them."
turn_and_move:
  - "triangle into the bowl, rotated 45 degrees"
  - "Could you give the red heart a half turn on its way to the blue tray?"
  - "After rotating the star through 30 degrees, deposit it in the white bowl."
swap:
  - "switch red cube w/ blue ring"
  - "Could you have the triangle and the cylinder trade places?"
  - "Oops, I've got the mug and the green block in each other's spots. Exchange them, would you?"
cycle:
  - "ring to the cube's spot, cube to the triangle's, triangle to the ring's"
  - "Let's play musical chairs with the red, green and blue blocks: each moves on to where the next one is, and the last goes to the first one's seat."
  - "Please perform a cyclic exchange of positions among the letter A, the ring and the yellow cube."
stack_by_size:
  - "pile up the cubes, large to small"
  - "Can you make a tower out of the cylinders that gets smaller as it goes up?"
  - "The rings are to be placed one upon another in decreasing size, with the smallest uppermost."
stack_in_order:
  - "stack bottom to top: green cube, yellow cube, heart"
  - "I'd love a little pile with the orange block as its base, the cylinder in the middle and the triangle on top."
  - "Using the white cube as the foundation, stack the purple cube and finally the ring upon it."
unstack:
  - "dismantle the tower"
  - "Those cubes are all piled up. Can you set them down separately on the table?"
  - "Please disassemble the pile of cylinders so that none rests on another."
sort_by_colour:
  - "cubes to their matching colour trays"
  - "The stars are all mixed up, could you separate them so each bowl has just one colour?"
  - "Each cylinder should be assigned to a bowl according to its color."
sort_by_kind:
  - "stars in the bowl, rings in the tray"
  - "Could you separate these, using the red bowl for hearts and the blue bowl for triangles?"
  - "So the white tray is for all the letters, and the grey one's where I want the cubes."
row:
  - "row of cubes at x=0.45, first one at y=-0.2, spacing 8cm"
  - "Starting at y = 0.05, could you set out a cylinder every 7 cm in a straight line on x = 0.6?"
  - "The stars shall form a line on x = 0.4, beginning at y = -0.25, at intervals of 12 cm."
row_by_size:
  - "line up cylinders small to big, left to right"
  - "Can you lay the stars out in a row so they get bigger as you go to the right?"
  - "A row of the cubes is required, ordered by size, with the largest at the left end."
spell:
  - "write DOG"
  - "Could you lay out the letter pieces so they read SUN?"
  - "My kid's called Max, so make the word MAX out of those letters."
circle:
  - "cubes round the heart in a circle, radius 10cm"
  - "Could you surround the bowl with the cylinders, each one 15 cm out from it?"
  - "With the triangle as its centre, a circle of radius 9 cm is to be formed from the stars."
corners:
  - "4 cubes in a square, side 10cm, centre (0.45, 0.1)"
  - "Picture a square 16 cm wide around the point (0.55, 0). I want a cylinder on each corner."
  - "Please use the stars to mark the vertices of a square with 14 cm sides whose centre is x = 0.5, y = 0.2."
mirror:
  - "reflect the star's position across the table's centre line"
  - "Can you take the red cube over to the exact same spot on the opposite half of the table, like in a mirror?"
  - "The ring should be relocated to the symmetrically opposite point across the table's midline."
share_out:
  - "split the stars evenly across the trays"
  - "Deal the cubes out so every bowl gets the same number, fair's fair."
  - "Kindly distribute the rings among the three bowls in equal quantities."
gather:
  - "cluster the cubes by the star"
  - "The rings are scattered all over, can you round them up near the mug?"
  - "Please assemble all of the letters in the immediate vicinity of the heart."
found_in_picture:
  - "dotted thing from {a} -> green container"
  - "Have a look at {a}. See the checkered one? Drop that in the blue object."
  - "Please locate the item shown with a wooden texture in {a} and place it inside the yellow object."
goal_picture:
  - "copy this layout: {a}"
  - "Here's a photo {a}, can you move things around until they match it?"
  - "The arrangement depicted in {a} is to be reproduced on the tabletop."
goal_picture_and_back:
  - "match {a}, then reset to how it was"
  - "Could you recreate the scene in {a} and afterwards return everything to where it started?"
  - "I only want to see the layout {a} for a moment, so build it and then put it all back."
new_nouns:
  - "{a} = dax, {b} = blicket. blicket goes in dax"
  - "We call {a} a wug and {b} a toma. Could you drop a toma inside a wug?"
  - "Let the term zup denote {a} and the term mib denote {b}. A mib is to be placed within a zup."
new_adjective:
  - "daxer: {a} vs {b}, {c} vs {d}, {e} vs {f} (first of each pair is daxer). less daxer {g} goes in {h}"
  - "Compared with {a}, {b} is blicker. Compared with {c}, {d} is blicker, and compared with {e}, so is {f}. Please find the blicker {g} and drop it in {h}."
  - "Okay, new word: I'd call {a} kobar than {b}, {c} kobar than {d}, and {e} kobar than {f}. Whichever {g} is less kobar, pop it in {h}."
new_nouns_and_adjective:
  - "wug: {a}. toma: {b}. {c} daxer than {d}, {e} daxer than {f}, {g} daxer than {h}. daxer toma goes in the wug"
  - "Let's call {a} a zup and {b} a mib. Now, I'd say {c} is blicker than {d}, same for {e} over {f} and {g} over {h}. Can you drop whichever mib is blicker in the zup?"
  - "The word lorp denotes {a}, and tiv denotes {b}. Given that {c} is feller than {d}, {e} than {f}, and {g} than {h}, the lorp should receive the feller tiv."
new_verb:
  - "to blick: {a} becomes {b}, {c} becomes {d}, {e} becomes {f}. blick every red object"
  - "Let me show you what zorping is. It takes {a} to {b}, {c} to {d} and {e} to {f}. Got it? Zorp all the yellow things."
  - "The before-and-after pairs {a} {b}, {c} {d} and {e} {f} illustrate the action twizzle. Please apply it to each purple object."
follow_motion:
  - "move {a} along these frames: {b} {c} {d}"
  - "Can you take {a} through the same moves you see in {b}, then {c}, then {d}?"
  - "The object {a} is to retrace the trajectory illustrated by {b}, {c} and {d}."
follow_order:
  - "pile them up per frames {a} {b} {c}"
  - "Could you build the tower step by step the way it's shown, first {a}, next {b} and last {c}?"
  - "The pictures {a}, {b} and {c} give the stacking sequence; please reproduce it."
sweep:
  - "push 3 blue cubes into the marked area"
  - "Could you brush one of the green blocks along the table into the zone?"
  - "Four of the yellow cylinders are to be swept into the target region."
sweep_short_of:
  - "push every {a} into {b}, don't go past {c}"
  - "Could you brush all the {a} over into {b}, making sure you stop before crossing {c}?"
  - "Each {a} is to be swept into {b}; nothing may overshoot {c}."
sweep_clear_of:
  - "push every {a} into {b}, no contact with {c}"
  - "Brush all those {a} over into {b} for me, and mind you don't bump {c}."
  - "Each {a} is to be swept into {b} while keeping clear of {c} at all times."
into:
  - "yellow star -> blue tray"
  - "Would you pop the spoon inside the white bowl for me?"
  - "The purple cylinder belongs in the orange bowl; please place it there."
onto:
  - "ring on green cube"
  - "Can you balance the little heart atop the yellow cylinder?"
  - "The orange block should end up with the triangle resting on it."
beside:
  - "ring by the red cube"
  - "Could you set the triangle down alongside the mug?"
  - "The letter B is to be positioned adjacent to the yellow star."
to_one_side:
  - "cube goes right of the tray"
  - "Could you set the ring down just in front of the green cylinder?"
  - "Over on the mug's left-hand side, that's where I want the triangle."
between:
  - "ring midway between star and bowl"
  - "See the gap separating the two cylinders? Stick the triangle in there."
  - "Please position the red cube so that it has the heart on one side and the letter A on the other."
coordinates:
  - "red cube to (0.42, -0.15)"
  - "Could you set the ring down at the point where x is 0.6 and y is 0.25?"
  - "The destination for the triangle is x 0.38, y -0.05. Please take it there."
shift:
  - "star right 5cm"
  - "Scoot the green cube forward by about 3 centimetres, would you?"
  - "A leftward displacement of 12 cm is required for the ring."
distance_from:
  - "ring 7cm left of the cube"
  - "Could you set the star down in front of the bowl, 15 centimetres from it?"
  - "Measure 12 cm to the right of the triangle, and that's where the cylinder goes."
closer:
  - "star 4cm toward the bowl"
  - "Can you nudge the ring in the direction of the mug by 3 centimetres?"
  - "Reduce the distance from the heart to the blue cube by 8 cm, by moving the heart."
further:
  - "ring 7cm farther from the bowl"
  - "The star's crowding the red cube, so back it off by 4 centimetres."
  - "Please move the triangle so that its distance from the tray increases by 10 cm."
middle:
  - "centre the ring on the table"
  - "I'd like the mug smack in the center of the tabletop, please."
  - "The table's midpoint is where the green cube should be placed."
zone:
  - "star to back right corner"
  - "Could you park the ring somewhere in the far left part of the table?"
  - "The table's near right corner is where I want the yellow cylinder."
aside:
  - "move the ring aside"
  - "That mug's in my way, can you just stick it somewhere else?"
  - "Kindly relocate the red cylinder to any spot where it is not an obstruction."
take_out:
  - "remove star from tray"
  - "There's a ring in the blue bowl. Could you fish it out and leave it on the table?"
  - "The yellow cube should no longer be inside the tray; please extract it."
take_off:
  - "remove the tower's top cube"
  - "Could you lift down whatever is highest on that pile? Just the one."
  - "Only the uppermost cylinder is to be removed from the stack."
all_into:
  - "every star into the bowl"
  - "Can you collect the cylinders in the blue tray? Don't miss any."
  - "The red bowl is where the letters go, the whole lot of them."
all_but:
  - "all into the bowl, skip the star"
  - "Leave the red cube where it is, but load the rest of the stuff into the tray."
  - "With the exception of the triangle, each object is to be placed in the green bowl."
a_number_of:
  - "3 stars into the bowl"
  - "Grab a couple of rings, any will do, and drop them in the blue tray."
  - "Please transfer exactly four of the cubes to the white bowl."
empty_into:
  - "empty the red bowl into the blue one"
  - "Whatever's sitting in the bowl, could you shift it all over to the tray?"
  - "Every item currently held in the grey tray is to be transferred to the white tray."
two_steps:
  - "1) ring in tray 2) triangle on green cube"
  - "Could you start by dropping the cylinder in the blue bowl, and follow that by setting the star on the yellow block?"
  - "Once you have placed the letter A in the tray, stack the red cube on the white one."
take_its_place:
  - "ring to tray, cube to the ring's old spot"
  - "Drop the triangle in the green bowl and fill the gap it leaves with the cylinder, please."
  - "The red block is to go in the tray, after which the letter E should occupy the position it vacated."
there_and_back:
  - "ring into tray and back again"
  - "Could you pop the red cube in the blue bowl for a sec and then return it to where you found it?"
  - "Place the triangle in the tray temporarily; afterwards it must resume its starting position."
undo:
  - "revert last move"
  - "Oops, no, I didn't mean that. Can you put it back how it was?"
  - "Please reverse the action you have just performed."
without_moving:
  - "star into bowl, don't disturb the ring"
  - "Can you get the green cube into the tray? The cylinder has to stay exactly where it is, though."
  - "While leaving the letter A undisturbed, transfer the triangle to the blue bowl."
move_container:
  - "tray plus contents to the back left corner"
  - "Could you take the whole blue bowl over to the far right corner, and keep the stuff inside it?"
  - "The loaded tray is to be relocated, without being emptied, to the front left of the table."
by_rank:
  - "biggest star into the bowl"
  - "Of all the cylinders, could you pick the tallest and drop it in the tray?"
  - "The second largest cube is the one to be placed in the green bowl."
by_nearness:
  - "closest ring to the heart goes in the tray"
  - "Which cube is closest to the mug? Drop that one in the blue bowl."
  - "Please place in the tray whichever cylinder lies farthest from the triangle."
by_likeness:
  - "anything matching the tray's colour goes in the tray"
  - "See what color that bowl is? Fill it with all the things that are that color too."
  - "Every item whose colour is identical to that of the tray should be deposited there."
old_neighbour:
  - "star into the tray, then whatever was west of it goes in too"
  - "Could you drop the green cube in the bowl, and after that add the thing that used to be just north of it?"
  - "Place the ring in the blue tray, followed by the item that stood to its south before it was moved."
tour:
  - "ring: tray, then bowl, then back where it began"
  - "Take the red cube on a little trip, first into the green bowl, on to the blue bowl, and home again."
  - "The heart is to visit the white tray and the yellow bowl in turn before being returned to its initial position."
condition:
  - "any triangles? cube to bowl if so, to tray if not"
  - "Drop the heart in the red bowl, unless there's a cylinder on the table, in which case use the blue one."
  - "Should a green block be present, the ring goes in the tray; failing that, it goes in the bowl."
compare_counts:
  - "star into the emptier bowl"
  - "Count what's in the tray and the bowl, then add the red cube to the one with less in it."
  - "Please place the ring in the container having the greater number of items."
by_knowledge:
  - "first letter of the alphabet into the tray"
  - "You know the shape that twinkles in the night sky? Pop that in the bowl."
  - "Please place in the tray the shape to which Pythagoras' theorem applies."
by_association:
  - "grass-coloured cube into the bowl"
  - "Could you find the cylinder that's the same colour as a banana and drop it in the tray?"
  - "I want the star in the bowl, the one whose shade is like a ripe tomato."
by_use:
  - "clear away anything you could write with"
  - "Could you tidy up all the things that might go rolling off the table?"
  - "Any item suitable for wearing on a finger should be stowed."
refuse_a_task:
  - "make me a sandwich"
  - "Would you be a dear and iron my shirt?"
  - "Please slice the apple into four equal pieces."
refuse_talk:
  - "who won the game last night"
  - "Hey there, know any good jokes?"
  - "Could you kindly tell me the capital of Australia?"
