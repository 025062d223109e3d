"""Errors as data: an English template and its values, so that a view can translate them."""

from collections.abc import Callable
from pathlib import PurePath

from ringstar.core.seats import Colour


class Term(str):
    """A word of an error message that is translated with it, as a `Colour` also is."""

    __slots__ = ()


class InputError(Exception):
    """A file or value that cannot be read. The template is always a string literal."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def words(self, translate: Callable[[str], str], show: Callable[[str], str] = str) -> str:
        """`show` is given each value that came from the user."""

        def worded(value: object) -> object:
            if isinstance(value, InputError):
                return value.words(translate, show)
            if isinstance(value, Term | Colour):
                return translate(str(value))
            return show(str(value)) if isinstance(value, str | PurePath) else value

        values = {key: worded(value) for key, value in self.values.items()}
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.words(str)


class NewerVersionError(InputError):
    """A file that a later release wrote, and that is not damaged."""


class IllegalActionError(InputError):
    """A well-formed action that the rules forbid in this position."""


class RefusedWriteError(InputError, OSError):
    """A file that the system would let Ringstar write, but that Ringstar will not."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template, **values)
        self.strerror = str(self)


def root_cause(error: BaseException) -> BaseException:
    """The error that a chain of "{file}: {cause}" errors began with."""
    while isinstance(error, InputError) and error.__cause__:
        error = error.__cause__
    return error


def is_damage(error: InputError) -> bool:
    """Whether a file was read and is broken, rather than out of reach or from a newer release."""
    return not isinstance(root_cause(error), OSError | NewerVersionError)
