"""This container has one item on each line: JSON, or text that has a position."""

from collections.abc import Iterable, Iterator

from stribe_service.batch.items import MAX_ITEM_LENGTH, Entry, Item, too_long
from stribe_service.batch.reading.records import RecordReader
from stribe_service.batch.spreadsheets import position_in
from stribe_service.games.reader import LineReader

_LINES_AT_ONCE = 16
_MOST_DIGITS = 256


def content(line: str) -> str:
    """Return a line without a spreadsheet's empty cells and quotes, or nothing for a comment."""
    text = line.strip(",; \t\n\ufeff\N{NO-BREAK SPACE}").strip()
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        return text[1:-1].replace('""', '"').replace("\\n", "\n").strip() or "-"
    if text.startswith("#"):  # A long word of three characters is a grid whose empty cells are #.
        return text if text[29:] and len({*text}) <= 3 and text.replace("#", "").isalnum() else ""
    return text


def read(lines: Iterable[str], position_of: LineReader, records: RecordReader) -> Iterator[Entry]:
    usual: list[str] = []  # Lines of digits alone are kept quick.
    for line in lines:
        word = line[:-1]
        is_usual = word.isdigit() and line[-1] == "\n" and len(word) <= _MOST_DIGITS
        if is_usual := is_usual and position_of(word) == word:
            usual.append(word)
        if usual and (not is_usual or len(usual) == _LINES_AT_ONCE):
            yield usual
            usual = []
        if not is_usual:
            yield _item(line, position_of, records)
    yield usual or None


def _item(line: str, position_of: LineReader, records: RecordReader) -> Item | None:
    if len(line) > MAX_ITEM_LENGTH + 1:
        return too_long()
    if not (text := content(line)):
        return None
    if text.startswith("{"):
        return records.of_json(text)
    found = position_of(f" {text}" if line[0].isspace() else text)
    return Item(position_in(found) if isinstance(found, str) else found)
