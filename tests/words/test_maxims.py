from scopa import Card, Rules
from scopa.coach.ideas.leaving import KeepGoodCard, PartWithGoodCard
from scopa.words.maxims import maxim
from scopa.words.phrases import Phrases
from scopa.words.translator import translator


def test_advice_to_lay_a_good_card_down_is_not_explained_as_keeping_it():
    card, say = Card.parse("7d"), Phrases(translator("en"))
    assert "better kept" in maxim(KeepGoodCard(card, "settebello"), Rules(), say)
    assert "must go" in maxim(PartWithGoodCard(card, "settebello", safe=True), Rules(), say)
