"""The keys of a US keyboard, by their `KeyboardEvent.code` names."""

import difflib
from string import ascii_uppercase
from typing import Any

from playproof.judge.errors import InputError

_NAMED = {
    "Backspace": 8, "Tab": 9, "Enter": 13, "Pause": 19, "CapsLock": 20, "Escape": 27, "PageUp": 33, "PageDown": 34,
    "End": 35, "Home": 36, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Insert": 45,
    "Delete": 46, "ContextMenu": 93, "NumLock": 144, "ScrollLock": 145,
}  # fmt: skip
_PUNCTUATION = {
    "Space": ("  ", 32), "Semicolon": (";:", 186), "Equal": ("=+", 187), "Comma": (",<", 188), "Minus": ("-_", 189),
    "Period": (".>", 190), "Slash": ("/?", 191), "Backquote": ("`~", 192), "BracketLeft": ("[{", 219),
    "Backslash": ("\\|", 220), "BracketRight": ("]}", 221), "Quote": ("'\"", 222),
}  # fmt: skip
_MODIFIERS = {"Shift": 16, "Control": 17, "Alt": 18, "Meta": 91}
_NUMPAD = {"Multiply": ("*", 106), "Add": ("+", 107), "Subtract": ("-", 109), "Decimal": (".", 110)}
_NUMPAD |= {"Divide": ("/", 111), "Enter": ("Enter", 13)} | {str(n): (str(n), 96 + n) for n in range(10)}

# code, key, key with Shift, keyCode, location
_ROWS = [
    *((code, code, code, number, 0) for code, number in _NAMED.items()),
    *((code, pair[0], pair[1], number, 0) for code, (pair, number) in _PUNCTUATION.items()),
    *((f"Key{letter}", letter.lower(), letter, ord(letter), 0) for letter in ascii_uppercase),
    *((f"Digit{n}", str(n), ")!@#$%^&*("[n], 48 + n, 0) for n in range(10)),
    *((f"F{n}", f"F{n}", f"F{n}", 111 + n, 0) for n in range(1, 13)),
    *((f"{key}Left", key, key, number, 1) for key, number in _MODIFIERS.items()),
    *((f"{key}Right", key, key, number, 2) for key, number in _MODIFIERS.items()),
    *((f"Numpad{name}", key, key, number, 3) for name, (key, number) in _NUMPAD.items()),
]
_KEYS = {
    row[0].lower(): dict(zip(("code", "key", "shifted", "keyCode", "location"), row, strict=True)) for row in _ROWS
}


def describe_key(code: str) -> dict[str, Any]:
    if code.lower() not in _KEYS:
        likely = [prefix + code.lower() for prefix in ("key", "digit", "arrow") if prefix + code.lower() in _KEYS]
        close = likely or difflib.get_close_matches(code.lower(), _KEYS, 1) or ["arrowright"]
        raise InputError(f"unknown key {code!r}; use a KeyboardEvent.code name, such as {_KEYS[close[0]]['code']}")
    return _KEYS[code.lower()]
