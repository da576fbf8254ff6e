# Every service and feature flag of the domains that Hearthling works, each with a sentence or the reason that it has none.
# A row is [sentence, service, feature]. Its device has all of its domain's features, unless a fourth item lists those
# that it `has` or `lacks`; that may also give its `state`. `shows` has the attributes that come with a feature.
alarm_control_panel:
  device: {name: Guard}
  rows:
    - [arm the guard in home mode, alarm_arm_home, ARM_HOME]
    - [arm the guard in away mode, alarm_arm_away, ARM_AWAY]
    - [arm the guard for the night, alarm_arm_night, ARM_NIGHT]
    - [set the guard to holiday mode, alarm_arm_vacation, ARM_VACATION]
    - [arm the guard in bypass mode, alarm_arm_custom_bypass, ARM_CUSTOM_BYPASS]
    - [disarm the guard, alarm_disarm, null, {state: armed_home}]
  left_out:
    alarm_trigger: &panic It may call out the police, and anybody in earshot could ask.
    TRIGGER: *panic
assist_satellite:
  device: {name: Puck}
  rows:
    - [announce that tea is ready, announce, ANNOUNCE]
  left_out:
    start_conversation: &listens It would open a microphone in another room.
    ask_question: *listens
    START_CONVERSATION: *listens
automation:
  device: {name: Porch Watch, state: "on"}
  rows:
    - [enable porch watch, turn_on, null, {state: "off"}]
    - [disable porch watch, turn_off]
    - [trigger porch watch, trigger]
button:
  device: {name: Chime}
  rows: [[press the chime, press]]
