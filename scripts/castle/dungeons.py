"""The Dungeons: one lever opens every cell, three work a bridge between them, and the pit must be cleared."""

from plan import EAST, EASY, HALL, HARD, NORTH, SOUTH, WATER, WEST, Plan

GAOL = HALL.but(wall="stone_mossy", floor="cobbles", ceiling="vault", light=17)
PIT = HALL.but(wall="rubble", height=30, light=18)


def guardroom(plan: Plan) -> None:
    plan.stairs((4, 31, 1, 4), GAOL.but(wall="tomb"), SOUTH, -1, -2)
    plan.put("player_start", (4, 34), angle=NORTH)
    plan.room((2, 24, 7, 7), HALL)
    plan.put("table", (3, 25))
    plan.put("brazier", (6, 24))
    plan.hang("banner", SOUTH, 2, (4, 23))
    plan.put("barrel", (8, 30), (7, 30), (2, 30))
    plan.put("archer", (7, 25), angle=WEST, deaf=True)
    plan.put("skeleton", (4, 25), angle=NORTH, deaf=True)
    plan.put("bolts", (2, 24), (8, 24))
    plan.put("draught", (2, 28))
    plan.doorway(9, 27, GAOL)


def cell_block(plan: Plan) -> None:
    plan.room((10, 26, 18, 3), GAOL)
    plan.dais((10, 27, 18, 1), -1, "water", WATER)
    for x in (11, 15, 19, 23):
        for front, inside in ((25, 23), (29, 30)):
            plan.room((x, inside, 3, 2), GAOL.but(height=9, light=14))
            plan.window((x, front, 3, 1), "bars", GAOL, 0, 9)
            plan.paint((x + 1, front, 1, 1), flags=0)
            plan.doorway(x + 1, front, GAOL, kind="portcullis", name="cells", remote=True)
        plan.put("torch", (x + 3.5, 26.2 if x % 8 == 3 else 28.8))
    plan.put("bones", (11, 23), (21, 31), (25, 23), (15, 30))
    plan.put("skeleton", (12, 30), (20, 23), (24, 31), name="inmates", waits=True)
    plan.put("wolf", (12, 23), (20, 30), name="inmates", waits=True)
    plan.put("skeleton", (24, 23), name="inmates", waits=True, difficulties=HARD)
    plan.put("key", (13, 31), colour="green")
    plan.put("coins", (19, 23), (25, 30), (13, 23))
    plan.put("candles", (15.4, 23.4), (11.4, 31.5))
    plan.put("prisoner", (16.5, 24.6), angle=SOUTH, rules=[
        'when used if freed == 0: say "One lever opens every cell. I would think hard about that, and then pull it." '
        'as "The sexton" '
        'else say "For the bridge, leave the middle lever alone. And thank you." as "The sexton"'])
    plan.lever((28, 26), WEST, 'once used: set freed 1; open cells; fire inmates; say "Every cell opens. '
               'The bones in them get up."')
    plan.secret(16, 32, SOUTH, GAOL, 0, "chalice", "philtre", "bolts")


def sluice(plan: Plan) -> None:
    """Each lever turns one or two of the bridge's three spans up or down."""
    plan.doorway(28, 28, GAOL, colour="green")
    plan.room((29, 8, 9, 22), GAOL.but(height=22, light=19))
    plan.dais((29, 13, 9, 12), -10, "water", WATER)
    for step in range(3):
        plan.dais((29, 22 + step, 1, 1), 3 * step - 8, "flagstones")
    for span, y in enumerate((21, 17, 13), 1):
        plan.dais((33, y, 2, 4), -10, "lift")
        plan.lift((33, y, 2, 4), 10, remote=True, returns=0, seconds=1,
                  rules=[f"when span{span} == 1: open self", f"when span{span} == 0: close self"])
    for y, spans in ((25, (2, 3)), (27, (1, 2)), (29, (1,))):
        plan.lever((38, y), WEST, *(f"when used if span{span} == 0: set span{span} 1 else set span{span} 0"
                                    for span in spans))
    plan.put("torch", (37.7, 26.5), (37.7, 28.5), (32.5, 12.5), (35.5, 12.5))
    plan.hang("loophole", EAST, 20, (28, 16), (28, 20))
    plan.hang("ivy", WEST, 21, (38, 15), (38, 19))
    plan.glow("58b0ff", 12, 5, (31, 18), (36, 18))
    plan.ambience("river", 12, (33, 18))
    plan.put("archer", (30, 11), (37, 11), angle=SOUTH)
    plan.put("bat", (31, 15), (36, 16))
    plan.put("chalice", (37, 13))
    plan.put("bread", (29, 8), (29, 29))
    plan.put("bolts", (37, 8))
    plan.put("mail", (33, 8), difficulties=EASY)
    plan.over("trigger", (29, 9, 9, 2), rules=["once entered: checkpoint"])


def pit(plan: Plan) -> None:
    plan.room((26, 10, 3, 1), GAOL)
    plan.room((12, 4, 13, 13), PIT)
    plan.doorway(25, 10, PIT, kind="portcullis")
    plan.paint((16, 8, 5, 5), ceiling="", light=26, floor="cobbles")
    for spot in ((15, 7), (21, 7), (15, 13), (21, 13)):
        plan.block((*spot, 1, 1), "pillar", 32)
    plan.put("brazier", (12, 8), (12, 12), (18, 4), (18, 16))
    plan.hang("banner", EAST, 10, (11, 8), (11, 12))
    plan.put("bones", (17, 9), (20, 12), (14, 5), (22, 15))
    plan.put("draught", (24, 4), (12, 16))
    plan.put("philtre", (24, 16))
    plan.put("bolts", (12, 4))
    plan.put("wolf", (13, 5), (13, 15), (23, 5), name="hounds", waits=True)
    plan.put("skeleton", (14, 10), (18, 5), (18, 15), (23, 15), name="levy", waits=True)
    plan.put("wraith", (13, 6), name="levy", waits=True, difficulties=HARD)
    plan.put("knight", (13, 10), name="gaoler", waits=True)
    plan.put("archer", (13, 14), (23, 6), name="gaoler", waits=True)
    plan.over("trigger", (19, 4, 2, 13), rules=[
        'once entered: fire hounds; say "This is where the king kept his hounds."'])
    plan.doorway(11, 10, PIT, kind="portcullis", name="way_up", remote=True)
    plan.room((9, 10, 2, 1), GAOL)
    plan.room((7, 9, 2, 3), GAOL.but(height=40))
    plan.lift((7, 9, 2, 3), 28, seconds=3)
    plan.room((4, 9, 3, 3), HALL, 28)
    plan.put("torch", (4.3, 9.3), (9.3, 10.2))
    plan.put("exit", (4, 10))


def make() -> None:
    plan = Plan("dungeons", "The Dungeons", (40, 38), "stone_mossy", 32, "march", fog_distance=44)
    for place in (guardroom, cell_block, sluice, pit):
        place(plan)
    plan.save("once alive(hounds) == 0: wait 1; fire levy", "once alive(levy) == 0: wait 2; fire gaoler",
              'once alive(gaoler) == 0: open way_up; say "The gaoler is dead, and his gate gives way."')
