"""What an action comes to on one device: "up" opens a blind, brightens a lamp and warms a thermostat."""

from dataclasses import replace

from hearthling.home.catalog import Entity
from hearthling.home.kinds import kind_of
from hearthling.home.kinds.cover import only_tilts, tilt_for
from hearthling.plan import Change, How, Op, Prop
from hearthling.understand.house.options import WORDED
from hearthling.understand.lexicon.vocabulary import VERBS
from hearthling.understand.resolve.options import chosen, settings_for, switched
from hearthling.understand.slots import Action, Amount

Effect = tuple[Op, tuple[Change, ...]]
_PERCENTAGES = (Prop.BRIGHTNESS, Prop.SPEED, Prop.POSITION, Prop.VOLUME, Prop.HUMIDITY, Prop.VALUE, Prop.TILT)
_NUMERIC = (Prop.TARGET, *_PERCENTAGES, Prop.FAN_MODE)
_BY_UNIT = {"": _NUMERIC, "%": _PERCENTAGES, "kelvin": (Prop.KELVIN,), "seconds": (Prop.PROGRESS, Prop.DURATION)}
_DEGREES = (Prop.TARGET, Prop.VALUE)
_OPS = frozenset(Op)
_LEAST_KELVIN = 1000
_MOST_NOTCHES = 9


def effect(action: Action, entity: Entity) -> Effect | None:
    """None if its kind can do no such thing. Whether this very device can is for the gate."""
    if action.fade and entity.domain not in ("light", "scene"):
        return None
    if not action.amounts and (change := switched(action, entity)):
        return Op.SET, (change,)
    if Prop.TILT in action.sets:
        return _tilted(action, entity)
    if action.op == "open" and (source := chosen(action, entity)) and source.prop is Prop.SOURCE:  # an app
        return Op.SET, (source,)
    found = _effect(action, entity)
    if found and only_tilts(entity):
        return found[0], tuple(replace(change, prop=Prop.TILT) for change in found[1])
    return found


def _tilted(action: Action, entity: Entity) -> Effect | None:
    if Prop.TILT not in kind_of(entity).props or action.op not in ("", "open", "close", "stop"):
        return None
    if action.op == "stop":
        return Op.STOP, ()
    if action.op and not (action.has_value or action.size or action.comparative):
        return Op.SET, (Change(Prop.TILT, tilt_for(entity, Op(action.op))),)
    changes = _numbers(action, entity, tinted=False)
    return (Op.SET, tuple(changes)) if changes else None


def _effect(action: Action, entity: Entity) -> Effect | None:
    kind = kind_of(entity)
    opens = Prop.POSITION in kind.props and set(action.sets) <= {Prop.POSITION}
    graded = action.size is not None or bool(action.comparative)
    if opens and not action.has_value and action.direction and (action.limit or not graded):
        # "Raise" and "lower" say open and close. A bare "up" or "down" is as loose as "on" or "off".
        up, down = (Op.OPEN, Op.CLOSE) if action.verb in ("raise", "lower") else (Op.ON, Op.OFF)
        op = kind.operation(entity, up if action.direction > 0 else down)
        return (op, ()) if op else None
    if not (action.has_value or action.direction or (opens and graded) or (action.limit and action.op == "on")):
        return _plain(action, entity)
    if action.op in ("open", "close") and not (opens or action.direction):
        return None
    if action.op not in ("", "on", "open", "close", "start", "run", "resume"):
        return None
    changes = _worded(action, entity)
    if changes is None:
        return None
    if not any(change.prop in WORDED and action.choice for change in changes) or not any(
        amount.share for amount in action.amounts
    ):
        numbers = _numbers(action, entity, tinted=bool(changes))
        if numbers is None:
            return None
        changes += numbers
    if any(c.how is How.UP_TO for c in changes) and not kind.can_set(entity, Prop.BRIGHTNESS):
        return Op.ON, ()
    return (Op.SET, tuple(changes)) if changes else None


def _plain(action: Action, entity: Entity) -> Effect | None:
    kind = kind_of(entity)
    if action.op not in _OPS or (action.sets and set(action.sets) <= set(WORDED) - {Prop.SOURCE}):
        return None
    verb = Op(action.op)
    if Prop.VOLUME in action.sets and verb in (Op.ON, Op.OFF):  # "turn the sound off"
        verb = Op.UNMUTE if verb is Op.ON else Op.MUTE
    elif action.sets and not set(action.sets) & set(kind.props):
        return None
    return (verb, ()) if kind.operation(entity, verb) else None


