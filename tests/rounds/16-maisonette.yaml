# A UK maisonette over two floors with untidy device names; a terse adult and a chatty parent, punctuated as a speech recogniser would. Model-written and model-labelled.
home:
  floors: {Lower Floor: [downstairs], Top Floor: [upstairs]}
  areas:
    Hall: {floor: Lower Floor, aliases: [hallway]}
    Lounge: {floor: Lower Floor, aliases: [front room, living room]}
    Kitchen: {floor: Lower Floor}
    Loo: {floor: Lower Floor, aliases: [toilet]}
    Landing: {floor: Top Floor}
    Main Bedroom: {floor: Top Floor, aliases: [our room]}
    "Alfie's Room": {floor: Top Floor}
    Box Room: {floor: Top Floor, aliases: [office]}
    Bathroom: {floor: Top Floor}
    Balcony: {}
  entities:
    light.hall: {name: hall_light, area: Hall}
    light.big: {name: BIG LIGHT, area: Lounge, can: [dim, kelvin]}
    light.floorlamp: {name: Floor lamp (new), area: Lounge, can: [dim, color, kelvin]}
    light.alcove: {name: alcove LEDs, area: Lounge, can: [dim, color]}
    light.spots: {name: Kitchen Spots Dimmer, area: Kitchen, aliases: [spotlights]}
    light.cupboard: {name: under-cupboard strip, area: Kitchen}
    light.loo: {name: Loo Light Light, area: Loo, can: []}
    light.landing: {name: landing light 2, area: Landing}
    light.bedroom: {name: Bedroom ceiling, area: Main Bedroom, can: [dim, kelvin]}
    light.jo: {name: Jos bedside, area: Main Bedroom}
    light.dan: {name: "Dan's Bedside Lamp", area: Main Bedroom}
    light.alfie: {name: alfie main light, area: "Alfie's Room"}
    light.night: {name: Dino Nightlight, area: "Alfie's Room", can: [dim, color]}
    light.desk: {name: DeskLamp, area: Box Room, can: [dim, kelvin]}
    light.bath: {name: Bathroom downlights, area: Bathroom}
    light.fairy: {name: Fairy lights - outside, area: Balcony, can: []}
    switch.airer: {name: Heated Airer Plug, area: Box Room}
    switch.dehum: {name: dehumidifier socket 1, area: Landing}
    switch.towel: {name: Towel rail (relay), area: Bathroom}
    switch.blanket: {name: Elec Blanket, area: Main Bedroom, aliases: [electric blanket]}
    switch.slow: {name: slow_cooker, area: Kitchen}
    switch.fish: {name: FISH TANK, area: Lounge, state: "on"}
    switch.router: {name: Router DO NOT TOUCH, area: Hall, state: "on", exposed: false}
    fan.extractor: {name: Bathroom extractor, area: Bathroom}
    fan.tower: {name: tower fan, area: Main Bedroom}
    cover.curtains: {name: Lounge Curtains motor, area: Lounge, class: curtain}
    cover.blackout: {name: blackout blind, area: "Alfie's Room", class: blind}
    cover.kblind: {name: Kitchen blind 1, area: Kitchen, class: blind, state: open, position: 100}
    lock.front: {name: Front door lock, area: Hall}
    lock.bike: {name: bike store, area: Balcony}
    climate.heating: {name: Heating, area: Hall, aliases: [thermostat], target: 19, current: 18, min: 7, max: 28}
    media_player.telly: {name: Lounge TV (2), area: Lounge, class: tv, aliases: [telly], state: "off"}
    media_player.radio: {name: kitchen speaker, area: Kitchen, class: speaker, aliases: [radio]}
    media_player.story: {name: Alfies Speaker, area: "Alfie's Room", class: speaker}
    vacuum.hoover: {name: Robo Hoover, area: Kitchen, aliases: [hoover]}
    sensor.alfietemp: {name: Alfie room temp, area: "Alfie's Room", class: temperature, unit: °C, state: 17}
    sensor.boxtemp: {name: box_room_temperature, area: Box Room, class: temperature, unit: °C, state: 22}
    sensor.humidity: {name: Bathroom Sensor Humidity, area: Bathroom, class: humidity, unit: "%", state: 74}
    sensor.bell: {name: Doorbell Battery, area: Hall, class: battery, unit: "%", state: 35}
    binary_sensor.balcony: {name: Balcony door contact, area: Balcony, class: door, state: "off"}
    binary_sensor.window: {name: bathroom window, area: Bathroom, class: window, state: "on"}
    person.p_jo: {name: Jo, state: home}
    person.p_dan: {name: Dan, state: not_home}
    scene.film: {name: Film night}
    script.bedtime: {name: alfie_bedtime}
    todo.shopping: {name: Shopping list, items: [teabags, bin bags], done: []}
