"""A spreadsheet turns some text into numbers, dates or formulas, and these functions undo that."""

import re

from stribe import InvalidPositionError

_SURVIVES = re.compile(r"|0|[1-9][0-9]{0,10}|[0-9]+x[0-9]+|[^\W\d_].*", re.DOTALL)
_MONTHS = "jan|feb|m[aä]r|apr|ma[yij]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
_DATE_OR_TRUTH = re.compile(
    rf"(?:{_MONTHS})[a-zä]*+\W*+[0-9].*|(?:true|false|sand|falsk|wahr|falsch)\s*",
    re.IGNORECASE | re.DOTALL,
)
"""A spreadsheet in English, Danish or German converts these, although they start with a letter."""
_FORMULA_AFTER_DELIMITER = re.compile(r"""[;\t\r\n](?=[ "']*+[-=+@])""")
"""A spreadsheet that splits at semicolons or tabs would start a new cell here."""
_LONG_NUMBER = re.compile(r"-?(?:[0-9]\.?){12,}+")
"""A spreadsheet shows such a number rounded, and then saves it as it is shown."""
_ROUNDED = re.compile(r"[0-9](?:[.,][0-9]+)?e\+?[0-9]+|[0-9]{16,}[.,]0+", re.IGNORECASE)
"""A number with an exponent has lost digits, and so may a float of over 15 digits."""
_WHOLE = re.compile(r"([0-9]+)\.0+")


def escape_cell(text: str) -> str:
    """Put an apostrophe first, except before a word, a board size or a short number."""
    survives = _SURVIVES.fullmatch(text) and not _DATE_OR_TRUTH.fullmatch(text)
    return _FORMULA_AFTER_DELIMITER.sub(r"\g<0>'", text if survives else f"'{text}")


def unescape_cell(cell: str) -> str:
    return re.sub(f"({_FORMULA_AFTER_DELIMITER.pattern})'", r"\1", cell.removeprefix("'"))


def escape_id(cell: str) -> str:
    """Escape an id's cell further. It must come back whole, even if it was a number in JSON."""
    return f"'{cell}" if _LONG_NUMBER.match(cell) else cell


def position_in(cell: str) -> dict[str, str] | InvalidPositionError:
    """Return the parameters of an item that has only this cell, or the fault in the cell."""
    if not cell.isdigit():
        if _ROUNDED.fullmatch(cell):
            return InvalidPositionError(
                f"{cell[:30]} is a number that a spreadsheet or a program has rounded, so its "
                "moves are lost. Format the column as text before you enter or open them."
            )
        cell = whole[1] if (whole := _WHOLE.fullmatch(cell)) else cell.removeprefix("'")
    return {"position": cell}
