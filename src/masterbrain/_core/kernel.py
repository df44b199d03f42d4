"""The one way that hot loops are compiled. Importing this module imports Numba.

A kernel releases the GIL, does not recurse, and returns within a fraction of a second. It cannot
allocate: without counted references, threads can share arrays at no cost. A kernel and all that it
calls must share a folder, because the name under which it is cached holds a digest of that folder.
Write a square as a product: `x**2` is not rewritten, and calls a general power function.
"""

import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from masterbrain._core.kernel_cache import SealedCache, digest_of
from masterbrain._core.kernel_compiler import CalleeCompiler, KernelCompiler
from masterbrain._core.notices import announce
from masterbrain._messages.message import Message

Function = TypeVar("Function", bound=Callable[..., Any])

_njit: Any = numba.njit
_types: Any = numba.types

_OPTIONS = {
    "nogil": True,
    "error_model": "numpy",
    # These are undocumented, and save time.
    "no_cfunc_wrapper": True,
    "no_rewrites": True,
    "_nrt": False,
}


def kernel(function: Function) -> Function:
    """Compile on first use, release the GIL, and cache the machine code if there is anywhere to."""
    # Numba's cache misses a change in a callee's file or in an option, but not a change of name.
    options = zlib.crc32(repr(_OPTIONS).encode())
    function.__qualname__ += f"_{digest_of(Path(function.__code__.co_filename).parent)}{options:x}"
    compiled = _njit(**_OPTIONS, pipeline_class=KernelCompiler)(function)
    with suppress(RuntimeError, AttributeError):  # nowhere to write, or another Numba's insides
        compiled._cache = SealedCache(function)  # noqa: SLF001
    return cast(Function, compiled)


def inlined(function: Function) -> Function:
    """Compiles a function into the kernels that call it, so its arguments cost nothing to pass.

    Python cannot call the result.
    """
    return _callee(function, forceinline=True)


def subroutine(function: Function) -> Function:
    """Like `inlined`, but a real call. For long steps, as one huge function is slow to compile."""
    return _callee(function, forceinline=False)


def _callee(function: Function, forceinline: bool) -> Function:
    options = _OPTIONS | {"forceinline": forceinline, "no_cpython_wrapper": True}
    callee = _njit(**options, pipeline_class=CalleeCompiler)(function)
    type_call = callee.get_call_template
    callee.get_call_template = lambda kinds, named: type_call(tuple(map(_widened, kinds)), named)
    return cast(Function, callee)


def _widened(kind: Any) -> Any:
    """Else a callee is compiled again for each constant and each size of integer that it gets."""
    kind = _types.unliteral(kind)
    return _types.int64 if isinstance(kind, _types.Integer) and kind.bitwidth < 64 else kind


@cache
def _announce_once() -> None:
    announce(Message("compiling-kernels"))


class _CompileListener(event.Listener):
    def on_start(self, started: Any) -> None:
        if started.data["dispatcher"].py_func.__module__.startswith("masterbrain."):
            _announce_once()

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _CompileListener())  # type: ignore[no-untyped-call]
