"""A system whose saved state has a declared shape."""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Generic, TypeVar

from starcore import System

State = TypeVar("State")


class Stateful(System, Generic[State]):
    """`State` is a `TypedDict`, so that a type checker catches a misspelt key."""

    if TYPE_CHECKING:

        @property
        def state(self) -> State: ...  # type: ignore[override]

        def edit(self) -> AbstractContextManager[State]: ...  # type: ignore[override]
