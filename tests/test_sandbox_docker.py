"""What is particular to Docker: its image, its leftovers and its faults."""

import os
import subprocess
from contextlib import closing

import docker
import pytest
from helpers import case, last, page
from sandbox_kinds import containers, docker_only

from playproof.judge.engines.web import browser
from playproof.judge.errors import CrashError, MachineError
from playproof.judge.player import Player, PlaySettings
from playproof.judge.sandboxes import Job, find_sandbox
from playproof.judge.sandboxes.docker import Docker, image
from playproof.judge.sandboxes.docker.container import HOST_LABEL, OWNER_LABEL, host_name
from playproof.judge.trees import Tree


@pytest.fixture
def client():
    with closing(docker.from_env()) as client:
        yield client


def test_no_engine_is_our_fault(tmp_path, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent")
    with pytest.raises(MachineError, match="no Docker engine answers"):
        find_sandbox("docker").start(Job(["true"], Tree({})))
    with Player(PlaySettings("docker")) as player, pytest.raises(MachineError, match="no Docker engine answers"):
        player.play(page(), case())


def test_the_tag_follows_the_base_and_the_dockerfile(tmp_path, monkeypatch):
    tags = {image.image_tag("one"), image.image_tag("two")}
    (tmp_path / "Dockerfile").write_text(image.DOCKERFILE.read_text() + "RUN true\n")
    monkeypatch.setattr(image, "DOCKERFILE", tmp_path / "Dockerfile")
    assert len(tags | {image.image_tag("one")}) == 3


@docker_only
def test_an_image_that_cannot_be_built_is_our_fault(tmp_path, monkeypatch):
    (tmp_path / "Dockerfile").write_text("ARG BASE\nFROM ${BASE}\nRUN echo no such package; false\n")
    monkeypatch.setattr(image, "DOCKERFILE", tmp_path / "Dockerfile")
    monkeypatch.setenv("PLAYPROOF_DOCKER_BUILD_NETWORK", "none")
    with pytest.raises(MachineError, match=r"could not be built(.|\n)*\nno such package"):
        Docker().prepare()


@docker_only
def test_the_browser_and_its_version_come_from_the_image(monkeypatch):
    for host_only in ("find_chromium", "_host_version"):
        monkeypatch.setattr(browser, host_only, lambda: pytest.fail("the host's browser was asked for"))
    assert image.image_tag(Docker().base) in Docker().check()
    with Player(PlaySettings("docker")) as player:
        agent = last(player.play(page(), case(agent="navigator.userAgent")))["agent"]
        assert f"Chrome/{player.engine('web').version().split()[1].split('.')[0]}." in agent
    assert not containers(os.getpid())


@docker_only
def test_a_container_that_is_killed_is_never_the_games_fault(client):
    build = page("const x = 2")
    with Player(PlaySettings("docker")) as player:
        driver = player.engine("web").start(build, case(x="x"))
        driver.advance(1, ())
        (container,) = containers(os.getpid())
        client.api.kill(container)
        with pytest.raises(MachineError, match="was lost") as caught:
            driver.advance(1, ())
        assert not isinstance(caught.value, CrashError)
        assert last(player.play(build, case(x="x"))) == {"x": 2}


@docker_only
def test_only_the_leftovers_of_this_machines_dead_owners_are_swept(client):
    with subprocess.Popen(["true"]) as dead:
        pass
    tag = image.find_image(client, Docker().base)
    owners = [(host_name(), dead.pid), (host_name(), os.getpid()), ("elsewhere", dead.pid)]
    labels = [{HOST_LABEL: host, OWNER_LABEL: str(pid)} for host, pid in owners]
    made = [client.api.create_container(tag, "true", labels=label)["Id"] for label in labels]
    Docker().prepare()
    left = [name for name in made if name in containers(dead.pid) + containers(os.getpid())]
    for name in left:
        client.api.remove_container(name)
    assert left == made[1:]


@docker_only
@pytest.mark.skipif(os.getuid() != 0, reason="only root's containers run as another user")
def test_a_folder_that_the_sandboxs_user_cannot_read_is_our_fault(tmp_path):
    tmp_path.chmod(0o700)
    job = Job(["true"], Tree({}), readable={"/opt/tools": tmp_path})
    with closing(Docker().start(job)) as running, pytest.raises(MachineError, match="/opt/tools cannot be read"):
        running.wait(30)
