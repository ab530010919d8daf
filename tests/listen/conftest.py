import pytest

from subfuse.spool import open_spool


@pytest.fixture
def spool():
    with open_spool() as spool:
        yield spool
