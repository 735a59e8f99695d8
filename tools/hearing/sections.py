"""Fits the logistic regression that tells where sections start. In a module, that is where instruments change."""

import numpy as np
from scipy import optimize, signal, special

from .ear import section_cues_of
from .piece import Floats
from .studio import at_level
from .synthesiser import RATE
from .tracker_modules import Song

PENALTY = 20  # on the squares of the weights


def labels_of(song: Song) -> Floats:
    """For each bar line: 1 where a section starts, 0 where none does, and NaN where either would be fair."""
    labels = np.zeros(len(song.instruments))
    for bar in song.pattern_starts:
        before: set[int] = set().union(*song.instruments[max(0, bar - 4):bar])
        after: set[int] = set().union(*song.instruments[bar:bar + 4])
        changed = len(before ^ after) / max(1, len(before | after))
        labels[bar] = 1 if changed >= 0.35 else 0 if changed < 0.1 else np.nan
    labels[:2] = labels[-2:] = np.nan
    return labels


def examples_of(song: Song) -> tuple[Floats, Floats]:
    lines = np.append(song.beats[::4], len(song.sound) / RATE + 0.1)
    cues, labels = section_cues_of(signal.resample_poly(at_level(song.sound, -20), 2, 1), lines), labels_of(song)
    return cues[~np.isnan(labels)], labels[~np.isnan(labels)]


def fit(examples: list[tuple[Floats, Floats]]) -> Floats:
    """The last cue is the constant one."""
    cues, labels = (np.concatenate(part) for part in zip(*(each for each in examples if each[1].sum() >= 2)))
    penalties = np.append(np.full(cues.shape[1] - 1, PENALTY), 0)

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = cues @ weights
        return (float(np.sum(np.logaddexp(0, odds) - labels * odds) + penalties @ weights**2 / 2),
                cues.T @ (special.expit(odds) - labels) + penalties * weights)

    weights: Floats = optimize.minimize(loss, np.zeros(cues.shape[1]), jac=True, method="L-BFGS-B").x
    return weights
