"""How fast `cards playtest` plays, start-up and report included, and whether its memory grows."""

import os
import subprocess
import tempfile
import time

from tests.support import CARDS, ROOT


def playtest(game: str, games: int) -> tuple[float, float, float]:
    """Games a second, milliseconds of CPU a game, and the megabytes of the largest process."""
    with tempfile.TemporaryDirectory() as out:
        command = [CARDS, "playtest", game, "--players", "4", "--games", str(games), "--cores", "2", "--out", out]
        start = time.perf_counter()
        running = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, used = os.wait4(running.pid, 0)
        seconds = time.perf_counter() - start
    running.returncode = os.waitstatus_to_exitcode(status)
    if running.returncode:
        raise subprocess.CalledProcessError(running.returncode, command)
    megabytes = used.ru_maxrss / (2**20 if os.uname().sysname == "Darwin" else 2**10)
    return games / seconds, 1000 * (used.ru_utime + used.ru_stime) / games, megabytes


def run() -> list[tuple[str, str, str]]:
    usual, long, harvest = playtest("borrowers", 10_000), playtest("borrowers", 50_000), playtest("harvest", 10_000)
    rummy = playtest(str(ROOT / "templates" / "new" / "rummy"), 2_000)
    speed = "{:,.0f} games a second ({:.2f} ms of CPU each)".format
    return [
        ("Playtest 10,000 four-player Borrowers games", speed(*usual), "1,500 a second"),
        ("Playtest 50,000 four-player Borrowers games", speed(*long), "1,500 a second"),
        ("Largest process at 10,000 and at 50,000 games", f"{usual[2]:.0f} MB and {long[2]:.0f} MB", "constant"),
        ("Playtest 10,000 four-player Harvest games", speed(*harvest), "1,500 a second"),
        ("Playtest 2,000 four-player games of the rummy starter", speed(*rummy), ""),
    ]


if __name__ == "__main__":
    for row in run():
        print(*row, sep=" | ")
