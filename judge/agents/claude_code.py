"""Anthropic's Claude Code. A solver's `config` is its `settings.json`."""

from pathlib import Path

from playproof.judge.agents import INSTALLED, Api, Brief, Launch, npm
from playproof.judge.agents.installing import install_once
from playproof.judge.agents.launching import KEY, PATIENCE_SECONDS, as_json, merged, prompted
from playproof.judge.sandboxes import Sandbox

_SETTINGS = ".claude/settings.json"
# It drops a settings file with a wrong value in silence, which would score one set-up under another's name.
# The dummy key is in that file, so having a key shows that the file was read.
_IF_SETTINGS_HOLD = (
    '"$0" auth status > /dev/null && exec "$0" "$@"; '
    'echo "Claude Code rejects the config of this solver: a value has the wrong type for its settings.json"; exit 1'
)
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
_SESSIONS: dict[str, list[str]] = {"single": ["--no-session-persistence"], "kept": [], "resumed": ["--continue"]}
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
            *("sh", "-c", _IF_SETTINGS_HOLD, f"{INSTALLED}/claude", "--print", f"--model={brief.model}"),
            *(
                "--dangerously-skip-permissions",
                *_SESSIONS[brief.conversation],
                "--disallowed-tools=WebSearch,WebFetch",
            ),
            *([f"--effort={brief.reasoning_effort}"] if brief.reasoning_effort else []),
        ]
        environment = {
            "ANTHROPIC_BASE_URL": brief.url,
            **dict.fromkeys(_MODEL_VARIABLES, brief.model),
            **dict.fromkeys(_SWITCHES, "1"),
            **dict.fromkeys(_TIMEOUTS, str(PATIENCE_SECONDS * 1000)),
        }
        settings = merged({"sandbox": {"enabled": False}, "env": {"ANTHROPIC_API_KEY": KEY}}, brief.config)
        return prompted(brief, command, environment, {_SETTINGS: as_json(settings)})
