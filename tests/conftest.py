"""The fixtures import what they start, so that a test of the rules loads no web framework."""

import gc
import os
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.toy import registered

# NumPy's threads wait by spinning, which is very slow beside other workers.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection():
    gc.disable()


def pytest_collection_finish():
    """What is imported by now lasts the whole run, and no collection need look at it again."""
    gc.freeze()
    gc.enable()


@pytest.fixture
def toy():
    """The third game, registered for one test."""
    with registered() as game:
        yield game


@pytest.fixture
def folder_of_bots(tmp_path, monkeypatch):
    """An empty working folder. Afterwards, the bots that a test wrote there are forgotten."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    yield tmp_path
    for file in tmp_path.glob("*.py"):
        sys.modules.pop(file.stem, None)


@pytest.fixture
def mine(folder_of_bots):
    """The module ``mine``, in the working folder."""
    source = Path(__file__).with_name("support") / "own_bots.py"
    (folder_of_bots / "mine.py").write_text(source.read_text("utf-8"))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """For tests that need only tables of their own."""
    from tests.support.site import Site

    with Site(f"sqlite:///{tmp_path_factory.mktemp('site') / 'omino.sqlite'}") as site:
        yield site


@pytest.fixture
def new_site(sqlite):
    """Starts sites, by default on one database."""
    from tests.support.site import Site

    with ExitStack() as sites:
        yield lambda database=sqlite, **settings: sites.enter_context(Site(database, **settings))


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path / 'omino.sqlite'}"


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import Postgres

    with Postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    """The URL of an empty database of each kind."""
    found = request.getfixturevalue(request.param)
    return found if request.param == "sqlite" else found.new_database()
