"""What can be seen in one candidate row by itself. `weights` says what each trait is worth."""

import re
from collections.abc import Sequence

from more_itertools import last

from masterbrain._core.language.language import Role
from masterbrain._read.answers.counts import stray_counts
from masterbrain._read.answers.parsed import AnswerSpan, Form, ParsedAnswer
from masterbrain._read.labelling.mentions import Mention
from masterbrain._read.labelling.weights import Traits
from masterbrain._read.text.tokens import Token, outside, roles_of

_SENTENCE_END = re.compile(r"[.!?。•]")
_LINK = re.compile(r" *(?:[:=|\n]|-+[> ])")


def traits_of_a_gap(guess: Mention) -> Traits:
    code, text, is_alone = guess.code, guess.paste.text, not (guess.lead or guess.tail)
    has_two_counts, are_words = _counts(guess.reply, guess) == 2, "words" in code.traits
    is_reproved = guess.reply and not guess.tail and not guess.reply[0].is_numeral
    is_odd = is_reproved or guess.may_be_a_word or code.rest
    is_short = len(code.pegs) < 3 and code.start > guess.paste.line_start(code.start)
    is_second = guess.previous_end > guess.paste.line_start(code.start) and len(guess.lead) > 3
    ends_a_row = is_second and not (guess.tail or guess.is_announced())
    is_introduced = re.search(r"[:>?=] *$", text[max(code.start - 4, 0) : code.start])
    traits = _of_the_code(guess, [] if has_two_counts and are_words else guess.lead + guess.tail)
    traits["word among words"] += guess.may_be_a_word and not (are_words or guess.is_announced(1))
    return traits | {
        "gap": 1,
        "unlike a row": is_short or bool("near miss" in code.traits and is_odd),
        "pegs left over": any(not (has_two_counts and x.name.isdecimal()) for x in code.rest[:1]),
        "starts its line": not (guess.wording or guess.is_in_a_list),
        "alone on its line": is_alone and not guess.is_in_a_list,
        "set off": bool(_LINK.match(text, code.end) if guess.tail else is_introduced),
        "announced": guess.is_announced(),
        "shares its lead": guess.shares_its_lead,
        "count follows": guess.has_counts,
        "two counts follow": has_two_counts,
        "in a list of codes": (guess.is_in_a_list or ends_a_row) and not guess.has_counts,
    }


def traits_of_a_row(
    guess: Mention, answer: AnswerSpan, comment: AnswerSpan | None, whites: bool
) -> Traits:
    code, parsed, text = guess.code, answer.parsed, guess.paste.text
    form, around = _form(parsed, whites), outside(guess.lead + guess.tail, [answer])
    traits = _of_the_code(guess, around) | _of_the_distance(guess, answer)
    is_far, is_first = traits["on another line"], answer.start < code.start
    is_weak = bool(parsed.fault) or parsed.form is Form.FALSE or text[answer.start] == "_"
    is_firm = not (is_far or is_weak or _words(around)) and (parsed.is_worded or parsed.pegs != 1)
    is_odd = guess.may_be_a_word or is_weak or traits["sentence between"]
    is_miss = "near miss" in code.traits and is_odd and not (is_firm or guess.is_announced(1))
    is_labelled = Role.FEEDBACK in roles_of(guess.reply[:1])
    agrees = comment is not None and not is_weak and parsed.may_match(comment.parsed)
    if guess.may_be_a_word:
        traits["word among words"] += 2 * (is_weak + (is_first and bool(guess.tail)))
    traits["plain number"] *= is_far or is_first
    traits["name"] *= not is_firm
    traits |= {
        form: 1,
        "unlike a row": is_miss,
        "too many pegs": parsed.pegs > len(code.pegs),
        "pegs left over": bool(outside(code.rest, [answer])),
        "weak answer below": parsed.form in (Form.NUMBER, Form.DASH) and is_far and not is_labelled,
        "in a comment": answer == comment,
        "comment agrees": agrees and answer != comment,
    }
    if code.traits["runs on"] and answer.start <= code.rest[0].start < answer.end:
        end = code.rest[-1].end  # the answer takes up what may be more pegs of the guess
        traits["pegs as keys"] = not code.rest[0].name.isdecimal()
        traits["peg as a count"] = form == "half an answer"
        traits["shares a peg"] += answer.end > end and bool(_LINK.match(text, end))
        traits["comment differs"] = comment is not None and not agrees
    return traits


def _form(parsed: ParsedAnswer, whites: bool) -> str:
    is_half = parsed.form is (Form.NUMBER if whites else Form.PAIR)
    if parsed.fault or is_half or parsed.form in (Form.FALSE, Form.DASH):
        return "half an answer"
    if parsed.is_worded:
        return "two counts" if parsed.is_full else "one count"
    return "win" if parsed.is_win else "bare answer"


def _of_the_code(guess: Mention, around: Sequence[Token]) -> Traits:
    """`around` are the other words of its sentence."""
    unknown = sum(word.is_unknown for word in around)
    strangers = max(_words(around) - 3 * guess.is_announced(), unknown)
    return guess.code.traits | {
        "word among words": guess.may_be_a_word * min(strangers, 5),
        "plain word": guess.is_plain_word,
        "example": Role.EXAMPLE in roles_of(guess.lead),
        "called the secret": guess.is_called_secret or guess.is_the_secret,
        "plain number": guess.is_plain_number,
        "name": guess.written.istitle() and guess.written[1:].isalpha(),
    }


def _of_the_distance(guess: Mention, answer: AnswerSpan) -> Traits:
    paste, code, text = guess.paste, guess.code, guess.paste.text
    is_after, stop = answer.start >= code.end, max(answer.end, code.end)
    start, end = (code.end, answer.start) if is_after else (answer.end, code.start)
    between, is_far = paste.tokens_in(start, end), paste.lines_apart(start, end) > 0
    after = paste.tokens_in(stop, min(paste.line_end(stop), guess.next_start))
    if is_after:  # it may lead up to the next code, or be that code read as key pegs
        own_end = last(guess.lines_up_to(guess.next_start), (start, start))[1]
        is_closed = re.search("[.;,!?。]", text[answer.end : guess.next_start][:200])
        is_taken = own_end <= answer.start < guess.next_start and not is_closed
        is_taken |= answer.start == guess.next_start
    else:
        is_taken = guess.previous_end > paste.line_start(answer.start)
        is_taken &= not _SENTENCE_END.search(text, guess.previous_end, answer.start)
        is_taken |= guess.is_announced()
    is_in_prose = bool(guess.lead or guess.tail) and (not is_after or "near miss" in code.traits)
    has_a_code = guess.may_be_a_word and re.search("[0-9]{3}", text[start:end])
    return {
        "on another line": is_far,
        "line between": len(list(paste.lines(paste.line_end(start), paste.line_start(end)))),
        "word between": min(sum(word.is_unknown for word in between), 10),
        "code between": bool(has_a_code),
        "sentence between": is_in_prose and bool(_SENTENCE_END.search(text, start, end)),
        "stray count": min(_counts(between + after, guess), 2) * (not answer.parsed.fault),
        "with another code": is_far and is_taken,
    }


def _words(tokens: Sequence[Token]) -> int:
    return sum(x.text[-1].isalpha() and not x.has(Role.TURN, Role.FEEDBACK) for x in tokens)


def _counts(tokens: Sequence[Token], guess: Mention) -> int:
    return sum(each.is_numeral for each in stray_counts(tokens, len(guess.guess)))
