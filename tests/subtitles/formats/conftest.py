import pytest

from subfuse.job import Job
from subfuse.subtitles.formats import read_subtitles, write_subtitles


class Files:
    """Reads and writes subtitles through real files, and keeps the notices."""

    def __init__(self, folder):
        self.folder = folder
        self.notices = []
        self.job = Job(lambda notice: self.notices.append(notice.message))

    def read(self, content, suffix, encoding=None):
        path = self.folder / f"in{suffix}"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_subtitles(path, encoding, self.job)

    def write(self, project, suffix):
        path = self.folder / f"out{suffix}"
        write_subtitles(project, path, self.job)
        return path.read_bytes().decode()


@pytest.fixture
def files(tmp_path):
    return Files(tmp_path)
