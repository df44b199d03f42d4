"""The parts that several requests share."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from masterbrain._core.codes import Clue
from masterbrain._core.limits import MAX_ROWS
from masterbrain._core.rules import Rules
from masterbrain._notation.settings import Settings, read_lies, read_symbols, rules_from
from masterbrain._notation.values import clues_from_values


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class RuleChoices(Body):
    """A preset, and whatever differs from it."""

    game: str | None = Field(None, max_length=100)
    pegs: int | None = None
    symbols: str | list[str] | None = Field(None, max_length=1000)
    lies: int | str | list[int] | None = Field(None, description='1, "0-2" or [0, 2]')
    repeats: bool | None = None
    whites: bool | None = None
    ending: Literal["hit", "name"] | None = None
    max_guesses: int | None = None

    def settings(self) -> Settings:
        settings = self.model_dump(exclude_none=True)
        if "max_guesses" in self.model_fields_set:
            settings["max_guesses"] = self.max_guesses
        if isinstance(self.symbols, str):
            settings["symbols"] = read_symbols(self.symbols)
        if isinstance(self.lies, str):
            settings["lies"] = read_lies(self.lies)
        return settings

    def resolved(self) -> Rules:
        return rules_from(self.settings())


class WithRules(Body):
    rules: RuleChoices = RuleChoices.model_validate({})


class Row(Body):
    guess: str = Field(max_length=1000)
    feedback: str = Field(max_length=200, description="In any notation; ? if known to be false")


class WithClues(WithRules):
    clues: list[Row] = Field([], max_length=MAX_ROWS)

    def resolved(self) -> tuple[Rules, tuple[Clue, ...]]:
        pairs = [(row.guess, row.feedback) for row in self.clues]
        return clues_from_values(pairs, self.rules.resolved())
