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
    referee("play m.toml", stdin=line, exits=1)
    at_a_terminal(f"{line};")
    assert texts() in ([], ["Lily: wins"])
    referee("enter m.toml", stdin="" if texts() else "lily wins")
    referee(["fix", "m.toml", "--hand", "1", line], exits=1)
    assert texts() == ["Lily: wins"]


@pytest.mark.parametrize(
    "line", split("tom won against lily; game over, tom won; won by tom; lily lost against tom")
)
def test_the_same_words_still_give_a_right_winner(referee, match, line):
    match(new="crossfire Lily Tom")
    at_a_terminal(f"0;{line};")
    assert texts()[1].startswith("Tom: wins")


@pytest.mark.parametrize("line", split("lily takes tom's; lily gets another one"))
def test_words_for_a_move_do_not_end_the_hand(referee, match, line):
    match(DEAL, "standoff Lily Tom")
    at_a_terminal(line)
    referee("play m.toml", stdin=line, exits=1)
    assert len(texts()) == 1


@pytest.mark.parametrize(
    "line",
    split(
        "bob minus one; bob -1; take bobs point away; take a point off bob; one off bob; "
        "change bob to Rob; its Anne not Ann; its Bobb with a k"
    ),
)
def test_taking_away_or_renaming_never_offers_a_win(match, line):
    match("ann wins; bob wins")
    at_a_terminal(f"{line};")
    assert len(texts()) <= 2


@pytest.mark.parametrize("line", split("bob tried a win; bob owes a point; bob fluffs this one"))
def test_a_verb_that_may_mean_losing_offers_no_win(match, line):
    match()
    at_a_terminal(f"{line};")
    assert texts() == []


@pytest.mark.parametrize(
    ("line", "winners"),
    [
        ("b b a", "Bob Bob Ann"),
        ("b, b, a", "Bob Bob Ann"),
        ("a, b", "Ann Bob"),
    ],
)
def test_catching_up_offers_every_hand(match, line, winners):
    match()
    at_a_terminal(f"{line};")
    assert texts() == [f"{name}: wins" for name in winners.split()]


def test_two_counts_are_never_offered_as_one_hand(match):
    match("ann wins")
    at_a_terminal("ann won 2 bob won 1;")
    assert len(texts()) in (1, 4)
