import pytest

from cards.system.workers import Workers


@pytest.fixture(scope="module")
def workers():
    with Workers() as shared:
        yield shared
