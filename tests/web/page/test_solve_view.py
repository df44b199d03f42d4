"""The Solve view, the fields for the rules and the plumbing that all views share."""

import re
from itertools import product

import plain
import pytest
from paths import EXAMPLES
from playwright.sync_api import expect
from screen import (
    board_rows,
    box,
    click_in,
    control,
    headline,
    paste,
    press,
    say,
    tap_answer,
    type_slowly,
    unfold,
)

LOCK = (EXAMPLES / "lock.txt").read_text().removeprefix("game: lock\n")
SUNDAY = (EXAMPLES / "sunday.txt").read_text()
SLIP = "game: mastermind\n4535 2b 0w\n4632 2b 1w\n4136 3b 0w\n4336 2b 0w"
GAME = "#solve?lies=0-1&row=6172+3b+0w&row=6162+2b+1w&row=3617+0b+3w"


def rule(page, name):
    unfold(page, say("page-rules"))
    return page.locator(f".rules [name={name}]")


def expect_secrets(page, count):
    unfold(page, say("page-secrets"))
    total = page.locator(".results:not([aria-busy]) > .total")
    expect(total).to_have_text(say("page-secrets-fit", n=count))


def wrong_rows(page):
    return page.locator(".board .row.wrong .number")


def error(page):
    return page.locator(".board > .error")


@pytest.mark.on_both_transports
def test_a_lock_is_solved_and_explained_with_nothing_stated(page):
    paste(page, LOCK)
    expect(headline(page)).to_contain_text("042")
    expect(headline(page)).to_be_in_viewport()
    expect(board_rows(page).first).to_contain_text(say("blacks", "lock", n=1))
    unfold(page, say("page-why"))
    expect(page.locator(".parts")).to_contain_text("738")
    press(page, say("page-next"))
    expect(page.locator(".board .in-use .number")).to_have_text(["1", "2"])
    expect(page.locator(".board .lit")).to_have_text(["6", "6"])
    for _ in range(12):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".stepper .code")).to_have_text("042")


@pytest.mark.on_both_transports
def test_a_mis_scored_paste_is_short_is_mended_and_survives_a_reload(page):
    page.set_viewport_size({"width": 390, "height": 800})
    paste(page, SUNDAY)
    expect(wrong_rows(page)).to_have_text(["6"])
    expect(headline(page)).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollHeight") <= 1800
    unfold(page, say("page-details"))
    expect(page.locator(".details")).to_contain_text("Sunday game with Grandad")
    page.locator(".details button").last.tap()
    expect(rule(page, "symbols")).to_be_focused()
    press(page, say("page-correct-it"))
    for _ in range(2):
        expect(headline(page)).to_contain_text("yellow, red, orange, pink")
        expect(wrong_rows(page)).to_have_count(0)
        expect(box(page)).to_have_value(re.compile("Grandad"))
        page.reload()


def test_a_correction_keeps_the_secret_where_a_lie_was_required(page):
    paste(page, (EXAMPLES / "misscored.csv").read_text())
    rule(page, "lies").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator(".rules")).to_contain_text(say("exact-lies", n=1))
    press(page, say("page-correct-it"))
    expect(rule(page, "lies")).to_have_value("0-1")
    expect(headline(page)).to_contain_text("yellow, red, orange, pink")


def test_a_habit_is_offered_as_a_button(page):
    guesses = ["1122", "1111", "2233", "3344", "1234", "4321", "5566", "2222"]
    blacks = [plain.score(guess, "1235")[0] for guess in guesses]
    rights = [sum(peg in "1235" for peg in guess) for guess in guesses]
    rows = zip(guesses, blacks, rights, strict=True)
    paste(page, "\n".join(f"{guess} {black}b {right - black}w" for guess, black, right in rows))
    unfold(page, say("page-details"))
    page.locator(".details .fix").first.tap()
    expect(rule(page, "scoring")).to_have_value("per-peg")


