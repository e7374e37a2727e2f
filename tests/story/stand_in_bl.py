"""Stands in for `bl`, and prints only what its source does (github.com/modelstudioai/cli, packages/commands).

It logs its arguments. The service behind it misbehaves as the prompt says, whose last word is also the task's id.
"""

import json
import os
import sys
import time
from itertools import pairwise
from pathlib import Path

USAGE, QUOTA, NETWORK = 2, 4, 6
VIDEO = "--prompt --image --resolution --duration --watermark --async"
FLAGS = {
    "image generate": "--prompt --size --watermark --out-dir --out-prefix",
    "speech synthesize": "--text --voice --format --out",
    "video generate": VIDEO,
    "video ref": VIDEO,
    "video task": "--task-id",
    "video download": "--task-id --out",
}
URL = "https://example.com/made"

arguments, folder = sys.argv[1:], Path(os.environ["STAND_IN_FOLDER"])
option, command = dict(pairwise(arguments)), " ".join(arguments[:2])
word = (option.get("--prompt") or option.get("--text") or option["--task-id"]).split()[-1]
with (folder / "calls").open("a", encoding="utf-8") as log:
    print(json.dumps(arguments), file=log)


def answer(**fields):
    print(json.dumps(fields, indent=2))


def fail(code, message):
    print(json.dumps({"error": {"code": code, "message": message}}, indent=2), file=sys.stderr)
    sys.exit(code)


for flag in {it for it in arguments if it.startswith("--")} - {"--output", *FLAGS[command].split()}:
    fail(USAGE, f'Unknown flag "{flag}".')
if (outage := folder / f"outage_{arguments[1]}").exists() and (left := int(outage.read_text())):
    outage.write_text(str(left - 1))
    fail(NETWORK, "Network request failed: ECONNRESET")

if command == "image generate":
    print("[Model: qwen-image-2.0] [Mode: sync]", file=sys.stderr)
    out = Path(option["--out-dir"], option["--out-prefix"] + ".png")
    out.write_bytes(b"" if word == "nothing" else b"picture")
    if word == "fail":
        fail(QUOTA, "Quota exceeded.")
    if word == "hang":
        time.sleep(60)
    if word == "crowd":
        (mine := folder / f"busy{os.getpid()}").touch()
        time.sleep(0.4)
        out.write_text(str(len(list(folder.glob("busy*")))))
        mine.unlink()
    answer(urls=[URL], saved=[str(out)], total=1)
elif command == "speech synthesize":
    print(f"[Model: cosyvoice-v3-flash] [Voice: {option['--voice']}]", file=sys.stderr)
    Path(option["--out"]).write_bytes(b"speech")
    answer(saved=option["--out"], audio_url=URL, model="cosyvoice-v3-flash", voice=option["--voice"])
elif command in ("video generate", "video ref"):
    assert all(Path(value).is_file() for name, value in pairwise(arguments) if name == "--image")
    print("[Model: happyhorse-1.1-t2v]", file=sys.stderr)
    answer(task_id=word)
elif command == "video task":
    asked = folder / f"asked_{word}"
    status = {"fail": "FAILED", "hang": "RUNNING"}.get(word, "SUCCEEDED" if asked.exists() else "RUNNING")
    asked.write_text(status)
    more = {"video_url": URL} if status == "SUCCEEDED" else {}
    if status == "FAILED" and "STAND_IN_LATER" in os.environ:
        more = {"code": "DataInspectionFailed", "message": "Unsuitable input."}
    answer(task_id=word, task_status=status, **more)
else:
    if (status := (folder / f"asked_{word}").read_text()) != "SUCCEEDED":
        fail(1, f"Task is not complete (status: {status}).")
    size = Path(option["--out"]).write_text(f"video of {word}")
    answer(saved=option["--out"], size=f"{size} B")
