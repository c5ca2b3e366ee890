"""Where this machine can be reached, found from its interfaces without contacting anything."""

from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

# Bridges and tunnels have private addresses too, but a friend's phone is not on them.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tap", "wg", "tailscale", "zt")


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
        (adapter.nice_name.lower().startswith(_VIRTUAL), not address.is_private, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not address.is_loopback and not address.is_link_local
    ]
    return min(found, key=lambda candidate: candidate[:2])[2] if found else None


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
