"""What may lie on top of a stack, and how a team would fare there, from one seat's knowledge alone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from games.bayon.components import BayonPack


def possible_tops(
    pack: BayonPack, continent: str, stack: Sequence[str | None], revealed: Collection[str]
) -> list[str]:
    """The sites that can lie on top of a stack, in which None stands for a site that the seat has not seen."""
    if stack and stack[0]:
        return [stack[0]]
    placed = {*stack, *revealed}
    return [site.id for site in pack.sites if site.continent == continent and site.id not in placed]


@dataclass(frozen=True)
class Prospect:
    tops: list[str]
    beaten: list[str]
    """The tops whose needs the team reaches."""

    @classmethod
    def of(cls, pack: BayonPack, tops: list[str], team: Collection[int]) -> "Prospect":
        return cls(tops, [site for site in tops if team and pack.suffices(team, site)])

    @property
    def sure(self) -> bool:
        return self.beaten == self.tops


def worth_of(pack: BayonPack, sites: Sequence[str]) -> str:
    """Write the lowest and the highest value, or the one number if they are the same."""
    values = sorted(pack.site[site].value for site in sites)
    return str(values[0]) if values[0] == values[-1] else f"{values[0]}–{values[-1]}"
