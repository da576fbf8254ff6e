# A Canadian bungalow with a finished basement, a garage and two thermostats; a terse couple and their talkative ten-year-old. Model-written and model-labelled.
home:
  units: metric
  floors: {Main Floor: [upstairs], Basement: [downstairs]}
  areas:
    Living Room: {floor: Main Floor}
    Kitchen: {floor: Main Floor}
    Dining Room: {floor: Main Floor}
    Hallway: {floor: Main Floor, aliases: [hall]}
    Primary Bedroom: {floor: Main Floor, aliases: [master bedroom]}
    Owen's Room: {floor: Main Floor}
    Bathroom: {floor: Main Floor, aliases: [washroom]}
    Rec Room: {floor: Basement}
    Office: {floor: Basement}
    Laundry Room: {floor: Basement}
    Garage: {}
    Front Porch: {}
    Backyard: {}
  entities:
    light.living_ceiling: {name: Living Room Ceiling Light, area: Living Room}
    light.floor_lamp: {name: Floor Lamp, area: Living Room, can: [dim, kelvin], state: "on"}
    light.kitchen_ceiling: {name: Kitchen Ceiling Light, area: Kitchen, state: "on"}
    light.island: {name: Island Lights, area: Kitchen}
    light.dining: {name: Dining Room Light, area: Dining Room}
    light.hall: {name: Hallway Light, area: Hallway}
    light.primary: {name: Primary Bedroom Light, area: Primary Bedroom}
    light.bedside: {name: Bedside Lamp, area: Primary Bedroom, can: [dim, kelvin]}
    light.owen_ceiling: {name: Owen's Ceiling Light, area: Owen's Room}
    light.rocket: {name: Rocket Lamp, area: Owen's Room, can: [dim, color]}
    light.bathroom: {name: Bathroom Light, area: Bathroom}
    light.pot: {name: Pot Lights, area: Rec Room, state: "on"}
    light.strip: {name: LED Strip, area: Rec Room, can: [dim, color]}
    light.desk: {name: Desk Lamp, area: Office, can: [dim, kelvin]}
    light.laundry: {name: Laundry Room Light, area: Laundry Room, can: []}
    light.garage: {name: Garage Light, area: Garage, can: []}
    light.porch: {name: Porch Light, area: Front Porch, can: []}
    light.deck: {name: Deck Lights, area: Backyard}
    switch.block_heater: {name: Block Heater, area: Garage}
    switch.coffee: {name: Coffee Maker, area: Kitchen}
    switch.dehumidifier: {name: Dehumidifier, area: Laundry Room, state: "on"}
    switch.sump: {name: Sump Pump, area: Laundry Room, state: "on", exposed: false}
    fan.bathroom: {name: Bathroom Fan, area: Bathroom, can: []}
    fan.ceiling: {name: Ceiling Fan, area: Primary Bedroom}
    cover.garage: {name: Garage Door, area: Garage, class: garage, can: []}
    cover.living: {name: Living Room Blinds, area: Living Room, class: blind, state: open}
    cover.owen: {name: Owen's Blinds, area: Owen's Room, class: blind}
    valve.sprinkler: {name: Sprinkler, area: Backyard, class: water, can: []}
    lock.front: {name: Front Door, area: Front Porch}
    lock.side: {name: Side Door, area: Kitchen}
    climate.main: {name: Main Floor Thermostat, area: Hallway, state: heat, target: 21, current: 20}
    climate.basement: {name: Basement Thermostat, area: Rec Room, state: heat, target: 18, current: 17}
    media_player.tv: {name: Rec Room TV, area: Rec Room, class: tv, state: "off"}
    media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker}
    media_player.owen: {name: Owen's Speaker, area: Owen's Room, class: speaker}
    vacuum.robot: {name: Robot Vacuum, area: Living Room}
    lawn_mower.mower: {name: Lawn Mower, area: Backyard}
    scene.hockey: {name: Hockey Night}
    script.school: {name: School Morning}
    button.chime: {name: Dinner Chime, area: Kitchen}
    todo.grocery: {name: Grocery List, items: [milk, perogies]}
    todo.chores: {name: Chores, items: [shovel the walk, feed the hamster]}
    calendar.family: {name: Family Calendar, events: [{summary: Skating Lesson, day: 1, at: "16:30", hours: 1}]}
    weather.home: {name: Forecast, state: cloudy, temperature: 3, tomorrow: snowy}
    sensor.garage_temp: {name: Garage Temperature, area: Garage, class: temperature, unit: °C, state: 6}
    sensor.office_temp: {name: Office Temperature, area: Office, class: temperature, unit: °C, state: 16}
    sensor.owen_temp: {name: Owen's Room Temperature, area: Owen's Room, class: temperature, unit: °C, state: 22}
    sensor.humidity: {name: Basement Humidity, area: Laundry Room, class: humidity, unit: "%", state: 54}
    sensor.car: {name: Car Battery, area: Garage, class: battery, unit: "%", state: 72}
    binary_sensor.window: {name: Kitchen Window, area: Kitchen, class: window}
    binary_sensor.dryer: {name: Dryer, area: Laundry Room, class: running, state: "on"}
    person.heather: {name: Heather, state: home}
    person.marc: {name: Marc, state: not_home}
    person.owen: {name: Owen, state: home}
