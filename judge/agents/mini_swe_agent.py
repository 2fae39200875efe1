"""mini-swe-agent. A solver's `config` is merged over its `mini.yaml`.

`mini_swe_agent.lock` is resolved for Linux and Python 3.10, and has wheels up to 3.14. It leaves out `datasets` and
`textual`, which only the batch runner and the viewer import.
"""

from importlib.resources import files
from pathlib import Path

import yaml

from playproof.judge.agents import HOME, INSTALLED, WORK, Api, Brief, Launch, pypi
from playproof.judge.agents.installing import install_once, read_lock
from playproof.judge.agents.launching import KEY, PATIENCE_SECONDS, merged
from playproof.judge.hashing import digest
from playproof.judge.sandboxes import Sandbox
from playproof.judge.trees import Tree

COMMAND_SECONDS = 120
"""Its own 30 would cut off a playtest on a busy machine."""
_CONFIG = "config.yaml"
# PYTHONPATH would lend its packages to the commands that it runs.
_START = "import sys; sys.path[:0] = {}; from minisweagent.run.mini import app; app()"
_OWN, _ROUNDS = ".playproof", "mini_swe_agent_rounds"
_ENVIRONMENT = {
    "MSWEA_CONFIGURED": "true",
    "MSWEA_SILENT_STARTUP": "1",
    "LITELLM_MODE": "PRODUCTION",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
}


class MiniSweAgent:
    version = "2.4.6"

    def api(self, provider: str) -> Api:
        return "chat"

    def install(self, sandbox: Sandbox) -> Path:
        lock, python = read_lock("mini_swe_agent.lock"), pypi.python_version(sandbox)
        name = f"mini-swe-agent-{self.version}-python{python}-{digest(lock)[:8]}"
        return install_once(name, lambda folder: pypi.install(lock, python, folder, sandbox))

    def launch(self, brief: Brief) -> Launch:
        call = {
            "api_base": f"{brief.url}/v1",
            "api_key": KEY,
            "timeout": PATIENCE_SECONDS,
            "_skip_responses_api_bridge": True,  # Or LiteLLM leaves chat for some models' names.
        } | ({"reasoning_effort": brief.reasoning_effort} if brief.reasoning_effort else {})
        # With this prefix LiteLLM leaves a request as it is, cache marks and thinking included.
        model = {"model_name": f"litellm_proxy/{brief.model}", "model_kwargs": call, "cost_tracking": "ignore_errors"}
        ours = {
            "run": {"task": brief.prompt},
            "agent": {"agent_class": "default", "step_limit": 0, "cost_limit": 0},
            "environment": {"cwd": WORK, "timeout": COMMAND_SECONDS},
            "model": model,
        }
        home, path = {_CONFIG: yaml.safe_dump(merged(ours, brief.config)).encode()}, [INSTALLED]
        options = [f"--config={INSTALLED}/minisweagent/config/mini.yaml", f"--config={HOME}/{_CONFIG}"]
        if brief.conversation != "single":
            home[f"{_OWN}/{_ROUNDS}.py"] = files(__package__).joinpath(f"{_ROUNDS}.py").read_bytes()
            path.append(f"{HOME}/{_OWN}")
            options.append(f"--agent-class={_ROUNDS}.Continuing")
        return Launch(["python3", "-I", "-S", "-c", _START.format(path), *options], dict(_ENVIRONMENT), Tree(home))
