import pytest


@pytest.fixture(autouse=True)
def _in_an_empty_folder(folder_of_bots):
    pass
