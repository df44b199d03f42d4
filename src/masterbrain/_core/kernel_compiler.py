"""Numba's compiler, less the work that is wasted on kernels.

Left alone, it links, optimizes and makes machine code for each callee, and then does so again in
every caller. Here that is done once, in the kernel. Loops are not unrolled: ours are short, or work
on whole vectors already.
"""

from typing import Any

from llvmlite import binding
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler

_Library: Any = JITCodeLibrary
_Compiler: Any = Compiler


class _KernelLibrary(_Library):  # type: ignore[misc]
    def add_linking_library(self, library: Any) -> None:
        super().add_linking_library(library)
        for callee in getattr(library, "callees", ()):
            self.add_linking_library(callee)

    def _optimize_functions(self, module: Any) -> None:
        """Only moves variables into registers, so that there is less to link and to inline."""
        passes = binding.create_new_module_pass_manager()
        passes.add_sroa_pass()
        passes.add_simplify_cfg_pass()
        passes.run(module, self._builder())

    def _optimize_final_module(self) -> None:
        builder = self._builder()
        builder.getModulePassManager().run(self._final_module, builder)

    def _builder(self) -> Any:
        tuning = binding.create_pipeline_tuning_options(speed_level=2)
        tuning.loop_vectorization = True
        tuning.loop_unrolling = tuning.loop_interleaving = False
        return binding.create_pass_builder(self.codegen._tm, tuning)  # noqa: SLF001


class _CalleeLibrary(_KernelLibrary):
    """Only notes its own callees, so that each is linked once, into the kernel."""

    callees: tuple[Any, ...] = ()

    def add_linking_library(self, library: Any) -> None:
        if library not in self.callees:
            self.callees += (library,)

    def _verify_declare_only_symbols(self) -> None:
        """The kernel does this."""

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


class KernelCompiler(_Compiler):  # type: ignore[misc]
    library = _KernelLibrary

    def compile_extra(self, function: Any) -> Any:
        self.state.library = self.library(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


class CalleeCompiler(KernelCompiler):
    library = _CalleeLibrary
