# A three-storey UK townhouse with ordinary names, a garage and two locks; two adults in a hurry and a grandparent. Model-written and model-labelled.
home:
  floors: {Ground Floor: [downstairs], First Floor: [middle floor], Top Floor: [second floor]}
  areas:
    Hall: {floor: Ground Floor, aliases: [hallway]}
    Kitchen: {floor: Ground Floor}
    Dining Room: {floor: Ground Floor}
    Living Room: {floor: First Floor, aliases: [lounge, sitting room]}
    "Nan's Room": {floor: First Floor}
    Landing: {floor: First Floor}
    Main Bedroom: {floor: Top Floor, aliases: [our bedroom]}
    Bathroom: {floor: Top Floor}
    Study: {floor: Top Floor, aliases: [office]}
    Garage: {}
    Garden: {}
  entities:
    light.hall: {name: Hall Light, area: Hall}
    light.kitchen: {name: Kitchen Spotlights, area: Kitchen, state: "on"}
    light.cupboard: {name: Cupboard Lights, area: Kitchen}
    light.dining: {name: Dining Room Light, area: Dining Room}
    light.living: {name: Living Room Ceiling Light, area: Living Room, aliases: [big light]}
    light.floor: {name: Floor Lamp, area: Living Room, can: [dim, color, kelvin], state: "on", aliases: [standard lamp]}
    light.nan: {name: Reading Lamp, area: "Nan's Room"}
    light.landing: {name: Landing Light, area: Landing, state: "on"}
    light.bedroom: {name: Main Bedroom Light, area: Main Bedroom}
    light.bedside: {name: Bedside Lamp, area: Main Bedroom, can: [dim, kelvin]}
    light.bathroom: {name: Bathroom Light, area: Bathroom, can: []}
    light.desk: {name: Desk Lamp, area: Study, state: "on", brightness: 80}
    light.garage: {name: Garage Light, area: Garage, can: []}
    light.patio: {name: Patio Lights, area: Garden, can: []}
    switch.blanket: {name: Electric Blanket, area: "Nan's Room"}
    switch.towel: {name: Towel Rail, area: Bathroom}
    switch.iron: {name: Iron, area: Kitchen, state: "on"}
    switch.coffee: {name: Coffee Machine, area: Kitchen}
    switch.router: {name: Router, area: Study, state: "on", exposed: false}
    fan.bedroom: {name: Bedroom Fan, area: Main Bedroom}
    fan.extractor: {name: Extractor Fan, area: Bathroom}
    lock.front: {name: Front Door, area: Hall}
    lock.back: {name: Back Door, area: Kitchen, state: unlocked}
    cover.garage: {name: Garage Door, area: Garage, class: garage, can: []}
    cover.living: {name: Living Room Curtains, area: Living Room, class: curtain, state: open, position: 100}
    cover.nan: {name: "Nan's Curtains", area: "Nan's Room", class: curtain}
    cover.bedroom: {name: Bedroom Blind, area: Main Bedroom, class: blind}
    cover.study: {name: Study Blind, area: Study, class: blind, state: open, position: 100}
    climate.house: {name: Thermostat, area: Hall, aliases: [heating], target: 19, current: 18, min: 7, max: 28}
    media_player.tv: {name: Living Room TV, area: Living Room, class: tv, state: "off", aliases: [telly]}
    media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: playing, title: Waterloo Sunset, artist: The Kinks}
    media_player.nan: {name: "Nan's Radio", area: "Nan's Room", class: speaker, aliases: [wireless]}
    vacuum.hoover: {name: Hoover, area: Dining Room}
    sensor.nan: {name: "Nan's Room Temperature", area: "Nan's Room", class: temperature, unit: °C, state: 21}
    sensor.study: {name: Study Temperature, area: Study, class: temperature, unit: °C, state: 24}
    sensor.outside: {name: Outside Temperature, area: Garden, class: temperature, unit: °C, state: 9}
    sensor.humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 72}
    binary_sensor.bathroom: {name: Bathroom Window, area: Bathroom, class: window, state: "on"}
    binary_sensor.kitchen: {name: Kitchen Window, area: Kitchen, class: window, state: "off"}
    person.claire: {name: Claire, state: home}
    person.martin: {name: Martin, state: not_home}
    person.jean: {name: Jean, state: home}
    scene.film: {name: Film Night}
    script.school: {name: School Run}
    todo.shopping: {name: Shopping List, items: [teabags, marmalade], done: []}
