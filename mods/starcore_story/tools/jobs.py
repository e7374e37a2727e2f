"""Works out which files a pack's prompts call for, and has them made."""

import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

from starcore import Asset, Content

from ..rules.media import type_of
from ..rules.spec import (
    Character,
    MediaType,
    Scene,
    StoryAsset,
)
from .bailian import Bailian, JobFailed

MODES = ("image", "video", "mixed")
MOST_AT_ONCE = 4
_WIDE, _UPRIGHT = "1664*928", "1104*1472"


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
        shape = ["--resolution", "720P", "--duration", "5", "--async", "--output", "json"]
        return ["video", "ref" if images else "generate", *images, "--prompt", prompt, *shape]


def plan(content: Content, pack: str, folder: Path, mode: str) -> tuple[list[Job], list[tuple[str, str]]]:
    """The jobs, and the files that are passed over, each with the reason."""
    scenes = content.entries(Scene)
    cutscenes = {scene.cutscene for scene in scenes}
    portraits = {it.portrait for it in content.entries(Character)}
    portraits |= {it.portrait for scene in scenes for it in scene.paragraphs}
    jobs: dict[str, Job] = {}
    skipped = []
    for asset in content.entries(StoryAsset):
        if asset.prompt is None:
            continue
        size = (asset.size or (_UPRIGHT if asset in portraits else _WIDE)).replace("x", "*")
        shown = [_picture_of(it) for it in asset.references]
        references = tuple(folder / it.path for it in shown if it and it.pack == pack)
        files: list[tuple[Asset | None, MediaType]] = [(asset.file, type_of(asset)), (asset.still, "image")]
        for file, type in files:
            if file is None or file.pack != pack or file.path in jobs:
                continue
            still_will_do = mode == "image" or (mode == "mixed" and asset.still and asset not in cutscenes)
            if (folder / file.path).exists():
                skipped.append((file.path, "it exists"))
            elif type == "video" and still_will_do:
                skipped.append((file.path, f"{mode} mode leaves this video out"))
            else:
                needed = references if type == "video" else ()
                jobs[file.path] = Job(asset, type, asset.prompt, file.path, folder / file.path, size, needed)
    return list(jobs.values()), skipped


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
    # Half a file must never stand in the pack, where the next run would take it for done.
    with tempfile.TemporaryDirectory(dir=folder, prefix=".making") as scratch:
        out = Path(scratch, job.asset.local_id + {"image": ".png", "audio": ".wav", "video": ".mp4"}[job.type])
        if job.type == "video":
            bailian.fetch_video(job.request(out), out, deadline)
        else:
            bailian.run(job.request(out), deadline)
        if not out.is_file() or not out.stat().st_size:
            raise JobFailed("`bl` wrote no file")
        job.target.parent.mkdir(parents=True, exist_ok=True)
        out.replace(job.target)
