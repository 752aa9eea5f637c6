"""What the agent must do without in a benchmark's episode."""

from importlib.resources import files

import yaml

from robomp2_core.settings import Settings


def for_episode(settings: Settings, task: str) -> Settings:
    """Nothing that this user has taught or saved; and if so asked, not the task's own examples."""
    planning = settings.planning
    if planning.retrieval == "others":
        own = yaml.safe_load((files("robomp2") / "data" / "own_examples.yaml").read_text())
        planning = planning.model_copy(update={"without": (*planning.without, *own.get(task, ()))})
    return settings.model_copy(update={"planning": planning, "home": None})
