uint32 object
Place place
float64 turn  # radians, anticlockwise seen from above
