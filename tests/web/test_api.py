import json
import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import plain
import pytest
from paths import EXAMPLES

from masterbrain._core.spelled import SpelledClue
from masterbrain._read.editing import _Editor
from masterbrain._web.requests import Written

CLUES = [
    {"guess": "6172", "feedback": "3b 0w"},
    {"guess": "6162", "feedback": "2 bulls 1 cow"},
    {"guess": "3617", "feedback": "0A3B"},
]
OUT_OF_REACH = {
    "rules": {"pegs": 20, "symbols": "ABCDEFGHIJKLMNOPQRST"},
    "clues": [
        {"guess": "ABCDEFGHIJKLMNOPQRST", "feedback": "2b 10w"},
        {"guess": "GMATDJLGOBISKENCQAHF", "feedback": "1b 10w"},
        {"guess": "REKIBOFMASLHTDGPCJNE", "feedback": "1b 10w"},
    ],
}


@pytest.fixture
def api(server):
    with httpx.Client(base_url=f"{server.url}/api/v1", timeout=60, trust_env=False) as client:
        yield client


def test_solve(api):
    reply = api.post("/solve", json={"clues": CLUES})
    assert (reply.json()["count"], reply.json()["fits_all"]) == (14, 1)
    assert "default-src 'self'" in reply.headers["content-security-policy"]


def test_openapi_describes_every_reply(api):
    paths = api.get("/openapi.json").json()["paths"]
    assert all(path.startswith("/api/v1/") for path in paths)
    assert "Solved" in json.dumps(paths["/api/v1/solve"]["post"]["responses"]["200"])


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "127.0.0.1.example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_other_sites_are_refused(api, headers):
    assert api.get("/games", headers=headers).status_code == 403


