"""Giving a sheet's columns their roles. The sheets are model-written."""

import random
import re

import pytest

from tests.sheets.reading import read

SCORED = "Ann 5 Bob 3; Bob 2 Cy 5; Cy 5 Ann 4"
WINNER_FIRST = "Ann 5 Bob 3; Cy 5 Bob 2; Cy 5 Ann 4"
WON = "Ann beat Bob; Cy beat Bob; Cy beat Ann"


def laid_out(headings, row):
    """The three matches above, with each row in this form."""
    matches = [("Ann", 5, "Bob", 3), ("Bob", 2, "Cy", 5), ("Cy", 5, "Ann", 4)]
    rows = []
    for n, (a, x, b, y) in enumerate(matches, 1):
        winner, loser = (a, b) if x > y else (b, a)
        cells = {"a": a, "b": b, "x": x, "y": y, "winner": winner, "loser": loser, "n": n}
        cells |= {"high": max(x, y), "low": min(x, y), "all": x + y, "date": f"{n + 13}/03/2026"}
        cells |= {"wl": "LW"[x > y], "side": ["Away", "Home"][x > y], "yes": ["No", "Yes"][x > y]}
        cells |= {"p": 2 * (x > y), "q": 2 * (y > x), "verb": ["lost to", "beat"][x > y]}
        rows.append(row.format(**cells, venue=["Inn", "Hall", "Inn"][n - 1]))
    return "|".join(filter(None, [headings, *rows]))


@pytest.mark.parametrize(
    ("headings", "row", "matches"),
    [
        ("Home,Away,Result", "{a},{b},{x}-{y}", SCORED),
        ("", "{date},{a},{x},{b},{y}", SCORED),
        ("", "{a},{b},{x}:{y}", SCORED),
        ("Challenger,Defender,For,Against", "{a},{b},{x},{y}", SCORED),
        ("Player A,Player B,A,B,Winner", "{a},{b},{x},{y},{winner}", SCORED),
        ("Player 1,Player 2,P2,P1", "{a},{b},{y},{x}", SCORED),
        ("Home,H,A,Away", "{a},{x},{y},{b}", SCORED),
        ("Board,North,South,S,N", "{n},{a},{b},{y},{x}", SCORED),
        (",Home,,Away,|Date,Name,Hands,Name,Hands", "{date},{a},{x},{b},{y}", SCORED),
        ("Date,Home,,Away,|,Name,Hands,Name,Hands", "{date},{a},{x},{b},{y}", SCORED),
        (",Players,,Score,|Date,Home,Away,Away,Home", "{date},{a},{b},{y},{x}", SCORED),
        ("P1,P2,Score (first to 5)", "{a},{b},{x}-{y}", SCORED),
        (
            "Winner,Loser,Hands won,Hands lost,Win %",
            "{winner},{loser},{high},{low},50%",
            WINNER_FIRST,
        ),
        ("Winner,Opponent,Score", "{winner},{loser},{high}-{low}", WINNER_FIRST),
        ("Player,Beaten by", "{loser},{winner}", WON),
        ("Home,,,Away", "{a},{x},{y},{b}", SCORED),
        ("Home,Away,Score,", "{a},{b},{x},{y}", SCORED),
        ("Red,Blue,Blue hands,Red hands", "{a},{b},{y},{x}", SCORED),
        ("Me,Them,Hands lost,Hands won", "{a},{b},{y},{x}", SCORED),
        ("A,B,Hands A,Hands B,Points A,Points B", "{a},{b},{x},{y},{p},{q}", SCORED),
        ("Home,Away,Home pts,Away pts,Home won,Away won", "{a},{b},{p},{q},{x},{y}", SCORED),
        ("Host,Guest,Hands played,Host won,Guest won", "{a},{b},{all},{x},{y}", SCORED),
        ("Time,Venue,Host,Guest,Final", "19:3{n},{venue},{a},{b},{x} to {y}", SCORED),
        ("Game,Home,Away,Dealer,Outcome", "{n},{a},{b},{a},{x} x {y}", SCORED),
        ("P1,P2,Referee,Score", "{a},{b},Di,{x}-{y}", SCORED),
        ("Home,Away,Score,Winner,Loser", "{a},{b},{x}-{y},{winner},{loser}", SCORED),
        ("Player,Opponent,Result", "{a},{b},{wl} {x}-{y}", SCORED),
        ("home_team,away_team,home_score,away_score,city", "{a},{b},{x},{y},{venue}", SCORED),
        ("Player 1,Team 1,Player 2,Team 2,Score", "{a},{venue},{b},Pub,{x}-{y}", SCORED),
        ("P1,P2,Points 1,Points 2,Result", "{a},{b},{p},{q},{x}-{y}", SCORED),
        ("Fixture,Score", "{a} v {b},{x}-{y}", SCORED),
        ("Game,Score", "{a} - {b},{x}-{y}", SCORED),
        ("Date,Match", "{date},{a} {x}-{y} {b}", SCORED),
        ("Date,Result", '{date},"{a} {x}, {b} {y}"', SCORED),
        ("Home,Away,Score", '{a},{b},"{b} {y}, {a} {x}"', SCORED),
        ("Home,Away,Score,,Player,Wins", "{a},{b},{x}-{y},,{b},1", SCORED),
        (
            "P1,P2,Winner,Winner's hands,Loser's hands",
            "{a},{b},{winner},{high},{low}",
            WINNER_FIRST,
        ),
        ("Who lost?,Who won?,By", "{loser},{winner},{high}-{low}", WINNER_FIRST),
        ("Match,Result", "{a} vs {b},{winner} won {high}-{low}", WINNER_FIRST),
        ("Date,What happened", "{date},{winner} beat {loser} {high}-{low}", WINNER_FIRST),
        (
            "Table,Minutes,Loser,Winner,Score",
            "{n},3{n},{loser},{winner},{high}-{low}",
            WINNER_FIRST,
        ),
        ("Winner,Score,Loser,,Score,Venue", "{winner},{high},{loser},,{low},{venue}", WINNER_FIRST),
        (
            "Winner,Loser,Date,Score,Venue",
            "{winner},{loser},{date},{high}-{low},{venue}",
            WINNER_FIRST,
        ),
        ("Winner,Loser", "{winner},{loser}", WON),
        ("P1,P2,Head to head,Winner", "{a},{b},{x}-{y},{winner}", WON),
        ("Winner,Loser,Minutes,Table", "{winner},{loser},{all}{n},{low}", WON),
        ("Won,Lost,Table", "{winner},{loser},{n}", WON),
        ("Winner,Loser,Week,Hands played", "{winner},{loser},{n},{all}", WON),
        ("Champion,Runner-up,Score", "{winner},{loser},{high}-{low}", WINNER_FIRST),
        ("Home,Away,Victor", "{a},{b},{winner}", WON),
        ("Home,Away,Result", "{a},{b},{side} win", WON),
        ("Your name,Who did you play?,Did you win?", "{a},{b},{yes}", WON),
        ("", "{a},{verb},{b}", WON),
        ("Players,Winner", "{a} & {b},{winner}", WON),
    ],
)
def test_the_columns_are_found_under_any_headings(referee, headings, row, matches):
    found = read(referee, laid_out(headings, row))[0]
    assert [sorted(re.findall(r"\w+ \d|\w+ beat \w+", m)) for m in found.split("; ")] == [
        sorted(re.findall(r"\w+ \d|\w+ beat \w+", m)) for m in matches.split("; ")
    ]


