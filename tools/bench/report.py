"""The table of results."""

from collections.abc import Sequence


def percentile(values: Sequence[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))]


class Report:
    def __init__(self) -> None:
        self.missed: list[str] = []

    def row(self, measure: str, result: str, target: str = "", met: bool = True) -> None:
        verdict = f"target {target}: {'met' if met else 'MISSED'}" if target else ""
        print(f"{measure:<52}{result:<44}{verdict}", flush=True)
        if not met:
            self.missed.append(measure)
