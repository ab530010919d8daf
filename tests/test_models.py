import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Event, Thread

import pytest

from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.models import model_folder

WEIGHTS = b"w" * 50_000
FETCH = """
from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.models import model_folder
try:
    print(len((model_folder("maker/model", ["onnx/weights"], Job(print)) / "onnx/weights").read_bytes()))
except SubfuseError as error:
    print(error)
"""
CANCEL = """
import os, pathlib, threading
from subfuse.errors import Cancelled
from subfuse.job import Job
from subfuse.models import model_folder
class OnceBegun:
    def is_set(self):
        return any(pathlib.Path(os.environ["HF_HOME"]).rglob("*.incomplete"))
try:
    model_folder("maker/model", ["weights"], Job(cancel=OnceBegun()))
except Cancelled:
    print("Still stalled:", any("_run" in thread.name for thread in threading.enumerate()))
"""


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append(self.path)
        self.send_response(self.server.status)
        for name, value in {"ETag": '"1"', "X-Repo-Commit": "0" * 40, "Content-Length": len(WEIGHTS)}.items():
            self.send_header(name, value)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.server.flowing.wait()
        self.wfile.write(WEIGHTS)


@pytest.fixture
def hub():
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.requests, server.status, server.flowing = [], 200, Event()
        server.flowing.set()
        thread = Thread(target=server.serve_forever)
        thread.start()
        yield server
        server.flowing.set()
        server.shutdown()
        thread.join()


def fetch(hub, home, program=FETCH):
    """In a process of its own, because the hub's client reads its address on import."""
    settings = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(home), "NO_PROXY": "127.0.0.1"}
    done = subprocess.run([sys.executable, "-c", program], env=os.environ | settings, capture_output=True, text=True)
    assert done.stderr == ""
    return done.stdout.splitlines()


def test_a_model_downloads_with_progress_and_then_needs_no_network(hub, tmp_path):
    assert fetch(hub, tmp_path)[-2:] == ["Progress(stage='Downloading maker/model', fraction=1.0)", "50000"]
    assert {path.split("/resolve/")[0] for path in hub.requests} == {"/maker/model"}
    hub.requests.clear()
    assert fetch(hub, tmp_path) == ["50000"]
    assert hub.requests == []


def test_progress_runs_once_over_all_of_a_models_files(hub, tmp_path):
    lines = fetch(hub, tmp_path, FETCH.replace('["onnx/weights"]', '["onnx/weights", "more"]'))
    fractions = [float(line.rpartition("=")[2].rstrip(")")) for line in lines[:-1]]
    assert (fractions, fractions[-1]) == (sorted(fractions), 1)


def test_cancelling_does_not_wait_for_a_stalled_download(hub, tmp_path):
    hub.flowing.clear()
    assert fetch(hub, tmp_path, CANCEL) == ["Still stalled: True"]


def test_a_model_that_cannot_be_downloaded_is_one_message(hub, tmp_path):
    hub.status = 403
    assert fetch(hub, tmp_path)[-1].startswith("Could not download the model maker/model: 403")


def test_a_folder_serves_in_place_of_a_name_and_says_what_it_lacks(tmp_path):
    (tmp_path / "config.json").touch()
    assert model_folder(str(tmp_path), ["config.json"], Job()) == tmp_path
    with pytest.raises(SubfuseError, match="lacks weights"):
        model_folder(str(tmp_path), ["config.json", "weights"], Job())
    with pytest.raises(SubfuseError, match="neither a folder nor"):
        model_folder(str(tmp_path / "gone"), ["weights"], Job())


def test_onnx_runtime_keeps_no_telemetry(tmp_path):
    script = "from subfuse.job import Job; from subfuse.watch.onnx_engine import OnnxEngine as E; E(None, 'cpu', Job())"
    settings = {
        name: value for name, value in os.environ.items() if name not in ("ORT_DISABLE_TELEMETRY", "XDG_CACHE_HOME")
    }
    subprocess.run([sys.executable, "-c", script], env=settings | {"HOME": str(tmp_path)}, check=True)
    # With telemetry on, it stores a device id there, beside our int8 models.
    kept = sorted(path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.suffix != ".onnx")
    assert kept == [".cache", ".cache/subfuse", ".cache/subfuse/ocr"]
