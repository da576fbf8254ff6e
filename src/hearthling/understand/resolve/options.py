"""What an action comes to on a setting that takes words: a mode, a source, an effect, or one that is on or off."""

from hearthling.home.catalog import Entity
from hearthling.home.kinds import kind_of
from hearthling.plan import Change, How, Prop
from hearthling.understand.house.options import NAMED_ALONE, SWITCHED, WORDED, option_key, options_of
from hearthling.understand.lexicon.abilities import listed
from hearthling.understand.lexicon.tokens import stems
from hearthling.understand.slots import Action

_ON, _OFF = ("on", "start", "resume"), ("off", "stop")
_USUAL_ON = ("on", "all", "both", "vertical", "swing", "auto")
_AWAY = ("away", "vacation", "holiday")


def settings_for(action: Action, entity: Entity) -> list[Prop]:
    """Those of the device's worded settings that the action may mean."""
    props = [prop for prop in WORDED if prop in kind_of(entity).props]
    if named := [Prop(prop) for prop in action.sets if prop in props]:
        return [prop for prop in named if kind_of(entity).can_set(entity, prop)] or named
    if action.sets and set(action.sets) <= set(WORDED):
        return []
    # Is a heater "on high" hot, or is its fan fast?
    level = entity.domain == "climate" and any(amount.share for amount in action.amounts)
    return [prop for prop in props if prop in NAMED_ALONE and not (level and prop is Prop.FAN_MODE)]


def chosen(action: Action, entity: Entity) -> Change | None:
    """The option that the action names."""
    if not (action.choice or action.mode) or (action.direction and action.white):
        return None
    props, wanted = settings_for(action, entity), option_key(action.choice)
    if wanted in _AWAY and kind_of(entity).can_set(entity, Prop.AWAY):
        return Change(Prop.AWAY, "on")
    keys = [option_key(action.mode), *["heatcool"] * (action.mode == "auto"), wanted]
    for prop in props:
        options = options_of(entity, prop)
        if key := next((key for key in keys if key and key in options), None):
            return Change(prop, options[key])
    words = set(stems(action.choice))
    for prop in props if words and not action.mode else ():
        partial = [option for option in kind_of(entity).choices(entity, prop) if words <= set(stems(option))]
        if len(partial) == 1:
            return Change(prop, partial[0])
    return None


def switched(action: Action, entity: Entity) -> Change | None:
    """ "Shuffle on", "stop the swing", "turn off eco mode", and on, off and next for a selector."""
    kind = kind_of(entity)
    if action.choice:
        return _ended(action, entity) if action.op in _OFF else None
    if action.verb == "boost" and not (action.sets or action.size) and "boost" in options_of(entity, Prop.MODE):
        return Change(Prop.MODE, options_of(entity, Prop.MODE)["boost"])
    if entity.domain in ("select", "input_select") and not action.sets:
        if action.op in ("next", "previous"):
            return Change(Prop.MODE, 1 if action.op == "next" else -1, How.STEP)
        option = options_of(entity, Prop.MODE).get(action.op) if action.op in ("on", "off") else None
        return Change(Prop.MODE, option) if option else None
    if not set(action.sets) & {*SWITCHED, Prop.EFFECT, Prop.DIRECTION} or not (props := settings_for(action, entity)):
        return None
    prop, options = props[0], options_of(entity, props[0])
    if prop is Prop.MODE:  # "away mode" is a preset of a thermostat
        away = next((options[key] for key in _AWAY if key in options), "away")
        return _ended(Action(choice=away), entity) if action.op in _OFF else Change(prop, away)
    now = option_key(str(kind.read(entity, prop, "") or "off"))
    if prop is Prop.DIRECTION:
        return Change(prop, "forward" if now == "reverse" else "reverse") if action.op == "toggle" else None
    if action.op in _OFF or (action.op == "toggle" and now != "off"):
        return Change(prop, _neutral(options) or "off")
    if action.op not in (*_ON, "toggle") or prop is Prop.EFFECT:
        return None
    return Change(prop, next((options[key] for key in _USUAL_ON if key in options), "on"))


def _ended(action: Action, entity: Entity) -> Change | None:
    """Back to no preset or effect, on a device that has the one named."""
    if (change := chosen(action, entity)) is None:
        return None
    if change.prop is Prop.AWAY:
        return Change(Prop.AWAY, "off")
    if not kind_of(entity).shows(entity, change.prop, str(change.value), ""):
        return None
    options = options_of(entity, change.prop)
    if change.prop is Prop.MODE and entity.domain in ("climate", "water_heater"):  # "off" would switch off the heating
        options.pop("off", None)
    if neutral := _neutral(options):
        return Change(change.prop, neutral)
    speed = entity.number("percentage") or 50
    return Change(Prop.SPEED, speed) if entity.domain == "fan" and change.prop is Prop.MODE else None


def _neutral(options: dict[str, str]) -> str | None:
    return next((options[key] for key in map(option_key, listed("neutral")) if key in options), None)
