"""The kinds of player that Hard takes another seat for, when it works out a hand from its plays."""

from typing import NamedTuple

from scopa.rules.options import Rules


class Style(NamedTuple):
    share: float  # how often a seat is of this kind, before it has played
    # What makes a move appeal: the points that the network sees in it, the cards taken, and coins and sevens.
    judgement: float
    cards: float
    treasure: float
    # The share of plays taken to be random. So no play rules a hand out, and a careless one misleads little.
    slips: float


EXPERT = Style(share=1, judgement=1, cards=0, treasure=0, slips=0.025)
# The last two are the round figures that made Medium's and Easy's plays likeliest, in 70 deals of Scopone.
MIXTURE = (
    EXPERT._replace(share=0.6),
    Style(share=0.3, judgement=0.5, cards=0.1, treasure=0.2, slips=0.02),
    Style(share=0.1, judgement=0, cards=0.3, treasure=0, slips=0.15),
)


def styles_of(rules: Rules) -> tuple[Style, ...]:
    """A hand of three has too few plays to tell the kinds apart, and allowing for them only blurs it."""
    return MIXTURE if rules.hand > 3 else (EXPERT,)
