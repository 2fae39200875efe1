"""OpenAI's Codex. A solver's `config` is its `config.toml`."""

from pathlib import Path

import tomlkit

from playproof.judge.agents import INSTALLED, Api, Brief, Launch, npm
from playproof.judge.agents.installing import install_once, processor
from playproof.judge.agents.launching import PATIENCE_SECONDS, merged, prompted
from playproof.judge.sandboxes import Sandbox

_FILES = ("bin/codex", "bin/codex-code-mode-host", "codex-path/rg", "codex-package.json")
_ONLINE_FEATURES = (
    *("apps", "plugins", "remote_plugin", "tool_suggest", "skill_mcp_dependency_install"),
    *("browser_use", "computer_use", "image_generation", "daemon_auto_start", "daemon_updates"),
)


class Codex:
    version = "0.177.4"

    def api(self, provider: str) -> Api:
        return "responses"

    def install(self, sandbox: Sandbox) -> Path:
        package = f"@openai/codex@{self.version}-{npm.platform()}"
        vendor = f"vendor/{processor()}-unknown-linux-musl"
        return install_once(f"codex-{self.version}", lambda folder: npm.unpack(package, _FILES, folder, vendor))

    def launch(self, brief: Brief) -> Launch:
        gateway = {
            "name": "gateway",
            "base_url": f"{brief.url}/v1",
            "wire_api": "responses",
            "stream_idle_timeout_ms": PATIENCE_SECONDS * 1000,
        }
        ours = {
            "model": brief.model,
            "model_provider": "gateway",
            "model_providers": {"gateway": gateway},
            "approval_policy": "never",
            "sandbox_mode": "danger-full-access",
            "web_search": "disabled",
            "check_for_update_on_startup": False,
            "analytics": {"enabled": False},
            "feedback": {"enabled": False},
            "features": dict.fromkeys(_ONLINE_FEATURES, False),
        } | ({"model_reasoning_effort": brief.reasoning_effort} if brief.reasoning_effort else {})
        command = [f"{INSTALLED}/bin/codex", "exec", "--strict-config", "--skip-git-repo-check", "--color=never"]
        command += ["resume", "--last", "-"] if brief.conversation == "resumed" else ["-"]
        return prompted(brief, command, {}, {".codex/config.toml": tomlkit.dumps(merged(ours, brief.config)).encode()})
