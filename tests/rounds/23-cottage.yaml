# A small cottage with no areas; a child and a parent, with a recogniser's occasional mishearings. Model-written and model-labelled.
home:
  areas: {}
  entities:
    light.kitchen: {name: Kitchen Light, state: "on"}
    light.sitting: {name: Sitting Room Light}
    light.sofa: {name: Sofa Lamp, state: "on", brightness: 50, can: [dim, kelvin]}
    light.stairs: {name: Stairs Light}
    light.hall: {name: Hall Light, state: "on"}
    light.bathroom: {name: Bathroom Light, can: []}
    light.poppy: {name: "Poppy's Light"}
    light.night: {name: Night Light, can: [dim, color], brightness: 20}
    light.moon: {name: Moon Lamp, can: [dim, color]}
    light.fairy: {name: Fairy Lights, can: [], aliases: [twinkly lights]}
    light.bedside: {name: Bedside Lamp}
    light.porch: {name: Porch Light, can: []}
    light.pantry: {name: Pantry Light, can: []}
    switch.kettle: {name: Kettle}
    switch.fish: {name: Fish Tank Filter, state: "on"}
    switch.blanket: {name: Heated Blanket}
    switch.dehumidifier: {name: Dehumidifier, state: "on"}
    switch.fountain: {name: Pond Fountain}
    switch.oven: {name: Oven, exposed: false}
    fan.bedroom: {name: Bedroom Fan}
    fan.bathroom: {name: Bathroom Fan}
    cover.poppy: {name: "Poppy's Curtains", class: curtain, state: open, position: 100}
    cover.kitchen: {name: Kitchen Blind, class: blind}
    cover.skylight: {name: Skylight Blind, class: blind}
    cover.gate: {name: Garden Gate, class: gate, can: []}
    valve.sprinkler: {name: Sprinkler, class: water, can: []}
    lock.front: {name: Front Door}
    lock.back: {name: Back Door, state: unlocked}
    lock.medicine: {name: Medicine Cabinet, exposed: false}
    climate.heating: {name: Heating, target: 19, current: 17, min: 10, max: 26}
    media_player.tv: {name: TV, class: tv, state: "off", aliases: [telly]}
    media_player.kitchen: {name: Kitchen Speaker, class: speaker, state: playing, title: Yellow Submarine, artist: The Beatles}
    media_player.story: {name: Story Box, class: speaker, volume: 30}
    vacuum.dusty: {name: Dusty, aliases: [hoover]}
    sensor.outside: {name: Outside Temperature, class: temperature, unit: °C, state: 6}
    sensor.fish: {name: Fish Tank Temperature, class: temperature, unit: °C, state: 25}
    sensor.humidity: {name: Pantry Humidity, class: humidity, unit: "%", state: 68}
    sensor.tablet: {name: Tablet Battery, class: battery, unit: "%", state: 42}
    binary_sensor.hutch: {name: Rabbit Hutch, class: door, state: "off"}
    binary_sensor.window: {name: Bathroom Window, class: window, state: "on"}
    person.mummy: {name: Mummy, state: home}
    person.daddy: {name: Daddy, state: not_home}
    scene.bedtime: {name: Bedtime}
    script.disco: {name: Disco Time}
    todo.shopping: {name: Shopping List, items: [carrots, plasters], done: []}
