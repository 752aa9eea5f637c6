version: 1
examples:
  - name: found_in_picture
    say: Put the striped object in {a} into the pink object.
    also:
      - "find the red thing that the photo {a} shows, and drop it in the bowl"
      - "look at {a}: the dotted piece from that scene goes into the tray"
      - "Put the red and blue polka dot object in {a} into the wooden object."
    plan: pick_place(find('the striped object in {a}'), into(find('the pink object')))
  - name: goal_picture
    say: Make the table look like {a}.
    also:
      - "Rearrange to this {a}."
      - "recreate the layout in the photo {a}"
      - "move things until they match the arrangement {a}"
    plan: rearrange(layout('a'))
  - name: goal_picture_and_back
    say: Set things up as in {a}, and then restore them.
    also:
      - "Rearrange objects to this setup {a} and then restore."
      - "copy the layout {a}, and afterwards put everything back how it was"
      - "match the photo {a} for a moment, then undo it all"
    plan: |-
      rearrange(layout('a'))
      rearrange({item: origin_of(item) for item in last_moved()})
  - name: new_nouns
    say: This is a fep {a}. This is a gorp {b}. Put a gorp into a fep.
    also:
      - "we call {a} a lorn and {b} a tib. Drop the lorn in the tib"
      - "the name of {a} is zib, and {b} is known as a mell; the zib goes inside the mell"
    plan: |-
      define_noun('fep', ['a'])
      define_noun('gorp', ['b'])
      pick_place(find('a gorp'), into(find('a fep')))
  - name: new_adjective
    say: "{a} is snerper than {b}. {c} is snerper than {d}. {e} is snerper than {f}. Put the less snerper {g} into the {h}."
    also:
      - "{a} is more glim than {b}. Put the more glim block in the bowl"
      - "compared with {b}, {a} is florper. The florper cylinder goes in the tray"
    plan: |-
      define_adjective('snerper', [('a', 'b'), ('c', 'd'), ('e', 'f')])
      pick_place(find('the less snerper {g}'), into(find('the {h}')))
  - name: new_nouns_and_adjective
    say: This is a fep {a}. This is a gorp {b}. {c} is snerper than {d}. {e} is snerper than {f}. {g} is snerper than {h}. Put the snerper gorp into the fep.
    also:
      - "we call {a} a lorn and {b} a tib, and {c} is more glim than {d}. Drop the more glim lorn in the tib"
    plan: |-
      define_noun('fep', ['a'])
      define_noun('gorp', ['b'])
      define_adjective('snerper', [('c', 'd'), ('e', 'f'), ('g', 'h')])
      pick_place(find('the snerper gorp'), into(find('the fep')))
  - name: new_verb
    say: "Whirl is defined by examples: From {a} to {b}. From {c} to {d}. From {e} to {f}. Now whirl all cyan objects."
    also:
      - "to zorp means turning a thing as from {a} to {b}. Zorp every star"
      - "{a} is before and {b} is after. Do the same rotation to all the blocks"
    plan: |-
      for item in find_all('all cyan objects'):
          pick_place(item, as_shown([('a', 'b'), ('c', 'd'), ('e', 'f')]))
  - name: follow_motion
    say: "Follow this motion for {a}: {b} {c} {d}."
    also:
      - "take the star along the path in the frames {a} {b} {c}"
      - "move the block through the positions {a}, {b} and {c} in turn"
      - "replay the trajectory {b} {c} {d} with the object {a}"
    plan: follow(['b', 'c', 'd'], [find('{a}')])
  - name: follow_order
    say: Stack the objects in this order {a} {b} {c}.
    also:
      - "build the pile step by step, as in {a}, then {b}, then {c}"
      - "reproduce the stacking sequence {a} {b} {c}"
    plan: follow(['a', 'b', 'c'])
  - name: sweep
    say: Sweep two red blocks into the zone.
    also:
      - push any three of the cubes into the marked area
      - use the spatula to slide a couple of blocks inside the taped square
      - brush one star into the goal region
    plan: sweep(candidates('two red blocks'), find('the zone'), count=2)
  - name: sweep_short_of
    say: Sweep all {a} into {b} without exceeding {c}.
    also:
      - push the blocks into the zone, but not past the line
      - "slide two {a} into {b}, stopping short of {c}"
      - brush the cubes into the marked area, and do not cross or go beyond the tape
    plan: sweep(find_all('all {a}'), find('{b}'), short_of=[find('{c}')])
  - name: sweep_clear_of
    say: Sweep all {a} into {b} without touching {c}.
    also:
      - push the blocks into the zone, avoiding the line
      - "slide two {a} into {b}, steering clear of {c}"
      - brush the cubes into the marked area, with no contact with the obstacle
    plan: |-
      keep([find('{c}')])
      sweep(find_all('all {a}'), find('{b}'))
