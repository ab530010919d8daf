"""What a model file says about itself. Reading it needs no torch."""

from dataclasses import dataclass
from pathlib import Path

from safetensors import SafetensorError, safe_open

from subfuse.errors import SubfuseError
from subfuse.subtitles.records import parse_json, validated
from subfuse_resources import FOLDER

FORMAT = 1
METADATA_KEY = "subfuse"
SHIPPED = FOLDER / "fusion.safetensors"
MOST_COLUMNS = 160  # Two long rows and their margins.


@dataclass(frozen=True)
class Size:
    width: int
    heads: int
    layers: int  # In the encoder, and as many in the decoder.
    hidden: int
    vocabulary: int
    dropout: float


# Users' files name these sizes, so none may change or go.
SIZES = {
    "tiny": Size(32, 4, 1, 64, 200, 0.0),
    "small": Size(64, 4, 2, 128, 1000, 0.5),
    "paper": Size(768, 8, 6, 3072, 3490, 0.5),
}


@dataclass(frozen=True)
class Settings:
    size: Size
    characters: str
    domain: tuple[str, ...] = ()  # Lines from the videos that it was adapted to, for the domain 4-gram.
    format: int = FORMAT


def read_settings(path: Path) -> Settings:
    if not path.is_file():
        raise SubfuseError(f"The fusion model {path} {'is a folder' if path.is_dir() else 'does not exist'}.")
    try:
        with safe_open(path, "numpy") as file:
            fields = parse_json((file.metadata() or {})[METADATA_KEY])
        if fields["format"] > FORMAT:
            raise SubfuseError(f"The fusion model {path} is from a newer Subfuse. Update Subfuse to use it.")
        return validated(Settings, fields)
    except OSError as error:
        raise SubfuseError(f"Could not read the fusion model {path}: {error}") from None
    except (SafetensorError, KeyError, TypeError, ValueError):
        raise SubfuseError(f"{path} is damaged, or is no fusion model that `subfuse train` wrote.") from None
