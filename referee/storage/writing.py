"""From a session to the bytes of its file, checked to read back the same."""

import io
from collections.abc import Iterable, Iterator
from enum import StrEnum

from referee.base import limits, tomlfile
from referee.base.batches import batches
from referee.base.refusal import Code, Refusal, bad_file
from referee.base.tomlfile import Document
from referee.core.entry import Entry
from referee.session.session import Session, too_many_entries
from referee.session.settings import Settings
from referee.storage.document import read_settings


def settings_to_document(settings: Settings) -> Document:
    points, ending, length = settings.match_format
    document = {
        "game": settings.kind.key,
        "players": list(settings.players),
        "started": settings.started,
        "match": {"points": points.value, **({ending.value: length} if ending else {})},
        "rules": dict(settings.choices),
        "pack": settings.pack and settings.pack.description,
    }
    return {key: value for key, value in document.items() if value is not None}


def oldest_format_for(session: Session) -> int:
    """A file stays in an old format while it can, so that older releases can go on opening it."""
    if session.runs_past_end:
        return 2
    unread = (*session.unsound, *session.undone)
    verbs = {entry.verb for entry in session.entries}
    verbs.update(entry.verb for entry in map(session.notation.try_read, unread) if entry)
    return max((session.notation.forms[verb].file_format for verb in verbs), default=1)


def to_bytes(session: Session) -> bytes:
    """Keeps to the limits of reading, so that whatever is saved can be opened again."""
    if session.length + len(session.unsound) + len(session.undone) > limits.ENTRIES:
        raise too_many_entries()
    data = _dump(session, session.each_text(), session.undone)
    if len(data) > limits.FILE_BYTES:
        raise bad_file(
            f"It would pass the limit of {limits.FILE_BYTES >> 20} MB. Go on in a new file "
            "(`new --like`)."
        )
    return data


def to_checked_bytes(session: Session, *, since: Session | None = None) -> bytes:
    """Refuses unless the settings, and every entry that is new `since`, read back the same."""
    old = set(since.entries if since and since.notation is session.notation else ())
    new = (entry for entry in session.entries if entry not in old)
    if not (
        _settings_read_back(session) and all(_read_back(session, part) for part in batches(new))
    ):
        raise Refusal(
            Code.UNREADABLE,
            "That would not read back from the file as it was meant, so nothing was saved. "
            "Word it another way.",
        )
    return to_bytes(session)


def _settings_read_back(session: Session) -> bool:
    found = read_settings(tomlfile.parse(_dump(session, (), ())))
    return settings_to_document(found) == settings_to_document(session.settings)


def _read_back(session: Session, entries: list[Entry[StrEnum]]) -> bool:
    written = b"".join(_array("entries", map(session.notation.write, entries)))
    return list(map(session.notation.try_read, tomlfile.parse(written)["entries"])) == entries


def _dump(session: Session, texts: Iterable[str], undone: Iterable[str]) -> bytes:
    import tomli_w

    document = {"format": oldest_format_for(session), **settings_to_document(session.settings)}
    if session.meta is not None:
        document["meta"] = session.meta
    file = io.BytesIO()
    tomli_w.dump({**document, "log": {}}, file)
    file.writelines(_array("entries", texts))
    file.writelines(_array("undone", undone))
    tomli_w.dump({"runs_past_end": True} if session.runs_past_end else {}, file)
    return file.getvalue()


def _array(key: str, texts: Iterable[str]) -> Iterator[bytes]:
    """As tomli_w writes it, but a part at a time: it makes several copies of what it is given."""
    import tomli_w

    yield f"{key} = [".encode()
    for place, part in enumerate(batches(texts)):
        lines = tomli_w.dumps({key: part}).partition("\n")[2].removesuffix("]\n")
        yield (lines if place else f"\n{lines}").encode()
    yield b"]\n"
