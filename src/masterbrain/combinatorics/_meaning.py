"""What the words of a condition mean: from its syntax to an expression over the places."""

import ast
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Container

from masterbrain._errors import InputError, LimitError, MasterbrainError, located
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import quote
from masterbrain.combinatorics import _residual as r
from masterbrain.combinatorics._residual import Expression
from masterbrain.combinatorics._setup import Setup
from masterbrain.combinatorics._syntax import NUMBERS, name_of, parsed, shown, unknown

_MOST_PARTS = 300_000  # of a condition, once it is written out for every place
_MOST_BITS = 20_000
_ARITHMETIC = {
    ast.Add: r.add,
    ast.Sub: r.subtract,
    ast.Mult: r.multiply,
    ast.FloorDiv: r.divide,
    ast.Mod: r.remainder,
}
_COMPARISONS: dict[type, Callable[[Expression], Expression]] = {  # each of the difference
    ast.Eq: r.is_zero,
    ast.NotEq: r.truth,
    ast.GtE: r.is_natural,
    ast.Gt: lambda more: r.is_natural(r.add(-1, more)),
    ast.LtE: lambda more: r.is_natural(r.multiply(-1, more)),
    ast.Lt: lambda more: r.is_natural(r.subtract(-1, more)),
}
_PLACE = "x[0-9]{1,9}|first|last|this|next"


class _NoSuchPlaceError(Exception):
    """This member is too short for the place, so what is said about it is false."""


