"""A bundle of Echo Starcore: its size, and its start against the installed game. An argument names a made one."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import ImageGrab

XVFB = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x800x24"]
STARCORE = Path(sys.executable).with_name("starcore")
LEAST_COLOURS = 1000
ROUNDS = 4


def is_drawn(display):
    return ImageGrab.grab((300, 200, 900, 600), xdisplay=display).getcolors(LEAST_COLOURS) is None


def first_frame(program, home, display):
    """The CPU time of all its threads, when the screen first shows it."""
    while is_drawn(display):
        time.sleep(0.05)
    environment = os.environ | {"STARCORE_HOME": str(home), "DISPLAY": display}
    # The installed game gets to keep its bytecode, whatever this shell says.
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(home / "bytecode")}
    with subprocess.Popen([program], env=environment, stderr=subprocess.DEVNULL) as game:
        while not is_drawn(display):
            assert game.poll() is None, program
            time.sleep(0.05)
        user, system = Path(f"/proc/{game.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        game.send_signal(signal.SIGKILL)
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def measure(folder=None):
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        if folder is None:
            subprocess.run([STARCORE, "bundle", "base", "--out", scratch], capture_output=True, check=True)
        folder = Path(folder or scratch / "base")
        size = sum(it.lstat().st_size for it in folder.rglob("*") if it.is_file()) / 1e6
        yield "A bundle of Echo Starcore, unzipped", f"{size:.0f} MB", "at most 120 MB", size <= 120
        with subprocess.Popen(XVFB, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                display = f":{int(server.stdout.readline())}"
                sides = {"bundled": folder / "base", "installed": STARCORE}
                runs = [[first_frame(sides[it], scratch / it, display) for it in sides] for _ in range(ROUNDS)]
            finally:
                server.terminate()
        bundled, installed = map(min, zip(*runs, strict=True))
        ratio = bundled / installed
        work = "Its first frame, against the installed game's"
        yield work, f"{ratio:.2f}× ({bundled:.2f} s)", "at most 1.5×", ratio <= 1.5


if __name__ == "__main__":
    print(*measure(*sys.argv[1:]), sep="\n")
