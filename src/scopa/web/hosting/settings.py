"""The server's settings. Each can be given as a SCOPA_* variable, and some as flags."""

from ipaddress import ip_network
from typing import Annotated, Any

from platformdirs import user_data_path
from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from scopa.rules.errors import quoted
from scopa.tables.model.errors import StartError

Span = Annotated[float, Field(gt=0, le=1e9, allow_inf_nan=False)]


def _default_database() -> str:
    return f"sqlite:///{user_data_path('scopa', appauthor=False) / 'scopa.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SCOPA_", env_ignore_empty=True, frozen=True)

    host: str = Field("", description="Loopback, or every interface with `share`, unless given.")
    port: int = Field(8740, ge=0, le=65535)
    database: str = Field(default_factory=_default_database)
    no_browser: bool = False
    share: bool = False
    offline: bool = False
    workers: int = Field(1, ge=1, le=64)
    thinkers: int | None = Field(None, ge=1, le=64)
    warm_up: bool = True
    trusted_proxies: str = ""
    rate_limits: bool = True
    max_sockets: int = Field(5000, ge=1)
    away_seconds: Span = 60
    patience_seconds: Span = 90
    idle_seconds: Span = 300
    keep_days: Span = 365

    @property
    def listening_host(self) -> str:
        return self.host or ("0.0.0.0" if self.share else "127.0.0.1")

    @field_validator("trusted_proxies")
    @classmethod
    def _check_proxies(cls, listed: str) -> str:
        return ",".join(str(ip_network(proxy.strip())) for proxy in listed.split(",") if proxy.strip())


def load_settings(**flags: Any) -> Settings:
    """The flags that were given, then the environment, then the defaults."""
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        source = f"--{name.replace('_', '-')}" if name in given else f"SCOPA_{name.upper()}"
        reason = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise StartError(f"{source} can't be {quoted(fault['input'])}: {reason}.") from None
