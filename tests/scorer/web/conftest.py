"""One server for each module. A test begins a match of its own on it."""

import pytest
from playwright.sync_api import expect

from scorer.ledger.log import Ledger
from tests.browser import browser  # noqa: F401
from tests.serving import Phone, Served

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("served")
    with Served(home=home) as served:
        served.ledger = Ledger(home / "scores.sqlite")
        yield served


@pytest.fixture
def ledger(server):
    return server.ledger


@pytest.fixture
def phones(browser, server):  # noqa: F811
    """Hands out small phones, and checks afterwards that none met an error or asked anyone but its server."""
    made = []

    def take(url=None, **screen):
        url = url or server.url
        made.append((Phone(browser, url, **{"width": 375, "height": 553, "pictures": False} | screen), url))
        return made[-1][0]

    yield take
    for phone, _ in made:
        phone.page.context.close()
    for phone, url in made:
        assert phone.errors == []
        assert all(fetched.startswith(url) for fetched in phone.fetched)
