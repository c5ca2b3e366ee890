"""A review laid out for a terminal."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from scopa.coach.review import Review, decisions
from scopa.rules.cards import card_names
from scopa.rules.record import Record
from scopa.rules.view import View
from scopa.words.phrases import Phrases
from scopa.words.reasons import sentences
from scopa.words.translator import DEFAULT_LANGUAGE, translator

LONGEST_NAME = 24


def show(record: Record, reviews: Sequence[Review], console: Console) -> None:
    match, names = record.match, _names(record.names, console.encoding)
    sides = [" and ".join(names[side :: match.rules.sides]) for side in range(match.rules.sides)]
    if not reviews:
        console.print("This record has no finished deal to review.")
        return
    for index, review in enumerate(reviews):
        sealed = "not checked: its seal or salt is missing" if review.deal.salt is None else "seal checked"
        console.print(Text.assemble((f"Deal {index + 1}", "bold"), f" ({sealed})"))
        console.print(_luck_and_play(review, sides))
        views = [view for view, _ in decisions(match, index)]
        for seat, name in enumerate(names):
            costliest = review.costliest(seat)
            console.print(Text(f"  {name}: {'costliest moves' if costliest else 'no mistakes'}", "bold"))
            for play in costliest:
                console.print(Padding(_mistake(review, play, views[play]), (0, 0, 0, 4), expand=False))
        console.print()
    totals = ", ".join(f"{side} {score}" for side, score in zip(sides, match.scores, strict=True))
    ending = "The match is not over." if match.winner is None else f"Won by {sides[match.winner]}."
    console.print(Text(f"{totals}. {ending}", "bold"))


def _names(written: Sequence[str], encoding: str) -> list[str]:
    """Short, free of anything that a terminal would obey or can't print, and told apart by seat."""
    printable = ("".join(sign if sign.isprintable() else "?" for sign in name) for name in written)
    names = [name[:LONGEST_NAME].encode(encoding, errors="replace").decode(encoding) for name in printable]
    return [name if names.count(name) == 1 else f"{name} (seat {seat})" for seat, name in enumerate(names)]


def _luck_and_play(review: Review, sides: Sequence[str]) -> Table:
    table = Table("", box=box.SIMPLE_HEAD, header_style="dim")
    for heading in ("Points", "Luck", "Own mistakes", "Others' mistakes", "Margin"):
        table.add_column(heading, justify="right")
    for side, points in enumerate(review.deal.board.score().points):
        split = review.split(side)
        parts = (split.luck, -split.given_up, split.received, split.margin)
        table.add_row(sides[side], str(points), *(f"{part:+z.2f}" for part in parts))
    return table


def _mistake(review: Review, play: int, view: View) -> Text:
    grade = review.grades[play]
    hand, table = (" ".join(card_names(sorted(cards))) or "empty" for cards in (view.hand, view.table))
    reasons = sentences(grade.reasons, view, Phrases(translator(DEFAULT_LANGUAGE)))
    return Text.assemble(
        (f"Play {play + 1}. Hand {hand}, table {table}.\n", "dim"),
        (str(grade.move), "red"),
        f" gave up {grade.loss:.2f} points. Better was ",
        (str(grade.best), "green"),
        f".\n{' '.join(reasons)}",
    )
