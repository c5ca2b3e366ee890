import json
import pickle
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopa import Record, RecordError, Rules
from scopa.rules.deck import seal
from scopa.rules.record import MAX_RECORD_BYTES
from tests.support.games import ALL_RULES, random_match, rules_id

RECORD = Record(random_match(Rules(target=6), seed=1), ("Niccolò", "Hops"))
TEXT = json.dumps(RECORD.to_dict(), indent=2, ensure_ascii=False)


def edited(*path, to):
    """The record's text with one value replaced, or removed by `...`."""
    record = holder = RECORD.to_dict()
    *parents, last = path
    for key in parents:
        holder = holder[key]
    if to is ...:
        del holder[last]
    else:
        holder[last] = to
    return json.dumps(record)


@pytest.mark.parametrize("rules", ALL_RULES[::5], ids=rules_id)
def test_a_record_reads_back_as_the_same_match(rules):
    record = Record(random_match(rules, seed=0), tuple("ABCD"[: rules.players]))
    assert Record.parse(json.dumps(record.to_dict())) == record


def test_a_deal_still_in_play_is_not_written():
    match = Record.parse(edited("deals", slice(1, None), to=[])).match.deal()
    assert len(Record(match, RECORD.names).to_dict()["deals"]) == 1


SAVED = {
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "tabs": TEXT.replace("  ", "\t").encode(),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 without a mark": TEXT.encode("utf-16-be"),
    "UTF-32": TEXT.encode("utf-32"),
    "Notepad's ANSI": TEXT.encode("cp1252"),
    "capitals": TEXT.upper().replace("NICCOLÒ", "Niccolò").replace("HOPS", "Hops"),
    "separate accents": unicodedata.normalize("NFD", TEXT),
    "spaces around a name": edited("names", 1, to=" Hops "),
    "a code fence": f"```json\n{TEXT}\n```\n",
    "numbers with a point": TEXT.replace('"format": 1', '"format": 1.0').replace(": 6\n", ": 6.0\n"),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_record_as_people_save_it_reads_the_same(saved):
    assert saved not in (TEXT, TEXT.encode())
    assert Record.parse(saved) == RECORD


def test_a_record_made_elsewhere_needs_no_seal_or_names():
    assert Record.parse(edited("deals", 0, "seal", to=...)).match.deals[0].salt is None
    assert Record.parse(edited("names", to=...)).names == ("1", "2")


def test_lone_surrogates_never_reach_the_output():
    record = RECORD.to_dict() | {"names": ["A\ud800", "B"]}
    record["deals"][0] |= {"salt": "\udfff", "seal": seal("\udfff", RECORD.match.deals[0].deck)}
    written = json.dumps(Record.parse(json.dumps(record)).to_dict(), ensure_ascii=False).encode()
    assert Record.parse(written).names == ("A?", "B")


FIRST = RECORD.to_dict()["deals"][0]
REFUSED = [
    (b"", "empty_record", "empty"),
    (b" " * (MAX_RECORD_BYTES + 1), "record_too_large", "over 1 MB"),
    (b"\x89PNG\r\n", "not_json", "line 1, column 1"),
    ("```\n{\n,", "not_json", "line 3"),
    ("[" * 100_000, "not_json", "can't be read"),
    ("[]", "bad_field", "record must be an object"),
    (edited("format", to=2), "unknown_format", "format 2"),
    (edited("format", to=1.5), "bad_field", "format must be a whole number, not 1.5"),
    (edited("format", to=None), "bad_field", "not null"),
    (edited("format", to=True), "bad_field", "not true"),
    (edited("format", to=[False, "\x9b"]), "bad_field", r'not [false, "\u009b"]'),
    (edited("rules", "jokers", to=True), "unknown_rule", "Rules: There is no rule 'jokers'"),
    (edited("names", to=["Ada"]), "bad_names", "2 names"),
    (edited("names", 0, to="a" + "\u0301" * 10_000), "text_too_long", "names[0] is longer than 10000"),
    (edited("rules", to=dict.fromkeys(range(1001))), "too_many_fields", "rules has more than 1000 fields"),
    (edited("deals", to=...), "missing_field", "deals is missing"),
    (edited("deals", 1, "dealer", to=FIRST["dealer"]), "wrong_dealer", "Deal 2: It is seat"),
    (edited("deals", 1, "salt", to="00"), "broken_seal", "Deal 2: The seal does not match"),
    (edited("deals", 0, "deck", 3, to="11d"), "unreadable_card", "Deal 1: '11d' is not a card"),
    (edited("deals", 0, "moves", 0, to=FIRST["deck"][-1]), "not_in_hand", "Deal 1, move 1 "),
    (edited("deals", 1, "moves", 4, to="\x1b[2J"), "unreadable_card", r"Deal 2, move 5 ('\x1b[2J')"),
    (edited("deals", 1, "moves", 35, to=...), "unfinished_deal", "Deal 2 stops after move 35"),
    (edited("deals", 0, "moves", to=[*FIRST["moves"], "1d"]), "deal_over", "Deal 1, move 37"),
    (edited("rules", "target", to=1), "match_over", "Deal 2: The match is over"),
]


@pytest.mark.parametrize(("saved", "code", "words"), REFUSED, ids=[code for _, code, _ in REFUSED])
def test_a_bad_record_is_refused_with_the_place_and_the_cause(saved, code, words):
    with pytest.raises(RecordError) as refusal:
        Record.parse(saved)
    assert refusal.value.code == code
    assert words in str(refusal.value)
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


PLACES = [("format",), ("rules",), ("rules", "players"), ("names",), ("names", 0), ("deals",), ("deals", 0)]
PLACES += [("started_at",)]
PLACES += [("deals", 0, key) for key in FIRST] + [("deals", 0, "deck", 0), ("deals", 0, "moves", 0)]
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(st.sampled_from(PLACES), SCALARS | st.lists(SCALARS) | st.dictionaries(st.text(max_size=3), SCALARS))
@pytest.mark.slow
def test_any_value_anywhere_is_read_or_refused_in_printable_words(place, value):
    try:
        outcome = json.dumps(Record.parse(edited(*place, to=value)).to_dict())
    except RecordError as refusal:
        outcome = str(refusal)
    assert outcome.isprintable()
