"""The models of weapons, missiles, pickups and furniture."""

from creatures import crossbow, crown, face, hood, skull
from files import Json
from shapes import (BURNING, ORIGIN, ball, box, clip, flame, lathe, model, nod, part, plate, rise, rod, sprite, sword,
                    track)
from textures import LOCKS

BOB = clip(True, whole=rise(0, 0.02, 0.03, 0.015))
BELL = [(0.5, 0), (0.47, 0.06), (0.34, 0.24), (0.28, 0.55), (0.24, 0.72), (0.1, 0.82), (0, 0.83)]


def gauntlet() -> list[Json]:
    """The right fist and forearm. In the hand, +Z leads away from the eye and -X to the right."""
    return [ball("iron", (0.06, 0.022, 0.058), (0.006, 0.012, 0), copies=4, step=(0, -0.018, 0)),
            ball("leather", (0.062, 0.08, 0.07), (-0.016, -0.02, -0.014), sides=12),
            ball("leather", (0.046, 0.026, 0.03), (0.002, 0.014, -0.028), turn=(0, 0, 20)),
            rod("iron", 0.056, (-0.022, -0.034, -0.025), (-0.055, -0.085, -0.06), taper=1.5, sides=10),
            rod("3858a0", 0.074, (-0.05, -0.08, -0.055), (-0.22, -0.36, -0.2))]


def in_hand() -> None:
    blade = [plate("steel", [(0, 0.04), (0.019, 0.04), (0.015, 0.29), (0, 0.335)], 0.003, (0, 0, -0.005),
                   turn=(0, -24, 0), mirror=True), box("iron", (0.005, 0.19, 0.004), (0, 0.135, -0.007)),
             rod("gold", 0.016, (0, 0.032, 0), (0.058, 0.044, 0), mirror=True),
             ball("gold", 0.022, (0.06, 0.045, 0), mirror=True),
             ball("gold", (0.034, 0.034, 0.022), (0, 0.036, 0)), ball("ice", 0.014, (0, 0.037, -0.011))]
    swing = (track("turn", (14, 0, -12), (20, 0, -24), (16, 0, -22), (8, 0, -10), (2, 0, -2)) |
             track("move", (0.09, 0.11, 0), (0.22, 0.06, 0.02), (0.28, -0.01, 0), (0.13, -0.03, 0), (0.02, -0.02, 0)))
    wrist = track("turn", (10, 0, -26), (22, 0, -50), (20, 0, -52), (8, 0, -22), (0, 0, -4))
    raised = track("turn", (-6, 0, 16), (-10, 0, 30)) | track("move", (0, 0.04, 0), (0.02, 0.09, 0))
    look = {"pitch": 0, "grit": 0.35, "contrast": 1.25}
    sprite("sword_hand", model(part("arm", (-0.24, -0.035, 0.13), part("wrist", ORIGIN, *blade, *gauntlet()[:3]),
                                    *gauntlet()[3:], turn=(28, 0, -4)),
                               fire=clip(arm=swing, wrist=wrist), wind_up=clip(arm=raised)), "weapon", **look,
           animations={"fire": {"frames": 5}, "wind_up": {"frames": 2, "loop": False}})
    bow = [box("oak", (0.036, 0.034, 0.46), (0, 0, -0.02), bevel=0.007),
           box("gold", (0.042, 0.038, 0.014), (0, 0, -0.1), copies=2, step=(0, 0, 0.27)),
           rod("iron", 0.026, (0, 0.012, 0.2), (0.11, 0.016, 0.18), mirror=True),
           rod("steel", 0.02, (0.11, 0.016, 0.18), (0.21, 0.022, 0.1), taper=0.6, mirror=True),
           part("string", (0, 0.022, 0.1), rod("linen", 0.005, (0.205, 0, 0), (0, 0, -0.16), mirror=True)),
           part("bolt", (0, 0.024, -0.06), rod("c8a060", 0.009, ORIGIN, (0, 0, 0.28)),
                rod("steel", 0.024, (0, 0, 0.27), (0, 0, 0.33), taper=0, sides=4),
                box("red", (0.028, 0.004, 0.04), (0, 0.003, 0.025))),
           part("hand", (-0.03, -0.03, -0.03), *gauntlet(), turn=(30, 0, 0))]
    shot = clip(bow=nod(-7, 4, 9, 2) | rise(0.005, -0.02, -0.03, -0.01), bolt=track("scale", 0, 0, 0, 1),
                string=track("scale", (1, 1, 0.05), (1, 1, 0.05), (1, 1, 0.6), 1))
    sprite("crossbow_hand", model(part("bow", (0, 0.03, 0.02), *bow, turn=(-9, 0, 0)), fire=shot), "weapon", **look)
    fingers = [rod("b87c5c", 0.019, start, end, taper=0.85)
               for x, lean in ((-0.03, -0.016), (-0.01, -0.005), (0.01, 0.005), (0.03, 0.014))
               for start, end in (((x, 0, 0.025), (x + lean, 0.022, 0.06)),
                                  ((x + lean, 0.02, 0.058), (x + lean, 0.055, 0.066)))]
    palm = [ball("b87c5c", (0.085, 0.036, 0.09), sides=12), *fingers,
            rod("b87c5c", 0.023, (-0.03, 0, -0.015), (-0.066, 0.034, 0.005)),
            rod("leather", 0.058, (0, -0.01, -0.035), (-0.012, -0.04, -0.08), taper=1.3),
            rod("3858a0", 0.076, (-0.01, -0.036, -0.075), (-0.08, -0.25, -0.24)),
            part("flame", (0, 0.05, 0.012), ball("fire", 0.062), ball("flame", 0.04, (0, 0, -0.018)),
                 ball("fff8c8", 0.02, (0, 0, -0.034), glow=True),
                 rod("fire", 0.022, (0.018, 0.008, 0), (0.008, 0.075, 0), taper=0, copies=5, spin=(0, 72, 0),
                     step=(0, -0.003, 0)),
                 rod("flame", 0.02, (0, 0.01, -0.024), (0.003, 0.056, -0.024), taper=0),
                 ball("flame", 0.005, (0.02, 0.07, 0), copies=4, spin=(0, 140, 0), step=(0, 0.011, 0)))]
    cast = clip(arm=track("move", (0.09, 0.05, 0.08), (0.08, 0.04, 0.1), (0.03, 0, 0.03), ORIGIN) | nod(20, 28, 10, 0),
                flame=track("scale", (1.8, 1.1, 1.8), 0, 0.3, 0.8))
    sprite("ember_hand", model(part("arm", (-0.13, 0.035, 0), *palm, turn=(-14, 0, 0)), idle=BURNING, fire=cast),
           "weapon",
           **look, animations={"idle": {"fps": 9}})


