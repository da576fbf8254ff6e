# The examples of docs/devices.md, each with words that the reply must hold, and the home that they speak of.
home:
  areas: {Kitchen: {}, Study: {}, Hall: {}}
  entities:
    alarm_control_panel.main: {name: Burglar Alarm}
    lock.side: {name: Side Door, attributes: {supported_features: 1}}
    cover.blinds: {name: Blinds, class: blind, attributes: {supported_features: 191, current_tilt_position: 100}}
    cover.awning: {name: Awning, class: awning, state: open}
    fan.tower: {name: Tower Fan, state: "on", attributes: {supported_features: 63, direction: forward, preset_modes: [nature]}}
    climate.split: {name: Aircon, attributes: {fan_modes: [low, medium], swing_modes: ["off", "on"], preset_modes: [none, boost]}}
    water_heater.boiler: {name: Boiler, state: eco, attributes: {supported_features: 4}}
    light.strip: {name: Strip, state: "on", attributes: {effect_list: [Solid, Aurora]}}
    light.hall: {name: Hall Light, area: Hall, can: [dim, kelvin], attributes: {supported_features: 40}}
    media_player.tv: {name: TV, class: tv, attributes: {supported_features: 2048, source_list: [YouTube]}}
    media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, state: playing, attributes: {supported_features: 7133119, shuffle: false, media_duration: 200, media_position: 20}}
    media_player.study: {name: Study Speaker, area: Study, attributes: {supported_features: 524288}}
    vacuum.robot: {name: Vacuum, attributes: {supported_features: 25600, fan_speed_list: [quiet, turbo]}}
    assist_satellite.study: {name: Study Voice, area: Study}
    script.beamer_off: {name: Beamer Off}
    input_select.season: {name: Season, state: Autumn, attributes: {options: [Autumn, Winter]}}
    counter.cups: {name: Cup Count}
    input_datetime.school: {name: School Run, state: "15:00:00", attributes: {has_time: true}}
    timer.dough: {name: Dough Timer}
    input_text.board: {name: Notice Board}
    sensor.dishwasher: {name: Dishwasher Time Left, class: duration, unit: min, state: 52}
    todo.shopping: {name: Shopping List, done: [tea]}
said:
  Arm the alarm in away mode: Armed the Burglar Alarm in away mode
  Disarm the alarm: Disarmed the Burglar Alarm
  Unlatch the side door: Unlatched the Side Door
  Tilt the blinds halfway: Set the tilt of the Blinds to 50%
  Close the slats on the blinds: Set the tilt of the Blinds to 0%
  Bring the awning in: Closing the Awning
  Make the fan oscillate: Turned on oscillation
  Reverse the fan: Set the direction of the Tower Fan to reverse
  Put the fan in nature mode: Set the Tower Fan to nature
  Set the aircon fan to medium: Set the fan speed of the Aircon to medium
  Make the aircon swing: Turned on swing
  Boost the aircon: Set the Aircon to boost
  Turn on holiday mode for the boiler: Turned on away mode
  Set the strip to aurora: Set the effect of the Strip to Aurora
  Stop the effect on the strip: Set the effect of the Strip to Solid
  Hall light extra warm white: 2200 kelvin
  Fade out the hall light over a minute: Turned off the Hall Light over 1 minute
  Flash the hall light: Flashed the Hall Light
  Open YouTube on the TV: Set the TV to YouTube
  Repeat this song: Set the repeat of the Kitchen Speaker to one
  Skip ahead 30 seconds: to 50 seconds
  Group the study with the kitchen: Grouped the Study Speaker with the Kitchen Speaker
  Play the album Harvest: Playing Harvest on the Kitchen Speaker
  Add Tides to the queue: Queued Tides
  Is shuffle on?: "No"
  Vacuum the study: Started the Vacuum
  Set the vacuum to turbo: to turbo
  Do a spot clean: Started a spot clean
  Set the season to winter: Set the Season to Winter
  Add two to the cup count: Set the Cup Count to 2
  Move the school run to 3:20: "3:20"
  Start the dough timer for 40 minutes: Set the Dough Timer to 40 minutes
  Set the notice board to back at six: '"back at six"'
  How long is left on the dishwasher?: 52 minutes
  Clear the completed items: Cleared what was ticked off
  Turn off the beamer: Ran Beamer Off
  Announce that lunch is ready: Announced "lunch is ready" in the Study
# Replies, and the questions that tests/assistant/test_past.py asks of a recorder.
others:
  - Turned on …
  - I asked to …, but I can't see that it has happened yet
  - I sent the signal to …
  - Turn on
  - When did the porch door last open?
  - Was there motion in the garden last night?
  - How many times did the porch door open today?
  - How long was the heating on yesterday?
  - How cold did it get last night?
  - What was the study temperature two hours ago?
  - How much energy did we use yesterday?
