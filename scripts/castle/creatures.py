"""The models of enemies and people."""

from collections.abc import Sequence

from files import Json, write
from shapes import (ORIGIN, ball, box, clip, lathe, model, nod, part, plate, rise, rod, sprite, sword, track)

Shapes = Sequence[Json]
# An enemy strikes and dies facing the player, and so packs far smaller.
FRAMES = {"idle": {"frames": 1}, "attack": {"frames": 4, "turns": False}, "pain": {"turns": False},
          "die": {"turns": False}}
STRIDE = clip(True, leg=nod(-30, 0, 26, -8), shin=nod(8, 4, 22, 58), body=rise(0, 0.018, 0, 0.018),
              right=nod(14, 0, -14, 0), left=nod(-12, 0, 12, 0))
CHOP = clip(right=track("turn", (-150, 0, -22), (-100, 0, 10), (-10, 30, 28), (0, 0, 8)),
            right_hand=nod(20, 55, 70, 25),
            body=track("turn", (-10, -22, 0), (8, 0, 0), (20, 24, 0), (6, 8, 0)))
SHOOT = clip(right=nod(-40, -40, -62, -25), left=nod(-45, -45, -60, -25), right_hand=nod(25, 25, 25, 10),
             body=nod(4, 4, -12, -3))
FLINCH = clip(body=track("turn", (-20, 0, 9)), head=nod(-24), right=track("turn", (-20, 0, -35)),
              left=track("turn", (-20, 0, 35)))
TOPPLE = clip(whole=track("turn", (0, 0, 0), (-8, 0, -10), (-12, 0, -40), (-10, 0, -78), (-10, 0, -88)) |
              track("move", ORIGIN, (-0.04, -0.03, 0), (-0.17, -0.02, 0), (-0.33, 0.07, 0), (-0.38, 0.09, 0)),
              leg=nod(0, -30, -45, -30, -14), shin=nod(0, 55, 80, 50, 30), head=nod(-25, -20, 10, 20, 30),
              right=track("turn", (-30, 0, -40), (-70, 0, -50), (-40, 0, -20), (0, 0, 0), (30, 0, 10)))
CRUMBLE = clip(body=rise(0, -0.08, -0.24, -0.38, -0.41) |
               track("turn", (-15, 0, 0), (10, 0, 14), (35, 0, 40), (60, 0, 70), (70, 0, 84)),
               head=track("move", ORIGIN, (0, 0.08, 0), (0.05, 0.13, 0), (0.04, 0.08, 0), (0.05, 0.04, 0)),
               leg=track("turn", ORIGIN, (-20, 0, 14), (-40, 0, 45), (-30, 0, 80), (-20, 0, 88)) |
               rise(0, -0.06, -0.2, -0.35, -0.38), shin=nod(0, 40, 90, 120, 130))


def figure(head: Shapes, trunk: Shapes, limb: str, width: float, *, hand: str = "skin", boot: str = "leather",
           right: Shapes = (), left: Shapes = (), shoulder: Shapes = (), robed: bool = False) -> list[Json]:
    """A body 0.85 high, with its elbows bent, and with what it holds upright in its hands."""
    def arm(name: str, side: int, held: Shapes) -> Json:
        forearm = part(f"{name}_hand", (0, -0.14, 0), rod(limb, width * 0.9, ORIGIN, (0, -0.03, 0.12)),
                       part("grip", (0, -0.035, 0.135), ball(hand, 0.055), *held))
        return part(name, (side * (0.1 + width / 2), 0.24, 0), rod(limb, width, ORIGIN, (0, -0.15, 0)), *shoulder,
                    forearm, turn=(0, side * 14, side * 12))

    shin = part("shin", (0, -0.2, 0), ball(limb, width * 1.25), rod(boot, width, ORIGIN, (0, -0.19, 0)),
                box(boot, (width + 0.01, 0.04, 0.12), (0, -0.19, 0.025), bevel=0.012))
    leg = part("leg", (0.058, 0.41, 0), rod(limb, width * 1.15, ORIGIN, (0, -0.2, 0)), shin, mirror=True)
    body = part("body", (0, 0.42, 0), *trunk, part("head", (0, 0.35, 0.01), *head), arm("right", -1, right),
                arm("left", 1, left))
    return [body] if robed else [body, leg]


def skull(eyes: str) -> list[Json]:
    return [ball("bone", (0.135, 0.13, 0.135), (0, 0.015, 0)), box("bone", (0.075, 0.06, 0.07), (0, -0.055, 0.025)),
            ball("black", 0.046, (0.031, 0.005, 0.05), mirror=True),
            box("black", (0.06, 0.012, 0.01), (0, -0.058, 0.06)),
            ball(eyes, 0.02, (0.031, 0.005, 0.07), mirror=True)]


