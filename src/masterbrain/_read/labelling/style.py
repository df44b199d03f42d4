"""Weighs each stretch by how it suits the rows that a first path has found."""

from collections import Counter
from collections.abc import Iterable, Sequence

from masterbrain._read.answers.counts import is_count
from masterbrain._read.answers.labels import PEG_NAMES
from masterbrain._read.labelling.mentions import Mention
from masterbrain._read.labelling.stretches import Stretch, Use
from masterbrain._read.labelling.weights import ODDITIES, WEIGHTS, Traits, weight_of


class Style:
    """What the rows of a `path` have in common, with their answers on one side."""

    def __init__(self, path: Iterable[Stretch], is_answer_first: bool) -> None:
        found = [each for each in path if each.use is Use.ROW]
        self._rows, self._is_answer_first = [row for row in found if row.parsed], is_answer_first
        self._first = {row.mention.guess: row.mention for row in reversed(self._rows)}
        leads = Counter(x.mention.template for x in found if x.mention.guess in self._first)
        self._leads = {lead for lead, count in leads.items() if count > 1} or set(leads)
        self._are_called_secret = any(row.mention.is_the_secret for row in self._rows[:-1])
        rows = self._rows or found
        shared = Counter(name for row in rows for name in ODDITIES if row.traits.get(name))
        self._oddities = [name for name in ODDITIES if 2 * shared[name] < len(rows)]

    def weights(self, stretches: Sequence[Stretch]) -> dict[Stretch, float]:
        """Adds an echo for each guess that is answered elsewhere."""
        mentions = dict.fromkeys(each.mention for each in stretches)
        again = [each for each in mentions if self._first.get(each.guess, each) is not each]
        stretches = [*stretches, *(Stretch(Use.ECHO, each, {"echo": 1}) for each in again)]
        weights = {each: weight_of(each.traits | self._traits(each)) for each in stretches}
        # A row that passes a code earns what that code would, if it can be other than a row.
        earned = {mention: weights[each] - 1 for mention, each in other_uses(weights).items()}
        for each in stretches:
            weights[each] += sum(earned.get(code, WEIGHTS["code between"]) for code in each.passed)
        return weights

    def _traits(self, stretch: Stretch) -> Traits:
        mention, answer, start = stretch.mention, stretch.answer, stretch.mention.code.start
        is_usual, first = mention.template in self._leads, self._first.get(mention.guess)
        if stretch.use is not Use.ROW:  # "Your answer:" may be the prompt for every guess
            return {"oddity": stretch.use is Use.SECRET and is_usual and self._are_called_secret}
        is_usual |= bool(self._rows) and self._is_answer_first and not (mention.tail or answer)
        is_unusual, is_far = (
            bool(self._rows) and not is_usual,
            stretch.traits.get("on another line"),
        )
        traits: Traits = {
            "oddity": any(stretch.traits.get(name) for name in self._oddities),
            "usual lead": is_usual and not stretch.traits.get("in a list of codes"),
            "said before": first is not None and first.code.start < start and is_unusual,
        }
        if is_usual and self._is_written_like_a_row(mention):
            traits |= {"word among words": 0, "plain word": 0}
        if answer:
            is_other_side = (answer.start < start) != self._is_answer_first
            traits["other side, other line" if is_far else "other side"] = is_other_side
            return traits | {"unusual lead, far answer": is_unusual and bool(is_far)}
        traits["said before"] += first is not None and not (mention.has_counts and mention.tail)
        is_above = is_unusual and start < self._rows[0].span[0]
        return traits | {"unusual lead": is_unusual, "above all rows": is_above}

    def _is_written_like_a_row(self, mention: Mention) -> bool:
        """Where the guesses look like words, one with a mistyped answer must not pass for prose."""
        others = (row.mention for row in self._rows[:3] if row.mention is not mention)
        return (
            mention.may_be_a_word
            and mention.previous_end <= mention.paste.line_start(mention.code.start)
            and any(_case_of(x) == _case_of(mention) for x in others)
            and any(is_count(word) or word.has(*PEG_NAMES) for word in mention.tail[:4])
        )


def _case_of(mention: Mention) -> tuple[bool, bool]:
    return mention.written.islower(), mention.written.istitle()


def other_uses(weights: dict[Stretch, float]) -> dict[Mention, Stretch]:
    """The best way to read each code but as a row."""
    others = (each for each in weights if each.use is not Use.ROW)
    return {each.mention: each for each in sorted(others, key=weights.__getitem__)}