def _worded(action: Action, entity: Entity) -> list[Change] | None:
    """The colour, mode or option. One word may be any of them, and each kind takes the sense that it has."""
    kind = kind_of(entity)
    if Prop.COLOR in kind.props and (action.color or action.white):
        if action.color:
            return [Change(Prop.COLOR, action.color)]
        return [Change(Prop.KELVIN, action.white or 0, unit="named")]
    if option := chosen(action, entity):
        return [option]
    if not (action.color or action.mode or action.white or action.choice):
        return []
    if any(amount.share for amount in action.amounts) and not (action.color or action.white or action.mode):
        return []
    if action.direction and Prop.TARGET in kind.props:
        return []
    props = [Prop.COLOR] * (Prop.COLOR in kind.props and Prop.EFFECT not in action.sets) + settings_for(action, entity)
    if action.sets and set(action.sets) <= set(WORDED) and not set(action.sets) & set(kind.props):
        return None
    prop = next(iter(props), Prop.VALUE)
    if prop is Prop.VALUE or action.color or (action.white and not action.mode) or (action.mode and prop is Prop.COLOR):
        return None
    return [Change(prop, action.mode or action.choice)]  # the gate says what it could have been


def _numbers(action: Action, entity: Entity, *, tinted: bool) -> list[Change] | None:
    props = kind_of(entity).props
    direction = action.direction or {"open": 1, "close": -1, "on": 1}.get(action.op, 0)
    leads = [amount.lead for amount in action.amounts]
    spans = leads in (["from", "to"], ["", "to"], ["to", "to"]) and kind_of(entity).can_set(entity, Prop.LOW)
    if (leads == ["between"] * 2 and Prop.LOW in props) or (spans and not action.direction):
        low, high = sorted(amount.number for amount in action.amounts)
        unit = action.amounts[-1].unit
        return [Change(Prop.LOW, low, unit=unit), Change(Prop.HIGH, high, unit=unit)]
    changes: list[Change] = []
    if leads == ["from"] or ("from" in leads and action.verb == "keep"):
        return None
    for amount in (amount for amount in action.amounts if amount.lead != "from"):
        prop = _prop(action, amount, props)
        if amount.lead == "for" and prop is not Prop.TARGET:  # only a thermostat is set "for" a number
            return None
        change = prop and _amount(action, amount, prop, direction)
        if not change or any(other.prop is prop for other in changes):
            return None
        changes.append(change)
    if changes or not (action.direction or action.size or action.limit or action.comparative):
        return changes
    if tinted and action.white:
        return []
    prop = _prop(action, Amount(0), props)
    if prop is None or not direction:
        return None
    direction *= -1 if prop is Prop.KELVIN else 1  # a warmer light has fewer kelvin
    own = VERBS[action.verb].number if action.verb in VERBS else None
    if action.limit:
        return None if prop is Prop.TARGET else [Change(prop, max(direction, 0), How.SHARE)]
    if own and not (action.size or action.comparative):
        return [Change(prop, own, How.UP_TO if direction > 0 else How.DOWN_TO)]
    return [Change(prop, direction * (action.size or 1), How.STEP)]


def _prop(action: Action, amount: Amount, props: tuple[Prop, ...]) -> Prop | None:
    fitting = _BY_UNIT.get(amount.unit, _DEGREES)
    if action.sets in ((Prop.LOW,), (Prop.HIGH,)):
        return Prop(action.sets[0]) if Prop.LOW in props else None
    if not amount.unit and (amount.number >= _LEAST_KELVIN or Prop.KELVIN in action.sets) and Prop.KELVIN in props:
        fitting = (Prop.KELVIN,)
    named = [prop for prop in props if prop in action.sets and prop in fitting]
    beside_a_color = action.color or action.white or len(action.amounts) > 1
    if action.sets and not named and not beside_a_color and Prop.VALUE not in props:
        return None
    return next(iter(named or [prop for prop in props if prop in fitting]), None)


def _amount(action: Action, amount: Amount, prop: Prop, direction: int) -> Change | None:
    own = action.verb in VERBS and VERBS[action.verb].number  # "dim it 20%" is how dim, not how much dimmer
    relative = amount.lead == "by" or (
        not amount.lead and not amount.share and bool(action.comparative or (action.direction and not own))
    )
    if relative and not direction:
        return None
    if amount.share:
        if prop is Prop.TARGET:  # is an air conditioner "on high" warm or cold?
            return None
        return (
            Change(prop, 1 + direction * amount.number, How.TIMES)
            if relative
            else Change(prop, amount.number, How.SHARE)
        )
    unit = amount.unit if amount.unit in ("°C", "°F") else ""
    if relative:
        return Change(prop, amount.number * direction * (-1 if prop is Prop.KELVIN else 1), How.BY, unit)
    if prop is Prop.SPEED and not amount.unit and amount.number in range(1, _MOST_NOTCHES + 1):
        unit = "notch"
    return Change(prop, amount.number, How.TO, unit)
