import pytest

from tests.support.static_site import built_site

pytest.register_assert_rewrite("tests.support.one_device")


def pytest_collection_modifyitems(items):
    """The longest files start first, so that no process is left to finish one alone."""
    items.sort(
        key=lambda item: (item.path.parent.name != "other_browsers", item.path.parent.name != "browser")
    )


@pytest.fixture(scope="session")
def static_site(tmp_path_factory, request):
    """The folder that `scopa site` wrote."""
    return built_site(tmp_path_factory, hasattr(request.config, "workerinput"))
