"""Numbers to text and back, as SWI-Prolog spells them."""

from decimal import MAX_EMAX, MAX_PREC, Context, Decimal
from math import isinf, isnan

_SHORT = 600  # Python converts this many digits, whatever its int_max_str_digits is set to.
_EXACT = Context(prec=MAX_PREC, Emax=MAX_EMAX)


def read_integer(digits: str, base: int = 10) -> int:
    """`int(digits, base)` for any number of digits."""
    if len(digits) <= _SHORT:
        return int(digits, base)
    if digits[0] == "-":
        return -read_integer(digits[1:], base)
    half = len(digits) // 2
    scale: int = base**half
    return read_integer(digits[:-half], base) * scale + read_integer(digits[-half:], base)


def integer_text(number: int) -> str:
    """`str(number)` for any number of digits."""
    return str(number if number.bit_length() <= 3 * _SHORT else _decimal(number))


def _decimal(number: int) -> Decimal:
    if number.bit_length() <= 3 * _SHORT:
        return Decimal(number)
    half = number.bit_length() // 2
    high, low = _decimal(number >> half), _decimal(number & ((1 << half) - 1))
    return _EXACT.fma(high, _EXACT.power(2, half), low)


def float_text(number: float) -> str:
    """The shortest text that reads back as this float. It always has a decimal point."""
    if isnan(number):
        return "1.5NaN"
    if isinf(number):
        return "1.0Inf" if number > 0 else "-1.0Inf"
    text = repr(number)
    if abs(number) >= 1e15 and text.endswith(".0"):
        text = f"{Decimal(text).normalize(_EXACT):e}"
    mantissa, _, exponent = text.partition("e")
    if not exponent:
        return text
    return f"{mantissa}{'' if '.' in mantissa else '.0'}e{int(exponent):+}"
