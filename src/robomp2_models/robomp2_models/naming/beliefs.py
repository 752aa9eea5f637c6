"""What some words say of an object's looks: a listed name, a purpose, or a name of their own."""

import math
import re
from collections.abc import Collection, Iterable, Mapping

from scipy.special import expit

from robomp2_core.language.lexicon import Lexicon
from robomp2_core.language.open_names import is_about_looks, is_plain
from robomp2_models.naming.recognition import Looks, Recognition

Beliefs = dict[int, float]

LIKELY = 0.35  # the least belief that counts
FITNESSES = (0.9, 0.7, 0.25)  # a thing that is made for a purpose wins over one that will do
LEEWAY, RUNNER_UP = 0.7, 2.0  # log odds by which a name may trail another, and an object another
_PURPOSE = re.compile(r"\b(to|for|that|which|what|whatever|you|i|we|used|good)\b")
_WOULD = re.compile(r"^(that |what |which )?(i|you|we) (can |could |would )?(use to )?")
_VAGUE = re.compile(
    r"^((the|my|our|an?|some|all|(some|any|every)thing|things?|ones?|stuff|items?) )+"
)


def beliefs_in(
    words: str,
    seen: Mapping[int, Looks],
    recognition: Recognition,
    lexicon: Lexicon,
    encoder: str,
) -> Beliefs | None:
    """For each object, from 0 to 1. None if looks cannot tell."""
    name, catalogue = _VAGUE.sub("", words), recognition.catalogue
    if meant := catalogue.called(name):
        return _first_found([catalogue.properly_called(name), meant], seen)
    if found := _PURPOSE.search(name):
        kind, purpose = name[: found.start()], _WOULD.sub("to ", name[found.start() :])
        if not (is_about_looks(kind.split(), lexicon) and is_plain(name.split(), lexicon)):
            return None
        if not (fitness := catalogue.good_for(purpose, encoder)):
            return None
        allowed = catalogue.implied(kind) or fitness.keys()
        every = words.startswith(("every", "all ", "anything", "whatever"))
        tiers = FITNESSES[-1:] if every else FITNESSES
        return _first_found(({k for k in allowed if fitness.get(k, 0) >= t} for t in tiers), seen)
    if not is_about_looks(name.split(), lexicon):
        return None
    return _called(name.replace(" 's", "'s"), seen, recognition)


def _called(name: str, seen: Mapping[int, Looks], recognition: Recognition) -> Beliefs:
    """A "paint can" must be a can, and look no less like a paint can than like just a can.

    A name with no known noun in it must rival the best listed name.
    """
    catalogue, odds = recognition.catalogue, {n: recognition.odds(v, name) for n, v in seen.items()}
    if not (nouns := catalogue.nouns_in(name)):
        return {n: expit(odds[n] - looks.best + LEEWAY) for n, looks in seen.items()}
    meant = catalogue.implied(name)
    beliefs = {
        n: min(looks.belief(meant), expit(odds[n] - recognition.odds(looks, nouns[0]) + LEEWAY))
        for n, looks in seen.items()
    }
    best = max((odds[n] for n in seen if beliefs[n] > 0.5), default=-math.inf)
    return {n: min(beliefs[n], expit(odds[n] - best + RUNNER_UP)) for n in seen}


def _first_found(choices: Iterable[Collection[str]], seen: Mapping[int, Looks]) -> Beliefs:
    """By the first set of names that some object has."""
    for meant in choices:
        beliefs = {number: looks.belief(meant) for number, looks in seen.items()}
        if max(beliefs.values(), default=0) > LIKELY:
            break
    return beliefs
