"""Reads a counting question as people type it, and finds the family that answers it."""

import re
from collections import Counter
from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from masterbrain._errors import InputError
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import quote
from masterbrain.combinatorics import Anagrams, Assignments, Bins, Combinations, Permutations
from masterbrain.combinatorics._family import Family, Member, Narrowed
from masterbrain.combinatorics._items import read_items, read_kinds, read_tiles
from masterbrain.combinatorics._setup import MAX_ITEMS, Setup, only
from masterbrain.combinatorics._sizes import plain, read_size

Kind = Literal["assignments", "permutations", "combinations", "anagrams", "bins", "pascal"]

LAST_ROW = Message("field-last-row")
_ITEMS = Message("field-items")
_TOKENS = Message("legend-of-tokens")
_NAMES_TOLD = 8
_RANGE = r"(\d+) ?(?:-|to|\.\.+) ?(\d+)"


@dataclass(frozen=True, kw_only=True)
class Narrowing:
    """Which arrangements count, and which are the same."""

    where: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()  # each like vowel=A,E,I
    circle: bool = False
    flip: bool = False
    alike: bool = False

    @property
    def is_narrowed(self) -> bool:
        return any([self.where, self.groups, self.circle, self.flip, self.alike])


@dataclass(frozen=True)
class Question(Narrowing):
    """`first` has the items, and `second` the values, the bins or how many are taken."""

    question: Kind
    first: str
    second: str = ""
    ordered: bool = False
    onto: bool = False
    deranged: bool = False
    repeats: bool = False
    at_least: str = ""
    at_most: str = ""
    from_one: bool = False  # how a number of items is numbered

    @property
    def is_heavy(self) -> bool:
        """Whether it has a restriction or a number of four digits, and so may take long."""
        is_restricted = any(
            [self.onto, self.deranged, self.at_least, self.at_most, self.is_narrowed]
        )
        return is_restricted or bool(re.search(r"\d[\d,_'’\s]\d\d", f"{self.first};{self.second}"))


@dataclass(frozen=True)
class Ways:
    """A question as it was read. The family counts and lists only when it is asked to."""

    family: Family
    read_as: Message
    length: int  # how many items it takes to write one member down
    names: Collection[Hashable] = ()  # of what the members are made of
    is_named: bool = False  # whether any items were typed as more than a number
    legend: Message | None = None  # what the marks of `spell` mean, for bins

    def spell(self, member: Member) -> str:
        """A member as text: letters run together, names and numbers stand apart."""
        if self.legend:
            bins = (["o"] * len(each) for each in member) if self.legend is _TOKENS else member
            return " | ".join(self._separator.join(map(str, each)) or "-" for each in bins)
        return self._separator.join(map(str, member))

    @cached_property
    def _separator(self) -> str:
        names = list(map(str, self.names))
        if self.legend or not names:
            return ", " if " " in "".join(names) else " "
        return "," if max(map(len, names)) > 1 else ""


def read_question(asked: Question) -> Ways:
    return narrowed(_without_conditions(asked), asked)


def narrowed(ways: Ways, asked: Narrowing) -> Ways:
    """The same with these conditions and symmetries, and told as a whole question."""
    family, groups = ways.family, dict(map(_group, asked.groups))
    if asked.is_narrowed:
        family = family.where(
            *asked.where, groups=groups, circle=asked.circle, flip=asked.flip, alike=asked.alike
        )
    is_from_zero = bool(asked.where and not ways.names)
    more = [
        is_from_zero and Message("read-as-from-zero"),
        asked.flip and Message("read-as-flipped"),
        asked.alike and Message("read-as-alike-bins"),
        asked.where and Message("read-as-where", n=len(asked.where)),
    ]
    told = Message("read-as-question", parts=[ways.read_as, *filter(None, more)])
    return replace(ways, family=family, read_as=told, is_named=ways.is_named or is_from_zero)


def _read_items(text: str, name: Message, asked: Question) -> int | Counter[str]:
    items = read_items(text, name)
    if asked.from_one and isinstance(items, int) and 0 < items <= MAX_ITEMS:
        return Counter(map(str, range(1, items + 1)))
    return items


def _shape(asked: Question) -> Message:
    return Message("a-circle" if asked.circle else "a-row")


def _group(text: str) -> tuple[str, list[str]]:
    name, _, listed = (part.strip() for part in text.partition("="))
    if not (name.isidentifier() and listed):
        raise InputError(Message("group-unreadable", text=quote(text)))
    is_one = re.fullmatch(r"\d+|\w|[a-z]+\d+", listed)
    return name, [listed] if is_one else _names(read_items(listed, _ITEMS))


def _sizes(text: str, name: Message) -> range:
    """One size, or a range such as 2-4."""
    if not (ends := re.fullmatch(_RANGE, plain(text))):
        return range(size := read_size(text, name), size + 1)
    first, last = (read_size(end, name) for end in ends.groups())
    if first > last:
        raise InputError(Message("items-run-backwards", text=quote(text)))
    return range(first, last + 1)


def _told_sizes(sizes: range) -> Message:
    is_one = sizes.stop - sizes.start == 1
    return Message("one-size" if is_one else "some-sizes", first=sizes.start, last=sizes.stop - 1)


def _without_conditions(asked: Question) -> Ways:
    match asked.question:
        case "assignments":
            return _assignments(asked)
        case "permutations" | "combinations":
            return _selections(asked)
        case "anagrams":
            return _anagrams(read_tiles(asked.first), asked)
        case "bins":
            return _bins(asked)
        case "pascal":
            last = read_size(asked.first, LAST_ROW)
            return Ways(Assignments(last, 2), Message("read-as-row-sum", n=last), last)


