"""These adapters serve PopOut, Pop 10, Power Up and Shots."""

from typing import TypedDict

from stribe import Board, Player
from stribe.connect4.notation.spec import PositionSpec
from stribe.connect4.variants import pop10, popout, powerup, shots
from stribe.connect4.variants.match import VariantMatch
from stribe.connect4.variants.pop10 import Pop10
from stribe.connect4.variants.popout import PopOut
from stribe.connect4.variants.powerup import PowerUp
from stribe.connect4.variants.shots import Race
from stribe_service.games.serialize import cells
from stribe_service.games.variants import examples
from stribe_service.games.variants import schemas as wire
from stribe_service.games.variants.base import S, SearchableVariantAdapter, VariantAdapter
from stribe_service.params import joined, or_none
from stribe_service.schemas.answers import Cell, Threats


class PopOutAdapter(SearchableVariantAdapter[wire.PopOutQuestion, PopOut]):
    id = "popout"
    name = "PopOut"
    description = "A player may drop a disc, or pop one of their own from the bottom of a column."
    examples = examples.POPOUT
    question, facts, rules = wire.PopOutQuestion, wire.PopOutFacts, PopOut

    def match_of(self, spec: PositionSpec, question: wire.PopOutQuestion) -> VariantMatch[PopOut]:
        return popout.read(
            **_grid_arguments(spec, question),
            to_move=spec.to_move,
            full_board=question.full_board,
        )

    def facts_of(self, match: VariantMatch[PopOut]) -> wire.PopOutFacts:
        return wire.PopOutFacts(
            **_grid_fields(self.id, match),
            status=match.status,
            to_move=match.to_move,
            threats=_threats(match),
            full_board=match.state.full_board,
        )


class Pop10Adapter(SearchableVariantAdapter[wire.Pop10Question, Pop10]):
    id = "pop10"
    name = "Pop 10"
    description = "Fill the board, then pop discs out of your lines. The first to keep ten wins."
    examples = examples.POP10
    question, facts, rules = wire.Pop10Question, wire.Pop10Facts, Pop10

    def match_of(self, spec: PositionSpec, question: wire.Pop10Question) -> VariantMatch[Pop10]:
        return pop10.read(**_grid_arguments(spec, question), to_move=spec.to_move)

    def facts_of(self, match: VariantMatch[Pop10]) -> wire.Pop10Facts:
        return wire.Pop10Facts(
            **_grid_fields(self.id, match),
            status=match.status,
            to_move=match.to_move,
            phase="setup" if match.state.in_setup else "play",
            kept=wire.Counts(*map(match.state.kept, Player)),
        )


class PowerUpAdapter(SearchableVariantAdapter[wire.PowerUpQuestion, PowerUp]):
    id = "powerup"
    name = "Power Up"
    description = "Each player also has an anvil, a bomb, a wall and a double disc, to use once."
    examples = examples.POWER_UP
    question, facts, rules = wire.PowerUpQuestion, wire.PowerUpFacts, PowerUp

    def match_of(self, spec: PositionSpec, question: wire.PowerUpQuestion) -> VariantMatch[PowerUp]:
        return powerup.read(
            **_grid_arguments(spec, question),
            to_move=spec.to_move,
            powers=question.powers,
            red_powers=or_none(question.red_powers),
            yellow_powers=or_none(question.yellow_powers),
        )

    def facts_of(self, match: VariantMatch[PowerUp]) -> wire.PowerUpFacts:
        return wire.PowerUpFacts(
            **_grid_fields(self.id, match),
            status=match.status,
            to_move=match.to_move,
            threats=_threats(match),
            red_powers=match.state.powers(Player.RED) or "none",
            yellow_powers=match.state.powers(Player.YELLOW) or "none",
        )


class ShotsAdapter(VariantAdapter[wire.ShotsQuestion, Race]):
    id = "shots"
    name = "Shots and Frenzy"
    description = (
        "These races have no turns, and the first line wins. They have rules, but no search."
    )
    examples = examples.SHOTS
    question, facts = wire.ShotsQuestion, wire.ShotsFacts

    def match_of(self, spec: PositionSpec, question: wire.ShotsQuestion) -> VariantMatch[Race]:
        return shots.read(
            **_grid_arguments(spec, question),
            edition=question.edition,
            supply=or_none(question.supply),
        )

    def facts_of(self, match: VariantMatch[Race]) -> wire.ShotsFacts:
        race = match.state
        red, yellow = (
            [
                wire.Threat(n, row, row == race.grid.height(n) + 1)
                for n, row in match.threats(player)
            ]
            for player in Player
        )
        return wire.ShotsFacts(
            **_grid_fields(self.id, match),
            status=race.standing,
            threats=wire.RaceThreats(red, yellow),
            edition=race.edition,
            supply=race.supply,
            pieces_left=wire.Counts(*map(race.left, Player)),
        )


class _GridArguments(TypedDict):
    position: str
    moves: str
    board: Board | None


class _GridFields(TypedDict):
    game: str
    position: str
    played: list[str]
    grid: str
    board: str
    winner: Player | None
    winning_cells: list[Cell]
    legal_moves: list[str]


def _grid_arguments(spec: PositionSpec, question: wire.GridQuestion) -> _GridArguments:
    return {"position": str(spec.raw), "moves": joined(question.moves), "board": spec.board}


def _grid_fields(game: str, match: VariantMatch[S]) -> _GridFields:
    return {
        "game": game,
        "position": str(match),
        "played": match.moves,
        "grid": str(match.state.grid),
        "board": str(match.state.grid.board),
        "winner": match.winner,
        "winning_cells": cells(match.state.winning_cells),
        "legal_moves": list(match.legal_moves),
    }


def _threats(match: VariantMatch[S]) -> Threats:
    return Threats(*(cells(match.threats(player)) for player in Player))
