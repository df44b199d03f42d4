"""Rules, reading, verdicts, explanations and hints."""

from dataclasses import dataclass
from itertools import starmap
from typing import NamedTuple

from pydantic import Field

from masterbrain._core.limits import MAX_ROWS
from masterbrain._core.rule_values import checked_lies
from masterbrain._core.rules import PRESETS, Rules
from masterbrain._core.scoring import SCORINGS, Scoring
from masterbrain._core.voice import say_answer
from masterbrain._errors import InputError
from masterbrain._messages.findings import Paragraph
from masterbrain._messages.message import Message
from masterbrain._operations import explanations, hints, scopes, solutions, verdicts
from masterbrain._read.editing import TypedRow, edited
from masterbrain._read.pastes import games_pasted, read_paste
from masterbrain._read.reader import read
from masterbrain._read.reading import Reading
from masterbrain._read.spoilers import hiding_the_secret
from masterbrain._results import Inline
from masterbrain._solve.explanation.limits import objection
from masterbrain._solve.verdict.premises import with_settled_board
from masterbrain._strategy.hint import Hint
from masterbrain._web.boards import Board, Paste, board_of, paste_of
from masterbrain._web.buttons import Mark, PageFinding, page_finding
from masterbrain._web.requests import Row, WithClues, WithRules, Written
from masterbrain._web.routing import Context, Routes

routes = Routes()

_SHORT_TEXT = 5000
_FEW_ROWS = 40


class Pasted(WithRules):
    text: str


class EditedRow(Row):
    row: int | None = Field(None, ge=1, description="Its number in the text; null if it is new")


class Edit(Written):
    """A text, and all the `rows` that it should have. Those in `trust` count among the new."""

    rows: list[EditedRow] = Field(max_length=MAX_ROWS)
    trust: list[int] = Field([], max_length=MAX_ROWS)


class SolveRequest(WithClues):
    limit: int = Field(100, ge=0, le=1000)


class WithLies(Written):
    lies: list[int] | None = Field(None, description="[fewest, most]; the verdict's if left out")

    def scope(self) -> tuple[int, int] | None:
        return None if self.lies is None else checked_lies(self.lies, "lies")


class SecretsRequest(WithLies):
    start: int = Field(0, ge=0, le=10**12)
    limit: int = Field(100, ge=0, le=1000)


class GamesRequest(Written):
    no_spoilers: bool = False


class GameHeadline(NamedTuple):
    line: int
    headline: Message


class Edited(NamedTuple):
    text: str


@dataclass(frozen=True)
class Solved:
    """A solution on its board. `findings` are its `warning` and its `advice`, with buttons."""

    board: Inline[Board]
    solution: Inline[solutions.Solution]
    findings: list[PageFinding]


@dataclass(frozen=True)
class Judged:
    """A paste with its verdict, as data and in words."""

    paste: Inline[Paste]
    verdict: verdicts.Verdict
    paragraphs: list[list[PageFinding]]
    details: list[list[PageFinding]]
    next_guess: str | None
    leads_with_a_habit: bool
    marks: list[Mark]
    can_explain: bool
    scopes: list[scopes.Scope]


@dataclass(frozen=True)
class JudgedWithoutSpoilers:
    paste: Inline[Paste]
    verdict: verdicts.Recheck
    paragraphs: list[list[PageFinding]]
    details: list[list[PageFinding]]


@routes.get("presets")
def presets(_: Context) -> list[str]:
    """The names that `game` can have."""
    return list(PRESETS)


@routes.get("scorings")
def scorings(_: Context) -> dict[str, Message]:
    """The names that `scoring` can have, and what each means, with a pair that shows it."""
    return {name: _with_example(scoring) for name, scoring in SCORINGS.items()}


def _with_example(scoring: Scoring) -> Message:
    usual = SCORINGS["standard"]
    for guess, secret in [("1112", "1123"), ("1122", "3314"), ("3314", "1122")]:
        codes = [*map(int, guess)], [*map(int, secret)]
        said, truth = (say_answer(each.score(*codes), Rules()) for each in (scoring, usual))
        if said != truth:
            return Message(
                "scoring-example",
                meaning=scoring.meaning,
                guess=guess,
                secret=secret,
                said=said,
                truth=truth,
            )
    return scoring.meaning


@routes.post("rules")
def rules(_: Context, request: WithRules) -> Board:
    """The full rules for some choices, and the colour of each symbol."""
    return board_of(request.rules.resolved())


@routes.post("read")
def read_text(context: Context, request: Pasted) -> Paste:
    """Clues from text in any notation. The text's own rule lines win."""
    context.weigh(len(request.text) > _SHORT_TEXT)
    return paste_of(_on_its_board(context, read(request.text, {}, usual=request.rules.settings())))


