# Devices with presets, sources, tilt and codes, and a household's own scripts and helpers. Model-written and
# model-labelled, together with the rules that read them, so it guards against regressions and measures nothing.
home:
  floors: {Ground Floor: [downstairs], Top Floor: [upstairs]}
  areas:
    Snug: {floor: Ground Floor}
    Galley: {floor: Ground Floor}
    Terrace: {}
    Loft: {floor: Top Floor}
    Den: {floor: Top Floor}
    Cloakroom: {floor: Ground Floor}
  entities:
    alarm_control_panel.main: {name: Texecom, code: "7305"}
    cover.slats: {name: Den Blind, area: Den, class: blind, state: open, can: [], attributes: {supported_features: 176, current_tilt_position: 60}}
    cover.wood: {name: Snug Blinds, area: Snug, class: blind, state: open, attributes: {supported_features: 191, current_tilt_position: 100}}
    cover.roller: {name: Loft Roller, area: Loft, class: shutter, can: [position, stop]}
    cover.awning: {name: Terrace Awning, area: Terrace, class: awning, state: open, position: 40}
    fan.floor: {name: Pedestal Fan, area: Den, state: "on", attributes: {supported_features: 63, oscillating: false, direction: forward, preset_modes: [nature, night, smart]}}
    climate.split: {name: Loft Aircon, area: Loft, state: cool, target: 23, attributes: {fan_modes: [auto, high, low, medium], fan_mode: low, swing_modes: ["off", vertical, both], swing_mode: "off", preset_modes: [none, away, boost], preset_mode: none}}
    climate.snug: {name: Snug Radiator, area: Snug, state: "off"}
    light.strip: {name: Shelf Strip, area: Snug, state: "on", can: [dim, color], attributes: {effect_list: [Solid, Aurora, Lava, Candle, Fire Flicker], effect: Solid}}
    light.pendant: {name: Galley Pendant, area: Galley, can: [dim, kelvin]}
    light.lamp: {name: Den Lamp, area: Den, attributes: {effect_list: [Lava]}}
    light.sunset: {name: Golden Hour, area: Den}
    media_player.tv: {name: Snug TV, area: Snug, class: tv, state: "on", attributes: {supported_features: 68029, source_list: [HDMI 2, YouTube, Prime Video, Freeview], source: Freeview, sound_mode_list: [Standard, Cinema, Clear Voice]}}
    media_player.galley: {name: Galley Speaker, area: Galley, class: speaker, state: playing, title: Tides, attributes: {supported_features: 6608829, shuffle: false, repeat: "off"}}
    media_player.puck: {name: Galley Puck, area: Galley, class: speaker, attributes: {supported_features: 22461}}
    vacuum.down: {name: Dusty, area: Galley, attributes: {fan_speed_list: [Silent, Standard, Turbo], fan_speed: Standard}}
    vacuum.up: {name: Rusty, area: Loft}
    assist_satellite.galley: {name: Galley Voice, area: Galley, exposed: false}
    assist_satellite.loft: {name: Loft Voice, area: Loft, exposed: false}
    scene.golden: {name: Golden Hour}
    scene.movie: {name: Movie Night}
    script.beamer_on: {name: Beamer On}
    script.beamer_off: {name: Beamer Off}
    script.fog_off: {name: Stage Fog Off}
    script.pulse_on: {name: Start Red Pulse Den}
    script.pulse_off: {name: Stop Red Pulse Den}
    script.pump: {name: Toggle Pond Pump}
    script.soak: {name: Soak The Beds, fields: {length: {name: Length, required: true, selector: {number: {min: 1, max: 45, unit_of_measurement: min}}}}}
    script.cat: {name: Feed The Cat, fields: {portions: {required: true, selector: {number: {min: 1, max: 4}}}, food: {selector: {select: {options: [wet, dry]}}}}}
    script.note: {name: Print Label, fields: {words: {required: true, selector: {text: {}}}}}
    script.screen_down: {name: Screen Down}
    script.mist: {name: Run Misters, fields: {duration: {required: true, selector: {number: {min: 1, max: 30}}}}}
    script.tide: {name: High Tide, answer: High water is at 4:10}
    input_select.season: {name: Season, state: Autumn, attributes: {options: [Spring, Summer, Autumn, Winter]}}
    input_select.boiler: {name: Sauna Programme, state: Gentle, attributes: {options: ["Off", Gentle, Fierce]}}
    input_number.depth: {name: Bath Depth, state: 20, attributes: {min: 5, max: 40, step: 1}}
    counter.cups: {name: Cup Count, state: 3}
    timer.proof: {name: Dough Timer}
    input_text.board: {name: Notice Board, state: Hello}
    input_datetime.school: {name: School Run Time, state: "15:00:00", attributes: {has_time: true}}
    input_datetime.trip: {name: Departure Date, state: "2020-01-01", attributes: {has_date: true}}
    sensor.dish_left: {name: Dishwasher Time Left, class: duration, unit: min, state: 52}
    sensor.dish_ran: {name: Dishwasher Run Time, class: duration, unit: min, state: 18}
    todo.jobs: {name: Shopping List, items: [eggs, oat milk]}
    calendar.home: {name: Home Calendar}
