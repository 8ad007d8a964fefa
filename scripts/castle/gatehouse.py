"""The Gatehouse: two winches on the walls lift the portcullis, and a timed gate guards the chapel's key."""

from plan import BLOCKS_ENEMIES, EAST, EASY, HALL, HARD, MOONLIT, NORTH, SOUTH, WATER, WEST, Plan, timer

WALK = MOONLIT.but(floor="flagstones")
CELLAR = HALL.but(wall="stone_mossy", ceiling="vault", light=13)
WINCH = 'once used: add winches 1; checkpoint; say "A chain draws tight: {winches} of 2."'


def outer_ward(plan: Plan) -> None:
    plan.room((19, 38, 3, 5), HALL.but(ceiling="vault", height=14))
    plan.put("player_start", (20, 41), angle=NORTH)
    plan.put("torch", (19.2, 38.5), (21.8, 38.5))
    plan.battlements((11, 25, 19, 13), "stone", 20)
    plan.room((12, 26, 17, 11), MOONLIT)
    plan.room((19, 37, 3, 1), HALL.but(ceiling="vault", height=14))
    plan.battlements((17, 22, 7, 4), "stone", 36)
    plan.room((20, 22, 1, 3), HALL.but(ceiling="vault", height=16))
    plan.doorway(20, 25, MOONLIT, kind="portcullis", height=16, name="great_gate", remote=True,
                 rules=['when used if winches < 2: say "Two chains hold it. Their winches are up on the walls."'])
    plan.hang("banner", SOUTH, 10, (18, 25), (22, 25))
    plan.hang("loophole", SOUTH, 24, (19, 25), (21, 25))
    plan.hang("ivy", EAST, 8, (11, 28))
    plan.put("brazier", (18, 27), (22, 27))
    plan.put("torch", (12.3, 31.5), (28.7, 31.5))
    plan.dais((14, 33, 3, 2), -1, "water", WATER)
    plan.put("barrel", (12, 36), (13, 36), (28, 26))
    plan.put("well", (25, 34))
    plan.put("skeleton", (16, 28), (24, 29), angle=SOUTH)
    plan.put("wolf", (13, 27), difficulties=HARD)


def west_wing(plan: Plan) -> None:
    plan.room((3, 31, 8, 7), HALL)
    plan.doorway(11, 32, HALL)
    plan.window((11, 34, 1, 2), "bars", HALL, 3, 5)
    plan.put("table", (7, 35), (5, 32))
    plan.put("torch", (3.3, 36.5))
    plan.put("crossbow", (5, 35), rules=['once taken: say "A crossbow. Now the walls can be answered."; fire relief'])
    plan.put("skeleton", (8, 36), angle=WEST, deaf=True)
    plan.put("skeleton", (3, 28), (4, 26), name="relief", waits=True)
    plan.put("bolts", (3, 37))
    plan.put("bread", (10, 37), (9, 31))
    plan.secret(6, 38, SOUTH, HALL, 0, "chalice", "bolts", "draught")
    plan.stairs((3, 25, 2, 6), HALL.but(height=14), NORTH, 2, 2)
    plan.room((2, 20, 6, 5), HALL, 12)
    plan.put("torch", (2.3, 20.4), (3.2, 28.5))
    plan.put("archer", (6, 21), angle=SOUTH, deaf=True)
    plan.put("coins", (2, 24), (7, 20))
    plan.doorway(8, 23, HALL, 12)
    plan.room((9, 23, 8, 3), WALK, 12)
    plan.paint((12, 25, 5, 1), thin_wall="railing", thin_sides=2, flags=128)
    plan.put("archer", (14, 25), angle=SOUTH)
    plan.put("torch", (16.7, 23.3))
    plan.lever((17, 24), WEST, WINCH)


