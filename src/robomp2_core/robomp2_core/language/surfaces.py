"""Of the objects that have the colours and the pattern of a phrase, those that have them best."""

from robomp2_core.language.attributes import Things, main_colors
from robomp2_core.language.terms import Colors, Phrase
from robomp2_core.resemblance import same_texture
from robomp2_core.scene import SceneObject
from robomp2_core.vocabulary import Vocabulary

AS_GOOD = 0.3  # doubts that differ by less than this decide nothing


def best_dressed(things: Things, phrase: Phrase, vocabulary: Vocabulary) -> Things:
    """Beside a red block, one with red and blue stripes is not "the red block"."""
    colors = {*phrase.has("color"), *phrase.has("wears")}
    colors.update(name for term in phrase.terms if isinstance(term, Colors) for name in term.names)
    patterns = [name for name in phrase.has("pattern") if name in vocabulary.patterns]

    paint_alone = not patterns and phrase.has("kind") == ("thing",)

    def doubt(thing: SceneObject) -> float:
        marked = thing.pattern != "plain" and paint_alone
        unnamed = bool(main_colors(thing) - colors or marked)
        return sum(thing.patterns[name] for name in patterns) + bool(colors and unnamed)

    least = min(map(doubt, things), default=0.0)
    best = [thing for thing in things if doubt(thing) < least + AS_GOOD]
    return [
        t for t in things if t in best or (phrase.many and any(same_texture(t, b) for b in best))
    ]