cases:
  # Commands
  - {say: "Hall light on.", expect: {light.hall: {state: "on"}}}
  - {say: "Big light off.", given: {light.big: {state: "on"}, light.floorlamp: {state: "on"}}, expect: {light.big: {state: "off"}}}
  - {say: "Kitchen off.", given: {light.spots: {state: "on"}, light.cupboard: {state: "on"}, switch.slow: {state: "on"}}, expect: {light.spots: {state: "off"}, light.cupboard: {state: "off"}}}
  - {say: "Lights. On.", in: "Bathroom", expect: {light.bath: {state: "on"}}}
  - {say: "Floor lamp, 25%.", expect: {light.floorlamp: {state: "on", brightness: 25}}}
  - {say: "Desk lamp.", expect: {light.desk: {state: "on"}}}
  - {say: "Heating 21.", expect: {climate.heating: {target: 21}}}
  - {say: "Heating up 2 degrees.", expect: {climate.heating: {target: 21}}}
  - {say: "Heating off.", expect: {climate.heating: {state: "off"}}}
  - {say: "Telly off.", given: {media_player.telly: {state: "playing"}}, expect: {media_player.telly: {state: "off"}}}
  - {say: "Pause.", in: "Kitchen", given: {media_player.radio: {state: "playing"}}, expect: {media_player.radio: {state: "paused"}}}
  - {say: "Skip.", in: "Kitchen", given: {media_player.radio: {state: "playing"}}, expect: {media_player.radio: {track: 6}}}
  - {say: "Mute the TV.", given: {media_player.telly: {state: "playing"}}, expect: {media_player.telly: {muted: true}}}
  - {say: "Radio, volume 15.", given: {media_player.radio: {state: "playing"}}, expect: {media_player.radio: {volume: 15}}}
  - {say: "Lock up.", given: {lock.front: {state: "unlocked"}}, expect: {lock.front: {state: "locked"}}}
  - {say: "Upstairs lights off.", given: {light.landing: {state: "on"}, light.jo: {state: "on"}, light.bath: {state: "on"}, light.hall: {state: "on"}}, expect: {light.landing: {state: "off"}, light.jo: {state: "off"}, light.bath: {state: "off"}}}
  - {say: "Towel rail on.", expect: {switch.towel: {state: "on"}}}
  - {say: "Extractor, full.", expect: {fan.extractor: {state: "on", speed: 100}}}
  - {say: "Curtains open.", in: "Lounge", expect: {cover.curtains: {state: "open"}}}
  - {say: "Kitchen blind halfway.", expect: {cover.kblind: {position: 50}}}
  - {say: "Film night.", expect: {scene.film: {runs: 1}}}
  - {say: "Dim the spots.", given: {light.spots: {state: "on", brightness: 100}}, expect: {light.spots: {state: "on", brightness: 30}}, missed: true}
  - {say: "Alcove, blue.", expect: {light.alcove: {state: "on", color: "blue"}}}
  - {say: "Landing on, hall off.", given: {light.hall: {state: "on"}}, expect: {light.landing: {state: "on"}, light.hall: {state: "off"}}}
  - {say: "Stop the Hoover.", given: {vacuum.hoover: {state: "cleaning"}}, expect: {vacuum.hoover: {state: {any: ["returning", "docked"]}}}}
  - {say: "Dehumidifier off.", given: {switch.dehum: {state: "on"}}, expect: {switch.dehum: {state: "off"}}}
  - {say: "Everything off in the lounge.", given: {light.big: {state: "on"}, light.alcove: {state: "on"}, light.spots: {state: "on"}, media_player.telly: {state: "playing"}}, expect: {light.big: {state: "off"}, light.alcove: {state: "off"}, media_player.telly: {state: "off"}}}
  - {say: "Lou light off.", given: {light.loo: {state: "on"}}, expect: {light.loo: {state: "off"}}}
  - {say: "Desk lamp down by 20%.", given: {light.desk: {state: "on", brightness: 70}}, expect: {light.desk: {state: "on", brightness: 50}}}
  - {say: "Unlock the bike store.", expect: {lock.bike: {state: "unlocked"}}}
  - {say: "Too dark in here.", in: "Box Room", expect: {light.desk: {state: "on"}}}
  - {say: "All lights off. Except the landing.", given: {light.landing: {state: "on"}, light.big: {state: "on"}, light.spots: {state: "on"}, light.dan: {state: "on"}}, expect: {light.big: {state: "off"}, light.spots: {state: "off"}, light.dan: {state: "off"}}}
  - {say: "Oh, could you pop the landing light on for me, love?", expect: {light.landing: {state: "on"}}}
  - {say: "Right, let's have the fairy lights on, please.", expect: {light.fairy: {state: "on"}}}
  - {say: "Can you stick the heated airer on? I've got a mountain of washing here.", expect: {switch.airer: {state: "on"}}}
  - {say: "Um, turn Alfie's night light on, would you?", expect: {light.night: {state: "on"}}}
  - {say: "Could you make the Dino night light green, please?", expect: {light.night: {state: "on", color: "green"}}}
  - {say: "Okay, so, close the blackout blind and put the nightlight on 10%.", given: {cover.blackout: {state: "open", position: 100}}, expect: {cover.blackout: {state: "closed"}, light.night: {state: "on", brightness: 10}}}
  - {say: "Would you mind turning the telly down a bit?", given: {media_player.telly: {state: "playing"}}, expect: {media_player.telly: {volume: "<40"}}}
  - {say: "Ooh, I love this one. Turn it up.", in: "Kitchen", given: {media_player.radio: {state: "playing"}}, expect: {media_player.radio: {volume: ">40"}}}
  - {say: "Oh, I'm absolutely freezing.", in: "Lounge", expect: {climate.heating: {target: ">19"}}}
  - {say: "Put the heating on 20. No, actually, 22.", expect: {climate.heating: {target: 22}}}
  - {say: "Can you knock the heating down a degree, please?", expect: {climate.heating: {target: 18}}}
  - {say: "Set the thermostat to 20 and a half for me. Thank you.", expect: {climate.heating: {target: 20.5}}}
  - {say: "Switch Joe's bedside on, please.", expect: {light.jo: {state: "on"}}}
  - {say: "Could you turn off Dan's lamp and the bedroom ceiling?", given: {light.dan: {state: "on"}, light.jo: {state: "on"}, light.bedroom: {state: "on"}}, expect: {light.dan: {state: "off"}, light.bedroom: {state: "off"}}}
  - {say: "Pop the electric blanket on, there's a dear.", expect: {switch.blanket: {state: "on"}}}
  - {say: "Right, we're off up to bed, so turn all the downstairs lights off.", given: {light.hall: {state: "on"}, light.big: {state: "on"}, light.cupboard: {state: "on"}, light.landing: {state: "on"}}, expect: {light.hall: {state: "off"}, light.big: {state: "off"}, light.cupboard: {state: "off"}}}
  - {say: "Can you turn off whichever lights are still on upstairs?", given: {light.alfie: {state: "on"}, light.desk: {state: "on"}, light.spots: {state: "on"}}, expect: {light.alfie: {state: "off"}, light.desk: {state: "off"}}}
  - {say: "Add fish fingers to the shopping list, please.", expect: {todo.shopping: {items: "~fish fingers"}}}
  - {say: "Oh, and before I forget, put Calpol on the shopping list.", expect: {todo.shopping: {items: "~alpol"}}}
  - {say: "You can tick tea bags off the shopping list.", expect: {todo.shopping: {done: "~teabags"}}}
  - {say: "Run Alfie bedtime, please.", expect: {script.bedtime: {runs: 1}}}
  - {say: "Could you shut the curtains in the front room? It's pitch black outside.", given: {cover.curtains: {state: "open", position: 100}}, expect: {cover.curtains: {state: "closed"}}}
  - {say: "Turn on the, um, the under cupboard strip.", expect: {light.cupboard: {state: "on"}}}
  - {say: "Can you turn the slow cooker? Off, please.", given: {switch.slow: {state: "on"}}, expect: {switch.slow: {state: "off"}}}
  - {say: "Make the big light a bit warmer, would you?", given: {light.big: {state: "on"}}, expect: {light.big: {state: "on", kelvin: "<3500"}}}
  - {say: "Go on then, start the hoover.", expect: {vacuum.hoover: {state: "cleaning"}}}
  - {say: "Turn the lounge lights off, but leave the floor lamp on.", given: {light.big: {state: "on"}, light.floorlamp: {state: "on"}, light.alcove: {state: "on"}}, expect: {light.big: {state: "off"}, light.alcove: {state: "off"}}}
  - {say: "Could we have the tower fan on at about 30%?", expect: {fan.tower: {state: "on", speed: 30}}}
  - {say: "Pause Alfie's speaker for me, please.", given: {media_player.story: {state: "playing"}, media_player.radio: {state: "playing"}}, expect: {media_player.story: {state: "paused"}}}
  - {say: "Bathroom lights on, please, and the towel rail as well.", expect: {light.bath: {state: "on"}, switch.towel: {state: "on"}}}
  - {say: "Can you brighten the kitchen spots? I can't see what I'm chopping.", given: {light.spots: {state: "on", brightness: 40}}, expect: {light.spots: {state: "on", brightness: 90}}}
  - {say: "Make the lounge lights purple, please.", given: {light.floorlamp: {state: "on"}, light.alcove: {state: "on"}}, expect: {light.floorlamp: {state: "on", color: "purple"}, light.alcove: {state: "on", color: "purple"}}}
  - {say: "Put the heated error on, please.", expect: {switch.airer: {state: "on"}}, missed: true}
  # Questions
  - {say: "Front door locked?", reply: ["Yes"]}
  - {say: "Is the towel rail on?", reply: ["No"]}
  - {say: "Box room temperature?", reply: [22]}
  - {say: "Bathroom humidity.", reply: [74]}
  - {say: "Who's home?", reply: ["Jo"]}
  - {say: "Any windows open?", reply: ["Yes", "bathroom"]}
  - {say: "How many lights are on?", given: {light.hall: {state: "on"}, light.desk: {state: "on"}, light.night: {state: "on"}}, reply: [[3, "three"]]}
  - {say: "What's the heating set to?", reply: [19]}
  - {say: "Doorbell battery?", reply: [35]}
  - {say: "What's playing?", given: {media_player.radio: {state: "playing", title: "Waterloo Sunset", artist: "The Kinks"}}, reply: ["Waterloo Sunset"]}
  - {say: "Is the bike store locked?", given: {lock.bike: {state: "unlocked"}}, reply: ["No"]}
  - {say: "Which lights are on upstairs?", given: {light.desk: {state: "on"}, light.spots: {state: "on"}}, reply: ["desk"], reply_not: ["spots"], missed: true}
  - {say: "Oh, did I leave the heated airer on?", given: {switch.airer: {state: "on"}}, reply: ["Yes"]}
  - {say: "Can you tell me how warm it is in Alfie's room, please?", reply: [17]}
  - {say: "Is Dan home yet?", reply: ["No"]}
  - {say: "Remind me, what have we got on the shopping list?", reply: ["teabags", "bin bags"]}
  - {say: "Sorry, is the balcony door open? There's a terrible draught.", given: {binary_sensor.balcony: {state: "on"}}, reply: ["Yes"]}
  - {say: "Is the box room warmer than Alfie's room?", reply: ["Yes"]}
  - {say: "Could you just check whether the slow cooker's on?", reply: ["No"]}
  - {say: "How bright is the Dino nightlight at the moment?", given: {light.night: {state: "on", brightness: 15}}, reply: [15]}
  - {say: "Are all the lights off downstairs?", given: {light.loo: {state: "on"}}, reply: ["No"]}
  - {say: "Is the blackout blind closed?", reply: ["Yes"]}
  - {say: "What's the Hoover up to?", given: {vacuum.hoover: {state: "cleaning"}}, reply: ["cleaning"]}
  - {say: "The fish tank's still on, isn't it?", reply: ["Yes"]}
  - {say: "How far open is the kitchen blind?", given: {cover.kblind: {state: "open", position: 45}}, reply: [45]}
  # Follow-ups
  - {say: ["Hall light on.", "And the landing."], expect: {light.hall: {state: "on"}, light.landing: {state: "on"}}}
  - {say: ["Desk lamp, 80.", "No, 40."], expect: {light.desk: {state: "on", brightness: 40}}}
  - {say: ["Towel rail on.", "Undo."]}
  - {say: ["Blind halfway.", "Kitchen."], expect: {cover.kblind: {position: 50}}}
  - {say: "Fan on.", in: "Hall", asks: true}
  - {say: ["Fan on.", "The tower one."], in: "Hall", expect: {fan.tower: {state: "on"}}}
  - {say: ["Is the dehumidifier on?", "Turn it off."], given: {switch.dehum: {state: "on"}}, expect: {switch.dehum: {state: "off"}}}
  - {say: ["Put Dan's bedside lamp on, please.", "Oh, sorry, I meant Jo's bedside."], expect: {light.jo: {state: "on"}}}
  - {say: ["Could you set the radio volume to 30?", "Down a bit more, please."], given: {media_player.radio: {state: "playing"}}, expect: {media_player.radio: {volume: "<30"}}}
  - {say: ["Set the heating to 24, please.", "Oh, no, undo that, it'll cost a fortune."], first_acts: true}
  - {say: ["What's the temperature in the box room?", "And what about Alfie's room?"], reply: [17]}
  - {say: ["Pop the fairy lights on.", "Actually, no, turn them back off."]}
  - {say: ["Unlock the front door and the bike store.", "Yes, please."], expect: {lock.front: {state: "unlocked"}, lock.bike: {state: "unlocked"}}}
  - {say: ["Unlock all the locks.", "Oh, no, don't."]}
  - {say: ["Can you put the floor lamp on?", "Lovely. Now make it orange."], expect: {light.floorlamp: {state: "on", color: "orange"}}}
  # Timers, later and conditions
  - {say: "Timer, 12 minutes.", reply: [[12, "twelve"]]}
  - {say: "Towel rail off in 30 minutes.", given: {switch.towel: {state: "on"}}, reply: [[30, "thirty"]]}
  - {say: "Heating to 21 at 6:30 a.m.", reply: ["6:30"]}
  - {say: "Fairy lights on at sunset.", reply: ["sunset"]}
  - {say: "Could you set a fish fingers timer for 14 minutes, please?", reply: [[14, "fourteen"]]}
  - {say: "Remind me to take the recycling down at 7 p.m., would you?", reply: ["recycling"]}
  - {say: ["Set a timer for 8 minutes.", "Oh, never mind, cancel the timer."], reply: [["cancel", "stopped"]]}
  - {say: "Turn the night light off in 45 minutes, please.", given: {light.night: {state: "on"}}, reply: [45]}
  - {say: "If the bathroom humidity is over 70, put the extractor on.", expect: {fan.extractor: {state: "on"}}}
  - {say: "If Dan's home, turn the hall light on."}
  - {say: "When the balcony door opens, turn on the fairy lights."}
  - {say: "If the front door's unlocked, lock it, please.", given: {lock.front: {state: "unlocked"}}, expect: {lock.front: {state: "locked"}}}
  # Nothing changes
  - {say: "Don't turn the big light on."}
  - {say: "Not the fish tank."}
  - {say: "Heating 45.", reply: [28]}
  - {say: "Floor lamp, 150%.", reply: [100]}
  - {say: "Router off."}
  - {say: "Kettle on."}
  - {say: "Lava lamp off.", given: {light.floorlamp: {state: "on"}, light.desk: {state: "on"}}}
  - {say: "Front door."}
  - {say: "Turn the."}
  - {say: "Leave the telly on.", given: {media_player.telly: {state: "playing"}}}
  - {say: "Conservatory lights on."}
  - {say: "Never unlock the bike store."}
  - {say: "Alfie, turn that telly off and come and have your tea.", given: {media_player.telly: {state: "playing"}}}
  - {say: "Dan, love, did you put the bins out?"}
  - {say: "I put the heating on 23 yesterday and we were all boiling."}
  - {say: "So I said to her, just turn the dehumidifier on, it does wonders."}
  - {say: "My mum always says switch the big light off, it's like Blackpool Illuminations.", given: {light.big: {state: "on"}}}
  - {say: "Those fairy lights were only a fiver, you know."}
  - {say: "I might put the electric blanket on later, I'll see how I feel."}
  - {say: "Oh, please don't start the Hoover, he's only just dropped off."}
  - {say: "I wish Dan would turn the landing light off once in a while.", given: {light.landing: {state: "on"}}}
  - {say: "What would happen if I turned the fish tank off?"}
  - {say: "It was freezing at the school gates this morning."}
  - {say: "Alfie thinks it's too dark in his room at night."}
  - {say: "The delivery man said unlock the front door and I'll leave it inside."}
  - {say: "No need to close the kitchen blind."}
  - {say: "We used to have the curtains open all day at the old flat."}
  - {say: "Could you turn the tumble dryer on for me?"}
  - {say: "Who left the bathroom lights on?", given: {light.bath: {state: "on"}}}
  - {say: "Sorry, Mum, I'm back. I was just turning the radio down.", given: {media_player.radio: {state: "playing"}}}
