import errno

import pytest

from cards.home import replacing


def test_a_failed_write_leaves_the_old_file_and_names_it(tmp_path):
    path = tmp_path / "printer.json"
    path.write_text("old")
    with pytest.raises(OSError) as failure, replacing(path) as draft:
        draft.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device", str(draft))
    assert failure.value.filename == str(path)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"printer.json": "old"}
