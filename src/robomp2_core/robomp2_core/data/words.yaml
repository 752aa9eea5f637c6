# The words of phrases, as class > meaning > forms. In a form, `a|b` is a choice of words,
# `(a)` is optional and `a_b` is two words in one choice. Nouns get their plurals by rule.
version: 1
words:
  filler:  # politeness and manner, which change nothing
    none:
      - please|pls|plz|kindly|thanks|thx|cheers|ta|hey|hi|hello|yo|ok|okay|alright|so|well|um|uh|er|hmm|oh
      - now|just|simply|also|too|again|carefully|gently|slowly|quickly|neatly|nicely|safely|exactly|precisely|directly|straight|currently
      - roughly|approximately|approx|maybe|perhaps|possibly|really|already|asap|dear|mate|buddy|friend|pal|lol|only|total|altogether
      - thank you (very|so) (much)
      - thanks a_lot|so_much|very_much|in_advance
      - many thanks
      - instead|though|tho|ooh|oooh|ah|aha|umm|ummm|uhh|erm|hm|hmmm|wow|yay|haha|okey|kk|righto|anyway|btw|quite|even|still|each_time|hiya|heya|howdy|greetings|excellent|brilliant|ideally|preferably
      - let us see (you|if_you_can)
      - see if you can
      - i bet you can (not)
      - i|we would like|love to see|have
      - i|we want to see|have
      - show me (how) (you)
      - (i) wanna|gotta|lemme_see
      - what about
      - why not
      - how would you like to
      - (and) that is it
      - (and) you|we are done
      - (and) nothing else|more
      - (and) leave|keep it|them there
      - if it fits
      - both|all of them please
      - or so|thereabouts
      - give or take
      - more or less
      - over here|there please
      - next_up|one_more_thing|this_time|for_starters|for_fun|for_a_change
      - as a test
      - you know
      - kind|sort of
      - you will have|need to
      - i|we will|would need|want you to
      - for my|the (little) daughter|son|kid|kids|child|children|friend|boy|girl|mum|mom|dad|colleague|demo|test|audience
      - my daughter|son|kid|kids|child|friend|colleague|boss wants|want|would_like (to_see) (you) (to)
      - what a mess
      - (that) would be great|nice|good|lovely|perfect|wonderful
      - is it okay|ok|alright if i ask you to
      - (let_us) start simple|easy
      - (let_us) try|start_with something easy|simple|harder|else|different|new|fun
      - (an) easy|simple|last|quick one first
      - please to
      - might|may|can|could i trouble|ask|get|bother you to
      - i am needing|wanting (you) (to)
      - i would be (so|very|most|ever_so) grateful|obliged|glad if
      - i would (really) appreciate it
      - is there any chance|way
      - any chance
      - (is) it (is) okay|ok if
      - if you have|get (a|the) time|moment|chance|minute
      - if that is ok|okay|alright|all_right|possible
      - if you would be so kind|good
      - at your (earliest) convenience|leisure
      - no rush|hurry
      - there is a dear|love|good_robot
      - good|great|nice|cool|awesome|perfect|lovely|yeah|yes|yep|sure|basically|literally|kinda|pretty_please|ty|thanx|pleeease|bro|dude|man|sir|mister|mr_robot|bot
      - be careful|gentle
      - quick|immediately|softly|properly|safe|physically|fully|completely
      - all the way
      - your task|job is to
      - what i want|need|would_like is (for_you) (to)
      - i|we need|want|have to
      - task|command|instruction
      - hey|hi|hello there
      - (good) morning|afternoon|evening
      - good job
      - excuse|pardon me
      - can|could|would|will you|u|ya|we
      - do|would you|u mind
      - do you think you can|could
      - would|could you be (so) kind|good as|enough to
      - would|could you be a dear|pal|love and
      - are you able to
      - would you be able to
      - is|would it (be) possible (for_you) to
      - i|we want|need|would_like|would_love (to|you_to)
      - i|we (was|am|were) wonder|wondering if|whether
      - i think|guess
      - i would appreciate (it) if
      - it would be great|nice|good|lovely|helpful if you
      - you|u can|could|should|must|need_to|have_to|may|might
      - if you can|could|would|will|please|like|do_not_mind|would_not_mind|would_be_so_kind
      - if possible
      - if it is not too much trouble
      - when|whenever you get|have a|the chance|moment|second|sec|minute|time
      - when|whenever you are ready
      - when you can
      - go ahead (and)
      - go and
      - try to|and
      - be a dear|pal|love and
      - do me a favor|favour (and)
      - help me|us
      - let us
      - how about
      - why do not you
      - time to
      - for me|us|now
      - as well
      - right now|away
      - real quick
      - nice and gently|slowly|carefully|neatly
      - with care
      - in total
      - one by|at_a one|time
      - for a moment|second|sec
      - that is all
      - (it) does not matter which (one|ones)
      - (i) do not care|mind which (one|ones)
      - any|either (one|2|3|of_them) will do
      - any|either (one) is fine|ok|good
      - you choose|pick|decide
      - your choice
      - (measured) centre|center to centre|center
      - in any order

  greeting:  # dropped only at the start of a clause
    none: [robot|will|would|could|can|shall|may|do|go_on|come_on, (let_us) try, can|could|may i have|get]
  correction:  # dropped at the very start; later on, it takes something back
    none: [sorry|actually|oops|whoops|wait|no_wait|nope|rather, i mean|meant, scratch that, never mind, make that, or rather]

  the: {the: [the|this|that|my|our|teh|da]}
  those: {the: [these|those]}
  a:
    a: [a|an|any|some|either|whichever, a single|random]
    another: [another, one more|other, a second|different]
  all:
    all: [all, the (whole|entire) row|line|group|set|bunch of, every (single) (last), each, each and every]
    both: [both]
  of: {of: [of|among|amongst|out_of]}
  and: {and: [and|plus|n|as_well_as|along_with|together_with]}
  or: {or: [or|nor]}
  not: {not: [not|non|neither, does|do not]}
  more: {other: [more|extra|additional]}
  multiple: {none: [x]}
  half: {"0.5": [half]}
  than: {than: [than]}
  ordinal:
    "1": [first|1st]
    "2": [second|2nd]
    "3": [third|3rd]
    "4": [fourth|4th]
    "5": [fifth|5th]
  number:
    "1": [one]
    "2": [(a) pair|couple (of)]
  it: {it: [it|him|her|this|that|itself, that|this (same) one|thing|object]}
  them: {them: [them|they|em|those|these, them|they all|both]}
  its: {it: [its|their|it_is]}
  among: {none: [among|amongst]}
  contents: {none: [(all) the contents|content of]}
  anything:
    all: [everything|anything|whatever|what|the_lot, all (the) stuff]
    a: [something]
    rest: [(all) the rest|remainder, (all) the others, everything|anything|all else, what|whatever is left (over), what|whatever remains]
  except:
    except:
      - except|excepting|apart_from|aside_from|other_than|excluding|bar|barring|minus|without|save_for
      - except for
      - with the exception of
      - but (not)
      - and not
      - not counting|including
  which:
    now: [that|which|who|thats (is|are), is|are]
    past: [(that|which) was|were|used_to_be|started|began (previously|originally|initially), previously|originally]
  posture:  # says nothing that the relation after it does not
    none: [sitting|sits|sit|sat|lying|lies|laying|standing|stands|resting|rests|located|positioned|situated|placed|stacked|stuck|hiding|hidden]

  thing:
    thing: [thing|object|item|piece|shape|toy|part|thingy|thingie|thingamajig|doodad|guy|fella|figure|element]
    one: [one]
    container: [container|bin|receptacle|vessel]
    box: [box]
    line: [line|tape]
    zone: [zone|pen|marked_area]
    letter: [letter|character]
  mass: {thing: [stuff|junk|clutter|mess]}
  form:  # "star-shaped", "triangular block"
    none: [shaped|shape|prism|tile]
  shaped:
    round: [round|circular]
    square: [square|cubic|rectangular]
    cylinder: [cylindrical]
    triangle: [triangular, 3 sided|cornered]
    hexagon: [hexagonal, 6 sided|cornered]
    pentagon: [pentagonal, 5 sided|cornered]
  like: {like: [shaped like|as, in|with the shape|form of]}
  colored: {none: [colored|coloured|color|colour|painted]}
  pattern:
    patterned: [patterned|pattern, a pattern]
  state:
    empty: [empty]
    full: [full|occupied]
    other: [other|remaining|leftover|different]
    same: [same]
    loose: [loose]
  with: {with: [with|has|have|having], without: [without, with|has|have no]}

  grade:  # "the big one"
    big: [big|large|huge|giant|enormous|massive|great_big|jumbo]
    small: [small|little|tiny|wee|mini|teeny|teeny_tiny|teensy|itty_bitty|tiny_little|baby]
    tall: [tall|high]
    thick: [thick|chunky]
    thin: [thin]
    short: [short|flat|low]
    wide: [wide|broad|fat]
    narrow: [narrow|skinny|slim]
    dark: [dark]
    light: [light|pale]
  comparative:
    big: [bigger|larger]
    small: [smaller|littler|tinier]
    tall: [taller]
    thick: [thicker]
    thin: [thinner]
    short: [shorter|flatter]
    wide: [wider|broader|fatter]
    narrow: [narrower|skinnier|slimmer]
    dark: [darker]
    light: [lighter|paler]
    high: [higher|upper]
    low: [lower]
  superlative:
    big: [biggest|largest|hugest|most_big|most_large]
    small: [smallest|littlest|tiniest|most_small]
    tall: [tallest]
    thick: [thickest]
    thin: [thinnest]
    short: [shortest|flattest]
    wide: [widest|broadest|fattest]
    narrow: [narrowest|skinniest|slimmest]
    dark: [darkest]
    light: [lightest|palest]
    high: [highest|top|topmost|top_most|uppermost]
    low: [lowest|bottom|bottommost|bottom_most]
    middle: [middle|center|centre|central|middlemost]
    medium: [medium|mid|middle size|sized, medium]
    left: [leftmost|westmost|westernmost, left most]
    right: [rightmost|eastmost|easternmost, right most]
    front: [frontmost|foremost|southmost|southernmost, front most]
    back: [backmost|rearmost|hindmost|northmost|northernmost, back|rear most]
  proximity:  # measured from a named thing, or else from the speaker
    near: [nearest|closest|nearer|closer|near|most_near|most_close]
    far: [far|farthest|furthest|farther|further|most_distant|most_far (away)]
  most: {most: [far|farthest|furthest|farther|further|most|very|extreme]}
  side:
    left: [left|west|western|lefthand, left hand]
    right: [right|east|eastern|righthand, right hand]
    front: [front|south|southern]
    back: [back|rear|north|northern]
  edge: {none: [side|end|edge|half|part|corner|area|row]}
  middle: {middle: [middle|center|centre]}
  level:
    high: [on|at|from|off (the) (very) top]
    low: [on|at|from (the) (very) bottom|base, underneath]
  stack: {stack: [stack|tower|pile|column|heap|stacks|towers|piles]}
  at: {at: [at|on|to|in|towards|toward, over on|at|to]}
  from: {from: [from|to|of]}
  table: {table: [(the) table|tabletop|desk|workspace|surface|table_top|bench]}
  landmark:
    me: [me|us|the_camera|camera|the_user|the_viewer]
    robot: [you|yourself, (the|your) robot|arm|base, (the) robots|robot_'s|robot base|arm, the base of the robot]

  relation:
    in: [in|inside|within|contained_in, inside of]
    "on": [on|upon|atop|ontop, on (the) top of, ontop of, on top]
    under: [under|underneath|beneath|below|supporting|holding_up|covered_by]
    near:
      - near|beside|by|neighboring|neighbouring|bordering|nextto|besides|alongside|nearby
      - (right) next|close|near|adjacent to
      - right beside|by|near
      - at|by|on|to the side of
    touching: [touching|touches|against, (right) up against]
    holding: [holding|holds|hold|containing|contains|contain|carrying]
    above: [above|covering]
    front: [(in) front of, infront (of), in front|infront]
    back: [behind, in back of]
  source: {from: [from|off|outta|out_the|down_from|down_off|down_off_of|out_from, out|off of|from, from inside|in|within|on|atop (of), from|off (the|on) top of]}
  adjoining:  # the very next one on that side
    front: [directly|immediately|just|straight|right (in) front of]
    back: [directly|immediately|just|straight|right behind]
    left: [directly|immediately|just|straight (to_the|on_the) left|west of]
    right: [directly|immediately|just|straight (to_the|on_the) right|east of]
    "on": [directly|immediately on|atop|on_top_of]
    under: [directly|immediately|just|right under|underneath|beneath|below]
  unlike:
    color: [(a) different|other|another color|colour|colored|coloured (from|than|to)]
    shape: [(a) different|other|another shape (from|than|to)]
    texture: [(a) different|other|another texture (from|than|to)]
    profile: [(a) different|other|another profile (from|than|to)]
  degree: {more: [more], most: [most], less: [less], least: [least]}
  shown: {none: [(shown|seen|pictured|visible) in|from (the|this) (picture|scene|photo|image)]}
  moved: {none: [(that|which) you|we (just|have|have_just) moved|put|placed|rotated|turned|picked_up|took_out (last|first|earlier|before)]}
  between: {between: [between|inbetween|betwixt, in|halfway|midway|half_way between, in the middle|gap|space between]}
  aboard: {none: [in|inside|on|on_top (it|them), on top of it|them]}
  same:
    color: [(the) same color|colour, (the) matching|corresponding color|colour]
    shape: [(the) same|matching shape]
    size: [(the) same|matching size]
    pattern: [(the) same|matching pattern]
    texture: [(the) same|matching texture|finish|material|paint]
    profile: [(the) same|matching profile|outline|silhouette]
  as: {as: [as|like]}
  matching:
    color:
      - matching|corresponding|respective|own|matches|match
      - same|matching|corresponding|own|respective color|colour|colored|coloured
      - color|colour matching|matched
  hue: {color: [(own) color|colour|colors|colours]}
  nothing: {none: [nothing|no_thing]}
  possessive: {none: ["'s"]}
  alone: {none: [alone|untouched|be|put, where it|they is|are, in place, as (it|they) is|are]}
