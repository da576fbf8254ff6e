# A US brownstone on three floors with the same device names repeated across rooms; a couple and a child of eight. Model-written and model-labelled.
home:
  units: us_customary
  floors: {Garden Level: [garden floor], Parlor Floor: [parlor level], Top Floor: [upstairs]}
  areas:
    Kitchen: {floor: Garden Level}
    Den: {floor: Garden Level, aliases: [playroom]}
    Entry: {floor: Parlor Floor, aliases: [foyer]}
    Living Room: {floor: Parlor Floor}
    Dining Room: {floor: Parlor Floor}
    Primary Bedroom: {floor: Top Floor, aliases: [our room, master bedroom]}
    "Nora's Room": {floor: Top Floor}
    Office: {floor: Top Floor, aliases: [study]}
    Bathroom: {floor: Top Floor}
    Stoop: {}
    Backyard: {}
  entities:
    light.kit_ceil: {name: Ceiling Light, area: Kitchen}
    light.island: {name: Island Pendants, area: Kitchen}
    light.den_ceil: {name: Ceiling Light, area: Den}
    light.den_lamp: {name: Lamp, area: Den, can: [dim, color]}
    light.ent_sconce: {name: Sconces, area: Entry}
    light.liv_ceil: {name: Ceiling Light, area: Living Room}
    light.liv_lamp: {name: Lamp, area: Living Room, can: [dim, kelvin]}
    light.chandelier: {name: Chandelier, area: Dining Room}
    light.din_sconce: {name: Sconces, area: Dining Room}
    light.bed_ceil: {name: Ceiling Light, area: Primary Bedroom}
    light.bed_lamp: {name: Lamp, area: Primary Bedroom, can: [dim, kelvin]}
    light.nora_ceil: {name: Ceiling Light, area: "Nora's Room"}
    light.stars: {name: Star Light, area: "Nora's Room", can: [dim, color]}
    light.off_lamp: {name: Lamp, area: Office}
    light.vanity: {name: Vanity Light, area: Bathroom, can: []}
    light.lantern: {name: Lantern, area: Stoop, can: []}
    light.string: {name: String Lights, area: Backyard, can: []}
    fan.bed_fan: {name: Fan, area: Primary Bedroom}
    fan.nora_fan: {name: Fan, area: "Nora's Room"}
    fan.off_fan: {name: Fan, area: Office}
    cover.liv_shades: {name: Shades, area: Living Room, class: shade, state: open, position: 100}
    cover.bed_shades: {name: Shades, area: Primary Bedroom, class: shade}
    cover.nora_shades: {name: Shades, area: "Nora's Room", class: shade}
    cover.gate: {name: Front Gate, area: Stoop, class: gate, can: []}
    lock.front: {name: Front Door, area: Entry}
    lock.back: {name: Back Door, area: Kitchen}
    lock.liquor: {name: Liquor Cabinet, area: Dining Room, exposed: false}
    climate.liv_stat: {name: Thermostat, area: Living Room, target: 68, current: 67, min: 50, max: 86}
    climate.bed_stat: {name: Thermostat, area: Primary Bedroom, target: 66, current: 71, min: 50, max: 86}
    climate.den_stat: {name: Thermostat, area: Den, target: 70, current: 63, min: 50, max: 86}
    media_player.den_tv: {name: TV, area: Den, class: tv, state: "off"}
    media_player.bed_tv: {name: TV, area: Primary Bedroom, class: tv, state: "off"}
    media_player.kit_spk: {name: Speaker, area: Kitchen, class: speaker}
    media_player.liv_spk: {name: Speaker, area: Living Room, class: speaker}
    media_player.nora_spk: {name: Speaker, area: "Nora's Room", class: speaker}
    switch.bed_hum: {name: Humidifier, area: Primary Bedroom}
    switch.nora_hum: {name: Humidifier, area: "Nora's Room"}
    switch.espresso: {name: Espresso Machine, area: Kitchen}
    switch.gecko: {name: Gecko Heater, area: "Nora's Room", state: "on"}
    valve.drip: {name: Drip Line, area: Backyard, class: water, can: []}
    vacuum.roomba: {name: Roomba, area: Dining Room}
    sensor.off_temp: {name: Temperature, area: Office, class: temperature, unit: °F, state: 76}
    sensor.nora_temp: {name: Temperature, area: "Nora's Room", class: temperature, unit: °F, state: 69}
    sensor.yard_temp: {name: Temperature, area: Backyard, class: temperature, unit: °F, state: 44}
    binary_sensor.kit_win: {name: Window, area: Kitchen, class: window, state: "off"}
    binary_sensor.off_win: {name: Window, area: Office, class: window, state: "on"}
    person.marcus: {name: Marcus, state: not_home}
    person.leah: {name: Leah, state: home}
    scene.dinner: {name: Dinner Party}
    script.dance: {name: Dance Break}
    todo.grocery: {name: Grocery List, items: [oat milk, crickets, scallions], done: []}