@pytest.mark.on_both_transports
def test_an_errors_fix_is_a_button(page):
    page.goto("#solve?game=mastermind&row=1278+1b+0w")
    error(page).get_by_role("button").first.tap()
    expect(headline(page)).to_be_visible()
    expect(error(page)).to_be_empty()


def test_trusted_rows_follow_their_row_and_part_of_the_secret_narrows(page):
    paste(page, "7777 0b 0w\n1122 1b 0w\n1122 0b 1w")
    press(page, say("page-edit-row", row=2))
    page.get_by_label(say("page-trust")).check()
    press(page, say("page-save-row"))
    expect(wrong_rows(page)).to_have_text(["3"])
    press(page, say("page-delete-row", row=1))
    expect(wrong_rows(page)).to_have_text(["2"])
    unfold(page, say("page-known"))
    page.locator(".known .slots button").first.tap()
    page.keyboard.type("1?45\n")
    expect_secrets(page, sum(plain.score("1122", f"1{x}45") == (1, 0) for x in "1234567"))


def test_every_secret_can_be_paged_to_with_the_honest_one_first(page):
    page.goto("#solve?lies=0-1&row=6176+4b+0w&row=1122+1b+0w")
    codes = map("".join, product("1234567", repeat=4))
    fitting = [code for code in codes if code == "6176" or plain.score("1122", code) == (1, 0)]
    expect_secrets(page, len(fitting))
    listed = page.locator(".listed .code")
    seen = listed.all_text_contents()
    assert seen[0] == "6176"
    while len(seen) < len(fitting):
        press(page, say("page-next"))
        expect(page.locator(".results .pager")).to_contain_text(f"{len(seen) + 1} to")
        seen += listed.all_text_contents()
    assert sorted(seen) == fitting
    expect(control(page, say("page-next"))).to_be_disabled()


@pytest.mark.on_both_transports
def test_rows_are_added_changed_and_deleted_at_an_old_address(page):
    page.goto(GAME)
    expect_secrets(page, 15)
    expect(page.locator(".heat tr")).to_have_count(5)
    click_in(page, "1111", 2, 0)
    expect_secrets(page, 2)
    press(page, say("page-edit-row", row=4))
    tap_answer(page, 0, 0)
    press(page, say("page-save-row"))
    expect_secrets(page, 3)
    press(page, say("page-delete-row", row=4))
    expect_secrets(page, 15)
    page.goto("#solve?board=colours&text=RRBB+1b+0w")
    expect_secrets(page, 256)


def test_a_slow_reply_looks_stale_and_never_overwrites_a_newer_one(page, delay):
    page.goto(GAME)
    expect(headline(page)).to_be_visible()
    held = delay("verdict")
    press(page, say("page-delete-row", row=3))
    held.wait()
    expect(page.locator(".working")).to_contain_text(say("page-working"))
    expect(headline(page)).to_have_count(0)
    press(page, say("page-clear"))
    held.release()
    expect(page.locator(".verdict h2")).to_have_text(say("page-welcome-title"))
    expect(page.locator(".working")).to_be_empty()


def test_a_lost_request_can_be_tried_again(page):
    page.route("**/verdict", lambda route: route.abort(), times=1)
    page.goto(GAME)
    press(page, say("page-try-again"))
    expect(headline(page)).to_contain_text("6176")
    expect(error(page)).to_be_empty()


@pytest.mark.on_both_transports
def test_a_half_typed_rule_is_no_error_and_no_reply_overwrites_it(page, delay):
    held = delay("verdict")
    page.goto(GAME)
    rule(page, "lies").fill("")
    type_slowly(page, "0-")
    held.release()
    expect(headline(page)).to_be_visible()
    page.keyboard.type("2")
    control(page, say("page-delete-row", row=3)).click(delay=300)
    expect(board_rows(page)).to_have_count(2)
    expect(page.locator(".rules")).to_contain_text(say("most-lies", n=2))


