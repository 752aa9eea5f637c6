"""Skills that turn goals into checked motions, and the safety that wraps every arm."""
