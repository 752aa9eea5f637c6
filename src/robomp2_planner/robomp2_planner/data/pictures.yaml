# Example plans. Only `say`, `table` and `plan` are shown to a model; `also` is for retrieval.
version: 1
examples:
  - name: found_in_picture
    say: Put the striped object in {a} into the pink object.
    plan: pick_place(find('the striped object in {a}'), into(find('the pink object')))
    also:
      - "find the red thing that the photo {a} shows, and drop it in the bowl"
      - "look at {a}: the dotted piece from that scene goes into the tray"
      - "Put the red and blue polka dot object in {a} into the wooden object."
      - "dotted thing from {a} goes in the green thing"
      - "Please find the checkered object shown in {a} and place it in the blue one."
      - "Have a look at {a}. See the stripy one? Drop it in the yellow container."
      - "The purple item depicted in {a} is to be deposited in the orange object."
      - "Into the red bowl, put whichever piece has polka dots in {a}."
      - "Find the dotted thing in {a} and drop it in the green bowl."
      - "Look at {a}: its checkered object goes into the blue one."
      - "Could you place the red item shown in the picture {a} in the yellow container?"
      - "From scene {a}, the wooden object, into the purple object."
      - "The object that appears with a swirl pattern in {a} is to be placed in the tray."
      - "See the orange piece in this photo {a}? Pop it in the striped bowl."
      - "Whichever item is polka-dotted in {a}, move it into the grey object."
  - name: goal_picture
    say: Make the table look like {a}.
    plan: rearrange(layout('a'))
    also:
      - "Rearrange to this {a}."
      - "recreate the layout in the photo {a}"
      - "move things until they match the arrangement {a}"
      - "match {a}"
      - "Could you rearrange things to be the way they are in {a}?"
      - "Here's a photo of what I'm after: {a}. Copy that layout."
      - "Reproduce the arrangement depicted in {a}."
      - "{a} is how everything should end up."
      - "Rearrange to this {a}."
      - "Copy the layout in {a}."
      - "Could you move things around until they match this photo? {a}"
      - "Here's what I'm after: {a}. Make it so."
      - "The arrangement depicted in {a} is to be reproduced."
      - "Use {a} as your guide to where each piece belongs, and put it there."
      - "Recreate the scene {a} with the objects in front of you."
  - name: goal_picture_and_back
    say: Set things up as in {a}, and then restore them.
    plan: |-
      rearrange(layout('a'))
      rearrange({item: origin_of(item) for item in last_moved()})
    also:
      - "Rearrange objects to this setup {a} and then restore."
      - "copy the layout {a}, and afterwards put everything back how it was"
      - "match the photo {a} for a moment, then undo it all"
      - "match {a}, then reset"
      - "Please recreate the layout in {a}, and afterwards return everything to where it started."
      - "Copy this picture {a} for a sec, then put it all back how it was."
      - "The objects are to be arranged as depicted in {a} and subsequently returned to their initial positions."
      - "Once you've made the table match {a}, go back to the layout we have now."
      - "Rearrange the objects to match {a}, then put everything back."
      - "Copy {a}, then revert."
      - "Could you recreate this photo {a} and afterwards return things to how they were?"
      - "The layout in {a} is to be reproduced, after which the original is to be reinstated."
      - "Make it look like {a} just for a moment, then undo it all."
      - "First get to the scene {a}; once there, reset the table."
      - "Before going back to the present arrangement, build the one shown in {a}."
  - name: new_nouns
    say: This is a fep {a}. This is a gorp {b}. Put a gorp into a fep.
    plan: |-
      define_noun('fep', ['a'])
      define_noun('gorp', ['b'])
      pick_place(find('a gorp'), into(find('a fep')))
    also:
      - "we call {a} a lorn and {b} a tib. Drop the lorn in the tib"
      - "the name of {a} is zib, and {b} is known as a mell; the zib goes inside the mell"
      - "{a} = dax, {b} = blicket. dax into blicket"
      - "Let's call {a} a wug and {b} a zup. Could you place a zup inside a wug?"
      - "See this {a}? That's a toma. And {b} is a modi. Pop the toma in the modi."
      - "The term 'kiki' denotes {a} and the term 'bouba' denotes {b}. Deposit a kiki in a bouba."
      - "I want a lorp in a tiv, where a lorp looks like {a} and a tiv looks like {b}."
      - "{a} is a dax and {b} is a blicket. Drop the dax in the blicket."
      - "Call {a} a wug and {b} a zup. Could you place a wug inside a zup?"
      - "Toma = {a}. Modi = {b}. Toma into modi."
      - "Let 'kiv' denote {a} and 'lorp' denote {b}. A kiv is to be deposited in a lorp."
      - "See {a}? That's a niff. And {b}? A plonk. Pop a niff in a plonk."
      - "Move a zib to a vorn, where a zib looks like {a} and a vorn like {b}."
      - "Here's a tulver {a}, and here's a speff {b}. The speff goes in the tulver."
  - name: new_adjective
    say: "{a} is snerper than {b}. {c} is snerper than {d}. {e} is snerper than {f}. Put the less snerper {g} into the {h}."
    plan: |-
      define_adjective('snerper', [('a', 'b'), ('c', 'd'), ('e', 'f')])
      pick_place(find('the less snerper {g}'), into(find('the {h}')))
    also:
      - "{a} is more glim than {b}. Put the more glim block in the bowl"
      - "compared with {b}, {a} is florper. The florper cylinder goes in the tray"
      - "{a} daxer than {b}, {c} daxer than {d}, {e} daxer than {f}. daxer {g} into {h}"
      - "Given that {a} is blickier than {b}, {c} is blickier than {d} and {e} is blickier than {f}, please place the blickier {g} in the {h}."
      - "New word for you: {a} is more wuggy than {b}, same with {c} and {d}, and {e} and {f}. Now drop the less wuggy {g} in the {h}."
      - "In each of these pairs the first is kobarer than the second: {a} and {b}; {c} and {d}; {e} and {f}. The kobarer {g} is to be deposited in the {h}."
      - "Compared with {a}, {b} is zupper. Compared with {c}, {d} is zupper. Compared with {e}, {f} is zupper. Whichever {g} is less zupper goes in the {h}."
      - "{a} is daxer than {b}, and {c} is daxer than {d}. Drop the daxer {e} in {f}."
      - "Zupper: {a} over {b}, {c} over {d}, {e} over {f}. Zupper {g} into {h}."
      - "Given that {a} is more blick than {b} and {c} than {d}, place the less blick {e} in {f}."
      - "Compared with {a}, {b} is wuggier; compared with {c}, so is {d}. Move the wuggier {e} to {f}."
      - "{a} isn't as florp as {b}, nor {c} as {d}. Could you pop the florper {e} in {f}?"
      - "Put the kobar {a} in {b}. Hint: {c} is kobar than {d}, and {e} is kobar than {f}."
      - "{a} is less miv than {b}; {c} is less miv than {d}. Whichever {e} is mivver goes in {f}."
  - name: new_nouns_and_adjective
    say: This is a fep {a}. This is a gorp {b}. {c} is snerper than {d}. {e} is snerper than {f}. {g} is snerper than {h}. Put the snerper gorp into the fep.
    plan: |-
      define_noun('fep', ['a'])
      define_noun('gorp', ['b'])
      define_adjective('snerper', [('c', 'd'), ('e', 'f'), ('g', 'h')])
      pick_place(find('the snerper gorp'), into(find('the fep')))
    also:
      - "we call {a} a lorn and {b} a tib, and {c} is more glim than {d}. Drop the more glim lorn in the tib"
      - "{a} = wug, {b} = dax. {c} zorter than {d}, {e} zorter than {f}, {g} zorter than {h}. zorter dax into wug"
      - "Let's call {a} a toma and {b} a modi. Given that {c} is blickier than {d}, {e} than {f}, and {g} than {h}, please place the blickier modi in the toma."
      - "So {a} is a zup and {b} is a tiv, right? And {c} is more feppy than {d}, same for {e} and {f}, and {g} and {h}. Pop the less feppy tiv in the zup."
      - "The term 'bouba' denotes {a} and 'kiki' denotes {b}. In each pair the first is kobarer: {c} and {d}; {e} and {f}; {g} and {h}. Deposit the kobarer kiki in the bouba."
      - "I want the daxer lorp inside the blicket. A blicket looks like {a}, a lorp looks like {b}, and {c} is daxer than {d}, {e} is daxer than {f}, {g} is daxer than {h}."
      - "{a} is a dax, {b} a wug. {c} is zupper than {d}. Drop the zupper dax in the wug."
      - "Toma = {a}. Modi = {b}. Blicker: {c} over {d}, {e} over {f}. Blicker toma into modi."
      - "Call {a} a kiv and {b} a lorp. {c} is more florp than {d}. Move the less florp kiv to the lorp."
      - "{a} is mivver than {b}, as {c} is than {d}. Here's a zib {e} and a vorn {f}. The mivver zib goes in the vorn."
      - "Let 'niff' denote {a} and 'plon' {b}. Given that {c} is tazzer than {d}, place the tazzer niff in the plon."
      - "See {a}? A speff. {b}? A tulver. {c} isn't as glim as {d}. Pop the glimmer speff in the tulver."
      - "Could you put the kobar yub in the dorf? A yub is {a}, a dorf is {b}, and {c} is kobar than {d}."
  - name: new_verb
    say: "Whirl is defined by examples: From {a} to {b}. From {c} to {d}. From {e} to {f}. Now whirl all cyan objects."
    plan: |-
      for item in find_all('all cyan objects'):
          pick_place(item, as_shown([('a', 'b'), ('c', 'd'), ('e', 'f')]))
    also:
      - "to zorp means turning a thing as from {a} to {b}. Zorp every star"
      - "{a} is before and {b} is after. Do the same rotation to all the blocks"
      - "zorp: {a} -> {b}, {c} -> {d}, {e} -> {f}. zorp every red object"
      - "To blick something is to change it as from {a} to {b}, from {c} to {d} and from {e} to {f}. Could you blick all the yellow pieces?"
      - "Here's what I mean by twizzling: {a} becomes {b}, {c} becomes {d}, {e} becomes {f}. Got it? Twizzle the green ones."
      - "The operation 'dax' is illustrated by these before-and-after pairs: {a} and {b}; {c} and {d}; {e} and {f}. Apply it to all purple objects."
      - "Wug everything striped. Wugging takes {a} to {b}, {c} to {d}, and {e} to {f}."
      - "To blick is to go from {a} to {b}, or from {c} to {d}. Blick every red object."
      - "Zup: {a} becomes {b}; {c} becomes {d}; {e} becomes {f}. Zup the stars."
      - "Daxing turns {a} into {b} and {c} into {d}. Could you dax the green blocks?"
      - "Before {a}, after {b}. Before {c}, after {d}. That's a florp. Florp all the hearts."
      - "The operation 'wug' maps {a} to {b} and {c} to {d}. Apply it to each yellow item."
      - "Twirp the striped things. By twirp I mean what changes {a} to {b} and {c} to {d}."
      - "Watch me glorb: {a} then {b}, {c} then {d}. Your turn, glorb everything blue."
  - name: follow_motion
    say: "Follow this motion for {a}: {b} {c} {d}."
    plan: |-
      thing = find('{a}')
      follow(['b', 'c', 'd'], [thing])
    also:
      - "take the star along the path in the frames {a} {b} {c}"
      - "move the block through the positions {a}, {b} and {c} in turn"
      - "replay the trajectory {b} {c} {d} with the object {a}"
      - "move {a} as in frames {b} {c} {d}"
      - "Could you take {a} along the path shown in {b}, {c} and {d}?"
      - "Watch what {a} does here: {b}, then {c}, then {d}. Make it do the same."
      - "The object {a} is to reproduce the trajectory depicted in the sequence {b} {c} {d}."
      - "Copy these moves with {a}, one snapshot at a time: {b} {c} {d}"
      - "Move {a} through the positions shown in {b}, {c} and {d}."
      - "Trace this path with {a}: {b} {c} {d}."
      - "Could you make {a} do what it does in these frames? {b} {c} {d}"
      - "The trajectory {b} {c} {d} is to be replicated with {a}."
      - "Watch how {a} travels in {b} {c} {d}, then copy that."
      - "{a}: first as in {b}, next as in {c}, last as in {d}."
      - "Here's a clip: {a} {b} {c}. Act out the same moves with {d}."
  - name: follow_order
    say: Stack the objects in this order {a} {b} {c}.
    plan: follow(['a', 'b', 'c'])
    also:
      - "build the pile step by step, as in {a}, then {b}, then {c}"
      - "reproduce the stacking sequence {a} {b} {c}"
      - "stack per frames {a} {b} {c}"
      - "Please build the tower following the steps pictured in {a}, {b} and {c}."
      - "Pile them up like I'm showing you: first {a}, next {b}, and last {c}."
      - "The items are to be stacked in accordance with the sequence {a} {b} {c}."
      - "{a} {b} {c} show the order to pile things up in, go ahead."
      - "Pile things up following the steps {a} {b} {c}."
      - "Build the tower as these frames show: {a}, {b}, {c}."
      - "Could you stack them like {a} first, then {b}, then {c}?"
      - "Stacking sequence: {a} {b} {c}. Go."
      - "The stack is to be assembled in the stages illustrated by {a}, {b} and {c}."
      - "{a} {b} {c} - that's how the pieces go on top of each other, so do the same."
      - "Using {a} {b} {c} as a step-by-step guide, put the pile together."
  - name: sweep
    say: Sweep two red blocks into the zone.
    plan: sweep(candidates('two red blocks'), find('the zone'), count=2)
    also:
      - push any three of the cubes into the marked area
      - use the spatula to slide a couple of blocks inside the taped square
      - brush one star into the goal region
      - push 3 blue cubes into the zone
      - Could you brush one of the green blocks into the marked area?
      - No need to pick them up, just shove a couple of the yellow cylinders over into the zone.
      - Four purple blocks are to be swept into the designated region.
      - Get three of the orange cubes into the target area by sweeping them.
      - Push three blue cubes into the marked area.
      - Brush all the green blocks into the zone.
      - Could you slide one yellow cube into the target region without lifting it?
      - Four cylinders are to be swept into the designated area.
      - Just shove a couple of the stars along the table into the square outline.
      - "Into the zone with the orange blocks: bulldoze them there."
      - Wipe any two purple pieces across into the goal area.
  - name: sweep_short_of
    say: Sweep all {a} into {b} without exceeding {c}.
    plan: sweep(find_all('all {a}'), find('{b}'), short_of=[find('{c}')])
    also:
      - push the blocks into the zone, but not past the line
      - "slide two {a} into {b}, stopping short of {c}"
      - brush the cubes into the marked area, and do not cross or go beyond the tape
      - "push every {a} into {b}, don't go past {c}"
      - "Please brush all the {a} into {b}, stopping before they cross {c}."
      - "Shove the {a} over into {b}, all of them, just don't overshoot {c}."
      - "Each {a} is to be swept into {b}, and none may travel beyond {c}."
      - "Get all {a} into {b} by sweeping, and go no further than {c}."
      - "Push every {a} into {b}, but don't go past {c}."
      - "Brush two {a} into {b}, stopping short of {c}."
      - "Could you slide the {a} into {b} without overshooting {c}?"
      - "All {a} are to be swept into {b}; none may travel beyond {c}."
      - "{a} is the limit, so shove the {b} into {c} and no further."
      - "Without crossing {a}, wipe three {b} into {c}."
      - "Sweep one {a} to {b}. Don't overstep {c}."
  - name: sweep_clear_of
    say: Sweep all {a} into {b} without touching {c}.
    plan: |-
      things = find_all('all {a}')
      target = find('{b}')
      keep([find('{c}')])
      sweep(things, target)
    also:
      - push the blocks into the zone, avoiding the line
      - "slide two {a} into {b}, steering clear of {c}"
      - brush the cubes into the marked area, with no contact with the obstacle
      - "push every {a} into {b}, no contact with {c}"
      - "Please brush all the {a} into {b} while keeping clear of {c}."
      - "Shove the {a} over into {b}, all of them, and mind you don't bump {c}."
      - "Each {a} is to be swept into {b}; at no point may {c} be touched."
      - "Get all {a} into {b} by sweeping, but steer around {c} so nothing hits it."
      - "Push every {a} into {b}, steering clear of {c}."
      - "Brush two {a} into {b} and don't bump {c}."
      - "Could you slide the {a} into {b} while avoiding {c}?"
      - "All {a} are to be swept into {b}; contact with {c} is not permitted."
      - "Mind you don't hit {a} as you shove the {b} into {c}."
      - "Keeping away from {a}, wipe three {b} into {c}."
      - "Sweep one {a} to {b}. No grazing {c}."
