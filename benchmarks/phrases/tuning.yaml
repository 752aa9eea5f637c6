# Model-written phrases and model-labelled pixels.
objects:   # a pixel (column, row) well inside the visible part of each object
  ycb/000001: {banana: [190, 415], drill: [130, 298], cracker box: [430, 190], mustard bottle: [358, 340], soup can: [430, 320]}
  ycb/000003: {meat can: [215, 265], soup can: [225, 390], bowl: [435, 335]}
  ycb/000004: {pitcher: [330, 220], mustard bottle: [392, 350], tuna can: [272, 368]}
  floor/milk: {detergent: [135, 230], milk carton: [285, 155], bleach: [445, 165]}
phrases:
  - {frame: ycb/000001, say: the banana, means: banana}
  - {frame: ycb/000001, say: the drill, means: drill}
  - {frame: ycb/000001, say: the Cheez-Its, means: cracker box}
  - {frame: ycb/000001, say: the soup can, means: soup can}
  - {frame: ycb/000001, say: the yellow bottle, means: mustard bottle}
  - {frame: ycb/000001, say: the red box behind the mustard, means: cracker box}
  - {frame: ycb/000001, say: something to make a hole in the wall, means: drill}
  - {frame: ycb/000001, say: something to squirt on a hot dog, means: mustard bottle}
  - {frame: ycb/000001, say: the stapler}
  - {frame: ycb/000001, say: the ketchup}
  - {frame: ycb/000003, say: the Spam, means: meat can}
  - {frame: ycb/000003, say: the bowl, means: bowl}
  - {frame: ycb/000003, say: the tomato soup, means: soup can}
  - {frame: ycb/000003, say: the canned meat, means: meat can}
  - {frame: ycb/000003, say: the can in front, means: soup can}
  - {frame: ycb/000003, say: something to eat cereal out of, means: bowl}
  - {frame: ycb/000003, say: something to slice and fry for breakfast, means: meat can}
  - {frame: ycb/000003, say: the banana}
  - {frame: ycb/000003, say: the coffee mug}
  - {frame: ycb/000003, say: my car keys}
  - {frame: ycb/000004, say: the pitcher, means: pitcher}
  - {frame: ycb/000004, say: the mustard, means: mustard bottle}
  - {frame: ycb/000004, say: the tuna can, means: tuna can}
  - {frame: ycb/000004, say: the blue jug, means: pitcher}
  - {frame: ycb/000004, say: the bottle on the right, means: mustard bottle}
  - {frame: ycb/000004, say: something to serve lemonade from, means: pitcher}
  - {frame: ycb/000004, say: something to make a fish sandwich with, means: tuna can}
  - {frame: ycb/000004, say: the bowl}
  - {frame: ycb/000004, say: the mayonnaise}
  - {frame: ycb/000004, say: the TV remote}
  - {frame: floor/milk, say: the milk, means: milk carton}
  - {frame: floor/milk, say: the bleach, means: bleach}
  - {frame: floor/milk, say: the laundry detergent, means: detergent}
  - {frame: floor/milk, say: the Clorox, means: bleach}
  - {frame: floor/milk, say: the blue bottle with the yellow cap, means: detergent}
  - {frame: floor/milk, say: the carton in the middle, means: milk carton}
  - {frame: floor/milk, say: something to pour on my cereal, means: milk carton}
  - {frame: floor/milk, say: something to disinfect the toilet with, means: bleach}
  - {frame: floor/milk, say: the orange juice}
  - {frame: floor/milk, say: the drill}