def test_a_refused_rule_is_said_plainly_and_kept_and_8_means_eight_colours(page):
    paste(page, "1234 0b 0w")
    rule(page, "pegs").fill("four")
    page.keyboard.press("Enter")
    expect(error(page)).to_have_text(say("page-write-pegs"))
    expect(rule(page, "pegs")).to_have_value("four")
    rule(page, "pegs").fill("")
    rule(page, "symbols").fill("8")
    rule(page, "repeats").uncheck()
    expect_secrets(page, 24)
    expect(rule(page, "colors")).to_have_value("8")


def test_huge_counts_are_exact(page):
    page.goto(f"#solve?symbols=12345678&row={'8' * 25}+0b+0w")
    expect_secrets(page, 7**25)


def test_any_symbols_can_be_tapped_in_and_stay_text(page):
    page.goto("#solve?pegs=2&symbols=<b>x</b>,<img>,%23")
    click_in(page, ["#", "<img>"], 1, 0)
    expect(board_rows(page).locator(".code")).to_have_text("#<img>")
    expect_secrets(page, 4)
    unfold(page, say("page-paste"))
    box(page).fill("<h4>1234</h4> 1b 0w")
    expect(error(page)).to_contain_text("<h4>")
    expect(page.locator("main :is(b, img, h4)")).to_have_count(0)


def test_every_target_is_large_enough_to_touch(page):
    paste(page, SUNDAY)
    press(page, say("page-add-a-row"))
    for title in ("page-why", "page-known", "page-rules", "page-details"):
        unfold(page, say(title))
    expect(page.locator(".parts")).to_be_visible()
    small = page.locator("a, button, select, summary, .check, .field input").evaluate_all(
        """all => all.filter((each) => each.checkVisibility())
            .filter((each) => each.offsetHeight < 44 || each.offsetWidth < 38)
            .map((each) => each.outerHTML)"""
    )
    assert small == []


def test_no_spoilers_hides_the_secrets_at_once_and_survives_a_reload(page, delay):
    paste(page, SLIP)
    expect_secrets(page, 7)
    unfold(page, say("page-details"))
    held = delay("verdict/no-spoilers")
    page.get_by_label(say("page-no-spoilers")).check()
    held.wait()
    assert "4131" not in page.locator("main").text_content()
    expect(page.get_by_text(say("page-welcome"))).to_have_count(0)
    held.release()
    for _ in range(2):
        expect(page.locator(".verdict")).to_contain_text("row 2")
        assert not re.search("4131|should be|Why", page.locator("main").text_content())
        page.reload()


def test_a_case_shows_its_parts_which_light_their_rows(page):
    paste(page, "game: mastermind\n3251 1b 1w\n4156 2b 1w\n4652 3b 0w\n4653 3b 0w")
    unfold(page, say("page-why"))
    case = page.locator(".parts details details")
    for _ in range(20):
        if case.count():
            break
        press(page, say("page-next"))
    part = case.first.locator("p").first
    part.tap()
    row = re.search(r"[Rr]ow (\d)", part.text_content())[1]
    expect(page.locator(".step .in-use .number")).to_have_text([row])


@pytest.mark.on_both_transports
def test_each_of_several_games_has_its_verdict(page):
    paste(page, f"Puzzle 1\n{LOCK}\nPuzzle 2\n123 3b 0w\n456 0b 0w")
    games = page.locator(".pasted-games button")
    expect(games).to_contain_text(["042", "123"])
    expect(headline(page)).to_contain_text("042")
    games.last.tap()
    expect(headline(page)).to_contain_text("123")
    box(page).fill(f"Puzzle 1\n{LOCK}")
    expect(games).to_have_count(0)
    expect(headline(page)).to_contain_text("042")


def test_the_examples_are_judged(page):
    page.goto("./")
    press(page, say("page-example-slip"))
    expect(wrong_rows(page)).to_have_text(["6"])
    press(page, say("page-clear"))
    press(page, say("page-example-lock"))
    expect(headline(page)).to_contain_text("042")
    expect(headline(page)).to_be_in_viewport()
