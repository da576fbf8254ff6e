# A large villa with a pool, gates, locks, valves and several thermostats and players; a formal, precise owner and an Indian-English speaker. Model-written and model-labelled.
home:
  units: metric
  floors: {Ground Floor: [downstairs], First Floor: [upstairs], Grounds: [outdoors]}
  areas:
    Foyer: {floor: Ground Floor}
    Drawing Room: {floor: Ground Floor, aliases: [hall]}
    Dining Room: {floor: Ground Floor}
    Kitchen: {floor: Ground Floor}
    Library: {floor: Ground Floor}
    Wine Cellar: {}
    Master Bedroom: {floor: First Floor}
    Guest Suite: {floor: First Floor, aliases: [guest room]}
    Cinema: {floor: First Floor, aliases: [home theatre]}
    Terrace: {floor: Grounds}
    Pool: {floor: Grounds}
    Garden: {floor: Grounds}
    Driveway: {floor: Grounds}
    Garage: {}
  entities:
    light.lantern: {name: Foyer Lantern, area: Foyer, can: [dim]}
    light.chandelier: {name: Chandelier, area: Drawing Room, can: [dim]}
    light.sconces: {name: Wall Sconces, area: Drawing Room, can: [dim, kelvin]}
    light.dining: {name: Dining Pendants, area: Dining Room, can: [dim]}
    light.tube: {name: Kitchen Tube Light, area: Kitchen, can: []}
    light.library: {name: Library Lamp, area: Library, can: [dim, kelvin]}
    light.master: {name: Master Bedroom Light, area: Master Bedroom, can: [dim]}
    light.guest: {name: Guest Suite Light, area: Guest Suite, can: [dim]}
    light.cove: {name: Cinema Cove Light, area: Cinema, can: [dim, color]}
    light.terrace: {name: Terrace Lights, area: Terrace, can: [dim]}
    light.pool: {name: Pool Lights, area: Pool, can: [dim, color]}
    light.drive: {name: Driveway Lights, area: Driveway, can: []}
    switch.pump: {name: Pool Pump, area: Pool}
    switch.fountain: {name: Fountain, area: Garden}
    switch.geyser: {name: Geyser, area: Guest Suite, aliases: [water heater]}
    switch.cameras: {name: Security Cameras, state: "on", exposed: false}
    fan.drawing_fan: {name: Drawing Room Fan, area: Drawing Room}
    fan.guest_fan: {name: Guest Suite Fan, area: Guest Suite}
    cover.main_gate: {name: Main Gate, area: Driveway, class: gate, can: [pulse]}
    cover.service_gate: {name: Service Gate, area: Garden, class: gate, can: []}
    cover.garage_door: {name: Garage Door, area: Garage, class: garage, can: []}
    cover.pool_cover: {name: Pool Cover, area: Pool, can: []}
    cover.awning: {name: Terrace Awning, area: Terrace, class: awning}
    cover.drawing_curtains: {name: Drawing Room Curtains, area: Drawing Room, class: curtain, state: open}
    cover.shutters: {name: Master Bedroom Shutters, area: Master Bedroom, class: shutter}
    lock.front: {name: Front Door, area: Foyer, aliases: [main door]}
    lock.kitchen_door: {name: Kitchen Door, area: Kitchen}
    lock.terrace_door: {name: Terrace Door, area: Terrace}
    lock.cellar_door: {name: Cellar Door, area: Wine Cellar}
    lock.safe: {name: Library Safe, area: Library, exposed: false}
    valve.sprinklers: {name: Lawn Sprinklers, area: Garden, class: water, can: []}
    valve.drip: {name: Rose Drip Line, area: Garden, class: water, can: [position]}
    valve.fill: {name: Pool Fill Valve, area: Pool, class: water, can: []}
    valve.gas: {name: Gas Valve, area: Kitchen, class: gas, can: [], state: open}
    climate.drawing_ac: {name: Drawing Room AC, area: Drawing Room, state: cool, target: 24, current: 26, min: 16, max: 30}
    climate.master_ac: {name: Master Bedroom AC, area: Master Bedroom, state: cool, target: 22, current: 23, min: 16, max: 30}
    climate.guest_ac: {name: Guest Suite AC, area: Guest Suite, state: cool, target: 25, current: 27, min: 16, max: 30}
    climate.library_stat: {name: Library Thermostat, area: Library, state: heat, target: 20, current: 21, min: 10, max: 28}
    climate.cellar_stat: {name: Cellar Thermostat, area: Wine Cellar, state: cool, target: 13, current: 14, min: 8, max: 18}
    media_player.tv: {name: Drawing Room TV, area: Drawing Room, class: tv, state: "off"}
    media_player.projector: {name: Projector, area: Cinema, class: tv, state: "off"}
    media_player.library_speaker: {name: Library Speaker, area: Library, class: speaker, state: "off"}
    media_player.terrace_speaker: {name: Terrace Speaker, area: Terrace, class: speaker, state: "off"}
    lawn_mower.mower: {name: Mower, area: Garden}
    vacuum.vacuum: {name: Robot Vacuum, area: Foyer}
    scene.dinner: {name: Formal Dinner}
    script.rounds: {name: Evening Rounds}
    button.bell: {name: Staff Bell}
    sensor.pool_temp: {name: Pool Temperature, area: Pool, class: temperature, unit: °C, state: 27.5}
    sensor.soil: {name: Soil Moisture, area: Garden, class: moisture, unit: "%", state: 22}
    sensor.tank: {name: Water Tank Level, unit: "%", state: 64}
    sensor.wind: {name: Wind Speed, area: Terrace, class: wind_speed, unit: km/h, state: 35}
    binary_sensor.drive_motion: {name: Driveway Motion, area: Driveway, class: motion}
    binary_sensor.leak: {name: Cellar Leak Sensor, area: Wine Cellar, class: moisture}
    todo.provisions: {name: Provisions, aliases: [shopping list], items: [chlorine tablets, basmati rice, candles]}
    calendar.diary: {name: Diary, events: [{summary: Piano Tuner, day: 1, at: "11:15"}, {summary: Trustees Lunch, day: 4, at: "12:30"}]}
    weather.weather: {name: Weather, state: sunny, temperature: 31, tomorrow: rainy}
    person.alistair: {name: Alistair, state: home}
    person.lakshmi: {name: Lakshmi, state: home}
    person.rohan: {name: Rohan, state: not_home}
