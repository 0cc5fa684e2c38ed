"""The commands that make a study again, with every default spelled out."""

import shlex

from simplesimon.formats.text import printable
from simplesimon.study.folder import Folder
from simplesimon.study.manifest import Run


def commands(folder: Folder, runs: list[Run], source: list[str]) -> list[str]:
    name = folder.path.resolve().name
    lines = [["study", *(run.deals or source), *_flags(run, folder, name)] for run in runs]
    lines.append(["report", name])
    return [printable(shlex.join(["simplesimon", *words])) for words in lines]


def _flags(run: Run, folder: Folder, name: str) -> list[str]:
    game = folder.manifest.game
    flags = {
        "--out": name,
        "--game": game.family,
        "--rules": game.rules,
        "--player": folder.manifest.player,
        "--layout": run.layout,
        "--face-down": run.face_down,
        "--max-positions": run.budget.max_positions,
        "--timeout": run.budget.timeout,
        "--memory": run.budget.memory_mb,
        "--check-wins": _share(run.check_wins),
        "--check-losses": _share(run.check_losses),
    }
    return [str(word) for flag in flags.items() if flag[1] is not None for word in flag]


def _share(share: float) -> str:
    return str(float(share)).removesuffix(".0")
