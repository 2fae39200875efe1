"""The rules of 2048. Stored boards hold only tiles of 8 and more, so a 2 or a 4 is always a new tile."""

from playproof.checks import Findings, Series, Signals, always, at_end, check, conserved, never, route, within


def old_tiles(trace: Signals) -> Series:
    """[column, row, value] of each tile that is not new."""
    return trace.board.map(
        lambda rows: [[x, y, value] for y, row in enumerate(rows) for x, value in enumerate(row) if value > 4]
    ).named("the list of tiles (column, row, value)")


def new_tiles(trace: Signals) -> Series:
    count = trace.board.map(lambda rows: sum(value in (2, 4) for row in rows for value in row))
    return count.named("the number of new tiles")


def total(trace: Signals) -> Series:
    return trace.board.map(lambda rows: sum(map(sum, rows))).named("the sum of all tiles")


def shown(trace: Signals, *classes: str) -> Series:
    count = trace.tiles.map(lambda tiles: sum(set(classes) <= set(tile.split()) for tile in tiles))
    return count.named("the number of such tiles on screen")


@check("arrow_up", control=True)
def arrow_up(trace: Signals) -> Findings:
    """The up arrow slides tiles up as far as they can go."""
    yield at_end(old_tiles(trace) == [[1, 0, 8]])


@check("wasd_up", control=True)
def wasd_up(trace: Signals) -> Findings:
    """W slides tiles up as far as they can go."""
    yield at_end(old_tiles(trace) == [[1, 0, 8]])


@check("vim_up", control=True)
def vim_up(trace: Signals) -> Findings:
    """K slides tiles up as far as they can go."""
    yield at_end(old_tiles(trace) == [[1, 0, 8]])


@check("arrow_right", control=True)
def arrow_right(trace: Signals) -> Findings:
    """The right arrow slides tiles right as far as they can go."""
    yield at_end(old_tiles(trace) == [[3, 1, 8]])


@check("wasd_right", control=True)
def wasd_right(trace: Signals) -> Findings:
    """D slides tiles right as far as they can go."""
    yield at_end(old_tiles(trace) == [[3, 1, 8]])


@check("vim_right", control=True)
def vim_right(trace: Signals) -> Findings:
    """L slides tiles right as far as they can go."""
    yield at_end(old_tiles(trace) == [[3, 1, 8]])


@check("arrow_down", control=True)
def arrow_down(trace: Signals) -> Findings:
    """The down arrow slides tiles down as far as they can go."""
    yield at_end(old_tiles(trace) == [[1, 3, 8]])


@check("wasd_down", control=True)
def wasd_down(trace: Signals) -> Findings:
    """S slides tiles down as far as they can go."""
    yield at_end(old_tiles(trace) == [[1, 3, 8]])


@check("vim_down", control=True)
def vim_down(trace: Signals) -> Findings:
    """J slides tiles down as far as they can go."""
    yield at_end(old_tiles(trace) == [[1, 3, 8]])


@check("arrow_left", control=True)
def arrow_left(trace: Signals) -> Findings:
    """The left arrow slides tiles left as far as they can go."""
    yield at_end(old_tiles(trace) == [[0, 1, 8]])


@check("wasd_left", control=True)
def wasd_left(trace: Signals) -> Findings:
    """A slides tiles left as far as they can go."""
    yield at_end(old_tiles(trace) == [[0, 1, 8]])


@check("vim_left", control=True)
def vim_left(trace: Signals) -> Findings:
    """H slides tiles left as far as they can go."""
    yield at_end(old_tiles(trace) == [[0, 1, 8]])


@check("modified_shift")
def shift_blocks_moves(trace: Signals) -> Findings:
    """A key that is pressed with Shift held moves nothing."""
    yield conserved(trace.board)


@check("modified_control")
def control_blocks_moves(trace: Signals) -> Findings:
    """A key that is pressed with Control held moves nothing."""
    yield conserved(trace.board)


@check("modified_alt")
def alt_blocks_moves(trace: Signals) -> Findings:
    """A key that is pressed with Alt held moves nothing."""
    yield conserved(trace.board)


@check("modified_meta")
def meta_blocks_moves(trace: Signals) -> Findings:
    """A key that is pressed with Meta held moves nothing."""
    yield conserved(trace.board)


@check("shift_r")
def shift_blocks_restart(trace: Signals) -> Findings:
    """R does not restart the game while Shift is held."""
    yield conserved(trace.board)


@check("other_key")
def other_keys_do_nothing(trace: Signals) -> Findings:
    """Keys other than the arrows, W, A, S, D, H, J, K, L and R do nothing."""
    yield conserved(trace.board)


@check("fresh")
def two_starting_tiles(trace: Signals) -> Findings:
    """A new game starts with two tiles, each a 2 or a 4."""
    yield at_end(new_tiles(trace) == 2)


@check("fresh")
def starts_from_zero(trace: Signals) -> Findings:
    """A new game starts with a score of 0."""
    yield at_end(trace.score == 0)


