"""Answers an attempt's calls: from the journal, or from the provider within the caps, trying again after faults."""

import asyncio
import json
import random
import time
from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from playproof.judge.gateway.conversations import Conversation
from playproof.judge.gateway.endpoint import Endpoint, Json
from playproof.judge.gateway.faults import Fault
from playproof.judge.gateway.journal import Journal, Record
from playproof.judge.gateway.upstream import Outcome, Received, Upstream
from playproof.judge.gateway.usage import Budget, Caps, Ending, Usage
from playproof.judge.gateway.waits import Waits

FIRST_DELAY = 0.25
MAX_DELAY = 60
MAX_PARALLEL = 8
MAX_REJECTIONS = 5
BYTES_PER_TOKEN = 4


class RefusedError(Exception):
    """The agent gets this message instead of a reply."""


class Calls:
    """The attempt's caps count the replies that this start of the agent was given, replayed or new.

    So a restart ends where an unbroken attempt would have, and broken tries never bring a scored end nearer.
    """

    def __init__(
        self, endpoint: Endpoint, upstream: Upstream, journal: Journal, caps: Caps, budget: Budget, patience: float
    ) -> None:
        self._provider, self._prices = endpoint.provider, endpoint.price_list()
        self._upstream, self._journal = upstream, journal
        self._caps, self._budget, self._patience = caps, budget, patience
        self._given, self._lost = Usage(), Usage()
        self._slots = asyncio.Semaphore(MAX_PARALLEL)
        self._has_tools = False
        self._rejections = 0
        self._unanswered: str | None = None
        self.waits = Waits()
        self.ending: Ending | None = None

    def end(self, reason: str, scored: bool) -> RefusedError:
        self.ending = self.ending or Ending(self.redact(reason), scored)
        return RefusedError(f"The attempt is over: {self.ending.reason}")

    async def close(self) -> None:
        """An agent that stopped while the provider still owed it a reply did not fail by itself."""
        self.waits.stop()
        if self._unanswered:
            self.end(f"{self._provider} did not answer the last call: {self._unanswered}", scored=False)
        await self._upstream.close()

    async def answer(self, body: Json, headers: Mapping[str, str], conversation: Conversation) -> Record:
        self._has_tools |= bool(conversation.tools)
        async with self._slots:
            self._admit(conversation)
            record = self._journal.claim(conversation.shape) or await self._ask(body, headers, conversation)
        if not self._is_aside(conversation):
            self._rejections, self._unanswered = 0, None
        self._given += record.usage
        if self._caps.tool_calls is not None and self._given.tool_calls > self._caps.tool_calls:
            raise self.end(f"the attempt reached its limit of {self._caps.tool_calls:,} tool calls", scored=True)
        return record

    def redact(self, text: str) -> str:
        return self._upstream.redact(text)

    def take_back(self, record: Record) -> None:
        """The agent hung up before this reply was ready. It is there, at no charge, if the agent asks again."""
        self._journal.release(replace(record, usage=Usage()))

    def _is_aside(self, conversation: Conversation) -> bool:
        """Titles and summaries: calls without tools, by an agent that has them."""
        return self._has_tools and not conversation.tools

    def _admit(self, conversation: Conversation) -> None:
        """A cap ends the attempt at the next call, so the agent has time to act on the last reply."""
        if self.ending:
            raise self.end(*self.ending)
        caps = self._caps if conversation.tools else self._caps.model_copy(update={"tool_calls": None})
        if cap := caps.reached(self._given):
            raise self.end(f"the attempt reached its limit of {cap}", scored=True)

    async def _ask(self, body: Json, headers: Mapping[str, str], conversation: Conversation) -> Record:
        start = time.monotonic()
        for tries in count():
            self._admit(conversation)
            if cap := self._budget.caps.reached(self._budget.spent):
                raise self.end(f"the run reached its budget of {cap}", scored=False)
            outcome = await self._try(body, headers)
            if not (fault := outcome.fault):
                break
            if not self._is_aside(conversation):
                self._unanswered = fault.reason
            if fault.kind != "passing":
                raise self._refusal(fault, conversation)
            delay = max(min(FIRST_DELAY * 2 ** min(tries, 16) * random.uniform(1, 1.5), MAX_DELAY), fault.retry_after)
            now = time.monotonic()
            if now + delay - start > self._patience or (self._lost.tokens and self._caps.reached(self._lost)):
                self.waits.add(start, now)
                raise self.end(f"{self._provider} kept failing: {fault.reason}", scored=False)
            self.waits.add(start, now + delay)
            await asyncio.sleep(delay)
        return self._keep(outcome, body, conversation)

    async def _try(self, body: Json, headers: Mapping[str, str]) -> Outcome:
        received = Received()
        try:
            await self._upstream.send(body, headers, received)
        except asyncio.CancelledError:
            self._lose(self._upstream.read(received, body["stream"]).reply.usage)
            raise
        outcome = self._upstream.read(received, body["stream"])
        if outcome.fault:
            self._lose(outcome.reply.usage)
        return outcome

    def _refusal(self, fault: Fault, conversation: Conversation) -> RefusedError:
        """An agent may mend a rejected request, or do without a side call, so it is told and may go on."""
        if fault.kind != "lasting" and self._is_aside(conversation):
            return RefusedError(fault.reason)
        if fault.kind == "context":
            return self.end(f"the model's context window is full: {fault.reason}", scored=True)
        self._rejections += 1
        if fault.kind == "lasting" or self._rejections >= MAX_REJECTIONS:
            return self.end(f"{self._provider} refused the call: {fault.reason}", scored=False)
        return RefusedError(fault.reason)

    def _lose(self, usage: Usage) -> None:
        if usage.tokens:
            record = Record(usage.priced(self._prices))
            self._lost += record.usage
            self._pay(record)

    def _keep(self, outcome: Outcome, body: Json, conversation: Conversation) -> Record:
        reply = outcome.reply
        said = {"text": reply.text, "reasoning": reply.reasoning, "tool_calls": reply.tool_calls}
        usage = reply.usage
        if estimated := not usage.tokens:  # A server that reports nothing must not escape the caps.
            usage = Usage(len(json.dumps(body)) // BYTES_PER_TOKEN, output=len(json.dumps(said)) // BYTES_PER_TOKEN)
        usage = replace(usage, calls=1, tool_calls=len(reply.tool_calls)).priced(self._prices)
        messages = self._journal.unseen(conversation)
        record = Record(usage, conversation.shape, conversation.tools, messages, said, estimated, outcome.wire)
        self._pay(record)
        return record

    def _pay(self, record: Record) -> None:
        self._budget.charge(record.usage)
        self._journal.append(record)
