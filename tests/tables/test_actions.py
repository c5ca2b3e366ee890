import pytest

from scopa import Match, Rules, ScopaError
from scopa.tables.model import actions, events
from scopa.tables.model.attendance import Attendance
from scopa.tables.model.checks import LONGEST_LOG, check_coaching
from scopa.tables.model.decide import decide
from scopa.tables.model.errors import InputError
from scopa.tables.model.evolve import evolve
from scopa.tables.model.keys import CODE_LENGTH, new_code, read_code
from scopa.tables.model.names import checked_name
from scopa.tables.model.table import Occupant
from tests.support.server_tables import table_with

HOPS = Occupant(level="easy")


def dealt(players, bots=(), scores=None):
    table = table_with(Match(Rules(players=players)).deal())
    if scores:
        table = table._replace(match=Match(table.rules, table.match.deals * 2, (scores,)))
    return table._replace(
        occupants=tuple(HOPS if seat in bots else it for seat, it in enumerate(table.occupants))
    )


def asked(table, seat, action, replaceable=()):
    return decide(table, seat, action, Attendance(replaceable=replaceable))


def code_of(action, *arguments):
    with pytest.raises(ScopaError) as refused:
        action(*arguments)
    return refused.value.code


@pytest.mark.parametrize(
    "name", ["A", "Niccolò", "李雷", "محمد", "می‌خواهم", "👩‍👩‍👧", "<b>&'\"{x}%s", "x" * 24]
)
def test_a_name_may_be_in_any_script(name):
    assert checked_name(f" {name} ") == name


@pytest.mark.parametrize(
    "name",
    [
        "",
        "   ",
        "x" * 25,
        "a\n",
        "a\0",
        "\x1b[2J",
        "a\x7f",
        "a\x9b",
        "\ud800",
        "a\u202eb",
        "a\u2028",
        "\u200b",
        "\u3164",
    ],
    ids=ascii,
)
def test_a_name_that_is_blank_long_or_controlling_is_refused(name):
    with pytest.raises(InputError):
        checked_name(name)


def test_a_code_reads_in_any_case_with_stray_separators():
    code = new_code()
    assert read_code(f" {code[:3].lower()} – {code[3]}-{code[4:]}\t") == code
    assert read_code(code[1:]) is read_code("\0" * CODE_LENGTH) is None


@pytest.mark.parametrize(
    ("table", "winner"),
    [
        (dealt(2), 1),
        (dealt(2, scores=(9, 2)), 1),
        (dealt(4, bots=[2]), 1),
        (dealt(3, bots=[1, 2], scores=(9, 2, 3)), 2),
        (dealt(3, bots=[1, 2], scores=(9, 3, 3)), None),
    ],
)
def test_resigning_gives_the_match_to_the_best_other_side(table, winner):
    resigned = evolve(table, asked(table, 0, actions.Resign()), 0)
    assert (resigned.phase, resigned.turn, resigned.winner) == ("finished", None, winner)
    assert asked(resigned, 0, actions.Resign()) == []


@pytest.mark.parametrize("table", [dealt(4), dealt(4, bots=[1, 3]), dealt(3), dealt(3, bots=[1])])
def test_nobody_resigns_for_another_person(table):
    assert code_of(asked, table, 0, actions.Resign()) == "cannot_resign"


def test_a_finished_match_cannot_be_resigned_by_its_winner():
    assert code_of(asked, dealt(2)._replace(resigned=1), 0, actions.Resign()) == "not_in_play"


def test_asking_for_a_stand_in_takes_your_own_seat_back():
    table = evolve(dealt(2), [events.Left(0), events.HopsSat(0, "easy"), events.Left(1)], 0)
    table = evolve(table, asked(table, 0, actions.SeatHops(1, "easy"), [1]), 0)
    assert [occupant.level for occupant in table.occupants] == [None, "easy"]


def test_nobody_has_hops_stand_in_for_themselves():
    assert code_of(asked, dealt(2), 0, actions.SeatHops(0, "hard"), [0]) == "not_replaceable"


def test_a_log_cannot_be_grown_for_ever_but_the_match_can_be_finished():
    table = dealt(2)._replace(version=LONGEST_LOG)
    assert code_of(asked, table, 0, actions.Leave()) == "too_many_changes"
    assert code_of(asked, table, 0, actions.ReplaceToken("hash")) == "too_many_changes"
    assert asked(table, table.turn, actions.Play(table.version, str(table.match.deals[-1].legal[0])))


def test_hints_need_a_table_without_other_people_or_one_opened_for_practice():
    check_coaching(dealt(4, bots=[1, 2, 3]))
    check_coaching(dealt(2)._replace(practice=True))
    stood_in = evolve(dealt(2), [events.HopsSat(1, "easy")], 0)
    for table in (dealt(2), dealt(4, bots=[1, 3]), stood_in):
        assert code_of(check_coaching, table) == "hints_forbidden"
