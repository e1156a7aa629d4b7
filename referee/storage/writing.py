"""From a session to the bytes of its file, checked to read back the same."""

from collections.abc import Iterable

from referee.base import limits, tomlfile
from referee.base.refusal import Code, Refusal, bad_file
from referee.base.tomlfile import Document
from referee.session.session import NEW_LIKE, Session, too_many_entries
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
    """The oldest file format that holds the session, so that older releases go on opening it."""
    unread = (*session.unsound, *session.uncounted, *session.undone)
    verbs = {entry.verb for entry in session.entries}
    verbs.update(entry.verb for entry in map(session.notation_ahead().try_read, unread) if entry)
    needed = [session.notation.forms[verb].file_format for verb in verbs]
    return max([*needed, 2 if session.uncounted else 1])


def to_bytes(session: Session) -> bytes:
    """The whole file. It keeps to the limits of reading, so that it can be opened again."""
    texts = session.texts
    if len(texts) + len(session.undone) > limits.ENTRIES:
        raise too_many_entries()
    data = _dump(session, texts, session.undone)
    if len(data) > limits.FILE_BYTES:
        raise bad_file(
            f"It would pass the limit of {limits.FILE_BYTES >> 20} MB. Go on in a new file.",
            NEW_LIKE,
        )
    return data


def to_checked_bytes(session: Session, *, since: Session | None = None) -> bytes:
    """The whole file, if its settings and the entries that are new `since` read back the same."""
    notation = session.notation
    old = set(since.entries if since and since.notation is notation else ())
    new = [entry for entry in session.entries if entry not in old]
    found = tomlfile.parse(_dump(session, map(notation.write, new), ()))
    if (
        settings_to_document(read_settings(found)) != settings_to_document(session.settings)
        or list(map(notation.try_read, found["log"]["entries"])) != new
    ):
        raise Refusal(
            Code.UNREADABLE,
            "That would not read back from the file as it was meant, so nothing was saved. "
            "Word it another way.",
        )
    return to_bytes(session)


def _dump(session: Session, texts: Iterable[str], undone: Iterable[str]) -> bytes:
    import tomli_w

    document = {"format": oldest_format_for(session), **settings_to_document(session.settings)}
    if session.meta is not None:
        document["meta"] = session.meta
    log: Document = {"entries": list(texts), "undone": list(undone)}
    if session.uncounted:
        log["runs_past_end"] = True
    return tomli_w.dumps({**document, "log": log}).encode()
