import pytest

from tests.support.static_site import built_site


@pytest.fixture(scope="session")
def static_site(tmp_path_factory, request):
    """The folder that `scopa site` wrote."""
    return built_site(tmp_path_factory, hasattr(request.config, "workerinput"))
