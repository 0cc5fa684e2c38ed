"""Texts with what each must give, from the Python reader and from the page's alike."""

import json
import re
from itertools import zip_longest

from formats.writing import SPELLINGS, columns, kpat_save, picture, piles, quoted, squeezed

from simplesimon import Move, Position, board_text, deal
from simplesimon.formats.boards import board_json
from simplesimon.formats.pictures import picture_lines

SCORPION = deal(1, game="scorpion")
FACE_UP = Position(SCORPION.play(SCORPION.legal_moves()[-1]).columns, game="scorpion")
OPEN = Position(SCORPION.columns, game="scorpion", reserve=SCORPION.reserve)
FRESH = deal(116)
TEXT = board_text(FRESH)
LINES = TEXT.splitlines()
SPADES = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
HEARTS = SPADES.replace("S", "H") + " AH"
GERMAN = str.maketrans({"C": "Kr", "D": "Ka", "H": "He", "S": "Pi", "Q": "D", "J": "B", "T": "10"})
MID_GAME = FRESH.play(Move("2S", 0, 3))
STAIRS = "AD 5D KC 7C KH TH TD 5C QH 8H/QS AH 9C 8C KS AC 6S KD 7S/4D 5H 2C 6H 6C JS 4C/" + (
    "3H 2H 3C 8D 6D 7H 3D/9D 2D 7D 9H 4H 8S/TS JH 4S QD 9S/2S JD 5S 3S/AS QC/JC/TC"
)


def columns_as_rows(label):
    rows = picture(FRESH).splitlines()
    return "".join(f"{label.format(n)}{row}\n" for n, row in enumerate(rows, 1))


def each_line(form):
    return "".join(form.format(line, number=number) + "\n" for number, line in enumerate(LINES, 1))


AS_PEOPLE_SAVE_IT = {
    "lower case": TEXT.lower(),
    "tens and ones": TEXT.replace("T", "10").replace("A", "1"),
    "symbols": TEXT.translate(str.maketrans("CDHS", "♣♦♥♠")),
    "symbols on the foundations": "Foundations: ♥-0, ♣-0\nFC: - -\n" + TEXT,
    "emoji": TEXT.replace("H", "♥\ufe0f"),
    "commas": TEXT.replace(" ", ", "),
    "tabs": TEXT.replace(" ", "\t"),
    "no-break spaces": TEXT.replace(" ", "\xa0"),
    "spreadsheet": each_line('"{}";;').replace(" ", '";"') + ";;;\n",
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "no last newline": TEXT.rstrip(),
    "blank lines around": f"\n \n{TEXT}\n\n",
    "double spacing": TEXT.replace("\n", "\n\n"),
    "title": f"Simple Simon 116, as dealt on 1/2/2024\n\n{TEXT}",
    "number for a title": f"116\n{TEXT}",
    "closing remark": f"{TEXT}Good luck with the AS!\n",
    "comments": f"# AS KD\n{TEXT}".replace("8H\n", "// the last\n8H  # not 8S\n"),
    "rule": f"/////////\n{TEXT}",
    "fence": f"```\n{TEXT}```\n",
    "colours": each_line("\x1b[31m{}\x1b[0m"),
    "colons": "Foundations: H-0 C-0 D-0 S-0 \nFreecells:\n" + each_line(": {}"),
    "numbered": each_line("{number}. {}"),
    "lettered": "".join(
        f"{letter}: {line}\n" for letter, line in zip("ABCDEFGHIJ", LINES, strict=True)
    ),
    "labelled": each_line("Column {number}: {}"),
    "mark in a string": "\ufeff" + TEXT,
    "JSON": board_json(FRESH),
    "JSON, indented": "Deal 116\n" + json.dumps(json.loads(board_json(FRESH).lower()), indent=2),
    "JSON of --deal-only": board_json(FRESH)[:-1] + ', "foundations": ["", "", "", ""]}',
    "JSON with spare commas": board_json(FRESH).replace("]", ",]"),
    "row": f"116\t{FRESH}\n",
    "row without a name": str(FRESH),
    "suit first": columns(FRESH, SPELLINGS["symbol first"]),
    "angle brackets": columns(FRESH, "<{}>".format),
    "bold": columns(FRESH, "**{}**".format),
    "dashes between cards": TEXT.replace(" ", "-"),
    "no spaces": TEXT.replace(" ", ""),
    "full stops": TEXT.replace("\n", ".\n"),
    "lists on lines": "".join(json.dumps(line.split()) + "\n" for line in LINES),
    "counted from 0": "".join(f"[{n}] {line}\n" for n, line in enumerate(LINES)),
    "a mail": f"On Monday you wrote:\n{quoted(TEXT)}> -- \n> Ann\n\nIs it as bad as that?\n",
    "an empty column in a spreadsheet": "".join(
        line.replace(" ", ",").replace(",", ",,", 1) + "\n" for line in LINES
    ),
    "picture": picture(FRESH),
    "picture in a letter": f"Dear Ann,\n\n{picture(FRESH)}\nAny ideas?\n",
    "picture in a box": "┌──┐\n" + picture(FRESH, between="│", edge="│") + "└──┘\n",
    "picture with letters": "A,B,C,D,E,F,G,H,I,J\n" + picture(FRESH, between=",", align=None),
    "picture with close numbers": "1 2 3 4 5 6 7 8 9 10\n" + picture(FRESH),
    "picture with named rows": columns_as_rows("Row {}: "),
    "columns as strings": json.dumps(LINES),
    "a board in JSON": json.dumps({"Name": "x", "Board": str(FRESH)}),
    "row with a title": f"Deal 116: {FRESH}",
    "row in words": columns(FRESH, SPELLINGS["words"], between=", ").strip().replace("\n", "/"),
    "row with bars": " | ".join(LINES),
    "KPat": kpat_save(FRESH),
}

