"""Work for a supervised process that is not a port."""

from pathlib import Path


def prepare():
    """Naming it has the server import this module."""


def sizes(requests):
    for file in requests:
        try:
            yield len(Path(file).read_bytes())
        except PermissionError:
            yield None
