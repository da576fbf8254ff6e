# An American ranch house with a brand in every device name and names repeated across rooms; casual adults as a speech recogniser writes them. Model-written and model-labelled.
home:
  units: us_customary
  areas:
    Family Room: {aliases: [living room]}
    Kitchen: {}
    Dining Room: {}
    Hallway: {aliases: [hall]}
    Primary Bedroom: {aliases: [master bedroom, master]}
    Guest Bedroom: {aliases: [guest room]}
    Office: {}
    Bathroom: {}
    Laundry Room: {}
    Garage: {}
    Front Porch: {aliases: [porch]}
    Patio: {}
    Backyard: {}
  entities:
    light.family_ceiling: {name: Lutron Ceiling Light, area: Family Room, can: [dim]}
    light.kitchen_ceiling: {name: Lutron Ceiling Light, area: Kitchen, can: [dim]}
    light.primary_ceiling: {name: Lutron Ceiling Light, area: Primary Bedroom, can: [dim]}
    light.guest_ceiling: {name: Lutron Ceiling Light, area: Guest Bedroom, can: [dim]}
    light.hall: {name: Lutron Ceiling Light, area: Hallway, can: [dim]}
    light.family_lamp: {name: Philips Hue Lamp, area: Family Room, can: [dim, color, kelvin]}
    light.primary_lamp: {name: Philips Hue Lamp, area: Primary Bedroom, can: [dim, color, kelvin]}
    light.office_lamp: {name: Philips Hue Lamp, area: Office, can: [dim, color, kelvin]}
    light.island: {name: Leviton Island Pendants, area: Kitchen, can: [dim]}
    light.chandelier: {name: Leviton Chandelier, area: Dining Room, can: [dim]}
    light.vanity: {name: Kasa Vanity Light, area: Bathroom, can: [dim]}
    light.laundry: {name: GE Utility Light, area: Laundry Room, can: []}
    light.garage: {name: GE Utility Light, area: Garage, can: []}
    light.porch: {name: Wyze Porch Light, area: Front Porch, can: []}
    light.string: {name: Govee String Lights, area: Patio, can: [dim, color]}
    light.flood: {name: Ring Floodlight, area: Backyard, can: []}
    switch.coffee: {name: Keurig Coffee Maker, area: Kitchen, class: outlet}
    switch.office_plug: {name: Wemo Plug, area: Office, class: outlet}
    switch.guest_plug: {name: Wemo Plug, area: Guest Bedroom, class: outlet}
    switch.pool: {name: Pentair Pool Pump, area: Backyard}
    switch.freezer: {name: Frigidaire Chest Freezer, area: Garage, state: "on", exposed: false}
    lock.safe: {name: Liberty Safe, area: Office, exposed: false}
    fan.family: {name: Hunter Ceiling Fan, area: Family Room}
    fan.primary: {name: Hunter Ceiling Fan, area: Primary Bedroom}
    fan.patio: {name: Hunter Ceiling Fan, area: Patio}
    fan.exhaust: {name: Broan Exhaust Fan, area: Bathroom, can: []}
    cover.family: {name: Bali Shades, area: Family Room, class: shade, state: open}
    cover.primary: {name: Bali Shades, area: Primary Bedroom, class: shade}
    cover.office: {name: Bali Shades, area: Office, class: shade, state: open}
    cover.garage: {name: Chamberlain Garage Door, area: Garage, class: garage, can: [pulse]}
    cover.gate: {name: Mighty Mule Driveway Gate, class: gate, can: []}
    valve.sprinklers: {name: Rachio Sprinklers, area: Backyard, class: water, can: []}
    valve.main: {name: Moen Water Main, area: Garage, class: water, can: [], state: open}
    lock.front: {name: Schlage Front Door, area: Front Porch}
    lock.patio: {name: Kwikset Patio Door, area: Patio}
    climate.house: {name: Ecobee Thermostat, area: Hallway, aliases: [AC], state: cool, target: 74, current: 76, low: 68, high: 76, min: 50, max: 90}
    media_player.family_sonos: {name: Sonos Speaker, area: Family Room, class: speaker}
    media_player.kitchen_sonos: {name: Sonos Speaker, area: Kitchen, class: speaker}
    media_player.patio_sonos: {name: Sonos Speaker, area: Patio, class: speaker}
    media_player.family_tv: {name: Roku TV, area: Family Room, class: tv, state: "off"}
    media_player.primary_tv: {name: Roku TV, area: Primary Bedroom, class: tv, state: "off"}
    vacuum.roomba: {name: iRobot Roomba, area: Laundry Room}
    lawn_mower.worx: {name: Worx Mower, area: Backyard}
    scene.game: {name: Game Day}
    script.bed: {name: Wind Down}
    button.feeder: {name: PetSafe Dog Feeder, area: Laundry Room}
    todo.grocery: {name: Grocery List, items: [tortillas, coffee filters]}
    todo.chores: {name: Chores, items: [clean gutters, wash truck]}
    calendar.family: {name: Google Calendar, events: [{summary: Oil change, day: 1, at: "09:00"}, {summary: Potluck, day: 3, at: "17:30"}]}
    weather.home: {name: AccuWeather, state: sunny, temperature: 91, tomorrow: rainy}
    sensor.office_temp: {name: Aqara Temperature, area: Office, class: temperature, unit: °F, state: 78}
    sensor.primary_temp: {name: Aqara Temperature, area: Primary Bedroom, class: temperature, unit: °F, state: 71}
    sensor.garage_temp: {name: Aqara Temperature, area: Garage, class: temperature, unit: °F, state: 94}
    sensor.humidity: {name: Aqara Humidity, area: Bathroom, class: humidity, unit: "%", state: 64}
    sensor.truck: {name: Rivian Battery, area: Garage, class: battery, unit: "%", state: 83}
    binary_sensor.kitchen_window: {name: SimpliSafe Window, area: Kitchen, class: window}
    binary_sensor.guest_window: {name: SimpliSafe Window, area: Guest Bedroom, class: window, state: "on"}
    person.travis: {name: Travis, state: home}
    person.dana: {name: Dana, state: home}
    person.cody: {name: Cody, state: not_home}
