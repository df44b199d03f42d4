"""Parses answers in words. Each is a chain of clauses, all "2 black" or all "black: 2"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from masterbrain._core.language.language import Role
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import quote
from masterbrain._read.answers.clauses import BACKWARDS, FORWARDS, PEG_LABELS, Clause, clause_at
from masterbrain._read.answers.counts import is_aside, is_count, normalize_counts, stray_counts
from masterbrain._read.answers.labels import LABEL_ROLES, PEG_NAMES, is_a_mistyped_name
from masterbrain._read.answers.parsed import AnswerSpan, Form, Label, ParsedAnswer, from_counts
from masterbrain._read.text.paste import Paste
from masterbrain._read.text.tokens import Punct, Token, roles_of, tokens_in

_HALF_UNDERSTOOD = Message("fault-half")
_TELLING = frozenset(LABEL_ROLES) - {Role.NOT}
_REACH = 24  # the most words between two clauses of one answer


def worded_answers(
    tokens: Sequence[Token], pegs: int, with_hedges: bool = False
) -> Iterator[AnswerSpan]:
    """`with_hedges`, "should be 2 black" is an answer like any other."""
    tokens = [token for token in tokens if not (with_hedges and token.has(Role.HEDGE))]
    while found := first_answer(tokens, pegs):
        yield found
        tokens = [token for token in tokens if token.start >= found.end]


def first_answer(tokens: Sequence[Token], pegs: int) -> AnswerSpan | None:
    """Parses in both directions, and returns the cheaper chain's answer, perhaps with a fault."""
    if roles_of(tokens).isdisjoint(_TELLING):
        return None
    words = normalize_counts(_with_a_one(tokens), pegs)
    forwards = _first_chain(words, FORWARDS, len(words))
    latest = words.index(forwards[-1].tokens[-1]) + _REACH if forwards else len(words)
    chains = [chain for chain in (forwards, _first_chain(words, BACKWARDS, latest)) if chain]
    if not chains:
        return None
    first_end = min(chain[-1].tokens[-1].end for chain in chains)
    overlapping = [chain for chain in chains if chain[0].tokens[0].start < first_end]
    chain, *rivals = sorted(overlapping, key=_cost)
    parsed = _parsed(chain, pegs)
    if any(_cost(rival) == _cost(chain) and _parsed(rival, pegs) != parsed for rival in rivals):
        parsed = replace(parsed, fault=Message("fault-pairing"))
    parsed = replace(parsed, fault=parsed.fault or _fault(words, chain, parsed, pegs))
    return AnswerSpan(parsed, chain[0].tokens[0].start, chain[-1].tokens[-1].end)


def answer_in_comment(paste: Paste, at: int, pegs: int) -> AnswerSpan | None:
    """What the comment on a position's line states. A draft's, which is in quotes, does not."""
    start, end = paste.comments.get(paste.line_end(at), (0, 0))
    text = paste.written[start:end][:200]
    words = paste.tokenizer.tokens(text) if text and not text.startswith('# "') else []
    sure = (each for each in worded_answers(words, pegs, True) if not each.parsed.fault)
    return next((AnswerSpan(x.parsed, start + x.start, start + x.end) for x in sure), None)


def _with_a_one(tokens: Sequence[Token]) -> Sequence[Token]:
    """Puts the count that is understood in front of "Right digit in wrong spot"."""
    for at, (first, noun) in enumerate(pairwise(tokens[:12])):
        is_singular = noun.has(Role.SYMBOL) and not (noun.text[-1] in "sS" or noun.punct)
        if first.has(Role.RIGHT) and is_singular and (first.punct or not at):
            is_counted = any(is_count(x) and not x.is_numeral for x in tokens[:at])
            is_counted |= first.punct is Punct.COMMA or any(map(is_count, tokens[at : at + 9]))
            if Role.PLACE in roles_of(tokens[at : at + 8]) and not is_counted:
                one = first._replace(end=first.start, text="one", roles=frozenset(), number=1)
                first = first._replace(punct=Punct.SPACE, starts_line=False)
                return [*tokens[:at], one, first, *tokens[at + 1 :]]
    return tokens


def _first_chain(tokens: list[Token], step: int, latest: int) -> list[Clause]:
    """The first chain of clauses in direction `step` that starts by the token at `latest`."""
    chain: list[Clause] = []
    for at, token in enumerate(tokens):
        if at > latest:
            break
        if not is_count(token) or is_aside(tokens, at):
            continue
        clause = clause_at(tokens, at, step)
        is_opposite = token.has(Role.OTHER) and Role.NOT in roles_of(clause.words)
        if is_opposite and not clause.label and chain and chain[-1].label is Label.EXACT:
            clause = clause._replace(label=Label.NEAR)  # "one is in place, the other is not"
        has_both_names = sum(each.is_named for each in chain) > 1
        if has_both_names and (_is_prose(clause) or not token.is_numeral):
            break  # what follows only explains the two counts
        is_new = clause.label and all(clause.label != each.label for each in chain)
        if is_new and not (chain and _is_apart(chain, clause, tokens)):
            chain.append(clause)
            latest = at + len(clause.words) * (step > 0) + _REACH
        elif is_new or (chain and (token.is_numeral or clause.label) and not _awaits_a_name(chain)):
            break
    return chain


def _awaits_a_name(chain: list[Clause]) -> bool:
    """Whether one peg name awaits the other, as in "1 bull (the 7, in place) and 2 cows"."""
    return len(chain) == 1 and chain[0].is_named


