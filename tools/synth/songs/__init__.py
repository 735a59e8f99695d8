"""The bundled songs, by file name."""

from collections.abc import Callable

from ..score import Song
from . import deep_current, first_light, kernel_panic, night_shift, paper_wings, razor_run

SONGS: dict[str, Callable[[], Song]] = {
    "first-light": first_light.compose,
    "night-shift": night_shift.compose,
    "kernel-panic": kernel_panic.compose,
    "paper-wings": paper_wings.compose,
    "deep-current": deep_current.compose,
    "razor-run": razor_run.compose,
}
