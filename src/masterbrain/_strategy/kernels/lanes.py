"""A value of `WIDTH` bytes for kernels, on which one operation works on every byte at once.

Left to itself, Numba keeps running sums in memory and widens bytes. These stay in vector
registers, and LLVM maps them to whatever the processor has.
"""

import math
import operator
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from llvmlite import binding, ir
from numba import extending, types
from numba.core import cgutils
from numpy.typing import NDArray

WIDTH = 128
MOST_IN_A_BYTE = 255
_CACHE_LINE = 64
_HAS_MASKS = binding.get_host_cpu_features().get("avx512bw", False)

Lanes: TypeAlias = Any
Bytes: TypeAlias = NDArray[np.uint8]

_numba: Any = extending
_helpers: Any = cgutils
_BYTE, _NUMBER = ir.IntType(8), ir.IntType(64)
_VECTOR = ir.VectorType(_BYTE, WIDTH)
_PAIR, _HALVES = types.UniTuple(types.int64, 2), (_NUMBER(0), _NUMBER(1))  # type: ignore[no-untyped-call]


def empty_lines(*shape: int) -> Bytes:
    """An array whose lines of `WIDTH` bytes do not straddle the processor's cache lines."""
    size = math.prod(shape) * WIDTH
    raw = np.zeros(size + _CACHE_LINE, np.uint8)
    return raw[-raw.ctypes.data % _CACHE_LINE :][:size].reshape(*shape, WIDTH)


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


def _prefetch(builder: Any, lines: Any, line: Any) -> None:
    start, word = builder.bitcast(builder.gep(lines, [line]), _BYTE.as_pointer()), ir.IntType(32)
    kind = ir.FunctionType(ir.VoidType(), [start.type, word, word, word])
    function = builder.module.declare_intrinsic("llvm.prefetch", [start.type], kind)
    for offset in range(0, WIDTH, _CACHE_LINE):
        builder.call(function, [builder.gep(start, [word(offset)]), word(0), word(3), word(1)])


def _splat(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_VECTOR(None), builder.trunc(number, _BYTE), ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), WIDTH)(None))


def _where(comparison: str) -> Callable[..., Any]:
    return lambda builder, a, b, then, otherwise: builder.select(
        builder.icmp_unsigned(comparison, a, b), then, otherwise
    )


def _larger(builder: Any, a: Any, b: Any) -> Any:
    return _where("<")(builder, a, b, b, a)


def _smaller(builder: Any, a: Any, b: Any) -> Any:
    return _where("<")(builder, a, b, a, b)


def _count_equal(builder: Any, counts: Any, a: Any, b: Any) -> Any:
    """A true comparison is -1 in each lane, or else a bit in a mask; two instructions each way."""
    is_equal = builder.icmp_unsigned("==", a, b)
    if not _HAS_MASKS:
        return builder.sub(counts, builder.sext(is_equal, _VECTOR))
    # If LLVM can see that this is 1, it turns the mask into lanes first.
    hidden = builder.asm(ir.FunctionType(_NUMBER, [_NUMBER]), "", "=r,0", [_NUMBER(1)], False)
    return builder.select(is_equal, builder.add(counts, _splat(builder, hidden)), counts)


def _where_equal(builder: Any, a: Any, b: Any) -> Any:
    halves = builder.bitcast(builder.icmp_unsigned("==", a, b), ir.VectorType(_NUMBER, 2))
    return _helpers.pack_array(builder, [builder.extract_element(halves, i) for i in _HALVES])


def _lowest_one(builder: Any, number: Any) -> Any:
    return builder.cttz(number, ir.IntType(1)(0))


def _call(builder: Any, name: str, result: Any, value: Any) -> Any:
    kind = ir.FunctionType(result, [_VECTOR])
    function = builder.module.declare_intrinsic(f"llvm.{name}.v{WIDTH}i8", fnty=kind)
    return builder.call(function, [value])


def _reduce(how: str) -> Callable[..., Any]:
    name = f"vector.reduce.{how}"
    return lambda builder, value: builder.zext(_call(builder, name, _BYTE, value), _NUMBER)


def _bits_set(builder: Any, value: Any) -> Any:
    return _call(builder, "ctpop", _VECTOR, value)


# load(array, n) and store(array, n, value) take a contiguous array as a flat list of lines.
load = _numba.intrinsic(lambda _, lines, line: _operation(_LANES, _load, lines, line))
store = _numba.intrinsic(lambda _, lines, line, x: _operation(types.none, _store, lines, line, x))
# prefetch(array, n) starts to fetch a line into the cache. It may be past the end.
prefetch = _numba.intrinsic(lambda _, lines, line: _operation(types.none, _prefetch, lines, line))
splat = _numba.intrinsic(lambda _, number: _operation(_LANES, _splat, number))
least = _numba.intrinsic(lambda _, x: _operation(types.int64, _reduce("umin"), x))
greatest = _numba.intrinsic(lambda _, x: _operation(types.int64, _reduce("umax"), x))
smaller = _numba.intrinsic(lambda _, a, b: _operation(_LANES, _smaller, a, b))
larger = _numba.intrinsic(lambda _, a, b: _operation(_LANES, _larger, a, b))
# if_equal(a, b, then, otherwise), and the same for a < b.
if_equal = _numba.intrinsic(lambda _, a, b, x, y: _operation(_LANES, _where("=="), a, b, x, y))
if_less = _numba.intrinsic(lambda _, a, b, x, y: _operation(_LANES, _where("<"), a, b, x, y))
# count_equal(counts, a, b) adds 1 to the counts where a and b are equal.
count_equal = _numba.intrinsic(lambda _, n, a, b: _operation(_LANES, _count_equal, n, a, b))
# where_equal(a, b) gives two numbers, with a bit for each lane in which a and b are equal.
where_equal = _numba.intrinsic(lambda _, a, b: _operation(_PAIR, _where_equal, a, b))
# lowest_one(number) is the place of its lowest bit that is set.
lowest_one = _numba.intrinsic(lambda _, number: _operation(types.int64, _lowest_one, number))
# ones_in(number) counts the bits of one number, and bits_set(lanes) those of each lane.
ones_in = _numba.intrinsic(lambda _, number: _operation(types.int64, ir.IRBuilder.ctpop, number))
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
_define(operator.and_, ir.IRBuilder.and_)
_define(operator.xor, ir.IRBuilder.xor)
