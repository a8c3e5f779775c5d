import os
import subprocess

import pytest

from scripts import bootstrap
from tests.server.process import CHECKOUT


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """What bootstrap would run in a new checkout, with nothing really installed."""
    commands = []

    def record(*command, quiet=False):
        commands.append(command)
        (tmp_path / ".venv" / "bin").mkdir(exist_ok=True)
        (tmp_path / ".venv" / "bin" / "python").touch()

    (tmp_path / "pyproject.toml").write_text('project.dependencies = ["django"]')
    monkeypatch.setattr(bootstrap, "CHECKOUT", tmp_path)
    monkeypatch.setattr(bootstrap, "run", record)
    monkeypatch.setattr(bootstrap, "find_spec", lambda name: name)
    monkeypatch.setattr(os, "execv", lambda program, arguments: None)
    return commands


def installs(commands):
    return sum("install" in command for command in commands)


def test_a_second_run_installs_nothing(commands):
    bootstrap.main(["tallybook"])
    bootstrap.main(["tallybook"])
    assert installs(commands) == 1


def test_the_tests_tools_are_added_once_and_then_serve_both_scripts(commands):
    for line in ["tallybook", "--dev pytest", "tallybook", "--dev pytest"]:
        bootstrap.main(line.split())
    assert installs(commands) == 2


def test_new_requirements_are_installed(commands, tmp_path):
    bootstrap.main(["tallybook"])
    (tmp_path / "pyproject.toml").write_text('project.dependencies = ["django", "numpy"]')
    bootstrap.main(["tallybook"])
    assert installs(commands) == 2


@pytest.mark.parametrize("arguments", [[], ["--dev"]])
def test_without_a_program_the_script_says_how_it_is_used(commands, arguments):
    with pytest.raises(SystemExit, match="usage"):
        bootstrap.main(arguments)


def test_without_python_the_script_says_what_it_needs():
    script = CHECKOUT / "scripts" / "in-venv"
    result = subprocess.run([script], env={"PATH": "/nowhere"}, capture_output=True, text=True)
    assert (result.returncode, "Python 3.11 or later" in result.stderr) == (1, True)