@pytest.mark.parametrize(
    ("path", "content", "status", "words"),
    [
        ("/solve", b"{", 400, "JSON"),
        ("/solve", b"[" * 100_000, 400, "body"),
        ("/solve", b'{"limit": "x"}', 400, "limit: this must be a valid integer"),
        ("/solve", b'{"limit": 1001}', 400, "limit: this must be less than or equal to 1000"),
        ("/games", b'{"role": "x"}', 400, "role: this must be 'breaker' or 'maker'"),
        ("/games", b'{"maker": "%s"}' % (b"x" * 101), 400, "at most 100 characters"),
        ("/solve", b'{"rules": {"lies": 1.5}}', 400, "rules.lies: this cannot be its value"),
        ("/solve", b'{"rules": {"peg": 3}}', 400, "rules.peg"),
        ("/solve", b'{"rules": {"pegs": 33}}', 422, "32"),
        ("/solve", b'{"rules": {"symbols": "\\ud800a"}}', 400, ""),
        ("/solve", b'{"clues": [{"guess": "1234", "feedback": "3b 1w"}]}', 400, "row 1"),
        ("/read", b'{"text": "%s"}' % (b"1" * 1_100_000), 422, "1 MB"),
        ("/read", b" " * 2_100_000, 413, "2 MB"),
        ("/ways", b'{"question": "permutations", "first": "99999999"}', 422, "digits"),
        ("/games/upload", b'{"text": "{}"}', 400, "no game file"),
        ("/games/0123456789abcdef/moves", b'{"kind": "resign", "rows": 0}', 404, "no such game"),
        ("/games/notes.txt/moves", b'{"kind": "resign", "rows": 0}', 400, "id"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_requests(api, path, content, status, words):
    reply = api.post(path, content=content, headers={"Content-Type": "application/json"})
    assert reply.status_code == status
    assert words in reply.json()["error"]


@pytest.mark.parametrize(
    ("rules", "sentence"),
    [
        ({"pegs": "four"}, "Write the number of pegs, such as 4."),
        ({"max_guesses": "lots"}, '"lots" is not a whole number'),
        ({"game": "x" * 101}, "That is too long."),
        ({"lies": 1.5}, "1.5"),
    ],
)
def test_a_refusal_has_a_plain_sentence_for_players(api, rules, sentence):
    assert sentence in api.post("/rules", json={"rules": rules}).json()["sentence"]


def test_the_page_gets_every_word_that_it_names_and_no_other(api):
    words = api.get("/words", params={"prefer": "tlh,../en,en"}).json()
    assert words["language"] == "en"
    assert [name for name, forms in words["entries"].items() if not forms] == []
    assert words["entries"]["blacks"]["bulls"] == ["{n} bull", "{n} bulls"]
    assert "server-busy" not in words["entries"]


def test_heavy_work_times_out_and_holds_up_nothing(api):
    with ThreadPoolExecutor(1) as pool:
        heavy = pool.submit(api.post, "/solve", json=OUT_OF_REACH)
        counts = [api.post("/solve", json={"clues": CLUES}).json()["count"] for _ in range(5)]
        assert (counts, heavy.done()) == ([14] * 5, False)
    assert heavy.result().status_code == 422
    assert "time limit" in heavy.result().json()["error"]
    assert heavy.result().json()["timed_out"]
    assert not api.post("/solve", json={"rules": {"pegs": 33}}).json()["timed_out"]


def test_the_members_of_a_count_come_with_their_legend(api):
    reply = api.post("/ways", json={"question": "bins", "first": "3", "second": "2"})
    assert reply.json()["legend"].startswith("Each o is one item")


def test_abandoned_work_gives_up_its_place(api):
    for _ in range(25):
        with pytest.raises(httpx.ReadTimeout):
            api.post("/solve", json=OUT_OF_REACH, timeout=httpx.Timeout(5, read=0.03))
    reply = api.post("/ways", json={"question": "combinations", "first": "1000", "second": "2"})
    assert reply.json()["count_text"] == "499500"


def test_no_reply_gives_away_a_secret_in_play(api):
    started = api.post("/games", json={"maker": "honest", "seed": 987654321})
    path = f"/games/{started.json()['id']}"
    moved = api.post(f"{path}/moves", json={"kind": "guess", "rows": 0, "code": "1234"})
    others = [api.get(each) for each in ("/games", path, f"{path}/review", f"{path}/file")]
    assert others[-1].status_code == 409
    secret = api.post(f"{path}/moves", json={"kind": "resign", "rows": 1}).json()["secret"]
    for reply in (started, moved, *others):
        assert f'"{secret}"' not in reply.text
        assert "987654321" not in reply.text
    assert json.loads(api.get(f"{path}/file").text)["seed"] == 987654321


def test_a_move_is_not_made_twice(api):
    path = f"/games/{api.post('/games', json={}).json()['id']}/moves"
    move = {"kind": "guess", "rows": 0, "code": "1234"}
    with ThreadPoolExecutor(4) as pool:
        statuses = pool.map(lambda _: api.post(path, json=move).status_code, range(4))
    assert sorted(statuses) == [200, 409, 409, 409]


def test_an_answer_to_a_stale_guess_is_refused(api):
    path = f"/games/{api.post('/games', json={'role': 'maker'}).json()['id']}/moves"
    move = {"kind": "score", "rows": 0, "code": "7777", "feedback": "0b 0w"}
    assert "changed elsewhere" in api.post(path, json=move).json()["error"]


def test_games_move_to_the_terminal_and_back(api, cli):
    cli("play", "--save", "game.json", stdin="1122\n")
    with open("game.json") as saved:
        game = api.post("/games/upload", json={"text": saved.read()}).json()
    cli("play", "--resume", game["file"], stdin="3456\n")
    assert [row["guess"] for row in api.get(f"/games/{game['id']}").json()["rows"]] == [
        "1122",
        "3456",
    ]


def test_a_port_in_use(server, cli):
    status, _, err = cli("serve", "--port", server.port)
    assert (status, "in use" in err) == (2, True)


def example(name):
    return (EXAMPLES / name).read_text()


@pytest.mark.parametrize("name", ["game.txt", "lock.txt", "misscored.csv", "sunday.txt"])
def test_the_verdict_and_its_explanation_are_the_commands(api, cli, name):
    game = {"text": example(name)}
    solved = json.loads(cli("solve", "-", "--json", stdin=game["text"]).out)
    assert api.post("/verdict", json=game).json()["verdict"] == solved["verdict"]
    explained = json.loads(cli("explain", "-", "--json", stdin=game["text"]).out)
    assert api.post("/verdict/explanation", json=game).json()["steps"] == explained["steps"]


@pytest.mark.parametrize(
    "game",
    [
        {"text": example("lock.txt").removeprefix("game: lock\n")},
        {"text": example("misscored.csv")},
        {"text": example("sunday.txt"), "rules": {"colors": 8}},
        {"text": "123A 1b 0w\n4567 0b 2w\n8901 1b 1w", "rules": {"colors": 12}},
        {"text": "1234 1 bull 2 cows\n5678 0 bulls 1 cow"},
        {"text": "90342 2 correct\n70794 0 correct\n39458 2 correct"},
        {"text": "contains: 1\nsum: 9\nno-leading-zero\n1234 1b 0w", "known": {"contains": "5"}},
        {"text": "Six colours.\nThe secret has no 5.\nlies: 0-2\n1234 1b 0w"},
    ],
)
def test_a_paste_written_out_again_means_the_same(api, game):
    before = api.post("/verdict", json=game).json()
    chosen = Written(**game).settings()
    editor = _Editor(game["text"], chosen, 0)
    _, text, _ = editor.afresh([SpelledClue(**clue) for clue in before["clues"]], [])
    after = api.post("/verdict", json=game | {"text": text}).json()
    for key in ("description", "clues", "given"):
        assert after[key] == before[key]
    assert after["verdict"]["secrets"] == before["verdict"]["secrets"]


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("1234 1b 0w", "1 2 3 4 5"),
        ("RGBY 1b 0w", "R G B Y P"),
        ("symbols: 1-8\n1234 1b 0w", "1 2 3 4 5"),
        ("symbols: RGBY\nRGBY 1b 0w", "R G B Y P"),
    ],
)
def test_a_number_of_colours_keeps_the_games_own_names(api, text, symbols):
    reply = api.post("/sheet", json={"text": text, "rules": {"colors": 5}})
    assert reply.json()["rules"]["symbols"] == symbols.split()


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("/solve", {"rules": 3}),
        ("/solve", {"rules": {"lies": 1.5}}),
        ("/solve", {"rules": {"symbols": [1]}}),
        ("/solve", {"clues": [3]}),
        ("/solve", []),
        ("/verdict", {}),
        ("/verdict", {"text": "", "rules": {"colors": 99}}),
        ("/verdict", {"text": "", "rules": {"pegs": "four"}}),
        ("/verdict", {"text": "1234 1b 0w", "known": {"sum": "x"}}),
        ("/verdict", {"text": "game: mastermind\n1278 1b 0w"}),
        ("/verdict/secrets", {"text": "", "lies": [2]}),
        ("/verdict/explanation", {"text": ""}),
        ("/verdict/explanation", {"text": "123456789012 1b 0w"}),
    ],
)
def test_no_refusal_names_a_schema_or_an_option(api, route, body):
    reply = api.post(route, json=body)
    assert reply.status_code in (400, 422)
    jargon = r"--\w|RuleChoices|instance|Input should|constrained|\.int\b|list\["
    assert not re.search(jargon, reply.json()["error"])


