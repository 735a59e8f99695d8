"""The beat network, as runtime/audio/beat_network.cpp runs it, and the file that holds its weights."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .ear import CUE_COUNT, cue_delays

WIDTH, ENTRY_FRAMES, LIVE_DELAY = 48, 3, 3
DILATIONS = [1, 2, 4, 8, 16, 32, 64, 128]
# The outputs: whether there is a beat, whether a beat there starts a bar, and a score for each tempo.
# Throughline does not use the tempos. They are there because guessing them helps the network to learn.
BEAT, BAR, FIRST_TEMPO, TEMPO_COUNT, SLOWEST_BPM, TEMPOS_PER_OCTAVE = 0, 1, 2, 28, 48, 12

Layer = tuple[Tensor, Tensor]  # weights from each input to each of WIDTH outputs, and biases


def new_layers() -> list[Layer]:
    """In the order in which they are run and stored."""
    def layer(inputs: int, gain: float) -> Layer:
        weights = torch.randn(inputs, WIDTH) * gain / inputs**0.5
        return weights.requires_grad_(), torch.zeros(WIDTH, requires_grad=True)

    def stack(inputs: int) -> list[Layer]:
        blocks = [made for _ in DILATIONS for made in (layer(3 * WIDTH, 1), layer(WIDTH, 0.3))]
        return [layer(inputs, 1), *blocks, layer(WIDTH, 0.1)]

    return stack(ENTRY_FRAMES * CUE_COUNT) + stack(CUE_COUNT)


def taps(frames: Tensor, step: int, ahead: int) -> Tensor:
    """Three frames side by side, `step` apart, the last of them `ahead` of each frame."""
    padded, count = functional.pad(frames, (0, 0, 2 * step - ahead, ahead)), frames.shape[1]
    return torch.cat([padded[:, tap * step:tap * step + count] for tap in range(3)], 2)


def aligned(cues: Tensor) -> Tensor:
    """Each cue is moved back to the event that it tells of."""
    places = torch.arange(cues.shape[1])[:, None] + torch.tensor(cue_delays())
    return functional.pad(cues, (0, 0, 0, max(cue_delays()))).gather(1, places.expand(cues.shape))


def run(layers: list[Layer], cues: Tensor) -> tuple[Tensor, Tensor]:
    """Two sets of outputs: from the past alone, which are LIVE_DELAY frames late, and from the whole clip."""
    remaining = iter(layers)

    def dense(inputs: Tensor) -> Tensor:
        weights, biases = next(remaining)
        return functional.linear(inputs, weights.T.to(inputs.dtype), biases.to(inputs.dtype))

    state = dense(taps(cues, 1, 0))
    for dilation in DILATIONS:
        state = state + dense(dense(taps(state, dilation, 0)).relu())
    live = dense(state)
    state = state + dense(aligned(cues))
    for dilation in DILATIONS:
        state = state + dense(dense(taps(state, dilation, dilation)).relu())
    return live, dense(state)


def save(layers: list[Layer], path: Path) -> None:
    path.write_bytes(np.concatenate([part.detach().numpy().ravel() for layer in layers for part in layer])
                     .astype("<f2").tobytes())