BLANK_LINES = [
    (f"\n{SPADES}\n\nAS" + "\n" * 7, [0, 12, 0, 1, 0, 0, 0, 0, 0, 0]),
    (f"{SPADES}\n\nAS" + "\n" * 20, [12, 0, 1, 0, 0, 0, 0, 0, 0, 0]),
    ("\n" * 20 + f"{SPADES}\n\nAS", [0, 0, 0, 0, 0, 0, 0, 12, 0, 1]),
    (f"\n\n{SPADES}" + "\n" * 9 + "AS\n\n\n", [12, 0, 0, 0, 0, 0, 0, 0, 0, 1]),
    (f"\n\nFounds: H-K C-K D-K\n\n{SPADES}\nAS" + "\n" * 8, [0, 12, 1, 0, 0, 0, 0, 0, 0, 0]),
    (f"\n-\n{SPADES}\n(empty)\nAS\n" + ":\n" * 6 + "\n", [0, 12, 0, 1, 0, 0, 0, 0, 0, 0]),
    # Foundations, wherever they stand, shift no column.
    (f"\n{SPADES}\nFounds: H-K C-K D-K\n\nAS" + "\n" * 7, [0, 12, 0, 1, 0, 0, 0, 0, 0, 0]),
    (f"\nFounds: H-K C-K D-K\n{SPADES}\nAS" + "\n" * 8, [0, 12, 1, 0, 0, 0, 0, 0, 0, 0]),
    (f"{SPADES}\nAS\n\nFounds: KH KC KD" + "\n" * 8, [12, 1, 0, 0, 0, 0, 0, 0, 0, 0]),
    (f"Foundations:\n{HEARTS}\nF2: KC\nF3: KD\n{SPADES}\nAS" + "\n" * 11, [12, 1, *[0] * 8]),
    (f"F: KH KC KD\n{SPADES}\nAS" + "\n" * 9, [12, 1, *[0] * 8]),
    (f"{SPADES}\nFoundations - KH KC KD\nAS" + "\n" * 9, [12, 1, *[0] * 8]),
    (f"Foundations:\nKH KC KD []\n{SPADES}\nAS" + "\n" * 11, [12, 1, 0, 0, 0, 0, 0, 0, 0, 0]),
]

