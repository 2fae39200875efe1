"""Installs Python packages for a sandbox's `python3`, which need not be of the host's version."""

import shutil
import sys
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from playproof.judge.agents import INSTALLED, WORK
from playproof.judge.agents.installing import last_words, processor, run_installer, share
from playproof.judge.errors import MachineError
from playproof.judge.sandboxes import Job, Sandbox
from playproof.judge.trees import Tree

GLIBC = 28
"""Wheels may need up to glibc 2.28, which Debian has had since version 10."""
PYTHON_SECONDS = 900


def python_version(sandbox: Sandbox) -> str:
    output, _ = _python(sandbox, ["-c", "import sys; print(*sys.version_info[:2], sep='.')"], {})
    return output.decode().strip()


def install(lock: str, python: str, folder: Path, sandbox: Sandbox) -> None:
    """Exactly the packages of `lock`, from wheels alone, so that none of their code runs on the host."""
    (folder / "requirements.txt").write_text(lock)
    options = ["--requirement=requirements.txt", f"--target={folder}", f"--python-version={python}"]
    options += ["--no-deps", "--only-binary=:all:", "--quiet"]
    if find_spec("pip"):
        tags = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(GLIBC, 4, -1))]
        options += ["--no-compile", "--no-user", *(f"--platform={tag}_{processor()}" for tag in tags)]
        run_installer("pip", [sys.executable, "-m", "pip", "install", *options], folder)
    elif uv := shutil.which("uv"):
        options += [f"--python={sys.executable}", f"--python-platform={processor()}-manylinux_2_{GLIBC}"]
        run_installer("uv", [uv, "pip", "install", "--link-mode=copy", *options], folder)
    else:
        raise MachineError(f"neither pip nor uv is there; run {sys.executable} -m ensurepip, then this again")
    shutil.rmtree(folder / "bin", ignore_errors=True)  # These scripts name the host's Python.
    _compile(folder, sandbox)


def _compile(folder: Path, sandbox: Sandbox) -> None:
    """The folder is read-only in a sandbox, so without bytecode every attempt would start by compiling it."""
    share(folder)
    script = "import compileall, py_compile as p, sys; compileall.compile_dir(sys.argv[1], quiet=2, "
    script += "invalidation_mode=p.PycInvalidationMode.UNCHECKED_HASH)"
    _, written = _python(sandbox, ["-B", "-X", f"pycache_prefix={WORK}", "-c", script, INSTALLED], {INSTALLED: folder})
    for name, bytecode in written.under(INSTALLED.lstrip("/")).items():
        cache = (folder / name).parent / "__pycache__"
        cache.mkdir(exist_ok=True)
        (cache / Path(name).name).write_bytes(bytecode)


def _python(sandbox: Sandbox, arguments: list[str], readable: dict[str, Path]) -> tuple[bytes, Tree]:
    """Its output, and the files that it wrote."""
    with closing(sandbox.start(Job(["python3", "-I", "-S", *arguments], Tree({}), readable=readable))) as running:
        if running.wait(PYTHON_SECONDS) != 0:
            cause = running.broken or last_words(running.output()) or "it did not finish"
            raise MachineError(f"python3 failed in the sandbox: {cause}")
        return running.output(), running.files()
