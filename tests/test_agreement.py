"""Every procedure does in Python what it does in Prolog, on problems with tangled relations."""

import pytest

from pysearch.catalog import PROCEDURES
from pysearch.testing import assert_equivalent


@pytest.mark.parametrize("procedure", PROCEDURES)
def test_python_agrees_with_prolog(procedure):
    assert_equivalent(None, procedure, seed=1, examples=50)
