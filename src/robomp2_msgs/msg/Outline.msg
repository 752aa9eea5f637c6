# A polygon seen from above: its border, then any holes.
float64[] points     # x0, y0, x1, y1, ... in metres
uint32[] ring_sizes  # how many points each ring has
