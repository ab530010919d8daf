"""The tools that are timed, and the command for each."""

import hashlib
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from multiprocessing import get_context
from pathlib import Path
from typing import Literal

import subfuse
import subfuse_resources
from harness import hints
from harness.process import SUBFUSE, Command
from subfuse.errors import SubfuseError
from subfuse.learn.cases import Case

Program = Literal["subfuse", "whisper", "rapidocr", "decoding"]
LIBRARIES: dict[Program, tuple[str, ...]] = {
    "subfuse": ("subfuse", "torch", "av"),
    "whisper": ("faster-whisper", "ctranslate2"),
    "rapidocr": ("rapidocr", "av"),
    "decoding": ("av",),
}


@dataclass(frozen=True)
class Tool:
    title: str
    program: Program
    options: tuple[str, ...] = ()
    checkpoint: str = ""


TOOLS = {
    "default": Tool("Subfuse", "subfuse"),
    "fast": Tool("Subfuse --quality fast", "subfuse", ("--quality", "fast")),
    "best": Tool("Subfuse --quality best", "subfuse", ("--quality", "best")),
    "screen": Tool("Subfuse --source screen", "subfuse", ("--source", "screen")),
    "small": Tool("faster-whisper small", "whisper", checkpoint="openai/whisper-small"),
    "turbo": Tool("faster-whisper large-v3-turbo", "whisper", checkpoint="openai/whisper-large-v3-turbo"),
    "rapidocr": Tool("RapidOCR", "rapidocr"),
    "decoding": Tool("Plain decoding", "decoding"),
}


def command(tool: Tool, case: Case, output: Path, device: str, models: Path) -> Command:
    """It writes its cues to `output` as JSON, unless it only decodes."""
    if tool.program == "subfuse":
        return [*SUBFUSE, "recognize", case.video, "-o", output, "--no-cache", "--device", device, *tool.options]
    start: Command = [sys.executable, _script(tool), case.video]
    if tool.program == "whisper":
        return [*start, output, device, converted(tool.checkpoint, models), hints.language(case)]
    if tool.program == "rapidocr":
        return [*start, output, device, *map(str, hints.band(case))]
    return start


def versions(tool: Tool) -> list[str]:
    try:
        return [f"{name} {version(name)}" for name in LIBRARIES[tool.program]]
    except PackageNotFoundError as error:
        raise SubfuseError(f"{error.name} is missing. Install the bench extra: see benchmarks/peers.py.") from None


def fingerprint(tool: Tool) -> str:
    """It changes with the tool's code, its included models and its libraries."""
    import onnxruntime  # Two packages provide it.

    if tool.program == "subfuse":
        folders = [Path(package.__path__[0]) for package in (subfuse, subfuse_resources)]
        files = [file for folder in folders for file in sorted(folder.rglob("*.*")) if file.suffix != ".pyc"]
    else:
        files = [_script(tool), Path(hints.__file__)]
    digest = hashlib.sha256(repr((tool, versions(tool), onnxruntime.__version__)).encode())
    for file in filter(Path.is_file, files):
        digest.update(file.read_bytes())
    return digest.hexdigest()


def converted(checkpoint: str, models: Path) -> Path:
    """A model for faster-whisper, made once from OpenAI's weights. It is in float16, as the published ones are."""
    folder = models / checkpoint.partition("/")[2]
    if not folder.exists():
        with ProcessPoolExecutor(1, get_context("spawn")) as helper:  # Its gigabytes end with it.
            helper.submit(_convert, checkpoint, draft := folder.with_suffix(".draft")).result()
        draft.rename(folder)
    return folder


def _convert(checkpoint: str, folder: Path) -> None:
    from ctranslate2.converters import TransformersConverter

    # Without the second file faster-whisper takes 80 mel bands, and large-v3-turbo has 128.
    converter = TransformersConverter(checkpoint, copy_files=["tokenizer.json", "preprocessor_config.json"])
    converter.convert(str(folder), quantization="float16", force=True)


def _script(tool: Tool) -> Path:
    return Path(__file__).with_name(f"{tool.program}_peer.py")
