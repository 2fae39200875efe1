"""GameXpert-Bench's GAMEGEN: a browser game from a brief and an empty folder."""

import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import fmean
from typing import ClassVar

from pydantic import Field, TypeAdapter

from playproof.judge import documents
from playproof.judge.asking import Shelf
from playproof.judge.cases import Build, Case, schedule
from playproof.judge.construction.probe import press
from playproof.judge.errors import MachineError
from playproof.judge.games import TASK_FILES, Game, snapshot_name
from playproof.judge.gateway import Endpoint
from playproof.judge.generation import events, playtester
from playproof.judge.generation.events import Events
from playproof.judge.generation.evidence import FAULTS, START, Evidence, replay
from playproof.judge.hashing import digest
from playproof.judge.player import Player
from playproof.judge.tasks import Score, Task
from playproof.judge.tracks import Aids
from playproof.judge.tracks.common import task_files
from playproof.judge.trees import Tree
from playproof.judge.validation.study import Study
from playproof.judge.verdicts import Referee, Verdict, validity
from playproof.judge.visual.film import Shot
from playproof.judge.visual.rubric import Rubric

EVIDENCE = "evidence.json"
_GATHERED = TypeAdapter(list[Evidence])
_KEYS = ("ArrowRight", "Space", "ArrowUp", "KeyD", "ArrowLeft", "KeyW", "Space", "ArrowDown")
RUBRICS: dict[str, Rubric] = {
    "visual": {
        "interface": ("All text is legible, and none overlaps or is cut off.", "The title screen looks designed."),
        "motion": ("Things move between the frames of play.", "Effects or animation go with the action."),
        "content": ("The scene has several distinct kinds of object.", "The play area is filled and composed."),
        "art": ("The colours make one deliberate palette.", "Objects have drawn detail, and are not bare shapes."),
    },
    "experience": {
        "interface": ("The controls are explained on screen.", "The player's standing is shown during play."),
        "motion": ("The game visibly answers the player.", "Successes and setbacks are made plain."),
        "content": ("The goal is clear from the screen.", "There is a visible challenge to overcome."),
        "art": ("The player, dangers and rewards can be told apart at a glance.", "The game has a mood of its own."),
    },
}


