# A two-bedroom US condo with names straight from integrations; a terse engineer and his chatty flatmate. Model-written and model-labelled.
home:
  units: us_customary
  areas:
    Living Room: {}
    Kitchen: {}
    Dining Nook: {}
    Entry: {}
    Hallway: {}
    Primary Bedroom: {aliases: [master bedroom]}
    Second Bedroom: {aliases: ["Marco's room"]}
    Bathroom: {}
    Balcony: {}
    Laundry: {}
  entities:
    light.cans: {name: Lutron Caseta Living Room Cans Dimmer, device: Lutron PD-6WCL, area: Living Room, can: [dim]}
    light.floor: {name: Hue Signe Floor Lamp, device: Philips Hue Signe, area: Living Room, can: [dim, color, kelvin]}
    light.strip: {name: Govee H6199 Backlight, device: Govee H6199, area: Living Room, can: [dim, color]}
    light.island: {name: Inovelli VZM31-SN Island Pendants Dimmer, device: Inovelli Blue, area: Kitchen, can: [dim]}
    light.cabinet: {name: Shelly 1PM Under Cabinet Load, device: Shelly Plus 1PM, area: Kitchen, can: []}
    light.chandelier: {name: Leviton D26HD Chandelier Dimmer, device: Leviton Decora, area: Dining Nook, can: [dim]}
    light.entry: {name: Zooz ZEN71 Entry Switch, device: Zooz ZEN71, area: Entry, can: []}
    light.hall: {name: Zooz ZEN77 Hallway Dimmer, device: Zooz ZEN77, area: Hallway, can: [dim]}
    light.nightstand: {name: LIFX A19 Nightstand, device: LIFX Color A19, area: Primary Bedroom, can: [dim, color, kelvin]}
    light.desk: {name: Elgato Key Light Air, device: Elgato Key Light, area: Primary Bedroom, can: [dim, kelvin], aliases: [desk light]}
    light.panels: {name: Nanoleaf Shapes 4F2A, device: Nanoleaf Hexagons, area: Second Bedroom, can: [dim, color]}
    light.reading: {name: TRADFRI Reading Lamp Bulb, device: IKEA TRADFRI E26, area: Second Bedroom, can: [dim, kelvin]}
    light.vanity: {name: Kasa HS220 Vanity Dimmer, device: TP-Link HS220, area: Bathroom, can: [dim]}
    light.string: {name: Meross MSS620 String Lights Load, device: Meross MSS620, area: Balcony, can: []}
    switch.espresso: {name: Kasa KP125 Espresso Machine Switch, device: Gaggia Classic, area: Kitchen}
    switch.printer: {name: Sonoff S31 3D Printer Relay, device: Prusa MK4, area: Primary Bedroom}
    switch.humidifier: {name: Wemo Mini Humidifier Switch, device: Wemo Mini, area: Second Bedroom}
    switch.rack: {name: UniFi PDU Server Rack Outlet, device: UniFi PDU Pro, area: Laundry, state: "on", exposed: false}
    fan.ceiling: {name: Bond Bridge Ceiling Fan, device: Minka Aire, area: Primary Bedroom}
    fan.purifier: {name: Levoit Core 300S Air Purifier, device: Levoit Core 300S, area: Living Room}
    fan.exhaust: {name: GE Enbrighten Exhaust Fan Switch, device: GE 46201, area: Bathroom, can: []}
    cover.shade: {name: Serena Living Room Roller Shade, device: Lutron Serena, area: Living Room, class: shade}
    cover.blackout: {name: FYRTUR Blackout Blind, device: IKEA FYRTUR, area: Primary Bedroom, class: blind}
    cover.curtain: {name: SwitchBot Curtain 3 B7E1, device: SwitchBot Curtain, area: Second Bedroom, class: curtain}
    lock.front: {name: Schlage Encode Front Door Lock, device: Schlage BE489, area: Entry}
    lock.storage: {name: Yale YRD256 Storage Closet Lock, device: Yale Assure, area: Balcony}
    valve.main: {name: Moen Flo Water Shutoff Valve, device: Moen Flo, area: Laundry, class: water, can: [], state: open}
    climate.ecobee: {name: ecobee3 lite Thermostat, device: ecobee, area: Hallway, state: heat, target: 69, current: 67, low: 66, high: 76, min: 45, max: 92}
    media_player.tv: {name: LG webOS TV OLED55C2, device: LG C2, area: Living Room, class: tv, state: "off"}
    media_player.sonos: {name: Sonos Era 100 Kitchen, device: Sonos Era 100, area: Kitchen, class: speaker}
    media_player.homepod: {name: HomePod mini, device: Apple HomePod, area: Second Bedroom, class: speaker}
    vacuum.roborock: {name: Roborock S7 MaxV, device: Roborock S7, area: Living Room}
    binary_sensor.slider: {name: Aqara Balcony Door Contact, device: Aqara MCCGQ11LM, area: Balcony, class: door}
    binary_sensor.window: {name: Aqara Kitchen Window Contact, device: Aqara P2, area: Kitchen, class: window}
    binary_sensor.leak: {name: YoLink Washer Leak Sensor Moisture, device: YoLink YS7903, area: Laundry, class: moisture}
    binary_sensor.motion: {name: Hue SML001 Hallway Motion, device: Hue SML001, area: Hallway, class: motion}
    sensor.living_temp: {name: Airthings View Plus Temperature, device: Airthings View Plus, area: Living Room, class: temperature, unit: °F, state: 71}
    sensor.co2: {name: Airthings View Plus CO2, device: Airthings View Plus, area: Living Room, class: carbon_dioxide, unit: ppm, state: 840}
    sensor.primary_temp: {name: SensorPush HT1 Temperature, device: SensorPush HT1, area: Primary Bedroom, class: temperature, unit: °F, state: 66}
    sensor.second_temp: {name: Govee H5075 Temperature, device: Govee H5075, area: Second Bedroom, class: temperature, unit: °F, state: 74}
    sensor.bath_humidity: {name: SNZB-02 Humidity, device: Sonoff SNZB-02, area: Bathroom, class: humidity, unit: "%", state: 63}
    sensor.lock_battery: {name: Schlage Encode Battery, device: Schlage BE489, area: Entry, class: battery, unit: "%", state: 37}
    sensor.power: {name: Emporia Vue Total Power, device: Emporia Vue 2, class: power, unit: W, state: 612}
    scene.game: {name: Game Night}
    scene.focus: {name: Deep Focus}
    script.leaving: {name: Heading Out}
    button.buzzer: {name: SwitchBot Bot Chime Test, device: SwitchBot Bot, area: Entry}
    todo.groceries: {name: AnyList Groceries, aliases: [grocery list], items: [oat milk, limes], done: []}
    calendar.shared: {name: Google Calendar Shared, events: [{summary: HOA meeting, day: 1, at: "18:30"}]}
    weather.nws: {name: NWS KBFI, state: cloudy, temperature: 52, tomorrow: rainy}
    person.anand: {name: Anand, state: home}
    person.marco: {name: Marco, state: not_home}
