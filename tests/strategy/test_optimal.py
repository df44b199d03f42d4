import json
import subprocess
import sys
import time
from functools import cache
from itertools import product
from pathlib import Path
from threading import Thread

import plain
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paths import SAVED
from plain_search import minimax, positions_after

import masterbrain as mb
from masterbrain._core.space import guesses_of
from masterbrain._strategy.optimal import prover, root_split

OPTIMAL = ["strategy", "build", "--method", "optimal", "--json"]
TOTALS = {
    2: "8/8 21/21 45/45 81/81 132/134 198/205 284/299 388/417",
    3: "18/18 73/73 206/206 451/455 854/864 1474/1503 2359/2439 3596/3749",
    4: "44/44 246/247 905/908 2463/2476 5625/5660 11228/11362",
    5: "97/97 816/824 3954/3982 13496/13572",
    6: "224/225 2649/2671",
}


def board(pegs, colors, lies=0, **more):
    return mb.Rules(pegs=pegs, symbols="123456789"[:colors], lies=lies, **more)


def optimal(rules, **options):
    strategy = mb.build_strategy(rules, method="optimal", **options)
    assert strategy.proven
    return strategy


@pytest.mark.parametrize("pegs", TOTALS)
def test_known_totals(pegs):
    for colors, cell in enumerate(TOTALS[pegs].split(), 2):
        found = [
            optimal(board(pegs, colors), consistent=only).figures.total for only in (False, True)
        ]
        assert "/".join(map(str, found)) == cell


def test_mastermind_within_five_guesses():
    figures = optimal(board(4, 6), max_guesses=5).verify()
    assert (figures.total, figures.worst) == (5626, 5)


def test_known_worst_cases_with_one_lie():
    assert [optimal(board(4, colors, 1)).figures.worst for colors in range(2, 8)] == [
        6,
        5,
        5,
        6,
        6,
        7,
    ]
    assert optimal(board(4, 2, 1, ending="hit")).verify().worst == 5


def is_tiny(rules):
    return guesses_of(rules).size <= (32, 9, 5)[rules.lies[1]]


@given(
    plain.any_rules(max_lies=2).filter(is_tiny) | plain.any_rules(max_lies=0).filter(is_tiny),
    st.sampled_from(["total", "worst"]),
    st.booleans(),
    st.sampled_from([None, None, 2, 3, 4]),
    st.sampled_from([2, 100]),
)
def test_a_plain_minimax_agrees(monkeypatch, rules, minimize, consistent, limit, solved_whole):
    monkeypatch.setattr(root_split, "SOLVED_WHOLE", solved_whole)
    # Starting from a poor strategy, and with no quick try, the search has everything left to do.
    monkeypatch.setattr(prover, "METHODS", dict.fromkeys(prover.METHODS, prover.METHODS["first"]))
    monkeypatch.setattr(prover, "_WORK_FOR_A_QUICK_TRY", 0)
    minimize = "worst" if rules.lies[1] else minimize
    expected = minimax(rules, minimize, consistent, limit)
    options = {"minimize": minimize, "consistent": consistent, "max_guesses": limit}
    if expected == float("inf"):
        with pytest.raises(mb.LimitError, match="always wins within"):
            optimal(rules, **options)
    else:
        assert getattr(optimal(rules, **options).verify(), minimize) == expected


@pytest.mark.parametrize("ending", ["hit", "name"])
@pytest.mark.parametrize(("pegs", "colors"), [(1, 2), (1, 3), (1, 4), (2, 2)])
def test_the_least_total_against_a_liar(pegs, colors, ending):
    rules = board(pegs, colors, 1, ending=ending)
    codes = plain.codes(rules)

    @cache
    def can_keep(position, deadlines):
        due = dict(zip(codes, deadlines, strict=True))
        if len(position) == 1 and ending == "name":
            return True
        return min(due[secret] for secret, _ in position) > 0 and any(
            all(
                can_keep(rest, tuple(n - 1 for n in deadlines))
                for rest in positions_after(position, guess, rules)
            )
            for guess in codes
        )

    start = frozenset((code, 1) for code in codes)
    deadlines = sorted(product(range(8), repeat=len(codes)), key=sum)
    expected = next(sum(each) for each in deadlines if can_keep(start, each))
    assert optimal(rules, minimize="total").verify().total == expected


@settings(max_examples=40)
@given(plain.games(plain.any_rules(max_lies=1).filter(is_tiny), max_rows=2))
def test_optimal_hints(game):
    clues, rules = game
    secrets = plain.secrets_in_play(clues, rules)
    if len(secrets) > 1:
        left = (rules.lies[1] - len(plain.false_rows(code, clues, rules)) for code in secrets)
        start, aim = (
            frozenset(zip(secrets, left, strict=True)),
            "worst" if rules.lies[1] else "total",
        )
        guess = mb.hint(clues, rules, method="optimal").guess
        parts = [
            minimax(rules, aim, False, None, rest) for rest in positions_after(start, guess, rules)
        ]
        cost = 1 + max(parts, default=0) if rules.lies[1] else len(secrets) + sum(parts)
        assert cost == minimax(rules, aim, False, None, start)


