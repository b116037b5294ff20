import pytest
from hypothesis import HealthCheck, settings

from tests.support.toy import registered

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def toy():
    """The third game, registered for one test."""
    with registered() as game:
        yield game
