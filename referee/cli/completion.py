"""Tab completion, for the prompt and the shell. It never offers a hidden card."""

import os
from collections.abc import Iterable

import click

from referee.base.refusal import Refusal
from referee.base.text import fold
from referee.cards import packs
from referee.session.session import Session
from referee.storage import file_format


def starting_with(typed: str, words: Iterable[str]) -> list[str]:
    return [word for word in dict.fromkeys(words) if fold(word).startswith(fold(typed))]


def face_up_cards(session: Session) -> list[str]:
    """Returns the names of the face-up cards, those of the player to move first."""
    rows = sorted(session.view().cards.rows, key=lambda row: not row.to_move)
    return [card.name for row in rows for card in row.cards if card]


def next_words(session: Session, earlier: list[str]) -> list[str]:
    """Returns the words that may come next in an entry, after those typed so far."""
    notation = session.notation
    if notation.has_verb(earlier[:3]):
        return [*face_up_cards(session), *notation.words_after(earlier[-1])]
    words = [*notation.verbs_in_full, *session.players]
    return words if earlier else [*words, "allow"]


def words_after_fix(session: Session) -> list[str]:
    return [*face_up_cards(session), *session.players]


def _session(context: click.Context) -> Session | None:
    try:
        path = context.params.get("file") or ""
        return file_format.read(path) if os.path.isfile(path) else None
    except Refusal:
        return None


def complete_entry(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    session = _session(context)
    earlier = list(context.params.get("words") or ())
    return _offer(typed, next_words(session, earlier) if session else [])


def complete_fix(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    session = _session(context)
    return _offer(typed, words_after_fix(session) if session else [])


def complete_player(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    session = _session(context)
    return _offer(typed, session.players if session else [])


def complete_any_card(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    try:
        pack = packs.find(context.params.get("pack")) or packs.standard()
    except Refusal:
        return []
    return _offer(typed, (card.name for card in pack.cards))


def _offer(typed: str, words: Iterable[str]) -> list[str]:
    """Returns the words that start with what was typed, keeping its letter case for the shell."""
    offered = [typed + word[len(typed) :] for word in starting_with(typed, words)]
    in_bash = os.environ.get("_REFEREE_COMPLETE", "").startswith("bash")
    return list(map(_quoted_for_bash, offered)) if in_bash else offered


def _quoted_for_bash(word: str) -> str:
    """Quotes a completion for bash, which strips one level of backslashes when inserting it."""
    import shlex

    return word if word.isalnum() else shlex.quote(word).replace("\\", "\\\\")
