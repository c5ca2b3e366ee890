import itertools
import json
from random import Random

import pytest
from pydantic import TypeAdapter

from scopa import Card, Match, Rules
from scopa.rules.cards import DECK
from scopa.rules.deck import seal
from scopa.tables.model.attendance import Attendance
from scopa.tables.model.view_types import TableView
from scopa.tables.model.views import public_view, seat_view
from tests.support.games import ALL_RULES, random_match, random_positions, redealt, rules_id
from tests.support.server_tables import table_with

SHAPE = TypeAdapter(TableView)


def view_of(match, seat):
    table = table_with(match)
    return json.loads(json.dumps(seat_view(table, seat, public_view(table, Attendance()))))


@pytest.mark.parametrize("rules", ALL_RULES[::5], ids=rules_id)
def test_redealing_the_hidden_cards_changes_nothing_but_the_seal(rules):
    rng = Random(1)
    for match in itertools.islice(random_positions(rules, 1), 0, 50, 3):
        if match.turn is None:
            continue
        for seat in (None, *range(rules.players)):
            other = redealt(match, seat, rng)
            assert not rules.game.needs_redeal(other.deals[-1].board.opening)
            assert view_of(other, seat) | {"seal": None} == view_of(match, seat) | {"seal": None}
            assert table_with(other).record.to_dict() == table_with(match).record.to_dict()
        assert match.deals[-1].salt not in json.dumps(view_of(match, match.turn))


@pytest.mark.parametrize("rules", ALL_RULES[::5], ids=rules_id)
def test_a_view_has_its_stated_shape_and_accounts_for_forty_cards(rules):
    for match in itertools.islice(random_positions(rules, 2), 45):
        view = view_of(match, 0)
        assert SHAPE.validate_python(view, strict=True) == view
        held = sum(seat["cards"] for seat in view["seats"])
        assert held + view["stock"] + len(view["table"]) + sum(view["piles"]) == len(DECK)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_result_shows_where_every_point_came_from(players):
    for seed in range(10):
        match = random_match(Rules(players=players, target=1, napola=True, re_bello=True), seed)
        result = view_of(match, None)["result"]
        rows = {row["category"]: row for row in result["rows"]}
        assert list(rows) == ["cards", "coins", "settebello", "primiera", "re_bello", "napola"]
        for side, points in enumerate(result["points"]):
            assert points == result["scope"][side] + sum(row["points"][side] for row in rows.values())
            for category in rows.keys() - {"primiera"}:
                assert len(rows[category]["cards"][side]) == rows[category]["counts"][side]
            best = result["primiera"][side]
            assert rows["primiera"]["counts"][side] == (sum(best) if len(best) == 4 else 0)
        leftovers = result["leftovers"]
        assert set(leftovers["cards"]) <= set(rows["cards"]["cards"][leftovers["side"]])


def test_only_a_sealed_deal_cut_short_by_a_resignation_is_revealed():
    def view(match, resigned):
        return public_view(table_with(match)._replace(resigned=resigned), Attendance())

    sealed = Match().deal(salt="5a17", rng=Random(0))
    resigned = view(sealed, 0)
    assert (
        seal(resigned["revealed"]["salt"], list(map(Card.parse, resigned["revealed"]["deck"])))
        == resigned["seal"]
    )
    assert view(sealed, None)["revealed"] is None
    for match in (Match(), Match().deal(rng=Random(0)), random_match(Rules(target=1), 0)):
        assert view(match, 0)["revealed"] is None
