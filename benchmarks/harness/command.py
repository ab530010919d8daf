"""What every benchmark command starts and ends with."""

import argparse
import sys
from collections.abc import Callable

from subfuse.commands.terminal import INTERRUPTED
from subfuse.errors import SubfuseError


def parser_for(description: str | None) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)


def split_arguments() -> tuple[list[str], list[str]]:
    """The command's own, and those after "--", which are for `subfuse recognize`."""
    arguments = sys.argv[1:]
    split = arguments.index("--") if "--" in arguments else len(arguments)
    return arguments[:split], arguments[split + 1 :]


def run_command(main: Callable[[], None]) -> None:
    try:
        main()
    except (SubfuseError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
