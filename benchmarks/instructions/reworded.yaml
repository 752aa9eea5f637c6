# Model-written rewordings, made from each example's `say` alone, in the voices of a student, a
# carpenter, a child and a learner of English. Those within 15% of a wording in the library are left out.
turn:
  - "spin yellow triangle 45 deg in place"
  - "Leave that star where it sits, just swivel it round forty degrees for me."
  - "Can you twist the purple heart, like, 120 degrees?"
  - "Please make to the green cube a rotation of 75 degrees."
turn_anticlockwise:
  - "blue star 30 deg ccw pls"
  - "Ease that triangle round an eighth of a turn, against the clock."
  - "Spin the letter 90 degrees the opposite way to how a clock goes!"
  - "The red cube, you rotate it 60 degrees in the counterclockwise sense."
turn_all:
  - "every letter gets a 45 deg rotation"
  - "Go along those triangles and give each one a quarter turn, would you."
  - "Twist every single star 60 degrees, don't miss any!"
  - "For each of the cubes, please do one rotation of 20 degrees."
turn_and_move:
  - "triangle -> blue bowl, rotated 45 deg"
  - "Swing that heart round a quarter turn and then set it down in the bowl."
  - "Give the star a 60 degree twist and then plop it in the green tray."
  - "The yellow cube must be turned of 30 degrees and after placed inside the tray."
swap:
  - "switch positions of red cube n blue ring"
  - "That triangle and that cylinder are the wrong way about. Have them change places."
  - "Make the green star and the yellow block trade spots!"
  - "Please exchange between them the places of the ring and the letter."
cycle:
  - "3-way swap: ring to cube's spot, cube to triangle's, triangle to ring's"
  - "Shunt the red, green and blue blocks round by one, each to where the next was, and the last to where the first was."
  - "Play musical chairs! The heart gets the ring's spot, the ring gets the cube's spot and the cube gets the heart's."
  - "Letter, star and triangle change places in a round: each one goes in the place of the following one."
stack_by_size:
  - "tower of the cubes, size decreasing going up"
  - "Pile those cylinders up properly, the broadest underneath and working up to the littlest."
  - "Make a tower where the giant block goes first and they get tinier and tinier!"
  - "Put the cubes one over the other, always the more small over the more big."
stack_in_order:
  - "Yellow block for your footing, the purple one on that, and cap it off with the triangle."
  - "I want a tower with the ring on top, the orange block in the middle and the green block underneath!"
  - "Make one pile please: first down is white cube, second is red cube, and most high is the cylinder."
unstack:
  - "destack the cubes, all flat on table"
  - "Dismantle that pile a piece at a time, till nothing's sitting on anything else."
  - "Unbuild the tower so all the blocks are on the table again."
  - "The cubes are one over the other. Please separate them, I want no more tower."
sort_by_colour:
  - "cubes into the trays, colour matched"
  - "Reds with reds and blues with blues: get those cylinders into the bowls, one colour to each."
  - "Every star has to go in the bowl that's its own colour!"
  - "Please classify the rings in the trays according to which colour they have."
sort_by_kind:
  - "stars -> bowl, rings -> tray"
  - "Let's not have them jumbled. Triangles belong in the red tray, cubes in the blue one."
  - "All the hearts live in the pink bowl and all the letters live in the tray, so take them home!"
  - "Separate please: for the rings is the green bowl, for the cubes is the yellow bowl."
row:
  - "Set those cylinders out in a dead straight run on x = 0.5, twelve centimetres between centres, beginning at y = -0.25."
  - "Make the stars stand in a queue on x = 0.4, with the first at y = -0.1 and 9 cm from one to the next."
  - "Please form one line with the rings on x = 0.55, one at every 11 cm, the beginning is y = -0.15."
row_by_size:
  - "line up cubes by size, ascending left to right"
  - "Lay those cylinders out like a set of drill bits, the stoutest on the left down to the smallest on the right."
  - "Make the stars stand in a line going from the teeniest to the hugest!"
  - "Put the rings in one row, from the more little at left until the more big at right."
