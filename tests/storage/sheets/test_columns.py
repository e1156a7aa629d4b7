"""Finding a sheet's columns by what they hold. The sheets are model-written."""

import pytest

from tests.storage.sheets.reading import read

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
        ("Board,North,South,N,S", "{n},{a},{b},{x},{y}", SCORED),
        ("Home,,,Away", "{a},{x},{y},{b}", SCORED),
        ("Home,Away,Score,", "{a},{b},{x},{y}", SCORED),
        ("Red,Blue,Blue hands,Red hands", "{a},{b},{y},{x}", SCORED),
        ("Me,Them,Hands lost,Hands won", "{a},{b},{y},{x}", SCORED),
        ("A,B,Hands A,Hands B,Points A,Points B", "{a},{b},{x},{y},{p},{q}", SCORED),
        ("Home,Away,Home pts,Away pts,Home won,Away won", "{a},{b},{p},{q},{x},{y}", SCORED),
        ("Host,Guest,Hands played,Host won,Guest won", "{a},{b},{all},{x},{y}", SCORED),
        ("Week,Table,Host,Guest,H,G", "1,{n},{a},{b},{x},{y}", SCORED),
        ("Time,Venue,Host,Guest,Final", "19:3{n},{venue},{a},{b},{x} to {y}", SCORED),
        ("Game,Home,Away,Dealer,Outcome", "{n},{a},{b},{a},{x} x {y}", SCORED),
        ("P1,P2,Referee,Score", "{a},{b},Di,{x}-{y}", SCORED),
        ("Home,Away,Score,Winner,Loser", "{a},{b},{x}-{y},{winner},{loser}", SCORED),
        ("Player,Opponent,W/L,Mine,Theirs", "{a},{b},{wl},{x},{y}", SCORED),
        ("Player,Opponent,Result", "{a},{b},{wl} {x}-{y}", SCORED),
        ("Fixture,Score", "{a} v {b},{x}-{y}", SCORED),
        ("Game,Score", "{a} - {b},{x}-{y}", SCORED),
        ("Date,Match", "{date},{a} {x}-{y} {b}", SCORED),
        ("Date,Result", '{date},"{a} {x}, {b} {y}"', SCORED),
        ("Home,Away,Score", '{a},{b},"{b} {y}, {a} {x}"', SCORED),
        ("Home,Away,Score,,Player,Wins", "{a},{b},{x}-{y},,{b},1", SCORED),
        ("Player,Opponent,Result,Score", "{a},{b},{wl},{high}-{low}", WINNER_FIRST),
        ("P1,P2,Won by,Score", "{a},{b},{winner},{high}-{low}", WINNER_FIRST),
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
    assert read(referee, laid_out(headings, row))[0] == matches


