from dataclasses import fields

import pytest

from scopa import Rules, RulesError
from scopa.rules.switches import SWITCHES
from tests.support.games import ALL_RULES, FORMAT_1_RULES


def test_missing_keys_have_their_defaults():
    assert Rules.from_dict({}).to_dict() == {"players": 2, "target": 11}
    assert Rules.from_dict({"napola": True, "fifteen": False}).to_dict() == {
        "players": 2,
        "target": 11,
        "napola": True,
    }


def test_every_combination_reads_back():
    assert len(FORMAT_1_RULES) == 60
    assert [each.name for each in fields(Rules)][3:] == list(SWITCHES)
    assert [Rules.from_dict(rules.to_dict()) for rules in ALL_RULES] == ALL_RULES


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"jokers": True}, "no rule 'jokers'"),
        ({"players": 5}, "players can't be 5"),
        ({"target": 0}, "target can't be 0"),
        ({"target": 102}, "target can't be 102"),
        ({"target": True}, "target can't be true"),
        ({"target": "11"}, "target can't be '11'"),
        ({"hand": 4}, "hand can't be 4"),
        ({"napola": 1}, "napola can't be 1"),
        ({"hand": 9}, "four players"),
        ({"hand": 10, "players": 3}, "four players"),
        ({"fifteen": True, "ace_sweeps": True}, "must make 15"),
        ({"escoba": True, "ace_sweeps": True}, "In Escoba every capture must make 15"),
        ({"escoba": True, "cirulla": True}, "different games"),
        ({"cirulla": True, "fifteen": True}, "can't be the only one"),
        ({"cirulla": True, "napola": True}, "as the piccola"),
        ({"cirulla": True, "players": 4, "hand": 9}, "can't be Scopone"),
        ({"ace_scopa": True}, "turn on Asso piglia tutto"),
    ],
)
def test_refused_rules_name_the_cause(keys, cause):
    with pytest.raises(RulesError, match=cause):
        Rules.from_dict(keys)
