"""Converts between a session and the TOML of its file."""

from collections.abc import Iterable
from datetime import date, datetime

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
from referee.storage import history_table

FORMAT = 5
FIRST_BYTES = b"format = "

_FOR_MANY_MATCHES = (
    "Give it to `stats`, `list` or `export`, which name any bad rows and files. To count one name "
    "as another, add --alias OLD=NEW there."
)
_KEYS = (
    "format",
    "game",
    "players",
    "started",
    "saved",
    "match",
    "rules",
    "pack",
    "meta",
    "log",
    "history",
)


def looks_like_session(document: Document) -> bool:
    """Returns whether the TOML is meant as a session file, even a faulty one."""
    return len(document.keys() & {"format", "game", "players", "log"}) >= 2


def from_document(document: Document) -> Session:
    if not document:
        raise bad_file("It is empty. `referee new` starts a match.")
    _check_format(document)
    top = TomlTable(document, _KEYS)
    is_older = top.get("format", int) < FORMAT
    try:
        start = begin(read_settings(document))
    except Refusal as refusal:
        raise bad_file(refusal.message) from refusal
    log_keys = ["entries", "runs_past_end"]
    if is_older:
        from referee.storage import migrations

        log_keys += migrations.LOG_KEYS
    log = TomlTable(top.get("log", dict, {}), log_keys, "[log]")
    entries = list(filter(str.strip, log.texts("entries", [])))
    if len(entries) > limits.ENTRIES:
        raise too_many_entries()
    if is_older:
        history = migrations.history_in(log, len(entries))
    else:
        history = history_table.read(top.get("history", dict, {}), start.settings, entries)
    start = start._replace(
        history=history,
        saved=top.get("saved", datetime) if "saved" in top else None,
        meta=top.get("meta", dict) if "meta" in top else None,
    )
    return replayed(start, entries, past_end=log.get("runs_past_end", bool, False))


def _check_format(document: Document) -> None:
    """Raises Refusal for an unknown format version, or a file of another kind.

    This check runs first, since such a file would otherwise be refused for its unknown keys.
    """
    version = document.get("format", 1)
    if type(version) is int and version > FORMAT:
        raise bad_file(
            f"It is in format {version}, from a newer referee. This one reads up to format "
            f"{FORMAT}: upgrade to open it."
        )
    if type(version) is int and version < 1:
        raise bad_file(f"There is no format {version}. The first is format 1.")
    if document.keys() >= {"ranks", "suits"}:
        raise bad_file("It is a pack file, not a session file.")
    if "season" in document and not looks_like_session(document):
        raise bad_file(f"It is a season's file, not a match. {_FOR_MANY_MATCHES}")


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


def read(path: FilePath) -> Session:
    """Reads a session file without a lock, for callers that will not change it."""
    return from_document(parse(target := paths.resolve(path), disk.read_bytes(target)))


def parse(path: str, data: bytes) -> Document:
    """Parses the TOML of a session file. Raises Refusal if it is none, or is a sheet."""
    if paths.is_named_like_a_sheet(path) and not data.startswith(FIRST_BYTES):
        raise bad_file(f"It is a sheet of results, not a match. {_FOR_MANY_MATCHES}")
    return tomlfile.parse(data)


def settings_to_document(settings: Settings) -> Document:
    match_format = settings.match_format
    document = {
        "game": settings.kind.key,
        "players": list(settings.players),
        "started": settings.started,
        "match": {"points": match_format.points.value, **match_format.lengths()},
        "rules": dict(settings.choices),
        "pack": settings.pack and settings.pack.description,
    }
    return {key: value for key, value in document.items() if value is not None}


def to_bytes(session: Session) -> bytes:
    """Serialises the session. Raises Refusal if the file would be too large to open again."""
    texts = session.texts
    if len(texts) > limits.ENTRIES:
        raise too_many_entries()
    history = history_table.write(session.history, session.settings, texts)
    data = _dump(session, texts, history)
    if len(data) > limits.FILE_BYTES:
        raise bad_file(
            f"It would pass the limit of {limits.FILE_BYTES >> 20} MB. Go on in a new file.",
            NEW_LIKE,
        )
    if history:
        tomlfile.check_limits(data.decode())
    return data


def to_checked_bytes(session: Session, *, since: Session | None = None) -> bytes:
    """Serialises the session, and raises Refusal if the result would not parse back the same.

    To save time, entries that the session `since` already had are not checked again.
    """
    if not _reads_back(session, since):
        raise Refusal(
            Code.UNREADABLE,
            "That would not read back from the file as it was meant, so nothing was saved. "
            "Word it another way.",
        )
    return to_bytes(session)


def _reads_back(session: Session, since: Session | None) -> bool:
    notation = session.notation
    old = set(since.entries if since and since.notation is notation else ())
    new = [entry for entry in session.entries if entry not in old]
    found = tomlfile.parse(_dump(session, map(notation.write, new), None))
    return (
        settings_to_document(read_settings(found)) == settings_to_document(session.settings)
        and list(map(notation.try_read, found["log"]["entries"])) == new
    )


def _dump(session: Session, texts: Iterable[str], history: Document | None) -> bytes:
    import tomli_w

    document = {
        "format": FORMAT,
        **settings_to_document(session.settings),
        "saved": session.saved,
        "meta": session.meta,
        "log": {"entries": list(texts), **({"runs_past_end": True} if session.uncounted else {})},
        "history": history,
    }
    return tomli_w.dumps({k: value for k, value in document.items() if value is not None}).encode()
