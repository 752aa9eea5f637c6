"""How often the right example is among the two that are shown, and how long retrieval takes.

python benchmarks/retrieval.py benchmarks/instructions/reworded.yaml [--size 10000]
"""

import argparse
import random
import time
from pathlib import Path
from statistics import median, quantiles

import yaml

from robomp2_core.settings import Settings
from robomp2_core.vocabulary import load_vocabulary
from robomp2_models.sentences import sentence_encoder
from robomp2_planner.vlm.library import Example, load_examples
from robomp2_planner.vlm.retrieval import Retriever

SETTINGS = Settings(home=None)


def retriever_of(examples):
    encoder = sentence_encoder(SETTINGS.planning.encoder)
    return Retriever(examples, load_vocabulary(), encoder)


def cases_in(path):
    return [
        (name, text) for name, texts in yaml.safe_load(path.read_text()).items() for text in texts
    ]


def misses(retriever, cases, top=2):
    ranks = ((name, text, [e.name for e in retriever.ranked(text)[:top]]) for name, text in cases)
    return [(name, text, found) for name, text, found in ranks if name not in found]


def padded(examples, size):
    """More examples, each made of two or three wordings, so that their templates differ."""
    dice, wordings = random.Random(0), [text for e in examples for text in (e.say, *e.also)]
    says = (", then ".join(dice.sample(wordings, dice.choice([2, 3]))) for _ in range(size))
    return (*examples, *(Example(say=say, plan="pass") for say in says))[:size]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--size", type=int, help="also time it with this many examples")
    options = parser.parse_args()
    examples, cases = load_examples(SETTINGS), cases_in(options.file)
    retriever = retriever_of(examples)
    for name, text, found in misses(retriever, cases):
        print(f"{name}: {text!r} gave {found}")
    for top in (1, 2):
        print(f"top {top}: {len(cases) - len(misses(retriever, cases, top))} of {len(cases)}")
    if options.size:
        large, times = retriever_of(padded(examples, options.size)), []
        for _, text in cases:
            started = time.perf_counter()
            large.ranked(text)
            times.append(1000 * (time.perf_counter() - started))
        worst = quantiles(times, n=100)[-1]
        print(f"{options.size} examples: median {median(times):.1f} ms, 99% {worst:.1f} ms")


if __name__ == "__main__":
    main()
