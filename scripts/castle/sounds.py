"""Recipes for the synthesiser: every sound, the fixed names included, and the music."""

from typing import Any

from files import Json, music_path, sound_path, write

Glide = float | tuple[float, ...]


def tone(wave: str, pitch: Glide, length: float, **keys: Any) -> Json:
    return {"wave": wave, "pitch": pitch, "length": length, **keys}


def hiss(cutoff: Glide, length: float, **keys: Any) -> Json:
    return {"wave": "noise", "cutoff": cutoff, "length": length, "filter": "band", "resonance": 0.5, **keys}


def thud(pitch: float, length: float = 0.16, **keys: Any) -> Json:
    return tone("sine", (pitch * 2, pitch, pitch * 0.7), length, fade=3, **keys)


def clank(pitch: float, length: float = 0.3, **keys: Any) -> Json:
    return tone("sine", pitch, length, fm=(2.41, 1.6), fade=4, **keys)


def rattle(rate: Glide, cutoff: Glide, length: float, **keys: Any) -> Json:
    return tone("crackle", rate, length, **{"cutoff": cutoff, "filter": "band", "resonance": 0.85, "fade": 1, **keys})


def voice(pitch: Glide, vowel: Glide, length: float, **keys: Any) -> Json:
    return tone("saw", pitch, length, **{"cutoff": vowel, "resonance": 0.7, "attack": 0.03, "fade": 1, **keys})


def harp(pitch: float, *steps: int, interval: float = 0.07) -> Json:
    return tone("triangle", pitch, 0.5, steps=steps, interval=interval, fade=4)


def bell(pitch: float, length: float) -> list[Json]:
    """A bell's hum, prime, minor third, fifth and nominal."""
    partials = ((0.5, 0.6, 1), (1, 0.8, 0.8), (1.19, 0.7, 0.6), (1.5, 0.3, 0.4), (2, 0.9, 0.5), (3.01, 0.3, 0.2))
    return [tone("sine", pitch * ratio, length * lasts, volume=volume, fade=3) for ratio, volume, lasts in partials]


def cries(name: str, pitch: float, room: float, *extra: Json, **keys: Any) -> dict[str,
                                                                                   tuple[float, float, list[Json]]]:
    return {f"{name}_alert": (0.6, room, [voice((pitch * 0.8, pitch * 1.3, pitch * 1.2, pitch), (500, 1200, 700), 0.8,
                                                **keys), *extra]),
            f"{name}_pain": (0.55, room, [voice((pitch * 1.7, pitch * 1.2), (1500, 800), 0.18, **keys), thud(110),
                                          *extra]),
            f"{name}_die": (0.65, room, [voice((pitch * 1.6, pitch, pitch * 0.5), (1400, 700, 250), 1, **keys),
                                         *extra])}


