import json
import tomllib
from pathlib import Path

import pytest
import tomli_w

from referee.base import limits
from referee.session.replay import enter, replayed
from referee.storage import file_format
from tests.helpers import SAMPLES, exported, from_bytes, play, refusal_of, status

LEAST = 'format = 1\ngame = "standoff"\nplayers = ["Ann", "Bob"]\n'
FROZEN = Path(__file__).parent.parent / "frozen"
FINAL_SCORES = {
    "crossfire-family": [0, 1, 0, 2],
    "crossfire-four": [0, 3, 0, 0],
    "crossfire-two": [2, 1],
    "standoff-cards": [35, 51],
    "standoff-colours": [37, 27],
    "standoff-hands": [5, 10],
    "standoff-six-suits": [2, 0],
    "standoff-target": [2, 3],
}


def read(text):
    return from_bytes(text.encode() if isinstance(text, str) else text)


def assert_is_saved_whole(data):
    old, new = (tomllib.loads(each.decode()) for each in (data, file_format.to_bytes(read(data))))
    redo = new.pop("history", {}).get("redo", [])
    new["log"]["undone"] = [text for step in redo for text in step["insert"]]
    assert new == old | {"format": 5}


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_a_sample_is_a_whole_match_however_windows_saves_it(path):
    data = path.read_bytes()
    report = status(read(data))
    assert (report["error"], report["over"]) == (None, True)
    assert report["totals"] == FINAL_SCORES[path.stem]
    assert file_format.to_bytes(read(data)) == data
    assert status(read(b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"))) == report


@pytest.mark.parametrize(
    ("name", "entries", "totals"), [("standoff", 20, [35, 5]), ("crossfire", 9, [1, 0, 1])]
)
def test_format_1_opens_whole(name, entries, totals):
    """The frozen files are never edited: they stand for files that players have kept."""
    data = (FROZEN / f"format-1-{name}.toml").read_bytes()
    session = read(data)
    report = status(session)
    assert (report["error"], report["entries"], report["totals"]) == (None, entries, totals)
    assert_is_saved_whole(data)


def test_values_are_read_as_people_type_them():
    session = read("""
        format = 1
        game = " Stand Off"
        players = [" Zoe\u0308 ", "Bob"]
        match = { points = "Cards " }
        rules = { by = "Color" }
        log = { entries = ["", "  ZOË  wins 3,4 "] }
    """)
    assert (session.texts, session.settings.choices["by"]) == (["Zoë: wins 3 4"], "colour")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "It is empty"),
        (LEAST.replace("format = 1", ""), '"format" is missing'),
        (LEAST.replace('"Ann"', "“Ann”"), "left double quotation mark"),
        (LEAST.replace("= 1", "=\xa01"), "no-break space"),
        (LEAST.replace("1", "6") + "novelty = 1", "from a newer referee"),
        (LEAST.replace("1", "0"), "no format 0"),
        (LEAST.replace("1", "true"), "whole number"),
        (LEAST.replace("players", "player"), 'Unknown key "player". Did you mean "players"?'),
        (LEAST.replace("Bob", "ann"), "differ in more than letter case"),
        (LEAST.replace('"Bob"', "7"), "must be text"),
        (LEAST + "[match]\nbestof = 3", '"bestof" in [match]. Did you mean "best_of"?'),
        (LEAST + "[match]\ntarget = '50'", "without quotes"),
        (LEAST + "[match]\nhands = 3\ntarget = 5", "one way only"),
        (LEAST + "[rules]\nrefill = true", 'Unknown key "refill"'),
        (LEAST + "[log]\nentries = [1]", "must be text"),
        (LEAST + "[log]\nentries = [", "not valid TOML"),
        (LEAST + "started = 'Friday'", "a date"),
        (LEAST.replace("Bob", "Zoë").encode("cp1252"), "not UTF-8 text (line 3)"),
        (LEAST.encode("utf-16"), "UTF-8"),
        (LEAST.encode("utf-16-le"), "UTF-16"),
        (LEAST + "[meta]\nx = " + "[" * 5000 + "]" * 5000, "nested"),
        (LEAST + "[meta]\nx = " + "[" * 40 + "]" * 40, "nested"),
        (LEAST + "[meta]\nx" + ".x" * 200_000 + " = 1", "nested"),
        (LEAST + "".join(f"k{n}{'.x' * 990} = 1\n" for n in range(500)), "nested"),
        (LEAST + "[meta]\nx = [" + "{}," * 100_001 + "]", "100,000 keys"),
        (LEAST + "[meta]\nx = " + "9" * 5000, "too large"),
        (LEAST + "[meta]\nx = 0x" + "f" * 5000, "too large"),
        (LEAST + "[log]\nentries = [" + "'x'," * 200_001 + "]", "200,000 entries"),
        ((SAMPLES / "packs" / "rainbow.toml").read_bytes(), "a pack file"),
    ],
    ids=lambda value: repr(value[-30:]),
)
def test_an_unusable_file_is_refused_by_naming_the_cause(text, cause):
    refusal = refusal_of(read, text)
    assert refusal.code == "bad-file"
    assert cause in refusal.message


def test_meta_is_kept_as_it_is():
    text = LEAST + "[meta]\nwhen = 2026-03-14\nodds = 0.5\n[[meta.snacks]]\nname = 'crisps'\n"
    written = file_format.to_bytes(enter(read(text), "a wins")).decode()
    assert tomllib.loads(written)["meta"] == tomllib.loads(text)["meta"]


def test_a_note_full_of_dots_is_no_deep_key():
    session = play(f"note ,\"'{'a.' * 490};" * 20)
    assert read(file_format.to_bytes(session)).texts == session.texts


@pytest.mark.parametrize(("limit", "size"), [("ENTRIES", 1), ("FILE_BYTES", 300)])
def test_no_command_writes_a_file_too_large_to_read(referee, match, monkeypatch, limit, size):
    file = match("a wins")
    before = file.read_bytes()
    monkeypatch.setattr(limits, limit, size)
    for command in "enter m.toml", "amend m.toml 1 --insert":
        assert "new --like" in referee(f"{command} note {'x' * 200}", exits=2).stderr
    assert file.read_bytes() == before


def test_a_file_over_16_mb_is_refused(referee):
    Path("big.toml").write_bytes(b" " * (16 * 2**20 + 1))
    assert "16 MB" in referee("status big.toml", exits=2).stderr


@pytest.mark.parametrize(
    ("name", "entries", "totals"),
    [
        ("2-standoff", 6, [2, 0]),
        ("2-crossfire", 13, [1, 0, 0, 1]),
        ("3-standoff", 3, [56, 42]),
        ("3-crossfire", 4, [2, 1, 0, 1]),
        ("4-standoff", 5, [16, 17]),
        ("4-crossfire", 7, [1, 0, 0, 2]),
    ],
)
def test_later_formats_open_whole(name, entries, totals):
    data = (FROZEN / f"format-{name}.toml").read_bytes()
    report = status(read(data))
    assert (report["error"], report["entries"], report["totals"]) == (None, entries, totals)
    assert_is_saved_whole(data)


@pytest.mark.parametrize("hands", [0, 1, 2500])
def test_a_file_and_its_json_are_as_the_libraries_would_write_them(hands):
    session = replayed(play(), ["a wins", 'note "]\n'] * hands)._replace(meta={"a": [{"b": 1}]})
    data = file_format.to_bytes(session)
    assert tomli_w.dumps(tomllib.loads(data.decode())).encode() == data
    sheet = exported(session, "json")
    assert json.dumps(json.loads(sheet), indent=2) + "\n" == sheet