@pytest.mark.parametrize(
    ("sheet", "matches"),
    [
        ("Date,Ann,Bob,Cy|14 Mar 2026,5,,3|15 Mar 2026,,2,5", "Ann 5 Cy 3; Bob 2 Cy 5"),
        ("Game,Ann,Bob|1,5,3|2,1,5|3,5,4|,11,12", "Ann 5 Bob 3; Ann 1 Bob 5; Ann 5 Bob 4"),
        ("Night,Ann,Bob,Played|1,5,3,8|2,1,5,6|3,5,4,9", "Ann 5 Bob 3; Ann 1 Bob 5; Ann 5 Bob 4"),
        ("Ann,Bob,Winner,Notes|5,3,Ann,close|2,5,Bob,|7,8,,Total", "Ann 5 Bob 3; Ann 2 Bob 5"),
        ("Table,Ann,Bob,Cy|2,5,,3|1,,2,5|2,4,5,", "Ann 5 Cy 3; Bob 2 Cy 5; Ann 4 Bob 5"),
        ("Date,Ann,Bob,Cy|,2,0,1|,1,3,4", "Ann 2 Bob 0 Cy 1; Ann 1 Bob 3 Cy 4"),
        ("Mum,Łukasz,Uncle Zork,Sam K|4,3,2,0", "Mum 4 Łukasz 3 Uncle Zork 2 Sam K 0"),
        ("Al Zork,Bo Quib,Cy Plim|4,3,2", "Al Zork 4 Bo Quib 3 Cy Plim 2"),
        ("Zork,Quib|5,3", "Zork 5 Quib 3"),
        ("Zork,Quib,Plim|5,3,|,2,5", "Zork 5 Quib 3; Quib 2 Plim 5"),
        ("Ann,Bob,Zork,Winner|5,3,6,Zork", "Ann 5 Bob 3 Zork 6"),
        ("Ann,Bob,Cy,Snack|5,3,6,Crisps", "Ann 5 Bob 3 Cy 6"),
        ("Ann,Bob,Cy,Highest|5,3,1,5|2,4,3,4", "Ann 5 Bob 3 Cy 1; Ann 2 Bob 4 Cy 3"),
        ("Ann,Bob,Cy|5,3,abs|5,1,abs|abs,2,5", "Ann 5 Bob 3; Ann 5 Bob 1; Bob 2 Cy 5"),
        ("Jen,Mike,Jen Wins,Mike Wins|5,3,1,0|2,5,1,1", "Jen 5 Mike 3; Jen 2 Mike 5"),
        ("Jen Wins,Mike Wins|5,3", "Jen 5 Mike 3"),
        (
            "Mum,Dad,Josh|9,3,8|2,11,10|4,1,12|13,2,12",
            "Mum 9 Dad 3 Josh 8; Mum 2 Dad 11 Josh 10; Mum 4 Dad 1 Josh 12; Mum 13 Dad 2 Josh 12",
        ),
        (
            "Hank,Lois,Walt,Winner|3,1,2,Hank|1,3,2,Lois|1,2,6,Walt",
            "Hank 3 Lois 1 Walt 2; Hank 1 Lois 3 Walt 2; Hank 1 Lois 2 Walt 6",
        ),
        ("P1,P1 cards,P2,P2 cards|Ann,9,Bob,4", "Ann 9 Bob 4"),
        ("1st,Cards,2nd,Cards|Ann,9,Bob,4", "Ann 9 Bob 4"),
        ("P1,P2,Score 1,Score 2,Cards 1,Cards 2|Ann,Bob,5,3,9,20", "Ann 5 Bob 3"),
        ("Winner,Loser,Cards|Ann,Bob,five hearts", "Ann beat Bob"),
        (
            "P1,Pts,P2,Pts,P3,Pts|Ann,2,Bob,0,Cy,1|Cy,1,Ann,3,Bob,0",
            "Ann 2 Bob 0 Cy 1; Cy 1 Ann 3 Bob 0",
        ),
        (
            "Ann,Bob,Running Ann,Running Bob|5,3,5,3|2,5,7,8|5,1,12,9",
            "Ann 5 Bob 3; Ann 2 Bob 5; Ann 5 Bob 1",
        ),
        (
            "Date,Ann,Bob,Cy,Notes|1 May 2026,5,3,,close and fun|2 May 2026,x,2,5|Wins,1,0,1",
            "Ann 5 Bob 3; Bob 2 Cy 5",
        ),
        (
            "Result|Ann beat Bob 5-3|Bob lost to Cy 2-5|Cy and Ann drew 4-4",
            "Ann 5 Bob 3; Bob 2 Cy 5; Cy 4 Ann 4",
        ),
        ("Players,Score|Ann/Bob,5-3|Bob/Cy,2-5*", "Ann 5 Bob 3; Bob 2 Cy 5"),
        (
            "Home,Away,For,Against|Ann,Bob,5,3||Standings|Name,Played,Won,Lost|Ann,1,1,0|Bob,1,0,1",
            "Ann 5 Bob 3",
        ),
        ("Player 1,Place 1,Player 2,Place 2|Ann,1,Bob,2", "Ann beat Bob"),
        ("winner_id,winner_name,loser_id,loser_name|7,Ann,9,Bob", "Ann beat Bob"),
        ("Player 1,Elo 1,Player 2,Elo 2,Winner|Ann,1500,Bob,1600,Ann", "Ann beat Bob"),
        ("Me,Mum,Winner,Loser|5,3,Me,Mum|2,5,Mum,Me", "Me 5 Mum 3; Me 2 Mum 5"),
        ("Ann,Bob,Cy,Nobody|5,3,1,4|2,4,6,1", "Ann 5 Bob 3 Cy 1; Ann 2 Bob 4 Cy 6"),
        (
            "Ann,Bob,,Player,Wins|5,3,,Ann,2|2,5,,Bob,1|5,1,,Total,3",
            "Ann 5 Bob 3; Ann 2 Bob 5; Ann 5 Bob 1",
        ),
        ("Winner,Loser,Draw?|Ann,Bob,|Cy,Bob,Y", "Ann beat Bob; Cy Bob drew"),
        ("Victor,Victim|Ann,Bob", "Ann beat Bob"),
        ("Places|Ann,Bob,Cy|2,1,3", "Bob beat Ann Cy"),
        ("Match,Result|Ann v Bob,5-3|Bob v Cy,", "Ann 5 Bob 3"),
        (
            "A,B,Winner,Score|Al,Bo,Bo,5-3|Al,Cy,Cy,5-1|Cy,Bo,Cy,5-0",
            "Al 3 Bo 5; Al 1 Cy 5; Cy 5 Bo 0",
        ),
        ("Home,Away,Result|Ann,Bob,5-3", "Ann 5 Bob 3"),
        ("Home,Away,Result|Ann,Bob,5-3|Ann,Bob,2-5", "Ann 5 Bob 3; Ann 2 Bob 5"),
        ("Player A,Player B,Hands A,Hands B,Points A,Points B|Ann,Bob,5,3,2,0", "Ann 5 Bob 3"),
        (
            "Player,Opponent,Result|Will,Lu,L|Lu,Will,W|Lu,Will,D",
            "Lu beat Will; Lu beat Will; Lu Will drew",
        ),
        ("Date,Player 1,Score 1,Player 2,Score 2", ""),
    ],
)
def test_pads_and_very_short_sheets(referee, sheet, matches):
    assert read(referee, sheet)[0] == matches


