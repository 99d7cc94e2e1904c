"""The error that a user can fix."""

from pydantic import ValidationError


class InputError(Exception):
    """Bad input. The message is one line that names the source and the cause."""

    def __init__(self, source: object, cause: object) -> None:
        if isinstance(cause, ValidationError):
            cause = _describe(cause)
        super().__init__(f"{source}: {' '.join(str(cause).split())}")
        self._parts = str(source), str(cause)

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        """So that it can come back from another process."""
        return InputError, self._parts


def _describe(error: ValidationError) -> str:
    # A misspelt key also shows up as a missing one, and the misspelling is the cause.
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    key = ".".join(map(str, fault["loc"]))
    if fault["type"] == "extra_forbidden":
        return f"unknown key {key}"
    cause = fault["msg"].removeprefix("Value error, ")
    if key and isinstance(fault["input"], str | int | float):
        cause += f", got {fault['input']!r:.60}"
    return f"{key}: {cause}" if key else cause
