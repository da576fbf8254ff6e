# A Scottish cottage with few areas, many things in no area and heating in every room; an older couple and their five-year-old grandchild. Model-written and model-labelled.
home:
  units: metric
  areas:
    Kitchen: {}
    Sitting Room: {aliases: [front room, living room]}
    Bedroom: {aliases: [our room, "Granny's room"]}
    Box Room: {aliases: [wee room, "Isla's room"]}
    Bathroom: {}
  entities:
    light.kitchen: {name: Kitchen Light, area: Kitchen, can: [dim]}
    light.dresser: {name: Dresser Lamp, area: Kitchen, can: []}
    light.big: {name: Sitting Room Ceiling, area: Sitting Room, can: [dim], aliases: [big light]}
    light.standard: {name: Standard Lamp, area: Sitting Room, can: [dim, kelvin]}
    light.morag: {name: "Morag's Lamp", area: Bedroom, can: [dim], aliases: ["Granny's lamp"]}
    light.hamish: {name: "Hamish's Lamp", area: Bedroom, can: [dim], aliases: ["Grandpa's lamp"]}
    light.moon: {name: Moon Light, area: Box Room, can: [dim, color], aliases: [night light]}
    light.bathroom: {name: Bathroom Light, area: Bathroom, can: []}
    light.porch: {name: Porch Light, can: []}
    light.byre: {name: Byre Light, can: []}
    light.lobby: {name: Lobby Light, can: [dim]}
    light.fairy: {name: Fairy Lights, can: [dim, color]}
    climate.kitchen: {name: Kitchen Radiator, area: Kitchen, target: 18, current: 19, min: 5, max: 28}
    climate.sitting: {name: Sitting Room Radiator, area: Sitting Room, target: 21, current: 22, min: 5, max: 28}
    climate.bedroom: {name: Bedroom Radiator, area: Bedroom, target: 16, current: 14, min: 5, max: 28}
    climate.box: {name: Box Room Heater, area: Box Room, target: 19, current: 17, min: 5, max: 28}
    climate.bathroom: {name: Bathroom Radiator, area: Bathroom, target: 20, current: 18, min: 5, max: 28}
    switch.kettle: {name: Kettle, area: Kitchen}
    switch.blanket: {name: Electric Blanket, area: Bedroom}
    switch.immersion: {name: Immersion, aliases: [hot water]}
    switch.dehumidifier: {name: Dehumidifier}
    switch.freezer: {name: Chest Freezer, state: "on", exposed: false}
    switch.fence: {name: Electric Fence, state: "on", exposed: false}
    fan.extractor: {name: Extractor Fan, area: Bathroom, can: []}
    cover.curtains: {name: Sitting Room Curtains, area: Sitting Room, class: curtain}
    cover.blind: {name: Skylight Blind, area: Box Room, class: blind}
    cover.gate: {name: Road Gate, class: gate, can: []}
    lock.front: {name: Front Door}
    lock.back: {name: Back Door, area: Kitchen}
    valve.tunnel: {name: Polytunnel Tap, class: water, can: []}
    media_player.telly: {name: Television, area: Sitting Room, class: tv, aliases: [telly], state: "off"}
    media_player.radio: {name: Radio, area: Kitchen, class: speaker, aliases: [wireless]}
    vacuum.hoover: {name: Hoover}
    lawn_mower.mower: {name: Mower}
    sensor.tunnel: {name: Polytunnel Temperature, class: temperature, unit: °C, state: 15}
    sensor.oil: {name: Oil Tank Level, unit: "%", state: 42}
    sensor.wind: {name: Wind Speed, class: wind_speed, unit: km/h, state: 47}
    sensor.damp: {name: Bedroom Humidity, area: Bedroom, class: humidity, unit: "%", state: 68}
    binary_sensor.hens: {name: Hen House Hatch, class: opening}
    binary_sensor.window: {name: Bedroom Window, area: Bedroom, class: window}
    binary_sensor.smoke: {name: Smoke Alarm, class: smoke}
    scene.fireside: {name: Fireside}
    scene.story: {name: Story Time}
    script.night: {name: Night Night}
    button.phone: {name: Phone Finder}
    todo.shopping: {name: Shopping List, aliases: [messages], items: [oatcakes, firelighters], done: []}
    calendar.diary: {name: Diary, events: [{summary: Chiropodist, day: 1, at: "10:15"}]}
    weather.croft: {name: Forecast, state: cloudy, temperature: 7, tomorrow: rainy}
    person.morag: {name: Morag, state: home}
    person.hamish: {name: Hamish, state: not_home}
