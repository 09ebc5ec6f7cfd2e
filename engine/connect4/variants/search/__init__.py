"""The compiled searches of the variants."""

from engine.connect4.variants.match import Turn
from engine.connect4.variants.pop10 import Pop10
from engine.connect4.variants.popout import PopOut
from engine.connect4.variants.powerup import PowerUp
from engine.connect4.variants.search.pop10 import Pop10Searcher
from engine.connect4.variants.search.popout import PopOutSearcher
from engine.connect4.variants.search.powerup import PowerUpSearcher
from engine.connect4.variants.search.searcher import Searcher

SEARCHERS: dict[type[Turn], type[Searcher]] = {
    PopOut: PopOutSearcher,
    Pop10: Pop10Searcher,
    PowerUp: PowerUpSearcher,
}
