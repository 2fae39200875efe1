"""Has a model find each event in a game's code, and try cases until our replay shows it."""

from pydantic import BaseModel

from playproof.judge.asking import Asker
from playproof.judge.cases import Build
from playproof.judge.generation.events import DATA_NOTICE, Events, scripts_of
from playproof.judge.generation.evidence import Evidence, Location, Proposal, locate, replay
from playproof.judge.player import Player

_LOCATE = f"""For each event, quote exactly the one statement that runs when it happens, with enough of the code \
before it to be unique, and name its file. Leave both empty if the game does not implement the event. \
{DATA_NOTICE}"""
_PROPOSE = """Propose a playtest that makes this event happen: {event}
Enter has been pressed, and play has run for half a second. Ticks are 1/60 s and count from then; random numbers \
are the same in every try. Inputs look like {{"tick": 5, "press": "ArrowRight", "for": 30}} or {{"tick": 9, \
"click": [x, y]}}, in a window of {viewport}. `read` is JavaScript with no side effects, in the page's global \
scope, or FILE#EXPR for a file's private variables; `playproof.texts` lists the text drawn on canvases. It must \
pass `test` because of the event, and must not when the inputs are left out."""


class Quote(BaseModel):
    event: str
    file: str = ""
    code: str = ""


class Quotes(BaseModel):
    quotes: list[Quote]


def gather(asker: Asker, player: Player, build: Build, source: str, rubric: Events, turns: int) -> list[Evidence]:
    scripts = scripts_of(build.files)

    def place(quote: Quote) -> Location | None:
        return locate(quote.file, scripts[quote.file], quote.code) if quote.file in scripts else None

    def is_whole(answer: Quotes) -> bool:
        real = all(place(quote) for quote in answer.quotes if quote.code)
        return real and sorted(quote.event for quote in answer.quotes) == sorted(event.id for event in rubric.events)

    listed = "\n".join(f"{event.id}: {event.text}" for event in rubric.events)
    quotes = {quote.event: quote for quote in asker.ask(Quotes, [source, listed, _LOCATE], fits=is_whole).quotes}
    gathered = []
    for event in rubric.events:
        evidence = Evidence(event=event, location=place(quotes[event.id]))
        talk = [source, _PROPOSE.format(event=f"{event.id}: {event.text}", viewport=build.viewport)]
        for _ in range(turns if evidence.location else 0):
            evidence.proposal = asker.ask(Proposal, talk)
            if (outcome := replay(player, build, evidence)).fault is None:
                break
            tried = evidence.proposal.model_dump_json(by_alias=True, exclude_defaults=True)
            talk.append(f"You tried {tried}, and it showed nothing: {outcome.words}. Try another way.")
        gathered.append(evidence)
    return gathered