def test_a_count_that_doubts_the_win_says_so_and_does_not_lead(api):
    game = {"text": "lies: 0-1\n1234 1b 1w\n3465 4b 0w"}
    first, second = api.post("/verdict", json=game).json()["scopes"]
    assert api.post("/verdict/secrets", json=game | {"lies": first["lies"]}).json()["count"] == 1
    assert "up to 1 lie" in second["label"]
    assert "the win" in second["label"]


def test_a_verdict_out_of_reach_says_what_is_known(api):
    reply = api.post("/verdict", json={"text": json.dumps(OUT_OF_REACH)})
    assert reply.status_code == 422
    assert reply.json()["at_least"] >= len(reply.json()["secrets"])
    estimate = reply.json()["estimate"]
    assert reply.json()["at_least"] < estimate["low"] <= estimate["value"] <= estimate["high"]


def test_answers_that_are_not_understood_come_as_a_draft(api):
    reply = api.post("/verdict", json={"text": "1234 1b 2w\n5673 quite good"})
    rows = [(row["guess"], row["feedback"]) for row in reply.json()["draft"]]
    assert (reply.status_code, rows) == (400, [("1234", "1b 2w"), ("5673", None)])


def test_half_a_character_is_bad_input(api):
    body, kind = rb'{"text": "1234 1b 2w \ud83d"}', {"Content-Type": "application/json"}
    reply = api.post("/verdict", content=body, headers=kind)
    assert reply.status_code == 400
    assert "character" in reply.json()["error"]


def test_each_unusual_scoring_has_an_example_that_shows_it(api):
    meanings = api.get("/scorings").json()
    assert meanings["per-symbol"].endswith("1112 gets 2 black in place of 2 black and 1 white.")
    assert [name for name in plain.HABITS if "For example" not in meanings[name]] == []
