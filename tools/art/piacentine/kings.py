"""The four kings: crowned and bearded, in mantles as wide as the card."""

from ..costume import ermine, hand, lily, palm, puff, sprigs, trim
from ..curves import knots
from ..faces import beard, bob, curls, far_hair, full_beard, profile_beard
from ..palette import (
    BLUE,
    BROWN,
    CRIMSON,
    GOLD,
    GREEN,
    INK,
    MINT,
    OCHRE,
    ROSE,
    SILVER,
    SKY,
    SOOT,
    STRAW,
    TEAL,
    WHITE,
)
from ..pen import Art, band, beads, cloud, cuts, disc, gores, layers, limb, line, mirrored, put, shape
from .court import court, engraved, grip, seat, sleeve
from .foliage import oak_leaf
from .heads import BLUNT, HAWKISH, LONG, PLUMP, facing, profile, turned
from .signs import club, coin, cup, sword

HEAD = 82


def _crown(jewel: str, *points: Art) -> Art:
    """Its points are drawn about x = 0, in a head's units."""
    return layers(*points, trim("-42,-27 0,-33 42,-27", 14, GOLD, jewel))


def _mantle(colour: str, lining: str, robe: str) -> Art:
    return layers(
        mirrored(
            shape("0,116! 36,117 60,123 71,142 82,174 106,200! 0,200!", colour),
            cuts("62,146 70,174 84,197", 1.6),
            engraved("70,152 79,178 95,197", 6),
        ),
        shape("-24,120! 24,120! 34,200! -34,200!", robe),
        mirrored(limb("22,118,14 30,160,16 38,200,18", lining)),
    )


def coins() -> Art:
    """Full face, under a closed crown, with a sceptre."""
    crown = _crown(
        CRIMSON,
        shape("-38,-30! -48,-62 -26,-80 0,-76! 26,-80 48,-62 38,-30!", CRIMSON),
        mirrored(trim("36,-32 47,-62 27,-80 2,-76", 9, GOLD, WHITE)),
        band("0,-34 0,-80", 11, GOLD),
        shape(
            "-3,-80! -3,-92! -11,-92! -11,-98! -3,-98! -3,-106! 3,-106! 3,-98! 11,-98! 11,-92! 3,-92! 3,-80!",
            GOLD,
        ),
    )
    head = layers(
        cloud("-40,-28 40,-28 48,-6 50,18 44,40 -44,40 -50,18 -48,-6", STRAW, 0.4),
        facing(PLUMP),
        full_beard(STRAW, forked=True),
        crown,
    )
    return court(
        "king-coins",
        125,
        TEAL,
        _mantle(CRIMSON, WHITE, TEAL),
        sprigs("0,172 -14,188 14,188", GOLD),
        sleeve("-44,140 -42,186 -60,175", TEAL, GOLD),
        sleeve("44,140 50,186 69,158", TEAL, GOLD),
        cloud(
            "-20,114 20,114 48,120 70,134 62,152 40,158 18,160 -18,160 -40,158 -62,152 -70,134 -48,120",
            WHITE,
            0.2,
        ),
        ermine("-54,138 -38,130 -36,148 38,130 36,148 54,138 -30,172 30,172"),
        put(seat(head, HEAD), 2),
        band("-66,196 -84,122", 4, GOLD),
        put(lily(), -84, 124, 0.8, -13),
        grip(-72, 172, -13, flip=True),
        put(coin(), 72, 104, 0.72),
        put(palm(), 70, 154, 0.95),
    )


