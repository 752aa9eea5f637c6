"""The plan language, its sandbox, the built-in planner and the agent loop."""
