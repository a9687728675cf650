#!/usr/bin/env python3
"""Remakes pomona.png, pomona.ico and pomona.icns from pomona.svg. Needs rsvg-convert."""

import struct
import subprocess
from pathlib import Path

FOLDER = Path(__file__).parent
ICO_SIDES = (16, 24, 32, 48, 64, 256)
ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}
# A Mac icon's tile fills 824 of 1024 pixels, and the drawing's fills 240 of 256.
MAC_SCALE = (824 / 1024) / (240 / 256)


def png(side: int, scale: float = 1.0) -> bytes:
    margin = round(side * (1 - scale) / 2)
    flags = {"page-width": side, "page-height": side, "left": margin, "top": margin, "width": side - 2 * margin}
    command = ["rsvg-convert", *(f"--{name}={value}" for name, value in flags.items())]
    return subprocess.check_output([*command, FOLDER / "pomona.svg"])


def ico() -> bytes:
    images = [png(side) for side in ICO_SIDES]
    directory = struct.pack("<HHH", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for side, image in zip(ICO_SIDES, images):
        # A side of 256 is written as 0.
        directory += struct.pack("<BBBBHHII", side % 256, side % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images)


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, png(side, MAC_SCALE)) for kind, side in ICNS_SIDES.items()))


(FOLDER / "pomona.png").write_bytes(png(256))
(FOLDER / "pomona.ico").write_bytes(ico())
(FOLDER / "pomona.icns").write_bytes(icns())
