"""Plays notes on General MIDI instruments, through FluidSynth."""

import struct
import subprocess
import tempfile
from enum import IntEnum
from pathlib import Path

import numpy as np

from sounds.studio.audio import RATE, Audio
from sounds.studio.notation import Note

SOUNDFONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
TICKS_PER_BEAT = 960
RING_OUT_BEATS = 8
# Played any harder, the samples lose their softness.
FULL_VELOCITY = 84

NOTE_OFF, NOTE_ON, PROGRAM_CHANGE = 0x80, 0x90, 0xC0
SET_TEMPO, END_OF_TRACK = b"\xff\x51\x03", b"\xff\x2f\x00"
DRUM_CHANNEL = 9


class Instrument(IntEnum):
    CELESTA = 8
    GLOCKENSPIEL = 9
    MARIMBA = 12
    ACCORDION = 21
    NYLON_GUITAR = 24
    UPRIGHT_BASS = 32
    PIZZICATO = 45
    HARP = 46
    SLOW_STRINGS = 49
    CLARINET = 71
    FLUTE = 73
    DRUMS = 128  # Not a program: drums have a channel of their own.


class Drum(IntEnum):
    SHAKER = 69  # The cabasa: the real shaker sounds twice, and blurs the swing.
    HIGH_BLOCK = 76
    LOW_BLOCK = 77
    TRIANGLE = 81


def play(instrument: Instrument, notes: list[Note], tempo: float) -> Audio:
    """Returns dry mono audio, so that the mix can set each part's level, place and room."""
    with tempfile.TemporaryDirectory() as folder:
        score, take = Path(folder, "score.mid"), Path(folder, "take.raw")
        score.write_bytes(_midi_file(instrument, notes, tempo))
        command = ["fluidsynth", "-niq", "--reverb=0", "--chorus=0", f"--sample-rate={RATE}"]
        command += ["-o", "synth.dynamic-sample-loading=1"]
        command += ["-T", "raw", "-O", "float", "-E", "little", "-F", str(take)]
        subprocess.run([*command, SOUNDFONT, str(score)], check=True)
        stereo = np.fromfile(take, "<f4").astype(np.float64).reshape(-1, 2)
    mono: Audio = stereo.mean(axis=1)
    return mono


def _midi_file(instrument: Instrument, notes: list[Note], tempo: float) -> bytes:
    channel = DRUM_CHANNEL if instrument is Instrument.DRUMS else 0
    events = []
    for note in notes:
        velocity = min(127, max(1, round(FULL_VELOCITY * note.force)))
        events.append((note.start, bytes([NOTE_ON | channel, note.pitch, velocity])))
        events.append((note.start + note.length, bytes([NOTE_OFF | channel, note.pitch, 0])))
    events.sort()
    events.append((events[-1][0] + RING_OUT_BEATS, END_OF_TRACK))

    track = b"\0" + SET_TEMPO + round(60e6 / tempo).to_bytes(3, "big")
    track += bytes([0, PROGRAM_CHANGE | channel, instrument % 128])
    now = 0
    for beat, message in events:
        tick = max(0, round(beat * TICKS_PER_BEAT))
        track += _variable_length(tick - now) + message
        now = tick
    header = struct.pack(">4sIHHH", b"MThd", 6, 0, 1, TICKS_PER_BEAT)
    return header + struct.pack(">4sI", b"MTrk", len(track)) + track


def _variable_length(number: int) -> bytes:
    septets = [number & 0x7F]
    while number := number >> 7:
        septets.append(number & 0x7F | 0x80)
    return bytes(reversed(septets))
