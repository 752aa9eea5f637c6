"""The retrieval-augmented planner, which has a model write the plan."""
