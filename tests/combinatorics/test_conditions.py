"""Families with conditions, against plain listing."""

import math
import re
from collections import Counter
from xml.etree import ElementTree

import plain_conditions as plain
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from masterbrain import InputError, LimitError
from masterbrain.combinatorics import Anagrams, Assignments, Bins, Combinations, Permutations
from masterbrain.combinatorics._family import Narrowed
from masterbrain.combinatorics._setup import Setup

ITEMS = (1, 2, 3, 4)
ANYWHERE = ["count(low)", "count(ends)", "count(3)", "distinct", "sum", "product", "size"]
NEIGHBOURS = ["next_to(1, 2)", "next_to(low, low)", "next_to(ends, 3)", "together(low)"]
PLACES = ["first", "last", "x1", "(first in low)"]


def conditions_of(words):
    numbers = st.recursive(
        st.sampled_from([*words, *words, "0", "1", "2", "3", "7"]),
        lambda x: st.one_of(
            st.builds("({} {} {})".format, x, st.sampled_from("+-*"), x),
            st.builds("({} {} {})".format, x, st.sampled_from(["%", "//"]), st.integers(2, 4)),
        ),
        max_leaves=3,
    )
    signs = st.sampled_from(["==", "!=", "<", "<=", ">", ">="])
    return st.recursive(
        st.builds("{} {} {}".format, numbers, signs, numbers) | st.sampled_from(words),
        lambda x: (
            st.builds("not ({})".format, x)
            | st.builds("({}) {} ({})".format, x, st.sampled_from(["and", "or"]), x)
        ),
        max_leaves=3,
    )


COPIES = st.none() | st.just([1] * 4) | st.lists(st.integers(1, 3), min_size=4, max_size=4)


def check(family, members):
    assert family.count == len(members)
    assert list(family) == members
    for rank in {0, len(members) // 2, len(members) - 1} if members else ():
        assert (family[rank], family.index(members[rank])) == (members[rank], rank)
        assert family.sample(seed=rank) in members
    formula = (worked := family.explain()).formula()
    assert formula is None or eval(formula, vars(math).copy()) == len(members)
    assert all(ElementTree.fromstring(step).tag == "math" for step in worked.mathml())


def by_item(copies):
    return copies and dict(zip(ITEMS, copies, strict=True))


@settings(max_examples=100)
@given(
    conditions_of([*ANYWHERE, *NEIGHBOURS, *PLACES, "number"]),
    COPIES,
    st.integers(1, 4),
    st.integers(0, 1),
)
def test_rows(condition, copies, size, more):
    sizes = range(size, size + more + 1)
    listed = [row for n in sizes for row in plain.rows(ITEMS, by_item(copies), n)]
    members = [row for row in listed if eval(condition, plain.words_for_a_row(row))]
    family = Narrowed(Setup("row", ITEMS, copies, sizes, (condition,), plain.GROUPS))
    check(family, members)
    assert [row in family for row in listed[::7]] == [row in members for row in listed[::7]]


@given(conditions_of([*ANYWHERE, *PLACES]), COPIES, st.integers(1, 5))
def test_sets(condition, copies, size):
    listed = plain.sets(ITEMS, by_item(copies), size)
    members = [each for each in listed if eval(condition, plain.words_for_a_row(each))]
    setup = Setup("set", ITEMS, copies, range(size, size + 1), (condition,), plain.GROUPS)
    check(Narrowed(setup), members)


@settings(max_examples=100)
@given(
    conditions_of([*ANYWHERE, *NEIGHBOURS]),
    COPIES,
    st.integers(1, 6),
    st.sampled_from([(True, False), (False, True), (True, True)]),
)
def test_circles_and_flips(condition, copies, size, symmetry):
    circle, flip = symmetry
    listed = plain.first_of_each_orbit(plain.rows(ITEMS, by_item(copies), size), circle, flip)
    members = [row for row in listed if eval(condition, plain.words_for_a_row(row, circle))]
    every = Narrowed(Setup("row", ITEMS, copies, range(size, size + 1)))
    check(every.where(condition, groups=plain.GROUPS, circle=circle, flip=flip), members)


@given(
    conditions_of(["place(3)", "place(4)", "black(1123)", "white(1123)", "white(4321)"]),
    st.booleans(),
)
def test_places_of_items_and_answers_to_guesses(condition, deranged):
    every = Permutations(ITEMS, deranged=deranged)
    members = [row for row in every if eval(condition, plain.words_for_a_row(row))]
    check(every.where(condition), members)


@given(
    conditions_of(["x1", "last", "place(3)", "count(low, 1)", "together(low)"]),
    st.integers(1, 3),
    st.integers(1, 2),
    st.booleans(),
    st.integers(0, 1),
)
def test_bins_keep_the_order_of_the_family(condition, bins, copies, ordered, least):
    every = Bins({1: copies, 2: 1, 3: 1}, bins, ordered, at_least=least)
    members = [each for each in every if eval(condition, plain.words_for_bins(each))]
    check(every.where(condition, groups={"low": (1, 2)}), members)


@given(
    st.lists(st.integers(1, 3), min_size=1, max_size=3),
    st.integers(1, 3),
    st.booleans(),
    st.integers(0, 1),
)
def test_alike_bins(copies, bins, ordered, least):
    copies = dict(enumerate(copies[: 3 - ordered]))
    every = plain.bins_of(copies, bins, ordered)
    expected = {tuple(sorted(each)) for each in every if min(map(len, each)) >= least}
    family = Bins(copies, bins, ordered, at_least=least).where(alike=True)
    assert Counter(tuple(sorted(each)) for each in family) == Counter(expected)
    check(family, list(family))
    assert all(family.index(each[::-1]) == rank for rank, each in enumerate(family))


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("all(this < next)", lambda row: list(row) == sorted(set(row))),
        ("count(this == index) == 1", lambda row: sum(x == at for at, x in enumerate(row, 1)) == 1),
        ("sum in prime", lambda row: sum(row) in (3, 5, 7, 11, 13)),
        (
            "count(square) = 2 and last in odd",
            lambda row: sum(x in (0, 1, 4) for x in row) == 2 and row[-1] % 2,
        ),
        ("abs(x1 - x2) ≥ 2^1", lambda row: abs(row[0] - row[1]) >= 2),
        ("x2 != 0 and x1 % x2 == 1", lambda row: row[1] and row[0] % row[1] == 1),
        ("sum in (3, 5)", lambda row: sum(row) in (3, 5)),
    ],
)
def test_further_words(condition, holds):
    rows = [row for row in Assignments(3, 6) if sum(row) != 2]
    assert list(Assignments(3, 6).where(condition, "sum != 2")) == list(filter(holds, rows))


