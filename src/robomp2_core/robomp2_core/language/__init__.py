"""Phrases that name objects: their words, their grammar, and the objects that they pick out."""
