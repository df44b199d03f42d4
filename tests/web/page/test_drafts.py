"""Pastes that are not understood in full."""

import re

import pytest
from paths import EXAMPLES
from playwright.sync_api import expect
from screen import box, headline, paste, press, say, slots, type_slowly

TWO_GAPS = "1234 1b 2w\n5678\n1357\n2468 0b 1w"


def gaps(page):
    return page.locator(".draft:not([aria-busy]) h2")


@pytest.mark.on_both_transports
def test_one_tap_fills_every_gap_with_the_same_words(page):
    paste(page, "682 1b 0w\n614 0b 1w\n206 0b 2w\n738 gloop\n913 gloop\n780 0b 1w")
    expect(gaps(page)).to_have_text(say("page-gaps", n=2))
    page.locator(".draft .chips .chip").first.tap()
    expect(headline(page)).to_contain_text("042")
    expect(box(page)).to_have_value(re.compile(r"738 (\[= 0b 0w\]) gloop\n913 \1 gloop"))


@pytest.mark.on_both_transports
def test_filled_gaps_outlast_no_spoilers_and_a_reload(page, delay):
    paste(page, TWO_GAPS)
    expect(gaps(page)).to_have_text(say("page-gaps", n=2))
    page.locator(".draft .chips .chip").nth(1).tap()
    held = delay("verdict/no-spoilers")
    page.get_by_label(say("page-no-spoilers")).check()
    held.release()
    expect(gaps(page)).to_have_text(say("page-gaps", n=1))
    page.reload()
    expect(gaps(page)).to_have_text(say("page-gaps", n=1))
    page.locator(".draft .chips .chip").first.tap()
    expect(box(page)).to_have_value("1234 1b 2w\n5678 0b 1w\n1357 0b 0w\n2468 0b 1w")


@pytest.mark.on_both_transports
def test_a_draft_takes_no_row_for_the_board_before_it(page, delay):
    paste(page, "682 1b 0w")
    expect(headline(page)).to_be_visible()
    press(page, say("page-add-a-row"))
    expect(slots(page)).to_have_count(3)
    held = [delay("sheet"), delay("verdict")]
    box(page).fill(TWO_GAPS)
    page.locator(".board .add").tap()
    page.keyboard.type("682 1 0\n")
    for reply in held:
        reply.release()
    expect(gaps(page)).to_be_visible()
    expect(slots(page)).to_have_count(0)
    expect(box(page)).to_have_value(TWO_GAPS)
    for _ in range(2):
        page.locator(".draft .chips .chip").first.tap()
    expect(slots(page)).to_have_count(4)


@pytest.mark.on_both_transports
def test_a_line_that_is_being_typed_is_no_error(page):
    paste(page, "1234 1b 2w\n56")
    expect(headline(page)).to_be_visible()
    type_slowly(page, "78")
    expect(page.get_by_text(say("page-finish-the-row"))).to_be_visible()
    expect(page.locator(".draft, .error:not(:empty)")).to_have_count(0)
    page.keyboard.type("\n")
    expect(gaps(page)).to_be_visible()
    expect(box(page)).to_be_focused()


def test_a_doubtful_line_stands_beside_the_verdict(page):
    paste(page, (EXAMPLES / "lock-german.txt").read_text("utf-8") + "The last digit is even.")
    expect(headline(page)).to_contain_text("608")
    expect(page.locator(".verdict .doubts")).to_contain_text("The last digit is even.")


def test_a_guess_with_a_typo_says_what_is_wrong_with_it(page):
    paste(page, "1234 1b 2w\n15I3 1b 0w\n5678 0b 1w")
    expect(page.locator(".draft .gap")).to_contain_text('"I"')
    page.get_by_label(say("page-guess-of-row", row=2)).fill("1513")
    page.keyboard.press("Enter")
    expect(box(page)).to_have_value(re.compile("1513 1b 0w"))


def test_one_tap_corrects_a_mistyped_colour(page):
    paste(page, "red red gren blue 1b 0w\nred blue blue green 0b 2w")
    label = say("page-change-answer", answer="red, red, green, blue")
    page.get_by_role("button", name=label).click()
    expect(box(page)).to_have_value(re.compile("red[ ,]red[ ,]green[ ,]blue 1b 0w"))
