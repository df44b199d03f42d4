"""Games. Every request reads the saved file, and every move writes it."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeAlias

import anyio
from fastapi import APIRouter, Depends, HTTPException, Path, Request, Response
from pydantic import Field

from masterbrain._core.codes import Clue
from masterbrain._core.watch import Watch
from masterbrain._errors import InputError, message_of
from masterbrain._game import moves
from masterbrain._game.game import Game, new_game
from masterbrain._game.review import review
from masterbrain._game.saves import SaveFile, game_text, outline, read_game
from masterbrain._game.view import view_of
from masterbrain._notation.dialect import read_feedback
from masterbrain._notation.guesses import read_guess, read_secret
from masterbrain._web import replies
from masterbrain._web.requests import Body, WithRules
from masterbrain._web.runner import Runner, is_heavy
from masterbrain._web.store import ID_PATTERN, Store

router = APIRouter(prefix="/games", tags=["games"])


async def _store(request: Request) -> Store:
    store: Store = request.app.state.store
    return store


Games: TypeAlias = Annotated[Store, Depends(_store)]
Name: TypeAlias = Annotated[str, Path(alias="id", pattern=f"^{ID_PATTERN}$")]


class NewGame(WithRules):
    role: Literal["breaker", "maker"] = "breaker"
    maker: str | None = Field(None, max_length=100, description="honest, casual, cunning or devil")
    seed: int | None = None


class Upload(Body):
    text: str


class Move(Body):
    """`guess` and `name` take `code`. `score` takes `feedback` and the `code` that it answers.
    `mend` takes `row` and `feedback`."""

    kind: Literal["guess", "name", "resign", "score", "mend", "undo"]
    rows: int = Field(description="How many rows the player saw, so that no move is made twice")
    code: str = Field("", max_length=1000)
    feedback: str = Field("", max_length=200)
    row: int = 0


@router.get("", response_model=list[replies.GameSummary])
def latest(games: Games) -> Any:
    """The games that were played last."""
    return games.latest()


@router.post("", response_model=replies.Game, status_code=201)
async def start(body: NewGame, games: Games, run: Runner) -> Any:
    """Start a game."""
    game = new_game(body.rules.resolved(), body.role, body.maker, body.seed)
    return await upload(Upload(text=game_text(game)), games, run)


@router.post("/upload", response_model=replies.Game, status_code=201)
async def upload(body: Upload, games: Games, run: Runner) -> Any:
    """Go on with a copy of a saved game."""
    text, view = await _on_game(run, _played, body.text.encode(errors="replace"), None)
    name = games.new_id()
    await anyio.to_thread.run_sync(SaveFile(games.path(name), None).save, text)
    return view | {"id": name, "file": str(games.path(name))}


@router.get("/{id}", response_model=replies.Game)
async def show(name: Name, games: Games, run: Runner) -> Any:
    """What the player may see."""
    _, view = await _on_game(run, _played, games.load(name), None)
    return view | {"id": name, "file": str(games.path(name))}


@router.post("/{id}/moves", response_model=replies.Game)
async def move(name: Name, body: Move, games: Games, run: Runner) -> Any:
    """Make a move."""
    async with games.locks.setdefault(name, anyio.Lock()):
        data = games.load(name)
        if len(outline(data)[1]) != body.rows:
            raise HTTPException(409, "the game is over, or has moved on elsewhere")
        text, view = await _on_game(run, _played, data, body)
        await anyio.to_thread.run_sync(SaveFile(games.path(name), data).save, text)
    return view | {"id": name, "file": str(games.path(name))}


@router.get("/{id}/hint", response_model=replies.Hint)
async def hint(name: Name, games: Games, run: Runner) -> Any:
    """A hint from the rows alone, as anyone who saw the board could work out."""
    return await _on_game(run, _hint, games.load(name))


@router.get("/{id}/review", response_model=replies.Review)
async def review_game(name: Name, games: Games, run: Runner, search: bool = False) -> Any:
    """Skill and luck, move by move. Only with `search` does it look for optimal guesses."""
    if search:
        return await run(_review, games.load(name), search, heavy=True)
    return await _on_game(run, _review, games.load(name), search)


@router.get("/{id}/file")
async def download(name: Name, games: Games, run: Runner) -> Response:
    """The saved game, unless its seed would give away a secret that is still in play."""
    text, view = await _on_game(run, _played, games.load(name), None)
    if not view["can_download"]:
        raise HTTPException(409, "the file would give the secret away; resume it where it is saved")
    disposition = f'attachment; filename="masterbrain-{name}.json"'
    return Response(text, 200, {"Content-Disposition": disposition}, "application/json")


async def _on_game(run: Runner, work: Callable[..., Any], data: bytes, *more: Any) -> Any:
    game, played = outline(data)
    return await run(work, data, *more, heavy=is_heavy(game.rules, len(played)))


def _played(data: bytes, move: Move | None, watch: Watch) -> tuple[str, dict[str, Any]]:
    game = read_game(data, watch)
    try:
        game = game.apply(_read_move(move, game)) if move else game
    except InputError as error:
        raise InputError(message_of(error, None)) from None
    view = view_of(game) | replies.board(game.rules) | {"can_download": not game.hides_a_secret}
    return game_text(game), view


def _read_move(move: Move, game: Game) -> moves.Move:
    rules = game.rules
    match move.kind:
        case "guess":
            return moves.Guess(read_guess(move.code, rules))
        case "name":
            return moves.Name(read_secret(move.code, rules))
        case "resign":
            return moves.Resign()
        case "score":
            guess = read_guess(move.code, rules) if move.code else game.suggested
            return moves.Answer(guess, read_feedback(move.feedback, rules))
        case "mend":
            clue = Clue(game.row(move.row).guess, read_feedback(move.feedback, rules))
            return moves.Mend(move.row, clue)
        case "undo":
            return moves.Mend(len(game.rows), None)


def _hint(data: bytes, watch: Watch) -> dict[str, Any]:
    return read_game(data, watch).hint._document()


def _review(data: bytes, search: bool, watch: Watch) -> dict[str, Any]:
    game = read_game(data, watch)
    return review(game.problem, watch, game.revealed, search)
