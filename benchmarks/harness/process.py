"""What a command costs in a process of its own, start-up included. It needs Linux."""

import shlex
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path

from subfuse.errors import SubfuseError

Command = Sequence[str | Path]
SUBFUSE = (sys.executable, "-m", "subfuse")
STOPWATCH = (sys.executable, "-S", Path(__file__).with_name("stopwatch.py"))
CARD_POLL_S = 0.2  # The libraries keep what they have allocated, so a peak lasts.


@dataclass(frozen=True)
class Cost:
    run_s: float
    processor_s: float
    peak_mb: float
    card_mb: int = 0  # 0 where it is unknown.


def measure(command: Command, on_card: bool = False) -> Cost:
    # In a container nvidia-smi may give the host's process ids, so ours is told by being new.
    others = _card_users() if on_card else {}
    card_mb = 0
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(subprocess.run, [*STOPWATCH, *command], capture_output=True, text=True, errors="replace")
        while on_card and not wait([running], CARD_POLL_S).done:
            card_mb = max(card_mb, sum(mb for pid, mb in _card_users().items() if pid not in others))
        finished = running.result()
    status, *figures = finished.stdout.split() or ["unknown"]
    if status != "0":
        cause = finished.stderr.strip().rpartition("\n")[2]
        raise SubfuseError(f"`{shlex.join(map(str, command))}` ended with status {status}: {cause}")
    run_s, processor_s, peak_mb = map(float, figures)
    return Cost(run_s, processor_s, peak_mb, card_mb)


def card_name() -> str:
    try:
        return _nvidia_smi("--query-gpu=name")[0]
    except (OSError, subprocess.CalledProcessError, IndexError):
        raise SubfuseError("This needs an NVIDIA card, and nvidia-smi finds none.") from None


def _card_users() -> dict[str, int]:
    """Megabytes by process id. Some drivers give "[N/A]" for them."""
    rows = (row.split(", ") for row in _nvidia_smi("--query-compute-apps=pid,used_memory"))
    return {row[0]: int(row[-1]) for row in rows if row[-1].isdecimal()}


def _nvidia_smi(query: str) -> list[str]:
    return subprocess.check_output(["nvidia-smi", query, "--format=csv,noheader,nounits"], text=True).splitlines()