def hood(colour: str) -> list[Json]:
    return [ball(colour, (0.18, 0.19, 0.17), (0, 0.01, -0.025)),
            rod(colour, 0.11, (0, 0.05, -0.03), (0, 0.15, -0.09), taper=0),
            lathe(colour, [(0.16, -0.17), (0.13, -0.11), (0.06, -0.05)], size=(1, 1, 0.75))]


def robe(colour: str, hem: float = -0.42, **keys: float) -> Json:
    return lathe(colour, [(0.17, hem), (0.125, -0.1), (0.095, 0.06), (0.125, 0.23), (0.04, 0.3)], size=(1, 1, 0.78),
                 sides=12, rough=keys.get("rough", 0.03))


def belt(colour: str = "leather") -> list[Json]:
    return [lathe(colour, [(0.112, 0.01), (0.108, 0.05)], size=(1, 1, 0.8)), box("gold", 0.035, (0, 0.03, 0.085))]


def crossbow() -> list[Json]:
    return [box("oak", (0.035, 0.04, 0.3), (0, 0.02, 0.05)), rod("steel", 0.026, (0, 0.03, 0.19), (0.17, 0.03, 0.12),
                                                                 mirror=True)]


def skeleton() -> Json:
    ribs = [rod("bone", 0.03, (0, -0.02, -0.02), (0, 0.3, -0.02)), ball("black", (0.13, 0.17, 0.08), (0, 0.17, 0)),
            lathe("bone", [(0.07, 0), (0.092, 0.004), (0.092, 0.02), (0.07, 0.024)], (0, 0.11, 0), size=(1, 1, 0.7),
                  copies=4, step=(0, 0.042, 0)), rod("bone", 0.03, (-0.12, 0.255, 0), (0.12, 0.255, 0)),
            lathe("red", [(0.11, -0.12), (0.08, 0.02)], size=(1, 1, 0.7), rough=0.25)]
    buckler = [ball("oak", (0.21, 0.21, 0.04), (0, 0, 0.03), sides=12), ball("steel", 0.07, (0, 0, 0.045))]
    return model(*figure(skull("fire"), ribs, "bone", 0.032, hand="bone", boot="bone", right=sword(0.36, 0.036),
                         left=buckler), scale=0.95, walk=STRIDE, attack=CHOP, pain=FLINCH, die=CRUMBLE)


def archer() -> Json:
    head = [*hood("8c2024"), ball("black", 0.125, (0, 0, 0.02)),
            ball("flame", 0.024, (0.027, 0.01, 0.078), mirror=True)]
    trunk = [robe("8a6840", -0.13), *belt(), rod("leather", 0.07, (0.05, 0.03, -0.11), (-0.09, 0.3, -0.11)),
             rod("linen", 0.06, (-0.09, 0.3, -0.11), (-0.12, 0.37, -0.11), taper=1.4),
             rod("leather", 0.03, (0.09, 0.05, 0.08), (-0.08, 0.22, 0.09))]
    return model(*figure(head, trunk, "5c6470", 0.06, hand="leather", right=crossbow()), scale=0.92, walk=STRIDE,
                 attack=SHOOT, pain=FLINCH, die=TOPPLE)


def knight() -> Json:
    head = [lathe("iron", [(0.075, -0.08), (0.08, 0.04), (0.05, 0.085), (0, 0.1)]),
            box("black", (0.12, 0.034, 0.04), (0, 0.01, 0.062)), box("fire", (0.032, 0.018, 0.01), (0.028, 0.01, 0.084),
                                                                     mirror=True),
            ball("red", (0.05, 0.13, 0.2), (0, 0.13, -0.05), rough=0.15)]
    trunk = [ball("iron", (0.28, 0.3, 0.2), (0, 0.16, 0)), lathe("iron", [(0.15, -0.1), (0.1, 0.05)], size=(1, 1, 0.8)),
             box("violet", (0.13, 0.42, 0.215), (0, 0.03, 0), bevel=0.02), *belt(), ball("gold", 0.06, (0, 0.16, 0.1))]
    kite = [(-0.11, 0.14), (0.11, 0.14), (0.1, -0.05), (0, -0.22), (-0.1, -0.05)]
    shield = [plate("steel", kite, 0.02, (0, 0, 0.03)),
              plate("violet", [(x * 0.8, y * 0.85) for x, y in kite], 0.02, (0, 0, 0.04)),
              lathe("gold", [(0.05, -0.04), (0.035, -0.01), (0.03, 0.04), (0, 0.06)], (0, 0, 0.05), size=(1, 1, 0.3))]
    axe = [rod("oak", 0.028, (0, -0.12, 0), (0, 0.4, 0)),
           plate("steel", [(0, 0.29), (0.1, 0.22), (0.13, 0.32), (0.1, 0.42), (0, 0.35)], 0.03, mirror=True)]
    return model(*figure(head, trunk, "iron", 0.075, hand="iron", boot="iron", right=axe, left=shield,
                         shoulder=[ball("iron", (0.15, 0.11, 0.14), (0, 0.015, 0))]),
                 walk=STRIDE, attack=CHOP, pain=FLINCH, die=TOPPLE)


