"""What stands where: a party on top, a racetrack round the waist, a cottage by a jam pond
underneath and a sugar grotto in the hole."""

from kit.part import join
from kit.prop import Prop
from models.big_donut.edges import WAIST
from models.big_donut.site import Site
from models.sweets import candy, cream, fruit
from models.sweets.colours import BLUE, CREAM, LEMON, LILAC, MINT, PINK, RED
from models.sweets.gingerbread import hut


def _blueberries() -> Prop:
    berries = [(0.42, -0.3, 0.1, -0.3), (0.36, 0.36, 0.22, 0.4), (0.3, 0.14, -0.42, 0.1)]
    heap = (fruit.blueberry(r).stood((x, 0, z), (tip, 1, z)) for r, x, z, tip in berries)
    return Prop([join(heap)], [fruit.rosette(1.05, 3).moved((0, 0.02, 0))])


def _top(site: Site) -> None:
    site.stand(cream.cream_swirl(), (45, 125), 40)
    site.stand(fruit.strawberry(), (29, 60), 0, 8)
    site.stand(candy.candle(1.25, BLUE), (44, 64), 0, 9)
    site.stand(_blueberries(), (14, 120), 20, size=0.85)
    site.stand(candy.candle(1.9, LEMON), (62, 62), 30, 8)
    site.stand(candy.candle(1.7, MINT), (87, 124), 0, -8)
    site.stand(cream.marshmallow(0.8, 0.65, MINT), (80, 90))
    site.stand(fruit.strawberry(), (114, 124), 70, 14, 1.15)

    site.stand(candy.lollipop(2.0, 0.85, RED, CREAM), (132, 68), 20, -6)
    site.stand(candy.lollipop(1.7, 0.65, BLUE, CREAM), (146, 114), -30, 8)
    site.stand(candy.lollipop(1.8, 0.72, LEMON, MINT), (151, 66), 35, -7)
    site.stand(candy.lollipop(2.1, 0.8, LILAC, CREAM), (170, 118), -10, 5)

    site.stand(cream.cream_swirl(), (203, 105), 200, size=1.15)
    site.stand(candy.candle(2.0, LILAC), (303, 114), 0, 7)
    site.stand(candy.candle(1.5, RED), (321, 68), 90, -8)

    for spot, colour in [
        ((26, 70), MINT),
        ((39, 70), LEMON),
        ((28, 112), LILAC),
    ]:
        site.stand(cream.meringue(0.17, colour), spot)
    for spot, colour in [((140, 92), RED), ((160, 80), MINT), ((184, 122), BLUE), ((326, 92), RED)]:
        site.stand(candy.peppermint(0.4, colour), spot)


def _waist(site: Site) -> None:
    for around in (312, 44):
        site.stand(candy.bunting_gate(3.3), (around, WAIST), size=1.05)
        for side in (-1, 1):
            site.stand(cream.dollop(0.46), (around, WAIST + side * 22))
    site.stand(candy.wafer_stack(), (92, -16), 0)
    site.stand(candy.chocolate_bar(2, 3), (144, -16), 25, 8)
    site.stand(_blueberries(), (180, -43), 0)
    site.stand(cream.marshmallow(0.6, 0.8, LEMON), (204, 15))
    site.stand(cream.marshmallow(0.7, 0.6, PINK), (240, -44))
    site.stand(cream.marshmallow(0.8, 1.2, BLUE), (256, 17), lean=4)
    for spot in [(222, 14), (350, -78)]:
        site.drape(fruit.kiwi_slice(0.8), spot)
    for spot in [(270, -48), (108, -72)]:
        site.drape(fruit.orange_slice(0.85), spot)


def _underside(site: Site) -> None:
    site.stand(hut(), (168, -123), -70)
    for around, colour in [(189, PINK), (208, MINT), (227, LEMON)]:
        site.stand(cream.marshmallow(0.66, 0.55, colour), (around, -88))
    site.stand(candy.lollipop(1.6, 0.65, MINT, CREAM), (160, -56), 10, 7)
    site.stand(fruit.strawberry(), (264, -78), 50, 10)
    site.stand(candy.chocolate_bar(2, 2), (22, -66), 40, -10)
    site.stand(candy.peppermint(0.45, RED), (332, -130))
    site.stand(Prop([cream.meringue(0.8, PINK)]), (6, -96))
    site.stand(candy.candle(1.6, PINK), (40, -86), 0, 8)
    site.stand(candy.chocolate_bar(2, 2), (92, -112), 10, 12)
    site.stand(fruit.strawberry(), (118, -104), 0, -12)


def _hole(site: Site) -> None:
    clumps = [
        ((218, 186), 1.9, "8F6FE8", "EBD9FF"),
        ((304, 204), 1.5, "4FB8E4", "D9F8FF"),
        ((4, 204), 1.2, "F26FB0", "FFE0F0"),
        ((66, 200), 1.9, "8F6FE8", "EBD9FF"),
        ((128, 184), 1.4, "3FC4A4", "DDFFF0"),
    ]
    for seed, (spot, height, foot, tip) in enumerate(clumps):
        site.stand(candy.rock_sugar(height, foot, tip, seed), spot)


def place_landmarks(site: Site) -> None:
    for side in (_top, _waist, _underside, _hole):
        side(site)
