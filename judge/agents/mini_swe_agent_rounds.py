"""Runs inside a solver's sandbox. mini-swe-agent cannot resume a conversation, so this subclass of its agent does."""

import json
from pathlib import Path
from typing import Any

from minisweagent.agents.default import DefaultAgent  # type: ignore[import-not-found]

Message = dict[str, Any]
HISTORY = Path(__file__).with_name("history.json")
REMINDER = "When it is done, issue `echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT` on its own, as before."


class Continuing(DefaultAgent):  # type: ignore[misc]
    def add_messages(self, *messages: Message) -> list[Message]:
        """In a later round, the history and the new request take the place of its opening messages."""
        if not self.messages and HISTORY.exists():
            request = f"{self.extra_template_vars['task']}\n\n{REMINDER}"
            messages = (*self._history(), self.model.format_message(role="user", content=request))
        added: list[Message] = super().add_messages(*messages)
        partial = HISTORY.with_suffix(".partial")  # A limit may end it at any moment.
        partial.write_text(json.dumps(self.messages))
        partial.replace(HISTORY)
        return added

    def _history(self) -> list[Message]:
        """Providers refuse a tool call that has no result, and a round's last one has none."""
        saved = json.loads(HISTORY.read_text())
        history = [message for message in saved if message.get("role") != "exit"]
        is_submitted = saved[-1].get("extra", {}).get("exit_status") == "Submitted"
        trouble = "" if is_submitted else "the round ended before this command did"
        result = {"output": "", "returncode": 0 if is_submitted else -1, "exception_info": trouble}
        if results := [result for _ in history[-1].get("extra", {}).get("actions", [])]:
            history += self.model.format_observation_messages(history[-1], results, self.get_template_vars())
        return history
