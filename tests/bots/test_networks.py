from random import Random

import numpy as np
import pytest
import typer
from rich.progress import Progress

from scopa import Card, Rules
from scopa.bots.kernel.memory import new_frames, new_memory
from scopa.bots.kernel.native import load_network
from scopa.bots.kernel.network import blank_network, network_rows
from scopa.bots.kernel.position import blank_position
from scopa.bots.search.decision import Decision
from scopa.bots.search.job import DECK_SIZE, GAME_FLAGS
from scopa.bots.search.networks import FOLDER, network_name, read_weights
from scopa.rules.cards import DECK, SETTEBELLO
from scopa.rules.view import replay_view
from tests.support.games import ALL_RULES
from tools.train import RECIPES, Course, games_of, main, save_network, train
from tools.train_gaps import learn_from_gaps
from tools.train_selfplay import STEP

pytestmark = pytest.mark.slow


def test_the_weights_are_small_and_as_their_recipes_shape_them():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 2_000_000
    assert {path.stem for path in FOLDER.iterdir()} == set(RECIPES)
    for name, recipe in RECIPES.items():
        assert len(load_network(name)) == network_rows(recipe.blocks, recipe.features)


def test_every_game_is_judged_by_a_network_trained_on_it():
    fields = ["players", "hand_size", "longest_run", "prizes", "collection", "counts_sevens", *GAME_FLAGS]
    trained = {name: games_of(name)[fields].tolist() for name in RECIPES}
    games = {rules: blank_position(rules, 0)[fields].item() for rules in ALL_RULES}
    assert len(set(games.values())) == len(ALL_RULES)
    for rules, game in games.items():
        assert game in trained[network_name(rules)]


def test_a_stored_network_is_nearly_the_same(tmp_path):
    network = np.random.default_rng(0).normal(0, 0.1, (50, 64)).astype(np.float32)
    network[3] = 0
    save_network(network, tmp_path / "network.gz")
    assert read_weights("network", tmp_path).tolist() == pytest.approx(network.ravel(), abs=0.005)


def trained(deals):
    return train("house", Course(deals, rate=0.01), Progress(disable=True))


def test_training_repeats_itself():
    assert (trained(300) == trained(300)).all()


def test_a_trial_never_replaces_the_shipped_weights(monkeypatch, tmp_path):
    monkeypatch.setattr("tools.train.FOLDER", tmp_path)
    with pytest.raises(typer.BadParameter, match="needs --folder"):
        main(["house"], deals=1)
    assert list(tmp_path.iterdir()) == []


def test_a_moment_of_training_teaches_the_worth_of_the_settebello():
    def settebelli_taken(network):
        for seed in range(30):
            others = Random(seed).sample([card for card in DECK if card.value > 7], 4)
            table, hand = [SETTEBELLO, *others[:3]], [Card.parse("7c"), Card.parse("2s"), others[3]]
            view = replay_view(Rules(napola=True), 1, table, [], hand, [0, 0])
            decision = Decision(view, view.legal, seed)
            decision.kernel.network = network
            margins, _ = decision.estimate_priors(work=0)
            yield SETTEBELLO in decision.legal[np.argmax(margins)].taken

    assert sum(settebelli_taken(trained(1))) < 25 < sum(settebelli_taken(trained(15_000)))


def test_comparing_moves_leads_a_blurred_or_faded_network_back_to_the_sharp_one():
    sharp = load_network("partners")

    def slope(fault, share):
        """How fast the error grows along the fault, in a network that has this share of it."""
        network, gradient, steps = (
            blank_network(len(sharp)),
            blank_network(len(sharp)),
            np.zeros(DECK_SIZE, STEP),
        )
        network[:] = sharp + share * fault
        learn_from_gaps(network, gradient, new_memory(0), new_frames(), steps, games_of("partners"), 2000)
        return (gradient * fault).sum()

    for fault in (np.random.default_rng(0).normal(0, 0.03, sharp.shape), -0.3 * sharp):
        assert slope(fault, 1) > 3 * abs(slope(fault, 0))


def test_a_refined_network_is_stored_only_once_it_is_refined(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("tools.train.learn_from_gaps", interrupt)
    with pytest.raises(KeyboardInterrupt):
        main(["partners"], deals=100, folder=tmp_path)
    assert list(tmp_path.iterdir()) == []
