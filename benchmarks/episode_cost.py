"""The CPU time of a built-in episode against a VIMABench one, each played by its own oracle.

python benchmarks/episode_cost.py [EPISODES]    # for each task; VIMABench must be importable
"""

import sys
import tempfile
import time
from contextlib import closing
from statistics import fmean

import numpy as np

from robomp2_sim_bridge import camera, vimabench
from robomp2_sim_bridge.bullet import silenced
from robomp2_sim_bridge.suite import oracle
from robomp2_sim_bridge.suite.episode import Episode
from robomp2_sim_bridge.world import tasks_of

LENS = camera.main(296, 222)  # as many pixels as VIMABench's two views of 256x128


def built_in(level, task, seed):
    """It takes a frame at the start and after each step, as VIMABench does."""
    with closing(Episode(level, task, seed, masks=True, lens=LENS)) as episode:
        episode.capture()
        while not episode.truth()["success"] and oracle.step(episode):
            episode.capture()
        return episode.truth()["success"]


def upstream(level, task, seed):
    import vima_bench

    options = vimabench.tasks_of(level)[task]
    with silenced(), closing(vima_bench.make(task, task_kwargs=options, seed=seed)) as env:
        seen, expert = env.reset(), env.task.oracle(env)
        for _ in range(env.task.oracle_max_steps):
            if not (action := expert.act(seen)):
                break
            space = env.action_space
            action = {k: np.clip(v, space[k].low, space[k].high) for k, v in action.items()}
            seen, _, done, info = env.step(action, skip_oracle=False)
            if done:
                return info["success"]
    return False


def cost(play, level, task, seeds):
    """CPU seconds an episode, and the share that succeeded."""
    start = time.process_time()
    success = fmean(play(level, task, seed) for seed in seeds)
    return (time.process_time() - start) / len(seeds), success


def main(episodes):
    tasks = [(level, task) for level in ("L1", "L4") for task in tasks_of("vimabench", level)]
    players, rows = (built_in, upstream), []
    for play in players:
        play(*tasks[0], episodes)  # imports and caches are paid for once in a process
    print(f"{'CPU seconds (success)':32}{'built in':>14}{'VIMABench':>14}")

    def show(name, row):
        print(f"{name:32}" + "".join(f"{s:7.2f} ({share:4.0%})" for s, share in row), flush=True)

    for level, task in tasks:
        rows.append([cost(play, level, task, range(episodes)) for play in players])
        show(f"{level}/{task}", rows[-1])
    show("mean", mean := np.mean(rows, axis=0))
    print(f"ratio {mean[0, 0] / mean[1, 0]:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as tempfile.tempdir:  # VIMABench leaves files behind
        main(int(sys.argv[1]) if sys.argv[1:] else 3)
