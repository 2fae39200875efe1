import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playproof.judge import patches, trees
from playproof.judge.errors import InputError, PatchError
from playproof.judge.trees import Tree, read_folder

names = st.sampled_from(["a.js", "dir/b.js", "with space.js", "游戏/关卡.js", 'quo"te\ttab.js', "-dash", "a/b"])
lines = st.lists(st.sampled_from([b"x\n", b"y\r\n", b"\n", b" x\n", b"z", b"\xef\xbb\xbf", b"\xff", b"-- \n"])).map(
    b"".join
)
folders = st.dictionaries(names, lines | st.binary(max_size=30), max_size=4).map(Tree)
BEFORE, AFTER = Tree({"a.js": b"one\ntwo\nthree\n"}), Tree({"a.js": b"one\n2\nthree\n"})


@settings(max_examples=120)
@given(folders, folders)
def test_a_patch_is_exact_in_both_directions(before, after):
    assert patches.apply(before, patches.diff(before, after)) == after
    assert patches.apply(after, patches.diff(after, before)) == before


@pytest.mark.parametrize(
    "save",
    [
        lambda patch: patch.rstrip(b"\n"),
        lambda patch: patch.replace(b"\n", b"\r\n"),
        lambda patch: b"\xef\xbb\xbf" + patch,
        lambda patch: b"Here is the fix:\n\n" + patch + b"\n\n",
    ],
)
def test_a_patch_applies_however_it_was_saved(save):
    assert patches.apply(BEFORE, save(patches.diff(BEFORE, AFTER))) == AFTER


def test_a_patch_that_lost_a_files_carriage_returns_applies():
    windows = Tree({"a.js": BEFORE["a.js"].replace(b"\n", b"\r\n")})
    assert patches.apply(windows, patches.diff(BEFORE, AFTER))["a.js"].split() == [b"one", b"2", b"three"]


def test_a_rename_applies():
    patch = b"diff --git a/a.js b/b.js\nsimilarity index 100%\nrename from a.js\nrename to b.js\n"
    assert patches.apply(BEFORE, patch) == {"b.js": BEFORE["a.js"]}


def test_a_patch_that_does_not_apply_names_the_file():
    with pytest.raises(PatchError, match=r"does not apply.*a\.js"):
        patches.apply(Tree({"a.js": b"other\n"}), patches.diff(BEFORE, AFTER))


def test_a_patch_cannot_leave_the_folder():
    with pytest.raises(PatchError, match="invalid path"):
        patches.apply(BEFORE, b"--- /dev/null\n+++ b/../escaped\n@@ -0,0 +1 @@\n+x\n")


@pytest.mark.parametrize(
    ("plant", "reason"),
    [
        (lambda folder: (folder / "link").symlink_to(folder.parent), "points outside"),
        (lambda folder: (folder / "loop").symlink_to(folder), "circle"),
        (lambda folder: os.mkfifo(folder / "pipe"), "not a regular file"),
        (lambda folder: os.truncate(folder / "a.js", trees.MAX_BYTES + 1), "past the limit"),
    ],
)
def test_folders_that_reach_outside_or_never_end_are_refused(tmp_path, plant, reason):
    BEFORE.write(tmp_path / "game")
    plant(tmp_path / "game")
    with pytest.raises(InputError, match=reason):
        read_folder(tmp_path / "game")


def test_history_and_secrets_are_left_out(tmp_path):
    Tree({".git/HEAD": b"", "sub/.env": b"", "a.js": b""}).write(tmp_path)
    assert list(read_folder(tmp_path)) == ["a.js"]
