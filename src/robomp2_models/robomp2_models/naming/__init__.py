"""Telling which objects a name or a description fits, where geometry cannot."""
