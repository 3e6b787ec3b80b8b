import pytest

from cards.errors import BadInput
from cards.model.lengths import length, length_between


@pytest.mark.parametrize("text", ["3.175mm", "3,175", "0.3175 cm", "1/8in", '.125"', " 9 PT "])
def test_one_length_in_many_spellings(text):
    assert length(text) == pytest.approx(9)


@pytest.mark.parametrize("text", ["", "mm", "3 furlongs", "1/0in", "nan", "1e9", "3mm 4mm"])
def test_what_is_no_length_is_refused(text):
    with pytest.raises(BadInput, match="such as 3mm"):
        length(text)


def test_limits_are_stated():
    with pytest.raises(BadInput, match=r"--bleed must be from 0 to 25\.4 mm"):
        length_between("-1mm", 0, 72, "--bleed")
