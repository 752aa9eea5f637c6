# What pictures are matched against. See robomp2_core.appearance.
float32[] palette
float32[] silhouette
float32[] profile
float32 brightness
uint32 pixels