cases:
  # Panels
  - {say: arm the alarm in away mode, expect: {alarm_control_panel.main: {state: armed_away}}}
  - {say: arm texecom home, expect: {alarm_control_panel.main: {state: armed_home}}}
  - {say: put the burglar alarm in stay mode, expect: {alarm_control_panel.main: {state: armed_home}}}
  - {say: set the alarm to away, expect: {alarm_control_panel.main: {state: armed_away}}}
  - {say: arm the house, asks: true, reply: [home, away]}
  - {say: [turn on the security system, away], expect: {alarm_control_panel.main: {state: armed_away}}}
  - {say: [arm the alarm, home], expect: {alarm_control_panel.main: {state: armed_home}}}
  - {say: arm the alarm in night mode, reply: ["can't"]}
  - {say: [disarm the alarm, seven three zero five], given: {alarm_control_panel.main: {state: armed_home}}, expect: {alarm_control_panel.main: {state: disarmed}}, reply_not: [7305]}
  - {say: [turn off the burglar alarm, "7305"], given: {alarm_control_panel.main: {state: armed_home}}, expect: {alarm_control_panel.main: {state: disarmed}}}
  - {say: [disarm the alarm, "yes"], given: {alarm_control_panel.main: {state: armed_home}}}
  - {say: don't arm the alarm in away mode}
  - {say: is the alarm armed, reply: ["no"]}
  - {say: I armed the alarm in away mode}
  - {say: set the alarm for 7 am, reply: ["7:00"]}
  # Covers
  - {say: close the den blind, expect: {cover.slats: {chosen: {current_tilt_position: 0}}}}
  - {say: den blind to 30%, expect: {cover.slats: {chosen: {current_tilt_position: 30}}}}
  - {say: tilt the snug blinds halfway, expect: {cover.wood: {chosen: {current_tilt_position: 50}}}}
  - {say: close the slats, in: Snug, expect: {cover.wood: {chosen: {current_tilt_position: 0}}}}
  - {say: tilt the snug blinds closed, expect: {cover.wood: {chosen: {current_tilt_position: 0}}}}
  - {say: set the tilt of the snug blinds to 20, expect: {cover.wood: {chosen: {current_tilt_position: 20}}}}
  - {say: tilt the loft roller to 20 percent, reply: ["can't"]}
  - {say: what's the tilt of the den blind, reply: [60]}
  - {say: bring the awning in, expect: {cover.awning: {position: 0}}}
  - {say: roll in the terrace awning, expect: {cover.awning: {position: 0}}}
  - {say: put the awning away, expect: {cover.awning: {position: 0}}}
  - {say: please extend the awning, expect: {cover.awning: {position: 100}}}
  - {say: put out the awning, expect: {cover.awning: {position: 100}}}
  - {say: awning out, expect: {cover.awning: {position: 100}}}
  - {say: extend the awning to 70 percent, expect: {cover.awning: {position: 70}}}
  - {say: [open the awning, pull it back in], expect: {cover.awning: {position: 0}}}
  - {say: stop, in: Loft, given: {cover.roller: {state: opening}}, expect: {cover.roller: {position: 50}}}
  - {say: stop, in: Galley, given: {cover.roller: {state: opening}}, expect: {media_player.galley: {state: paused}}}
  - {say: stop opening the loft roller, given: {cover.roller: {state: opening}}, expect: {cover.roller: {position: 50}}}
  # Fans and air conditioners
  - {say: oscillate the pedestal fan, expect: {fan.floor: {chosen: {oscillating: true}}}}
  - {say: turn on oscillation, in: Den, expect: {fan.floor: {chosen: {oscillating: true}}}}
  - {say: stop the fan from swinging, given: {fan.floor: {chosen: {oscillating: true}}}, expect: {fan.floor: {chosen: {oscillating: false}}}}
  - {say: make the fan stop oscillating, given: {fan.floor: {chosen: {oscillating: true}}}, expect: {fan.floor: {chosen: {oscillating: false}}}}
  - {say: the fan is oscillating}
  - {say: is the fan oscillating, reply: ["no"]}
  - {say: reverse the pedestal fan, expect: {fan.floor: {chosen: {direction: reverse}}}}
  - {say: put the fan in reverse, expect: {fan.floor: {chosen: {direction: reverse}}}}
  - {say: change the direction of the fan, expect: {fan.floor: {chosen: {direction: reverse}}}}
  - {say: put the fan on nature mode, expect: {fan.floor: {chosen: {preset_mode: nature}}}}
  - {say: turn on night mode on the pedestal fan, expect: {fan.floor: {chosen: {preset_mode: night}}}}
  - {say: set the fan to smart, expect: {fan.floor: {chosen: {preset_mode: smart}}}}
  - {say: what mode is the pedestal fan in, given: {fan.floor: {chosen: {preset_mode: night}}}, reply: [night]}
  - {say: set the aircon fan to medium, expect: {climate.split: {chosen: {fan_mode: medium}}}}
  - {say: set the fan speed on the loft aircon to auto, expect: {climate.split: {chosen: {fan_mode: auto}}}}
  - {say: turn the aircon fan up, expect: {climate.split: {chosen: {fan_mode: medium}}}}
  - {say: loft aircon fan speed max, expect: {climate.split: {chosen: {fan_mode: high}}}}
  - {say: what's the fan speed of the aircon, reply: [low]}
  - {say: make the aircon swing, expect: {climate.split: {chosen: {swing_mode: both}}}}
  - {say: set the aircon swing to vertical, expect: {climate.split: {chosen: {swing_mode: vertical}}}}
  - {say: put the aircon in boost mode, expect: {climate.split: {chosen: {preset_mode: boost}}}}
  - {say: turn off boost mode on the aircon, given: {climate.split: {chosen: {preset_mode: boost}}}, expect: {climate.split: {chosen: {preset_mode: none}}}}
  - {say: turn on away mode on the aircon, expect: {climate.split: {chosen: {preset_mode: away}}}}
  - {say: turn off swing on the snug radiator, given: {climate.snug: {state: heat}}}
  - {say: heat the snug to 22, expect: {climate.snug: {state: heat, target: 22}}}
  # Lights
  - {say: set the shelf strip to aurora, expect: {light.strip: {chosen: {effect: Aurora}}}}
  - {say: put the candle effect on the shelf strip, expect: {light.strip: {chosen: {effect: Candle}}}}
  - {say: set the effect on the strip to fire flicker, expect: {light.strip: {chosen: {effect: Fire Flicker}}}}
  - {say: turn off the effect on the shelf strip, given: {light.strip: {chosen: {effect: Lava}}}, expect: {light.strip: {chosen: {effect: Solid}}}}
  - {say: turn on the lava lamp}
  - {say: turn on aurora}
  - {say: galley pendant extra warm white, expect: {light.pendant: {state: "on", kelvin: 2200}}}
  - {say: fade the galley pendant to 30% over 10 seconds, reply: [fade]}
  # Players
  - {say: watch YouTube on the telly, expect: {media_player.tv: {chosen: {source: YouTube}}}}
  - {say: open prime video on the TV, expect: {media_player.tv: {chosen: {source: Prime Video}}}}
  - {say: switch the snug tv to hdmi two, expect: {media_player.tv: {chosen: {source: HDMI 2}}}}
  - {say: put the tv on HDMI 2, expect: {media_player.tv: {chosen: {source: HDMI 2}}}}
  - {say: launch youtube on the snug tv, expect: {media_player.tv: {chosen: {source: YouTube}}}}
  - {say: play YouTube, in: Galley, asks: true}
  - {say: set the tv sound mode to clear voice, expect: {media_player.tv: {chosen: {sound_mode: Clear Voice}}}}
  - {say: play Harvest Moon on the galley puck, reply: ["can't"]}
  - {say: play the album Harvest, in: Galley, expect: {media_player.galley: {title: Harvest}}}
  - {say: play songs by Nina Simone, in: Galley, expect: {media_player.galley: {title: Nina Simone}}}
  - {say: play my dinner playlist, in: Galley, expect: {media_player.galley: {title: dinner}}}
  - {say: play Nina Simone on shuffle, in: Galley, expect: {media_player.galley: {title: Nina Simone, chosen: {shuffle: true}}}}
  - {say: play Ghost in the Cloakroom, in: Galley, expect: {media_player.galley: {title: Ghost in the Cloakroom}}}
  - {say: play jazz in the cloakroom, in: Galley}
  - {say: play Harvest Moon next, expect: {media_player.galley: {next: Harvest Moon}}}
  - {say: add Harvest Moon to the queue, expect: {media_player.galley: {add: Harvest Moon}}}
  - {say: turn on shuffle, expect: {media_player.galley: {chosen: {shuffle: true}}}}
  - {say: shuffle the music, expect: {media_player.galley: {chosen: {shuffle: true}}}}
  - {say: shuffle off, given: {media_player.galley: {chosen: {shuffle: true}}}, expect: {media_player.galley: {chosen: {shuffle: false}}}}
  - {say: is shuffle on, reply: ["no"]}
  - {say: repeat this song, expect: {media_player.galley: {chosen: {repeat: one}}}}
  - {say: put the galley speaker on repeat, expect: {media_player.galley: {chosen: {repeat: all}}}}
  - {say: turn repeat off, given: {media_player.galley: {chosen: {repeat: all}}}, expect: {media_player.galley: {chosen: {repeat: "off"}}}}
  - {say: can you repeat it}
  # Vacuums
  - {say: start the vacuum, in: Den, expect: {vacuum.up: {state: cleaning}}}
  - {say: start the vacuum, in: Snug, expect: {vacuum.down: {state: cleaning}}}
  - {say: set dusty to turbo, expect: {vacuum.down: {chosen: {fan_speed: Turbo}}}}
  - {say: turn down the suction on dusty, expect: {vacuum.down: {chosen: {fan_speed: Silent}}}}
  # Announcements
  - {say: announce lunch is on the table, expect: {assist_satellite.galley: {said: lunch is on the table}, assist_satellite.loft: {said: lunch is on the table}}}
  - {say: "tell the loft that the taxi is here, please", expect: {assist_satellite.loft: {said: the taxi is here}}}
  - {say: tell upstairs it's bath time, expect: {assist_satellite.loft: {said: "it's bath time"}}}
  - {say: announce in the galley that we leave at 7, expect: {assist_satellite.galley: {said: we leave at 7}}}
  - {say: let everyone know the front door is open, expect: {assist_satellite.galley: {said: the front door is open}, assist_satellite.loft: {said: ~door is open}}}
  - {say: [make an announcement, supper in five], expect: {assist_satellite.galley: {said: supper in five}, assist_satellite.loft: {said: ~supper}}}
  - {say: tell the loft to come down and turn on the galley pendant, expect: {assist_satellite.loft: {said: come down}, light.pendant: {state: "on"}}}
  - {say: in ten minutes announce that tea is ready, reply: [10 minutes]}
  - {say: tell the den that tea is ready, reply: ["couldn't"]}
  - {say: don't announce that tea is ready}
  - {say: "announce that tea is ready, no never mind"}
  - {say: did you announce that tea is ready}
  - {say: they will announce that the road is closed}
  - {say: tell me the galley temperature}
  - {say: is the galley voice on, reply_not: [ready]}
  # Scripts and scenes
  - {say: start movie night, expect: {scene.movie: {runs: 1}}}
  - {say: switch off the beamer, expect: {script.beamer_off: {runs: 1}}}
  - {say: turn the beamer on, expect: {script.beamer_on: {runs: 1}}}
  - {say: turn off the shelf strip and the beamer, expect: {script.beamer_off: {runs: 1}, light.strip: {state: "off"}}}
  - {say: turn on the stage fog}
  - {say: turn on the red pulse in the den, expect: {script.pulse_on: {runs: 1}}}
  - {say: disable the red pulse, in: Den, expect: {script.pulse_off: {runs: 1}}}
  - {say: toggle the pond pump, expect: {script.pump: {runs: 1}}}
  - {say: turn off the pond pump, asks: true}
  - {say: is the beamer off}
  - {say: turn on golden hour, asks: true}
  - {say: [turn on golden hour, the scene], expect: {scene.golden: {runs: 1}}}
  - {say: [turn on golden hour, the light], expect: {light.sunset: {state: "on"}}}
  - {say: soak the beds for half an hour, expect: {script.soak: {runs: 1, given: {length: 30}}}}
  - {say: [soak the beds, twenty minutes], expect: {script.soak: {runs: 1, given: {length: 20}}}}
  - {say: [run soak the beds, "15"], expect: {script.soak: {runs: 1, given: {length: 15}}}}
  - {say: soak the beds for two hours, reply: [45]}
  - {say: soak the beds for 5 minutes at 9 pm, reply: ["9:00"]}
  - {say: feed the cat 2 portions of dry food, expect: {script.cat: {runs: 1, given: {portions: 2, food: dry}}}}
  - {say: [feed the cat, three], expect: {script.cat: {runs: 1, given: {portions: 3}}}}
  - {say: feed the cat 2 portions unless she has eaten}
  - {say: I need to feed the cat 2 portions later}
  - {say: run print label saying Plum Jam, expect: {script.note: {runs: 1, given: {words: Plum Jam}}}}
  - {say: run high tide, expect: {script.tide: {runs: 1}}, reply: ["4:10"]}
  - {say: [when is high tide, "yes"], expect: {script.tide: {runs: 1}}, reply: ["4:10"]}
  # Helpers and readings
  - {say: set the season to winter, expect: {input_select.season: {state: Winter}}}
  - {say: next season, expect: {input_select.season: {state: Winter}}}
  - {say: turn the sauna programme off, expect: {input_select.boiler: {state: "Off"}}}
  - {say: set the bath depth to 25, expect: {input_number.depth: {state: 25}}}
  - {say: add two to the cup count, expect: {counter.cups: {state: 5}}}
  - {say: increment the cup count, expect: {counter.cups: {state: 4}}}
  - {say: reset the cup count, expect: {counter.cups: {state: 0}}}
  - {say: start the dough timer, expect: {timer.proof: {state: active}}}
  - {say: start the dough timer for 40 minutes, expect: {timer.proof: {state: active, seconds: 2400}}}
  - {say: cancel the dough timer, given: {timer.proof: {state: active}}, expect: {timer.proof: {state: idle}}}
  - {say: take a minute off the dough timer, given: {timer.proof: {state: paused}}, expect: {timer.proof: {state: active, seconds: 240}}}
  - {say: how long is left on the dough timer, given: {timer.proof: {state: paused}}, reply: [5 minutes]}
  - {say: set the notice board to Back at 6 with pizza, expect: {input_text.board: {state: Back at 6 with pizza}}}
  - {say: change the school run time to quarter past 3, expect: {input_datetime.school: {state: "15:15:00"}}}
  - {say: set the school run to 8 am, expect: {input_datetime.school: {state: "08:00:00"}}}
  - {say: set the departure date to the 9th of August, expect: {input_datetime.trip: {state: ~-08-09}}}
  - {say: what's the school run time, reply: ["3:00"]}
  - {say: how much longer will the dishwasher take, reply: [52]}
  - {say: when will the dishwasher be done, reply: [52]}
  - {say: how long is left on the dishwasher, reply: [52], reply_not: [18]}
  # Lists, corrections and picks
  - {say: add an egg to the shopping list, reply: [already]}
  - {say: add milk to the shopping list, expect: {todo.jobs: {items: [eggs, oat milk, milk]}}}
  - {say: [put yoga in the calendar tomorrow at 6 pm, "sorry, I meant 7"], expect: {calendar.home: {events: [{day: 1, at: "19:00"}]}}}
  - {say: [put yoga in the calendar today at 6 pm, "no, tomorrow", "no wait, at 5"], expect: {calendar.home: {events: [{day: 1, at: "17:00"}]}}}
  - {say: [remind me to feed the hens today at 5 pm, actually make that tomorrow], reply: [tomorrow, "5:00"]}
  - {say: [set a timer for 5 minutes, set a timer for 25 minutes, cancel the timer, the second one], reply: [25], reply_not: [5]}
  - {say: [set a timer for 5 minutes, set a timer for 25 minutes, pause the timer, the shorter one], reply: [5], reply_not: [25]}
  - {say: [set a timer for 5 minutes, set a timer for 25 minutes, cancel the timer, the 25 minute one], reply: [25], reply_not: [5]}
  - {say: [set a timer for 5 minutes, set a timer for 25 minutes, cancel the timer, both], reply: [25, 5]}
  - {say: [set a rice timer for 5 minutes, set an egg timer for 25 minutes, cancel the timer, the egg one], reply: [egg], reply_not: [rice]}
  - {say: [set a timer for 5 minutes, set a timer for 25 minutes, cancel the timer, whichever], reply_not: [25]}
  - {say: cancel my 2 o'clock, in: Galley, reply_not: [stop]}
  - {say: [tick off eggs, clear the completed items from the shopping list], expect: {todo.jobs: {items: [oat milk], done: []}}}
  - {say: remove everything that is ticked off, reply: [nothing]}
  - {say: [set a dough timer for 5 minutes, cancel the dough timer], reply: [cancelled]}
  - {say: play Band on the Run, in: Galley, expect: {media_player.galley: {title: Band on the Run}}}
  - {say: play Whatever Happens Next, in: Galley, expect: {media_player.galley: {title: Whatever Happens Next}}}
  - {say: disarm the alarm, reply: [already]}
  - {say: turn on the fan with oscillation, given: {fan.floor: {state: "off"}}}
  - {say: lower the screen, expect: {script.screen_down: {runs: 1}}}
  - {say: run the misters for 10 minutes, asks: true, reply: [10]}
  - {say: [run the misters, "8"], expect: {script.mist: {runs: 1, given: {duration: 8}}}}
  - {say: roll up the awning, expect: {cover.awning: {position: 0}}}
  - {say: stop it, in: Loft, given: {cover.roller: {state: opening}}, expect: {cover.roller: {position: 50}}}
  - {say: make the pedestal fan spin the other way, expect: {fan.floor: {chosen: {direction: reverse}}}}
  - {say: use the smart preset on the fan, expect: {fan.floor: {chosen: {preset_mode: smart}}}}
  - {say: boost the loft aircon, expect: {climate.split: {chosen: {preset_mode: boost}}}}
  - {say: open prime on the tv, expect: {media_player.tv: {chosen: {source: Prime Video}}}}
  - {say: which input is the tv on, reply: [Freeview]}
  - {say: play this song on repeat, expect: {media_player.galley: {chosen: {repeat: one}}}}
  - {say: play Harvest Moon on repeat, in: Galley, expect: {media_player.galley: {title: Harvest Moon, chosen: {repeat: all}}}}
  - {say: play Breakfast at Midnight, in: Galley, expect: {media_player.galley: {title: Breakfast at Midnight}}}
  - {say: [put yoga in the calendar tomorrow at 10 am, actually make it 11], expect: {calendar.home: {events: [{day: 1, at: "11:00"}]}}}
  - {say: turn on swing on the aircon, given: {climate.split: {state: heat}}, expect: {climate.split: {state: heat, chosen: {swing_mode: both}}}}
  - {say: [turn on the beamer, turn it off], expect: {script.beamer_on: {runs: 1}, script.beamer_off: {runs: 1}}}
  - {say: turn on the beamer for 5 minutes, reply: ["can't"]}
  - {say: shuffle for 10 minutes, expect: {media_player.galley: {title: Tides, chosen: {shuffle: true}}}}
  - {say: [put yoga in the calendar today at 6 pm, "no, in ten minutes"], expect: {calendar.home: {events: [{at: "18:00"}]}}, asks: true}
