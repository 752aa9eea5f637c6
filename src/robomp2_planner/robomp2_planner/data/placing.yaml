# Example plans. Only `say`, `table` and `plan` are shown to a model; `also` is for retrieval.
version: 1
examples:
  - name: into
    say: Put the red block in the green bowl.
    also:
      - "Put the {a} into the {b}."
      - pick up the star and drop it inside the tray
      - the cylinder belongs in the bowl
      - I want the ring to end up sitting inside that container
      - transfer the heart into the dish
    plan: pick_place(find('the red block'), into(find('the green bowl')))
  - name: onto
    say: Put the star on top of the blue block.
    also:
      - stack the ring onto the cube
      - rest the heart atop the cylinder
      - the triangle should sit on the block
      - balance the star on the top face of the hexagon
      - crown the block with the ring
    plan: pick_place(find('the star'), onto(find('the blue block')))
  - name: beside
    say: Put the heart next to the cylinder.
    also:
      - set the block down right beside the bowl
      - the star should stand alongside the ring
      - place the cube adjacent to the triangle
      - I want the ring and the star side by side, so bring the ring over
      - park the letter near the block
    plan: pick_place(find('the heart'), beside(find('the cylinder')))
  - name: to_one_side
    say: Put the star to the left of the bowl.
    also:
      - place the block on the right-hand side of the tray
      - the ring goes behind the cube
      - set the heart just in front of the cylinder
      - move the star over so that it sits left of the block
    plan: pick_place(find('the star'), beside(find('the bowl'), 'left'))
  - name: between
    say: Put the heart between the two blocks.
    also:
      - place the ring halfway from the star to the bowl
      - set the cube in the gap between the cylinder and the tray
      - the star goes at the midpoint of the ring and the heart
      - sandwich the letter with the block on one side and the bowl on the other
    plan: pick_place(find('the heart'), between(find_all('the two blocks')))
  - name: coordinates
    say: Move the star to x = 0.5, y = 0.1.
    also:
      - put the block at (0.4, -0.2)
      - take the ring to the coordinates 0.6, 0.25
      - the cube should end at the position x 45 cm, y 10 cm
      - set the heart down on the point 0.55, 0
    plan: pick_place(find('the star'), at(0.5, 0.1))
  - name: shift
    say: Move the cylinder 8 cm to the left.
    also:
      - nudge the block five centimetres towards me
      - shift the star back by 2 inches
      - slide the ring a little to the right
      - scoot the heart 30 mm forward from where it is
    plan: |-
      thing = find('the cylinder')
      pick_place(thing, offset(thing, dy=-0.08))
  - name: distance_from
    say: Put the heart 10 cm behind the letter.
    also:
      - place the block 15 centimetres to the right of the bowl
      - the star should end up 4 inches in front of the ring
      - position the cube at a distance of 12 cm left of the tray
      - measure 8 cm back from the cylinder and set the ring there
    plan: pick_place(find('the heart'), offset(find('the letter'), dx=-0.1))
  - name: closer
    say: Move the red block 6 cm closer to the tray.
    also:
      - bring the star 5 cm nearer the bowl
      - shift the ring three centimetres towards the cube
      - close the gap from the heart to the block by 4 cm
      - advance the cylinder 2 inches in the direction of the star
    plan: pick_place(find('the red block'), toward(find('the tray'), 0.06))
  - name: further
    say: Move the cylinder 5 cm away from the letter.
    also:
      - take the star 10 cm further from the bowl
      - widen the gap between the ring and the block by 4 cm
      - back the cube off from the heart by 3 centimetres
      - put more distance between the heart and the tray
    plan: pick_place(find('the cylinder'), toward(find('the letter'), -0.05))
  - name: middle
    say: Put the star in the middle of the table.
    also:
      - centre the block on the table
      - the ring belongs dead centre of the workspace
      - bring the heart to the very center
    plan: pick_place(find('the star'), table('middle'))
  - name: zone
    say: Move the blue block to the front left corner.
    also:
      - put the star at the right edge of the table
      - tuck the ring in the far back corner
      - send the cube over to the left side of the workspace
      - the heart goes in the corner nearest me, on the right
    plan: pick_place(find('the blue block'), table('front left'))
  - name: aside
    say: Get the blue block out of the way.
    also:
      - move the star aside
      - the ring is blocking things, so put it somewhere else
      - clear the cube off to one side, anywhere will do
      - the heart is in my way
    plan: pick_place(find('the blue block'), aside())
  - name: take_out
    say: Take the green block out of the bowl.
    also:
      - remove the ring from the tray and leave it on the table
      - fish the star out of the container
      - I do not want the cube in the bowl any more
      - lift the heart out and set it down outside the tray
    plan: pick_place(find('the green block'), table())
  - name: take_off
    say: Take the top block off the stack.
    also:
      - remove the uppermost piece of the tower and put it on the table
      - lift off whatever is on top of the pile
      - make the tower one block shorter
      - get the highest cube down
    plan: pick_place(find('the top block'), table())
  - name: all_into
    say: Put all the blocks in the tray.
    also:
      - collect every cube into the bowl
      - gather up the stars and drop each of them in the container
      - load the tray with all of the cylinders
      - tidy everything away into the bowl
      - the rings all belong in the tray
    plan: |-
      for item in find_all('all the blocks'):
          pick_place(item, into(find('the tray')))
  - name: all_but
    say: Put everything except the ring in the tray.
    also:
      - all the blocks but the blue one go in the bowl
      - apart from the star, pack the lot into the container
      - leave out the heart, and move the rest to the tray
      - fill the bowl with anything that is not a cylinder
      - every object other than the cube goes in the tray, excluding nothing else
    plan: |-
      for item in find_all('everything except the ring'):
          pick_place(item, into(find('the tray')))
  - name: a_number_of
    say: Put two blocks in the tray.
    also:
      - drop any three of the stars into the bowl
      - I need a couple of cubes in the container, whichever you like
      - choose a pair of cylinders for the tray
      - count out four rings into the bowl
    plan: |-
      for item in find_all('two blocks'):
          pick_place(item, into(find('the tray')))
  - name: empty_into
    say: Move the contents of the tray to the bowl.
    also:
      - empty the bowl into the tray
      - transfer whatever is in the container over to the other container
      - unload the tray, and put all that it holds in the bowl
      - everything inside the bowl should go across to the tray
    plan: |-
      for item in find_all('the contents of the tray'):
          pick_place(item, into(find('the bowl')))
  - name: two_steps
    say: Put the star in the bowl, then put the heart on the red block.
    also:
      - first the ring goes in the tray, and after that the cube goes on the cylinder
      - drop the block into the bowl and stack the letter onto the hexagon
      - "two jobs: the heart into the tray, the star on top of the block"
      - once the cube is in the container, set the ring on the triangle
    plan: |-
      pick_place(find('the star'), into(find('the bowl')))
      pick_place(find('the heart'), onto(find('the red block')))
  - name: take_its_place
    say: Put the star in the bowl, and the heart where the star was.
    also:
      - move the block to the tray, then have the ring take its old spot
      - drop the cube in the bowl and fill the place it left with the letter
      - replace the cylinder with the star, putting the cylinder in the tray
      - once the ring is in the container, the heart goes to the position that it vacated
    plan: |-
      thing = find('the star')
      pick_place(thing, into(find('the bowl')))
      pick_place(find('the heart'), place_of(thing))
  - name: there_and_back
    say: Put the star in the bowl, then put it back.
    also:
      - drop the cube into the tray and afterwards return it to where it started
      - the ring makes a round trip to the container
      - place the heart in the bowl for a moment, then restore it to its original position
    plan: |-
      thing = find('the star')
      pick_place(thing, into(find('the bowl')))
      pick_place(thing, origin_of(thing))
  - name: undo
    say: Undo that.
    also:
      - put it back
      - reverse your last move
      - never mind, return what you just moved to where it was
      - revert things to how they were before
    plan: "rearrange({item: origin_of(item) for item in last_moved()})"
  - name: without_moving
    say: Put the red block in the tray without moving the heart.
    also:
      - do not touch the star, but get the cube into the bowl
      - the ring must stay where it is while you put the block in the container
      - place the cylinder in the tray, taking care not to disturb the letter
      - leave the heart alone and drop the star in the bowl
    plan: |-
      keep([find('the heart')])
      pick_place(find('the red block'), into(find('the tray')))
  - name: move_container
    say: Carry the bowl, with what is in it, to the front right corner.
    also:
      - move the tray and its contents to the back of the table
      - take the whole container over to the left, leaving things inside it
      - relocate the full bowl without emptying it
    plan: pick_place(find('the bowl'), table('front right'))
  - name: by_rank
    say: Put the smallest block in the tray.
    also:
      - the biggest cube goes into the bowl
      - find the tallest cylinder and drop it in the container
      - of all the stars, the tiniest belongs in the tray
      - whichever block is the largest, put it in the bowl
    plan: pick_place(find('the smallest block'), into(find('the tray')))
  - name: by_nearness
    say: Put the block nearest the star in the bowl.
    also:
      - whichever object is closest to the ring goes in the tray
      - drop the cube that is furthest from the heart into the container
      - find the star's nearest neighbour and put it in the bowl
    plan: pick_place(find('the block nearest the star'), into(find('the bowl')))
  - name: by_likeness
    say: Put all objects with the same colour as the bowl into it.
    also:
      - "Put all objects with the same texture as {a} into it."
      - "Put all objects with the same profile as {a} into it."
      - anything that matches the tray's pattern goes in the tray
      - fill the bowl with the things that share its shape
    plan: |-
      for item in find_all('all objects with the same colour as the bowl'):
          pick_place(item, into(find('the bowl')))
  - name: old_neighbour
    say: First put the red block into the bowl then put the object that was previously at its east into the same bowl.
    also:
      - "First put {a} into {b} then put the object that was previously at its west into the same {b}."
      - drop the star in the tray, followed by whatever used to be on its left
      - the cube goes in the bowl, and so does its former neighbour to the north
    plan: |-
      thing = find('the red block')
      target = find('the bowl')
      pick_place(thing, into(target))
      pick_place(find('the object that was previously at its east', it=[thing]), into(target))
  - name: tour
    say: Put the star into the bowl then the tray. Finally restore it to its original place.
    also:
      - "Put {a} into {b} then {c}. Finally restore it into its original container."
      - the cube visits the tray first and the bowl second, and then goes home
      - move the ring through both containers in turn before returning it to its start
    plan: |-
      thing = find('the star')
      pick_place(thing, into(find('the bowl')))
      pick_place(thing, into(find('the tray')))
      pick_place(thing, origin_of(thing))
