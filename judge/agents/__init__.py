"""An agent is a coding program that runs in a sandbox and reaches its model through the gateway."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Protocol

from playproof.judge import plugins
from playproof.judge.sandboxes import Sandbox
from playproof.judge.trees import Tree

BUILT_IN = {
    "mini-swe-agent": "playproof.judge.agents.mini_swe_agent:MiniSweAgent",
    "claude-code": "playproof.judge.agents.claude_code:ClaudeCode",
    "codex": "playproof.judge.agents.codex:Codex",
    "opencode": "playproof.judge.agents.opencode:OpenCode",
}
INSTALLED = "/opt/agent"
"""Where the sandbox shows the installed folder, read-only."""
HOME = "/home/solver"
WORK = "/work"

Api = Literal["chat", "responses", "messages"]
Conversation = Literal["single", "kept", "resumed"]
"""One that ends with this launch; a new one, saved in `HOME` for the next round; or the saved one, continued."""


@dataclass(frozen=True)
class Brief:
    prompt: str
    model: str
    """Without the provider's prefix."""
    provider: str
    """LiteLLM's prefix, such as `openai`."""
    url: str
    """The gateway as the sandbox sees it, without `/v1`. It takes any key."""
    reasoning_effort: str | None = None
    config: Mapping[str, Any] = field(default_factory=dict)
    """The user's settings in the agent's own format, which are merged over ours."""
    conversation: Conversation = "single"


@dataclass(frozen=True)
class Launch:
    command: list[str]
    """Runs in `WORK`, which is no git repository, as a user other than root."""
    environment: dict[str, str]
    home: Tree
    """The files in `HOME` at the start, laid over those that an earlier round left."""


class Agent(Protocol):
    version: str

    def api(self, provider: str) -> Api:
        """The protocol in which it asks for that provider's models."""

    def install(self, sandbox: Sandbox) -> Path:
        """A folder that holds all it needs besides `python3`. Instant once it exists; `MachineError` if it fails."""

    def launch(self, brief: Brief) -> Launch:
        """How to run it unattended, with no limits of its own and no use of the network besides `brief.url`."""


def find_agent(name: str) -> Agent:
    agent: Agent = plugins.find("agent", name, BUILT_IN)()
    return agent