@check("fresh")
def starts_unwon(trace: Signals) -> Findings:
    """A new game is not won."""
    yield never(trace.won)


@check("fresh")
def starts_not_going_on(trace: Signals) -> Findings:
    """A new game has not chosen to keep going past 2048."""
    yield never(trace.going)


@check("fresh", tags=["presentation"])
def best_starts_at_zero(trace: Signals) -> Findings:
    """The best score shows 0 until a point is scored."""
    yield at_end(trace.best_text == "0")


@check("pair", control=True)
def equal_tiles_merge(trace: Signals) -> Findings:
    """Two equal tiles that meet become one tile of twice the value."""
    yield at_end(old_tiles(trace) == [[0, 1, 16]])


@check("pair", control=True)
def merge_scores(trace: Signals) -> Findings:
    """A merge adds the new tile's value to the score."""
    yield within(1, trace.score.change() == 16, after=trace.pressed())


@check("pair")
def score_is_restored(trace: Signals) -> Findings:
    """A saved game comes back with its score."""
    yield always(trace.score == 100, when=trace.tick < 3)


@check("pair", "circle", tags=["presentation"])
def score_is_shown(trace: Signals) -> Findings:
    """The score on screen is the game's score."""
    yield always(trace.score_text == trace.score.map(str), when=trace.saved & (trace.tick > 0))


@check("pair", tags=["presentation"], control=True)
def points_rise(trace: Signals) -> Findings:
    """The points that a move gains float up over the score, after a plus sign."""
    yield at_end(trace.addition == "+16")


@check("arrow_left", tags=["presentation"])
def nothing_rises_without_points(trace: Signals) -> Findings:
    """No points float up when a move gains none."""
    yield always(trace.addition == "")


@check("pair", control=True)
def best_follows_score(trace: Signals) -> Findings:
    """A score above the best one becomes the best score."""
    yield at_end(trace.best == trace.score)


@check("below_best")
def best_never_falls(trace: Signals) -> Findings:
    """A lower score leaves the best score alone."""
    yield always(trace.best == 5000)


@check("below_best", tags=["presentation"])
def best_is_shown(trace: Signals) -> Findings:
    """The best score is shown."""
    yield at_end(trace.best_text == "5000")


@check("triple", control=True)
def rightmost_pair_merges(trace: Signals) -> Findings:
    """Of three equal tiles pushed right, the two nearest the right wall merge."""
    yield at_end(old_tiles(trace) == [[2, 1, 8], [3, 1, 16]])


@check("column", control=True)
def lowest_pair_merges(trace: Signals) -> Findings:
    """Of three equal tiles pushed down, the two lowest merge."""
    yield at_end(old_tiles(trace) == [[1, 2, 8], [1, 3, 16]])


@check("chain", control=True)
def one_merge_a_move(trace: Signals) -> Findings:
    """A tile that a merge made does not merge again in the same move."""
    yield always(old_tiles(trace) == [[0, 1, 16], [1, 1, 16]], when=trace.tick == 7)


@check("chain", control=True)
def merges_again_next_move(trace: Signals) -> Findings:
    """A tile that a merge made can merge in the next move."""
    yield at_end(old_tiles(trace) == [[0, 1, 32]])


@check("unequal", control=True)
def different_tiles_stack(trace: Signals) -> Findings:
    """Tiles of different values stop side by side."""
    yield at_end(old_tiles(trace) == [[0, 1, 8], [1, 1, 16]])


@check("arrow_left", control=True)
def move_adds_a_tile(trace: Signals) -> Findings:
    """Each move adds one new tile, a 2 or a 4."""
    yield at_end(new_tiles(trace) == 1)


@check("blocked")
def blocked_move_adds_none(trace: Signals) -> Findings:
    """A key that moves no tile adds none."""
    yield always(new_tiles(trace) == 0)


@check("circle")
def tiles_are_conserved(trace: Signals) -> Findings:
    """A move adds 2 or 4 to the sum of all tiles, or nothing if no tile moves."""
    yield always(total(trace).change().isin([0, 2, 4]), when=trace.saved)


@check("circle")
def new_tiles_are_mostly_twos(trace: Signals) -> Findings:
    """Nine new tiles in ten are 2s."""
    gain = total(trace).map(int).latest(trace.saved).change()
    yield at_end((gain == 2).count() > 2 * (gain == 4).count())


@check("restart_key", control=True)
def r_restarts(trace: Signals) -> Findings:
    """R starts a new game."""
    yield at_end(old_tiles(trace) == [])


@check("restart_key")
def restart_keeps_best(trace: Signals) -> Findings:
    """A new game keeps the best score."""
    yield always(trace.best == 5000)


@check("restart_button", control=True)
def button_restarts(trace: Signals) -> Findings:
    """The New Game button starts a new game."""
    yield at_end(old_tiles(trace) == [])


