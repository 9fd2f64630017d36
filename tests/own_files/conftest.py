import pytest

pytest.register_assert_rewrite("tests.own_files.samples")

from tests.own_files.samples import ENGINES  # noqa: E402


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=ENGINES)
def engine(request):
    return request.param
