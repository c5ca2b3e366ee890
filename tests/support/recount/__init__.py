"""What each of the coach's ideas and figures claims, recounted with the oracle.

A method is named after the kind that it checks. Each also checks that the claim is not as true of the rival.
"""

from tests.support.recount.cards import Leaving, Taking
from tests.support.recount.figures import Figures
from tests.support.recount.further import Aces, Declarations
from tests.support.recount.plans import Noticing, Planning


class Facts(Taking, Leaving, Planning, Noticing, Aces, Declarations, Figures):
    def __init__(self, before, move, rival, evaluations):
        super().__init__(before, move, rival)
        self.found = {evaluation.move: evaluation for evaluation in evaluations}
