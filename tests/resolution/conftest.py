import pytest

import pysearch


@pytest.fixture
def pl():
    with pysearch.Prolog(timeout=60) as prolog:
        yield prolog
