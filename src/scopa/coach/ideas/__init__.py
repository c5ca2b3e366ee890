"""The named ideas that a hint teaches. `coach.causes` says when each accounts for a gap."""

from scopa.coach.ideas import ending, leaving, noticing, planning, taking
from scopa.coach.ideas.idea import Idea

# One class for each key, in teaching order. A subclass tells the same idea in other circumstances.
IDEAS: tuple[type[Idea], ...] = (
    taking.Sweep,
    taking.TakePrize,
    taking.TakeSevens,
    taking.BestOfSuit,
    taking.TakeCoins,
    taking.TakeCards,
    taking.BuildRun,
    taking.CalculatedRisk,
    leaving.LeaveNoSweep,
    leaving.CountSweepers,
    leaving.BuildNoSeven,
    leaving.KeepGoodCard,
    leaving.GuardTable,
    leaving.LayDeadCard,
    leaving.OfferNoSum,
    leaving.LeaveLittle,
    leaving.ReadThePlay,
    planning.CanWait,
    planning.LayOneOfPair,
    planning.SetUp,
    planning.SetTrap,
    planning.KeepUsefulCard,
    planning.HelpPartner,
    ending.KeepPairs,
    ending.BreakPairs,
    ending.LastCapture,
    noticing.CountLastHand,
    noticing.PlayToScore,
    noticing.Settled,
    noticing.OpenPoint,
    noticing.Gone,
)
