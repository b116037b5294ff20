"""The examples and tables of http.md and hosting.md hold."""

import os
import re
import subprocess
from pathlib import Path

from omino.app.operations import all_operations
from omino.server.api import create_api
from tests.support.tables import refusal

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_example_plays_a_move(site, capsys, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "*")
    [example] = blocks("http.md", "python")
    exec(example.replace("http://127.0.0.1:8357", site.url), made := {})
    made["server"].close()
    assert capsys.readouterr().out == "['c1']\n"


def test_the_server_describes_every_route_itself():
    paths = create_api().openapi()["paths"]
    routes = [route for methods in paths.values() for route in methods.values()]
    assert len(routes) == len(all_operations())
    assert [route["operationId"] for route in routes if not route.get("description")] == []


def test_a_backup_brings_its_moment_back_and_a_missing_one_wipes_nothing(new_site, tmp_path):
    def succeeds(commands):
        home = {**os.environ, "HOME": str(tmp_path)}
        return subprocess.run(["sh", "-ec", commands], cwd=tmp_path, env=home).returncode == 0

    back_up, restore = (block for block in blocks("hosting.md", "sh") if "sqlite3" in block)
    (folder := tmp_path / ".local/share/omino").mkdir(parents=True)
    site = new_site(database := f"sqlite:///{folder / 'omino.sqlite'}")
    table = site.table()
    table.play("c1")
    assert not succeeds(restore)
    assert succeeds(back_up)
    table.play("c6")
    later = site.table()
    site.close()

    for spoil in ("true", "echo damaged > omino.sqlite", "rm -r ~/.local"):
        assert succeeds(f"cd {folder}; {spoil}")
        assert succeeds(restore)
        site = new_site(database)
        assert table.through(site).play("d6")["moves"] == ["c1", "d6"]
        assert refusal(later.through(site).ask("GET", "")) == (404, "unknown_table")
        site.close()
