"""What requests carry. These check the shape; the rules and the table check the meaning."""

from typing import Annotated, Any, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

from scopa.bots.levels import Level
from scopa.rules.options import HIGHEST_TARGET, Rules
from scopa.rules.switches import SWITCHES
from scopa.tables.model.attendance import PhraseKey
from scopa.tables.model.keys import new_secret
from scopa.tables.model.names import LONGEST_NAME
from scopa.tables.model.opening import SeatChoice
from scopa.tables.model.table import Terms
from scopa.tables.storage.reports import LONGEST_REPORT

_RULES_SCHEMA = {
    "type": "object",
    "description": "A missing key has its default.",
    "additionalProperties": False,
    "properties": {
        "players": {"type": "integer", "enum": [2, 3, 4], "default": 2},
        "target": {"type": "integer", "minimum": 1, "maximum": HIGHEST_TARGET, "default": 11},
        "hand": {"type": "integer", "enum": [3, 9, 10], "default": 3},
    }
    | {switch: {"type": "boolean", "default": False} for switch in SWITCHES},
}
RuleKeys: TypeAlias = Annotated[dict[str, Any], WithJsonSchema(_RULES_SCHEMA)]
Name: TypeAlias = Annotated[str, Field(json_schema_extra={"minLength": 1, "maxLength": LONGEST_NAME})]
SeatNumber: TypeAlias = Annotated[int, Field(json_schema_extra={"minimum": 0, "maximum": 3})]
Count: TypeAlias = Annotated[int, Field(ge=0, lt=2**31)]
Clock: TypeAlias = Annotated[int, Field(ge=5, le=600, description="The seconds allowed for a turn.")]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class ForSeat(Body):
    token: str = Field(
        default_factory=new_secret,
        pattern="^[0-9a-f]{32}$",
        description="128 random bits to hold the seat with. Choosing them makes the request safe to repeat.",
    )


class NewTable(ForSeat):
    """`seats` has an entry for each player, exactly one of them `me`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "Ada", "seats": ["me", "medium"]}]})

    name: Name
    rules: RuleKeys = Field(default_factory=dict)
    clock: Clock | None = None
    seats: Annotated[list[SeatChoice], Field(json_schema_extra={"minItems": 2, "maxItems": 4})]
    practice: bool = False


class NewSeat(ForSeat):
    """Without `seat`, the first open one."""

    name: Name
    seat: SeatNumber | None = None


class OtherSeat(Body):
    seat: SeatNumber


class NewTerms(Body):
    """A field that is left out stays as it is. So does `players` in the rules."""

    rules: RuleKeys = Field(default_factory=dict)
    clock: Clock | None = None

    def over(self, old: Terms) -> Terms:
        given = self.model_fields_set
        rules = (
            Rules.from_dict({"players": old.rules.players} | self.rules) if "rules" in given else old.rules
        )
        return Terms(rules, self.clock if "clock" in given else old.clock)


class NewOffer(NewTerms):
    """With `start`, the rematch opens without waiting, and whoever has not accepted leaves an open seat."""

    start: bool = False


class NewMove(Body):
    """`version` is that of the view in which the move was chosen."""

    version: int
    move: str = Field(examples=["7d:3s+4b"])


class NewTakeBack(Body):
    """`version` is that of any view since the move was made."""

    version: int


class NewBot(Body):
    seat: SeatNumber
    level: Level


class NewPhrase(Body):
    key: PhraseKey


class NewReport(Body):
    """The fields after `text` say where it happened. The version defaults to the table's latest."""

    text: str = Field(json_schema_extra={"minLength": 1, "maxLength": LONGEST_REPORT})
    table: Annotated[str, Field(max_length=64)] | None = None
    version: Count | None = None
    page: Annotated[str, Field(max_length=200, description="The page's path.")] | None = None
    deal: Count | None = None
    play: Count | None = None
