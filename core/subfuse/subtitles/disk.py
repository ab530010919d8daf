"""Reads files, and replaces them whole or not at all."""

import errno
import os
import re
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from subfuse.errors import SubfuseError
from subfuse.job import Job

# These are spelt in ASCII alone, so plain text can look like them.
NEVER_GUESSED = ("hz", "utf-7")


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        raise SubfuseError(f"{path} does not exist.") from None
    except OSError as error:
        raise SubfuseError(f"Could not read {path}: {error.strerror}.") from None


def read_text(path: Path, encoding: str | None, job: Job) -> str:
    """With "\\n" for every kind of line end."""
    import chardet

    data = read_file(path)
    if encoding is None:
        encoding = chardet.detect(
            data, max_bytes=len(data) + 1, prefer_superset=True, exclude_encodings=NEVER_GUESSED, no_match_encoding=None
        )["encoding"]
        if encoding is None:
            raise SubfuseError(f"{path} is not text, or its encoding is unclear. Name the encoding.")
        if not (data.isascii() or encoding.lower().startswith("utf")):
            job.notice(f"{path} is not Unicode, and was read as {encoding}. If it looks wrong, name the encoding.")
    try:
        text = data.decode(encoding)
    except LookupError:
        raise SubfuseError(f"{encoding} is not the name of a text encoding.") from None
    except UnicodeError as error:
        line = data[: getattr(error, "start", 0)].decode(encoding, "replace").count("\n") + 1
        raise SubfuseError(f"{path}: line {line} is not valid {encoding}.") from None
    # Files that were joined have a byte order mark at each seam.
    return re.sub(r"\r{0,2}\n|\r", "\n", text.replace("\ufeff", ""))


def replace_file(path: Path, text: str) -> None:
    """Writes UTF-8. A kill or a full disk leaves the old file as it was."""
    with _draft_beside(path) as (draft, target):
        with draft.open("wb") as file:
            if target.exists():
                with suppress(OSError):  # FAT and some network drives have no modes.
                    shutil.copymode(target, draft)
            # A file name that is not UTF-8 holds lone surrogates, which this turns into JSON's own escapes.
            file.write(text.encode("utf-8", "backslashreplace"))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)


def check_not_input(path: Path, inputs: Iterable[Path | None]) -> None:
    """Under any name or link."""
    for source in filter(None, inputs):
        with suppress(OSError):
            if path.samefile(source):
                raise SubfuseError(f"Writing {path} would replace the input {source}. Choose another name.")


def check_writable(path: Path) -> None:
    """Raises now what `replace_file` would raise after the work is done."""
    with _draft_beside(path):
        pass


@contextmanager
def _draft_beside(path: Path) -> Iterator[tuple[Path, Path]]:
    target = Path(os.path.realpath(path))  # Write through a link, not over it.
    draft = target.parent / f".subfuse-{secrets.token_hex(8)}.tmp"
    try:
        with suppress(FileNotFoundError):
            target.stat()
            if not target.is_file():
                raise OSError(errno.EISDIR, "it is a folder or a device")
            if not os.access(target, os.W_OK):
                raise OSError(errno.EACCES, "it is read-only")
        draft.touch(exist_ok=False)
        yield draft, target
    except FileNotFoundError:
        raise SubfuseError(f"Could not write {path}: its folder does not exist.") from None
    except OSError as error:
        raise SubfuseError(f"Could not write {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