NARROW = STAIRS.replace(" 8H/", "/", 1).replace("/JC", "/8H JC")
STEPS = deal(1).play(Move("9C", 7, 5))  # No column is taller than the one before.
TOO_LOW = picture(FRESH.play(Move("JC", 7, 1)), between=",", align=None)
TOO_LOW = TOO_LOW.replace("QC,7S", "QC,").replace(",TC,", ",TC,7S")
NINE = TEXT.replace("2S AS\n", "2S AS ")

BUILT = FRESH.play(Move("JC", 7, 1))

BACKWARDS = Position(column[::-1] for column in BUILT.columns)
BOTH_WAYS = "KS 9S 5S 2S\nQS    8S AS\n7S    JS\n3S    6S\nTS\n4S\n\n\n\n\n"

# The text, the cause for which it is refused, a layout, and the board that it then gives.
DOUBTFUL = [
    (STAIRS.replace("/", "\n"), "show no gaps.*layout columns", "columns", STAIRS),
    (NARROW.replace(" ", "\t").replace("/", "\n"), "no deal leads to these", "columns", NARROW),
    (TOO_LOW, "no deal leads to these columns", "columns", "/".join(TOO_LOW.splitlines())),
    (picture(STEPS, between="  "), "show no gaps", "rows", str(STEPS)),
    (picture(STEPS, between=",", align=None), "show no gaps", "rows", str(STEPS)),
    (columns(BACKWARDS), "exposed card first", "columns", str(BACKWARDS)),
    (picture(BACKWARDS, gap="--"), "exposed card first", "rows", str(BACKWARDS)),
    (BOTH_WAYS, "could be the columns or the rows", "columns", "/".join(BOTH_WAYS.splitlines())),
]

SCORPION_TEXT = board_text(SCORPION)


def beside(position, word="Reserve", *, is_left=False, between=" ", align="<"):
    """A picture whose reserve lies as one more column."""
    table = [[f"{n}", *pile] for n, pile in enumerate(piles(position), 1)]
    table.insert(0 if is_left else len(table), [word, *map(str, position.reserve)])
    rows = zip_longest(*table, fillvalue="")
    cell = (lambda text: format(text, f"{align}7")) if align else str
    return "".join(between.join(map(cell, row)).rstrip(" ") + "\n" for row in rows)


