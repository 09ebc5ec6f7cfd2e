"""The games that the engine knows."""

from engine.game import Game

CONNECT_FOUR = Game(
    id="connect4",
    name="Connect Four",
    description="Two players drop discs into columns in turn. The first to make a line wins.",
)

GAMES = (CONNECT_FOUR,)
