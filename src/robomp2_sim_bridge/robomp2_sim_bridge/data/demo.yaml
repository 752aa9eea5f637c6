version: 1
objects:
  - {name: red_block, shape: block, color: red, xy: [0.45, -0.2], yaw_deg: 15}
  - {name: star, shape: star, color: yellow, size: 0.07, xy: [0.62, -0.3], yaw_deg: 10}
  - {name: blue_block, shape: block, color: blue, xy: [0.38, 0.0], yaw_deg: -20}
  - {name: cylinder, shape: cylinder, color: orange, pattern: striped, xy: [0.6, -0.08]}
  - {name: heart, shape: heart, color: pink, size: 0.06, xy: [0.38, -0.34]}
  - {name: letter, shape: letter R, color: cyan, size: 0.07, xy: [0.66, 0.06]}
  - {name: bowl, shape: bowl, color: green, xy: [0.58, 0.24]}
  - {name: tray, shape: tray, color: purple, size: 0.18, xy: [0.37, 0.3]}
