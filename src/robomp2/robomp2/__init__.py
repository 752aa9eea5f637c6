"""RoboMP2: tell a robot arm what to do. This package wires the others together."""

__version__ = "0.1.0"