cases:
  - {say: "Hall light on, quick.", expect: {light.hall: {state: "on"}}}
  - {say: "Kitchen off.", expect: {light.kitchen: {state: "off"}}}
  - {say: "Lock the back door, we're late.", expect: {lock.back: {state: "locked"}}}
  - {say: "Garage door open, please.", expect: {cover.garage: {state: "open"}}, missed: true}
  - {say: "Shut the garage door.", given: {cover.garage: {state: "open", position: 100}}, expect: {cover.garage: {state: "closed"}}}
  - {say: "Lock both doors.", given: {lock.front: {state: "unlocked"}}, expect: {lock.front: {state: "locked"}, lock.back: {state: "locked"}}}
  - {say: ["Unlock the front door, I've got my hands full.", "yes"], expect: {lock.front: {state: "unlocked"}}}
  - {say: "Iron off and lock the back door.", expect: {switch.iron: {state: "off"}, lock.back: {state: "locked"}}}
  - {say: "Right, all the lights off.", expect: {light.kitchen: {state: "off"}, light.floor: {state: "off"}, light.landing: {state: "off"}, light.desk: {state: "off"}}}
  - {say: "Lights off on the top floor.", given: {light.bathroom: {state: "on"}, light.bedside: {state: "on"}}, expect: {light.bathroom: {state: "off"}, light.bedside: {state: "off"}, light.desk: {state: "off"}}}
  - {say: "Turn everything off downstairs.", given: {media_player.kitchen: {state: "off"}, light.hall: {state: "on"}}, expect: {light.kitchen: {state: "off"}, light.hall: {state: "off"}}}
  - {say: "All the lights off except the landing.", expect: {light.kitchen: {state: "off"}, light.floor: {state: "off"}, light.desk: {state: "off"}}}
  - {say: "Switch off whichever lights are still on on the first floor.", expect: {light.floor: {state: "off"}, light.landing: {state: "off"}}}
  - {say: "Would you be so kind as to put my reading lamp on?", in: "Nan's Room", expect: {light.nan: {state: "on"}}}
  - {say: "Could you draw the curtains in the sitting room, dear?", expect: {cover.living: {state: "closed"}}}
  - {say: "Open my curtains, please, there's a love.", in: "Nan's Room", expect: {cover.nan: {state: "open"}}}
  - {say: "I'd like the electric blanket on, if it's no trouble.", expect: {switch.blanket: {state: "on"}}}
  - {say: "Put the big light on, I can't see my crossword.", in: "Living Room", expect: {light.living: {state: "on"}}}
  - {say: "Turn the wireless down a little, please.", in: "Nan's Room", given: {media_player.nan: {state: "playing"}}, expect: {media_player.nan: {volume: "<40"}}}
  - {say: "Ooh, it's ever so dark in here.", in: "Nan's Room", expect: {light.nan: {state: "on"}}}
  - {say: "I'm freezing.", in: "Hall", expect: {climate.house: {target: ">19"}}}
  - {say: "Heating to 21.", expect: {climate.house: {target: 21}}}
  - {say: "Knock the heating down two degrees.", expect: {climate.house: {target: 17}}}
  - {say: "Put the thermostat at twenty and a half, would you?", expect: {climate.house: {target: 20.5}}}
  - {say: "Heating off, we're going out.", expect: {climate.house: {state: "off"}}}
  - {say: "Stick the coffee machine on.", expect: {switch.coffee: {state: "on"}}}
  - {say: "Towel rail and bathroom light on.", expect: {switch.towel: {state: "on"}, light.bathroom: {state: "on"}}}
  - {say: "Extractor on.", in: "Bathroom", expect: {fan.extractor: {state: "on"}}}
  - {say: "Fan on.", in: "Main Bedroom", expect: {fan.bedroom: {state: "on"}}}
  - {say: "Bedroom fan to 70 percent.", expect: {fan.bedroom: {state: "on", speed: 70}}}
  - {say: "Blind up.", in: "Main Bedroom", expect: {cover.bedroom: {state: "open"}}}
  - {say: "Study blind halfway.", expect: {cover.study: {position: 50}}}
  - {say: "Open all the curtains.", given: {cover.living: {state: "closed", position: 0}, cover.bedroom: {state: "open", position: 100}}, expect: {cover.living: {state: "open"}, cover.nan: {state: "open"}}}
  - {say: "Close the blinds on the top floor.", given: {cover.bedroom: {state: "open", position: 100}}, expect: {cover.bedroom: {state: "closed"}, cover.study: {state: "closed"}}}
  - {say: "Dim the floor lamp.", expect: {light.floor: {brightness: 30}}}
  - {say: "Desk lamp down by 20 percent.", expect: {light.desk: {brightness: 60}}}
  - {say: "Kitchen spots to full.", expect: {light.kitchen: {brightness: 100}}}
  - {say: "Dining room light at a quarter.", expect: {light.dining: {state: "on", brightness: 25}}}
  - {say: "Make the standard lamp a wee bit brighter, please.", expect: {light.floor: {brightness: ">60"}}}
  - {say: "Floor lamp blue.", expect: {light.floor: {color: "blue"}}}
  - {say: "Set the bedside lamp to 2700 kelvin.", expect: {light.bedside: {state: "on", kelvin: 2700}}}
  - {say: "Pause the music, phone's ringing.", expect: {media_player.kitchen: {state: "paused"}}}
  - {say: "Skip this one.", in: "Kitchen", expect: {media_player.kitchen: {track: 6}}}
  - {say: "Kitchen speaker volume 25.", expect: {media_player.kitchen: {volume: 25}}}
  - {say: "Mute the telly.", given: {media_player.tv: {state: "playing"}}, expect: {media_player.tv: {muted: true}}}
  - {say: "Switch the television off for me, please.", in: "Living Room", given: {media_player.tv: {state: "playing"}}, expect: {media_player.tv: {state: "off"}}}
  - {say: "Get the hoover going.", expect: {vacuum.hoover: {state: "cleaning"}}}
  - {say: "Stop the hoover, it's under my feet.", given: {vacuum.hoover: {state: "cleaning"}}, expect: {vacuum.hoover: {state: "returning"}}}
  - {say: "Film night.", expect: {scene.film: {runs: 1}}}
  - {say: "Run school run.", expect: {script.school: {runs: 1}}}
  - {say: "Add bin bags to the shopping list.", expect: {todo.shopping: {items: "~bin bags"}}}
  - {say: "Would you pop custard creams on the shopping list for me?", expect: {todo.shopping: {items: "~custard creams"}}}
  - {say: "Tick teabags off the shopping list.", expect: {todo.shopping: {done: "~teabags"}}}
  - {say: "Hall on, landing off.", expect: {light.hall: {state: "on"}, light.landing: {state: "off"}}}
  - {say: "Put the hall, dining room and patio lights on.", expect: {light.hall: {state: "on"}, light.dining: {state: "on"}, light.patio: {state: "on"}}}
  - {say: "Open the garage door and put the garage light on.", expect: {cover.garage: {state: "open"}, light.garage: {state: "on"}}}
  - {say: "Turn off the landing, no, sorry, the study light.", expect: {light.desk: {state: "off"}}}
  - {say: "Lights on.", in: "Main Bedroom", expect: {light.bedroom: {state: "on"}, light.bedside: {state: "on"}}}
  - {say: "Lights off in here.", in: "Study", expect: {light.desk: {state: "off"}}}
  - {say: "Put the light on in Nan's room.", in: "Kitchen", expect: {light.nan: {state: "on"}}}
  - {say: "Ground floor lights on apart from the dining room.", expect: {light.hall: {state: "on"}, light.cupboard: {state: "on"}}}
  - {say: "Close the lounge curtains and set the floor lamp to 40.", expect: {cover.living: {state: "closed"}, light.floor: {brightness: 40}}}
  - {say: "Lock whichever door's unlocked.", expect: {lock.back: {state: "locked"}}}
  - {say: "Both fans off.", given: {fan.bedroom: {state: "on"}, fan.extractor: {state: "on"}}, expect: {fan.bedroom: {state: "off"}, fan.extractor: {state: "off"}}}
  - {say: "Now then, the landing light can go off, thank you.", expect: {light.landing: {state: "off"}}, missed: true}
  - {say: "Leave the spotlights on but turn the iron off.", expect: {switch.iron: {state: "off"}}}
  - {say: "Is the back door locked?", reply: ["No"]}
  - {say: "Front door locked?", reply: ["Yes"]}
  - {say: "Did I leave the iron on?", reply: ["Yes"]}
  - {say: "Is the garage door shut?", reply: ["Yes"]}
  - {say: "Are all the doors locked?", reply: ["No"]}
  - {say: "Which lights are still on?", reply: ["kitchen", ["floor lamp", "living room"], "landing", ["desk", "study"]]}
  - {say: "How many lights are on?", reply: [[4, "four"]]}
  - {say: "Any windows open?", reply: ["Yes", "bathroom"]}
  - {say: "What's the heating set to?", reply: [19]}
  - {say: "How warm is it in my room, dear?", in: "Nan's Room", reply: [21]}
  - {say: "What's the temperature outside?", reply: [9]}
  - {say: "Is the study warmer than Nan's room?", reply: ["Yes"]}
  - {say: "Which room's the warmest?", reply: ["study"]}
  - {say: "Is Martin home yet?", reply: ["No"]}
  - {say: "Who's in?", reply: ["Claire", "Jean"]}
  - {say: "Who's this singing?", in: "Kitchen", reply: ["Kinks"]}
  - {say: "What's on the shopping list?", reply: ["teabags", "marmalade"]}
  - {say: "Could you tell me whether my electric blanket is on?", reply: [["No", "off"]]}
  - {say: "How bright's the desk lamp?", reply: [80]}
  - {say: "What's the humidity in the bathroom?", reply: [72]}
  - {say: "Are there any lights on on the top floor?", reply: ["Yes"]}
  - {say: "Are Nan's curtains open?", reply: ["No"]}
  - {say: "Is the hoover still going?", given: {vacuum.hoover: {state: "cleaning"}}, reply: ["Yes"]}
  - {say: "Which door is unlocked?", reply: ["back"]}
  - {say: "Have I left the wireless playing?", given: {media_player.nan: {state: "playing"}}, reply: ["Yes"]}
  - {say: ["Hall light on.", "And the dining room."], expect: {light.hall: {state: "on"}, light.dining: {state: "on"}}}
  - {say: ["Patio lights on.", "Off again."], first_acts: true}
  - {say: ["Heating to 23.", "Undo that."], first_acts: true}
  - {say: ["Desk lamp to 50.", "I meant 15."], expect: {light.desk: {brightness: 15}}}
  - {say: ["Put the bathroom light on.", "Sorry, I meant the hall light."], expect: {light.hall: {state: "on"}}, first_acts: true}
  - {say: ["Turn the fan on.", "The bedroom one."], in: "Kitchen", expect: {fan.bedroom: {state: "on"}}}
  - {say: ["Unlock the door.", "Front."], given: {lock.back: {state: "locked"}}, expect: {lock.front: {state: "unlocked"}}}
  - {say: ["Unlock both doors.", "Yes."], given: {lock.back: {state: "locked"}}, expect: {lock.front: {state: "unlocked"}, lock.back: {state: "unlocked"}}}
  - {say: ["Unlock the front and back doors.", "No, hang on."], given: {lock.back: {state: "locked"}}}
  - {say: ["Is the iron on?", "Turn it off then."], expect: {switch.iron: {state: "off"}}}
  - {say: ["Is the back door locked?", "Well, lock it."], expect: {lock.back: {state: "locked"}}}
  - {say: ["Turn the floor lamp down to 40, please.", "A little bit more, dear."], expect: {light.floor: {brightness: "<40"}}}
  - {say: ["Open my curtains, please.", "Oh no, close them again."], in: "Nan's Room", first_acts: true}
  - {say: ["What's the temperature in the study?", "And outside?"], reply: [9]}
  - {say: "Turn the fan on.", in: "Kitchen", asks: true}
  - {say: "Timer, eight minutes.", reply: [[8, "eight"]]}
  - {say: ["Set a pasta timer for 11 minutes.", "How long's left on the pasta?"], reply: [[10, 11]]}
  - {say: ["Set a timer for 5 minutes.", "Cancel the timer."], reply: [["cancel", "cancelled", "canceled", "stopped"]]}
  - {say: "Would you remind me to take my tablets at six o'clock this evening?", reply: ["tablets"]}
  - {say: "Turn the electric blanket off in half an hour, please.", given: {switch.blanket: {state: "on"}}, reply: [[30, "half"]]}
  - {say: "Coffee machine on at 6:45 tomorrow morning.", reply: [["6:45", 45]]}
  - {say: "Patio lights on at sunset.", reply: ["sunset"]}
  - {say: "Lock the back door in ten minutes.", reply: [[10, "ten"]]}
  - {say: "When Martin gets home, put the hall light on.", reply: ["Martin"]}
  - {say: "If the back door's unlocked, lock it.", expect: {lock.back: {state: "locked"}}}
  - {say: "If it's below 12 outside, put the heating to 21.", expect: {climate.house: {target: 21}}}
  - {say: "If the kitchen window's open, turn the heating off."}
  - {say: "Don't lock the back door, Martin's still out there."}
  - {say: "Don't open the garage door."}
  - {say: "No need to put the heating up."}
  - {say: "Please don't turn the landing light off, I need it in the night."}
  - {say: "I locked the front door on my way out."}
  - {say: "We had the patio lights on all last night."}
  - {say: "Martin said to turn the iron off."}
  - {say: "The man on the phone told me to unlock the front door."}
  - {say: "Claire, love, can you shut the curtains while you're up?"}
  - {say: "Kids, shoes on, coats on, out the door!"}
  - {say: "Martin, have you seen my keys?"}
  - {say: "In my day we never had the heating on before November."}
  - {say: "Your grandad always used to lock the back door at ten."}
  - {say: "That floor lamp was a wedding present."}
  - {say: "The garage door needs a coat of paint."}
  - {say: "I might put the electric blanket on later."}
  - {say: "What would happen if I turned the heating off?"}
  - {say: "Why does the hall light keep coming on?"}
  - {say: "I wish Claire would turn her desk lamp off."}
  - {say: "Turn on the dishwasher."}
  - {say: "Put the lava lamp on."}
  - {say: "Open the conservatory blinds."}
  - {say: "Turn the router off."}
  - {say: "Heating to 45.", reply: [28]}
  - {say: "Desk lamp to 150 percent.", reply: [100]}
  - {say: "Turn on the front door."}
  - {say: "Garage door."}
  - {say: "Could you turn the, oh, what's it called"}
  - {say: "Hang on, I'll ring you back, I'm just opening the garage."}
  - {say: "Unlock the front door if it's the postman."}
