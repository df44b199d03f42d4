import json
import math
import os
import random
import signal
import subprocess
import sys
from collections import Counter

import plain
import pytest
from hypothesis import given, settings

import masterbrain as mb
from masterbrain._solve import sat_model
from masterbrain._solve.counting import (
    arrangements,
    counter,
    dense_tables,
    dp_plan,
    inclusion_exclusion,
    meet_in_middle,
    multisets,
    prefix_tree,
)

# Limits so tight that small boards take the paths meant for huge ones.
WITHOUT_SHORT_CUTS = [
    (counter, "FEW_SECRETS", 0),
    (counter, "FEW_CODES", 1),
    (counter, "_DENSE_ONE_IN", 0),
    (dp_plan, "QUICK_DP", 0),
]
SPARSE = [*WITHOUT_SHORT_CUTS, (dense_tables, "MAX_CELLS", 0)]
LIMITS = {
    "as it is": [],
    "sparse tables": [
        *SPARSE,
        (inclusion_exclusion, "_BATCH", 3),
        (multisets, "_BUFFER", 2),
    ],
    "dense tables": [
        *WITHOUT_SHORT_CUTS,
        (dense_tables, "_NODES_TO_A_SPLIT", 1000),
        (dense_tables, "_MULTISETS_AT_ONCE", 3),
    ],
    "nothing listed": [*WITHOUT_SHORT_CUTS, (prefix_tree, "MAX_UNRANKED", 6)],
    "little memory": [
        *SPARSE,
        (meet_in_middle, "MAX_ENTRIES", 12),
        (meet_in_middle, "MAX_SPLITS", 4),
    ],
    "by remainders": [
        *WITHOUT_SHORT_CUTS,
        (arrangements, "EXACT_BELOW", 3),
        (arrangements, "_LARGEST_MODULUS", 13),
    ],
}
OUT_OF_REACH = [
    *("--pegs", "20", "--colors", "20"),
    *("-c", "1234567890ABCDEFGHIJ 2b 10w", "-c", "7C1J40B7E29HA5D3G18F 1b 11w"),
    *("-c", "H5A92E6C1IB8J47F30D5 1b 10w", "-c", "B8F6D1I3G5047J2E9CA6 2b 9w"),
]


@pytest.fixture(params=LIMITS)
def tight_limits(request, monkeypatch):
    for module, name, value in LIMITS[request.param]:
        monkeypatch.setattr(module, name, value)


@settings(max_examples=60)
@given(plain.games(plain.any_rules(max_colors=4)))
def test_the_counter_agrees_with_brute_force(tight_limits, game):
    solution = mb.solve(*game, engine="count")
    plain.check_solution(solution, *game)
    assert set(solution.sample(3, seed=1)) <= set(plain.secrets(*game))


@pytest.mark.parametrize("repeats_allowed", [0, 2000])
@settings(max_examples=60)
@given(plain.games())
def test_cp_sat_agrees_with_brute_force(monkeypatch, repeats_allowed, game):
    monkeypatch.setattr(sat_model, "_MAX_REPEATS_OF_A_CODE", repeats_allowed)
    plain.check_solution(mb.solve(*game, engine="sat"), *game)


@pytest.mark.parametrize("seed", range(12))
def test_the_counter_agrees_with_enumeration_on_middling_boards(seed):
    chance = random.Random(seed)
    pegs, colors = chance.choice([(4, 22), (6, 9), (9, 4), (21, 2)])
    repeats = pegs > colors or seed % 2 == 0
    rules = mb.Rules(pegs=pegs, symbols=range(colors), lies=(seed % 2, 2), repeats=repeats)
    secret, *guesses = (chance.choices(rules.symbols, k=pegs) for _ in range(chance.randint(4, 12)))
    clues = [(guess, mb.score(guess, secret)) for guess in guesses]
    ours, theirs = (mb.solve(clues, rules, engine=name) for name in ("count", "enumerate"))
    assert (ours.count, ours.suspects) == (theirs.count, theirs.suspects)


