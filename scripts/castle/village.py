"""Harrowmere: people, two shops, a key in the churchyard and a winch in the mill."""

from itertools import product

from plan import (BLOCKS, BLOCKS_ENEMIES, EAST, HALL, HARD, MOONLIT, NORTH, PALE_ORANGE, SIDES, SOUTH, WATER, WEST,
                  Area, Plan)

MEADOW = MOONLIT.but(wall="rubble", floor="grass")
PARLOUR = HALL.but(wall="timber", floor="boards", tint=PALE_ORANGE, light=12)


def house(plan: Plan, area: Area, eaves: int, gable: int, wall: str = "timber") -> None:
    """`gable` is the way that one of its two stepped gables faces."""
    x, y, width, depth = area
    for column, row in product(range(width), range(depth)):
        inset = (min(column, width - 1 - column), min(row, depth - 1 - row))
        across, along = inset if gable in (SOUTH, NORTH) else inset[::-1]
        plan.block((x + column, y + row, 1, 1), "shingles" if across and along else wall, eaves + 6 * across)
    plan.block((x + 2, y + 1, 1, 1), "rubble", eaves + 17)


def porch(plan: Plan, area: Area) -> None:
    plan.paint(area, ceiling="rafters", ceiling_height=9, **{f"face_{side}": "shingles" for side in SIDES.values()})


