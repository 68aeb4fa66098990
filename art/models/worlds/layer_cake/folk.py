"""The strawberry folk, dressed for a wedding."""

import numpy as np

from kit.faces import Expression, face
from kit.lines import polar
from kit.part import GLOSSY, Part, fade, join
from kit.shapes import ball, lathe, loft, torus
from models.worlds.layer_cake import colours as c
from models.worlds.layer_cake.garden import blossom, flesh, hull, kiss, seeds

CROWN = (0, 1.06, 0)


def _somebody(expression: Expression, *clothes: Part) -> Part:
    def upright(part: Part) -> Part:
        return part.turned((1, 0, 0), 180).moved(CROWN)

    body = upright(flesh(13)).painted(fade("EE2444", "FF6670", 0.1, 0.75), 0.7)
    clear_of_face = [pip for pip in map(upright, seeds(10)) if pip.points[0, 2] < 0.22]
    limb = ball((0.11, 0.08, 0.13), 5, 3)
    feet = [limb.moved((x, 0.06, 0.1)).painted(c.GANACHE) for x in (-0.2, 0.2)]
    hands = [limb.moved((x, y, 0.12)).painted("FF7078") for x, y in ((-0.5, 0.45), (0.55, 0.6))]
    leaves = hull(0.58).scaled((1, 0.6, 1)).moved((0, 1.12, 0))
    features = face(body, (0, 0.64, 0), 0.8, expression)
    return join([body, features, *clear_of_face, *feet, *hands, leaves, *clothes])


def _bow_tie(colour: str) -> Part:
    wing = lathe([(0.02, 0), (0.09, 0.16), (0, 0.18)], 5)
    return join(wing.stood((0, 0.3, 0.4), (x, 0, 0)) for x in (-1, 1)).painted(colour)


def guest() -> Part:
    return _somebody("smiling", _bow_tie(c.CREAM), kiss(7).scaled(0.4).moved((0, 1.15, 0)))


def bridesmaid() -> Part:
    return _somebody("laughing", blossom().scaled(1.2).stood((0.3, 1.18, 0.3), (0.5, 0.7, 1)))


def child() -> Part:
    string = lathe([(0.012, 0), (0.012, 1.1)], 3).painted(c.CREAM)
    balloon = ball((0.3, 0.36, 0.3), 10, 6).moved((0, 1.4, 0)).painted(c.GOLD, GLOSSY)
    return _somebody("amazed", join([string, balloon]).stood((0.56, 0.6, 0.12), (0.15, 1, 0)))


def baker() -> Part:
    toque = lathe([(0.22, 1.08), (0.22, 1.3), (0.36, 1.4), (0.3, 1.56), (0, 1.6)], 10)
    return _somebody("smiling", toque.painted(c.CREAM), _bow_tie(c.MINT))


def groom() -> Part:
    hat = lathe([(0, 1.1), (0.42, 1.1), (0.42, 1.16), (0.25, 1.17), (0.3, 1.6), (0, 1.62)], 12)
    band = torus(0.25, 0.045, 12, 3).moved((0, 1.23, 0)).painted(c.GOLD)
    return _somebody("smiling", hat.painted(c.GANACHE, GLOSSY), band, _bow_tie(c.GANACHE))


def bride() -> Part:
    turns = np.linspace(0, 180, 9)
    rows = [(0.8, 0.2), (0.66, 0.8), (0.5, 1.12), (0.1, 1.26)]
    veil = loft([np.array([polar(radius, turn, y) for turn in turns]) for radius, y in rows])
    veil = Part.blank(veil.points, [it for i, it in enumerate(veil.faces) if i % 9 < 8])
    veils = join([veil, veil.scaled(0.98).inside_out()]).painted(c.CREAM)
    tiara = blossom().stood((0, 1.2, 0.28), (0, 0.6, 1))
    return _somebody("laughing", veils, tiara, kiss().scaled((0.95, 0.6, 0.95)))


def blueberry(expression: Expression) -> Part:
    """One of the toddlers."""
    body = ball((0.46, 0.41, 0.46), 12, 7).moved((0, 0.38, 0))
    tuft = hull(0.22).scaled((1, -1.6, 1)).moved((0, 0.8, 0)).painted("343C8E")
    skin = body.painted(fade(c.BLUEBERRY, "A9B4F5", -0.1, 0.6), 0.7)
    return join([skin, tuft, face(body, (0, 0.44, 0), 0.66, expression)])
