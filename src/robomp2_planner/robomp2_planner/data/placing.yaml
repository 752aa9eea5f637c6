# Example plans. Only `say`, `table` and `plan` are shown to a model; `also` is for retrieval.
version: 1
examples:
  - name: into
    say: Put the red block in the green bowl.
    plan: pick_place(find('the red block'), into(find('the green bowl')))
    also:
      - "Put the {a} into the {b}."
      - pick up the star and drop it inside the tray
      - the cylinder belongs in the bowl
      - I want the ring to end up sitting inside that container
      - transfer the heart into the dish
      - yellow star -> blue tray
      - Would you drop the purple cylinder into the white bowl for me?
      - Grab that spoon and chuck it in the tray.
      - The orange ring is to be deposited inside the red bowl.
      - I'd like the heart to end up in the tray.
      - Drop the star in the tray.
      - Blue cube, yellow bowl.
      - Would you mind placing the ring inside the white bowl?
      - The triangle is to be deposited in the red tray.
      - Grab that heart and chuck it in the bowl.
      - The apple belongs in the basket.
      - I'd like the green cylinder to end up in the tray.
  - name: onto
    say: Put the star on top of the blue block.
    plan: pick_place(find('the star'), onto(find('the blue block')))
    also:
      - stack the ring onto the cube
      - rest the heart atop the cylinder
      - the triangle should sit on the block
      - balance the star on the top face of the hexagon
      - crown the block with the ring
      - heart on green cube
      - Could you rest the triangle on the yellow block, please?
      - Pick up the ring and sit it right on top of that cylinder.
      - The letter K is to be placed upon the upper face of the red cube.
      - I want the orange block stacked on the purple one.
      - Stack the red cube on the green one.
      - Heart atop the cylinder.
      - Could you balance the ring on the yellow block?
      - The triangle is to be set down upon the white cube.
      - Just perch the letter A up on that orange block.
      - Top the purple cube with the star.
      - I want the cup resting on the coaster.
  - name: beside
    say: Put the heart next to the cylinder.
    plan: pick_place(find('the heart'), beside(find('the cylinder')))
    also:
      - set the block down right beside the bowl
      - the star should stand alongside the ring
      - place the cube adjacent to the triangle
      - I want the ring and the star side by side, so bring the ring over
      - park the letter near the block
      - ring beside red cube
      - Would you set the triangle down alongside the bowl?
      - Just pop the star right by the mug, either side's fine.
      - Position the green block adjacent to the letter M.
      - I'd like the cylinder sitting side by side with the heart.
      - Set the ring down beside the bowl.
      - Star by the red cube.
      - Could you place the triangle alongside the tray?
      - The letter K is to be positioned adjacent to the heart.
      - Scoot the blue block over so it's right by the ring.
      - Bring the spoon near the mug.
      - I want the cylinder side by side with the star; move the cylinder.
  - name: to_one_side
    say: Put the star to the left of the bowl.
    plan: pick_place(find('the star'), beside(find('the bowl'), 'left'))
    also:
      - place the block on the right-hand side of the tray
      - the ring goes behind the cube
      - set the heart just in front of the cylinder
      - move the star over so that it sits left of the block
      - cube right of tray
      - Could you place the heart in front of the blue block?
      - Stick the ring just behind the mug, would you?
      - The triangle is to be positioned on the right-hand side of the cylinder.
      - On the tray's left is where I want the letter S.
      - Place the ring to the right of the tray.
      - Red cube behind the heart.
      - Could you set the triangle down in front of the cylinder?
      - The letter M is to be positioned on the left-hand side of the blue block.
      - Stick the star round the far side of the bowl.
      - The fork goes left of the plate.
      - On the green block's right is where I want the heart.
  - name: between
    say: Put the heart between the two blocks.
    plan: pick_place(find('the heart'), between(find_all('the two blocks')))
    also:
      - place the ring halfway from the star to the bowl
      - set the cube in the gap between the cylinder and the tray
      - the star goes at the midpoint of the ring and the heart
      - sandwich the letter with the block on one side and the bowl on the other
      - star midway between ring and cube
      - Please set the cylinder in the gap between the bowl and the tray.
      - See the two mugs? Squeeze the triangle in between them.
      - The letter A is to be placed halfway from the red block to the green block.
      - Move the ring so it has the heart on one side and the star on the other.
      - Place the ring midway between the star and the bowl.
      - Sandwich the red cube between the cylinders.
      - Could you slot the triangle into the gap between the trays?
      - The letter O is to be positioned at the midpoint of the heart and the ring.
      - Star halfway from the blue block to the green one.
      - Pop the cylinder in the middle of those two bowls.
      - Set the cube down so it has the heart on one side and the star on the other.
  - name: coordinates
    say: Move the star to x = 0.5, y = 0.1.
    plan: pick_place(find('the star'), at(0.5, 0.1))
    also:
      - put the block at (0.4, -0.2)
      - take the ring to the coordinates 0.6, 0.25
      - the cube should end at the position x 45 cm, y 10 cm
      - set the heart down on the point 0.55, 0
      - red cube to (0.45, -0.2)
      - Could you set the ring down at x 0.6, y 0.25?
      - Take the heart over to 0.4, -0.1, that's x then y.
      - The triangle is to be positioned at the coordinates x = 0.55 m, y = 0 m.
      - The point (0.38, 0.15) is where I want the green cylinder.
      - Put the ring at (0.45, -0.15).
      - Red cube to 0.6, 0.2.
      - Could you set the heart down where x is 0.4 and y is 0?
      - The cylinder is to be positioned at the coordinates x = 0.55 m, y = -0.25 m.
      - Run the triangle over to the point x 0.35, y 0.3, would you?
      - "Target for the letter B: [0.5, -0.05]."
      - At x = 48 cm, y = 12 cm is where I want the green block.
  - name: shift
    say: Move the cylinder 8 cm to the left.
    plan: |-
      thing = find('the cylinder')
      pick_place(thing, offset(thing, dy=-0.08))
    also:
      - nudge the block five centimetres towards me
      - shift the star back by 2 inches
      - slide the ring a little to the right
      - scoot the heart 30 mm forward from where it is
      - star 5 cm right
      - Could you slide the green block forward by 12 centimetres?
      - Scoot the mug back about 4 cm for me.
      - The ring is to be displaced 70 mm to the right.
      - I need the triangle ten centimetres further left than it is now.
      - Slide the star 5 cm to the right.
      - Nudge the red cube forward by 3 cm.
      - "Ring: back 10 cm."
      - Could you shift the heart two inches leftwards?
      - The triangle is to be displaced 60 mm in the positive y direction.
      - Scoot that blue block a little to the right.
      - The letter S needs to be seven centimetres further left.
  - name: distance_from
    say: Put the heart 10 cm behind the letter.
    plan: pick_place(find('the heart'), offset(find('the letter'), dx=-0.1))
    also:
      - place the block 15 centimetres to the right of the bowl
      - the star should end up 4 inches in front of the ring
      - position the cube at a distance of 12 cm left of the tray
      - measure 8 cm back from the cylinder and set the ring there
      - ring 12 cm left of cube
      - Could you place the star 8 centimetres in front of the bowl?
      - Find the mug, go 15 cm to its right, and put the triangle down there.
      - The cylinder is to be positioned at a distance of 9 cm to the rear of the red block.
      - I want the green cube sitting eleven cm to the right of the heart.
      - Place the ring 8 cm to the left of the bowl.
      - "Star: 15 cm in front of the red cube."
      - Could you set the triangle down twelve centimetres right of the heart?
      - The cylinder is to be positioned 90 mm to the rear of the tray.
      - Measure 14 cm leftwards from the star and pop the blue block there.
      - I want the spoon four inches to the right of the mug.
      - Park the letter A behind the ring, at a distance of 11 cm.
  - name: closer
    say: Move the red block 6 cm closer to the tray.
    plan: pick_place(find('the red block'), toward(find('the tray'), 0.06))
    also:
      - bring the star 5 cm nearer the bowl
      - shift the ring three centimetres towards the cube
      - close the gap from the heart to the block by 4 cm
      - advance the cylinder 2 inches in the direction of the star
      - star 4 cm toward bowl
      - Could you bring the ring 7 centimetres nearer to the blue cube?
      - Nudge the heart about 3 cm in the direction of the mug.
      - Reduce the distance from the triangle to the cylinder by 5 cm by moving the triangle.
      - The letter P should come ten cm nearer the tray than it is.
      - Slide the star 4 cm towards the bowl.
      - Bring the ring 10 cm nearer the heart.
      - Could you edge the blue cube three centimetres in the direction of the tray?
      - Reduce the triangle's distance from the cylinder by 5 cm.
      - Scoot the heart a bit closer to the letter A.
      - "Green block: advance 7 cm on the star."
      - The ring is too far from the mug; close the gap by 2 cm.
  - name: further
    say: Move the cylinder 5 cm away from the letter.
    plan: pick_place(find('the cylinder'), toward(find('the letter'), -0.05))
    also:
      - take the star 10 cm further from the bowl
      - widen the gap between the ring and the block by 4 cm
      - back the cube off from the heart by 3 centimetres
      - put more distance between the heart and the tray
      - ring 8 cm farther from bowl
      - Would you back the star off from the red cube by 6 centimetres?
      - The heart's crowding the mug, pull it away another 4 cm.
      - Increase the distance from the triangle to the tray by 10 cm by moving the triangle.
      - I want the green block seven cm further from the cylinder than it is now.
      - Slide the star 7 cm further from the bowl.
      - Back the ring off from the heart by 4 cm.
      - Could you pull the red cube another ten centimetres away from the tray?
      - Increase the triangle's distance from the cylinder by 6 cm.
      - The heart's crowding the star; give it 3 cm more room.
      - "Blue block: retreat 8 cm from the ring."
      - I'd like the letter C a bit farther from the mug.
  - name: middle
    say: Put the star in the middle of the table.
    plan: pick_place(find('the star'), table('middle'))
    also:
      - centre the block on the table
      - the ring belongs dead centre of the workspace
      - bring the heart to the very center
      - centre the ring on the table
      - Could you bring the yellow cube to the table's centre?
      - Plonk the mug right in the middle.
      - The triangle is to be positioned at the midpoint of the work surface.
      - Dead center of the table is where the heart goes.
      - Centre the ring on the table.
      - Red cube, dead center.
      - Could you bring the heart to the table's midpoint?
      - The cylinder is to be positioned centrally on the work surface.
      - Plonk the triangle smack in the middle.
      - I want the mug at the very centre of the tabletop.
      - The middle of the workspace is where the letter X should go.
  - name: zone
    say: Move the blue block to the front left corner.
    plan: pick_place(find('the blue block'), table('front left'))
    also:
      - put the star at the right edge of the table
      - tuck the ring in the far back corner
      - send the cube over to the left side of the workspace
      - the heart goes in the corner nearest me, on the right
      - star to back right corner
      - Could you take the ring over to the left side of the table?
      - Stick the mug somewhere in the far left corner.
      - The green cylinder is to be relocated to the front right area of the table.
      - I'd like the heart over by the back edge.
      - Put the star in the back right corner.
      - Ring to the left side of the table.
      - Could you take the heart over to the far edge?
      - The cylinder is to be relocated to the rear left area of the workspace.
      - Tuck that red cube into the near right-hand corner.
      - I'd like the triangle somewhere along the front of the table.
      - Park the mug on the right half of the tabletop.
  - name: aside
    say: Get the blue block out of the way.
    plan: pick_place(find('the blue block'), aside())
    also:
      - move the star aside
      - the ring is blocking things, so put it somewhere else
      - clear the cube off to one side, anywhere will do
      - the heart is in my way
      - move the ring aside
      - Could you set the yellow cylinder somewhere it won't be in the way?
      - That mug's in my way, shift it, I don't care where.
      - The triangle is causing an obstruction and is to be moved clear.
      - Just put the star off to the side somewhere.
      - Set the star aside.
      - The red cube is in my way.
      - Could you move the ring somewhere it won't be a nuisance?
      - The cylinder is causing an obstruction; please relocate it.
      - Shove that heart off to one side, anywhere will do.
      - Clear the triangle away to make some room.
      - Put the mug someplace else.
  - name: take_out
    say: Take the green block out of the bowl.
    plan: pick_place(find('the green block'), table())
    also:
      - remove the ring from the tray and leave it on the table
      - fish the star out of the container
      - I do not want the cube in the bowl any more
      - lift the heart out and set it down outside the tray
      - star out of tray
      - Could you lift the ring from the blue bowl and leave it on the table?
      - Fish that spoon out of the bowl for me.
      - Remove the yellow cylinder from inside the tray.
      - The heart shouldn't be in the bowl, get it out.
      - Remove the star from the tray.
      - Fish the ring out of the blue bowl.
      - Could you lift the heart out of the tray and leave it on the table?
      - The red cube is to be extracted from its container.
      - Cylinder out of the bowl.
      - That triangle shouldn't be in the tray; get it out.
      - Retrieve the spoon from inside the cup.
  - name: take_off
    say: Take the top block off the stack.
    plan: pick_place(find('the top block'), table())
    also:
      - remove the uppermost piece of the tower and put it on the table
      - lift off whatever is on top of the pile
      - make the tower one block shorter
      - get the highest cube down
      - top cube off the tower
      - Could you lift the uppermost piece from the pile and set it on the table?
      - That tower's one too tall, grab whatever's on top and put it down.
      - Remove only the highest cylinder from the stack.
      - The star on top of the blocks needs to come down.
      - Lift the star off the red cube.
      - Remove the uppermost piece from the tower.
      - Could you get the ring down from the cylinder?
      - The topmost cube is to be lowered from the pile to the table.
      - Heart off the blue block.
      - Whatever's sitting on the green cube, pluck it off.
      - Shorten the tower by one block.
  - name: all_into
    say: Put all the blocks in the tray.
    plan: |-
      for item in find_all('all the blocks'):
          pick_place(item, into(find('the tray')))
    also:
      - collect every cube into the bowl
      - gather up the stars and drop each of them in the container
      - load the tray with all of the cylinders
      - tidy everything away into the bowl
      - the rings all belong in the tray
      - every ring into the bowl
      - Could you collect the cylinders in the blue tray, please?
      - Chuck the stars in the bowl, the whole lot of them.
      - Each of the letters is to be deposited in the tray.
      - I want the green bowl to have all the cubes in it.
      - Drop every star in the bowl.
      - Cubes into the blue tray, all of them.
      - Could you collect the rings in the green bowl?
      - Each of the cylinders is to be deposited in the tray.
      - Chuck the whole lot in the bowl.
      - Load the tray with all the red things.
      - Pack the letters away in the box, every last one.
  - name: all_but
    say: Put everything except the ring in the tray.
    plan: |-
      for item in find_all('everything except the ring'):
          pick_place(item, into(find('the tray')))
    also:
      - all the blocks but the blue one go in the bowl
      - apart from the star, pack the lot into the container
      - leave out the heart, and move the rest to the tray
      - fill the bowl with anything that is not a cylinder
      - every object other than the cube goes in the tray, excluding nothing else
      - all in the bowl but the star
      - Please move all the pieces into the tray, apart from the red cube.
      - Leave the heart out, but chuck everything else in the bowl.
      - With the exception of the cylinder, every object is to be placed in the blue tray.
      - Anything that isn't the triangle goes in the bowl.
      - Drop all the cubes in the bowl, apart from the red one.
      - Everything but the star into the tray.
      - Could you leave the heart out and put the rest in the bowl?
      - With the exception of the cylinders, all items are to be placed in the tray.
      - Chuck anything that isn't blue in the bowl.
      - Load the tray with every letter other than the A.
      - Skip the triangle, but pack all the others into the box.
  - name: a_number_of
    say: Put two blocks in the tray.
    plan: |-
      for item in find_all('two blocks'):
          pick_place(item, into(find('the tray')))
    also:
      - drop any three of the stars into the bowl
      - I need a couple of cubes in the container, whichever you like
      - choose a pair of cylinders for the tray
      - count out four rings into the bowl
      - "3 stars into the bowl"
      - Could you place four of the cubes in the blue tray?
      - Toss a couple of rings in the bowl, doesn't matter which.
      - Exactly three cylinders are to be deposited in the tray.
      - Pick any two hearts and drop them in the green bowl.
      - Drop three stars in the bowl.
      - "4 cubes into the blue tray."
      - Could you place a couple of rings in the green bowl?
      - Exactly five cylinders are to be transferred to the tray.
      - Grab any two of the hearts and pop them in the bowl.
      - Count out three red blocks into the tray.
      - I need a pair of triangles in the box, doesn't matter which.
  - name: empty_into
    say: Move the contents of the tray to the bowl.
    plan: |-
      for item in find_all('the contents of the tray'):
          pick_place(item, into(find('the bowl')))
    also:
      - empty the bowl into the tray
      - transfer whatever is in the container over to the other container
      - unload the tray, and put all that it holds in the bowl
      - everything inside the bowl should go across to the tray
      - empty red bowl into tray
      - Could you transfer whatever is in the bowl over to the tray?
      - All that stuff in the blue tray, stick it in the green one instead.
      - Every item currently held in the white bowl is to be relocated to the yellow bowl.
      - Unload the tray and put what was in it in the box.
      - Empty the red bowl into the tray.
      - Transfer whatever is in the blue tray to the green one.
      - Could you take everything out of the bowl and put it in the tray?
      - All items currently held in the white tray are to be relocated to the bowl.
      - Dump the stuff from the yellow bowl into the other bowl.
      - Unload the box into the basket.
      - What's in the left tray goes in the right tray.
  - name: two_steps
    say: Put the star in the bowl, then put the heart on the red block.
    plan: |-
      pick_place(find('the star'), into(find('the bowl')))
      pick_place(find('the heart'), onto(find('the red block')))
    also:
      - first the ring goes in the tray, and after that the cube goes on the cylinder
      - drop the block into the bowl and stack the letter onto the hexagon
      - "two jobs: the heart into the tray, the star on top of the block"
      - once the cube is in the container, set the ring on the triangle
      - ring in tray, then triangle on green cube
      - Please set the cylinder on the yellow block first, and after that drop the heart in the bowl.
      - "Two things: the spoon goes in the tray, and next the star goes on top of the blue cube."
      - Having placed the letter A in the bowl, proceed to position the ring beside the purple block.
      - Before you stack the red cube on the white one, put the triangle in the tray.
      - Drop the ring in the tray and then stack the blue cube on the green one.
      - First, triangle into the bowl. Second, cylinder next to the star.
      - Could you set the heart on the yellow block and afterwards move the star to the tray?
      - Once the red cube has been placed in the tray, the ring is to go in the bowl.
      - "Two jobs for you: pop the letter A in the bowl, and stick the star on the cube."
      - Before you put the cylinder in the tray, place the heart left of the ring.
      - Start by moving the apple to the bowl; finish with the cup on the coaster.
  - name: take_its_place
    say: Put the star in the bowl, and the heart where the star was.
    plan: |-
      thing = find('the star')
      pick_place(thing, into(find('the bowl')))
      pick_place(find('the heart'), place_of(thing))
    also:
      - move the block to the tray, then have the ring take its old spot
      - drop the cube in the bowl and fill the place it left with the letter
      - replace the cylinder with the star, putting the cylinder in the tray
      - once the ring is in the container, the heart goes to the position that it vacated
      - ring to tray, cube to ring's old spot
      - Could you drop the triangle in the bowl and then move the cylinder into the space it left?
      - Chuck the red block in the tray and let the green one take over its spot.
      - The letter B is to be placed in the bowl, and the star in the position thereby vacated.
      - Replace the heart with the ring; the heart can go in the tray.
      - Drop the ring in the tray and move the cube into its old spot.
      - Triangle to the bowl; cylinder takes its place.
      - Could you replace the red block with the blue one, putting the red one in the tray?
      - The heart goes in the tray, and the star is to occupy the position it vacated.
      - Pop the letter A in the bowl, then fill the gap it left with the letter B.
      - Set the ring where the cube is now, after moving the cube to the tray.
      - Move the mug onto the tray and let the apple have the space it was in.
  - name: there_and_back
    say: Put the star in the bowl, then put it back.
    plan: |-
      thing = find('the star')
      pick_place(thing, into(find('the bowl')))
      pick_place(thing, origin_of(thing))
    also:
      - drop the cube into the tray and afterwards return it to where it started
      - the ring makes a round trip to the container
      - place the heart in the bowl for a moment, then restore it to its original position
      - ring into tray and back again
      - Could you place the green cube in the bowl and then return it to where it was?
      - Pop the heart in the tray for a sec, then bring it back to its old spot.
      - The cylinder is to be deposited in the blue bowl and thereafter restored to its initial position.
      - Take the triangle on a round trip, into the tray and back to where it started.
      - Drop the ring in the tray and then return it to where it was.
      - "Red cube: into the bowl and back again."
      - Could you set the heart on the blue block briefly, then bring it back?
      - The cylinder is to be placed in the tray and subsequently restored to its origin.
      - Take the triangle on a round trip to the bowl.
      - Pop the letter A in the tray for a sec, then stick it where you found it.
      - After moving the star next to the mug, send it back to its starting spot.
  - name: undo
    say: Undo that.
    plan: "rearrange({item: origin_of(item) for item in last_moved()})"
    also:
      - put it back
      - reverse your last move
      - never mind, return what you just moved to where it was
      - revert things to how they were before
      - revert last move
      - Could you put things back as they were before that, please?
      - Oops, no, I didn't mean that, take it back.
      - The previous action is to be reversed.
      - Go back one step.
      - Put it back the way it was.
      - Revert.
      - Could you reverse your last move?
      - The preceding action is to be rolled back.
      - Oops, I didn't mean that, take it back.
      - Ctrl-Z, please.
      - Scratch that; go back to how things were a step ago.
  - name: without_moving
    say: Put the red block in the tray without moving the heart.
    plan: |-
      keep([find('the heart')])
      pick_place(find('the red block'), into(find('the tray')))
    also:
      - do not touch the star, but get the cube into the bowl
      - the ring must stay where it is while you put the block in the container
      - place the cylinder in the tray, taking care not to disturb the letter
      - leave the heart alone and drop the star in the bowl
      - star into bowl, don't disturb the ring
      - Could you get the green cube into the bowl while leaving the triangle exactly where it is?
      - Pop the cylinder in the tray, but careful, the mug has to stay put.
      - The letter D is to be placed in the bowl; the blue block must not be displaced.
      - Keeping the star in its place, move the heart to the tray.
      - Drop the star in the bowl, but leave the ring where it is.
      - Blue cube to the tray. Don't disturb the cylinder.
      - Could you get the heart into the bowl while keeping the triangle still?
      - The letter A must remain in place while the ring is transferred to the tray.
      - Pop the green block in the bowl, and mind the star doesn't budge.
      - Hands off the red cube as you move the cylinder to the tray.
      - Taking care not to shift the mug, place the apple in the basket.
  - name: move_container
    say: Carry the bowl, with what is in it, to the front right corner.
    plan: pick_place(find('the bowl'), table('front right'))
    also:
      - move the tray and its contents to the back of the table
      - take the whole container over to the left, leaving things inside it
      - relocate the full bowl without emptying it
      - tray plus contents to back left corner
      - Could you take the blue bowl to the left side of the table, keeping everything inside it?
      - Shift the whole tray, stuff and all, over to the far right corner.
      - The green bowl is to be relocated, together with its contents, to the front left corner.
      - Don't empty the bowl, just bring it as it is to the back of the table.
      - Move the tray and its contents to the left side of the table.
      - Full bowl to the back left corner.
      - Could you bring the red bowl to the middle, keeping everything inside it?
      - The loaded tray is to be transported, as it is, to the far edge.
      - Haul the blue bowl over to the right, blocks and all.
      - Without emptying it, shift the tray to the near left corner.
      - Take the basket of cubes to the back of the table.
  - name: by_rank
    say: Put the smallest block in the tray.
    plan: pick_place(find('the smallest block'), into(find('the tray')))
    also:
      - the biggest cube goes into the bowl
      - find the tallest cylinder and drop it in the container
      - of all the stars, the tiniest belongs in the tray
      - whichever block is the largest, put it in the bowl
      - biggest cube into bowl
      - Could you pick out the tallest cylinder and place it in the tray?
      - Whichever star's the tiniest, chuck that one in the bowl.
      - The second largest block is to be deposited in the blue tray.
      - Of all the rings, I want the largest one in the bowl.
      - Drop the biggest star in the bowl.
      - Tallest cylinder into the tray.
      - Could you place the second largest cube in the green bowl?
      - Of all the rings, the one of least size is to be moved to the tray.
      - Grab the teeniest heart and pop it in the bowl.
      - The medium-sized block goes in the blue tray.
      - Find the triangle that's larger than all the others and stick it in the box.
  - name: by_nearness
    say: Put the block nearest the star in the bowl.
    plan: pick_place(find('the block nearest the star'), into(find('the bowl')))
    also:
      - whichever object is closest to the ring goes in the tray
      - drop the cube that is furthest from the heart into the container
      - find the star's nearest neighbour and put it in the bowl
      - cube closest to ring -> tray
      - Could you find the cylinder that's nearest to the heart and drop it in the tray?
      - Whichever star is closest to the mug, pop that one in the bowl.
      - The block at the greatest distance from the triangle is to be placed in the tray.
      - Of the rings, the one lying nearest the red cube goes in the bowl.
      - Drop the cube closest to the ring in the tray.
      - "Star farthest from the bowl: into the tray."
      - Could you move whichever cylinder is nearest to the heart into the bowl?
      - The object at the least distance from the triangle is to be placed in the tray.
      - Grab the block that's right next to the letter A and pop it in the bowl.
      - Of the rings, the one furthest away from the red cube goes in the tray.
      - Find the mug's closest neighbour and stick it in the box.
  - name: by_likeness
    say: Put all objects with the same colour as the bowl into it.
    plan: |-
      for item in find_all('all objects with the same colour as the bowl'):
          pick_place(item, into(find('the bowl')))
    also:
      - "Put all objects with the same texture as {a} into it."
      - "Put all objects with the same profile as {a} into it."
      - anything that matches the tray's pattern goes in the tray
      - fill the bowl with the things that share its shape
      - anything tray-coloured goes in the tray
      - Could you fill the bowl with every piece that matches it in colour?
      - See what color the tray is? Chuck in everything else that's that color.
      - All items whose colour is identical to that of the tray are to be placed within it.
      - If something shares the bowl's colour, it belongs in the bowl, so put them all in.
      - Drop everything that matches the tray's colour into the tray.
      - Anything shaped like the star goes in the bowl.
      - Could you collect the things coloured like the heart in the tray?
      - All items sharing the bowl's pattern are to be placed inside it.
      - See that ring? Chuck whatever's the same colour as it in the bowl.
      - Fill the bowl with the pieces of its own shade.
      - Find the objects of the same kind as the red one and move them to the tray.
  - name: old_neighbour
    say: First put {a} into {b} then put the object that was previously at its west into the same {b}.
    plan: |-
      thing = find('{a}')
      target = find('{b}')
      pick_place(thing, into(target))
      pick_place(find('the object that was previously at its west', it=[thing]), into(target))
    also:
      - First put the red block into the bowl then put the object that was previously at its east into the same bowl.
      - drop the star in the tray, followed by whatever used to be on its left
      - the cube goes in the bowl, and so does its former neighbour to the north
      - star in tray, then whatever was west of it in the tray too
      - Please drop the green cube in the bowl, followed by the piece that used to be just north of it.
      - Pop the ring in the tray, and you know the thing that was on its left before you moved it? That goes in as well.
      - Deposit the cylinder in the blue bowl; thereafter deposit in that bowl the object originally situated to its south.
      - The heart goes in the tray first, and then its former neighbour on the east side joins it.
      - Drop the star in the tray, followed by whatever used to be to its left.
      - Ring into the bowl, then its former northern neighbour too.
      - Could you put the heart in the tray, then add the thing that was west of it before?
      - Place the cube in the bowl; the item originally to its south is then to join it.
      - Pop the triangle in the tray, and after that the one that had been sitting behind it.
      - Note what's right of the cylinder. Move the cylinder to the bowl, then that thing too.
      - The letter A goes in the box first, and next the piece that stood in front of it.
  - name: tour
    say: Put {a} into {b} then {c}. Finally restore it into its original container.
    plan: |-
      thing = find('{a}')
      pick_place(thing, into(find('{b}')))
      pick_place(thing, into(find('{c}')))
      pick_place(thing, origin_of(thing))
    also:
      - Put the star into the bowl then the tray. Finally restore it to its original place.
      - the cube visits the tray first and the bowl second, and then goes home
      - move the ring through both containers in turn before returning it to its start
      - ring to tray, to bowl, then back to start
      - Could you place the cube in the red bowl, move it on to the blue bowl, and finally return it to where it began?
      - "Take the heart on a little trip: tray first, bowl next, then home again."
      - The cylinder is to be placed successively in the green tray, the bowl and the white tray before being returned to its initial position.
      - Have the triangle visit the bowl and then the tray, and finish with it back in its old spot.
      - Take the ring to the tray, then the bowl, then back where it started.
      - "Red cube: green bowl, blue bowl, tray, home."
      - Could you have the heart visit each bowl in turn before returning to its spot?
      - The cylinder is to pass through the tray and the bowl, ending at its initial position.
      - Hop the triangle into the red tray, on to the white one, and back where you found it.
      - Send the letter A on a round trip, stopping in the bowl first and the tray second.
      - After placing the star in the box and then the basket, return it to where it was.
