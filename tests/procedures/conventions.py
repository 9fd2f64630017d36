"""Each modern procedure under every convention that it takes."""

from itertools import product

from pysearch.catalog import PROCEDURES
from pysearch.catalog.conventions import following, taken_by

CHOICES = {
    "ties": ["lifo", "fifo", "alphabetical"],
    "repeated": ["allow", "path", "closed", "reopen"],
    "test_when": ["expanded", "generated"],
    "weight": [0, 0.5, 1, 2],
}
EVERY_CONVENTION = list(
    dict.fromkeys(
        following(procedure, taken_by(procedure, dict(zip(CHOICES, values, strict=True))))
        for procedure in PROCEDURES.values()
        if procedure.convention
        for values in product(*CHOICES.values())
    )
)


def name_of(procedure):
    return "-".join(map(str, (procedure.id.removeprefix("modern/"), *procedure.convention)))
