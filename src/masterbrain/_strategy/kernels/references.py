"""Named tuples that kernels get by reference.

Numba passes a tuple as all the fields of all its arrays, which here are hundreds. That makes every
call slow to compile, even one that is then inlined.
"""

from typing import Any, TypeVar

from numba import extending, types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate

Tuple = TypeVar("Tuple", bound=type)

_numba: Any = extending
_types: Any = types
_Template: Any = AttributeTemplate


class _Reference(types.Type):
    def __init__(self, target: Any) -> None:
        self.target = target
        _types.Type.__init__(self, f"&{target}")


def by_reference(kind: Tuple) -> Tuple:
    """Kernels can read the fields of such a tuple, but cannot unpack or return it."""

    def type_of(value: Any, context: Any) -> _Reference:
        fields = [_numba.typeof_impl(field, context) for field in value]
        return _Reference(_types.BaseTuple.from_types(fields, kind))

    _numba.typeof_impl.register(kind)(type_of)
    return kind


def _model(manager: Any, kind: _Reference) -> Any:
    pointer = manager.lookup(kind.target).get_value_type().as_pointer()
    return _numba.models.PrimitiveModel(manager, kind, pointer)


def _unbox(kind: _Reference, value: Any, caller: Any) -> Any:
    native = caller.unbox(kind.target, value)
    pointer = cgutils.alloca_once_value(caller.builder, native.value)  # type: ignore[no-untyped-call]
    return _numba.NativeValue(pointer, native.is_error, native.cleanup)


class _Fields(_Template):  # type: ignore[misc]
    key = _Reference

    def generic_resolve(self, kind: _Reference, name: str) -> Any:
        return dict(zip(kind.target.fields, kind.target, strict=True)).get(name)


def _load(_: Any, builder: Any, kind: _Reference, pointer: Any, name: str) -> Any:
    place = kind.target.fields.index(name)
    field = builder.load(cgutils.gep_inbounds(builder, pointer, 0, place))  # type: ignore[no-untyped-call]
    field.set_metadata("invariant.load", builder.module.add_metadata([]))  # so it can leave loops
    return field


_numba.register_model(_Reference)(_model)
_numba.unbox(_Reference)(_unbox)
_numba.infer_getattr(_Fields)
_numba.lower_getattr_generic(_Reference)(_load)
