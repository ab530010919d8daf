"""What the editor remembers from one run to the next."""

from dataclasses import fields, replace
from typing import Any, TypeVar

from PySide6.QtCore import QSettings

Value = TypeVar("Value")


def recall(key: str, default: Value) -> Value:
    stored: Any = QSettings().value(key, default, type(default))
    return stored


def remember(key: str, value: object) -> None:
    QSettings().setValue(key, value)


def recall_fields(group: str, default: Value) -> Value:
    """For a dataclass of numbers, texts and switches."""
    record: Any = default
    return replace(record, **{f.name: recall(f"{group}/{f.name}", getattr(record, f.name)) for f in fields(record)})


def remember_fields(group: str, record: object) -> None:
    for name, value in vars(record).items():
        remember(f"{group}/{name}", value)
