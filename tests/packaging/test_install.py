"""What install.py asks of pip. CI runs the real install for a CPU; these cover the machines that it is not."""

import importlib.util
from pathlib import Path

import pytest


class Machine:
    def __init__(self):
        spec = importlib.util.spec_from_file_location("install", Path(__file__).parents[2] / "packaging/install.py")
        self.script = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(self.script)
        self.installed = {}
        self.has_cpu_torch = True
        self.calls = []
        self.script.installed_version = self.installed.get
        self.script.pip = self.pip

    def pip(self, *arguments, quiet=False):
        self.calls.append(" ".join(arguments))
        if "faster-whisper" in self.calls[-1]:
            self.installed["onnxruntime"] = "1.30"  # It asks for that by name.
        return self.has_cpu_torch or "+cpu" not in self.calls[-1]


@pytest.fixture
def machine():
    return Machine()


@pytest.mark.parametrize(("before", "extras"), [({"onnxruntime": "1.30", "torch": "2.13.0+cpu"}, []), ({}, ["bench"])])
def test_a_card_gets_cuda_builds_and_never_both_runtimes(machine, before, extras):
    machine.installed.update(before)
    assert machine.script.install("cuda", extras)
    packages, removal, runtime, project = machine.calls
    assert removal == "uninstall --yes onnxruntime onnxruntime-gpu"
    for call in (packages, runtime):
        assert [word.partition("[")[0] for word in call.split() if "onnxruntime" in word] == ["onnxruntime-gpu"]
    assert "torch===" in packages
    assert project.startswith("install --no-deps --editable")


def test_a_machine_without_a_card_gets_the_cpu_torch_first(machine):
    assert machine.script.install("cpu", ["test"])
    assert machine.calls[0].endswith("+cpu")
    assert "pytest" in machine.calls[1]
    assert "onnxruntime-gpu" not in machine.calls[1]


def test_the_install_goes_on_where_no_cpu_torch_is_to_be_had(machine, capsys):
    machine.has_cpu_torch = False
    assert machine.script.install("cpu", [])
    assert machine.script.TORCH_CPU_INDEX in machine.calls[1]
    assert "several GB" in capsys.readouterr().out


def test_a_package_that_was_half_installed_is_forgotten(machine, tmp_path):
    for name in ("whole-1.dist-info", "half-1.dist-info", "~side"):
        (tmp_path / name).mkdir()
    (tmp_path / "whole-1.dist-info/INSTALLER").touch()
    machine.script.forget_unfinished(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["whole-1.dist-info"]
