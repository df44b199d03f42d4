"""The textbook's arguments for a count with conditions. Each gives a formula, or nothing.

None is shown unless its formula comes to the count that the walk has found.
"""

from masterbrain.combinatorics._formulas import in_python
from masterbrain.combinatorics._setup import Setup
from masterbrain.combinatorics._textbook.bins import Bins
from masterbrain.combinatorics._textbook.choices import Choices
from masterbrain.combinatorics._working import Working

_MOST_PLACES = 100


def argument_for(setup: Setup, count: int) -> Working | None:
    """The shortest that holds."""
    if len(setup.sizes) > 1 or setup.deranged or setup.alike or setup.sizes[0] > _MOST_PLACES:
        return None
    found = Bins(setup).arguments() if setup.kind == "bins" else Choices(setup).arguments()
    right = [each for each in found if in_python(str(each.steps[0]), count)]
    return min(right, key=lambda each: len(str(each.steps[0])), default=None)
