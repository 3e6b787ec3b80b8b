import subprocess
import sys

import numpy as np
import pytest
from pyapriltags import Detector

from cards.loading.tags.patterns import STANDARD_IDS
from generator.drawing.tag import cells


def test_every_tag_decodes_to_its_own_id_upright_and_without_a_wrong_cell():
    detector = Detector("tag36h11", quad_decimate=1)
    for tag_id in STANDARD_IDS:
        pixels = np.pad(np.where(cells(tag_id), 0, 255), 2, constant_values=255).repeat(6, 0).repeat(6, 1)
        [found] = detector.detect(pixels.astype(np.uint8))
        assert (found.tag_id, found.hamming) == (tag_id, 0)
        assert found.corners[0] == pytest.approx((12, 60), abs=1)


@pytest.mark.parametrize("tag_id", [-1, len(STANDARD_IDS), 2**36])
def test_there_are_no_other_tags(tag_id):
    with pytest.raises(KeyError):
        cells(tag_id)


def test_drawing_a_tag_loads_nothing_heavy():
    script = "import sys, generator.drawing.tag as tag; tag.cells(0); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
