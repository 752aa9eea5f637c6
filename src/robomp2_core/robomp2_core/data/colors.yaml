# `rgb` is the paint that the simulator uses. `hsv` lists the boxes that get the name:
# [hue from, to, saturation from, to, value from, to]. The first box that fits wins.
version: 1
colors:
  black:
    rgb: [24, 24, 26]
    hsv: [[0, 360, 0, 1, 0, 0.17], [0, 360, 0, 0.3, 0, 0.24]]
  white:
    words: [whitish, wht]
    rgb: [246, 246, 244]
    hsv: [[0, 360, 0, 0.16, 0.59, 1]]
  gray:
    words: [grey, silver, greyish, grayish]
    rgb: [122, 122, 122]
    hsv: [[0, 360, 0, 0.18, 0, 0.59]]
  pink:
    words: [pinkish]
    rgb: [250, 150, 190]
    hsv: [[300, 360, 0, 0.52, 0.72, 1], [0, 12, 0, 0.48, 0.72, 1], [326, 346, 0, 0.55, 0.55, 1]]
  red:
    words: [crimson, scarlet, reddish]
    rgb: [220, 45, 45]
    hsv: [[338, 360, 0, 1, 0, 1], [0, 13, 0, 1, 0, 1]]
  brown:
    words: [brownish]
    rgb: [122, 74, 40]
    hsv: [[13, 42, 0, 1, 0, 0.56], [13, 42, 0, 0.5, 0, 1]]
  orange:
    rgb: [248, 138, 28]
    hsv: [[13, 39, 0, 1, 0, 1]]
  olive:
    rgb: [122, 122, 14]
    hsv: [[54, 75, 0, 1, 0, 0.58]]
  yellow:
    words: [gold, golden, yellowish, ylw]
    rgb: [245, 212, 40]
    hsv: [[39, 70, 0, 1, 0, 1]]
  green:
    words: [lime, lime green, greenish, grn]
    rgb: [50, 170, 72]
    hsv: [[70, 163, 0, 1, 0, 1]]
  cyan:
    words: [turquoise, teal, aqua]
    rgb: [50, 200, 208]
    hsv: [[163, 195, 0, 1, 0, 1]]
  blue:
    words: [navy, navy blue, bluish]
    rgb: [45, 100, 225]
    hsv: [[195, 255, 0, 1, 0, 1]]
  purple:
    words: [violet, magenta, lilac, mauve, purplish]
    rgb: [145, 70, 200]
    hsv: [[255, 338, 0, 1, 0, 1]]
