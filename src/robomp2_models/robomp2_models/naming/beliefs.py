"""What some words say of an object's looks: a listed name, a purpose, or a name of their own."""

import math
import re
from collections.abc import Mapping

from scipy.special import expit

from robomp2_core.language.lexicon import Lexicon
from robomp2_core.language.open_names import is_about_looks
from robomp2_models.naming.catalogue import Catalogue
from robomp2_models.naming.recognition import Looks, Recognition

Beliefs = dict[int, float]

# A thing that is made for a purpose wins over one that will do. These are shares of the best fit.
FITNESSES = (0.97, 0.91, 0.85)
LEEWAY, RUNNER_UP = 0.7, 2.0  # log odds by which a name may trail another, and an object another
_PURPOSE = re.compile(r"\b(to|for|that|which|what|whatever|you|i|we|used|good)\b")
_VAGUE = re.compile(r"^((the|my|our|an?|some|all|(some|any|every)thing|things?|stuff|items?) )+")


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
        return {number: looks.belief(meant) for number, looks in seen.items()}
    if purpose := _PURPOSE.search(name):
        kind = name[: purpose.start()]
        if not is_about_looks(kind.split(), lexicon):
            return None
        every = words.startswith(("every", "all ", "anything", "whatever"))
        return _fit_for(
            catalogue.good_for(name[len(kind) :], encoder), kind, every, seen, catalogue
        )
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


def _fit_for(
    fitness: Mapping[str, float],
    kind: str,
    every: bool,
    seen: Mapping[int, Looks],
    catalogue: Catalogue,
) -> Beliefs:
    allowed = catalogue.implied(kind) or fitness.keys()
    for least in FITNESSES[-1:] if every else FITNESSES:
        meant = {name for name, fit in fitness.items() if fit >= least and name in allowed}
        beliefs = {number: looks.belief(meant) for number, looks in seen.items()}
        if max(beliefs.values(), default=0) > 0.45:
            break
    return beliefs
