# Model-written phrases and model-labelled pixels.
objects:   # a pixel (column, row) well inside the visible part of each object
  ycb/000001: {banana: [190, 415], drill: [130, 298], cracker box: [430, 190], mustard bottle: [358, 340], soup can: [430, 320]}
  ycb/000003: {meat can: [215, 265], soup can: [225, 390], bowl: [435, 335]}
  ycb/000004: {pitcher: [330, 220], mustard bottle: [392, 350], tuna can: [272, 368]}
  floor/milk: {detergent: [135, 230], milk carton: [285, 155], bleach: [445, 165]}
phrases:
  - {frame: ycb/000001, say: find the cordless drill, means: drill}
  - {frame: ycb/000001, say: get me the cheese crackers, means: cracker box}
  - {frame: ycb/000001, say: where's the Campbell's soup, means: soup can}
  - {frame: ycb/000001, say: grab a banana, means: banana}
  - {frame: ycb/000001, say: the yellow fruit at the front, means: banana}
  - {frame: ycb/000001, say: the squeeze bottle next to the can, means: mustard bottle}
  - {frame: ycb/000001, say: I need something to drive in these screws, means: drill}
  - {frame: ycb/000001, say: the thing I need a can opener for, means: soup can}
  - {frame: ycb/000001, say: where's the hammer}
  - {frame: ycb/000001, say: bring me the milk}
  - {frame: ycb/000003, say: pass me the dish, means: bowl}
  - {frame: ycb/000003, say: find the can of soup, means: soup can}
  - {frame: ycb/000003, say: where's the potted meat, means: meat can}
  - {frame: ycb/000003, say: grab the soup bowl, means: bowl}
  - {frame: ycb/000003, say: the rectangular tin behind the soup, means: meat can}
  - {frame: ycb/000003, say: I need something to whisk eggs in, means: bowl}
  - {frame: ycb/000003, say: the one that's made of pork, means: meat can}
  - {frame: ycb/000003, say: get me the dinner plate}
  - {frame: ycb/000003, say: pass the mustard}
  - {frame: ycb/000003, say: where's my toothbrush}
  - {frame: ycb/000004, say: bring me the Rubbermaid pitcher, means: pitcher}
  - {frame: ycb/000004, say: where's the tin of tuna, means: tuna can}
  - {frame: ycb/000004, say: pass the bottle of mustard, means: mustard bottle}
  - {frame: ycb/000004, say: the can in front of the jug, means: tuna can}
  - {frame: ycb/000004, say: the yellow squeezy bottle, means: mustard bottle}
  - {frame: ycb/000004, say: I need something to make iced tea in, means: pitcher}
  - {frame: ycb/000004, say: something that goes on a bratwurst, means: mustard bottle}
  - {frame: ycb/000004, say: find the Spam}
  - {frame: ycb/000004, say: get me the ketchup bottle}
  - {frame: ycb/000004, say: where are the scissors}
  - {frame: floor/milk, say: get the fat free milk, means: milk carton}
  - {frame: floor/milk, say: find the chlorine bleach, means: bleach}
  - {frame: floor/milk, say: where's the washing liquid for clothes, means: detergent}
  - {frame: floor/milk, say: grab the Clorox bottle, means: bleach}
  - {frame: floor/milk, say: the small blue jug left of the carton, means: detergent}
  - {frame: floor/milk, say: the big white bottle on the right, means: bleach}
  - {frame: floor/milk, say: the one that belongs in the fridge, means: milk carton}
  - {frame: floor/milk, say: I need something to kill the mold in the shower, means: bleach}
  - {frame: floor/milk, say: find the spray bottle}
  - {frame: floor/milk, say: bring me the can of soup}
