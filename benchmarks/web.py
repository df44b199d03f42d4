"""The web board on loopback: one client, then 20 at once, with and without a large count."""

import re
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
from measure import MASTERBRAIN, random_clues

import masterbrain as mb


def question(rules, rows, seed):
    clues = random_clues(rules, rows, seed)
    return {
        "rules": {"pegs": rules.pegs, "symbols": list(rules.symbols)},
        "clues": [{"guess": guess, "feedback": str(said)} for guess, said in clues],
    }


def solves(client, seeds):
    """The milliseconds that each takes. Any error ends the benchmark."""
    times = []
    for seed in seeds:
        body, start = question(mb.Rules(), 1 + seed % 6, seed), time.perf_counter()
        client.post("/solve", json=body).raise_for_status()
        times.append(1000 * (time.perf_counter() - start))
    return times


def measure(client, label):
    for clients, each in ((1, 200), (20, 20)):
        with ThreadPoolExecutor(clients) as pool:
            runs = pool.map(solves, [client] * clients, [range(each)] * clients)
        times = [taken for run in runs for taken in run]
        percentile = statistics.quantiles(times, n=20)[-1]
        print(f"{label}, {clients} at once: 95th percentile {percentile:.0f} ms, no error")


with tempfile.TemporaryDirectory() as games:
    command = [MASTERBRAIN, "serve", "--port", "0", "--no-browser", "--games", games]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        url = re.search(r"http\S+/", server.stdout.readline())[0]
        try:
            client = httpx.Client(base_url=f"{url}api/v1", timeout=60, trust_env=False)
            solves(client, range(5))
            measure(client, "alone")
            large = question(mb.Rules(pegs=15, symbols="ABCDEFGHIJKLMNO"), 6, 1)
            with ThreadPoolExecutor(1) as background:
                count = background.submit(client.post, "/solve", json=large)
                time.sleep(3)
                measure(client, "beside a large count")
                if count.done():
                    raise SystemExit("the large count ended too soon to be in the way")
        finally:
            server.terminate()
