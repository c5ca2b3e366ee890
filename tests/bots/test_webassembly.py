"""In Pyodide, with the kernel as WebAssembly, Hard's values are the native ones to the last bit."""

from importlib import metadata
from itertools import islice

import pytest

from scopa import Rules
from scopa.bots import hard
from scopa.bots.search.job import ENDGAME_PLAYS
from scopa.bots.search.networks import network_name
from scopa.site import kernel
from tests.support.games import ALL_RULES, random_positions, rules_id, twenty_evens, twenty_five_captures
from tests.support.pyodide import start_pyodide

pytestmark = pytest.mark.slow

BY_NETWORK = {network_name(rules): rules for rules in ALL_RULES}


@pytest.fixture(scope="module")
def same():
    def check(function, *arguments):
        assert repr(pyodide.call(function, *arguments)) == repr(function(*arguments))

    with start_pyodide() as pyodide:
        yield check


def views(rules, seed):
    return [match.view(match.turn) for match in islice(random_positions(rules, seed), rules.plays)]


@pytest.mark.parametrize("rules", ALL_RULES, ids=rules_id)
def test_every_game_is_valued_alike(same, rules):
    seed = ALL_RULES.index(rules)
    deal = views(rules, seed)
    for view in (*deal[seed % 7 :: 7], deal[-ENDGAME_PLAYS]):
        same(hard.evaluate, view, seed, 0.03)


@pytest.mark.parametrize("network", BY_NETWORK)
def test_a_full_search_and_a_closer_look_agree(same, network):
    view = views(BY_NETWORK[network], 0)[13]
    same(hard.evaluate, view)
    same(hard.examine, view, view.legal[-1], 2.0, 0)


@pytest.mark.parametrize(
    "match",
    [
        twenty_five_captures(Rules()),
        *map(twenty_evens, [Rules(fifteen=True), Rules(escoba=True, fewest=True)]),
    ],
)
def test_crowded_tables_are_valued_alike(same, match):
    same(hard.evaluate, match.view(0), 0, 0.1)


def test_the_end_of_a_match_is_valued_alike(same):
    playing = [match for match in random_positions(Rules(), 0) if match.turn is not None]
    for match in playing[-12:]:
        same(hard.evaluate, match.view(match.turn), 0, 0.05)


def test_it_is_built_again_only_with_other_tools(monkeypatch):
    built = kernel.webassembly()
    monkeypatch.setattr("sys.executable", "false")
    assert kernel.webassembly() == built
    monkeypatch.setattr(metadata, "version", lambda _name: "99")
    with pytest.raises(kernel.BuildError, match="kernel_ir failed:\nIt ended with status 1"):
        kernel.webassembly()


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    version = metadata.version
    monkeypatch.setattr(metadata, "version", lambda name: version(name.replace("ziglang", "absent")))
    with pytest.raises(kernel.BuildError, match=r"pip install 'scopa\[site\]'"):
        kernel.webassembly()
