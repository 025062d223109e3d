"""How often the expert wins, on the compiled rules. Run as `python -m tools.ludo_strength`."""

import argparse
from itertools import product
from pathlib import Path

from ringstar.core.fields import read_rules, write_rules
from ringstar.core.seats import Level
from ringstar.games.ludo.computer.network import Network, network_for
from ringstar.games.ludo.house_rules import PRESETS, HouseRules
from tools.ludo_training.arena import Arena


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=list(PRESETS))
    parser.add_argument(
        "--rules",
        nargs="+",
        default=[""],
        metavar="KEY=VALUE,…",
        help="each in turn, added to each preset",
    )
    parser.add_argument("--players", nargs="+", type=int, choices=(2, 3, 4), default=[2, 3, 4])
    parser.add_argument(
        "--against", type=Level, choices=(Level.RANDOM, Level.MEDIUM), default=Level.MEDIUM
    )
    parser.add_argument("--depths", nargs="+", type=int, default=[1], help="throws of look-ahead")
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--network", type=Path, help="in place of the shipped ones")
    args = parser.parse_args()

    for preset, added in product(args.presets, args.rules):
        changes = dict(rule.split("=") for rule in added.split(",") if rule)
        rules = read_rules({"rules": write_rules(PRESETS[preset]) | changes}, HouseRules)
        name = f"{preset} {added}".strip()
        network = Network.load(args.network) if args.network else network_for(rules)
        for players in [4] if rules.teams else args.players:
            for depth in args.depths:
                arena = Arena(network, rules, players, args.against, depth)
                results = arena.play(args.games, args.seed)
                print(f"{name}, {players} players, depth {depth}: {results}", flush=True)


if __name__ == "__main__":
    main()