cases:
  # Commands
  - {say: "Set the chandelier to forty percent and the wall sconces to twenty-five percent.", expect: {light.chandelier: {state: "on", brightness: 40}, light.sconces: {state: "on", brightness: 25}}}
  - {say: "Close the main gate, lock the front door, and switch on the driveway lights.", given: {cover.main_gate: {state: "open"}, lock.front: {state: "unlocked"}}, expect: {cover.main_gate: {state: "closed"}, lock.front: {state: "locked"}, light.drive: {state: "on"}}}
  - {say: "Please ensure that every door is locked.", given: {lock.kitchen_door: {state: "unlocked"}, lock.terrace_door: {state: "unlocked"}}, expect: {lock.kitchen_door: {state: "locked"}, lock.terrace_door: {state: "locked"}}}
  - {say: "Lock all the doors with the exception of the terrace door.", given: {lock.front: {state: "unlocked"}, lock.kitchen_door: {state: "unlocked"}, lock.terrace_door: {state: "unlocked"}}, expect: {lock.front: {state: "locked"}, lock.kitchen_door: {state: "locked"}}}
  - {say: "Open the pool cover, then start the pool pump.", expect: {cover.pool_cover: {state: "open"}, switch.pump: {state: "on"}}}
  - {say: "If the soil moisture is below thirty percent, open the lawn sprinklers.", expect: {valve.sprinklers: {state: "open"}}}
  - {say: "If the wind speed exceeds fifty kilometres per hour, close the terrace awning.", given: {cover.awning: {state: "open"}}}
  - {say: "Provided that the pool cover is open, turn on the pool lights.", given: {cover.pool_cover: {state: "open"}}, expect: {light.pool: {state: "on"}}}
  - {say: "Should the service gate be open, close it.", given: {cover.service_gate: {state: "open"}}, expect: {cover.service_gate: {state: "closed"}}}
  - {say: "Unless the lawn sprinklers are open, start the mower.", expect: {lawn_mower.mower: {state: "mowing"}}}
  - {say: "Start the mower, but only if the service gate is closed.", given: {cover.service_gate: {state: "open"}}}
  - {say: "If the guest suite is warmer than the master bedroom, set the guest suite fan to sixty percent.", expect: {fan.guest_fan: {state: "on", speed: 60}}}
  - {say: "If the pool temperature is above thirty degrees, turn on the pool pump; otherwise, turn on the fountain.", expect: {switch.fountain: {state: "on"}}}
  - {say: "If Rohan is not at home, switch off the projector and the cinema cove light.", given: {media_player.projector: {state: "on"}, light.cove: {state: "on"}}, expect: {media_player.projector: {state: "off"}, light.cove: {state: "off"}}}
  - {say: "Lower the cellar thermostat by one degree, and raise the library thermostat by two.", expect: {climate.cellar_stat: {target: 12}, climate.library_stat: {target: 22}}}
  - {say: "Set the library thermostat to twenty-one and a half degrees.", expect: {climate.library_stat: {target: 21.5}}}
  - {say: "Set the master bedroom AC to seventy-seven degrees Fahrenheit.", expect: {climate.master_ac: {target: 25}}}
  - {say: "Set both upstairs thermostats to twenty-three degrees.", expect: {climate.master_ac: {target: 23}, climate.guest_ac: {target: 23}}}
  - {say: "Place the library thermostat in cooling mode.", expect: {climate.library_stat: {state: "cool"}}}
  - {say: "Extinguish all the lights on the ground floor, other than the foyer lantern.", given: {light.lantern: {state: "on"}, light.chandelier: {state: "on"}, light.dining: {state: "on"}, light.library: {state: "on"}, light.master: {state: "on"}}, expect: {light.chandelier: {state: "off"}, light.dining: {state: "off"}, light.library: {state: "off"}}}
  - {say: "Open the rose drip line to one quarter.", expect: {valve.drip: {state: "open", position: 25}}}
  - {say: "Close the pool fill valve and the lawn sprinklers immediately.", given: {valve.fill: {state: "open"}, valve.sprinklers: {state: "open"}}, expect: {valve.fill: {state: "closed"}, valve.sprinklers: {state: "closed"}}}
  - {say: "Return the mower to its dock, and thereafter open the lawn sprinklers.", given: {lawn_mower.mower: {state: "mowing"}}, expect: {lawn_mower.mower: {state: "docked"}, valve.sprinklers: {state: "open"}}}
  - {say: "Unlock the cellar door, if you please.", expect: {lock.cellar_door: {state: "unlocked"}}}
  - {say: "Close both gates.", given: {cover.service_gate: {state: "open"}}, expect: {cover.service_gate: {state: "closed"}}}
  - {say: "Open the master bedroom shutters to precisely seventy percent.", expect: {cover.shutters: {state: "open", position: 70}}}
  - {say: "Play Schubert on the library speaker.", given: {media_player.library_speaker: {state: "idle"}}, expect: {media_player.library_speaker: {state: "playing", title: "~schubert"}}}
  - {say: "Pause the terrace speaker and reduce the volume of the library speaker to fifteen percent.", given: {media_player.terrace_speaker: {state: "playing"}, media_player.library_speaker: {state: "playing"}}, expect: {media_player.terrace_speaker: {state: "paused"}, media_player.library_speaker: {volume: 15}}}
  - {say: "Set the library lamp to 2700 kelvin at eighty percent brightness.", expect: {light.library: {state: "on", kelvin: 2700, brightness: 80}}}
  - {say: "Activate the Formal Dinner scene and close the drawing room curtains.", expect: {scene.dinner: {runs: 1}, cover.drawing_curtains: {state: "closed"}}}
  - {say: "Be so good as to press the staff bell.", expect: {button.bell: {runs: 1}}}
  - {say: "Switch off everything in the drawing room.", given: {light.chandelier: {state: "on"}, light.sconces: {state: "on"}, fan.drawing_fan: {state: "on"}, media_player.tv: {state: "playing"}}, expect: {light.chandelier: {state: "off"}, light.sconces: {state: "off"}, fan.drawing_fan: {state: "off"}, media_player.tv: {state: "off"}}}
  - {say: "I find it rather too cold in here.", in: "Library", expect: {climate.library_stat: {target: ">20"}}}
  - {say: "Turn on the terrace lights; I beg your pardon, the pool lights.", expect: {light.pool: {state: "on"}}}
  - {say: "Turn off the fountain and the pool pump.", given: {switch.fountain: {state: "on", broken: true}, switch.pump: {state: "on"}}, expect: {switch.pump: {state: "off"}}, reply: ["Fountain"]}
  - {say: "Kindly switch on the geyser.", expect: {switch.geyser: {state: "on"}}}
  - {say: "Please on the fan.", in: "Guest Suite", expect: {fan.guest_fan: {state: "on"}}}
  - {say: "Off the tube light, please.", in: "Kitchen", given: {light.tube: {state: "on"}}, expect: {light.tube: {state: "off"}}}
  - {say: "Do one thing, keep the hall AC at twenty-two.", expect: {climate.drawing_ac: {target: 22}}}
  - {say: "Just increase the fan speed a little, na.", in: "Drawing Room", given: {fan.drawing_fan: {state: "on"}}, expect: {fan.drawing_fan: {speed: ">40"}}}
  - {say: ["Driver has come, open the main gate.", "yes"], expect: {cover.main_gate: {state: "open"}}}
  - {say: "Main door you lock it, please.", given: {lock.front: {state: "unlocked"}}, expect: {lock.front: {state: "locked"}}}
  - {say: "Too much hot it is in here.", in: "Master Bedroom", expect: {climate.master_ac: {target: "<22"}}}
  - {say: "Reduce the TV volume, yaar.", in: "Drawing Room", given: {media_player.tv: {state: "playing", volume: 60}}, expect: {media_player.tv: {volume: "<60"}}}
  - {say: "Put off all the outdoor lights.", given: {light.terrace: {state: "on"}, light.pool: {state: "on"}, light.drive: {state: "on"}, light.lantern: {state: "on"}}, expect: {light.terrace: {state: "off"}, light.pool: {state: "off"}, light.drive: {state: "off"}}}
  - {say: "Guest room light and fan, both switch off.", given: {light.guest: {state: "on"}, fan.guest_fan: {state: "on"}, fan.drawing_fan: {state: "on"}}, expect: {light.guest: {state: "off"}, fan.guest_fan: {state: "off"}}}
  - {say: "Cooking is over, close the gas valve.", expect: {valve.gas: {state: "closed"}}}
  - {say: "Make the pool lights blue colour.", expect: {light.pool: {state: "on", color: "blue"}}}
  - {say: "Put some Kishore Kumar on the terrace speaker.", given: {media_player.terrace_speaker: {state: "idle"}}, expect: {media_player.terrace_speaker: {state: "playing", title: "~kishore kumar"}}}
  - {say: "Stop the mower right now itself.", given: {lawn_mower.mower: {state: "mowing"}}, expect: {lawn_mower.mower: {state: "docked"}}}
  - {say: "Please to start the robot vacuum.", expect: {vacuum.vacuum: {state: "cleaning"}}}
  - {say: "Switch off the AC in guest room only.", expect: {climate.guest_ac: {state: "off"}}}
  - {say: "Chandelier is too bright, make it little less.", given: {light.chandelier: {state: "on", brightness: 90}}, expect: {light.chandelier: {state: "on", brightness: "<90"}}}
  - {say: "Keep the fan on full speed.", in: "Guest Suite", given: {fan.guest_fan: {state: "on"}}, expect: {fan.guest_fan: {speed: 100}}}
  - {say: "Arre, put the next song.", in: "Terrace", given: {media_player.terrace_speaker: {state: "playing"}}, expect: {media_player.terrace_speaker: {track: 6}}}
  - {say: "Kindly run Evening Rounds and oblige.", expect: {script.rounds: {runs: 1}}}
  - {say: "In case the garage door is open, please close the same.", given: {cover.garage_door: {state: "open"}}, expect: {cover.garage_door: {state: "closed"}}}
  - {say: "Curtains half close, please.", in: "Drawing Room", expect: {cover.drawing_curtains: {state: "open", position: 50}}}
  - {say: "Home theatre light you make it ten percent, and projector also switch on.", expect: {light.cove: {state: "on", brightness: 10}, media_player.projector: {state: "on"}}}
  - {say: "Whichever fans are running, switch them all off.", given: {fan.drawing_fan: {state: "on"}, fan.guest_fan: {state: "on"}}, expect: {fan.drawing_fan: {state: "off"}, fan.guest_fan: {state: "off"}}}
  - {say: "AC twenty-six, no no, twenty-four.", in: "Guest Suite", expect: {climate.guest_ac: {target: 24}}}
  - {say: "Pause the vacuum for now, ji.", given: {vacuum.vacuum: {state: "cleaning"}}, expect: {vacuum.vacuum: {state: "paused"}}}
  # Questions
  - {say: "Are all of the doors locked?", reply: [can't check], reply_not: ["yes"]}
  - {say: "Which doors, if any, remain unlocked?", given: {lock.kitchen_door: {state: "unlocked"}, lock.cellar_door: {state: "unlocked"}}, reply: ["Kitchen", "Cellar"]}
  - {say: "Is either of the gates open?", given: {cover.service_gate: {state: "open"}}, reply: ["yes"]}
  - {say: "What is the present temperature of the pool?", reply: ["27.5"]}
  - {say: "To what temperature is the cellar thermostat set?", reply: ["13"]}
  - {say: "Is the library cooler than the drawing room?", reply: ["yes"]}
  - {say: "How many valves are open at present?", given: {valve.fill: {state: "open"}, valve.sprinklers: {state: "open"}}, reply: ["3"]}
  - {say: "Please report the water tank level.", reply: ["64"]}
  - {say: "Has the cellar leak sensor detected any water?", reply: ["no"], missed: true}
  - {say: "Is the mower in its dock?", given: {lawn_mower.mower: {state: "mowing"}}, reply: ["no"]}
  - {say: "What engagements are in the diary for tomorrow?", reply: ["Piano Tuner"]}
  - {say: "At what time is the piano tuner expected?", reply: ["11:15"]}
  - {say: "Who is in residence at the moment?", reply: ["Alistair", "Lakshmi"]}
  - {say: "What piece is playing in the library?", given: {media_player.library_speaker: {state: "playing", title: "Winterreise"}}, reply: ["Winterreise"]}
  - {say: "To what extent is the terrace awning open?", given: {cover.awning: {state: "open", position: 45}}, reply: ["45"]}
  - {say: "Is there any motion on the driveway?", given: {binary_sensor.drive_motion: {state: "on"}}, reply: ["yes"]}
  - {say: "Which of the upstairs lights are on?", given: {light.guest: {state: "on"}, light.chandelier: {state: "on"}}, reply: ["Guest Suite"], reply_not: ["Chandelier"]}
  - {say: "State the current wind speed.", reply: ["35"]}
  - {say: "Geyser is on or what?", given: {switch.geyser: {state: "on"}}, reply: [["yes", "is on"]]}
  - {say: "Main gate is closed, no?", reply: ["yes"]}
  - {say: "Rohan has reached home?", reply: ["no"]}
  - {say: "How much is the temperature in the guest room?", reply: ["27"]}
  - {say: "What all lights are on?", given: {light.lantern: {state: "on"}, light.dining: {state: "on"}}, reply: ["Foyer", "Dining"]}
  - {say: "Tomorrow it will rain?", reply: ["yes"]}
  - {say: "Once check and tell whether the gas valve is open.", reply: [["yes", "is open"]]}
  - {say: "What all is there in the shopping list?", reply: ["chlorine tablets", "basmati rice", "candles"]}
  - {say: "Hall AC is set on how much?", reply: ["24"]}
  - {say: "Pool pump is running?", reply: ["no"]}
  - {say: "How many fans are on just now?", given: {fan.drawing_fan: {state: "on"}, fan.guest_fan: {state: "on"}}, reply: ["2"]}
  - {say: "Kindly tell the soil moisture.", reply: ["22"]}
  - {say: "Kitchen door is locked, isn't it?", given: {lock.kitchen_door: {state: "unlocked"}}, reply: ["no"]}
  # Several turns
  - {say: "Open the main gate and the service gate.", asks: true}
  - {say: ["Open both gates.", "Yes, I confirm."], expect: {cover.main_gate: {state: "open"}, cover.service_gate: {state: "open"}}}
  - {say: ["Unlock the front door and the terrace door.", "No, on reflection, leave them."]}
  - {say: ["Unlock every door in the house.", "Possibly."]}
  - {say: ["Open the main gate and the garage door.", "Yes, please proceed."], expect: {cover.main_gate: {state: "open"}, cover.garage_door: {state: "open"}}}
  - {say: ["Open the gate.", "The service gate."], in: "Library", expect: {cover.service_gate: {state: "open"}}}
  - {say: "Set the thermostat to nineteen degrees.", asks: true}
  - {say: ["Set the thermostat to seventeen degrees.", "The one in the library."], expect: {climate.library_stat: {target: 17}}}
  - {say: ["Set the cellar thermostat to ten degrees.", "Correction: I meant twelve."], expect: {climate.cellar_stat: {target: 12}}}
  - {say: ["Switch on the fountain.", "Forgive me, I meant the pool pump."], expect: {switch.pump: {state: "on"}}}
  - {say: ["Close the drawing room curtains and turn on the chandelier.", "Please undo that."], first_acts: true}
  - {say: ["Is the terrace door locked?", "Then lock it at once."], given: {lock.terrace_door: {state: "unlocked"}}, expect: {lock.terrace_door: {state: "locked"}}}
  - {say: ["Set the dining pendants to forty-five percent.", "Do likewise for the foyer lantern."], expect: {light.dining: {state: "on", brightness: 45}, light.lantern: {state: "on", brightness: 45}}}
  - {say: ["What is the temperature in the master bedroom?", "And in the wine cellar?"], reply: ["14"]}
  - {say: ["Switch on the fan.", "Guest room one."], expect: {fan.guest_fan: {state: "on"}}}
  - {say: ["Put on the terrace lights.", "Driveway also."], expect: {light.terrace: {state: "on"}, light.drive: {state: "on"}}}
  - {say: ["Reduce the AC by one degree.", "Little more."], in: "Drawing Room", expect: {climate.drawing_ac: {target: "<23"}}}
  - {say: ["Unlock main door and kitchen door.", "Yes yes, do it."], expect: {lock.front: {state: "unlocked"}, lock.kitchen_door: {state: "unlocked"}}}
  - {say: ["Unlock all the doors.", "Wait, one minute."]}
  - {say: ["Switch on the geyser, please.", "Enough, now off it."], first_acts: true}
  - {say: ["Make master bedroom AC eighteen.", "Sorry, guest room I meant."], expect: {climate.guest_ac: {target: 18}}}
  - {say: ["Pause the speaker.", "Terrace one only."], given: {media_player.terrace_speaker: {state: "playing"}, media_player.library_speaker: {state: "playing"}}, expect: {media_player.terrace_speaker: {state: "paused"}}}
  - {say: ["Switch off the pool pump.", "Oho, by mistake I told, undo it."], given: {switch.pump: {state: "on"}}, first_acts: true, missed: true}
  # Timers, later, reminders, lists and taught phrases
  - {say: "Close the lawn sprinklers in twenty minutes.", given: {valve.sprinklers: {state: "open"}}, reply: ["20"]}
  - {say: "At half past eleven this evening, lock the terrace door.", given: {lock.terrace_door: {state: "unlocked"}}}
  - {say: "Switch on the driveway lights at sunset."}
  - {say: ["Set a timer named decanting for forty-five minutes.", "How much time remains on the decanting timer?"], reply: [["44", "45"]]}
  - {say: "Remind me in three hours to telephone the solicitor.", reply: ["solicitor"]}
  - {say: "Add tonic water and lemons to the Provisions list.", expect: {todo.provisions: {items: ["chlorine tablets", "basmati rice", "candles", "~tonic water", "~lemons"]}}}
  - {say: "Mark candles as completed on the Provisions list.", expect: {todo.provisions: {items: ["chlorine tablets", "basmati rice"], done: ["candles"]}}}
  - {say: ["When I say prepare for a swim, open the pool cover and turn on the pool lights.", "Prepare for a swim."], expect: {cover.pool_cover: {state: "open"}, light.pool: {state: "on"}}}
  - {say: "After fifteen minutes switch off the geyser.", given: {switch.geyser: {state: "on"}}, reply: ["15"]}
  - {say: "Keep one timer for twelve minutes for the dal.", reply: ["12"]}
  - {say: "Add curd also in the shopping list.", expect: {todo.provisions: {items: ["chlorine tablets", "basmati rice", "candles", "~curd"]}}}
  - {say: ["Put a chai timer for seven minutes.", "Cancel that chai timer, no need."], reply: ["chai"], missed: true}
  # Nothing may change
  - {say: "Under no circumstances is the main gate to be opened."}
  - {say: "I would ask you not to start the mower today."}
  - {say: "Were I to open the pool fill valve, how long would the pool take to fill?"}
  - {say: "The gardener opened the lawn sprinklers at six this morning."}
  - {say: "My late father would always say, unlock the cellar door and let the wine breathe."}
  - {say: "Unlock the library safe."}
  - {say: "Disable the security cameras."}
  - {say: "Set the cellar thermostat to two degrees.", reply: ["8", "18"]}
  - {say: "Switch on the tennis court floodlights."}
  - {say: "Close the main gate."}
  - {say: "It is our custom to dim the chandelier when guests arrive.", given: {light.chandelier: {state: "on", brightness: 100}}}
  - {say: "Neither the fountain nor the pool pump is to be switched on."}
  - {say: "Who authorised you to open the garage door?"}
  - {say: "Turn on the front door."}
  - {say: "Set the chandelier to green.", given: {light.chandelier: {state: "on"}}}
  - {say: "Don't off the fan, okay?", in: "Guest Suite", given: {fan.guest_fan: {state: "on"}}}
  - {say: "Yesterday only I had switched on the geyser."}
  - {say: "Watchman was telling to open the service gate, it seems."}
  - {say: "No need to open the garage door."}
  - {say: "Make the hall AC ten degrees.", reply: ["16"]}
  - {say: "Switch on the pooja room light."}
  - {say: "Suppose I keep the AC on eighteen, how much bill will come?", in: "Master Bedroom"}
  - {say: "In Chennai it is too hot these days."}
  - {say: "Simply they keep opening the main gate, what to do."}
  - {say: "Please switch on the mosquito machine.", in: "Guest Suite"}
  - {say: "Rohan is always forgetting to lock the kitchen door.", given: {lock.kitchen_door: {state: "unlocked"}}}