def east_wing(plan: Plan) -> None:
    plan.doorway(29, 32, CELLAR)
    plan.room((30, 27, 10, 11), CELLAR.but(floor="water", height=18), -2, WATER)
    plan.dais((30, 31, 2, 3), 0, "flagstones")
    plan.dais((37, 35, 3, 3), 0, "flagstones")
    plan.put("column", *((x, y) for x in (33, 36) for y in (29, 32, 35)))
    plan.put("torch", (30.3, 31.3), (39.6, 37.6))
    plan.glow("58b0ff", 12, 6, (35, 30))
    plan.put("bat", (34, 28), (38, 30), (35, 36))
    plan.put("skeleton", (38, 36), deaf=True, angle=WEST)
    plan.put("chalice", (39, 35))
    plan.put("draught", (37, 37))
    plan.ambience("drips", 9, (35, 32))
    plan.room((37, 25, 2, 2), CELLAR.but(height=26), -2)
    plan.lift((37, 25, 2, 2), 14, seconds=2)
    plan.room((33, 20, 7, 5), HALL, 12)
    plan.put("torch", (39.6, 20.4), (36.6, 27.3))
    plan.put("skeleton", (35, 21), (34, 23), angle=EAST, deaf=True)
    plan.put("barrel", (33, 20), (39, 22))
    plan.put("bolts", (37, 20))
    plan.doorway(32, 23, HALL, 12)
    plan.room((24, 23, 8, 3), WALK, 12)
    plan.paint((24, 25, 3, 1), thin_wall="railing", thin_sides=2, flags=128)
    plan.put("archer", (25, 25), angle=SOUTH)
    plan.put("torch", (24.3, 23.3))
    plan.lever((23, 24), EAST, WINCH)


def bailey(plan: Plan) -> None:
    plan.battlements((9, 5, 23, 15), "stone", 20)
    plan.room((10, 7, 21, 12), MOONLIT.but(floor="grass"))
    plan.paint((19, 7, 3, 12), floor="cobbles")
    plan.room((20, 19, 1, 3), HALL.but(ceiling="vault", height=16))
    for inset, top in enumerate((24, 29, 34, 40, 48)):
        plan.block((16 + inset, 2, 9 - 2 * inset, 5), "ashlar", top)
    plan.room((20, 4, 1, 2), HALL.but(wall="ashlar", ceiling="vault"), 2)
    plan.doorway(20, 6, MOONLIT.but(wall="ashlar"), 2, height=12, colour="blue")
    plan.dais((18, 7, 5, 1), 2, "flagstones")
    plan.put("exit", (20, 4))
    plan.hang("stained_glass", SOUTH, 6, (18, 6), (22, 6))
    plan.hang("stained_glass", SOUTH, 22, (20, 6))
    plan.put("brazier", (17, 8), (23, 8))
    plan.put("tree", (14, 11), (27, 16))
    plan.put("fir", (11, 8), (26, 8))
    plan.put("knight", (20, 9), angle=SOUTH, deaf=True)
    plan.put("archer", (12, 10), (28, 9), angle=SOUTH, deaf=True)
    plan.put("draught", (10, 18))
    plan.put("draught", (30, 18), difficulties=EASY)

    stable = HALL.but(wall="planks", floor="boards")
    plan.room((2, 11, 7, 7), stable)
    plan.room((9, 14, 1, 2), HALL)
    plan.block((2, 13, 3, 1), "planks", 12)
    plan.put("wolf", (3, 12), (3, 16), deaf=True, angle=EAST)
    plan.put("barrel", (8, 11), (7, 11))
    plan.put("torch", (6.5, 17.7), (10.3, 13.3))
    plan.lever((5, 18), NORTH, *timer("armoury", 9, "The armoury opens, across the yard. Run!"))
    plan.secret(4, 10, NORTH, HALL, 0, "chalice", "mail")
    plan.room((32, 9, 7, 7), HALL)
    plan.doorway(31, 12, HALL, kind="portcullis", name="armoury", remote=True,
                 rules=['when used if armoury_pulls == 0: say "Its chain runs across the yard, to the stable."'])
    plan.paint((31, 12, 1, 1), flags=BLOCKS_ENEMIES)
    plan.window((31, 10, 1, 1), "bars", HALL, 2, 6)
    plan.put("key", (37, 12), colour="blue", name="chapel_key")
    plan.put("torch", (38.6, 10.5), (38.6, 14.5), (30.7, 13.4))
    plan.put("mail", (35, 9))
    plan.put("bolts", (35, 15), (36, 15))
    plan.put("skeleton", (24, 11), (24, 14), (17, 12), name="sally", waits=True)
    plan.over("trigger", (32, 9, 1, 7), rules=["once entered: add armoury_pulls 1; remove armoury"])


def make() -> None:
    plan = Plan("gatehouse", "The Gatehouse", (42, 44), "stone", 26, "march", sun=8, sun_angle=295, sun_height=55,
                fog_distance=60)
    for place in (outer_ward, west_wing, east_wing, bailey):
        place(plan)
    plan.save('once winches >= 2: open great_gate; wait 2; say "The great portcullis rises."',
              "once chapel_key taken: fire sally")