def effects() -> None:
    spinning = clip(True, whole=track("turn", ORIGIN, (0, 0, 24), (0, 0, 48)) | track("scale", 1, 1.15, 0.95))
    for name, outer, inner in (("fireball", "fire", "flame"), ("plasma", "30a050", "b8ffb0"),
                               ("frost", "3c70e0", "d0ecff")):
        sprite(name, model(ball(outer, 0.19, glow=True), ball(inner, 0.125, (0, 0, 0.06), glow=True),
                           rod(outer, 0.09, ORIGIN, (0, 0.17, 0), taper=0, copies=5, spin=(0, 0, 72), glow=True),
                           idle=spinning), pitch=0, animations={"idle": {"frames": 3, "fps": 14}})
    sprite("bolt",
           model(ball("steel", 0.07), box("ff6858", (0.15, 0.024, 0.01), copies=2, spin=(0, 0, 90), turn=(0, 0, 45))),
           pitch=0)
    once = {"idle": {"frames": 5, "fps": 14, "loop": False}}
    for name, size in (("explosion", 1.0), ("puff", 0.22)):
        sparks = part("sparks", ORIGIN, rod("flame", 0.035, (0, 0.3, 0), (0, 0.5, 0), taper=0, copies=9,
                                            spin=(0, 0, 40)))
        core = part("core", ORIGIN, ball("fire", 0.36, (0, 0.16, 0), rough=0.2, copies=5, spin=(0, 0, 72)),
                    ball("flame", 0.36, (0, 0, 0.14), rough=0.2))
        # At a sword's length a spark would be one huge pixel, so a puff keeps its own inside its core.
        spread = (0.4, 0.7, 0.9, 1, 1.1) if name == "explosion" else (0.3, 0.6, 0.6, 0.3, 0)
        sprite(name, model(sparks, core, scale=size, idle=clip(sparks=track("scale", *spread),
                                                               core=track("scale", 0.5, 1, 1.1, 0.6, 0))), pitch=0,
               animations=once)