@pytest.mark.parametrize(
    ("sheet", "printed"),
    [
        ("Ann,Bob,Cy,Raffle|5,3,,|,2,5,|4,,5,9", "score,score,score,?"),
        ("Ann,Bob,Raffle,Notes|5,3,9,Raffle", "score,score,?"),
        ("Ann's score,Bob's score,Pints|5,3,9", "score,score,?"),
        ("Hank,Lois,Walt,Winner|3,1,2,Lois|1,3,2,Hank", "?,?,?,winner"),
    ],
)
def test_what_only_seems_to_show_a_player_or_a_score_is_asked_about(referee, sheet, printed):
    assert read(referee, sheet, exits=2)[2].endswith(f"--columns {printed}\n")


def test_a_player_whose_scores_are_no_whole_numbers_is_not_dropped(referee):
    assert 'Cy\'s score, "6.5"' in read(referee, "Ann,Bob,Cy|5,3,6.5", exits=2)[2]


def test_a_player_who_was_mostly_away_is_not_dropped_and_a_bad_score_says_how(referee):
    matches, _, notice = read(referee, "Ann,Bob,Cy|5,3,flu|5,1,flu|2,3,6", exits=2)
    assert (matches, "was absent, leave the cell blank" in notice) == ("Ann 2 Bob 3 Cy 6", True)


