"""Films each submission to a track that counts looks, and gets its marks from people or a validated vision model."""

from typing import Any

from playproof.judge.asking import Shelf
from playproof.judge.hashing import digest
from playproof.judge.progress import say
from playproof.judge.tracks import Filmed
from playproof.judge.visual.ratings import MEASURES, agreement
from playproof.stages import gates, ratings, records, tables
from playproof.stages.context import Context, write_json
from playproof.stages.tables import Row


def run(context: Context) -> None:
    tasks = {name: t for name, t in records.tasks(context).items() if isinstance(context.track(t.track), Filmed)}
    attempts = [a for a in tables.ATTEMPTS.read(context.data) if a["task"] in tasks and a["status"] != "unscored"]
    rows, films, metrics = list[Row](), dict[str, Row](), dict[str, Any]()
    if attempts:
        from playproof.stages.looks import Reviewer

        people = ratings.by_submission(context)
        with context.pool() as pool:
            reviewer = Reviewer(context, pool)
            reviews = reviewer.review([(tasks[attempt["task"]], attempt["changes"]) for attempt in attempts])
            metrics["validation"] = reviewer.probation
        for attempt, (row, film) in zip(attempts, reviews, strict=True):
            name = film and digest(film.model_dump_json())[:32]
            if film and name:
                films[name] = {"film": name, "video": film.video, "stills": [still.jpeg for still in film.stills]}
            labels = {key: attempt[key] for key in gates.ATTEMPT} | {"film": name}
            rows.append(labels | _rated(row, people.get(ratings.submission_id(attempt), {})))
        metrics["agreement"] = _agreement(rows)
        say(f"visual: {len(films)} films; {reviewer.probation['reason'] or 'the vision model passed its validation'}")
    tables.LOOKS.write(context.data, rows)
    tables.FILMS.write(context.data, films.values())
    tables.REPLIES.write(context.data, Shelf(context.local).rows())
    write_json(context.data / "metrics/visual.json", metrics)


def _rated(row: Row, people: dict[str, float]) -> Row:
    """People's ratings count where they are whole. A model's stand in only under its own label."""
    row = row | {"by_people": people}
    if people.keys() == set(MEASURES):
        return row | {"status": "scored", "reason": None, "rated_by": "people", "measures": people}
    return row | {"rated_by": "model", "measures": row["by_model"]} if row["status"] == "scored" else row


def _agreement(rows: list[Row]) -> dict[str, dict[str, float]]:
    found = {}
    for measure in MEASURES:
        if both := [row for row in rows if measure in row["by_people"] and measure in row.get("by_model", {})]:
            people, model = ([row[source][measure] for row in both] for source in ("by_people", "by_model"))
            found[measure] = agreement(people, model, [r["sd"][measure] for r in both if measure in r.get("sd", {})])
    return found