def flask(colour: str) -> Json:
    return model(ball(colour, 0.15, (0, 0.075, 0), glow=True), rod("c0d8e8", 0.05, (0, 0.13, 0), (0, 0.2, 0)),
                 rod("oak", 0.06, (0, 0.2, 0), (0, 0.23, 0)), ball("ffffff", 0.03, (-0.03, 0.11, 0.055), glow=True))


def pickups() -> dict[str, Json]:
    coins = [rod("gold", 0.07, (x, 0, z), (x, 0.016, z), copies=count, step=(0.003, 0.02, 0))
             for x, z, count in ((0, 0, 5), (-0.07, 0.03, 3), (0.075, 0.04, 2))]
    return {
        "draught": flask("d82830"), "philtre": flask("4880f0"), "coins": model(*coins),
        "bread": model(ball("c08440", (0.24, 0.11, 0.14), (0, 0.05, 0)),
                       box("linen", (0.016, 0.02, 0.1), (-0.055, 0.092, 0.01), copies=3, step=(0.055, 0, 0))),
        "chalice": model(lathe("gold", [(0.07, 0), (0.018, 0.03), (0.018, 0.11), (0.07, 0.15), (0.09, 0.26)]),
                         ball("ff3030", 0.04, (0, 0.19, 0.07), glow=True)),
        "ammo": model(rod("leather", 0.1, (-0.05, 0.03, 0), (0.03, 0.19, 0)),
                      rod("gold", 0.108, (0.015, 0.16, 0), (0.026, 0.18, 0)),
                      rod("ff6858", 0.03, (0, 0.2, 0), (0.02, 0.3, 0), copies=3, step=(0.033, -0.014, 0))),
        "mail": model(ball("steel", (0.24, 0.28, 0.15), (0, 0.16, 0)),
                      ball("steel", 0.11, (0.125, 0.25, 0), mirror=True),
                      lathe("iron", [(0.125, 0), (0.09, 0.08)]), box("3858a0", (0.06, 0.24, 0.155), (0, 0.15, 0))),
        "sword": model(part("sword", (0, 0.45, 0), *sword(0.45, 0.045), turn=(0, 0, 172))),
        "crossbow": model(part("bow", (0, 0.12, 0), *crossbow(), turn=(-80, 0, 0), scale=1.25)),
        "tome": model(lathe("stone", [(0.13, 0), (0.05, 0.05), (0.05, 0.24), (0.12, 0.28)]),
                      box("linen", (0.15, 0.025, 0.18), (0.075, 0.33, 0), turn=(35, 0, 10), mirror=True),
                      box("red", (0.33, 0.02, 0.2), (0, 0.305, 0), turn=(35, 0, 0)), flame((0, 0.38, 0), 0.16),
                      idle=BURNING),
        "crown": model(part("big", (0, 0.04, 0), crown(), scale=2), idle=BOB),
        "face": model(part("head", ORIGIN, *face("leather"), *hood("3858a0"), scale=1.3)),
        **{f"key_{name}": model(
            part("bow", (0, 0.36, 0), lathe(colour, [(0.04, 0), (0.085, 0), (0.085, 0.03), (0.04, 0.03), (0.04, 0)],
                                            sides=12 if name == "green" else 4, turn=(0, 45 * (name == "red"), 0),
                                            smooth=False), turn=(90, 0, 0)),
            rod("gold", 0.032, (0, 0.31, 0), (0, 0.1, 0)), box("gold", (0.06, 0.026, 0.02), (0.04, 0.115, 0), copies=2,
                                                               step=(0, 0.05, 0)), idle=BOB)
           for name, colour in LOCKS.items()},
    }


