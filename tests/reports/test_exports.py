import csv
import io
import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

from referee.reports.exports import chart
from referee.session.replay import enter
from referee.storage.file import SessionFile
from tests.helpers import ANN_WINS, DEAL, SAMPLES, exported, play


class Page(HTMLParser):
    def __init__(self, session=None, html=None):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html or exported(session, "html"))
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += "" if self.lasttag == "style" else data


def rows(session):
    data = exported(session, "csv").encode()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_every_sample_in_every_format(path):
    session = SessionFile(path).read()
    seats = len(session.players)
    page = Page(session)
    assert page.tags.count("polyline") == (seats if session.notation.scored else 0)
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
    for words in "Hello", "By agreement: Bob discarded", "Void", "K♦", "under 1%", "Ouch":
        assert words in text
    assert ("aces high only" in text, "_" in text) == (True, False)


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
    first, second = rows(
        play(f"allow p1 wins -4 2; note {name}", players=(name, "Zoë"), points="cards")
    )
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
    plotted = chart.plot(session)
    (_, anns), (_, bobs) = (line[-1] for line in plotted.lines)
    assert 0 < anns < bobs <= plotted.height - 30


@pytest.mark.parametrize("entries", ["a wins; b wins; b wins; finish", "score 1 2; finish"])
def test_a_page_of_results_alone_is_the_ranking_and_no_filler(entries):
    page = Page(play(entries))
    assert re.search("Bob wins the match. .* 1 Bob 2 hands 2 Ann 1 hand", page.text)
    assert not {"h2", "footer"} & set(page.tags)
    assert ("Hand Ann Bob 1 1★ 0 2 1 1★ 3 1 2★" in page.text) == ("wins" in entries)


def test_crossfire_shows_each_round_under_the_names_and_what_the_switching_changed():
    text = Page(play("5c ac kh; tie round; 2d 3s 9h; end", "crossfire")).text
    assert (
        "Ann neutral Bob Result 1 A♣ 5♣ 5♣ A♣ K♥ Ann won. As laid, nobody would have won." in text
    )
    assert "2 Nobody won. 3 2♦ 3♠ 9♥ Bob won. The cards" in text


def test_rounds_without_cards_are_a_list_of_winners():
    page = Page(play("b wins round; tie round; end", "crossfire"))
    assert page.text.endswith("Game 1: Bob won Bob nobody")


def test_who_came_and_went_stands_between_the_games():
    games = "piles 7 6; Gran joins; 5c ac kh 2d; void; Bob leaves; piles 4 9"
    text = Page(play(games, "crossfire")).text
    assert re.search("1 7★ 6 away Gran joins. Bob leaves. 2 4 away 9★", text)
    assert ("Ann 1 game" in text, text.count("joins")) == (True, 1)


def test_the_page_brackets_a_hands_points_as_the_terminal_does():
    page = Page(play("Ann: wins 12 4; Bob: wins 3 20", points="cards"))
    assert ("2 (+3) 15 (+20) 24★" in page.text, "Bob 24 points" in page.text) == (True, True)


def test_a_season_has_standings_head_to_head_and_results_by_date(referee, match):
    match("p1: wins; finish", "crossfire '<img src=x>' Wen --started 2026-03-19")
    page = Page(html=referee(["export", ".", SAMPLES / "club-results.csv", "--format=html"]).stdout)
    for words in (
        "41 matches · 8 January 2026 to 19 March 2026",
        "1 Marta 10631",
        "Stand Off: head to head",
        "8 January 2026 Stand Off Yusuf beat Kofi 5-3",
        "19 March 2026 Crossfire <img src=x> beat Wen 1-0",
    ):
        assert words in page.text
    assert not {"script", "link", "img", "src", "href"} & {*page.tags, *page.attributes}
