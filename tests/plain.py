"""The game by its definition, sharing no code with the package, and random games to try."""

from itertools import permutations, product

from hypothesis import strategies as st

import masterbrain as mb


def score(guess, secret, whites=True):
    unpaired = [theirs for ours, theirs in zip(guess, secret, strict=True) if ours != theirs]
    black, white = len(guess) - len(unpaired), 0
    for ours, theirs in zip(guess, secret, strict=True):
        if whites and ours != theirs and ours in unpaired:
            unpaired.remove(ours)
            white += 1
    return black, white


def codes(rules):
    if rules.repeats:
        return ["".join(code) for code in product(rules.symbols, repeat=rules.pegs)]
    return ["".join(code) for code in permutations(rules.symbols, rules.pegs)]


def answers(rules):
    pairs = product(range(rules.pegs + 1), range(rules.pegs + 1 if rules.whites else 1))
    return [pair for pair in pairs if sum(pair) <= rules.pegs and pair != (rules.pegs - 1, 1)]


def false_rows(secret, clues, rules):
    return [
        row
        for row, (guess, said) in enumerate(clues, 1)
        if score(guess, secret, rules.whites) != said
    ]


def secrets(clues, rules):
    fewest, most = rules.lies
    return [code for code in codes(rules) if fewest <= len(false_rows(code, clues, rules)) <= most]


@st.composite
def any_rules(draw, max_pegs=4, max_colors=5, max_lies=3):
    pegs, colors = draw(st.integers(1, max_pegs)), draw(st.integers(1, max_colors))
    return mb.Rules(
        pegs=pegs,
        symbols="ABCDEFGH"[:colors],
        lies=sorted(draw(st.tuples(st.integers(0, max_lies), st.integers(0, max_lies)))),
        repeats=pegs > colors or draw(st.booleans()),
        whites=draw(st.sampled_from([True, True, False])),
        ending=draw(st.sampled_from(["hit", "name"])),
    )


@st.composite
def games(draw, rules=None, max_rows=6):
    """Clues and rules. Most answers are true, some are random and a few are marked false."""
    rules = draw(any_rules() if rules is None else rules)
    random = draw(st.randoms(use_true_random=False))
    secret = random.choice(codes(rules))
    clues = []
    for _ in range(draw(st.integers(0, max_rows))):
        guess = "".join(random.choices(rules.symbols, k=rules.pegs))
        truth = score(guess, secret, rules.whites)
        lie = random.choice(answers(rules))
        clues.append((guess, random.choice([truth] * 8 + [lie] * 3 + [None])))
    return clues, rules


def secrets_in_play(clues, rules):
    def is_possible(code):
        wins = all((guess == code) == (said == (rules.pegs, 0)) for guess, said in clues)
        return len(false_rows(code, clues, rules)) <= rules.lies[1] and (
            wins or rules.ending == "name"
        )

    return [code for code in codes(rules) if is_possible(code)]
