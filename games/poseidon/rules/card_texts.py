"""Card texts, generated from what the cards do."""

from collections.abc import Iterator
from itertools import groupby

from games.core.manual import Card
from games.core.text import Text, noun, sentences
from games.poseidon.components import Hex, PoseidonPack, SpecialCard, ship_word


def power_alone(card: SpecialCard) -> Text:
    enforced = [Text(f"power-{card.power}", amount=card.amount, hex=card.hex or [])] if card.power else []
    return sentences(*enforced, *card.own_text)


def _provisos(card: SpecialCard) -> list[Text]:
    closes = [Text("card-closes", hex=card.hex)] if card.hex else []
    return closes + [Text("card-survives")] * bool(card.survives and card.power)


def power_text(card: SpecialCard) -> Text:
    return sentences(power_alone(card), *_provisos(card))


def _prices(card: SpecialCard) -> Text:
    return Text("card-prices", card=card.id, price=card.price, income="/".join(map(str, card.income)))


def card_terms(card: SpecialCard) -> Text:
    return sentences(_prices(card), *_provisos(card))


def card_text(card: SpecialCard) -> Text:
    return sentences(_prices(card), power_text(card))


def reference(pack: PoseidonPack) -> Iterator[Card]:
    for card in pack.cards:
        yield Card(f"card-{card.id}", noun(card=card.id), card_text(card), component=card)
    for nation in pack.nations:
        facts = {"letter": nation.letter.upper(), "at": nation.home.upper(), "potentials": nation.potentials}
        home = pack.hex.get(nation.home) or Hex(at=nation.home)
        text = Text("about-nation", nation=nation.id, hex=home.at, named=bool(home.name), west=home.west, **facts)
        yield Card(f"nation-{nation.id}", noun(nation=nation.id), sentences(text, *nation.own_text), (), nation)
    for kind in pack.ships:
        text = Text("about-ship", price=kind.price, count=kind.count, two=kind.two_players)
        yield Card(f"ship-{ship_word(kind.range)}", Text("ship-name", ship=kind.range), text, component=kind)
    yield Card("track", Text("track-title"), noun(spaces=pack.track), component="track")
    # The map has no room for these names.
    long_named = sorted(
        entry.at for entry in pack.hexes if entry.name and max(map(len, entry.name.translations)) > 12
    )
    for row, spots in groupby(long_named, lambda spot: spot[0]):
        names = [Text("two-sentences", first=spot.upper(), second=noun(hex=spot)) for spot in spots]
        yield Card(f"row-{row}", Text("long-names-title", row=row.upper()), noun(names=names))
