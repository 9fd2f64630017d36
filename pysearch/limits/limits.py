"""The limits, and the error for each."""

from dataclasses import dataclass
from math import inf

from pysearch.errors import Error, LimitReached
from pysearch.messages import limits as say


@dataclass(frozen=True)
class Limits:
    """Goal tests, seconds spent searching, and bytes of memory. `inf` is no limit."""

    max_tests: float = inf
    timeout: float = 30.0
    memory: float = 2**31

    def __post_init__(self) -> None:
        for option, value in vars(self).items():
            if not isinstance(value, int | float) or not value > 0:
                raise Error(say.NOT_POSITIVE(option=option, value=value))

    def too_many_tests(self) -> LimitReached:
        return LimitReached(say.TOO_MANY_TESTS(int(self.max_tests)), "tests")

    def too_long(self) -> LimitReached:
        return LimitReached(say.TOO_LONG(seconds=self.timeout), "time")

    def too_large(self) -> LimitReached:
        if self.memory == inf:
            return LimitReached(say.OUT_OF_MEMORY(), "memory")
        return LimitReached(say.TOO_LARGE(megabytes=int(self.memory) >> 20), "memory")
