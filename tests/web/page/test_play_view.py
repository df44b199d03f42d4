"""The Play view, in a real browser at phone width."""

import json
import re

import plain
import pytest
from playing import enter, is_at_guess, leave_game, open_file, played_rows, start_game
from playwright.sync_api import expect
from screen import code_in, control, press, say, send, slots, tap_answer, tap_code, unfold

PACE = 120  # milliseconds between the keys of someone who writes a note
CLASSIC = {"game": "mastermind"}


def answer_for(page, secret, lies):
    while page.locator(".asked").count():
        truth = plain.score(code_in(page.locator(".asked")), secret)
        enter(page, "{} {}".format(*lies.get(played_rows(page).count() + 1, truth)))


def notice(page):
    return page.locator(".turn .notice")


def jottings(page):
    unfold(page, say("page-notes"))
    return page.get_by_label(say("page-jottings"))


def lie_mark(page, row):
    return control(page, say("page-mark-as-lie", row=row))


def give_up(page):
    press(page, say("page-give-up"))
    press(page, say("page-yes"))


def saved_rows(page, game):
    return [tuple(row.values()) for row in send(page, f"games/{game['id']}")[1]["rows"]]


def look_for_moves(page):
    """As when the player comes back to the window."""
    page.evaluate("dispatchEvent(new Event('focus'))")


def test_a_whole_game_by_hints_and_keyboard_survives_a_restart(page, server):
    start_game(page, seed=5, maker="cunning")
    for turn in range(1, 9):
        is_at_guess(page, turn)
        if turn == 3:
            server.stop()
            server.start()
            page.reload()
        control(page, say("page-hint")).press("Enter")
        expect(page.locator(".advice")).to_be_in_viewport(ratio=0.99)
        if control(page, say("page-name-it")).count():
            break
        control(page, say("page-use-it")).press("Enter")
        expect(page.locator(".slots")).to_be_in_viewport(ratio=0.99)
        page.keyboard.press("Enter")
    control(page, say("page-name-it")).press("Enter")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(notice(page)).to_contain_text(say("breaker-won", n=turn - 1))
    expect(notice(page)).to_be_in_viewport()
    expect(page.locator(".turn")).to_be_focused()
    expect(page.locator(".played .flag")).to_have_count(1)
    expect(page.locator(".review .left").last).to_have_text(say("page-codes-left", n=1))


@pytest.mark.on_both_transports
def test_there_are_three_games_and_classic_says_how_to_win_but_nothing_of_lies(page):
    page.goto("#play")
    kinds = page.get_by_role("radio")
    expect(kinds).to_have_count(3)
    expect(kinds.first).to_be_checked()
    press(page, say("page-start"))
    expect(page.get_by_text(say("win-by-guessing"))).to_be_visible()
    tap_code(page.locator(".turn"), "11223")  # the fifth tap wipes nothing
    expect(slots(page)).to_have_text(list("1122"))
    press(page, say("page-guess"))
    is_at_guess(page, 2)
    before = page.locator("main").inner_text()
    give_up(page)
    expect(page.locator(".review .row")).to_have_count(1)
    shown = before + page.locator("main").inner_text()
    assert not re.search(r"(?i)\b(lies?|lying|bits|masterbrain|\db \dw)\b", shown)
    unfold(page, say("page-saved-file"))
    expect(page.locator("pre")).to_have_count(0)
    unfold(page, say("page-for-the-terminal"))
    expect(page.locator("pre")).to_contain_text("masterbrain review")
    for place, words in [(1, say("win-by-naming")), (2, say("you-may-lie", n=1))]:
        leave_game(page)
        kinds.nth(place).tap()
        press(page, say("page-start"))
        expect(page.get_by_text(words)).to_be_visible()


