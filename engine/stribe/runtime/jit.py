"""Every kernel is compiled through this module, which sets Numba's options."""

import platform
import types
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.compiler_lock import global_compiler_lock
from numba.extending import intrinsic

from stribe.runtime.kernel_cache import kernel_path, read_kernel, write_kernel

Kernel = Callable[..., Any]
K = TypeVar("K")
V = TypeVar("V")

_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_may_compile = ContextVar("may_compile", default=True)
_loaded: list[object] = []  # Machine code lives only as long as these objects.

# LLVM's baseline x86-64 lacks the 16-byte atomics that real processors have had since 2006.
if platform.machine() in ("x86_64", "AMD64") and numba.config.CPU_NAME in ("generic", "x86-64"):
    numba.config.CPU_FEATURES = numba.config.CPU_FEATURES or "+cx16"


def pinned_cache(make: Callable[[K], V]) -> Callable[[K], V]:
    """Cache a function that makes arrays whose addresses kernels hold.

    With `functools.cache`, racing threads would get an array each, and all but one would be freed.
    """
    made: dict[K, V] = {}
    return lambda key: made[key] if key in made else made.setdefault(key, make(key))


class _LinkOnlyLibrary(JITCodeLibrary):  # type: ignore[misc]
    """Numba would optimise and emit a subroutine alone, and then again in each of its callers."""

    # No code is emitted, so there is no variable to point at a Python environment.
    codegen = types.SimpleNamespace(set_env=lambda _name, _environment: None)

    def _optimize_functions(self, _module: Any) -> None:
        pass

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _SubroutineCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Kernel) -> Any:
        self.state.library = _LinkOnlyLibrary(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


def subroutine(function: Kernel) -> Kernel:
    """Compile a function that only kernels call. It is cached as a part of them."""
    compiled: Kernel = numba.njit(
        no_cpython_wrapper=True, pipeline_class=_SubroutineCompiler, **_OPTIONS
    )(function)
    return compiled


def compile_kernel(function: Kernel, variant: str, arguments: tuple[Any, ...]) -> Kernel:
    """Load or compile a function for these Numba types. The result runs without the GIL."""
    entry_point: Kernel = _load(function, variant, arguments, _OPTIONS).entry_point
    return entry_point


def compile_callee(function: Kernel, variant: str, arguments: tuple[Any, ...]) -> int:
    """Load or compile a function that returns an integer, and return its address."""
    result = _load(function, variant, arguments, _OPTIONS | {"no_cfunc_wrapper": False})
    return int(result.library.get_pointer_to_function(result.fndesc.llvm_cfunc_wrapper_name))


@intrinsic  # type: ignore[untyped-decorator]
def call_kernel(_typing: Any, address: Any, *arguments: Any) -> Any:
    """Call, from a kernel, the function at an address that `compile_callee` returned."""
    (packed,) = arguments if len(arguments) == 1 else (numba.types.StarArgTuple(arguments),)

    def lower(_context: Any, builder: ir.IRBuilder, _signature: Any, values: Any) -> ir.Value:
        given = cgutils.unpack_tuple(builder, values[1])
        kind = ir.FunctionType(ir.IntType(64), [value.type for value in given])
        return builder.call(builder.inttoptr(values[0], kind.as_pointer()), given)

    return numba.int64(address, packed), lower


class NotCompiledError(Exception):
    """A kernel is not in the cache, and `cached_only` forbids compiling it."""


@contextmanager
def cached_only() -> Iterator[None]:
    token = _may_compile.set(False)
    try:
        yield
    finally:
        _may_compile.reset(token)


def _load(
    function: Kernel, variant: str, arguments: tuple[Any, ...], options: dict[str, Any]
) -> Any:
    name = f"{function.__name__}_{variant}"
    with global_compiler_lock:
        path = kernel_path(function.__module__, name, arguments)
        kernel = path and read_kernel(path)
        if not kernel:
            if not _may_compile.get():
                raise NotCompiledError(name)
            kernel = _compile(function, name, arguments, options)
            if path:
                write_kernel(path, kernel)
    _loaded.append(kernel)
    return kernel


def _compile(
    function: Kernel, name: str, arguments: tuple[Any, ...], options: dict[str, Any]
) -> Any:
    # Under one name, the machine code of variants from different processes could be mixed up.
    named = types.FunctionType(function.__code__, function.__globals__)
    named.__qualname__ = name
    dispatcher = numba.njit(**options)(named)
    dispatcher.compile(arguments)
    _loaded.append(dispatcher)
    return dispatcher.overloads[arguments]