spell:
  - "letter tiles -> the word DOG"
  - "Set those letters out so they read OAK, would you."
  - "Can you write my name with the letters? It's SAM!"
  - "With the letters please compose the word SUN."
circle:
  - "cubes evenly round the heart, radius 10cm"
  - "Space the cylinders round that bowl like the rim of a cartwheel, fifteen centimetres out."
  - "Make the stars go all the way round the triangle in a circle, 11 cm away from it!"
  - "The cubes must surround the letter in round form, with 14 cm of radius."
corners:
  - "4 cubes on the vertices of a square, side 10cm, centre (0.45, 0.1)"
  - "Mark me out a square, fifteen centimetres a side, with its middle at (0.5, 0.0), and stand a cylinder on each corner."
  - "Pretend there's a 14 cm square with its middle at (0.5, 0.2) and give every corner a star!"
  - "Form a square of side 16 cm with the rings, one in each angle, the centre being (0.48, -0.1)."
mirror:
  - "Carry that star over to the matching spot on the opposite half of the bench, same distance off the centre line."
  - "Pretend there's a mirror down the middle of the table and put the heart where its reflection is!"
  - "Bring the ring to the symmetric place, in the other half of the table."
share_out:
  - "split cubes evenly across the trays"
  - "Deal those rings out among the bowls like cards, so they all end up with the same number."
  - "Each bowl has to get the same amount of stars or it's not fair!"
  - "Distribute the cylinders to the two trays, half and half please."
gather:
  - "cluster all cubes near the star"
  - "Those rings are scattered all over the shop. Round them up by the triangle."
  - "Make all the hearts huddle up near the blue block!"
  - "Please reunite all the cylinders in the near of the letter."
found_in_picture:
  - "polka dot thing from {a} -> the green object"
  - "See the chequered piece in this snap, {a}? Drop that one in the blue thing."
  - "Look at {a} and find the spotty one, then stick it in the yellow thing!"
  - "In the photo {a} there is one object with stripes. Put it please inside the purple object."
goal_picture:
  - "target layout is {a}, match it"
  - "Here's your drawing, {a}. Shift the pieces about till the bench agrees with it."
  - "Copy this picture {a} with the real stuff!"
  - "Please dispose the objects so they are same like in the photo {a}."
goal_picture_and_back:
  - "match layout {a} then revert to the starting layout"
  - "Lay the pieces out to this drawing, {a}, and when that's done leave the bench as you found it."
  - "Make it all the same as {a} and then put it all back like nothing happened!"
  - "First arrange like the photo {a}, after this return every object how it was before."
new_nouns:
  - "{a} = dax, {b} = wug. dax goes in wug"
  - "In my shop we called this {a} a nubbin and this {b} a skillock. Drop a nubbin in a skillock for me."
  - "I named this one {a} a zoob and this one {b} a blinky. Now stick a blinky inside a zoob!"
  - "This {a} has the name toma. This {b} has the name kiv. Please place one toma inside of one kiv."
new_adjective:
  - "I'd call {a} grummer than {b}, and {c} grummer than {d}, and {e} grummer than {f}. Now pick out the less grummer {g} and drop it in the {h}."
  - "I made up a word! {a} is floofier than {b}, {c} is floofier than {d} and {e} is floofier than {f}. Stick the floofier {g} in the {h}!"
  - "{a} is more blik than {b}. Also {c} is more blik than {d}, and {e} more blik than {f}. The {g} which is less blik, put it inside the {h}."
new_nouns_and_adjective:
  - "Call this {a} a trunnock and this {b} a nubbin. Now {c} is grummer than {d}, {e} is grummer than {f}, and {g} is grummer than {h}. I want the grummer nubbin in the trunnock."
  - "In my secret language {a} is a zoob and {b} is a pib. {c} is floofier than {d}, {e} is floofier than {f} and {g} is floofier than {h}. Stick the floofier pib in the zoob!"
  - "The name of {a} is kiv, the name of {b} is toma. {c} is more blik than {d}, {e} is more blik than {f}, {g} is more blik than {h}. Put inside the kiv the toma which is more blik."
