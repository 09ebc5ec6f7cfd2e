"""A batch asks one endpoint of one game, with defaults for the parameters that an item omits."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import UNSET, Meta, UnsetType, structs

from stribe import Player
from stribe.budget import checkpoint
from stribe_service import params
from stribe_service.errors import InvalidRequestError
from stribe_service.games.base import Endpoint, GameAdapter
from stribe_service.games.reader import Shape
from stribe_service.games.registry import ADAPTERS
from stribe_service.schemas.compose import compose_struct, extract
from stribe_service.schemas.questions import MAX_POSITION_LENGTH, Question

READING_OPTIONS = ("notation", "symbols", "cell_order")
"""An item that gives one of these is not read as the rest of its file is."""
_SHARED_BY_GAMES = ("time_limit_ms", "level", "lang")

_GameId: Any = Literal[tuple(ADAPTERS)]
_What: Any = Literal[tuple(name for each in ADAPTERS.values() for name in each.batch_endpoints)]


def _text(description: str) -> Meta:
    return Meta(min_length=1, max_length=MAX_POSITION_LENGTH, description=description)


class BatchQuestion(Question, frozen=True, kw_only=True):
    """These parameters say how to read the input, and what to ask about each item."""

    game: Annotated[
        _GameId, Meta(description="The positions belong to this game, whose parameters apply.")
    ] = "connect4"
    what: (
        Annotated[
            _What,
            Meta(
                description="Each item gets the answer of this route, or with `grade` a verdict on "
                "its `played`. The default is `analysis`, or `position` in a game with no search."
            ),
        ]
        | UnsetType
    ) = UNSET
    position_column: (
        Annotated[str, _text("This column or key holds the position. A number counts from 1.")]
        | UnsetType
    ) = UNSET
    cell_columns: (
        Annotated[str, _text("If each cell of the grid has a column, name them as `FIRST:LAST`.")]
        | UnsetType
    ) = UNSET
    played_column: (
        Annotated[str, _text("With `what=grade`, this column or key holds the move to judge.")]
        | UnsetType
    ) = UNSET
    keep: (
        Annotated[str, _text("Each answer has these comma-separated columns or keys in `extra`.")]
        | UnsetType
    ) = UNSET
    ignore_columns: (
        Annotated[
            str, _text("These comma-separated columns or keys are not read, whatever their names.")
        ]
        | UnsetType
    ) = UNSET
    players: (
        Annotated[
            str, _text("Name red and yellow as a column such as `player` has them, as in `0,1`.")
        ]
        | UnsetType
    ) = UNSET
    encoding: (
        Annotated[
            str,
            _text(
                "Name the encoding of text that is not UTF-8 and has no byte-order mark. Excel's "
                "is usually `windows-1252`."
            ),
        ]
        | UnsetType
    ) = UNSET
    skip_bad_items: Annotated[
        bool,
        Meta(
            description="Answer what can be read, even if half or more of the first items fail.",
            extra={"switch": True},
        ),
    ] = False


def _names(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, text.split(",")))))


@cache
def _question_type(adapter: GameAdapter, what: str, *names: str) -> type[Question]:
    """Add the named fields of `BatchQuestion`, or all of them, to the game's own question.

    That is the default endpoint's question, unless the endpoint asked has further fields.
    """
    own, default = adapter.batch_endpoints[what].question, adapter.default_endpoint.question
    base = default if {*own.__struct_fields__} <= {*default.__struct_fields__} else own
    return compose_struct("BatchParameters", base, BatchQuestion, *names)


class BatchSpec(NamedTuple):
    """A spec says what a batch asks. With an item's own parameters, it says what that item asks."""

    adapter: GameAdapter
    what: str
    question: Question
    """This has the fields of the endpoint's question, and those of `BatchQuestion`."""
    given: frozenset[str] = frozenset()
    """The caller gave these parameters."""
    as_given: Question | None = None
    """This is the question without the options that the file has settled."""

    @staticmethod
    def of(pairs: Iterable[tuple[str, str]]) -> "BatchSpec":
        fields = params.fields_of(pairs)
        named = {name: value for name, value in fields.items() if name in ("game", "what")}
        asked = params.from_fields(BatchQuestion, named)
        adapter = ADAPTERS[asked.game]
        if (what := asked.what or adapter.default_what) not in adapter.batch_endpoints:
            offered = " or ".join(adapter.batch_endpoints)
            raise InvalidRequestError(f"{adapter.name} has no {what}. Set `what` to {offered}.")
        if "played_column" in fields and what != "grade":
            raise InvalidRequestError("played_column needs what=grade.")
        if len(_names(fields.get("players", "a,b").lower())) != len(Player):
            raise InvalidRequestError("Give players as two different values, as in players=0,1.")
        if fields.keys() >= {"position_column", "cell_columns"}:
            raise InvalidRequestError("Give position_column or cell_columns, but not both.")
        question = params.from_fields(_question_type(adapter, what), {**adapter.presets, **fields})
        return BatchSpec(adapter, what, question, frozenset(fields))

    @property
    def endpoint(self) -> Endpoint:
        return self.adapter.batch_endpoints[self.what]

    @property
    def options(self) -> BatchQuestion:
        return extract(BatchQuestion, self.question)

    @property
    def kept(self) -> tuple[str, ...]:
        return _names(self.options.keep or "")

    @property
    def ignored(self) -> tuple[str, ...]:
        return _names(self.options.ignore_columns or "")

    @property
    def needs_played(self) -> bool:
        return getattr(self.question, "played", None) is UNSET

    @property
    def reading_options(self) -> dict[str, str]:
        return {
            name: getattr(self.question, name) for name in READING_OPTIONS if name in self.given
        }

    @property
    def item_names(self) -> tuple[str, ...]:
        """Return the parameters that a table may give.

        Columns named `game`, `precision` or `clock_ms` likely hold the user's own data.
        """
        ignored = ("precision", "clock_ms", "increment_ms", *BatchQuestion.__struct_fields__)
        return tuple(name for name in self.question.__struct_fields__ if name not in ignored)

    def shape(self, value: object) -> Shape | None:
        """Say what kind of position a value of the input looks like, if any."""
        checkpoint()
        return self.adapter.reader.shape(
            value.removeprefix("'") if isinstance(value, str) else value, self.question
        )

    def may_state(self, name: str) -> bool:
        return self.adapter.reader.may_state(name)

    def states(self, name: str, values: Sequence[object]) -> bool:
        """Say whether a column or key with these first values gives a size or a player."""
        named = [self.as_player(each) for each in values]
        return 2 * sum(self.adapter.reader.states(name, each) for each in named) > len(values)

    def as_player(self, value: object) -> object:
        """Return red or yellow for a value that `players` names, and any other value as it is."""
        names = _names((getattr(self.question, "players", None) or "").lower())
        text = str(value).lower().removesuffix(".0")
        return dict(zip(names, Player, strict=False)).get(text, value)

    def settled(self, options: Mapping[str, str]) -> "BatchSpec":
        """Apply the options that were found in the file."""
        own = params.from_fields(type(self.question), options)
        question = structs.replace(self.question, **{name: getattr(own, name) for name in options})
        return self._replace(question=question, as_given=self.question)

    def for_item(self, fields: Mapping[str, Any], *, typed: bool) -> "BatchSpec":
        """Apply an item's parameters. In another game, few of the batch's remain."""
        if len(fields) == 1 and isinstance(text := fields.get("position"), str):
            return BatchSpec(self.adapter, self.what, structs.replace(self.question, position=text))
        spec = self
        if "game" in fields:
            game = params.from_fields(BatchQuestion, {"game": fields["game"]}, strict=typed).game
            spec = self if ADAPTERS[game] is self.adapter else self._for_game(ADAPTERS[game])
        kind = _question_type(spec.adapter, spec.what, "game")
        own = params.from_fields(kind, fields, strict=typed)
        changes = {name: getattr(own, name) for name in fields}
        base = spec.question
        if spec.as_given and any(name in fields for name in READING_OPTIONS):
            base = spec.as_given
        return BatchSpec(spec.adapter, spec.what, structs.replace(base, **changes))

    def _for_game(self, adapter: GameAdapter) -> "BatchSpec":
        given = structs.asdict(self.question)
        spec = BatchSpec.of([("game", adapter.id), *[("what", self.what)] * bool(given["what"])])
        shared = {n: given[n] for n in _SHARED_BY_GAMES if n in given and n in spec.item_names}
        return spec._replace(question=structs.replace(spec.question, **shared))
