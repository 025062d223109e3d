import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
@pytest.mark.parametrize("scale", [1.0, 1.25, 1.5, 2.0])
def test_a_click_lands_on_what_is_drawn_there(scale):
    run = subprocess.run(
        [sys.executable, "-m", "tests.endurance.scaled_clicks"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"QT_SCALE_FACTOR": str(scale)},
        capture_output=True,
        text=True,
    )
    assert [line for line in run.stderr.splitlines() if "plugin does not support" not in line] == []
    moves = [f"move {square}" for square in (2, 11, 24, 39, 50, 55)]
    holes = [f"place small {ring} {n}" for ring in ("small", "medium", "large") for n in (0, 5, 8)]
    assert json.loads(run.stdout) == {"scale": scale, "played": moves + holes}