@pytest.mark.parametrize(
    ("sheet", "matches"),
    [
        ("Date,Ann,Bob,Cy|14 Mar 2026,5,,3|15 Mar 2026,,2,5", "Ann 5 Cy 3; Bob 2 Cy 5"),
        ("Game,Ann,Bob|1,5,3|2,1,5|3,5,4|,11,12", "Ann 5 Bob 3; Ann 1 Bob 5; Ann 5 Bob 4"),
        ("Night,Ann,Bob,Played|1,5,3,8|2,1,5,6|3,5,4,9", "Ann 5 Bob 3; Ann 1 Bob 5; Ann 5 Bob 4"),
        ("Ann,Bob,Winner,Notes|5,3,Ann,close|2,5,Bob,|7,8,,Total", "Ann 5 Bob 3; Ann 2 Bob 5"),
        ("Table,Ann,Bob,Cy|2,5,,3|1,,2,5|2,4,5,", "Ann 5 Cy 3; Bob 2 Cy 5; Ann 4 Bob 5"),
        ("Date,Ann,Bob,Cy|,2,0,1|,1,3,0", "Ann 2 Bob 0 Cy 1; Ann 1 Bob 3 Cy 0"),
        (
            "P1,S1,P2,S2,P3,S3|Ann,2,Bob,0,Cy,1|Cy,1,Ann,3,Bob,0",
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
            "Home,Away,H,A|Ann,Bob,5,3||Standings|Name,Played,Won,Lost|Ann,1,1,0|Bob,1,0,1",
            "Ann 5 Bob 3",
        ),
        ("Home,Away,Result|Ann,Bob,5-3", "Ann 5 Bob 3"),
        ("Home,Away,Result|Ann,Bob,5-3|Ann,Bob,2-5", "Ann 5 Bob 3; Ann 2 Bob 5"),
        ("Player,Opponent,Result,Score|Ann,Bob,L,5-3", "Bob 5 Ann 3"),
        ("Player A,Player B,Hands A,Hands B,Points A,Points B|Ann,Bob,5,3,2,0", "Ann 5 Bob 3"),
        (
            "Player,Opponent,Result|Will,Lu,L|Lu,Will,W|Lu,Will,D",
            "Lu beat Will; Lu beat Will; Lu Will drew",
        ),
        ("Player 1,Player 2,Score|Al & Di,Cy,5-3", "Al & Di 5 Cy 3"),
        ("Home,Away,Score|Al & Di,Bo & Cy,5-3", "Al & Di 5 Bo & Cy 3"),
        ("Player 1,Player 2,Score|12,34,5-3", "12 5 34 3"),
        ("Date,Player 1,Score 1,Player 2,Score 2", ""),
    ],
)
def test_pads_and_very_short_sheets(referee, sheet, matches):
    assert read(referee, sheet)[0] == matches


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        (
            laid_out("Home,Away,Scorer,Result", "{a},{b},{b}x,{x}-{y}")
            .replace("Bobx", "Cy")
            .replace("Cyx", "Ann")
            .replace("Annx", "Bob"),
            '"Home" and "Away", or in "Home" and "Scorer"',
        ),
        (laid_out("Home,Away,First,Second", "{a},{b},{x}-{y},{y}-{x}"), '"First", or in "Second"'),
        (laid_out("Home,Away,Dealer,Host", "{a},{b},{winner},{a}"), '"Dealer", or in "Host"'),
        (laid_out("Home,Away,Top,Score", "{a},{b},{winner},{high}-{low}"), 'whoever is in "Top"'),
        (laid_out("Opponent,Venue,Score", "{b},{venue},{x}-{y}"), "No two columns hold"),
        (laid_out("Name,Played,Won", "{a},{all},{x}"), "No two columns hold"),
        (
            "Home,Away,Won,Played|Ann,Bob,5,8|Bob,Cy,2,7|Cy,Ann,5,9|Bob,Ann,1,6",
            "no column has a score",
        ),
        (",Ann,Bob,Cy|Ann,,5,2|Bob,3,,5|Cy,5,1,", "No two columns hold"),
        ("Ann,Bob|1,0|1,1|2,1|3,1", "No two columns hold"),
        ("Player,Opponent,Score|Ann,Bob,5-3|Bob,Ann,3-5|Cy,Bob,5-1|Bob,Cy,1-5", "from both sides"),
        ("Winner,Loser|Ann,Bob|Loser,Winner|Cy,Bob", "Row 3 has the headings in another order"),
        ("Dear all,|the hall is shut on Friday.", "No two columns hold"),
    ],
)
def test_where_two_readings_fit_or_none_it_asks_for_the_manuals_headings(referee, sheet, said):
    matches, _, notice = read(referee, sheet, exits=2)
    assert (matches, said in notice, "Date, Player 1, Score 1" in notice) == ("", True, True)


def test_it_says_which_columns_it_used_unless_they_are_the_manuals(referee):
    assert read(referee, laid_out("When,Home,Away,H,A", "{date},{a},{b},{x},{y}"))[2] == (
        'r.csv: Read the players from "Home" and "Away"; the scores from "H" and "A"; the date '
        'from "When".\n'
    )
    assert not read(referee, laid_out("Date,Player 1,Player 2,Score", "{date},{a},{b},{x}-{y}"))[2]
