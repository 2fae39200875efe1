"""A coding agent, or any command, as a solver: its settings, and what it needs before it starts."""

from functools import cached_property
from pathlib import Path
from typing import Self

from pydantic import Field, JsonValue, model_validator

from playproof.judge import documents, gateway
from playproof.judge.agents import HOME, Agent, Brief, Conversation, Launch, find_agent
from playproof.judge.errors import InputError
from playproof.judge.gateway import Access, Api, Caps, Endpoint
from playproof.judge.gateway.routes import find_route
from playproof.judge.hashing import digest
from playproof.judge.sandboxes import Limits, find_sandbox
from playproof.judge.solvers import Assignment, BaseSolver, Profile, Round, Run, Submission, UnfinishedError, sealed
from playproof.judge.trees import Tree, read_folder

DEFAULT_AGENT = "mini-swe-agent"
_PREAMBLE = "Work in /work, without asking questions. Its files as you leave them are what you hand in.\n\n"


class AgentSolver(BaseSolver, Access):
    agent: str | None = None
    command: tuple[str, ...] = ()
    """In place of an agent."""
    tools: Path | None = None
    """A folder that the command gets at /opt/agent."""
    api: Api = "chat"
    """What the command speaks."""

    model: str | None = None
    prompt: str = ""
    config: dict[str, JsonValue] = Field(default_factory=dict)

    seconds: float = Field(3600, gt=0)
    tokens: int | None = Field(20_000_000, ge=1)
    tool_calls: int | None = Field(1000, ge=1)
    cost: float | None = Field(None, gt=0)
    memory_mb: int = Field(4096, ge=256)
    processes: int = Field(1024, ge=16)
    disk_mb: int = Field(2048, ge=16)

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.command and self.agent:
            raise ValueError("give an agent or a command, not both")
        if not (self.command or self.model):
            raise ValueError("name a model, as in mini-swe-agent:openai/MODEL")
        if not self.command and (stray := self.model_fields_set & {"tools", "api"}):
            raise ValueError(f"{min(stray)} goes with a command")
        self.program, self.endpoint  # noqa: B018 - A wrong name or address is found now.
        return self

    @cached_property
    def program(self) -> Agent | None:
        return None if self.command else find_agent(self.agent or DEFAULT_AGENT)

    @cached_property
    def endpoint(self) -> Endpoint | None:
        fields = {name: getattr(self, name) for name in Endpoint.model_fields}
        return documents.validate(Endpoint, fields, "the solver's model") if self.model else None

    @property
    def _provider(self) -> str:
        return (self.model or "").partition("/")[0]

    @property
    def _api(self) -> Api:
        return self.program.api(self._provider) if self.program else self.api

    def profile(self) -> Profile:
        agent = f"{self.agent or DEFAULT_AGENT} {self.program.version}" if self.program else "command"
        # Settings at None are left out, so that a setting added later leaves stored attempts valid.
        settings = self.model_dump(mode="json", exclude={"agent", "key_env", "prices", "tools"}, exclude_none=True)
        identity = [agent, _PREAMBLE, settings]
        if self.endpoint is None:
            return Profile(identity, agent=agent)
        bounds = [self.cost] if self.cost else []
        if self.tokens and (prices := self.endpoint.price_list()):
            bounds.append(self.tokens * max(price or 0 for price in prices.model_dump().values()) / 1e6)
        return Profile(identity, self.model, agent, self.endpoint.provider, min(bounds, default=None))

    def revision(self) -> str | None:
        return read_folder(self.tools).digest if self.tools and self.tools.is_dir() else None

    def check(self, run: Run) -> None:
        if self.tools and not self.tools.is_dir():
            raise InputError(f"{self.tools}: no such folder of tools")
        if self.endpoint:
            if (self.cost or run.budget.caps.cost) and not self.endpoint.price_list():
                raise InputError(f"a limit in dollars needs the prices of {self.model}; give them under `prices`")
            self._verify(self.endpoint, run)
        if self.program:
            self.program.install(find_sandbox(run.settings.sandbox))

    def _proof(self, endpoint: Endpoint, run: Run) -> Path:
        return run.local / "verified" / digest(endpoint, self._api, find_route(endpoint, self._api).key)

    def _verify(self, endpoint: Endpoint, run: Run) -> None:
        """One small call proves the key and the model's name, and is not repeated until something goes wrong."""
        if not (proof := self._proof(endpoint, run)).exists():
            gateway.verify(endpoint, self._api)
            proof.parent.mkdir(parents=True, exist_ok=True)
            proof.touch()

    def solve(self, assignment: Assignment) -> Submission:
        prompt, conversation = self._prompt(assignment)
        model = self.endpoint.model_id if self.endpoint else ""
        brief = Brief(prompt, model, self._provider, sealed.URL, self.reasoning_effort, self.config, conversation)
        sandbox = find_sandbox(assignment.run.settings.sandbox)
        setup = sealed.Setup(
            launch=self.program.launch(brief) if self.program else self._launch_command(brief, assignment.round),
            tools=self.program.install(sandbox) if self.program else self.tools,
            endpoint=self.endpoint,
            api=self._api,
            caps=Caps(tokens=self.tokens, tool_calls=self.tool_calls, cost=self.cost),
            seconds=self.seconds,
            limits=Limits(memory_mb=self.memory_mb, processes=self.processes, disk_mb=self.disk_mb),
        )
        try:
            return sealed.attempt(sandbox, setup, assignment)
        except UnfinishedError as error:
            if self.endpoint and error.usage and not error.usage.calls and not assignment.run.budget.exhausted:
                self._proof(self.endpoint, assignment.run).unlink(missing_ok=True)
            raise

    def _prompt(self, assignment: Assignment) -> tuple[str, Conversation]:
        """An agent that resumes is told the new request alone. A command may remember nothing, so it is told all."""
        now = assignment.round
        task = now.task if now else assignment.workspace["TASK.md"].decode()
        opening = "\n\n".join(filter(None, [_PREAMBLE + task, self.prompt]))
        if now is None:
            return opening, "single"
        earlier = [f"Request {n} of {now.total}, from before:\n\n{text}" for n, text in enumerate(now.requests[:-1], 1)]
        latest = f"Request {now.number} of {now.total}, to carry out now:\n\n{now.request}"
        if self.program and sealed.remembers(assignment):
            return latest, "resumed"
        return "\n\n".join([opening, *earlier, latest]), "kept"

    def _launch_command(self, brief: Brief, now: Round | None) -> Launch:
        environment, home = {"PLAYPROOF_PROMPT_FILE": f"{HOME}/prompt.md"}, {"prompt.md": brief.prompt.encode()}
        if now:
            environment |= {"PLAYPROOF_ROUND": str(now.number), "PLAYPROOF_ROUNDS": str(now.total)}
            environment["PLAYPROOF_REQUEST_FILE"], home["request.md"] = f"{HOME}/request.md", now.request.encode()
        if self.endpoint:
            environment |= {"PLAYPROOF_MODEL": brief.model, "OPENAI_BASE_URL": f"{brief.url}/v1"}
            environment |= {"ANTHROPIC_BASE_URL": brief.url, "OPENAI_API_KEY": "none", "ANTHROPIC_API_KEY": "none"}
        return Launch(list(self.command), environment, Tree(home))
