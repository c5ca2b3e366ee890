"""Seeded fuzzing of our own parsers. Each input is read or refused, within a cap on work that is counted."""

import json
import sys
import unicodedata
from collections import Counter
from contextlib import contextmanager
from random import Random

import pytest
from starlette.requests import HTTPConnection

from scopa import Card, Match, Move, Record, Rules, ScopaError
from scopa.bots.arena.protocol import read_answer, read_request, write_request
from scopa.tables.model.keys import read_code
from scopa.tables.model.names import checked_name
from scopa.web.pages.language import translator_for
from tests.support.games import random_match

ROUNDS = 150
# Beyond what the sound sample takes. Lines of Python may not grow with the input at all.
SPARE_LINES = 6000
PASSES_OVER_THE_INPUT = 12
SPARE_CHARACTERS = 200_000

PIECES = [
    "\u0301",
    "\u0316",
    " ",
    "7d",
    "7d+",
    ":",
    "+",
    ",",
    "it;q=0.5,",
    "-",
    "♦\ufe0f",
    "\ud800",
    "\0",
    "9",
    "İ",
]
SIZES = [0, 1, 2, 30, 190, 4000, 15_000]
RECORD = Record(random_match(Rules(target=1), seed=1), ("Niccolò", "Hops")).to_dict()
DEALT = Match().deal(dealer=1, rng=Random(0))
REQUEST = json.loads(write_request(DEALT.play(DEALT.view(0).legal[0]).view(1)))


@contextmanager
def counting():
    """Lines of Python run, and the characters that strings' methods and normalising go through."""
    work, normalize = Counter(), unicodedata.normalize

    def count_line(frame, event, _):
        work["lines"] += event == "line"
        return count_line

    def count_characters(frame, event, function):
        if event == "c_call" and isinstance(text := function.__self__, str | bytes):
            work["characters"] += len(text)

    def quadratic(form, text):
        work["characters"] += len(text) ** 2
        return normalize(form, text)

    trace, profile = sys.gettrace(), sys.getprofile()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(unicodedata, "normalize", quadratic)
        sys.settrace(count_line)
        sys.setprofile(count_characters)
        try:
            yield work
        finally:
            sys.settrace(trace)
            sys.setprofile(profile)


def swollen_text(text, rng):
    at = rng.randint(0, len(text))
    return text[:at] + "".join(piece * rng.choice(SIZES) for piece in rng.sample(PIECES, 2)) + text[at:]


def spoiled(value, rng):
    """With one value, somewhere inside, swollen or replaced."""
    if value and isinstance(value, dict | list) and rng.random() < 0.8:
        key, copy = rng.choice(list(value) if isinstance(value, dict) else range(len(value))), value.copy()
        copy[key] = spoiled(value[key], rng)
        return copy
    size = rng.choice(SIZES)
    if isinstance(value, str) and rng.random() < 0.8:
        return swollen_text(value, rng)
    if isinstance(value, list) and rng.random() < 0.5:
        return value[:1] * min(size, 4000 if len(str(value[:1])) < 99 else 2)
    return rng.choice(
        [
            None,
            True,
            -1,
            1e308,
            10**size if size < 200 else 0.5,
            [1.0] * size,
            dict.fromkeys(range(size)),
            "NESTED",
        ]
    )


def spoiled_json(value, rng):
    depth = rng.choice([50, *range(850, 1000, 10), 20_000])
    saved = json.dumps(spoiled(value, rng)).replace('"NESTED"', "[" * depth + "]" * depth).encode()
    at = rng.randint(0, len(saved))
    return saved if rng.random() < 0.85 else saved[:at] + rng.randbytes(1) * rng.choice(SIZES) + saved[at:]


def language(header):
    headers = [(b"accept-language", header.encode(errors="replace"))]
    return translator_for(HTTPConnection({"type": "http", "query_string": b"", "headers": headers}))


def rules(saved):
    return Record.parse(b'{"format": 1, "deals": [], "rules": %b}' % saved)


PARSERS = {
    "record": (Record.parse, RECORD),
    "names in a record": (Record.parse, {"format": 1, "names": ["Ada", "Bea"], "deals": []}),
    "rules": (rules, {"players": 4, "hand": 9, "napola": True}),
    "bot request": (read_request, REQUEST),
    "bot answer": (read_answer, {"move": "7d:3s+4b"}),
    "card": (Card.parse, "k♦"),
    "move": (Move.parse, "7d:3s+4b"),
    "name": (checked_name, "Niccolò"),
    "code": (read_code, "bcd-346"),
    "language": (language, "it-IT,en;q=0.8"),
}


@pytest.mark.parametrize(("parse", "sample"), PARSERS.values(), ids=PARSERS)
def test_any_input_is_read_or_refused_with_bounded_work(parse, sample):
    rng, is_text = Random(0), isinstance(sample, str)
    with counting() as usual:
        parse(sample if is_text else json.dumps(sample).encode())
    assert usual["lines"]
    for _ in range(ROUNDS):
        given, words = (swollen_text if is_text else spoiled_json)(sample, rng), ""
        with counting() as work:
            try:
                parse(given)
            except ScopaError as refusal:
                words = str(refusal)
        assert words.isprintable()
        assert len(words) < 400
        assert work["lines"] <= usual["lines"] + SPARE_LINES
        assert work["characters"] <= PASSES_OVER_THE_INPUT * len(given) + SPARE_CHARACTERS
