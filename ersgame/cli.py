"""The `ersgame` command."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from . import __version__
from .deal import deal, parse_seed, read_deal
from .errors import InputError, quote
from .options import OPTIONS, PRESET, SEATING, Values, parse_options, whole_number
from .rng import random_seed
from .settings import Settings
from .simulate import Simulation

_PROGRESS_AFTER_S = 1.0


def main(argv: Sequence[str] | None = None, site: Path | None = None) -> None:
    """`site` stands in for the bundled one when run from a checkout."""
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or words[0].startswith(("--port", "--no-browser")):
        words.insert(0, "play")
    arguments = _parser().parse_args(words, argparse.Namespace(site=site))
    try:
        arguments.run(arguments)
    except (InputError, OSError) as fault:
        print(f"ersgame: {fault}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="ersgame", description="Egyptian Rat Screw.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], None], about: str, **more: Any
    ) -> Callable[..., object]:
        subparser = commands.add_parser(name, help=about, description=about, **more)
        subparser.set_defaults(run=run)
        return subparser.add_argument

    add = command("play", _play, "serve the game and open it (the default)")
    add("--no-browser", action="store_true", help="only print the address")
    add("--port", type=int, help="saves belong to a port, so the default one is fixed")

    add = command("export", _export, "write the site into a folder, or the game into one file")
    add("path", type=Path, metavar="PATH", help="a folder, or a name ending in .html")
    add("--site-url", metavar="URL", help="where the site will be, for link previews and Share")

    rules = (f"  {o.name:<19}{o.accepted}" for o in OPTIONS.values() if o.group != SEATING)
    add = command(
        "simulate",
        _simulate,
        "play computers against each other, without waiting",
        epilog="rules:\n" + "\n".join(rules),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add("--games", default="1", metavar="N", help="how many games (default: 1)")
    add("--seats", metavar="SKILLS", help="a skill for each seat, such as easy,hard or 550,medium")
    add("--seed", metavar="N", help="the first game's seed (default: a random one)")
    add("--deal", default="", metavar="TEXT", help="the hands, as in --deal=7h7s2c/5d5c")
    add("--speed", help=OPTIONS["speed"].accepted)
    add("--preset", metavar="NAME", help=PRESET.accepted)
    add("--rule", action="append", default=[], metavar="NAME=VALUE", help="may be repeated")
    add("--jobs", metavar="N", help="how many cores to use (default: all)")
    add("--json", action="store_true", help="print the totals as JSON")
    return parser


def _play(arguments: argparse.Namespace) -> None:
    from .hosting import DEFAULT_PORT, bundled_site, serve  # noqa: PLC0415 (slow to import)

    port = DEFAULT_PORT if arguments.port is None else arguments.port
    serve(arguments.site or bundled_site(), port, open_browser=not arguments.no_browser)


def _export(arguments: argparse.Namespace) -> None:
    from .hosting import bundled_site, export  # noqa: PLC0415

    export(arguments.site or bundled_site(), arguments.path, arguments.site_url)
    print(f"Wrote {arguments.path}")


def _simulate(arguments: argparse.Namespace) -> None:
    games = _count("--games", arguments.games)
    jobs = _count("--jobs", arguments.jobs) if arguments.jobs else 0
    simulation = _simulation(arguments)
    if sys.stderr.isatty():
        from tqdm import tqdm  # noqa: PLC0415

        with tqdm(total=games, unit=" games", delay=_PROGRESS_AFTER_S, leave=False) as bar:
            totals = simulation.run(games, jobs, bar.update)
    else:
        totals = simulation.run(games, jobs)
    print(json.dumps(totals) if arguments.json else _summary(totals))


def _count(flag: str, text: str) -> int:
    count = whole_number(text.strip())
    if not count:
        raise InputError(f"{flag} cannot be {quote(text)}: use a whole number from 1 up.")
    return count


def _simulation(arguments: argparse.Namespace) -> Simulation:
    values: Values = {}
    for name in (PRESET.name, "speed"):
        if (text := getattr(arguments, name)) is not None:
            values |= parse_options({name: text})
    for rule in arguments.rule:
        name, equals, text = rule.partition("=")
        if not equals:
            raise InputError(f"--rule cannot be {quote(rule)}: use NAME=VALUE, such as tens=on.")
        values |= parse_options({name: text})

    skills = []
    if arguments.seats is not None:
        skills = [OPTIONS["skill"].parse(skill) for skill in arguments.seats.split(",")]
    if seats := len(skills or (read_deal(arguments.deal) if arguments.deal else ())):
        opponents = str(seats - 1)
        if not 2 <= seats <= 6:
            raise InputError(f"--seats needs two to six skills, and has {seats}.")
        if values.setdefault("opponents", opponents) != opponents:
            raise InputError(f"opponents={values['opponents']} does not fit {seats} seats.")
    rules = Settings(values)
    seed = random_seed() if arguments.seed is None else parse_seed(arguments.seed)
    deal(rules, seed, arguments.deal)  # refuse a bad deal before any worker starts
    return Simulation(
        rules.values, skills or [rules.values["skill"]] * rules.seats, seed, arguments.deal
    )


def _summary(totals: dict[str, Any]) -> str:
    games = totals["games"]
    lines = [
        f"{games:,} game{'s' * (games > 1)} from seed {totals['seed']}: "
        f"{totals['cards']:,} cards laid, {totals['piles']:,} piles taken, "
        f"{totals['stopped_at_limit']:,} stopped at the card limit.",
        "",
        f"{'Seat':<6}{'Skill':<9}{'Wins':>9}{'Share':>8}{'Chances':>11}{'Missed':>8}{'Reaction':>10}",
    ]
    for number, seat in enumerate(totals["seats"]):
        missed = f"{seat['missed'] / seat['chances']:.1%}" if seat["chances"] else "-"
        reaction = f"{seat['mean_reaction_ms']:.0f} ms" if seat["mean_reaction_ms"] else "-"
        lines.append(
            f"{number:<6}{seat['skill']:<9}{seat['wins']:>9,}{seat['wins'] / games:>8.1%}"
            f"{seat['chances']:>11,}{missed:>8}{reaction:>10}"
        )
    return "\n".join(lines)