def test_a_hint_that_is_not_optimal_says_so():
    hint = mb.hint([], mb.Rules.preset("super-mastermind"), method="optimal")
    assert hint.method == "entropy"
    assert "search is out of reach" in hint.reason


def test_review_counts_the_guesses_lost(cli):
    options = ["--pegs", 2, "--colors", 4, "--lies", 0, "--json"]
    [move] = json.loads(cli("review", "-", *options, stdin="11 0b 0w").out)["moves"]
    forced = mb.build_strategy(board(2, 4), method="optimal", first="11")
    assert not forced.proven
    assert move["guesses_lost"] == pytest.approx((forced.figures.total - 45) / 16, abs=0.001)


def test_a_time_out_writes_the_best_so_far(cli):
    optimal(board(5, 5))  # compiles, which would use up the time
    options = ["--colors", 9, "--lies", 0, "--jobs", 1, "--timeout", 1, "--out", "best.json"]
    status, out, _ = cli(*OPTIMAL, *options)
    report = json.loads(out)
    assert (status, report["proven"]) == (3, False)
    assert report["lower_bound"] < 34666 <= report["total"]
    assert mb.load_strategy("best.json").verify().total == report["total"]


def test_ctrl_c_writes_the_best_so_far(cli, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(prover.Prover, "_report", interrupt)
    status, out, _ = cli(*OPTIMAL, "--game", "mastermind", "--out", "best.json")
    assert (status, json.loads(out)["proven"], Path("best.json").exists()) == (130, False, True)


def wait_for_subtrees(path, count):
    deadline = time.monotonic() + 200
    while not path.exists() or len(json.loads(path.read_text())["subtrees"]) < count:
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return json.loads(path.read_text())["subtrees"]


def test_a_killed_search_resumes_without_repeating_itself(cli, monkeypatch):
    command = [*OPTIMAL, "--lies", "0", "--jobs", "1", "--checkpoint", "search.json"]
    with subprocess.Popen([sys.executable, "-m", "masterbrain", *command]) as search:
        finished = wait_for_subtrees(Path("search.json"), 20)
        search.kill()
    recorded, record = [], prover.Checkpoint.record
    monkeypatch.setattr(
        prover.Checkpoint, "record", lambda *given: recorded.append(given[1]) or record(*given)
    )
    assert json.loads(cli(*command).out)["total"] == 11228
    assert not set(recorded) & {name for name, (_, is_exact) in finished.items() if is_exact}
    again = json.loads(cli(*command).out)
    assert (again["total"], again["proven"], again["scorings"]) == (11228, True, 0)


@pytest.mark.parametrize(
    ("options", "change", "words"),
    [
        (["--colors", 5], {}, "other rules"),
        (["--colors", 4, "--consistent"], {}, "other rules"),
        (["--colors", 4], {"subtrees": {}}, "damaged"),
        (["--colors", 4], {"format": 99}, "upgrade"),
    ],
)
def test_the_wrong_checkpoint_is_refused_and_kept(cli, options, change, words):
    text = json.dumps(json.loads((SAVED / "checkpoint-1.json").read_text()) | change)
    Path("search.json").write_text(text)
    status, _, err = cli(
        *OPTIMAL, "--pegs", 3, "--lies", 0, *options, "--checkpoint", "search.json"
    )
    assert (status, words in err, Path("search.json").read_text()) == (2, True, text)


@pytest.mark.parametrize(
    ("name", "pegs", "colors", "total"),
    [("checkpoint-1.json", 3, 4, 206), ("checkpoint-2.json", 2, 3, 21)],
)
def test_every_format_still_opens(cli, name, pegs, colors, total):
    Path("search.json").write_bytes((SAVED / name).read_bytes())
    options = ["--pegs", pegs, "--colors", colors, "--lies", 0, "--checkpoint", "search.json"]
    report = json.loads(cli(*OPTIMAL, *options).out)
    assert (report["total"], report["scorings"]) == (total, 0)


def test_memory_is_capped():
    assert optimal(board(4, 6), memory=2).figures.total == 5625
    with pytest.raises(mb.LimitError, match="allow more memory"):
        optimal(board(4, 7), memory=2)


def test_a_cluster_that_loses_a_worker_finds_the_same_optimum(tmp_path):
    from distributed import Client, LocalCluster

    optimal(board(2, 4))  # so that the workers find the kernels compiled
    path, results = tmp_path / "search.json", []
    with (
        LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        address = cluster.scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--nthreads", "1"]
        command += ["--host", "127.0.0.1", "--no-nanny", "--no-dashboard"]
        workers = [subprocess.Popen(command, cwd=tmp_path) for _ in range(2)]
        try:
            client.wait_for_workers(2, timeout=120)
            options = {"scheduler": address, "checkpoint": path, "timeout": 200}
            search = Thread(target=lambda: results.append(optimal(board(4, 7), **options)))
            search.start()
            wait_for_subtrees(path, 40)
            workers[0].kill()
            assert not results
            search.join()
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert results[0].verify().total == 11228


def test_a_proof_without_repeats_says_which_guesses_it_covers(cli):
    board = ["--pegs", 4, "--colors", 4, "--lies", 0, "--no-repeats"]
    out = cli("strategy", "build", "--method", "optimal", *board).out
    assert "Proven: no strategy of guesses without repeats has a total below 86." in out
