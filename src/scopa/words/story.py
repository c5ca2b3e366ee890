"""A deal or a match told in a few sentences."""

from collections.abc import Iterator, Sequence

from scopa.coach.counter import standings
from scopa.coach.review import Review
from scopa.coach.story import Lead, MatchStory, closest_race, haul
from scopa.rules.board import Board
from scopa.rules.options import Side
from scopa.rules.scoring import sole_highest
from scopa.words.people import People


def deal_story(review: Review, people: People) -> list[str]:
    """The result, what came unplayed or else the closest point, and whether luck or play decided."""
    end = review.deal.board
    race = closest_race(end)
    middle = list(_windfalls(end, people)) or ([_race(end, race, people)] if race else [])
    return [*_outright(end.outright_winner, people), _result(end, people), *middle, _cause(review, people)]


def match_story(story: MatchStory, people: People) -> list[str]:
    """The score, how the lead was won, and with which points."""
    t, lead = people.say.t, story.lead
    widest = t.gettext(
        "The widest margin came in deal {deal}: {score}.",
        deal=story.widest,
        score=_score(story.widest_points),
    )
    if not lead or story.outright is not None:
        level = t.ngettext(
            "After {n} deal the score was {score}.",
            "After {n} deals the score was {score}.",
            story.deals,
            score=_score(story.scores, story.outright),
        )
        return [*_outright(story.outright, people), level, widest]
    return [_standing(story, lead, people), _rise(lead, people), _gain(lead, people) or widest]


def _score(points: Sequence[int], first: Side | None = None) -> str:
    """The highest first, or after the side that is spoken of."""
    sides = sorted(range(len(points)), key=lambda side: (side != first, -points[side]))
    return "–".join(str(points[side]) for side in sides)


def _outright(side: Side | None, people: People) -> Iterator[str]:
    if side is not None:
        who = people.who(*people.seats(side))
        yield people.say.t.gettext(
            "{who} took all ten {coins}, which wins the match outright.", who=who, coins=people.say.coins
        )


def _windfalls(end: Board, people: People) -> Iterator[str]:
    """The points that the shuffle gave, with no move made."""
    say, rules = people.say, people.rules
    if scope := rules.game.opening_scope(end.opening):
        yield say.t.ngettext(
            "{who} dealt, and took the opening cards for a scopa.",
            "{who} dealt, and took the opening cards for {n} scope.",
            scope,
            who=people.who(end.dealer),
        )
    shares = [
        # Translators: {whom} is like "te", "Hops" or "Ada e Bea". These are listed in the next sentence.
        say.t.gettext("{points} points to {whom}", points=points, whom=people.whom(*people.seats(side)))
        for side, points in enumerate(end.score().declared)
        if points
    ]
    if shares:
        yield say.t.gettext("Declared hands, which are pure luck, gave {shares}.", shares=say.series(shares))


def _result(end: Board, people: People) -> str:
    say, points = people.say, end.score().points
    winner = sole_highest(points)
    if winner is None:
        return say.t.gettext("The deal ended without a winner, {score}.", score=_score(points))
    rows = (
        say.t.ngettext("{n} scopa", "{n} scope", count) if key == "scope" else say.row(key)
        for key, count in haul(end, winner).items()
    )
    return say.t.gettext(
        "{who} won the deal {score}, with {points}.",
        who=people.who(*people.seats(winner)),
        score=_score(points),
        points=say.series(rows),
    )


def _race(end: Board, category: str, people: People) -> str:
    say, score = people.say, end.score()
    values = {"point": say.point(category), "score": _score(score.counts[category])}
    if (winner := score.winners[category]) is None:
        return say.t.gettext("At {score}, nobody got {point}.", **values)
    values["who"] = people.who(*people.seats(winner))
    if value := standings(end)[category].tie_break:
        # Translators: {cards} has no article, like "assi".
        return say.t.gettext(
            "{who} took {point} at {score}, by having more {cards}.", cards=say.plural(value), **values
        )
    return say.t.gettext("{who} took {point} narrowly, {score}.", **values)


def _cause(review: Review, people: People) -> str:
    t, rules = people.say.t, people.rules
    winner = sole_highest(review.deal.board.score().points)
    side = rules.side(people.reader) if people.reader is not None else winner or 0
    split = review.split(side)
    if not split.given_up and not split.received:
        return t.gettext("Nobody made a mistake, so the luck of the cards decided.")
    values = {
        "whom": people.whom(*people.seats(side)),
        "own": people.say.decimal(split.given_up) if split.given_up else 0,
        "theirs": people.say.decimal(split.received) if split.received else 0,
    }
    if rules.sides == 2:
        others = people.whom(*people.seats(1 - side))
        # Translators: {whom} and {others} are like "te", "Hops 2" or "Ada e Bea". Put no figure after them.
        costs = t.gettext(
            "mistakes took {own} points from {whom}, and {theirs} from {others}", others=others, **values
        )
    else:
        costs = t.gettext(
            "mistakes took {own} points from {whom}, and an average of {theirs} from the others", **values
        )
    if winner is None:
        return f"{costs[0].upper()}{costs[1:]}."
    won = review.split(winner)
    if won.luck > won.margin / 2:
        return t.gettext("Luck counted more than play: {costs}.", costs=costs)
    return t.gettext("Play decided it: {costs}.", costs=costs)


def _standing(story: MatchStory, lead: Lead, people: People) -> str:
    t, seats, score = people.say.t, people.seats(lead.side), _score(story.scores)
    if story.is_over:
        return t.ngettext(
            "{who} won the match {score}, in {n} deal.",
            "{who} won the match {score}, in {n} deals.",
            story.deals,
            who=people.who(*seats),
            score=score,
        )
    return t.ngettext(
        "After {n} deal the score was {score} to {whom}.",
        "After {n} deals the score was {score} to {whom}.",
        story.deals,
        whom=people.whom(*seats),
        score=score,
    )


def _rise(lead: Lead, people: People) -> str:
    t, who = people.say.t, people.who(*people.seats(lead.side))
    if lead.from_behind:
        return t.gettext(
            "{who} came back from {score}, and led from deal {deal} on.",
            who=who,
            score=_score(lead.from_behind, lead.side),
            deal=lead.since,
        )
    if lead.since == 1:
        return t.gettext("{who} led from the first deal on.", who=who)
    return t.gettext("{who} led from deal {deal} on.", who=who, deal=lead.since)


def _gain(lead: Lead, people: People) -> str | None:
    return lead.category and people.say.t.gettext(
        "The biggest difference was {point}: {score} in points.",
        point=people.say.row(lead.category),
        score=_score(lead.points),
    )
