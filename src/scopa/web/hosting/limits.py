"""How much one client may ask for. The figures leave room for a school class behind one address."""

import math
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from ipaddress import IPv6Network
from typing import Literal, TypeAlias

from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection, Request

from scopa.rules.errors import N_
from scopa.tables.model.errors import LimitError
from scopa.web.hosting.network import parse_address
from scopa.web.hosting.settings import Settings

RateName: TypeAlias = Literal[
    "tables", "joins", "codes", "seats", "phrases", "hints", "reviews", "pars", "reports"
]

RATES: dict[RateName, RateLimitItem] = {
    "tables": RateLimitItemPerMinute(200, 10),
    "joins": RateLimitItemPerMinute(200, 10),
    "codes": RateLimitItemPerMinute(150, 10),
    "seats": RateLimitItemPerMinute(600, 10),
    "phrases": RateLimitItemPerMinute(20),
    "hints": RateLimitItemPerMinute(300),
    "reviews": RateLimitItemPerMinute(1000, 10),
    "pars": RateLimitItemPerMinute(100, 10),
    "reports": RateLimitItemPerHour(40),
}
CONNECTIONS_A_CLIENT = 600
SPARE_CONNECTIONS = 1000
UPLOADS_A_CLIENT = 4
UPLOADS = 32
SOCKETS_A_CLIENT = 200
SOCKETS_A_SEAT = 10
WATCHERS_A_TABLE = 100


def client_of(peer: tuple[str, int] | None) -> str:
    """The caller's address. An IPv6 customer owns a whole /64, which counts as one."""
    host = peer[0] if peer else ""
    address = parse_address(host)
    if address and address.version == 6:
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address or host)


class Limits:
    """Each process counts for itself."""

    def __init__(self, settings: Settings) -> None:
        self._enforced, self._max_sockets = settings.rate_limits, settings.max_sockets
        self._behind_proxy = bool(settings.trusted_proxies)
        self._windows = FixedWindowRateLimiter(MemoryStorage())
        self._open: Counter[object] = Counter()

    def spend(self, name: RateName, who: str) -> None:
        if self._enforced and not self._windows.hit(RATES[name], name, who):
            reset = self._windows.get_window_stats(RATES[name], name, who).reset_time
            raise LimitError(
                "rate_limited",
                N_("That is too many requests for now. Try again in {seconds} s."),
                seconds=max(1, math.ceil(reset - time.time())),
            )

    @contextmanager
    def connection_from(self, client: str) -> Iterator[None]:
        """An HTTP connection. Those from a proxy can't be told apart, so it has to limit them itself."""
        most = CONNECTIONS_A_CLIENT if self._enforced and not self._behind_proxy else math.inf
        in_all = self._max_sockets + SPARE_CONNECTIONS
        with self._counting("connections", in_all), self._counting(("connections", client), most):
            yield

    @contextmanager
    def upload_from(self, client: str) -> Iterator[None]:
        """A request whose body is larger than any but a long record's."""
        most = UPLOADS_A_CLIENT if self._enforced else math.inf
        with self._counting("uploads", UPLOADS), self._counting(("uploads", client), most):
            yield

    @contextmanager
    def socket_from(self, client: str) -> Iterator[None]:
        most = SOCKETS_A_CLIENT if self._enforced else math.inf
        with self._counting("sockets", self._max_sockets), self._counting(("sockets", client), most):
            yield

    @contextmanager
    def socket_at(self, table_id: str, seat: int | None) -> Iterator[None]:
        """Watchers are counted apart, so that they can't crowd a player out."""
        with self._counting((table_id, seat), WATCHERS_A_TABLE if seat is None else SOCKETS_A_SEAT):
            yield

    @contextmanager
    def _counting(self, key: object, most: float) -> Iterator[None]:
        if self._open[key] >= most:
            raise LimitError("too_many_sockets", N_("Too many connections are open. Try again later."))
        self._open[key] += 1
        try:
            yield
        finally:
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]


def limits_of(connection: HTTPConnection) -> Limits:
    limits: Limits = connection.app.state.limits
    return limits


def limited(name: RateName) -> Callable[[Request], Awaitable[None]]:
    """A dependency that counts the request against its client's allowance of that name."""

    async def spend(request: Request) -> None:
        limits_of(request).spend(name, client_of(request.client))

    return spend
