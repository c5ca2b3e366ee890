"""People of one name are numbered as they sit down, and keep their numbers."""

from scopa import Rules
from scopa.tables.model import events
from scopa.tables.model.evolve import evolve
from scopa.tables.model.opening import due_deal, open_empty
from scopa.tables.model.rematch import open_rematch
from scopa.tables.model.table import Table, Terms

TERMS = Terms(Rules(players=3))


def seated(*arrivals):
    sat = [events.Sat(seat, name, f"token-{seat}") for seat, name in arrivals]
    return evolve(Table("table"), [*open_empty(TERMS, practice=False, with_code=True), *sat], 0)


def called(table):
    return [name.replace("\N{NO-BREAK SPACE}", " ") for name in table.numbered_record.names]


def test_the_later_namesake_gets_the_number_and_keeps_it_wherever_she_sits():
    table = seated((2, "Bea"), (0, "bea"))
    assert called(table) == ["bea 2", "", "Bea"]
    assert table.record.names == ("bea", "", "Bea")
    assert called(evolve(table, [events.Swapped(0, 1), events.Left(2)], 0)) == ["", "bea 2", ""]


def test_a_number_never_makes_someone_elses_name_or_too_long_a_one():
    assert called(seated((0, "Bea 2"), (1, "Bea"), (2, "Bea"))) == ["Bea 2", "Bea", "Bea 3"]
    assert called(seated((0, "x" * 24), (1, "x" * 24)))[:2] == ["x" * 24, "x" * 22 + " 2"]


def test_a_rematch_keeps_the_numbers():
    table = seated((2, "Bea"), (1, "Ada"), (0, "Bea"))
    table = evolve(table, [*due_deal(table), events.Resigned(0)], 0)
    again = evolve(Table("again"), open_rematch(table, TERMS, range(3)), 0)
    assert called(again) == ["Bea 2", "Ada", "Bea"]
