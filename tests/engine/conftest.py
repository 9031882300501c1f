import pytest

from .languages import use_language


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    use_language("en")