# By name: the volume, the room and the layers.
SOUNDS: dict[str, tuple[float, float, list[Json]]] = {
    "swing": (0.5, 0.1, [hiss((500, 2600, 700), 0.22, attack=0.07, fade=1), clank(2100, 0.2, volume=0.04)]),
    "crossbow": (0.65, 0.25, [tone("saw", (190, 120), 0.22, cutoff=(3000, 400), fade=4), thud(80),
                              hiss((4000, 1500), 0.1, volume=0.5)]),
    "ember": (0.65, 0.35, [hiss((250, 1500, 300), 0.55, attack=0.04, drive=3), rattle(90, 2500, 0.5, volume=0.5),
                           thud(60, 0.3)]),
    "hex": (0.5, 0.6, [tone("sine", (300, 820, 380), 0.5, fm=(1.5, 2), vibrato=(14, 1), attack=0.05),
                       hiss((3000, 800), 0.4, volume=0.4)]),
    "bite": (0.6, 0.1, [voice((150, 90), (1200, 500), 0.18, drive=8, tremolo=(38, 0.7)), hiss(2600, 0.04, start=0.14)]),
    **cries("wolf", 390, 0.5, vibrato=(5, 0.3)), **cries("archer", 140, 0.3, drive=2),
    **cries("knight", 78, 0.5, clank(520, volume=0.5), drive=5), **cries("wraith", 560, 0.9, vibrato=(7, 1.2)),
    **cries("king", 62, 0.9, hiss((300, 900, 200), 0.6, volume=0.4), drive=7, tremolo=(24, 0.4)),
    "bones_alert": (0.55, 0.4, [rattle((20, 45), 1500, 0.5), hiss((900, 1800), 0.5, volume=0.15, attack=0.2)]),
    "bones_pain": (0.6, 0.3, [rattle(90, 1200, 0.14), thud(190, 0.08, volume=0.5)]),
    "bones_die": (0.65, 0.4,
                  [rattle((110, 40, 10), (1800, 800), 0.8), thud(140, volume=0.4, steps=(0, -3, 2), interval=0.16)]),
    "squeak": (0.35, 0.4, [tone("triangle", (2600, 3500, 2300), 0.06, steps=(0, 2, -1), interval=0.08)]),
    "bell": (0.85, 0.8, bell(196, 4)), "chime": (0.5, 0.6, bell(587, 1.4)),
    "tick": (0.45, 0.2, [clank(900, 0.05), thud(210, 0.05)]),
    "coins": (0.4, 0.2, [clank(2300, 0.16, steps=(0, 4, 1, 6), interval=0.045)]),
    "drink": (0.45, 0.1, [tone("sine", (220, 520), 0.08, steps=(0, 2, 5), interval=0.11, attack=0.015)]),
    "smash": (0.65, 0.3, [rattle((200, 25), 700, 0.4), thud(90)]),
    "chain": (0.55, 0.5, [rattle(26, 2100, 1.1), hiss(140, 1.1, fade=0.5, volume=0.6),
                          clank(180, 0.4, start=1, volume=0.4)]),
    "door_open": (0.4, 0.4, [voice((55, 95, 70, 130), (700, 1300), 0.6, resonance=0.9, filter="band"),
                             clank(700, 0.06, volume=0.3)]),
    "door_close": (0.5, 0.5, [thud(65, 0.3), clank(600, 0.08, start=0.05, volume=0.25)]),
    "door_locked": (0.5, 0.3, [clank(420, 0.09, steps=(0, 1, 0), interval=0.09), thud(90)]),
    "switch": (0.55, 0.4, [rattle(45, 1300, 0.2), clank(260, 0.25, start=0.18, volume=0.5),
                           thud(80, start=0.18, volume=0.5)]),
    "push_wall": (0.6, 0.5, [hiss((110, 170, 100), 1.3, fade=0.4, tremolo=(11, 0.5), attack=0.1),
                             rattle(60, 600, 1.3, volume=0.4)]),
    "empty": (0.3, 0, [thud(260, 0.05)]), "step": (0.2, 0.15, [thud(75, 0.08), hiss(1100, 0.04, volume=0.4)]),
    "splash": (0.3, 0.4,
               [hiss((700, 2400, 1200), 0.25, attack=0.03), tone("sine", (400, 900), 0.05, start=0.1, volume=0.2)]),
    "teleport": (0.5, 0.7, [hiss((200, 2800), 0.5, attack=0.35, fade=0.2),
                            tone("sine", (147, 440), 0.55, fm=(1.5, 2), attack=0.3, volume=0.5)]),
    "secret": (0.5, 0.6, [harp(440, 0, 3, 7, 10, 14, 19)]),
    "pickup_key": (0.5, 0.4, [clank(1500, 0.2), harp(587, 0, 7, 12)]),
    "pickup_ammo": (0.4, 0.1, [rattle(70, 1700, 0.16), thud(170, 0.07, volume=0.4)]),
    "pickup_weapon": (0.55, 0.5, [hiss((2500, 6000), 0.3, resonance=0.9), harp(294, 0, 7, 12, 16)]),
    "player_hurt": (0.6, 0.1, [voice((165, 115), (900, 450), 0.2, drive=3), thud(70)]),
    "player_die": (0.7, 0.5, [voice((170, 130, 65), (1000, 600, 250), 0.9, drive=3),
                              clank(310, 0.4, start=0.7, volume=0.5)]),
    "explosion": (0.75, 0.5, [hiss((1400, 300, 90), 0.7, filter="low", drive=4),
                              rattle((120, 15), 2000, 0.7, volume=0.4), thud(50, 0.4)]),
    "plasma_hit": (0.45, 0.3, [thud(130, 0.1), hiss((2400, 600), 0.14)]), "ricochet": (0.4, 0.4, [clank(1350, 0.22)]),
    "message": (0.25, 0.4, [harp(587, 0, 7)]),
    "win": (0.6, 0.6, [harp(294, 0, 7, 12, 16, 19, 24, interval=0.11), *bell(294, 2)]),
    "lose": (0.6, 0.7, bell(98, 3)), "menu_move": (0.25, 0.2, [tone("triangle", 440, 0.12, fade=4)]),
    "menu_choose": (0.35, 0.4, bell(880, 0.6)),
}
LOOPS = {
    "wind": [hiss((260, 520, 330, 700, 260), 4, resonance=0.8, attack=1, release=1, fade=0, start=start)
             for start in (0, 3)],
    "river": [hiss(1100, 7, attack=1, release=1, fade=0, tremolo=(3, 0.3), volume=0.5), rattle(40, 800, 6, fade=0)],
    "drips": [tone("sine", (700, 1700), 0.05, start=start, steps=(step,))
              for start, step in ((0.3, 0), (1.9, 4), (2.4, -3), (4.6, 2))],
}

