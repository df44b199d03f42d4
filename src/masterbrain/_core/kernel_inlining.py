"""Numba's compiler, less the work that is wasted on a function that is only ever inlined.

Left alone, it optimizes each one and makes its machine code, with all that it calls, and then does
so again in every caller. Should Numba rename the method below, that is all that would come back.
"""

from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler

_Library: Any = JITCodeLibrary
_Compiler: Any = Compiler


class _ForLinking(_Library):  # type: ignore[misc]
    def _optimize_final_module(self) -> None:
        """Sets the code aside for the callers, and leaves none to be made into machine code."""
        self._shared_module = self._final_module.clone()
        for module, linkage in [
            (self._shared_module, "linkonce_odr"),
            (self._final_module, "available_externally"),
        ]:
            for function in module.functions:
                if not function.is_declaration and function.linkage.name != "internal":
                    function.linkage = linkage


class InliningCompiler(_Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _ForLinking(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)
