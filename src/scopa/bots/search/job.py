"""All that passes between Python and the kernel: one C structure, with cards as bits."""

from collections.abc import Iterable
from ctypes import Structure, c_bool, c_double, c_float, c_int8, c_int32, c_int64, c_uint64
from enum import IntEnum

from scopa.bots.search.networks import MOST_HELD, is_read, pace, trust
from scopa.bots.search.styles import MIXTURE, Style, styles_of
from scopa.rules.board import Board
from scopa.rules.cards import ACE, KING, Card, Suit
from scopa.rules.moves import Move
from scopa.rules.view import View

CARDS = tuple(Card(value, suit) for value in range(ACE, KING + 1) for suit in Suit)
PLACES = {card: place for place, card in enumerate(CARDS)}
DECK_SIZE = len(CARDS)
NOBODY = -1
# Ten odd cards in hand have 2,240 moves on the twenty even ones in Scopa a 15.
MOST_MOVES = 4096
# How many moves can be played out together.
MOST_RUNNING = 21
MOST_STYLES = len(MIXTURE)
# The last plays that a playout always solves: two players' last hand, in which no card is hidden any more,
# and as many of four players'.
ENDGAME_PLAYS = 6
# Four players' last plays, which a playout may solve as if it knew every hand. One more doubles the work.
# They must lie within one hand, since solving never deals, and be no fewer than two players'.
OPEN_PLAYS = 11
# The attributes of `Game` that a position has too.
GAME_FLAGS = (
    "takes_equal",
    "makes_fifteen",
    "takes_fewest",
    "ace_sweeps",
    "ace_sweep_scores",
    "last_play_scores",
    "all_coins_win",
    "declares",
)


class Task(IntEnum):
    START = 0
    SOLVE = 1
    ESTIMATE = 2
    PLAY_OUT = 3
    FORESEE = 4


class Position(Structure):
    _fields_ = (
        ("hands", c_int64 * 4),
        ("passed", c_int64 * 4),  # by seat: the cards that it would have played by now, had it held them
        ("signs", c_int64 * 4),  # by seat: what its plays of this hand say of each value
        ("piles", c_int64 * 3),
        ("table", c_int64),
        ("prizes", c_int64),  # the cards that are a point by themselves
        ("collection", c_int64),  # cards that score `collection_worth` if one side has them all
        ("declared", c_float * 3),  # points, by side
        ("sums", c_int32),  # bit n is set if some of the table's cards add up to n
        ("total", c_int32),
        ("stock", c_int8 * DECK_SIZE),  # dealt from the back
        ("scope", c_int8 * 3),
        *((name, c_int8) for name in ("turn", "side", "last_capture", "plays_left", "held")),
        ("open_plays", c_int8),  # the last so many are played exactly
        ("unread", c_int8),  # a bit for each seat whose passes nobody notices
        ("face_up", c_int8),  # a bit for each seat that declared this hand
        *((name, c_int8) for name in ("players", "sides", "hand_size", "collection_worth")),
        ("longest_run", c_int8),  # how far a run of coins from the ace scores, if at all
        *((name, c_bool) for name in ("counts_sevens", *GAME_FLAGS)),
    )


class Measure(Structure):
    """What the kernel found of one kind, by move."""

    _fields_ = (
        ("values", c_double * MOST_MOVES),
        # Added up over the worlds played out: each move's value, and the product of each two moves' values.
        ("sums", c_double * MOST_RUNNING),
        ("products", c_double * MOST_RUNNING**2),
    )


class Styles(Structure):
    _fields_ = (
        ("count", c_int64),
        *((name, c_double * MOST_STYLES) for name in Style._fields),
        ("trust", c_double * (MOST_HELD + 1)),  # by the cards in hand
    )


class Job(Structure):
    _fields_ = (
        # What the seat to play knows. A search is never told what is hidden.
        ("blank", Position),
        ("played", c_int64 * DECK_SIZE),
        ("shown", c_int64 * DECK_SIZE),  # the hand declared just before each play, if any
        ("plays", c_int64),
        ("dealt", c_int64),  # the play that began this hand: earlier ones say nothing of the hidden cards
        ("hand", c_int64),
        ("scores", c_double * 3),
        *((name, c_double) for name in ("target", "points_a_deal", "variance_a_play")),
        ("seed", c_uint64),
        ("styles", Styles),
        # The question.
        ("task", c_int64),
        ("moves", c_int64 * MOST_MOVES),
        ("count", c_int64),
        ("limit", c_int64),  # of the work in all, of the positions of an exact search, or of dealings
        ("known", c_int64 * 4),  # the hands that `FORESEE` leaves as they are, for judging a finished deal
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


def encode_start(board: Board) -> Position:
    """The position before any hand is dealt. All that the kernel knows of a game is set here."""
    rules, game = board.rules, board.rules.game
    start = Board.start(rules, board.dealer, board.opening)
    runs = [category for category in game.categories.values() if category.run]
    collection, worth = next(((each.run, each.worth) for each in runs if each.worth), ((), 0))
    return Position(
        piles=tuple(map(encode_cards, start.piles)),
        table=encode_cards(start.table),
        prizes=encode_cards(game.prizes),
        collection=encode_cards(collection),
        stock=tuple(range(DECK_SIZE)),
        scope=start.scope,
        turn=start.turn,
        side=rules.side(start.turn),
        last_capture=NOBODY if start.last_capture is None else start.last_capture,
        plays_left=rules.plays,
        open_plays=ENDGAME_PLAYS if rules.players == 2 else 0,
        players=rules.players,
        sides=rules.sides,
        hand_size=rules.hand,
        collection_worth=worth,
        longest_run=max((len(each.run) for each in runs if not each.worth), default=0),
        counts_sevens="sevens" in game.categories,
        **{flag: getattr(game, flag) for flag in GAME_FLAGS},
    )


def encode_styles(board: Board) -> Styles:
    styles = styles_of(board.rules)
    trusts = tuple(trust(board, held) for held in range(MOST_HELD + 1))
    return Styles(len(styles), *zip(*styles, strict=True), trusts)


def encode_view(view: View, seed: int) -> Job:
    board, rules = view.board, view.rules
    blank, plays = encode_start(board), len(board.plays)
    blank.unread = 0 if is_read(rules) else 1 << view.seat
    if rules.players == 4:
        blank.open_plays = OPEN_PLAYS
    job = Job(
        blank=blank,
        played=tuple(map(encode_move, board.moves)),
        plays=plays,
        dealt=plays - plays % (rules.players * rules.hand),
        hand=encode_cards(view.hand),
        scores=tuple(view.scores),
        target=rules.target,
        seed=seed,
        styles=encode_styles(board),
        **pace(rules)._asdict(),
    )
    for declaration in board.declared:
        job.shown[declaration.play] = encode_cards(declaration.cards)
    return job
