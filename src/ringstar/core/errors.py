"""Errors as data: an English template and its values, so that a view can translate them."""

from collections.abc import Callable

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

    def words(self, translate: Callable[[str], str]) -> str:
        def worded(value: object) -> object:
            if isinstance(value, InputError):
                return value.words(translate)
            return translate(str(value)) if isinstance(value, Term | Colour) else value

        values = {key: worded(value) for key, value in self.values.items()}
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.words(str)


class NewerVersionError(InputError):
    """A file that a later release wrote, and that is not damaged."""


class IllegalActionError(InputError):
    """A well-formed action that the rules forbid in this position."""