def cups() -> Art:
    """An old man in profile, who looks into his cup."""
    crown = _crown(
        TEAL,
        shape(
            "-40,-30! -48,-74! -34,-54 -24,-84! -12,-58 0,-90! 12,-58 24,-84! 34,-54 48,-74! 40,-30!", GOLD
        ),
        *(disc(at.real, at.imag, 6, ROSE) for at, _ in knots("-48,-76 -24,-86 0,-92 24,-86 48,-76")),
    )
    head = layers(profile(LONG), bob(SILVER), profile_beard(WHITE, 104), put(crown, -7))
    return court(
        "king-cups",
        125,
        CRIMSON,
        _mantle(TEAL, GOLD, ROSE),
        sprigs("-78,188 -54,192 56,192 78,186", MINT),
        mirrored(beads("23,126 30,160 38,196", CRIMSON, 4.4, 10)),
        gores("-20,176 20,176|-26,200 26,200", [CRIMSON, ROSE], 7),
        trim("-23,174 0,177 23,174", 8, GOLD, TEAL),
        put(hand(), -22, 164, 0.95, -16),
        sleeve("-46,134 -56,176 -22,164", CRIMSON),
        sleeve("46,134 48,176 66,150", CRIMSON),
        mirrored(put(puff(GOLD, CRIMSON), 46, 124, 0.9, -8)),
        put(seat(head, HEAD), 4),
        put(cup(), 76, 102, 1),
        grip(76, 138, -45),
    )


def swords() -> Art:
    """In armour, with a shield."""
    crown = _crown(
        BLUE,
        shape(
            "-40,-30! -52,-84! -28,-52! -26,-96! -10,-54! 0,-104! 10,-54! 26,-96! 28,-52! 52,-84! 40,-30!",
            GOLD,
        ),
        line("0,-44 0,-80|-20,-42 -23,-72|20,-42 23,-72", OCHRE, 2.4),
    )
    head = layers(
        far_hair(SOOT, 36), turned(HAWKISH), bob(SOOT), beard("pointed", SOOT, curled=True), put(crown, -5)
    )
    return court(
        "king-swords",
        125,
        BLUE,
        _mantle(BLUE, CRIMSON, SKY),
        line("0,140 0,182|-22,166 0,174 22,166", INK),
        gores("-27,184 0,187 27,184|-30,200 30,200", [CRIMSON, GOLD], 7),
        sleeve("48,138 46,180 68,169", SKY, GOLD),
        trim("-34,124 0,152 34,124", 7, GOLD, CRIMSON),
        mirrored(
            *(
                shape(f"30,{y}! 50,{y - 2} {x},{y + 16}! 36,{y + 20}!", SKY)
                for x, y in ((76, 132), (68, 120))
            ),
            disc(33, 125, 6, GOLD),
        ),
        put(seat(head, HEAD, flip=True), 4),
        shape("-96,152! -68,144 -40,152! -40,180 -46,200! -90,200! -96,180", GOLD),
        shape("-90,157! -68,151 -46,157! -46,180 -51,200! -85,200! -90,180", CRIMSON),
        shape("-90,184! -68,162! -46,184! -48,194! -68,174! -88,194!", WHITE),
        put(sword(170), 82, 105),
        grip(82, 166, -12),
    )


def clubs() -> Art:
    """Crowned with oak leaves of gold, in a fur collar."""
    crown = _crown(
        GREEN,
        shape("-38,-30! -30,-62 0,-70 30,-62 38,-30!", GREEN),
        *(put(oak_leaf(GOLD), x, -34, 1.3, x * 0.8) for x in (-32, 32, 0)),
    )
    head = layers(far_hair(BROWN, 40), turned(BLUNT), curls(BROWN), beard("square", BROWN), put(crown, -5))
    return court(
        "king-clubs",
        125,
        GREEN,
        _mantle(OCHRE, WHITE, CRIMSON),
        sprigs("-80,188 -56,192 84,190", STRAW),
        beads("0,150 0,180", GOLD, 4.4, 9),
        trim("-26,186 0,189 26,186", 9, GREEN, GOLD),
        put(hand(), -28, 180, 0.95, 10),
        sleeve("-48,136 -60,172 -28,180", GREEN, GOLD),
        sleeve("48,136 44,180 62,170", GREEN, GOLD),
        mirrored(
            cloud("12,112 32,111 50,116 62,128 56,142 40,146 28,158 16,160 12,138", SILVER, 0.28),
            cuts("28,120 32,130|44,124 47,134|26,138 27,148", 1.4),
        ),
        put(seat(head, HEAD), 2),
        put(club(170), 80, 106, 1, 5),
        grip(75, 166, -10),
    )
