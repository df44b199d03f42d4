"""The codes of a game as text: all of them, and the score of one against another."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from masterbrain._core.codes import Code, CodeLike, split_symbols
from masterbrain._core.feedback import Feedback
from masterbrain._core.rules import Rules, alphabet_of, scoring_of, spell
from masterbrain._errors import InputError, plural, quote
from masterbrain.combinatorics import Assignments, Family, Permutations
from masterbrain.combinatorics._family import Member
from masterbrain.combinatorics._opening import NotStartingWith
from masterbrain.combinatorics._working import Working

_CODES_KEPT = 1 << 17


def code_family(rules: Rules) -> Family:
    """The possible secrets, as tuples of symbols."""
    symbols = list(rules.symbols)
    codes = Assignments(rules.pegs, symbols) if rules.repeats else Permutations(symbols, rules.pegs)
    if rules.leading_zero or "0" not in symbols:
        return codes
    return NotStartingWith(codes, symbols, "0")


class TextCodes(Family[str]):
    """`code_family`, with each member spelled."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._tuples, self._length = rules, code_family(rules), rules.pegs
        self._join = alphabet_of(rules).separator.join

    def __repr__(self) -> str:
        return f"<Family of {plural(self.count, 'code')}>"

    def _is_empty(self) -> bool:
        return not self._tuples

    def _count(self) -> int:
        return self._tuples.count

    def _members(self) -> Iterator[str]:
        return map(self._join, self._tuples)

    def _unrank(self, rank: int) -> str:
        return self._join(self._tuples[rank])

    def _draw(self, random: Random) -> str:
        return self._join(self._tuples.sample(seed=random))

    def _encoded(self, member: object) -> list[int] | None:
        try:
            code = _code(member, self._rules)  # type: ignore[arg-type]
        except InputError:
            return None
        return self._encode(tuple(self._rules.symbols[index] for index in code))

    def _encode(self, member: Member) -> list[int] | None:
        return self._tuples._encode(member)

    def _rank(self, encoded: list[int]) -> int:
        return self._tuples._rank(encoded)

    def _working(self) -> Working:
        return self._tuples._working()


class _Prepared(NamedTuple):
    """Two codes share a bit of `placed` for each black, and one of `held` for each peg found."""

    code: Code
    placed: int
    held: int
    may_be_secret: bool


class TextScorer:
    """Bots score millions of pairs of a few thousand codes, so each code is read only once."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._scoring, self._secrets = rules, scoring_of(rules), rules.codes
        self._prepared = lru_cache(_CODES_KEPT)(self._prepare)
        numbers = range(rules.pegs + 1) if self._scoring.is_usual else ()
        self._answers = [[self._scoring.say(b, found) for found in numbers] for b in numbers]

    def score(self, guess: CodeLike, secret: CodeLike) -> Feedback:
        ours = self._prepared(guess if type(guess) is str else tuple(split_symbols(guess)))
        theirs = self._prepared(secret if type(secret) is str else tuple(split_symbols(secret)))
        if not theirs.may_be_secret:
            rules = self._rules
            raise InputError(f"{spell(theirs.code, rules)} cannot be the secret with {rules}")
        if not self._answers:
            return self._scoring.score(ours.code, theirs.code)
        black = (ours.placed & theirs.placed).bit_count()
        return self._answers[black][(ours.held & theirs.held).bit_count()]

    def _prepare(self, written: str | tuple[str, ...]) -> _Prepared:
        code, pegs = _code(written, self._rules), self._rules.pegs
        placed = sum(1 << (symbol * pegs + place) for place, symbol in enumerate(code))
        held = sum(((1 << code.count(symbol)) - 1) << (symbol * pegs) for symbol in set(code))
        return _Prepared(code, placed, held, written in self._secrets)


def _code(written: CodeLike, rules: Rules) -> Code:
    alphabet = alphabet_of(rules)
    is_one_name = isinstance(written, str) and written.strip().casefold() in alphabet.index
    symbols = split_symbols([written] if is_one_name else written)
    for symbol in symbols:
        if symbol.casefold() not in alphabet.index:
            raise InputError(f"{quote(symbol)} is not among the symbols {alphabet}")
    if len(symbols) != rules.pegs:
        shown = quote(alphabet.separator.join(symbols))
        raise InputError(f"the code {shown} has {plural(len(symbols), 'peg')}, not {rules.pegs}")
    return tuple(alphabet.index[symbol.casefold()] for symbol in symbols)
