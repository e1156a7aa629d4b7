"""Pages to pin up, and tables that a person or a screen reader can take in."""

import re
from itertools import combinations
from pathlib import Path

import pytest

from referee.base.width import line_ranges
from tests.helpers import ANN_WINS, SAMPLES, exported, play

CLUB, CARDS = SAMPLES / "club-results.csv", SAMPLES / "standoff-cards.toml"


def club_of(size, name="Member"):
    pairs = combinations((f"{name} {number}" for number in range(size)), 2)
    rows = (f"2026-03-{n % 28 + 1:02},{a},{b},5-{n % 6}" for n, (a, b) in enumerate(pairs))
    Path("club.csv").write_text("\n".join(["Date,Player 1,Player 2,Score", *rows]))
    return "club.csv"


@pytest.mark.parametrize("path", [CLUB, CARDS], ids=["season", "match"])
def test_a_title_heads_a_page_or_a_text_and_stays_text(referee, path):
    page, text = (
        referee(["export", path, "--title", "<Fri> Club", "--format", f]).stdout
        for f in ("html", "text")
    )
    assert ("<h1>&lt;Fri&gt; Club</h1>" in page, text.startswith("<Fri> Club\n")) == (True, True)
    assert (
        "needs --format" in referee(["export", path, "--title=A", "--format=csv"], exits=2).stderr
    )


def test_the_results_as_text_say_who_beat_whom(referee):
    text = referee(f"export {club_of(2)} --format text --table results").stdout
    assert text.split() == [
        "2026-03-01",
        "Stand",
        "Off:",
        "Member",
        "0",
        "beat",
        "Member",
        "1",
        "5-0",
    ]


@pytest.mark.parametrize("path", [CLUB, *SAMPLES.glob("*.toml")], ids=lambda path: path.stem)
def test_a_screen_reader_can_walk_a_page(referee, path):
    page = referee(["export", path, "--format", "html"]).stdout
    assert page.count("<main") == 1
    for table in re.findall(r"(?s)<table.*?</table>", page):
        head = re.search(r"(?s)<thead.*?</thead>", table)[0]
        assert ('scope="col"' in head, "<td" in head) == (True, False)


@pytest.mark.parametrize(("hands", "columns"), [(3, [3]), (30, [10, 10, 10])])
def test_a_match_of_results_only_is_a_poster_with_an_even_pad(referee, match, hands, columns):
    page = referee(f"export {match('a wins; ' * hands)} --format html").stdout
    pads = re.findall(r'(?s)<table class="pad">.*?</table>', page)
    assert ('class="poster"' in page, [pad.count("★") for pad in pads]) == (True, columns)


def test_by_card_values_each_hand_has_its_total_and_each_line_its_name(referee):
    page = referee(["export", CARDS, "--format", "html"]).stdout
    assert "<bdi>Bob (declared)</bdi>: <b>11</b>" in page
    assert re.findall(r'<span class="seat\d"><bdi>(\w+)', page) == ["Ann", "Bob"]


@pytest.mark.parametrize(("size", "has_a_grid"), [(14, True), (20, False)])
def test_head_to_head_is_a_grid_or_is_left_out(referee, size, has_a_grid):
    page = referee(f"export {club_of(size)} --format html").stdout
    assert ('class="meetings"' in page, "Draws are left out" in page) == (has_a_grid, has_a_grid)
    assert page.count(" beat ") + page.count(" drew ") == size * (size - 1) // 2


def test_a_seasons_page_is_a_league_table_with_the_newest_evening_first(referee):
    rows = "1 Mar 2026,Colin,Pat,25-0\n" + "8 Mar 2026,Jean,Colin,5-4\n" * 3 + ",Pat,Jean,w/o"
    Path("r.csv").write_text(f"Date,Winner,Loser,Score\n{rows}")
    page = referee("export r.csv --format html").stdout
    assert page.index("Jean") < page.index("Colin")
    assert page.rindex("8 March") < page.rindex("1 March")
    assert ("Played" in page, "Drawn" in page, "--rank-by" in page) == (True, False, False)
    assert "<bdi>Pat</bdi> beat <bdi>Jean</bdi> by walkover" in page


def test_a_share_is_all_or_nothing_only_if_it_is_exactly_that(referee):
    Path("r.csv").write_text("Winner,Loser\n" + "Ann,Bob\n" * 250 + "Bob,Ann")
    assert re.findall(r"\d+%", referee("stats r.csv --rank-by rating").stdout) == ["99%", "1%"]


def test_a_league_table_fits_80_columns(referee):
    table = referee(f"stats {club_of(14, 'Ms Hutchinson')} --rank-by wins").stdout
    assert table.splitlines()[1].endswith("Rank")


def test_one_point_is_singular(referee):
    text = referee(f"export {club_of(2)} --format text --table standings --rank-by wins").stdout
    assert ("1 pt," in text, "0 pts," in text) == (True, True)


@pytest.mark.parametrize(("rank_by", "shows_ratings"), [("wins", False), ("rating", True)])
def test_a_chat_text_explains_ratings_only_if_it_shows_them(referee, rank_by, shows_ratings):
    text = referee(f"export {club_of(2)} --format text --rank-by {rank_by}").stdout
    assert ("? marks" in text) == shows_ratings


def test_a_figure_stays_on_the_line_of_its_label():
    text = "five of a suit: 5, total: 12"
    assert [text[part] for part in line_ranges(text, 26)] == ["five of a suit: 5,", "total: 12"]


def test_plain_standings_are_sentences_with_the_rank_first(referee, monkeypatch):
    monkeypatch.setenv("REFEREE_PLAIN", "1")
    assert referee(["stats", CLUB]).stdout.splitlines()[1] == (
        "1st is Marta, who won 6 of 10 matches and 47 of 80 hands, drew 3 matches, has 7.5 points, "
        "and is rated 1539."
    )


@pytest.mark.parametrize("command", ["fix m.toml", "enter m.toml", "amend m.toml 1"])
def test_h_after_the_file_is_help(referee, match, command):
    match()
    assert referee(f"{command} -h").stdout.startswith("Usage")
    assert referee("enter m.toml note try -h").stdout.startswith("Noted")


def test_a_page_announces_each_winner_once():
    page = exported(play(f"{ANN_WINS}; b show 2d 3d 5d"), "html")
    assert (page.count("Ann won"), page.count("wins the hand")) == (0, 1)


@pytest.mark.parametrize("length", [{}, {"target": 5}, {"best_of": 5}, {"hands": 9}])
def test_only_a_winners_bar_is_full(length):
    assert 'width: 100%"' not in exported(play("a wins; a wins", **length), "html")
    assert 'width: 100%"' in exported(play("a wins; a wins; finish", **length), "html")


def test_a_drawn_game_is_labelled_on_the_pad():
    assert "2 <small>drawn" in exported(play("a: wins; tie game", "crossfire"), "html")
