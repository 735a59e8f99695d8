"""Renders the labelled examples from which the beat network learns. Each depends only on its number."""

import pickle
from multiprocessing import Pool
from pathlib import Path
from typing import Callable, NamedTuple, Optional, TypeVar

import numpy as np

from . import grooves, material, scores, synthesiser, tracker_modules
from .ear import CUE_COUNT, CUE_RATE, cues_of
from .performance import SECONDS, Take, bare_pulse, perform, without_pulse
from .piece import Floats, Piece, read_midi

Source = TypeVar("Source")
Result = TypeVar("Result")
SHARES = {"groove": 0.45, "midi": 0.22, "module": 0.2, "classical": 0.08, "bare": 0.03, "no pulse": 0.02}
PER_FILE = 100

pieces: dict[str, list[Piece]] = {}
songs: list[tracker_modules.Song] = []


class Example(NamedTuple):
    cues: Floats
    beats: Floats
    bars: Floats


def read_all(read: Callable[[Source], Optional[Result]], sources: list[Source], cache: Path) -> list[Result]:
    if not cache.exists():
        with Pool() as pool:
            cache.write_bytes(pickle.dumps([result for result in pool.map(read, sources, 1) if result]))
    results: list[Result] = pickle.loads(cache.read_bytes())
    print(f"{cache.stem}: {len(results)} of {len(sources)}", flush=True)
    return results


def module_songs(work: Path) -> list[tracker_modules.Song]:
    return read_all(tracker_modules.play_module, material.modules(work), work / "modules.pickle")


def play_numbered_style(number: int) -> Optional[Piece]:
    return grooves.play_style(grooves.styles()[number], np.random.default_rng(number))


def take_numbered(number: int) -> Take:
    rng = np.random.default_rng(number)
    kind = rng.choice(list(SHARES), p=list(SHARES.values()))
    if kind == "module":
        return tracker_modules.take_from(songs[rng.integers(len(songs))], rng)
    if kind == "bare":
        return bare_pulse(rng)
    if kind == "no pulse":
        return without_pulse(rng)
    return perform(pieces[kind][rng.integers(len(pieces[kind]))], rng)


def write_examples(path: Path) -> Path:
    examples = []
    for number in range(int(path.stem), int(path.stem) + PER_FILE):
        take = take_numbered(number)
        cues = np.resize(cues_of(take.sound), (SECONDS * CUE_RATE, CUE_COUNT))
        examples.append(Example(cues.astype(np.float16), take.beats, take.bars))
    path.write_bytes(pickle.dumps(examples))
    return path


def render(count: int, work: Path) -> None:
    """Those that the work folder already has are kept."""
    songs[:] = module_songs(work)
    pieces["groove"] = read_all(play_numbered_style, list(range(len(grooves.styles()))), work / "grooves.pickle")
    pieces["midi"] = [piece for piece in read_all(read_midi, material.midi_files(work), work / "midi.pickle")
                      if 55 < piece.tempos[0] < 170]
    pieces["classical"] = read_all(scores.read_score, scores.score_files(), work / "scores.pickle")
    synthesiser.loaded()
    (work / "examples").mkdir(exist_ok=True)
    paths = [work / "examples" / f"{first}.pickle" for first in range(0, count, PER_FILE)]
    with Pool() as pool:
        for path in pool.imap(write_examples, [path for path in paths if not path.exists()]):
            print(path.name, flush=True)


def load(work: Path) -> list[Example]:
    paths = sorted((work / "examples").glob("*.pickle"), key=lambda path: int(path.stem))
    return [example for path in paths for example in pickle.loads(path.read_bytes())]
