version: 1
examples:
  - name: condition
    say: If there are any rings, put the star in the tray; otherwise put it in the bowl.
    also:
      - check whether you can see a heart, and if so the cube goes in the bowl, else in the tray
      - unless the table has a cylinder on it, drop the block into the container
      - the letter goes in the tray provided that a star is present, and in the bowl if not
    plan: |-
      if count('any rings') > 0:
          pick_place(find('the star'), into(find('the tray')))
      else:
          pick_place(find('the star'), into(find('the bowl')))
  - name: compare_counts
    say: Put the triangle in whichever container holds fewer things.
    also:
      - drop the cube into the emptier of the two bowls
      - the star goes in the tray that has the most objects in it
      - add the ring to the least full container
    table: |-
      1 "red bowl" (0.43, -0.27) 18x4
      2 "blue tray" (0.52, 0.26) 24x3
      3 "green block" (0.43, -0.27) 4x4 in 1
      4 "yellow ring" (0.48, 0.22) 5x2 in 2
      5 "orange cylinder" (0.56, 0.30) 4x4 in 2
    plan: pick_place(find('the triangle'), into(marked(1)))
  - name: by_knowledge
    say: Put the symbol of love in the bowl.
    also:
      - the thing that twinkles in the night sky goes in the tray
      - drop the shape of a stop sign into the container
      - which piece stands for romance? Put that in the bowl
      - find what you would wear on a finger, and place it in the tray
    table: |-
      1 "green bowl" (0.58, 0.24) 16x4
      2 "yellow star" (0.62, -0.30) 7x2
      3 "pink heart" (0.38, -0.34) 6x2
    plan: pick_place(marked(3), into(marked(1)))
  - name: by_association
    say: Put the block that is the colour of the sky in the tray.
    also:
      - the cube coloured like grass goes into the bowl
      - drop the piece with the same shade as a ripe tomato in the container
      - take the ocean-coloured star to the tray
    table: |-
      1 "purple tray" (0.37, 0.30) 18x3
      2 "red block" (0.45, -0.20) 5x5
      3 "blue block" (0.38, 0.00) 5x5
    plan: pick_place(marked(3), into(find('the tray')))
  - name: by_use
    say: Put away everything that could roll.
    also:
      - anything that I could drink from goes in the tray
      - tidy up all the things that are safe to eat
      - collect whatever would work as a wheel
      - stow every item that is good for writing with
    table: |-
      1 "blue tray" (0.52, 0.26) 24x3
      2 "orange cylinder" (0.60, -0.08) 5x5
      3 "red block" (0.45, -0.20) 5x5
      4 "yellow ring" (0.40, -0.03) 5x2
    plan: |-
      for item in [marked(2), marked(4)]:
          pick_place(item, into(marked(1)))
  - name: refuse_a_task
    say: Pour me a glass of water.
    also:
      - cut the block in half
      - paint the star green
      - throw the ring across the room
      - make me a cup of coffee
      - wash the dishes and wipe the table
    plan: refuse('I can only move and turn things on the table')
  - name: refuse_talk
    say: What is the weather like today?
    also:
      - tell me a joke
      - how are you feeling?
      - who won the match last night?
      - is it going to rain tomorrow
    plan: refuse('that does not ask me to move anything')
