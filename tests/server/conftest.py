from contextlib import ExitStack

import pytest

from tests.support.postgres import Postgres
from tests.support.site import Site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """For tests that need only tables of their own."""
    with Site(f"sqlite:///{tmp_path_factory.mktemp('site') / 'omino.sqlite'}") as site:
        yield site


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path / 'omino.sqlite'}"


@pytest.fixture
def new_site(sqlite):
    """Starts sites, by default on one database."""
    with ExitStack() as sites:
        yield lambda database=sqlite, **settings: sites.enter_context(Site(database, **settings))


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    """The URL of an empty database of each kind."""
    found = request.getfixturevalue(request.param)
    return found if request.param == "sqlite" else found.new_database()
