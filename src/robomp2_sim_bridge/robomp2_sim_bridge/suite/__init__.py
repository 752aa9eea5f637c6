"""The built-in suite: the 17 kinds of task of VIMABench, on the tabletop."""
