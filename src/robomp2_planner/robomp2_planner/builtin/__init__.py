"""The built-in planner: a grammar of everyday commands, which needs no model."""
