"""The smallest agent: it asks its model, runs the command in the reply, and asks again."""

import json
import os
import subprocess
import urllib.request
from pathlib import Path

history = Path.home() / "history.json"
messages = json.loads(history.read_text()) if history.exists() else []
prompt = Path(os.environ["PLAYPROOF_REQUEST_FILE" if messages else "PLAYPROOF_PROMPT_FILE"])
messages.append({"role": "user", "content": prompt.read_text()})
tool = {"name": "bash", "parameters": {"type": "object", "properties": {"command": {"type": "string"}}}}
while True:
    body = {"model": "any", "messages": messages, "tools": [{"type": "function", "function": tool}]}
    url, headers = os.environ["OPENAI_BASE_URL"] + "/chat/completions", {"content-type": "application/json"}
    with urllib.request.urlopen(urllib.request.Request(url, json.dumps(body).encode(), headers)) as response:
        messages.append(reply := json.load(response)["choices"][0]["message"])
    if not reply.get("tool_calls"):
        history.write_text(json.dumps(messages))
        break
    for call in reply["tool_calls"]:
        command = json.loads(call["function"]["arguments"])["command"]
        if "COMPLETE_TASK" in command:
            raise SystemExit
        result = subprocess.run(["bash", "-c", command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        messages.append({"role": "tool", "tool_call_id": call["id"], "content": result.stdout.decode(errors="replace")})
