import pytest

from rules.words import counted, key_of, listed, ordinal, possessive


@pytest.mark.parametrize(
    ("name", "whose"), [("Ada", "Ada's"), ("Rustlers", "Rustlers'"), ("Trail Boss", "Trail Boss's")]
)
def test_a_name_that_may_be_plural_takes_an_apostrophe_alone(name, whose):
    assert possessive(name) == whose


@pytest.mark.parametrize(("number", "words"), [(0, "0 days"), (1, "1 day"), (2, "2 days")])
def test_only_one_of_a_thing_is_singular(number, words):
    assert counted(number, "day") == words


def test_a_word_can_bring_its_own_plural():
    assert [counted(number, "Die", "Dice") for number in (1, -1, 3)] == [
        "1 Die",
        "−1 Die",
        "3 Dice",
    ]


@pytest.mark.parametrize(
    ("things", "words"),
    [([], ""), (["Ada"], "Ada"), (["Ada", "Eli"], "Ada and Eli"), ([1, 2, 3], "1, 2 and 3")],
)
def test_a_list_reads_as_a_phrase(things, words):
    assert listed(things) == words


def test_a_list_can_offer_a_choice():
    assert listed(["Streetwise", "Survival"], "or") == "Streetwise or Survival"


def test_small_ordinals_are_spelled_out():
    assert [ordinal(number) for number in (1, 8, 9)] == ["first", "eighth", "ninth"]


@pytest.mark.parametrize("words", ["10th", "11th", "12th", "13th", "21st", "22nd", "23rd", "111th"])
def test_larger_ordinals_take_their_english_ending(words):
    assert ordinal(int(words[:-2])) == words


@pytest.mark.parametrize("name", ["Lie Low", "lie_low", "LIE-LOW", "  lie   low "])
def test_a_name_finds_its_row_however_it_is_typed(name):
    assert key_of(name) == "lie_low"