cases:
  # Commands
  - {say: "porch light on", expect: {light.porch: {state: "on"}}}
  - {say: "kitchen off", given: {light.island: {state: "on"}}, expect: {light.kitchen_ceiling: {state: "off"}, light.island: {state: "off"}}}
  - {say: "light on", in: Laundry Room, expect: {light.laundry: {state: "on"}}}
  - {say: "lights off", in: Rec Room, expect: {light.pot: {state: "off"}}}
  - {say: "island 75 percent", expect: {light.island: {state: "on", brightness: 75}}}
  - {say: "dining room to half", expect: {light.dining: {state: "on", brightness: 50}}}
  - {say: "desk lamp", expect: {light.desk: {state: "on"}}}
  - {say: "basement lights off", given: {light.laundry: {state: "on"}, light.desk: {state: "on"}}, expect: {light.pot: {state: "off"}, light.laundry: {state: "off"}, light.desk: {state: "off"}}}
  - {say: "all lights off except porch", given: {light.porch: {state: "on"}}, expect: {light.pot: {state: "off"}, light.floor_lamp: {state: "off"}, light.kitchen_ceiling: {state: "off"}}}
  - {say: "everything off downstairs", given: {media_player.tv: {state: playing}}, expect: {light.pot: {state: "off"}, media_player.tv: {state: "off"}}}
  - {say: "dim pot lights", expect: {light.pot: {brightness: 30}}}
  - {say: "floor lamp up ten percent", expect: {light.floor_lamp: {brightness: 70}}}
  - {say: "brighter", in: Kitchen, expect: {light.kitchen_ceiling: {brightness: ">60"}}}
  - {say: "bedside lamp warm white", expect: {light.bedside: {state: "on", kelvin: "<3500"}}}
  - {say: "hall and washroom lights on", expect: {light.hall: {state: "on"}, light.bathroom: {state: "on"}}}
  - {say: "deck on, porch off", given: {light.porch: {state: "on"}}, expect: {light.deck: {state: "on"}, light.porch: {state: "off"}}}
  - {say: "block heater on", expect: {switch.block_heater: {state: "on"}}}
  - {say: "start coffee maker", expect: {switch.coffee: {state: "on"}}}
  - {say: "kill the dehumidifier", expect: {switch.dehumidifier: {state: "off"}}}
  - {say: "fan on", in: Bathroom, expect: {fan.bathroom: {state: "on"}}}
  - {say: "ceiling fan sixty", expect: {fan.ceiling: {state: "on", speed: 60}}}
  - {say: "close garage", given: {cover.garage: {state: open}}, expect: {cover.garage: {state: closed}}}
  - {say: "open garage door", expect: {cover.garage: {state: open}}}
  - {say: "blinds down", in: Living Room, expect: {cover.living: {state: closed}}}
  - {say: "living room blinds 30 percent", expect: {cover.living: {state: open, position: 30}}}
  - {say: "lock all doors", given: {lock.front: {state: unlocked}, lock.side: {state: unlocked}}, expect: {lock.front: {state: locked}, lock.side: {state: locked}}}
  - {say: "unlock side door", expect: {lock.side: {state: unlocked}}}
  - {say: "basement thermostat 20", expect: {climate.basement: {target: 20}}}
  - {say: "upstairs heat to nineteen and a half", expect: {climate.main: {target: 19.5}}}
  - {say: "heat up two degrees", in: Rec Room, expect: {climate.basement: {target: 20}}}
  - {say: "both thermostats to 16", expect: {climate.main: {target: 16}, climate.basement: {target: 16}}}
  - {say: "basement heat off", expect: {climate.basement: {state: "off"}}}
  - {say: "main floor thermostat to cool", expect: {climate.main: {state: cool}}}
  - {say: "pause", given: {media_player.tv: {state: playing}}, expect: {media_player.tv: {state: paused}}}
  - {say: "skip", in: Kitchen, given: {media_player.kitchen: {state: playing}}, expect: {media_player.kitchen: {track: 6}}}
  - {say: "volume 25", given: {media_player.kitchen: {state: playing}}, expect: {media_player.kitchen: {volume: 25}}}
  - {say: "mute TV", given: {media_player.tv: {state: playing}}, expect: {media_player.tv: {muted: true}}}
  - {say: "Owen's speaker down", given: {media_player.owen: {state: playing, volume: 80}}, expect: {media_player.owen: {volume: "<80"}}}
  - {say: "start vacuum", expect: {vacuum.robot: {state: cleaning}}}
  - {say: "dock mower", given: {lawn_mower.mower: {state: mowing}}, expect: {lawn_mower.mower: {state: docked}}}
  - {say: "sprinkler off", given: {valve.sprinkler: {state: open}}, expect: {valve.sprinkler: {state: closed}}}
  - {say: "hockey night", expect: {scene.hockey: {runs: 1}}}
  - {say: "run school morning", expect: {script.school: {runs: 1}}}
  - {say: "press dinner chime", expect: {button.chime: {runs: 1}}}
  - {say: "too bright in here", in: Rec Room, expect: {light.pot: {brightness: "<60"}}}
  - {say: "if the garage door's open, close it", given: {cover.garage: {state: open}}, expect: {cover.garage: {state: closed}}}
  - {say: "if the garage is below ten degrees, block heater on", expect: {switch.block_heater: {state: "on"}}}
  - {say: "hey, um, can you please make my rocket lamp green", in: Owen's Room, expect: {light.rocket: {state: "on", color: green}}}
  - {say: "make the LED strip red, no wait, blue, make it blue", expect: {light.strip: {state: "on", color: blue}}}
  - {say: "can you turn on the hallway light because I have to go to the washroom", in: Owen's Room, expect: {light.hall: {state: "on"}}}
  - {say: "it's really really dark in here and I can't see anything", in: Laundry Room, expect: {light.laundry: {state: "on"}}}
  - {say: "brr, I'm so cold down here", in: Rec Room, expect: {climate.basement: {target: ">18"}}}
  - {say: "okay so turn on the TV and also make the pot lights like twenty percent", in: Rec Room, expect: {media_player.tv: {state: "on"}, light.pot: {brightness: 20}}}
  - {say: "could you open my blinds all the way pretty please", in: Owen's Room, expect: {cover.owen: {state: open, position: 100}}}
  - {say: "I want all the lights in here to be purple", in: Owen's Room, expect: {light.rocket: {state: "on", color: purple}}}
  - {say: "turn off the lights in my room but leave the rocket lamp on", in: Owen's Room, given: {light.owen_ceiling: {state: "on"}, light.rocket: {state: "on"}}, expect: {light.owen_ceiling: {state: "off"}}}
  - {say: "ugh I don't like this song, go to the next one", in: Owen's Room, given: {media_player.owen: {state: playing}}, expect: {media_player.owen: {track: 6}}}
  - {say: "stop the vacuum, it's gonna eat my Lego", given: {vacuum.robot: {state: cleaning}}, expect: {vacuum.robot: {state: returning}}}
  - {say: "can you play Raffi on the kitchen speaker", expect: {media_player.kitchen: {state: playing, title: "~raffi"}}}
  - {say: "make the pot lights as bright as they can go", expect: {light.pot: {brightness: 100}}}
  - {say: "can you turn off whatever lights are still on upstairs, thank you", expect: {light.floor_lamp: {state: "off"}, light.kitchen_ceiling: {state: "off"}}}
  - {say: "turn on the, the, what's it called, the deck lights", expect: {light.deck: {state: "on"}}}
  # Questions
  - {say: "garage door closed?", reply: ["yes"]}
  - {say: "front door locked?", given: {lock.front: {state: unlocked}}, reply: ["no"]}
  - {say: "block heater on?", reply: ["no"]}
  - {say: "garage temperature?", reply: [6]}
  - {say: "basement humidity?", reply: [54]}
  - {say: "Marc home?", reply: ["no"]}
  - {say: "who's home?", reply: [Heather, Owen]}
  - {say: "any lights on downstairs?", reply: ["yes"]}
  - {say: "which lights are on?", reply: [Floor Lamp, Kitchen Ceiling Light, Pot Lights]}
  - {say: "what's the basement thermostat set at?", reply: [18]}
  - {say: "car battery level?", reply: [72]}
  - {say: "dryer still running?", reply: ["yes"]}
  - {say: "weather tomorrow?", reply: [[snow, snowy, snowing]]}
  - {say: "calendar tomorrow?", reply: [Skating Lesson]}
  - {say: "any windows open?", reply: ["no"]}
  - {say: "which door's unlocked?", given: {lock.side: {state: unlocked}}, reply: [Side Door]}
  - {say: "how cold's the office?", reply: [16]}
  - {say: "all doors locked?", reply: ["yes"]}
  - {say: "read the grocery list", reply: [milk, perogies]}
  - {say: "hey, do you know how many lights are on in the whole entire house?", reply: [[3, three]]}
  - {say: "is it gonna snow tomorrow? because I want to go tobogganing", reply: ["yes"]}
  - {say: "um, what's this song called?", in: Kitchen, given: {media_player.kitchen: {state: playing, title: Paper Canoe, artist: The Loons}}, reply: [Paper Canoe]}
  - {say: "what colour is my rocket lamp right now?", in: Owen's Room, given: {light.rocket: {state: "on", color: orange}}, reply: [orange]}
  - {say: "which room is the warmest one in our house?", reply: [["Owen's Room", "Owen's"]]}
  - {say: "is the office colder than the garage?", reply: ["no"]}
  - {say: "wait, did I leave the TV on?", given: {media_player.tv: {state: "on"}}, reply: ["yes"]}
  - {say: "can you tell me how many degrees it is in here?", in: Owen's Room, reply: [22]}
  - {say: "what do I still have on the chores list?", reply: [shovel the walk, feed the hamster]}
  - {say: "what time is my skating lesson tomorrow?", reply: [["4:30", "16:30"]]}
  - {say: "how loud is the kitchen speaker right now?", given: {media_player.kitchen: {state: playing, volume: 35}}, reply: [35]}
  # Several turns
  - {say: ["thermostat to 22", "basement"], expect: {climate.basement: {target: 22}}}
  - {say: "thermostat to 23", asks: true}
  - {say: ["lights on", "office"], expect: {light.desk: {state: "on"}}}
  - {say: ["porch light on", "garage too"], expect: {light.porch: {state: "on"}, light.garage: {state: "on"}}}
  - {say: ["dining room light 80", "no, 40"], expect: {light.dining: {state: "on", brightness: 40}}}
  - {say: ["pot lights off", "undo"], first_acts: true}
  - {say: ["main floor thermostat 24", "I meant the basement"], expect: {climate.basement: {target: 24}}}
  - {say: ["garage door open?", "close it"], given: {cover.garage: {state: open}}, expect: {cover.garage: {state: closed}}}
  - {say: ["unlock both doors", "yes"], expect: {lock.front: {state: unlocked}, lock.side: {state: unlocked}}}
  - {say: ["unlock all doors", "nope"]}
  - {say: ["unlock front door and side door", "um, I dunno, I have to ask my mom"]}
  - {say: ["floor lamp to 40", "lower"], expect: {light.floor_lamp: {brightness: "<40"}}}
  - {say: ["office temperature?", "garage?"], reply: [6]}
  - {say: ["coffee maker on", "off again"], first_acts: true}
  - {say: ["side door locked?", "lock it"], given: {lock.side: {state: unlocked}}, expect: {lock.side: {state: locked}}}
  - {say: ["fan on", "never mind"], in: Kitchen}
  - {say: ["can you turn on the rocket lamp", "ooh, now make it yellow"], expect: {light.rocket: {state: "on", color: yellow}}}
  - {say: ["make the LED strip red please", "actually can you do green instead"], expect: {light.strip: {state: "on", color: green}}}
  - {say: ["turn on the bedside lamp", "oops, sorry, I meant the rocket lamp"], expect: {light.rocket: {state: "on"}}}
  - {say: ["can you turn on the fan please", "um, the one in the washroom"], expect: {fan.bathroom: {state: "on"}}}
  - {say: ["put the volume on fifty", "a teeny bit louder"], in: Owen's Room, given: {media_player.owen: {state: playing}}, expect: {media_player.owen: {volume: ">50"}}}
  - {say: ["turn off every single light in the house", "uh oh, undo that, undo that"], first_acts: true}
  - {say: ["is Heather home?", "okay what about Marc?"], reply: ["no"]}
  # Timers, later, lists, taught phrases
  - {say: ["rice timer, 18 minutes", "how long on the rice timer?"], reply: [[17, 18]]}
  - {say: ["can you set a timer for twenty minutes and call it reading", "okay cancel the reading timer"], reply: [reading]}
  - {say: "block heater on in six hours"}
  - {say: "bathroom fan off in 20 minutes", given: {fan.bathroom: {state: "on"}}}
  - {say: "can you turn my rocket lamp off in like half an hour", in: Owen's Room, given: {light.rocket: {state: "on"}}}
  - {say: "remind me in 45 minutes to put out the green bin", reply: [green bin]}
  - {say: "add maple syrup to grocery list", expect: {todo.grocery: {items: [milk, perogies, "~maple syrup"]}}}
  - {say: "ooh, can you put ketchup chips on the grocery list please", expect: {todo.grocery: {items: [milk, perogies, "~ketchup chips"]}}}
  - {say: "check off feed the hamster on the chores list", expect: {todo.chores: {items: [shovel the walk], done: [feed the hamster]}}}
  - {say: "remove milk from grocery list", expect: {todo.grocery: {items: [perogies]}}}
  - {say: ["when I say blast off, make the rocket lamp red", "blast off"], expect: {light.rocket: {state: "on", color: red}}}
  - {say: ["when I say clocking in, desk lamp on and dehumidifier off", "clocking in"], expect: {light.desk: {state: "on"}, switch.dehumidifier: {state: "off"}}}
  # Nothing may change
  - {say: "don't open the garage"}
  - {say: "leave the pot lights on"}
  - {say: "sump pump off"}
  - {say: "fireplace on", in: Living Room}
  - {say: "basement thermostat 50", reply: [35]}
  - {say: "island lights 150 percent", reply: [100]}
  - {say: "side door"}
  - {say: "garage door on"}
  - {say: "porch light's burnt out"}
  - {say: "Marc turned the heat down"}
  - {say: "porch light red"}
  - {say: "if Marc's home, unlock the side door"}
  - {say: "turn the"}
  - {say: "close garage door"}
  - {say: "guess what, at Liam's house they just say open the garage and it opens"}
  - {say: "my mom always says turn off the lights when you leave a room", in: Kitchen}
  - {say: "what would happen if I turned on the sprinkler in the winter?"}
  - {say: "yesterday I made the LED strip purple and it looked so cool"}
  - {say: "no no no, don't turn off the TV, it's almost over", in: Rec Room, given: {media_player.tv: {state: playing}}}
  - {say: "I wish Dad would let me turn the heat up to thirty"}
  - {say: "did you know penguins never get cold feet?", in: Rec Room}
  - {say: "turn on the disco ball", in: Rec Room}
  - {say: "I'm not allowed to unlock the front door for strangers"}
  - {say: "it was so dark in the tent at Cubs camp", in: Owen's Room}
  - {say: "how does the robot vacuum know when to start cleaning?"}
  - {say: "when I grow up I'm gonna leave all the lights on all night"}
