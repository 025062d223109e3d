import random
from collections import Counter

import pytest

from ringstar.games.saturn.computer.balance import Balance
from ringstar.games.saturn.rig import EMPTY
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.games.saturn.stability import rest_pose
from tests.games.saturn.computer.tables import odd_rig


@pytest.mark.parametrize(
    "rigs",
    [list(shipped_rigs().values()) * 4, [odd_rig(seed, holes=7) for seed in range(30)]],
    ids=["shipped", "odd"],
)
def test_quick_verdicts_are_those_of_the_rules(rigs):
    rng = random.Random(1)
    verdicts = Counter()
    for rig in rigs:
        balance = Balance(rig)
        load, hang = EMPTY, balance.hang(EMPTY)
        for _ in range(8):
            holding = []
            for option in balance.options.values():
                if not hang.bits & option.blockers:
                    holds = rest_pose(rig, load | {option.placement}).hangs_free
                    assert (balance.after(hang, option) is not None) == holds, (rig, load, option)
                    verdicts[holds] += 1
                    holding += [option] * holds
            if not holding:
                break
            option = rng.choice(holding)
            load, hang = load | {option.placement}, balance.after(hang, option)
    assert min(verdicts[True], verdicts[False]) > 1000
