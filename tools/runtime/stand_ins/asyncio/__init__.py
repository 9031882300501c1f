"""Stands in for asyncio, which Pyodide imports as it starts and the game never uses."""


def get_event_loop() -> None:
    raise RuntimeError("asyncio is left out of this build")
