"""The session file's format: from TOML to a session, and back again."""

from collections.abc import Iterable
from datetime import date

from referee.base import disk, limits, paths, tomlfile
from referee.base.paths import FilePath
from referee.base.refusal import Code, Refusal, bad_file
from referee.base.tomlfile import Document, TomlTable
from referee.cards.pack import Pack
from referee.core.match import Ending, choose_format
from referee.games import find_game
from referee.session.replay import replayed
from referee.session.session import NEW_LIKE, Session, begin, too_many_entries
from referee.session.settings import Settings, set_up

NEWEST_FORMAT = 4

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
        start = begin(read_settings(document))
    except Refusal as refusal:
        raise bad_file(refusal.message) from refusal
    log = TomlTable(top.get("log", dict, {}), ("entries", "undone", "runs_past_end"), "[log]")
    entries, undone = (list(filter(str.strip, log.texts(key, []))) for key in ("entries", "undone"))
    if len(entries) + len(undone) > limits.ENTRIES:
        raise too_many_entries()
    meta = top.get("meta", dict) if "meta" in top else None
    start = start._replace(undone=tuple(undone), meta=meta)
    return replayed(start, entries, past_end=log.get("runs_past_end", bool, False))


def _check_format(document: Document) -> None:
    """Refuses a file of another format or kind. This comes first, as those have other keys."""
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


def read_settings(document: Document) -> Settings:
    top = TomlTable(document, _KEYS)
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


def from_bytes(data: bytes) -> Session:
    return from_document(tomlfile.parse(data))


def read(path: FilePath) -> Session:
    """The match in a file, for those who only look at it."""
    return from_bytes(disk.read_bytes(paths.resolve(path)))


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
