"""The choice of address, on a made-up list of interfaces. Nothing here binds or connects beyond loopback."""

from types import SimpleNamespace

import ifaddr
import pytest
import segno
from typer.testing import CliRunner

from cards.errors import BadInput
from cards.system import network, serving
from scorer.commands.serve import app
from scorer.web.access import table_key

LAPTOP = {
    "lo": ["127.0.0.1", ("::1", 0, 0)],
    "docker0": ["172.17.0.1"],
    "VirtualBox Host-Only Ethernet Adapter": ["192.168.56.1"],
    "tun0": ["10.8.0.2"],
    "eth0": ["169.254.3.4", "203.0.113.9"],
    "wlan0": [("fe80::1", 0, 3), "192.168.1.23"],
}


@pytest.fixture
def interfaces(monkeypatch):
    def plug_in(listed):
        adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips]) for name, ips in listed.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return plug_in


@pytest.fixture
def bound(monkeypatch):
    """The addresses that `cards serve` asks to listen on; it neither listens nor serves."""
    asked = []

    def listen(addresses, port):
        asked.extend(dict.fromkeys(addresses))
        return [SimpleNamespace(getsockname=lambda: (addresses[0], port))]

    monkeypatch.setattr(network, "listen", listen)
    monkeypatch.setattr(serving, "serve", lambda *_, ready, stopping: ready())
    return asked


def test_the_wifi_comes_before_containers_and_tunnels(interfaces):
    interfaces(LAPTOP)
    assert network.lan_addresses() == ["192.168.1.23", "192.168.56.1", "10.8.0.2", "172.17.0.1"]
    interfaces(LAPTOP | {"wlan0": ["172.20.10.2"]})
    assert network.lan_addresses()[0] == "172.20.10.2"


def test_a_public_address_is_only_used_when_named(interfaces):
    interfaces({"lo": ["127.0.0.1"], "eth0": ["203.0.113.9"]})
    with pytest.raises(BadInput, match=r"no private network.*203\.0\.113\.9 with --address"):
        network.lan_addresses()
    assert network.lan_addresses("203.0.113.9") == ["203.0.113.9"]
    with pytest.raises(BadInput, match="not an address of this computer"):
        network.lan_addresses("0.0.0.0")


def test_by_default_it_listens_on_loopback_alone(interfaces, bound):
    interfaces(LAPTOP)
    assert CliRunner().invoke(app).stdout == f"http://127.0.0.1:8737/{table_key()}/\n"
    assert bound == ["127.0.0.1"]


def test_lan_prints_the_address_and_its_qr_code(interfaces, bound):
    interfaces(LAPTOP)
    url, *lines = CliRunner().invoke(app, ["--lan", "--port", "9000"]).stdout.splitlines()
    assert (url, bound) == (f"http://192.168.1.23:9000/{table_key()}/", ["127.0.0.1", "192.168.1.23"])
    cells = [tuple(int(character in dark) for character in line) for line in lines for dark in ("▀█", "▄█")]
    assert cells[:-1] == list(segno.make_qr(url).matrix_iter(border=4))
    assert not any(cells[-1])


def test_the_qr_code_needs_no_block_characters(interfaces, bound):
    interfaces(LAPTOP)
    url, *lines = CliRunner(charset="ascii").invoke(app, ["--lan", "--port", "9000"]).stdout.splitlines()
    cells = [tuple(int(character == "#") for character in line[::2]) for line in lines]
    assert cells == list(segno.make_qr(url).matrix_iter(border=4))
    assert max(map(len, lines)) <= 80


def test_a_taken_port_is_refused_unless_any_will_do():
    [taken] = network.listen([network.LOOPBACK], 0)
    with taken:
        port = network.port_of([taken])
        with pytest.raises(BadInput, match="in use"):
            network.listen([network.LOOPBACK], port)
        [other] = network.listen([network.LOOPBACK], port, or_any=True)
        with other:
            assert network.port_of([other]) != port