new_verb:
  - "zorp examples: {a} -> {b}, {c} -> {d}, {e} -> {f}. zorp everything red"
  - "I'll show you what I mean by scrawling: {a} ends up as {b}, {c} as {d}, and {e} as {f}. Now go and scrawl all the yellow pieces."
  - "When you floop stuff, {a} turns into {b} and {c} turns into {d} and {e} turns into {f}. Your turn, floop all the purple things!"
  - "The verb to mib means this: before {a}, after {b}; before {c}, after {d}; before {e}, after {f}. Please mib every object of green colour."
follow_motion:
  - "move {a} thru these keyframes {b} {c} {d}"
  - "Take this piece {a} and walk it along the same route you see here: {b}, then {c}, then {d}."
  - "Make {a} do the same moves as in this flip book! {b} {c} {d}"
  - "The object {a} must repeat the movement which show the photos {b} {c} {d}."
follow_order:
  - "pile them up following frames {a} {b} {c}"
  - "Build the pile up stage by stage the way these drawings have it: {a}, then {b}, then {c}."
  - "Do the tower like my instructions show, first {a} and next {b} and last {c}!"
  - "Put the things one over the other, respecting the sequence of the photos {a} {b} {c}."
sweep:
  - "push 3 blue cubes into the zone, sweep dont pick"
  - "Brush a couple of those green blocks into the marked patch, same as you would sawdust."
  - "Be a broom and swoosh three yellow cubes into the zone!"
  - "Please make slide one purple cube until the marked area, like with a broom."
sweep_short_of:
  - "sweep every {a} to {b}, no overshooting {c}"
  - "Brush the whole lot of {a} into {b}, but pull up before you run past {c}."
  - "Swoosh all the {a} into {b} but you're out if they go over {c}!"
  - "Please sweep each {a} until {b}, but not more far than {c}."
sweep_clear_of:
  - "sweep every {a} to {b}, zero contact w/ {c}"
  - "Brush the whole lot of {a} into {b}, and mind you don't so much as graze {c}."
  - "Swoosh all the {a} into {b} but {c} is lava so don't bump it!"
  - "Please sweep each {a} until {b}; it is forbidden to make contact with {c}."
into:
  - "Pop that sponge in the white bowl for me, there's a good machine."
  - "The purple star wants to go inside the orange bowl!"
  - "The green ring, please you leave it inside of the red tray."
onto:
  - "ring goes atop the green cube"
  - "Sit that triangle squarely on the yellow block."
  - "Can you balance the heart on the orange cube?"
  - "Please lay the letter over the red cube, so it stays on it."
beside:
  - "ring adjacent to the yellow cube, any side"
  - "Stand that green block alongside the mug, would you."
  - "The star and the triangle are best friends so put the star right by it!"
  - "Please bring the letter at the side of the blue bowl."
to_one_side:
  - "ring on the right hand side of tray"
  - "Set that cylinder down just in front of the red block."
  - "Make the heart go hide behind the blue bowl!"
  - "The triangle must stay at the right of the green cube, please put it there."
between:
  - "ring midway btwn star and triangle"
  - "There's a gap from the bowl to the tray. Slot the yellow block in halfway."
  - "Make a sandwich with the two cylinders on the sides and move the star into the middle of them!"
  - "Put please the letter in the middle of the red cube and the blue cube."
coordinates:
  - "green cube to (0.42, -0.15)"
  - "Measure off 0.55 on the x and 0.2 on the y, and set the ring down on that mark."
  - "The treasure is at x 0.45 and y -0.1, so put the heart there!"
  - "Bring the triangle in the point where x is 0.6 and y is 0.05."
shift:
  - "nudge star 5cm right"
  - "Budge that red block over to the left, two inches will do."
  - "Scooch the heart forwards 7 centimetres!"
  - "Displace please the ring of 12 cm in direction to the back."
