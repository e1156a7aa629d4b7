"""The session file's format: from TOML to a session, and back."""

import io
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice

from referee.base import limits, tomlfile
from referee.base.refusal import Code, Refusal, bad_file
from referee.base.tomlfile import Document, TomlTable
from referee.cards.pack import Pack
from referee.core.match import Ending, choose_format
from referee.games import find_game
from referee.session.session import Session, begin, too_many_entries
from referee.session.settings import Settings, set_up

NEWEST_FORMAT = 2
_TEXTS_AT_ONCE = 1_000

_KEYS = ("format", "game", "players", "started", "match", "rules", "pack", "log", "meta")


def looks_like_session(document: Document) -> bool:
    """Tells a session file, however faulty, from a pack file or other TOML."""
    return len(document.keys() & {"format", "game", "players", "log"}) >= 2


def from_document(document: Document) -> Session:
    if not document:
        raise bad_file("It is empty. `referee new` starts a match.")
    _check_format(document)
    top = TomlTable(document, _KEYS)
    top.get("format", int)
    try:
        start = begin(_read_settings(top))
    except Refusal as refusal:
        raise bad_file(refusal.message) from refusal
    log = TomlTable(top.get("log", dict, {}), ("entries", "undone", "runs_past_end"), "[log]")
    entries, undone = (list(filter(str.strip, log.texts(key, []))) for key in ("entries", "undone"))
    if len(entries) + len(undone) > limits.ENTRIES:
        raise too_many_entries()
    meta = top.get("meta", dict) if "meta" in top else None
    runs_past_end = log.get("runs_past_end", bool, False)
    start = start._replace(undone=tuple(undone), meta=meta, runs_past_end=runs_past_end)
    return start.replayed(entries)


def _check_format(document: Document) -> None:
    """Comes before any other check, since a newer format may have keys that this one lacks."""
    version = document.get("format", 1)
    if type(version) is int and version > NEWEST_FORMAT:
        raise bad_file(
            f"It is in format {version}, from a newer referee. This one reads up to format "
            f"{NEWEST_FORMAT}: upgrade to open it."
        )
    if type(version) is int and version < 1:
        raise bad_file(f"There is no format {version}. The first is format 1.")
    if document.keys() >= {"ranks", "suits"}:
        raise bad_file("It is a pack file, not a session file.")


def _read_settings(top: TomlTable) -> Settings:
    kind = find_game(top.get("game", str))
    match = TomlTable(top.get("match", dict, {}), ("points", *Ending), "[match]")
    lengths = {ending.value: match.get(ending, int) for ending in Ending if ending in match}
    options = [option.name for option in kind.options]
    return set_up(
        kind.key,
        top.texts("players"),
        choose_format(match.get("points", str, "wins"), **lengths),
        TomlTable(top.get("rules", dict, {}), options, "[rules]").values,
        Pack(top.get("pack", dict)) if "pack" in top else None,
        top.get("started", date) if "started" in top else None,
    )


def settings_to_document(settings: Settings) -> Document:
    points, ending, length = settings.format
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
    """Keeps to the limits of `from_bytes`, so that whatever is saved can be opened again."""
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
    new = list(set(session.entries) - old)
    written = _dump(session, [session.notation.write(entry) for entry in new], ())
    parsed = tomlfile.parse(written)
    settings = _read_settings(TomlTable(parsed, _KEYS))
    read_back = [session.notation.try_read(text) for text in parsed["log"]["entries"]]
    if read_back != new or settings_to_document(settings) != settings_to_document(session.settings):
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
    file = io.BytesIO()
    tomli_w.dump({**document, "log": {}}, file)
    file.writelines(_array("entries", texts))
    file.writelines(_array("undone", undone))
    tomli_w.dump({"runs_past_end": True} if session.runs_past_end else {}, file)
    return file.getvalue()


def _array(key: str, texts: Iterable[str]) -> Iterator[bytes]:
    """As tomli_w writes it, but a part at a time: it makes several copies of what it is given."""
    import tomli_w

    remaining, end = iter(texts), b"]\n"
    yield f"{key} = [".encode()
    first = True
    while part := list(islice(remaining, _TEXTS_AT_ONCE)):
        lines = tomli_w.dumps({key: part}).encode().partition(b"\n")[2].removesuffix(end)
        yield b"\n" + lines if first else lines
        first = False
    yield end


def from_bytes(data: bytes) -> Session:
    return from_document(tomlfile.parse(data))
