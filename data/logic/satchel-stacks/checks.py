"""Each command is judged from the satchel's own previous report, so a fault is charged to the command that made it."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from playproof.checks import Findings, Series, Signals, always, check, combine

Data = dict[str, Any]
Stack = list[Any]


def count(stack: Stack) -> int:
    return int(stack[1]) if stack else 0


def move(source: Stack, target: Stack, most: int) -> int:
    if (moved := min(most, count(source))) <= 0:
        return 0
    item, had, worth = source
    share = worth * moved // had
    target[:] = [item, count(target) + moved, (target[2] if target else 0) + share]
    source[:] = [item, had - moved, worth - share] if had > moved else []
    return moved


@dataclass
class Satchel:
    setup: Data
    torn: list[int]
    slots: list[Stack]
    hand: Stack

    def size(self, item: str) -> int:
        return int(self.setup["items"][item]["stack"])

    def limit(self, slot: int, item: str) -> int:
        times = {"": 1, self.setup["items"][item]["family"]: 2}.get(self.setup["slots"][slot], 0)
        return 0 if slot in self.torn else times * self.size(item)

    def room(self, slot: int, item: str) -> int:
        stack = self.slots[slot]
        return self.limit(slot, item) - count(stack) if stack[:1] in ([], [item]) else 0

    def spare_weight(self) -> int:
        held = filter(None, [*self.slots, self.hand])
        return int(self.setup["max_weight"] - sum(n * self.setup["items"][item]["weight"] for item, n, _ in held))

    def stow(self, stack: Stack, most: int) -> Stack:
        for slot in sorted(range(len(self.slots)), key=self.stowing_group):
            if stack:
                most -= move(stack, self.slots[slot], min(most, self.room(slot, stack[0])))
        return stack

    def stowing_group(self, slot: int) -> int:
        return 0 if self.slots[slot] else 1 if self.setup["slots"][slot] else 2

    def loot(self, stack: Stack) -> Stack:
        weight = self.setup["items"][stack[0]]["weight"]
        return self.stow(list(stack), self.spare_weight() // weight if weight else count(stack))

    def click(self, slot: int) -> None:
        hand, stack = self.hand, self.slots[slot]
        if not hand:
            move(stack, hand, self.size(stack[0]) if stack else 0)
        elif stack[:1] in ([], hand[:1]):
            move(hand, stack, self.room(slot, hand[0]))
        elif count(hand) <= self.limit(slot, hand[0]) and count(stack) <= self.size(stack[0]):
            self.hand, self.slots[slot] = stack, hand

    def spread(self, listed: list[int]) -> None:
        item, held, _ = self.hand
        takers = [slot for slot in dict.fromkeys(listed) if self.room(slot, item) > 0]
        for slot in takers:
            move(self.hand, self.slots[slot], min(max(1, held // len(takers)), self.room(slot, item)))

    def draw(self, item: str, target: Stack, total: int, spare_full: bool = False) -> Stack:
        for slot in sorted(range(len(self.slots)), key=lambda slot: (count(self.slots[slot]), -slot)):
            if self.slots[slot][:1] == [item] and (self.room(slot, item) or not spare_full):
                move(self.slots[slot], target, total - count(target))
        return target

    def trade(self, costs: list[Stack], gains: list[Stack]) -> list[Stack]:
        trial = deepcopy(self)
        paid = [trial.draw(item, [], wanted) for item, wanted in costs]
        if [stack[:2] for stack in paid] != costs or any(map(trial.loot, gains)):
            return []
        self.slots = trial.slots
        return paid

    def obey(self, command: Data) -> list[Stack]:
        match command:
            case {"type": "loot", "stack": stack}:
                return [self.loot(stack)]
            case {"type": "trade", "costs": costs, "gains": gains}:
                return self.trade(costs, gains)
            case {"type": "close"}:
                stack, self.hand = self.hand, []
                return [self.stow(stack, count(stack))]
            case {"type": "tear", "slot": slot}:
                stack, self.slots[slot] = self.slots[slot], []
                return [self.stow(stack, count(stack))]
            case {"type": "click", "slot": slot}:
                self.click(slot)
            case {"type": "half", "slot": slot} if self.hand:
                move(self.hand, self.slots[slot], min(1, self.room(slot, self.hand[0])))
            case {"type": "half", "slot": slot}:
                move(self.slots[slot], self.hand, (count(self.slots[slot]) + 1) // 2)
            case {"type": "spread", "slots": slots} if self.hand:
                self.spread(slots)
            case {"type": "gather"} if self.hand:
                self.draw(self.hand[0], self.hand, self.size(self.hand[0]), spare_full=True)
        return []


def previous(trace: Signals) -> Series:
    def state(setup: Data, report: Data, tick: int) -> Data:
        return report if tick else {"slots": [[] for _ in setup["slots"]], "hand": []}

    return combine(state, trace.setup, trace.report.before(), trace.tick)


def outcome(setup: Data, torn: list[int], before: Data, command: Data) -> Data:
    satchel = Satchel(setup, torn, [list(stack) for stack in before["slots"]], list(before["hand"]))
    out = list(filter(None, satchel.obey(command)))
    return {"slots": satchel.slots, "hand": satchel.hand, "out": out}


def places(report: Data) -> list[Stack]:
    return [*report["slots"], report["hand"], *report["out"]]


def items_go_right(trace: Signals, *types: str) -> Findings:
    due = combine(outcome, trace.setup, trace.torn, previous(trace), trace.command)
    seen, owed = (series.map(lambda report: [stack[:2] for stack in places(report)]) for series in (trace.report, due))
    for kind in types:
        asked = trace.command.map(lambda command: command["type"]) == kind
        yield always(seen.named("the items in the slots, the hand and `out`") == owed, when=asked)


def totals(stacks: list[Stack]) -> Counter[str]:
    found: Counter[str] = Counter()
    for item, number, worth in filter(None, stacks):
        found.update({item: number, f"{item}'s worth": worth})
    return found


def leaks(before: Data, command: Data, after: Data) -> list[str]:
    came = [command["stack"]] if command["type"] == "loot" else command.get("gains", []) if after["out"] else []
    had, has = totals([*before["slots"], before["hand"], *came]), totals(places(after))
    return sorted(name for name in {*had, *has} if had[name] != has[name])


def within_limits(setup: Data, torn: list[int], report: Data) -> bool:
    satchel = Satchel(setup, torn, report["slots"], report["hand"])
    slots = all(0 < stack[1] <= satchel.limit(slot, stack[0]) for slot, stack in enumerate(satchel.slots) if stack)
    hand = not satchel.hand or 0 < satchel.hand[1] <= satchel.size(satchel.hand[0])
    return slots and hand and len(satchel.slots) == len(setup["slots"]) and satchel.spare_weight() >= 0


@check(covers="R1", tags=["conservation"])
def nothing_is_made_or_lost(trace: Signals) -> Findings:
    """Every item, and every coin of its worth, is accounted for."""
    yield always(combine(leaks, previous(trace), trace.command, trace.report).named("what was made or lost") == [])


@check(covers="R2", tags=["conservation"])
def limits_hold(trace: Signals) -> Findings:
    """No slot, nor the hand, nor the whole satchel, holds more than it can."""
    yield always(combine(within_limits, trace.setup, trace.torn, trace.report).named("whether all is within limits"))


@check(covers="R3", tags=["conservation"])
def worth_follows_the_items(trace: Signals) -> Findings:
    """Items that move take their share of the worth, rounded down."""
    due = combine(outcome, trace.setup, trace.torn, previous(trace), trace.command)
    seen, owed = (series.map(lambda report: [stack[2:] for stack in places(report)]) for series in (trace.report, due))
    yield always(seen.named("the worth in the slots, the hand and `out`") == owed)


@check(covers="R4", tags=["order"])
def stows_in_order(trace: Signals) -> Findings:
    """Items top up stacks, then fill pockets, then ordinary slots, and the rest is left out."""
    yield from items_go_right(trace, "loot", "close", "tear", "mend")


@check(covers="R5", tags=["decisions"])
def clicks_lift_drop_and_swap(trace: Signals) -> Findings:
    """A click moves as much as fits, and swaps only stacks that fit whole."""
    yield from items_go_right(trace, "click", "half")


@check(covers="R6", tags=["decisions"])
def spreads_evenly(trace: Signals) -> Findings:
    """A spread gives one share to each slot that can take some."""
    yield from items_go_right(trace, "spread")


@check(covers="R7", tags=["order"])
def gathers_small_stacks_first(trace: Signals) -> Findings:
    """Gathering empties the smallest stacks first, and leaves full ones alone."""
    yield from items_go_right(trace, "gather")


@check(covers="R8", tags=["conservation"])
def trades_are_all_or_nothing(trace: Signals) -> Findings:
    """A trade happens in full if it can, and otherwise leaves no mark."""
    yield from items_go_right(trace, "trade")
