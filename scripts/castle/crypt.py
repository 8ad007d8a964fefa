"""The Crypt: the spell, a timed causeway over the ooze, a code of three levers, and the princess's request."""

from itertools import product

from files import sound_path
from plan import EAST, EASY, HARD, HURTS, NORTH, PALE_BLUE, PALE_GREEN, SOUTH, WATER, WEST, Plan, Style, timer

VAULT = Style("tomb", "flagstones", "vault", 16, 17, PALE_BLUE)
OSSUARY = VAULT.but(wall="ossuary", height=10, light=15, tint=PALE_GREEN)


def nave(plan: Plan) -> None:
    plan.stairs((21, 35, 3, 6), VAULT.but(height=16), SOUTH, 2, 2)
    plan.room((21, 41, 3, 2), VAULT, 12)
    plan.put("player_start", (22, 41), angle=NORTH)
    plan.put("torch", (21.3, 42.5), (21.2, 37.5))
    plan.room((16, 20, 13, 15), VAULT)
    for x in (18, 25):
        plan.dais((x, 22, 2, 4), -2, "ooze", HURTS | WATER)
        plan.dais((x, 29, 2, 4), -2, "ooze", HURTS | WATER)
    plan.glow("70ff70", 16, 2, (18, 23), (26, 23), (18, 31), (26, 31))
    plan.put("column", *((x, y) for x in (20, 24) for y in (22, 25, 29, 32)))
    plan.paint((15, 20, 1, 15), walls="ossuary")
    plan.paint((29, 20, 1, 15), walls="ossuary")
    plan.put("grave_fire", (20, 20), (24, 20))
    plan.put("skeleton", (17, 27), (27, 26), (22, 23), angle=SOUTH, deaf=True)
    plan.put("candles", (16.4, 26.4), (28.6, 26.4), (28.6, 28.6), (16.4, 28.6))
    plan.put("bones", (22, 30), (16, 21), (27, 34))
    plan.put("bolts", (16, 34))
    plan.ambience("drips", 12, (22, 27))


def ossuary(plan: Plan) -> None:
    plan.doorway(15, 27, VAULT)
    for area in ((9, 27, 6, 1), (8, 21, 2, 14), (3, 33, 5, 2), (2, 24, 2, 11), (4, 28, 4, 1), (10, 21, 3, 2),
                 (10, 32, 3, 3)):
        plan.room(area, OSSUARY)
    plan.room((2, 14, 9, 6), OSSUARY.but(height=16))
    plan.room((2, 20, 2, 4), OSSUARY)
    plan.put("candles", (8.3, 27.5), (9.6, 21.4), (12.5, 34.5), (2.3, 34.6), (2.3, 27.5), (3.7, 22.5))
    plan.put("skeleton", (11, 21), (11, 33), (2, 30), deaf=True)
    plan.put("bat", (5, 33), (3, 24))
    plan.put("draught", (12, 21))
    plan.put("coins", (12, 32), (5, 28), (6, 28))
    plan.put("bones", (9, 30), (3, 26))
    plan.secret(5, 35, SOUTH, OSSUARY, 0, "chalice", "mail", "philtre")
    plan.dais((8, 15, 3, 4), 2, "chequer")
    plan.put("grave_fire", (10, 14), (10, 19))
    plan.put("ember", (9.5, 17.0), rules=['once taken: checkpoint; say "Ember: fire from the open hand. '
                                          'Mana returns slowly."; wait 2; fire keepers'])
    plan.put("key", (10, 16), colour="green")
    plan.put("skeleton", (2, 14), (3, 15), (2, 16), (3, 18), name="keepers", waits=True)
    plan.put("philtre", (7, 14))