LUTE = [tone("saw", 440, 0.9, cutoff=(2400, 600, 300), fade=4), tone("triangle", 440, 1.1, fade=3, volume=0.7)]
FLUTE = [{"wave": "triangle", "pitch": 440, "attack": 0.06, "release": 0.15, "fade": 0.3, "vibrato": (5, 0.14)}]
VIOL = [{"wave": "saw", "pitch": 440, "cutoff": 800, "attack": 0.12, "release": 0.25, "fade": 0.2,
         "vibrato": (5, 0.08)}]
CHOIR = [{"wave": "saw", "pitch": pitch, "cutoff": 650, "resonance": 0.6, "attack": 0.6, "release": 0.8, "fade": 0.1}
         for pitch in (439, 441.5)]
ORGAN = [{"wave": "sine", "pitch": 440 * ratio, "volume": 1 / ratio, "attack": 0.03, "release": 0.15, "fade": 0}
         for ratio in (1, 2, 3)]
DRUM = [thud(62, 0.35), hiss(500, 0.08, volume=0.4)]
TABOR = [hiss(1900, 0.1, fade=4), thud(170, 0.07, volume=0.5)]
CHIMES = [tone("sine", 440, 2.2, fm=(3.5, 0.9), fade=4)]

# One tune, Elin's lullaby, in three beats to the bar. Each piece of music is a setting of it or of its chords.
LULLABY = {
    "tune": "d5 - - e5 f5 - | a5 - - - g5 f5 | e5 - - d5 c5 - | e5 - - - - . | f5 - - e5 d5 - | bb4 - d5 - f5 - | e5 "
    "- - d5 c#5 - | d5 - - - - .",
    "reply": "a5 - - bb5 a5 - | g5 - f5 - g5 - | a5 - - g5 f5 - | e5 - - - c5 - | d5 - - e5 f5 - | g5 - - f5 e5 d5 | "
    "c#5 - e5 - a4 - | d5 - - - - .",
}
CHORDS = ["d3 a3 f4", "f3 c4 a4", "c3 g3 e4", "a2 e3 c4", "d3 a3 f4", "bb2 f3 d4", "a2 e3 c#4", "d3 a3 d4"]
REPLY_CHORDS = ["f3 c4 a4", "c3 g3 e4", "f3 c4 a4", "c3 g3 e4", "bb2 f3 d4", "g2 d3 bb3", "a2 e3 c#4", "d3 a3 d4"]


