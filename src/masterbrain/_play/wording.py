"""A game in sentences: how it is played and won, where it stands, and how it ended."""

from masterbrain._core.rules import RULES, conditions_of
from masterbrain._core.voice import say_code, say_repeats, symbol_kind, voice_of
from masterbrain._messages.message import Message, sentences
from masterbrain._play.game import GameState
from masterbrain._solve.verdict.blame import false_answers
from masterbrain._solve.verdict.slips import slips_for


def instructions_for(game: GameState) -> list[Message]:
    """What the code is, what an answer means, and how the game is won. An assistant has none."""
    if game.role == "assist":
        return []
    rules, scoring, kind = game.rules, game.problem.scoring, symbol_kind(game.rules)
    symbols = Message("code", pegs=rules.symbols)
    is_maker = game.role == "maker"
    code = [
        Message(
            "think-of-a-code" if is_maker else "find-the-code", kind, n=rules.pegs, symbols=symbols
        ),
        say_repeats(rules),
        *(RULES[name].rule for name in conditions_of(rules)),
    ]
    answers = [
        Message("answers-mean" if rules.whites else "blacks-mean", voice_of(rules)),
        None if scoring.is_usual else scoring.meaning,
    ]
    return [sentences(code), sentences(answers), sentences(_aim(game))]


def _aim(game: GameState) -> list[Message | None]:
    rules, lies, guesses = game.rules, game.rules.lies[1], game.rules.max_guesses
    is_won_by_a_hit = rules.ending == "hit"
    win_is_true = Message("a-win-is-true") if lies and is_won_by_a_hit else None
    if game.role == "maker":
        aim = Message("outlast-guesses", n=guesses) if guesses else Message("answer-each-guess")
        return [aim, Message("you-may-lie", n=lies) if lies else None, win_is_true]
    return [
        Message("it-may-lie", n=lies) if lies else None,
        win_is_true,
        Message("win-by-guessing" if is_won_by_a_hit else "win-by-naming"),
        Message("so-many-guesses", n=guesses) if guesses else None,
        Message("devil-changes") if game.maker and not game.maker.keeps_a_secret else None,
    ]


def status_message(game: GameState) -> Message | None:
    """What there is to say about the state of the game, if anything."""
    if game.status == "naming":
        return Message("game-name-it")
    if game.status == "playing":
        if not game.looks_won:
            return None
        if game.role != "breaker":
            return Message("win-may-be-a-lie", row=len(game.rows))
        may_be_lies = game.rows.count(game.rows[-1]) <= game.rules.lies[1]
        return Message("game-looks-won" if may_be_lies else "game-as-good-as-won")
    if game.status == "conflict":
        return sentences(finding.text for finding in game.doubts[0])
    if (secret := game.revealed) is None:
        return outcome_of(game)
    rules, most, code = game.rules, game.rules.lies[1], say_code(secret, game.rules)
    slips = slips_for(game.problem, secret)
    lies = false_answers(slips, rules)
    if game.breaks_the_rules:
        broken = Message(
            "too-many-lies" if most else "false-answers-given", n=len(slips), secret=code
        )
        rule = Message("past-the-rules", n=most) if len(slips) > most else Message("a-win-is-true")
        return sentences([broken, rule if most else None, *lies, Message("mend-the-game")])
    if game.awaits_the_secret and game.status == "solved":
        return sentences([Message("code-must-be", secret=code), *lies, Message("is-this-it")])
    honest = [Message("no-lie-told")] if most and game.rows else []
    return sentences([outcome_of(game), Message("secret-was", secret=code), *(lies or honest)])


def outcome_of(game: GameState) -> Message:
    """Who won, if the game is over."""
    n, is_solved = len(game.rows), game.status == "solved"
    if game.role == "assist":
        return _outcome_elsewhere(game)
    if not game.is_over:
        return Message("game-goes-on")
    if game.role == "maker":
        if game.breaks_the_rules:
            return Message("maker-broke-the-rules")
        return Message("computer-found-it" if is_solved else "maker-won", n=n)
    if is_solved:
        return Message("breaker-won" if n else "breaker-won-at-once", n=n)
    if game.named:
        return Message("breaker-misnamed", code=say_code(game.named, game.rules))
    return Message("breaker-resigned" if game.resigned else "breaker-ran-out")


def _outcome_elsewhere(game: GameState) -> Message:
    """As far as the rows show. A secret that is given says more than their answers do."""
    n, guesses = len(game.rows), [guess for guess, _ in game.rows]
    if secret := game.facts.whole_secret(game.rules):
        if secret not in guesses:
            return Message("secret-not-guessed")
        return Message("secret-found", n=n if guesses[-1] == secret else guesses.index(secret) + 1)
    if game.looks_won:
        is_sure = game.position.count <= 1 and game.diagnosis.suspects_hold
        return Message("secret-found" if is_sure else "secret-seems-found", n=n)
    if has_run_out(game) and game.status != "solved":
        return Message("secret-not-found", n=n)
    return Message("secret-follows" if game.position.secret else "no-win-yet")


def has_run_out(game: GameState) -> bool:
    """Whether the last guess has been made, and did not win."""
    return 0 < (game.rules.max_guesses or 0) <= len(game.rows) and not game.looks_won


def result_of(game: GameState) -> Message:
    """The same for a list of games."""
    if game.breaks_the_rules or game.resigned:
        return Message("result-resigned" if game.resigned else "result-too-many-lies")
    if game.role == "assist":
        return Message("result-solved", n=len(game.rows))
    has_won = (game.status == "solved") == (game.role == "breaker")
    return Message("result-won" if has_won else "result-lost", n=len(game.rows))
