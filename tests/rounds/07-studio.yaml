# A hobbyist's home full of plugs, sensors, scripts, scenes and buttons, with two lists and two calendars; an idiomatic Australian and a German second-language speaker. Model-written and model-labelled.
home:
  units: metric
  areas:
    Workshop: {aliases: [shed]}
    Studio: {aliases: [music room]}
    Lounge: {aliases: [living room]}
    Kitchen: {}
    Bedroom: {}
    Greenhouse: {}
    Garage: {}
    Verandah: {}
  entities:
    light.bench: {name: Bench Light, area: Workshop, can: [dim, kelvin]}
    light.magnifier: {name: Magnifier Lamp, area: Workshop, can: []}
    light.strip: {name: Studio Strip, area: Studio, can: [dim, color]}
    light.floor: {name: Floor Lamp, area: Lounge, can: [dim, color, kelvin]}
    light.kitchen: {name: Kitchen Downlights, area: Kitchen, can: [dim]}
    light.bedside: {name: Bedside Lamp, area: Bedroom, can: [dim]}
    light.festoon: {name: Festoon Lights, area: Verandah, can: []}
    switch.solder: {name: Soldering Iron, area: Workshop, class: outlet}
    switch.printer: {name: 3D Printer, area: Workshop, class: outlet}
    switch.compressor: {name: Air Compressor, area: Workshop, class: outlet}
    switch.glue: {name: Glue Gun Plug, area: Workshop, class: outlet}
    switch.amp: {name: Guitar Amp, area: Studio, class: outlet}
    switch.synth: {name: Synth Rack, area: Studio, class: outlet}
    switch.coffee: {name: Coffee Machine, area: Kitchen, class: outlet}
    switch.mat: {name: Heat Mat, area: Greenhouse, class: outlet}
    switch.fridge: {name: Beer Fridge, area: Garage, class: outlet, state: "on"}
    switch.charger: {name: Bike Charger, area: Garage, class: outlet}
    switch.zapper: {name: Mozzie Zapper, area: Verandah, class: outlet}
    switch.server: {name: Home Server, area: Studio, class: outlet, state: "on", exposed: false}
    fan.fume: {name: Fume Extractor, area: Workshop}
    fan.ceiling: {name: Ceiling Fan, area: Bedroom}
    cover.roller: {name: Roller Door, area: Garage, class: garage, can: []}
    cover.vent: {name: Greenhouse Vent, area: Greenhouse, class: window}
    valve.misters: {name: Misters, area: Greenhouse, class: water, can: []}
    lock.shed_door: {name: Workshop Door, area: Workshop}
    climate.aircon: {name: Aircon, area: Lounge, state: cool, target: 24, current: 26, min: 16, max: 30}
    media_player.monitors: {name: Studio Monitors, area: Studio, class: speaker, state: idle}
    media_player.radio: {name: Workshop Radio, area: Workshop, class: speaker, state: idle}
    media_player.tv: {name: Lounge TV, area: Lounge, class: tv, aliases: [telly], state: "off"}
    media_player.kitchen_speaker: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
    vacuum.dusty: {name: Dusty, area: Lounge}
    scene.recording: {name: Recording Session}
    scene.movie: {name: Movie Night}
    scene.barbie: {name: Barbecue, aliases: [barbie]}
    script.preheat: {name: Preheat Print Bed}
    script.backup: {name: Photo Backup}
    script.feed: {name: Feed The Fish}
    script.pack: {name: Pack Up}
    button.reboot: {name: Reboot Router}
    button.keys: {name: Key Finder}
    button.tare: {name: Tare Scale, area: Workshop}
    sensor.green_temp: {name: Greenhouse Temperature, area: Greenhouse, class: temperature, unit: °C, state: 33.5}
    sensor.shed_temp: {name: Workshop Temperature, area: Workshop, class: temperature, unit: °C, state: 29}
    sensor.studio_temp: {name: Studio Temperature, area: Studio, class: temperature, unit: °C, state: 22}
    sensor.green_humidity: {name: Greenhouse Humidity, area: Greenhouse, class: humidity, unit: "%", state: 48}
    sensor.co2: {name: Studio CO2, area: Studio, class: carbon_dioxide, unit: ppm, state: 940}
    sensor.progress: {name: Print Progress, area: Workshop, unit: "%", state: 73}
    sensor.solar: {name: Solar Power, class: power, unit: W, state: 860}
    sensor.tank: {name: Rainwater Tank, unit: "%", state: 41}
    sensor.bike: {name: Bike Battery, area: Garage, class: battery, unit: "%", state: 18}
    binary_sensor.shed_window: {name: Workshop Window, area: Workshop, class: window, state: "on"}
    binary_sensor.smoke: {name: Workshop Smoke Alarm, area: Workshop, class: smoke}
    todo.shopping: {name: Shopping List, items: [snags, rye bread, coffee beans]}
    todo.parts: {name: Parts List, items: [solder wick, hinges, black filament], done: [sandpaper]}
    calendar.work: {name: Work Calendar, events: [{summary: Design Review, day: 1, at: "10:15"}, {summary: Site Visit, day: 3, at: "08:30", location: Geelong}]}
    calendar.hobby: {name: Hobby Calendar, events: [{summary: Band Practice, day: 1, at: "19:30", hours: 2, location: Scout Hall}, {summary: Repair Cafe, day: 2, at: "11:45"}]}
    weather.weather: {name: Weather, state: sunny, temperature: 32, tomorrow: rainy}
    person.darren: {name: Darren, state: home}
    person.katrin: {name: Katrin, state: home}
    person.tess: {name: Tess, state: not_home}
