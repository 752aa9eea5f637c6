"""From camera frames to scene graphs: segmentation, measurement, naming and tracking."""
