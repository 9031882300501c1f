"""A run's totals as a table for the terminal."""

from typing import Any

from ..words import say

_HEADINGS = ("Seat", "Skill", "Wins", "Share", "95% interval", "Chances", "Missed", "Reaction")
_WORD_COLUMNS = 2


def summary(totals: dict[str, Any]) -> str:
    games = totals["games"]
    rows = [_HEADINGS, *(_row(n, seat, games) for n, seat in enumerate(totals["seats"]))]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = [
        "   ".join(
            cell.ljust(widths[n]) if n < _WORD_COLUMNS else cell.rjust(widths[n])
            for n, cell in enumerate(row)
        )
        for row in rows
    ]
    heading = (
        f"{games:,} game{'s' * (games > 1)} from seed {totals['seed']}: "
        f"{totals['cards']:,} cards laid, {totals['piles']:,} piles taken, "
        f"{totals['stopped_at_limit']:,} stopped at the card limit."
    )
    return "\n".join([heading, _length(totals), "", *table])


def _length(totals: dict[str, Any]) -> str:
    minutes, interval = totals["mean_minutes"], totals["mean_minutes_interval"]
    if not interval:
        return f"It lasts {minutes:.1f} minutes."
    low, high = interval
    return f"A game lasts {minutes:.1f} minutes on average (95% interval {low:.1f} to {high:.1f})."


def _row(number: int, seat: dict[str, Any], games: int) -> tuple[str, ...]:
    low, high = seat["win_interval"]
    reaction = seat["mean_reaction_ms"]
    return (
        str(number),
        say(f"rival.{seat['rival']}.name") if "rival" in seat else str(seat["skill"]),
        f"{seat['wins']:,}",
        f"{seat['wins'] / games:.1%}",
        f"{low:.1%} to {high:.1%}",
        f"{seat['chances']:,}",
        f"{seat['missed'] / seat['chances']:.1%}" if seat["chances"] else "-",
        "-" if reaction is None else f"{reaction:.0f} ms",
    )
