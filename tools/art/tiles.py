"""The pictures on the home page's tiles: five more corners of the bar on the cover."""

from . import hops
from .costume import fist
from .curves import polar
from .faces import cropped, far_hair, lady, moustache, three_quarter, tresses
from .italian.signs import club, coin, cup, leaf, sun_face, sword
from .palette import (
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    HORSE,
    INK,
    LEAF,
    NAVY,
    OCHRE,
    PAPER,
    RED,
    RULE,
    SILVER,
    SKIN,
    SKY,
    SOOT,
    SUNSET,
    WHITE,
    WINE,
)
from .pen import (
    Art,
    around,
    beads,
    bold,
    box,
    cloud,
    cord,
    cuts,
    disc,
    dot,
    flat,
    layers,
    line,
    mirrored,
    oval,
    patch,
    put,
    shape,
    shared,
    star,
    strew,
)

WIDTH, HEIGHT = 240, 220


def _inked(name: str, *parts: Art) -> Art:
    return bold(name, *parts, contour=5.4, inner=2)


def _wall(colour: str) -> Art:
    return flat(box(0, 0, WIDTH, HEIGHT, 0, colour))


def _rays(x: float, y: float, count: int, colour: str) -> Art:
    left, right = (polar(300, side * 90 / count) for side in (-1, 1))
    ray = patch(f"0,0! {left.real},{left.imag}! {right.real},{right.imag}!", colour)
    return put(around(ray, count), x, y)


def _counter(top: float, colour: str = SILVER) -> Art:
    return shape(f"-9,{top}! 249,{top}! 249,229! -9,229!", colour)


def _card(name: str, *face: Art) -> Art:
    """50 by 80 about the origin, with far less on it than a real one, which would be a blur."""
    return shared(f"card-{name}", _inked("blank", box(-25, -40, 50, 80, 5, PAPER)), *face)


def _back() -> Art:
    return _card(
        "back",
        flat(box(-21, -36, 42, 72, 3, WINE)),
        line("-17,-32! 17,-32! 17,32! -17,32! -17,-32!", GOLD, 1.4),
        strew(patch("0,-8! 7,0! 0,8! -7,0!", RED), "-7.5,-22 7.5,-22 -7.5,22 7.5,22"),
        strew(flat(star(4, 4, 1.6, PAPER)), "-7.5,-22 7.5,-22 -7.5,22 7.5,22"),
        flat(disc(0, 0, 12.5, GOLD)),
        flat(disc(0, 0, 10, PAPER)),
        flat(star(4, 11, 3.6, RED)),
    )


def _fan(*cards: Art, spread: float = 17) -> Art:
    """Held at the origin."""
    middle = (len(cards) - 1) / 2
    return layers(*(put(put(card, 0, -52), turn=(n - middle) * spread) for n, card in enumerate(cards)))


def daily() -> Art:
    """Sunrise over the bay, three cards dealt, and a calendar whose leaf the page fills in."""
    flame = shape("-8,-40! -8,-50 -2,-57 0,-68! 7,-58 6,-49 8,-40!", RED)
    sun = layers(
        _inked("sun", put(star(10, 64, 38, OCHRE), turn=18), around(flame, 10), disc(0, 0, 42, GOLD)),
        put(shared("face-sun", sun_face()), scale=2.25),
    )
    calendar = _inked(
        "calendar",
        box(-42, -44, 88, 92, 5, RULE),
        box(-45, -48, 88, 90, 5, WHITE),
        shape("-45,-25! -45,-48! 43,-48! 43,-25!", RED),
        shape("43,27! 28,42! 30,29!", RULE),
        *(layers(dot(x, -38, 4, WINE), cord(f"{x},-55 {x},-39", GOLD, 4.5)) for x in (-24, 22)),
    )
    return layers(
        _wall(SUNSET),
        _rays(140, 74, 14, GOLD),
        put(sun, 140, 74),
        shape("-9,130! 8,106 22,84! 32,88! 42,76! 54,78! 74,108 110,130!", LEAF),
        cuts("46,82 52,98 62,112|22,90 18,104 12,116", 2.6),
        _counter(128, BLUE),
        line("122,140 150,140|206,140 230,140|216,154 236,154|4,146 16,146", SKY, 2.6),
        _counter(178),
        put(calendar, 67, 146, 1, -6),
        put(_fan(_back(), _back(), _back(), spread=19), 176, 222, 0.92, 3),
    )


def _question_mark() -> Art:
    return layers(cord("-11,-14 -8,-24 2,-27 11,-21 10,-10 1,-2 0,9", RED, 8), disc(0, 24, 5.6, RED))