class Generate(documents.Model):
    corpus: ClassVar[str] = "briefs"
    has_reference: ClassVar[bool] = False
    judge_model: Endpoint | None = None
    turns: int = Field(3, ge=1, le=20)
    source_limit: int = Field(400_000, ge=1000)
    edition: int = 1
    """Another number pools every rubric anew."""

    def tasks(self, name: str, study: Study) -> list[Task]:
        game, brief = study.game, study.game.manifest.brief
        assert brief
        origin = (game.name, game.manifest.engine, snapshot_name(game.name, game.folder))
        return [Task(f"{name}-{game.name}", name, *origin, brief.text, brief.difficulty, tier=f"{brief.dimensions}D")]

    def most_tasks(self) -> int:
        return 1

    def workspace(self, task: Task, game: Game) -> Tree:
        return Tree(game.library_files | task_files("generate.md.j2", task, game)).changed({"REQUIREMENTS.md": None})

    def solution(self, task: Task, game: Game, share: float = 1, rng: random.Random | None = None) -> Tree:
        return self.workspace(task, game)

    def rubric(self, game: Game, shelf: Shelf) -> Events | None:
        """The one in the brief's folder, or else the one that was pooled."""
        if events.RUBRIC in game.folder:
            return documents.parse(Events, game.folder[events.RUBRIC], events.RUBRIC)
        return (pooled := shelf.get(self._key(game))) and Events.model_validate(pooled)

    def prepare(self, task: Task, game: Game, submissions: Sequence[Tree], aids: Aids) -> list[Task | MachineError]:
        def prepared(files: Tree) -> Task | MachineError:
            if game.manifest.entry not in files:
                return task
            try:
                if self.judge_model is None:
                    raise MachineError("no model finds its events; set tracks.generate.judge_model in params.yaml")
                asker, source = aids.asker(self.judge_model), events.listing(_own(game, files), self.source_limit)
                if isinstance(rubric, MachineError):
                    raise rubric
                found = playtester.gather(asker, aids.player, _build(game, files), source, rubric, self.turns)
            except MachineError as error:
                return error
            return replace(task, files=((EVIDENCE, _GATHERED.dump_json(found, by_alias=True)),))

        rubric = self._frozen(task, game, [files for files in submissions if game.manifest.entry in files], aids)
        return [prepared(files) for files in submissions]

    def judge(self, task: Task, referee: Referee, submission: Tree, player: Player) -> list[Verdict]:
        if not task.files:
            return [validity("game-loads", f"there is no {referee.game.manifest.entry}")]
        build, verdicts = _build(referee.game, submission), []
        for evidence in _GATHERED.validate_json(dict(task.files)[EVIDENCE]):
            event = evidence.event
            verdict = Verdict(f"{'core' if event.core else 'bonus'}/{event.id}", "", rule=event.text)
            if evidence.location is None:
                verdict = replace(verdict, status="failed", cause="missing", observed="it is not in the code")
            else:
                fault, words, tick = replay(player, build, evidence)
                verdict = replace(verdict, observed=words, tick=tick)
                if fault:
                    verdict = replace(verdict, status="failed", cause="broken", subject=fault)
            verdicts.append(replace(verdict, at_end=True, public=True))
        return verdicts

    def score(self, task: Task, verdicts: Sequence[Verdict]) -> Score:
        parts, lines = {}, []
        for name, kind in (("completeness", "core/"), ("richness", "bonus/")):
            shown = [verdict.status == "passed" for verdict in verdicts if verdict.check.startswith(kind)]
            parts[name] = fmean(shown or [0])
            lines.append(f"{name} = 100 * {sum(shown)}/{len(shown)} events = {100 * parts[name]:.2f}")
        objective = 100 * fmean(parts.values())
        faults = Counter(verdict.subject for verdict in verdicts if verdict.cause == "broken")
        parts |= {f"written but {fault}": faults[fault] / len(verdicts) for fault in FAULTS}
        return Score(None, objective, tuple(lines), parts, tuple(v.check for v in verdicts if v.status == "passed"))

    def total(self, score: Score, looks: Mapping[str, float]) -> Score:
        total = score.objective / 2 + (looks["visual"] + looks["experience"]) / 4
        line = f"with visual {looks['visual']:.2f} and experience {looks['experience']:.2f}, the mean is {total:.2f}"
        parts = score.parts | {name: value / 100 for name, value in looks.items()}
        return replace(score, score=total, arithmetic=(*score.arithmetic, line), parts=parts)

    def showing(self, task: Task, game: Game, submission: Tree, player: Player) -> tuple[Build, list[Shot]]:
        keys = [press(60 + 30 * number, key, 25) for number, key in enumerate(_KEYS)]
        shots = [
            Shot("the title screen", Case(ticks=20)),
            Shot("play", Case(ticks=300, inputs=schedule([START, *keys]))),
        ]
        return _build(game, submission), shots

    def rubrics(self, game: Game) -> dict[str, Rubric]:
        return RUBRICS

    def headline(self, score: float) -> float:
        return score

    def extras(self, scores: Mapping[Task, Sequence[float]]) -> dict[str, float]:
        spaces = defaultdict(list)
        for task, repeats in scores.items():
            spaces[task.tier].append(fmean(repeats))
        return {space: fmean(found) for space, found in sorted(spaces.items())}

    def _key(self, game: Game) -> str:
        return digest("rubric", game.manifest.brief and game.manifest.brief.text, self.edition)

    def _frozen(self, task: Task, game: Game, games: Sequence[Tree], aids: Aids) -> Events | MachineError:
        shelf, sources = Shelf(aids.local), []
        if rubric := self.rubric(game, shelf):
            return rubric
        for files in games:
            with suppress(MachineError):
                sources.append(events.listing(_own(game, files), self.source_limit))
        if not (aids.whole and self.judge_model and sources):
            return MachineError("the brief has no rubric yet; `playproof run` pools one from all submissions")
        try:
            rubric = events.pool(aids.asker(self.judge_model), task.brief, sources)
        except MachineError as error:
            return error
        shelf.put(self._key(game), rubric.model_dump(mode="json"))
        return rubric


def _build(game: Game, files: Tree) -> Build:
    return game.manifest.build(files.changed(dict.fromkeys(TASK_FILES)))


def _own(game: Game, files: Tree) -> Tree:
    return files.changed(dict.fromkeys(game.manifest.library_paths))
