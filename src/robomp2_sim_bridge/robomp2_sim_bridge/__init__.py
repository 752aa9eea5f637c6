"""Simulated worlds: the built-in PyBullet tabletop, and the bridge to VIMABench."""
