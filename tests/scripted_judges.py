"""What the scripted model answers as a vision judge, and as the playtester of generated games."""

import base64
import io
import json
import re

import numpy as np
from PIL import Image


def parts(request):
    (message,) = request.body["messages"]
    texts = [part["text"] for part in message["content"] if "text" in part]
    urls = [part["image_url"]["url"] for part in message["content"] if "image_url" in part]
    return texts, [base64.b64decode(url.partition(",")[2]) for url in urls]


def marks(request, mark):
    """`mark` is a number, or a function of an item's name."""
    items = re.findall(r"(?m)^(\w+\d): ", parts(request)[0][1])
    given = [{"item": item, "mark": mark(item) if callable(mark) else mark, "frames": [1]} for item in items]
    return f"Here you are:\n```json\n{json.dumps({'marks': given})}\n```"


def discerning(references):
    """Gives 4 to the frames of a reference, 0 to those with no colour, and 2 to any others."""

    def answer(request):
        frames = parts(request)[1]
        colour = max(np.ptp(np.asarray(Image.open(io.BytesIO(frame)), int), axis=2).max() for frame in frames)
        return marks(request, 4 if frames in references else 0 if colour < 10 else 2)

    return answer


EVENTS = [
    {"id": "walk", "text": "The player walks.", "core": True},
    {"id": "coin", "text": "The player takes a coin.", "core": True},
    {"id": "dash", "text": "The player dashes.", "core": False},
]
CODE = {"walk": "x += 2;", "coin": "coins += 1;", "dash": "dashes += 1;"}
TRIES = {
    "walk": {"inputs": [{"tick": 0, "press": "ArrowRight", "for": 50}], "read": "x"},
    "coin": {"inputs": [{"tick": 0, "press": "ArrowRight", "for": 50}], "read": "coins"},
    "dash": {"inputs": [{"tick": 0, "press": "Space"}], "read": "dashes"},
}


def playtester(request):
    """It claims whatever is written. Its first try at the dash presses the wrong key."""
    texts = parts(request)[0]
    if "List the gameplay events" in texts[-2]:
        return json.dumps({"events": [name for name, code in CODE.items() if code in texts[0]]})
    if "Merge them" in texts[-2]:
        return json.dumps({"events": EVENTS})
    if "quote exactly" in texts[-2]:
        quotes = [{"event": e, "file": "index.html", "code": code * (code in texts[0])} for e, code in CODE.items()]
        return json.dumps({"quotes": quotes})
    event = re.search(r"happen: (\w+)", texts[1])[1]
    wrong = {"inputs": [{"tick": 0, "press": "KeyQ"}]} if event == "dash" and len(texts) == 3 else {}
    return json.dumps({"ticks": 70, "test": "rises"} | TRIES[event] | wrong)


def generated(coin="if (x === 60) coins += 1;", dash="if (keys.Space) dashes += 1;"):
    return f"""<!doctype html><body style="margin:0;background:#135">
<canvas id="view" width="600" height="300"></canvas>
<script>
let playing = false, x = 0, coins = 0, dashes = 0, age = 0;
const keys = {{}}, pen = view.getContext("2d");
onkeydown = (event) => {{ keys[event.code] = true; playing ||= event.code === "Enter"; }};
onkeyup = (event) => {{ keys[event.code] = false; }};
(function frame() {{
  if (playing) {{
    age++;
    if (keys.ArrowRight) x += 2;
    {coin}
    {dash}
  }}
  pen.clearRect(0, 0, 600, 300);
  pen.fillStyle = "gold";
  pen.fillRect(x, 100, 80, 80);
  requestAnimationFrame(frame);
}})();
</script>"""
