"""What was played, and what then happened, in the past tense and of the right person."""

from collections.abc import Iterable

from scopa.coach.aftermath import MOST_CARDS_NAMED, Decided, Reply, Sequel, Swept, Taken
from scopa.rules.board import Board, Play
from scopa.words.people import People


def what_followed(sequels: Iterable[Sequel], end: Board, people: People) -> list[str]:
    return [_sequel(sequel, end, people) for sequel in sequels]


def what_was_played(play: Play, people: People) -> str:
    t, values = people.say.t, _parts(play, people)
    if play.scopa:
        return t.gettext("{who} made a scopa with {card}.", **values)
    if play.move.taken:
        return t.gettext("{who} took {cards} with {card}.", **values)
    return t.gettext("{who} laid down {card}.", **values)


def _sequel(sequel: Sequel, end: Board, people: People) -> str:
    say, t = people.say, people.say.t
    match sequel:
        case Reply(index):
            return _reply(end.plays[index], people)
        case Taken(card, _, int() as index):
            return t.gettext(
                "{who} took {card} later, at play {play}.",
                who=people.who(end.plays[index].seat),
                card=say.card(card),
                play=index + 1,
            )
        case Taken(card, side):
            return t.gettext(
                "{who} made the last capture, and with it got {card}.",
                who=people.who(*people.seats(side)),
                card=say.card(card),
            )
        case Swept(index):
            who = people.who(end.plays[index].seat)
            return t.gettext("{who} made a scopa soon after, at play {play}.", who=who, play=index + 1)
        case Decided(card, category):
            return t.gettext(
                "In the end {card} decided {point}.", card=say.card(card), point=say.point(category)
            )


def _reply(play: Play, people: People) -> str:
    t, values = people.say.t, _parts(play, people)
    if play.scopa:
        return t.gettext("{who} then made a scopa with {card}.", **values)
    if play.move.taken:
        return t.gettext("{who} then took {cards} with {card}.", **values)
    return t.gettext("{who} then took nothing.", **values)


def _parts(play: Play, people: People) -> dict[str, str]:
    say, taken = people.say, play.move.taken
    many = say.t.ngettext("{n} card", "{n} cards", len(taken))
    cards = say.cards(taken) if len(taken) <= MOST_CARDS_NAMED else many
    return {"who": people.who(play.seat), "card": say.card(play.move.card), "cards": cards}
