version: 1
examples:
  - name: turn
    say: Rotate the letter 60 degrees.
    also:
      - "Rotate the {a} 30 degrees."
      - give the star a quarter turn clockwise
      - spin the block by 45 degrees where it stands
      - twist the heart 90 degrees to the right
      - swivel the triangle half way round
    plan: rotate(find('the letter'), 60)
  - name: turn_anticlockwise
    say: Give the heart a quarter turn anticlockwise.
    also:
      - rotate the block 30 degrees counterclockwise
      - spin the star 45 degrees to the left
      - twist the letter against the clock by 90 degrees
    plan: rotate(find('the heart'), -90)
  - name: turn_all
    say: Turn all the blocks by 30 degrees.
    also:
      - rotate every letter 90 degrees
      - give each of the stars a quarter turn
      - spin both cubes 45 degrees, one after the other
    plan: |-
      for item in find_all('all the blocks'):
          rotate(item, 30)
  - name: turn_and_move
    say: Turn the letter 90 degrees and put it in the tray.
    also:
      - give the star a half turn, then drop it into the bowl
      - the block goes in the container, but rotate it by 45 degrees first
      - place the heart in the tray and spin it a quarter turn
    plan: |-
      thing = find('the letter')
      rotate(thing, 90)
      pick_place(thing, into(find('the tray')))
  - name: swap
    say: Swap the star and the heart.
    also:
      - exchange the positions of the ring and the cube
      - make the two blocks trade places
      - switch the cylinder with the letter
      - put the star where the block is and the block where the star is
    plan: swap([find('the star'), find('the heart')])
  - name: cycle
    say: Cycle the star, the heart and the cylinder, so that each takes the place of the next.
    also:
      - the block goes to the ring's spot, the ring to the star's, and the star to the block's
      - do a three-way swap of the cube, the letter and the triangle
      - rotate the positions of the three objects, like musical chairs
    plan: |-
      thing = find('the star')
      other = find('the heart')
      target = find('the cylinder')
      rearrange({thing: place_of(other), other: place_of(target), target: place_of(thing)})
  - name: stack_by_size
    say: Stack the blocks, biggest at the bottom.
    also:
      - build a tower of the cubes from largest to smallest
      - pile up all the cylinders by size, the smallest on top
      - make a pyramid that gets narrower as it goes up
    plan: stack(ordered(find_all('the blocks'), 'big'))
  - name: stack_in_order
    say: "Build a tower: the blue block at the bottom, then the red block, then the star."
    also:
      - stack the cube, the cylinder and the ring in that order
      - make a pile with the hexagon as its base, the block in the middle and the heart on top
      - put the ring on the block and the star on the ring, to form a tower
    plan: stack([find('the blue block'), find('the red block'), find('the star')])
  - name: unstack
    say: Take the stack of blocks apart.
    also:
      - unstack the cubes
      - dismantle the tower, so that every piece lies flat on the table
      - break down the pile
      - no block should be on top of another
    plan: unstack(find_all('the blocks'))
  - name: sort_by_colour
    say: Sort the blocks into the bowls by colour.
    also:
      - put each cube in the container of its own color
      - match every star to the tray of the same hue
      - "colour-code them: red with red, blue with blue"
    plan: sort_by_color(find_all('the blocks'), find_all('the bowls'))
  - name: sort_by_kind
    say: The blocks go in the tray and the cylinders go in the bowl.
    also:
      - separate the stars from the rings, with one kind in each container
      - "sort by shape: cubes into the bowl, hearts into the tray"
      - put all the letters in the tray and all the triangles in the bowl
    plan: |-
      for item in find_all('the blocks'):
          pick_place(item, into(find('the tray')))
      for item in find_all('the cylinders'):
          pick_place(item, into(find('the bowl')))
  - name: row
    say: Line the blocks up along x = 0.52, 10 cm apart, from y = -0.3.
    also:
      - arrange the cubes in a straight row with equal spacing
      - lay all the stars out in a line across the table
      - queue the cylinders up evenly, one every 8 centimetres
    plan: "rearrange({item: at(0.52, -0.3 + 0.1 * i) for i, item in enumerate(find_all('the blocks'))})"
  - name: row_by_size
    say: Arrange the blocks from left to right, smallest first.
    also:
      - order the cylinders by height in a row
      - line the cubes up from the biggest to the smallest
      - lay the stars out in increasing size
    plan: |-
      things = ordered(find_all('the blocks'), 'small')
      rearrange({item: at(0.51, -0.3 + 0.12 * i) for i, item in enumerate(things)})
  - name: spell
    say: Spell CAT with the letters.
    also:
      - arrange the letters so that they read DOG
      - write the word HI on the table
      - form my name, TOM, out of the alphabet pieces
    plan: "rearrange({find('the letter C'): at(0.52, -0.1), find('the letter A'): at(0.52, 0), find('the letter T'): at(0.52, 0.1)})"
  - name: circle
    say: Arrange the blocks in a circle around the star, 12 cm from it.
    also:
      - surround the bowl with the cubes
      - space the cylinders evenly all the way round the heart
      - encircle the letter with the stars, at a radius of 10 centimetres
    plan: |-
      import math
      things = find_all('the blocks')
      x, y = position(find('the star'))
      step = 2 * math.pi / len(things)
      rearrange({item: at(x + 0.12 * math.cos(i * step), y + 0.12 * math.sin(i * step)) for i, item in enumerate(things)})
  - name: corners
    say: Put the blocks at the corners of a 12 cm square, centred at (0.5, -0.2).
    also:
      - form a square out of the four cubes
      - lay the stars out in a two by two grid
      - make a triangle, with one cylinder at each vertex
    plan: |-
      spots = [at(0.44, -0.26), at(0.44, -0.14), at(0.56, -0.26), at(0.56, -0.14)]
      rearrange(dict(zip(find_all('the blocks'), spots)))
  - name: mirror
    say: Move the letter to its mirror position on the other side of the table.
    also:
      - reflect the star across the centre line
      - put the block in the symmetric spot on the opposite half
      - flip the ring's position from left to right
    plan: |-
      thing = find('the letter')
      x, y = position(thing)
      pick_place(thing, at(x, -1 * y))
  - name: share_out
    say: Share the blocks equally between the bowls.
    also:
      - divide the cubes evenly among the containers
      - deal the stars out so that each tray gets the same number
      - split the cylinders half and half across the two bowls
    plan: |-
      targets = find_all('the bowls')
      for i, item in enumerate(find_all('the blocks')):
          pick_place(item, into(targets[i % 2]))
  - name: gather
    say: Bring the blocks close to the cylinder.
    also:
      - cluster all the cubes next to the bowl
      - gather the stars together by the ring
      - group every heart near the tray
    plan: |-
      for item in find_all('the blocks'):
          pick_place(item, beside(find('the cylinder')))