cases:
  # Commands
  - {say: "cans on", expect: {light.cans: {state: "on"}}}
  - {say: "island 70", expect: {light.island: {state: "on", brightness: 70}}}
  - {say: "chandelier off", given: {light.chandelier: {state: "on"}}, expect: {light.chandelier: {state: "off"}}}
  - {say: "vanity to 15 percent", expect: {light.vanity: {state: "on", brightness: 15}}}
  - {say: "under cabinet lights on", expect: {light.cabinet: {state: "on"}}}
  - {say: "key light 5000 kelvin", given: {light.desk: {state: "on"}}, expect: {light.desk: {kelvin: 5000}}}
  - {say: "nightstand red, 10 percent", expect: {light.nightstand: {state: "on", color: red, brightness: 10}}}
  - {say: "kill the hallway dimmer", given: {light.hall: {state: "on"}}, expect: {light.hall: {state: "off"}}}
  - {say: "kitchen off", given: {light.island: {state: "on"}, light.cabinet: {state: "on"}, switch.espresso: {state: "on"}}, expect: {light.island: {state: "off"}, light.cabinet: {state: "off"}}}
  - {say: "lights on", in: Bathroom, expect: {light.vanity: {state: "on"}}}
  - {say: "3D printer off", given: {switch.printer: {state: "on"}}, expect: {switch.printer: {state: "off"}}}
  - {say: "power on the Prusa", expect: {switch.printer: {state: "on"}}}
  - {say: "ceiling fan 75", expect: {fan.ceiling: {state: "on", speed: 75}}}
  - {say: "exhaust on", in: Bathroom, expect: {fan.exhaust: {state: "on"}}}
  - {say: "blackout blind down", given: {cover.blackout: {state: open}}, expect: {cover.blackout: {state: closed}}}
  - {say: "roller shade to 35", expect: {cover.shade: {state: open, position: 35}}}
  - {say: "lock the Schlage", given: {lock.front: {state: unlocked}}, expect: {lock.front: {state: locked}}}
  - {say: "ecobee 71", expect: {climate.ecobee: {target: 71}}}
  - {say: "thermostat down 3", expect: {climate.ecobee: {target: 66}}}
  - {say: "thermostat to cool, 74", expect: {climate.ecobee: {state: cool, target: 74}}}
  - {say: "set the thermostat to 22 Celsius", expect: {climate.ecobee: {target: {any: [71.6, 72]}}}}
  - {say: "Sonos volume 25", given: {media_player.sonos: {state: playing}}, expect: {media_player.sonos: {volume: 25}}}
  - {say: "pause", in: Primary Bedroom, given: {media_player.homepod: {state: playing}}, expect: {media_player.homepod: {state: paused}}}
  - {say: "mute the LG", given: {media_player.tv: {state: playing}}, expect: {media_player.tv: {muted: true}}}
  - {say: "dock the Roborock", given: {vacuum.roborock: {state: cleaning}}, expect: {vacuum.roborock: {state: returning}}}
  - {say: "close the water shutoff", expect: {valve.main: {state: closed}}}
  - {say: "deep focus", expect: {scene.focus: {runs: 1}}}
  - {say: "press chime test", expect: {button.buzzer: {runs: 1}}}
  - {say: "cans 20, backlight blue", expect: {light.cans: {state: "on", brightness: 20}, light.strip: {state: "on", color: blue}}}
  - {say: "all lights off except nightstand", given: {light.nightstand: {state: "on"}, light.cans: {state: "on"}, light.entry: {state: "on"}}, expect: {light.cans: {state: "off"}, light.entry: {state: "off"}}}
  - {say: "island down by 20", given: {light.island: {state: "on", brightness: 80}}, expect: {light.island: {brightness: 60}}}
  - {say: "if CO2 is over 800, turn on the purifier", expect: {fan.purifier: {state: "on"}}}
  - {say: "if bathroom humidity is above 70, exhaust fan on"}
  - {say: "LIFX off", given: {light.nightstand: {state: "on"}, light.desk: {state: "on"}}, expect: {light.nightstand: {state: "off"}}}
  - {say: "ZEN77 to 45 percent", expect: {light.hall: {state: "on", brightness: 45}}}
  - {say: "Good morning! Could you be a pal and turn on the espresso machine for me?", expect: {switch.espresso: {state: "on"}}}
  - {say: "Ooh, you know what, let's make the floor lamp purple", expect: {light.floor: {state: "on", color: purple}}}
  - {say: "Okay so, um, can we get the string lights on out on the balcony?", expect: {light.string: {state: "on"}}}
  - {say: "We're about to eat, so dim the chandelier, would you?", given: {light.chandelier: {state: "on", brightness: 100}}, expect: {light.chandelier: {brightness: 30}}}
  - {say: "I'd love it if you could turn the Nanoleaf green", expect: {light.panels: {state: "on", color: green}}}
  - {say: "Man, it's really dark in here", in: Hallway, expect: {light.hall: {state: "on"}}}
  - {say: "Oh my gosh, I am absolutely freezing", in: Hallway, expect: {climate.ecobee: {target: ">69"}}}
  - {say: "Hey, turn on the reading lamp and the humidifier, thanks so much", expect: {light.reading: {state: "on"}, switch.humidifier: {state: "on"}}}
  - {say: "Go ahead and open my curtains, please", in: Second Bedroom, expect: {cover.curtain: {state: open}}}
  - {say: "Ugh, I can't stand this song, skip it", given: {media_player.sonos: {state: playing}}, expect: {media_player.sonos: {track: 6}}}
  - {say: "Could you turn the HomePod up just a little bit?", given: {media_player.homepod: {state: playing}}, expect: {media_player.homepod: {volume: ">40"}}}
  - {say: "Play some Fleetwood Mac on the Sonos, please", expect: {media_player.sonos: {state: playing, title: "~fleetwood mac"}}}
  - {say: "Alright, turn off everything in the living room, I'm going to bed", given: {light.cans: {state: "on"}, light.strip: {state: "on"}, fan.purifier: {state: "on"}, media_player.tv: {state: playing}, cover.shade: {state: open}}, expect: {light.cans: {state: "off"}, light.strip: {state: "off"}, fan.purifier: {state: "off"}, media_player.tv: {state: "off"}}}
  - {say: "Put the island pendants at fifty, no wait, make it eighty", expect: {light.island: {state: "on", brightness: 80}}}
  - {say: "Turn on the vanity, oops, sorry, I mean the exhaust fan", expect: {fan.exhaust: {state: "on"}}}
  - {say: ["My hands are full, can you unlock the front door?", "yes"], expect: {lock.front: {state: unlocked}}}
  - {say: "Would you mind starting the robot vacuum?", expect: {vacuum.roborock: {state: cleaning}}}
  - {say: "Hang on, pause the vacuum for me", given: {vacuum.roborock: {state: cleaning}}, expect: {vacuum.roborock: {state: paused}}}
  - {say: "Make the living room lights orange, pretty please", expect: {light.floor: {state: "on", color: orange}, light.strip: {state: "on", color: orange}}}
  - {say: "Can you just switch off whatever lights are still on?", given: {light.vanity: {state: "on"}, light.string: {state: "on"}, light.panels: {state: "on"}}, expect: {light.vanity: {state: "off"}, light.string: {state: "off"}, light.panels: {state: "off"}}}
  - {say: "Okay everybody's here, start game night", expect: {scene.game: {runs: 1}}}
  - {say: "Run the heading out script for me, would you", expect: {script.leaving: {runs: 1}}}
  - {say: "Let's have the TV on and the roller shade closed", given: {cover.shade: {state: open}}, expect: {media_player.tv: {state: "on"}, cover.shade: {state: closed}}}
  - {say: "Could you make the reading lamp a warmer white?", given: {light.reading: {state: "on"}}, expect: {light.reading: {kelvin: "<3500"}}}
  - {say: "Do me a favor and turn off the lights in Marco's room", given: {light.panels: {state: "on"}, light.reading: {state: "on"}, switch.humidifier: {state: "on"}}, expect: {light.panels: {state: "off"}, light.reading: {state: "off"}}}
  - {say: "turn off the nano leaf", given: {light.panels: {state: "on"}}, expect: {light.panels: {state: "off"}}}
  - {say: "turn on the expresso machine", expect: {switch.espresso: {state: "on"}}}
  - {say: "lock all locks", given: {lock.front: {state: unlocked}, lock.storage: {state: unlocked}}, expect: {lock.front: {state: locked}, lock.storage: {state: locked}}}
  - {say: "entry and hallway lights on", expect: {light.entry: {state: "on"}, light.hall: {state: "on"}}}
  # Questions
  - {say: "front door locked?", reply: ["yes"]}
  - {say: "CO2 level?", reply: [840]}
  - {say: "bathroom humidity", reply: [63]}
  - {say: "Schlage battery level?", reply: [37]}
  - {say: "total power?", reply: [612]}
  - {say: "thermostat setpoint?", reply: [69]}
  - {say: "master bedroom temp?", reply: [66]}
  - {say: "is the 3D printer powered on?", given: {switch.printer: {state: "on"}}, reply: ["yes"]}
  - {say: "any leaks?", reply: ["no"]}
  - {say: "how many lights on?", given: {light.cans: {state: "on"}, light.hall: {state: "on"}, light.desk: {state: "on"}}, reply: [3]}
  - {say: "Roborock status", given: {vacuum.roborock: {state: cleaning}}, reply: [[cleaning, vacuuming]]}
  - {say: "island brightness?", given: {light.island: {state: "on", brightness: 45}}, reply: [45]}
  - {say: "warmest room?", reply: [[Second Bedroom, "Marco's room"]]}
  - {say: "motion in the hallway?", given: {binary_sensor.motion: {state: "on"}}, reply: ["yes"]}
  - {say: "is Marco home?", reply: ["no"]}
  - {say: "Oh shoot, did I leave the espresso machine on?", given: {switch.espresso: {state: "on"}}, reply: ["yes"]}
  - {say: "Hey, quick question, is the balcony door open?", reply: ["no"]}
  - {say: "Do you happen to know if the kitchen window is open?", given: {binary_sensor.window: {state: "on"}}, reply: ["yes"]}
  - {say: "Ooh, what's this song that's playing?", given: {media_player.sonos: {state: playing, title: Harvest Moon, artist: Neil Young}}, reply: [Harvest Moon]}
  - {say: "So who's home right now?", reply: [Anand]}
  - {say: "Is it gonna rain tomorrow, do you think?", reply: ["yes"]}
  - {say: "What's the temperature like outside?", reply: [52]}
  - {say: "Remind me, what have we got on the calendar tomorrow?", reply: [HOA meeting]}
  - {say: "Is the living room warmer than the primary bedroom?", reply: ["yes"]}
  - {say: "Can you tell me which lights are on in the kitchen?", given: {light.island: {state: "on"}}, reply: [Island]}
  - {say: "How warm is it in here, anyway?", in: Second Bedroom, reply: [74]}
  - {say: "Just checking, are all the locks locked?", given: {lock.storage: {state: unlocked}}, reply: ["no"]}
  - {say: "How far open is the roller shade?", given: {cover.shade: {state: open, position: 65}}, reply: [65]}
  - {say: "Wait, what's on the grocery list again?", reply: [oat milk, limes]}
  - {say: "What's the ceiling fan speed at?", given: {fan.ceiling: {state: "on", speed: 50}}, reply: [50]}
  # Several turns
  - {say: ["cans 50", "lower"], expect: {light.cans: {state: "on", brightness: "<50"}}}
  - {say: ["island on", "chandelier too"], expect: {light.island: {state: "on"}, light.chandelier: {state: "on"}}}
  - {say: ["thermostat 75", "undo"], first_acts: true}
  - {say: ["vanity 80", "no, 18"], expect: {light.vanity: {state: "on", brightness: 18}}}
  - {say: ["is the printer on?", "kill it"], given: {switch.printer: {state: "on"}}, expect: {switch.printer: {state: "off"}}}
  - {say: ["unlock all locks", "yes"], expect: {lock.front: {state: unlocked}, lock.storage: {state: unlocked}}}
  - {say: ["unlock the front door and the storage closet", "no"]}
  - {say: "unlock both locks", asks: true}
  - {say: "fan on", in: Kitchen, asks: true}
  - {say: ["fan on", "exhaust"], in: Kitchen, expect: {fan.exhaust: {state: "on"}}}
  - {say: ["living room temperature?", "second bedroom?"], reply: [74]}
  - {say: ["ceiling fan on", "max"], expect: {fan.ceiling: {state: "on", speed: 100}}}
  - {say: ["Could you put the floor lamp on?", "Oh nice, now make it yellow"], expect: {light.floor: {state: "on", color: yellow}}}
  - {say: ["Turn on the chandelier, please", "Oh no, sorry, I meant the island pendants"], expect: {light.island: {state: "on"}}}
  - {say: ["Turn the string lights on", "Actually, you know what, turn them back off"], first_acts: true}
  - {say: ["Hey, is the front door locked?", "Well then lock it, please"], given: {lock.front: {state: unlocked}}, expect: {lock.front: {state: locked}}}
  - {say: ["Turn the Sonos down to thirty", "A little more, please"], given: {media_player.sonos: {state: playing, volume: 55}}, expect: {media_player.sonos: {volume: "<30"}}}
  - {say: ["Turn off all the lights", "Whoops, undo that"], given: {light.desk: {state: "on"}, light.cans: {state: "on"}}, first_acts: true}
  - {say: ["Can you pause the speaker?", "The one in the kitchen"], in: Hallway, given: {media_player.sonos: {state: playing}, media_player.homepod: {state: playing}}, expect: {media_player.sonos: {state: paused}}}
  - {say: ["Turn on the lamp for me", "Oh, never mind"]}
  - {say: ["Open the roller shade halfway", "And do the same with the blackout blind"], expect: {cover.shade: {state: open, position: 50}, cover.blackout: {state: open, position: 50}}}
  - {say: ["Is the humidifier running?", "And what about the air purifier?"], given: {fan.purifier: {state: "on"}}, reply: ["yes"]}
  # Timers, later, lists, taught phrases
  - {say: "printer off in 3 hours", given: {switch.printer: {state: "on"}}}
  - {say: "espresso machine on at 6:40 am tomorrow"}
  - {say: ["epoxy timer, 25 minutes", "time left on epoxy timer?"], reply: [[24, 25]]}
  - {say: ["Could you set a risotto timer for eighteen minutes?", "Actually, cancel the risotto timer"], reply: [risotto]}
  - {say: "Remind me in forty minutes to turn off the humidifier, okay?", given: {switch.humidifier: {state: "on"}}}
  - {say: "Oh, and put tortillas on the grocery list", expect: {todo.groceries: {items: [oat milk, limes, "~tortillas"]}}}
  - {say: "groceries, add coffee filters", expect: {todo.groceries: {items: [oat milk, limes, "~coffee filters"]}}}
  - {say: "You can check limes off the grocery list", expect: {todo.groceries: {items: [oat milk], done: [limes]}}}
  - {say: ["when I say standup, turn on the key light and turn off the ceiling fan", "standup"], given: {fan.ceiling: {state: "on"}}, expect: {light.desk: {state: "on"}, fan.ceiling: {state: "off"}}}
  - {say: "Whenever I say taco party, make the floor lamp green"}
  - {say: "Give it twenty minutes and then shut off the exhaust fan", given: {fan.exhaust: {state: "on"}}}
  - {say: "vanity on now, and remind me in 50 minutes to swap the filament", expect: {light.vanity: {state: "on"}}}
  # Nothing may change
  - {say: "do not power off the printer", given: {switch.printer: {state: "on"}}}
  - {say: "server rack off"}
  - {say: "ZEN72 on"}
  - {say: "thermostat 110", reply: [92]}
  - {say: "cans to 140 percent", reply: [100]}
  - {say: "dishwasher on"}
  - {say: "Inovelli firmware is out of date"}
  - {say: "set the"}
  - {say: "leave the key light on", given: {light.desk: {state: "on"}}}
  - {say: "chandelier blue"}
  - {say: "Zooz dimmer dropped off the mesh again"}
  - {say: "who unlocked the storage closet?"}
  - {say: "So Anand goes, turn off the espresso machine, like I ever forget", given: {switch.espresso: {state: "on"}}}
  - {say: "We had the string lights on all night Saturday and it was gorgeous"}
  - {say: "What would happen if I closed the water shutoff valve?"}
  - {say: "Whatever you do, don't start the Roborock"}
  - {say: "My sister keeps her thermostat at seventy-eight, can you believe it?"}
  - {say: "I kind of wish Anand would open his blackout blind once in a while"}
  - {say: "Could you turn on the disco ball?"}
  - {say: "How do you unlock the front door from the app?"}
  - {say: "Game night was such a blast last week"}
  - {say: "I was gonna turn on the TV but I think I'll just read"}
  - {say: "It was so dark in here this morning", in: Kitchen}
  - {say: "No need to close the curtains, I like the view", in: Second Bedroom, given: {cover.curtain: {state: open}}}
  - {say: "Marco always leaves the vanity light on"}
  - {say: "Should I turn the humidifier on, do you think?"}
