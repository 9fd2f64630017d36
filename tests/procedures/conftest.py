import pytest


@pytest.fixture(params=["python", "prolog"])
def engine(request):
    return request.param


@pytest.fixture
def problem_file(tmp_path):
    def write(source):
        file = tmp_path / "problem.pl"
        file.write_text(source.replace(". ", ".\n"), "utf-8")
        return file

    return write
