"""Works out which files a pack's prompts call for, and has them made."""

import hashlib
import json
import re
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

from starcore import Asset, Content, Voice
from starcore.kit import write_atomically

from ..rules.media import type_of
from ..rules.spec import (
    Character,
    MediaType,
    Scene,
    StoryAsset,
)
from .bailian import Bailian, JobFailed, Task, TaskLost, gist

MODES = ("image", "video", "mixed")
MOST_AT_ONCE = 4
_WIDE, _UPRIGHT = "1664*928", "1104*1472"
_MARKER = re.compile(r"(?:(?<![a-z])image ?|图片? ?)(\d+)", re.I)


@dataclass(frozen=True)
class Job:
    asset: StoryAsset
    type: MediaType
    prompt: str
    name: str
    """The file's path in the pack."""
    target: Path
    size: str
    references: tuple[Path, ...]

    def request(self, out: Path) -> list[str]:
        """The arguments for `bl`. A video's only start its task."""
        # It would be taken for an option.
        prompt = f" {self.prompt}" if self.prompt.startswith("-") else self.prompt
        if self.type == "audio":
            voice = ["--voice", self.asset.voice]
            return ["speech", "synthesize", "--text", prompt, *voice, "--format", "wav", "--out", str(out)]
        if self.type == "image":
            place = ["--out-dir", str(out.parent), "--out-prefix", out.stem]
            return ["image", "generate", "--prompt", prompt, "--size", self.size, "--watermark", "false", *place]
        images = [word for path in self.references for word in ("--image", str(path))]
        shape = ["--resolution", "720P", "--duration", "5", "--watermark", "false", "--async", "--output", "json"]
        return ["video", "ref" if images else "generate", *images, "--prompt", prompt, *shape]

    @property
    def receipt(self) -> Path:
        """Holds the id of a video's task from when it is paid for until the video is in the pack."""
        return self.target.with_name(f"{self.target.name}.task")

    def paid_task(self) -> str | None:
        """That of an earlier run, unless the prompt has changed since."""
        try:
            kept = json.loads(self.receipt.read_bytes())
            return str(kept["task_id"]) if kept["asked"] == self._fingerprint() else None
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (ValueError, LookupError, TypeError):
            raise JobFailed(f"{self.name}.task is damaged: delete it to pay for a new task") from None

    def keep_task(self, task: str) -> None:
        write_atomically(self.receipt, json.dumps({"task_id": task, "asked": self._fingerprint()}).encode())

    def _fingerprint(self) -> str:
        return hashlib.sha256(json.dumps([self.prompt, *(it.name for it in self.references)]).encode()).hexdigest()


def plan(content: Content, pack: str, folder: Path, mode: str) -> tuple[list[Job], list[tuple[str, str]]]:
    """The jobs, and the files that are passed over, each with the reason."""
    scenes = content.entries(Scene)
    cutscenes = {scene.cutscene for scene in scenes}
    people = {face: it for it in content.entries(Character) for face in (it.portrait, *it.expressions.values())}
    portraits = people.keys() | {it.portrait for scene in scenes for it in scene.paragraphs}
    jobs: dict[str, Job] = {}
    skipped = []
    for asset in content.entries(StoryAsset):
        if asset.prompt is None:
            continue
        size = (asset.size or (_UPRIGHT if asset in portraits else _WIDE)).replace("x", "*")
        shown = [_picture_of(it) for it in asset.references]
        references = tuple(folder / it.path for it in shown if it and it.pack == pack)
        names = [Voice().say(people.get(it, it)) for it in asset.references]
        files: list[tuple[Asset | None, MediaType]] = [(asset.file, type_of(asset)), (asset.still, "image")]
        for file, type in files:
            if file is None or file.pack != pack or file.path in jobs:
                continue
            still_will_do = mode == "image" or (mode == "mixed" and asset.still and asset not in cutscenes)
            if (folder / file.path).exists():
                skipped.append((file.path, "it exists"))
            elif type == "video" and still_will_do:
                skipped.append((file.path, f"{mode} mode leaves this video out"))
            elif type == "video" and len(references) < len(shown):
                skipped.append((file.path, "one of its references has no picture in this pack"))
            else:
                prompt = (_with_markers if type == "video" else _without_markers)(asset.prompt, names)
                needed = references if type == "video" else ()
                jobs[file.path] = Job(asset, type, prompt, file.path, folder / file.path, size, needed)
    return list(jobs.values()), skipped