def puzzle() -> Art:
    """Hops, against the majolica, wonders which card to play."""
    tile = layers(patch("0,-20! 20,0! 0,20! -20,0!", NAVY), flat(star(4, 9, 3, SKY)))
    row = shared("tiles", strew(tile, " ".join(f"{x},0" for x in range(0, 241, 40))))
    cards = _fan(
        _card("cup", put(cup(), scale=0.48)),
        _card("coin", put(coin(), scale=0.4)),
        _card("which", _question_mark()),
        spread=27,
    )
    thought = _inked(
        "thought",
        cloud("156,34 176,14 206,12 226,32 228,66 208,88 178,88 158,68", WHITE, 0.36),
        disc(146, 84, 6, WHITE),
    )
    cards = layers(
        put(_card("cup", put(cup(), scale=0.48)), 160, 172, 0.95, -9),
        put(_card("coin", put(coin(), scale=0.4)), 205, 172, 0.95, 10),
    )
    return layers(
        _wall(BLUE),
        *(put(row, 0, y) for y in range(20, 181, 40)),
        put(hops.portrait("thinking"), -8, 36, 1.36),
        _counter(190),
        thought,
        put(_question_mark(), 192, 51, 1.02, 8),
        cards,
    )


def _coins(count: int) -> Art:
    """A stack, standing on the origin."""
    edge = shared(
        "coin-edge",
        shape("-27,-11! 27,-11! 27,0! 0,8 -27,0!", OCHRE),
        line("-19,-3 -19,2|-10,-1 -10,5|0,0 0,6|10,-1 10,5|19,-3 19,2", INK, 1),
        oval(0, -11, 27, 8, GOLD),
    )
    stack = (put(edge, (0, 2, -1.5, 1)[n % 4], -11 * n) for n in range(count))
    top = put(flat(oval(0, 0, 14, 3.6, RED)), (0, 2, -1.5, 1)[(count - 1) % 4], -11 * count)
    return layers(_inked(f"coins-{count}", *stack), top)


def progress() -> Art:
    """Steps of coins, up to the cup."""
    sparkle = star(4, 11, 3.4, WHITE)
    return layers(
        _wall(RED),
        _rays(178, 62, 12, WINE),
        _counter(182),
        put(_coins(2), 46, 200, 1.1),
        put(_coins(4), 112, 200, 1.1),
        put(_coins(7), 180, 200, 1.1),
        put(cup(), 180, 66, 1.04),
        put(leaf(LEAF), 0, 0, 0.01),
        flat(put(sparkle, 112, 36, 1.3)),
        flat(put(sparkle, 88, 72, 0.8)),
        flat(put(sparkle, 226, 96, 0.8)),
    )


def _nonno() -> Art:
    head = layers(
        three_quarter("straight"),
        cropped(SILVER),
        moustache(SILVER, curled=True),
        shape("-48,-18! -52,-40 -26,-60 16,-58 46,-40 58,-22! 30,-26 -10,-28", HORSE),
        shape("4,-28! 36,-32 62,-22! 56,-15 30,-19", BROWN),
    )
    return _inked(
        "nonno",
        shape("-14,34! -40,48 -52,110! 44,110! 38,52 16,34!", WHITE),
        shape("-16,36! -34,44! -36,110! 36,110! 32,46! 18,36! 6,76!", NAVY),
        put(head, 0, 0, 0.74),
    )


def _ragazza() -> Art:
    head = layers(far_hair(SOOT, 60), lady(), tresses(SOOT))
    return _inked(
        "ragazza",
        shape("-14,36! -38,50 -50,110! 42,110! 36,54 14,36!", RED),
        shape("-16,36! 16,36! 12,52 0,58 -13,51", SKIN),
        put(head, 0, 0, 0.74),
        beads("-12,44 0,52 12,44", GOLD, 4.4, 6),
    )


def people() -> Art:
    """Two players under the awning."""
    stripe = "0,-9! 30,-9! 30,20! 15,31 0,20!"
    awning = _inked(
        "awning",
        strew(shape(stripe, GREEN), "-15,0 45,0 105,0 165,0 225,0"),
        strew(shape(stripe, PAPER), "15,0 75,0 135,0 195,0"),
    )
    held = layers(put(_fan(_back(), _back(), _back()), 0, 8, 0.56), _inked("fist", put(fist(), 0, 0, 1.1)))
    return layers(
        _wall(SUNSET),
        awning,
        put(_nonno(), 56, 94),
        put(_ragazza(), 184, 94, flip=True),
        _inked("table", oval(120, 212, 150, 30, SILVER)),
        put(held, 80, 186, 1, 12),
        put(held, 162, 186, 1, -12, flip=True),
    )


def guides() -> Art:
    """Hops reads up on the four suits."""
    book = _inked(
        "book",
        mirrored(
            shape("0,-30! 88,-42! 90,46! 0,54!", RED),
            shape("0,-36! 30,-50 80,-48! 82,38! 34,36 0,48!", PAPER),
        ),
    )
    return layers(
        _wall(SKY),
        _rays(120, 150, 14, WHITE),
        put(hops.portrait("calm"), 45, 2, 1.25),
        _counter(190),
        put(book, 120, 160),
        put(coin(), 60, 134, 0.34),
        put(cup(), 98, 174, 0.38),
        put(sword(116), 146, 156, 0.6, 12),
        put(club(110), 180, 154, 0.62, 12),
        line("84,128 108,134|84,140 108,146|48,166 76,166|48,178 76,178", HORSE, 2.6),
    )


def entries() -> dict[str, Art]:
    return {draw.__name__: draw() for draw in (daily, puzzle, progress, people, guides)}
