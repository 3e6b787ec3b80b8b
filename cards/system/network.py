"""Where a server listens. The local network's address comes from the interface list; nothing connects out."""

import errno
import re
import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from cards.errors import BadInput
from cards.language.catalogue import either

LOOPBACK = "127.0.0.1"
# Likeliest first: home routers use the first, and containers the last.
_HOME_NETWORKS = [IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|vmnet|wg|zt)|vbox|virtual|vmware|vpn|wireguard",
    re.IGNORECASE,
)


def own_addresses() -> dict[str, str]:
    """Each IPv4 address of this computer, and its interface's name."""
    return {
        ip.ip: adapter.nice_name for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    }


def lan_addresses(chosen: str = "") -> list[str]:
    """The addresses at which phones may find this computer, likeliest first. A public one is never picked unasked."""
    own = own_addresses()
    if chosen:
        if chosen not in own:
            raise BadInput(f"{chosen} is not an address of this computer. It has {either(own) or 'none'}.")
        return [chosen]
    ranked = sorted(
        (bool(_VIRTUAL.search(name)), rank, address)
        for address, name in own.items()
        for rank, network in enumerate(_HOME_NETWORKS)
        if IPv4Address(address) in network
    )
    if not ranked:
        others = either(address for address in own if not IPv4Address(address).is_loopback)
        raise BadInput(
            "This computer is on no private network. Join the phones' Wi-Fi or hotspot and try again"
            + (f", or choose {others} with --address." if others else ".")
        )
    return [address for _, _, address in ranked]


def listen(addresses: list[str], port: int, *, or_any: bool = False) -> list[socket.socket]:
    """One socket for each address, all on one port. Port 0 is any that is free; so is a taken one, with `or_any`."""
    sockets: list[socket.socket] = []
    for address in dict.fromkeys(addresses):
        try:
            sockets.append(socket.create_server((address, port)))
        except OSError as error:
            for opened in sockets:
                opened.close()
            if or_any:
                return listen(addresses, 0)
            cause = "it is in use, perhaps by another `cards`" if error.errno == errno.EADDRINUSE else error
            raise BadInput(f"Cannot listen on {address}, port {port}: {cause}. Choose another with --port.") from error
        # Connections inherit this; without it each answer waits 40 ms between its headers and its body.
        sockets[-1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port = port_of(sockets)
    return sockets


def port_of(sockets: list[socket.socket]) -> int:
    return int(sockets[0].getsockname()[1])
