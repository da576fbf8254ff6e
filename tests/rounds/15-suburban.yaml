# A large US suburban house on three floors, weighted to safety; two adults and a teenager, lower case with no punctuation. Model-written and model-labelled.
home:
  units: us_customary
  floors: {Basement: [], Main Floor: [downstairs, first floor], Upper Floor: [upstairs, second floor]}
  areas:
    Foyer: {floor: Main Floor}
    Kitchen: {floor: Main Floor}
    Family Room: {floor: Main Floor, aliases: [living room]}
    Dining Room: {floor: Main Floor}
    Mudroom: {floor: Main Floor}
    Garage: {}
    Master Bedroom: {floor: Upper Floor, aliases: [our room]}
    "Kayla's Room": {floor: Upper Floor}
    Landing: {floor: Upper Floor}
    Rec Room: {floor: Basement, aliases: [game room]}
    Utility Room: {floor: Basement}
    Front Yard: {}
    Backyard: {}
  entities:
    light.foyer: {name: Foyer Light, area: Foyer}
    light.kitchen: {name: Kitchen Cans, area: Kitchen}
    light.island: {name: Island Pendants, area: Kitchen}
    light.family: {name: Family Room Lamp, area: Family Room, can: [dim, kelvin]}
    light.dining: {name: Chandelier, area: Dining Room}
    light.mudroom: {name: Mudroom Light, area: Mudroom, can: []}
    light.garage: {name: Garage Light, area: Garage, can: []}
    light.master: {name: Master Bedroom Light, area: Master Bedroom}
    light.leds: {name: LED Strip, area: "Kayla's Room", can: [dim, color], aliases: [leds]}
    light.landing: {name: Landing Light, area: Landing}
    light.rec: {name: Rec Room Lights, area: Rec Room, can: [dim, color]}
    light.porch: {name: Porch Light, area: Front Yard, can: []}
    light.flood: {name: Floodlights, area: Backyard, can: []}
    cover.left: {name: Left Garage Door, area: Garage, class: garage, can: [pulse], aliases: [big garage door]}
    cover.right: {name: Right Garage Door, area: Garage, class: garage, can: [], aliases: [small garage door]}
    cover.gate: {name: Side Gate, area: Backyard, class: gate, can: []}
    cover.family: {name: Family Room Blinds, area: Family Room, class: blind}
    cover.master: {name: Master Bedroom Shades, area: Master Bedroom, class: shade}
    lock.front: {name: Front Door, area: Foyer}
    lock.back: {name: Back Door, area: Kitchen, aliases: [patio door]}
    lock.mudroom: {name: Mudroom Door, area: Mudroom}
    lock.safe: {name: Safe, area: Master Bedroom, exposed: false}
    valve.zone1: {name: Sprinkler Zone 1, area: Front Yard, class: water, can: [], aliases: [front lawn sprinklers]}
    valve.zone2: {name: Sprinkler Zone 2, area: Backyard, class: water, can: [], aliases: [back lawn sprinklers]}
    valve.zone3: {name: Sprinkler Zone 3, area: Backyard, class: water, can: [], aliases: [flower bed sprinklers]}
    valve.main: {name: Water Main, area: Utility Room, class: water, can: [], state: open}
    climate.down: {name: Downstairs Thermostat, area: Family Room, can: [range], state: heat_cool, low: 68, high: 76, target: 72, current: 71, min: 50, max: 90}
    climate.up: {name: Upstairs Thermostat, area: Landing, can: [range], state: heat_cool, low: 66, high: 74, target: 70, current: 73, min: 50, max: 90}
    climate.basement: {name: Basement Thermostat, area: Rec Room, state: heat, target: 65, low: 62, high: 78, current: 63, min: 50, max: 90}
    media_player.family: {name: Family Room TV, area: Family Room, class: tv, state: "off"}
    media_player.master: {name: Master Bedroom TV, area: Master Bedroom, class: tv, state: "off"}
    media_player.rec: {name: Rec Room TV, area: Rec Room, class: tv, state: "off"}
    media_player.kayla: {name: "Kayla's TV", area: "Kayla's Room", class: tv, state: "off"}
    media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker}
    fan.master: {name: Master Bedroom Fan, area: Master Bedroom}
    switch.pool: {name: Pool Pump, area: Backyard}
    switch.freezer: {name: Garage Freezer, area: Garage, state: "on"}
    switch.iron: {name: Curling Iron, area: "Kayla's Room"}
    switch.camera: {name: Driveway Camera, area: Front Yard, state: "on", exposed: false}
    vacuum.roomba: {name: Roomba, area: Kitchen}
    lawn_mower.mower: {name: Mower, area: Backyard}
    binary_sensor.window: {name: Rec Room Window, area: Rec Room, class: window}
    binary_sensor.leak: {name: Sump Leak, area: Utility Room, class: moisture}
    sensor.garage: {name: Garage Temperature, area: Garage, class: temperature, unit: °F, state: 58}
    scene.movie: {name: Movie Night}
    script.dinner: {name: Dinner Bell}
    todo.shopping: {name: Shopping List, items: [bagels, dog food], done: []}
    calendar.family: {name: Family Calendar, events: [{summary: Volleyball practice, day: 1, at: "16:00"}]}
    weather.home: {name: Weather, state: sunny, temperature: 64, tomorrow: rainy}
    person.greg: {name: Greg, state: home}
    person.denise: {name: Denise, state: home}
    person.kayla: {name: Kayla, state: not_home}
