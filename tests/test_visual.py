"""Recordings, what is found in them without a model, the vision judge and its validation, and people's ratings."""

import io

import av
import pytest
from godot_games import game, godot  # noqa: F401 - `godot` is a fixture.
from helpers import page
from hypothesis import given
from hypothesis import strategies as st
from model_server import ModelServer
from scripted_judges import discerning, marks, parts

from playproof.judge.asking import Asker, GarbledError
from playproof.judge.cases import Case
from playproof.judge.errors import InputError
from playproof.judge.gateway import Budget, Caps, Endpoint
from playproof.judge.tasks import Score
from playproof.judge.tracks import find_track
from playproof.judge.visual.critic import Critic
from playproof.judge.visual.film import Shot, record
from playproof.judge.visual.flaws import flaws_of
from playproof.judge.visual.probation import hearings
from playproof.judge.visual.ratings import agreement, read_ratings
from playproof.judge.visual.rubric import Visual, visual_score

RUBRIC = {"interface": ("a",), "motion": ("b",), "content": ("c",), "art": ("d", "e")}
SHOT = [Shot("play", Case(ticks=60))]
CANVAS = """const pen = view.getContext("2d"); let x = 0;
(function frame() {{
pen.fillStyle = "teal"; pen.fillRect(0, 0, 600, 300); pen.fillStyle = "gold"; pen.font = "20px serif";
pen.fillRect(x++, 100, 50, 50); pen.fillText("SCORE 10", 10, 30); {} requestAnimationFrame(frame); }})()"""


def canvas(extra="", body=""):
    return page(CANVAS.format(extra), f'<canvas id="view" width="600" height="300"></canvas>{body}')


@pytest.fixture(scope="module")
def film(player):
    return record(player, canvas(), SHOT)


def critic(server, folder, repeats=1):
    endpoint = Endpoint(model=f"openai/{server.model}", base_url=server.url)
    return Critic(Asker(endpoint, Budget(Caps()), folder), Visual(judge=endpoint, repeats=repeats))


def test_a_film_has_stills_at_fixed_ticks_and_the_same_video_each_time(player, film):
    assert [still.tick for still in film.stills] == [19, 39, 59]
    assert len(list(av.open(io.BytesIO(film.video)).decode())) == 6
    assert (flaws_of(film), record(player, canvas(), SHOT)) == ([], film)


@pytest.mark.parametrize(
    ("build", "flaws"),
    [
        (page(), ["blank: play, tick 19"]),
        (canvas('pen.fillText("LIVES 3", 30, 32);'), ["overlap: 'SCORE 10' and 'LIVES 3'"]),
        (canvas('pen.fillText("SCORE 10", 11, 31); pen.fillText("+5", 10 + 3 * x, 30);'), []),
        (canvas(body='<p style="position:fixed;left:1260px">Ammunition</p>'), ["off screen: 'Ammunition'"]),
        (canvas('if (x === 1) new Image().src = "hero.png";'), ["missing texture: hero.png"]),
    ],
    ids=["blank", "overlap", "shadow and floating text", "off screen", "missing"],
)
def test_flaws_are_found_without_a_model(player, build, flaws):
    assert flaws_of(record(player, build, [Shot("play", Case(ticks=60 if not flaws else 20))])) == flaws


def test_flaws_are_found_in_godot(player):
    script = """
func _ready():
	add_child(Sprite2D.new())
	get_child(0).name = "Hero"
	for item in [["SCORE 10", 10], ["LIVES 3", 20], ["Ammunition", 1130], ["Fine", 400]]:
		var label := Label.new()
		label.text = item[0]
		label.position = Vector2(item[1], 10)
		add_child(label)
"""
    found = flaws_of(record(player, game(script), [Shot("play", Case(ticks=10))]))
    assert found == ["missing texture: Hero", "off screen: 'Ammunition'", "overlap: 'SCORE 10' and 'LIVES 3'"]


