"""A review laid out for a terminal."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from scopa.coach.grading import Grade
from scopa.coach.rating import MARKS, RANGE
from scopa.coach.review import Review, accuracy, decisions, rating
from scopa.coach.story import match_story
from scopa.rules.cards import card_names
from scopa.rules.record import Record
from scopa.rules.view import View
from scopa.words import story
from scopa.words.comments import comment
from scopa.words.people import LONGEST_NAME, People
from scopa.words.phrases import Phrases
from scopa.words.translator import DEFAULT_LANGUAGE, translator

GRADES = {
    Grade.BLUNDER: ("Blunder", "red"),
    Grade.SLIP: ("Slip", "yellow"),
    Grade.GOOD_FIND: ("Good find", "green"),
}


def show(record: Record, reviews: Sequence[Review], console: Console) -> None:
    match, say = record.match, Phrases(translator(DEFAULT_LANGUAGE))
    if not reviews:
        console.print("This record has no finished deal to review.")
        return
    people = People(say, match.rules, _names(record.names, console.encoding))
    console.print(Text("The match", "bold"))
    _summary(story.match_story(match_story(match), people), reviews, people, console)
    _ratings(reviews, people, console)
    for index, review in enumerate(reviews):
        sealed = "not checked: its seal or salt is missing" if review.deal.salt is None else "seal checked"
        console.print(Text.assemble((f"\nDeal {index + 1}", "bold"), f" ({sealed})"))
        _summary(story.deal_story(review, people), [review], people, console)
        views = [view for view, _ in decisions(match, index)]
        turning = [each.play for each in review.turning_points()]
        costliest = {play for seat in range(match.rules.players) for play in review.costliest(seat)}
        for title, plays in ("Turning points", turning), ("Other mistakes", sorted(costliest - {*turning})):
            if plays:
                console.print(Text(f"  {title}", "bold"))
            for play in plays:
                console.print(Padding(_play(review, views[play], people), (0, 0, 1, 4), expand=False))


def _names(written: Sequence[str], encoding: str) -> tuple[str, ...]:
    """Short, free of anything that a terminal would obey or can't print, and told apart by seat."""
    printable = ("".join(sign if sign.isprintable() else "?" for sign in name) for name in written)
    names = [name[:LONGEST_NAME].encode(encoding, errors="replace").decode(encoding) for name in printable]
    return tuple(
        name if names.count(name) == 1 else f"{name} (seat {seat})" for seat, name in enumerate(names)
    )


def _summary(sentences: list[str], reviews: Sequence[Review], people: People, console: Console) -> None:
    console.print(Padding(_plain(" ".join(sentences)), (0, 0, 0, 2), expand=False))
    table = Table("", box=box.SIMPLE_HEAD, header_style="dim")
    for heading in ("Accuracy", "Points", "Luck", "Own mistakes", "Others' mistakes", "Margin"):
        table.add_column(heading, justify="right")
    grades = [graded for review in reviews for graded in review.grades]
    for side in range(people.rules.sides):
        seats, splits = people.seats(side), [review.split(side) for review in reviews]
        accuracies = (accuracy(grades, seat) for seat in seats)
        parts = ((split.luck, -split.given_up, split.received, split.margin) for split in splits)
        table.add_row(
            people.whom(*seats),
            " and ".join("none" if each is None else f"{each:.0f}%" for each in accuracies),
            str(sum(review.deal.board.score().points[side] for review in reviews)),
            *(f"{sum(column):+z.2f}" for column in zip(*parts, strict=True)),
        )
    console.print(table)


def _ratings(reviews: Sequence[Review], people: People, console: Console) -> None:
    table = Table("", box=box.SIMPLE_HEAD, header_style="dim")
    for heading in ("Rating", "95% range"):
        table.add_column(heading, justify="right")
    for seat in range(people.rules.players):
        if found := rating(reviews, seat):
            low, high = max(0, found.rating - RANGE * found.error), found.rating + RANGE * found.error
            table.add_row(people.whom(seat), f"{found.rating:.0f}", f"{low:.0f} to {high:.0f}")
        else:
            table.add_row(people.whom(seat), "none", "no choice mattered")
    console.print(table)
    scale = ", ".join(f"{player.capitalize()} {mark}" for player, mark in MARKS.items())
    console.print(Padding(Text(f"The scale: {scale}.", "dim"), (0, 0, 0, 2), expand=False))


def _play(review: Review, view: View, people: People) -> Text:
    index = len(view.board.plays)
    graded, said = review.grades[index], comment(review, view, people)
    hand, table = (" ".join(card_names(sorted(cards))) or "empty" for cards in (view.hand, view.table))
    shown = "".join(
        f" {people.whom(seat)} shows {' '.join(card_names(sorted(cards)))}."
        for seat in range(people.rules.players)
        if seat != view.seat and (cards := view.board.face_up(seat))
    )
    place = Text(f"Play {index + 1}, {people.whom(graded.seat)}. Hand {hand}, table {table}.{shown}\n", "dim")
    if not graded.grade:
        return Text.assemble(place, said.in_short)
    name, colour = GRADES[graded.grade]
    if graded.obvious:
        cost = f" gained {graded.gain:.2f} points on the obvious {graded.obvious}."
    else:
        cost = f" gave up {graded.loss:.2f} points. Better was {graded.advised}."
    lesson = [said.lesson] if said.lesson else []
    words = _plain(" ".join([*lesson, *said.reasons, *said.then]))
    return Text.assemble(place, (f"{name}: {graded.move}", colour), f"{cost}\n{words}")


def _plain(sentences: str) -> str:
    """Not every terminal's code page has the dash of a score."""
    return sentences.replace("\N{EN DASH}", "-")
