"""What processors do in one step and Numba has no words for: counting bits, and vectors.

`Lanes` is 64 floats that LLVM keeps in whichever vector registers the machine has. Floats are
rounded at every step and added in a fixed order, so that every processor gives the same bits.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from scopa.bots.kernel.jit import inlined

LANES = 64
Lanes: TypeAlias = Any

_FLOAT, _INT, _INDEX = ir.FloatType(), ir.IntType(64), ir.IntType(32)
_VECTOR = ir.VectorType(_FLOAT, LANES)
_ZEROS = ir.Constant(_VECTOR, None)
_ZERO_IS_ALLOWED = ir.Constant(ir.IntType(1), 0)
_LN_2, _EXPONENT_BIAS = 0.6931471805599453, 1023


class _LanesType(types.Type):  # type: ignore[misc]
    pass


_lanes = _LanesType("Lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _instruction(result: Any, *parameters: Any) -> Callable[[Callable[..., Any]], Any]:
    """Turn a function that emits LLVM into one for compiled code. A parameter of None is an array."""

    def declare(emit: Callable[..., Any]) -> Any:
        def generate(context: Any, builder: Any, signature: Any, packed: Any) -> Any:
            values = cgutils.unpack_tuple(builder, packed[0])
            operands = [
                context.cast(builder, value, given, wanted)
                if wanted
                else context.make_array(given)(context, builder, value).data
                for value, given, wanted in zip(values, signature.args[0], parameters, strict=True)
            ]
            return emit(builder, *operands)

        def typed(_context: Any, *given: Any) -> Any:
            return result(types.StarArgTuple.from_types(given)), generate

        return intrinsic(typed)

    return declare


def _pick(builder: Any, vector: Any, places: Iterable[int]) -> Any:
    indices = [_INDEX(place) for place in places]
    return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_INDEX, len(indices)), indices))


def _row(builder: Any, floats: Any, row: Any) -> Any:
    return builder.gep(builder.bitcast(floats, _VECTOR.as_pointer()), [row])


@_instruction(types.int64, types.int64)
def count(builder: Any, bits: Any) -> Any:
    return builder.ctpop(bits)


@_instruction(types.int64, types.int64)
def lowest(builder: Any, bits: Any) -> Any:
    """The place of the lowest bit, or 64."""
    return builder.cttz(bits, _ZERO_IS_ALLOWED)


@_instruction(types.int64, types.int64)
def highest(builder: Any, bits: Any) -> Any:
    """The place of the highest bit, or -1."""
    return builder.sub(_INT(63), builder.ctlz(bits, _ZERO_IS_ALLOWED))


@_instruction(_lanes)
def zeros(_builder: Any) -> Any:
    return _ZEROS


@_instruction(_lanes, None, types.int64)
def load(builder: Any, floats: Any, row: Any) -> Any:
    return builder.load(_row(builder, floats, row), align=4)


@_instruction(_lanes, None, types.int64, _lanes)
def store(builder: Any, floats: Any, row: Any, lanes: Any) -> Any:
    builder.store(lanes, _row(builder, floats, row), align=4)
    return lanes


@_instruction(_lanes, _lanes, _lanes, types.float32)
def add_scaled(builder: Any, total: Any, lanes: Any, scale: Any) -> Any:
    """Not a fused multiply-add, which WebAssembly and older processors lack."""
    scales = _pick(builder, builder.insert_element(_ZEROS, scale, _INDEX(0)), [0] * LANES)
    return builder.fadd(total, builder.fmul(lanes, scales))


@_instruction(types.float32, _lanes, _lanes)
def dot(builder: Any, left: Any, right: Any) -> Any:
    terms = builder.fmul(left, right)
    while half := terms.type.count // 2:
        terms = builder.fadd(_pick(builder, terms, range(half)), _pick(builder, terms, range(half, 2 * half)))
    return builder.extract_element(terms, _INDEX(0))


@_instruction(types.int64, _lanes)
def positives(builder: Any, lanes: Any) -> Any:
    """A bit for each lane above zero."""
    return builder.bitcast(builder.fcmp_ordered(">", lanes, _ZEROS), _INT)


@_instruction(_lanes, _lanes, _lanes)
def where_positive(builder: Any, gate: Any, lanes: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", gate, _ZEROS), lanes, _ZEROS)


@_instruction(types.float64, types.int64)
def _power_of_two(builder: Any, biased_exponent: Any) -> Any:
    return builder.bitcast(builder.shl(biased_exponent, _INT(52)), ir.DoubleType())


@inlined
def exp(power: float) -> float:
    """`math.exp` to eight digits, between -700 and 700. The last digit of that one depends on the system."""
    power = max(-700.0, min(power, 700.0))
    exponent = int(power * (1 / _LN_2) + (_EXPONENT_BIAS + 0.5))
    rest = power - (exponent - _EXPONENT_BIAS) * _LN_2
    square = rest * rest
    # Taylor's series, in two halves that the processor can work on at once.
    low = 1 + rest + square * (1 / 2 + rest * (1 / 6))
    high = 1 / 24 + rest * (1 / 120) + square * (1 / 720 + rest * (1 / 5040))
    return float((low + square * square * high) * _power_of_two(exponent))
