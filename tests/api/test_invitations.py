import io
from types import SimpleNamespace

import pytest
import segno

from scopa.web.hosting import network
from tests.support.server_client import accepted, client_for, open_table, refusal


def with_interfaces(monkeypatch, **addresses):
    adapters = [
        SimpleNamespace(
            nice_name=name, ips=[SimpleNamespace(ip=("fe80::1", 0, 2)), SimpleNamespace(ip=address)]
        )
        for name, address in addresses.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)


def test_a_code_finds_its_table_only_while_that_waits(http):
    ada = open_table(http)
    code = ada.view()["code"]
    assert accepted(http.get(f"/api/codes/ {code[:3].lower()} - {code[3:]}")) == {"id": ada.id}
    ada.invite()
    assert ada.view()["code"] is accepted(ada.get("invitation"))["code"] is None
    for typed in (code, "x", "%00"):
        assert refusal(http.get(f"/api/codes/{typed}")) == (404, "unknown_code")


def test_on_loopback_the_invitation_says_that_friends_cannot_reach_it(http, shared_server):
    ada = open_table(http)
    url = f"{shared_server.url}/t/{ada.id}"
    code = ada.view()["code"]
    assert accepted(ada.get("invitation")) == {
        "url": url,
        "code": code,
        "watch_code": code,
        "reachable": False,
    }
    expected = io.BytesIO()
    segno.make_qr(url).save(expected, kind="svg", light="#fff", omitsize=True)
    assert ada.get("invitation.svg").content == expected.getvalue()


@pytest.mark.parametrize("host", ['a"><script>', "a/b", "a" * 3000, "a b"])
def test_a_host_header_that_is_no_host_goes_into_no_link(http, host):
    path = f"/api/tables/{open_table(http).id}/invitation"
    for suffix in ("", ".svg"):
        assert refusal(http.get(path + suffix, headers={"host": host})) == (422, "bad_host")


def test_behind_a_proxy_the_link_is_the_public_one(public_server):
    with client_for(public_server, headers={"host": "scopa.example", "x-forwarded-proto": "https"}) as http:
        ada = open_table(http)
        invitation = accepted(ada.get("invitation"))
    assert (invitation["url"], invitation["reachable"]) == (f"https://scopa.example/t/{ada.id}", True)


@pytest.mark.parametrize(
    ("visited", "linked"),
    [
        ("localhost:9000", "192.168.1.5:9000"),
        ("127.0.0.1:9000", "192.168.1.5:9000"),
        ("den:9000", "den:9000"),
    ],
)
def test_a_shared_server_invites_to_its_network_address(server_in_this_process, monkeypatch, visited, linked):
    with_interfaces(monkeypatch, lo="127.0.0.1", wlan0="192.168.1.5")
    with server_in_this_process(host="", share=True, port=9000) as http:
        http.headers["host"] = visited
        ada = open_table(http)
        invitation = accepted(ada.get("invitation"))
    assert (invitation["url"], invitation["reachable"]) == (f"http://{linked}/t/{ada.id}", True)


@pytest.mark.parametrize(
    ("interfaces", "found"),
    [
        (
            {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlan0": "192.168.1.5"},
            "192.168.1.5",
        ),
        ({"eth0": "169.254.3.4", "docker0": "172.17.0.1"}, "172.17.0.1"),
        ({"lo": "127.0.0.1"}, None),
        *(
            ({virtual: "172.20.48.7", "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.1.5"}, "192.168.1.5")
            for virtual in (
                "Hyper-V Virtual Ethernet Adapter",
                "VirtualBox Host-Only Ethernet Adapter",
                "VMware Virtual Ethernet Adapter for VMnet8",
                "TAP-Windows Adapter V9",
                "WireGuard Tunnel",
            )
        ),
        # With an external switch, the real network is on one of Hyper-V's adapters too.
        (
            {
                "Hyper-V Virtual Ethernet Adapter": "172.20.48.1",
                "Hyper-V Virtual Ethernet Adapter #2": "10.0.0.9",
            },
            "10.0.0.9",
        ),
    ],
)
def test_the_network_address_is_the_one_that_a_phone_could_reach(monkeypatch, interfaces, found):
    with_interfaces(monkeypatch, **interfaces)
    assert network.network_host("0.0.0.0") == found
    assert network.network_host("::1") is network.network_host("localhost") is None
