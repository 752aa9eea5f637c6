# Model-written phrases and model-labelled pixels.
objects:   # a pixel (column, row) well inside the visible part of each object
  ycb/000001: {banana: [190, 415], drill: [130, 298], cracker box: [430, 190], mustard bottle: [358, 340], soup can: [430, 320]}
  ycb/000003: {meat can: [215, 265], soup can: [225, 390], bowl: [435, 335]}
  ycb/000004: {pitcher: [330, 220], mustard bottle: [392, 350], tuna can: [272, 368]}
  floor/milk: {detergent: [135, 230], milk carton: [285, 155], bleach: [445, 165]}
phrases:
  - {frame: ycb/000001, say: "a banana", means: banana}
  - {frame: ycb/000001, say: "the power tool", means: drill}
  - {frame: ycb/000001, say: "the box of crackers", means: cracker box}
  - {frame: ycb/000001, say: "the Campbell's", means: soup can}
  - {frame: ycb/000001, say: "the yellow fruit", means: banana}
  - {frame: ycb/000001, say: "the can next to the mustard", means: soup can}
  - {frame: ycb/000001, say: "something to make a hole in the wall", means: drill}
  - {frame: ycb/000001, say: "something crunchy and cheesy to snack on", means: cracker box}
  - {frame: ycb/000001, say: "the hammer"}
  - {frame: ycb/000001, say: "my reading glasses"}
  - {frame: ycb/000003, say: "the tin of Spam", means: meat can}
  - {frame: ycb/000003, say: "the tomato soup", means: soup can}
  - {frame: ycb/000003, say: "the dish", means: bowl}
  - {frame: ycb/000003, say: "the luncheon meat", means: meat can}
  - {frame: ycb/000003, say: "the can behind the soup", means: meat can}
  - {frame: ycb/000003, say: "something to eat my cereal out of", means: bowl}
  - {frame: ycb/000003, say: "what I heat up to dip a grilled cheese in", means: soup can}
  - {frame: ycb/000003, say: "the can of Coke"}
  - {frame: ycb/000003, say: "the drill"}
  - {frame: ycb/000003, say: "my phone charger"}
  - {frame: ycb/000004, say: "the Rubbermaid pitcher", means: pitcher}
  - {frame: ycb/000004, say: "the condiment", means: mustard bottle}
  - {frame: ycb/000004, say: "the canned fish", means: tuna can}
  - {frame: ycb/000004, say: "the yellow squeeze bottle", means: mustard bottle}
  - {frame: ycb/000004, say: "the small tin in front of the jug", means: tuna can}
  - {frame: ycb/000004, say: "something to mix iced tea in", means: pitcher}
  - {frame: ycb/000004, say: "what I put on a bratwurst", means: mustard bottle}
  - {frame: ycb/000004, say: "the mayonnaise"}
  - {frame: ycb/000004, say: "the red bowl"}
  - {frame: ycb/000004, say: "something to write with"}
  - {frame: floor/milk, say: "the laundry soap", means: detergent}
  - {frame: floor/milk, say: "the carton of milk", means: milk carton}
  - {frame: floor/milk, say: "the bleach", means: bleach}
  - {frame: floor/milk, say: "the skim milk", means: milk carton}
  - {frame: floor/milk, say: "the white bottle with the blue cap", means: bleach}
  - {frame: floor/milk, say: "the bottle to the left of the milk", means: detergent}
  - {frame: floor/milk, say: "what I wash my dark clothes with", means: detergent}
  - {frame: floor/milk, say: "the one that belongs in the fridge", means: milk carton}
  - {frame: floor/milk, say: "the orange juice"}
  - {frame: floor/milk, say: "the toothbrush"}
