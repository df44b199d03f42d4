"""A search that starts from a saved strategy, and keeps what it has improved."""

import json
import lzma

import pytest
from paths import ROOT

import masterbrain as mb
from masterbrain._strategy.optimal import prover, root_split

CLASSIC = mb.Rules.preset("mastermind")
OPTIMAL = ("strategy", "build", "--method", "optimal", "--game", "mastermind")


def test_a_stopped_search_keeps_each_part_that_it_has_improved(cli, monkeypatch):
    def stop_once_better(_, root_split):
        if root_split.upper < 5801:
            raise KeyboardInterrupt

    knuth = mb.build_strategy(CLASSIC, method="knuth")
    knuth.save("best.json")
    monkeypatch.setattr(prover.Prover, "_report", stop_once_better)
    monkeypatch.setattr(prover, "METHODS", {"most-parts": prover.METHODS["first"]})
    done = cli(*OPTIMAL, "--first", 1122, "--jobs", 1, "--start", "best.json", "--out", "best.json")
    saved = mb.load_strategy("best.json")
    changed = [
        said for said, part in knuth.tree["next"].items() if saved.tree["next"][said] != part
    ]
    assert (done.status, len(changed)) == (130, 1)
    assert 5625 < saved.verify().total < 5801


@pytest.mark.parametrize("ending", ["hit", "name"])
@pytest.mark.parametrize("method", ["first", "optimal"])
def test_the_start_changes_no_optimum(ending, method):
    rules = mb.Rules(pegs=3, symbols="12345", lies=0, ending=ending)
    start = mb.build_strategy(rules, method=method)
    found = mb.build_strategy(rules, method="optimal", start=start)
    assert found.proven
    assert found.verify().total == mb.build_strategy(rules, method="optimal").figures.total


def test_another_opening_is_refuted_against_the_start(cli):
    cli(*OPTIMAL, "--out", "best.json")
    report = json.loads(cli(*OPTIMAL, "--first", 1122, "--start", "best.json", "--json").out)
    assert (report["lower_bound"], report["complete"], report["proven"]) == (5625, True, False)
    shown = cli(*OPTIMAL, "--first", 1122, "--start", "best.json").out
    assert ("best found" in shown, "optimal" in shown) == (True, False)
    assert "The table is of the saved strategy, which opens with 1123." in shown
    assert "saved" not in cli(*OPTIMAL, "--first", 1123, "--start", "best.json").out


@pytest.mark.parametrize("generosity", [0.1, 1.15, 5])
def test_an_opening_that_its_shares_do_not_refute_is_solved_exactly(monkeypatch, generosity):
    monkeypatch.setattr(root_split, "_GENEROSITY", generosity)
    start = mb.build_strategy(CLASSIC, method="optimal", first="1122")
    found = mb.build_strategy(CLASSIC, method="optimal", first="1123", start=start)
    assert (start.verify().total, found.verify().total) == (5702, 5625)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--consistent"], "so it is no strategy of consistent guesses"),
        (["--colors", 5], "other rules"),
        (["--minimize", "worst"], "only for the least total"),
    ],
)
def test_a_start_that_the_search_could_not_have_found_is_refused(cli, options, words):
    mb.build_strategy(CLASSIC, method="knuth").save("knuth.json")
    done = cli(*OPTIMAL, "--start", "knuth.json", *options)
    assert (done.status, words in " ".join(done.err.split())) == (2, True)


def test_a_start_that_loses_a_game_is_refused():
    start = mb.build_strategy(CLASSIC, method="knuth")
    del start.tree["next"]["0b 0w"]
    with pytest.raises(mb.InputError, match="loses to"):
        mb.build_strategy(CLASSIC, method="optimal", start=start)


def test_the_best_strategy_for_super_mastermind_replays_at_its_total(cli):
    text = lzma.decompress((ROOT / "results/super-mastermind.json.xz").read_bytes()).decode()
    report = json.loads(cli("strategy", "verify", "--json", stdin=text).out)
    assert (report["verified"], report["total"], report["worst"]) == (True, 178307, 8)
    assert sum(report["histogram"].values()) == 8**5