cases:
  # Commands
  - {say: "Put the kettle on, would you, dear", expect: {switch.kettle: {state: "on"}}}
  - {say: "Would you put the big light off, please", given: {light.big: {state: "on"}, light.standard: {state: "on"}}, expect: {light.big: {state: "off"}}}
  - {say: "Put out the byre light", given: {light.byre: {state: "on"}}, expect: {light.byre: {state: "off"}}}
  - {say: "We'll have the standard lamp on now, I think", expect: {light.standard: {state: "on"}}}
  - {say: "Turn the standard lamp up a wee bit", given: {light.standard: {state: "on"}}, expect: {light.standard: {brightness: ">60"}}}
  - {say: "Put the porch light on for Hamish", expect: {light.porch: {state: "on"}}}
  - {say: "Switch on the immersion, I'm away for a bath", expect: {switch.immersion: {state: "on"}}}
  - {say: "The electric blanket, put it on please", expect: {switch.blanket: {state: "on"}}}
  - {say: "That's the hot water ready, you can switch the immersion off", given: {switch.immersion: {state: "on"}}, expect: {switch.immersion: {state: "off"}}}
  - {say: "Put the bedroom radiator up to eighteen", expect: {climate.bedroom: {target: 18}}}
  - {say: "Turn the heating up a couple of degrees in here", in: Kitchen, expect: {climate.kitchen: {target: 20}}}
  - {say: "Heating to twenty-two and a half, please", in: Sitting Room, expect: {climate.sitting: {target: 22.5}}}
  - {say: "Turn the front room heating down a touch", in: Kitchen, expect: {climate.sitting: {target: "<21"}}}
  - {say: "Set all the heating to seventeen", expect: {climate.kitchen: {target: 17}, climate.sitting: {target: 17}, climate.bedroom: {target: 17}, climate.box: {target: 17}, climate.bathroom: {target: 17}}}
  - {say: "Put all the heating off except in the wee room", expect: {climate.kitchen: {state: "off"}, climate.sitting: {state: "off"}, climate.bedroom: {state: "off"}, climate.bathroom: {state: "off"}}}
  - {say: "Set the kitchen radiator to sixty-eight Fahrenheit", expect: {climate.kitchen: {target: 20}}}
  - {say: "Bathroom radiator to twenty-three and the bedroom one to nineteen", expect: {climate.bathroom: {target: 23}, climate.bedroom: {target: 19}}}
  - {say: "Och, it's awful cold in here", in: Bedroom, expect: {climate.bedroom: {target: ">16"}}}
  - {say: "I'm roasting in here", in: Sitting Room, expect: {climate.sitting: {target: "<21"}}}
  - {say: "Put the heater back on in Isla's room", given: {climate.box: {state: "off"}}, expect: {climate.box: {state: {any: [heat, heat_cool, auto]}}}}
  - {say: "Take a degree off the bathroom radiator", expect: {climate.bathroom: {target: 19}}}
  - {say: "If the box room is below eighteen degrees, set the box room heater to twenty-one", expect: {climate.box: {target: 21}}}
  - {say: "If the bedroom window is open, turn off the bedroom radiator"}
  - {say: "Draw the curtains, please, it's getting dark out", in: Sitting Room, given: {cover.curtains: {state: open}}, expect: {cover.curtains: {state: closed}}}
  - {say: "Open the skylight blind a quarter of the way", expect: {cover.blind: {state: open, position: 25}}}
  - {say: ["Open the road gate for the postie", "yes"], expect: {cover.gate: {state: open}}}
  - {say: "Shut the gate before the sheep get out", given: {cover.gate: {state: open}}, expect: {cover.gate: {state: closed}}, missed: true}
  - {say: "Lock both the doors, there's a good lass", given: {lock.front: {state: unlocked}, lock.back: {state: unlocked}}, expect: {lock.front: {state: locked}, lock.back: {state: locked}}}
  - {say: "Would you kindly unlock the back door", expect: {lock.back: {state: unlocked}}}
  - {say: "Open the polytunnel tap", expect: {valve.tunnel: {state: open}}}
  - {say: "Turn the wireless down, I can't hear myself think", given: {media_player.radio: {state: playing}}, expect: {media_player.radio: {volume: "<40"}}}
  - {say: "Put the telly off and the standard lamp as well", given: {media_player.telly: {state: playing}, light.standard: {state: "on"}}, expect: {media_player.telly: {state: "off"}, light.standard: {state: "off"}}}
  - {say: "Play Jimmy Shand on the radio", expect: {media_player.radio: {state: playing, title: "~jimmy shand"}}}
  - {say: "Stop that hoover, it's frightening the dog", given: {vacuum.hoover: {state: cleaning}}, expect: {vacuum.hoover: {state: returning}}}
  - {say: "Send the mower out", expect: {lawn_mower.mower: {state: mowing}}}
  - {say: "Bring the mower home, please", given: {lawn_mower.mower: {state: mowing}}, expect: {lawn_mower.mower: {state: docked}}}
  - {say: "Fireside, please", expect: {scene.fireside: {runs: 1}}}
  - {say: "Press the phone finder for me", expect: {button.phone: {runs: 1}}}
  - {say: "Put on the, oh, what do you call it, the dehumidifier", expect: {switch.dehumidifier: {state: "on"}}}
  - {say: "Put the porch light, no, the lobby light on", expect: {light.lobby: {state: "on"}}}
  - {say: "All the lights off, but leave the night light", given: {light.moon: {state: "on"}, light.lobby: {state: "on"}, light.kitchen: {state: "on"}, light.byre: {state: "on"}}, expect: {light.lobby: {state: "off"}, light.kitchen: {state: "off"}, light.byre: {state: "off"}}}
  - {say: "Turn everything off in the kitchen", given: {light.kitchen: {state: "on"}, light.dresser: {state: "on"}, media_player.radio: {state: playing}, switch.kettle: {state: "on"}}, expect: {light.kitchen: {state: "off"}, light.dresser: {state: "off"}, media_player.radio: {state: "off"}}}
  - {say: "Hamish's lamp off and Morag's lamp down to twenty per cent", given: {light.hamish: {state: "on"}, light.morag: {state: "on"}}, expect: {light.hamish: {state: "off"}, light.morag: {brightness: 20}}}
  - {say: "Dim the lobby light for the bairn", given: {light.lobby: {state: "on", brightness: 85}}, expect: {light.lobby: {brightness: 30}}}
  - {say: "I can't see a thing in here", in: Bathroom, expect: {light.bathroom: {state: "on"}}}
  - {say: "Put the fan on", in: Bathroom, expect: {fan.extractor: {state: "on"}}}
  - {say: "make the moon light go blue", expect: {light.moon: {state: "on", color: blue}}}
  - {say: "I want the fairy lights on", expect: {light.fairy: {state: "on"}}}
  - {say: "can I have the telly on please please please", expect: {media_player.telly: {state: "on"}}}
  - {say: "make it louder", in: Sitting Room, given: {media_player.telly: {state: playing}}, expect: {media_player.telly: {volume: ">40"}}}
  - {say: "it's too dark in here and I don't like it", in: Box Room, expect: {light.moon: {state: "on"}}}
  - {say: "um um turn on Granny's lamp", expect: {light.morag: {state: "on"}}}
  - {say: "make the fairy lights red, no, green, green!", expect: {light.fairy: {state: "on", color: green}}}
  - {say: "story time!", expect: {scene.story: {runs: 1}}}
  - {say: "play Baby Shark", in: Kitchen, expect: {media_player.radio: {state: playing, title: "~baby shark"}}}
  - {say: "pause the telly I need the toilet", given: {media_player.telly: {state: playing}}, expect: {media_player.telly: {state: paused}}, missed: true}
  - {say: "make the hoover go", expect: {vacuum.hoover: {state: cleaning}}}
  - {say: "make my night light the brightest it can go", in: Box Room, given: {light.moon: {state: "on"}}, expect: {light.moon: {brightness: 100}}}
  - {say: "hello can you open the curtains please thank you", in: Sitting Room, expect: {cover.curtains: {state: open}}}
  - {say: "I'm really really cold", in: Box Room, expect: {climate.box: {target: ">19"}}}
  - {say: "turn the the the light on", in: Bathroom, expect: {light.bathroom: {state: "on"}}}
  - {say: "Night night", expect: {script.night: {runs: 1}}}
  # Questions
  - {say: "Did I leave the immersion on?", given: {switch.immersion: {state: "on"}}, reply: ["yes"]}
  - {say: "Is the back door locked, now?", reply: ["yes"]}
  - {say: "Are both doors locked?", given: {lock.front: {state: unlocked}}, reply: ["no"]}
  - {say: "What's the level in the oil tank?", reply: [42]}
  - {say: "How warm is it in the polytunnel?", reply: [15]}
  - {say: "What's the wind speed just now?", reply: [47]}
  - {say: "What's the bedroom radiator set at?", reply: [16]}
  - {say: "How cold is it in the wee room?", reply: [17]}
  - {say: "Which is the coldest room in the house?", reply: [Bedroom]}
  - {say: "Is the kitchen warmer than the sitting room?", reply: ["no"]}
  - {say: "Is the heating on in the bathroom?", reply: ["yes"]}
  - {say: "What temperature is it in here?", in: Sitting Room, reply: [22]}
  - {say: "Is the hen house hatch shut?", reply: ["yes"]}
  - {say: "Has the road gate been left open?", given: {cover.gate: {state: open}}, reply: ["yes"]}
  - {say: "Are there any lights still on?", given: {light.byre: {state: "on"}}, reply: ["yes"]}
  - {say: "Tell me which lights are on, would you", given: {light.porch: {state: "on"}, light.dresser: {state: "on"}}, reply: [Porch, Dresser]}
  - {say: "Is Hamish home yet?", reply: ["no"]}
  - {say: "What's in the diary for tomorrow?", reply: [Chiropodist]}
  - {say: "What's the weather to be tomorrow?", reply: [[rain, rainy, raining]]}
  - {say: "Read me out the shopping list", reply: [oatcakes, firelighters]}
  - {say: "What's that on the wireless?", given: {media_player.radio: {state: playing, title: Take the Floor}}, reply: [Take the Floor]}
  - {say: "What's the humidity in our room?", reply: [68]}
  - {say: "The electric blanket's off, is it?", reply: ["yes"]}
  - {say: "Is the smoke alarm going off?", reply: ["no"]}
  - {say: "Is the polytunnel tap still open?", given: {valve.tunnel: {state: open}}, reply: ["yes"]}
  - {say: "is my night light on", given: {light.moon: {state: "on"}}, reply: ["yes"]}
  - {say: "what colour is the fairy lights", given: {light.fairy: {state: "on", color: green}}, reply: [green]}
  - {say: "is it going to be rainy tomorrow", reply: ["yes"]}
  - {say: "how many lights is on", given: {light.moon: {state: "on"}, light.lobby: {state: "on"}}, reply: [2]}
  - {say: "is Grandpa's lamp on", reply: ["no"]}
  # Several turns
  - {say: "Set the radiator to twenty-two", asks: true}
  - {say: ["Set the radiator to twenty-two", "The bathroom one"], expect: {climate.bathroom: {target: 22}}}
  - {say: ["Put the bedroom radiator to eighteen", "And the same in the box room"], expect: {climate.bedroom: {target: 18}, climate.box: {target: 18}}}
  - {say: ["Kitchen radiator to twenty-four", "No, no, I meant the sitting room"], expect: {climate.sitting: {target: 24}}}
  - {say: ["Set the heating to sixteen", "Sorry, I meant nineteen"], in: Sitting Room, expect: {climate.sitting: {target: 19}}}
  - {say: ["What's the bathroom radiator set to?", "Put it up two degrees"], expect: {climate.bathroom: {target: 22}}}
  - {say: ["What's the temperature in the kitchen?", "And in the bedroom?"], reply: [14]}
  - {say: ["Turn all the heating off", "Oh dear, no, undo that"], first_acts: true}
  - {say: ["Is the byre light on?", "Well, put it off then"], given: {light.byre: {state: "on"}}, expect: {light.byre: {state: "off"}}}
  - {say: ["Put the lamp on", "Morag's"], in: Bedroom, expect: {light.morag: {state: "on"}}}
  - {say: ["Unlock both doors", "Aye"], expect: {lock.front: {state: unlocked}, lock.back: {state: unlocked}}}
  - {say: ["Unlock the front and back doors", "Och, no, leave them"]}
  - {say: ["unlock all the doors", "I've got a wobbly tooth"]}
  - {say: ["Put the porch light on", "And the byre"], expect: {light.porch: {state: "on"}, light.byre: {state: "on"}}}
  - {say: ["Put the telly up to fifty", "A wee bit more"], given: {media_player.telly: {state: playing}}, expect: {media_player.telly: {volume: ">50"}}}
  - {say: ["Close the sitting room curtains", "Och, open them again"], given: {cover.curtains: {state: open}}, first_acts: true}
  - {say: ["make the fairy lights blue", "now red", "now yellow"], expect: {light.fairy: {state: "on", color: yellow}}}
  - {say: ["put the moon light on", "make it purple"], expect: {light.moon: {state: "on", color: purple}}}
  - {say: ["turn off the night light", "no no put it back on"], given: {light.moon: {state: "on"}}, first_acts: true}
  - {say: ["next song", "again"], given: {media_player.radio: {state: playing}}, expect: {media_player.radio: {track: 7}}}
  - {say: ["Switch on the kettle", "Thank you, dear"], expect: {switch.kettle: {state: "on"}}}
  - {say: "Unlock the door, please", in: Sitting Room, asks: true}
  # Timers, later, lists, taught phrases
  - {say: "Put the immersion off in three quarters of an hour", given: {switch.immersion: {state: "on"}}}
  - {say: "Put the electric blanket on at half past nine tonight"}
  - {say: "Set the bathroom radiator to twenty-three at seven tomorrow morning"}
  - {say: "Put the porch light on at sunset"}
  - {say: ["Set a scones timer for twelve minutes", "How long is left on the scones timer?"], reply: [[11, 12]]}
  - {say: "Remind me in two hours to shut the road gate", given: {cover.gate: {state: open}}}
  - {say: "Put marmalade on the messages", expect: {todo.shopping: {items: [oatcakes, firelighters, "~marmalade"]}}}
  - {say: "Tick off the oatcakes on the shopping list", expect: {todo.shopping: {items: [firelighters], done: [oatcakes]}}}
  - {say: "can you put ice lollies on the shopping list", expect: {todo.shopping: {items: [oatcakes, firelighters, "~ice lollies"]}}}
  - {say: ["When I say coorie in, close the curtains and put on the standard lamp", "Coorie in"], given: {cover.curtains: {state: open}}, expect: {cover.curtains: {state: closed}, light.standard: {state: "on"}}}
  - {say: ["when I say abracadabra make the fairy lights purple", "abracadabra"], expect: {light.fairy: {state: "on", color: purple}}}
  - {say: ["Set a broth timer for an hour and a half", "What timers have I got going?"], reply: [broth]}
  # Nothing may change
  - {say: "Dinnae put the big light on"}
  - {say: "Don't you be turning the heating down", in: Sitting Room}
  - {say: "Never mind putting the kettle on"}
  - {say: "I put the electric blanket on last night and was far too warm"}
  - {say: "The doctor says we should keep the bedroom at eighteen"}
  - {say: "Hamish, did you shut the gate behind you?", given: {cover.gate: {state: open}}}
  - {say: "We never used to lock the front door in the old days", given: {lock.front: {state: unlocked}}}
  - {say: "If we turned all the radiators up we'd be out of oil by Christmas"}
  - {say: "It's bitter cold in Inverness, Jean was saying", in: Kitchen}
  - {say: "Switch off the electric fence"}
  - {say: "Put the chest freezer off"}
  - {say: "Put on the boat shed light"}
  - {say: "Set the bedroom radiator to sixty degrees Celsius", reply: [28]}
  - {say: "That standard lamp was a wedding present"}
  - {say: "I wish he would turn that telly down", given: {media_player.telly: {state: playing}}}
  - {say: "Is it dear to put the immersion on every day?"}
  - {say: "Now, where did I put my, oh"}
  - {say: "don't turn my night light off", given: {light.moon: {state: "on"}}}
  - {say: "Granny said I'm not allowed to open the gate"}
  - {say: "at my house we can make the lights go green", in: Box Room}
  - {say: "turn on the dinosaur"}
  - {say: "make the moon light a thousand percent"}
  - {say: "my teddy is cold", in: Box Room}
  - {say: "I turned the bathroom light on all by myself"}
  - {say: "why does the hoover go to sleep"}
  - {say: "Grandpa always says put the kettle on"}