@pytest.mark.on_both_transports
def test_neither_a_late_answer_nor_a_move_elsewhere_takes_the_focus_from_a_note(page, delay):
    game, notes = start_game(page), jottings(page)
    move = delay("games/*/moves")
    tap_code(page.locator(".turn"), "1234")
    page.keyboard.press("Enter")
    notes.click()
    page.keyboard.type("next try", delay=PACE)
    move.release()
    expect(played_rows(page)).to_have_count(1)
    page.keyboard.type(" 5 5 6 7\n", delay=PACE)
    send(page, f"games/{game['id']}/moves", {"kind": "guess", "code": "1111", "rows": 1})
    look_for_moves(page)
    expect(played_rows(page)).to_have_count(2)
    expect(page.locator(".turn .error")).to_contain_text("somewhere else")
    page.keyboard.type("or 5567\n", delay=PACE)
    expect(notes).to_have_value("next try 5 5 6 7\nor 5567\n")
    assert [guess for guess, _ in saved_rows(page, game)] == ["1234", "1111"]


@pytest.mark.on_both_transports
def test_notes_outlast_a_reload_the_end_a_download_and_the_terminal(page, cli, tmp_path):
    start_game(page, seed=77, maker="devil")  # whose file gives no secret away
    enter(page, "1234")
    page.keyboard.type("56")
    lie_mark(page, 1).press("Space")
    jottings(page)
    control(page, say("page-rule-out", symbol="1", place=1)).press("ArrowDown")
    page.keyboard.press("Space")
    page.keyboard.press("Tab")
    page.keyboard.type("no 7")
    page.reload()
    expect(slots(page)).to_have_text(["5", "6", "", ""])
    unfold(page, say("page-saved-file"))
    with page.expect_download() as download:
        press(page, say("page-download"))
    download.value.save_as(file := tmp_path / "game.json")
    notes = {"text": "no 7", "lies": [1], "ruled_out": [[2, "1"]]}
    assert json.loads(file.read_text())["notes"] == notes
    cli("play", "--resume", file, stdin="5566\n")
    jottings(page).fill("no 7, later")
    address, games = page.url, len(send(page, "games?limit=999")[1])
    open_file(page, file)
    expect(played_rows(page)).to_have_count(2)
    give_up(page)
    expect(page.locator(".review .row")).to_have_count(2)
    expect(page.locator("[aria-pressed=true]")).to_have_count(2)
    expect(jottings(page)).to_have_value("no 7, later")
    assert (page.url, len(send(page, "games?limit=999")[1])) == (address, games)


@pytest.mark.on_both_transports
def test_notes_that_an_earlier_page_kept_in_the_browser_join_the_game(page):
    game = start_game(page)
    enter(page, "1234")
    marks = {"Mark row 1 as a lie": True, "Rule out 3 at position 2": True}
    first = marks | {"Rule out 4 at position 2": False, "text": "no 7"}
    key = f"notes game {game['id']}"
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(first)])
    page.reload()
    expect(lie_mark(page, 1)).to_have_attribute("aria-pressed", "true")
    notes = send(page, f"games/{game['id']}")[1]["notes"]
    assert notes == {"text": "no 7", "lies": [1], "ruled_out": [[2, "3"]]}
    assert page.evaluate("(key) => localStorage.getItem(key)", key) is None


@pytest.mark.on_both_transports
def test_a_win_is_listed_by_its_guesses_and_the_review_counts_the_waste(page):
    start_game(page, maker="honest")
    for guess in ["4774"] * 3:
        enter(page, guess)
    press(page, say("page-name-last-guess"))
    press(page, say("page-yes"))
    expect(page.locator(".review .row").last).to_contain_text(say("move-should-name"))
    expect(page.locator(".review")).not_to_contain_text("bits")
    unfold(page, say("page-skill-and-luck"))
    expect(page.locator(".figures tr")).to_have_count(4)
    press(page, say("page-new-game"))
    won = re.compile(say("result-won", n=3), re.IGNORECASE)
    expect(page.locator(".kept li").first).to_contain_text(won)


