"""The program as breaker, or as the user's adviser."""

from dataclasses import dataclass
from typing import Protocol

from masterbrain._core.watch import Watch
from masterbrain._strategy.hint import Hint, best_guess_at
from masterbrain._strategy.position import Position


class Breaker(Protocol):
    def advise(self, position: Position, watch: Watch) -> Hint: ...


@dataclass(frozen=True)
class ByMethod:
    method: str | None = None

    def advise(self, position: Position, watch: Watch) -> Hint:
        return best_guess_at(position, watch, self.method)
