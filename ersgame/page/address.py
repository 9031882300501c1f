"""The page's address: which game it asks for, and what it should say of the game in play."""

from dataclasses import dataclass, field

from ..deal import deal, parse_seed, read_deal, write_deal
from ..errors import InputError
from ..options import DEFAULTS, OPTIONS, PRESET, Values, needs_new_deal, parse_option
from ..settings import Settings, reconciled
from ..storage.saves import Save

Pairs = list[tuple[str, str]]

#: Every parameter that means something here.
PARAMETERS = ("seed", "deal", "daily", PRESET.name, *OPTIONS)


@dataclass
class Link:
    rules: Settings
    seed: int | None = None
    deal_text: str = ""
    daily: str = ""
    #: The options that the address itself sets.
    named: Values = field(default_factory=dict)
    #: Parameters that are somebody else's.
    others: Pairs = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def leads_to(self, save: Save) -> bool:
        values = save.match.game.rules.values
        if self.seed is None:
            # A link to a party game should not open yesterday's Classic one.
            return self.named.items() <= values.items() and self.deal_text in ("", save.deal_text)
        same_deal = (self.seed, self.deal_text) == (save.match.seed, save.deal_text)
        same_table = not needs_new_deal(self.rules.values, values)
        return same_deal and same_table and self.daily in ("", save.daily)


def read_address(pairs: Pairs, stored: Values) -> Link:
    """What the address omits, or gets wrong, comes from the stored settings."""
    link = Link(reconciled(stored)[0])
    given = {}
    for name, text in pairs:
        if (key := name.strip().lower()) in PARAMETERS:
            given[key] = text
        else:
            link.others.append((name, text))
    # A rule overrides its preset, a deal depends on the decks, and the daily deal overrides all.
    for name in (PRESET.name, *OPTIONS, "seed", "deal", "daily"):
        try:
            if name in given:
                _read_parameter(link, name, given[name], stored)
        except InputError as fault:
            link.problems.append(f"The address is partly ignored: {fault}")
    link.rules, dropped = reconciled(stored | link.named)
    for name in dropped.keys() & link.named.keys():
        link.problems.append(f"The address's {name} is ignored. {dropped[name]}")
        del link.named[name]
    return link


def _read_parameter(link: Link, name: str, text: str, stored: Values) -> None:
    if name == "seed":
        link.seed = parse_seed(text)
    elif name == "deal":
        hands = read_deal(text)
        seats = {"opponents": str(len(hands) - 1)}
        deal(reconciled(stored | link.named | seats)[0], 0, text)
        link.deal_text = write_deal(hands)
        link.named |= seats
    elif name == "daily":
        from ..progress.daily import daily_deal  # noqa: PLC0415

        link.daily, link.seed, link.named = daily_deal(text)
        link.deal_text = ""
    else:
        link.named |= parse_option(name, text)


def _deal_parameters(save: Save) -> Pairs:
    return [("seed", str(save.match.seed)), *([("deal", save.deal_text)] if save.deal_text else [])]


def address_of(save: Save, stored: Values) -> Pairs:
    """Enough to get this game back in this browser."""
    if save.daily:
        return [("daily", save.daily), *_deal_parameters(save)]
    usual = DEFAULTS | stored
    values = save.match.game.rules.values
    return _deal_parameters(save) + [(n, value) for n, value in values.items() if value != usual[n]]


def share_link(save: Save) -> Pairs:
    """Enough to get this game in any browser, whatever its settings."""
    if save.daily:
        return address_of(save, {})
    return _deal_parameters(save) + list(save.match.game.rules.values.items())
