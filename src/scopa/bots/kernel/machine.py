"""What processors do in one step and Numba has no words for: counting bits, and vectors.

`Lanes` is 64 floats that LLVM keeps in whichever vector registers the machine has.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

LANES = 64
Lanes: TypeAlias = Any

_FLOAT, _INT, _INDEX = ir.FloatType(), ir.IntType(64), ir.IntType(32)
_VECTOR = ir.VectorType(_FLOAT, LANES)
_ZEROS = ir.Constant(_VECTOR, None)
_ZERO_IS_ALLOWED = ir.Constant(ir.IntType(1), 0)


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


def _call(builder: Any, name: str, result: Any, *operands: Any, **flags: Any) -> Any:
    kind = ir.FunctionType(result, [operand.type for operand in operands])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), operands, **flags)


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
    first = builder.insert_element(_ZEROS, scale, _INDEX(0))
    scales = builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(_INDEX, LANES), None))
    return _call(builder, f"llvm.fmuladd.v{LANES}f32", _VECTOR, lanes, scales, total)


@_instruction(types.float32, _lanes, _lanes)
def dot(builder: Any, left: Any, right: Any) -> Any:
    name = f"llvm.vector.reduce.fadd.v{LANES}f32"
    return _call(builder, name, _FLOAT, _FLOAT(0), builder.fmul(left, right), fastmath=("reassoc",))


@_instruction(types.int64, _lanes)
def positives(builder: Any, lanes: Any) -> Any:
    """A bit for each lane above zero."""
    return builder.bitcast(builder.fcmp_ordered(">", lanes, _ZEROS), _INT)


@_instruction(_lanes, _lanes, _lanes)
def where_positive(builder: Any, gate: Any, lanes: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", gate, _ZEROS), lanes, _ZEROS)
