from contextlib import contextmanager

import pytest

from scorer.messages.refusals import refusal_text
from scorer.referee.refusals import Refused


@contextmanager
def refused(words, bad_input=False):
    """The block is refused, for a reason that reads like this."""
    with pytest.raises(Refused) as caught:
        yield caught
    assert words in refusal_text(caught.value.reason)
    assert caught.value.bad_input == bad_input
