"""The reasons that follow from tactics and scores alone are worked out from the plain rules."""


def sign(score):
    return (score > 0) - (score < 0)


def landing(game, column):
    return column, len(game.stacks[column - 1]) + 1


def playable_wins(game, colour):
    cells = [landing(game, column) for column in game.open_columns()]
    return {cell for cell in cells if game.completes(cell, colour)}


def rival_of(game):
    return "y" if game.mover == "r" else "r"


def is_double_threat(game, column):
    """The move threatens to win, and the next move wins after any reply."""
    then = game.play(column)
    if game.wins(column) or not playable_wins(then, game.mover):
        return False
    replies = then.open_columns()
    return all(not then.wins(n) and playable_wins(then.play(n), game.mover) for n in replies)


def reasons(game, column, scores):
    """Map each code that applies to its cells, or to None where the definition leaves them open."""
    if game.wins(column):
        return {"wins_now": game.play(column).winning_cells()}
    score, best, then = scores[column], max(scores.values()), game.play(column)
    here, worse = landing(game, column), scores[column] < max(scores.values())
    own, rivals = playable_wins(game, game.mover), playable_wins(game, rival_of(game))
    others = [each for n, each in scores.items() if n != column]
    forks = {landing(then, n) for n in then.open_columns() if is_double_threat(then, n)}
    found = {
        "missed_win": own,
        "missed_block": worse and rivals - {here},
        "gives_winning_cell": worse
        and not rivals - {here}
        and {(column, here[1] + 1)} & game.threats(rival_of(game)),
        "allows_double_threat": worse and not playable_wins(then, then.mover) and bool(forks),
        "double_threat": is_double_threat(game, column),
        "blocks_win": {here} & rivals,
        "gives_up_win": not own and score <= 0 < best and {here},
        "gives_up_draw": score < 0 == best and {here},
        "forced_win": score > 0 and {here},
        "only_move": all(sign(each) < sign(score) for each in others) and {here},
        "holds_draw": score == best == 0 and {here},
        "longest_defence": score == best < 0 and {here},
        "forced_loss": score < 0 and {here},
        "slower_win": not own and 0 < score < best,
        "faster_loss": score < best < 0,
    }
    return {code: None if cells is True else cells for code, cells in found.items() if cells}


def verdict(column, scores):
    score, best = scores[column], max(scores.values())
    if score == best:
        return "best"
    if sign(score) == sign(best):
        return "inaccuracy"
    return "mistake" if score == 0 else "blunder"