def test_turned_rows_are_sampled_evenly():
    drawn = Counter(Assignments(4, "ab").where(circle=True).sample(3000, seed=1))
    assert len(drawn) == 6
    assert all(400 < times < 600 for times in drawn.values())


def test_a_large_circle_is_counted_and_sampled_but_not_ranked():
    necklaces = Assignments(40, "ab").where(circle=True)
    assert necklaces.count == sum(2 ** math.gcd(turn, 40) for turn in range(40)) // 40
    assert necklaces.sample(seed=1) in necklaces
    with pytest.raises(LimitError, match="list of every arrangement"):
        necklaces[5]


@pytest.mark.parametrize(
    ("family", "argument", "formula"),
    [
        (
            Combinations([*(f"cat{n}" for n in range(6)), *"ABCDE"], 4).where("count(cat) == 2"),
            "each group",
            "comb(6, 2) * comb(5, 2)",
        ),
        (Assignments(5, "abc").where("count(a) >= 1"), "take away", "3 ** 5 - 2 ** 5"),
        (Permutations("ABCDEF").where("next_to(A, B)"), "Glue", "factorial(5) * factorial(2)"),
        (Permutations("ABCDEF").where(circle=True), "fix the seat", "factorial(5)"),
        (Anagrams("AAABBBBB").where("not next_to(A, A)"), "gaps", "comb(6, 3)"),
        (Bins(9, 3).where("x1 >= 2"), "dividers", "comb(9, 2)"),
    ],
)
def test_the_textbook_argument(family, argument, formula):
    assert argument in " ".join(family.explain().split())
    assert family.explain().formula() == formula


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("count(gril) == 1", "did you mean girl?"),
        ("cuont(girl) == 1", "did you mean count?"),
        ("count(girl) >", "cannot read"),
        ("girl > 1", "count(girl)"),
        ("first == girl", '"in"'),
        ("sum > 3", "not all numbers"),
        ("x9 in girl", "from 1 to 3"),
        ("this in girl", "inside all"),
        ("count(girl) / 2 == 1", "multiply both sides"),
        ("next_to(girl)", "in brackets"),
        ("place(girl) == 1", "one item"),
        ("__import__('os').getcwd()", "cannot be part"),
        ("[x for x in girl]", "cannot be part"),
    ],
)
def test_a_mistake_is_pointed_at(condition, words):
    with pytest.raises(InputError, match=re.escape(words)) as error:
        Permutations(["girl1", "girl2", "Bob"]).where(condition)
    assert condition[:10] in str(error.value)


@pytest.mark.parametrize(
    "condition", ["1 + " * 600 + "1", "not " * 100 + "sum", "(sum ** 900) ** 900"]
)
def test_a_condition_has_limits(condition):
    with pytest.raises(LimitError):
        Assignments(3, 9).where(condition)


def test_a_place_is_refused_where_places_have_no_numbers():
    with pytest.raises(InputError, match="numbered places"):
        Permutations("ABCD").where("first == A", circle=True)
    with pytest.raises(InputError, match="numbered places"):
        Bins("ABCD", 2).where("place(A) == 1", alike=True)
