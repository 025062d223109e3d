"""Teaches a Ludo value network by self-play. Run as `python -m tools.train_ludo`."""

import argparse
import time
from pathlib import Path

import numpy as np

from ringstar.core.seats import Level
from ringstar.games.ludo.computer.network import Network, network_path
from ringstar.games.ludo.house_rules import HouseRules
from tools.ludo_training import learning, self_play
from tools.ludo_training.arena import Arena
from tools.ludo_training.positions import tabulate

OPENINGS = {"house": self_play.house_openings, "standard": self_play.standard_openings}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=OPENINGS, help="the rules to learn")
    parser.add_argument("--rounds", type=int, default=3000, help="each is 16,384 positions")
    parser.add_argument("--rate", type=float, default=0.0015, help="the learning rate at first")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--units", type=int, nargs=2, default=[224, 48], help="in each layer")
    parser.add_argument("--begin-with", type=Path, help="a network to go on from")
    parser.add_argument("--out", type=Path, help="default: in place of the shipped network")
    parser.add_argument("--reports", type=int, default=5, help="how often to save and measure")
    args = parser.parse_args()

    rng = np.random.default_rng(args.seed)
    if args.begin_with:
        network = Network.load(args.begin_with)
    else:
        network = learning.untrained(args.units[0], args.units[1], rng)
    play = self_play.SelfPlay(tabulate(self_play.RULE_SETS), OPENINGS[args.name](rng), rng)
    due = {args.rounds * report // args.reports for report in range(1, args.reports + 1)}
    for done, error in enumerate(learning.learn(network, play, args.rounds, args.rate, rng), 1):
        if done in due:
            halved = {name: each.astype(np.float16) for name, each in vars(network).items()}
            np.savez_compressed(args.out or network_path(args.name), **halved)
            results = Arena(network, HouseRules(), 4, Level.MEDIUM, depth=0).play(3000, args.seed)
            print(
                f"round {done}: {play.games_played:,} games, {time.process_time():.0f} s of CPU, "
                f"error {error:.4f}, against three medium players {results}",
                flush=True,
            )


if __name__ == "__main__":
    main()