class Meaning(ABC):
    """The conditions of a setup for one size. A word such as `sum` is a method `_word_sum`.

    A function such as `count` is a method `_call_count`, which takes the syntax of its arguments.
    """

    def __init__(self, setup: Setup, size: int) -> None:
        self.setup, self.size = setup, size
        self._index: int | None = None  # of `this`
        self.parts = 0

    @abstractmethod
    def at(self, place: int) -> Expression:
        """What `x1`, `x2` and so on stand for."""

    @abstractmethod
    def _in_group(self, group: Container[int], *more: ast.expr) -> Expression:
        """How many items are of a group."""

    def condition(self) -> Expression:
        truths = []
        for text in self.setup.conditions:
            with located(quote(text), MasterbrainError):
                truths.append(self._truth(parsed(text)))
        return r.every(truths)

    def _truth(self, node: ast.expr) -> Expression:
        return r.truth(self._number(node))

    def _number(self, node: ast.expr) -> Expression:
        self.parts += 1
        if self.parts > _MOST_PARTS:
            raise LimitError(Message("condition-too-much-work"))
        match node:
            case ast.BoolOp(ast.And(), values):
                return r.every([*map(self._truth, values)])
            case ast.BoolOp(ast.Or(), values):
                return r.is_zero(r.every([r.is_zero(self._number(each)) for each in values]))
            case ast.UnaryOp(ast.Not(), operand):
                return r.is_zero(self._number(operand))
            case ast.Compare(left, ops, others):
                return r.every([*map(self._compared, [left, *others], ops, others)])
        return self._term(node)

    def _term(self, node: ast.expr) -> Expression:
        match node:
            case ast.Constant(int(number)):
                return int(number)
            case ast.UnaryOp(ast.USub(), operand):
                return r.multiply(-1, self._number(operand))
            case ast.BinOp(left, ast.Pow(), ast.Constant(int(exponent))):
                base = self._number(left)
                if max(map(abs, r.bounds(base))).bit_length() * exponent > _MOST_BITS:
                    raise LimitError(Message("condition-too-much-work"))
                return r.power(base, exponent)
            case ast.BinOp(left, op, right) if type(op) in _ARITHMETIC:
                return _ARITHMETIC[type(op)](self._number(left), self._number(right))
            case ast.Name(name) if re.fullmatch(_PLACE, name):
                self._needs_numbers(name)
                return self._placed(name)
            case ast.Name(name):
                return self._method("_word_", name)()
            case ast.Call(ast.Name(name), arguments, []):
                return self._called(name, arguments, node)
        is_division = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div)
        text = shown(node)
        raise InputError(
            Message("condition-divides" if is_division else "condition-unknown-part", text=text)
        )

    def _called(self, name: str, arguments: list[ast.expr], node: ast.expr) -> Expression:
        call = self._method("_call_", name)
        most = call.__code__.co_argcount - 1
        if not most - len(call.__defaults__ or ()) <= len(arguments) <= most:
            raise InputError(Message("condition-arguments", text=shown(node)))
        return call(*arguments)

    def _method(self, prefix: str, name: str) -> Callable[..., Expression]:
        if found := getattr(self, prefix + name, None):
            return found  # type: ignore[no-any-return]
        if name in self.setup.by_name:
            raise InputError(Message("item-is-no-number", name=name))
        words = [each[6:] for each in dir(self) if each.startswith(("_word_", "_call_"))]
        if name in words:
            raise InputError(Message("condition-arguments", text=quote(name)))
        raise unknown(name, [*words, "first", "last", "this", "next"])

    def _compared(self, left: ast.expr, op: ast.cmpop, right: ast.expr) -> Expression:
        try:
            if isinstance(op, ast.In | ast.NotIn):
                found = r.among(self._beside(left, left), self._among(left, right))
                return r.is_zero(found) if isinstance(op, ast.NotIn) else found
            if type(op) not in _COMPARISONS:
                raise InputError(Message("condition-unknown-part", text='"is"'))
            return _COMPARISONS[type(op)](
                r.subtract(self._beside(left, right), self._beside(right, left))
            )
        except _NoSuchPlaceError:
            return 0

    def _among(self, left: ast.expr, right: ast.expr) -> Container[int]:
        """A group if the `left` is an item, and otherwise numbers."""
        if self._is_item(left):
            return self._group(right)
        if name_of(right) in NUMBERS:
            return NUMBERS[name_of(right) or ""]
        listed = [self._number(each) for each in getattr(right, "elts", [right])]
        if len(numbers := [each for each in listed if isinstance(each, int)]) < len(listed):
            raise InputError(Message("condition-no-group", text=shown(right)))
        return frozenset(numbers)

    def _beside(self, node: ast.expr, other: ast.expr) -> Expression:
        """One side of a comparison. Items that are no numbers compare as they are listed."""
        if not self._is_item(other if name_of(node) else node) and not self._is_item(node):
            return self._number(node)
        if self._is_item(node):
            if not (self.setup.numbers or self._is_item(other) or name_of(other)):
                self._needs_numbers(ast.unparse(node))
            return self._placed(ast.unparse(node))
        if self.setup.numbers and name_of(node) not in self.setup.by_name:
            return self._number(node)
        if len(group := self._listed(node)) != 1:
            raise InputError(Message("condition-needs-in", name=shown(node)))
        return min(group)

    def _is_item(self, node: ast.expr) -> bool:
        is_a_place = isinstance(node, ast.Name) and re.fullmatch(_PLACE, node.id)
        return bool(is_a_place) and self.setup.kind != "bins"

    def _needs_numbers(self, word: str) -> None:
        if self.setup.numbers is None and self.setup.kind != "bins":
            raise InputError(Message("condition-needs-numbers", text=quote(word)))

    def _needs_places(self, word: str) -> None:
        if self.setup.is_symmetric:
            raise InputError(Message("condition-names-a-place", text=quote(word)))

    def _placed(self, word: str) -> Expression:
        if word in ("this", "next"):
            if word == "next" and (self.setup.flip or self.setup.alike):
                self._needs_places(word)
            return self.at(self._here(word) if word == "this" else self._here(word) % self.size + 1)
        self._needs_places(word)
        place = {"first": 1, "last": self.size}.get(word) if word[0] != "x" else int(word[1:])
        if word[0] == "x" and not 1 <= (place or 0) <= self.setup.sizes[-1]:
            raise InputError(
                Message("condition-no-such-place", text=quote(word), most=self.setup.sizes[-1])
            )
        if not place or place > self.size:
            raise _NoSuchPlaceError
        return self.at(place)

    def _here(self, word: str) -> int:
        if self._index is None:
            raise InputError(Message("condition-needs-count", text=quote(word)))
        return self._index

    def _group(self, node: ast.expr) -> Container[int]:
        name = name_of(node) or ""
        if name in NUMBERS and name not in self.setup.by_name and self.setup.numbers:
            return NUMBERS[name]
        return self._listed(node)

    def _listed(self, node: ast.expr) -> frozenset[int]:
        """The values of an item, of a group, or of several in brackets."""
        if isinstance(node, ast.Tuple | ast.List | ast.Set):
            return frozenset().union(*map(self._listed, node.elts))
        if (name := name_of(node)) is None:
            raise InputError(Message("condition-no-group", text=shown(node)))
        if name not in self.setup.by_name:
            raise unknown(name, [*self.setup.by_name][:5000])
        return self.setup.by_name[name]

    def _for_each(self, body: ast.expr) -> list[Expression]:
        """The truth of `body` in each place. With `next`, a row's last place is left out."""
        has_next = any(
            name_of(each) == "next" for each in ast.walk(body) if isinstance(each, ast.Name)
        )
        is_closed = not has_next or (self.setup.circle and self.size > 1)
        outer, truths = self._index, []
        for index in range(1, self.size + is_closed):
            self._index = index
            truths.append(self._truth(body))
        self._index = outer
        return truths

    def _word_index(self) -> Expression:
        self._needs_places("index")
        return self._here("index")

    def _call_all(self, body: ast.expr) -> Expression:
        return r.every(self._for_each(body))

    def _call_count(self, what: ast.expr, where: ast.expr | None = None) -> Expression:
        if name_of(what) or isinstance(what, ast.Tuple | ast.List | ast.Set):
            return self._in_group(self._group(what), *filter(None, [where]))
        return r.total(self._for_each(what))

    def _call_abs(self, node: ast.expr) -> Expression:
        number = self._number(node)
        return r.multiply(number, r.add(-1, r.multiply(2, r.is_natural(number))))

    def _single(self, node: ast.expr) -> int:
        """The value of an item that occurs once."""
        setup, group = self.setup, self._listed(node)
        copies = dict(zip(setup.values, setup.copies or (), strict=False))
        if len(group) != 1 or copies.get(min(group)) != 1:
            raise InputError(Message("condition-needs-one", name=shown(node)))
        return min(group)
