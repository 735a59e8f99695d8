"""Writes audio files that come out the same, byte for byte, on every run."""

import io
import zlib
from pathlib import Path

import soundfile

from .signals import RATE, Audio

MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def ogg_checksum(page: bytes) -> bytes:
    """Ogg uses zlib's polynomial with the bits in the opposite order, and no inversion."""
    checksum = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return checksum.to_bytes(4, "big").translate(MIRRORED)


def with_serial(stream: bytes, serial: int) -> bytes:
    """Replaces the serial number, which the encoder picks at random, in every Ogg page."""
    pages = []
    start = 0
    while start < len(stream):
        body = start + 27 + stream[start + 26]
        end = body + sum(stream[start + 27:body])
        page = bytearray(stream[start:end])
        page[14:18] = serial.to_bytes(4, "little")
        page[22:26] = bytes(4)
        page[22:26] = ogg_checksum(bytes(page))
        pages.append(page)
        start = end
    return b"".join(pages)


def write_ogg(path: Path, stereo: Audio) -> None:
    stream = io.BytesIO()
    with soundfile.SoundFile(stream, "w", RATE, 2, "VORBIS", format="OGG") as file:
        # One long write overflows the Vorbis encoder's stack.
        for start in range(0, stereo.shape[-1], RATE):
            file.write(stereo[:, start:start + RATE].T)
    path.write_bytes(with_serial(stream.getvalue(), zlib.crc32(path.name.encode())))


def write_flac(path: Path, mono: Audio) -> None:
    soundfile.write(path, mono, RATE, "PCM_16")