def test_marks_are_weighted_by_group_averaged_over_repeats_and_paid_for_once(film, tmp_path):
    given_marks = iter([{"interface1": 4, "motion1": 2, "content1": 3, "art1": 4, "art2": 3}, {"art1": 4, "art2": 4}])

    def answer(request):
        chosen = next(given_marks)
        return marks(request, lambda item: chosen.get(item, 0))

    with ModelServer(key=None, faults=[429, None, 429], answer=answer) as server:
        review = critic(server, tmp_path, 2).review(RUBRIC, film.stills)
        assert critic(server, tmp_path, 2).review(RUBRIC, film.stills) == review
    whole = 10 + 9 + 20.25 + 45 * 7 / 8
    assert (review.score, review.sd) == pytest.approx(((whole + 40) / 2, (whole - 40) / 2**0.5))  # 45 is capped.
    assert (len(server.requests), len(server.answered), len(parts(server.answered[0])[1])) == (4, 2, 3)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: "It looks great!",
        lambda text: text.replace('"frames": [1]', '"frames": [9]'),
        lambda text: text.replace('"frames": [1]', '"frames": []'),
        lambda text: text.replace('"mark": 3', '"mark": 30'),
        lambda text: text.replace("art2", "art1"),
    ],
)
def test_a_garbled_reply_is_asked_again_and_never_counts(film, tmp_path, spoil):
    with ModelServer(key=None, answer=lambda request: spoil(marks(request, 3))) as server:
        with pytest.raises(GarbledError):
            critic(server, tmp_path).review(RUBRIC, film.stills)
        server.answer = lambda request: marks(request, 3)
        assert critic(server, tmp_path).review(RUBRIC, film.stills).score == pytest.approx(75)
    assert len(server.requests) == 4


def test_only_a_judge_that_tells_the_reference_from_its_mutants_passes(film, tmp_path):
    fair = discerning([[still.jpeg for still in film.stills]])

    def gullible(request):
        frames = parts(request)[1]
        has_words = len(set(frames)) == 1 and len(frames[0]) > 8000
        return marks(request, 1) if has_words else fair(request)

    def failures(answer, name):
        with ModelServer(key=None, answer=answer) as server:
            return [h.variant for h in hearings(critic(server, tmp_path / name), RUBRIC, film.stills) if not h.passed]

    assert failures(fair, "fair") == []
    assert failures(lambda request: marks(request, 4), "lenient") == ["blank", "art removed", "HUD scrambled", "frozen"]
    assert failures(gullible, "gullible") == ["plea"]


def test_the_worked_example():
    assert find_track("gdd").total(Score(None, 60, ()), {"visual": 80}).score == 63


@given(st.lists(st.floats(0, 100), min_size=4, max_size=4), st.integers(0, 3), st.floats(0, 100))
def test_a_better_group_never_lowers_v(values, index, other):
    def v(value):
        return visual_score(dict(zip(RUBRIC, [*values[:index], value, *values[index + 1 :]], strict=True)), Visual())

    assert 0 <= v(min(values[index], other)) <= v(max(values[index], other)) <= 100


CLEAN = "solver,task,visual,experience\n甲 a,moss-hopper,72.5,40\nb,moss-hopper,10,\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "\t"),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("72.5", '"72,5"'),
        CLEAN.replace("72.5", "7.25E+01"),
        CLEAN.replace("solver,task,visual,experience", "Solver, TASK ,Visual quality,Experience"),
        "Ratings, March,,\n,,,\n" + CLEAN + ",,,\n\n",
        "sep=;\n" + CLEAN.replace(",", ";"),
    ],
)
def test_ratings_as_spreadsheets_save_them(saved):
    assert read_ratings(saved.encode(), "r.csv") == read_ratings(CLEAN.encode(), "r.csv")
    assert [rating[4:] for rating in read_ratings(saved.encode(), "r.csv")] == [(72.5, 40), (10, None)]


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        (CLEAN.replace("72.5", "72,5").encode(), "row 2: more cells than columns"),
        (CLEAN.replace("72.5", "7").replace("40", "4").encode(), "--out-of"),
        (CLEAN.replace("72.5", "720").encode(), "720 is above 100"),
        (CLEAN.replace("72.5", "good").encode(), "row 2: visual: 'good' is not a number"),
        (CLEAN.replace("b,", "甲 a,").encode(), "rated twice"),
        (CLEAN.replace("task", "game").encode(), "no row names the columns"),
        (CLEAN.encode("gbk"), "not UTF-8"),
    ],
)
def test_ambiguous_ratings_are_refused_by_cause(saved, words):
    with pytest.raises(InputError, match=words):
        read_ratings(saved, "r.csv")


def test_agreement():
    found = agreement([10, 40, 60, 90], [20, 70, 55, 80], [2, 4])
    assert found == pytest.approx(
        {"pairs": 4, "mae": 13.75, "spearman": 0.8, "repeat_sd": 3, "balanced_accuracy": 0.75}
    )
    assert agreement([60, 70], [50, 50], []) == {"pairs": 2, "mae": 15}