def _assignments(asked: Question) -> Ways:
    values, sizes = _read_items(asked.second, Message("field-values"), asked), None
    if re.fullmatch(_RANGE, plain(asked.first)):
        sizes = _sizes(asked.first, _ITEMS)
    items = sizes[-1] if sizes else read_items(asked.first, _ITEMS)
    family: Family = Assignments(_different(items), _different(values), onto=asked.onto)
    family = family.where(sizes=sizes) if sizes else family
    if _names(items):
        told = Message("read-as-assignments", items=_items(items), values=_items(values))
    else:
        m = _told_sizes(sizes or only(_size(items)))
        told = Message("read-as-repeating", shape=_shape(asked), m=m, items=_items(values))
    told = Message("read-as-onto", row=told) if asked.onto else told
    return Ways(
        family, told, _size(items), _names(values), bool(_names(items) or _names(values) or sizes)
    )


def _selections(asked: Question) -> Ways:
    is_whole_row = asked.question == "permutations" and not asked.second.strip()
    # Where all are put in a row, 5! can only mean five.
    text = re.sub(r"^([\d,\s]+)!\s*$", r"\1", asked.first) if is_whole_row else asked.first
    items = _read_items(text, _ITEMS, asked)
    if is_whole_row and not asked.deranged and isinstance(items, Counter) and _has_alike(items):
        return _anagrams(items, asked)
    is_row, how_many = asked.question == "permutations", Message("field-how-many")
    sizes = only(_size(items)) if is_whole_row else _sizes(asked.second, how_many)
    has_alike = (
        isinstance(items, Counter) and _has_alike(items) and not (asked.deranged or asked.repeats)
    )
    pool = _names(items) if has_alike else _different(items)
    family: Family = (
        Permutations(pool, sizes[-1], deranged=asked.deranged)
        if is_row
        else Combinations(pool, sizes[-1], repeats=asked.repeats)
    )
    if isinstance(items, Counter) and has_alike:
        family = Narrowed(Setup("row" if is_row else "set", [*+items], [*(+items).values()], sizes))
    elif sizes[1:]:
        family = family.where(sizes=sizes)
    things, m = _items(items), _told_sizes(sizes)
    if is_row:
        shape = _shape(asked)
        told = Message(
            "read-as-row" if is_whole_row else "read-as-part-row", items=things, m=m, shape=shape
        )
        told = Message("read-as-deranged", row=told) if asked.deranged else told
    else:
        told = Message("read-as-multiset" if asked.repeats else "read-as-set", items=things, m=m)
    return Ways(family, told, sizes[-1], _names(items), bool(_names(items)))


def _anagrams(tiles: Counter[str], asked: Question) -> Ways:
    told = Message("read-as-row", items=_items(tiles), shape=_shape(asked))
    return Ways(Anagrams(tiles), told, tiles.total(), tiles, is_named=True)


def _bins(asked: Question) -> Ways:
    kinds = read_kinds(asked.first, Message("field-kinds"))
    bins = read_items(asked.second, Message("field-bins"))
    least = read_size(asked.at_least.strip() or "0", Message("field-at-least"))
    most = read_size(asked.at_most, Message("field-at-most")) if asked.at_most.strip() else None
    family = Bins(kinds, _different(bins), asked.ordered, at_least=least, at_most=most)
    into = _told(bins, Message("different-bins" if _names(bins) else "so-many-bins", n=_size(bins)))
    told = Message("read-as-bins", items=_items(kinds), bins=into)
    told = Message("read-as-at-least", bins=told, least=least) if least else told
    told = told if most is None else Message("read-as-at-most", bins=told, most=most)
    legend = Message("legend-of-numbers" if 0 in kinds else "legend-of-names")
    legend = _TOKENS if list(kinds) == [0] else legend
    is_named = legend is not _TOKENS or bool(_names(bins))
    return Ways(family, told, _size(kinds) + _size(bins), kinds, is_named, legend)


def _size(items: int | Mapping[Any, int]) -> int:
    return items if isinstance(items, int) else sum(items.values())


def _names(items: int | Counter[str]) -> list[str]:
    return [] if isinstance(items, int) else list(+items)


def _has_alike(items: Mapping[Any, int]) -> bool:
    return max(items.values()) > 1


def _different(items: int | Counter[str]) -> int | list[str]:
    """The items, for a family in which no two may be alike."""
    if isinstance(items, int):
        return items
    if _has_alike(items):
        [(name, copies)] = items.most_common(1)
        raise InputError(Message("items-must-differ", name=quote(name), copies=copies))
    return _names(items)


def _items(items: int | Mapping[Any, int]) -> Message:
    """How many items there are, and whether any are alike."""
    if isinstance(items, int):
        return Message("so-many-items", n=items)
    if list(items) == [0]:
        return Message("alike-items", n=items[0])
    alike = Message("items-some-alike" if len(items) > 1 else "items-all-alike", n=_size(items))
    return _told(items, alike if _has_alike(items) else Message("different-items", n=_size(items)))


def _told(items: int | Mapping[Any, int], number: Message) -> Message:
    """The `number` of the items and, if they have names, the first few."""
    if isinstance(items, int):
        return number
    pairs = list(items.items())
    groups = [
        Message("of-a-kind", copies=n) if isinstance(name, int) else name + f" × {n:,}" * (n != 1)
        for name, n in pairs[:_NAMES_TOLD] + pairs[_NAMES_TOLD:][-1:]
    ]
    some = [*groups[:3], "…", groups[-1]] if len(groups) > _NAMES_TOLD else groups
    return Message("number-and-names", number=number, names=some)
