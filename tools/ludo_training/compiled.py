"""Numba's decorator, with the options that all of training uses."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])


def compiled(function: FunctionT) -> FunctionT:
    return cast(FunctionT, numba.njit(fastmath=True, error_model="numpy")(function))
