"""Stands in for `bl`, and prints only what its source does (github.com/modelstudioai/cli, packages/commands).

It logs its arguments. The service behind it misbehaves as the prompt says, whose last word is also the task's id.
STAND_IN_VERSION picks an `earlier` one, whose `task get` prints no reason; a `later`, which does; or an `unknown`,
which is the earlier with a `--verbose` that names no task.
"""

import json
import os
import sys
import time
from itertools import pairwise
from pathlib import Path

USAGE, QUOTA, NETWORK = 2, 4, 6
VIDEO = "--prompt --image --resolution --duration --watermark --async --download"
FLAGS = {
    "image generate": "--prompt --size --watermark --out-dir --out-prefix",
    "speech synthesize": "--text --voice --format --out",
    "video generate": VIDEO,
    "video ref": VIDEO,
    "video task": "--task-id",
    "video download": "--task-id --out",
}
URL = "https://example.com/made"
NO_TASK = "00000000-0000-0000-0000-000000000000"
REASON = {"code": "DataInspectionFailed", "message": "Unsuitable input."}

arguments, folder = sys.argv[1:], Path(os.environ["STAND_IN_FOLDER"])
option, command = dict(pairwise(arguments)), " ".join(arguments[:2])
word = (option.get("--prompt") or option.get("--text") or option["--task-id"]).split()[-1]
version = os.environ.get("STAND_IN_VERSION", "later")
with (folder / "calls").open("a", encoding="utf-8") as log:
    print(json.dumps(arguments), file=log)


def answer(**fields):
    print(json.dumps(fields, indent=2))


def fail(code, message):
    print(json.dumps({"error": {"code": code, "message": message}}, indent=2), file=sys.stderr)
    sys.exit(code)


def break_if_out(outage):
    if (file := folder / f"outage_{outage}").exists() and (left := int(file.read_text())):
        file.write_text(str(left - 1))
        fail(NETWORK, "Network request failed: ECONNRESET")


def request(method, path, outage):
    is_verbose = "--verbose" in arguments and version != "unknown"
    if is_verbose:
        print(f"> {method} https://example.com/api/v1/{path}\n> Auth: sk-a...wxyz", file=sys.stderr, flush=True)
    break_if_out(outage)
    if is_verbose:
        print("< 200 OK\nrequest_id: r1", file=sys.stderr)


def poll():
    request("GET", f"tasks/{word}", "task" if word != NO_TASK else "nothing")
    asked = folder / f"asked_{word}"
    known = {"fail": "FAILED", "hang": "RUNNING", NO_TASK: "UNKNOWN"}
    asked.write_text(status := known.get(word, "SUCCEEDED" if asked.exists() else "RUNNING"))
    return status


def download(path):
    Path(path).write_text("half")
    break_if_out("download")
    return f"{Path(path).write_text(f'video of {word}')} B"


for flag in {it for it in arguments if it.startswith("--")} - {"--output", "--verbose", *FLAGS[command].split()}:
    fail(USAGE, f'Unknown flag "{flag}".')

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
    request("POST", "services/aigc/video-generation/video-synthesis", "start")
    print("[Model: happyhorse-1.1-t2v]", file=sys.stderr)
    if "--async" in arguments:
        answer(task_id=word)
        sys.exit()
    while (status := poll()) == "RUNNING":
        time.sleep(0.2 if word == "hang" else 0)
    if status == "FAILED":
        response = {"request_id": "r1", "output": {"task_id": word, "task_status": status, **REASON}}
        print(f"[verbose] Task response: {json.dumps(response, indent=2)}", file=sys.stderr)
        fail(1, f"Task failed: {REASON['message']}")
    size = download(option["--download"])
    answer(task_id=word, video_url=URL, status=status, saved=option["--download"], size=size)
elif command == "video task":
    more = {"video_url": URL} if (status := poll()) == "SUCCEEDED" else {}
    if version == "later":
        more |= (REASON if status == "FAILED" else {}) | {"request_id": "r1"}
    answer(task_id=word, task_status=status, **more)
else:
    if (status := (folder / f"asked_{word}").read_text()) != "SUCCEEDED":
        fail(1, f"Task is not complete (status: {status}).")
    answer(saved=option["--out"], size=download(option["--out"]))
