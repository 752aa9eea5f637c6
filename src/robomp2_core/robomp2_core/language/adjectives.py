"""The meanings of the words up to the noun, and of the noun itself."""

from dataclasses import dataclass

from robomp2_core.language import terms
from robomp2_core.language.grammar import Match, Rules, reject, require
from robomp2_core.language.scales import opposite
from robomp2_core.language.terms import Colors, Has, Not, Phrase, Rank, Related, Term, Terms

rule = Rules()


@dataclass(frozen=True)
class Determiner:
    phrase: Phrase
    alone: bool  # it can stand with no noun: "both", "another", "two"


@dataclass(frozen=True)
class Head:
    terms: tuple[Term, ...]
    plural: bool


def terms_of(m: Match) -> tuple[Term, ...]:
    return tuple(term for part in m.parts(Terms | Head) for term in part.terms)


def just(*added: Term) -> Terms:
    return Terms(added)


def relating(relation: str, m: Match) -> Terms:
    """A relation to the phrase in `m`, or else to "it"."""
    return just(Related(relation, (m.part(Phrase) or terms.PRONOUN,)))


def scale_in(m: Match) -> str:
    """The scale of an adjective, which "less" and "least" turn round."""
    scale, degree = m.word("SUPERLATIVE", "COMPARATIVE", "GRADE"), m.word("DEGREE")
    reject(degree and (m.word("SUPERLATIVE") or (m.word("GRADE") and degree in ("more", "most"))))
    return opposite(scale) if degree in ("less", "least") else scale


def is_color(term: Term) -> bool:
    return isinstance(term, Colors) or (isinstance(term, Has) and term.attribute == "color")


@rule
def count(m: Match) -> int:
    number = float(m.word("NUMBER", "DIGITS"))
    require(number >= 1 and number.is_integer())
    return int(number)


@rule
def determiner(m: Match) -> Determiner:
    number, every, article = m.part(int), m.word("ALL"), m.word("A")
    state = "other" if article == "another" else m.word("STATE", "MORE")
    added = [terms.in_state(state)] if state else []
    single = 1 if article and m.text != "some" else None
    phrase = Phrase(
        terms=(*added, *(matching(m).terms if m.word("ITS") else ())),
        definite=bool(m.word("THE", "THOSE", "ALL", "ITS", "HALF")),
        count=2 if every == "both" else number or single,
        spare=float(m.word("HALF") or 0),
        plural=bool(m.word("ALL", "THOSE", "HALF")),
    )
    counts = bool(number or every or article == "another")
    return Determiner(phrase, alone=counts and not m.text.endswith(("the", "of")))


rule["quantity"] = determiner


@rule
def head(m: Match) -> Head:
    shapes, kinds = m.words("SHAPE", "SHAPES"), m.words("THING", "THINGS", "MASS")
    if len(shapes) == 2 and not m.word("OR"):
        require(shapes.pop() == "block")  # as in "the star block"
    reject(shapes and kinds == ["letter"])
    reject(m.word("POSSESSIVE") and not shapes[0].startswith("letter"))  # "the two T's"
    if pictures := m.word("PICTURE", "PICTURES").split():
        named = [Has("picture", tuple(picture[1:-1] for picture in pictures))]
    elif name := m.word("NAME", "NAMES"):
        named = [Has("name", (name,))]
    elif color := m.word("COLORS"):
        named = [Has("color", (color,)), terms.of_kind("thing")]
    elif kinds and not shapes:
        named = [terms.of_kind(kinds[0])]
    else:
        named = [Has("shape", (*shapes, *m.words("SHAPED")))]
    plurals = ("SHAPES", "THINGS", "MASS", "COLORS", "POSSESSIVE", "PICTURES", "NAMES")
    return Head(tuple(named), bool(m.word(*plurals)))


@rule
def is_noun(m: Match) -> Terms:
    shapes = m.words("SHAPE", "SHAPES")
    term = Has("shape", tuple(shapes)) if shapes else terms.of_kind(m.word("THING", "THINGS"))
    return just(Not(term) if m.word("NOT") else term)


@rule
def adjectives(m: Match) -> Terms:
    reject(sum(map(is_color, terms_of(m))) > 1)  # "red blue block" is two phrases, or a slip
    return Terms(terms_of(m), next((part.count for part in m.parts(Terms) if part.count), None))


@rule
def adjective(m: Match) -> Terms:
    return Terms(terms_of(m))


rule["predicate"] = adjectives


@rule
def colors(m: Match) -> Terms:
    return just(Has("color", tuple(m.words("COLOR"))))


@rule
def several_colors(m: Match) -> Terms:
    return just(Colors(tuple(m.words("COLOR"))))


@rule
def pattern(m: Match) -> Terms:
    return just(Has("pattern", (m.word("PATTERN"),)))


@rule
def shaped(m: Match) -> Terms:
    return just(Has("form", (m.word("SHAPED"),)))


@rule
def state(m: Match) -> Terms:
    return just(terms.in_state(m.word("STATE")))


@rule
def grade(m: Match) -> Terms:
    return just(Rank(m.word("GRADE"), graded=True))


@rule
def rank(m: Match) -> Rank:
    scale = scale_in(m) or m.word("PROXIMITY", "SIDE")
    graded = not m.word("SUPERLATIVE", "MOST", "ORDINAL") and m.word("DEGREE") not in (
        "most",
        "least",
    )
    return Rank(scale, int(m.word("ORDINAL") or 1), "me" if m.word("PROXIMITY") else None, graded)


@rule
def ranked(m: Match) -> Terms:
    return Terms((m.part(Rank),), m.part(int))


@rule
def matching(m: Match) -> Terms:
    return relating("same color", m)


@rule
def negated(m: Match) -> Terms:
    return just(*map(Not, terms_of(m)))
