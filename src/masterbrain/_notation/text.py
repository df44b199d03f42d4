"""From the bytes of a file to tidy text."""

import re
import unicodedata

from masterbrain._core.limits import MAX_CLUE_BYTES
from masterbrain._errors import InputError, LimitError

# By rank. Left to judge for itself, the library takes UTF-8 that is full of pegs for gibberish.
_ENCODINGS = {"utf_8": 0, "utf_32": 0, "utf_16": 1, "cp1252": 2, "utf_16_le": 3, "utf_16_be": 3}
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x1f\x8b", b"\x89PNG")

# What word processors put in place of plain punctuation, and marks that cannot be seen.
_PLAIN = {
    **dict.fromkeys(map(ord, "‐‑‒–—―−"), "-"),
    **dict.fromkeys(map(ord, "“”„«»"), '"'),
    **dict.fromkeys(map(ord, "‘’‚"), "'"),
    **dict.fromkeys(map(ord, "→⇒➔➜➡⟶"), "->"),
    **dict.fromkeys(map(ord, "│┃║"), "|"),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\u20e3\xad\x1a"), ""),
    **{full_width: chr(full_width - 0xFEE0) for full_width in range(0xFF01, 0xFF5F)},
}


def decode(data: str | bytes) -> str:
    """The text of a clue file, with plain punctuation and `\\n` for every line end."""
    size = len(data if isinstance(data, bytes) else data.encode(errors="replace"))
    if size > MAX_CLUE_BYTES:
        raise LimitError("the clues are over the limit of 1 MB; is this the right file?")
    text = data if isinstance(data, str) else _decode_bytes(data) if data else ""
    if "\0" in text:
        raise InputError("this is not a text file; save the clues as plain text or CSV")
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[0-9;]*m", "", text)  # colours, in text saved from a terminal
    return tidy(re.sub("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]", "\n", text))


def tidy(text: str) -> str:
    if text.isascii():
        return text.replace("\x1a", "")
    return re.sub(r"[^\S\t\n]", " ", unicodedata.normalize("NFC", text.translate(_PLAIN)))


def _decode_bytes(data: bytes) -> str:
    if data.startswith(_NOT_TEXT):
        raise InputError("this is a workbook, document or archive; save it as plain text or CSV")
    from charset_normalizer import from_bytes

    texts = from_bytes(data, cp_isolation=list(_ENCODINGS), threshold=100)
    if not texts:
        raise InputError("this is no text in a known encoding; save the clues as UTF-8")
    return str(min(texts, key=lambda text: ("\0" in str(text), _ENCODINGS[text.encoding], text)))