distance_from:
  - "place ring 15cm left of green cube"
  - "Measure four inches to the right of the bowl and set the triangle down there."
  - "The star has to be exactly 12 centimetres in front of the cylinder, okay?"
  - "Put the yellow cube at the right of the heart, with distance of 9 cm."
closer:
  - "Ease that cylinder a couple of inches nearer the green block."
  - "Make the heart sneak up on the triangle by 5 centimetres!"
  - "Approach the ring to the blue cube by 7 cm, please."
further:
  - "back the ring off from the bowl by 8cm"
  - "That triangle's crowding the tray. Draw it off another three inches."
  - "The heart is scared of the red block, so make it go 10 centimetres further from it!"
  - "Please make the star 6 cm more far from the yellow cube."
middle:
  - "centre the green cube on the table"
  - "I'd like that ring set dead centre of the bench."
  - "The heart goes smack bang in the very middle of the table!"
  - "Bring please the cylinder to the central point of the table."
zone:
  - "ring over to back right corner"
  - "Take that cylinder down to the near right-hand corner of the bench."
  - "The star's been naughty, send it to the back left corner!"
  - "Please bring the yellow triangle in the right part of the table."
aside:
  - "red cyl is blocking me, move it anywhere else"
  - "That mug's just where I want to work. Shift it somewhere, I don't mind where."
  - "Shoo the green star away, it's in my way!"
  - "The yellow ring is disturbing here, please put it aside."
take_out:
  - "remove ring from tray"
  - "Fish that red cylinder out of the bowl and leave it on the bench."
  - "The star's stuck in the blue bowl, rescue it!"
  - "The heart is inside the tray, please extract it to outside."
take_off:
  - "pop the topmost cube off the tower"
  - "That pile's one course too high. Lift the uppermost piece down."
  - "Grab just the one at the very tippy top of the tower and put it on the table."
  - "From the pile of cylinders, remove only the one which is most up."
all_into:
  - "every ring -> blue bowl"
  - "Those cylinders can go in the tray, the whole lot of them."
  - "Fill the red bowl with stars, every single one!"
  - "Please the totality of the cubes goes inside the green bowl."
all_but:
  - "all objects -> bowl, skip the star"
  - "Clear the lot into the tray, bar the yellow cylinder."
  - "Everybody gets to go in the bowl but not the triangle!"
  - "Put inside the blue tray all the things, with exception of the heart."
a_number_of:
  - "need 3 cylinders in the bowl, any 3"
  - "Count me out a couple of rings into that green tray."
  - "Pick four stars, whichever ones you like, and drop them in the bowl!"
  - "I want cubes inside the red bowl, in quantity of three."
empty_into:
  - "transfer whatevers in red bowl to blue tray"
  - "Whatever's lying in that bowl, clear it out into the tray."
  - "Take all the stuff out of the green bowl and give it to the yellow bowl!"
  - "The things which are now inside the white tray, pass them to the black tray."
two_steps:
  - "Two jobs for you. Drop the cylinder in the bowl, and once that's done sit the letter on the yellow block."
  - "First the heart goes on the blue cube, and after that the ring goes in the tray!"
  - "At first put the red cube inside the tray, and in second place the star over the green cube."
take_its_place:
  - "Drop the triangle in the bowl and stand the cylinder on the patch it's just left."
  - "The red block goes in the tray and then the star steals its old spot!"
  - "Put the letter inside the bowl, and in its place which became free, put the ring."
there_and_back:
  - "cube into tray then return to start pos"
  - "Try the ring in the bowl for size, then set it back where you found it."
  - "Let the heart visit the tray and then make it go home again!"
  - "The triangle goes inside the blue bowl, and after it comes back to the same place of before."
undo:
  - "ctrl z last move"
  - "No, I've thought better of that last one. Have it back how it was."
  - "Oops, I didn't mean it! Take that move back!"
  - "Please reverse the last thing what you did."