def piece(name: str, tempo: int, figure: str, *tracks: tuple[str, list[Json], float, float], major: bool = False,
          **patterns: str) -> None:
    """`figure` is a bar of accompaniment, of a chord's three notes. A track is its part, volume and pan."""
    def bars(bar: str) -> str:
        return " | ".join(bar.format(*chord.split()) for chord in CHORDS + REPLY_CHORDS)

    known = {**LULLABY, "figure": bars(figure), "held": bars("{0}+{1}+{2} - - - - -"), "bass": bars("{0} - - - {0} -"),
             **patterns}
    if major:
        for flat, sharp in (("bb", "b"), ("f", "f#"), ("c#", "c"), ("c", "c#")):
            known = {key: notes.replace(flat, sharp) for key, notes in known.items()}
    write(music_path(name), {
        "tempo": tempo, "steps": 2, "volume": 0.5,
        "patterns": {key: notes for key, notes in known.items() if any(key in each[0] for each in tracks)},
        "tracks": [{"play": play, "volume": volume, "pan": pan, "echo": 0.3, "layers": layers}
                   for play, layers, volume, pan in tracks]})


def make() -> None:
    for name, (volume, room, layers) in SOUNDS.items():
        write(sound_path(name), {"volume": volume, "room": room, "layers": layers})
    for name, layers in LOOPS.items():
        write(sound_path(name), {"volume": 0.4, "room": 0.6, "loop": 6, "layers": layers})
    toll = "d4" + " ." * 23
    piece("lullaby", 84, "{0} {1} {2} {1} {2} {1}", ("figure", LUTE, 0.4, -0.3), ("tune reply", FLUTE, 0.4, 0.2),
          ("bass-12", VIOL, 0.2, 0))
    piece("march", 126, "{0} {0} {1} {0} {2} {1}", ("figure", LUTE, 0.35, -0.3),
          ("tune-12 reply-12 .tune reply", VIOL, 0.45, 0.25),
          ("bass-12", VIOL, 0.3, 0), ("drum", DRUM, 0.6, 0), ("tabor", TABOR, 0.25, 0.4), drum="x . . . o .",
          tabor=". . x o x . | . . x o x o")
    piece("vespers", 72, "{2} . . . {1} .", ("held", ORGAN, 0.2, -0.2), ("tune-12 reply-12", CHOIR, 0.4, 0.2))
    piece("dirge", 66, "{0} . . {1} . .", ("held-12", CHOIR, 0.25, -0.2), ("tune .reply", CHIMES, 0.22, 0.4),
          ("heart", DRUM, 0.4, 0), ("toll-12", bell(440, 4), 0.2, -0.3), heart="x o . . . .", toll=toll)
    piece("ascent", 108, "{0} {1} {2} {1} {0} {2}", ("figure+5 figure+7", ORGAN, 0.2, -0.3),
          ("held-7 held-5", CHOIR, 0.2, 0.2),
          ("tune-7 reply-7 tune-5 reply-5", FLUTE, 0.4, 0.3), ("drum", DRUM, 0.5, 0), drum="x . . . . o | x . . . o .")
    piece("king", 176, "{0} {2} {1} {2} {0} {1}", ("figure", ORGAN, 0.25, -0.3),
          ("tune-12 reply-12 tune reply", ORGAN, 0.35, 0.3),
          ("bass-12", VIOL, 0.45, 0), ("drum", DRUM, 0.7, 0), ("tabor", TABOR, 0.3, 0.3),
          ("toll", bell(440, 3), 0.25, -0.4),
          drum="x . o x . o", tabor=". x . . x o", toll=toll)
    piece("dawn", 100, "{0} {1} {2} {1} {2} {1}", ("figure", LUTE, 0.4, -0.3), ("tune reply", FLUTE, 0.4, 0.2),
          ("tune reply", CHIMES, 0.12, 0.5), ("held", CHOIR, 0.12, 0), major=True)
