#: Each takes about a minute, and would hold up the end of a run if it started last.
LONGEST = ("test_engine_suite.py", "test_install.py")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name not in LONGEST)