@pytest.mark.parametrize("late", ["3,2,5", ",2,5"])
def test_a_player_who_first_plays_late_is_found(referee, late):
    matches = read(referee, "Ann,Bob,Cy" + "|5,3," * 400 + f"|{late}")[0]
    assert matches.endswith("Bob 2 Cy 5")


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (laid_out("Opponent,Venue,Score", "{b},{venue},{x}-{y}"), "own log"),
        (
            laid_out("Date,Opponent,W/L,Me,Them,Comments", "{date},{b},{wl},{x},{y},{venue}"),
            "own log",
        ),
        (laid_out("Opponent,Score,Winner", "{b},{x}-{y},{winner}"), "own log"),
        (laid_out("Name,Played,Won", "{a},{all},{x}"), "a row for each player"),
        (
            "Match,Player,Hands,Result|1,Ann,5,W|1,Bob,3,L|2,Ann,2,L|2,Cy,5,W",
            "a row for each player",
        ),
        (",Ann,Bob,Cy|Ann,,5,2|Bob,3,,5|Cy,5,1,", "cross-table"),
        ("Player,Ann,Bob,Cy|Ann,x,5-3,2-5|Bob,3-5,x,5-1|Cy,5-2,1-5,x", "cross-table"),
        ("Player,Game 1,Game 2|Ann,5,3|Bob,3,5", "games across the top"),
        (",1 May 2026,8 May 2026|Ann,5,3|Bob,3,5", "games across the top"),
        ("Player,Opponent,Score|Ann,Bob,5-3|Bob,Ann,3-5|Cy,Bob,5-1|Bob,Cy,1-5", "there twice"),
        ("Player,Opponent,Result|Ann,Bob,W|Bob,Ann,L|Cy,Bob,W|Bob,Cy,L", "there twice"),
        ("Player,Opponent,Result|Ann,Bob,W|Bob,Ann,L|Cy,Bob,W|Bob,Cy,L|Cy,Ann,W", "there twice"),
        ("id,home_id,away_id,date|1,4,7,2026-03-14|2,7,9,2026-03-14", "No two columns hold"),
        ("Date,Winner,Score|2026-03-14,Ann,5-3", "Add a column Loser"),
        ("Date,Loser|2026-03-14,Ann", "Add a column Winner"),
        ("Date,Opponent,Result|2026-03-14,Ann,W|2026-03-15,Bob,L", "Add a column Player"),
        ('Date,Scores|2026-03-14,"Ava 18, Mia 14, Zach 12"', "Give each player a column"),
        ('Who played,Winner|"Ava 18, Mia 14, Zach 12",Ava', "Give each player a column"),
        ("Dear all,|the hall is shut on Friday.", "with both names in it"),
        ("Red 1,Red 2,Blue 1,Blue 2,Red score,Blue score|Al,Bo,Cy,Di,5,3", "doubles"),
        ("Red 1,Red 2,Blue 1,Blue 2,Winner|Al,Bo,Cy,Di,Red", "doubles"),
        ("Home,Away,Score" + "|Al & Di,Bo & Cy,5-3" * 3, "doubles"),
        ('Winner,Losers|Ann,"Bob, Cy"|Cy,"Ann, Bob"|Bob,"Cy, Ann"', "is two people"),
    ],
)
@pytest.mark.parametrize("answers", [None, ""])
def test_a_sheet_without_a_row_for_each_match_is_told_so(referee, sheet, cause, answers):
    matches, _, notice = read(referee, sheet, exits=2, answers=answers)
    assert (matches, cause in notice) == ("", True)
    assert not re.search("--columns|Type a number", notice)


