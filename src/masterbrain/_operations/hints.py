"""The next guess."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from masterbrain._core.codes import CodeLike
from masterbrain._core.facts import NO_FACTS
from masterbrain._core.rules import Rules, alphabet_of, amended
from masterbrain._core.voice import say_code
from masterbrain._core.watch import Watch
from masterbrain._errors import InputError
from masterbrain._messages.findings import Finding, Paragraph
from masterbrain._messages.message import Message, sentences
from masterbrain._operations.readings import caveats_in_play, caveats_on
from masterbrain._operations.scopes import problem_within
from masterbrain._play.suspicion import suspicion_at
from masterbrain._read.reading import Reading
from masterbrain._results import Hidden, Inline
from masterbrain._solve.advice import if_nobody_lied
from masterbrain._solve.problem import problem_in
from masterbrain._solve.verdict.premises import allowed_lies, settled, trusts_a_win
from masterbrain._solve.verdict.wording import tell_stand_ins
from masterbrain._strategy.fallback import hint_or_fallback, with_fallback
from masterbrain._strategy.hint import Hint, hint_at
from masterbrain._strategy.methods import Measure
from masterbrain._strategy.position import Position, position_of, read_opening
from masterbrain._strategy.strategy import Strategy
from masterbrain._strategy.tree import follow


@dataclass(frozen=True)
class Hinted:
    """A hint, with the reading that it rests on."""

    hint: Inline[Hint]
    reading: Hidden[Reading]
    _position: Position

    def paragraphs(self, watch: Watch) -> list[Paragraph]:
        """The hint, the verdict if some row must be false, and what was assumed."""
        hint, reading = self.hint, self.reading
        suspicion = suspicion_at(self._position, watch, trusts_a_win(reading))
        told = tell_hint(hint, reading.rules, reading.stand_ins)
        doubts = suspicion.tell(hint.fallback, allowed_lies(reading)[1])
        if not hint.guess:
            names = tell_stand_ins(reading.stand_ins, [hint.fallback or ""], reading.rules)
            story = suspicion.diagnosis
            caveats = caveats_on(reading, story if story and story.problem.known_secret else None)
            return [*(doubts or [told]), names, caveats]
        if suspicion.rests_on_the_win:  # on a real board, that game is over
            otherwise = [Finding(Message("if-it-may-be-a-lie")), *told]
            return [doubts[0], otherwise, caveats_in_play(reading)]
        return [told, *(doubts or [self._if_nobody_lied()]), caveats_in_play(reading)]

    def _if_nobody_lied(self) -> Paragraph:
        position, rules = self._position, self._position.rules
        honest = position.secrets[position.lies == 0] if position.is_whole else []
        if not 0 < len(honest) < position.count:
            return []
        return [Finding(if_nobody_lied(len(honest), map(alphabet_of(rules).spell, honest), rules))]


def tell_hint(hint: Hint, rules: Rules, stand_ins: Sequence[str] = ()) -> Paragraph:
    """The guess, what it is worth, and how many codes are left. Its `reasons` say the rest."""
    if hint.guess is None:
        return [*map(Finding, hint.reasons)]
    code, names = say_code(hint.guess, rules), tell_stand_ins(stand_ins, [hint.guess], rules)
    if hint.secret:
        return [Finding(Message("secret-is", secret=code)), *names]
    left = Message(
        "codes-left" if hint.remaining_is_exact else "about-codes-left", n=hint.remaining
    )
    worth = [*hint.reasons, Message("hint-sampled") if hint.sampled else hint.outlook]
    return [Finding(Message("try-next", guess=code)), *names, Finding(sentences([left, *worth]))]


def hint(
    reading: Reading,
    watch: Watch,
    method: str | Measure | None = None,
    consistent: bool = False,
    first: CodeLike | None = None,
) -> Hinted:
    """The best next guess by a method, allowing for every lie that the rules do."""
    reading = settled(reading, watch)
    opener, position = read_opening(first, reading.rules), position_of(problem_in(reading), watch)
    return Hinted(hint_or_fallback(position, watch, method, consistent, opener), reading, position)


def hint_by_strategy(reading: Reading, strategy: Strategy, watch: Watch) -> Hinted:
    """The strategy's next guess. The clues must have been read under its rules."""
    if reading.facts != NO_FACTS:
        raise InputError(Message("strategy-without-facts"))
    position = position_of(problem_in(reading), watch)
    guess = follow(strategy.tree, strategy.rules, reading.clues)
    if guess is None and position.count:
        raise InputError(Message("strategy-without-branch"))
    found = with_fallback(hint_at(position, guess, "strategy", watch), position, watch)
    return Hinted(found, reading, position)


def hint_within(reading: Reading, lies: tuple[int, int] | None, watch: Watch) -> Hint:
    """The best guess among a scope's secrets. Like their list, it ignores how a game ends."""
    problem = problem_within(reading, lies, watch)
    position = position_of(replace(problem, rules=amended(problem.rules, ending="name")), watch)
    return hint_or_fallback(position, watch)
