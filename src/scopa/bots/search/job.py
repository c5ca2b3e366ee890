"""All that passes between Python and the kernel: one C structure, with cards as bits."""

from collections.abc import Iterable
from ctypes import Structure, c_bool, c_double, c_int8, c_int32, c_int64, c_uint64
from enum import IntEnum

from scopa.rules.cards import ACE, KING, Card, Suit
from scopa.rules.moves import Move
from scopa.rules.options import Rules
from scopa.rules.view import View

CARDS = tuple(Card(value, suit) for value in range(ACE, KING + 1) for suit in Suit)
PLACES = {card: place for place, card in enumerate(CARDS)}
DECK_SIZE = len(CARDS)
NOBODY = -1
# Ten odd cards in hand have 2,240 moves on the twenty even ones in Scopa a 15.
MOST_MOVES = 4096
# How many moves can be played out together.
MOST_RUNNING = 21
# Two players' last hand, in which no card is hidden any more.
ENDGAME_PLAYS = 6


class Task(IntEnum):
    START = 0
    SOLVE = 1
    ESTIMATE = 2
    PLAY_OUT = 3


class Position(Structure):
    _fields_ = (
        ("hands", c_int64 * 4),
        ("passed", c_int64 * 4),  # by seat: the cards that it would have played by now, had it held them
        ("piles", c_int64 * 3),
        ("table", c_int64),
        ("prizes", c_int64),  # the cards that are a point by themselves
        ("sums", c_int32),  # bit n is set if some of the table's cards add up to n
        ("total", c_int32),
        ("stock", c_int8 * DECK_SIZE),  # dealt from the back
        ("scope", c_int8 * 3),
        *((name, c_int8) for name in ("turn", "side", "last_capture", "plays_left", "held")),
        ("unread", c_int8),  # a bit for each seat whose passes nobody notices
        *((name, c_int8) for name in ("players", "sides", "hand_size")),
        ("longest_run", c_int8),  # how far a run of coins from the ace scores, if at all
        *((name, c_bool) for name in ("takes_equal", "ace_sweeps")),
    )


class Measure(Structure):
    """What the kernel found of one kind, by move."""

    _fields_ = (
        ("values", c_double * MOST_MOVES),
        # Added up over the worlds played out: each move's value, and the product of each two moves' values.
        ("sums", c_double * MOST_RUNNING),
        ("products", c_double * MOST_RUNNING**2),
    )


class Job(Structure):
    _fields_ = (
        # What the seat to play knows. The kernel is never told what is hidden.
        ("blank", Position),
        ("opening", c_int64),
        ("played", c_int64 * DECK_SIZE),
        ("plays", c_int64),
        ("dealt", c_int64),  # the play that began this hand: earlier ones say nothing of the hidden cards
        ("hand", c_int64),
        ("scores", c_double * 3),
        ("target", c_double),
        ("seed", c_uint64),
        # The question.
        ("task", c_int64),
        ("moves", c_int64 * MOST_MOVES),
        ("count", c_int64),
        ("limit", c_int64),  # of the work in all, or of the positions of an exact search
        ("horizon", c_int64),  # how many plays are left where the network judges
        # The answer.
        ("margins", Measure),
        ("wins", Measure),
        ("worlds", c_int64),
        ("solved", c_bool),
        ("work", c_int64),
    )


def encode_cards(cards: Iterable[Card]) -> int:
    return sum(1 << PLACES[card] for card in cards)


def encode_move(move: Move) -> int:
    """The cards taken, with the card played above them."""
    return PLACES[move.card] << DECK_SIZE | encode_cards(move.taken)


def encode_game(rules: Rules, dealer: int) -> Position:
    """The position before any card is dealt. All that the kernel knows of a game is set here."""
    leader = (dealer + 1) % rules.players
    return Position(
        prizes=encode_cards(rules.game.prizes),
        stock=tuple(range(DECK_SIZE)),
        turn=leader,
        side=rules.side(leader),
        last_capture=NOBODY,
        plays_left=rules.plays,
        players=rules.players,
        sides=rules.sides,
        hand_size=rules.hand,
        longest_run=max(map(len, rules.game.runs.values()), default=0),
        takes_equal=rules.game.takes_equal,
        ace_sweeps=rules.ace_sweeps,
    )


def encode_view(view: View, seed: int) -> Job:
    board, rules = view.board, view.rules
    blank, plays = encode_game(rules, board.dealer), len(board.plays)
    # Nobody is assumed to draw conclusions from Hard's plays, so it neither bluffs nor signals.
    blank.unread = 1 << view.seat
    return Job(
        blank=blank,
        opening=encode_cards(board.opening),
        played=tuple(map(encode_move, board.moves)),
        plays=plays,
        dealt=plays - plays % (rules.players * rules.hand),
        hand=encode_cards(view.hand),
        scores=tuple(view.scores),
        target=rules.target,
        seed=seed,
    )
