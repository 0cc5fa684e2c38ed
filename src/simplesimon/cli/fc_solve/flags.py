"""Freecell Solver's command line: flags in order, each with at most one value, then the board."""

import re
import shlex
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from simplesimon.errors import InputError
from simplesimon.formats.disk import read_up_to
from simplesimon.formats.fc_solve_writer import Form
from simplesimon.formats.text import decode, printable

_LARGEST_FLAG_FILE = 2**20
_MOST_FLAG_FILES = 20

_FORMS = {
    ("-p", "--parseable-output"): {"rows": True},
    ("-t", "--display-10-as-t"): {"ten_as_t": True},
    ("-m", "--display-moves"): {"moves": True, "positions": False},
    ("-sam", "--display-states-and-moves"): {"moves": True, "positions": True},
    ("-sn", "--standard-notation"): {"tokens": True, "counts": False},
    ("-snx", "--standard-notation-extended"): {"tokens": True, "counts": True},
}
_FORM_FLAGS = {flag: choice for flags, choice in _FORMS.items() for flag in flags}

# These name the game themselves. Any other preset only tunes the search.
_SIMPLE_SIMON_PRESETS = ("the-last-mohican", "tlm")

# With any other value, these make a game that is not Simple Simon.
_RULE_FLAGS = {
    "--decks-num": ("1",),
    "--stacks-num": ("10",),
    "--freecells-num": ("0",),
    "--sequences-are-built-by": ("suit", "rank"),
    "--sequence-move": ("limited",),
    "--empty-stacks-filled-by": ("all",),
}

IGNORED_SWITCHES = frozenset(
    """-c --canonized-order-output -pi --display-parent-iter -s --state-output
    -sel --show-exceeded-limits -opt --optimize-solution --reparent-states --calc-real-depth
    -nst --next-soft-thread -nht --next-hard-thread -ni --next-instance -nf --next-flare
    """.split()  # noqa: SIM905
)
IGNORED_WITH_VALUE = frozenset(
    """-md --max-depth -tmss --trim-max-stored-states -to --tests-order
    -dto --depth-tests-order -dto2 --depth-tests-order2 -me --method -asw --a-star-weight
    --a-star-weights -seed -sp --set-pruning -opt-to --optimization-tests-order
    --patsolve-x-param --patsolve-y-param -step --soft-thread-step --st-name --prelude
    --scans-synergy --flare-name --flares-plan --flares-choice -fif --flares-iters-factor
    --cache-limit --iter-output-step
    """.split()  # noqa: SIM905
)


@dataclass(slots=True)
class Call:
    """What a command line asks for. Reading it ends at a `question`, a `fault` or the `board`."""

    is_simple_simon: bool = False
    form: Form = field(default_factory=Form)
    limits: dict[str, int] = field(default_factory=dict)
    progress: bool = False
    hint: bool = False
    output: str | None = None
    board: str | None = None
    layout: str | None = None  # This flag and the next are our own.
    rules: str = "suits-may-stay"
    question: str | None = None  # --version, or one of the --help flags
    fault: str | None = None

    @property
    def max_positions(self) -> int | None:
        return min((limit for limit in self.limits.values() if limit > 0), default=None)


def read_call(arguments: Iterable[str]) -> Call:
    words, call, files = deque(arguments), Call(), 0
    try:
        while words and call.board is None and call.question is None:
            word = words.popleft()
            if word == "--reset":
                call = Call()
            elif word == "--read-from-file":
                files += 1
                if files > _MOST_FLAG_FILES:
                    raise InputError(f"More than {_MOST_FLAG_FILES} files of flags were read.")
                words.extendleft(reversed(_flags_in(_value(word, words))))
            else:
                _apply(word, words, call)
    except InputError as error:
        call.fault = str(error)
    return call


def _apply(word: str, words: deque[str], call: Call) -> None:
    if word == "-" or not word.startswith("-"):
        call.board = word
    elif word in ("-h", "--help", "--version") or word.startswith("--help-"):
        call.question = word
    elif word in _FORM_FLAGS:
        call.form = call.form._replace(**_FORM_FLAGS[word])
    elif word in ("-g", "--game", "--preset"):
        call.is_simple_simon = _value(word, words) == "simple_simon"
    elif word in ("-l", "--load-config"):
        call.is_simple_simon |= _value(word, words) in _SIMPLE_SIMON_PRESETS
    elif word in _RULE_FLAGS:
        call.is_simple_simon &= _value(word, words) in _RULE_FLAGS[word]
    elif word in ("-mi", "--max-iters"):
        call.limits["iterations"] = _number(_value(word, words))
    elif word in ("-mss", "--max-stored-states"):
        call.limits["states"] = _number(_value(word, words))
    elif word in ("-o", "--output"):
        call.output = _value(word, words)
    elif word == "--rules":
        call.rules = _value(word, words)
    elif word == "--layout":
        call.layout = _value(word, words)
    elif word in ("-i", "--iter-output"):
        call.progress = True
    elif word in ("-hoi", "--hint-on-intractable"):
        call.hint = True
    elif word in IGNORED_WITH_VALUE:
        _value(word, words)
    elif word not in IGNORED_SWITCHES:
        raise InputError(
            f'Unknown option "{printable(word)}". Type "fc-solve --help" for usage information.'
        )


def _value(flag: str, words: deque[str]) -> str:
    if not words:
        raise InputError(f'The option "{flag}" needs a value.')
    return words.popleft()


def _number(text: str) -> int:
    """As fc-solve reads a limit: by its leading digits, with none meaning no limit."""
    digits = re.match(r"\s*\+?([0-9]{1,18})", text)
    return int(digits[1]) if digits else 0


def _flags_in(value: str) -> list[str]:
    """The words of the file in "FILE" or "SKIP,FILE", less the first SKIP of them."""
    skipping = re.fullmatch("([0-9]{1,9}),(.*)", value)
    skip, name = (int(skipping[1]), skipping[2]) if skipping else (0, value)
    try:
        data = read_up_to(name, _LARGEST_FLAG_FILE)
        if len(data) > _LARGEST_FLAG_FILE:
            raise ValueError("it is larger than 1 MiB")
        return shlex.split(decode(data).replace("\\\n", " "), comments=True)[skip:]
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise InputError(f'Could not read flags from "{printable(name)}": {reason}.') from None
