"""For mypy: the part of Cython's pure Python mode that the engine uses, which Cython does not type."""

import builtins
from collections.abc import Callable
from typing import Any, Protocol, TypeAlias, TypeVar

_T = TypeVar("_T")

int: TypeAlias = builtins.int
longlong: TypeAlias = builtins.int
uchar: TypeAlias = builtins.int
bint: TypeAlias = bool
void: TypeAlias = None

class _Pointer(Protocol):
    def __getitem__(self, index: int, /) -> int: ...
    def __setitem__(self, index: int, value: int, /) -> None: ...

p_int: TypeAlias = _Pointer
p_uchar: TypeAlias = _Pointer

class _NoGil:
    def __call__(self, function: _T) -> _T: ...
    def __enter__(self) -> None: ...
    def __exit__(self, *error: object) -> None: ...

nogil: _NoGil
compiled: bool
address: Callable[[Any], _Pointer]

def declare(kind: type[_T], value: _T) -> _T: ...
def cclass(definition: _T) -> _T: ...
def cfunc(definition: _T) -> _T: ...
def final(definition: _T) -> _T: ...
def inline(definition: _T) -> _T: ...
