"""What `count` and `solve` share: a watched solution, and what they print at a limit."""

from collections.abc import Iterator
from contextlib import contextmanager

from masterbrain._cli.output import as_options, print_json
from masterbrain._cli.progress import watching
from masterbrain._core.documents import exact
from masterbrain._deduction.advice import secrets_fit
from masterbrain._deduction.problem import Problem
from masterbrain._deduction.solution import Solution
from masterbrain._errors import LimitError, message_of
from masterbrain._notation.rows import Reading

_SECRETS_NAMED = 5


@contextmanager
def solving(reading: Reading, timeout: float, engine: str, as_json: bool) -> Iterator[Solution]:
    with watching(timeout) as watch:
        solution = Solution(Problem(reading.rules, reading.clues), watch, engine)
        try:
            with solution._keeping_partial():
                yield solution
            return
        except LimitError as error:
            reason, (at_least, secrets, count) = message_of(error, as_options), error.partial
    if as_json:
        known = {} if count is None else exact("count", count)
        print_json({"complete": False, **known, **exact("at_least", at_least), "secrets": secrets})
    bound = f"{'At least' if count is None else 'Exactly'} {secrets_fit(at_least)}"
    examples = f", such as {' '.join(secrets[:_SECRETS_NAMED])}" if secrets else ""
    found = f"{bound}{examples}" if at_least or count == 0 else "No secret was found, nor ruled out"
    raise LimitError(f"{reason}. {found}.")
