# Outlines that perception names and the simulator builds. Each is drawn by one of
#   corners: a polygon          strokes: lines of a pen
#   sides: a regular polygon; `dent` pulls every other corner in, and `hole` cuts the middle out.
# `stretch` lists longer forms that get the same name. `height` is the simulator's default, in
# metres, and a `cubic` shape is as tall as it is wide. Of shapes that fit alike, the first wins.
version: 1
shapes:
  block:
    words: [cube, brick, square, cuboid, rectangle, blk, blox]
    corners: [[0, 0], [1, 0], [1, 1], [0, 1]]
    stretch: [1.3, 1.7, 2.2, 3]
    cubic: true
  cylinder:
    words: [disc, disk, circle, puck, cyl]
    sides: 32
    cubic: true
  hexagon: {words: [hex], sides: 6}
  triangle: {words: [wedge, tri], sides: 3}
  star: {sides: 10, dent: 0.48}
  ring: {words: [donut, doughnut, hoop, torus, washer], sides: 32, hole: 0.52}
  cross:
    words: [plus (sign)]
    corners: [[1, 0], [2, 0], [2, 1], [3, 1], [3, 2], [2, 2], [2, 3], [1, 3], [1, 2], [0, 2], [0, 1], [1, 1]]
  heart:
    words: [love heart]
    corners: [[0, 0.31], [0.1, 0.55], [0.3, 0.71], [0.57, 0.74], [0.83, 0.61], [0.99, 0.35], [0.96, 0.04], [0.69, -0.31], [0.27, -0.68], [0, -1.06], [-0.27, -0.68], [-0.69, -0.31], [-0.96, 0.04], [-0.99, 0.35], [-0.83, 0.61], [-0.57, 0.74], [-0.3, 0.71], [-0.1, 0.55]]
  pentagon: {sides: 5}
  diamond:
    words: [rhombus]
    corners: [[0, -1], [0.62, 0], [0, 1], [-0.62, 0]]
  bowl: {words: [dish, basin], sides: 32, container: true, height: 0.04}
  tray:
    corners: [[0, 0], [1, 0], [1, 1], [0, 1]]
    stretch: [1.3, 1.7]
    container: true
    height: 0.03
  letter A: {words: [a], strokes: [[[0, 0], [0.36, 1], [0.44, 1], [0.8, 0]], [[0.12, 0.28], [0.68, 0.28]]]}
  letter B: {words: [b], strokes: [[[0, 0.5], [0, 1], [0.5, 1], [0.62, 0.88], [0.62, 0.62], [0.5, 0.5]], [[0, 0.5], [0, 0], [0.55, 0], [0.7, 0.13], [0.7, 0.37], [0.55, 0.5], [0, 0.5]]]}
  letter C: {words: [c], strokes: [[[0.7, 0.9], [0.55, 1], [0.2, 1], [0, 0.78], [0, 0.22], [0.2, 0], [0.55, 0], [0.7, 0.1]]]}
  letter D: {words: [d], strokes: [[[0, 0], [0, 1], [0.45, 1], [0.75, 0.72], [0.75, 0.28], [0.45, 0], [0, 0], [0, 0.5]]]}
  letter E: {words: [e], strokes: [[[0.7, 1], [0, 1], [0, 0], [0.7, 0]], [[0, 0.5], [0.55, 0.5]]]}
  letter F: {words: [f], strokes: [[[0.7, 1], [0, 1], [0, 0]], [[0, 0.5], [0.52, 0.5]]]}
  letter G: {words: [g], strokes: [[[0.7, 0.92], [0.55, 1], [0.2, 1], [0, 0.78], [0, 0.22], [0.2, 0], [0.6, 0], [0.78, 0.15], [0.78, 0.45], [0.48, 0.45]]]}
  letter H: {words: [h], strokes: [[[0, 0], [0, 1]], [[0.75, 0], [0.75, 1]], [[0, 0.5], [0.75, 0.5]]]}
  letter I: {words: [i], strokes: [[[0.22, 0], [0.22, 1]], [[0, 0], [0.44, 0]], [[0, 1], [0.44, 1]]]}
  letter J: {words: [j], strokes: [[[0.6, 1], [0.6, 0.18], [0.44, 0], [0.16, 0], [0, 0.18], [0, 0.3]]]}
  letter K: {words: [k], strokes: [[[0, 0], [0, 1]], [[0.65, 0.96], [0.08, 0.45]], [[0.25, 0.58], [0.68, 0.04]]]}
  letter L: {words: [l], strokes: [[[0, 1], [0, 0], [0.65, 0]]]}
  letter M: {words: [m], strokes: [[[0, 0], [0, 1], [0.06, 1], [0.48, 0.35], [0.9, 1], [0.96, 1], [0.96, 0]]]}
  letter N: {words: [n], strokes: [[[0, 0], [0, 1], [0.05, 1], [0.75, 0], [0.8, 0], [0.8, 1]]]}
  letter O: {words: [o], strokes: [[[0, 0.5], [0, 0.78], [0.2, 1], [0.5, 1], [0.7, 0.78], [0.7, 0.22], [0.5, 0], [0.2, 0], [0, 0.22], [0, 0.5]]]}
  letter P: {words: [p], strokes: [[[0, 0], [0, 1], [0.52, 1], [0.68, 0.86], [0.68, 0.58], [0.52, 0.44], [0, 0.44]]]}
  letter Q: {words: [q], strokes: [[[0, 0.5], [0, 0.78], [0.2, 1], [0.55, 1], [0.75, 0.78], [0.75, 0.25], [0.55, 0.05], [0.2, 0.05], [0, 0.25], [0, 0.5]], [[0.5, 0.3], [0.88, -0.05]]]}
  letter R: {words: [r], strokes: [[[0, 0], [0, 1], [0.52, 1], [0.68, 0.87], [0.68, 0.61], [0.52, 0.48], [0, 0.48]], [[0.35, 0.45], [0.68, 0.03]]]}
  letter S: {words: [s], strokes: [[[0.66, 0.93], [0.52, 1], [0.16, 1], [0, 0.85], [0, 0.65], [0.16, 0.52], [0.54, 0.48], [0.7, 0.35], [0.7, 0.15], [0.54, 0], [0.16, 0], [0.02, 0.07]]]}
  letter T: {words: [t], strokes: [[[0, 1], [0.85, 1]], [[0.425, 1], [0.425, 0]]]}
  letter U: {words: [u], strokes: [[[0, 1], [0, 0.2], [0.2, 0], [0.55, 0], [0.75, 0.2], [0.75, 1]]]}
  letter V: {words: [v], strokes: [[[0, 1], [0.38, 0], [0.44, 0], [0.82, 1]]]}
  letter W: {words: [w], strokes: [[[0, 1], [0.22, 0], [0.28, 0], [0.58, 0.72], [0.88, 0], [0.94, 0], [1.16, 1]]]}
  letter X: {words: [x], strokes: [[[0, 0], [0.72, 1]], [[0, 1], [0.72, 0]]]}
  letter Y: {words: [y], strokes: [[[0, 1], [0.4, 0.48], [0.8, 1]], [[0.4, 0.48], [0.4, 0]]]}
  letter Z: {words: [z], strokes: [[[0, 1], [0.7, 1], [0.7, 0.95], [0, 0.05], [0, 0], [0.7, 0]]]}
