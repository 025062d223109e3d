"""Fits the network to its own look-ahead, by Adam on the cross-entropy."""

import math
from collections import deque
from collections.abc import Iterator

import numpy as np

from ringstar.games.ludo.computer.features import INPUTS, SEATS, Floats
from ringstar.games.ludo.computer.network import Network
from tools.ludo_training.compiled import compiled
from tools.ludo_training.positions import TURN, Ints, Tables
from tools.ludo_training.self_play import SelfPlay
from tools.ludo_training.sparse import first_layer, first_layer_gradient, list_inputs

BATCH = 512
BATCHES_A_ROUND = 48
ROUNDS_REMEMBERED = 6
WARM_UP_ROUNDS = 10


def untrained(first: int, second: int, rng: np.random.Generator) -> Network:
    def noise(spread: float, *shape: int) -> Floats:
        return rng.normal(0, spread, shape).astype(np.float32)

    return Network(
        noise(0.05, INPUTS, first),
        noise((2 / first) ** 0.5, first, second),
        noise(0.01, second),
        noise(0.1, second, SEATS),
    )


def trace_decay(rounds_done: int) -> float:
    """λ begins at 1, to carry results back quickly, and falls, to make the targets quieter."""
    return 0.6 + 0.4 * math.exp(-rounds_done / 400)


def learn(
    network: Network, play: SelfPlay, rounds: int, rate: float, rng: np.random.Generator
) -> Iterator[float]:
    """Changes the network in place, and yields its root-mean-square error after each round."""
    layers = [weights.reshape(-1) for weights in vars(network).values()]
    moments = [np.zeros((2, len(weights)), np.float32) for weights in layers]
    memory: deque[tuple[Ints, Floats]] = deque(maxlen=ROUNDS_REMEMBERED)
    for done in range(rounds):
        memory.append(play.round(network, trace_decay(done)))
        positions, targets = map(np.concatenate, zip(*memory, strict=True))
        step = rate * min((done + 1) / WARM_UP_ROUNDS, 1) * (1 - done / rounds) ** 1.5
        squared = []
        for batch in rng.integers(len(positions), size=(BATCHES_A_ROUND, BATCH)):
            slopes, errors = gradient(network, play.tables, positions[batch], targets[batch])
            for weights, slope, moment in zip(layers, vars(slopes).values(), moments, strict=True):
                _adam(weights, slope.reshape(-1), moment[0], moment[1], step)
            squared.append(np.square(errors).mean())
        yield float(np.sqrt(np.mean(squared)))


def gradient(
    network: Network, tables: Tables, positions: Ints, targets: Floats
) -> tuple[Network, Floats]:
    """The slope of the summed cross-entropy for each weight, and the errors that gave it."""
    inputs = list_inputs(tables, positions)
    hidden = first_layer(network.first, inputs)
    middle = network.middle(hidden)
    from_mover = (positions[:, TURN, None] + np.arange(SEATS)) % SEATS
    errors = network.top(middle, inputs.racing) - np.take_along_axis(targets, from_mover, axis=1)
    middle_errors = (errors @ network.last.T) * (middle > 0)
    hidden_errors = (middle_errors @ network.second.T) * (hidden > 0)
    slopes = Network(
        first_layer_gradient(inputs, hidden_errors),
        hidden.T @ middle_errors,
        middle_errors.sum(axis=0),
        middle.T @ errors,
    )
    return slopes, errors


@compiled
def _adam(weights: Floats, slope: Floats, mean: Floats, square: Floats, step: float) -> None:
    single = np.float32
    for n in range(len(weights)):
        # The tiny terms keep an unused weight's moments from decaying into slow subnormals.
        mean[n] += single(0.1) * (slope[n] - mean[n]) + single(1e-20)
        square[n] += single(0.002) * (slope[n] * slope[n] - square[n]) + single(1e-20)
        weights[n] -= single(step) * mean[n] / (np.sqrt(square[n]) + single(1e-4))
