"""The sounds of going round the Town: voices, houses that make way, gifts and quests done."""

from sounds.studio.audio import Audio, frames
from sounds.studio.ensemble import Part, perform
from sounds.studio.master import save_effect
from sounds.studio.notation import hertz, melody, pitch, transposed
from sounds.studio.sampler import Instrument
from sounds.studio.synth import curve, tone
from sounds.studio.theme import TONIC

TEMPO = 200
# An "ah". A phone cannot play the fundamental, so the ear infers it from the rest.
VOWEL = (0.7, 0.8, 1, 0.75, 0.35, 0.2, 0.08)


def voice() -> Audio:
    """The lowest speaker's syllable. The game plays it up to 25 semitones higher for the others."""
    seconds, note = 0.085, hertz(pitch(TONIC) - 24)
    syllable = tone(curve(seconds, {0: note * 0.95, 0.25: note}), VOWEL)
    return syllable * curve(seconds, {0: 0, 0.15: 1, 0.55: 0.8, 1: 0})


def _played(parts: list[Part], seconds: float) -> Audio:
    # Performed at length, so that no tail comes round on to the first note.
    stereo = perform(parts, TEMPO, swing=0, seconds=seconds + 4)
    phrase: Audio = stereo.mean(axis=0)[: frames(seconds)] * curve(seconds, {0.65: 1, 1: 0})
    return phrase


def shuffle() -> Audio:
    """A house on tiptoe."""
    toes = melody("C4:.75 F4:.75 D4:.75 G4:.75 A4:.75 r:4.25")
    return _played(
        [
            Part(Instrument.PIZZICATO, toes, level=0, reverb=0.1, legato=0.5),
            Part(Instrument.MARIMBA, transposed(toes, 12), level=-9, reverb=0.1),
        ],
        seconds=0.7,
    )


def gift() -> Audio:
    """The theme's hook, quickly: two pats and a stretch."""
    hook = melody("C5:.75 C5:.75 A5:6.5")
    return _played(
        [
            Part(Instrument.MARIMBA, hook, level=0),
            Part(Instrument.CELESTA, transposed(hook, 12), level=-4),
            Part(Instrument.HARP, melody("r:1.5 F4:.25 C5:.25 F5:6"), level=-6),
        ],
        seconds=0.9,
    )


def quest() -> Audio:
    """The theme's last cadence, by the town band."""
    tune = melody("G5 G5:.5 A5:.5 G5 E5 C5 G5 F5:2 | F6:3 r:5")
    harmony = melody("Bb4:2 Bb4:2 G4 Bb4 A4:2 | A4:3 r:5")
    return _played(
        [
            Part(Instrument.MARIMBA, tune, level=0),
            Part(Instrument.ACCORDION, tune[:-1], level=-4),
            Part(Instrument.GLOCKENSPIEL, tune[-1:], level=-8),
            Part(Instrument.CLARINET, harmony, level=-5),
            Part(Instrument.PIZZICATO, melody("G3:2 C4:2 C3:2 F3:2 | F4:3 r:5"), level=-4),
        ],
        seconds=2.1,
    )


# Heard a dozen times a second, for as long as anybody speaks.
save_effect("blip", voice(), trim=-8)
save_effect("shuffle", shuffle(), trim=-6)
save_effect("gift", gift())
save_effect("quest", quest(), trim=1)
