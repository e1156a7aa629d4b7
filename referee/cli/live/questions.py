"""Asking a question until it is answered."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import click

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, listed, printable
from referee.cli import terminal

T = TypeVar("T")


def ask(typed: Iterator[str], question: str, read: Callable[[str], T]) -> T:
    while True:
        click.echo(f"{printable(question)} ", nl=False)
        answer = next(typed, None)
        if answer is None or fold(answer) == "quit":
            raise EOFError
        if not terminal.is_typed():
            click.echo()
        try:
            return read(answer)
        except Refusal as refusal:
            terminal.say(refusal.message, err=True)


def one_of(choices: Sequence[str], answer: str) -> str:
    """A choice by its number or its start. No answer means the first."""
    start = fold(answer).replace(" ", "").replace("-", "")
    for number, choice in enumerate(choices, 1):
        if start == str(number) or choice.startswith(start[:4]):
            return choice
    raise Refusal(Code.BAD_CALL, f"Answer {listed(choices, 'or')}.")
