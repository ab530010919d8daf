import os
import sys

import pytest

from harness.process import card_name, measure
from subfuse.errors import SubfuseError


def test_the_peak_is_the_commands_own_however_large_its_caller():
    ballast = b"x" * 200 * 2**20
    assert 50 < measure([sys.executable, "-c", "b'x' * 50 * 2**20"]).peak_mb < len(ballast) / 2**20 / 2


def test_a_failure_is_reported_with_its_last_line():
    with pytest.raises(SubfuseError, match=r"status 1: ZeroDivisionError: division by zero$"):
        measure([sys.executable, "-c", "1 / 0"])


def test_memory_on_the_card_leaves_out_those_who_were_there_before(tmp_path, monkeypatch):
    started, seen, program = tmp_path / "started", tmp_path / "seen", tmp_path / "nvidia-smi"
    program.write_text(
        f"#!/bin/sh\necho '7, 9000'; echo '8, [N/A]'\n[ ! -e {started} ] || (echo '9, 512'; touch {seen})"
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), os.pathsep)
    assert (
        measure(["sh", "-c", f"touch {started}; until [ -e {seen} ]; do sleep 0.05; done"], on_card=True).card_mb == 512
    )


def test_without_a_driver_the_lack_of_a_card_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SubfuseError, match="needs an NVIDIA card"):
        card_name()