@routes.post("solve")
def solve(context: Context, request: SolveRequest) -> Solved:
    """The secrets that fit, and the rows that they make false."""
    reading = _weighed(context, request.reading())
    found = solutions.solve(reading, context.watch, limit=request.limit)
    findings = [page_finding(each) for each in (found.warning, found.advice) if each]
    return Solved(board_of(found.rules), found, findings)


@routes.post("hint")
def hint(context: Context, request: WithClues) -> Hint:
    """The best next guess."""
    return hints.hint(_weighed(context, request.reading()), context.watch).hint


@routes.post("sheet")
def read_paste_alone(context: Context, request: Written) -> Paste:
    """A game as it was written: its rows, its board, and what was assumed or skipped."""
    return paste_of(_on_its_board(context, _reading(context, request)))


@routes.post("sheet/edit")
def edit_paste(context: Context, request: Edit) -> Edited:
    """The text with other rows. Whatever else it holds stays as it is, where that can be."""
    context.weigh(len(request.text) > _SHORT_TEXT or len(request.rows) > _FEW_ROWS)
    rows = [TypedRow(each.row, each.guess, each.feedback) for each in request.rows]
    trust = sorted(set(request.trust))
    return Edited(edited(request.text, request.settings(), rows, trust, request.game_number))


@routes.post("verdict")
def verdict(context: Context, request: Written) -> Judged:
    """The secrets that need the fewest false rows, as data and in words."""
    found = verdicts.judge(_to_judge(context, request), context.watch)
    diagnosis = found.diagnosis
    has_steps = found.reading.clues and diagnosis.leading.count and not objection(diagnosis.problem)
    return Judged(
        paste=paste_of(found.reading),
        verdict=found,
        paragraphs=_with_buttons(found.paragraphs()),
        details=_with_buttons(found.details()),
        next_guess=found.next_guess,
        leads_with_a_habit=diagnosis.leads_with_a_habit,
        marks=list(starmap(Mark, found.marks().items())),
        can_explain=bool(has_steps),
        scopes=scopes.scopes_of(found),
    )


@routes.post("verdict/no-spoilers")
def no_spoilers(context: Context, request: Written) -> JudgedWithoutSpoilers:
    """Only how many rows must be false, and which to recheck."""
    with hiding_the_secret():
        found = verdicts.judge_without_spoilers(_to_judge(context, request), context.watch)
    told = _with_buttons(found.paragraphs()), _with_buttons(found.details())
    return JudgedWithoutSpoilers(paste_of(found.reading), found.verdict, *told)


@routes.post("verdict/games")
def games(context: Context, request: GamesRequest) -> list[GameHeadline]:
    """The gist of each game's verdict, if the text holds several."""
    context.weigh(len(request.text) > _SHORT_TEXT)
    headlines = []
    for game in games_pasted(request.text, request.settings()):
        try:
            judge = verdicts.judge_without_spoilers if request.no_spoilers else verdicts.judge
            headline = judge(_weighed(context, game.read()), context.watch).paragraphs()[0][0].text
        except InputError:
            headline = Message("game-needs-help")
        headlines.append(GameHeadline(game.line, headline))
    return headlines


@routes.post("verdict/explanation")
def explanation(context: Context, request: Written) -> explanations.Explained:
    """Why the verdict is right, step by step."""
    if not (reading := _to_judge(context, request)).clues:
        raise InputError(Message("no-rows-to-explain"))
    return explanations.explain(reading, context.watch)


@routes.post("verdict/secrets")
def secrets(context: Context, request: SecretsRequest) -> scopes.SecretsPage:
    """A page of the secrets, those with the fewest false rows first."""
    page = request.scope(), request.start, request.limit
    return scopes.page_of_secrets(_to_judge(context, request), *page, context.watch)


@routes.post("verdict/hint")
def next_guess(context: Context, request: WithLies) -> Hint:
    """The best next guess in a game as it was written."""
    return hints.hint_within(_to_judge(context, request), request.scope(), context.watch)


def _to_judge(context: Context, request: Written) -> Reading:
    return _weighed(context, _reading(context, request))


def _reading(context: Context, request: Written) -> Reading:
    context.weigh(len(request.text) > _SHORT_TEXT)
    return read_paste(request.text, request.settings(), request.game_number)


def _weighed(context: Context, reading: Reading) -> Reading:
    context.weigh_board(reading.rules, len(reading.clues))
    return reading


def _on_its_board(context: Context, reading: Reading) -> Reading:
    is_in_doubt = reading.is_board_inferred and not reading.rules.repeats
    return with_settled_board(_weighed(context, reading), context.watch) if is_in_doubt else reading


def _with_buttons(paragraphs: list[Paragraph]) -> list[list[PageFinding]]:
    return [[page_finding(finding) for finding in lines] for lines in paragraphs]
