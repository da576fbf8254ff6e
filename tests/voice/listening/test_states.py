import pytest

from hearthling.settings.listen import ListenSettings
from hearthling.voice.listening.states import TABLE, Event, State, StateMachine, time_limits


def reachable(start):
    found = {start}
    while more := {target for state in found for target in TABLE[state].values()} - found:
        found |= more
    return found


@pytest.mark.parametrize("state", State)
def test_every_state_leads_to_every_other_and_a_fault_leads_to_idle(state):
    assert reachable(state) == set(State)
    machine = StateMachine()
    machine.state = state
    machine.fire(Event.FAULT)
    assert machine.state is State.IDLE


def test_a_move_outside_the_table_is_refused():
    machine = StateMachine()
    with pytest.raises(KeyError):
        machine.fire(Event.SENT)
    assert machine.state is State.IDLE


def test_only_the_states_that_wait_for_people_have_no_time_limit():
    assert set(State) - set(time_limits(ListenSettings())) == {State.IDLE, State.DEAF}
