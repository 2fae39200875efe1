"""OpenCode. A solver's `config` is its `opencode.json`."""

from pathlib import Path

from playproof.judge.agents import INSTALLED, Api, Brief, Launch, npm
from playproof.judge.agents.installing import install_once
from playproof.judge.agents.launching import KEY, as_json, merged, prompted
from playproof.judge.sandboxes import ENVIRONMENT, Sandbox

_RIPGREP_VERSION = "1.18.0"
_NATIVE_APIS: dict[str, Api] = {"anthropic": "messages", "openai": "responses"}
_CLIENTS = {"messages": "@ai-sdk/anthropic", "responses": "@ai-sdk/openai", "chat": "@ai-sdk/openai-compatible"}
_SWITCHES = (
    "OPENCODE_DISABLE_AUTOUPDATE",
    "OPENCODE_DISABLE_DEFAULT_PLUGINS",
    "OPENCODE_DISABLE_LSP_DOWNLOAD",
    "OPENCODE_DISABLE_MODELS_FETCH",
)
# Unless its plugin library looks installed, it starts to download that.
_NO_PLUGIN_LIBRARY = {
    ".config/opencode/node_modules/.keep": b"",
    ".config/opencode/package-lock.json": as_json({"packages": {"": {"dependencies": {"@opencode-ai/plugin": "*"}}}}),
}


class OpenCode:
    version = "1.19.5"

    def api(self, provider: str) -> Api:
        return _NATIVE_APIS.get(provider, "chat")

    def install(self, sandbox: Sandbox) -> Path:
        return install_once(f"opencode-{self.version}", self._fill)

    def _fill(self, folder: Path) -> None:
        build = npm.platform().replace("x64", "x64-baseline")  # The other needs AVX2.
        npm.unpack(f"opencode-{build}@{self.version}", ["bin/opencode"], folder)
        npm.unpack(f"@vscode/ripgrep-{npm.platform()}@{_RIPGREP_VERSION}", ["bin/rg"], folder)

    def launch(self, brief: Brief) -> Launch:
        # Under a provider's own name, it knows each model's context window and abilities.
        name = brief.provider if brief.provider in _NATIVE_APIS else "gateway"
        timeouts = dict.fromkeys(("timeout", "headerTimeout", "chunkTimeout"), False)
        options = {"baseURL": f"{brief.url}/v1", "apiKey": KEY, **timeouts}
        provider = {"npm": _CLIENTS[self.api(brief.provider)], "options": options, "models": {brief.model: {}}}
        ours = {
            "model": f"{name}/{brief.model}",
            "small_model": f"{name}/{brief.model}",
            "enabled_providers": [name],
            "provider": {name: provider},
            "permission": {"webfetch": "deny", "websearch": "deny"},
            "share": "disabled",
            "snapshot": False,
            "formatter": False,
            "lsp": False,
        }
        command = [f"{INSTALLED}/bin/opencode", "run", "--auto", "--title=attempt"]
        command += [f"--variant={brief.reasoning_effort}"] if brief.reasoning_effort else []
        command += ["--continue"] if brief.conversation == "resumed" else []
        environment = dict.fromkeys(_SWITCHES, "1") | {"PATH": f"{ENVIRONMENT['PATH']}:{INSTALLED}/bin"}
        home = _NO_PLUGIN_LIBRARY | {".config/opencode/opencode.json": as_json(merged(ours, brief.config))}
        return prompted(brief, command, environment, home)
