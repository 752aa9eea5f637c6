# Patterns and materials. An object wears one as far as its surface lies within the ranges of one
# of the `looks`. A look may bound the share of any colour, and these measures, all from 0 to 1:
#   second     the share of its second paint
#   vivid      the mean saturation
#   busy       how often neighbouring pixels differ much; `mottled`, how often they differ at all
#   streaked   how far nearby edges run one way; `aligned`, how far all of them do
# Of patterns that fit alike, the first gives the name.
version: 1
patterns:
  wooden:
    words: [wood, wood grain]
    looks: [{brown: [0.6, 1], vivid: [0.3, 0.55], mottled: [0.3, 1]}]
  brick:
    words: [brickwork, brick pattern|patterned]
    looks: [{red: [0.3, 0.7], brown: [0.2, 0.6], mottled: [0.25, 1]}]
  granite:
    words: [stone]
    looks: [{white: [0.5, 0.96], gray: [0.03, 0.5], vivid: [0.04, 0.12], mottled: [0.62, 1]}]
  plastic:
    looks: [{white: [0.6, 1], black: [0, 0.01], vivid: [0, 0.03], mottled: [0.18, 0.6]}]
  tiles:
    words: [tiled, mosaic]
    looks: [{gray: [0.2, 0.55], brown: [0.05, 0.3], vivid: [0.1, 0.25], busy: [0.15, 1]}]
  tiger:
    words: [tiger striped|stripes|print]
    looks: [{black: [0.2, 0.45], orange: [0.15, 0.65], red: [0, 0.1]}]
  magma:
    words: [lava]
    looks: [{black: [0.25, 0.85], red: [0.12, 0.6], mottled: [0.6, 1]}]
  rainbow:
    words: [rainbow colored|coloured]
    looks: [{vivid: [0.95, 1], black: [0, 0.03], second: [0.1, 0.5], mottled: [0.12, 1], busy: [0, 0.25]}]
  plain:
    words: [solid, unpatterned]
    looks: [{second: [0, 0.04]}]
  dotted:
    words: [dotty|speckled|dot|spotted|spotty|dots|spots (pattern)]
    looks: [{second: [0.1, 0.32], mottled: [0, 0.6], aligned: [0, 0.87]}]
  polka dot:  # black on white, where there is a choice
    words: [polka dot|dots|dotted (pattern), polkadot]
    like: dotted
    looks: [{second: [0.1, 0.3], black: [0.1, 0.3], white: [0.65, 0.9]}]
  striped:
    words: [stripped|stripy|stripey|stripe|stripes (pattern)]
    looks:
      - {second: [0.3, 0.5], aligned: [0.8, 1]}
      - {second: [0.3, 0.5], streaked: [0.75, 1], white: [0, 0.1]}
      - {second: [0.4, 0.5], streaked: [0.55, 1], aligned: [0.28, 1], mottled: [0.35, 0.5], white: [0, 0.1]}  # on a curve
  checkered:
    words: [chequered|checked|checks|checker|checkers (pattern)]
    looks:
      - {second: [0.38, 0.5], streaked: [0, 0.68], busy: [0.17, 1], mottled: [0, 0.36]}
      - &greys {second: [0.25, 0.5], gray: [0.35, 0.6], vivid: [0, 0.11], brown: [0, 0.02], red: [0, 0.01], busy: [0, 0.25], aligned: [0, 0.9]}
  checkerboard:  # with no colour, where there is a choice
    words: [checkerboard|chessboard (pattern)]
    like: checkered
    looks: [*greys, {black: [0.4, 0.6], white: [0.4, 0.6], streaked: [0, 0.68]}]
  swirl:
    words: [swirled|swirly|swirls|spiral (pattern)]
    like: striped
    looks: [{second: [0.32, 0.5], white: [0.32, 0.6], vivid: [0.12, 0.45], streaked: [0.45, 1], mottled: [0, 0.62]}]
  paisley:
    words: [paisley pattern|patterned]
    looks: [{second: [0.18, 0.5], white: [0.15, 0.5], vivid: [0.15, 0.6], mottled: [0.68, 1], black: [0, 0.02]}]
