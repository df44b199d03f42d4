"""What a player may see of a game, as plain data. The secret is here only once the game is over."""

from typing import Any

from masterbrain._core.documents import clues_document, rules_document
from masterbrain._core.rules import spell
from masterbrain._deduction.advice import rows_named
from masterbrain._deduction.verdict.blame import correction
from masterbrain._deduction.verdict.slips import slips_for
from masterbrain._errors import listed, plural
from masterbrain._game.game import Game


def view_of(game: Game) -> dict[str, Any]:
    rules, secret = game.rules, game.revealed
    lies = {} if secret is None else game.problem.false_rows(secret)
    is_program_to_move = game.role != "breaker" and game.status == "playing"
    return {
        "rules": rules_document(rules),
        "role": game.role,
        "maker": game.maker and game.maker.name,
        "status": game.status,
        "rows": clues_document(game.rows, rules),
        "next_guess": game.hint.guess if is_program_to_move else None,
        "suspects": list(game.hint.suspects) if game.status == "conflict" else [],
        "secret": None if secret is None else spell(secret, rules),
        "lies": [{"row": row, "truth": str(truth)} for row, truth in lies.items()],
        "message": state_of(game),
    }


def marks_beside(game: Game) -> dict[int, str]:
    """Remarks for the rows that matter, counted from 1. A breaker gets no help unasked."""
    if secret := game.revealed:
        return {slip.row: correction(slip) for slip in slips_for(game.problem, secret)}
    return game.suspicion.marks() if game.role == "assist" or game.status == "conflict" else {}


def state_of(game: Game) -> str | None:
    """What there is to say about the state of the game, if anything."""
    if game.status == "playing":
        return None
    if game.status == "naming":
        return "No guess is left. Name the secret."
    if game.status == "conflict":
        suspects = rows_named(game.hint.suspects, "or")
        allowance = plural(game.rules.lies[1], "lie") if game.rules.lies[1] else "no lie"
        return f"No secret fits these answers with {allowance} allowed. Check {suspects}."
    return " ".join([_verdict(game), *_reveal(game)])


def _verdict(game: Game) -> str:
    guesses = plural(len(game.rows), "guess")
    if game.role == "breaker":
        if game.status == "solved":
            return f"You win, after {guesses}."
        if game.named:
            return f"You lose: it is not {spell(game.named, game.rules)}."
        return "You resigned." if game.resigned else "You lose: no guess is left."
    if game.status == "unsolved":
        return f"You win: {guesses} were not enough."
    return f"Found, after {guesses}."


def _reveal(game: Game) -> list[str]:
    if (secret := game.revealed) is None:
        return []
    lies = [
        f"row {row} should have said {truth}"
        for row, truth in game.problem.false_rows(secret).items()
    ]
    about_lies = (
        f"The {'lie' if len(lies) == 1 else 'lies'}: {listed(lies)}."
        if lies
        else "Every answer was true."
    )
    return [
        f"The secret is {spell(secret, game.rules)}.",
        *([about_lies] if game.rules.lies[1] and game.rows else []),
    ]
