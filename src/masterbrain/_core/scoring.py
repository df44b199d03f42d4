"""The plain scorer: the definition that every fast path is tested against."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from masterbrain._core.codes import Clue, Code, CodeLike, split_symbols
from masterbrain._core.feedback import BlackOnly, Feedback
from masterbrain._core.limits import MAX_PEGS
from masterbrain._errors import InputError, LimitError, plural, quote


def answer(guess: Sequence[Hashable], secret: Sequence[Hashable], whites: bool = True) -> Feedback:
    """The true answer to `guess`."""
    black = sum(ours == theirs for ours, theirs in zip(guess, secret, strict=True))
    if not whites:
        return BlackOnly(black, 0)
    paired = (Counter(guess) & Counter(secret)).total()
    return Feedback(black, paired - black)


def false_rows(secret: Code, clues: Iterable[Clue], whites: bool) -> dict[int, Feedback]:
    """The rows, from 1, that this secret makes false, and what each should have said."""
    return {
        row: truth
        for row, (guess, said) in enumerate(clues, 1)
        if (truth := answer(guess, secret, whites)) != said
    }


def score(guess: CodeLike, secret: CodeLike) -> Feedback:
    """Score two codes of equal length, in any symbols and any letter case.

    >>> score("1234", "2335")
    Feedback(black=1, white=1)
    """
    ours, theirs = ([peg.casefold() for peg in split_symbols(code)] for code in (guess, secret))
    if not ours or len(ours) != len(theirs):
        raise InputError(
            f"the guess {quote(guess)} has {plural(len(ours), 'peg')} and the secret "
            f"{quote(secret)} has {len(theirs)}; give two codes of the same length"
        )
    if len(ours) > MAX_PEGS:
        raise LimitError(f"these codes have {len(ours)} pegs; the limit is {MAX_PEGS}")
    return answer(ours, theirs)


def black_pegs(guess: CodeLike, secret: CodeLike) -> int:
    """How many pegs of the guess are in the right place."""
    return score(guess, secret).black


def white_pegs(guess: CodeLike, secret: CodeLike) -> int:
    """How many other pegs of the guess belong somewhere else."""
    return score(guess, secret).white
