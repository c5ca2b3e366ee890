"""The four suit signs, upright and centred on the origin, and the fine line that the deck is cut in."""

from ..palette import BLUE, CRIMSON, GOLD, GREEN, INK, MINT, OCHRE, OLIVE, ROSE, SKY, STRAW, TEAL, WHITE
from ..pen import (
    Art,
    around,
    band,
    beads,
    bold,
    cuts,
    disc,
    dot,
    gores,
    layers,
    limb,
    line,
    oval,
    patch,
    put,
    shade,
    shape,
    shared,
)

CONTOUR, INNER, HAIR = 3.0, 1.1, 0.8


def fine(name: str, *parts: Art) -> Art:
    """A 2-unit silhouette, where the other decks have 3."""
    return bold(name, *parts, contour=CONTOUR, inner=INNER)


def rim() -> Art:
    """A coin with nothing struck on it, 100 units across."""
    return shared(
        "sign-rim",
        disc(0, 0, 49, GOLD),
        around(line("0,-44.5 0,-48.5", INK, HAIR), 48),
        disc(0, 0, 44, TEAL),
        around(dot(0, -41, 1.5, STRAW), 28),
        disc(0, 0, 38, GOLD),
    )


def coin() -> Art:
    return fine(
        "sign-coin",
        rim(),
        put(around(patch("0,-12! 5,-25 0,-35! -5,-25", OCHRE), 8), turn=22.5),
        around(shape("0,-6! 6.5,-18 5.5,-26 0,-34! -5.5,-26 -6.5,-18", STRAW), 8),
        around(cuts("0,-11 0,-18 0,-27", 2.6, CRIMSON), 8),
        disc(0, 0, 10, CRIMSON),
        disc(0, 0, 4, GOLD),
    )


def cup() -> Art:
    """A covered goblet, 120 units tall and 62 wide. Its stem is held at y = 32."""
    return fine(
        "sign-cup",
        shape("-4,14! 4,14! 3,34 6,46! -6,46! -3,34", GOLD),
        gores("-5,43 5,43|-11,51 11,51|-22,56 22,56", [CRIMSON, ROSE], 5),
        band("-24,57 0,58.5 24,57", 4.5, GOLD),
        oval(0, 31, 8, 4.5, TEAL),
        shape("-30,-29! 30,-29! 25,-17 24,-2 18,12 6,21! -6,21! -18,12 -24,-2 -25,-17", CRIMSON),
        cuts("-20,-23 -18,-14 -18,-6", 3.4, ROSE),
        shade("17,-29! 30,-29! 25,-17 24,-2! 15,-2! 16,-16"),
        gores("-6,21 6,21|-17,13 0,14 17,13|-24,0 0,2 24,0", [GOLD, STRAW], 5, 4),
        oval(0, 21, 9, 3, GOLD),
        beads("-12,-15 0,-13.5 13,-15", GOLD, 3.6, 8),
        gores("-3,-48 3,-48|-17,-42 17,-42|-27,-31 27,-31", [TEAL, MINT], 5),
        band("-31,-30 0,-28 31,-30", 5.5, GOLD),
        shape("0,-61! 5,-53 0,-47 -5,-53", GOLD),
    )


def sword(length: int) -> Art:
    """Point up. The hilt grows more slowly than the blade."""
    size = (length / 200) ** 0.45
    tip, guard, half = -length / 2, length / 2 - 42 * size, 11 * size
    edge = f"0,{tip}! {half * 0.72},{tip + 26} {half},{guard - 40} {half},{guard}! 0,{guard}!"
    quillon = layers(limb("0,0,7 10,1,5 18,-2,4.5 20,-9,4", GOLD), disc(19.5, -10, 3.4, GOLD))
    hilt = layers(
        limb("0,2,7 0,17,10 0,32,6", CRIMSON),
        line("-4,11 4,8|-5,17 5,14|-4.5,23 4.5,20|-3.5,28 4,25.5", GOLD),
        shape("0,30 6,35 0,43! -6,35", GOLD),
        quillon,
        put(quillon, turn=180),
        shape("0,-13! 7,-3 5,4 0,7 -5,4 -7,-3", GOLD),
        dot(0, -1, 2.4, TEAL),
    )
    return fine(
        f"sign-sword-{length}",
        shape(edge, BLUE),
        put(shape(edge, SKY), flip=True),
        cuts(f"{-half * 0.3},{tip + 22} {-half * 0.5},{guard - 50} {-half * 0.5},{guard - 14}", 2.4, WHITE),
        put(hilt, 0, guard, size),
    )


def club(length: int) -> Art:
    """A gnarled green cudgel, head up, with a red handle and the stubs of lopped twigs."""
    girth = (length / 200) ** 0.45

    def fit(text: str) -> str:
        """From thousandths of the length, measured from the head."""
        points = (word.partition(",") for word in text.split())
        return " ".join(
            f"{float(x) * girth},{(int(y.rstrip('!')) / 1000 - 0.5) * length}{'!' * y.endswith('!')}"
            for x, _, y in points
        )

    def knot(x: float, share: float, size: float) -> Art:
        bark = limb("0,8,17 0,-1,10 0,-9,9", GREEN if x > 0 else OLIVE, joined=True)
        stub = layers(bark, oval(0, -9, 5, 3.2, CRIMSON))
        return put(stub, x * girth, (share - 0.5) * length, size * girth, 44 if x > 0 else -44)

    lit = "-6,985! -4,860 -7,730 -6,600 -10,470 -9,350 -14,230 -13,130 -16,50! -8,8"
    return fine(
        f"sign-club-{length}",
        shape(fit(f"{lit} 3,0! 14,40! 17,110 13,200 13,320 9,430 9,560 5,680 6,820 5,1000!"), GREEN),
        patch(
            fit(
                "-5,980! -3,860 -6,730 -5,600 -9,470 -8,350 -13,230 -12,130 -15,52! -7,14 2,8! 3,110 "
                "-1,230 2,380 -1,520 1,660 0,990!"
            ),
            OLIVE,
        ),
        shape(fit("-6,985! -4,860 -7,730! -3,770! 0,700! 3,760! 5,690! 6,820 5,1000!"), CRIMSON),
        cuts(fit("-1,800 0,880 -2,960"), 2, ROSE),
        cuts(fit("-9,60 -7,120 -8,180"), 2.4, STRAW),
        cuts(f"{fit('9,60 10,110 7,170')}|{fit('-4,270 -3,340 -5,410')}|{fit('5,360 3,440 4,500')}", 1.4),
        knot(11, 0.17, 1),
        knot(-10, 0.28, 0.95),
        knot(7, 0.42, 0.85),
        knot(-5, 0.55, 0.75),
        knot(-11, 0.09, 0.75),
    )
