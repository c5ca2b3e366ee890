"""The kernel's LLVM IR, made fit for WebAssembly: `python -m scopa.site.kernel_ir FILE`.

Numba must leave the IR unoptimised, or it would count on this machine's instructions and 64-bit pointers.
That is a setting of the whole process, so `kernel.py` starts one for it.
"""

import re
import sys
from pathlib import Path
from typing import Any

import numba
import numpy as np
from llvmlite import binding, ir

from scopa.bots.kernel import tasks
from scopa.bots.kernel.inputs import FEATURES
from scopa.bots.kernel.jit import compiled
from scopa.bots.kernel.machine import LANES
from scopa.bots.kernel.memory import MOST_BLOCKS, new_frames, new_history, new_memory
from scopa.bots.kernel.network import blank_network, network_rows

_BYTE, _INT, _LONG = ir.IntType(8), ir.IntType(32), ir.IntType(64)
_POINTER, _FLAGS = _BYTE.as_pointer(), ir.VectorType(ir.IntType(1), LANES)


def kernel_ir() -> str:
    """One module that shows only `perform(bytes of weights)`, and the places of its `job` and `network`."""
    arguments = {
        "job": np.zeros(1, tasks.JOB)[0],
        "network": blank_network(network_rows(MOST_BLOCKS, FEATURES)),
        "memory": new_memory(0),
        "frames": new_frames(),
        "history": new_history(),
    }
    # Compiled afresh, since Numba keeps no IR in its cache.
    perform: Any = compiled(tasks.perform.py_func)  # type: ignore[attr-defined]
    signature = tuple(map(numba.typeof, arguments.values()))
    perform.compile(signature)

    glue = ir.Module()
    _define_perform(glue, perform.overloads[signature].fndesc.mangled_name, arguments)
    _define_bits(glue)
    code = re.sub(r"(?m)^target .*", "", perform.inspect_llvm(signature))
    code = re.sub(rf"bitcast ({_FLAGS} \S+) to i64", r"call i64 @bits(\1)", code)
    # There is no C library, and WebAssembly has an instruction for this.
    code = code.replace("@sqrt(", "@llvm.sqrt.f64(")
    module = binding.parse_assembly(f"{code}\ndeclare i64 @bits({_FLAGS})")
    module.link_in(binding.parse_assembly(str(glue)))
    for each in (*module.functions, *module.global_variables):
        if not each.is_declaration and each.name not in ("perform", "job", "network"):
            each.linkage = "internal"
    module.verify()
    return str(module)


def _define_perform(module: ir.Module, inner: str, arguments: dict[str, Any]) -> None:
    """Give each argument a fixed place, and pass it as Numba does: a record's address, an array's fields."""
    function = ir.Function(module, ir.FunctionType(_INT, [_INT]), "perform")
    builder = ir.IRBuilder(function.append_basic_block())
    # Room for the result and for an exception come first.
    values = [builder.alloca(_POINTER), builder.alloca(_POINTER)]
    for name, sample in arguments.items():
        place = ir.GlobalVariable(module, ir.ArrayType(_BYTE, sample.nbytes), name)
        place.initializer, place.align = place.value_type(None), 64
        if not sample.ndim:
            values.append(place)
            continue
        size = builder.zext(function.args[0], _LONG) if name == "network" else _LONG(sample.nbytes)
        items, rows = (builder.udiv(size, _LONG(step)) for step in (sample.itemsize, sample.strides[0]))
        values += [_POINTER(None), _POINTER(None), items, _LONG(sample.itemsize), place, rows]
        values += map(_LONG, (*sample.shape[1:], *sample.strides))
    kind = ir.FunctionType(_INT, [value.type for value in values])
    builder.ret(builder.call(ir.Function(module, kind, inner), values))


def _define_bits(module: ir.Module) -> None:
    """LLVM aborts on `machine.positives`, which makes one integer of 64 flags. Take four at a time."""
    four = ir.VectorType(_INT, 4)
    bitmask = ir.Function(module, ir.FunctionType(_INT, [four]), "llvm.wasm.bitmask.v4i32")
    function = ir.Function(module, ir.FunctionType(_LONG, [_FLAGS]), "bits")
    function.attributes.add("alwaysinline")
    builder = ir.IRBuilder(function.append_basic_block())
    masks, bits = builder.sext(function.args[0], ir.VectorType(_INT, LANES)), _LONG(0)
    for first in range(0, LANES, 4):
        some = builder.shuffle_vector(masks, masks, four(list(range(first, first + 4))))
        bits = builder.or_(
            bits, builder.shl(builder.zext(builder.call(bitmask, [some]), _LONG), _LONG(first))
        )
    builder.ret(bits)


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(kernel_ir(), encoding="utf-8")