UNMARKED = re.sub("[<>]", "", str(SCORPION))
SCORPION_TEXTS = {
    "reserve beside": beside(SCORPION),
    "talon on the left": beside(SCORPION, "Talon", is_left=True, between="\t", align=None),
    "stock with no numbers": re.sub(
        "^[0-9 ]+", lambda x: " " * len(x[0]), beside(SCORPION, "Stock")
    ),
    "stock on the left with no numbers": re.sub(
        "\t[0-9]\\b", "", beside(SCORPION, "Stock", is_left=True, between="\t", align=None)
    ),
    "reserve with a remark": beside(SCORPION, "Reserve (face down)", between=",", align=None),
    "reserve without a colon": SCORPION_TEXT.replace("Reserve:", "Reserve"),
    "reserve after a row": picture(SCORPION)
    .partition("Reserve")[0]
    .replace("\n", "   Stock: 9C 2H 6H\n", 1),
    "three in one bracket": SCORPION_TEXT.replace("> <", " "),
    "three in one bracket, on one line": str(SCORPION).replace("> <", " "),
    "plain": columns(SCORPION),
    "picture": picture(SCORPION),
    "talon first": "Talon: <9C> <2H> <6H>\n" + columns(SCORPION).partition("Reserve")[0],
    "reserve below its heading": SCORPION_TEXT.replace("Reserve: ", "\nReserve\n"),
    "reserve after a bar": SCORPION_TEXT.replace("\nReserve: ", " | "),
}
LATER = columns(SCORPION.play(SCORPION.legal_moves()[-1]), label=": ")
SCORPION_REFUSED = {
    "no card is marked face down": UNMARKED,
    "this is a fresh deal, but no card": re.sub("[<>]", "", SCORPION_TEXTS["plain"]),
    "fresh deal, but no": beside(OPEN),
    "set apart by a sign": re.sub("<(..)>", r"\1*", LATER),
    "set apart by a sign, brackets": re.sub("<(..)>", r"[\1]", LATER),
    "or lower case": re.sub("<(..)>", lambda found: found[1].lower(), LATER),
    "write a face-down one as <JD>": re.sub("<(..)> <(..)> <(..)>", r"\1 \2 \3 |", LATER),
    "a column or the reserve": "KS 9S 7S 6S    3S\nQS 8S    5S    2S\nJS       4S    AS\nTS\n",
    "cards at the side may be": beside(SCORPION).partition("\n")[2],
    "'Reserve' above a reserve": beside(OPEN).partition("\n")[2],
    "cannot have been turned up": re.sub(
        "[<>]", "", columns(SCORPION.play(SCORPION.legal_moves()[0]))
    ),
    "are missing: the solver must know every card": re.sub("<..>", "##", SCORPION_TEXT),
    "5H .* are missing: the solver must know": re.sub("<..> ", "", columns(SCORPION)),
    "2H 6H 9C are missing.*Reserve": SCORPION_TEXT.partition("Reserve")[0],
    "this has 8: begin the reserve's line with": SCORPION_TEXT.replace("Reserve: ", ""),
    "'<JD' is not a card": SCORPION_TEXT.replace("<JD>", "<JD"),
    "5H is face down, but lies on JD": str(SCORPION).replace("<JD>", "JD"),
    "has 10; for Simple Simon, give --game simple-simon": TEXT,
    "KPat's Simple Simon: give --game": kpat_save(FRESH),
}

