"""The entity types. The bat's is made in the window."""

from typing import Any

from files import Json, sound_path, sprite_path, texture_path, write

FIRE: Json = {"tint": "ff8830", "waver": "flicker"}


def define(key: str, role: str, name: str, **keys: Any) -> None:
    write(f"entities/{key}.json", {"role": role, "name": name, "sprite": sprite_path(key), **keys})


def blow(damage: int, wind_up: float, reload: float, sound: str = "swing", **keys: Any) -> Json:
    return {"attack": "melee", "damage": damage, "wind_up": wind_up, "reload": reload, "sound": sound_path(sound),
            **keys}


def missile(look: str, speed: float, damage: int, wind_up: float, reload: float, sound: str, **keys: Any) -> Json:
    return blow(damage, wind_up, reload, sound, attack="missile", missile_sprite=sprite_path(look), missile_speed=speed,
                **keys)


def enemy(key: str, name: str, health: int, speed: float, voice: str = "", **keys: Any) -> None:
    cries = {f"{cry}_sound": sound_path(f"{voice or key}_{cry}") for cry in ("alert", "pain", "die")}
    define(key, "enemy", name, health=health, speed=speed, **cries, **keys)


def drop(kind: str, chance: int) -> list[Json]:
    return [{"type": kind, "chance": chance}]


def shop(speaker: str, greeting: str, *wares: tuple[str, int, str, int, int]) -> list[str]:
    """A ware has an answer, a price, a counter, the amount and the counter's limit."""
    answers = " ".join(f'"{ware[0]}"' for ware in wares)
    rules = [f'when used: set self.wish 0; ask "{greeting}" {answers} "Nothing" into self.wish as "{speaker}"']
    for number, (_, price, counter, amount, most) in enumerate(wares, 1):
        rules.append(f'when self.wish == {number} if gold >= {price} and {counter} < {most}: add gold -{price}; '
                     f'add {counter} {amount}; sound "{sound_path("coins")}" '
                     f'else say "Either you cannot pay for it, or you do not need it." as "{speaker}"')
    return rules


def fighters() -> None:
    define("hero", "player", "The bellringer", sprite=sprite_path("face"), protection=60, gives={"ammo": 0})
    define("sword", "weapon", "Sword", hand_sprite=sprite_path("sword_hand"), carried=True, ammo=0,
           **blow(26, 0.1, 0.36, reach=1.7))
    define("crossbow", "weapon", "Crossbow", hand_sprite=sprite_path("crossbow_hand"), slot=2, ammo=12, flash=False,
           spread=0,
           **missile("bolt", 18, 46, 0, 0.75, "crossbow"))
    define("ember", "weapon", "Ember", sprite=sprite_path("tome"), hand_sprite=sprite_path("ember_hand"), slot=3,
           ammo=60,
           ammo_counter="mana", ammo_use=12, **missile("fireball", 11, 70, 0, 0.7, "ember", splash=1.8, homing=50))
    enemy("wolf", "Wolf", 40, 2.9, flinch=70, sight=9, **blow(7, 0.3, 0.7, "bite", reach=1.1))
    enemy("skeleton", "Skeleton", 60, 1.8, "bones", flinch=45, overkill=25, drops=drop("coins", 40),
          **blow(12, 0.35, 0.7, reach=1.3))
    enemy("archer", "Crossbowman", 44, 1.3, ammo=4, sight=16, **missile("bolt", 9, 11, 0.5, 1.7, "crossbow"))
    enemy("wraith", "Wraith", 80, 1.4, flying=0.12, flinch=35, drops=drop("philtre", 50),
          **missile("plasma", 4, 14, 0.5, 1.9, "hex", homing=35))
    enemy("knight", "Black knight", 190, 1.5, flinch=10, drops=drop("coins", 100), **blow(26, 0.5, 0.8, reach=1.5))
    enemy("king", "The Hollow King", 1900, 1.5, boss=True, flinch=3, sight=24, **blow(30, 0.55, 0.7, reach=1.9),
          phases=[{"below": 66, "speed": 1.9}, {"below": 33, "speed": 2.3, "sprite": sprite_path("king_unbound")}],
          attacks=[missile("frost", 7, 15, 0.5, 1.3, "hex", **{"from": 3}),
                   missile("frost", 6, 13, 0.5, 1.4, "hex", pellets=3, spread=16, below=66, **{"from": 2.5}),
                   missile("plasma", 4.5, 11, 0.6, 1.5, "hex", pellets=5, spread=34, homing=18, below=33,
                           **{"from": 2})])


