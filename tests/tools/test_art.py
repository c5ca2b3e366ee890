"""The committed art is what the script draws, and fits what the page expects of it."""

import gzip
import struct
from xml.etree import ElementTree

import pytest

from scopa.words.cards import Deck
from tools.art.__main__ import OUTPUT
from tools.art.files import svg_files
from tools.art.palette import GOLD
from tools.art.pen import disc, shared
from tools.art.svg import sprite

DECKS = ["italian.svg", "piacentine.svg", "french.svg"]
SPRITES = [*DECKS, "hops.svg"]
GZIPPED_BUDGETS = {
    **dict.fromkeys(DECKS, 55_000),
    **{f"sample-{deck}": 6_000 for deck in DECKS},
    "hops.svg": 6_000,
    "cover.svg": 25_000,
    "icon.svg": 1_000,
    **{f"tile-{name}.svg": 6_000 for name in ("daily", "puzzle", "progress", "people", "guides")},
}
PNG_SIZES = {
    "icon-180.png": (180, 180),
    "icon-192.png": (192, 192),
    "icon-512.png": (512, 512),
    "share.png": (1200, 630),
}
CARDS = [f"{rank}{suit}" for suit in "dcsb" for rank in range(1, 11)]
SAFE_ELEMENTS = {"svg", "defs", "g", "use", "path"}
SAFE_ATTRIBUTES = {"id", "href", "viewBox", "transform", "d", "fill", "opacity", "stroke"} | {
    f"stroke-{name}" for name in ("width", "linejoin", "linecap", "dasharray")
}


def root_of(name: str) -> ElementTree.Element:
    return ElementTree.parse(OUTPUT / name).getroot()


def groups_of(name: str) -> dict[str, ElementTree.Element]:
    return {element.attrib["id"]: element for element in root_of(name).iterfind(".//*[@id]")}


def test_committed_svg_is_what_the_script_draws() -> None:
    stale = [name for name, drawn in svg_files().items() if (OUTPUT / name).read_text() != drawn]
    assert not stale, "run: python -m tools.art"


@pytest.mark.parametrize("deck", DECKS)
def test_deck_has_every_group_that_the_page_uses(deck: str) -> None:
    wanted = {f"{kind}-{card}" for kind in ("card", "index") for card in CARDS}
    wanted |= {"back", *(f"suit-{suit}" for suit in "dcsb")}
    assert wanted <= groups_of(deck).keys()


def test_every_deck_that_can_be_chosen_is_drawn() -> None:
    assert [f"{deck}.svg" for deck in Deck] == DECKS


def test_no_two_faces_are_alike() -> None:
    decks = [groups_of(deck) for deck in DECKS]
    faces = {b"".join(map(ElementTree.tostring, deck[f"card-{card}"])) for deck in decks for card in CARDS}
    assert len(faces) == 120


@pytest.mark.parametrize(("deck", "lowest"), [("italian.svg", 1), ("piacentine.svg", 1), ("french.svg", 8)])
def test_which_ranks_have_an_index(deck: str, lowest: int) -> None:
    groups = groups_of(deck)
    indexed = [card for card in CARDS if len(groups[f"index-{card}"])]
    assert indexed == [card for card in CARDS if int(card[:-1]) >= lowest]


def test_hops_has_every_mood_and_the_broom() -> None:
    assert {"calm", "thinking", "pleased", "swept", "broom"} <= groups_of("hops.svg").keys()


@pytest.mark.parametrize(("name", "budget"), GZIPPED_BUDGETS.items())
def test_svg_is_within_its_budget(name: str, budget: int) -> None:
    assert len(gzip.compress((OUTPUT / name).read_bytes(), compresslevel=6)) <= budget


@pytest.mark.parametrize("name", GZIPPED_BUDGETS)
def test_svg_uses_only_what_an_external_sprite_may(name: str) -> None:
    for element in root_of(name).iter():
        assert element.tag.rpartition("}")[2] in SAFE_ELEMENTS
        assert element.attrib.keys() <= SAFE_ATTRIBUTES
        assert not any("url(" in value for value in element.attrib.values())


@pytest.mark.parametrize("name", GZIPPED_BUDGETS)
def test_every_reference_has_exactly_one_target(name: str) -> None:
    root = root_of(name)
    targets = [f"#{element.get('id')}" for element in root.iterfind(".//*[@id]")]
    assert len(targets) == len(set(targets))
    assert {element.get("href") for element in root.iterfind(".//*[@href]")} <= set(targets)


@pytest.mark.parametrize("name", SPRITES)
def test_sprite_root_has_nothing_to_inherit(name: str) -> None:
    assert not root_of(name).attrib


@pytest.mark.parametrize(("name", "size"), PNG_SIZES.items())
def test_png_has_its_size_and_is_light(name: str, size: tuple[int, int]) -> None:
    png = (OUTPUT / name).read_bytes()
    assert struct.unpack(">II", png[16:24]) == size
    assert len(png) < 150_000


def test_two_different_parts_cannot_share_a_name() -> None:
    small, large = (shared("coin", disc(0, 0, radius, GOLD)) for radius in (10, 20))
    with pytest.raises(ValueError, match="named coin"):
        sprite({"small": small, "large": large})