cases:
  # Commands
  - {say: "Fire up the soldering iron, would ya", expect: {switch.solder: {state: "on"}}}
  - {say: "Chuck the festoon lights on, mate", expect: {light.festoon: {state: "on"}}}
  - {say: "Whack the mozzie zapper on, we're getting eaten alive", expect: {switch.zapper: {state: "on"}}}
  - {say: "Kill the compressor, ta", given: {switch.compressor: {state: "on"}}, expect: {switch.compressor: {state: "off"}}}
  - {say: "Give the Key Finder a press for us", expect: {button.keys: {runs: 1}}, missed: true}
  - {say: "Knock the aircon down a couple of degrees", expect: {climate.aircon: {target: 22}}}
  - {say: "Strewth, I'm roasting in here", in: "Lounge", expect: {climate.aircon: {target: "<24"}}}
  - {say: "Righto, run Pack Up", expect: {script.pack: {runs: 1}}}
  - {say: "Bung on the barbie scene", expect: {scene.barbie: {runs: 1}}}
  - {say: "Feed the fish", expect: {script.feed: {runs: 1}}}
  - {say: "Shut the roller door and lock the shed door, cheers", given: {cover.roller: {state: "open"}, lock.shed_door: {state: "unlocked"}}, expect: {cover.roller: {state: "closed"}, lock.shed_door: {state: "locked"}}}
  - {say: "Turn off all the plugs in the shed bar the 3D printer", given: {switch.solder: {state: "on"}, switch.printer: {state: "on"}, switch.glue: {state: "on"}, light.bench: {state: "on"}}, expect: {switch.solder: {state: "off"}, switch.glue: {state: "off"}}}
  - {say: "Crank the fume extractor up to a hundred", expect: {fan.fume: {state: "on", speed: 100}}}
  - {say: "If the greenhouse is over thirty, open the misters for us", expect: {valve.misters: {state: "open"}}}
  - {say: "Send Dusty home, he's done enough", given: {vacuum.dusty: {state: "cleaning"}}, expect: {vacuum.dusty: {state: "returning"}}}
  - {say: "Switch off everything in the studio, thanks mate", given: {light.strip: {state: "on"}, switch.amp: {state: "on"}, switch.synth: {state: "on"}, media_player.monitors: {state: "playing"}}, expect: {light.strip: {state: "off"}, media_player.monitors: {state: "off"}}}
  - {say: "Bench light to fifty, yeah nah, make it eighty", expect: {light.bench: {state: "on", brightness: 80}}}
  - {say: "Can't see a bloody thing in here, it's too dark", in: "Kitchen", expect: {light.kitchen: {state: "on"}}}
  - {say: "Chuck on some Cold Chisel in the shed", expect: {media_player.radio: {state: "playing", title: "~cold chisel"}}}
  - {say: "Turn the radio up a tad", in: "Workshop", given: {media_player.radio: {state: "playing"}}, expect: {media_player.radio: {volume: ">40"}}}
  - {say: "Skip this one, it's a shocker", given: {media_player.kitchen_speaker: {state: "playing"}}, expect: {media_player.kitchen_speaker: {track: 6}}}
  - {say: "Pause the telly for a tick", given: {media_player.tv: {state: "playing"}}, expect: {media_player.tv: {state: "paused"}}}
  - {say: "Mute the telly, the ads are doing my head in", given: {media_player.tv: {state: "playing"}}, expect: {media_player.tv: {muted: true}}}
  - {say: "Go back a track, would ya", in: "Studio", given: {media_player.monitors: {state: "playing"}}, expect: {media_player.monitors: {track: 4}}}
  - {say: "Make please the coffee machine on", expect: {switch.coffee: {state: "on"}}}
  - {say: "Make the light out", in: "Bedroom", given: {light.bedside: {state: "on"}, light.floor: {state: "on"}}, expect: {light.bedside: {state: "off"}}}
  - {say: "Switch the guitar amp and also the synth rack on", expect: {switch.amp: {state: "on"}, switch.synth: {state: "on"}}}
  - {say: "Can you the heat mat switch off?", given: {switch.mat: {state: "on"}}, expect: {switch.mat: {state: "off"}}}
  - {say: "Put the floor lamp on thirty percent, please", expect: {light.floor: {state: "on", brightness: 30}}}
  - {say: "The studio strip please in red", expect: {light.strip: {state: "on", color: "red"}}}
  - {say: "Make the greenhouse vent to the half open", expect: {cover.vent: {state: "open", position: 50}}}
  - {say: "Please start the script Photo Backup", expect: {script.backup: {runs: 1}}}
  - {say: "Activate please the scene Recording Session", expect: {scene.recording: {runs: 1}}}
  - {say: "Press once the button Tare Scale", expect: {button.tare: {runs: 1}}, missed: true}
  - {say: "Set the aircon on twenty-two degrees", expect: {climate.aircon: {target: 22}}}
  - {say: "If the bike battery is under twenty percent, then switch the bike charger on", expect: {switch.charger: {state: "on"}}}
  - {say: "If it is in the studio warmer than in the workshop, switch the ceiling fan on"}
  - {say: "Make the bench light a bit darker", given: {light.bench: {state: "on", brightness: 80}}, expect: {light.bench: {state: "on", brightness: "<80"}}}
  - {say: "Switch all lights off, only not the bedside lamp", given: {light.bench: {state: "on"}, light.floor: {state: "on"}, light.kitchen: {state: "on"}, light.bedside: {state: "on"}}, expect: {light.bench: {state: "off"}, light.floor: {state: "off"}, light.kitchen: {state: "off"}}}
  - {say: "Make the music a little bit more quiet", in: "Kitchen", given: {media_player.kitchen_speaker: {state: "playing"}}, expect: {media_player.kitchen_speaker: {volume: "<40"}}}
  - {say: "Play please Kraftwerk on the studio monitors", expect: {media_player.monitors: {state: "playing", title: "~kraftwerk"}}}
  - {say: "Let the music play further", in: "Studio", given: {media_player.monitors: {state: "paused"}}, expect: {media_player.monitors: {state: "playing"}}}
  - {say: "Put the volume from the workshop radio on twenty-five", given: {media_player.radio: {state: "playing"}}, expect: {media_player.radio: {volume: 25}}}
  - {say: "Unmute the kitchen speaker, please", given: {media_player.kitchen_speaker: {state: "playing", muted: true}}, expect: {media_player.kitchen_speaker: {muted: false}}}
  - {say: "Stop the music in the kitchen, I must telephone", given: {media_player.kitchen_speaker: {state: "playing"}, media_player.radio: {state: "playing"}}, expect: {media_player.kitchen_speaker: {state: {any: ["idle", "paused"]}}}}
  - {say: "Unlock the workshop door, bitte", expect: {lock.shed_door: {state: "unlocked"}}}
  - {say: "Preheat print bed", expect: {script.preheat: {runs: 1}}}
  - {say: "Hit Reboot Router, the internet's carked it", expect: {button.reboot: {runs: 1}}}
  - {say: "Movie night", expect: {scene.movie: {runs: 1}}}
  - {say: "Drop the monitors by ten percent", given: {media_player.monitors: {state: "playing", volume: 55}}, expect: {media_player.monitors: {volume: 45}}}
  # Questions
  - {say: "How hot's it in the shed?", reply: ["29"]}
  - {say: "How's the rainwater tank looking?", reply: ["41"]}
  - {say: "Did I leave the soldering iron on, mate?", given: {switch.solder: {state: "on"}}, reply: ["yes"]}
  - {say: "Is the beer fridge still going?", reply: ["yes"]}
  - {say: "What's the print progress up to?", reply: ["73"]}
  - {say: "How much solar power are we pulling?", reply: ["860"]}
  - {say: "Reckon it'll rain tomorrow?", reply: ["yes"]}
  - {say: "Is Tess home yet or what?", reply: ["no"]}
  - {say: "Which plugs are on in the shed?", given: {switch.printer: {state: "on"}, switch.glue: {state: "on"}}, reply: ["3D Printer", "Glue Gun"], reply_not: ["Beer Fridge"]}
  - {say: "What's this song, mate?", given: {media_player.radio: {state: "playing", title: "Red Dirt Road", artist: "The Galahs"}}, reply: ["Red Dirt Road"]}
  - {say: "Who sings this one?", in: "Kitchen", given: {media_player.kitchen_speaker: {state: "playing", title: "Low Tide", artist: "Marnie"}}, reply: ["Marnie"]}
  - {say: "Is the roller door shut?", given: {cover.roller: {state: "open"}}, reply: ["no"]}
  - {say: "Which room's the hottest at the mo?", reply: ["Greenhouse"]}
  - {say: "What've I got on tomorrow?", reply: ["Design Review", "Band Practice"]}
  - {say: "What time's band practice kick off?", reply: [["7:30", "19:30"]]}
  - {say: "Whereabouts is band practice?", reply: ["Scout Hall"]}
  - {say: "Anything on the hobby calendar the day after tomorrow?", reply: ["Repair Cafe"]}
  - {say: "What's next on the work calendar?", reply: ["Design Review"]}
  - {say: "Give us a rundown of the parts list", reply: ["solder wick", "hinges", "black filament"]}
  - {say: "Have we got snags on the shopping list?", reply: ["yes"]}
  - {say: "What's the aircon sitting on?", given: {climate.aircon: {target: 21, current: 21}}, reply: ["21"]}
  - {say: "Is the smoke alarm going off in the shed?", reply: ["no"]}
  - {say: "How much degrees has it in the greenhouse?", reply: ["33.5"]}
  - {say: "How high is the CO2 in the studio?", reply: ["940"]}
  - {say: "How full is the bike battery?", reply: ["18"]}
  - {say: "Is the workshop window still open, or?", reply: ["yes"]}
  - {say: "Is it in the workshop warmer as in the studio?", reply: ["yes"]}
  - {say: "Runs the 3D printer still?", reply: ["no"], missed: true}
  - {say: "How many lights are in the moment on?", given: {light.bench: {state: "on"}, light.strip: {state: "on"}, light.festoon: {state: "on"}}, reply: ["3"]}
  - {say: "Who is actually at home?", reply: ["Darren", "Katrin"]}
  - {say: "How becomes the weather tomorrow?", reply: [["rain", "rainy"]]}
  - {say: "What stands on the shopping list?", reply: ["snags", "rye bread", "coffee beans"]}
  - {say: "How many things are on the shopping list?", reply: ["3"]}
  - {say: "Which appointments have I tomorrow in the work calendar?", reply: ["Design Review"], reply_not: ["Band Practice"]}
  - {say: "When begins the Repair Cafe?", reply: ["11:45"]}
  - {say: "Where is the site visit taking place?", reply: ["Geelong"]}
  - {say: "What for a song is playing in the studio?", given: {media_player.monitors: {state: "playing", title: "Nachtzug"}}, reply: ["Nachtzug"]}
  - {say: "How loud is the kitchen speaker?", given: {media_player.kitchen_speaker: {state: "playing", volume: 35}}, reply: ["35"]}
  - {say: "How is the humidity in the greenhouse?", reply: ["48"]}
  - {say: "Is the guitar amp switched off?", reply: ["yes"]}
  # Several turns
  - {say: "Chuck batteries on the list", asks: true}
  - {say: ["Stick zip ties on the list", "The parts one"], expect: {todo.parts: {items: ["solder wick", "hinges", "black filament", "~zip ties"]}}}
  - {say: ["Add beetroot to the shopping list", "And pineapple too"], expect: {todo.shopping: {items: ["snags", "rye bread", "coffee beans", "~beetroot", "~pineapple"]}}}
  - {say: ["Is the glue gun on?", "Crikey, turn it off"], given: {switch.glue: {state: "on"}}, expect: {switch.glue: {state: "off"}}}
  - {say: ["Flick the compressor on", "Whoops, I meant the soldering iron"], expect: {switch.solder: {state: "on"}}}
  - {say: ["Turn the beer fridge off", "Nah, hang on, undo that"], first_acts: true}
  - {say: ["Turn the radio up by ten", "Bit more, mate"], given: {media_player.radio: {state: "playing"}}, expect: {media_player.radio: {volume: ">50"}}}
  - {say: ["Pause the music", "The shed"], given: {media_player.radio: {state: "playing"}, media_player.kitchen_speaker: {state: "playing"}}, expect: {media_player.radio: {state: "paused"}}}
  - {say: ["What's the temp in the greenhouse?", "How about the studio?"], reply: ["22"]}
  - {say: ["What's on the work calendar tomorrow?", "And the hobby one?"], reply: ["Band Practice"]}
  - {say: ["Unlock the workshop door and open the roller door", "Yep, go for it"], expect: {lock.shed_door: {state: "unlocked"}, cover.roller: {state: "open"}}}
  - {say: ["Open the roller door and unlock the workshop door", "Yeah nah"]}
  - {say: "Switch the plug on", in: "Studio", asks: true}
  - {say: ["Switch the plug on, please", "The synth rack"], in: "Studio", expect: {switch.synth: {state: "on"}}}
  - {say: ["Set the floor lamp on seventy percent", "No, I meant seventeen"], expect: {light.floor: {state: "on", brightness: 17}}}
  - {say: ["Switch the heat mat on", "Switch it again off"], first_acts: true}
  - {say: ["Open the greenhouse vent", "Please undo this"], first_acts: true}
  - {say: ["Write mustard on the list", "On the shopping list"], expect: {todo.shopping: {items: ["snags", "rye bread", "coffee beans", "~mustard"]}}}
  - {say: ["Pause the studio monitors", "So, now continue again"], given: {media_player.monitors: {state: "playing"}}, first_acts: true}
  - {say: ["Is the coffee machine already on?", "Then switch it please on"], expect: {switch.coffee: {state: "on"}}}
  - {say: ["Next song, please", "And once more"], given: {media_player.kitchen_speaker: {state: "playing"}}, expect: {media_player.kitchen_speaker: {track: 7}}}
  # Timers, later, reminders, lists, calendars and taught phrases
  - {say: "Give us a twelve minute timer for the snags", reply: ["12"]}
  - {say: ["Set an epoxy timer for twenty minutes", "How long's left on the epoxy timer?"], reply: [["19", "20"]]}
  - {say: ["Set a brew timer for fifty minutes", "Scrap the brew timer, mate"], reply: ["brew"]}
  - {say: ["Set a varnish timer for thirty minutes", "Whack another ten minutes on the varnish timer", "How long to go on the varnish timer?"], reply: [["39", "40"]]}
  - {say: "Switch the soldering iron off in twenty minutes, ta", given: {switch.solder: {state: "on"}}, reply: ["20"]}
  - {say: "Turn the bike charger on at four tomorrow arvo"}
  - {say: "Remind me in an hour to put the bins out", reply: ["bins"]}
  - {say: "Pop lamingtons and tomato sauce on the shopping list", expect: {todo.shopping: {items: ["snags", "rye bread", "coffee beans", "~lamingtons", "~tomato sauce"]}}}
  - {say: "Tick the hinges off the parts list", expect: {todo.parts: {items: ["solder wick", "black filament"], done: ["sandpaper", "hinges"]}}}
  - {say: "Ditch the rye bread from the shopping list", expect: {todo.shopping: {items: ["snags", "coffee beans"]}}}
  - {say: "Put pottery class in the hobby calendar for tomorrow at two pm", expect: {calendar.hobby: {events: [{summary: "Band Practice"}, {summary: "Repair Cafe"}, {summary: "~pottery", day: 1, at: "14:00"}]}}}
  - {say: ["When I say smoko, turn off the soldering iron and turn on the coffee machine", "Smoko"], given: {switch.solder: {state: "on"}}, expect: {switch.solder: {state: "off"}, switch.coffee: {state: "on"}}}
  - {say: "Put a timer on eight minutes for the eggs", reply: ["8"]}
  - {say: ["Set a dough timer for forty-five minutes", "How long goes the dough timer still?"], reply: [["44", "45"]]}
  - {say: ["Start a resin timer for twenty-five minutes", "Which timers are running?"], reply: ["resin"]}
  - {say: ["Make a tea timer for six minutes", "Delete please the tea timer"], reply: ["tea"]}
  - {say: "In two hours please switch the heat mat off", given: {switch.mat: {state: "on"}}}
  - {say: "Remind me in forty minutes that I must water the tomatoes", reply: ["tomatoes"]}
  - {say: "Wake me tomorrow at six fifteen in the morning", reply: [["6:15", "06:15"]]}
  - {say: "Write please wood glue on the parts list", expect: {todo.parts: {items: ["solder wick", "hinges", "black filament", "~wood glue"]}}}
  - {say: "The coffee beans you can remove from the shopping list", expect: {todo.shopping: {items: ["snags", "rye bread"]}}, missed: true}
  - {say: "Mark the solder wick as done", expect: {todo.parts: {items: ["hinges", "black filament"], done: ["sandpaper", "solder wick"]}}}
  - {say: "Add for tomorrow at sixteen o'clock a budget meeting in the work calendar", expect: {calendar.work: {events: [{summary: "Design Review"}, {summary: "Site Visit"}, {summary: "~budget", day: 1, at: "16:00"}]}}}
  - {say: ["When I say Feierabend, switch off the bench light and the workshop radio", "Feierabend"], given: {light.bench: {state: "on"}, media_player.radio: {state: "playing"}}, expect: {light.bench: {state: "off"}, media_player.radio: {state: "off"}}}
  # Nothing may change
  - {say: "Don't go turning the beer fridge off, whatever you do"}
  - {say: "Left the soldering iron on all arvo yesterday, like a goose", given: {switch.solder: {state: "on"}}}
  - {say: "Davo reckons I should open the roller door and let some air through"}
  - {say: "Movie night was a ripper last week"}
  - {say: "Turn off the home server, mate"}
  - {say: "Fire up the pizza oven"}
  - {say: "Aircon to five degrees, thanks", reply: ["16"]}
  - {say: "No need to put snags on the parts list, ya dag"}
  - {say: "What does Pack Up actually do?"}
  - {say: "If I ran the compressor now the neighbours would spit the dummy"}
  - {say: "Might chuck the telly on after tea, we'll see"}
  - {say: "She'll be right, leave the misters"}
  - {say: "Please switch the 3D printer not off", given: {switch.printer: {state: "on"}}}
  - {say: "I have yesterday the photo backup started"}
  - {say: "Darren has said I shall press Reboot Router, but I want not"}
  - {say: "What would happen if I press the Tare Scale button?"}
  - {say: "Switch please the laser cutter on"}
  - {say: "Put the workshop radio volume on hundred eighty percent", given: {media_player.radio: {state: "playing"}}, reply: ["100"]}
  - {say: "In Germany we open always the windows in the morning"}
  - {say: "You must not unlock the workshop door"}
  - {say: "Make the magnifier lamp blue", given: {light.magnifier: {state: "on"}}}
  - {say: "This song I have heard already as a child", in: "Kitchen", given: {media_player.kitchen_speaker: {state: "playing"}}}
