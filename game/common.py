"""The little that every layer shares."""


class InputError(ValueError):
    """Something a person gave or tried cannot be used. The message is one line that names the cause."""


def counted(count: int, noun: str) -> str:
    """`1 way`, `13 ways`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
