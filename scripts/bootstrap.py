"""Keeps the checkout's virtual environment current, and runs a program from it.

This runs before anything is installed, so it uses the standard library only.
"""

import compileall
import fcntl
import hashlib
import os
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent


def main(arguments: list[str]) -> None:
    if arguments in ([], ["--dev"]):
        sys.exit("usage: scripts/in-venv [--dev] PROGRAM [ARGUMENTS]")
    extra = "dev" if arguments[0] == "--dev" else ""
    program, *rest = arguments[1:] if extra else arguments
    venv = place()
    venv.mkdir(parents=True, exist_ok=True)
    with (venv / "bootstrap.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not is_current(venv, extra):
            install(venv, extra)
    installed = str(venv / "bin" / program)
    os.execv(installed, [installed, *rest])


def place() -> Path:
    """.venv, unless it or the checkout is someone else's."""
    usual = CHECKOUT / ".venv"
    ours = usual.stat().st_uid == os.geteuid() if usual.exists() else os.access(CHECKOUT, os.W_OK)
    if ours:
        return usual
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return cache / "tallybook" / f"venv-{digest(CHECKOUT)}"


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def stamp(venv: Path, extra: str) -> Path:
    """Its name changes when the checkout moves or its requirements change."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return venv / f"installed-{digest((CHECKOUT, project))}{extra}"


def is_current(venv: Path, extra: str) -> bool:
    is_installed = stamp(venv, extra).exists() or stamp(venv, "dev").exists()
    return is_installed and (venv / "bin" / "python").exists()


def install(venv: Path, extra: str) -> None:
    print(f"Installing Tallybook's libraries into {venv}…", file=sys.stderr)
    python = venv / "bin" / "python"
    for old in venv.glob("installed-*"):
        old.unlink()
    # Debian ships Python without ensurepip. Its own pip can fill an environment from outside.
    has_ensurepip = find_spec("ensurepip") is not None
    if not has_ensurepip and find_spec("pip") is None:
        sys.exit("This Python has no pip. On Debian or Ubuntu: apt install python3-venv")
    if not python.exists():
        for link in venv.glob("bin/python*"):  # They dangle once their Python is uninstalled.
            link.unlink()
        run(sys.executable, "-m", "venv", "--without-pip", venv)
    if has_ensurepip:
        run(python, "-m", "ensurepip", quiet=True)
    pip: list[str | Path] = (
        [python, "-m", "pip"]
        if has_ensurepip
        else [sys.executable, "-m", "pip", "--python", python]
    )
    target = f"{CHECKOUT}[{extra}]" if extra else CHECKOUT
    run(*pip, "install", "--quiet", "--disable-pip-version-check", "--editable", target)
    # pip compiles all but an editable project, and some hosts forbid Python to do it on import.
    for package in ("campaign", "rules"):
        compileall.compile_dir(CHECKOUT / package, quiet=2)
    stamp(venv, extra).touch()


def run(*command: str | Path, quiet: bool = False) -> None:
    output = subprocess.DEVNULL if quiet else sys.stderr
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=output, check=False).returncode:
        sys.exit("Setting up failed; the cause is above. Run this again once it is put right.")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except OSError as error:
        sys.exit(f"Setting up failed: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
