"""The rules are followed through the recorded events and uses of the menu, with a copy of the game for each save."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import numpy as np

from playproof.checks import Findings, Series, Signals, always, check

Data = dict[str, Any]
STATE = ("bag", "looted", "shrine", "deaths", "quests")


@dataclass(frozen=True)
class Progress:
    status: str = "new"
    stage: int = 0
    tally: int = 0
    deadline: int | None = None


@dataclass
class Record:
    quests: dict[str, Progress]
    bag: Counter[str] = field(default_factory=Counter)
    looted: dict[int, Data] = field(default_factory=dict)
    """What was found at each spot."""
    shrine: str = ""

    def take(self, find: Data) -> None:
        if find["spot"] not in self.looted:
            self.looted[find["spot"]] = find
            self.bag[find["item"]] += find["count"]


class Pilgrimage:
    """All that a save holds."""

    def __init__(self, book: Data) -> None:
        self.book, self.relics = {quest["id"]: quest for quest in book["quests"]}, book["relics"]
        self.now, self.record = (Record(dict.fromkeys(self.book, Progress())) for _ in range(2))
        self.clock = self.deaths = 0

    def step(self, event: Data) -> list[str]:
        self.clock += 1
        self.happen(event)
        for name, progress in self.now.quests.items():
            if progress.deadline is not None and progress.deadline < self.clock:
                self.now.quests[name] = Progress("failed")
        done = []
        while met := [name for name, stage in self.stages().items() if self.has(name, stage) >= stage["count"]]:
            done += self.pass_stage(met[0])
        return done

    def stages(self) -> Data:
        """The current stage of each active quest."""
        quests = self.now.quests.items()
        return {name: self.book[name]["stages"][each.stage] for name, each in quests if each.status == "active"}

    def has(self, name: str, stage: Data) -> int:
        return self.now.quests[name].tally if stage["kind"] == "slay" else self.now.bag[stage["what"]]

    def happen(self, event: Data) -> None:
        quests = self.now.quests
        match event:
            case {"type": "accept", "quest": name}:
                self.accept(name)
            case {"type": "abandon", "quest": name} if quests[name].status == "active":
                for stage in self.book[name]["stages"][: quests[name].stage]:
                    self.now.bag[stage["what"]] += stage["count"] if stage["kind"] == "bring" else 0
                quests[name] = Progress("failed" if self.book[name]["oath"] else "new")
            case {"type": "find"}:
                self.now.take(event)
            case {"type": "slay", "what": foe}:
                for name, stage in self.stages().items():
                    if (stage["kind"], stage["what"]) == ("slay", foe):
                        quests[name] = replace(quests[name], tally=quests[name].tally + 1)
            case {"type": "rest", "shrine": shrine}:
                self.now.shrine = shrine
                self.record = deepcopy(self.now)
            case {"type": "die"}:
                self.die()

    def accept(self, name: str) -> None:
        quest, quests = self.book[name], self.now.quests
        if quests[name].status == "new" and all(quests[need].status == "done" for need in quest["needs"]):
            quests[name] = Progress("active", deadline=self.clock + quest["time"] if quest["time"] else None)

    def die(self) -> None:
        self.deaths += 1
        self.record.bag["gold"] = self.record.bag["gold"] * 3 // 4
        for find in self.now.looted.values():
            if find["item"] in self.relics:
                self.record.take(find)
        self.record.quests |= {name: Progress("failed") for name in self.stages() if self.book[name]["oath"]}
        self.now = deepcopy(self.record)

    def pass_stage(self, name: str) -> list[str]:
        quest, stage, quests = self.book[name], self.stages()[name], self.now.quests
        if stage["kind"] == "bring":
            self.now.bag[stage["what"]] -= stage["count"]
        quests[name] = replace(quests[name], stage=quests[name].stage + 1, tally=0)
        if quests[name].stage < len(quest["stages"]):
            return []
        quests[name] = Progress("done")
        self.now.bag.update(quest["reward"])
        quests |= {rival: Progress("failed") for rival in quest["rivals"] if quests[rival].status != "done"}
        if quest["next"]:
            self.accept(quest["next"])
        return [name]

    def report(self) -> Data:
        quests = {
            name: [each.status, each.stage, each.tally, (each.deadline or self.clock) - self.clock]
            for name, each in self.now.quests.items()
        }
        state = (dict(self.now.bag), list(self.now.looted), self.now.shrine, self.deaths, quests)
        return dict(zip(STATE, state, strict=True))


@lru_cache(maxsize=1)
def owed(trace: Signals) -> Series:
    book, rows = trace.book.values[0], []
    game, files, medals = Pilgrimage(book), dict[str, Pilgrimage](), set[str]()
    for menu, event in zip(trace.menu.values, trace.event.values, strict=True):
        match menu:
            case ["save", file]:
                files[file] = deepcopy(game)
            case ["new", _]:
                game = Pilgrimage(book)
            case [_, file] if file in files:
                game = deepcopy(files[file])
        heard = []
        for name in (done := game.step(event)):
            heard += [["completed", name]] if name in medals else [["completed", name], ["medal_won", name]]
            medals.add(name)
        if done:
            files["auto"] = deepcopy(game)
        rows.append({**game.report(), "heard": heard})
    return Series(np.array(rows, object), np.ones(len(rows), bool))


def part(reports: Series, key: str) -> Series:
    def tidy(report: Data) -> Any:
        if key == "bag":
            return {item: count for item, count in report[key].items() if count != 0}
        return sorted(report[key]) if key == "looted" else report[key]

    return reports.map(tidy).named(f"`{key}` in the report")


def holds(trace: Signals, *keys: str, when: Series | None = None) -> Findings:
    for key in keys:
        yield always(part(trace.report, key) == part(owed(trace), key), when=when)


def on(trace: Signals, *types: str) -> Series:
    return trace.event.map(lambda event: event["type"] in types)


@check(covers=["R1", "R2", "R4"], tags=["order", "time"])
def quests_settle_in_order(trace: Signals) -> Findings:
    """Quests start, advance, run out of time and shut each other out in the stated order."""
    yield from holds(trace, "quests")


@check(covers=["R2", "R3", "R4"], tags=["conservation"])
def the_bag_adds_up(trace: Signals) -> Findings:
    """Each spot gives its items once, and quests take, give back and reward just what they should."""
    yield from holds(trace, "bag", "looted")


@check(covers=["R5", "R6"], tags=["persistence"])
def shrines_and_deaths_are_counted(trace: Signals) -> Findings:
    """The journal knows the last shrine, and how many deaths there were."""
    yield from holds(trace, "shrine", "deaths")


@check(covers=["R5", "R6"], tags=["persistence"])
def death_returns_to_the_record(trace: Signals) -> Findings:
    """A death goes back to the last rest, less the toll and broken oaths, and with the relics found since."""
    yield from holds(trace, *STATE, when=on(trace, "die"))


@check(covers="R7", tags=["engine"])
def announces_each_quest_and_medal(trace: Signals) -> Findings:
    """Each finished quest is announced, and wins a medal only the first time ever."""
    yield always(trace.heard == owed(trace).map(lambda row: row["heard"]))


@check(covers="R7", tags=["engine"])
def autosaves_hold_the_settled_state(trace: Signals) -> Findings:
    """Loading an autosave gives the state at the end of the step that made it."""
    yield from holds(trace, *STATE, when=trace.menu.isin([["load", "auto"], ["relaunch", "auto"]]))


@check(covers="R8", tags=["persistence"])
def loads_bring_everything_back(trace: Signals) -> Findings:
    """After a load or a new game, nothing is left of the game before."""
    yield from holds(trace, *STATE, when=trace.menu.map(lambda menu: menu[:1] in (["load"], ["relaunch"], ["new"])))