cases:
  # Commands
  - {say: "Hey, flip on the porch light.", expect: {light.porch: {state: "on"}}}
  - {say: "Go ahead and kill the kitchen lights.", given: {light.kitchen_ceiling: {state: "on"}, light.island: {state: "on"}, light.hall: {state: "on"}}, expect: {light.kitchen_ceiling: {state: "off"}, light.island: {state: "off"}}}
  - {say: "Turn on the ceiling light.", in: Guest Bedroom, expect: {light.guest_ceiling: {state: "on"}}}
  - {say: "Can you get the lamp on in the office?", in: Family Room, expect: {light.office_lamp: {state: "on"}}}
  - {say: "Set the Hugh lamp to 25%.", in: Primary Bedroom, expect: {light.primary_lamp: {state: "on", brightness: 25}}}
  - {say: "Make the Phillips Hue lamp in the living room blue.", expect: {light.family_lamp: {state: "on", color: blue}}}
  - {say: "Shut off the Lutron in the hallway.", given: {light.hall: {state: "on"}, light.kitchen_ceiling: {state: "on"}}, expect: {light.hall: {state: "off"}}}
  - {say: "Turn the Govi string lights red.", expect: {light.string: {state: "on", color: red}}}
  - {say: "Put the island pendence at 80%.", expect: {light.island: {state: "on", brightness: 80}}}
  - {say: "Turn off the wise porch light.", given: {light.porch: {state: "on"}}, expect: {light.porch: {state: "off"}}}
  - {say: "Uh, dim the chandelier, would ya?", given: {light.chandelier: {state: "on", brightness: 100}}, expect: {light.chandelier: {brightness: 30}}}
  - {say: "Crank the vanity light all the way up.", given: {light.vanity: {state: "on"}}, expect: {light.vanity: {brightness: 100}}}
  - {say: "Bring the lights down a little in here.", in: Kitchen, given: {light.island: {state: "on"}}, expect: {light.island: {brightness: "<60"}}}
  - {say: "Bump the hall light up by 20%.", given: {light.hall: {state: "on", brightness: 35}}, expect: {light.hall: {brightness: 55}}}
  - {say: "Set the office lamp to 5000 Kelvin.", given: {light.office_lamp: {state: "on"}}, expect: {light.office_lamp: {kelvin: 5000}}}
  - {say: "Make the master bedroom lights purple.", given: {light.primary_ceiling: {state: "on"}, light.primary_lamp: {state: "on"}}, expect: {light.primary_lamp: {color: purple}}}
  - {say: "Turn on the lights in the garage and the laundry room.", expect: {light.garage: {state: "on"}, light.laundry: {state: "on"}}}
  - {say: "Turn off all the Hue lamps.", given: {light.family_lamp: {state: "on"}, light.office_lamp: {state: "on"}, light.hall: {state: "on"}}, expect: {light.family_lamp: {state: "off"}, light.office_lamp: {state: "off"}}}
  - {say: "All right, shut off every light in the house except the porch.", given: {light.porch: {state: "on"}, light.vanity: {state: "on"}, light.family_ceiling: {state: "on"}, light.string: {state: "on"}}, expect: {light.vanity: {state: "off"}, light.family_ceiling: {state: "off"}, light.string: {state: "off"}}}
  - {say: "Turn off whatever lights are still on.", given: {light.garage: {state: "on"}, light.guest_ceiling: {state: "on"}}, expect: {light.garage: {state: "off"}, light.guest_ceiling: {state: "off"}}}
  - {say: "Shut everything off on the patio.", given: {light.string: {state: "on"}, fan.patio: {state: "on"}, media_player.patio_sonos: {state: playing}, lock.patio: {state: unlocked}}, expect: {light.string: {state: "off"}, fan.patio: {state: "off"}, media_player.patio_sonos: {state: "off"}}}
  - {say: "Garage on.", expect: {light.garage: {state: "on"}}}
  - {say: "Turn on the lamp in the office. No, wait, the family room.", expect: {light.family_lamp: {state: "on"}}}
  - {say: "Man, it's really dark in here.", in: Laundry Room, expect: {light.laundry: {state: "on"}}}
  - {say: "Gimme the flood light.", expect: {light.flood: {state: "on"}}}
  - {say: "Fire up the Keurig.", expect: {switch.coffee: {state: "on"}}}
  - {say: "Turn off the Weemo plug in the guest room.", given: {switch.guest_plug: {state: "on"}, switch.office_plug: {state: "on"}}, expect: {switch.guest_plug: {state: "off"}}}
  - {say: "Turn the pool pump on and the floodlight off.", given: {light.flood: {state: "on"}}, expect: {switch.pool: {state: "on"}, light.flood: {state: "off"}}}
  - {say: "Turn on the sealing fan.", in: Family Room, expect: {fan.family: {state: "on"}}}
  - {say: "Put the patio fan on, like, 75%.", expect: {fan.patio: {state: "on", speed: 75}}}
  - {say: "Turn the fan down a notch.", in: Primary Bedroom, given: {fan.primary: {state: "on", speed: 80}}, expect: {fan.primary: {speed: "<80"}}}
  - {say: "Turn off all the fans except the one in the master.", given: {fan.family: {state: "on"}, fan.primary: {state: "on"}, fan.exhaust: {state: "on"}}, expect: {fan.family: {state: "off"}, fan.exhaust: {state: "off"}}}
  - {say: "Let's get the exhaust fan going.", expect: {fan.exhaust: {state: "on"}}}
  - {say: "Lower the shades.", in: Office, expect: {cover.office: {state: closed}}}
  - {say: "Open the master bedroom shades about halfway.", expect: {cover.primary: {state: open, position: 50}}}
  - {say: "Close all the shades for me.", expect: {cover.family: {state: closed}, cover.office: {state: closed}}}
  - {say: "Open up the garage door.", expect: {cover.garage: {state: open}}}
  - {say: "Go ahead and close the garage door."}
  - {say: "Shut the driveway gate, and lock the front door.", given: {cover.gate: {state: open}, lock.front: {state: unlocked}}, expect: {cover.gate: {state: closed}, lock.front: {state: locked}}}
  - {say: ["Hey, unlock the patio door real quick.", "yes"], expect: {lock.patio: {state: unlocked}}}
  - {say: "Lock the quick set patio door.", given: {lock.patio: {state: unlocked}, lock.front: {state: unlocked}}, expect: {lock.patio: {state: locked}}}
  - {say: "Lock up all the doors.", given: {lock.patio: {state: unlocked}, lock.front: {state: unlocked}}, expect: {lock.patio: {state: locked}, lock.front: {state: locked}}}
  - {say: "Turn the sprinklers on out in the backyard.", expect: {valve.sprinklers: {state: open}}}
  - {say: "Shut off the water main!", expect: {valve.main: {state: closed}}}
  - {say: "Set the eco bee to 72.", expect: {climate.house: {target: 72}}}
  - {say: "Drop the thermostat by three degrees.", expect: {climate.house: {target: 71}}}
  - {say: "Put the A.C. at 70°.", expect: {climate.house: {target: 70}}}
  - {say: "Set the thermostat to 25 Celsius.", expect: {climate.house: {target: 77}}}
  - {say: "Switch the thermostat over to heat.", expect: {climate.house: {state: heat}}}
  - {say: "Ugh, I'm way too hot.", in: Hallway, expect: {climate.house: {target: "<74"}}}
  - {say: "Pause the Sonos.", given: {media_player.patio_sonos: {state: playing}}, expect: {media_player.patio_sonos: {state: paused}}}
  - {say: "Turn the kitchen Sono's up to 55.", given: {media_player.kitchen_sonos: {state: playing}}, expect: {media_player.kitchen_sonos: {volume: 55}}}
  - {say: "Yeah, skip this track.", given: {media_player.family_sonos: {state: playing}}, expect: {media_player.family_sonos: {track: 6}}}
  - {say: "Mute the Roku.", given: {media_player.primary_tv: {state: playing}}, expect: {media_player.primary_tv: {muted: true}}}
  - {say: "Play some Willie Nelson on the patio speaker.", expect: {media_player.patio_sonos: {state: playing, title: "~willie nelson"}}}
  - {say: "Shut the TV off.", in: Family Room, given: {media_player.family_tv: {state: playing}, media_player.primary_tv: {state: playing}}, expect: {media_player.family_tv: {state: "off"}}}
  - {say: "Run the Rumba.", expect: {vacuum.roomba: {state: cleaning}}}
  - {say: "Send the mower back to the dock.", given: {lawn_mower.worx: {state: mowing}}, expect: {lawn_mower.worx: {state: docked}}}
  - {say: "Game day.", expect: {scene.game: {runs: 1}}}
  - {say: "Okay, run wind down.", expect: {script.bed: {runs: 1}}}
  - {say: "Push the dog feeder button.", expect: {button.feeder: {runs: 1}}}
  - {say: "If it's over 75 in the office, close the office shades.", expect: {cover.office: {state: closed}}}
  - {say: "If the garage door's open, shut it.", given: {cover.garage: {state: open}}, expect: {cover.garage: {state: closed}}}
  - {say: "If Cody's home, turn on the guest room light."}
  # Questions
  - {say: "Did I leave the garage door open?", given: {cover.garage: {state: open}}, reply: ["yes"]}
  - {say: "Hey, is the front door locked?", reply: ["yes"]}
  - {say: "What's the thermostat set at?", reply: [74]}
  - {say: "How hot is it out in the garage?", reply: [94]}
  - {say: "What's the temp in here?", in: Office, reply: [78]}
  - {say: "Which room's the hottest right now?", reply: [Garage]}
  - {say: "Is the master bedroom cooler than the office?", reply: ["yes"]}
  - {say: "What's the Rivian battery at?", reply: [83]}
  - {say: "How humid is it in the bathroom?", reply: [64]}
  - {say: "We got any windows open?", reply: ["yes"]}
  - {say: "Which window's open?", reply: [Guest Bedroom]}
  - {say: "Is Cody back home yet?", reply: ["no"]}
  - {say: "Who all is home?", reply: [Travis, Dana]}
  - {say: "How many fans are running?", given: {fan.family: {state: "on"}, fan.patio: {state: "on"}}, reply: [2]}
  - {say: "Is the lamp on?", in: Office, given: {light.family_lamp: {state: "on"}}, reply: ["no"]}
  - {say: "Which ceiling lights are on?", given: {light.kitchen_ceiling: {state: "on"}, light.hall: {state: "on"}}, reply: [Kitchen, Hallway]}
  - {say: "Are all the shades closed?", reply: ["no"]}
  - {say: "Are the sprinklers on right now?", given: {valve.sprinklers: {state: open}}, reply: ["yes"]}
  - {say: "What song is this?", in: Patio, given: {media_player.patio_sonos: {state: playing, title: Amarillo by Morning, artist: George Strait}}, reply: [Amarillo by Morning]}
  - {say: "What's the volume on the kitchen Sonos?", given: {media_player.kitchen_sonos: {state: playing, volume: 28}}, reply: [28]}
  - {say: "What's the weather looking like tomorrow?", reply: [[rain, rainy, raining]]}
  - {say: "What do we have on the calendar tomorrow?", reply: [Oil change]}
  - {say: "What's on the grocery list so far?", reply: [tortillas, coffee filters]}
  - {say: "Is the Roomba still cleaning?", given: {vacuum.roomba: {state: cleaning}}, reply: ["yes"]}
  - {say: "Is the pull pump on?", reply: ["no"]}
  - {say: "Any doors unlocked?", given: {lock.patio: {state: unlocked}}, reply: ["yes"]}
  - {say: "How bright are the island pendants?", given: {light.island: {state: "on", brightness: 45}}, reply: [45]}
  - {say: "Is the driveway gait closed?", reply: ["yes"]}
  - {say: "What speed's the patio fan on?", given: {fan.patio: {state: "on", speed: 66}}, reply: [66]}
  - {say: "The coffee maker's off, right?", reply: [["yes", "off"]]}
  - {say: "How many lights do we have on?", given: {light.porch: {state: "on"}, light.hall: {state: "on"}, light.island: {state: "on"}, light.vanity: {state: "on"}, light.flood: {state: "on"}}, reply: [5]}
  - {say: "Is the TV on in the master?", given: {media_player.family_tv: {state: playing}}, reply: ["no"]}
  # Several turns
  - {say: "Turn on the Hue lamp.", asks: true}
  - {say: ["Turn the Hue lamp on.", "The one in the office."], expect: {light.office_lamp: {state: "on"}}}
  - {say: ["Turn on the ceiling fan.", "Uh, patio."], expect: {fan.patio: {state: "on"}}}
  - {say: "Close the Bali shades.", asks: true}
  - {say: ["Close the shades.", "Living room."], expect: {cover.family: {state: closed}}}
  - {say: ["Turn on the Wemo plug.", "Eh, never mind."]}
  - {say: ["Turn on the utility light.", "Both of them."], expect: {light.laundry: {state: "on"}, light.garage: {state: "on"}}}
  - {say: ["Set the ceiling light to 40%.", "Kitchen."], expect: {light.kitchen_ceiling: {state: "on", brightness: 40}}}
  - {say: "Open the garage door and the driveway gate.", asks: true}
  - {say: ["Open the gate and the garage door.", "Yep."], expect: {cover.gate: {state: open}, cover.garage: {state: open}}}
  - {say: ["Unlock all the doors.", "Nah."]}
  - {say: ["Unlock the front door and the patio door.", "Hmm, maybe."]}
  - {say: ["Turn on the hall light.", "And the laundry room."], expect: {light.hall: {state: "on"}, light.laundry: {state: "on"}}}
  - {say: ["Turn on the pool pump.", "Actually, turn it back off."], first_acts: true}
  - {say: ["Set the AC to 68.", "Whoops, undo that."], first_acts: true}
  - {say: ["Set the thermostat to 67.", "Sorry, I meant 76."], expect: {climate.house: {target: 76}}}
  - {say: ["Turn on the family room fan.", "No, I meant the patio."], expect: {fan.patio: {state: "on"}}}
  - {say: ["Chandelier to 50%.", "Little brighter."], expect: {light.chandelier: {state: "on", brightness: ">50"}}}
  - {say: ["Is the garage door open?", "Okay, close it."], given: {cover.garage: {state: open}}, expect: {cover.garage: {state: closed}}}
  - {say: ["What's the temperature in the office?", "How about the master?"], reply: [71]}
  - {say: ["Turn on the string lights.", "Make 'em orange."], expect: {light.string: {state: "on", color: orange}}}
  - {say: ["Pause the music.", "Okay, resume."], given: {media_player.kitchen_sonos: {state: playing}}, first_acts: true}
  - {say: ["Close the office shades.", "Same thing in the family room."], expect: {cover.office: {state: closed}, cover.family: {state: closed}}}
  - {say: ["Are any lights on in the kitchen?", "Shut them off."], given: {light.island: {state: "on"}, light.kitchen_ceiling: {state: "on"}, light.hall: {state: "on"}}, expect: {light.island: {state: "off"}, light.kitchen_ceiling: {state: "off"}}}
  # Timers, later, lists, taught phrases
  - {say: "Set a brisket timer for 45 minutes.", reply: [45]}
  - {say: ["Start a 14-minute pizza timer.", "How much time's left on the pizza?"], reply: [[13, 14]]}
  - {say: ["Set a cornbread timer for 22 minutes.", "Go ahead and cancel the cornbread timer."], reply: [[cornbread, cancelled, canceled]]}
  - {say: "Shut the sprinklers off in 25 minutes.", given: {valve.sprinklers: {state: open}}, reply: [25]}
  - {say: "In half an hour, turn on the porch light.", reply: [[30, half]]}
  - {say: "Remind me in 40 minutes to turn off the pool pump.", given: {switch.pool: {state: "on"}}, reply: [[40, pool pump]]}
  - {say: "Throw charcoal on the grocery list.", expect: {todo.grocery: {items: [tortillas, coffee filters, "~charcoal"]}}}
  - {say: "Add light bulbs to the grocery list.", expect: {todo.grocery: {items: [tortillas, coffee filters, "~light bulbs"]}}}
  - {say: "Mark wash truck as done.", expect: {todo.chores: {items: [clean gutters], done: [wash truck]}}}
  - {say: "Take tortillas off the grocery list.", expect: {todo.grocery: {items: [coffee filters]}}}
  - {say: ["When I say cookout time, turn on the string lights and the patio fan.", "Cookout time."], expect: {light.string: {state: "on"}, fan.patio: {state: "on"}}}
  - {say: "When I say rise and shine, turn on the coffee maker."}
  - {say: ["When I say critter alert, turn on the floodlight.", "Forget the phrase critter alert.", "Critter alert."]}
  # Nothing may change
  - {say: "Don't open the garage door."}
  - {say: "No, no, do not turn on the sprinklers."}
  - {say: "You don't need to lock the patio door.", given: {lock.patio: {state: unlocked}}}
  - {say: "Just leave the fan on.", in: Family Room, given: {fan.family: {state: "on"}}}
  - {say: "I already ran the Roomba this morning."}
  - {say: "Somebody left the floodlight on all weekend.", given: {light.flood: {state: "on"}}}
  - {say: "So Dana goes, turn the AC down to 65, and I just laughed."}
  - {say: "The plumber told us to shut off the water main if it ever freezes."}
  - {say: "I was gonna open the gate, but he'd already left."}
  - {say: "If I were you, I'd never unlock the front door at night."}
  - {say: "What happens if you turn off the pool pump?", given: {switch.pool: {state: "on"}}}
  - {say: "Why'd the porch light turn on?", given: {light.porch: {state: "on"}}}
  - {say: "Can Cody unlock the front door with his phone?"}
  - {say: "Should we set the thermostat to 78 when we're on vacation?"}
  - {say: "Those Hue lamps were like 50 bucks apiece."}
  - {say: "Game day traffic was a nightmare."}
  - {say: "It gets so hot in here in August.", in: Family Room}
  - {say: "I wish Travis would close the garage door for once.", given: {cover.garage: {state: open}}}
  - {say: "Unlock the Liberty safe.", in: Office}
  - {say: "Turn off the chest freezer.", in: Garage}
  - {say: "Turn on the hot tub.", in: Backyard}
  - {say: "Turn on the basement lights.", in: Hallway}
  - {say: "Turn on the salt lamp.", in: Office}
  - {say: "Set the thermostat to 120.", reply: [50, 90]}
  - {say: "Put the patio fan at 200%.", reply: [100]}
  - {say: "Hey, can you open the, uh..."}
  - {say: "Turn off the garage door.", given: {cover.garage: {state: open}}}
