"""A move as a reader of another language is told to type it."""

import games
from games.core.text import noun
from games.core.tree import Item, Play, Several
from games.engine.parser import spoken

VOICE = games.start("bayon", 2, seed=1).speaker


def test_names_are_spoken_only_if_they_read_back_as_the_same_move():
    def said(*names):
        items = [Item(word, noun(name=name)) for word, name in zip("xy", names, strict=True)]
        root = Several(noun(name="?"), items, 1, 1, lambda words: Play(noun(name="!"), print))
        return spoken(root, ["x"], VOICE, "de")

    assert (said("Brücke", "Labor"), said("Brücke", "Brücke")) == ("Brücke", "x")
