"""game.json: the order of the levels, the counters, the story and the look."""

import lettering
from files import Json, level_path, music_path, project
from pictures import SPEAKERS

LEVELS = ("village", "gatehouse", "chapel", "crypt", "dungeons", "tower", "belfry")


def page(when: str, heading: str, text: str, picture: str = "night", music: str = "lullaby", **keys: str) -> Json:
    return {"when": when, "heading": heading, "text": text, "picture": f"pictures/{picture}.png",
            "music": music_path(music), **keys}


def make() -> None:
    project().update(
        title="Nightbell", id="diorama-castle", levels=[level_path(name) for name in LEVELS], carry=True, in_order=True,
        hue_shift=0, difficulties=["Page", "Squire", "Knight"], font=lettering.PATH, logo="pictures/logo.png",
        icon="pictures/icon.png", title_picture="pictures/night.png", tally_picture="pictures/night.png",
        menu_picture="pictures/frame.png", title_music=music_path("lullaby"), accent="f0c048", menu_colour="0c0a18",
        text_colour="d4dcf0", portraits={speaker: f"pictures/{name}.png" for speaker, name in SPEAKERS.items()},
        counters={"gold": {"least": 0, "most": 999, "scope": "game"},
                  "mana": {"least": 0, "most": 100, "start": 30, "scope": "game", "label": "Mana"},
                  "ammo": {"least": 0, "most": 60, "label": "Bolts"}, "armour": {"least": 0, "most": 100},
                  "locket": {"scope": "game"}, "dawn": {"scope": "game"}},
        text={"%1 opens doors": "%1 talks, opens doors and pulls levers"},
        rules=["when key taken: checkpoint", "when every 1 if mana < 36: add mana 1",
               "when every 1 if difficulty == 1 and health > 0 and health < 50: add health 1"],
        story=[
            page("opening", "The fortieth night", "In Harrowmere the sun rises when the castle's bell is rung. "
                 "Forty nights ago the king "
                 "barred his gates, and it has not rung since. You are the bellringer. You have borrowed a sword."),
            page("before", "Under the chapel", "The tower's door is walled up. The only way left to it runs below, "
                 "among the king's dead.",
                 "endless", "dirge", level=level_path("crypt")),
            page("ending", "Morning", "The bell speaks, and the sky turns gold. On the stair you pass an old man and "
                 "a girl, hand in hand, "
                 "who cast no shadows. She wears her locket. Below, every cock in Harrowmere is crowing.", "dawn",
                 "dawn",
                 **{"if": "dawn and locket"}),
            page("ending", "A cold dawn", "The bell speaks, and the sun comes up. You go home with {gold} gold. "
                 "But each dusk a girl walks "
                 "the battlements, looking for her locket, and you have taken to ringing with your eyes shut.", "dawn",
                 **{"if": "dawn and not locket"}),
            page("ending", "The forty-first night", "The crown is cold, and it fits. Nobody in Harrowmere will ever "
                 "die now, or wake. "
                 "Far below, the reeve is looking for somebody who can ring a bell.", "endless", "dirge",
                 **{"if": "not dawn"})],
        ending="The night has three endings. The locket and the crown decide between them.",
        credits="# Nightbell\nMade with Diorama\n\n# Art and sound\nEvery wall, creature and tune is a recipe. "
        "Open the project, and change one.")
