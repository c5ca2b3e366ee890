"""The pictures on the home page's tiles: five more corners of the bar on the cover."""

from . import hops
from .costume import fist
from .cover import espresso
from .curves import polar
from .faces import cropped, far_hair, lady, moustache, three_quarter, tresses
from .italian.signs import club, coin, cup, sun_face, sword
from .palette import (
    BLUE,
    BLUSH,
    BROWN,
    CHESTNUT,
    GOLD,
    GREEN,
    HORSE,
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
    arm,
    around,
    band,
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
    limb,
    line,
    mirrored,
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


def _from(top: float, colour: str) -> Art:
    """Everything below a line."""
    return shape(f"-9,{top}! 249,{top}! 249,229! -9,229!", colour)


def _counter(top: float) -> Art:
    """The cover's table: marble, with a brass edge."""
    veins = put(
        cuts("4,8 24,13 48,11 70,17|96,6 116,10 134,8|168,16 196,10 216,12 236,6", 1.6, HORSE), 0, top
    )
    return layers(_from(top, SILVER), veins, _from(210, OCHRE))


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
        _inked("sun", put(star(10, 64, 38, OCHRE), turn=18), around(flame, 10), disc(0, 0, 41, GOLD)),
        put(shared("face-sun", sun_face()), scale=2.45),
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
        _from(128, BLUE),
        line("122,140 150,140|206,140 230,140|216,154 236,154|4,146 16,146", SKY, 2.6),
        _counter(174),
        put(calendar, 67, 146, 1, -6),
        put(_fan(_back(), _back(), _back(), spread=19), 178, 207, 0.88, 3),
    )


def _question_mark() -> Art:
    return layers(cord("-11,-14 -8,-24 2,-27 11,-21 10,-10 1,-2 0,9", RED, 8), disc(0, 24, 5.6, RED))


def puzzle() -> Art:
    """Hops, against the majolica, wonders which card to play."""
    tile = layers(patch("0,-20! 20,0! 0,20! -20,0!", NAVY), flat(star(4, 9, 3, SKY)))
    row = shared("tiles", strew(tile, " ".join(f"{x},0" for x in range(0, 241, 40))))
    thought = _inked(
        "thought",
        cloud("156,34 176,14 206,12 226,32 228,66 208,88 178,88 158,68", WHITE, 0.36),
        disc(136, 44, 7, WHITE),
        disc(120, 52, 3.6, WHITE),
    )
    cards = layers(
        put(_card("cup", put(cup(), scale=0.48)), 163, 160, 0.95, -9),
        put(_card("coin", put(coin(), scale=0.4)), 206, 162, 0.95, 10),
    )
    return layers(
        _wall(BLUE),
        *(put(row, 0, y) for y in range(20, 181, 40)),
        put(hops.portrait("thinking"), 152, 34, 1.3, flip=True),
        _counter(180),
        thought,
        put(_question_mark(), 192, 51, 1.02, 8),
        cards,
    )


def _pot(x: float, scale: float) -> Art:
    """Majolica, standing on the counter. It is 44 tall."""
    pot = bold(
        "pot",
        shape("-25,-38! 25,-38! 24,-18 14,0! -14,0! -24,-18", WHITE),
        line("-19,-13 0,-10 19,-13", BLUE, 3),
        strew(patch("0,-7! 5.5,0! 0,7! -5.5,0!", BLUE), "-16,-25 0,-23 16,-25"),
        strew(flat(disc(0, 0, 2, GOLD)), "-8,-24 8,-24"),
        box(-29, -45, 58, 10, 4, RED),
        box(-17, -4, 34, 6, 3, BLUE),
        contour=5.4,
        inner=2,
    )
    return put(pot, x, 198, scale)


def _leaf() -> Art:
    """32 long, growing up from the origin."""
    return shared("leaf", shape("0,0! -8,-11 -7,-22 0,-32! 7,-22 8,-11", LEAF), line("0,-2 0,-22"))


def _lemon() -> Art:
    peel = shape("0,-12! 7,-8 9.5,0 7,8 2.4,11.4! 0,14.4 -2.4,11.4! -7,8 -9.5,0 -7,-8", GOLD)
    return shared("lemon", peel, cuts("-3,-7 -5.6,-1 -4,5", 2.2, WHITE))


def _foliage(radius: float, leaves: int) -> Art:
    outer = (put(put(_leaf(), 0, 30 - radius), turn=360 * n / leaves) for n in range(leaves))
    return layers(*outer, flat(disc(0, 0, radius - 19, GREEN)))


