"""The command line of the writers' tools."""

import codecs
import shlex
from pathlib import Path

import click

import starcore
from starcore.cli import PackOptions, pack_options

from ..rules.spec import (
    Story,
)
from .bailian import Bailian, JobFailed, gist
from .books import read_book
from .graph import FORMATS, branch_map
from .jobs import MODES, MOST_AT_ONCE, Job, plan, run_all
from .scaffold import check_id, write_blank, write_book


@click.group()
def story() -> None:
    """Tools for the writers of stories."""


def _print_errors(loaded: starcore.Loaded) -> None:
    for it in loaded.errors:
        click.echo(f"{it.file}:{it.line}:{it.column}: error[{it.code}]: {it.message}", err=True)


@story.command()
@click.argument("id")
@click.option("--format", "style", type=click.Choice(list(FORMATS)), default="mermaid", show_default=True)
@click.option("--lang", default="en", show_default=True, help="The language of the labels.")
@pack_options
def graph(id: str, style: str, lang: str, packs: PackOptions) -> None:
    """Print the branch map of the story ID, with each ending's shortest route."""
    loaded = packs.load(thorough=False)
    try:
        found = loaded.content.entry(Story, id)
    except starcore.BadCommand:
        _print_errors(loaded)
        raise
    click.echo(branch_map(loaded.content, found, style, starcore.Voice(language=lang)))


def _encoding(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    if name is None:
        return None
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise click.BadParameter(f"there is no text encoding {name!r}") from None
    return codecs.lookup(name).name


@story.command()
@click.argument("id")
@click.option("--from", "path", type=click.Path(path_type=Path), help="A TXT, Markdown or EPUB file.")
@click.option("--encoding", callback=_encoding, help="That of the book's text. By default it is detected.")
def new(id: str, path: Path | None, encoding: str | None) -> None:
    """Make a pack in ./ID: a blank story, or one from a book, a scene a chapter, to branch by hand."""
    check_id(id)
    if path is None:
        if encoding:
            raise click.UsageError("--encoding is that of a book: name one with --from.")
        count = write_blank(id, Path(id))
    else:
        book = read_book(path, encoding)
        count = write_book(id, book, Path(id))
        if not encoding and not book.encoding.lower().startswith(("utf", "ascii")) and book.encoding:
            click.echo(f"Read as {book.encoding}. If the text looks wrong, name another with --encoding.")
        if book.left_out:
            click.echo(f"Left out: {'; '.join(book.left_out)}.")
    click.echo(f"Made ./{id} with {count} scene{'s' * (count != 1)}. Read it with: starcore play --only --pack ./{id}")


def _intent(job: Job) -> str:
    try:
        task = job.paid_task()
    except (JobFailed, OSError) as fault:
        return f"would fail {job.name}: {fault}"
    if task:
        return f"would fetch {job.name}: its task {gist(task)} is paid for"
    return f"would make {job.name}: bl {shlex.join(job.request(job.target))}"


@story.command()
@click.argument("path", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--mode", type=click.Choice(MODES), default="mixed", show_default=True, help="Which videos to make.")
@click.option("--jobs", type=click.IntRange(1, MOST_AT_ONCE), default=MOST_AT_ONCE, show_default=True)
@click.option(
    "--timeout", type=click.FloatRange(0, min_open=True), default=600, show_default=True, help="Seconds a job."
)
@click.option("--dry-run", is_flag=True, help="Say what would be asked for, and do nothing.")
@pack_options
def assets(path: Path, mode: str, jobs: int, timeout: float, dry_run: bool, packs: PackOptions) -> None:
    """Make the missing files of the pack's assets that have a prompt, with Alibaba Cloud's `bl`."""
    folder = path.resolve()
    loaded = starcore.load(folder, *packs.paths, home=packs.home, only=True, trust=packs.trust, thorough=False)
    pack = next((it.id for it in loaded.packs if it.path.resolve() == folder and it.state == "loaded"), None)
    if pack is None:
        _print_errors(loaded)
        raise click.ClickException(f"{path} is not a pack that loads, so nothing was made.")
    wanted, skipped = plan(loaded.content, pack, folder, mode)
    for file, reason in skipped:
        click.echo(f"skipped {file}: {reason}")
    if dry_run:
        for job in wanted:
            click.echo(_intent(job))
    failed = 0
    for job, fault in run_all(wanted, Bailian(), folder, jobs, timeout) if wanted and not dry_run else ():
        failed += bool(fault)
        click.echo(f"failed {job.name} (asset.{job.asset.local_id}): {fault}" if fault else f"made {job.name}")
    click.echo(f"{len(wanted) - failed} {'to make' if dry_run else 'made'}, {len(skipped)} skipped, {failed} failed.")
    if failed:
        raise click.exceptions.Exit(1)