cases:
  # Commands
  - {say: "Turn on the ceiling light", in: "Kitchen", expect: {light.kit_ceil: {state: "on"}}}
  - {say: "Turn on the lamp", in: "Office", expect: {light.off_lamp: {state: "on"}}}
  - {say: "Turn on the living room lamp", in: "Den", expect: {light.liv_lamp: {state: "on"}}}
  - {say: "Shut off the ceiling light in Nora's room", in: "Kitchen", given: {light.nora_ceil: {state: "on"}, light.kit_ceil: {state: "on"}}, expect: {light.nora_ceil: {state: "off"}}}
  - {say: "Sconces to forty percent", in: "Dining Room", expect: {light.din_sconce: {state: "on", brightness: 40}}}
  - {say: "Flip on the foyer sconces for me", expect: {light.ent_sconce: {state: "on"}}}
  - {say: "Turn off all the lamps", in: "Den", given: {light.den_lamp: {state: "on"}, light.liv_lamp: {state: "on"}, light.off_lamp: {state: "on"}, light.den_ceil: {state: "on"}}, expect: {light.den_lamp: {state: "off"}, light.liv_lamp: {state: "off"}, light.off_lamp: {state: "off"}}}
  - {say: "Kill all the ceiling lights", given: {light.kit_ceil: {state: "on"}, light.bed_ceil: {state: "on"}, light.nora_ceil: {state: "on"}, light.island: {state: "on"}}, expect: {light.kit_ceil: {state: "off"}, light.bed_ceil: {state: "off"}, light.nora_ceil: {state: "off"}}}
  - {say: "Turn on the lamps in the den and the office", expect: {light.den_lamp: {state: "on"}, light.off_lamp: {state: "on"}}}
  - {say: "Lights off on the parlor floor", given: {light.ent_sconce: {state: "on"}, light.liv_lamp: {state: "on"}, light.chandelier: {state: "on"}, light.island: {state: "on"}}, expect: {light.ent_sconce: {state: "off"}, light.liv_lamp: {state: "off"}, light.chandelier: {state: "off"}}}
  - {say: "Turn on all the lights on the garden level", expect: {light.kit_ceil: {state: "on"}, light.island: {state: "on"}, light.den_ceil: {state: "on"}, light.den_lamp: {state: "on"}}}
  - {say: "Turn off the upstairs lights except for the star light", given: {light.stars: {state: "on"}, light.nora_ceil: {state: "on"}, light.vanity: {state: "on"}, light.off_lamp: {state: "on"}, light.kit_ceil: {state: "on"}}, expect: {light.nora_ceil: {state: "off"}, light.vanity: {state: "off"}, light.off_lamp: {state: "off"}}}
  - {say: "Turn off every fan except the one in Nora's room", given: {fan.bed_fan: {state: "on"}, fan.nora_fan: {state: "on"}, fan.off_fan: {state: "on"}}, expect: {fan.bed_fan: {state: "off"}, fan.off_fan: {state: "off"}}}
  - {say: "Put the fan on seventy-five percent", in: "Office", expect: {fan.off_fan: {state: "on", speed: 75}}}
  - {say: "Slow the fan down a little", in: "Primary Bedroom", given: {fan.bed_fan: {state: "on", speed: 60}, fan.nora_fan: {state: "on", speed: 60}}, expect: {fan.bed_fan: {state: "on", speed: "<60"}}}
  - {say: "Lower the shades", in: "Living Room", expect: {cover.liv_shades: {state: "closed"}}}
  - {say: "Open the upstairs shades", expect: {cover.bed_shades: {state: "open"}, cover.nora_shades: {state: "open"}}}
  - {say: "Open the shades in our room a quarter of the way", expect: {cover.bed_shades: {position: 25}}}
  - {say: "Close any shades that are still open", given: {cover.nora_shades: {state: "open", position: 100}}, expect: {cover.liv_shades: {state: "closed"}, cover.nora_shades: {state: "closed"}}}
  - {say: "Set the thermostat to 72", in: "Den", expect: {climate.den_stat: {target: 72}}}
  - {say: "Bump the living room thermostat up three degrees", in: "Kitchen", expect: {climate.liv_stat: {target: 71}}}
  - {say: "Set all the thermostats to sixty-two", expect: {climate.liv_stat: {target: 62}, climate.bed_stat: {target: 62}, climate.den_stat: {target: 62}}}
  - {say: "Turn the heat down to 64 in the master bedroom", expect: {climate.bed_stat: {target: 64}}}
  - {say: "Ugh, I'm freezing", in: "Living Room", expect: {climate.liv_stat: {target: ">68"}}}
  - {say: "Set the den thermostat to 20 Celsius", expect: {climate.den_stat: {target: 68}}}
  - {say: "Pause the speaker", in: "Office", given: {media_player.kit_spk: {state: "playing"}}, expect: {media_player.kit_spk: {state: "paused"}}}
  - {say: "Turn Nora's speaker down to 20", in: "Kitchen", given: {media_player.nora_spk: {state: "playing"}, media_player.kit_spk: {state: "playing"}}, expect: {media_player.nora_spk: {volume: 20}}}
  - {say: "Turn off the playroom TV", given: {media_player.den_tv: {state: "playing"}, media_player.bed_tv: {state: "playing"}}, expect: {media_player.den_tv: {state: "off"}}}
  - {say: "Mute the TV", in: "Primary Bedroom", given: {media_player.den_tv: {state: "playing"}, media_player.bed_tv: {state: "playing"}}, expect: {media_player.bed_tv: {muted: true}}}
  - {say: "Resume the music in the living room", given: {media_player.liv_spk: {state: "paused"}}, expect: {media_player.liv_spk: {state: "playing"}}}
  - {say: "Turn on both humidifiers", expect: {switch.bed_hum: {state: "on"}, switch.nora_hum: {state: "on"}}}
  - {say: "Turn on the humidifier and close the shades", in: "Nora's Room", given: {cover.nora_shades: {state: "open", position: 100}}, expect: {switch.nora_hum: {state: "on"}, cover.nora_shades: {state: "closed"}}}
  - {say: "Go ahead and lock all the doors", given: {lock.front: {state: "unlocked"}, lock.back: {state: "unlocked"}}, expect: {lock.front: {state: "locked"}, lock.back: {state: "locked"}}}
  - {say: ["Unlock the front door, my hands are full", "yes"], expect: {lock.front: {state: "unlocked"}}}
  - {say: "Open the front gate", expect: {cover.gate: {state: "open"}}}
  - {say: "Fire up the espresso machine", expect: {switch.espresso: {state: "on"}}}
  - {say: "Open the drip line", expect: {valve.drip: {state: "open"}}}
  - {say: "Have the Roomba go back to its dock", given: {vacuum.roomba: {state: "cleaning"}}, expect: {vacuum.roomba: {state: {any: ["returning", "docked"]}}}}
  - {say: "Dim the chandelier and turn off the sconces", in: "Dining Room", given: {light.chandelier: {state: "on", brightness: 100}, light.din_sconce: {state: "on"}, light.ent_sconce: {state: "on"}}, expect: {light.chandelier: {state: "on", brightness: 30}, light.din_sconce: {state: "off"}}}
  - {say: "Set the Dinner Party scene", expect: {scene.dinner: {runs: 1}}}
  - {say: "Turn on the stoop light and the string lights", expect: {light.lantern: {state: "on"}, light.string: {state: "on"}}}
  - {say: "Turn on the lamp in the den, sorry, in the living room", expect: {light.liv_lamp: {state: "on"}}}
  - {say: "Set the lamp to 2700 kelvin", in: "Primary Bedroom", expect: {light.bed_lamp: {state: "on", kelvin: 2700}}}
  - {say: "Island pendants up by twenty percent", given: {light.island: {state: "on", brightness: 50}}, expect: {light.island: {state: "on", brightness: 70}}}
  - {say: "We need half and half, add it to the grocery list", expect: {todo.grocery: {items: "~half and half"}}, missed: true}
  - {say: "Turn everything off in Nora's room", given: {light.nora_ceil: {state: "on"}, light.stars: {state: "on"}, fan.nora_fan: {state: "on"}, switch.nora_hum: {state: "on"}, media_player.nora_spk: {state: "playing"}}, expect: {light.nora_ceil: {state: "off"}, light.stars: {state: "off"}, fan.nora_fan: {state: "off"}, media_player.nora_spk: {state: "off"}}}
  - {say: "Kitchen ceiling light to 80 and den ceiling light to 20", expect: {light.kit_ceil: {state: "on", brightness: 80}, light.den_ceil: {state: "on", brightness: 20}}}
  - {say: "Cross scallions off the grocery list", expect: {todo.grocery: {done: "~scallions"}}}
  - {say: "Can you make my star light pink please", in: "Nora's Room", expect: {light.stars: {state: "on", color: "pink"}}}
  - {say: "Make the lamp be green", in: "Den", expect: {light.den_lamp: {state: "on", color: "green"}}}
  - {say: "I want the TV on", in: "Den", expect: {media_player.den_tv: {state: {any: ["on", "idle", "playing"]}}}}
  - {say: "Turn my fan on", in: "Nora's Room", expect: {fan.nora_fan: {state: "on"}}}
  - {say: "It's too dark in here!", in: "Bathroom", expect: {light.vanity: {state: "on"}}}
  - {say: "Make it louder!", in: "Nora's Room", given: {media_player.nora_spk: {state: "playing"}}, expect: {media_player.nora_spk: {volume: ">40"}}}
  - {say: "I don't like this song, skip it", in: "Kitchen", given: {media_player.kit_spk: {state: "playing"}}, expect: {media_player.kit_spk: {track: 6}}}
  - {say: "Dance break!", expect: {script.dance: {runs: 1}}}
  - {say: "Um can you um can you open my shades", in: "Nora's Room", expect: {cover.nora_shades: {state: "open"}}}
  - {say: "Put gummy worms on the grocery list", expect: {todo.grocery: {items: "~gummy worms"}}}
  - {say: "Turn the star light all the way up", given: {light.stars: {state: "on", brightness: 20}}, expect: {light.stars: {state: "on", brightness: 100}}}
  - {say: "Make the Roomba start cleaning", expect: {vacuum.roomba: {state: "cleaning"}}}
  - {say: "Turn on the shandelier", expect: {light.chandelier: {state: "on"}}}
  - {say: "Pause the TV, I have to go pee", in: "Den", given: {media_player.den_tv: {state: "playing"}}, expect: {media_player.den_tv: {state: "paused"}}}
  - {say: "Please please please turn on the string lights", expect: {light.string: {state: "on"}}}
  - {say: "Make the ceiling light a teeny bit darker", in: "Nora's Room", given: {light.nora_ceil: {state: "on"}}, expect: {light.nora_ceil: {state: "on", brightness: "<60"}}}
  - {say: "Turn off the lights in here", in: "Den", given: {light.den_ceil: {state: "on"}, light.den_lamp: {state: "on"}, light.kit_ceil: {state: "on"}}, expect: {light.den_ceil: {state: "off"}, light.den_lamp: {state: "off"}}}
  # Questions
  - {say: "Is the lamp on?", in: "Office", given: {light.liv_lamp: {state: "on"}}, reply: ["No"]}
  - {say: "Is the ceiling light on in Nora's room?", in: "Kitchen", given: {light.nora_ceil: {state: "on"}}, reply: ["Yes"]}
  - {say: "Which lamps are on?", given: {light.den_lamp: {state: "on"}, light.off_lamp: {state: "on"}}, reply: ["den", "office"], reply_not: ["living"]}
  - {say: "How many ceiling lights are on?", given: {light.kit_ceil: {state: "on"}, light.den_ceil: {state: "on"}, light.island: {state: "on"}}, reply: [[2, "two"]]}
  - {say: "What's the thermostat set to?", in: "Den", reply: [70]}
  - {say: "What's the living room thermostat set at?", in: "Den", reply: [68]}
  - {say: "What's the temperature in here?", in: "Office", reply: [76]}
  - {say: "Which room is the warmest?", reply: ["office"]}
  - {say: "Is Nora's room colder than the office?", reply: ["Yes"]}
  - {say: "Which window is open?", reply: ["office"], reply_not: ["kitchen"]}
  - {say: "Is the kitchen window open?", reply: ["No"]}
  - {say: "Are all the doors locked?", given: {lock.back: {state: "unlocked"}}, reply: ["No", "back"]}
  - {say: "Did we leave the espresso machine on?", given: {switch.espresso: {state: "on"}}, reply: ["Yes"]}
  - {say: "Are any fans running upstairs?", given: {fan.off_fan: {state: "on"}}, reply: ["Yes"]}
  - {say: "Is the front gate closed?", reply: ["Yes"]}
  - {say: "Is Marcus home?", reply: ["No"]}
  - {say: "What's on the grocery list?", reply: ["oat milk", "crickets", "scallions"]}
  - {say: "What's the volume on the kitchen speaker?", given: {media_player.kit_spk: {state: "playing", volume: 55}}, reply: [55]}
  - {say: "Is the den TV still on?", in: "Primary Bedroom", given: {media_player.den_tv: {state: "playing"}}, reply: ["Yes"]}
  - {say: "What song is this?", in: "Kitchen", given: {media_player.kit_spk: {state: "playing", title: "Rainbow Connection", artist: "Kermit"}}, reply: ["Rainbow Connection"]}
  - {say: "How cold is it in the backyard?", reply: [44]}
  - {say: "Is my gecko heater on?", in: "Nora's Room", reply: ["Yes"]}
  - {say: "Who's at home right now?", reply: ["Leah"]}
  - {say: "What color is the star light?", given: {light.stars: {state: "on", color: "purple"}}, reply: ["purple"]}
  - {say: "Are my shades open?", in: "Nora's Room", reply: ["No"]}
  # Follow-ups
  - {say: "Turn on the lamp", in: "Kitchen", asks: true}
  - {say: "Set the thermostat to 69", asks: true}
  - {say: ["Turn on the lamp", "The one in the office"], in: "Kitchen", expect: {light.off_lamp: {state: "on"}}}
  - {say: ["Turn on the humidifier", "Nora's"], in: "Kitchen", expect: {switch.nora_hum: {state: "on"}}}
  - {say: ["Set the thermostat to 73", "Living room"], expect: {climate.liv_stat: {target: 73}}}
  - {say: ["Turn on the fan", "Never mind"], in: "Kitchen"}
  - {say: ["Turn on the sconces", "Both"], in: "Kitchen", expect: {light.ent_sconce: {state: "on"}, light.din_sconce: {state: "on"}}}
  - {say: ["Turn on the den ceiling light", "I meant the kitchen one"], expect: {light.kit_ceil: {state: "on"}}}
  - {say: ["Open the shades in the primary bedroom", "Same in Nora's room"], expect: {cover.bed_shades: {state: "open"}, cover.nora_shades: {state: "open"}}}
  - {say: ["Set the den thermostat to 75", "Actually make it 73"], expect: {climate.den_stat: {target: 73}}}
  - {say: ["Turn off the living room lights", "Whoops, undo that"], given: {light.liv_ceil: {state: "on"}, light.liv_lamp: {state: "on"}}}
  - {say: ["Make the star light red", "No wait, blue!"], expect: {light.stars: {state: "on", color: "blue"}}}
  - {say: ["Set the lamp to 20 percent", "A little brighter"], in: "Den", expect: {light.den_lamp: {state: "on", brightness: ">20"}}}
  - {say: ["Is the back door locked?", "Lock it"], given: {lock.back: {state: "unlocked"}}, expect: {lock.back: {state: "locked"}}}
  - {say: "Unlock all the doors", asks: true}
  - {say: ["Unlock the front door and the back door", "Um, maybe"]}
  # Timers, later and conditions
  - {say: "Set a timer for two minutes for brushing my teeth", reply: [[2, "two"]]}
  - {say: ["Set a reading timer for 20 minutes", "How much longer on my reading timer?"], reply: [[19, 20]]}
  - {say: "Turn off the den TV in fifteen minutes", given: {media_player.den_tv: {state: "playing"}}, reply: [[15, "fifteen"]]}
  - {say: "Turn on the espresso machine at 6:45 tomorrow morning", reply: ["6:45"]}
  - {say: "Remind me to move the car at 8:30 AM", reply: ["car"]}
  - {say: "Turn on the lantern at sunset", reply: ["sunset"]}
  - {say: "Wake me up at seven AM", reply: [[7, "seven"]]}
  - {say: "If the office is above 74, turn on the office fan", expect: {fan.off_fan: {state: "on"}}}
  - {say: "If the kitchen window is open, turn off the den thermostat"}
  - {say: "When Marcus gets home, turn on the entry sconces"}
  - {say: "Close the shades in half an hour", in: "Living Room", reply: [[30, "half"]]}
  - {say: "If Leah is home, turn on the chandelier", expect: {light.chandelier: {state: "on"}}}
  # Nothing changes
  - {say: "Don't turn off my star light", in: "Nora's Room", given: {light.stars: {state: "on"}}}
  - {say: "Mommy, can you turn on the TV?", in: "Den"}
  - {say: "Daddy said turn off the TV but I'm not done", in: "Den", given: {media_player.den_tv: {state: "playing"}}}
  - {say: "I turned on the fan all by myself", in: "Nora's Room"}
  - {say: "My friend Zoe has a lamp that turns purple", in: "Den"}
  - {say: "Make the lamp a million percent", in: "Den"}
  - {say: "Set the thermostat to a hundred degrees", in: "Den", reply: [86]}
  - {say: "Turn on the disco ball", in: "Den"}
  - {say: "Turn off my homework"}
  - {say: "What if the Roomba ate my socks?"}
  - {say: "And then the dragon said open the gate!"}
  - {say: "Pretend you unlocked the front door"}
  - {say: "My gecko is too cold I think", in: "Nora's Room"}
  - {say: "Make the chandelier rainbow sparkle colored"}
  - {say: "Nora, turn off your ceiling light and go to sleep", given: {light.nora_ceil: {state: "on"}}}
  - {say: "Marcus, could you lock the back door on your way up?", given: {lock.back: {state: "unlocked"}}}
  - {say: "Unlock the liquor cabinet"}
  - {say: "Turn on the fan in the kitchen", in: "Office"}
  - {say: "Turn on the lamp in the attic"}
  - {say: "Set the living room thermostat to 35 degrees Fahrenheit", reply: [50]}
  - {say: "Do not open the front gate"}
  - {say: "The super says we should shut the drip line before it freezes", given: {valve.drip: {state: "open"}}}
  - {say: "We had the den thermostat at 75 all last winter"}
  - {say: "I'm thinking about replacing the sconces", in: "Entry"}
  - {say: "That ceiling light is so ugly", in: "Kitchen"}
  - {say: "How do you unlock the back door from the outside?"}
  - {say: "Turn off the back door"}
  - {say: "I never asked you to close the shades", in: "Living Room"}
  - {say: "The office was way too hot yesterday", in: "Office"}
