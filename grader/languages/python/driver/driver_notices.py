"""What the driver tells the student of the things that it did for them."""

from __future__ import annotations

WAITING: list[str] = []


def notify(sentence: str) -> None:
    """The sentence goes out with the next reply, and is shown once however often it is sent."""
    if sentence not in WAITING:
        WAITING.append(sentence)


def take_notices() -> dict[str, list[str]]:
    """The part of a reply that holds them."""
    notices = WAITING[:]
    WAITING.clear()
    return {"notices": notices} if notices else {}
