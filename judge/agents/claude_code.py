"""Anthropic's Claude Code. A solver's `config` is its `settings.json`."""

from pathlib import Path

from playproof.judge.agents import HOME, INSTALLED, Api, Brief, Launch, npm
from playproof.judge.agents.installing import install_once
from playproof.judge.agents.launching import KEY, PATIENCE_SECONDS, as_json, merged, prompted
from playproof.judge.sandboxes import Sandbox

_SETTINGS = "settings.json"
_MODEL_VARIABLES = (
    *(f"ANTHROPIC_DEFAULT_{family}_MODEL" for family in ("FABLE", "OPUS", "SONNET", "HAIKU")),
    "CLAUDE_CODE_SUBAGENT_MODEL",
)
_SWITCHES = (
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC",
    "CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP",
    "CLAUDE_CODE_NO_MODEL_FALLBACK",
    "DISABLE_AUTOUPDATER",
    "DISABLE_ERROR_REPORTING",
    "DISABLE_TELEMETRY",
)
_TIMEOUTS = ("API_TIMEOUT_MS", "CLAUDE_STREAM_FIRST_BYTE_TIMEOUT_MS", "CLAUDE_STREAM_IDLE_TIMEOUT_MS")


class ClaudeCode:
    version = "2.1.358"

    def api(self, provider: str) -> Api:
        return "messages"

    def install(self, sandbox: Sandbox) -> Path:
        package = f"@anthropic-ai/claude-code-{npm.platform()}@{self.version}"
        return install_once(f"claude-code-{self.version}", lambda folder: npm.unpack(package, ["claude"], folder))

    def launch(self, brief: Brief) -> Launch:
        command = [
            *(f"{INSTALLED}/claude", "--print", "--dangerously-skip-permissions", "--no-session-persistence"),
            *(f"--model={brief.model}", f"--settings={HOME}/{_SETTINGS}", "--disallowed-tools=WebSearch,WebFetch"),
            *([f"--effort={brief.reasoning_effort}"] if brief.reasoning_effort else []),
        ]
        environment = {
            "ANTHROPIC_BASE_URL": brief.url,
            "ANTHROPIC_API_KEY": KEY,
            **dict.fromkeys(_MODEL_VARIABLES, brief.model),
            **dict.fromkeys(_SWITCHES, "1"),
            **dict.fromkeys(_TIMEOUTS, str(PATIENCE_SECONDS * 1000)),
        }
        settings = merged({"sandbox": {"enabled": False}}, brief.config)
        return prompted(brief, command, environment, {_SETTINGS: as_json(settings)})
