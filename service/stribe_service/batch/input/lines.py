"""This container has one item on each line: JSON, or text that has a position."""

from collections.abc import Iterable, Iterator

from stribe_service.batch.items import MAX_ITEM_LENGTH, Item, too_long
from stribe_service.batch.reading.records import RecordReader
from stribe_service.batch.spreadsheets import position_in
from stribe_service.games.reader import LineReader


def content(line: str) -> str:
    """Return a line without a spreadsheet's empty cells and quotes, or nothing for a comment."""
    text = line.strip(",; \t\n\ufeff\N{NO-BREAK SPACE}").strip()
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        return text[1:-1].replace('""', '"').replace("\\n", "\n").strip() or "-"
    if text.startswith("#"):  # A long word of three characters is a grid whose empty cells are #.
        return text if text[29:] and len({*text}) <= 3 and text.replace("#", "").isalnum() else ""
    return text


def read(
    lines: Iterable[str], position_of: LineReader, records: RecordReader
) -> Iterator[Item | None]:
    for line in lines:
        if len(line) > MAX_ITEM_LENGTH + 1:
            yield too_long()
        elif line[:-1].isdigit() and line[-1] == "\n":  # This is the usual line, and is kept quick.
            found = position_of(line[:-1])
            yield Item({"position": found} if isinstance(found, str) else found)
        elif not (text := content(line)):
            yield None
        elif text.startswith("{"):
            yield records.of_json(text)
        else:
            found = position_of(f" {text}" if line[0].isspace() else text)
            yield Item(position_in(found) if isinstance(found, str) else found)
