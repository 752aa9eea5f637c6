# Example plans. Only `say`, `table` and `plan` are shown to a model; `also` is for retrieval.
version: 1
examples:
  - name: turn
    say: Rotate the letter 60 degrees.
    plan: rotate(find('the letter'), 60)
    also:
      - "Rotate the {a} 30 degrees."
      - give the star a quarter turn clockwise
      - spin the block by 45 degrees where it stands
      - twist the heart 90 degrees to the right
      - swivel the triangle half way round
      - spin the triangle 45 deg
      - Could you twist the yellow block through 120 degrees, please?
      - That star's sitting at a funny angle, give it a 20 degree turn.
      - The orientation of the heart is to be changed by 75 degrees.
      - I'd like the mug swivelled thirty degrees where it stands.
      - Spin the star through 45 degrees.
      - Could you twist the red block by 20 degrees?
      - "Triangle: 120° clockwise."
      - Just swivel that heart a quarter turn to the right, would you?
      - The letter T is to be pivoted 75 degrees on the spot.
      - Give the blue cube an eighth of a turn.
      - I want the mug facing the opposite way, so do a 180 with it.
  - name: turn_anticlockwise
    say: Give the heart a quarter turn anticlockwise.
    plan: rotate(find('the heart'), -90)
    also:
      - rotate the block 30 degrees counterclockwise
      - spin the star 45 degrees to the left
      - twist the letter against the clock by 90 degrees
      - triangle, 90 degrees counterclockwise
      - Would you mind spinning the star an eighth of a turn to the left?
      - Okay, so the letter T needs to go a quarter of the way round, counter-clockwise.
      - The green block shall be rotated through a right angle in the anticlockwise direction.
      - twist the purple heart half a turn ccw
      - Rotate the star 45 degrees counterclockwise.
      - Spin the green block 30° CCW.
      - Would you twist the triangle to the left by sixty degrees?
      - Against the clock, swivel the letter E through a right angle.
      - The red cube needs an eighth of a turn anti-clockwise.
      - Just nudge the heart round 15 degrees, the opposite way to a clock's hands.
      - Kindly apply a counter-clockwise rotation of 120 degrees to the letter L.
  - name: turn_all
    say: Turn all the blocks by 30 degrees.
    plan: |-
      for item in find_all('all the blocks'):
          rotate(item, 30)
    also:
      - rotate every letter 90 degrees
      - give each of the stars a quarter turn
      - spin both cubes 45 degrees, one after the other
      - "every star: rotate 45 deg"
      - Please give each of the triangles a 60 degree twist.
      - See those letters? Spin the whole lot of them ninety degrees.
      - A rotation of 15 degrees is to be applied to each cube on the table.
      - I want the hearts swivelled 120 degrees, every one of them.
      - Rotate every star 45 degrees.
      - Give each of the letters a quarter turn.
      - Spin everything 180°.
      - Could you twist the triangles, one by one, through 60 degrees?
      - All red objects are to be pivoted by 15 degrees where they stand.
      - See those hearts? Swivel the whole lot 90 degrees clockwise.
      - Each and every cube needs angling round by another 20 degrees.
  - name: turn_and_move
    say: Turn the letter 90 degrees and put it in the tray.
    plan: |-
      thing = find('the letter')
      rotate(thing, 90)
      pick_place(thing, into(find('the tray')))
    also:
      - give the star a half turn, then drop it into the bowl
      - the block goes in the container, but rotate it by 45 degrees first
      - place the heart in the tray and spin it a quarter turn
      - star into the bowl, rotated 45 deg
      - Could you set the triangle in the blue tray, giving it a 60 degree twist on the way?
      - Grab the heart, spin it a quarter turn and pop it in the bowl.
      - The yellow block is to be placed in the tray after being rotated through 30 degrees.
      - I need that purple cube turned round by 120 degrees and dropped off in the white bowl.
      - Rotate the star 45 degrees, then drop it in the bowl.
      - Place the heart in the blue tray, turned by 60 degrees.
      - Triangle into the tray, with a quarter turn.
      - Could you spin the red block 30 degrees on its way to the bowl?
      - After twisting the letter A through 180°, set it down on the green cube.
      - Grab the yellow cube, give it a half turn and pop it in the tray.
      - The letter F is to be transferred to the tray and swivelled 120 degrees.
  - name: swap
    say: Swap the star and the heart.
    plan: swap([find('the star'), find('the heart')])
    also:
      - exchange the positions of the ring and the cube
      - make the two blocks trade places
      - switch the cylinder with the letter
      - put the star where the block is and the block where the star is
      - switch red cube and blue cylinder
      - Could you have the ring and the triangle trade places?
      - Oops, the mug and the green block are the wrong way round, put each where the other one is.
      - Exchange the positions of the letter A and the yellow star.
      - The heart should be where the cube is, and vice versa.
      - Switch the red block and the blue block.
      - Have the ring and the triangle trade places.
      - Please exchange the positions of the cylinder and the letter B.
      - Star where the cube is, cube where the star is.
      - The heart and the ring are the wrong way round; switch them over.
      - Could you put the mug and the apple in each other's spots?
      - The green cube is to be interchanged with the yellow one.
  - name: cycle
    say: Cycle the star, the heart and the cylinder, so that each takes the place of the next.
    plan: |-
      thing = find('the star')
      other = find('the heart')
      target = find('the cylinder')
      rearrange({thing: place_of(other), other: place_of(target), target: place_of(thing)})
    also:
      - the block goes to the ring's spot, the ring to the star's, and the star to the block's
      - do a three-way swap of the cube, the letter and the triangle
      - rotate the positions of the three objects, like musical chairs
      - ring to cube's spot, cube to triangle's spot, triangle to ring's spot
      - Please move the red, green and blue blocks round by one, each into the next one's position and the last into the first's.
      - "Let's play musical chairs with the heart, the ring and the letter B: everyone goes to the next one's seat."
      - Perform a cyclic permutation of the positions of the triangle, the cube and the star.
      - Do a three-way swap, so the cylinder replaces the ring, the ring replaces the heart and the heart replaces the cylinder.
      - Rotate the positions of the ring, the cube and the triangle, each to the next one's.
      - Red block to blue's spot, blue to green's, green to red's.
      - "Play musical chairs with the star, the ring and the cube: each moves on one seat."
      - Please do a three-way swap of the heart, the triangle and the letter A, in that order.
      - Permute the letters A, B, C and D cyclically.
      - The ring replaces the star, the star replaces the cube, and the cube replaces the ring.
      - Shift the cylinder, heart and star round by one place, the last going to the first's.
  - name: stack_by_size
    say: Stack the blocks, biggest at the bottom.
    plan: stack(ordered(find_all('the blocks'), 'big'))
    also:
      - build a tower of the cubes from largest to smallest
      - pile up all the cylinders by size, the smallest on top
      - make a pyramid that gets narrower as it goes up
      - tower of cubes, large to small going up
      - Could you pile the cylinders up so that the smallest ends up on top?
      - Start with the biggest block and just keep putting the next biggest on top till you run out.
      - The rings are to be stacked in decreasing order of size, the largest forming the base.
      - Make me a tower where each cube is smaller than the one under it.
      - Pile up the cubes from largest to smallest.
      - Make a tower of the cylinders that gets narrower as it rises.
      - Could you put the blocks on top of each other, with the smaller ones higher up?
      - Rings in one stack, by size, tiniest on top.
      - Each cube is to rest on the next larger one, forming a single column.
      - Start with the big block as the base and work your way up to the little one.
      - I'd like the discs piled Tower of Hanoi style, widest first.
  - name: stack_in_order
    say: "Build a tower: the blue block at the bottom, then the red block, then the star."
    plan: stack([find('the blue block'), find('the red block'), find('the star')])
    also:
      - stack the cube, the cylinder and the ring in that order
      - make a pile with the hexagon as its base, the block in the middle and the heart on top
      - put the ring on the block and the star on the ring, to form a tower
      - "stack bottom to top: green cube, yellow cube, heart"
      - Please make a pile with the triangle on top, the orange block in the middle and the purple block underneath.
      - Let's do a tower! Red goes first, white on that, and the ring to finish it off.
      - Construct a stack consisting of, from the base upward, the black cube, the cylinder and the letter E.
      - Using the yellow block as the base, pile on the pink block followed by the green one.
      - Stack green, yellow and red blocks, from the bottom up.
      - Pile them so the heart is on top, the red cube in the middle and the blue one below.
      - "Tower, top to bottom: ring, white block, black block."
      - Could you use the cylinder as a base, add the cube, and crown it with the triangle?
      - Erect a column consisting of the orange, purple and pink cubes, in that order.
      - Let's make a stack! Yellow block first, green next, letter A last.
      - I want a pile with the star over the red cube over the green cube.
  - name: unstack
    say: Take the stack of blocks apart.
    plan: unstack(find_all('the blocks'))
    also:
      - unstack the cubes
      - dismantle the tower, so that every piece lies flat on the table
      - break down the pile
      - no block should be on top of another
      - unstack the cubes
      - Would you take the tower down and set each piece on the table?
      - I'm done with that pile, split it up so nothing's on top of anything else.
      - Dismantle the column of cylinders, one piece at a time.
      - Those stacked blocks should all be lying separately on the table.
      - Unstack the cubes.
      - Please dismantle the tower.
      - Break that pile down so every piece sits on the table.
      - Could you take the column of cylinders down, one by one?
      - No block should be left on top of another.
      - We're done with the tower, so lay its pieces out separately.
      - The stack of rings is to be disassembled.
  - name: sort_by_colour
    say: Sort the blocks into the bowls by colour.
    plan: sort_by_color(find_all('the blocks'), find_all('the bowls'))
    also:
      - put each cube in the container of its own color
      - match every star to the tray of the same hue
      - "colour-code them: red with red, blue with blue"
      - cubes to matching colour trays
      - Please put each star in the bowl that shares its colour.
      - These are all jumbled up, can you do reds in the red bowl, blues in the blue one and so on?
      - The cylinders are to be separated according to colour, one tray for each.
      - Color-sort the pieces into the bowls for me.
      - Put each cube in the bowl that matches its colour.
      - Reds in the red tray, blues in the blue tray.
      - Could you separate the stars by color, one color per bowl?
      - Colour-code the pieces into the trays.
      - The cylinders are to be grouped in the containers according to hue.
      - These rings are all mixed up; match them to their same-coloured bowls.
      - "Like colours together, please: file the blocks into the bowls."
  - name: sort_by_kind
    say: The blocks go in the tray and the cylinders go in the bowl.
    plan: |-
      for item in find_all('the blocks'):
          pick_place(item, into(find('the tray')))
      for item in find_all('the cylinders'):
          pick_place(item, into(find('the bowl')))
    also:
      - separate the stars from the rings, with one kind in each container
      - "sort by shape: cubes into the bowl, hearts into the tray"
      - put all the letters in the tray and all the triangles in the bowl
      - stars in bowl, hearts in tray
      - Could you separate the rings from the cubes, with rings in the blue bowl and cubes in the red one?
      - So the tray's for the letters and the bowl's for the triangles, sort them out.
      - Place all cylinders in the left tray and all stars in the right tray.
      - "Split them up by shape: the bowl gets the blocks, the tray gets the rings."
      - Stars in the bowl, hearts in the tray.
      - Sort the pieces into the trays by shape.
      - Could you separate the rings from the cubes, rings to the tray and cubes to the bowl?
      - The red bowl is for letters and the blue one is for triangles; fill them accordingly.
      - Objects are to be classified by type, with one container for each.
      - Chuck all the cylinders in the green tray and all the stars in the white one.
      - "Split up the cutlery: forks belong in the tray, spoons in the bowl."
  - name: row
    say: Line the blocks up along x = 0.52, 10 cm apart, from y = -0.3.
    plan: "rearrange({item: at(0.52, -0.3 + 0.1 * i) for i, item in enumerate(find_all('the blocks'))})"
    also:
      - arrange the cubes in a straight row with equal spacing
      - lay all the stars out in a line across the table
      - queue the cylinders up evenly, one every 8 centimetres
      - cubes in a row at x=0.45, start y=-0.2, spacing 8 cm
      - Please lay the cylinders out in a straight line on x = 0.6, beginning at y = -0.25 with one every 12 cm.
      - Can I get a row of stars? First one at y = -0.1, then every 7 cm, all at x = 0.5.
      - The rings shall be positioned at 9 cm intervals on the line x = 0.4, commencing at y = -0.15.
      - Starting from (0.55, -0.3) and keeping x the same, set the letters down in a line 11 cm from each other.
      - Put the cubes in a row.
      - Lay the stars out in a straight line, 8 cm apart.
      - Could you align the cylinders on y = 0.1, one every 7 cm, starting at x = 0.4?
      - Rings in single file, left to right, 9 cm spacing.
      - The letters are to be spaced at 12 cm intervals along the line x = 0.45.
      - Get those hearts queued up across the table, beginning at y = -0.2.
      - Form a neat line of blocks from (0.5, -0.2) to (0.5, 0.2).
  - name: row_by_size
    say: Arrange the blocks from left to right, smallest first.
    plan: |-
      things = ordered(find_all('the blocks'), 'small')
      rearrange({item: at(0.51, -0.3 + 0.12 * i) for i, item in enumerate(things)})
    also:
      - order the cylinders by height in a row
      - line the cubes up from the biggest to the smallest
      - lay the stars out in increasing size
      - line up cylinders small to large, left to right
      - Could you lay the cubes in a row with the biggest on the left and the smallest on the right?
      - Put the stars side by side so they get bigger as you go right.
      - The rings are to be set out in a line in ascending order of size.
      - I'd like a row of blocks going from the tiniest to the largest.
      - Line up the cylinders from biggest to smallest.
      - Cubes in a row, ascending size.
      - Could you order the stars by size, with the largest on the left?
      - Lay the rings side by side so they get bigger towards the right.
      - The blocks are to be ranked in a line in order of decreasing size.
      - "Do it like a school photo: cylinders in a line, shortest to tallest."
      - Sort the hearts into a row that starts with the tiny one and ends with the big one.
  - name: spell
    say: Spell CAT with the letters.
    plan: "rearrange({find('the letter C'): at(0.52, -0.1), find('the letter A'): at(0.52, 0), find('the letter T'): at(0.52, 0.1)})"
    also:
      - arrange the letters so that they read DOG
      - write the word HI on the table
      - form my name, TOM, out of the alphabet pieces
      - write DOG
      - Could you arrange the letters so that they read SUN?
      - My kid's called Ben, can you make his name out of those letters?
      - Form the word LAMP from the letter pieces provided.
      - Use the letter tiles to say 'hi'.
      - Write DOG using the letters.
      - Could you make the word SUN?
      - Arrange the letter tiles so they read HELP.
      - "Letters: B-O-X, left to right."
      - The word ROBOT is to be composed from the available letters.
      - My name's Sam, can you lay it out in letters?
      - I'd like the table to say HI.
  - name: circle
    say: Arrange the blocks in a circle around the star, 12 cm from it.
    plan: |-
      import math
      things = find_all('the blocks')
      x, y = position(find('the star'))
      step = 2 * math.pi / len(things)
      rearrange({item: at(x + 0.12 * math.cos(i * step), y + 0.12 * math.sin(i * step)) for i, item in enumerate(things)})
    also:
      - surround the bowl with the cubes
      - space the cylinders evenly all the way round the heart
      - encircle the letter with the stars, at a radius of 10 centimetres
      - cubes round the heart in a circle, radius 10 cm
      - Please surround the bowl with the cylinders, evenly spaced and each 15 cm away.
      - Make a nice ring of stars with the red block in the middle, about 11 cm out.
      - The triangles are to be distributed on a circle of radius 14 cm centred on the letter O.
      - Encircle the mug with the blocks at a distance of 13 cm.
      - Surround the heart with the cubes, each 10 cm away.
      - Make a ring of cylinders round the bowl, radius 15 cm.
      - Could you encircle the triangle with the stars?
      - Blocks in a circle, 20 cm across, centred on the letter O.
      - The hearts are to be spaced evenly around the red cube at a radius of 9 cm.
      - Sit the cubes all round the cylinder like it's a campfire, 11 cm out.
      - Form a circle out of the letters, with the mug at its centre.
  - name: corners
    say: Put the blocks at the corners of a 12 cm square, centred at (0.5, -0.2).
    plan: |-
      spots = [at(0.44, -0.26), at(0.44, -0.14), at(0.56, -0.26), at(0.56, -0.14)]
      rearrange(dict(zip(find_all('the blocks'), spots)))
    also:
      - form a square out of the four cubes
      - lay the stars out in a two by two grid
      - make a triangle, with one cylinder at each vertex
      - "4 cubes in a square, side 10 cm, centre (0.45, 0.1)"
      - Could you mark out a 15 cm square around (0.55, 0) with a cylinder on each corner?
      - Picture a square 14 cm across with its middle at x 0.5, y 0.2. I want one star per corner.
      - The rings shall occupy the vertices of a square of side 16 cm whose centre is (0.48, -0.1).
      - Around the point (0.6, 0.15), make the four blocks form a square with 11 cm sides.
      - Make a square with the four cubes, 15 cm a side, around (0.45, 0.1).
      - One cylinder on each vertex of a 10 cm square centred at (0.55, 0).
      - Could you mark out a 14 cm square with the stars, one per corner?
      - Let the rings be the four corners of a square 16 cm wide in the middle of the table.
      - The hearts shall define a square of side 0.2 m whose centre is x = 0.5, y = 0.15.
      - Set those four blocks out in a square shape, about 11 cm along each edge.
      - Position three cubes at the points of a triangle with 12 cm sides, centred at (0.5, 0).
  - name: mirror
    say: Move the letter to its mirror position on the other side of the table.
    plan: |-
      thing = find('the letter')
      x, y = position(thing)
      pick_place(thing, at(x, -1 * y))
    also:
      - reflect the star across the centre line
      - put the block in the symmetric spot on the opposite half
      - flip the ring's position from left to right
      - mirror the star's position across the table
      - Could you put the red cube in the matching spot on the opposite half of the table?
      - Imagine a mirror down the middle of the table and stick the heart where its reflection would be.
      - Reflect the location of the cylinder about the table's centre line.
      - The ring should be just as far to the right of the middle as it's now to the left.
      - Reflect the star's position across the table's centre line.
      - Mirror the red cube, left to right.
      - Could you put the heart in the matching spot on the opposite half of the table?
      - The ring is to be relocated to the point symmetric about the midline.
      - Send the triangle to where its reflection would be, with a mirror down the middle.
      - Same spot, other side of the table, for the blue block.
      - Take the cylinder as far right of centre as it now is left of centre.
  - name: share_out
    say: Share the blocks equally between the bowls.
    plan: |-
      targets = find_all('the bowls')
      for i, item in enumerate(find_all('the blocks')):
          pick_place(item, into(targets[i % 2]))
    also:
      - divide the cubes evenly among the containers
      - deal the stars out so that each tray gets the same number
      - split the cylinders half and half across the two bowls
      - split cubes evenly between trays
      - Please divide up the stars so that every bowl gets the same number.
      - Deal the rings out into the bowls like cards, fair shares for each.
      - The cylinders are to be distributed in equal numbers among the three trays.
      - Half the hearts in one bowl and half in the other.
      - Divide the stars evenly among the trays.
      - Deal the cubes out to the bowls like cards.
      - Half the rings in one bowl, half in the other.
      - Could you split the hearts so that each tray gets the same number?
      - The cylinders are to be distributed uniformly across the three containers.
      - Divvy up the blocks between the bowls, fair and square.
      - Every bowl should end up with an equal portion of the sweets.
  - name: gather
    say: Bring the blocks close to the cylinder.
    plan: |-
      for item in find_all('the blocks'):
          pick_place(item, beside(find('the cylinder')))
    also:
      - cluster all the cubes next to the bowl
      - gather the stars together by the ring
      - group every heart near the tray
      - cluster the cubes by the star
      - Could you gather all the rings around the heart?
      - The letters are all over the place, round them up near the mug.
      - All triangles are to be assembled in the vicinity of the red block.
      - I want the cylinders huddled together close by the bowl.
      - Gather the stars around the bowl.
      - Cluster all the cubes by the heart.
      - Could you round up the rings and bunch them near the triangle?
      - Everything red, huddle up by the letter A.
      - The cylinders are to be assembled in the vicinity of the tray.
      - Those hearts are all over the place; herd them over to the blue block.
      - I'd like the letters grouped tightly together by the mug.
