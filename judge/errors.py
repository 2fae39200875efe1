"""Every error that Playproof reports without a traceback."""


class PlayproofError(Exception):
    """The message names the cause and, where there is one, the remedy."""


class InputError(PlayproofError):
    """A user's file, folder or argument cannot be used."""


class GameError(InputError):
    """A reference game cannot be part of the benchmark."""


class PatchError(InputError):
    """A patch does not apply."""


class GateError(PlayproofError):
    """A stage's output contradicts a fact that every valid benchmark has."""


class MachineError(PlayproofError):
    """A fault of ours or of the machine. The work is `unscored` and tried again, never counted as zero."""


class CrashError(MachineError):
    """The engine died while a game ran. It is the game's doing only if it happens again, and to that game alone."""


class StoppedError(PlayproofError):
    """A game hung, crashed its engine or broke a limit. That is the game's own failure."""


class OverrunError(StoppedError):
    """The driver counted a game past a limit, such as the turns of a loop. No clock is involved, so it recurs."""
