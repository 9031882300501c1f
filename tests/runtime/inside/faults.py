"""Things that go wrong, which must be Python's exceptions and never a trap."""

import json
import re
import sys

DEPTH = 20_000
# These would end, block or rewire the interpreter, cut or not.
UNSAFE = re.compile(
    "faulthandler|sys|gc|_signal|_tracemalloc|atexit|_imp"
    "|.*(exit|abort|input|breakpoint|print|sleep|close|dup|chdir|interrupt|acquire|read|lock).*"
    "|.*(__enter__|__new__|__del__|kill|start_).*"
)


def evaluate(source):
    return repr(eval(source))


def forever(function):
    """Recursion that passes through C, by way of the given function."""

    def again(*_):
        return function(again)

    return again()


class Mirror:
    def __getattr__(self, name):
        return getattr(self, name)

    def __repr__(self):
        return f"{self!r}"

    def __lt__(self, other):
        return sorted([self, other])


RECURSIONS = {
    "a function": lambda: forever(lambda f: f()),
    "sorting by key": lambda: forever(lambda f: sorted([1], key=f)),
    "map": lambda: forever(lambda f: list(map(f, [1]))),
    "a generator": lambda: forever(lambda f: sum(f() for _ in [1])),
    "a substitution": lambda: forever(lambda f: re.sub("a", f, "a")),
    "a missing attribute": lambda: Mirror().a,
    "__repr__": lambda: repr(Mirror()),
    "__lt__": lambda: Mirror() < Mirror(),
    "reading lists": lambda: json.loads("[" * DEPTH + "]" * DEPTH),
    "reading objects": lambda: json.loads('{"a":' * DEPTH + "1" + "}" * DEPTH),
}


def recurse(_):
    """The names of those that raised anything but RecursionError, or nothing."""
    raised = {name: type(attempt(recursion)) for name, recursion in RECURSIONS.items()}
    return json.dumps([name for name, kind in raised.items() if kind is not RecursionError])


def use_deepest(opening):
    """Only JSON brings nested values in, so whatever it can read must be safe to handle."""
    for depth in range(DEPTH, 0, -50):
        text = opening * depth + "1" + {"[": "]", "{": "}"}[opening[0]] * depth
        if not isinstance(value := attempt(json.loads, text), RecursionError):
            break
    for use in (json.dumps, repr, str, json.loads(text).__eq__):
        attempt(use, value)
    return str(depth)


def attempt(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return error


def call_everything(_):
    """Every function of every built-in module, and every method of what they make."""
    samples = ((), (1,), ("a",), (b"a",), ([1],), (len,), (1, 1), (1, 1, 1), (len, [1]), ("a", "a"))
    made, called = {}, set()

    def call_members(owner):
        for name in dir(owner):
            member = attempt(getattr, owner, name)
            if callable(member) and not UNSAFE.fullmatch(name):
                called.add((getattr(owner, "__name__", type(owner)), name))
                for arguments in samples:
                    result = attempt(member, *arguments)
                    made.setdefault(type(result), result)

    for name in sys.builtin_module_names:
        if not UNSAFE.fullmatch(name):
            call_members(__import__(name))
    for value in list(made.values()):
        if not isinstance(value, type | type(sys)) and value is not globals():
            call_members(value)
    return str(len(called))


def fail(text):
    try:
        return {}[text]
    except KeyError as error:
        raise ValueError(f"no {text}") from error
