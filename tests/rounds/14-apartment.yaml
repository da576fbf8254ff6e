# An apartment with the same names in several rooms, and light groups; a French and a Polish speaker of English, fluent with slips. Model-written and model-labelled.
home:
  units: metric
  areas:
    Living Room: {aliases: [salon]}
    Kitchen: {}
    Bedroom: {}
    Office: {aliases: [study]}
    Bathroom: {}
    Corridor: {aliases: [hall]}
    Balcony: {}
  entities:
    light.living_ceiling: {name: Ceiling Light, area: Living Room, can: [dim, kelvin]}
    light.sofa_left: {name: Sofa Left, area: Living Room, can: [dim, color, kelvin]}
    light.sofa_right: {name: Sofa Right, area: Living Room, can: [dim, color, kelvin]}
    light.sofa: {name: Sofa Lights, area: Living Room, members: [light.sofa_left, light.sofa_right]}
    light.kitchen_ceiling: {name: Ceiling Light, area: Kitchen, can: [dim]}
    light.spot_1: {name: Spot 1, area: Kitchen, can: [dim]}
    light.spot_2: {name: Spot 2, area: Kitchen, can: [dim]}
    light.spot_3: {name: Spot 3, area: Kitchen, can: [dim]}
    light.spots: {name: Worktop Spots, area: Kitchen, members: [light.spot_1, light.spot_2, light.spot_3]}
    light.bed_ceiling: {name: Ceiling Light, area: Bedroom, can: [dim]}
    light.bed_celine: {name: Céline Bedside, area: Bedroom, can: [dim, color]}
    light.bed_pawel: {name: Paweł Bedside, area: Bedroom, can: [dim]}
    light.bedsides: {name: Bedside Lights, area: Bedroom, members: [light.bed_celine, light.bed_pawel]}
    light.office_ceiling: {name: Ceiling Light, area: Office, can: [dim]}
    light.desk: {name: Desk Lamp, area: Office, can: [dim, kelvin]}
    light.bath_mirror: {name: Mirror Light, area: Bathroom, can: [dim]}
    light.hall_mirror: {name: Mirror Light, area: Corridor, can: [dim]}
    light.garland: {name: Garland, area: Balcony, can: []}
    light.night_path: {name: Night Path, members: [light.hall_mirror, light.bath_mirror]}
    cover.living: {name: Shutter, area: Living Room, class: shutter}
    cover.bedroom: {name: Shutter, area: Bedroom, class: shutter}
    cover.office: {name: Shutter, area: Office, class: shutter}
    cover.awning: {name: Awning, area: Balcony, class: awning}
    climate.living: {name: Radiator, area: Living Room, target: 21, current: 22, min: 7, max: 30}
    climate.bedroom: {name: Radiator, area: Bedroom, target: 18, current: 17, min: 7, max: 30}
    climate.office: {name: Radiator, area: Office, target: 20, current: 19, min: 7, max: 30}
    fan.bedroom: {name: Fan, area: Bedroom}
    fan.office: {name: Fan, area: Office}
    media_player.living: {name: Speaker, area: Living Room, class: speaker}
    media_player.kitchen: {name: Speaker, area: Kitchen, class: speaker}
    media_player.tv: {name: TV, area: Living Room, class: tv, state: "off"}
    switch.coffee: {name: Coffee Machine, area: Kitchen}
    switch.towel: {name: Towel Warmer, area: Bathroom}
    switch.office_plug: {name: Plug, area: Office}
    switch.bedroom_plug: {name: Plug, area: Bedroom}
    switch.router: {name: Router, area: Corridor, state: "on", exposed: false}
    lock.entrance: {name: Entrance Door, area: Corridor, aliases: [front door]}
    valve.drip: {name: Plant Watering, area: Balcony, class: water, can: []}
    vacuum.robot: {name: Vacuum, area: Corridor, aliases: [Gaston]}
    binary_sensor.bedroom_window: {name: Window, area: Bedroom, class: window}
    binary_sensor.kitchen_window: {name: Window, area: Kitchen, class: window}
    binary_sensor.office_window: {name: Window, area: Office, class: window}
    sensor.kitchen_temp: {name: Temperature, area: Kitchen, class: temperature, unit: °C, state: 23.5}
    sensor.balcony_temp: {name: Temperature, area: Balcony, class: temperature, unit: °C, state: 11}
    sensor.bath_humidity: {name: Humidity, area: Bathroom, class: humidity, unit: "%", state: 72}
    sensor.bed_humidity: {name: Humidity, area: Bedroom, class: humidity, unit: "%", state: 46}
    scene.apero: {name: Apéro}
    scene.cinema: {name: Cinema}
    script.departure: {name: Departure}
    todo.shopping: {name: Shopping List, items: [butter, dill], done: []}
    calendar.ours: {name: Calendar, events: [{summary: Tango lesson, day: 1, at: "19:00"}]}
    weather.city: {name: Weather, state: sunny, temperature: 11, tomorrow: rainy}
    person.celine: {name: Céline, state: home}
    person.pawel: {name: Paweł, state: not_home}
