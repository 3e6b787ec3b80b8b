import os
import signal

import pytest
from hypothesis import settings

from cards.loading.games import load_game

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")
# A shell starts a background job deaf to Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def session_home(tmp_path_factory):
    """Keeps module- and session-wide fixtures away from the real scores too."""
    os.environ["CARDS_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CARDS_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def borrowers():
    return load_game("borrowers")


@pytest.fixture(scope="session")
def harvest():
    return load_game("halfling-harvest")
