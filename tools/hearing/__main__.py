"""Fits the weights in resources/hearing to music that it renders. ./dev hearing runs it."""

import argparse
from multiprocessing import Pool
from pathlib import Path

import torch

from . import examples, network, sections, training

WEIGHTS = Path(__file__).resolve().parents[2] / "resources/hearing"


def fit_beats(work: Path, count: int, steps: int) -> None:
    examples.render(count, work)
    torch.manual_seed(0)
    layers = network.new_layers()
    for loss in training.fit(layers, examples.load(work), steps):
        print(f"loss {loss:.4f}", flush=True)
    network.save(layers, WEIGHTS / "beat_network.bin")


def fit_sections(work: Path) -> None:
    with Pool() as pool:
        weights = sections.fit(pool.map(sections.examples_of, examples.module_songs(work), 1))
    (WEIGHTS / "sections.bin").write_bytes(weights.astype("<f2").tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev hearing", description=__doc__)
    parser.add_argument("model", choices=["beats", "sections"])
    parser.add_argument("--work", type=Path, default=Path("build/hearing"), help="for the music and the examples")
    parser.add_argument("--examples", type=int, default=5400, help="of twenty seconds each")
    parser.add_argument("--steps", type=int, default=9500)
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    if arguments.model == "beats":
        fit_beats(arguments.work.resolve(), arguments.examples, arguments.steps)
    else:
        fit_sections(arguments.work.resolve())


if __name__ == "__main__":
    main()
