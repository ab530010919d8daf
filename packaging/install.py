"""Installs Subfuse into the environment that runs this: install.py cpu|cuda [EXTRA...]

`pip install .` cannot choose builds by the machine. PyPI's torch brings gigabytes of CUDA libraries, and
onnxruntime-gpu is another package with the same files as onnxruntime.
"""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TORCH_CPU_INDEX = "https://download.pytorch.org/whl/cpu"
RUNTIMES = {"cpu": "onnxruntime", "cuda": "onnxruntime-gpu"}
CUDA_PROBE = "import sys, torch; sys.exit(not torch.cuda.is_available())"


def pip(*arguments: str, quiet: bool = False) -> bool:
    command = [sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments]
    return subprocess.run(command, capture_output=quiet).returncode == 0


def installed_version(name: str) -> str | None:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return None


def requirements(build: str, extras: Sequence[str]) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    if unknown := set(extras) - set(project["optional-dependencies"]):
        sys.exit(f"Subfuse has no extra named {', '.join(sorted(unknown))}.")
    wanted = project["dependencies"] + [line for extra in extras for line in project["optional-dependencies"][extra]]
    if build == "cpu":
        return wanted
    # "==" would also accept a version that ends in "+cpu".
    wanted = [line.replace("torch==", "torch===") for line in wanted]
    return [re.sub(r"^onnxruntime\b(?!-)", f"{RUNTIMES[build]}[cuda,cudnn]", line) for line in wanted]


def forget_unfinished(site_packages: Path) -> None:
    """Makes pip install again what it was interrupted in. It writes INSTALLER once a package's files are there."""
    unfinished = [folder for folder in site_packages.glob("*.dist-info") if not (folder / "INSTALLER").exists()]
    for folder in {*unfinished, *site_packages.glob("~*/")}:  # A tilde marks what pip had set aside to remove.
        shutil.rmtree(folder)


def install_cpu_torch(requirement: str) -> None:
    """From the user's own sources if they have it, else from PyTorch's. Failing both, PyPI's build will do."""
    attempt = ("install", "--no-deps", f"{requirement}+cpu")
    if not (pip(*attempt, quiet=True) or pip(*attempt, "--index-url", TORCH_CPU_INDEX, "--retries", "1")):
        print("No CPU-only build of torch is to be had. Taking the usual one, which is several GB.", flush=True)


def install(build: str, extras: Sequence[str]) -> bool:
    wanted = requirements(build, extras)
    print(f"Installing Python packages for {build.upper()} into {sys.prefix}: {', '.join(wanted)}", flush=True)
    torch = next(line for line in wanted if line.startswith("torch=="))
    if build == "cpu" and (installed_version("torch") or "").partition("+")[0] != torch.rpartition("=")[2]:
        install_cpu_torch(torch)
    # With CUDA, pip would report that Subfuse lacks onnxruntime.
    command = ("install", "--no-warn-conflicts") if build == "cuda" else ("install",)
    if not pip(*command, *wanted):
        return False
    # The other runtime is left from another build, or came with an extra, as it does with faster-whisper.
    if any(installed_version(name) for kind, name in RUNTIMES.items() if kind != build):
        runtime = next(line for line in wanted if line.startswith(RUNTIMES[build]))
        # Removing either takes the other's files with it, so both go.
        if not (pip("uninstall", "--yes", *RUNTIMES.values()) and pip(*command, runtime)):
            return False
    return pip("install", "--no-deps", "--editable", str(ROOT))


def main(build: str, *extras: str) -> None:
    forget_unfinished(Path(sysconfig.get_path("purelib")))
    if not install(build, extras):
        sys.exit("The install did not finish; pip gives the cause above. Run the same command again to go on.")
    if build == "cuda" and subprocess.run([sys.executable, "-c", CUDA_PROBE], capture_output=True).returncode:
        print("torch finds no usable NVIDIA card, so the processor will do the work. See docs/install.md.")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
