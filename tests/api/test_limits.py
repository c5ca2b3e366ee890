import json
import socket
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from scopa.web import guard, server
from scopa.web.api import socket as live
from scopa.web.hosting import limits, protocols
from tests.support.server import PATIENCE_SECONDS, wait_for
from tests.support.server_client import Screen, accepted, by_turn, client_for, open_table, refusal, two_people

JSON = {"content-type": "application/json"}


def plain_connection(http):
    return socket.create_connection((http.base_url.host, http.base_url.port), PATIENCE_SECONDS)


def read_to_the_end(connection):
    received = b""
    with suppress(ConnectionResetError):
        while more := connection.recv(65536):
            received += more
    return received


def test_a_large_body_is_refused_before_it_is_sent(http):
    with plain_connection(http) as connection:
        connection.sendall(b"POST /api/tables HTTP/1.1\r\nhost: x\r\ncontent-length: 1000000000\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_body_is_limited_whether_or_not_it_states_its_length(http):
    full = b"{}".ljust(guard.MAX_BODY_BYTES)
    assert accepted(http.post("/api/rules", content=iter([full[:9], full[9:]]), headers=JSON))
    for content in (full + b" ", iter([full, b" "]), full * 100):
        assert refusal(http.post("/api/rules", content=content, headers=JSON)) == (413, "too_large")


def test_a_record_may_be_larger_but_not_over_a_megabyte(http):
    assert refusal(http.post("/api/reviews", content=b" " * 1_000_000))[0] == 422
    assert refusal(http.post("/api/reviews", content=b" " * 1_000_001)) == (413, "record_too_large")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_nesting_is_limited_but_brackets_in_text_are_not_nesting(http, encoding):
    for deep in ("[" * 17 + "]" * 17, '{"a":' * 2000, '["\\"", "Ģ", ' + "[" * 5000):
        assert refusal(http.post("/api/rules", content=deep.encode(encoding), headers=JSON)) == (
            413,
            "too_deep",
        )
    assert accepted(http.post("/api/reports", json={"text": '\\"[{' * 400}))


def test_values_are_limited_but_commas_in_text_are_not_values(http):
    for many in ({"piles": [[0] * 499]}, dict.fromkeys(range(501))):
        assert refusal(http.post("/api/primiera", json=many)) == (413, "too_large")
    assert refusal(http.post("/api/primiera", json={"piles": [["7d"] * 498]})) == (422, "repeated_card")
    assert accepted(http.post("/api/reports", json={"text": "a," * 1000}))


def test_the_longest_report_fits_however_it_is_escaped(http):
    assert accepted(http.post("/api/reports", content=json.dumps({"text": "🃏" * 2000}), headers=JSON))
    for text in ("x" * 2001, " \n"):
        assert refusal(http.post("/api/reports", json={"text": text})) == (422, "bad_report")


@pytest.mark.parametrize(
    "start",
    [
        b"GET /healthz HTTP/1.1\r\nx: ",
        b"POST /api/rules HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\n0\r\nx: ",
    ],
)
def test_headers_that_never_end_are_cut_off(http, start):
    with plain_connection(http) as connection:
        connection.sendall(start + b"x" * protocols.MAX_HEADER_BYTES)
        assert read_to_the_end(connection).startswith(b"HTTP/1.1 431")


def test_headers_that_end_too_late_are_refused(http):
    assert refusal(http.get("/healthz", headers={"x": "x" * protocols.MAX_HEADER_BYTES})) == (
        431,
        "too_large",
    )


@pytest.mark.parametrize(
    ("name", "method", "path"),
    [
        ("tables", "POST", "/api/tables"),
        ("joins", "POST", "/api/tables/x/seats"),
        ("codes", "GET", "/api/codes/x"),
        ("seats", "POST", "/api/tables/x/token"),
        ("hints", "POST", "/api/tables/x/hints"),
        ("reviews", "GET", "/api/tables/x/review"),
        ("reports", "POST", "/api/reports"),
    ],
)
def test_each_client_has_its_own_allowance(public_server, name, method, path):
    with client_for(public_server, headers={"x-forwarded-for": "2001:db8::1"}) as http:
        allowed = 0
        while (response := http.request(method, path)).status_code != 429 and allowed < 2000:
            allowed += 1
        assert allowed == limits.RATES[name].amount
        assert refusal(response) == (429, "rate_limited")
        assert f" {response.headers['retry-after']} s" in response.json()["message"]
        for address, limited in [("2001:db8::2", True), ("2001:db8:1::1", False), ("192.0.2.1", False)]:
            response = http.request(method, path, headers={"x-forwarded-for": f"198.51.100.1, {address}"})
            assert (response.status_code == 429) == limited


def test_a_class_behind_one_address_can_play(public_server):
    address = {"x-forwarded-for": "192.0.2.30"}
    with client_for(public_server, headers=address) as http, ExitStack() as sockets:
        for _ in range(20):
            host = open_table(http)
            accepted(http.get(f"/api/codes/{host.view()['code']}"))
            pair = host, host.invite()
            for pupil in pair:
                sockets.enter_context(pupil.live(additional_headers=address)).until()
                accepted(pupil.post("phrases", key="ciao"))
            by_turn(pair)[0].play()


def test_phrases_are_limited_for_each_seat(public_server):
    with client_for(public_server) as http:
        ada, bea = two_people(http)
        for _ in range(limits.RATES["phrases"].amount):
            accepted(ada.post("phrases", key="oops"))
        assert refusal(ada.post("phrases", key="oops")) == (429, "rate_limited")
        accepted(bea.post("phrases", key="thanks"))


def test_forwarded_headers_from_anyone_but_a_trusted_proxy_are_ignored(server_in_this_process):
    with server_in_this_process(trusted_proxies="192.0.2.0/24") as http:
        for number in range(limits.RATES["reports"].amount + 1):
            forged = {"x-forwarded-for": f"198.51.100.{number}", "x-forwarded-proto": "https"}
            response = http.post("/api/reports", headers=forged)
        assert refusal(response) == (429, "rate_limited")
        assert "strict-transport-security" not in response.headers


def test_watchers_and_tabs_are_limited_but_crowd_no_player_out(http):
    ada, bea = two_people(http)
    with ExitStack() as sockets:
        for guest, most in [(ada.spectator, limits.WATCHERS_A_TABLE), (ada, limits.SOCKETS_A_SEAT)]:
            for _ in range(most):
                sockets.enter_context(guest.live()).until()
            with guest.live() as screen:
                assert screen.close_code() == 4429
        with bea.live() as screen:
            assert screen.until()["seat"] == 1


@pytest.mark.parametrize("limit", ["for a client", "in all"])
def test_sockets_are_limited_and_a_closed_one_makes_room(server_in_this_process, monkeypatch, limit):
    monkeypatch.setattr(limits, "SOCKETS_A_CLIENT", 2 if limit == "for a client" else 9)
    with server_in_this_process(max_sockets=2 if limit == "in all" else 9) as http:
        ada = open_table(http)
        with ada.live() as first:
            first.until()
            with ada.live() as second:
                second.until()
                with ada.connect() as third:
                    assert Screen(third).close_code() == 4429

            def is_admitted():
                with suppress(ConnectionClosed), ada.live() as screen:
                    return screen.until()

            wait_for(is_admitted)


def test_connections_are_limited_for_a_client(server_in_this_process, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_A_CLIENT", 2)
    with server_in_this_process() as http:
        accepted(http.get("/healthz"))
        with plain_connection(http), plain_connection(http) as third:
            assert read_to_the_end(third).startswith(b"HTTP/1.1 429")
        accepted(http.get("/healthz"))


def test_large_uploads_are_few_at_a_time_and_hold_up_no_small_one(public_server):
    large = b" " * (guard.MAX_BODY_BYTES + 1)
    with client_for(public_server) as http:
        with ExitStack() as uploads:
            for _ in range(limits.UPLOADS_A_CLIENT + 1):
                stalled = uploads.enter_context(plain_connection(http))
                stalled.sendall(b"POST /api/reviews HTTP/1.1\r\ncontent-length: 900000\r\n\r\n")
            wait_for(lambda: http.post("/api/reviews", content=large).status_code == 429)
            assert refusal(http.post("/api/reviews", content=b" "))[0] == 422
        wait_for(lambda: http.post("/api/reviews", content=large).status_code == 422)


def test_a_silent_or_slow_peer_is_dropped_but_a_quiet_player_is_not(server_in_this_process, monkeypatch):
    with server_in_this_process() as http:
        ada = open_table(http)
        monkeypatch.setattr(protocols, "REQUEST_SECONDS", 0.5)
        with ada.live() as screen:
            screen.until()
            monkeypatch.setattr(live, "GREETING_SECONDS", 0.1)
            with plain_connection(http) as silent, plain_connection(http) as slow, ada.connect() as mute:
                slow.sendall(b"POST /api/rules HTTP/1.1\r\ncontent-length: 2\r\n\r\n{")
                assert read_to_the_end(silent) == read_to_the_end(slow) == b""
                assert Screen(mute).close_code() == 4422
            screen.socket.send("ping")
            assert screen.until()["seats"][0]["present"]


def test_a_socket_that_chatters_is_closed(http):
    with open_table(http).live() as screen:
        with suppress(ConnectionClosed):
            for _ in range(live.MESSAGES_A_MINUTE):
                screen.socket.send("ping")
        assert screen.close_code() == 4429


def test_a_socket_that_never_reads_is_dropped_and_holds_nobody_up(server_in_this_process, monkeypatch):
    bind = server._bind

    def with_small_buffers(*address):
        listener = bind(*address)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        return listener

    monkeypatch.setattr(server, "_bind", with_small_buffers)
    with server_in_this_process(rate_limits=False) as http, socket.socket() as deaf:
        ada, bea = two_people(http)
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect((http.base_url.host, http.base_url.port))
        deaf.sendall(
            f"GET /api/tables/{bea.id}/live HTTP/1.1\r\nhost: x\r\nconnection: upgrade\r\n"
            f"upgrade: websocket\r\nsec-websocket-version: 13\r\n"
            f"sec-websocket-key: {'A' * 22}==\r\n\r\n".encode()
        )
        assert deaf.recv(200).startswith(b"HTTP/1.1 101")
        greeting = json.dumps({"token": bea.token}).encode()
        deaf.sendall(bytes([0x81, 0x80 | len(greeting), 0, 0, 0, 0]) + greeting)
        with ada.live() as screen:
            screen.until(lambda view: view["seats"][1]["present"])
            for _ in range(300):
                said = accepted(ada.post("phrases", key="ciao"))["seats"][0]["phrase"]
                view = screen.until(lambda view, said=said: view["seats"][0]["phrase"] == said)
            assert not view["seats"][1]["present"]