def _with_markers(prompt: str, names: list[str]) -> str:
    """`bl video ref` ties a prompt to its pictures only by the words `image1`, `image2` and so on."""
    used = set(map(int, _MARKER.findall(prompt)))
    return "".join(f"image{n} shows {name}. " for n, name in enumerate(names, 1) if n not in used) + prompt


def _without_markers(prompt: str, names: list[str]) -> str:
    """A video's still is made from the prompt alone."""
    return _MARKER.sub(lambda it: dict(enumerate(names, 1)).get(int(it[1]), it[0]), prompt)


def _picture_of(asset: StoryAsset) -> Asset | None:
    return asset.file if type_of(asset) == "image" else asset.still


def run_all(
    jobs: list[Job], bailian: Bailian, folder: Path, at_once: int, timeout: float
) -> Iterator[tuple[Job, str | None]]:
    """Each job as it ends, with why it failed if it did. Those that need other files wait for the rest."""
    with ThreadPoolExecutor(at_once) as pool:
        try:
            for later in (False, True):
                batch = [job for job in jobs if bool(job.references) is later]
                running = {pool.submit(_attempt, job, bailian, folder, timeout): job for job in batch}
                yield from ((running[done], done.result()) for done in as_completed(running))
        finally:
            bailian.stopped.set()
            pool.shutdown(cancel_futures=True)


def _attempt(job: Job, bailian: Bailian, folder: Path, timeout: float) -> str | None:
    try:
        _make(job, bailian, folder, time.monotonic() + timeout)
    except (JobFailed, OSError, ValueError) as fault:
        return str(fault)
    return None


def _make(job: Job, bailian: Bailian, folder: Path, deadline: float) -> None:
    for path in (job.target, *job.references):
        if not path.resolve().is_relative_to(folder):
            raise JobFailed(f"{path.relative_to(folder)} leads outside the pack")
        if path != job.target and not path.is_file():
            raise JobFailed(f"its reference {path.relative_to(folder)} is missing")
    job.target.parent.mkdir(parents=True, exist_ok=True)
    # Half a file must never stand in the pack, where the next run would take it for done.
    with tempfile.TemporaryDirectory(dir=folder, prefix=".making") as scratch:
        out = Path(scratch, job.asset.local_id + {"image": ".png", "audio": ".wav", "video": ".mp4"}[job.type])
        if job.type == "video":
            _make_video(job, bailian, out, deadline)
        else:
            bailian.run(job.request(out), deadline)
        if not out.is_file() or not out.stat().st_size:
            raise JobFailed("`bl` wrote no file")
        out.replace(job.target)
    job.receipt.unlink(missing_ok=True)


def _make_video(job: Job, bailian: Bailian, out: Path, deadline: float) -> None:
    paid = job.paid_task()
    task = Task(paid) if paid else bailian.start_video(job.request(out), out, job.keep_task, deadline)
    try:
        if not paid:
            job.keep_task(task.id)
        bailian.fetch_video(task, out, deadline)
    except TaskLost:
        job.receipt.unlink(missing_ok=True)
        raise
    except OSError as fault:
        raise JobFailed(f"task {gist(task.id)}: {fault}") from None
    except JobFailed as fault:
        raise JobFailed(f"task {gist(task.id)}: {fault}. The next run takes it up, and pays nothing more") from None
