"""Random terms, rich in what a reader, a writer or an order gets wrong."""

from fractions import Fraction

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from pysearch.terms import Compound, String
from pysearch.terms.syntax import INFIX, PREFIX

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=list(HealthCheck),
)

OPERATORS = sorted({*INFIX, *PREFIX} - {"."})  # SWI-Prolog keeps '.'/2 for dicts.
texts = st.text("abZ_09 '\"`\\\n\t\0\x7f.,|+-*/%[]{}!;éÑçĀ€→²\xa0\u0301😀", max_size=4)
atoms = st.sampled_from([*OPERATORS, "a", "b", "[]", "{}", "ação", "A"]) | texts
rationals = st.fractions(max_denominator=50).filter(lambda ratio: ratio.denominator > 1)
small_numbers = st.integers(-3, 3) | st.sampled_from([0.0, -0.0, 1.0, -1.0, 0.5, Fraction(1, 2)])
numbers = small_numbers | st.integers() | st.floats() | rationals


def terms_over(numbers):
    def around(inner):
        return st.one_of(
            st.lists(inner, max_size=3).map(tuple),
            st.builds(
                Compound, atoms.filter(lambda name: name != "."), st.lists(inner, max_size=3)
            ),
            st.builds(
                Compound, st.sampled_from(["-", "+", "\\+", "{}", "table"]), st.tuples(inner)
            ),
            st.builds(Compound, st.sampled_from(OPERATORS), st.tuples(inner, inner)),
            st.builds(Compound, st.just("[|]"), st.tuples(inner, atoms)),
        )

    return st.recursive(numbers | atoms | texts.map(String), around, max_leaves=6)


terms = terms_over(numbers)
