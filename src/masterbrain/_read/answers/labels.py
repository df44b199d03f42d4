"""Derives what a number counts, its `Label`, from the roles of the words, in any language."""

from collections.abc import Sequence
from difflib import get_close_matches
from itertools import pairwise

from more_itertools import split_before

from masterbrain._core.language.language import Role
from masterbrain._read.answers.parsed import Label
from masterbrain._read.text.tokens import Punct, Token, roles_of

PEG_NAMES = {Role.BLACK: Label.EXACT, Role.WHITE: Label.NEAR, Role.LETTER_B: Label.LETTER_B}
PLACE_ROLES = (Role.PLACE, Role.EXACT, Role.NEAR)
_RIGHT_OR_WRONG = (Role.EXACT, Role.NEAR, Role.RIGHT, Role.WRONG, Role.NOT)
LABEL_ROLES = (*PEG_NAMES, *_RIGHT_OR_WRONG, Role.PLACE, Role.TOTAL)


def label_of(words: Sequence[Token], after_none: bool = False) -> Label | None:
    """The label of some words: by what they say of the place, else by a peg name, else "right".

    Many languages say "none is not in place", so NOT changes nothing `after_none`.
    """
    words = [word for word in words if not (after_none and word.has(Role.NOT))]
    parts = list(split_before(words, lambda word: word.punct >= Punct.COMMA or word.has(Role.BUT)))
    roles = roles_of(words)
    for at, part in enumerate(parts):
        if roles_of(part).isdisjoint(PLACE_ROLES):
            continue
        is_open = roles_of(part).isdisjoint(_RIGHT_OR_WRONG)  # as in "is placed, but wrongly"
        rest = parts[at + 1] if is_open and parts[at + 1 :] else []
        if label := _label_by_place(part + rest):
            return label
        # In "two are right but stand both ...", the place belongs to the next clause.
        is_unfinished = at and is_open and not rest and not any(word.is_unknown for word in part)
        if roles.isdisjoint(PEG_NAMES) and not is_unfinished:
            return None
    if names := [PEG_NAMES[role] for role in PEG_NAMES if role in roles]:
        return None if names[1:] or Role.NOT in roles else names[0]
    return _label_without_place(roles)


def _label_by_place(words: list[Token]) -> Label | None:
    """EXACT or NEAR, by the word that qualifies "place". None if that is unclear."""
    roles, denials = roles_of(words), sum(word.has(Role.NOT) for word in words)
    if Role.WRONG in roles:  # it must not go with a noun instead, as in "wrong digit"
        telling = [word for word in words if word.has(*LABEL_ROLES, Role.SYMBOL, Role.COLOR)]
        is_plain = _is_beside_a_place(Role.WRONG, telling)
    elif Role.EXACT in roles or Role.NEAR in roles or _is_beside_a_place(Role.RIGHT, words):
        is_plain = True
    else:  # "right colour and position", unless an unknown word may be the one that matters
        is_plain = (Role.RIGHT in roles or denials > 0) and not any(w.is_unknown for w in words)
    if not is_plain or denials > 1:
        return None
    is_wrong = Role.WRONG in roles or Role.NEAR in roles
    return Label.NEAR if is_wrong != bool(denials) else Label.EXACT


def _is_beside_a_place(role: Role, words: Sequence[Token]) -> bool:
    pairs = [*pairwise(words), *pairwise(reversed(words))]
    return any(one.has(role) and other.has(*PLACE_ROLES) for one, other in pairs)


def _label_without_place(roles: frozenset[Role]) -> Label | None:
    is_denied = Role.NOT in roles
    if Role.RIGHT in roles and (Role.WRONG in roles or (is_denied and Role.BUT in roles)):
        return None  # "right but wrong", and then a word that is not known
    if Role.TOTAL in roles:
        return Label.TOTAL
    if Role.RIGHT in roles and not is_denied:
        return Label.COLOR if Role.COLOR in roles else Label.RIGHT
    return Label.WRONG if (Role.RIGHT if is_denied else Role.WRONG) in roles else None


def labels_in(tokens: Sequence[Token]) -> list[Label]:
    """The labels that a heading or a legend names, in its order."""
    is_prose = len(tokens) > 4
    words = [word for word in tokens if not (is_prose and word.text in ("a", "s"))]
    labels: list[Label | None] = []
    for part in split_before(words, lambda w: bool(w.punct) or w.has(Role.AND, Role.OUT_OF)):
        described = sum(word.has(Role.EXACT, Role.NEAR) for word in part)
        if len(roles_of(part).intersection(PEG_NAMES)) > 1 or described > 1:
            labels += [label_of([word]) for word in part if word.has(*PEG_NAMES, *PLACE_ROLES)]
        else:
            labels.append(label_of(part))
    return [label for label in dict.fromkeys(labels) if label and label is not Label.WRONG]


def is_a_mistyped_name(word: str) -> bool:
    """Whether a word is a peg's name with one letter more or less, or run into another."""
    word, names = word.lower(), ("black", "white", "bulls", "cows")
    return any(name in word for name in names) or bool(get_close_matches(word, names, 1, 0.85))