def test_other_headings_further_down_are_named(referee):
    assert "Row 3" in read(referee, "Winner,Loser|Ann,Bob|Loser,Winner|Cy,Bob", exits=2)[2]


@pytest.mark.parametrize(
    ("sheet", "columns", "matches"),
    [
        ("X,Y,Z,W|Ann,Bob,3,5", "player,player,score2,score1", "Ann 5 Bob 3"),
        ("home_id,away_id,id|4,7,1", "Winner,Loser", "4 beat 7"),
        ("Home,Away,Score|Al & Di,Cy,5-3", "player,player,result", "Al & Di 5 Cy 3"),
    ],
)
def test_columns_reads_it_as_given(referee, sheet, columns, matches):
    assert read(referee, sheet, options=f"--columns {columns}")[0] == matches


def test_a_wrong_role_is_named(referee):
    assert '"playr"' in read(referee, "A,B|Ann,Bob", 2, "--columns playr,player")[2]


SHAPES = [
    ("Date,Player 1,Score 1,Player 2,Score 2", "{date},{a},{x},{b},{y}"),
    ("Home,Away,Result", "{a},{b},{x}-{y}"),
    ("Who played,Who won", "{a} vs {b},{winner}"),
    ("Winner,Loser", "{winner},{loser}"),
    ("", "{a},{x},{b},{y}"),
]
EXTRAS = {"ID": (100, 999), "Elo": (1200, 1900), "Mins": (8, 45), "Fee": (2, 3), "Rung": (1, 9)}
HEADINGS = [
    "{}",
    "{} 1",
    "{} 2",
    "Winner {}",
    "Player 1 {}",
    "home_{}",
    "{} points",
    "Wert",
    "X",
    "",
]


@pytest.mark.parametrize("seed", range(200))
def test_columns_that_are_no_scores_change_nothing_or_get_a_refusal(referee, seed):
    chooser, is_a_pad = random.Random(seed), seed % 5 == 0
    sheet = "Ann,Bob,Cy|5,3,|,2,5|4,,5" if is_a_pad else laid_out(*chooser.choice(SHAPES))
    rows, expected = [row.split(",") for row in sheet.split("|")], read(referee, sheet)[0]
    for _ in range(chooser.randint(1, 4)):
        kind, place = chooser.choice(list(EXTRAS)), chooser.randint(0, len(rows[0]))
        for row in rows:
            row.insert(place, str(chooser.randint(*EXTRAS[kind])))
        if len(rows) > 3:
            rows[0][place] = chooser.choice(HEADINGS).format(kind)
    matches, _, notice = read(referee, "|".join(map(",".join, rows)), exits=None)
    assert matches == expected or (not matches and "?" in notice.split("--columns")[1]), rows
