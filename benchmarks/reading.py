"""How the time to read a paste grows with its size, up to the limit of 1 MB."""

import time
import warnings
from contextlib import suppress

from measure import seconds

import masterbrain as mb

ROWS = "6172 3b 0w\n6162 2b 1w\n3617 0b 3w\n"
FILLINGS = {
    "prose": "We played all evening and the dog ate one of the red pegs, which was wrong of it. ",
    "Chinese": "两个数字正确",
    "numbers": "12 345 ",
    "half answers": "one is right but ",
}


def read(text):
    with suppress(mb.MasterbrainError):
        mb.read_clues(text)


def milliseconds(text):
    return 1000 * seconds(lambda: read(text), 1, time.process_time)


warnings.simplefilter("ignore")
read(ROWS)
print(f"3 rows: {milliseconds(ROWS):.0f} ms; 999 rows: {milliseconds(ROWS * 333):.0f} ms")
for name, filling in FILLINGS.items():
    per_kilobyte = [
        milliseconds(ROWS + filling * (1000 * kilobytes // len(filling.encode()))) / kilobytes
        for kilobytes in (10, 100, 990)
    ]
    print(f"{name}, ms a kB at 10, 100 and 990 kB:", *(f"{each:.0f}" for each in per_kilobyte))
