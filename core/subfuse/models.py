"""Finds pretrained models: in a folder that the user names, on disk from an earlier run, or on Hugging Face."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from subfuse.errors import Cancelled, SubfuseError
from subfuse.job import Job


def model_folder(name: str, files: Sequence[str], job: Job) -> Path:
    """A folder that holds `files` of the model `name`. The network is used only for files that are missing."""
    folder = Path(name).expanduser()
    if not folder.is_dir():
        return _on_disk(name, files) or _download(name, files, job)
    if missing := _missing(folder, files):
        raise SubfuseError(f"The model folder {folder} lacks {', '.join(missing)}.")
    return folder


def _missing(folder: Path, files: Sequence[str]) -> list[str]:
    return [file for file in files if not (folder / file).is_file()]


def _on_disk(name: str, files: Sequence[str]) -> Path | None:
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
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    stage = f"Downloading {name}"

    class Reporter(tqdm):
        def __init__(self, **settings: Any) -> None:
            super().__init__(total=settings.get("total"), initial=settings.get("initial", 0), file=io.StringIO())

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            job.progress(stage, self.n / self.total if self.total else 0)

    job.progress(stage, 0)
    try:
        paths = [hf_hub_download(name, file, tqdm_class=Reporter) for file in files]
    except Cancelled:
        raise
    except Exception as error:  # The hub's client, its HTTP library and the disk each raise their own kinds.
        cause = str(error.__cause__ or error).strip().partition("\n")[0].rstrip(".")
        raise SubfuseError(
            f"Could not download the model {name}: {cause}. Check the connection, or name a folder that holds it."
        ) from error
    return Path(paths[0]).parents[len(Path(files[0]).parts) - 1]