REFUSED = {
    "line 3: '9X' is not a card": TEXT.replace("9C", "9X"),
    "line 10: '8X' is not a card": TEXT.replace("8H", "8X"),
    "line 4: 'and' is not a card": TEXT.replace("7C 8C", "and then\n7C 8C"),
    "^9C is missing$": TEXT.replace("9C ", ""),
    r"^AD is doubled \(line 1 and line 3\); 9C is missing$": TEXT.replace("9C", "AD"),
    "this has 9": NINE,
    "this has 11": TEXT.replace("QH ", "QH\n"),
    "cannot tell which 8 of the 10 blank lines": f"\n\n{SPADES}\nAS" + "\n" * 9,
    "cannot tell which 1 of the 9 blank lines": NINE.replace("\n", "\n\n"),
    "show no gaps.*write '--' in each gap": squeezed(MID_GAME),
    "4C does not stand": picture(MID_GAME, between="  ").replace("  4C", "   4C", 1),
    "lines up in more than one way": quoted(
        picture(Position([SPADES[:17], "AS", SPADES[18:], *[""] * 7])), " " * 5
    ),
    "the picture lines up in more": picture(Position([SPADES, "AS", *[""] * 8]), between=" " * 6),
    "blank line by the text of line 1 may be mere spacing": f"My game\n\n{NINE}",
    "an empty column has been left out": f"# mine\n\n{NINE}",
    "blank line by the text of line 11": f"{NINE}\nThanks",
    "line 1: this whole suit may be a column": f"{HEARTS}\n{SPADES}\nAS" + "\n" * 10,
    "KPat's old format: open it in KPat": "<!DOCTYPE kpat>\n<dealer/>",
    "or 500 lines": "AS 2S\n" * 20_000,
    "columns grow upwards": "\n".join(picture(FRESH.play(Move("JC", 7, 1))).splitlines()[::-1]),
    "line 11: JSON or XML follows cards": TEXT + board_json(deal(1)),
    "line 1: cannot read '/KD': a board with '/'": "AS 2H/KD",
    "line 3: 4C does not stand under a card": picture(
        FRESH.play(Move("JC", 7, 1)), between=",", align=None
    ).replace("6S,,KD", ",6S,KD"),
    "a card may have slipped": "1 2 3 4 5 6 7 8 9 10\n" + squeezed(MID_GAME).replace("T", "10"),
    "may have slipped": "1 2 3 4 5 6 7 8 9 10\n" + squeezed(MID_GAME),
    "line 8: 7S does not stand under": picture(FRESH).replace("QC 7S", "QC       7S"),
    "line 3: '--' is a gap in a column": each_line(": {}").replace("KC ", "KC -- "),
    "52 cards are on one line, but nothing says where": " ".join(LINES),
    "line 1: 'AKa' is not a card .it may be in another language": TEXT.translate(GERMAN),
    "line 1: 'DS' is not a card .it may be in another language": TEXT.replace("Q", "D"),
    "line 1: 'Hello' is not a card: write a rank": "Hello there",
    "is the name of a deal": "116",
    "has 7.*give --game scorpion": columns(FACE_UP),
    "no reserve and no face-down cards; for Scorpion, give --game scorpion": board_text(SCORPION),
    "has 10 columns, but this has 7; for": str(SCORPION),
    "this has 7; for Scorpion": "\n".join(picture_lines(FACE_UP)),
    "a board of Scorpion: give --game scorpion": json.dumps(SCORPION.to_dict()),
    "has ..,.* only a hint.*--game scorpion": re.sub("<..>", "??", board_text(SCORPION)),
    "no face-down cards; for Scorpion": TEXT.replace("AD", "<AD>"),
    "KPat's 'klondike', not Simple Simon": kpat_save(FRESH).replace("simplesimon", "klondike"),
    "KPat's save is damaged": kpat_save(FRESH)[:-200],
    "'king of hearts' has no place": kpat_save(FRESH).replace(
        'store4" position="0', 'store4" position="2'
    ),
    "no game saved by KPat": '<!DOCTYPE a [<!ENTITY b SYSTEM "c">]>\n<kpat-game>&b;</kpat-game>',
    "more than one board": TEXT + "\n" + board_text(deal(1)),
    "line 2: column 3 is out of order": each_line("{number}: {}").replace("2:", "3:"),
    "line 2: 3H is also on the foundations": f"Founds: H-K\n{TEXT}",
    "AH 2H .* are missing": f"Founds: C-K D-K\n{SPADES}\nAS\n" + ":\n" * 8,
    "line 1: cannot read the foundation 'H-5'": f"Foundations: H-5\n{TEXT}",
    "no free cells": f"FC: 8H\n{TEXT}",
    "no board found: it is empty": "\n" * 10,
    "the limit is 64 KiB": TEXT + " " * 2**16,
    "a list of several deals": f"1\t{FRESH}\n2\t{FRESH}\n",
    "line 1: column 3: '9X'": str(FRESH).replace("9C", "9X"),
    "column 3: '9X'": board_json(FRESH).replace("],", "],\n").replace("9C", "9X"),
    "column 10: '8'": board_json(FRESH).replace('"8H"', "8"),
    "line 1: broken JSON": board_json(FRESH)[:-5],
    "but this has 9": board_json(FRESH).replace('], ["8H"', ', "8H"'),
    'needs "columns"': '{"cards": []}',
    '"tableau piles" twice': '{"tableau piles": [], ' + board_json(FRESH)[1:],
    "several deals, but one": board_json(FRESH) + "\n" + board_json(deal(1)),
    "nested too deeply": "[" * 200_000,
}
