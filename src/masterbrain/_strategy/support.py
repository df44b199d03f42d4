"""Which games the kernels for whole strategies and exact searches can play."""

from masterbrain._core.rules import Rules
from masterbrain._deduction.problem import Problem
from masterbrain._errors import InputError


def kernel_objection(problem: Problem) -> str | None:
    """Why they cannot take the problem on, if they cannot."""
    if not problem.scoring.is_usual:
        return f"whole strategies need standard scoring, not {problem.scoring.name}"
    if problem.space.conditions:
        return "whole strategies need a game in which any code may be the secret"
    if any(max(guess) >= problem.space.colors for guess, _ in problem.clues):
        return "an exact search needs guesses without holes"
    return None


def require_kernels(rules: Rules) -> None:
    if objection := kernel_objection(Problem(rules, ())):
        raise InputError(f"{objection}; hint works with any rules")
