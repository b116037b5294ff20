"""``scripts/need`` on a pretended Debian, whose PATH holds nothing real but sed."""

import shutil
import subprocess
from pathlib import Path

import pytest

NEED = Path(__file__).parents[2] / "scripts" / "need"


@pytest.mark.parametrize(
    ("offered", "status", "advice"), [("18.19.0+dfsg-6", 1, "nodejs.org"), ("1:20.19.2-1", 0, "")]
)
def test_the_systems_node_is_installed_only_if_it_is_new_enough(tmp_path, offered, status, advice):
    for name, script in {
        "id": "echo 0",
        "env": ": > installed",
        "apt-get": ":",
        "apt-cache": f"echo '  Candidate: {offered}'",
        "npm": ":",
        "node": "[ -e installed ]",
    }.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    (tmp_path / "sed").symlink_to(shutil.which("sed"))
    done = subprocess.run(
        [NEED, "node"], env={"PATH": str(tmp_path)}, cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, (tmp_path / "installed").exists()) == (status, status == 0)
    assert advice in done.stderr
    assert "apt-get" not in done.stderr