def causeway(plan: Plan) -> None:
    """The ooze hurts, and has steps out of it, so that a fall costs only health."""
    cave = VAULT.but(height=26)
    plan.doorway(29, 27, VAULT, colour="green")
    plan.room((30, 12, 11, 18), cave.but(floor="ooze"), -6, HURTS | WATER)
    plan.dais((30, 25, 11, 5), 0, "flagstones")
    plan.dais((30, 12, 11, 3), 0, "flagstones")
    plan.dais((30, 24, 1, 1), -3, "flagstones")
    plan.dais((40, 24, 1, 1), -3, "flagstones")
    plan.dais((35, 15, 2, 10), -6, "flagstones")
    plan.lift((35, 15, 2, 10), 6, name="causeway", remote=True, returns=0, seconds=1)
    plan.lever((33, 30), NORTH, *timer("causeway", 6, "A causeway rises from the ooze. It will not stay."))
    plan.glow("70ff70", 14, 3, (33, 18), (38, 18), (33, 23), (38, 23))
    plan.put("torch", (32.5, 29.7), (35.6, 12.3), (37.4, 12.3), (34.5, 25.3), (37.5, 25.3))
    for spot in product((32, 39), (16, 21)):
        plan.block((*spot, 1, 1), "pillar", 30)
    plan.put("wraith", (32, 13), (39, 13), angle=SOUTH)
    plan.put("skeleton", (39, 28), deaf=True, angle=WEST)
    plan.put("bread", (40, 29), (30, 12))
    plan.room((33, 4, 7, 7), OSSUARY.but(height=16))
    plan.doorway(36, 11, VAULT)
    plan.put("knight", (36, 6), angle=SOUTH, deaf=True)
    plan.put("grave_fire", (33, 4), (39, 4))
    plan.put("chalice", (39, 10))
    plan.put("draught", (33, 10))
    plan.lever((36, 3), SOUTH, 'once used: open inner_gate; open causeway; add causeway_pulls 1; checkpoint; '
               'fire mourners; '
               'say "The causeway locks. A gate opens in the great vault."')
    plan.put("wraith", (18, 21), (26, 33), name="mourners", waits=True)
    plan.put("bat", (33, 26), (38, 26), name="mourners", waits=True)


def tomb(plan: Plan) -> None:
    plan.doorway(22, 19, VAULT, kind="portcullis", height=12, name="inner_gate", remote=True)
    plan.room((17, 13, 11, 6), VAULT.but(floor="chequer"))
    plan.put("candles", (17.4, 13.4), (27.6, 13.4), (21.4, 13.3), (23.6, 13.3))
    plan.put("grave_fire", (17, 18), (27, 18))
    plan.over("trigger", (21, 17, 3, 2),
              rules=['once entered: say "Cut in the floor: First one star. Then the moon. And at last, the sun."'])
    wrong = 'set verse 0; say "Wrong. First one star. Then the moon. And at last, the sun."'
    right = f'sound "{sound_path("chime")}"'
    for sign, spot, side, rule in (("sun", (19, 12), SOUTH, "when used if verse >= 2: set verse 3; "
                                    f"{right} else {wrong}"),
                                   ("star", (25, 12), SOUTH, f"when used: set verse 1; {right}"),
                                   ("moon", (16, 15), EAST, "when used if verse == 1: set verse 2; "
                                    f"{right} else {wrong}")):
        plan.lever(spot, side, rule)
        plan.hang(f"sign_{sign}", side, 8, spot)
    chapel = VAULT.but(wall="ashlar", floor="chequer", height=22, light=18)
    plan.room((18, 4, 9, 8), chapel)
    plan.doorway(22, 12, VAULT, kind="portcullis", height=12, name="tomb_gate", remote=True)
    plan.dais((22, 5, 1, 2), 3, "ashlar")
    plan.hang("stained_glass", SOUTH, 4, (20, 3), (22, 3), (24, 3))
    plan.glow("70a8ff", 16, 5, (22, 7))
    plan.put("candles", (18, 4), (26, 4))
    plan.put("princess", (22, 8), angle=SOUTH, rules=[
        'when used if choice == 0: ask "My father stopped the dawn, for I was to die at sunrise. I died all the same. '
        'Will you take him my locket?" '
        '"I will carry it" "I will sell it (60 gold)" into choice as "Elin" else say "The west door leads through the '
        'dungeons to his tower." as "Elin"',
        'once choice == 1: set locket 1; open stair_door; say "Then he may remember me. Go up, and be quick." as '
        '"Elin"',
        'once choice == 2: add gold 60; open stair_door; fire wardens; say "Then take it, thief, and keep my wardens '
        'company." as "Elin"'])
    plan.put("wraith", (19, 5), (25, 5), name="wardens", waits=True)
    plan.put("wraith", (19, 15), difficulties=HARD)
    plan.put("draught", (26, 11), difficulties=EASY)
    plan.secret(27, 7, EAST, VAULT, 0, "chalice", "draught", "bolts")
    plan.doorway(17, 7, chapel, name="stair_door", remote=True)
    plan.stairs((11, 7, 6, 1), VAULT.but(height=12), WEST, 2, 2)
    plan.put("torch", (11.3, 7.2))
    plan.put("exit", (11, 7))


def make() -> None:
    plan = Plan("crypt", "The Crypt", (43, 44), "tomb", 30, "dirge", fog="06140c", fog_distance=44)
    for place in (nave, ossuary, causeway, tomb):
        place(plan)
    plan.save('once verse == 3: open tomb_gate; checkpoint')
