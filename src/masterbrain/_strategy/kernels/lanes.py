"""A value of `WIDTH` bytes for kernels, on which one operation works on every byte at once.

Left to itself, Numba keeps running sums in memory and widens bytes. These stay in vector
registers, and LLVM maps them to whatever the processor has.
"""

import math
import operator
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import extending, types
from numpy.typing import NDArray

WIDTH = 128

Lanes: TypeAlias = Any
Bytes: TypeAlias = NDArray[np.uint8]

_numba: Any = extending
_BYTE = ir.IntType(8)
_VECTOR = ir.VectorType(_BYTE, WIDTH)


def empty_lines(*shape: int) -> Bytes:
    """An array whose lines of `WIDTH` bytes do not straddle the processor's cache lines."""
    size = math.prod(shape) * WIDTH
    raw = np.zeros(size + 64, np.uint8)
    return raw[-raw.ctypes.data % 64 :][:size].reshape(*shape, WIDTH)


class _LanesType(types.Type):
    pass


_LANES = _LanesType("lanes")
_numba.register_model(_LanesType)(
    lambda manager, kind: _numba.models.PrimitiveModel(manager, kind, _VECTOR)
)


def _operation(result: Any, emit: Callable[..., Any], *given: Any) -> Any:
    """`emit` gets the instruction builder and the operands, with each array as a line pointer."""

    def generate(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        def lowered(kind: Any, operand: Any) -> Any:
            if isinstance(kind, types.Array):
                data = context.make_array(kind)(context, builder, operand).data
                return builder.bitcast(data, _VECTOR.as_pointer())
            is_number = isinstance(kind, types.Integer)
            return context.cast(builder, operand, kind, types.int64) if is_number else operand

        return emit(builder, *map(lowered, signature.args, operands))

    return result(*given), generate


def _load(builder: Any, lines: Any, line: Any) -> Any:
    return builder.load(builder.gep(lines, [line]), align=1)


def _store(builder: Any, lines: Any, line: Any, value: Any) -> None:
    builder.store(value, builder.gep(lines, [line]), align=1)


def _splat(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_VECTOR(None), builder.trunc(number, _BYTE), ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), WIDTH)(None))


def _where(comparison: str) -> Callable[..., Any]:
    return lambda builder, a, b, then, otherwise: builder.select(
        builder.icmp_unsigned(comparison, a, b), then, otherwise
    )


def _call(builder: Any, name: str, result: Any, value: Any) -> Any:
    kind = ir.FunctionType(result, [_VECTOR])
    function = builder.module.declare_intrinsic(f"llvm.{name}.v{WIDTH}i8", fnty=kind)
    return builder.call(function, [value])


def _least(builder: Any, value: Any) -> Any:
    return builder.zext(_call(builder, "vector.reduce.umin", _BYTE, value), ir.IntType(64))


def _bits_set(builder: Any, value: Any) -> Any:
    return _call(builder, "ctpop", _VECTOR, value)


# load(array, n) and store(array, n, value) take a contiguous array as a flat list of lines.
load = _numba.intrinsic(lambda _, lines, line: _operation(_LANES, _load, lines, line))
store = _numba.intrinsic(lambda _, lines, line, x: _operation(types.none, _store, lines, line, x))
splat = _numba.intrinsic(lambda _, number: _operation(_LANES, _splat, number))
least = _numba.intrinsic(lambda _, x: _operation(types.int64, _least, x))
# if_equal(a, b, then, otherwise), and the same for a < b.
if_equal = _numba.intrinsic(lambda _, a, b, x, y: _operation(_LANES, _where("=="), a, b, x, y))
if_less = _numba.intrinsic(lambda _, a, b, x, y: _operation(_LANES, _where("<"), a, b, x, y))
bits_set = _numba.intrinsic(lambda _, x: _operation(_LANES, _bits_set, x))


def _define(function: Any, instruction: Any) -> None:
    """Straight to the instruction: an overload would be compiled afresh at each use."""
    _numba.type_callable(function)(lambda _: lambda a, b: _LANES if a == b == _LANES else None)
    _numba.lower_builtin(function, _LanesType, _LanesType)(
        lambda _context, builder, _signature, operands: instruction(builder, *operands)
    )


_define(operator.add, ir.IRBuilder.add)
_define(operator.sub, ir.IRBuilder.sub)
_define(operator.or_, ir.IRBuilder.or_)
