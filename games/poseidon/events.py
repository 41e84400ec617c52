"""What can happen in Poseidon."""

from games.core.events import Event
from games.core.text import Text
from games.poseidon.components import ENDLESS


class DraftBegan(Event):
    cash: int


class CardBought(Event):
    seat: int
    card: str
    price: int


class MerchantRoundBegan(Event):
    round: int


class Founded(Event):
    seat: int
    nation: str
    prestige: int
    issued: int
    bought: int


class Bought(Event):
    seat: int
    nation: str
    price: int


class Sold(Event):
    seat: int
    nation: str
    count: int
    amount: int


class TurnEnded(Event):
    seat: int


class PrestigeFell(Event):
    nation: str
    prestige: int


class Crowned(Event):
    seat: int
    nation: str
    rival: int


class CrownLeft(Event):
    seat: int
    nation: str


class ShipDiscarded(Event):
    ship: int


class NationRoundBegan(Event):
    round: int


class CardKept(Event):
    seat: int
    card: str


class CardUsed(Event):
    seat: int
    card: str


class IncomePaid(Event):
    seat: int
    amount: int


class Gifted(Event):
    nation: str
    amount: int


class WindRose(Event):
    nation: str
    amount: int


class Doubled(Event):
    hex: str


class ChoseAllowance(Event):
    nation: list[str]
    count: int


class AllowanceTaken(Event):
    seat: int
    amount: int
    nation: list[str]


class Explored(Event):
    nation: str
    hex: str


class PostBuilt(Event):
    nation: str
    hex: str


class HomeBuilt(Event):
    nation: str
    hex: str


class Donated(Event):
    nation: str
    hex: str
    amount: int


class ExploringEnded(Event):
    nation: str


class RoutePlotted(Event):
    nation: str
    hex: str


class RouteDropped(Event):
    nation: str


class Sailed(Event):
    nation: str
    hex: list[str]
    value: int
    prestige: int
    route: list[str]


class Stayed(Event):
    nation: str
    amount: int


class NoFleet(Event):
    nation: str


class ShipBought(Event):
    nation: str
    ship: int
    price: int


class TradedIn(Event):
    nation: str
    ship: int
    amount: int

    def warning(self, seat: int) -> Text | None:
        return Text("warn-same-ship") if self.ship == ENDLESS else None


class PhaseBegan(Event):
    phase: int
    ship: int

    def warning(self, seat: int) -> Text:
        return Text("warn-phase", phase=self.phase)


class ShipsScrapped(Event):
    nation: list[str]
    ship: int

    def warning(self, seat: int) -> Text:
        return Text("warn-scrapped", nation=self.nation, ship=self.ship)


class LeftShipless(Event):
    nation: list[str]


class ChoseIssue(Event):
    nation: str
    count: int


class Issued(Event):
    nation: str
    count: int
    amount: int


class ShipOffered(Event):
    nation: str
    seller: str
    ship: int
    price: int


class Countered(Event):
    seller: str
    price: int


class OfferRefused(Event):
    seat: int


class OfferWithdrawn(Event):
    nation: str


class ShipSold(Event):
    nation: str
    seller: str
    ship: int
    price: int


class RescueBegan(Event):
    nation: str
    ship: int
    price: int


class KingPaid(Event):
    seat: int
    nation: str
    amount: int


class WentBankrupt(Event):
    seat: int
    nation: str

    def warning(self, seat: int) -> Text | None:
        return Text("warn-bankrupt") if seat == self.seat else None


class NationDone(Event):
    nation: str


class GameEnded(Event):
    round: int
