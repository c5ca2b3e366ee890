"""Where this machine can be reached, found from its interfaces without contacting anything."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import ifaddr

# Bridges and tunnels have private addresses too, but a friend's phone is not on them.
# Unix names an interface with a prefix, and Windows with its driver's description.
_VIRTUAL = re.compile(
    "^(docker|br-|bridge|veth|virbr|vbox|vmnet|tun|utun|tap|wg|tailscale|zt)"
    "|virtual|vmware|vpn|tunnel|loopback|hamachi",
    re.IGNORECASE,
)


def parse_address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_loopback(host: str) -> bool:
    address = parse_address(host)
    return address.is_loopback if address else host.lower().rpartition(".")[2] == "localhost"


def is_wildcard(host: str) -> bool:
    address = parse_address(host)
    return address is not None and address.is_unspecified


def network_host(listening_host: str) -> str | None:
    """The address at which other machines can reach a server listening there, if any can."""
    if not is_wildcard(listening_host):
        return None if is_loopback(listening_host) else listening_host
    found = [
        (adapter.nice_name, address)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not address.is_loopback and not address.is_link_local
    ]
    return str(min(found, key=lambda candidate: _doubts(*candidate))[1]) if found else None


def _doubts(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    """Why a phone may not reach it, the weightiest first. A machine is number 1 on networks that it made."""
    return bool(_VIRTUAL.search(adapter)), not address.is_private, address.packed[-1] == 1


def in_both_families(networks: str) -> list[str]:
    """The listed networks, and the IPv4 ones again as a server that listens on `::` sees them."""
    listed = [ip_network(network) for network in networks.split(",") if network]
    mapped = [f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in listed if each.version == 4]
    return [*map(str, listed), *mapped]


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
