import re
from pathlib import Path

import plain
from playwright.sync_api import expect

GAME = "#solve?row=6172+3b+0w&row=6162+2b+1w&row=3617+0b+3w"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def pick(page, code):
    for symbol in code:
        press(page, f"Peg {symbol}")


def give_answer(page, black, white):
    page.get_by_label(f"{black} black", exact=True).tap()
    page.get_by_label(f"{white} white", exact=True).tap()


def code_in(locator):
    return locator.locator(".code").get_attribute("aria-label").replace(" ", "")


def test_a_mis_scored_paste_gets_mended(page):
    page.goto("/")
    page.get_by_label("Or paste").fill(
        (Path(__file__).parent / "../examples/misscored.csv").read_text()
    )
    expect(page.locator(".total")).to_have_text("1 secret fits")
    press(page, "Correct row 6 to 1b 1w")
    expect(page.locator(".results")).to_contain_text("Every row true")
    page.reload()
    expect(page.locator(".advice .code")).to_have_attribute("aria-label", "yellow red orange pink")


def test_rows_are_tapped_together_edited_and_deleted(page):
    page.goto(GAME)
    expect(page.locator(".total")).to_have_text("15 secrets fit")
    expect(page.locator(".heat tr")).to_have_count(5)
    pick(page, "1111")
    give_answer(page, 2, 0)
    press(page, "Add row")
    expect(page.locator(".total")).to_have_text("2 secrets fit")
    press(page, "Edit row 4")
    give_answer(page, 0, 0)
    press(page, "Save row")
    expect(page.locator(".total")).to_have_text("3 secrets fit")
    press(page, "Delete row 4")
    expect(page.locator(".total")).to_have_text("15 secrets fit")


def test_a_paste_in_other_symbols_waits_for_the_rules(page):
    page.goto("/")
    page.get_by_label("Or paste").fill("RGBY 4b 0w\nRGBY 4b 0w")
    expect(page.get_by_role("alert").last).to_contain_text("set game to auto")
    page.locator("summary").tap()
    page.get_by_role("textbox", name="Symbols").fill("RGBYOP")
    page.keyboard.press("Tab")
    expect(page.locator(".total")).to_have_text("1 secret fits")


def test_names_are_typed_and_a_false_row_stays_false(page):
    page.goto("#solve?symbols=red,green,blue,black&row=red,red,red,red+?")
    press(page, "Edit row 1")
    page.keyboard.type("green blue blar")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Or paste")).to_have_value("green,blue,black,red ?")


def test_a_slow_reply_never_overwrites_a_newer_one(page):
    page.goto(GAME)
    expect(page.locator(".total")).to_have_text("15 secrets fit")
    held = []
    page.route("**/solve", lambda route: held.append((route, route.fetch())), times=1)
    press(page, "Delete row 3")
    while not held:
        page.wait_for_timeout(20)
    press(page, "Clear all")
    expect(page.locator(".total")).to_have_text("2,401 secrets fit")
    route, response = held[0]
    route.fulfill(response=response)
    page.wait_for_timeout(200)
    expect(page.locator(".total")).to_have_text("2,401 secrets fit")


def test_huge_counts_are_exact(page):
    page.goto("#solve?pegs=25&symbols=1234567")
    expect(page.locator(".total")).to_have_text(f"{7**25:,} secrets fit")


def test_symbols_and_pasted_text_stay_text(page):
    page.goto("#solve?pegs=2&symbols=<b>x</b>,<img>")
    expect(page.locator(".palette")).to_have_text("<b>x</b><img>")
    page.get_by_label("Or paste").fill("<h4>1234</h4> 1b 0w")
    expect(page.get_by_role("alert").last).to_contain_text("<h4>")
    expect(page.locator("main :is(b, img, h4)")).to_have_count(0)


def test_a_whole_game_as_breaker_by_keyboard_survives_a_restart(page, server):
    def with_seed(route):
        body = route.request.post_data_json
        route.continue_(post_data=body and {**body, "seed": 5})

    page.route("**/games", with_seed)
    page.goto("#play")
    page.get_by_label("Against").select_option("cunning")
    page.get_by_role("button", name="Start").press("Enter")
    for turn in range(1, 9):
        expect(page.locator(".editor h3")).to_have_text(f"Guess {turn} of 10")
        if turn == 3:
            server.stop()
            server.start()
            page.reload()
        page.get_by_role("button", name="Hint").press("Enter")
        code = code_in(page.locator(".advice"))
        page.get_by_label("Position 1").focus()
        page.keyboard.type(code)
        if page.locator(".advice h3").text_content() == "The secret":
            break
        page.keyboard.press("Enter")
    page.get_by_role("button", name="Name the secret").press("Enter")
    expect(page.locator(".notice")).to_contain_text("You win")
    expect(page.locator(".flag")).to_contain_text("Lie")
    expect(page.locator(".chart circle")).to_have_count(turn)


def test_a_whole_game_as_a_lying_maker(page):
    page.goto("#play")
    page.get_by_label("Your part").select_option("maker")
    press(page, "Start")
    for turn in range(1, 9):
        expect(page.locator(".row")).to_have_count(turn - 1)
        if page.locator(".notice").count():
            break
        truth = plain.score(code_in(page.locator(".asked")), "6172")
        give_answer(page, *((3, 0) if turn == 2 else truth))
        press(page, "Answer")
    expect(page.locator(".notice")).to_contain_text("The secret is 6172. The lie: row 2")


def test_a_puzzle_is_noted_checked_and_printed(page):
    page.goto("#puzzles?seed=7")
    press(page, "Rule out 3 at position 2")
    page.reload()
    expect(page.get_by_label("Rule out 3 at position 2")).to_have_attribute("aria-pressed", "true")
    pick(page, "1111")
    press(page, "Check")
    expect(page.locator(".notice")).to_contain_text("Not yet")
    page.get_by_label("Position 1:").tap()
    pick(page, "4265")
    press(page, "Check")
    expect(page.locator(".notice")).to_contain_text("Solved!")
    page.evaluate("() => { window.print = () => { document.title = 'printing'; }; }")
    press(page, "Print 4 puzzles")
    expect(page).to_have_title("printing")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf())) == 2


def test_counting(page):
    page.goto("#count")
    expect(page.locator(".total")).to_have_text("2,401 ways")
    press(page, "Bins")
    page.get_by_label("The order inside").check()
    expect(page.locator(".total")).to_have_text("2,522,520 ways")
    expect(page.locator("pre").first).to_contain_text("14!/(5! 4! 3! 2!)")