cases:
  # Commands
  - {say: "Switch on the ceiling light, please", in: Office, expect: {light.office_ceiling: {state: "on"}}}
  - {say: "Turn on ceiling light in kitchen", in: Bedroom, expect: {light.kitchen_ceiling: {state: "on"}}}
  - {say: "Turn off the ceiling light of the bedroom", in: Living Room, given: {light.bed_ceiling: {state: "on"}, light.living_ceiling: {state: "on"}}, expect: {light.bed_ceiling: {state: "off"}}}
  - {say: "Please to turn off all ceiling lights", given: {light.bed_ceiling: {state: "on"}, light.office_ceiling: {state: "on"}, light.desk: {state: "on"}}, expect: {light.bed_ceiling: {state: "off"}, light.office_ceiling: {state: "off"}}}
  - {say: "You can put on the sofa lights, please?", expect: {light.sofa_left: {state: "on"}, light.sofa_right: {state: "on"}}}
  - {say: "Put the sofa lights in blue", expect: {light.sofa_left: {state: "on", color: blue}, light.sofa_right: {state: "on", color: blue}}}
  - {say: "Set worktop spots on eighty percent", expect: {light.spot_1: {state: "on", brightness: 80}, light.spot_2: {state: "on", brightness: 80}, light.spot_3: {state: "on", brightness: 80}}}
  - {say: "Turn off spot number two", given: {light.spot_1: {state: "on"}, light.spot_2: {state: "on"}, light.spot_3: {state: "on"}}, expect: {light.spot_2: {state: "off"}}}
  - {say: "Turn on spot one and spot three", expect: {light.spot_1: {state: "on"}, light.spot_3: {state: "on"}}}
  - {say: "Switch on the worktop spots except the spot 1", expect: {light.spot_2: {state: "on"}, light.spot_3: {state: "on"}}}
  - {say: "Turn off lights in kitchen, but not worktop spots", given: {light.kitchen_ceiling: {state: "on"}, light.spot_1: {state: "on"}, light.spot_2: {state: "on"}, light.spot_3: {state: "on"}}, expect: {light.kitchen_ceiling: {state: "off"}}}
  - {say: "Make the bedside lights red", expect: {light.bed_celine: {state: "on", color: red}}}
  - {say: "Lower a little the sofa lights", given: {light.sofa_left: {state: "on", brightness: 70}}, expect: {light.sofa_left: {brightness: "<70"}}}
  - {say: "Increase the bedside lights by twenty percent", given: {light.bed_celine: {state: "on", brightness: 20}, light.bed_pawel: {state: "on", brightness: 50}}, expect: {light.bed_celine: {brightness: 40}, light.bed_pawel: {brightness: 70}}}
  - {say: "Night path", expect: {light.hall_mirror: {state: "on"}, light.bath_mirror: {state: "on"}}}
  - {say: "Put the night path at ten percents", expect: {light.hall_mirror: {state: "on", brightness: 10}, light.bath_mirror: {state: "on", brightness: 10}}}
  - {say: "Switch off the bedside of Celine", given: {light.bed_celine: {state: "on"}, light.bed_pawel: {state: "on"}}, expect: {light.bed_celine: {state: "off"}}}
  - {say: "Turn on Pawel bedside", expect: {light.bed_pawel: {state: "on"}}}
  - {say: "Turn on left sofa light", expect: {light.sofa_left: {state: "on"}}}
  - {say: "The mirror light, switch it on", in: Bathroom, expect: {light.bath_mirror: {state: "on"}}}
  - {say: "Turn off me the mirror light in hall", in: Bathroom, given: {light.hall_mirror: {state: "on"}, light.bath_mirror: {state: "on"}}, expect: {light.hall_mirror: {state: "off"}}}
  - {say: "Close the lights in the salon", given: {light.living_ceiling: {state: "on"}, light.sofa_right: {state: "on"}, cover.living: {state: open}}, expect: {light.living_ceiling: {state: "off"}, light.sofa_right: {state: "off"}}}
  - {say: "Open the light, please", in: Corridor, expect: {light.hall_mirror: {state: "on"}}}
  - {say: "Turn off all the lights in whole flat except of bedroom", given: {light.bed_celine: {state: "on"}, light.desk: {state: "on"}, light.spot_3: {state: "on"}, light.garland: {state: "on"}}, expect: {light.desk: {state: "off"}, light.spot_3: {state: "off"}, light.garland: {state: "off"}}}
  - {say: "Make desk lamp more bright", given: {light.desk: {state: "on"}}, expect: {light.desk: {brightness: ">60"}}}
  - {say: "Put the desk lamp at the maximum", expect: {light.desk: {state: "on", brightness: 100}}}
  - {say: "I would like the ceiling light in warm white", in: Living Room, given: {light.living_ceiling: {state: "on"}}, expect: {light.living_ceiling: {kelvin: "<3500"}}}
  - {say: "Dim the ceiling light in living room and in kitchen", given: {light.living_ceiling: {state: "on"}, light.kitchen_ceiling: {state: "on"}}, expect: {light.living_ceiling: {brightness: 30}, light.kitchen_ceiling: {brightness: 30}}}
  - {say: "Is too dark here", in: Bathroom, expect: {light.bath_mirror: {state: "on"}}}
  - {say: "Euh, switch on the garland on the balcony", expect: {light.garland: {state: "on"}}}
  - {say: "Close the shutter", in: Bedroom, given: {cover.bedroom: {state: open}, cover.living: {state: open}}, expect: {cover.bedroom: {state: closed}}}
  - {say: "Open all the shutters of the apartment", expect: {cover.living: {state: open}, cover.bedroom: {state: open}, cover.office: {state: open}}}
  - {say: "Open shutter in office to the half", expect: {cover.office: {state: open, position: 50}}}
  - {say: "Close all shutters apart from living room", given: {cover.living: {state: open}, cover.bedroom: {state: open}, cover.office: {state: open}}, expect: {cover.bedroom: {state: closed}, cover.office: {state: closed}}}
  - {say: "It's possible to open the awning, please?", expect: {cover.awning: {state: open}}}
  - {say: "Put the radiator at twenty-two degrees", in: Office, expect: {climate.office: {target: 22}}}
  - {say: "Set radiator in bedroom for nineteen and half", expect: {climate.bedroom: {target: 19.5}}}
  - {say: "Lower the heating of the salon of two degrees", expect: {climate.living: {target: 19}}}
  - {say: "Brr, I have cold", in: Bedroom, expect: {climate.bedroom: {target: ">18"}}}
  - {say: "Turn off all radiators", expect: {climate.living: {state: "off"}, climate.bedroom: {state: "off"}, climate.office: {state: "off"}}}
  - {say: "If window in office is open, turn off radiator in office", given: {binary_sensor.office_window: {state: "on"}}, expect: {climate.office: {state: "off"}}}
  - {say: "If the humidity of the bathroom is more than eighty, switch on the towel warmer"}
  - {say: "Put the fan on sixty percent", in: Bedroom, expect: {fan.bedroom: {state: "on", speed: 60}}}
  - {say: "Turn off both fans", given: {fan.bedroom: {state: "on"}, fan.office: {state: "on"}}, expect: {fan.bedroom: {state: "off"}, fan.office: {state: "off"}}}
  - {say: "Make the music less loud", in: Office, given: {media_player.kitchen: {state: playing}}, expect: {media_player.kitchen: {volume: "<40"}}}
  - {say: "Put the speaker on pause", in: Bedroom, given: {media_player.living: {state: playing}}, expect: {media_player.living: {state: paused}}}
  - {say: "Play Chopin on speaker in kitchen", expect: {media_player.kitchen: {state: playing, title: "~chopin"}}}
  - {say: "Pass to the next song", given: {media_player.living: {state: playing}}, expect: {media_player.living: {track: 6}}}
  - {say: "Cut the sound of the TV", given: {media_player.tv: {state: playing}}, expect: {media_player.tv: {muted: true}}}
  - {say: "Turn on coffee machine and also towel warmer", expect: {switch.coffee: {state: "on"}, switch.towel: {state: "on"}}}
  - {say: "Switch off the plug", in: Office, given: {switch.office_plug: {state: "on"}, switch.bedroom_plug: {state: "on"}}, expect: {switch.office_plug: {state: "off"}}}
  - {say: "Switch off everything in the office, I finished", given: {light.desk: {state: "on"}, fan.office: {state: "on"}, switch.office_plug: {state: "on"}}, expect: {light.desk: {state: "off"}, fan.office: {state: "off"}}}
  - {say: "Lock please the entrance door", given: {lock.entrance: {state: unlocked}}, expect: {lock.entrance: {state: locked}}}
  - {say: "Could you unlock front door?", expect: {lock.entrance: {state: unlocked}}}
  - {say: "Launch the vacuum cleaner", expect: {vacuum.robot: {state: cleaning}}}
  - {say: "Send Gaston back to his base", given: {vacuum.robot: {state: cleaning}}, expect: {vacuum.robot: {state: returning}}}
  - {say: "Open the plant watering on balcony", expect: {valve.drip: {state: open}}}
  - {say: "Activate the scene apero", expect: {scene.apero: {runs: 1}}}
  - {say: "Cinema, please", expect: {scene.cinema: {runs: 1}}}
  - {say: "Run script departure", expect: {script.departure: {runs: 1}}}
  - {say: "Turn on the fan in the bedroom, ah no, pardon, in the office", expect: {fan.office: {state: "on"}}}
  - {say: "Open the shutter and switch off the ceiling light", in: Bedroom, given: {light.bed_ceiling: {state: "on"}, light.office_ceiling: {state: "on"}}, expect: {cover.bedroom: {state: open}, light.bed_ceiling: {state: "off"}}}
  # Questions
  - {say: "How many lights are on in kitchen?", given: {light.spot_1: {state: "on"}, light.spot_2: {state: "on"}, light.spot_3: {state: "on"}}, reply: [3]}
  - {say: "How much lights are on now?", given: {light.sofa_left: {state: "on"}, light.sofa_right: {state: "on"}}, reply: [2]}
  - {say: "The sofa lights, they are on?", given: {light.sofa_left: {state: "on"}, light.sofa_right: {state: "on"}}, reply: ["yes"], missed: true}
  - {say: "Are all the worktop spots on?", given: {light.spot_1: {state: "on"}}, reply: ["no"]}
  - {say: "Is ceiling light on?", in: Office, given: {light.kitchen_ceiling: {state: "on"}}, reply: ["no"]}
  - {say: "Which ceiling light is on?", given: {light.bed_ceiling: {state: "on"}}, reply: [Bedroom]}
  - {say: "In which room the window is open?", given: {binary_sensor.kitchen_window: {state: "on"}}, reply: [Kitchen]}
  - {say: "Is some window open?", given: {binary_sensor.office_window: {state: "on"}}, reply: ["yes"]}
  - {say: "The window of the bedroom is closed?", reply: ["yes"]}
  - {say: "What is temperature in kitchen?", reply: [23.5]}
  - {say: "How many degrees is on the balcony?", reply: [11]}
  - {say: "What is the humidity here?", in: Bedroom, reply: [46]}
  - {say: "Tell me what is the humidity of the bathroom", in: Bedroom, reply: [72]}
  - {say: "At how much is set the radiator of the office?", reply: [20]}
  - {say: "Is it more warm in the salon than in the bedroom?", reply: ["yes"]}
  - {say: "Which room is the most warm?", reply: [Kitchen]}
  - {say: "Did I locked the entrance door?", reply: ["yes"]}
  - {say: "The coffee machine is still on?", reply: ["no"]}
  - {say: "Are all shutters closed?", given: {cover.office: {state: open}}, reply: ["no"]}
  - {say: "How many shutters are opened?", given: {cover.office: {state: open}, cover.living: {state: open}}, reply: [2]}
  - {say: "How is called this song?", given: {media_player.kitchen: {state: playing, title: La Javanaise, artist: Serge Gainsbourg}}, reply: [La Javanaise]}
  - {say: "Is Celine in home?", reply: ["yes"]}
  - {say: "Paweł is at home?", reply: ["no"]}
  - {say: "What we have in calendar for tomorrow?", reply: [Tango lesson]}
  - {say: "It will rain tomorrow?", reply: ["yes"]}
  - {say: "How is the weather today?", reply: [[sunny, sun]]}
  - {say: "What there is on the shopping list?", reply: [butter, dill]}
  - {say: "What is the brightness of desk lamp?", given: {light.desk: {state: "on", brightness: 35}}, reply: [35]}
  - {say: "What is the volume of the speaker?", in: Kitchen, given: {media_player.kitchen: {state: playing, volume: 28}}, reply: [28]}
  - {say: "Is fan in bedroom turned on?", in: Office, given: {fan.office: {state: "on"}}, reply: ["no"]}
  # Several turns
  - {say: "Turn on ceiling light", asks: true}
  - {say: "Open the shutter, please", in: Kitchen, asks: true}
  - {say: "Switch on the lights", asks: true}
  - {say: ["Switch on the ceiling light", "The one of the office"], in: Corridor, expect: {light.office_ceiling: {state: "on"}}}
  - {say: ["Set mirror light to forty percent", "In bathroom"], in: Kitchen, expect: {light.bath_mirror: {state: "on", brightness: 40}}}
  - {say: ["Turn on fan", "Both"], in: Living Room, expect: {fan.bedroom: {state: "on"}, fan.office: {state: "on"}}}
  - {say: ["Put the radiator at twenty-three", "Euh, the salon"], in: Corridor, expect: {climate.living: {target: 23}}}
  - {say: ["Turn on the plug", "No, nothing, forget it"], in: Kitchen}
  - {say: ["Open the shutter", "All of them"], in: Corridor, expect: {cover.living: {state: open}, cover.bedroom: {state: open}, cover.office: {state: open}}}
  - {say: ["Turn on ceiling light in office", "And in kitchen also"], expect: {light.office_ceiling: {state: "on"}, light.kitchen_ceiling: {state: "on"}}}
  - {say: ["Switch on the ceiling light", "No, I meant in the bedroom"], in: Office, expect: {light.bed_ceiling: {state: "on"}}}
  - {say: ["Open the shutter of the bedroom", "Sorry, I wanted to say the office"], expect: {cover.office: {state: open}}}
  - {say: ["Turn on the sofa lights", "Put them in green"], expect: {light.sofa_left: {state: "on", color: green}, light.sofa_right: {state: "on", color: green}}}
  - {say: ["Turn on worktop spots", "Undo this"], given: {light.spot_2: {state: "on"}}, first_acts: true}
  - {say: ["Bedside lights at ninety percent", "No, put back like it was before"], given: {light.bed_celine: {state: "on", brightness: 20}, light.bed_pawel: {state: "on", brightness: 40}}, first_acts: true}
  - {say: ["Set desk lamp to fifty", "Little bit less"], expect: {light.desk: {state: "on", brightness: "<50"}}}
  - {say: ["Set radiator in office to twelve", "Not twelve, twenty-two"], expect: {climate.office: {target: 22}}}
  - {say: ["Is the garland on?", "So switch it off"], given: {light.garland: {state: "on"}}, expect: {light.garland: {state: "off"}}}
  - {say: ["What is humidity in bedroom?", "And in bathroom?"], reply: [72]}
  - {say: ["Is the window open?", "Kitchen"], in: Corridor, given: {binary_sensor.kitchen_window: {state: "on"}}, reply: ["yes"], missed: true}
  - {say: ["Start Gaston", "Stop him"], expect: {vacuum.robot: {state: returning}}}
  - {say: ["Open shutter in living room to thirty percent", "Same thing for the bedroom"], expect: {cover.living: {state: open, position: 30}, cover.bedroom: {state: open, position: 30}}}
  - {say: ["Turn on sofa left", "No, I meant sofa right"], expect: {light.sofa_right: {state: "on"}}}
  # Timers, later, lists, taught phrases
  - {say: "Switch off the towel warmer in a half hour", given: {switch.towel: {state: "on"}}}
  - {say: "After twenty minutes turn off bedside lights", given: {light.bed_celine: {state: "on"}, light.bed_pawel: {state: "on"}}}
  - {say: "Open the shutter of the bedroom tomorrow at seven thirty"}
  - {say: "Close all the shutters at the sunset", given: {cover.living: {state: open}}}
  - {say: ["Set pierogi timer for seven minutes", "How much time is left on pierogi timer?"], reply: [[6, 7]]}
  - {say: ["Put a timer of forty minutes called gratin", "Cancel the gratin timer"], reply: [gratin]}
  - {say: "Remind me in one hour to open the plant watering"}
  - {say: "Add to shopping list sour cream", expect: {todo.shopping: {items: [butter, dill, "~sour cream"]}}}
  - {say: "Add shallots in the shopping list", expect: {todo.shopping: {items: [butter, dill, "~shallots"]}}}
  - {say: "Mark butter as done on shopping list", expect: {todo.shopping: {items: [dill], done: [butter]}}}
  - {say: ["When I say dobranoc, turn off sofa lights and turn on night path", "Dobranoc"], given: {light.sofa_left: {state: "on"}, light.sofa_right: {state: "on"}}, expect: {light.sofa_left: {state: "off"}, light.sofa_right: {state: "off"}, light.hall_mirror: {state: "on"}, light.bath_mirror: {state: "on"}}}
  - {say: ["When I say au travail, switch on the desk lamp", "Au travail"], expect: {light.desk: {state: "on"}}}
  # Nothing may change
  - {say: "Don't switch off the sofa lights, I am reading", given: {light.sofa_left: {state: "on"}, light.sofa_right: {state: "on"}}}
  - {say: "Please not open the shutter", in: Bedroom}
  - {say: "Don't turn on nothing in bedroom"}
  - {say: "No turn off the radiator", in: Office}
  - {say: "It's not necessary to unlock the entrance door"}
  - {say: "Yesterday I have turned on the garland for the neighbours"}
  - {say: "Paweł told me turn off the coffee machine", given: {switch.coffee: {state: "on"}}}
  - {say: "My mother, she closes always the shutters at noon", in: Living Room, given: {cover.living: {state: open}}}
  - {say: "If I would open the awning, the wind would break it"}
  - {say: "In Poland we are setting radiator on twenty-four all winter", in: Living Room}
  - {say: "Turn on spot four"}
  - {say: "Switch on the ceiling light of the garage", in: Office}
  - {say: "Turn on the fan in the bathroom", in: Bedroom}
  - {say: "Turn off router"}
  - {say: "Switch on the raclette machine"}
  - {say: "Put the radiator at forty-five degrees", in: Bedroom, reply: [30]}
  - {say: "Set sofa lights on two hundred percent", reply: [100]}
  - {say: "Make the worktop spots green"}
  - {say: "How I can change the colour of sofa lights?"}
  - {say: "Why the ceiling light is off?", in: Kitchen}
  - {say: "We go to the cinema on Saturday"}
  - {say: "The desk lamp, it comes from my grandfather"}
  - {say: "Can you put the, how you say, the"}
  - {say: "I had very cold in the tram this morning", in: Living Room}
  - {say: "I hope that Céline will not forget to lock the front door", given: {lock.entrance: {state: unlocked}}}
  - {say: "Who has opened the shutter in office?"}
