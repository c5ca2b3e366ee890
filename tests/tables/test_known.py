"""Deals known in advance: which cards each day has, when it begins, and what its table refuses."""

from collections import Counter
from datetime import date, datetime, timedelta

import pytest

from scopa.rules.cards import card_names
from scopa.tables.model.errors import InputError
from scopa.tables.model.known import checked_day, daily_deal

# A past day keeps its cards for good: never change these. The first shuffle of 1 November lays three kings.
DAYS = {
    "2024-02-29": (
        1,
        "8s 10c 7b 3s 3b 9c 3d 5b 6d 4c 4b 9s 10s 2b 4d 9d 5c 7c 7d 10d "
        "5d 2c 8b 10b 6c 3c 1b 2s 1c 5s 7s 9b 1d 2d 6b 1s 8c 8d 4s 6s",
    ),
    "2026-11-01": (
        0,
        "8c 9d 6d 7s 10c 4c 9s 3s 10b 1d 2d 1s 8b 5s 4s 3d 4b 6c 1b 8d "
        "10d 5d 2b 10s 9c 5b 2s 4d 3c 2c 9b 6s 3b 7d 7c 1c 6b 5c 7b 8s",
    ),
    "2027-01-31": (
        0,
        "2b 9b 5b 10d 5c 7b 1d 3s 6d 7d 4d 3b 9s 8s 9d 3c 6s 2d 2c 8d "
        "6c 1b 8b 1s 10b 8c 4b 2s 7c 4c 4s 3d 7s 5s 6b 5d 10c 1c 10s 9c",
    ),
}


def refused(text, now):
    with pytest.raises(InputError) as refusal:
        checked_day(text, datetime.fromisoformat(now).timestamp())
    return refusal.value.code


@pytest.mark.parametrize("day", DAYS)
def test_a_day_keeps_its_dealer_and_its_cards(day):
    deal = daily_deal(date.fromisoformat(day))
    assert (deal.board.dealer, " ".join(card_names(deal.deck))) == DAYS[day]


def test_the_days_differ_and_favour_neither_seat():
    deals = [daily_deal(date(2027, 1, 1) + timedelta(days)) for days in range(1000)]
    assert len({deal.deck for deal in deals}) == 1000
    assert 450 < Counter(deal.board.dealer for deal in deals)[0] < 550
    sevens = [sum(card.value == 7 for deal in deals for card in deal.hands[seat]) for seat in (0, 1)]
    assert all(250 < count < 350 for count in sevens)


def test_a_day_begins_at_midnight_in_the_earliest_time_zone():
    assert refused("2027-01-31", "2027-01-30T09:59:59Z") == "future_date"
    begun = datetime.fromisoformat("2027-01-30T10:00:00Z").timestamp()
    assert checked_day("2027-01-31", begun) == date(2027, 1, 31)
    assert checked_day("0001-01-01", begun) == date.min


@pytest.mark.parametrize(
    "text", ["", "today", "20260131", "2026-W04-7", "2026-1-31", "2026-02-29", "0000-01-01", "2026-01-31\n"]
)
def test_only_a_real_date_is_read(text):
    assert refused(text, "2027-01-30T10:00:00Z") == "bad_date"