def test_giving_up_and_naming_ask_first(page):
    game, fault = start_game(page), page.locator(".turn .error")
    press(page, say("page-name-the-secret"))
    expect(fault).to_have_text(say("page-fill-first"))
    control(page, say("page-give-up")).dblclick()
    press(page, say("page-no"))
    tap_code(page.locator(".turn"), "1234")
    expect(fault).to_be_empty()
    press(page, say("page-name-the-secret"))
    expect(page.locator(".question")).to_contain_text(say("page-name-question", code="1234"))
    assert send(page, f"games/{game['id']}")[1]["status"] == "playing"
    press(page, say("page-yes"))
    expect(notice(page)).to_contain_text(say("breaker-misnamed", code="1234"))


def test_a_maker_who_lied_once_is_asked_at_the_end(page):
    start_game(page, role="maker")
    answer_for(page, "6172", {2: (3, 0)})
    expect(notice(page)).to_contain_text(say("is-this-it"))
    expect(page.locator(".turn")).to_be_focused()
    press(page, say("page-yes"))
    expect(notice(page)).to_contain_text(say("secret-was", secret="6172"))
    expect(page.locator(".played .row:has(.flag) .number")).to_have_text(["2"])


@pytest.mark.on_both_transports
def test_a_maker_who_lied_too_often_is_told_to_mend_and_can(page):
    start_game(page, role="maker")
    answer_for(page, "6172", {1: (1, 0), 2: (0, 0)})
    press(page, say("page-no"))
    page.keyboard.type("6173\n")
    press(page, say("page-correct-my-code"))
    slots(page).last.tap()
    page.keyboard.type("2\n")
    flagged = page.locator(".played .row:has(.flag) .number")
    expect(flagged).to_have_text(["1", "2"])
    expect(notice(page)).to_contain_text(say("mend-the-game"))
    page.reload()
    press(page, say("page-mend-row", row=1))
    page.keyboard.type("{} {}\n".format(*plain.score(code_in(played_rows(page)), "6172")))
    expect(flagged).to_have_text(["2"])
    assert code_in(page.locator(".secret")) == "6172"


def test_a_maker_whose_answers_clash_is_told_how_to_go_on(page):
    start_game(page, role="maker", rules=CLASSIC)
    for _ in range(2):
        enter(page, "0 0")
    expect(page.locator(".played .flag")).to_have_count(2)
    expect(page.get_by_text(say("page-how-to-mend"))).to_be_visible()
    press(page, say("page-undo"))
    is_at_guess(page, 2)


def test_only_the_answers_that_were_meant_are_given(page):
    game = start_game(page, role="maker")
    enter(page, "2 1")
    page.keyboard.press("Enter")
    expect(page.get_by_text(say("page-answer-first"))).to_be_visible()
    page.keyboard.type("3 1\n")
    expect(page.locator(".turn > .error")).not_to_be_empty()  # no code earns that
    tap_answer(page, 1, 0)
    press(page, say("page-mend-row", row=1))
    expect(page.locator(".answer-entry .black").get_by_role("radio").nth(2)).to_be_checked()
    press(page, say("page-cancel"))
    control(page, say("page-give-answer")).dblclick(delay=100)
    is_at_guess(page, 3)
    assert [said for _, said in saved_rows(page, game)] == ["2b 1w", "1b 0w"]


def test_a_double_click_on_start_makes_one_game(page, server, delay):
    page.goto("#play")
    before, held = len(list(server.folder.glob("*.json"))), delay("games")
    control(page, say("page-start")).dblclick()
    held.release()
    is_at_guess(page, 1)
    assert len(list(server.folder.glob("*.json"))) == before + 1


