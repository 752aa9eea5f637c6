"""Benchmarks: choosing episodes, playing them, storing their results, and scoring those."""