def _is_apart(chain: list[Clause], clause: Clause, tokens: list[Token]) -> bool:
    """Whether a clause is too far from the chain before it to belong to the same answer."""
    passed = tokens_in(tokens, chain[-1].tokens[-1].end, clause.tokens[0].end)
    breaks = sum(word.starts_sentence for word in passed)
    reach = _REACH if clause.is_named and not breaks else 8
    if Role.HEDGE in roles_of(passed) or len(passed) > reach:
        return True
    is_whole = sum(each.label in PEG_LABELS for each in chain) > 1
    is_chatter = not clause.amount.is_numeral and any(word.is_unknown for word in passed)
    return breaks > (0 if is_whole or is_chatter else 1)


def _cost(chain: list[Clause]) -> tuple[int, float]:
    """A sort key: the longer chain comes first, and then the one whose words are closer."""
    apart = sum(two.tokens[0].start - one.tokens[-1].end > 12 for one, two in pairwise(chain))
    return -len(chain), apart + sum(clause.cost for clause in chain)


def _parsed(chain: list[Clause], pegs: int) -> ParsedAnswer:
    roles = roles_of(token for clause in chain for token in clause.tokens)
    is_part = len(chain) > 1 and not roles.isdisjoint((Role.BUT, Role.PART, Role.ALL, Role.OTHER))
    form = Form.SENTENCE if is_part or any(map(_is_prose, chain)) else Form.LABELS
    counts: dict[Label, int] = {}
    for amount, _, label, _ in chain:
        whole = counts.get(Label.RIGHT, counts.get(Label.COLOR))
        if amount.number is not None:
            number = amount.number
        elif amount.has(Role.ALL):
            number = pegs if whole is None else whole
        else:  # "the other", "the rest"
            number = 1 if whole is None else max(whole - (sum(counts.values()) - whole), 0)
        counts[label or Label.RIGHT] = number
    if form is Form.SENTENCE and counts == {Label.EXACT: 0} and roles.isdisjoint(PEG_NAMES):
        return ParsedAnswer(form, 0, lacks_near=True)
    is_lettered = any(x.label is Label.EXACT and x.words[0].is_letter for x in chain if x.words)
    return replace(from_counts(form, counts, pegs, is_part), has_letter_a=is_lettered)


def _is_prose(clause: Clause) -> bool:
    """Whether a clause is worded as a sentence, unlike the label "right digit, right place"."""
    return any(
        word.has(Role.PROSE, Role.PART, Role.TOTAL)
        or (word.has(Role.SYMBOL) and not (before.has(Role.RIGHT) and clause.label in PEG_LABELS))
        for before, word in pairwise([clause.amount, *clause.tokens])
    )


def _fault(
    tokens: list[Token], chain: list[Clause], parsed: ParsedAnswer, pegs: int
) -> Message | None:
    """Why the rest of its sentence makes the answer unsafe, if it does."""
    first, last = tokens.index(chain[0].tokens[0]), tokens.index(chain[-1].tokens[-1])
    start = max(at for at in range(first + 1) if at == 0 or tokens[at].starts_sentence)
    before, own = tokens[start:first], tokens[first : last + 1]
    after = list(takewhile(lambda word: not word.starts_sentence, tokens[last + 1 :]))
    sentence = before + own + after
    if chain[0].amount.has(Role.NONE) and sum(map(is_count, sentence)) == 1 and chain[0].is_named:
        return None  # "no bulls or cows"
    is_denied = Role.NOT in roles_of(before[-1:]) and chain[0].amount.is_numeral
    if is_denied or Role.HEDGE in roles_of([*before, *own, *(w for w in after[:1] if not w.punct)]):
        return Message("fault-hedged")
    named = {x for x, name in pairwise(own) if name.has(*PEG_NAMES) and not name.punct}
    if any(each.is_numeral for each in named - {clause.amount for clause in chain}):
        return _HALF_UNDERSTOOD  # "0b 1w (not 2w)"
    if len(chain) > 1 or parsed.exact == pegs:
        return None
    has_a_count = any(token not in own for token in stray_counts(sentence, pegs))
    has_a_label = any(word.has(*PEG_NAMES, Role.EXACT, Role.NEAR) for word in before + after)
    has_a_label |= Role.PLACE in roles_of(before) or sentence[-1].has(Role.AND)
    for count, word in pairwise(sentence if has_a_count else ()):
        if count.is_numeral and count not in own and word.is_unknown and not word.punct:
            return Message("fault-unknown-word", word=quote(word.text))  # "1 balck 0 white"
    has_a_typo = any(w.is_unknown and len(w.text) < 3 and w.text.isascii() for w in sentence)
    has_a_label |= any(w.is_unknown and is_a_mistyped_name(w.text) for w in sentence)
    has_a_typo |= any(w.text in ("b", "w") for w in [*before[-1:], *own[2:], *after[:1]])  # "0b w"
    if has_a_count or has_a_label or (has_a_typo and parsed.form is Form.LABELS):  # as in "1b Ow"
        return _HALF_UNDERSTOOD
    is_open = any(word.is_unknown or word.has(Role.BUT) for word in own + after)
    return Message("fault-no-blacks") if parsed.unplaced and is_open else None


def is_a_win(sentence: Sequence[Token]) -> bool:
    """Whether a sentence says that the guess was the secret."""
    roles = roles_of(sentence)
    is_cheer = sentence[0].has(Role.CHEER) and not any(word.is_unknown for word in sentence[:2])
    is_alone = len(sentence) == 1 or (len(sentence) < 5 and Role.ASIDE in roles)
    is_spoiled = not roles.isdisjoint((Role.NOT, Role.WRONG, Role.HEDGE, Role.WHITE, Role.NEAR))
    return (Role.WIN in roles or (is_cheer and is_alone)) and not is_spoiled
