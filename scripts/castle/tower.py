"""The Tower, which winds up round its great hall, and the Belfry on top of it."""

from files import music_path, sound_path
from plan import EAST, EASY, HALL, HARD, MOONLIT, NORTH, PALE_VIOLET, SOUTH, WEST, Plan, timer

GREAT = HALL.but(wall="ashlar", floor="chequer", ceiling="vault", height=48, light=19)
LIBRARY = HALL.but(wall="books", floor="boards", height=16)
LEADS = MOONLIT.but(floor="flagstones")


def great_hall(plan: Plan) -> None:
    plan.room((17, 28, 3, 5), HALL.but(floor="carpet"))
    plan.put("player_start", (18, 31), angle=NORTH)
    plan.put("torch", (17.2, 28.5), (19.8, 28.5))
    plan.room((20, 30, 3, 3), HALL)
    plan.put("friar", (22, 31), angle=WEST)
    plan.put("candles", (22.6, 30.4))
    plan.room((12, 12, 13, 16), GREAT)
    plan.paint((17, 14, 3, 14), floor="carpet")
    for x in (15, 21):
        for y in (18, 23):
            plan.block((x, y, 1, 1), "pillar", 60)
            plan.hang("banner", SOUTH, 8, (x, y))
            plan.put("candles", (x + 0.5, y + 1.25))
    plan.dais((12, 12, 13, 2), 16, "flagstones")
    plan.paint((12, 13, 13, 1), thin_wall="railing", thin_sides=2, flags=128)
    plan.hang("stained_glass", SOUTH, 7, (14, 11), (16, 11), (18, 11), (20, 11), (22, 11))
    plan.hang("banner", SOUTH, 4, (16, 13), (20, 13))
    plan.glow("a070ff", 14, 5, (18, 12))
    plan.put("brazier", (16, 14), (20, 14))
    plan.put("knight", (18, 16), angle=SOUTH, deaf=True)
    plan.put("skeleton", (13, 20), (23, 20), angle=SOUTH)
    plan.put("archer", (14, 13), (22, 13), angle=SOUTH, deaf=True)
    plan.put("bolts", (12, 27), (24, 27))
    plan.put("bread", (12, 14))


def kitchen(plan: Plan) -> None:
    plan.room((26, 21, 8, 8), HALL)
    plan.doorway(25, 25, GREAT)
    plan.put("table", (29, 23), (29, 27))
    plan.put("cauldron", (33, 25))
    plan.put("barrel", (26, 21), (27, 21), (33, 28))
    plan.put("wolf", (32, 22), (31, 28), deaf=True, angle=WEST)
    plan.put("skeleton", (31, 24), deaf=True)
    plan.put("bread", (26, 28), (33, 21))
    plan.lever((34, 23), WEST, 'once used: open hoist_gate; checkpoint; fire scullions; say "In the hall, the gate of '
               'the hoist opens."')
    plan.put("skeleton", (14, 25), (13, 16), (18, 20), name="scullions", waits=True)
    plan.secret(30, 29, SOUTH, HALL, 0, "chalice", "mail", "draught")


def library(plan: Plan) -> None:
    plan.doorway(11, 25, GREAT, kind="portcullis", name="hoist_gate", remote=True,
                 rules=['when used: say "The hoist is worked from the kitchen."'])
    plan.room((8, 24, 3, 3), HALL)
    plan.room((6, 24, 2, 3), HALL.but(height=30))
    plan.lift((6, 24, 2, 3), 16, seconds=2)
    plan.put("torch", (8.5, 24.2))
    plan.room((2, 10, 9, 14), LIBRARY, 16)
    for area in ((4, 20, 5, 1), (2, 16, 3, 1), (7, 16, 4, 1)):
        plan.block(area, "books", 60)
    plan.window((11, 18, 1, 2), "window_glass", GREAT, 18)
    plan.put("chandelier", (6, 22), (6, 18), (6, 12))
    plan.put("table", (3, 11))
    plan.put("wraith", (3, 18), (8, 12), deaf=True, angle=SOUTH)
    plan.put("bat", (9, 18), (4, 13))
    plan.put("philtre", (2, 23), (10, 10))
    plan.put("draught", (2, 15))
    plan.secret(6, 9, NORTH, LIBRARY, 16, "chalice", "philtre", "bolts")
    plan.doorway(11, 12, GREAT, 16)


def clockwork(plan: Plan) -> None:
    """A stair that stands only while the clock ticks."""
    shaft = HALL.but(height=34, light=19, tint=PALE_VIOLET)
    plan.doorway(25, 12, GREAT, 16)
    plan.room((26, 8, 8, 11), shaft, 16)
    plan.dais((26, 8, 8, 2), 34, "boards")
    plan.lift((32, 10, 2, 6), 18, name="stair", remote=True, returns=0, seconds=1, stairs=True, angle=NORTH)
    plan.lever((27, 19), NORTH, *timer("stair", 6, "The clockwork raises a stair. Quickly!"))
    plan.put("torch", (26.3, 18.6), (33.7, 18.6), (26.3, 8.4))
    plan.hang("wheel", SOUTH, 7, (27, 9), (29, 9))
    plan.hang("wheel", SOUTH, 1, (28, 9), (30, 9))
    plan.hang("stained_glass", WEST, 12, (34, 17))
    plan.hang("banner", EAST, 10, (25, 15), (25, 10))
    plan.put("brazier", (31, 10))
    plan.put("knight", (30, 16), deaf=True, angle=WEST)
    plan.put("archer", (28, 9), angle=SOUTH, deaf=True)
    plan.put("bread", (26, 10))
    plan.put("bolts", (27, 8))
    plan.doorway(30, 7, HALL, 34)
    plan.over("trigger", (29, 5, 3, 2), rules=["once entered: checkpoint"])