def haunting() -> dict[str, Json]:
    """The clips of what has no legs."""
    def spread(side: int) -> Json:
        return track("turn", (-130, 0, 40 * side), (-150, 0, 20 * side), (-60, 0, -10 * side), (-20, 0, 0))

    return {"walk": clip(True, body=rise(0, 0.02, 0.035, 0.015) | track("turn", (9, 0, 3), (7, 0, 0), (9, 0, -3),
                                                                        (11, 0, 0))),
            "attack": clip(right=spread(-1), left=spread(1), body=nod(-12, -14, 20, 8),
                           grip=track("scale", 1.2, 1.4, 1, 1)),
            "pain": FLINCH,
            "die": clip(whole=track("scale", (0.9, 1.1, 1), (0.8, 1.2, 1), (1.1, 0.7, 1), (1.3, 0.3, 1),
                                    (1.4, 0.12, 1)),
                        right=spread(-1), left=spread(1), grip=track("scale", 1.3, 1, 0.6, 0, 0))}


def wraith() -> Json:
    head = [*hood("7c9488"), *(each | {"at": (each["at"][0], each["at"][1], each["at"][2] + 0.015)}
                               for each in skull("grave"))]
    rags = rod("486850", 0.09, (0.11, -0.15, 0), (0.15, -0.42, 0), taper=0, copies=7, spin=(0, 51, 0))
    orb = [ball("grave", 0.085, (0, 0.05, 0.02), rough=0.2)]
    return model(*figure(head, [robe("648070", -0.24, rough=0.14), rags], "648070", 0.075, hand="bone", right=orb,
                         left=orb, robed=True), scale=0.88, **haunting())


def crown(at: tuple[float, float, float] = ORIGIN) -> Json:
    return part("crown", at, lathe("gold", [(0.07, 0), (0.078, 0.035)]),
                rod("gold", 0.036, (0, 0.03, 0.066), (0, 0.12, 0.085), taper=0, copies=7, spin=(0, 51.4, 0)),
                ball("ff3030", 0.026, (0, 0.02, 0.078), glow=True))


def king(is_unbound: bool) -> Json:
    light = "grave" if is_unbound else "ice"
    head = [*skull(light), crown((0, 0.05, 0)), rod("linen", 0.085, (0, -0.075, 0.05), (0, -0.22, 0.11), taper=0.1)]
    cape = plate("black" if is_unbound else "red", [(-0.16, 0.28), (0.16, 0.28), (0.27, -0.36), (0.14, -0.3),
                                                    (0.05, -0.39),
                                                    (-0.1, -0.31), (-0.27, -0.38)], 0.04, (0, 0, -0.12), turn=(8, 0, 0))
    ermine = ball("linen", (0.36, 0.11, 0.22), (0, 0.26, -0.01), rough=0.1, sides=12)
    if not is_unbound:
        trunk = [robe("violet", -0.2), ball("iron", (0.25, 0.25, 0.2), (0, 0.15, 0.01)), *belt("gold"), cape, ermine]
        return model(*figure(head, trunk, "iron", 0.068, hand="bone", boot="iron", right=sword(0.5, 0.048),
                             left=[ball(light, 0.09, (0, 0.06, 0), rough=0.2)]), scale=1.4, walk=STRIDE, attack=CHOP,
                     pain=FLINCH, die=TOPPLE)
    wing = plate("violet", [(0.05, 0.25), (0.3, 0.5), (0.5, 0.36), (0.52, 0), (0.42, 0.12), (0.35, -0.12), (0.26, 0.03),
                            (0.15, -0.2)], 0.02, (0, 0, -0.1), turn=(0, 15, 0), mirror=True)
    trunk = [robe("301458", -0.36, rough=0.14), cape, ermine, wing, ball(light, 0.11, (0, 0.14, 0.07)),
             box("bone", (0.17, 0.016, 0.03), (0, 0.09, 0.115), copies=3, step=(0, 0.042, 0))]
    orb = [ball(light, 0.11, (0, 0.06, 0), rough=0.25)]
    return model(*figure(head, trunk, "301458", 0.07, hand="bone", right=orb, left=orb, robed=True), scale=1.45,
                 **haunting())