def furniture() -> dict[str, Json]:
    def brazier(outer: str, inner: str) -> Json:
        return model(lathe("stone", [(0.13, 0), (0.12, 0.05), (0.06, 0.08), (0.06, 0.26), (0.16, 0.34), (0.17, 0.38)],
                           sides=6),
                     rod("iron", 0.03, (0, 0.36, 0.15), (0, 0.47, 0.18), taper=0, copies=6, spin=(0, 60, 0)),
                     flame((0, 0.36, 0), 0.28, outer, inner), idle=BURNING)

    def candle(x: float, y: float, z: float, height: float) -> list[Json]:
        return [rod("linen", 0.036, (x, y, z), (x, y + height, z)), flame((x, y + height, z), 0.06)]

    barrel = part("cask", ORIGIN, lathe("oak", [(0.15, 0), (0.185, 0.12), (0.185, 0.3), (0.15, 0.42)], smooth=False,
                                        sides=12),
                  lathe("iron", [(0.185, 0.09), (0.19, 0.12)], copies=2, step=(0, 0.21, 0), sides=12))
    staves = part("staves", ORIGIN, box("oak", (0.06, 0.025, 0.26), (0.1, 0.03, 0.06), turn=(10, 40, 8), copies=5,
                                        spin=(0, 72, 0)),
                  scale=0)
    limbs = [((0, 0, 0), (0.04, 0.9, 0), 0.24), ((0.04, 0.8, 0), (-0.1, 1.75, 0), 0.13),
             ((0.03, 0.7, 0), (0.5, 1.25, 0), 0.11),
             ((0.02, 0.6, 0), (-0.5, 1.05, 0), 0.1), ((0.46, 1.2, 0), (0.55, 1.7, 0), 0.06),
             ((0.3, 1, 0), (0.8, 1.12, 0), 0.05),
             ((-0.46, 1, 0), (-0.62, 1.55, 0), 0.055), ((-0.4, 0.96, 0), (-0.85, 1.08, 0), 0.045),
             ((-0.02, 1.2, 0), (0.24, 1.85, 0), 0.06), ((-0.05, 1.35, 0), (-0.38, 1.8, 0), 0.05)]
    swinging = clip(True, whole=track("turn", (0, 0, 2), (0, 0, -2)))
    return {
        "torch": model(rod("iron", 0.03, ORIGIN, (0, 0.55, 0)), lathe("iron", [(0.08, 0), (0.015, 0.05)]),
                       lathe("iron", [(0.02, 0.52), (0.065, 0.62)]), flame((0, 0.6, 0), 0.18), idle=BURNING),
        "brazier": brazier("fire", "flame"), "grave_fire": brazier("30a050", "b8ffb0"),
        "candles": model(*candle(0, 0, 0, 0.17), *candle(-0.08, 0, 0.04, 0.1), *candle(0.07, 0, 0.05, 0.07),
                         idle=BURNING),
        "chandelier": model(rod("iron", 0.02, (0, 0.3, 0), (0, 0.8, 0)),
                            rod("iron", 0.016, (0.27, 0, 0), (0, 0.32, 0), mirror=True),
                            lathe("iron", [(0.3, 0), (0.3, 0.035)]),
                            *(each for x in (-0.27, -0.1, 0.1, 0.27) for each in candle(x, 0.03, 0.15, 0.08)),
                            idle=BURNING),
        "lamp_post": model(rod("black", 0.05, ORIGIN, (0, 0.95, 0)), lathe("iron", [(0.09, 0), (0.03, 0.18)]),
                           box("flame", (0.11, 0.16, 0.11), (0, 1.03, 0), taper=1.4),
                           box("black", (0.016, 0.17, 0.17), (0, 1.03, 0)),
                           lathe("black", [(0.13, 1.11), (0.03, 1.2), (0, 1.27)])),
        "barrel": model(barrel, staves, die=clip(cask=track("scale", (1.2, 0.8, 1), 0, 0),
                                                 staves=track("scale", 0.6, 1.3, 1.2))),
        "tree": model(*(rod("4c4038", width, start, end, taper=0.45, rough=0.04) for start, end, width in limbs)),
        "fir": model(rod("leather", 0.14, ORIGIN, (0, 0.5, 0)),
                     *(lathe("3c7048", [(0.62 - tier * 0.11, 0), (0, 0.7)], (0, 0.35 + tier * 0.33, 0), rough=0.1,
                             sides=14,
                             smooth=False) for tier in range(5))),
        "headstone": model(plate("stone", [(-0.14, 0), (0.14, 0), (0.14, 0.3), (0.08, 0.4), (-0.08, 0.4), (-0.14, 0.3)],
                                 0.08,
                                 turn=(0, 20, -5)), box("404450", (0.14, 0.018, 0.02), (0.03, 0.17, 0.04), copies=3,
                                                        step=(0.004, 0.055, 0)),
                           ball("moss", (0.38, 0.1, 0.24), rough=0.2)),
        "well": model(lathe("stone", [(0.36, 0), (0.35, 0.08)], copies=3, step=(0, 0.095, 0), spin=(0, 18, 0),
                            smooth=False, rough=0.04),
                      lathe("black", [(0.31, 0), (0.31, 0.28)]),
                      box("oak", (0.05, 0.65, 0.05), (0.3, 0.55, 0), mirror=True),
                      plate("8c5040", [(-0.48, 0.8), (0, 1.1), (0.48, 0.8), (0.42, 0.76), (0, 0.98), (-0.42, 0.76)],
                            0.5),
                      rod("oak", 0.06, (-0.36, 0.66, 0), (0.36, 0.66, 0)),
                      rod("linen", 0.016, (0, 0.66, 0), (0, 0.5, 0)),
                      lathe("oak", [(0.05, 0.39), (0.07, 0.5)])),
        "anvil": model(rod("oak", 0.26, ORIGIN, (0, 0.17, 0)),
                       plate("iron", [(-0.1, 0.17), (0.1, 0.17), (0.05, 0.25), (0.26, 0.34), (-0.16, 0.34),
                                      (-0.16, 0.29), (-0.05, 0.25)], 0.1)),
        "cauldron": model(ball("iron", (0.42, 0.34, 0.42), (0, 0.22, 0), sides=12),
                          ball("grave", (0.3, 0.1, 0.3), (0, 0.37, 0)),
                          flame((0, 0, 0.17), 0.15), idle=BURNING),
        "table": model(box("oak", (0.66, 0.04, 0.4), (0, 0.28, 0)), box("leather", (0.05, 0.28, 0.3), (0.25, 0.14, 0),
                                                                        mirror=True),
                       rod("steel", 0.06, (0.18, 0.3, 0), (0.18, 0.39, 0)), *candle(-0.1, 0.3, 0, 0.09), idle=BURNING),
        "bones": model(part("skull", (0.05, 0.08, 0), *skull("black"), turn=(-15, -20, 14)),
                       rod("bone", 0.028, (-0.22, 0.02, 0.05), (0.02, 0.03, 0.12), copies=3, spin=(0, 130, 0))),
        "column": model(lathe("stone", [(0.24, 0), (0.24, 0.1), (0.16, 0.17), (0.15, 1.72), (0.2, 1.8), (0.3, 1.92),
                                        (0.3, 2)], sides=8,
                              smooth=False), lathe("stone", [(0.175, 0.55), (0.175, 0.6)], copies=2,
                                                   step=(0, 0.65, 0))),
        "bell": model(part("bell", (0, 0.42, 0), lathe("gold", BELL, size=1.25, sides=16),
                           ball("iron", 0.18, (0, -0.04, 0)),
                           lathe("94701c", [(0.44, 0.29), (0.425, 0.34)], sides=16),
                           lathe("94701c", [(0.34, 0.74), (0.33, 0.79)], sides=16)),
                      box("leather", (1.8, 0.16, 0.16), (0, 1.52, 0)),
                      box("leather", (0.14, 1.7, 0.14), (0.8, 0.85, 0), mirror=True)),
        "exit_beacon": model(rod("ice", 0.06, (0, 0.3, 0), (0, 0.52, 0), taper=0, copies=2, spin=(0, 180, 0)),
                             ball("ice", 0.1, (0, 0.3, 0)),
                             ball("ice", 0.03, (0.13, 0.18, 0), copies=4, spin=(0, 130, 0), step=(0, 0.1, 0)),
                             idle=BOB),
        "teleporter": model(rod("ice", 0.04, (0.3, 0, 0), (0.3, 0.3, 0), taper=0, copies=7, spin=(0, 51, 0)),
                            idle=swinging),
    }


def make() -> None:
    in_hand()
    effects()
    for name, recipe in pickups().items():
        sprite(name, recipe, rim=True, brightness=1.2, pitch=12)
    for name, recipe in furniture().items():
        broken = {"die": {"frames": 3}} if "die" in recipe["animations"] else {}
        sprite(name, recipe, grit=0.6, animations={"idle": {"fps": 8}, **broken})