without_moving:
  - "ring -> bowl, star must stay put"
  - "Get the cylinder into the tray, and mind you don't disturb that triangle."
  - "Put the green cube in the bowl but the letter's asleep so it can't get moved at all!"
  - "Bring the star inside the tray, but the blue cube must not change its place."
move_container:
  - "relocate tray + contents to back left corner"
  - "Take that bowl over to the far right corner, load and all."
  - "Give the stuff in the blue bowl a ride, move the whole bowl to the middle of the table!"
  - "Transport the tray to the front left corner, together with the things inside."
by_rank:
  - "largest cyl -> bowl"
  - "Pick out the tallest of those blocks and drop it in the bowl."
  - "Find the teeniest star of all and stick it in the tray!"
  - "Among the cubes, the most big one goes inside the green tray."
by_nearness:
  - "cube w/ min distance to the ring -> tray"
  - "Whichever cylinder is standing furthest off from the heart, drop that one in the bowl."
  - "Which star is closest to the triangle? That one goes in the tray!"
  - "Take the ring which is the most near from the letter and put inside the bowl."
by_likeness:
  - "anything matching the tray's colour goes in it"
  - "Whatever's painted the same shade as that bowl, drop it in there."
  - "Find all the things that are colour twins with the tray and put them in it!"
  - "The objects whose colour is equal to the colour of the bowl, put them inside of it."
old_neighbour:
  - "star -> tray, then whatever was west of it originally -> same tray"
  - "Drop the green cylinder in the bowl, then follow it with the piece that had been standing just north of it."
  - "Put the heart in the tray and then the thing that used to be its next door neighbour on the south side goes in too!"
  - "First the blue ring goes inside the bowl. After, the object which before was at the west of it, also in this bowl."
tour:
  - "Run that cylinder round the houses: in the red bowl, on to the green bowl, and finish where it began."
  - "The heart's going on holiday! First the tray, next the yellow bowl, and then back home to its own spot."
  - "The cube must pass by the white tray, after by the bowl, and at the end return to its initial place."
condition:
  - "any triangles present? cube -> bowl, else cube -> tray"
  - "Should there be a cylinder on the bench, the heart goes in the bowl. Failing that, it goes in the tray."
  - "If you can see a star then the ring goes in the red bowl, but if you can't it goes in the blue one!"
  - "In case that exists some letter on the table, put the cube in the tray; in contrary case, in the bowl."
compare_counts:
  - "ring -> the bowl w/ more items in it"
  - "See which of those trays has the fewest pieces in it, and add the cylinder to that one."
  - "Give the star to the bowl that's got the least stuff, so it's not sad!"
  - "Count the things in the bowl and in the tray, and where there are more, put there the heart."
by_knowledge:
  - "the shape w/ 3 sides -> tray"
  - "Find the one a groom slips on his bride's finger, and drop it in the bowl."
  - "Put the thing that twinkles in the sky at night in the tray!"
  - "The letter with which begins the alphabet, put it please inside the bowl."
by_association:
  - "banana coloured cube -> bowl"
  - "There's a cylinder there the shade of a fresh-cut lawn. Drop it in the tray."
  - "Get the star that's the same colour as a fire engine and stick it in the bowl!"
  - "The ring which has colour like the snow, put it inside the tray please."
by_use:
  - "stow anything u could write with"
  - "Anything there a man could drink his tea out of, tidy it away."
  - "Tidy up all the things that would work as wheels!"
  - "Please keep away in the tray all the things which serve for eating."
refuse_a_task:
  - "solder these 2 wires for me real quick"
  - "Saw me six inches off this plank and sand the end smooth."
  - "Can you make me a cheese toastie? I'm starving!"
  - "Please do the ironing of my shirt."
refuse_talk:
  - "btw what time does the canteen shut"
  - "And what does a contraption like you cost these days, then?"
  - "Do you have a favourite dinosaur?"
  - "Excuse me, how many habitants has this city?"
