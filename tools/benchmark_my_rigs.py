"""Times keeping a rig in the workshop, with many rigs kept already."""

import argparse
import os
import tempfile
import time
from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from ringstar.core.jsonfile import write_file
from ringstar.games.saturn.rigfile import SUFFIX, standard_rig, write_rig
from ringstar.models.folders import data_folder
from ringstar.models.settings import Settings
from ringstar.models.workshop.dials import PIVOT
from ringstar.models.workshop.model import WorkshopModel
from tools.benchmark_saturn import summary

_KEEPS = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rigs", type=int, default=300)
    count = parser.parse_args().rigs
    app = QCoreApplication(["benchmark"])
    with tempfile.TemporaryDirectory() as home:
        os.environ["RINGSTAR_HOME"] = home
        (folder := data_folder() / "rigs").mkdir(parents=True)
        for number in range(count):
            rig = replace(PIVOT.turned(standard_rig(), 60 + number / 10), name=f"Rig {number}")
            write_file(folder / f"{number}{SUFFIX}", write_rig(rig))
        began = time.process_time()
        model = WorkshopModel(Settings())
        print(f"reading {count} rigs: {1e3 * (time.process_time() - began):.0f} ms of CPU")
        wall, cpu = [], []
        for number in range(_KEEPS):
            model.turn(PIVOT, 58 + number / 10)
            began, began_cpu = time.perf_counter(), time.process_time()
            model.keep(f"New {number}")
            app.processEvents()  # the folder's watcher has its say too
            wall.append(1e3 * (time.perf_counter() - began))
            cpu.append(1e3 * (time.process_time() - began_cpu))
        assert len(model.my_rigs.rigs) == count + _KEEPS
        print(f"keeping one, wall time: {summary(tuple(wall))}")
        print(f"keeping one, CPU:       {summary(tuple(cpu))}")


if __name__ == "__main__":
    main()
