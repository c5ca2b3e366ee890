"""One seat's study of a deal, with the real search."""

import pytest

from scopa import Record, Rules
from scopa.coach.ideas import IDEAS
from tests.support.games import random_match
from tests.support.server_client import accepted

MATCH = random_match(Rules(target=1), seed=2)
RECORD = Record(MATCH, ("Ada", "Hops")).to_dict()
BOARD = MATCH.deals[0].board


def study(http, **query):
    return http.post("/api/studies", params={"seat": 0, "deal": 1} | query, json=RECORD)


def test_random_play_is_rated_low_and_its_mistakes_are_its_own(http):
    found = accepted(study(http))
    assert abs(found["rating"]["rating"] - 400) < 3 * found["rating"]["error"] < 1600
    assert found["mistakes"]
    for mistake in found["mistakes"]:
        play = BOARD.plays[mistake["play"]]
        assert (play.seat, str(play.move)) == (0, mistake["move"])
        assert mistake["position"]["moves"] == RECORD["deals"][0]["moves"][: mistake["play"]]
        assert mistake["idea"] in {None, *(idea.key for idea in IDEAS)}


def test_an_unrated_deal_still_counts_points_and_cards(http):
    own, other = (accepted(study(http, seat=seat, rate=False)) for seat in (0, 1))
    assert (own["rating"], own["mistakes"]) == (None, [])
    assert [sum(row[who] for row in own["points"].values()) for who in ("own", "others")] == list(
        BOARD.score().points
    )
    sevens = sum(card.value == 7 for card in BOARD.opening)
    assert own["dealt"]["sevens"]["got"] + other["dealt"]["sevens"]["got"] == 4 - sevens
    assert own["dealt"]["sevens"]["mean"] == pytest.approx((4 - sevens) / 2)


@pytest.mark.parametrize(
    ("query", "cause"), [({"seat": 2}, "seat"), ({"seat": -1}, "seat"), ({"deal": 9}, "deal")]
)
def test_a_seat_or_deal_that_the_record_lacks_is_named(http, query, cause):
    answer = study(http, **query)
    assert answer.status_code in (404, 422)
    assert cause in answer.text.lower()
