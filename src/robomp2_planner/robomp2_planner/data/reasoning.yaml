# Example plans. Only `say`, `table` and `plan` are shown to a model; `also` is for retrieval.
version: 1
examples:
  - name: condition
    say: If there are any rings, put the star in the tray; otherwise put it in the bowl.
    plan: |-
      if count('any rings') > 0:
          pick_place(find('the star'), into(find('the tray')))
      else:
          pick_place(find('the star'), into(find('the bowl')))
    also:
      - check whether you can see a heart, and if so the cube goes in the bowl, else in the tray
      - unless the table has a cylinder on it, drop the block into the container
      - the letter goes in the tray provided that a star is present, and in the bowl if not
      - any hearts? cube in bowl. none? cube in tray
      - Please put the ring in the bowl if you can see a red block, and in the tray if you can't.
      - Check whether there's a mug on the table. If so the triangle goes in the tray, and if not, the bowl.
      - Should a cylinder be present, place the heart in the blue bowl; failing that, place it in the green bowl.
      - The letter A goes in the tray, unless there are stars, in which case it goes in the bowl.
      - If the bowl is empty, drop the ring in it; if not, use the tray.
      - Any red cubes? Then heart to the tray. Else heart to the bowl.
      - Could you put the triangle in the bowl, but only if there's a star on the table?
      - Should there be more than two cylinders, the cube is to be placed in the tray.
      - Pop the star in the bowl, unless you see a heart, in which case it goes in the tray.
      - "Check whether there's a letter A: if so, ring in the tray, and if not, in the bowl."
      - Provided the tray has a block in it, move the cylinder there; failing that, the bowl.
  - name: compare_counts
    say: Put the triangle in whichever container holds fewer things.
    table: |-
      1 "red bowl" (0.43, -0.27) 18x4
      2 "blue tray" (0.52, 0.26) 24x3
      3 "green block" (0.43, -0.27) 4x4 in 1
      4 "yellow ring" (0.48, 0.22) 5x2 in 2
      5 "orange cylinder" (0.56, 0.30) 4x4 in 2
    plan: pick_place(find('the triangle'), into(marked(1)))
    also:
      - drop the cube into the emptier of the two bowls
      - the star goes in the tray that has the most objects in it
      - add the ring to the least full container
      - star into the emptier bowl
      - Could you add the ring to the tray that has more items in it?
      - Bowl or tray, see which has less stuff in it and pop the heart in that one.
      - The red cube is to be deposited in the container holding the greatest number of objects.
      - Count what's in each bowl, and give the cylinder to the one with the fewest.
      - Drop the star in the bowl that has more in it.
      - Ring into the emptier tray.
      - Could you add the heart to the container with the fewest items?
      - The cube is to be placed in the receptacle containing the greater number of objects.
      - See which bowl's the fullest and chuck the cylinder in there.
      - Count what's in the tray and the bowl; the one with less gets the letter A.
      - The red block goes to the least crowded of the bowls.
  - name: by_knowledge
    say: Put the symbol of love in the bowl.
    table: |-
      1 "green bowl" (0.58, 0.24) 16x4
      2 "yellow star" (0.62, -0.30) 7x2
      3 "pink heart" (0.38, -0.34) 6x2
    plan: pick_place(marked(3), into(marked(1)))
    also:
      - the thing that twinkles in the night sky goes in the tray
      - drop the shape of a stop sign into the container
      - which piece stands for romance? Put that in the bowl
      - find what you would wear on a finger, and place it in the tray
      - three-sided shape into the tray
      - Could you place the first letter of the alphabet in the bowl?
      - You know the thing that twinkles in the night sky? Pop that shape in the tray.
      - The item traditionally exchanged at a wedding is to be placed in the bowl.
      - Find the shape you'd see on a Valentine's card and drop it in the tray.
      - Drop the shape that has three sides in the tray.
      - First letter of the alphabet into the bowl.
      - Could you place the thing that twinkles in the night sky in the tray?
      - The item traditionally exchanged at weddings is to be placed in the bowl.
      - Grab the shape you'd see on a Valentine's card and pop it in the tray.
      - The vowel goes in the blue bowl.
      - Find the piece shaped like a tin of beans and move it to the box.
  - name: by_association
    say: Put the block that is the colour of the sky in the tray.
    table: |-
      1 "purple tray" (0.37, 0.30) 18x3
      2 "red block" (0.45, -0.20) 5x5
      3 "blue block" (0.38, 0.00) 5x5
    plan: pick_place(marked(3), into(find('the tray')))
    also:
      - the cube coloured like grass goes into the bowl
      - drop the piece with the same shade as a ripe tomato in the container
      - take the ocean-coloured star to the tray
      - grass-coloured cube into the bowl
      - Could you put the star that's the same colour as a banana in the tray?
      - Grab the cylinder that's coloured like a ripe tomato and pop it in the bowl.
      - The ring whose colour is that of snow is to be placed in the tray.
      - Think of a carrot's color. The block in that color goes in the bowl.
      - Drop the grass-coloured cube in the bowl.
      - "Star the shade of a banana: into the tray."
      - Could you place the ring that matches a ripe tomato in the bowl?
      - The cylinder whose hue is that of snow is to be moved to the tray.
      - Grab the block that's the same color as a carrot and pop it in the bowl.
      - The heart as dark as coal goes in the tray.
      - Think of the ocean, and stick the triangle of that colour in the box.
  - name: by_use
    say: Put away everything that could roll.
    table: |-
      1 "blue tray" (0.52, 0.26) 24x3
      2 "orange cylinder" (0.60, -0.08) 5x5
      3 "red block" (0.45, -0.20) 5x5
      4 "yellow ring" (0.40, -0.03) 5x2
    plan: |-
      for item in [marked(2), marked(4)]:
          pick_place(item, into(marked(1)))
    also:
      - anything that I could drink from goes in the tray
      - tidy up all the things that are safe to eat
      - collect whatever would work as a wheel
      - stow every item that is good for writing with
      - tidy away anything you can write with
      - Could you clear away all the things that someone could drink from?
      - I don't want stuff rolling off the table, so stash whatever might.
      - All items suitable for eating with are to be stowed.
      - If it could be worn on a finger, pack it away.
      - Put anything you could write with in the tray.
      - Stackable things into the bowl.
      - Could you tidy away whatever could be worn on a finger?
      - All items capable of serving as a wheel are to be placed in the tray.
      - Chuck all the stuff you can eat in the bowl.
      - Clear away the pieces that would be good for building a wall.
      - Find whatever you can drink out of and stow it in the box.
  - name: refuse_a_task
    say: Pour me a glass of water.
    plan: refuse('I can only move and turn things on the table')
    also:
      - cut the block in half
      - paint the star green
      - throw the ring across the room
      - make me a cup of coffee
      - wash the dishes and wipe the table
      - make me a sandwich
      - Would you be so kind as to brew me a cup of tea?
      - Hey, go and open the window, it's boiling in here.
      - The wooden block is to be sawn in half.
      - I need these shirts ironed and folded.
      - Make me a sandwich.
      - Could you fold the laundry?
      - Paint the red block blue.
      - The cylinder is to be sawn in half.
      - Go grab my keys from the kitchen, would you?
      - I need this jar unscrewed.
      - How about washing the bowls and drying them?
  - name: refuse_talk
    say: What is the weather like today?
    plan: refuse('that does not ask me to move anything')
    also:
      - tell me a joke
      - how are you feeling?
      - who won the match last night?
      - is it going to rain tomorrow
      - tell me a joke
      - Excuse me, could you tell me what time it is?
      - Hey, how's it going? Catch the game last night?
      - Kindly state the capital of Australia.
      - I wonder if it's going to rain tomorrow, any idea?
      - Tell me a joke.
      - Hey, how's it going?
      - Could you tell me what time it is?
      - Kindly explain the causes of the French Revolution.
      - Capital of Peru?
      - I wonder who won the football last night.
      - Do you ever get bored of being a robot?
