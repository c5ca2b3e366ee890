import pytest

from scopa import Rules, RulesError
from tests.support.games import ALL_RULES


def test_missing_keys_have_their_defaults():
    assert Rules.from_dict({}).to_dict() == {"players": 2, "target": 11}
    assert Rules.from_dict({"napola": True, "fifteen": False}).to_dict() == {
        "players": 2,
        "target": 11,
        "napola": True,
    }


def test_every_combination_reads_back():
    assert len(ALL_RULES) == 60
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
    ],
)
def test_refused_rules_name_the_cause(keys, cause):
    with pytest.raises(RulesError, match=cause):
        Rules.from_dict(keys)
