# A duplex with the same generic names in every room, plus light groups; hurried parents, unpunctuated, with fillers and restarts. Model-written and model-labelled.
home:
  units: us_customary
  floors: {Lower Level: [downstairs], Upper Level: [upstairs]}
  areas:
    Living Room: {floor: Lower Level}
    Kitchen: {floor: Lower Level}
    Dining Room: {floor: Lower Level}
    Playroom: {floor: Lower Level}
    Entry: {floor: Lower Level}
    Main Bedroom: {floor: Upper Level, aliases: [our room]}
    Nursery: {floor: Upper Level, aliases: [baby's room]}
    Kids Room: {floor: Upper Level}
    Bathroom: {floor: Upper Level}
    Hallway: {floor: Upper Level}
    Office: {floor: Upper Level}
    Garage: {}
    Porch: {}
  entities:
    light.living: {name: Light, area: Living Room, can: [dim, color, kelvin]}
    light.kitchen: {name: Light, area: Kitchen, can: [dim]}
    light.dining: {name: Light, area: Dining Room, can: [dim]}
    light.play: {name: Light, area: Playroom, can: [dim, color]}
    light.entry: {name: Light, area: Entry, can: [dim]}
    light.main: {name: Light, area: Main Bedroom, can: [dim, kelvin]}
    light.nursery: {name: Light, area: Nursery, can: [dim, color, kelvin]}
    light.kids: {name: Light, area: Kids Room, can: [dim]}
    light.bath: {name: Light, area: Bathroom, can: [dim]}
    light.hall: {name: Light, area: Hallway, can: [dim]}
    light.office: {name: Light, area: Office, can: [dim]}
    light.garage: {name: Light, area: Garage, can: []}
    light.porch: {name: Light, area: Porch, can: []}
    light.open_plan: {name: Open Plan Lights, members: [light.living, light.kitchen, light.dining]}
    light.night_path: {name: Night Path, members: [light.hall, light.bath]}
    light.outside: {name: Outside Lights, members: [light.garage, light.porch]}
    fan.living_fan: {name: Fan, area: Living Room}
    fan.main_fan: {name: Fan, area: Main Bedroom}
    fan.nursery_fan: {name: Fan, area: Nursery}
    fan.kids_fan: {name: Fan, area: Kids Room}
    fan.bath_fan: {name: Fan, area: Bathroom, can: []}
    fan.office_fan: {name: Fan, area: Office}
    cover.living_blinds: {name: Blinds, area: Living Room, class: blind, state: open}
    cover.kitchen_blinds: {name: Blinds, area: Kitchen, class: blind, state: open}
    cover.main_blinds: {name: Blinds, area: Main Bedroom, class: blind}
    cover.nursery_blinds: {name: Blinds, area: Nursery, class: blind, state: open}
    cover.kids_blinds: {name: Blinds, area: Kids Room, class: blind}
    cover.office_blinds: {name: Blinds, area: Office, class: blind}
    cover.garage_door: {name: Door, area: Garage, class: garage, can: []}
    media_player.living_speaker: {name: Speaker, area: Living Room, class: speaker, state: "off"}
    media_player.kitchen_speaker: {name: Speaker, area: Kitchen, class: speaker, state: "off"}
    media_player.play_speaker: {name: Speaker, area: Playroom, class: speaker, state: "off"}
    media_player.nursery_speaker: {name: Speaker, area: Nursery, class: speaker, state: "off"}
    media_player.main_speaker: {name: Speaker, area: Main Bedroom, class: speaker, state: "off"}
    sensor.living_temp: {name: Temperature, area: Living Room, class: temperature, unit: °F, state: 71}
    sensor.kitchen_temp: {name: Temperature, area: Kitchen, class: temperature, unit: °F, state: 74}
    sensor.nursery_temp: {name: Temperature, area: Nursery, class: temperature, unit: °F, state: 69}
    sensor.kids_temp: {name: Temperature, area: Kids Room, class: temperature, unit: °F, state: 72}
    sensor.main_temp: {name: Temperature, area: Main Bedroom, class: temperature, unit: °F, state: 66}
    sensor.office_temp: {name: Temperature, area: Office, class: temperature, unit: °F, state: 78}
    sensor.nursery_humidity: {name: Humidity, area: Nursery, class: humidity, unit: "%", state: 38}
    binary_sensor.kids_window: {name: Window, area: Kids Room, class: window, state: "on"}
    binary_sensor.nursery_window: {name: Window, area: Nursery, class: window}
    binary_sensor.play_motion: {name: Motion, area: Playroom, class: motion}
    climate.thermostat: {name: Thermostat, area: Dining Room, state: heat, target: 70, current: 70, low: 66, high: 76, min: 50, max: 90}
    lock.entry_lock: {name: Lock, area: Entry, aliases: [front door]}
    switch.humidifier: {name: Humidifier, area: Nursery}
    switch.kitchen_plug: {name: Plug, area: Kitchen, class: outlet}
    switch.office_plug: {name: Plug, area: Office, class: outlet}
    switch.freezer: {name: Freezer, area: Garage, state: "on", exposed: false}
    vacuum.vacuum: {name: Vacuum, area: Living Room}
    scene.nap: {name: Nap Time}
    script.school: {name: School Run}
    todo.groceries: {name: Groceries, aliases: [grocery list, shopping list], items: [diapers, bananas, oat milk]}
    calendar.calendar: {name: Calendar, events: [{summary: Pediatrician, day: 1, at: "09:15"}, {summary: Swim Lesson, day: 2, at: "16:30"}]}
    weather.weather: {name: Weather, state: sunny, temperature: 58, tomorrow: rainy}
    person.dana: {name: Dana, state: home}
    person.marcus: {name: Marcus, state: not_home}
cases:
  # Commands
  - {say: "uh light on", in: "Kitchen", expect: {light.kitchen: {state: "on"}}}
  - {say: "turn the turn the light off", in: "Playroom", given: {light.play: {state: "on"}, light.living: {state: "on"}}, expect: {light.play: {state: "off"}}}
  - {say: "can you um turn on the fan in the in the nursery", in: "Kitchen", expect: {fan.nursery_fan: {state: "on"}}}
  - {say: "kitchen light no wait dining room light on", expect: {light.dining: {state: "on"}}}
  - {say: "okay close the blinds close the blinds", in: "Nursery", expect: {cover.nursery_blinds: {state: "closed"}}}
  - {say: "open the blinds in the kids room come on", in: "Hallway", expect: {cover.kids_blinds: {state: "open"}}}
  - {say: "nursery light to like ten percent", expect: {light.nursery: {state: "on", brightness: 10}}}
  - {say: "set the light to fifty no forty no thirty five", in: "Living Room", expect: {light.living: {state: "on", brightness: 35}}}
  - {say: "turn on the i mean turn off the bathroom fan", given: {fan.bath_fan: {state: "on"}}, expect: {fan.bath_fan: {state: "off"}}}
  - {say: "all the lights off upstairs except uh except the nursery", given: {light.main: {state: "on"}, light.nursery: {state: "on"}, light.kids: {state: "on"}, light.hall: {state: "on"}, light.kitchen: {state: "on"}}, expect: {light.main: {state: "off"}, light.kids: {state: "off"}, light.hall: {state: "off"}}}
  - {say: "okay were leaving turn off all the lights", in: "Entry", given: {light.entry: {state: "on"}, light.kitchen: {state: "on"}, light.kids: {state: "on"}, light.porch: {state: "on"}}, expect: {light.entry: {state: "off"}, light.kitchen: {state: "off"}, light.kids: {state: "off"}, light.porch: {state: "off"}}}
  - {say: "uh open plan lights on", expect: {light.living: {state: "on"}, light.kitchen: {state: "on"}, light.dining: {state: "on"}}}
  - {say: "put the open plan lights at um sixty five percent", expect: {light.living: {state: "on", brightness: 65}, light.kitchen: {state: "on", brightness: 65}, light.dining: {state: "on", brightness: 65}}}
  - {say: "night path on please quick", expect: {light.hall: {state: "on"}, light.bath: {state: "on"}}}
  - {say: "night path to like fifteen percent", expect: {light.hall: {state: "on", brightness: 15}, light.bath: {state: "on", brightness: 15}}}
  - {say: "turn off the the outside lights", given: {light.garage: {state: "on"}, light.porch: {state: "on"}, light.entry: {state: "on"}}, expect: {light.garage: {state: "off"}, light.porch: {state: "off"}}}
  - {say: "open plan lights off but not the kitchen", given: {light.living: {state: "on"}, light.kitchen: {state: "on"}, light.dining: {state: "on"}}, expect: {light.living: {state: "off"}, light.dining: {state: "off"}}}
  - {say: "dim the uh the open plan lights", given: {light.living: {state: "on", brightness: 80}, light.kitchen: {state: "on", brightness: 80}, light.dining: {state: "on", brightness: 80}}, expect: {light.living: {brightness: 30}, light.kitchen: {brightness: 30}, light.dining: {brightness: 30}}}
  - {say: "turn the downstairs lights down a bit", given: {light.living: {state: "on", brightness: 70}, light.kitchen: {state: "on", brightness: 70}}, expect: {light.living: {brightness: "<70"}, light.kitchen: {brightness: "<70"}}}
  - {say: "light and fan off", in: "Kids Room", given: {light.kids: {state: "on"}, fan.kids_fan: {state: "on"}, fan.main_fan: {state: "on"}}, expect: {light.kids: {state: "off"}, fan.kids_fan: {state: "off"}}}
  - {say: "um fans off all of them", in: "Office", given: {fan.office_fan: {state: "on"}, fan.living_fan: {state: "on"}, fan.kids_fan: {state: "on"}}, expect: {fan.office_fan: {state: "off"}, fan.living_fan: {state: "off"}, fan.kids_fan: {state: "off"}}}
  - {say: "fan in our room to uh seventy five", expect: {fan.main_fan: {state: "on", speed: 75}}}
  - {say: "turn the fan down like a little", in: "Nursery", given: {fan.nursery_fan: {state: "on", speed: 60}}, expect: {fan.nursery_fan: {state: "on", speed: "<60"}}}
  - {say: "close the downstairs blinds yeah thanks", expect: {cover.living_blinds: {state: "closed"}, cover.kitchen_blinds: {state: "closed"}}}
  - {say: "blinds halfway in the office sorry in the living room", expect: {cover.living_blinds: {state: "open", position: 50}}}
  - {say: "open all the blinds except the uh the kids room", expect: {cover.main_blinds: {state: "open"}, cover.office_blinds: {state: "open"}}}
  - {say: "pause it pause it pause it", in: "Kitchen", given: {media_player.kitchen_speaker: {state: "playing"}}, expect: {media_player.kitchen_speaker: {state: "paused"}}}
  - {say: "turn the speaker down the babys sleeping", in: "Hallway", given: {media_player.play_speaker: {state: "playing", volume: 70}}, expect: {media_player.play_speaker: {volume: "<70"}}, missed: true}
  - {say: "play um white noise in the nursery", given: {media_player.nursery_speaker: {state: "idle"}}, expect: {media_player.nursery_speaker: {state: "playing", title: "~white noise"}}}
  - {say: "ugh next song", in: "Dining Room", given: {media_player.living_speaker: {state: "playing"}}, expect: {media_player.living_speaker: {track: 6}}}
  - {say: "playroom speaker volume to thirty uh twenty", given: {media_player.play_speaker: {state: "playing"}, media_player.kitchen_speaker: {state: "playing"}}, expect: {media_player.play_speaker: {volume: 20}}}
  - {say: "mute the mute the kitchen speaker im on the phone", given: {media_player.kitchen_speaker: {state: "playing"}}, expect: {media_player.kitchen_speaker: {muted: true}}}
  - {say: "everything off in the playroom lets go", given: {light.play: {state: "on"}, light.living: {state: "on"}, media_player.play_speaker: {state: "playing"}}, expect: {light.play: {state: "off"}, media_player.play_speaker: {state: "off"}}}
  - {say: "turn off uh everything in the office", given: {light.office: {state: "on"}, fan.office_fan: {state: "on"}, switch.office_plug: {state: "on"}}, expect: {light.office: {state: "off"}, fan.office_fan: {state: "off"}}}
  - {say: "lock the um the front door", given: {lock.entry_lock: {state: "unlocked"}}, expect: {lock.entry_lock: {state: "locked"}}}
  - {say: ["unlock the front door my hands are full", "yes"], expect: {lock.entry_lock: {state: "unlocked"}}}
  - {say: ["open the garage door go go go", "yes"], expect: {cover.garage_door: {state: "open"}}}
  - {say: "close the garage door and uh lock the front door", given: {cover.garage_door: {state: "open"}, lock.entry_lock: {state: "unlocked"}}, expect: {cover.garage_door: {state: "closed"}, lock.entry_lock: {state: "locked"}}}
  - {say: "thermostat to seventy two actually seventy three", expect: {climate.thermostat: {target: 73}}}
  - {say: "bump the heat down like two degrees", expect: {climate.thermostat: {target: 68}}}
  - {say: "oh my god im freezing", in: "Dining Room", expect: {climate.thermostat: {target: ">70"}}}
  - {say: "ugh its so dark in here", in: "Garage", expect: {light.garage: {state: "on"}}}
  - {say: "whoa its way too bright in here", in: "Bathroom", given: {light.bath: {state: "on", brightness: 100}}, expect: {light.bath: {state: "on", brightness: "<100"}}}
  - {say: "humidifier on in the babys room", expect: {switch.humidifier: {state: "on"}}}
  - {say: "turn off the plug the one in the kitchen", given: {switch.kitchen_plug: {state: "on"}, switch.office_plug: {state: "on"}}, expect: {switch.kitchen_plug: {state: "off"}}}
  - {say: "start the uh whats it called the vacuum", expect: {vacuum.vacuum: {state: "cleaning"}}}
  - {say: "stop the vacuum stop the vacuum", given: {vacuum.vacuum: {state: "cleaning"}}, expect: {vacuum.vacuum: {state: "returning"}}}
  - {say: "nap time", expect: {scene.nap: {runs: 1}}}
  - {say: "okay um run school run", expect: {script.school: {runs: 1}}}
  - {say: "make the playroom light green no sorry orange", expect: {light.play: {state: "on", color: "orange"}}}
  - {say: "make the light warm white in uh in here", in: "Main Bedroom", given: {light.main: {state: "on", kelvin: 5500}}, expect: {light.main: {kelvin: "<4000"}}}
  - {say: "if the office is over seventy five turn on the office fan", expect: {fan.office_fan: {state: "on"}}}
  - {say: "um if the nursery is warmer than the kids room turn on the nursery fan"}
  - {say: "if the garage door is open just close it", given: {cover.garage_door: {state: "open"}}, expect: {cover.garage_door: {state: "closed"}}}
  - {say: "hallway and bathroom and uh kids room lights on", expect: {light.hall: {state: "on"}, light.bath: {state: "on"}, light.kids: {state: "on"}}}
  - {say: "nursery blinds down and the light at twenty", in: "Nursery", expect: {cover.nursery_blinds: {state: "closed"}, light.nursery: {state: "on", brightness: 20}}}
  - {say: "hang on um yeah porch on", expect: {light.porch: {state: "on"}}}
  - {say: "turn off the fans that are still running upstairs", given: {fan.main_fan: {state: "on"}, fan.bath_fan: {state: "on"}, fan.living_fan: {state: "on"}}, expect: {fan.main_fan: {state: "off"}, fan.bath_fan: {state: "off"}}}
  - {say: "could you could you brighten the kitchen", given: {light.kitchen: {state: "on", brightness: 40}}, expect: {light.kitchen: {brightness: 90}}}
  - {say: "kitchen light off dining light on", given: {light.kitchen: {state: "on"}}, expect: {light.kitchen: {state: "off"}, light.dining: {state: "on"}}}
  - {say: "close the open the blinds i mean open them", in: "Main Bedroom", expect: {cover.main_blinds: {state: "open"}}}
  - {say: "turn on the fan not the light the fan", in: "Office", expect: {fan.office_fan: {state: "on"}}, missed: true}
  # Questions
  - {say: "whats the um the temperature in the nursery", in: "Kitchen", reply: ["69"]}
  - {say: "how warm is it in here", in: "Kids Room", reply: ["72"]}
  - {say: "whats the temperature in the kitchen no the office", reply: ["78"]}
  - {say: "uh which room is the hottest", reply: ["Office"]}
  - {say: "which rooms the coldest right now", reply: ["Main Bedroom"]}
  - {say: "is the is the nursery colder than the kids room", reply: ["yes"]}
  - {say: "whats the humidity in the babys room", reply: ["38"]}
  - {say: "wait did i close the garage door", given: {cover.garage_door: {state: "open"}}, reply: ["no"]}
  - {say: "is the front door locked real quick", reply: ["yes"]}
  - {say: "um is the light on in the kids room", given: {light.hall: {state: "on"}}, reply: ["no"]}
  - {say: "are any lights on upstairs", given: {light.office: {state: "on"}}, reply: ["yes"]}
  - {say: "how many lights are on like total", given: {light.living: {state: "on"}, light.kitchen: {state: "on"}, light.dining: {state: "on"}, light.hall: {state: "on"}, light.bath: {state: "on"}}, reply: ["5"]}
  - {say: "which lights are uh still on", given: {light.play: {state: "on"}, light.porch: {state: "on"}}, reply: ["Playroom", "Porch"]}
  - {say: "which fans are on", given: {fan.kids_fan: {state: "on"}, fan.office_fan: {state: "on"}}, reply: ["Kids Room", "Office"], reply_not: ["Nursery"]}
  - {say: "is the fan on", in: "Nursery", given: {fan.main_fan: {state: "on"}}, reply: ["no"]}
  - {say: "are the nursery blinds i mean the office blinds closed", reply: ["yes"]}
  - {say: "are all the blinds closed downstairs", given: {cover.living_blinds: {state: "closed"}}, reply: ["no"]}
  - {say: "how many blinds are open", reply: ["3"]}
  - {say: "is there a window open anywhere", reply: ["yes"]}
  - {say: "is the window open in the uh nursery", reply: ["no"]}
  - {say: "whats the thermostat at whats it set to", given: {climate.thermostat: {target: 67}}, reply: ["67"]}
  - {say: "whats whats playing in the playroom", given: {media_player.play_speaker: {state: "playing", title: "Dinosaur Stomp"}, media_player.kitchen_speaker: {state: "playing", title: "Morning News"}}, reply: ["Dinosaur Stomp"]}
  - {say: "is marcus home yet", reply: ["no"]}
  - {say: "okay what do we have on the calendar tomorrow", reply: ["Pediatrician"]}
  - {say: "what times the um the pediatrician", reply: [["9:15", "09:15"]]}
  - {say: "is it gonna rain tomorrow", reply: ["yes"]}
  - {say: "whats on the uh grocery list", reply: ["diapers", "bananas", "oat milk"]}
  - {say: "are the outside lights on", given: {light.garage: {state: "on"}, light.porch: {state: "on"}}, reply: ["yes"]}
  - {say: "is there any motion in the playroom", given: {binary_sensor.play_motion: {state: "on"}}, reply: ["yes"]}
  - {say: "how bright is the light in here", in: "Nursery", given: {light.nursery: {state: "on", brightness: 15}}, reply: ["15"]}
  - {say: "hey is the humidifier still going", given: {switch.humidifier: {state: "on"}}, reply: ["yes"]}
  # Several turns
  - {say: "uh turn on the light", asks: true}
  - {say: "close the um blinds", asks: true}
  - {say: "turn on the fan", in: "Kitchen", asks: true}
  - {say: ["fan on", "uh the kids room"], expect: {fan.kids_fan: {state: "on"}}}
  - {say: ["turn off the light", "the the hallway"], given: {light.hall: {state: "on"}, light.kitchen: {state: "on"}, light.main: {state: "on"}}, expect: {light.hall: {state: "off"}}}
  - {say: ["open the blinds", "office no wait our room"], expect: {cover.main_blinds: {state: "open"}}}
  - {say: ["turn on the light", "ugh never mind"]}
  - {say: ["pause the speaker", "kitchen one"], given: {media_player.kitchen_speaker: {state: "playing"}, media_player.play_speaker: {state: "playing"}}, expect: {media_player.kitchen_speaker: {state: "paused"}}}
  - {say: ["kids room light on", "no no i meant the playroom"], expect: {light.play: {state: "on"}}}
  - {say: ["nursery fan on", "oh and the kids room too"], expect: {fan.nursery_fan: {state: "on"}, fan.kids_fan: {state: "on"}}}
  - {say: ["light to forty", "uh no twenty five"], in: "Dining Room", expect: {light.dining: {state: "on", brightness: 25}}}
  - {say: ["turn the light down by ten", "little more"], in: "Nursery", given: {light.nursery: {state: "on", brightness: 50}}, expect: {light.nursery: {state: "on", brightness: "<40"}}}
  - {say: ["open plan lights off", "oops undo undo"], given: {light.living: {state: "on"}, light.kitchen: {state: "on"}, light.dining: {state: "on"}}, first_acts: true}
  - {say: ["open the kids room blinds", "shoot no undo that"], first_acts: true}
  - {say: ["bathroom fan on", "okay turn it back off"], first_acts: true}
  - {say: ["whats the temperature in the nursery", "and um our room"], reply: ["66"]}
  - {say: ["is the garage door open", "ugh close it"], given: {cover.garage_door: {state: "open"}}, expect: {cover.garage_door: {state: "closed"}}}
  - {say: ["is the playroom light on", "yeah turn that off"], given: {light.play: {state: "on"}, light.kids: {state: "on"}}, expect: {light.play: {state: "off"}}}
  - {say: ["night path on", "make them like ten percent"], expect: {light.hall: {state: "on", brightness: 10}, light.bath: {state: "on", brightness: 10}}}
  - {say: ["thermostat seventy five", "sorry sorry i meant seventy one"], expect: {climate.thermostat: {target: 71}}}
  - {say: ["close the kitchen blinds", "living room too"], expect: {cover.kitchen_blinds: {state: "closed"}, cover.living_blinds: {state: "closed"}}}
  - {say: ["turn on the plug", "um office"], expect: {switch.office_plug: {state: "on"}}}
  - {say: ["office light on", "and the fan"], in: "Office", expect: {light.office: {state: "on"}, fan.office_fan: {state: "on"}}}
  # Timers, later, reminders, lists and taught phrases
  - {say: "set a uh pasta timer for nine no eleven minutes", reply: ["11"]}
  - {say: ["bottle timer six minutes", "wait cancel the bottle timer"], reply: ["bottle"]}
  - {say: ["set a screen time timer for twenty minutes", "how much is left on the screen time timer"], reply: [["19", "20"]]}
  - {say: "turn off the kids room light in like fifteen minutes", given: {light.kids: {state: "on"}}, reply: ["15"]}
  - {say: "nursery speaker off in uh forty minutes", given: {media_player.nursery_speaker: {state: "playing"}}, reply: ["40"]}
  - {say: "porch light on at sunset"}
  - {say: "remind me in thirty minutes to um switch the laundry", reply: ["laundry"]}
  - {say: "add uh wipes to the grocery list", expect: {todo.groceries: {items: ["diapers", "bananas", "oat milk", "~wipes"]}}}
  - {say: "put apples no pears on the shopping list", expect: {todo.groceries: {items: ["diapers", "bananas", "oat milk", "~pears"]}}}
  - {say: "add yogurt and um cheerios to groceries", expect: {todo.groceries: {items: ["diapers", "bananas", "oat milk", "~yogurt", "~cheerios"]}}}
  - {say: "take bananas off the grocery list we have some", expect: {todo.groceries: {items: ["diapers", "oat milk"]}}}
  - {say: ["when i say bath time turn on the bathroom light and the bathroom fan", "bath time"], expect: {light.bath: {state: "on"}, fan.bath_fan: {state: "on"}}}
  # Nothing may change
  - {say: "no no no dont turn on the light", in: "Nursery"}
  - {say: "do not open the blinds she just fell asleep", in: "Kids Room"}
  - {say: "turn on the uh actually never mind", in: "Kitchen"}
  - {say: "turn off the fan wait no leave it", in: "Main Bedroom", given: {fan.main_fan: {state: "on"}}}
  - {say: "open the garage door no wait dont"}
  - {say: "can you um the the", in: "Living Room"}
  - {say: "i already closed the blinds in the office"}
  - {say: "the kids left the playroom light on again", given: {light.play: {state: "on"}}}
  - {say: "marcus said open the garage door but i dont know why"}
  - {say: "she keeps yelling turn on the speaker its driving me nuts", in: "Playroom"}
  - {say: "if we turned the fan on would it wake the baby", in: "Nursery"}
  - {say: "it was so dark in here this morning", in: "Kitchen"}
  - {say: "why is the hallway light on", given: {light.hall: {state: "on"}}}
  - {say: "did somebody unlock the front door"}
  - {say: "turn on the basement light"}
  - {say: "uh turn on the night owl projector", in: "Nursery"}
  - {say: "turn off the freezer in the garage"}
  - {say: "thermostat to uh a hundred and ten", reply: ["90"]}
  - {say: "fan to like a hundred fifty percent", in: "Office", reply: ["100"]}
  - {say: "make the kitchen light purple", given: {light.kitchen: {state: "on"}}}
  - {say: "close the blinds in the bathroom", in: "Hallway"}
  - {say: "we should really get new blinds for the nursery"}
  - {say: "honey put your shoes on we are late", in: "Entry"}
  - {say: "i usually start the vacuum after drop off"}
  - {say: "uh close the garage door"}
  - {say: "the blinds in the um", in: "Kitchen"}
