import csv
import io
import json
from html.parser import HTMLParser
from pathlib import Path

import pytest

from referee.reports.exports import chart
from referee.session.replay import enter
from referee.storage.file import SessionFile
from tests.helpers import ANN_WINS, DEAL, SAMPLES, exported, play


class Page(HTMLParser):
    def __init__(self, session):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(exported(session, "html"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data


def rows(session):
    data = exported(session, "csv").encode()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_every_sample_in_every_format(path):
    session = SessionFile(path).read()
    seats, hands = len(session.players), session.score.played
    page = Page(session)
    assert (page.tags.count("polyline"), page.tags.count("tr")) == (seats, hands + 1)
    assert not {"script", "link", "img", "src", "href"} & {*page.tags, *page.attributes}
    assert "wins the match" in page.text
    sheet = rows(session)
    assert len(sheet) == sum(seats - len(result.absent) for result in session.results)
    totals = {row["player"]: int(row["total"]) for row in sheet}
    assert tuple(totals.values()) == session.score.totals
    whole = json.loads(exported(session, "json"))
    assert [entry for hand in whole["hands"] for entry in hand["entries"]] == session.texts


def test_the_page_has_the_cards_review_notes_marks_and_options():
    entries = f"note Hello; {DEAL}; allow b dd; void; {ANN_WINS}; 2D 3D KD; note Ouch"
    text = Page(play(entries, points="cards", ace_low=False)).text
    for words in "Hello", "allow Bob: discard down", "Void", "K♦", "a chance of under 1%", "Ouch":
        assert words in text
    assert "ace_low: off" in text


@pytest.mark.parametrize("declarer", ["Ann", "Bob"])
def test_a_declare_is_in_the_row_of_the_player_who_made_it(declarer):
    sheet = rows(play(f"{DEAL}; {declarer} ! 2C 5C 9C"))
    assert [(row["player"], row["verdict"]) for row in sheet if row["declared"] == "1"] == [
        (declarer, "slip")
    ]


def test_an_empty_match_has_a_page():
    assert "The match so far" in Page(play()).text


def test_names_and_notes_stay_text_in_the_page():
    page = Page(play("p1 wins; note </p><img src=x>\x1b", players=("<script>x</script>", "Bob")))
    assert not {"script", "img"} & set(page.tags)
    assert "<script>x</script>" in page.text
    assert "</p><img src=x>\ufffd" in page.text


@pytest.mark.parametrize(
    "name", ["=1+1", "+SUM(A1)", "-Ann", "@Ann", "007", "1/2", "True", "May 5", "5 pm", "#N/A"]
)
def test_names_and_notes_stay_text_in_a_spreadsheet_and_scores_stay_numbers(name):
    first, second = rows(play(f"p1 wins -4 2; note {name}", players=(name, "Zoë"), points="cards"))
    assert (first["player"], first["notes"], first["points"]) == (f"'{name}", f"'{name}", "-4")
    assert second["player"] == "Zoë"


def test_a_spreadsheet_that_splits_at_semicolons_finds_only_text():
    session = enter(play("p1 wins", players=("May", "Player 2")), "note nice;=3+4; May 5;so; 1e5")
    assert [(row["player"], row["notes"]) for row in rows(session)] == [
        (name, "nice;'=3+4;' May 5;so;' 1e5") for name in ("May", "Player 2")
    ]


@pytest.mark.parametrize("target", ["m.toml", "other.toml", "copy.bak", "damaged.txt"])
def test_a_session_file_is_never_overwritten(referee, match, target):
    data = match("a wins").read_bytes()
    Path(target).write_bytes(data + b"[" * target.startswith("damaged"))
    assert "never overwritten" in referee(f"export m.toml --format csv -o {target}", exits=2).stderr
    assert Path(target).read_bytes().startswith(data)


@pytest.mark.parametrize("kind", ["html", "csv", "json"])
def test_an_earlier_export_is_overwritten(referee, match, kind):
    match("a wins")
    for _ in range(2):
        referee(f"export m.toml -o sheet.{kind}")
    printed = referee(f"export m.toml --format {kind}").stdout_bytes
    assert Path(f"sheet.{kind}").read_bytes() == printed


def test_each_hand_of_the_json_has_the_totals_after_it():
    sheet = json.loads(exported(play("a wins; b wins; b wins"), "json"))
    assert [hand["totals"] for hand in sheet["hands"]] == [[1, 0], [1, 1], [1, 2]]


def test_the_chart_stays_inside_its_picture_with_the_leader_on_top():
    session = play("a wins; a wins")
    plotted = chart.plot(session.opening_score, session.results)
    (_, anns), (_, bobs) = (line[-1] for line in plotted.lines)
    assert 0 < anns < bobs <= plotted.height - 40
