"""The verdict in sentences, word for word."""

from pathlib import Path

import pytest
from pastes import pasted
from verdicts import judged

from masterbrain._operations.readings import how_it_was_read

_, *BLOCKS = Path(__file__).with_name("wording.txt").read_text().split("\n== ")
CASES = {title: rest for title, *rest in (block.strip().split("\n", 3) for block in BLOCKS)}


def told(paragraphs):
    return "\n\n".join("\n".join(x.indent + x.worded() for x in lines) for lines in paragraphs)


@pytest.mark.parametrize("title", CASES)
def test_what_is_said(title):
    game, limit, expected = CASES[title]
    verdict = judged(game, int(limit))
    marks = "\n".join(f"{row} <- {mark}" for row, mark in verdict.marks().items())
    *details, last = verdict.details()
    parts = [told(verdict.paragraphs()), marks, details and f"-- Details\n{told(details)}"]
    assert "\n\n".join(filter(None, parts)) == expected
    assert last == how_it_was_read(verdict.reading)


BOARD = "Rules: 4 pegs, chosen from 1234, repeats allowed"


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        ("colors: 4", [f"{BOARD}."]),
        ("colors: 4\nlies: 0-1", [f"{BOARD}, up to 1 lie."]),
        ("colors: 4\ntrust: 1", [f"{BOARD}.", "Row 1 is taken as true."]),
        (
            "colors: 4\ntrust: 1, 2\nsecret: 1???\ncontains: 2\nwithout: 3 4\nsum: 6",
            [
                f"{BOARD}.",
                "Rows 1 and 2 are taken as true.",
                "The secret is given as 1???.",
                "The secret has 2.",
                "The secret has no 3 or 4.",
                "The digits add up to 6.",
            ],
        ),
    ],
)
def test_the_rules_and_what_is_given(heading, expected):
    *lines, notation = how_it_was_read(pasted(f"{heading}\n1122 2B1W\n3344 0B0W"))
    assert [str(finding.text) for finding in lines] == expected
    assert "B in an answer as black" in notation.worded()