def wolf() -> Json:
    def leg(name: str, z: float) -> Json:
        return part(name, (0.07, 0.28, z), rod("fur", 0.09, (0, 0.03, 0), (0, -0.14, -0.02), taper=0.5),
                    rod("fur", 0.042, (0, -0.13, -0.02), (0, -0.27, 0)),
                    ball("black", (0.055, 0.035, 0.075), (0, -0.265, 0.015)),
                    mirror=True)

    jaw = part("jaw", (0, -0.04, 0.05), box("b8b8c0", (0.06, 0.026, 0.12), (0, -0.01, 0.055)),
               box("red", (0.048, 0.012, 0.1), (0, 0.007, 0.05)), turn=(14, 0, 0))
    head = part("head", (0, 0.39, 0.25), ball("fur", (0.17, 0.145, 0.16)), jaw,
                rod("a0a4b0", 0.085, (0, -0.005, 0.04), (0, -0.018, 0.18), taper=0.6),
                ball("black", 0.038, (0, -0.008, 0.185)),
                rod("484c5c", 0.065, (0.05, 0.04, -0.02), (0.075, 0.15, -0.03), taper=0, mirror=True),
                ball("flame", (0.032, 0.022, 0.02), (0.042, 0.028, 0.068), mirror=True),
                rod("ffffff", 0.02, (0.024, -0.035, 0.15), (0.024, -0.08, 0.15), taper=0, mirror=True))
    return model(ball("fur", (0.17, 0.18, 0.44), (0, 0.3, -0.06)), ball("484c5c", (0.25, 0.27, 0.27), (0, 0.34, 0.11),
                                                                        rough=0.14),
                 ball("b8b8c0", (0.14, 0.17, 0.12), (0, 0.27, 0.2), rough=0.14), head, leg("fore", 0.13),
                 leg("hind", -0.2),
                 ball("484c5c", (0.075, 0.075, 0.27), (0, 0.29, -0.37), turn=(-25, 0, 0), rough=0.1), scale=1.1,
                 walk=clip(True, fore=nod(-42, 0, 38, 0), hind=nod(38, 0, -38, 0), whole=rise(0, 0.03, 0, 0.03)),
                 attack=clip(whole=nod(8, -28, -12, 0) | rise(0, 0.16, 0.08, 0), jaw=nod(10, 42, 0, 10),
                             head=nod(0, 12, 14, 0), fore=nod(0, -60, -40, 0)),
                 pain=clip(whole=track("turn", (-14, 25, 8)), head=nod(-25), jaw=nod(30)),
                 die=clip(whole=track("turn", (-20, 20, 0), (-10, 50, 20), (0, 70, 55), (0, 80, 80), (0, 80, 90)) |
                          rise(0, 0.05, 0.08, 0.1, 0.1), jaw=nod(30, 30, 20)))


def bat() -> Json:
    def flap(*degrees: float) -> Json:
        return {"parts": {"wing": track("turn", *((0, -angle / 3, angle) for angle in degrees))}}

    skin = [(0, 0.03), (0.12, 0.11), (0.29, 0.03), (0.23, 0), (0.2, -0.07), (0.14, -0.02), (0.09, -0.08), (0, -0.05)]
    wing = part("wing", (0.03, 0.17, 0), plate("884868", skin, 0.014),
                rod("c0aeb4", 0.016, (0, 0.03, 0), (0.12, 0.11, 0)),
                rod("c0aeb4", 0.014, (0.12, 0.11, 0), (0.29, 0.03, 0)), mirror=True, turn=(25, 0, 0))
    return model(ball("584450", (0.1, 0.15, 0.11), (0, 0.14, 0)), ball("655868", 0.1, (0, 0.22, 0.035)), wing,
                 rod("884868", 0.045, (0.026, 0.25, 0.03), (0.05, 0.33, 0.03), taper=0, mirror=True),
                 ball("ff4030", 0.026, (0.022, 0.23, 0.078), mirror=True, glow=True),
                 rod("ffffff", 0.018, (0.014, 0.2, 0.08), (0.014, 0.16, 0.08), taper=0, mirror=True),
                 idle=flap(40, -30) | {"loop": True}, walk=flap(45, 5, -45, 0) | {"loop": True},
                 attack=flap(60, -50, 10),
                 pain=flap(70), die=clip(whole=track("scale", 1, 1, (1, 0.6, 1), (1, 0.22, 1)), wing=nod(0, 30, 10, 0)))


