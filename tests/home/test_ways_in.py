import pytest

from hearthling.home.catalog import Entity, WayIn
from hearthling.home.ways_in import classify


def reason(entity_id, name, area="", marks=None, **attributes):
    return classify(Entity(f"{entity_id}.x", name, "off", attributes), area, labelled=False, marks=marks or {})


@pytest.mark.parametrize(
    ("domain", "name"),
    [
        *(("switch", name) for name in ("Garage Door Left", "Door Strike", "Gate Opener 2", "GarageDoor1", "Garage")),
        *(("switch", name) for name in ("Garage 2 Relay", "Front Door Buzzer", "Side Maglock", "Burglar Alarm")),
        *(("cover", name) for name in ("Garage Door 2", "Roller Door", "Carport", "ratgdo v2.5", "Garage Shutter")),
        *(("button", name) for name in ("Intercom Open Door", "Pedestrian Gate", "Nuki Unlatch")),
        *(("script", name) for name in ("Open the Garage", "Let the cleaner in", "Disarm", "Alarm Off")),
        ("input_boolean", "Gate Trigger"),
        ("light", "Gate Opener"),
    ],
)
def test_a_name_that_may_be_a_way_ins_makes_it_one(domain, name):
    assert reason(domain, name) is WayIn.NAME


@pytest.mark.parametrize(
    ("domain", "name"),
    [
        *(("switch", name) for name in ("Garage Door Light", "Garage Freezer", "Garage Workbench", "Outdoor Plug")),
        *(("switch", name) for name in ("Front Door Camera Recording", "Doorbell Chime", "Washer Child Lock")),
        *(("cover", name) for name in ("Patio Door Blind", "Garage Window", "Lounge Left", "Projector Screen")),
        *(("script", name) for name in ("Close the Garage", "Lock the Doors", "Good Night")),
        ("light", "Front Door"),
        ("valve", "Gate Valve"),
        ("binary_sensor", "Garage Door"),
    ],
)
def test_what_is_only_near_a_door_is_none(domain, name):
    assert reason(domain, name) is None


def test_a_covers_class_counts_unless_its_name_is_a_garages():
    assert reason("cover", "Big One", device_class="garage") is WayIn.KIND
    assert reason("cover", "Garage Door", device_class="shutter") is WayIn.NAME
    assert reason("cover", "Patio Door", device_class="shutter") is None


def test_a_cover_that_says_nothing_of_itself_is_doubted_at_the_edge_of_the_house():
    assert reason("cover", "Shelly 2", "Driveway") is WayIn.NAME
    assert reason("cover", "Shelly 2", "Bedroom") is None
    assert reason("cover", "Shelly 2", "Hall", supported_features=15) is None


def test_an_admin_overrules_a_name_and_never_a_kind():
    assert reason("switch", "Relay 3", marks={"switch.x": True}) is WayIn.MARK
    assert reason("switch", "Garage", marks={"switch.x": False}) is None
    assert reason("lock", "Parcel Box", marks={"lock.x": False}) is WayIn.KIND