@check("win", control=True)
def tile_2048_wins(trace: Signals) -> Findings:
    """Making a 2048 tile wins the game."""
    yield within(1, trace.won, after=trace.tick == 3)


@check("win", tags=["presentation"], control=True)
def win_is_announced(trace: Signals) -> Findings:
    """A win shows "You win!"."""
    yield at_end(trace.message == "You win!")


@check("win", tags=["presentation"], control=True)
def win_overlay(trace: Signals) -> Findings:
    """A win covers the board with the winning overlay."""
    yield at_end(trace.overlay.contains("game-won"))


@check("win")
def win_stops_play(trace: Signals) -> Findings:
    """After a win no tile moves until the player chooses."""
    yield conserved(trace.board, when=trace.tick > 4)


@check("pair")
def no_early_win(trace: Signals) -> Findings:
    """The game is not won before a 2048 tile is made."""
    yield never(trace.won)


@check("keep_going")
def win_is_restored(trace: Signals) -> Findings:
    """A saved game that was won comes back won."""
    yield always(trace.won, when=trace.tick < 3)


@check("keep_going", tags=["presentation"], control=True)
def keep_going_clears_overlay(trace: Signals) -> Findings:
    """Keep going takes the overlay away."""
    yield always(trace.overlay == "game-message", when=trace.tick == 5)


@check("keep_going", control=True)
def keep_going_resumes(trace: Signals) -> Findings:
    """Keep going lets the tiles move again."""
    yield at_end(old_tiles(trace) == [[0, 1, 2048]])


@check("retry", control=True)
def retry_restarts(trace: Signals) -> Findings:
    """Try again starts a new game."""
    yield at_end(old_tiles(trace) == [])


@check("resume_going", control=True)
def going_on_is_restored(trace: Signals) -> Findings:
    """A saved game that kept going past 2048 can still be played."""
    yield at_end(old_tiles(trace) == [[0, 1, 2048]])


@check("huge", tags=["presentation"], control=True)
def huge_tiles_look_special(trace: Signals) -> Findings:
    """Tiles above 2048 have a dark look of their own, and no others do."""
    yield at_end(shown(trace, "tile-super") == 1)


@check("lose", tags=["presentation"], control=True)
def loss_is_announced(trace: Signals) -> Findings:
    """A full board with no merge left shows "Game over!"."""
    yield at_end(trace.message == "Game over!")


@check("lose", tags=["presentation"], control=True)
def loss_overlay(trace: Signals) -> Findings:
    """A loss covers the board with the losing overlay."""
    yield at_end(trace.overlay.contains("game-over"))


@check("lose", control=True)
def loss_clears_the_save(trace: Signals) -> Findings:
    """A lost game is not kept for the next visit."""
    yield at_end(~trace.saved)


@check("lose_restart", tags=["presentation"])
def restart_clears_loss(trace: Signals) -> Findings:
    """A new game takes the losing overlay away."""
    yield at_end(trace.overlay == "game-message")


@check("tight")
def full_board_goes_on(trace: Signals) -> Findings:
    """A full board is not lost while two equal tiles touch."""
    yield always(trace.saved)


@check("blocked", tags=["presentation"])
def tiles_show_numbers(trace: Signals) -> Findings:
    """Each tile shows its value."""
    yield at_end(trace.faces == ["8"])


@check("blocked", tags=["presentation"])
def tiles_stand_in_their_cells(trace: Signals) -> Findings:
    """Each tile is drawn in its own cell, in the colour of its value."""
    yield at_end(shown(trace, "tile-8", "tile-position-1-1") == 1)


@check("arrow_left", tags=["presentation"])
def tiles_slide(trace: Signals) -> Findings:
    """A moved tile is drawn where it was, and then slides to where it is."""
    yield always(shown(trace, "tile-8", "tile-position-2-2") == 1, when=trace.tick == 3)
    yield at_end(shown(trace, "tile-8", "tile-position-1-2") == 1)


@check("arrow_left", tags=["presentation"])
def old_tiles_vanish(trace: Signals) -> Findings:
    """The screen shows no tile that has left the board."""
    yield at_end(shown(trace, "tile-8") == 1)


@check("arrow_left", tags=["presentation"])
def new_tiles_grow_in(trace: Signals) -> Findings:
    """A new tile grows into view, and no other does."""
    yield at_end(shown(trace, "tile-new") == 1)


@check("pair", tags=["presentation"], control=True)
def merged_tiles_pop(trace: Signals) -> Findings:
    """A merged tile pops."""
    yield at_end(shown(trace, "tile-merged") == 1)


@check("pair", tags=["presentation"], control=True)
def merging_tiles_converge(trace: Signals) -> Findings:
    """Two tiles that merge both slide into the merged tile's cell."""
    yield at_end(shown(trace, "tile-8", "tile-position-1-2") == 2)


@route("circle")
def circling_scores(trace: Signals) -> Findings:
    """Sixty moves round the bottom of the board score more than 100 points."""
    yield at_end(trace.best > 100)
