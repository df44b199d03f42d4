"""Writes clue files."""

import json
from collections.abc import Sequence
from contextlib import suppress

from masterbrain._core.codes import Clue
from masterbrain._core.facts import NO_FACTS, Facts
from masterbrain._core.json_data import json_data
from masterbrain._core.rules import Rules, Settings, amended, scoring_of, settings_of, spell
from masterbrain._core.spelled import SpelledClue, spelled_clues
from masterbrain._core.voice import say_clue
from masterbrain._errors import InputError, MasterbrainError
from masterbrain._messages.message import Message
from masterbrain._read.facts import settings_for_facts
from masterbrain._read.reader import read
from masterbrain._read.settings import rule_lines


def clue_file(
    rules: Rules, clues: Sequence[Clue], sentences: bool = False, facts: Facts = NO_FACTS
) -> str:
    """Text that reads back as exactly these rules and clues. Awkward symbols may need JSON."""
    sentences = sentences and scoring_of(rules).is_usual
    rows = [
        f"{spell(guess, rules)} {say_clue(said, rules) if said and sentences else said or '?'}"
        for guess, said in clues
    ]
    usual = settings_of(Rules(lies=rules.lies))
    stated = {
        name: value
        for name, value in settings_of(rules).items()
        if name in ("pegs", "symbols", "lies") or value != usual[name]
    } | settings_for_facts(facts)
    for text in (
        "\n".join([*rule_lines(stated), *rows]),
        as_json(stated, spelled_clues(clues, rules)),
    ):
        with suppress(MasterbrainError):
            back = read(text, {}, lenient=True)
            if (back.rules, back.clues, back.facts) == (amended(rules), tuple(clues), facts):
                return text + "\n"
    raise InputError(Message("unwritable-symbols"))


def as_json(settings: Settings, clues: Sequence[SpelledClue]) -> str:
    """A clue file in JSON, which can hold any symbols."""
    rules = {name: value for name, value in settings.items() if name != "colors" and value != ()}
    return json.dumps(json_data({"rules": rules, "clues": clues}), indent=1, ensure_ascii=False)
