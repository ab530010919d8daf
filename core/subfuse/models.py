"""Finds pretrained models: in memory, in a folder that the user names, on disk from before, or on Hugging Face."""

import io
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from subfuse.errors import Cancelled, SubfuseError
from subfuse.job import Job
from subfuse.side_task import SideTask

Model = TypeVar("Model")

_shelves: list[dict[Hashable, Any]] = []  # One for each open `kept_loaded`.


@contextmanager
def kept_loaded() -> Iterator[None]:
    """Within this context, a speech model that one recognition has loaded stays in memory for the next."""
    _shelves.append({})
    try:
        yield
    finally:
        _shelves.pop()


def forget_loaded() -> None:
    for shelf in _shelves:
        shelf.clear()


def loaded(key: Hashable, load: Callable[[], Model]) -> Model:
    shelf = _shelves[0] if _shelves else {}
    if key not in shelf:
        shelf[key] = load()
    return shelf[key]


def model_folder(name: str, files: Sequence[str], job: Job) -> Path:
    """A folder that holds `files` of the model `name`. The network is used only for files that are missing."""
    folder = Path(name).expanduser()
    if not folder.is_dir():
        return downloaded(name, files) or _download(name, files, job)
    if missing := _missing(folder, files):
        raise SubfuseError(f"The model folder {folder} lacks {', '.join(missing)}.")
    return folder


def _missing(folder: Path, files: Sequence[str]) -> list[str]:
    return [file for file in files if not (folder / file).is_file()]


def downloaded(name: str, files: Sequence[str]) -> Path | None:
    from huggingface_hub import try_to_load_from_cache
    from huggingface_hub.errors import HFValidationError

    try:
        paths = [try_to_load_from_cache(name, file) for file in files]
    except HFValidationError:
        raise SubfuseError(f"The model {name} is neither a folder nor a Hugging Face name.") from None
    if not all(isinstance(path, str) for path in paths):
        return None
    return Path(str(paths[0])).parents[len(Path(files[0]).parts) - 1]


def _download(name: str, files: Sequence[str], job: Job) -> Path:
    job.progress(f"Downloading {name}", 0)
    fetching = SideTask(partial(_fetch, name, files), job)
    try:
        fetching.finish()
    except Cancelled:
        raise
    except Exception as error:  # The hub's client, its HTTP library and the disk each raise their own kinds.
        cause = str(error.__cause__ or error).strip().partition("\n")[0].rstrip(".")
        raise SubfuseError(
            f"Could not download the model {name}: {cause}. Check the connection, or name a folder that holds it."
        ) from error
    finally:
        # A stalled download notices nothing until its connection times out, and ends by itself then.
        fetching.abandon()
    job.progress(f"Downloading {name}", 1.0)
    if folder := downloaded(name, files):
        return folder
    raise SubfuseError(f"The model {name} changed while it was downloaded. Try again.")


def _fetch(name: str, files: Sequence[str], job: Job) -> None:
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    sizes = [hf_hub_download(name, file, dry_run=True).file_size or 0 for file in files]
    before = 0

    class Reporter(tqdm):
        def __init__(self, **settings: Any) -> None:
            super().__init__(total=settings.get("total"), initial=settings.get("initial", 0), file=io.StringIO())

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            job.progress(f"Downloading {name}", (before + self.n) / max(sum(sizes), 1))

    for file, size in zip(files, sizes, strict=True):
        job.check()
        hf_hub_download(name, file, tqdm_class=Reporter)
        before += size
