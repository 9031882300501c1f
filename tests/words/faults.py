"""What is wrong with a catalogue, given how the source uses it."""

import json
import re
from collections import Counter, defaultdict
from gettext import c2py

_PLACEHOLDER = r"\{([a-z]+)\}"
_QUIP = r".*\.(gloat|groan)\d"
_LONGEST_QUIP = 14


def faults(text, uses, english):
    """`text` is a catalogue's file."""
    pairs = json.loads(text, object_pairs_hook=list)
    messages = dict(pairs)
    found = [f"{key} is there twice" for key, n in Counter(k for k, _ in pairs).items() if n > 1]
    found += [f"{key} is not text" for key, each in pairs if not (each and isinstance(each, str))]
    if found:
        return found
    forms = messages["language.plural-forms"].split()
    if set(map(c2py(messages["language.plural-rule"]), range(200))) != set(range(len(forms))):
        found.append("language.plural-rule does not choose among language.plural-forms")
    if len(messages["language.months"].split()) != 12:
        found.append("language.months does not name twelve months")

    by_key = defaultdict(list)
    for use in uses:
        by_key[use.key].append(use)
    stems, english_stems = _stems(messages, forms), _stems(english, ("one", "other"))
    found += _missing(uses, stems, english_stems)
    for stem, variants in stems.items():
        key, _, context = stem.partition("_")
        callers = [use for use in by_key[key] if context in use.contexts or not context]
        if not callers:
            found.append(f"{stem} is not used")
            continue
        if variants.keys() != {""}:
            if not all(use.counts for use in callers):
                found.append(f"{stem} has plural forms, but no count to choose by")
            elif variants.keys() != {*forms}:
                found.append(f"{stem} needs exactly the forms {', '.join(forms)}")
        model = english_stems.get(stem) or english_stems.get(key, {})
        needed = _placeholders(model.get("other") or model.get("", ""))
        for form, message in variants.items():
            name = f"{stem}_{form}" if form else stem
            spared = {"count"} if form not in ("", "other") else set()  # "a card"
            found += (
                f"{name} {fault}" for fault in _wording(key, message, callers, needed - spared)
            )
    return sorted(set(found))


def _stems(messages, forms):
    """Each message's plural forms, by its key and context."""
    stems = defaultdict(dict)
    for name, message in messages.items():
        stem, _, form = name.rpartition("_")
        if form not in forms:
            stem, form = name, ""
        stems[stem][form] = message
    return dict(stems)


def _missing(uses, stems, english_stems):
    yield from (f"{stem} is missing" for stem in english_stems.keys() - stems.keys())
    for use in uses:
        for context in use.contexts:
            if not (use.optional or use.key in stems or f"{use.key}_{context}" in stems):
                yield f"{use.key} is missing"


def _placeholders(message):
    return set(re.findall(_PLACEHOLDER, message))


def _wording(key, message, callers, needed):
    if re.search("[{}]", re.sub(_PLACEHOLDER, "", message)):
        yield "has a stray brace"
    for use in callers:
        for name in _placeholders(message) - use.supplies:
            yield f"has {{{name}}}, which {use.place} does not supply"
    yield from (f"lacks {{{name}}}" for name in needed - _placeholders(message))
    if re.fullmatch(_QUIP, key) and len(message) > _LONGEST_QUIP:
        yield f"is over {_LONGEST_QUIP} characters"
    if "'" in message:
        yield "has ' for ’"
    if re.search(" [:;!?»]|« ", message) and key != "language.plural-rule":
        yield "could break a line at its punctuation: use a no-break space"
