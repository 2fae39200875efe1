"""Saves a person's own play as a route of a game, for where the explorer does not get to."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from playproof.adding import mine_game
from playproof.judge.discovery.manifests import flow_list, inputs_file
from playproof.judge.discovery.recorder import Recorder
from playproof.judge.errors import InputError
from playproof.judge.games import MANIFEST, read_game
from playproof.judge.mining.miner import PLAY
from playproof.judge.mining.writing import is_unedited
from playproof.judge.player import Player
from playproof.judge.progress import say
from playproof.judge.trees import write_atomically
from playproof.stages.context import Context


def record_route(context: Context, name: str, port: int) -> Iterator[str]:
    """A game whose checks are as they were mined gets the route as a scenario, and its checks mined again."""
    game = read_game(folder := context.source(Path(name).name))
    manifest, build = game.manifest, game.build()
    seeds = next((item.seeds for key, item in manifest.scenarios.items() if key.startswith(PLAY)), (0,))
    with Player(context.play_settings) as player:
        recorder = Recorder(player.engine(build.engine, plain=True), build, seeds[0])
        route = recorder.serve(port, lambda address: say(f"play at {address} and press Save there, or Ctrl-C here"))
    if not route.inputs:
        raise InputError("nothing was pressed or clicked, so no route is saved")
    keys = (f"{PLAY}recorded_{number}" for number in count(1))
    key = next(key for key in keys if key not in manifest.everything and f"routes/{key}.json" not in game.folder)
    path = f"routes/{key}.json"
    write_atomically(folder / path, inputs_file([item.model_dump(exclude_defaults=True) for item in route.inputs]))
    yield f"saved {route.ticks} ticks, played on seed {seeds[0]}, as data/{folder.parent.name}/{game.name}/{path}"
    if not is_unedited(game.folder):
        entry = f"{key}: {{title: I play, ticks: {route.ticks}, seeds: {list(seeds)}, inputs: {path}}}"
        yield f"its checks are your own, so add this to the scenarios in {MANIFEST} yourself:\n  {entry}"
        return
    scenario = {"title": "I play for a while", "ticks": route.ticks, "seeds": flow_list(seeds), "inputs": path}
    checks = mine_game(context, game.name, scenarios={key: scenario})
    yield f"{game.name} now has the scenario {key}, and {checks} checks"
