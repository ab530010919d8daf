"""The `subfuse` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from subfuse.commands import convert, doctor, recognize, score, train
from subfuse.commands.terminal import BAD_INPUT, INTERRUPTED, impatient_interrupts, say
from subfuse.errors import SubfuseError
from subfuse.interpreter import tuned_interpreter

COMMANDS = {"recognize": recognize, "convert": convert, "score": score, "train": train, "doctor": doctor}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")  # It would log every retry of a download that then fails.
    try:
        if _asks_for_editor(arguments):
            return _open_editor(Path(arguments[0]) if arguments else None)
        chosen = _parser().parse_args(arguments)
        with impatient_interrupts(), tuned_interpreter():
            return int(chosen.run(chosen))
    except SubfuseError as error:
        say(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        say("Interrupted.")
        return INTERRUPTED


def _asks_for_editor(arguments: Sequence[str]) -> bool:
    if len(arguments) != 1:
        return not arguments
    word = arguments[0]
    # A bare word that names no file is a mistyped command, and gets the list of commands.
    return word not in COMMANDS and not word.startswith("-") and (not word.isalpha() or os.path.lexists(word))


def _open_editor(path: Path | None) -> int:
    if path and not os.path.lexists(path):
        raise SubfuseError(f"{path} does not exist.")
    try:
        from subfuse_app.main import main as run_editor
    except ImportError as error:
        raise SubfuseError(f"The editor lacks a library ({error}). packaging/run installs it.") from None
    return run_editor(path)


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # Slower to import than all the rest of --help.

        print(f"subfuse {version('subfuse')}")
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="subfuse",
        usage="subfuse [VIDEO | PROJECT]\n       subfuse COMMAND ...",
        description="Makes subtitles from a video's burned-in text and its speech. With no command, opens the editor.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="subfuse", required=True)
    for name, module in COMMANDS.items():
        # An abbreviation that works today would break when another option is added.
        command = commands.add_parser(name, help=module.SUMMARY, description=module.SUMMARY, allow_abbrev=False)
        module.add_arguments(command)
        command.set_defaults(run=module.run, wrong_usage=command.error)
    return parser
