"""Work for the parts of CPython that lean on tables and texts, which a wrong cut would blank."""

import binascii
import datetime
import errno
import json
import math
import os
import re
import time
from binascii import crc32

# Every character that Unicode has assigned or might soon, and a sample of the empty planes.
CHARACTERS = [chr(n) for n in (*range(0x20000), *range(0x20000, 0x110000, 61))]
EVERY_SCRIPT = "".join(CHARACTERS)
FLOATS = [
    *(sign * 1.37**n for n in range(-2300, 2250, 7) for sign in (1, -1)),
    *(n / 257 for n in range(-2000, 2000)),
    *(0.0, -0.0, math.inf, -math.inf, math.nan, 5e-324),
]


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return f"{type(error).__name__}: {error}"


def characters():
    for name in dir(str):
        if name.startswith("is"):
            yield bytes(map(getattr(str, name), CHARACTERS))
    for name in ("lower", "upper", "title", "casefold", "swapcase", "split", "splitlines"):
        yield getattr(EVERY_SCRIPT, name)()
    yield [int(each) for each in CHARACTERS if each.isdecimal()]
    yield repr(EVERY_SCRIPT), json.loads(json.dumps(EVERY_SCRIPT)), sorted(EVERY_SCRIPT[::-3])
    yield [
        re.findall(pattern, EVERY_SCRIPT)
        for pattern in (r"\w+", r"\d", r"\s", r"(?i)[\u017f-\u01c6k]")
    ]


def encodings():
    for codec in ("utf-8", "utf-16", "utf-32", "latin-1", "ascii"):
        for errors in ("strict", "replace", "backslashreplace", "surrogateescape", "surrogatepass"):
            yield outcome(EVERY_SCRIPT[::37].encode, codec, errors)
            yield outcome(bytes(range(256)).decode, codec, errors)
    noise = EVERY_SCRIPT.encode("utf-8", "replace")
    yield [crc32(noise[start:]) for start in range(9)], binascii.crc_hqx(noise, 0)
    yield binascii.a2b_base64(binascii.b2a_base64(noise)), binascii.unhexlify(noise.hex())


def numbers():
    for name in sorted(vars(math)):
        if callable(function := getattr(math, name)) and not name.startswith("_"):
            yield [outcome(function, x) for x in (*FLOATS, *range(130))]
            yield [outcome(function, x, y) for x in (*FLOATS[::97], 90) for y in (-2.5, 3, 0.1)]
    yield [(repr(x), float(repr(x)), x.hex(), outcome(round, x, 3)) for x in FLOATS]
    for base in range(2, 37):
        big = int("10" * 900, base)
        yield big**3 % 10**500, big // 7**300, pow(big, 65537, 2**521 - 1), outcome(str, big**9)


def formats():
    values = (0, -(10**30), 1234567.891, 1e-9, math.nan, 2 + 3j, True, None, "é猫🐀", b"\xff", [1])
    for value in values:
        for kind in "bcdeEfFgGnorsxX%a":
            for flags in ("", "+012", "#.3", ",", "_", "*^20"):
                yield (
                    outcome(format, value, flags + kind),
                    outcome(f"%{flags}{kind}".__mod__, value),
                )


def dates():
    for ordinal in range(1, 3_652_059, 9973):
        day = datetime.date.fromordinal(ordinal)
        yield day, day.isocalendar(), day.ctime(), day.strftime("%a %A %b %B %j %U %x %p")
    yield outcome(datetime.date.fromisoformat, "2023-02-29"), time.gmtime(10**9)


def errors():
    yield [os.strerror(code) for code in sorted(errno.errorcode)]
    for source in ("1 +", "f(a=1, 2)", "x = (", "if x\n y", "def f(a, a): 1", "0777", "f'{a!z}'"):
        yield outcome(compile, source, "<text>", "exec")
    values = (None, 1, 1.5, "a", b"a", (1,), [1], {1: 1}, {1}, range(2))
    for value in values:
        for name in dir(value):
            if name not in ("__doc__", "__dir__", "__hash__", "__init_subclass__"):
                for arguments in ((), *((each,) for each in values), (1, 1), ("a", "a")):
                    result = outcome(getattr(eval(repr(value)), name), *arguments)
                    if isinstance(result, set):  # whose order differs from run to run
                        result = sorted(map(repr, result))
                    yield re.sub("0x[0-9a-f]+", "", repr(result))


def digests(_):
    checks = (characters, encodings, numbers, formats, dates, errors)
    return json.dumps({f.__name__: [crc32(ascii(x).encode()) for x in f()] for f in checks})