@pytest.mark.parametrize("engine", ["count", "enumerate"])
def test_samples_are_uniform_and_seeded(tight_limits, engine):
    clues = [("AAB", (1, 1)), ("BCA", (0, 2)), ("CCB", (1, 0)), ("ABC", (1, 1))]
    rules = mb.Rules(pegs=3, symbols="ABC", lies=(1, 3))
    solution = mb.solve(clues, rules, engine=engine)
    draws = Counter(solution.sample(200 * solution.count, seed=3))
    assert sorted(draws) == plain.secrets(clues, rules)
    assert all(145 < n < 255 for n in draws.values())
    assert solution.sample(5, seed=3) == solution.sample(5, seed=3)


def test_one_clue_on_twenty_pegs_counts_derangements():
    symbols = "ABCDEFGHIJKLMNOPQRST"
    derangements = sum((-1) ** k * math.perm(20, 20 - k) for k in range(21))
    solution = mb.solve([(symbols, (0, 20))], mb.Rules(pegs=20, symbols=symbols))
    assert (solution.count, solution.fits_all) == (20**20 - derangements, derangements)
    assert solution.suspects[0].count == solution.count


def test_counts_are_exact_past_64_bits():
    rules = mb.Rules(pegs=32, symbols="0123456789", whites=False, lies=0)
    solution = mb.solve([("0" * 32, 3), ("1" * 32, 4)], rules)
    assert solution.count == math.comb(32, 3) * math.comb(29, 4) * 8**25
    assert next(solution.secrets) == "0001111" + "2" * 25
    assert [code.count("1") for code in solution.sample(2, seed=1)] == [4, 4]


def test_a_time_out_gives_what_is_certain(cli):
    status, out, err = cli("count", *OUT_OF_REACH, "--timeout", 0.3, "--json")
    report = json.loads(out)
    assert (status, report["complete"], "count" in report) == (3, False, False)
    assert report["at_least"] >= len(report["secrets"]) > 0
    estimate = report["estimate"]
    assert report["at_least"] < estimate["low"] < estimate["value"] < estimate["high"]
    assert "At least" in err
    assert f"Estimate, not a count: about {estimate['value']:,} (95%" in " ".join(err.split())
    clues = [row.split(" ", 1) for row in OUT_OF_REACH[5::2]]
    for secret in report["secrets"]:
        assert sum(str(mb.score(guess, secret)) != said for guess, said in clues) == 1


@pytest.mark.parametrize("engine", ["enumerate", "sat"])
def test_a_time_out_is_never_a_count(engine):
    rules = mb.Rules(pegs=14, symbols="0123456789", lies=0)
    with pytest.raises(mb.LimitError, match="time limit") as raised:
        mb.count([("01234567890123", (2, 5))], rules, timeout=0.1, engine=engine)
    assert raised.value.partial.count is None


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_ctrl_c():
    with subprocess.Popen(
        [sys.executable, "-m", "masterbrain", "count", *OUT_OF_REACH],
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stderr.readline()  # a note or a line of progress: the work has begun
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
        assert b"Traceback" not in process.stderr.read()


def test_kernels_run_even_if_package_and_home_are_read_only(tmp_path):
    (tmp_path / "script.py").write_text(
        "from masterbrain._core import notices\n"
        "notices.listeners.add(print)\n"
        "from masterbrain._solve.counting.kernels import renumber\n"
        "import numpy as np\n"
        "print(renumber(np.array([7, 7]), np.full(4, -1, np.int32), np.empty(2, np.int64)))\n"
    )
    # Permissions do not bind root, so take away the places that Numba would try.
    env = {**os.environ, "NUMBA_CACHE_LOCATOR_CLASSES": "UserProvidedCacheLocator"}

    def output(cache):
        command, folder = [sys.executable, "script.py"], {"NUMBA_CACHE_DIR": cache}
        return subprocess.check_output(command, cwd=tmp_path, env=env | folder, text=True)

    nowhere, first, second = output(""), output(str(tmp_path)), output(str(tmp_path))
    assert nowhere == first
    assert first.startswith("compiling, once")
    assert second == "1\n"