def face(hair: str, *more: Json, skin: str = "skin") -> list[Json]:
    return [ball(skin, (0.125, 0.145, 0.125), sides=12), ball(hair, (0.14, 0.13, 0.13), (0, 0.025, -0.022), sides=12),
            ball("black", (0.017, 0.02, 0.012), (0.026, 0.008, 0.057), mirror=True),
            box(hair, (0.03, 0.007, 0.01), (0.027, 0.027, 0.056), mirror=True),
            ball(skin, (0.022, 0.034, 0.03), (0, -0.01, 0.062)),
            box("8c4038", (0.034, 0.007, 0.01), (0, -0.038, 0.052)),
            *more]


def people() -> dict[str, list[Json]]:
    def beard(colour: str, length: float) -> Json:
        return rod(colour, 0.095, (0, -0.044, 0.03), (0, -0.044 - length, 0.07), taper=0.4)

    def apron(colour: str) -> Json:
        return box(colour, (0.15, 0.42, 0.03), (0, -0.02, 0.098), turn=(-5, 0, 0))

    lantern = [box("flame", (0.055, 0.07, 0.055), (0, -0.08, 0)), lathe("iron", [(0.05, -0.045), (0, 0)])]
    staff = [rod("oak", 0.024, (0, -0.48, 0), (0, 0.36, 0))]
    hammer = [rod("oak", 0.026, (0, -0.05, 0), (0, 0.17, 0)), box("steel", (0.12, 0.06, 0.06), (0, 0.18, 0))]
    hat = lathe("violet", [(0.15, 0.045), (0.07, 0.065), (0.035, 0.17), (0, 0.24)], turn=(-8, 0, 6))
    kettle = lathe("steel", [(0.115, 0.035), (0.07, 0.055), (0.055, 0.1), (0, 0.115)])
    tresses = ball("c8e8ff", (0.17, 0.3, 0.1), (0, -0.06, -0.04))
    return {
        "reeve": figure(face("linen", beard("linen", 0.12)), [robe("3858a0"), *belt("gold")], "3858a0", 0.07,
                        right=staff, left=lantern, robed=True),
        "smith": figure(face("884420", beard("884420", 0.06)), [robe("b0a488", -0.08), apron("leather")], "a06048",
                        0.08,
                        right=hammer),
        "witch": figure(face("b0b0b8", hat), [robe("486838"), *belt(), apron("linen")], "486838", 0.06, robed=True,
                        left=[ball("grave", 0.07, (0, 0.05, 0))]),
        "watchman": figure(face("leather", kettle), [robe("b88828", -0.14), *belt()], "iron", 0.062, left=lantern,
                           right=[*staff, rod("steel", 0.055, (0, 0.34, 0), (0, 0.5, 0), taper=0)]),
        "friar": figure(face("655868", ball("skin", 0.1, (0, 0.05, 0))),
                        [robe("oak"), *belt("linen"), hood("oak")[2] | {"at": (0, 0.35, 0)}],
                        "oak", 0.075, right=lantern, robed=True),
        "prisoner": figure(face("8c8668", beard("8c8668", 0.08)), [robe("8c8668", -0.12, rough=0.12)], "skin", 0.045,
                           boot="skin"),
        "princess": figure(face("c8e8ff", tresses, lathe("gold", [(0.066, 0.05), (0.07, 0.07)]), skin="d8ecf8"),
                           [robe("84b8ff", rough=0.08), *belt("linen")], "a8d0ff", 0.05, hand="d8ecf8", robed=True),
    }


def make() -> None:
    enemies = {"skeleton": skeleton(), "archer": archer(), "knight": knight(), "wraith": wraith(), "wolf": wolf(),
               "king": king(False)}
    for name, recipe in enemies.items():
        sprite(name, recipe, "enemy", brightness=1.15, outline=0.4, animations=FRAMES)
    sprite("king_unbound", king(True), "enemy", brightness=1.25, outline=0.4, turns=False, animations=FRAMES)
    # The bat's sprite and its definition are made in the window.
    write("sprites/models/bat.model.json", bat())
    breathing = clip(True, body=rise(0, 0.012), right=nod(0, -5), left=nod(-4, 0))
    for name, parts in people().items():
        sprite(name, model(*parts, scale=0.88, idle=breathing), rim=True, brightness=1.15, outline=0.35,
               animations={"idle": {"frames": 2, "fps": 1.5}})
