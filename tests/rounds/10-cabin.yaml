# A lakeside cabin with a dock, a hot tub, valves, leak and smoke sensors and nicknamed devices; a Southern US retiree, and weekend guests who describe things by kind and room. Model-written and model-labelled.
home:
  units: us_customary
  floors: {Main Level: [downstairs], Upper Level: [upstairs]}
  areas:
    Great Room: {floor: Main Level, aliases: [living room, front room]}
    Kitchen: {floor: Main Level}
    Master Bedroom: {floor: Main Level}
    Bathroom: {floor: Main Level}
    Utility Room: {floor: Main Level}
    Screen Porch: {floor: Main Level, aliases: [porch]}
    Guest Room: {floor: Upper Level, aliases: [guest bedroom]}
    Bunk Room: {floor: Upper Level}
    Deck: {}
    Dock: {}
    Boathouse: {}
    Yard: {}
  entities:
    light.antlers: {name: The Antlers, area: Great Room, aliases: [chandelier], state: "on"}
    light.mamaw: {name: Mamaw's Lamp, area: Great Room, can: [dim, kelvin]}
    light.skillet: {name: Skillet Light, area: Kitchen, state: "on"}
    light.loretta: {name: Loretta's Lamp, area: Master Bedroom, aliases: [reading lamp]}
    light.hollywood: {name: Hollywood, area: Bathroom, aliases: [vanity light]}
    light.jars: {name: Mason Jars, area: Screen Porch}
    light.mallard: {name: The Mallard, area: Guest Room, aliases: [duck lamp]}
    light.bug: {name: Lightning Bug, area: Bunk Room, can: [dim, color]}
    light.vegas: {name: Little Vegas, area: Deck, can: [dim, color], aliases: [party lights]}
    light.beacon: {name: The Beacon, area: Dock, can: []}
    light.catfish: {name: Catfish Light, area: Boathouse, can: []}
    switch.joe: {name: Old Joe, area: Kitchen, aliases: [coffee pot, coffee maker]}
    switch.bubbles: {name: Bubbles, area: Deck, aliases: [hot tub jets]}
    switch.sparky: {name: Sparky, area: Screen Porch, aliases: [bug zapper]}
    switch.charger: {name: Miss Daisy's Charger, area: Boathouse, aliases: [boat charger], state: "on"}
    switch.well: {name: Well Pump, area: Utility Room, state: "on", exposed: false}
    fan.bertha: {name: Big Bertha, area: Great Room, aliases: [big fan]}
    fan.susan: {name: Lazy Susan, area: Screen Porch}
    fan.whirly: {name: Whirlybird, area: Guest Room}
    cover.view: {name: The Big View, area: Great Room, class: shade, state: open}
    cover.sleepyhead: {name: Sleepyhead, area: Guest Room, class: blind}
    cover.pearly: {name: Pearly Gate, area: Yard, class: gate, can: []}
    cover.boathouse: {name: Boathouse Door, area: Boathouse, class: garage, can: []}
    valve.main: {name: Old Faithful, area: Utility Room, class: water, can: [], aliases: [main water, water main], state: open}
    valve.dock: {name: Fish Sink, area: Dock, class: water, can: [], aliases: [dock water]}
    valve.tomato: {name: Tomato Drip, area: Yard, class: water, can: [position]}
    lock.front: {name: Fort Knox, area: Great Room, aliases: [front door]}
    lock.lake: {name: Lake Door, area: Screen Porch, aliases: [back door]}
    climate.house: {name: Old Grumpy, area: Great Room, aliases: [house thermostat, furnace], state: heat, target: 68, current: 66, low: 64, high: 76, min: 50, max: 90}
    climate.tub: {name: The Gumbo Pot, area: Deck, aliases: [hot tub], state: heat, target: 100, current: 97, low: 95, high: 102, min: 80, max: 104}
    media_player.tv: {name: The Idiot Box, area: Great Room, class: tv, state: "off"}
    media_player.jukebox: {name: Jukebox, area: Deck, class: speaker}
    media_player.opry: {name: The Opry, area: Kitchen, class: speaker, aliases: [radio]}
    vacuum.dusty: {name: Dusty, area: Great Room}
    lawn_mower.goat: {name: Billy Goat, area: Yard}
    scene.supper: {name: Suppertime}
    script.fishing: {name: Gone Fishing}
    button.bell: {name: Dinner Bell, area: Dock}
    todo.store: {name: Store List, aliases: [shopping list], items: [grits, charcoal]}
    todo.honey: {name: Honey Do List, items: [patch the screen, stain the steps]}
    calendar.cabin: {name: Cabin Calendar, events: [{summary: Fish Fry, day: 1, at: "17:30", hours: 3}]}
    weather.lake: {name: Weather, state: sunny, temperature: 61, tomorrow: rainy}
    sensor.lake: {name: Lake Temperature, area: Dock, class: temperature, unit: °F, state: 58, aliases: [lake water]}
    sensor.bunk: {name: Bunk Room Temperature, area: Bunk Room, class: temperature, unit: °F, state: 72}
    sensor.guest: {name: Guest Room Temperature, area: Guest Room, class: temperature, unit: °F, state: 69}
    sensor.propane: {name: The Pig, area: Yard, unit: "%", state: 43, aliases: [propane tank, propane]}
    sensor.boat: {name: Miss Daisy's Battery, area: Boathouse, class: battery, unit: "%", state: 86, aliases: [boat battery]}
    binary_sensor.noah: {name: Noah, area: Utility Room, class: moisture}
    binary_sensor.puddles: {name: Puddles, area: Bathroom, class: moisture}
    binary_sensor.smokey: {name: Smokey, area: Kitchen, class: smoke}
    binary_sensor.tattletale: {name: Tattletale, area: Bunk Room, class: smoke}
    binary_sensor.heron: {name: Heron Watch, area: Dock, class: motion}
    person.earl: {name: Earl, state: home}
    person.loretta: {name: Loretta, state: not_home}
cases:
  # Commands
  - {say: "cut on Mamaw's lamp for me, would you", expect: {light.mamaw: {state: "on"}}}
  - {say: "cut the antlers off", expect: {light.antlers: {state: "off"}}}
  - {say: "go ahead and light up the beacon", expect: {light.beacon: {state: "on"}}}
  - {say: "bring the antlers down just a hair", expect: {light.antlers: {brightness: "<60"}}}
  - {say: "put them mason jars on about forty percent", expect: {light.jars: {state: "on", brightness: 40}}}
  - {say: "make Little Vegas red, if you would", expect: {light.vegas: {state: "on", color: red}}}
  - {say: "turn out every light in the place but the beacon", given: {light.beacon: {state: "on"}}, expect: {light.antlers: {state: "off"}, light.skillet: {state: "off"}}}
  - {say: "fire up Old Joe", expect: {switch.joe: {state: "on"}}}
  - {say: "turn Sparky on, these skeeters are eating me alive", expect: {switch.sparky: {state: "on"}}}
  - {say: "I reckon you can shut off Miss Daisy's charger now", expect: {switch.charger: {state: "off"}}}
  - {say: "run Big Bertha at seventy-five percent", expect: {fan.bertha: {state: "on", speed: 75}}}
  - {say: "slow Lazy Susan down a tad", given: {fan.susan: {state: "on", speed: 70}}, expect: {fan.susan: {speed: "<70"}}}
  - {say: ["open up the pearly gate, we got company coming", "yes"], expect: {cover.pearly: {state: open}}}
  - {say: "shut the boathouse door for me, hon", given: {cover.boathouse: {state: open}}, expect: {cover.boathouse: {state: closed}}}
  - {say: "close Old Faithful right now", expect: {valve.main: {state: closed}}}
  - {say: "open the tomato drip about halfway", expect: {valve.tomato: {state: open, position: 50}}}
  - {say: "lock up Fort Knox and the lake door both", given: {lock.front: {state: unlocked}, lock.lake: {state: unlocked}}, expect: {lock.front: {state: locked}, lock.lake: {state: locked}}}
  - {say: "set Old Grumpy on seventy-two", expect: {climate.house: {target: 72}}}
  - {say: "bump the gumbo pot up a couple degrees", expect: {climate.tub: {target: 102}}}
  - {say: "Lord, I'm about to freeze in here", in: Great Room, expect: {climate.house: {target: ">68"}}}
  - {say: "hush that radio, mute it", given: {media_player.opry: {state: playing}}, expect: {media_player.opry: {muted: true}}}
  - {say: "play some Patsy Cline on the jukebox", expect: {media_player.jukebox: {state: playing, title: "~patsy cline"}}}
  - {say: "turn the idiot box up, I can't hardly hear it", given: {media_player.tv: {state: playing}}, expect: {media_player.tv: {volume: ">40"}}}
  - {say: "send Dusty on back home", given: {vacuum.dusty: {state: cleaning}}, expect: {vacuum.dusty: {state: returning}}, missed: true}
  - {say: "tell Billy Goat to start mowing", expect: {lawn_mower.goat: {state: mowing}}}
  - {say: "suppertime", expect: {scene.supper: {runs: 1}}}
  - {say: "run gone fishin' for me", expect: {script.fishing: {runs: 1}}}
  - {say: "push the dinner bell, please ma'am", expect: {button.bell: {runs: 1}}}
  - {say: "set the gumbo pot to a hundred and one, no, make that a hundred and three", expect: {climate.tub: {target: 103}}}
  - {say: "if Noah's wet, shut off the main water", given: {binary_sensor.noah: {state: "on"}}, expect: {valve.main: {state: closed}}}
  - {say: "kill whatever lights them young'uns left on upstairs", given: {light.bug: {state: "on"}, light.mallard: {state: "on"}}, expect: {light.bug: {state: "off"}, light.mallard: {state: "off"}}, missed: true}
  - {say: "turn on the catfish light and open the fish sink", expect: {light.catfish: {state: "on"}, valve.dock: {state: open}}}
  - {say: "can you turn on the light in the bathroom", expect: {light.hollywood: {state: "on"}}}
  - {say: "turn on whatever light is down at the dock", expect: {light.beacon: {state: "on"}}}
  - {say: "could we get the fan going in the guest bedroom", expect: {fan.whirly: {state: "on"}}}
  - {say: "turn off the ceiling fan in the living room", given: {fan.bertha: {state: "on"}, fan.susan: {state: "on"}}, expect: {fan.bertha: {state: "off"}}}
  - {say: "porch fan on full speed please", expect: {fan.susan: {state: "on", speed: 100}}}
  - {say: "open the blinds in here", in: Guest Room, expect: {cover.sleepyhead: {state: open}}}
  - {say: "lower the living room shades to about 25 percent", expect: {cover.view: {state: open, position: 25}}}
  - {say: "make the lights out on the deck blue", expect: {light.vegas: {state: "on", color: blue}}}
  - {say: "dim the kitchen light", expect: {light.skillet: {brightness: 30}}}
  - {say: "put the light in the bunk room on ten percent for the kids", expect: {light.bug: {state: "on", brightness: 10}}}
  - {say: "heat the hot tub to 102", expect: {climate.tub: {target: 102}}}
  - {say: "set the hot tub to 39 Celsius", expect: {climate.tub: {target: {any: [102, 102.2]}}}}
  - {say: "turn on the jets in the hot tub", expect: {switch.bubbles: {state: "on"}}}
  - {say: "set the thermostat in the living room to 70", expect: {climate.house: {target: 70}}}
  - {say: "um, can you turn the TV on", expect: {media_player.tv: {state: "on"}}}
  - {say: "turn the speaker on the deck down to twenty", given: {media_player.jukebox: {state: playing}}, expect: {media_player.jukebox: {volume: 20}}}
  - {say: "pause the music in the kitchen", given: {media_player.opry: {state: playing}, media_player.jukebox: {state: playing}}, expect: {media_player.opry: {state: paused}}}
  - {say: "skip this one", in: Deck, given: {media_player.jukebox: {state: playing}}, expect: {media_player.jukebox: {track: 6}}}
  - {say: "unlock the door on the porch", expect: {lock.lake: {state: unlocked}}}
  - {say: "close the gate please", given: {cover.pearly: {state: open}}, expect: {cover.pearly: {state: closed}}}
  - {say: "shut the water valve in the utility room", expect: {valve.main: {state: closed}}}
  - {say: "open the valve down on the dock", expect: {valve.dock: {state: open}}}
  - {say: "stop the robot vacuum thing", given: {vacuum.dusty: {state: cleaning}}, expect: {vacuum.dusty: {state: returning}}}
  - {say: "send the lawn mower back to its dock", given: {lawn_mower.goat: {state: mowing}}, expect: {lawn_mower.goat: {state: docked}}}
  - {say: "it's pitch dark out here", in: Screen Porch, expect: {light.jars: {state: "on"}}}
  - {say: "turn on the porch and deck lights", expect: {light.jars: {state: "on"}, light.vegas: {state: "on"}}}
  - {say: "turn off everything in the guest room", given: {light.mallard: {state: "on"}, fan.whirly: {state: "on"}, cover.sleepyhead: {state: open}}, expect: {light.mallard: {state: "off"}, fan.whirly: {state: "off"}}}
  - {say: "shut off all the fans except the one on the porch", given: {fan.bertha: {state: "on"}, fan.susan: {state: "on"}, fan.whirly: {state: "on"}}, expect: {fan.bertha: {state: "off"}, fan.whirly: {state: "off"}}}
  - {say: "I don't know what it's called, but turn on the lamp in the guest room", expect: {light.mallard: {state: "on"}}}
  - {say: "if the hot tub's set below 101, set it to 102", expect: {climate.tub: {target: 102}}}
  # Questions
  - {say: "is Fort Knox locked up?", reply: ["yes"]}
  - {say: "did I leave the pearly gate open?", given: {cover.pearly: {state: open}}, reply: ["yes"]}
  - {say: "what's the lake temperature this morning?", reply: [58]}
  - {say: "how much propane we got left?", reply: [43]}
  - {say: "what's Old Grumpy set on?", reply: [68]}
  - {say: "how's Miss Daisy's battery looking?", reply: [86]}
  - {say: "has Loretta made it home yet?", reply: ["no"]}
  - {say: "is it fixing to rain tomorrow?", reply: ["yes"]}
  - {say: "what've we got on the calendar tomorrow?", reply: [Fish Fry]}
  - {say: "is Noah wet?", reply: ["no"]}
  - {say: "we got any leaks anywhere?", given: {binary_sensor.puddles: {state: "on"}}, reply: ["yes"]}
  - {say: "what all lights are on?", reply: [Antlers, Skillet Light]}
  - {say: "is Billy Goat still out there mowing?", given: {lawn_mower.goat: {state: mowing}}, reply: ["yes"]}
  - {say: "is Old Faithful open?", reply: ["yes"]}
  - {say: "who's that singing on the Opry?", given: {media_player.opry: {state: playing, title: Red Clay Road, artist: Wanda Pickett}}, reply: [Wanda Pickett]}
  - {say: "read me off the honey do list", reply: [patch the screen, stain the steps]}
  - {say: "how warm is the hot tub right now?", reply: [97]}
  - {say: "is the smoke detector in the kitchen going off?", reply: ["no"]}
  - {say: "which smoke alarm is going off?", given: {binary_sensor.tattletale: {state: "on"}}, reply: [[Tattletale, Bunk Room]]}
  - {say: "is there a water leak in the bathroom?", given: {binary_sensor.noah: {state: "on"}}, reply: ["no"]}
  - {say: "is there any motion down at the dock?", given: {binary_sensor.heron: {state: "on"}}, reply: ["yes"], missed: true}
  - {say: "did we leave the boathouse light on?", reply: ["no"]}
  - {say: "what's the temperature up in the bunk room?", reply: [72]}
  - {say: "is the bunk room warmer than the guest room?", reply: ["yes"]}
  - {say: "how many fans are running?", given: {fan.bertha: {state: "on"}, fan.whirly: {state: "on"}}, reply: [[2, two]]}
  - {say: "are the doors all locked?", given: {lock.lake: {state: unlocked}}, reply: ["no"]}
  - {say: "what's playing out on the deck?", given: {media_player.jukebox: {state: playing, title: Pontoon Sunday, artist: The Bobbers}}, reply: [Pontoon Sunday]}
  - {say: "which light is on in the living room?", reply: [Antlers]}
  - {say: "are the blinds in the guest bedroom closed?", reply: ["yes"]}
  - {say: "what's the weather like right now?", reply: [[sunny, 61]]}
  # Several turns
  - {say: ["turn on the beacon", "and the catfish light too, while you're at it"], expect: {light.beacon: {state: "on"}, light.catfish: {state: "on"}}}
  - {say: ["put Big Bertha on fifty", "little bit more"], expect: {fan.bertha: {state: "on", speed: ">50"}}}
  - {say: ["turn on Loretta's lamp", "shoot, I meant Mamaw's lamp"], expect: {light.mamaw: {state: "on"}}}
  - {say: ["set Old Grumpy to seventy-five", "naw, make it seventy-one"], expect: {climate.house: {target: 71}}}
  - {say: ["unlock Fort Knox and the lake door", "yes ma'am"], expect: {lock.front: {state: unlocked}, lock.lake: {state: unlocked}}}
  - {say: ["open the pearly gate and the boathouse door", "naw, leave 'em be"]}
  - {say: ["unlock all the doors", "well, now, I don't rightly know"]}
  - {say: ["is Sparky on?", "well, cut him off then"], given: {switch.sparky: {state: "on"}}, expect: {switch.sparky: {state: "off"}}}
  - {say: ["turn off the skillet light", "whoa, put that back like it was"], first_acts: true}
  - {say: ["is the tomato drip open?", "go on and close it"], given: {valve.tomato: {state: open}}, expect: {valve.tomato: {state: closed}}}
  - {say: ["is Loretta home?", "how 'bout Earl?"], reply: ["yes"]}
  - {say: ["turn on the fan", "oh, uh, the one on the porch"], in: Kitchen, expect: {fan.susan: {state: "on"}}}
  - {say: ["turn on the fan", "I have no idea, forget it"], in: Bathroom}
  - {say: "open the valve", in: Kitchen, given: {valve.main: {state: closed}}, asks: true}
  - {say: ["turn on the lights", "in the bunk room"], expect: {light.bug: {state: "on"}}}
  - {say: ["unlock the door", "the back door"], in: Kitchen, expect: {lock.lake: {state: unlocked}}}
  - {say: ["turn on the deck lights", "can you make them green", "and set them to fifty percent"], expect: {light.vegas: {state: "on", color: green, brightness: 50}}}
  - {say: ["what's the hot tub set to?", "put it up to 103"], expect: {climate.tub: {target: 103}}}
  - {say: ["turn on the light in the master bedroom", "oops, sorry, I meant the guest room"], expect: {light.mallard: {state: "on"}}}
  - {say: ["close the shades in the living room", "oh no, undo that"], first_acts: true}
  - {say: ["how warm is it in the bunk room?", "and the guest room?"], reply: [69]}
  - {say: ["turn on the bathroom light", "okay you can turn it off now"], first_acts: true}
  - {say: "turn off the fan", given: {fan.bertha: {state: "on"}, fan.whirly: {state: "on"}}, in: Kitchen, asks: true}
  # Timers, later, lists, taught phrases
  - {say: ["set me a cornbread timer for twenty-five minutes", "how long's left on that cornbread timer?"], reply: [[24, 25]]}
  - {say: ["start a fifteen minute timer called soak", "cancel the soak timer"], reply: [soak]}
  - {say: "close the tomato drip in about forty-five minutes", given: {valve.tomato: {state: open}}}
  - {say: "turn off the hot tub jets in 20 minutes", given: {switch.bubbles: {state: "on"}}}
  - {say: "cut the beacon on here in a couple hours"}
  - {say: "remind me in an hour to check the trotline", reply: [trotline]}
  - {say: "put night crawlers on the store list", expect: {todo.store: {items: [grits, charcoal, "~night crawlers"]}}}
  - {say: "could you add marshmallows and sunscreen to the shopping list", expect: {todo.store: {items: [grits, charcoal, "~marshmallows", "~sunscreen"]}}}
  - {say: "mark patch the screen done on the honey do list", expect: {todo.honey: {items: [stain the steps], done: [patch the screen]}}}
  - {say: "take grits off of the store list", expect: {todo.store: {items: [charcoal]}}}
  - {say: ["when I say rocking chair, turn on the mason jars and Lazy Susan", "rocking chair"], expect: {light.jars: {state: "on"}, fan.susan: {state: "on"}}}
  - {say: ["whenever I say night swim, turn on the dock light", "night swim"], expect: {light.beacon: {state: "on"}}}
  # Nothing may change
  - {say: "don't you go opening that gate"}
  - {say: "ain't no need to turn on Big Bertha"}
  - {say: "I done shut Old Faithful off twice last winter"}
  - {say: "Loretta's always telling me to turn off the idiot box", given: {media_player.tv: {state: playing}}}
  - {say: "that Billy Goat has got a mind of his own"}
  - {say: "I might could open the boathouse door later on, we'll see"}
  - {say: "cut off the well pump"}
  - {say: "set the gumbo pot to a hundred and fifteen", reply: [104]}
  - {say: "turn on the smoker out back"}
  - {say: "Fort Knox"}
  - {say: "if Puddles is wet, close Old Faithful"}
  - {say: "it was cold as all get out on that lake this morning", in: Great Room}
  - {say: "we saw Old Faithful go off back in eighty-nine"}
  - {say: "leave Miss Daisy's charger be"}
  - {say: "Daddy used to ring the dinner bell every evening at six"}
  - {say: "Earl said to turn off the main water when we leave on Sunday"}
  - {say: "what would happen if we opened the valve in the yard?"}
  - {say: "turn on the sauna"}
  - {say: "turn on the fan in the bunk room"}
  - {say: "make the dock light purple"}
  - {say: "please don't turn the hot tub off"}
  - {say: "the deck lights looked amazing last night"}
  - {say: "are we supposed to lock the back door at night?", given: {lock.lake: {state: unlocked}}}
  - {say: "set the living room thermostat to 40", reply: [50]}
  - {say: "turn on the gate"}
  - {say: "we should get a fan like this for our porch at home", in: Screen Porch}
