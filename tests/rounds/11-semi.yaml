# An Irish two-floor semi-detached with similarly named bedrooms and bathrooms; a busy family through a punctuating speech recogniser, with overheard talk. Model-written and model-labelled.
home:
  units: metric
  floors: {Ground Floor: [downstairs], First Floor: [upstairs]}
  areas:
    Hall: {floor: Ground Floor}
    Sitting Room: {floor: Ground Floor, aliases: [front room]}
    Kitchen: {floor: Ground Floor}
    Utility Room: {floor: Ground Floor, aliases: [utility]}
    Playroom: {floor: Ground Floor}
    Guest Bathroom: {floor: Ground Floor, aliases: [downstairs loo]}
    Landing: {floor: First Floor}
    Main Bedroom: {floor: First Floor}
    Front Bedroom: {floor: First Floor, aliases: [Ciara's room]}
    Back Bedroom: {floor: First Floor, aliases: [Cian's room]}
    Box Bedroom: {floor: First Floor, aliases: [box room]}
    Main Bathroom: {floor: First Floor, aliases: [family bathroom]}
    Ensuite Bathroom: {floor: First Floor, aliases: [ensuite]}
    Back Garden: {}
    Driveway: {}
  entities:
    light.hall: {name: Hall Light, area: Hall, state: "on"}
    light.sitting: {name: Sitting Room Ceiling, area: Sitting Room, aliases: [big light]}
    light.standard: {name: Standard Lamp, area: Sitting Room, can: [dim, kelvin]}
    light.spots: {name: Kitchen Spots, area: Kitchen, state: "on"}
    light.counter: {name: Counter Lights, area: Kitchen}
    light.utility: {name: Utility Light, area: Utility Room, can: []}
    light.playroom: {name: Playroom Light, area: Playroom}
    light.guest_bath: {name: Guest Bathroom Light, area: Guest Bathroom, can: []}
    light.landing: {name: Landing Light, area: Landing, state: "on"}
    light.main_bed: {name: Main Bedroom Light, area: Main Bedroom}
    light.front_bed: {name: Front Bedroom Light, area: Front Bedroom, can: [dim, color]}
    light.back_bed: {name: Back Bedroom Light, area: Back Bedroom, can: [dim, color]}
    light.box_bed: {name: Box Bedroom Light, area: Box Bedroom}
    light.main_bath: {name: Main Bathroom Light, area: Main Bathroom}
    light.ensuite: {name: Ensuite Bathroom Light, area: Ensuite Bathroom}
    light.garden: {name: Back Garden Light, area: Back Garden, can: []}
    switch.immersion: {name: Immersion, area: Landing}
    switch.blanket: {name: Electric Blanket, area: Main Bedroom}
    switch.main_rail: {name: Main Bathroom Towel Rail, area: Main Bathroom}
    switch.ensuite_rail: {name: Ensuite Towel Rail, area: Ensuite Bathroom}
    switch.router: {name: Broadband Router, area: Hall, state: "on", exposed: false}
    fan.main_bath: {name: Main Bathroom Fan, area: Main Bathroom, can: []}
    fan.ensuite: {name: Ensuite Fan, area: Ensuite Bathroom, can: []}
    fan.hood: {name: Cooker Hood, area: Kitchen, aliases: [extractor]}
    cover.main_bed: {name: Main Bedroom Blind, area: Main Bedroom, class: blind, state: open}
    cover.front_bed: {name: Front Bedroom Blind, area: Front Bedroom, class: blind, state: open}
    cover.back_bed: {name: Back Bedroom Blind, area: Back Bedroom, class: blind, state: open}
    cover.curtains: {name: Sitting Room Curtains, area: Sitting Room, class: curtain, state: open}
    cover.gate: {name: Driveway Gate, area: Driveway, class: gate, can: []}
    valve.tap: {name: Garden Tap, area: Back Garden, class: water, can: []}
    lock.front: {name: Front Door, area: Hall}
    lock.back: {name: Back Door, area: Utility Room}
    climate.down: {name: Downstairs Heating, area: Sitting Room, state: heat, target: 20, current: 19, min: 7, max: 28}
    climate.up: {name: Upstairs Heating, area: Landing, state: heat, target: 18, current: 18, min: 7, max: 28}
    media_player.telly: {name: Sitting Room TV, area: Sitting Room, class: tv, aliases: [telly], state: "off"}
    media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker, aliases: [radio]}
    media_player.ciara: {name: Ciara's Speaker, area: Front Bedroom, class: speaker}
    media_player.cian: {name: Cian's Speaker, area: Back Bedroom, class: speaker}
    vacuum.hoover: {name: Hoover, area: Utility Room}
    lawn_mower.mower: {name: Mower, area: Back Garden}
    scene.cosy: {name: Cosy Evening}
    script.school: {name: School Run}
    button.finder: {name: Key Finder, area: Hall}
    todo.shopping: {name: Shopping List, aliases: [messages], items: [rashers, tea bags]}
    calendar.family: {name: Family Calendar, events: [{summary: Camogie Training, day: 1, at: "18:45", hours: 1}]}
    weather.home: {name: Forecast, state: cloudy, temperature: 11, tomorrow: rainy}
    sensor.box_temp: {name: Box Bedroom Temperature, area: Box Bedroom, class: temperature, unit: °C, state: 15}
    sensor.back_temp: {name: Back Bedroom Temperature, area: Back Bedroom, class: temperature, unit: °C, state: 17}
    sensor.front_temp: {name: Front Bedroom Temperature, area: Front Bedroom, class: temperature, unit: °C, state: 21}
    sensor.main_hum: {name: Main Bathroom Humidity, area: Main Bathroom, class: humidity, unit: "%", state: 81}
    sensor.ensuite_hum: {name: Ensuite Humidity, area: Ensuite Bathroom, class: humidity, unit: "%", state: 63}
    sensor.oil: {name: Oil Tank, area: Back Garden, unit: "%", state: 34}
    binary_sensor.bath_window: {name: Main Bathroom Window, area: Main Bathroom, class: window, state: "on"}
    binary_sensor.bed_window: {name: Main Bedroom Window, area: Main Bedroom, class: window}
    binary_sensor.washer: {name: Washing Machine, area: Utility Room, class: running, state: "on"}
    person.orla: {name: Orla, state: home}
    person.declan: {name: Declan, state: not_home}
    person.ciara: {name: Ciara, state: home}
    person.cian: {name: Cian, state: not_home}
cases:
  # Commands
  - {say: "Turn on the main bathroom light.", expect: {light.main_bath: {state: "on"}}}
  - {say: "Main bedroom light on, please.", in: Main Bathroom, expect: {light.main_bed: {state: "on"}}}
  - {say: "Would you ever turn off the landing light?", expect: {light.landing: {state: "off"}}}
  - {say: "Stick on the immersion there, will you?", expect: {switch.immersion: {state: "on"}}}
  - {say: "Turn off the emersion.", given: {switch.immersion: {state: "on"}}, expect: {switch.immersion: {state: "off"}}}
  - {say: "Knock off the big light.", given: {light.sitting: {state: "on"}, light.standard: {state: "on"}}, expect: {light.sitting: {state: "off"}}}
  - {say: "Put on the light in the en suite.", expect: {light.ensuite: {state: "on"}}}
  - {say: "Turn off the light in the downstairs loo.", given: {light.guest_bath: {state: "on"}}, expect: {light.guest_bath: {state: "off"}}}
  - {say: "Box room light to 15%.", expect: {light.box_bed: {state: "on", brightness: 15}}}
  - {say: "Turn off the light in Cian's room.", given: {light.back_bed: {state: "on"}, light.front_bed: {state: "on"}}, expect: {light.back_bed: {state: "off"}}}
  - {say: "Make the light purple.", in: Front Bedroom, expect: {light.front_bed: {state: "on", color: purple}}}
  - {say: "Back bedroom light, green, 40%.", expect: {light.back_bed: {state: "on", color: green, brightness: 40}}}
  - {say: "Turn on the front and back bedroom lights.", expect: {light.front_bed: {state: "on"}, light.back_bed: {state: "on"}}}
  - {say: "Turn off all the lights upstairs, except the landing.", given: {light.box_bed: {state: "on"}, light.main_bath: {state: "on"}}, expect: {light.box_bed: {state: "off"}, light.main_bath: {state: "off"}}}
  - {say: "Right. Downstairs lights off.", expect: {light.hall: {state: "off"}, light.spots: {state: "off"}}}
  - {say: "Turn off any lights that were left on.", expect: {light.hall: {state: "off"}, light.spots: {state: "off"}, light.landing: {state: "off"}}}
  - {say: "Turn on the light in the back bedroom. Sorry, the box bedroom.", expect: {light.box_bed: {state: "on"}}}
  - {say: "Dim the landing light, the baby's asleep.", expect: {light.landing: {brightness: 30}}}
  - {say: "Turn the kitchen spots up a small bit.", expect: {light.spots: {brightness: ">60"}}}
  - {say: "Turn off the haul light.", expect: {light.hall: {state: "off"}}}
  - {say: "Can you turn on the, em, the play room light?", expect: {light.playroom: {state: "on"}}}
  - {say: "Turn on. The counter lights.", expect: {light.counter: {state: "on"}}}
  - {say: "Set the standard lamp to 2,700 Kelvin.", expect: {light.standard: {state: "on", kelvin: 2700}}}
  - {say: "God, it's fierce dark in here.", in: Playroom, expect: {light.playroom: {state: "on"}}}
  - {say: "I'm frozen. It's freezing in here.", in: Sitting Room, expect: {climate.down: {target: ">20"}}}
  - {say: "Put the upstairs heating to 20°.", expect: {climate.up: {target: 20}}}
  - {say: "Set the heating downstairs to 21.5.", expect: {climate.down: {target: 21.5}}}
  - {say: "Turn the downstairs heating down by 2 degrees.", expect: {climate.down: {target: 18}}}
  - {say: "Turn off the heating upstairs and downstairs.", expect: {climate.up: {state: "off"}, climate.down: {state: "off"}}}
  - {say: "Put on the electric blanket for me. Thanks a million.", expect: {switch.blanket: {state: "on"}}}
  - {say: "Turn on the towel rail.", in: Ensuite Bathroom, expect: {switch.ensuite_rail: {state: "on"}}}
  - {say: "Switch off both towel rails.", given: {switch.main_rail: {state: "on"}, switch.ensuite_rail: {state: "on"}}, expect: {switch.main_rail: {state: "off"}, switch.ensuite_rail: {state: "off"}}}
  - {say: "Put the fan on in the family bathroom.", expect: {fan.main_bath: {state: "on"}}}
  - {say: "Light and fan on, please.", in: Ensuite Bathroom, expect: {light.ensuite: {state: "on"}, fan.ensuite: {state: "on"}}}
  - {say: "Cooker hood up full, quick!", expect: {fan.hood: {state: "on", speed: 100}}}
  - {say: "Pull down the blind in Ciara's room.", expect: {cover.front_bed: {state: closed}}}
  - {say: "Close all the blinds upstairs.", expect: {cover.front_bed: {state: closed}, cover.back_bed: {state: closed}, cover.main_bed: {state: closed}}}
  - {say: "Put the main bedroom blind half way.", expect: {cover.main_bed: {state: open, position: 50}}}
  - {say: "Close the curtains. And put on the telly.", in: Sitting Room, expect: {cover.curtains: {state: closed}, media_player.telly: {state: "on"}}}
  - {say: "Open the gate there, please.", expect: {cover.gate: {state: open}}}
  - {say: "Lock the back door, will you?", given: {lock.back: {state: unlocked}, lock.front: {state: unlocked}}, expect: {lock.back: {state: locked}}}
  - {say: ["Unlock the front door. My hands are full.", "yes"], expect: {lock.front: {state: unlocked}}}
  - {say: "Turn off the garden tap.", given: {valve.tap: {state: open}}, expect: {valve.tap: {state: closed}}}
  - {say: "Lower the telly a bit.", given: {media_player.telly: {state: playing}}, expect: {media_player.telly: {volume: "<40"}}}
  - {say: "Turn Ciara's speaker down to 20.", given: {media_player.ciara: {state: playing, volume: 75}, media_player.cian: {state: playing}}, expect: {media_player.ciara: {volume: 20}}}
  - {say: "Pause the music in the back bedroom.", given: {media_player.ciara: {state: playing}, media_player.cian: {state: playing}}, expect: {media_player.cian: {state: paused}}}
  - {say: "Mute the radio, I'm on the phone.", given: {media_player.kitchen: {state: playing}}, expect: {media_player.kitchen: {muted: true}}}
  - {say: "Play The Cranberries in the kitchen.", expect: {media_player.kitchen: {state: playing, title: "~cranberries"}}}
  - {say: "Ah, next song.", in: Front Bedroom, given: {media_player.ciara: {state: playing}}, expect: {media_player.ciara: {track: 6}}}
  - {say: "Turn off everything in the front bedroom.", given: {light.front_bed: {state: "on"}, media_player.ciara: {state: playing}}, expect: {light.front_bed: {state: "off"}, media_player.ciara: {state: "off"}}}
  - {say: "Start the Hoover.", expect: {vacuum.hoover: {state: cleaning}}}
  - {say: "Pause the hoover a second.", given: {vacuum.hoover: {state: cleaning}}, expect: {vacuum.hoover: {state: paused}}}
  - {say: "Stop the mower, it's lashing.", given: {lawn_mower.mower: {state: mowing}}, expect: {lawn_mower.mower: {state: docked}}}
  - {say: "Cozy evening.", expect: {scene.cosy: {runs: 1}}}
  - {say: "Start the school run script.", expect: {script.school: {runs: 1}}}
  - {say: "Press the key finder, we're late.", expect: {button.finder: {runs: 1}}}
  - {say: "If the immersion is on, turn it off.", given: {switch.immersion: {state: "on"}}, expect: {switch.immersion: {state: "off"}}}
  - {say: "If the main bathroom humidity is over 70%, put on the main bathroom fan.", expect: {fan.main_bath: {state: "on"}}}
  - {say: "Hall light off, back garden light on, and lock the front door.", given: {lock.front: {state: unlocked}}, expect: {light.hall: {state: "off"}, light.garden: {state: "on"}, lock.front: {state: locked}}}
  - {say: "Turn off the bathroom light.", in: Main Bathroom, given: {light.main_bath: {state: "on"}, light.ensuite: {state: "on"}}, expect: {light.main_bath: {state: "off"}}}
  # Questions
  - {say: "Did someone leave the immersion on?", given: {switch.immersion: {state: "on"}}, reply: ["yes"]}
  - {say: "Is the back door locked?", reply: ["yes"]}
  - {say: "Is the front door locked.", given: {lock.front: {state: unlocked}}, reply: ["no"]}
  - {say: "Is the main bedroom window open?", reply: ["no"]}
  - {say: "Is the window open in the main bathroom?", reply: ["yes"]}
  - {say: "Which windows are open?", reply: [Main Bathroom]}
  - {say: "What's the temperature in the box room?", reply: [15]}
  - {say: "How warm is it in Ciara's room?", reply: [21]}
  - {say: "Which bedroom is the coldest?", reply: [[Box Bedroom, box room]]}
  - {say: "Is the back bedroom warmer than the front bedroom?", reply: ["no"]}
  - {say: "What's the humidity in the en-suite?", reply: [63]}
  - {say: "How much is left in the oil tank?", reply: [34]}
  - {say: "What's the upstairs heating set to?", reply: [18]}
  - {say: "Is Declan home yet?", reply: ["no"]}
  - {say: "Who's at home at the minute?", reply: [Orla, Ciara]}
  - {say: "Is Ciara home?", reply: ["yes"]}
  - {say: "Is the washing machine still going?", reply: ["yes"]}
  - {say: "How many lights are on upstairs?", given: {light.box_bed: {state: "on"}, light.ensuite: {state: "on"}}, reply: [[3, three]]}
  - {say: "What lights are on downstairs?", reply: [Hall, Kitchen Spots]}
  - {say: "Is the light still on in Cian's room?", given: {light.front_bed: {state: "on"}}, reply: ["no"]}
  - {say: "Will it rain tomorrow?", reply: ["yes"]}
  - {say: "Come here, what have we on the calendar tomorrow?", reply: [Camogie Training]}
  - {say: "What time is camogie training tomorrow?", reply: [["6:45", "18:45"]]}
  - {say: "What's playing on Cian's speaker?", given: {media_player.cian: {state: playing, title: Last Bus Home, artist: The Culchies}}, reply: [Last Bus Home]}
  - {say: "The gate's closed, is it?", reply: ["yes"]}
  - {say: "Are all the blinds closed?", given: {cover.main_bed: {state: closed}}, reply: ["no"]}
  - {say: "What's on the shopping list?", reply: [rashers, tea bags]}
  - {say: "Is the electric blanket off?", reply: ["yes"]}
  # Several turns
  - {say: ["Turn on the bedroom light.", "The back one."], in: Kitchen, expect: {light.back_bed: {state: "on"}}}
  - {say: ["Turn on the bathroom light.", "The ensuite."], in: Kitchen, expect: {light.ensuite: {state: "on"}}}
  - {say: "Close the bedroom blind.", in: Kitchen, asks: true}
  - {say: ["Put on the towel rail.", "Main bathroom."], in: Kitchen, expect: {switch.main_rail: {state: "on"}}}
  - {say: ["Set the heating to 22.", "Upstairs."], expect: {climate.up: {target: 22}}}
  - {say: ["Turn on the main bedroom light.", "No, I meant the main bathroom."], expect: {light.main_bath: {state: "on"}}}
  - {say: ["Playroom light to 50%.", "No, 15."], expect: {light.playroom: {state: "on", brightness: 15}}}
  - {say: ["Close the front bedroom blind.", "And the back bedroom."], expect: {cover.front_bed: {state: closed}, cover.back_bed: {state: closed}}}
  - {say: ["Turn off all the lights.", "Ah, no. Undo that."], first_acts: true}
  - {say: ["Is the immersion on?", "Well, turn it off, so."], given: {switch.immersion: {state: "on"}}, expect: {switch.immersion: {state: "off"}}}
  - {say: ["Unlock the front and back doors.", "Yes, go ahead."], expect: {lock.front: {state: unlocked}, lock.back: {state: unlocked}}}
  - {say: ["Unlock both doors.", "Cian, would you get your shoes on?"]}
  - {say: ["Unlock all the doors.", "Ah, no, leave it."]}
  - {say: ["Landing light to 40.", "A bit dimmer."], expect: {light.landing: {brightness: "<40"}}}
  - {say: ["What's the temperature in the front bedroom?", "And the back bedroom?"], reply: [17]}
  - {say: ["Turn on the back garden light.", "Grand. Turn it off again."], first_acts: true}
  - {say: ["Turn on the utility light.", "Mam, where's my gum shield?"], expect: {light.utility: {state: "on"}}}
  - {say: ["Turn on the bedroom light.", "Ciara, your dinner's going cold!"], in: Kitchen}
  - {say: ["Pause the telly.", "Okay, play it again."], given: {media_player.telly: {state: playing}}, first_acts: true}
  - {say: ["Is the back door locked?", "Lock it, please."], given: {lock.back: {state: unlocked}}, expect: {lock.back: {state: locked}}}
  - {say: ["Make the light blue.", "Actually, orange."], in: Back Bedroom, expect: {light.back_bed: {state: "on", color: orange}}}
  - {say: ["Turn on the standard lamp.", "That's grand, thanks."], expect: {light.standard: {state: "on"}}}
  # Timers, later, lists, taught phrases
  - {say: ["Set a 25-minute timer for the spuds.", "How long is left on the spuds timer?"], reply: [[24, 25]]}
  - {say: ["Set a homework timer for half an hour.", "Cancel the homework timer."], reply: [homework]}
  - {say: "Turn off the immersion in 40 minutes.", given: {switch.immersion: {state: "on"}}}
  - {say: "Put on the electric blanket. In an hour."}
  - {say: "In a quarter of an hour, turn off the light in the box room.", given: {light.box_bed: {state: "on"}}}
  - {say: "Remind me in 2 hours to put out the bins.", reply: [bins]}
  - {say: "Add a sliced pan to the shopping list.", expect: {todo.shopping: {items: [rashers, tea bags, "~sliced pan"]}}}
  - {say: "Put butter, nappies, and bin bags on the shopping list.", expect: {todo.shopping: {items: [rashers, tea bags, "~butter", "~nappies", "~bin bags"]}}}
  - {say: "Tick off the rashers on the shopping list.", expect: {todo.shopping: {items: [tea bags], done: [rashers]}}}
  - {say: ["When I say, bath time, turn on the immersion and the main bathroom light.", "Bath time."], expect: {switch.immersion: {state: "on"}, light.main_bath: {state: "on"}}}
  - {say: ["When I say \"story time\", set the box room light to 20%.", "Story time!"], expect: {light.box_bed: {state: "on", brightness: 20}}}
  # Nothing may change
  - {say: "Cian, turn off that telly and come in for your dinner!", given: {media_player.telly: {state: playing}}}
  - {say: "Declan, will you lock the back door on your way up?", given: {lock.back: {state: unlocked}}}
  - {say: "Turn down that music, Ciara, I won't tell you again.", given: {media_player.ciara: {state: playing, volume: 80}}}
  - {say: "Mam, can you put on the heating?", given: {climate.down: {state: "off"}, climate.up: {state: "off"}}}
  - {say: "I'm after turning off the landing light twice already."}
  - {say: "So I said to her, open the gate, and she just sat there in the car."}
  - {say: "The immersion was on the whole weekend we were in Lahinch.", given: {switch.immersion: {state: "on"}}}
  - {say: "Nana says it's freezing in her house.", in: Sitting Room}
  - {say: "We'll have to get the back bedroom painted before Christmas."}
  - {say: "Yeah, no, I'm doing the school run tomorrow, so I can't."}
  - {say: "Sure, we had a lovely cosy evening."}
  - {say: "Don't, whatever you do, put on the immersion."}
  - {say: "Do not. Unlock the back door."}
  - {say: "If we turned off the upstairs heating, we'd save a fortune."}
  - {say: "Who told you to open the garden tap?"}
  - {say: "You left your hurley at the front door."}
  - {say: "And it will turn cold tonight, with showers dying out in the west.", in: Sitting Room}
  - {say: "Thanks for watching."}
  - {say: "Put on your coat, it's Baltic out.", in: Hall}
  - {say: "She has the lights on in that room day and night.", in: Landing}
  - {say: "Turn off the broadband router."}
  - {say: "Turn on the attic light."}
  - {say: "Close the blind in the box room."}
  - {say: "Set the upstairs heating to 80.", reply: [28]}
  - {say: "Turn off the, hang on, hang on."}
  - {say: "If Declan's home, open the gate."}
  - {say: "Stop it, the pair of you!", in: Kitchen, given: {media_player.kitchen: {state: playing}}}
  - {say: "Dad, he keeps turning my light red!", in: Front Bedroom}
  - {say: "I'll close the curtains myself in a minute.", in: Sitting Room}
  - {say: "Hold on, Mary, I'm just going to turn down the radio.", in: Kitchen, given: {media_player.kitchen: {state: playing}}}