def castle(plan: Plan) -> None:
    plan.battlements((0, 0, 45, 5), "stone", 28)
    for x, y, width, top in ((17, 2, 3, 56), (25, 2, 3, 56), (8, 2, 3, 44), (34, 2, 3, 44), (20, 0, 5, 80)):
        plan.battlements((x, y, width, 3 if y else 1), "stone", top, 5)
        plan.hang("loophole", SOUTH, top - 16, (x + width // 2, y + 2 if y else 0))
    plan.hang("banner", SOUTH, 18, (18, 4), (26, 4))
    plan.battlements((20, 1, 5, 1), "stone", 40)
    plan.room((21, 2, 3, 3), HALL.but(ceiling="vault", height=24))
    plan.room((1, 5, 43, 4), MEADOW.but(floor="water"), -4, WATER | BLOCKS)
    plan.room((21, 5, 3, 4), MOONLIT.but(floor="boards", wall="planks"))
    plan.paint((21, 5, 3, 1), floor_height=22, ceiling_height=34)
    plan.lift((21, 5, 3, 1), -22, name="drawbridge", remote=True, returns=0, seconds=4)
    plan.put("torch", (21.3, 2.4), (23.7, 2.4), (21.2, 8.5), (23.8, 8.5))
    plan.put("exit", (22, 2))
    plan.ambience("river", 10, (22, 7))
    plan.room((14, 9, 17, 2), MEADOW)
    plan.paint((21, 9, 3, 2), floor="cobbles")
    plan.put("skeleton", (16, 9), (28, 9), angle=SOUTH, deaf=True)
    plan.put("chalice", (14, 9))
    plan.block((1, 11, 43, 1), "rubble", 9)
    plan.doorway(22, 11, MEADOW, colour="red")
    plan.block((21, 11, 1, 1), "rubble", 15)
    plan.block((23, 11, 1, 1), "rubble", 15)


def churchyard(plan: Plan) -> None:
    plan.room((2, 12, 16, 11), MEADOW)
    plan.block((18, 12, 1, 12), "rubble", 7)
    plan.paint((18, 15, 1, 7), walls="bars", flags=128, floor="grass", light=19, tint=MOONLIT.tint, ceiling_height=9)
    plan.block((18, 17, 1, 3), "rubble", 12)
    plan.paint((18, 17, 1, 3), flags=0)
    plan.doorway(18, 18, MEADOW, kind="portcullis", name="lychgate", remote=True)
    plan.block((2, 13, 6, 7), "tomb", 16)
    plan.block((7, 15, 1, 3), "tomb", 22)
    tomb = HALL.but(wall="tomb", ceiling="vault", light=9)
    plan.room((3, 14, 4, 5), tomb, 1)
    plan.doorway(7, 16, tomb, 1, height=11)
    plan.dais((3, 16, 1, 1), 3, "ashlar")
    plan.put("key", (3, 16), colour="red", name="gate_key")
    plan.put("grave_fire", (3, 14), (3, 18), (8, 14))
    plan.put("headstone", *((x + y % 3 / 5, y + 0.5) for x in (10.3, 12.8, 15.3) for y in (13, 15, 20)))
    plan.put("tree", (16.8, 12.9), (9, 21), (13.4, 17.2))
    plan.put("bones", (5, 15), (11, 18))
    plan.put("wolf", (11, 17), (5, 21), angle=WEST)
    plan.put("wolf", (11, 12), difficulties=HARD)
    plan.put("skeleton", (10, 14), (12, 19), (15, 16), name="risen", waits=True)
    plan.put("coins", (2, 21), (2, 22), (2, 12))
    plan.put("bread", (6, 18))


def mill(plan: Plan) -> None:
    plan.room((27, 12, 16, 11), MEADOW)
    plan.room((26, 18, 1, 2), MEADOW, 0, BLOCKS_ENEMIES)
    plan.room((33, 12, 2, 11), MEADOW.but(floor="water"), -2, WATER)
    plan.dais((33, 18, 2, 2), 0, "boards")
    house(plan, (36, 12, 7, 8), 20, SOUTH, "rubble")
    plan.hang("wheel", WEST, -1, (36, 15))
    plan.hang("casement", WEST, 12, (36, 13), (36, 18))
    plan.put("lamp_post", (32, 17), (27, 20))
    loft = PARLOUR.but(wall="rubble", height=18, light=12)
    plan.room((37, 13, 5, 6), loft)
    plan.doorway(39, 19, loft)
    plan.dais((37, 13, 5, 2), 8, "boards")
    plan.lift((41, 15, 1, 1), 8)
    plan.lever((38, 12), SOUTH, 'once used: open drawbridge; set bridge_down 1; checkpoint; '
               'say "Across the river, the drawbridge groans."')
    plan.put("torch", (39.5, 13.2), (38.2, 20.3))
    plan.put("barrel", (37, 18), (37, 17), (42, 21))
    plan.put("bat", (38, 16), (40, 14), deaf=True)
    plan.put("wolf", (36, 21), (30, 13), angle=EAST)
    plan.put("fir", (28, 13), (31, 15), (28, 22), (31.5, 21.8), (35, 13))
    plan.put("chalice", (37, 13))
    plan.put("coins", (33, 12), (34, 12))
    plan.hang("casement", SOUTH, 3, (37, 19), (41, 19))
    plan.ambience("river", 6, (33, 17))


def square(plan: Plan) -> None:
    plan.room((19, 12, 7, 12), MEADOW)
    plan.room((21, 12, 3, 12), MOONLIT)
    plan.room((15, 24, 15, 9), MOONLIT)
    plan.room((20, 33, 5, 12), MOONLIT)
    for area, eaves, gable in (((14, 33, 6, 5), 12, EAST), ((14, 39, 6, 7), 9, SOUTH), ((25, 33, 9, 7), 14, WEST),
                               ((25, 41, 7, 5), 9, SOUTH), ((8, 24, 7, 8), 14, EAST), ((30, 25, 7, 7), 14, WEST)):
        house(plan, area, eaves, gable)
    plan.room((17, 38, 3, 1), MOONLIT)
    plan.put("coins", (17, 38))
    for area in ((24, 35, 1, 3), (15, 26, 1, 3), (29, 26, 1, 4), (20, 34, 1, 3)):
        porch(plan, area)
    plan.hang("casement", EAST, 15, (19, 35), (14, 27), (14, 28))
    plan.hang("casement", WEST, 17, (25, 35), (25, 37), (30, 28))
    plan.block((15, 23, 4, 1), "rubble", 4)
    plan.block((26, 23, 4, 1), "rubble", 4)
    plan.block((26, 12, 1, 6), "hedge", 6)
    plan.put("fir", (25, 16), (19, 21), (29, 24))
    plan.hang("casement", EAST, 3, (19, 34), (19, 36), (19, 40), (19, 44), (14, 25), (14, 30))
    plan.hang("casement", WEST, 3, (25, 34), (25, 38), (25, 42), (25, 44))
    plan.hang("casement", NORTH, 11, (16, 33), (28, 33))
    plan.hang("shut_door", EAST, 0, (19, 42), (19, 35))
    plan.hang("shut_door", WEST, 0, (25, 43))
    plan.hang("ivy", EAST, 4, (19, 37), (14, 29))
    plan.put("lamp_post", (20.4, 39.5), (24.5, 38.5), (24.6, 33.3), (16, 24), (20.5, 23.5), (24.5, 13.5), (20.5, 13.5))
    plan.put("well", (19, 28))
    plan.put("tree", (25.2, 22.5))
    plan.put("barrel", (24, 41), (29, 32), (15, 32))

    plan.room((30, 26, 6, 4), PARLOUR.but(floor="flagstones"))
    plan.put("smith", (32, 27), angle=WEST)
    plan.put("anvil", (31.6, 28.6))
    plan.put("brazier", (34, 26))
    plan.put("barrel", (35, 29))
    plan.room((9, 25, 5, 6), PARLOUR.but(light=9))
    plan.doorway(14, 27, PARLOUR)
    plan.paint((8, 26, 1, 4), face_east="books")
    plan.put("witch", (10.5, 27.2), angle=EAST)
    plan.put("cauldron", (10.6, 28.6))
    plan.put("candles", (9.4, 25.4), (13, 30))
    plan.room((26, 34, 7, 5), PARLOUR)
    plan.doorway(25, 36, PARLOUR)
    plan.put("table", (28, 34), (28, 38), (31, 38))
    plan.put("bread", (32, 34))
    plan.secret(33, 36, EAST, PARLOUR.but(wall="rubble"), 0, "chalice", "mail")
    plan.put("watchman", (30, 35), rules=[
        'when used: say "I hear a draught behind that cracked wall. Not that I would push it. I am off duty." as "Wat '
        'the watchman"'])
    plan.put("watchman", (24, 15), path=[[24.5, 21.5]], rules=[
        'when used if bridge_down == 0: say "The winch of the drawbridge is in the mill, east of here. '
        'So are the wolves." as "Wat the watchman" '
        'else say "Buy armour before you go. Nobody has come back to complain of it." as "Wat the watchman"'])
    plan.put("reeve", (22.9, 30.5), angle=SOUTH, rules=[
        'when used if briefed == 0: set briefed 1; ask "Forty nights, and no dawn. Will you go up and ring the bell?" '
        '"I will" '
        '"What does it pay?" into terms as "The reeve" else say "The key is in the tomb, to the west. '
        'The winch is in the mill, to the east." as "The reeve"',
        'once terms == 2: add gold 15',
        'once terms > 0: open lychgate; add gold 10; say "Take this purse. The key of the north gate lies in the '
        'churchyard tomb: I have opened the way." as "The reeve"'])


def make() -> None:
    plan = Plan("village", "Harrowmere", (45, 47), "hedge", 10, "lullaby", sun=7, roof=3, sun_angle=295, sun_height=40,
                fog_distance=90)
    for place in (castle, churchyard, mill, square):
        place(plan)
    plan.put("player_start", (22.5, 44.5), angle=NORTH)
    plan.save('once start: wait 1; say "Bellringer! Come to the square. We must talk." as "The reeve"',
              'once gate_key taken: fire risen; say "Outside, the earth stirs."')