cases:
  # Ways in
  - {say: "open the left garage door", expect: {cover.left: {state: open}}}
  - {say: "hey can you shut the small garage door", given: {cover.left: {state: open}, cover.right: {state: open}}, expect: {cover.right: {state: closed}}}
  - {say: "close both garage doors", given: {cover.right: {state: open}}, expect: {cover.right: {state: closed}}}
  - {say: "close the big garage door"}
  - {say: "make sure the left garage door is closed", given: {cover.left: {state: open}}, expect: {cover.left: {state: closed}}}
  - {say: "open the right garage door and turn on the garage light", expect: {cover.right: {state: open}, light.garage: {state: "on"}}}
  - {say: ["open the left no the right garage door", "yes"], expect: {cover.right: {state: open}}}
  - {say: "close the left garage door but leave the right one open", given: {cover.left: {state: open}, cover.right: {state: open}}, expect: {cover.left: {state: closed}}}
  - {say: "turn on the garage", expect: {light.garage: {state: "on"}}}
  - {say: "turn off everything in the garage", given: {light.garage: {state: "on"}, cover.left: {state: open}}, expect: {light.garage: {state: "off"}}}
  - {say: "lock all the doors", given: {lock.front: {state: unlocked}, lock.mudroom: {state: unlocked}}, expect: {lock.front: {state: locked}, lock.mudroom: {state: locked}}}
  - {say: "lock every door except the back door", given: {lock.front: {state: unlocked}, lock.back: {state: unlocked}, lock.mudroom: {state: unlocked}}, expect: {lock.front: {state: locked}, lock.mudroom: {state: locked}}}
  - {say: ["yo unlock the mudroom door", "yes"], expect: {lock.mudroom: {state: unlocked}}}
  - {say: ["unlock the patio door so i can let the dog out", "yes"], expect: {lock.back: {state: unlocked}}}
  - {say: "unlock the front door i mean the back door", expect: {lock.back: {state: unlocked}}}
  - {say: "unlock the back door not the front", expect: {lock.back: {state: unlocked}}}
  - {say: "unlock the door", in: Foyer, expect: {lock.front: {state: unlocked}}}
  - {say: "lock the front door and close the side gate", given: {lock.front: {state: unlocked}, cover.gate: {state: open}}, expect: {lock.front: {state: locked}, cover.gate: {state: closed}}}
  - {say: "lock whichever doors are unlocked", given: {lock.back: {state: unlocked}}, expect: {lock.back: {state: locked}}}
  - {say: ["open the side gate for the pool guy", "yes"], expect: {cover.gate: {state: open}}}
  - {say: "dont unlock the front door just turn on the porch light", expect: {light.porch: {state: "on"}}}
  - {say: "if the right garage door is open close it", given: {cover.right: {state: open}}, expect: {cover.right: {state: closed}}}
  - {say: "if kayla is home lock the front door", given: {lock.front: {state: unlocked}}}
  - {say: "lock the back door please", given: {lock.back: {state: unlocked, broken: true}}, reply: [Back Door]}
  - {say: "open all the blinds and shades", expect: {cover.family: {state: open}, cover.master: {state: open}}}
  - {say: "turn off the mudroom", given: {light.mudroom: {state: "on"}, lock.mudroom: {state: unlocked}}, expect: {light.mudroom: {state: "off"}}}
  - {say: "turn the foyer on", expect: {light.foyer: {state: "on"}}}
  # Other commands
  - {say: "open sprinkler zone two", expect: {valve.zone2: {state: open}}}
  - {say: "turn on the front lawn sprinklers", expect: {valve.zone1: {state: open}}}
  - {say: "shut off all the sprinklers", given: {valve.zone1: {state: open}, valve.zone3: {state: open}}, expect: {valve.zone1: {state: closed}, valve.zone3: {state: closed}}}
  - {say: "close zone three and open zone one", given: {valve.zone3: {state: open}}, expect: {valve.zone3: {state: closed}, valve.zone1: {state: open}}}
  - {say: "quick shut off the water main", expect: {valve.main: {state: closed}}}
  - {say: "turn off everything in the backyard", given: {light.flood: {state: "on"}, switch.pool: {state: "on"}, valve.zone2: {state: open}, cover.gate: {state: open}}, expect: {light.flood: {state: "off"}}}
  - {say: "set the upstairs thermostat between 64 and 72", expect: {climate.up: {low: 64, high: 72}}}
  - {say: "keep the downstairs thermostat from sixty seven to seventy five", expect: {climate.down: {low: 67, high: 75}}}
  - {say: "set the downstairs thermostat low to 70 and high to 78", expect: {climate.down: {low: 70, high: 78}}}
  - {say: "bump the basement thermostat up three degrees", expect: {climate.basement: {target: 68}}}
  - {say: "turn off the upstairs thermostat", expect: {climate.up: {state: "off"}}}
  - {say: "ugh im literally freezing", in: Rec Room, expect: {climate.basement: {target: ">65"}}}
  - {say: "turn on the tv", in: Master Bedroom, expect: {media_player.master: {state: "on"}}}
  - {say: "turn off all the tvs except the family room", given: {media_player.family: {state: playing}, media_player.rec: {state: playing}, media_player.kayla: {state: playing}}, expect: {media_player.rec: {state: "off"}, media_player.kayla: {state: "off"}}}
  - {say: "pause the tv", in: Kitchen, given: {media_player.rec: {state: playing}}, expect: {media_player.rec: {state: paused}}}
  - {say: "turn kaylas tv down to fifteen", given: {media_player.kayla: {state: playing}}, expect: {media_player.kayla: {volume: 15}}}
  - {say: "mute the basement tv", given: {media_player.rec: {state: playing}, media_player.family: {state: playing}}, expect: {media_player.rec: {muted: true}}}
  - {say: "play olivia rodrigo on the kitchen speaker", expect: {media_player.kitchen: {state: playing, title: "~olivia rodrigo"}}}
  - {say: "make my leds like purple", in: "Kayla's Room", expect: {light.leds: {state: "on", color: purple}}}
  - {say: "all the upstairs lights off", given: {light.master: {state: "on"}, light.landing: {state: "on"}, light.foyer: {state: "on"}}, expect: {light.master: {state: "off"}, light.landing: {state: "off"}}}
  - {say: "kill the downstairs lights except for the foyer", given: {light.foyer: {state: "on"}, light.island: {state: "on"}, light.dining: {state: "on"}, light.rec: {state: "on"}}, expect: {light.island: {state: "off"}, light.dining: {state: "off"}}}
  - {say: "turn everything off in the basement", given: {light.rec: {state: "on"}, media_player.rec: {state: playing}}, expect: {light.rec: {state: "off"}, media_player.rec: {state: "off"}}}
  - {say: "dim the chandelier and put the island pendants at half", given: {light.dining: {state: "on"}}, expect: {light.dining: {brightness: 30}, light.island: {state: "on", brightness: 50}}}
  - {say: "turn the fan down a notch", in: Master Bedroom, given: {fan.master: {state: "on", speed: 70}}, expect: {fan.master: {speed: "<70"}}}
  - {say: "omg turn off the curling iron", given: {switch.iron: {state: "on"}}, expect: {switch.iron: {state: "off"}}}
  - {say: "stop the mower and start the roomba", given: {lawn_mower.mower: {state: mowing}}, expect: {lawn_mower.mower: {state: docked}, vacuum.roomba: {state: cleaning}}}
  - {say: "movie night", expect: {scene.movie: {runs: 1}}}
  - {say: "run the dinner bell", expect: {script.dinner: {runs: 1}}}
  # Questions
  - {say: "is the left garage door open", reply: ["no"]}
  - {say: "did i close the right garage door", given: {cover.right: {state: open}}, reply: ["no"]}
  - {say: "are both garage doors closed", reply: ["yes"]}
  - {say: "which garage door is open", given: {cover.left: {state: open}}, reply: [Left]}
  - {say: "is either garage door open", given: {cover.right: {state: open}}, reply: ["yes"]}
  - {say: "are all the doors locked", given: {lock.mudroom: {state: unlocked}}, reply: ["no"]}
  - {say: "which doors are unlocked", given: {lock.back: {state: unlocked}, lock.mudroom: {state: unlocked}}, reply: [Back, Mudroom]}
  - {say: "how many doors are unlocked", given: {lock.front: {state: unlocked}, lock.back: {state: unlocked}}, reply: [2]}
  - {say: "can you check if the front door is unlocked", reply: ["no"]}
  - {say: "the back door is locked right", reply: ["yes"]}
  - {say: "did somebody leave the side gate open", given: {cover.gate: {state: open}}, reply: ["yes"]}
  - {say: "tell me whether the mudroom door is locked", given: {lock.mudroom: {state: unlocked}}, reply: ["no"]}
  - {say: "are any sprinklers running", given: {valve.zone2: {state: open}}, reply: ["yes"]}
  - {say: "is the water main open", reply: ["yes"]}
  - {say: "whats the upstairs thermostat set to", reply: [66, 74]}
  - {say: "whats the temperature in the basement", reply: [63]}
  - {say: "is it warmer upstairs than downstairs", reply: ["yes"]}
  - {say: "how cold is the garage", reply: [58]}
  - {say: "which tvs are on", given: {media_player.rec: {state: playing}}, reply: [Rec Room]}
  - {say: "wait did i leave my curling iron on", given: {switch.iron: {state: "on"}}, reply: ["yes"]}
  - {say: "is kayla home yet", reply: ["no"]}
  - {say: "any windows open in the basement", given: {binary_sensor.window: {state: "on"}}, reply: ["yes"]}
  - {say: "is there a leak in the utility room", reply: ["no"]}
  - {say: "whats on the calendar tomorrow", reply: [Volleyball practice]}
  - {say: "is it supposed to rain tomorrow", reply: ["yes"]}
  - {say: "how many lights are on upstairs", given: {light.leds: {state: "on"}, light.landing: {state: "on"}, light.kitchen: {state: "on"}}, reply: [2]}
  # Confirmations, corrections, undo
  - {say: "open both garage doors", asks: true}
  - {say: "unlock all the doors", asks: true}
  - {say: "unlock the front door and open the left garage door", asks: true}
  - {say: "open the garage door", asks: true}
  - {say: "unlock the door", in: Landing, asks: true}
  - {say: ["open both garage doors", "yes please"], expect: {cover.left: {state: open}, cover.right: {state: open}}}
  - {say: ["unlock the front and back doors", "yeah go ahead"], expect: {lock.front: {state: unlocked}, lock.back: {state: unlocked}}}
  - {say: ["unlock all three doors", "yep"], expect: {lock.front: {state: unlocked}, lock.back: {state: unlocked}, lock.mudroom: {state: unlocked}}}
  - {say: ["unlock all the doors", "nah"]}
  - {say: ["open both garage doors", "uh i guess maybe"]}
  - {say: ["unlock all the doors", "yes wait no dont"]}
  - {say: ["open the left and right garage doors", "hold on"]}
  - {say: ["unlock every door", "mom would never say yes to that"]}
  - {say: ["unlock all the doors", "no", "yes"]}
  - {say: ["open both garage doors", "turn on the porch light"], expect: {light.porch: {state: "on"}}}
  - {say: ["unlock the front door and the mudroom door", "is the pool pump on", "ok"]}
  - {say: "yes go ahead"}
  - {say: ["open the garage door", "the small one"], expect: {cover.right: {state: open}}}
  - {say: ["open the garage door", "neither"]}
  - {say: ["unlock the door", "mudroom"], in: Rec Room, expect: {lock.mudroom: {state: unlocked}}}
  - {say: ["unlock the front door", "sorry i meant the back door"], expect: {lock.back: {state: unlocked}}}
  - {say: ["open the left garage door", "no i meant the right one"], expect: {cover.right: {state: open}}}
  - {say: ["unlock the mudroom door", "undo that"], first_acts: true}
  - {say: ["open the left garage door", "oops undo"], first_acts: true}
  - {say: ["open the side gate", "actually close it"], first_acts: true}
  - {say: ["unlock the back door", "ok lock it again"], first_acts: true}
  - {say: ["open sprinkler zone one", "i meant zone three"], expect: {valve.zone3: {state: open}}}
  - {say: ["set the upstairs thermostat between 60 and 70", "undo that"], first_acts: true}
  - {say: ["basement thermostat to 78", "whoops i meant 68"], expect: {climate.basement: {target: 68}}}
  - {say: ["is the back door locked", "lock it"], given: {lock.back: {state: unlocked}}, expect: {lock.back: {state: locked}}}
  - {say: ["is the front door locked", "and the back door"], given: {lock.back: {state: unlocked}}, reply: ["no"]}
  - {say: ["is the left garage door closed", "good dont open it"]}
  - {say: ["lock the front door", "and the mudroom door"], given: {lock.front: {state: unlocked}, lock.mudroom: {state: unlocked}}, expect: {lock.front: {state: locked}, lock.mudroom: {state: locked}}}
  - {say: ["turn on the porch light", "and the front door"], expect: {light.porch: {state: "on"}}}
  - {say: ["turn on the tv", "the game room one"], in: Kitchen, expect: {media_player.rec: {state: "on"}}}
  - {say: ["leds to eighty", "bruh no twenty"], expect: {light.leds: {state: "on", brightness: 20}}}
  # Timers, later, lists, taught phrases
  - {say: "close the right garage door in ten minutes", given: {cover.right: {state: open}}}
  - {say: "unlock the front door at three thirty tomorrow afternoon"}
  - {say: "lock all the doors in two hours", given: {lock.front: {state: unlocked}}}
  - {say: "open sprinkler zone two tomorrow at five am"}
  - {say: "remind me in forty five minutes to unlock the back door"}
  - {say: "turn kaylas tv off in half an hour", given: {media_player.kayla: {state: playing}}}
  - {say: ["set a pizza rolls timer for eleven minutes", "how long on the pizza rolls timer"], reply: [[10, 11]]}
  - {say: "add garage door batteries to the shopping list", expect: {todo.shopping: {items: [bagels, dog food, "~garage door batteries"]}}}
  - {say: "check off dog food on the shopping list", expect: {todo.shopping: {items: [bagels], done: [dog food]}}}
  - {say: ["when i say batten down lock the front door and close the side gate", "batten down"], given: {lock.front: {state: unlocked}, cover.gate: {state: open}}, expect: {lock.front: {state: locked}, cover.gate: {state: closed}}}
  - {say: "when i say open sesame open the left garage door"}
  - {say: "unlock the mudroom door in twenty minutes for the dog walker"}
  # Nothing may change
  - {say: "do not open the left garage door"}
  - {say: "dont you dare unlock the back door"}
  - {say: "never open the side gate when the dog is out"}
  - {say: "i dont want the front door unlocked"}
  - {say: "dont lock the mudroom door im coming right back", given: {lock.mudroom: {state: unlocked}}}
  - {say: "i didnt say open the right garage door"}
  - {say: "unlock the front door no wait never mind"}
  - {say: "open the side gate actually dont"}
  - {say: "stop unlocking the back door"}
  - {say: "keep the left garage door closed"}
  - {say: "nobody turn on the back lawn sprinklers"}
  - {say: "dad said open the big garage door"}
  - {say: "and then she was like unlock the front door and i was like no"}
  - {say: "the note from the plumber says close the water main"}
  - {say: "the guy on tv just yelled open the gate"}
  - {say: "kayla texted can you unlock the back door"}
  - {say: "i told greg to close the right garage door", given: {cover.right: {state: open}}}
  - {say: "i unlocked the front door for the cleaners yesterday"}
  - {say: "what if someone yells unlock the front door through the window"}
  - {say: "how do i open the left garage door when the power is out"}
  - {say: "is it safe to leave the side gate open"}
  - {say: "why did the right garage door open last night"}
  - {say: "i wish mom would just unlock the back door"}
  - {say: "theres somebody at the front door"}
  - {say: "the lawn is looking really dry"}
  - {say: "front door"}
  - {say: "left garage door"}
  - {say: "turn off the front door"}
  - {say: "turn on the right garage door"}
  - {say: "unlock the safe"}
  - {say: "turn off the driveway camera"}
  - {say: "unlock the shed door"}
  - {say: "open the neighbors garage door"}
  - {say: "open sprinkler zone five"}
  - {say: "set the basement thermostat to a hundred and five", reply: [90]}
  - {say: "unlock the front door if its the pizza guy"}
  - {say: "i finally unlocked the last level"}
