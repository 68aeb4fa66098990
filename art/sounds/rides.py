"""The sounds of the double jump, the bike and the jetpack, and of where they can end up."""

import numpy as np

from sounds.studio.audio import Audio
from sounds.studio.master import save_effect
from sounds.studio.notation import hertz, pitch
from sounds.studio.synth import air, blip, chime, curve, layer, phase, puff, tone

# A dome is never quite round, so its partials come in pairs that beat.
DOME = [(1, 1, 0.7), (1.005, 0.6, 0.6), (2.32, 0.35, 0.3), (2.335, 0.2, 0.25), (3.9, 0.12, 0.08)]
MUDGUARD = [(1, 1, 0.07), (1.47, 0.7, 0.05), (2.09, 0.4, 0.04)]


def flip() -> Audio:
    """Starts where the jump's rise leaves off, and loops the loop on its way up."""
    seconds = 0.28
    whistle = tone(curve(seconds, {0: 587, 0.3: 1047, 0.5: 784, 0.85: 1397}), (1, 0.2, 0.06))
    swish = air(curve(seconds, {0: 1200, 0.5: 2600, 1: 1800}), 450, seed=31)
    return (whistle + 0.25 * swish) * curve(seconds, {0: 0, 0.03: 1, 0.6: 0.7, 1: 0})


def bell() -> Audio:
    """Dring, dring: each push of the lever strikes three times."""
    strike = chime(hertz(pitch("C7")), DOME)
    dring = layer((0, 0.5 * strike), (0.028, 0.6 * strike), (0.056, strike))
    return layer((0, 0.7 * dring), (0.19, dring))


def bump() -> Audio:
    """A fat tyre meets a wall, and the mudguard has something to say about it."""
    rattle = (
        (0.05 + 0.045 * i, 0.3 * 0.65**i * chime(ring, MUDGUARD))
        for i, ring in enumerate([1180, 1320, 1240])
    )
    thud = blip(0.2, {0: 480, 0.3: 250, 1: 290}, (1, 0.6, 0.3))
    return layer((0, thud), (0, 0.25 * puff(0.07, 900, seed=32)), *rattle)


def jet() -> Audio:
    """A kettle catches light, and sputters as it goes."""
    seconds = 0.5
    roar = air(curve(seconds, {0: 450, 0.35: 950, 1: 750}), 260, seed=33)
    steam = air(curve(seconds, {0: 1600, 0.5: 3000, 1: 2600}), 700, seed=34)
    sputter = 0.8 + 0.2 * np.cos(phase(curve(seconds, {0: 24, 1: 44})))
    rush = (roar + 0.35 * steam) * sputter * curve(seconds, {0: 0, 0.08: 1, 0.45: 0.8, 1: 0})
    return layer((0, rush), (0, 1.2 * blip(0.09, {0: 260, 0.7: 520}, (1, 0.4))))


def splash() -> Audio:
    """A plop, a sheet of spray, and the drops coming down."""
    seconds = 0.55
    spray = air(curve(seconds, {0: 2600, 1: 1200}), 900, seed=35)
    spray *= curve(seconds, {0: 0, 0.06: 0.45, 0.35: 0.22, 1: 0})
    drops = (
        (0.2 + 0.07 * i, 0.4 * 0.8**i * blip(0.06, {0: ring * 0.6, 0.8: ring}))
        for i, ring in enumerate([1320, 990, 1660, 1170, 1480, 1870])
    )
    return layer((0, blip(0.18, {0: 520, 0.2: 260, 1: 700}, (1, 0.3))), (0.02, spray), *drops)


save_effect("flip", flip())
# The ear is keenest at a bell's pitch.
save_effect("bell", bell(), trim=-4)
save_effect("bump", bump(), trim=-1)
# Heard at every burst of thrust.
save_effect("jet", jet(), trim=-3)
save_effect("splash", splash())
