"""The four French suit signs, 100 units tall and centred on the origin."""

from ..palette import INK, RED
from ..pen import Art, patch, shared

COLOURS = {"d": RED, "c": RED, "s": INK, "b": INK}
OUTLINES = {
    "d": "M0,-50 Q17,-22 40,0 Q17,22 0,50 Q-17,22 -40,0 Q-17,-22 0,-50Z",
    "c": (
        "M0,47 C10,24 46,6 46,-21 C46,-37 35,-46 23,-46 C11,-46 3,-38 0,-26 C-3,-38 -11,-46 -23,-46 "
        "C-35,-46 -46,-37 -46,-21 C-46,6 -10,24 0,47Z"
    ),
    "s": (
        "M0,-50 C12,-26 44,-12 44,12 C44,26 34,33 24,33 C15,33 8,29 4,22 Q6,42 19,49 L-19,49 Q-6,42 -4,22"
        " C-8,29 -15,33 -24,33 C-34,33 -44,26 -44,12 C-44,-12 -12,-26 0,-50Z"
    ),
    "b": (
        "M0,-49 C21,-49 29,-24 12,-7 C28,-18 48,-8 48,11 C48,35 15,41 4,18 Q5,42 19,49 L-19,49 Q-5,42 "
        "-4,18 C-15,41 -48,35 -48,11 C-48,-8 -28,-18 -12,-7 C-29,-24 -21,-49 0,-49Z"
    ),
}


def sign(suit: str, colour: str | None = None) -> Art:
    colour = colour or COLOURS[suit]
    return shared(f"sign-{suit}-{colour[1:]}", patch(OUTLINES[suit], colour))
