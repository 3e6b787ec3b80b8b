"""The link and the QR code that bring another phone to a table. They open no seat that is taken."""

from ipaddress import ip_address
from typing import NamedTuple

from markupsafe import Markup
from starlette.datastructures import URL

from scorer.web.fields import link


class Invitation(NamedTuple):
    url: str
    # False where the server listens on this computer alone.
    reaches_phones: bool

    @property
    def qr_code(self) -> Markup:
        import segno

        return Markup(segno.make_qr(self.url).svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


def invitation(asked: URL, table_id: str, lan_host: str) -> Invitation:
    """A host who opened 127.0.0.1 must hand on the address that the computer has on the Wi-Fi."""
    if lan_host and _is_own(asked.hostname or ""):
        asked = asked.replace(hostname=lan_host)
    folder = asked.replace(path=asked.path.rpartition("/")[0], query="")
    return Invitation(f"{folder}/{link('play-table', table=table_id)}", not _is_own(asked.hostname or ""))


def _is_own(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