def leads(plan: Plan) -> None:
    plan.battlements((11, 0, 23, 2), "stone", 36, 5)
    plan.battlements((33, 0, 3, 7), "stone", 36, 5)
    plan.room((13, 2, 20, 5), LEADS, 34)
    plan.hang("loophole", NORTH, 5, (16, 7), (21, 7), (26, 7))
    plan.put("brazier", (26, 2), (18, 2))
    plan.put("barrel", (32, 2), (22, 6))
    plan.put("knight", (17, 4), angle=EAST)
    plan.put("knight", (15, 5), angle=EAST, difficulties=HARD)
    plan.put("archer", (20, 3), angle=EAST)
    plan.put("wraith", (14, 3), angle=EAST)
    plan.put("draught", (32, 6), (13, 6))
    plan.put("mail", (31, 2), difficulties=EASY)
    plan.put("chalice", (13, 2))
    plan.ambience("wind", 16, (22, 4))
    plan.room((11, 3, 2, 2), LEADS.but(height=40), 34)
    plan.lift((11, 3, 2, 2), 26, seconds=3)
    plan.block((8, 2, 3, 4), "stone", 76)
    plan.room((9, 3, 2, 2), HALL, 60)
    plan.put("torch", (9.2, 3.2))
    plan.put("exit", (9, 4))


def belfry() -> None:
    plan = Plan("belfry", "The Belfry", (25, 29), "stone", 2, "vespers", sun=8, sun_angle=295, sun_height=35,
                fog_distance=70)
    plan.battlements((1, 1, 23, 22), "stone", 4, 6)
    plan.room((3, 3, 19, 18), LEADS)
    plan.paint((8, 9, 9, 8), floor="chequer")
    plan.paint((12, 8, 1, 13), floor="carpet")
    for x, y in ((2, 2), (21, 2), (2, 20), (21, 20)):
        plan.battlements((x, y, 2, 2), "stone", 30)
    for x, y in ((7, 8), (17, 8), (7, 16), (17, 16)):
        plan.block((x, y, 1, 1), "ashlar", 26)
        plan.hang("banner", SOUTH, 9, (x, y))
        plan.put("torch", (x + 0.5, y + 1.25))
    for inset, top in enumerate((18, 24, 31, 40)):
        plan.block((9 + inset, 1, 7 - 2 * inset, 2), "ashlar", top)
    plan.hang("stained_glass", SOUTH, 15, (12, 2))
    plan.hang("banner", SOUTH, 6, (10, 2), (14, 2))
    plan.hang("loophole", SOUTH, 18, (3, 3), (21, 3))
    plan.dais((9, 3, 7, 4), 2, "flagstones")
    plan.dais((10, 3, 5, 3), 4, "flagstones")
    plan.put("brazier", (10, 5), (14, 5))
    plan.stairs((11, 21, 3, 4), LEADS, SOUTH, -1, -1)
    plan.room((11, 25, 3, 2), LEADS, -4)
    plan.block((10, 21, 1, 7), "stone", 6)
    plan.block((14, 21, 1, 7), "stone", 6)
    plan.put("player_start", (12, 26), angle=NORTH)
    plan.put("philtre", (11, 25), (3, 11), (21, 11))
    plan.put("bolts", (13, 25), (4, 4), (20, 4), (5, 20), (19, 20))
    plan.put("draught", (3, 14), (21, 14), (3, 7))
    plan.put("mail", (21, 7))
    plan.put("draught", (12, 19), difficulties=EASY)
    plan.ambience("wind", 20, (12, 12))
    for name, spot in (("throne", (12, 7)), ("west", (5, 12)), ("east", (19, 12)), ("middle", (12, 10))):
        plan.put("marker", spot, name=name)
    toll = f'sound "{sound_path("bell")}"'
    plan.put("bell", (12, 4), rules=[
        'when used if alive(king) == 0: set answer 0; ask "Ring the bell, and end the night?" "Ring it" "Not yet" '
        'into answer '
        'else say "His will holds the clapper still."',
        f'once answer == 1: set dawn 1; {toll}; wait 2; {toll}; wait 2; win'])
    plan.put("king", (12, 8), angle=SOUTH, deaf=True, rules=[
        'once health(self) <= 1254: teleport self at throne; spawn skeleton at west; spawn skeleton at east; '
        'say "Up, my guard! The night is not over." as "The Hollow King"',
        'when health(self) <= 627 if locket == 1: teleport self at throne; spawn princess at west; '
        'spawn draught at middle; add mana 100; '
        'say "Father, look at the locket. Let me go." as "Elin" else teleport self at throne; spawn wraith at west; '
        'spawn wraith at east; '
        'say "I need no flesh to keep her!" as "The Hollow King"',
        f'when died: music "{music_path("vespers")}"; spawn crown at middle; checkpoint; '
        'say "Ring it, then. Or wear my crown, and nobody you love need ever die." as "The Hollow King"'])
    plan.over("trigger", (11, 22, 3, 2), rules=[
        f'once entered: fire king; music "{music_path("king")}"; say "No bell shall ring while she sleeps." as "The '
        'Hollow King"'])
    plan.save('when crown used: set oath 0; ask "Wear the crown, and keep the night?" "Wear it" "Leave it" into oath',
              f'once oath == 1: sound "{sound_path("king_alert")}"; wait 1; win')


def make() -> None:
    plan = Plan("tower", "The Tower", (36, 35), "stone", 58, "ascent", sun=6, sun_angle=295, sun_height=40,
                fog_distance=50)
    for place in (great_hall, kitchen, library, clockwork, leads):
        place(plan)
    plan.save()
    belfry()