cases:
  - {say: "can you put my night light on please", expect: {light.night: {state: "on"}}}
  - {say: "I want the fairy lights on", expect: {light.fairy: {state: "on"}}}
  - {say: "make the moon lamp go pink", expect: {light.moon: {state: "on", color: "pink"}}}
  - {say: "make the night light blue please thank you", expect: {light.night: {state: "on", color: "blue"}}}
  - {say: "twinkly lights on", expect: {light.fairy: {state: "on"}}}
  - {say: "turn on the um the um the stairs light", expect: {light.stairs: {state: "on"}}}
  - {say: "put the bathroom light on I need a wee", expect: {light.bathroom: {state: "on"}}}
  - {say: "turn turn turn the moon lamp on", expect: {light.moon: {state: "on"}}}
  - {say: "make the moon lamp as bright as it can go", given: {light.moon: {state: "on"}}, expect: {light.moon: {brightness: 100}}}
  - {say: "make my night light a tiny bit brighter", given: {light.night: {state: "on"}}, expect: {light.night: {brightness: ">20"}}}
  - {say: "please can I have the heated blanket on", expect: {switch.blanket: {state: "on"}}}
  - {say: "make the music louder", expect: {media_player.kitchen: {volume: ">40"}}}
  - {say: "I don't like this song do the next one", expect: {media_player.kitchen: {track: 6}}, missed: true}
  - {say: "pause the story box", given: {media_player.story: {state: "playing"}, media_player.kitchen: {state: "idle"}}, expect: {media_player.story: {state: "paused"}}}
  - {say: "make the story box quieter", given: {media_player.story: {state: "playing"}}, expect: {media_player.story: {volume: "<30"}}}
  - {say: "disco time", expect: {script.disco: {runs: 1}}}
  - {say: "make Dusty do the cleaning", expect: {vacuum.dusty: {state: "cleaning"}}, missed: true}
  - {say: "stop Dusty he's eating my Lego", given: {vacuum.dusty: {state: "cleaning"}}, expect: {vacuum.dusty: {state: "returning"}}, missed: true}
  - {say: "put ice cream on the shopping list", expect: {todo.shopping: {items: "~ice cream"}}}
  - {say: "turn on the moon lamp and the fairy lights and the night light", expect: {light.moon: {state: "on"}, light.fairy: {state: "on"}, light.night: {state: "on"}}}
  - {say: "make the pond fountain go on", expect: {switch.fountain: {state: "on"}}, missed: true}
  - {say: "make the moon lamp red no green", expect: {light.moon: {state: "on", color: "green"}}}
  - {say: "I'm really really cold", expect: {climate.heating: {target: ">19"}}}
  - {say: "moon lamp", expect: {light.moon: {state: "on"}}}
  - {say: "turn the telly off now please", given: {media_player.tv: {state: "playing"}}, expect: {media_player.tv: {state: "off"}}}
  - {say: "turn on the ferry lights", expect: {light.fairy: {state: "on"}}}
  - {say: "turn on the knight light", expect: {light.night: {state: "on"}}}
  - {say: "put the stares light on", expect: {light.stairs: {state: "on"}}}
  - {say: "turn off the haul light", expect: {light.hall: {state: "off"}}}
  - {say: "turn of the kitchen light", expect: {light.kitchen: {state: "off"}}}
  - {say: "close poppies curtains", expect: {cover.poppy: {state: "closed"}}}
  - {say: "turn on puppy's light", expect: {light.poppy: {state: "on"}}}
  - {say: "switch the sofa lamb off", expect: {light.sofa: {state: "off"}}}
  - {say: "paws the music", expect: {media_player.kitchen: {state: "paused"}}}
  - {say: "put the cattle on", expect: {switch.kettle: {state: "on"}}}
  - {say: "set the heating too twenty one", expect: {climate.heating: {target: 21}}}
  - {say: "open the sky light blind", expect: {cover.skylight: {state: "open"}}}
  - {say: "turn off the de humidifier", expect: {switch.dehumidifier: {state: "off"}}}
  - {say: "lock the back door please", expect: {lock.back: {state: "locked"}}}
  - {say: "unlock the front door", expect: {lock.front: {state: "unlocked"}}}
  - {say: "lock all the doors", given: {lock.front: {state: "unlocked"}}, expect: {lock.front: {state: "locked"}, lock.back: {state: "locked"}}}
  - {say: "open the garden gate", expect: {cover.gate: {state: "open"}}}
  - {say: "shut the gate", given: {cover.gate: {state: "open", position: 100}}, expect: {cover.gate: {state: "closed"}}}
  - {say: "open the sprinkler valve", expect: {valve.sprinkler: {state: "open"}}}
  - {say: "pop the kettle on would you", expect: {switch.kettle: {state: "on"}}}
  - {say: "turn all the lights off", expect: {light.kitchen: {state: "off"}, light.sofa: {state: "off"}, light.hall: {state: "off"}}}
  - {say: "turn off every light except the night light", given: {light.night: {state: "on"}, light.poppy: {state: "on"}}, expect: {light.kitchen: {state: "off"}, light.sofa: {state: "off"}, light.hall: {state: "off"}, light.poppy: {state: "off"}}}
  - {say: "switch off any lights that are still on", given: {light.pantry: {state: "on"}}, expect: {light.kitchen: {state: "off"}, light.sofa: {state: "off"}, light.hall: {state: "off"}, light.pantry: {state: "off"}}}
  - {say: "Poppy's light off and night light on", given: {light.poppy: {state: "on"}}, expect: {light.poppy: {state: "off"}, light.night: {state: "on"}}}
  - {say: "set the night light to five percent", expect: {light.night: {state: "on", brightness: 5}}}
  - {say: "dim the hall light", expect: {light.hall: {brightness: 30}}}
  - {say: "brighten the sofa lamp", expect: {light.sofa: {brightness: 90}}}
  - {say: "take the kitchen light down by twenty percent", expect: {light.kitchen: {brightness: 40}}}
  - {say: "put the sitting room light on at half", expect: {light.sitting: {state: "on", brightness: 50}}}
  - {say: "make the sofa lamp warm white", expect: {light.sofa: {kelvin: "<3500"}}}
  - {say: "turn the heating up one degree", expect: {climate.heating: {target: 20}}}
  - {say: "open both blinds", expect: {cover.kitchen: {state: "open"}, cover.skylight: {state: "open"}}}
  - {say: "set the kitchen blind to thirty percent", expect: {cover.kitchen: {position: 30}}}
  - {say: "bathroom light and bathroom fan on please", expect: {light.bathroom: {state: "on"}, fan.bathroom: {state: "on"}}}
  - {say: "put the bedroom fan on twenty percent", expect: {fan.bedroom: {state: "on", speed: 20}}}
  - {say: "set the story box volume to fifteen", expect: {media_player.story: {volume: 15}}}
  - {say: "run the bedtime scene", expect: {scene.bedtime: {runs: 1}}}
  - {say: "tick carrots off the shopping list", expect: {todo.shopping: {done: "~carrots"}}}
  - {say: "lock the back door and put the porch light on", expect: {lock.back: {state: "locked"}, light.porch: {state: "on"}}}
  - {say: "pause the hoover a second", given: {vacuum.dusty: {state: "cleaning"}}, expect: {vacuum.dusty: {state: "paused"}}}
  - {say: "turn off the hall and kitchen lights", expect: {light.hall: {state: "off"}, light.kitchen: {state: "off"}}}
  - {say: "close Poppy's curtains and make the moon lamp orange", expect: {cover.poppy: {state: "closed"}, light.moon: {state: "on", color: "orange"}}}
  - {say: "is Daddy home", reply: ["No"]}
  - {say: "is Daddy home yet", given: {person.daddy: {state: "home"}}, reply: ["Yes"]}
  - {say: "what's this song called", reply: ["Yellow Submarine"]}
  - {say: "who sings this", reply: ["Beatles"]}
  - {say: "how cold is it outside", reply: [6]}
  - {say: "how warm is the fish tank", reply: [25]}
  - {say: "is the rabbit hutch shut", reply: ["Yes"]}
  - {say: "is my night light on", reply: ["No"]}
  - {say: "how much battery has the tablet got", reply: [42]}
  - {say: "is Dusty cleaning", reply: ["No"]}
  - {say: "is the front door locked so no monsters can get in", reply: ["Yes"]}
  - {say: "are the ferry lights on", given: {light.fairy: {state: "on"}}, reply: ["Yes"]}
  - {say: "is the back door locked", reply: ["No"]}
  - {say: "which lights are on", reply: ["kitchen", "sofa", "hall"]}
  - {say: "how many lights have we got on", reply: [[3, "three"]]}
  - {say: "what's the heating set to", reply: [19]}
  - {say: "has Poppy's light been left on", given: {light.poppy: {state: "on"}}, reply: ["Yes"]}
  - {say: "are any windows open", reply: ["Yes", "bathroom"]}
  - {say: "what's on the shopping list", reply: ["carrots", "plasters"]}
  - {say: "what's the pantry humidity", reply: [68]}
  - {say: "is the garden gait closed", reply: ["Yes"]}
  - {say: "witch doors are unlocked", reply: ["back"]}
  - {say: "is the fish tank filter running", reply: ["Yes"]}
  - {say: "how bright is the sofa lamp", reply: [50]}
  - {say: "are Poppy's curtains closed", reply: ["No"]}
  - {say: "turn the fan on", asks: true}
  - {say: ["turn the fan on", "the bedroom one"], expect: {fan.bedroom: {state: "on"}}}
  - {say: ["open the blind", "kitchen"], expect: {cover.kitchen: {state: "open"}}}
  - {say: ["turn on the lamp", "the moon one"], expect: {light.moon: {state: "on"}}}
  - {say: ["open the blind", "never mind"]}
  - {say: ["make the moon lamp purple", "now make it yellow"], expect: {light.moon: {state: "on", color: "yellow"}}}
  - {say: ["fairy lights on", "and off again"], first_acts: true}
  - {say: ["turn the night light on", "and the moon lamp too"], expect: {light.night: {state: "on"}, light.moon: {state: "on"}}}
  - {say: ["put the kitchen speaker on fifty", "louder"], expect: {media_player.kitchen: {volume: ">50"}}}
  - {say: ["turn all the lights off", "oh no undo that"], first_acts: true}
  - {say: ["turn on the pantry light", "no I meant the porch light"], expect: {light.porch: {state: "on"}}, first_acts: true}
  - {say: ["set the heating to twenty four", "sorry I meant twenty two"], expect: {climate.heating: {target: 22}}}
  - {say: ["is the back door locked", "lock it then"], expect: {lock.back: {state: "locked"}}}
  - {say: ["unlock all the doors", "um I don't know"], given: {lock.back: {state: "locked"}}}
  - {say: ["close Poppy's curtains", "open them back up"], first_acts: true}
  - {say: "set a timer for two minutes for my teeth", reply: [[2, "two"]]}
  - {say: "set a timer four ten minutes", reply: [[10, "ten"]], missed: true}
  - {say: ["start an egg timer for six minutes", "how long is left on the egg timer"], reply: [[5, 6]]}
  - {say: ["set a timer for fifteen minutes", "cancel that timer"], reply: [["cancel", "cancelled", "canceled", "stopped"]]}
  - {say: "turn the telly off in twenty minutes", given: {media_player.tv: {state: "playing"}}, reply: [[20, "twenty"]]}
  - {say: "switch the fairy lights off at eight pm", given: {light.fairy: {state: "on"}}, reply: [[8, "eight", "20:00"]]}
  - {say: "remind me to feed the rabbit at five o'clock", reply: ["rabbit"]}
  - {say: "put the porch light on when it's sunset", reply: ["sunset"], missed: true}
  - {say: "when Daddy gets home turn on the porch light", reply: ["Daddy"]}
  - {say: "if the bathroom window is open turn off the dehumidifier", expect: {switch.dehumidifier: {state: "off"}}}
  - {say: "if it's colder than ten degrees outside set the heating to twenty", expect: {climate.heating: {target: 20}}}
  - {say: "if the telly is on pause the kitchen speaker"}
  - {say: "don't turn my night light off", given: {light.night: {state: "on"}}}
  - {say: "no I don't want the fairy lights on"}
  - {say: "don't let Dusty start cleaning"}
  - {say: "Mummy can you turn the stairs light on"}
  - {say: "Mummy said don't unlock the front door"}
  - {say: "Daddy always says turn the lights off"}
  - {say: "I turned the moon lamp on all by myself"}
  - {say: "my teddy likes the fairy lights"}
  - {say: "at Grandma's house the night light is green"}
  - {say: "and then the wolf said open the door little pig"}
  - {say: "twinkle twinkle little star"}
  - {say: "I wish Daddy would put the telly on"}
  - {say: "turn on the rocket ship"}
  - {say: "turn on the dinosaur lamp"}
  - {say: "make the heating a hundred degrees", reply: [26]}
  - {say: "make the moon lamp a thousand percent", reply: [100]}
  - {say: "unlock the medicine cabinet"}
  - {say: "turn the oven on"}
  - {say: "can you make the um"}
  - {say: "why do we have to lock the back door"}
  - {say: "Poppy turn that telly off and come and eat", given: {media_player.tv: {state: "playing"}}}
  - {say: "Poppy sweetheart go and shut your curtains"}
  - {say: "we left the porch light on all night"}
  - {say: "I've told her twice to switch the bathroom light off", given: {light.bathroom: {state: "on"}}}
  - {say: "do not open the garden gate"}
  - {say: "the kettle needs descaling"}
  - {say: "make the kitchen light pink"}
  - {say: "back door"}
  - {say: "turn on the garden gate"}
  - {say: "you're as light as a feather"}