def supplies() -> None:
    drink, coins = sound_path("drink"), sound_path("coins")
    define("bread", "pickup", "Bread", health=12, sound=drink)
    define("draught", "pickup", "Healing draught", health=35, sound=drink)
    define("philtre", "pickup", "Mana philtre", gives={"mana": 35}, sound=drink)
    define("bolts", "pickup", "Bolts", sprite=sprite_path("ammo"), ammo=8)
    define("mail", "pickup", "Armour", gives={"armour": 50}, sound=sound_path("pickup_weapon"))
    define("coins", "pickup", "Coins", gives={"gold": 5}, sound=coins)
    define("chalice", "pickup", "Chalice", gives={"gold": 20}, treasure=True, sound=coins)


def people() -> None:
    armour, bolts = ("Armour, 25 gold", 25, "armour", 50, 100), ("Bolts, 10 gold", 10, "ammo", 12, 60)
    health, mana = ("Healing, 10 gold", 10, "health", 50, 100), ("Mana, 10 gold", 10, "mana", 50, 100)
    define("smith", "character", "Smith",
           rules=shop("Bram the smith", "Cold iron for the cold dead. You have {gold} gold.", armour, bolts))
    define("witch", "character", "Herbalist",
           rules=shop("Old Maud", "Nothing grows in the dark, so prices do. You have {gold} gold.", health, mana))
    define("friar", "character", "Friar", rules=shop("Brother Odo", "Alms for the roof? You have {gold} gold.", health,
                                                     armour, bolts))
    for key, name in (("reeve", "Reeve"), ("watchman", "Watchman"), ("prisoner", "Prisoner")):
        define(key, "character", name)
    define("princess", "character", "Princess", flying=0.08)


def furniture() -> None:
    for key, name, brightness, reach, solid in (("torch", "Torch", 17, 3, False), ("brazier", "Brazier", 20, 3, True),
                                                ("candles", "Candles", 9, 2, False),
                                                ("lamp_post", "Lamp post", 16, 3, True),
                                                ("table", "Table", 10, 3, True)):
        define(key, "prop", name, brightness=brightness, reach=reach, solid=solid, **FIRE)
    define("chandelier", "prop", "Chandelier", brightness=13, reach=3, solid=False, hangs=True, **FIRE)
    for key, name in (("grave_fire", "Grave fire"), ("cauldron", "Cauldron")):
        define(key, "prop", name, brightness=17, reach=3, tint="70ff70", waver="pulse")
    for key, name in (("tree", "Dead tree"), ("fir", "Fir"), ("headstone", "Headstone"), ("well", "Well"),
                      ("anvil", "Anvil"),
                      ("column", "Column"), ("bell", "The great bell")):
        define(key, "prop", name)
    define("bones", "prop", "Bones", solid=False)
    define("crown", "prop", "The crown", solid=False, brightness=12, reach=2, tint="60ff70")
    define("barrel", "prop", "Barrel", health=10, drops=drop("coins", 50) + drop("bread", 30))
    define("portcullis", "door", "Portcullis", sprite=texture_path("bars"), see_through="bars", slides="up", speed=1.6,
           sound=sound_path("chain"))


def make() -> None:
    for group in (fighters, supplies, people, furniture):
        group()
