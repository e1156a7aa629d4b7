"""Lines with the shape of a win, which are none, or are the other player's."""

import pytest

from tests.helpers import DEAL, at_a_terminal, split, texts

NOT_TOMS = (
    "I won against Tom; a win over tom; tom was beat by lily; we won vs tom; i took it over tom; "
    "tom, I won; a point against tom; i won the hand against tom; over to tom; tom to win; "
    "tom has to win this one; tom should win; tom beat tom; tom won, tom lost; lily lost to lily"
)


@pytest.mark.parametrize("line", split(NOT_TOMS))
def test_it_is_never_saved_as_toms_win(referee, match, line):
    match(new="standoff Lily Tom")
    at_a_terminal(line)
    referee("play m.toml", stdin=line)
    assert texts() == []
    referee("enter m.toml lily wins")
    referee(["fix", "m.toml", "--hand", "1", line], exits=1)
    assert texts() == ["Lily: wins"]


@pytest.mark.parametrize(
    "line", split("tom won against lily; game over, tom won; won by tom; lily lost against tom")
)
def test_the_same_words_still_give_a_right_winner(referee, match, line):
    match(new="crossfire Lily Tom")
    referee("play m.toml", stdin=f"0\n{line}")
    assert texts()[1].startswith("Tom: wins")


@pytest.mark.parametrize("line", split("lily takes tom's; lily gets another one"))
def test_words_for_a_move_do_not_end_the_hand(referee, match, line):
    match(DEAL, "standoff Lily Tom")
    at_a_terminal(line)
    referee("play m.toml", stdin=line)
    assert len(texts()) == 1


def test_the_loser_of_a_mended_hand_has_the_lower_score(referee, match):
    match("lily wins 12 4", "standoff Lily Tom --points cards")
    referee("fix m.toml --hand 1 lily lost 4-12")
    assert texts() == ["Tom: wins 4 12"]
