"""A code in its context: the words that lead up to it and follow it, and what they make of it."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, takewhile

from more_itertools import last

from masterbrain._core.language.language import LETTER, Role, fold
from masterbrain._read.answers.counts import is_count
from masterbrain._read.labelling.guesses import CodeSpan
from masterbrain._read.text.paste import Paste
from masterbrain._read.text.tokens import Punct, Span, Token, roles_of, sentences

_REACH = 200  # how far from a code its sentence is followed
_LINES, _CHARACTERS = 6, 600  # how far an answer may be from its guess
_FIRST_SENTENCE = re.compile(r"(?!\W*\w{1,3}\. )[^.!?]{1,99}[.!](?= )")
_LISTED = re.compile(r"[^\w\n.!?]*(?:\w[^\w\n.!?]+)?")
_UNSURE = (Role.NOT, Role.WRONG, Role.NARROWS)
_IDLE = (Role.FILLER, Role.PROSE, Role.SECRET, Role.AND)


@dataclass(eq=False)
class Mention:
    """A code, and the text up to the codes before and after it."""

    paste: Paste
    code: CodeSpan
    previous_end: int
    next_start: int
    shares_its_lead: bool = False  # with another guess

    @property
    def written(self) -> str:
        return self.paste.text[self.code.start : self.code.end]

    @cached_property
    def guess(self) -> tuple[str, ...]:
        return tuple(fold(peg.name) for peg in self.code.pegs)

    @cached_property
    def lead(self) -> list[Token]:
        """What stands before the code in its sentence and on its line."""
        at = self.code.start
        start = max(self.previous_end, self.paste.line_start(at), at - _REACH)
        sentence = last(sentences(self.paste.tokens_in(start, at + 1)), list[Token]())
        return [token for token in sentence if token.start < at]

    @cached_property
    def tail(self) -> list[Token]:
        """What follows the code in its sentence and on its line."""
        tokens = self.paste.tokens_in(self.code.end, self.code.end + _REACH)
        return list(takewhile(lambda token: not token.starts_sentence, tokens))

    @cached_property
    def reply(self) -> list[Token]:
        """The first line of text after the code, short of the next code's line."""
        lines = (self.paste.tokens_in(*line) for line in self.lines_up_to(self.next_start))
        return next(filter(None, lines), [])

    def lines_up_to(self, end: int) -> list[Span]:
        """The first lines after the code. Of a later line with a code, at most a first sentence."""
        paste, start = self.paste, self.code.end
        if paste.line_end(start) < end < len(paste.text):
            first = _FIRST_SENTENCE.match(paste.text, paste.line_start(end), end)
            end = first.end() if first else paste.line_start(end)
        return list(islice(paste.lines(start, min(end, start + _CHARACTERS)), _LINES))

    @property
    def has_counts(self) -> bool:
        """Whether what follows starts like an answer, understood or not."""
        return any(map(is_count, self.reply[:4])) and self.reply[0].punct is not Punct.STOP

    @cached_property
    def wording(self) -> tuple[str, ...]:
        """The folded words of the lead, less ordinals."""
        words = (word for word in self.lead if word.text[-1].isalpha())
        return tuple(fold(word.text) for word in words if not word.has(Role.ORDINAL))

    @cached_property
    def template(self) -> str:
        """The last word of the lead, which the rows of one game share. Any letter is "a"."""
        return re.sub("^[a-z]$", "a", "".join(self.wording[-1:]))

    @cached_property
    def is_in_a_list(self) -> bool:
        """Whether another code stands beside it on its line, with no word between."""
        gaps = (self.previous_end, self.code.start), (self.code.end, self.next_start)
        text = self.paste.text
        return any(0 < a <= b < len(text) and _LISTED.fullmatch(text, a, b) for a, b in gaps)

    @cached_property
    def may_be_a_word(self) -> bool:
        is_small = re.fullmatch(f"(?:{LETTER}|_)+", self.written) and self.written[1:].islower()
        return bool(is_small) or "words" in self.code.traits or "." in self.guess

    @property
    def is_plain_word(self) -> bool:
        """Whether it is a word that keeps coming, or words that never come again as pegs do."""
        counts, traits = self.paste.word_counts, self.code.traits
        if "words" in traits:
            return 2 * sum(counts[peg] == 1 for peg in self.guess) > len(self.guess)
        return (self.may_be_a_word or "near miss" in traits) and counts[fold(self.written)] > 2

    @property
    def numbers_a_row(self) -> bool:
        """As 100 does in "100. 682"."""
        start, end = self.code.start, self.code.end
        is_followed = re.match(r"[.)] +[0-9]{3}", self.paste.text[end : end + 9])
        return bool(is_followed) and start == self.paste.line_start(start)

    @property
    def is_a_palette(self) -> bool:
        """Whether it is the start of a list of all the colours."""
        pegs, rest = len(self.guess), [peg.name for peg in self.code.rest]
        is_no_answer = not self.has_counts or rest[:1] in [[str(n)] for n in range(pegs + 1, 10)]
        return len({*(peg.name for peg in self.code.pegs), *rest}) > pegs + 1 and is_no_answer

    @property
    def is_question(self) -> bool:
        return self.paste.text.startswith("?", self.code.end)

    def is_announced(self, words: int = 3) -> bool:
        """Whether a word such as "guess" is among the last words of the lead."""
        return any(word.has(Role.TURN) for word in self.lead[-words:])

    @property
    def is_plain_number(self) -> bool:
        """Whether it is an ordinary number: "214 likes", "Puzzle 4417", "Club night 2024"."""
        lead, tail, number = self.lead, self.tail, self.written
        is_amount = any(word.has(Role.ASIDE) and not word.punct for word in tail[:1])
        is_named = any(w.has(Role.ASIDE, Role.EXAMPLE) or w.text == "no" for w in lead[-1:])
        is_year = (
            re.fullmatch(r"(?:19|20)\d\d", number) and (lead or tail) and not self.shares_its_lead
        )
        is_title = is_named or (is_year and not any(map(is_count, tail)))
        return number.isdecimal() and (is_amount or (bool(is_title) and not self.is_announced(1)))

    @property
    def is_turned_down(self) -> bool:
        """Whether the reply says that the guess did not count."""
        roles, has_repeats = roles_of(self.reply), len(set(self.guess)) < len(self.guess)
        return Role.REJECTED in roles or (
            has_repeats and Role.NARROWS in roles and len(self.reply) > 3
        )

    @property
    def is_called_secret(self) -> bool:
        """Whether a word such as "secret" leads up to it: too little for a rule, but no guess."""
        words = [word for word in self.lead[-2:] if not word.has(Role.FEEDBACK)]
        return Role.SECRET in roles_of(words) and not self.is_announced(4)

    @cached_property
    def is_the_secret(self) -> bool:
        """Whether plain words say so, and nothing takes it back as in "it is 704 backwards"."""
        paste, start, lead, tail = self.paste, self.code.start, self.lead, self.tail
        if not lead and paste.text[max(start - 12, 0) : start].rstrip().endswith(":"):
            above = paste.tokens_in(max(start - _REACH, self.previous_end), start)
            lead = last(sentences(above), [])
        named = last((at for at, word in enumerate(lead) if word.has(Role.SECRET)), None)
        if named is None or self.code.rest or Role.TURN in roles_of(lead[named:]):
            return False
        joints = (
            at for at, x in enumerate(lead[: named + 1]) if x.punct or x.has(Role.AND, Role.BUT)
        )
        clause = lead[max(joints, default=0) :]
        is_plain = not any(x.is_unknown or is_count(x) or x.has(*_UNSURE) for x in clause)
        is_stated = roles_of(lead).isdisjoint((Role.HEDGE, Role.EXAMPLE, Role.ORDINAL, Role.PAST))
        is_closed = all(word.punct or word.has(*_IDLE, Role.TURN) for word in tail[:1])
        is_in_a_game = self.previous_end > paste.line_start(start)
        is_in_a_game |= bool(tail) and self.next_start < tail[-1].end + 3
        is_final = not self.is_question and all(word.has(*_IDLE) for word in tail)
        return is_plain and is_stated and is_closed and (is_in_a_game or is_final)

    @property
    def may_be_the_secret(self) -> bool:
        """Whether nothing says that it is a guess, or another game's, or only someone's idea."""
        roles = roles_of(self.lead[-8:])
        is_an_idea = Role.HEDGE in roles and Role.EXAMPLE not in roles_of(self.lead)
        is_guessed = self.is_announced(1) or self.is_question
        return roles.isdisjoint((Role.NOT, Role.WRONG, Role.PAST)) and not (
            is_an_idea or is_guessed
        )
