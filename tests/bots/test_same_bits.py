"""The daily deal needs the same replies on any server, so Hard's values may not differ in their last bit.

A change to the search or to a network changes these digests, and with them the par of every past daily deal.
"""

from hashlib import sha256
from random import Random

import pytest

from scopa import Match, Rules
from scopa.bots import hard
from tests.support.games import rules_id

pytestmark = pytest.mark.slow

DIGESTS = {
    Rules(): "0f457f1f1661cdbe",
    Rules(players=4): "40a4424279097234",
    Rules(players=3): "e9571a98ed79e902",
    Rules(players=3, napola=True): "15b9bbd7abd1f402",
    Rules(players=4, hand=10): "598c6965b7e1312d",
    Rules(players=4, hand=9): "bd845f3472d1cff7",
    Rules(players=4, cirulla=True): "ba9be2e4c7a0bca4",
    Rules(fifteen=True): "6b79d29fa2782902",
    Rules(escoba=True): "b5f1ab28552e3e27",
    Rules(players=3, cirulla=True): "0560eba0952cafc0",
    Rules(sevens=True, all_coins=True): "052ce2f1aec14ef5",
}


def digest_of_a_deal(rules):
    match, digest = Match(rules).deal(rng=Random(0)), sha256()
    while match.turn is not None:
        view = match.view(match.turn)
        evaluations = hard.evaluate(view, effort=0.05)
        closer = hard.examine(view, evaluations[-1].move, 0.1, 0) if view.board.plays_left == 9 else []
        for each in evaluations + closer:
            digest.update(f"{each.move} {each.points!r} {each.error!r} {each.win!r}".encode())
        match = match.play(evaluations[0].move)
    return digest.hexdigest()[:16]


@pytest.mark.parametrize("rules", DIGESTS, ids=rules_id)
def test_a_deal_is_valued_as_on_every_other_processor(rules):
    assert digest_of_a_deal(rules) == DIGESTS[rules]
