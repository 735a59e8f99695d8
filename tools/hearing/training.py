"""Fits the beat network to the examples."""

from typing import Iterator

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from . import network
from .ear import CUE_COUNT, CUE_RATE
from .examples import Example
from .piece import Floats

FRAMES, BATCH = 800, 8
BEAT_WIDTH, BAR_WIDTH = 1.3, 2.5  # frames on either side of a beat that count towards it


def targets_of(beats: Floats, bars: Floats) -> Floats:
    """For each frame: how near a beat is, whether that starts a bar, how much that counts, and the tempo's number."""
    frames = np.arange(FRAMES)
    if len(beats) < 3:
        return np.zeros((FRAMES, 4))
    nearest = np.abs(frames[:, None] - beats).argmin(1)
    away, is_bar = frames - beats[nearest], np.isin(beats, bars)
    tempos = network.TEMPOS_PER_OCTAVE * np.log2(60 * CUE_RATE / np.gradient(beats) / network.SLOWEST_BPM)
    return np.stack([np.exp(-0.5 * (away / BEAT_WIDTH)**2), is_bar[nearest] if len(bars) else np.full(FRAMES, 0.25),
                     np.exp(-0.5 * (away / BAR_WIDTH)**2), tempos[nearest]], 1)


def varied(example: Example, rng: Generator) -> tuple[Floats, Floats]:
    """A part of it, a little faster or slower, with some cues weakened, so that none is relied on."""
    speed = np.exp(rng.uniform(-0.1, 0.1))
    start = 0 if rng.random() < 0.2 else rng.uniform(0, len(example.cues) - 2 - speed * FRAMES)
    places = start + speed * np.arange(FRAMES)
    whole, share = places.astype(int), (places % 1)[:, None].astype(np.float32)
    share = np.clip(2 * share - 0.5, 0, 1)
    cues = example.cues[whole] * (1 - share) + example.cues[whole + 1] * share
    gains = np.exp(rng.normal(0, 0.15, CUE_COUNT) + rng.normal(-0.05, 0.15))
    for _ in range(2):
        gains[rng.integers(CUE_COUNT):][:rng.integers(10)] *= rng.random()
    cues = cues * gains + rng.standard_normal(cues.shape, np.float32) * rng.uniform(0, 0.2)
    return cues, targets_of(*((times * CUE_RATE - start) / speed for times in (example.beats, example.bars)))


def draw(examples: list[Example], rng: Generator) -> tuple[Floats, Floats]:
    """Now and then, one song gives way to another."""
    cues, targets = varied(examples[rng.integers(len(examples))], rng)
    if rng.random() < 0.08:
        cut = rng.integers(FRAMES)
        cues[cut:], targets[cut:] = (part[cut:] for part in varied(examples[rng.integers(len(examples))], rng))
    return cues, targets


def loss_of(outputs: Tensor, targets: Tensor) -> Tensor:
    outputs, (beat, bar, bar_weight, tempo) = outputs.float(), targets.unbind(2)
    entropy = functional.binary_cross_entropy_with_logits
    # The tempo changes slowly, so a few frames stand for all.
    tempo, scores = tempo[:, ::8, None], outputs[:, ::8, network.FIRST_TEMPO:][..., :network.TEMPO_COUNT]
    wanted = (-(torch.arange(network.TEMPO_COUNT) - tempo)**2).softmax(2) * (tempo > 0)
    return (entropy(outputs[..., network.BEAT], beat) + 0.6 * entropy(outputs[..., network.BAR], bar, bar_weight)
            - 0.03 * (wanted * scores.log_softmax(2)).sum(2).mean())


def batch_loss(layers: list[network.Layer], cues: Tensor, targets: Tensor) -> Tensor:
    live, whole = network.run(layers, cues)
    return loss_of(whole, targets) + 0.7 * loss_of(live[:, network.LIVE_DELAY:], targets[:, :-network.LIVE_DELAY])


def fit(layers: list[network.Layer], examples: list[Example], steps: int) -> Iterator[float]:
    """Yields the mean loss after every 500 steps."""
    rng = np.random.default_rng(steps)
    parameters = [part for layer in layers for part in layer]
    optimiser = torch.optim.AdamW(parameters, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2.5e-3, steps, pct_start=0.05, cycle_momentum=False)
    losses = []
    for step in range(1, steps + 1):
        cues, targets = (torch.from_numpy(np.stack(part)) for part in zip(*(draw(examples, rng) for _ in range(BATCH))))
        loss = batch_loss(layers, cues.bfloat16(), targets.float())
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(parameters, 0.5, foreach=True)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0:
            yield float(np.mean(losses[-500:]))