def test_a_late_or_lost_reply_keeps_what_was_typed_and_calls_off_a_hint(page, delay):
    game = start_game(page)
    page.route("**/moves", lambda route: route.abort(), times=1)
    page.keyboard.type("1234\n")
    expect(control(page, say("page-try-again"))).to_be_visible()
    expect(slots(page)).to_have_text(list("1234"))
    page.route("**/hint", lambda _: None)  # never answered
    press(page, say("page-hint"))
    move = delay("games/*/moves")
    press(page, say("page-try-again"))
    move.wait()
    page.keyboard.type("56")
    with page.expect_event("requestfailed") as called_off:
        move.release()
    assert called_off.value.url.endswith("/hint")
    enter(page, "67")
    assert [guess for guess, _ in saved_rows(page, game)] == ["1234", "5667"]
    expect(page.locator(".advice, .error:not(:empty)")).to_have_count(0)


def test_the_board_follows_the_terminal(page, cli):
    game = start_game(page)
    press(page, say("page-hint"))
    expect(page.locator(".advice")).to_be_visible()
    cli("play", "--resume", game["file"], stdin="1234\n")
    expect(played_rows(page)).to_have_count(1)
    expect(page.locator(".advice")).to_have_count(0)


def test_why_steps_through_the_rows_and_outlasts_a_reload(page):
    start_game(page, maker="honest")
    for guess in ("1234", "1234", "5566", "5566"):
        enter(page, guess)
    press(page, say("page-known-so-far"))
    expect(page.locator(".step")).to_be_in_viewport(ratio=0.99)
    press(page, say("page-next"))
    page.reload()
    expect(page.locator(".pager")).to_contain_text("Step 2 of")
    expect(page.locator(".step .peg.lit").first).to_have_css("outline-style", "solid")
    small = page.locator("main :is(button:not(.slot), a, summary):visible").evaluate_all(
        "all => all.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)"
        ".map((each) => each.outerHTML)"
    )
    assert small == []


def test_the_list_reaches_every_game_and_shows_the_unfinished(page, server):
    for _ in range(21):
        game = page.request.post("api/v1/games", data={}).json()
    page.request.post(f"api/v1/games/{game['id']}/moves", data={"kind": "resign", "rows": 0})
    page.goto("#play")
    games = page.locator(".kept li")
    expect(games.first).to_contain_text(re.compile(say("result-resigned"), re.IGNORECASE))
    press(page, say("page-more-games"))
    expect(games).to_have_count(min(40, len(send(page, "games?limit=999")[1])))
    page.get_by_label(say("page-only-unfinished")).check()
    expect(games.first).to_contain_text(say("page-not-begun"))


@pytest.mark.on_both_transports
def test_a_second_deletion_leaves_the_first_game_to_be_brought_back(page):
    ids = {start_game(page, seed=seed)["id"] for seed in (1, 2)}
    leave_game(page)
    deleted = page.locator(".deleted li")
    for count, game in enumerate(ids, 1):
        page.locator(f".kept li:has([href$='{game}']) button").dblclick()
        expect(deleted).to_have_count(count)
        expect(page.locator(f".kept [href$='{game}']")).to_have_count(0)
    press(deleted.last, say("page-bring-back"))
    expect(deleted).to_have_count(1)
    press(page, say("page-erase-game"))
    press(page, say("page-yes"))
    expect(deleted).to_have_count(0)
    assert len(ids & {game["id"] for game in send(page, "games?limit=999")[1]}) == 1


@pytest.mark.on_both_transports
def test_five_pegs_of_eight_colours_do_not_wrap_with_large_text(page):
    start_game(page, rules={"game": "super-mastermind", "lies": "0-1"})
    page.evaluate("document.documentElement.style.fontSize = '150%'")
    enter(page, "11223")
    jottings(page)
    lines = ".played .code, .turn .slots, .turn .palette, .notes > div"
    assert_on_one_line(page, lines)
    give_up(page)
    expect(page.locator(".review .row")).to_have_count(1)
    assert_on_one_line(page, ".review .code")


def assert_on_one_line(page, selector):
    tops = page.locator(selector).evaluate_all(
        "all => all.map((line) => [...line.querySelectorAll('.peg')]"
        ".map((peg) => Math.round(peg.getBoundingClientRect().top)))"
    )
    assert tops
    assert all(len(set(line)) == 1 for line in tops)