def progress() -> Art:
    """A lemon tree at three ages."""
    seedling = _inked(
        "seedling",
        limb("36,172,4 35,160,4 36,148,3", LEAF),
        put(_leaf(), 36, 152, 0.8, -56),
        put(_leaf(), 36, 150, 0.95, 36),
    )
    sapling = _inked(
        "sapling",
        limb("98,166,7 96,140,6 98,104,4", CHESTNUT),
        *(
            put(_leaf(), 97, y, 0.95, turn)
            for y, turn in ((140, -66), (134, 62), (118, -48), (114, 46), (106, -2))
        ),
    )
    tree = _inked(
        "tree",
        limb("178,156,14 175,130,10 178,96,11", CHESTNUT),
        put(_foliage(58, 17), 176, 66),
        put(_foliage(38, 9), 176, 66, turn=20),
    )
    lemons = (152, 46, 20), (188, 34, -14), (207, 68, -22), (176, 66, 4), (148, 84, 16), (186, 100, -8)
    return layers(
        _wall(SKIN),
        _rays(176, 66, 14, BLUSH),
        _counter(180),
        seedling,
        sapling,
        tree,
        *(put(_lemon(), x, y, 1.1, turn) for x, y, turn in lemons),
        _pot(36, 0.72),
        _pot(98, 0.9),
        _pot(178, 1.2),
    )


def _nonno() -> Art:
    head = layers(
        three_quarter("straight"),
        cropped(SILVER),
        moustache(SILVER, curled=True),
        shape("-48,-18! -52,-40 -26,-60 16,-58 46,-40 58,-22! 30,-26 -10,-28", HORSE),
        cuts("-30,-54 -36,-40 -36,-26|-8,-57 -12,-44 -12,-31|14,-55 14,-44 12,-33", 1.8, BROWN),
        cuts("-47,-38 -4,-46 42,-39", 1.8, BROWN),
        shape("4,-28! 36,-32 62,-22! 56,-15 30,-19", BROWN),
    )
    return _inked(
        "nonno",
        shape("-14,34! -40,48 -52,110! 44,110! 38,52 16,34!", WHITE),
        shape("-16,36! -34,44! -36,110! 36,110! 32,46! 18,36! 6,76!", GREEN),
        put(head, 0, 0, 0.8),
    )


def _ragazza() -> Art:
    head = layers(far_hair(SOOT, 60), lady(), tresses(SOOT))
    return _inked(
        "ragazza",
        shape("-14,36! -38,50 -50,110! 42,110! 36,54 14,36!", RED),
        shape("-16,36! 16,36! 12,52 0,58 -13,51", SKIN),
        put(head, 0, 0, 0.8),
        beads("-12,44 0,52 12,44", GOLD, 4.4, 6),
    )


def people() -> Art:
    """Two players under the awning."""
    stripe = "0,-9! 30,-9! 30,20! 15,31 0,20!"
    awning = _inked(
        "awning",
        strew(shape(stripe, RED), "-15,0 45,0 105,0 165,0 225,0"),
        strew(shape(stripe, PAPER), "15,0 75,0 135,0 195,0"),
    )
    hand = layers(put(_fan(_back(), _back(), _back()), 0, 6, 0.54, 10), _inked("fist", fist()))

    def holding(name: str, sleeve: str) -> Art:
        bent = arm("20,152,26 14,182,25 26,194,24 50,192,21 66,186,18", sleeve)
        return layers(_inked(name, bent, band("62,188 68,185", 21, WHITE)), put(hand, 78, 182))

    return layers(
        _wall(SKY),
        shape("84,132! 104,112 112,100! 119,104! 126,96! 134,98! 146,116 164,132!", LEAF),
        _from(130, BLUE),
        awning,
        put(_nonno(), 54, 90),
        put(_ragazza(), 186, 90, flip=True),
        _counter(180),
        holding("shirt", WHITE),
        put(holding("blouse", RED), WIDTH, flip=True),
        _inked("espresso", put(espresso(), 121, 202, 0.42)),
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
    lens = "M10,0 C10,-28 61,-28 61,0 C61,28 10,28 10,0Z"
    spectacles = mirrored(cord("0,-3 5,-2 10,1", GOLD, 2.6), cord(lens, GOLD, 2.6))
    hands = _inked("hands", mirrored(put(hops.frog_hand(), 99, 0, 1.1, -68)))
    sleeves = _inked("sleeves", mirrored(arm("44,104,26 84,118,26 102,146,24 100,176,20", PAPER)))
    return layers(
        _wall(SUNSET),
        _rays(120, 150, 14, GOLD),
        put(sleeves, 120),
        put(hops.portrait("calm"), 45, 2, 1.25),
        put(spectacles, 120, 44),
        _counter(180),
        put(book, 120, 160),
        put(coin(), 60, 134, 0.34),
        put(cup(), 98, 174, 0.38),
        put(sword(116), 146, 156, 0.6, 12),
        put(club(110), 180, 154, 0.62, 12),
        line("84,128 108,134|84,140 108,146|56,164 76,164|56,176 76,176", HORSE, 2.6),
        put(hands, 120, 172),
    )


def entries() -> dict[str, Art]:
    return {draw.__name__: draw() for draw in (daily, puzzle, progress, people, guides)}
