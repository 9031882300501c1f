"""What the toolbar and the dialogs show, made from the table of options."""

from ..options import OPTIONS, PRESET, PRESETS, Option, listed, needs_new_deal
from ..patterns import BY_NAME, Pattern
from ..settings import Settings
from ..storage.profile import ACTIONS, PREFERENCES, Profile
from .json_types import Json
from .narration import count_of
from .view import marked_cards

_FACES = {"J": "a jack", "Q": "a queen", "K": "a king", "A": "an ace"}
_PENALTIES = {
    "burn": "A wrong slap burns {} under the pile.",
    "burn-up": "A wrong slap burns {} face up on the pile.",
    "give": "A wrong slap gives {} to the last player.",
    "none": "A wrong slap costs nothing.",
}


def summary(rules: Settings) -> list[str]:
    """The rules now in force, a sentence or two each."""
    chances = listed([f"{n} after {_FACES[rank]}" for rank, n in rules.chances.items()], "and")
    lines = [
        "Take turns laying your top card. Win every card to win the game.",
        f"A face card gives the next seat chances to lay one too: {chances}. "
        "If they fail, whoever laid it takes the pile.",
    ]
    if rules.patterns:
        calls = listed([pattern.call.lower() for pattern in rules.patterns], "or")
        cards = "a card" if rules.penalty_cards == 1 else count_of(rules.penalty_cards, "card")
        lines.append(
            f"Slap a {calls} first to take the pile. {_PENALTIES[rules.penalty].format(cards)}"
        )
    else:
        lines.append("There is no slapping.")
    lines += filter(None, (option.says.get(rules.values[name]) for name, option in OPTIONS.items()))
    if rules.values["limit"] != OPTIONS["limit"].default:
        lines.append(f"The game stops at {count_of(rules.limit, 'card')}, and most cards wins.")
    return lines


def pattern_card(pattern: Pattern) -> Json:
    return {
        "name": pattern.name,
        "label": pattern.label,
        "call": pattern.call,
        "example": marked_cards(pattern.example, pattern),
    }


def rules_menu(rules: Settings) -> Json:
    values = rules.values
    return {
        "summary": summary(rules),
        "options": [_option(option, rules) for option in OPTIONS.values()],
        "presets": [
            {
                "name": name,
                "label": PRESET.choices[name],
                "active": preset.items() <= values.items(),
                "dealsAgain": needs_new_deal(values, values | preset),
            }
            for name, preset in PRESETS.items()
        ],
    }


def profile_menu(profile: Profile) -> Json:
    return {
        "preferences": [
            {"name": name, "label": option.label, "hint": option.hint, "on": profile.prefers(name)}
            for name, option in PREFERENCES.items()
        ],
        "keys": [
            {"action": action, "label": label, "keys": profile.keys_for(action)}
            for action, (label, _) in ACTIONS.items()
        ],
    }


def _option(option: Option, rules: Settings) -> Json:
    value = rules.values[option.name]
    choices = dict(option.choices)
    choices.setdefault(value, f"{value} ms" if option.name == "skill" else value)
    pattern = BY_NAME.get(option.name)
    if option.name == "jokers":
        pattern = BY_NAME["joker"]
    return {
        "name": option.name,
        "label": option.label,
        "group": option.group,
        "hint": option.hint,
        "value": value,
        "isSwitch": "on" in choices,
        "choices": list(choices.items()),
        "range": [option.numbers[0], option.numbers[-1]] if option.numbers else None,
        "dealsAgain": option.deals_again,
        "obstacle": option.obstacle(rules.values),
        "example": marked_cards(pattern.example, pattern) if pattern else [],
    }
