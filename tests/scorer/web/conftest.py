"""One server for each module. A test begins a match of its own on it."""

import pytest
from playwright.sync_api import expect

from scorer.ledger.log import Ledger
from tests.browser import browser  # noqa: F401
from tests.serving import Phone, Served

SMALL = {"width": 375, "height": 553}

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


@pytest.fixture(scope="module")
def spare_phones():
    """Ordinary phones that earlier tests are done with. A new one costs as much as a short test."""
    return []


@pytest.fixture
def phones(browser, server, spare_phones):  # noqa: F811
    """Hands out small phones, and checks afterwards that none met an error or asked anyone but its server.

    A test that changes its phone for good, as with a clock or a script, asks for a `fresh` one.
    """
    made = []

    def take(url=None, fresh=False, **screen):
        url, ordinary = url or server.url, not (url or fresh or screen)
        if ordinary and spare_phones:
            phone = spare_phones.pop()
            phone.begin_again(url)
        else:
            phone = Phone(browser, url, **SMALL | {"pictures": False} | screen)
        made.append((phone, url, ordinary))
        return phone

    yield take
    for phone, _, ordinary in made:
        if ordinary:
            phone.sleep(True)
        else:
            phone.page.context.close()
    for phone, url, _ in made:
        assert phone.errors == []
        assert all(fetched.startswith(url) for fetched in phone.fetched)
    spare_phones += [phone for phone, _, ordinary in made if ordinary]
