"""Says whether a heading is surely a person, such as "Ann", "Uncle Joe" or "Sam K".

given_names.txt has given names in lower case and without accents. About 3,700 are model-written.
The rest are from the United States Census of 1990 and from the Faker project's lists for many
languages, less any that is a word in English, French, German, Spanish, Italian or Dutch.

A name that is missing costs one question. So leave out any that could head a column of something
else, such as Kitty, Tea or Sherry.
"""

import os
import re
from collections.abc import Sequence
from functools import cache

from referee.core.players import normalized_name

_FAMILY = """
    me mum mummy mom mommy mam mammy ma mama mamma maman mother mutti dad daddy da pa papa pappa
    father pop pops poppa pawpaw papaw mawmaw memaw gran granny grannie grandma grandmother grandmum
    grammy gram gramma nan nana nanna nanny grandad granddad grandpa grandfather gramps grampa
    grampy granda grandpop nain taid mamgu tadcu oma opa nonna nonno abuela abuelo yiayia papou
    babcia dziadek bubbe zayde baba dada dadi nani amma appa lola lolo mormor morfar farmor farfar
    sis bro hubby wife husband son daughter
"""
# Whatever follows one of these is a name.
_TITLES = "mr mrs ms miss dr sir rev uncle aunt auntie aunty cousin"
_NICKNAMING = "big little wee old young jr sr jnr snr"
# These letters are not a plain letter with an accent.
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "æ": "ae", "đ": "d", "ð": "d", "ı": "i"})


def is_a_person(heading: str) -> bool:
    words = _words(heading)
    if len(words) > 1 and words[0] in _TITLES.split():
        return True
    # An initial or "Big" tells two of a name apart.
    names = [word for word in words if len(word) > 1 and word not in _NICKNAMING.split()]
    return bool(names) and all(name in _given_names() for name in names)


def are_full_names(headings: Sequence[str]) -> bool:
    """Returns whether each heading is a given name and a surname, as "Ann Penhallow" is.

    No two may share either word, as "Ann fines" and "Bob fines" do.
    """
    names = list(map(_words, headings))
    if not all(len(words) == 2 and words[0] in _given_names() for words in names):
        return False
    return len({word for words in names for word in words}) == 2 * len(names)


def _words(heading: str) -> list[str]:
    return re.split(r"[ -]+", normalized_name(heading).translate(_PLAIN_LETTERS))


@cache
def _given_names() -> frozenset[str]:
    path = os.path.join(os.path.dirname(__file__), "given_names.txt")
    with open(path, encoding="utf-8") as file:
        return frozenset([*file.read().split(), *_FAMILY.split(), *_TITLES.split()])
