"""Generated input gets an answer that the description promises, and a refusal changes nothing."""

import json
import sqlite3
from contextlib import closing, suppress

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)
from websockets.exceptions import ConnectionClosed

from scopa import Card, Move, NotationError, Record, RecordError, Rules
from tests.support.games import random_match
from tests.support.server_client import Screen, by_turn, play_deal, two_people

seeded = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
EXAMPLES_A_ROUTE = 20
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
RECORD = Record(random_match(Rules(target=1), 3), ("Ada", "Hops")).to_dict()

any_text = st.text(st.characters())
notation = st.text("0123456789dcsbDAJQKajqk♦♥♠♣:+ \ufe0f", max_size=12) | any_text
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | notation,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(any_text, inner, max_size=3),
    max_leaves=5,
)


@pytest.fixture(scope="module")
def description(shared_server):
    return schemathesis.openapi.from_url(f"{shared_server.url}/openapi.json")


def stored_state(server, table_id):
    with closing(sqlite3.connect(server.database_file)) as database:
        return database.execute(
            "SELECT (SELECT count(*) FROM tables), (SELECT sum(coached) FROM tables), "
            "(SELECT count(*) FROM reports), (SELECT count(*) FROM entries WHERE table_id = ?)",
            [table_id],
        ).fetchone()


def test_every_route_keeps_to_its_description(description, http, shared_server):
    statuses = set()

    def call(case, at_a_real_table):
        table_id = None
        if at_a_real_table and "table_id" in (case.path_parameters or {}):
            guest = by_turn(two_people(http))[0]
            table_id = case.path_parameters["table_id"] = guest.id
            case.headers["Authorization"] = f"Bearer {guest.token}"
        before = stored_state(shared_server, table_id)
        response = case.call_and_validate(checks=CHECKS, session=session)
        assert response.status_code < 400 or stored_state(shared_server, table_id) == before
        statuses.add(response.status_code)

    with requests.Session() as session:
        session.trust_env = False
        for found in description.get_all_operations():
            cases = st.one_of(found.ok().as_strategy(generation_mode=mode) for mode in GenerationMode)
            settings(seeded, max_examples=EXAMPLES_A_ROUTE)(given(cases, st.booleans())(call))()
    assert statuses >= {200, 201, 403, 404, 409, 422}


def test_what_a_whole_deal_sends_keeps_to_the_description(description, http):
    people = two_people(http)
    play_deal(people)
    for path in ("", "/record", "/invitation"):
        operation = description[f"/api/tables/{{table_id}}{path}"]["GET"]
        operation.validate_response(people[0].request("GET", path))


def test_every_route_is_described_with_typed_answers(description):
    for path, methods in description.raw_schema["paths"].items():
        for operation in methods.values():
            assert operation["description"], path
            for status, answer in operation["responses"].items():
                (content,) = answer["content"].values()
                assert content["schema"], (path, status)
                assert status < "400" or content["schema"] == {"$ref": "#/components/schemas/Problem"}


@given(notation)
@settings(seeded, max_examples=500)
def test_notation_is_read_or_refused(text):
    for kind in (Card, Move):
        with suppress(NotationError):
            read = kind.parse(text)
            assert kind.parse(str(read)) == read


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(2, len(value))):
            yield from places(value[key], (*path, key))


def replaced(value, path, new):
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = replaced(value[path[0]], path[1:], new)
    return copy


altered_records = st.builds(replaced, st.just(RECORD), st.sampled_from(list(places(RECORD))), any_json)
cut_records = st.builds(
    lambda encoding, at, noise: (saved := json.dumps(RECORD).encode(encoding))[:at] + noise + saved[at + 1 :],
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.integers(0, 1000),
    st.binary(max_size=3),
)


@given(altered_records.map(json.dumps) | cut_records | st.binary())
@settings(seeded, max_examples=400)
def test_a_record_is_read_or_refused_in_printable_words(saved):
    try:
        record = Record.parse(saved)
    except RecordError as error:
        problem = str(error)
    else:
        problem = ""
        assert Record.parse(json.dumps(record.to_dict())) == record
    assert problem.isprintable()


@pytest.fixture(scope="module")
def mover(http):
    return by_turn(two_people(http))[0]


@given(move=notation)
@settings(seeded, max_examples=100)
def test_a_refused_move_changes_nothing(mover, move):
    before = mover.view()
    body = json.dumps({"version": before["version"], "move": f"{move}:{move}"})
    response = mover.http.post(
        f"/api/tables/{mover.id}/moves",
        content=body,
        headers={"authorization": f"Bearer {mover.token}", "content-type": "application/json"},
    )
    assert (response.status_code, mover.view()) == (422, before)


@given(
    greeting=st.text() | st.binary() | (any_json | st.fixed_dictionaries({"token": any_json})).map(json.dumps)
)
@settings(seeded, max_examples=100)
def test_any_first_message_gets_a_spectators_view_or_a_reason(mover, greeting):
    before = mover.view()
    with mover.connect() as socket:
        socket.send(greeting)
        with suppress(ConnectionClosed):
            assert Screen(socket).until()["seat"] is None
            socket.send(greeting)
            assert Screen(socket).until()["seat"] is None
        assert socket.close_code in (None, 4401, 4422, 1009)
    assert mover.view() == before
