"""Real, small models behind the loopback model server.

PyTorch and transformers go in a virtual environment of their own, where this file runs as the worker.
"""

import json
import os
import subprocess
import sys
import threading
import uuid
from pathlib import Path

from model_server import ModelServer, Reply, Request, Tokens

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
VISION_MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
PACKAGES = ("torch==2.13.0", "pillow", "transformers==5.27.1")
MAX_OUTPUT_TOKENS = 32
FENCE = "```"


class LocalModel(ModelServer):
    """The model knows no tools. So each reply is begun as a shell block, and what it writes there is the call."""

    def __init__(self, model: str = MODEL) -> None:
        super().__init__(key=None, model=model)
        self._turn = threading.Lock()

    def __enter__(self) -> "LocalModel":
        environment = os.environ | {"HF_HUB_DISABLE_IMPLICIT_TOKEN": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}
        self._worker = subprocess.Popen(
            [_python(), __file__, self.model], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
        )
        assert self._worker.stdout.readline() == "ready\n", f"{self.model} did not load"
        return super().__enter__()

    def __exit__(self, *error: object) -> None:
        super().__exit__(*error)
        self._worker.kill()
        self._worker.communicate()

    def reply(self, request: Request) -> Reply:
        text, read, written = self._generate([_as_text(message) for message in request.body["messages"]])
        arguments = json.dumps({"command": text.partition(FENCE)[0].strip()})
        return Reply(uuid.uuid4().hex, MODEL, Tokens(read, 0, written), tool=request.tools["bash"], arguments=arguments)

    def _generate(self, messages: list) -> list:
        with self._turn:
            print(json.dumps(messages), file=self._worker.stdin, flush=True)
            return json.loads(self._worker.stdout.readline())


class LocalVisionModel(LocalModel):
    def __init__(self) -> None:
        super().__init__(VISION_MODEL)

    def reply(self, request: Request) -> Reply:
        text, read, written = self._generate(request.body["messages"])
        return Reply(uuid.uuid4().hex, self.model, Tokens(read, 0, written), text)


def _as_text(message: dict) -> dict:
    commands = [json.loads(call["function"]["arguments"])["command"] for call in message.get("tool_calls") or []]
    content = "\n".join(f"{FENCE}bash\n{command}\n{FENCE}" for command in commands) or message["content"]
    return {"role": "user" if message["role"] == "tool" else message["role"], "content": content}


def _python() -> Path:
    from filelock import FileLock
    from platformdirs import user_cache_path

    folder = user_cache_path("playproof", ensure_exists=True) / "-".join(("test", *PACKAGES)).replace("==", "-")
    with FileLock(f"{folder}.lock"):
        if not (folder / "complete").exists():
            subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
            subprocess.run([folder / "bin/python", "-m", "pip", "install", "--quiet", *PACKAGES], check=True)
            (folder / "complete").touch()
    return folder / "bin/python"


def _work() -> None:
    """Answers each line of messages with a line: the text, and the tokens read and written."""
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    torch.set_num_threads(1)  # More threads than idle cores are far slower than one.
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32)
    print("ready", flush=True)
    for line in sys.stdin:
        prompt = tokenizer.apply_chat_template(json.loads(line), add_generation_prompt=True, tokenize=False)
        given = tokenizer(f"{prompt}{FENCE}bash\n", return_tensors="pt")
        read = given["input_ids"].shape[1]
        written = model.generate(**given, max_new_tokens=MAX_OUTPUT_TOKENS, do_sample=False)[0, read:]
        print(json.dumps([tokenizer.decode(written, skip_special_tokens=True), read, len(written)]), flush=True)


def _look() -> None:
    """As `_work`, for messages with pictures."""
    import torch
    from transformers import AutoModelForImageTextToText, AutoProcessor

    torch.set_num_threads(1)
    processor = AutoProcessor.from_pretrained(VISION_MODEL, do_image_splitting=False)
    model = AutoModelForImageTextToText.from_pretrained(VISION_MODEL, dtype=torch.float32)
    print("ready", flush=True)
    for line in sys.stdin:
        (message,) = json.loads(line)
        parts = [p if "text" in p else {"type": "image", "url": p["image_url"]["url"]} for p in message["content"]]
        given = processor.apply_chat_template(
            [{"role": "user", "content": parts}],
            add_generation_prompt=True,
            tokenize=True,
            return_dict=True,
            return_tensors="pt",
        )
        read = given["input_ids"].shape[1]
        written = model.generate(**given, max_new_tokens=4 * MAX_OUTPUT_TOKENS, do_sample=False)[0, read:]
        print(json.dumps([processor.decode(written, skip_special_tokens=True), read, len(written)]), flush=True)


if __name__ == "__main__":
    _look() if sys.argv[1] == VISION_MODEL else _work()