calendar:
  device: {name: Home Calendar, events: [{summary: Choir, day: 2, at: "19:00"}]}
  rows:
    - [add yoga to the calendar tomorrow at 6 pm, create_event, CREATE_EVENT]
    - [what's on the calendar tomorrow, get_events]
    - [[delete choir from the calendar, "yes"], delete_event, DELETE_EVENT]
    - [[reschedule choir to tomorrow at 8 pm, "yes"], update_event, UPDATE_EVENT]
climate:
  device: {name: Split Unit, can: [target, range]}
  shows:
    TARGET_HUMIDITY: {min_humidity: 30, max_humidity: 70}
    FAN_MODE: {fan_modes: [low, high]}
    PRESET_MODE: {preset_modes: [none, comfort]}
    SWING_MODE: {swing_modes: ["off", "on"]}
    SWING_HORIZONTAL_MODE: {swing_horizontal_modes: ["off", "on"]}
  rows:
    - [set the split unit to 21, set_temperature, TARGET_TEMPERATURE, {lacks: [TARGET_TEMPERATURE_RANGE]}]
    - [set the split unit between 18 and 23, set_temperature, TARGET_TEMPERATURE_RANGE]
    - [set the humidity of the split unit to 45%, set_humidity, TARGET_HUMIDITY]
    - [set the split unit fan speed to high, set_fan_mode, FAN_MODE]
    - [put the split unit in comfort mode, set_preset_mode, PRESET_MODE]
    - [turn on swing for the split unit, set_swing_mode, SWING_MODE]
    - [turn on horizontal swing for the split unit, set_swing_horizontal_mode, SWING_HORIZONTAL_MODE]
    - [set the split unit to cool, set_hvac_mode]
    - [turn on the split unit, turn_on, TURN_ON, {state: "off"}]
    - [turn off the split unit, turn_off, null, {attributes: {hvac_modes: [heat]}}]
  left_out:
    TURN_OFF: The mode "off" is used where there is one, and the service is tried where there is none.
counter:
  device: {name: Cups}
  rows:
    - [set cups to 4, set_value]
    - [reset cups, reset]
  left_out:
    increment: &worked_out The new value is worked out and set, so that the reply can give it.
    decrement: *worked_out
cover:
  device: {name: Study Blind, class: blind}
  rows:
    - [open the study blind, open_cover, OPEN]
    - [close the study blind, close_cover, CLOSE, {state: open}]
    - [set the study blind to 30%, set_cover_position, SET_POSITION]
    - [stop the study blind, stop_cover, STOP, {state: opening}]
    - [tilt the study blind to 30%, set_cover_tilt_position, SET_TILT_POSITION]
    - [open the study blind, open_cover_tilt, OPEN_TILT, {has: [OPEN_TILT, CLOSE_TILT, SET_TILT_POSITION]}]
    - [close the study blind, close_cover_tilt, CLOSE_TILT, {has: [OPEN_TILT, CLOSE_TILT, SET_TILT_POSITION]}]
    - [stop the study blind, stop_cover_tilt, STOP_TILT, {lacks: [STOP]}]
  left_out:
    toggle_cover_tilt: Slats are asked to open or to close.
    SPEED: A cover moves at its usual speed. "Slowly" and "quickly" are more often manners than a setting.
date:
  device: {name: Holiday Start, state: "2020-01-01"}
  rows: [[set holiday start to May 4th, set_value]]
datetime:
  device: {name: Next Feed, state: "2020-01-01T10:00:00+00:00"}
  rows: [[set next feed to tomorrow at 9 am, set_value]]
fan:
  device: {name: Desk Fan, state: "on"}
  shows:
    PRESET_MODE: {preset_modes: [breeze]}
  rows:
    - [set the desk fan to 70%, set_percentage, SET_SPEED]
    - [make the desk fan oscillate, oscillate, OSCILLATE]
    - [reverse the desk fan, set_direction, DIRECTION]
    - [put the desk fan in breeze mode, set_preset_mode, PRESET_MODE]
    - [turn off the desk fan, turn_off, TURN_OFF]
    - [turn on the desk fan, turn_on, TURN_ON, {state: "off"}]
  left_out:
    increase_speed: *worked_out
    decrease_speed: *worked_out
humidifier:
  device: {name: Mister, state: "on"}
  shows:
    MODES: {available_modes: [normal, baby]}
  rows:
    - [set the mister to baby mode, set_mode, MODES]
    - [set the mister to 50%, set_humidity]
    - [turn on the mister, turn_on, null, {state: "off"}]
    - [turn off the mister, turn_off]
input_boolean: &switch
  device: {name: Pump}
  rows:
    - [turn on the pump, turn_on]
    - [turn off the pump, turn_off, null, {state: "on"}]
input_button:
  device: {name: Chime}
  rows: [[press the chime, press]]
input_datetime:
  device: {name: Bath Time, state: "18:00:00", attributes: {has_time: true}}
  rows: [["set bath time to 6:45", set_datetime]]
input_number:
  device: &number {name: Depth, attributes: {min: 0, max: 9}}
  rows: [[set the depth to 4, set_value]]
  left_out: {increment: *worked_out, decrement: *worked_out}
input_select:
  device: &select {name: Season, state: Spring, attributes: {options: [Spring, Summer]}}
  rows: [[set the season to summer, select_option], [next season, select_option]]
  left_out:
    <<: &by_name {select_next: *worked_out, select_previous: *worked_out, select_first: &named It is chosen by its name., select_last: *named}
    set_options: &setup It is a part of setting up the house.
input_text: &text
  device: {name: Notice, state: Hello}
  rows: [[set the notice to back soon, set_value]]
lawn_mower:
  device: {name: Mower}
  rows:
    - [start the mower, start_mowing, START_MOWING]
    - [pause the mower, pause, PAUSE, {state: mowing}]
    - [send the mower home, dock, DOCK, {state: mowing}]
    - [stop the mower, stop, STOP, {state: mowing, has: [START_MOWING, STOP]}]
light:
  device: {name: Desk Lamp, state: "on"}
  shows:
    EFFECT: {effect_list: [rainbow]}
  rows:
    - [set the desk lamp to the rainbow effect, turn_on, EFFECT]
    - [flash the desk lamp, turn_on, FLASH]
    - [fade out the desk lamp over 20 seconds, turn_off, TRANSITION]
lock:
  device: {name: Side Door}
  rows:
    - [lock the side door, lock]
    - [unlock the side door, unlock]
    - [unlatch the side door, open, OPEN]
media_player:
  device: {name: Hall Speaker, class: speaker, state: playing, attributes: {media_duration: 300, media_position: 100}}
  beside: {media_player.other: {name: Porch Speaker, class: speaker, attributes: {supported_features: 524288}}}
  shows:
    SELECT_SOURCE: {source_list: [Turntable]}
    SELECT_SOUND_MODE: {sound_mode_list: [Concert]}
  rows:
    - [pause the hall speaker, media_pause, PAUSE]
    - [skip ahead 30 seconds, media_seek, SEEK]
    - [set the hall speaker to 20%, volume_set, VOLUME_SET]
    - [turn up the hall speaker, volume_up, VOLUME_STEP, {lacks: [VOLUME_SET]}]
    - [turn down the hall speaker, volume_down, VOLUME_STEP, {lacks: [VOLUME_SET]}]
    - [mute the hall speaker, volume_mute, VOLUME_MUTE]
    - [previous track, media_previous_track, PREVIOUS_TRACK]
    - [next track, media_next_track, NEXT_TRACK]
    - [turn on the hall speaker, turn_on, TURN_ON, {state: "off"}]
    - [turn off the hall speaker, turn_off, TURN_OFF]
    - [stop the hall speaker, media_stop, STOP, {lacks: [PAUSE]}]
    - [resume the hall speaker, media_play, PLAY, {state: paused}]
    - [play Harvest Moon on the hall speaker, play_media, PLAY_MEDIA]
    - [play Harvest Moon on the hall speaker, search_media, SEARCH_MEDIA]
    - [queue Harvest Moon on the hall speaker, play_media, MEDIA_ENQUEUE]
    - [announce that tea is ready, play_media, MEDIA_ANNOUNCE]
    - [switch the hall speaker to turntable, select_source, SELECT_SOURCE]
    - [put the hall speaker in concert mode, select_sound_mode, SELECT_SOUND_MODE]
    - [clear the queue, clear_playlist, CLEAR_PLAYLIST]
    - [shuffle the hall speaker, shuffle_set, SHUFFLE_SET]
    - [repeat this track, repeat_set, REPEAT_SET]
    - [group the porch speaker with the hall speaker, join, GROUPING]
    - [ungroup the hall speaker, unjoin, GROUPING, {attributes: {group_members: [media_player.it, media_player.other]}}]
  left_out:
    media_play_pause: The state decides which of the two services is called, so the reply can say which.
    browse_media: &screen Browsing needs a screen.
    BROWSE_MEDIA: *screen
number:
  device: *number
  rows: [[increase the depth by 2, set_value]]
remote:
  device: {name: Hub}
  shows:
    ACTIVITY: {activity_list: [Gaming]}
  rows:
    - [switch the hub to gaming, turn_on, ACTIVITY]
    - [turn off the hub, turn_off, null, {state: "on"}]
  left_out:
    send_command: &unlisted Its commands are listed nowhere. A script can send one.
    learn_command: *setup
    delete_command: *setup
    LEARN_COMMAND: *setup
    DELETE_COMMAND: *setup
scene:
  device: {name: Supper}
  rows: [[activate supper, turn_on]]
  left_out: {apply: *setup, create: *setup, delete: *setup}
script:
  device: {name: Sprinkle}
  rows:
    - [run sprinkle, turn_on]
    - [stop sprinkle, turn_off, null, {state: "on"}]
select:
  device: *select
  rows: [[select summer on the season, select_option]]
  left_out: *by_name
siren:
  device: {name: Horn}
  shows:
    TONES: {available_tones: [klaxon]}
  rows:
    - [turn on the horn, turn_on, TURN_ON]
    - [turn off the horn, turn_off, TURN_OFF, {state: "on"}]
    - [set the horn to the klaxon tone, turn_on, TONES]
  left_out:
    VOLUME_SET: Its volume can be given only as it sounds, so asking for a quieter one would set it off.
    DURATION: '"For ten seconds" turns it off again, as with any device.'
switch: *switch
text: *text
time:
  device: {name: Bath Time, state: "18:00:00"}
  rows: [[change bath time to 7 pm, set_value]]
timer:
  device: {name: Dough Timer, state: active}
  rows:
    - [set the dough timer to 20 minutes, start]
    - [pause the dough timer, pause]
    - [cancel the dough timer, cancel]
    - [finish the dough timer, finish]
  left_out:
    change: It cannot go past the timer's length, so the timer is started anew with the time that it is to have.
todo:
  device: {name: Shopping List, items: [rice], done: [tea]}
  rows:
    - [what's on the shopping list, get_items]
    - [add figs to the shopping list, add_item, CREATE_TODO_ITEM]
    - [tick off rice, update_item, UPDATE_TODO_ITEM]
    - [take rice off the shopping list, remove_item, DELETE_TODO_ITEM]
    - [clear the ticked items from the shopping list, remove_completed_items, DELETE_TODO_ITEM]
  left_out:
    MOVE_TODO_ITEM: Sorting a list needs a screen.
    SET_DUE_DATE_ON_ITEM: &due What is due at a time is a reminder or an event.
    SET_DUE_DATETIME_ON_ITEM: *due
    SET_DESCRIPTION_ON_ITEM: Nothing in speech tells an item's description from its title.
vacuum:
  device: {name: Dusty}
  shows:
    FAN_SPEED: {fan_speed_list: [quiet, turbo]}
  rows:
    - [start dusty, start, START]
    - [pause dusty, pause, PAUSE, {state: cleaning}]
    - [stop dusty, stop, STOP, {state: cleaning, has: [START, STOP]}]
    - [send dusty home, return_to_base, RETURN_HOME, {state: cleaning}]
    - [find dusty, locate, LOCATE]
    - [do a spot clean, clean_spot, CLEAN_SPOT]
    - [vacuum the study, clean_area, CLEAN_AREA]
    - [set dusty to turbo, set_fan_speed, FAN_SPEED]
  left_out:
    send_command: *unlisted
    SEND_COMMAND: *unlisted
    TURN_ON: &no_service Home Assistant has no service that uses it.
    TURN_OFF: *no_service
    STATUS: *no_service
    STATE: *no_service
    MAP: *no_service
valve:
  device: {name: Hose}
  rows:
    - [open the hose, open_valve, OPEN]
    - [close the hose, close_valve, CLOSE, {state: open}]
    - [set the hose to 30%, set_valve_position, SET_POSITION, {state: open}]
    - [pause the hose, stop_valve, STOP, {state: opening}]
water_heater:
  device: {name: Cylinder, state: eco, attributes: {min_temp: 30, max_temp: 70}}
  shows:
    OPERATION_MODE: {operation_list: [eco, performance, "off"]}
  rows:
    - [set the cylinder to 55, set_temperature, TARGET_TEMPERATURE]
    - [put the cylinder in performance mode, set_operation_mode, OPERATION_MODE]
    - [turn on holiday mode for the cylinder, set_away_mode, AWAY_MODE]
    - [turn on the cylinder, turn_on, ON_OFF, {state: "off"}]
    - [turn off the cylinder, turn_off, ON_OFF]
weather:
  device: {name: Outlook}
  rows:
    - [what's the weather tomorrow, get_forecasts, FORECAST_DAILY, {has: [FORECAST_DAILY]}]
    - [what's the weather tomorrow, get_forecasts, FORECAST_HOURLY, {has: [FORECAST_HOURLY]}]
    - [what's the weather tomorrow, get_forecasts, FORECAST_TWICE_DAILY, {has: [FORECAST_TWICE_DAILY]}]
