import pytest

from starcore_arcade.toolkit.runtime.ui import Ui
from starcore_arcade.toolkit.text.fonts import Fonts


@pytest.fixture(scope="session")
def fonts():
    return Fonts()


@pytest.fixture
def show(fonts):
    """Lay a screen out in a window 400 by 300. No OpenGL is needed for that."""
    return lambda build: Ui(build, fonts, (400, 300))
