import pytest

from pysearch.swi import Prolog


@pytest.fixture
def pl():
    with Prolog(timeout=60) as prolog:
        yield prolog


@pytest.fixture(scope="module")
def shared():
    """For tests that leave the database as they found it."""
    with Prolog(timeout=60) as prolog:
        yield prolog
