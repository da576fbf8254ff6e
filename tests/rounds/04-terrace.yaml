# A British terrace on three floors with possessive names and numbered lamps; a roundabout grandparent and a slangy teenager. Model-written and model-labelled.
home:
  units: metric
  floors: {Ground Floor: [downstairs], First Floor: [middle floor], Top Floor: [second floor]}
  areas:
    Hall: {floor: Ground Floor, aliases: [passage]}
    Front Room: {floor: Ground Floor, aliases: [lounge]}
    Dining Room: {floor: Ground Floor, aliases: [back room]}
    Kitchen: {floor: Ground Floor}
    Landing: {floor: First Floor}
    Nan's Room: {floor: First Floor}
    Mum and Dad's Room: {floor: First Floor}
    Bathroom: {floor: First Floor}
    Callum's Room: {floor: Top Floor}
    Dad's Study: {floor: Top Floor}
    Back Yard: {}
  entities:
    light.hall: {name: Hall Light, area: Hall, can: []}
    light.big: {name: Big Light, area: Front Room, can: [dim]}
    light.lamp1: {name: Lamp 1, area: Front Room, can: [dim]}
    light.lamp2: {name: Lamp 2, area: Front Room, can: [dim]}
    light.lamp3: {name: Lamp 3, area: Front Room, can: [dim, color, kelvin]}
    light.lamp4: {name: Lamp 4, area: Dad's Study, can: [dim]}
    light.lamp5: {name: Lamp 5, area: Dad's Study, can: [dim]}
    light.pendant: {name: Dining Pendant, area: Dining Room, can: [dim]}
    light.spots: {name: Kitchen Spotlights, area: Kitchen, can: [dim], aliases: [spots]}
    light.landing: {name: Landing Light, area: Landing, can: [dim]}
    light.nan_ceiling: {name: Nan's Ceiling Light, area: Nan's Room, can: [dim]}
    light.nan_reading: {name: Nan's Reading Lamp, area: Nan's Room, can: [dim, kelvin]}
    light.mum: {name: Mum's Lamp, area: Mum and Dad's Room, can: [dim]}
    light.dad: {name: Dad's Lamp, area: Mum and Dad's Room, can: [dim]}
    light.bath: {name: Bathroom Light, area: Bathroom, can: []}
    light.cal_ceiling: {name: Callum's Ceiling Light, area: Callum's Room, can: [dim]}
    light.leds: {name: Callum's LEDs, area: Callum's Room, can: [dim, color]}
    light.yard: {name: Yard Light, area: Back Yard, can: []}
    switch.kettle: {name: Kettle, area: Kitchen}
    switch.blanket: {name: Nan's Electric Blanket, area: Nan's Room}
    switch.towel: {name: Towel Rail, area: Bathroom}
    switch.straighteners: {name: Mum's Straighteners, area: Mum and Dad's Room}
    switch.immersion: {name: Immersion Heater, area: Landing, aliases: [immersion]}
    switch.router: {name: Router, area: Hall, state: "on", exposed: false}
    fan.extractor: {name: Extractor Fan, area: Bathroom, can: []}
    fan.cal_fan: {name: Callum's Fan, area: Callum's Room}
    cover.front_curtains: {name: Front Room Curtains, area: Front Room, class: curtain}
    cover.nan_curtains: {name: Nan's Curtains, area: Nan's Room, class: curtain}
    cover.cal_blind: {name: Callum's Blind, area: Callum's Room, class: blind}
    cover.gate: {name: Alley Gate, area: Back Yard, class: gate, can: []}
    lock.front_door: {name: Front Door, area: Hall}
    lock.back_door: {name: Back Door, area: Kitchen}
    valve.tap: {name: Outside Tap, area: Back Yard, class: water, can: []}
    climate.heating: {name: Heating, area: Hall, aliases: [central heating], state: heat, target: 19, current: 18, min: 7, max: 28}
    media_player.telly: {name: Telly, area: Front Room, class: tv, aliases: [television], state: "off"}
    media_player.radio: {name: Nan's Radio, area: Kitchen, aliases: [wireless], state: "off"}
    media_player.cal_speaker: {name: Callum's Speaker, area: Callum's Room, class: speaker, state: "off"}
    vacuum.hoover: {name: Hoover, area: Dining Room}
    scene.cosy: {name: Cosy Evening}
    scene.gaming: {name: Gaming Mode}
    script.tea: {name: Tea Bell}
    button.phone: {name: Nan's Phone Finder}
    todo.shopping: {name: Shopping List, items: [teabags, marmalade, bin bags]}
    calendar.family: {name: Family Calendar, events: [{summary: Chiropodist, day: 1, at: "10:30", location: Health Centre}, {summary: Parents Evening, day: 3, at: "18:00"}]}
    weather.forecast: {name: Forecast, state: cloudy, temperature: 9, tomorrow: rainy}
    sensor.nan_temp: {name: Nan's Room Temperature, area: Nan's Room, class: temperature, unit: °C, state: 17.5}
    sensor.cal_temp: {name: Callum's Room Temperature, area: Callum's Room, class: temperature, unit: °C, state: 23}
    sensor.front_temp: {name: Front Room Temperature, area: Front Room, class: temperature, unit: °C, state: 20.5}
    sensor.bath_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 74}
    sensor.cal_battery: {name: Callum's Phone Battery, class: battery, unit: "%", state: 12}
    binary_sensor.bath_window: {name: Bathroom Window, area: Bathroom, class: window, state: "on"}
    binary_sensor.kitchen_window: {name: Kitchen Window, area: Kitchen, class: window}
    person.maureen: {name: Maureen, state: home}
    person.callum: {name: Callum, state: home}
    person.joanne: {name: Joanne, state: not_home}
    person.steve: {name: Steve, state: not_home}
cases:
  # Commands
  - {say: "I wonder if you'd be good enough to put the big light on for me, dear", in: "Front Room", expect: {light.big: {state: "on"}}}
  - {say: "Now then, if it's not too much trouble, could you pop the kettle on", expect: {switch.kettle: {state: "on"}}}
  - {say: "I'm going up in a minute, so would you put the landing light on for me please", in: "Hall", expect: {light.landing: {state: "on"}}}
  - {say: "What I'd like you to do, if you would, is draw the curtains shut in the front room", given: {cover.front_curtains: {state: "open"}}, expect: {cover.front_curtains: {state: "closed"}}, missed: true}
  - {say: "Would you mind ever so much switching on the electric blanket, there's a love", expect: {switch.blanket: {state: "on"}}}
  - {say: "I can't find my glasses anywhere, so put the reading lamp on, would you", in: "Nan's Room", expect: {light.nan_reading: {state: "on"}}}
  - {say: "Oh, it's perishing in here, I'm absolutely frozen", in: "Hall", expect: {climate.heating: {target: ">19"}}}
  - {say: "I think we'll have the heating at twenty-one, please, if it's all the same to you", expect: {climate.heating: {target: 21}}}
  - {say: "Could you put the central heating up by a couple of degrees, only my hands have gone cold", expect: {climate.heating: {target: 21}}}
  - {say: "Put the heating to sixty-eight Fahrenheit, would you, dear", expect: {climate.heating: {target: 20}}}
  - {say: "Do you think you could turn the television down a little bit, I can't hear myself think", given: {media_player.telly: {state: "playing"}}, expect: {media_player.telly: {volume: "<40"}}}
  - {say: "Be a dear and switch the wireless off, I've heard quite enough", given: {media_player.radio: {state: "playing"}}, expect: {media_player.radio: {state: "off"}}}
  - {say: "Let's have lamp number two on, and lamp number three as well while you're at it", expect: {light.lamp2: {state: "on"}, light.lamp3: {state: "on"}}}
  - {say: "Before I forget, would you lock the back door for me, thank you very much", given: {lock.back_door: {state: "unlocked"}}, expect: {lock.back_door: {state: "locked"}}}
  - {say: ["That'll be the nurse, so would you unlock the front door please", "yes"], expect: {lock.front_door: {state: "unlocked"}}}
  - {say: "Well, I'm off to bed, so you can turn all the downstairs lights off now", given: {light.hall: {state: "on"}, light.big: {state: "on"}, light.spots: {state: "on"}, light.landing: {state: "on"}}, expect: {light.hall: {state: "off"}, light.big: {state: "off"}, light.spots: {state: "off"}}}
  - {say: "I'd like all the lights off in the front room, please, all except lamp one", given: {light.big: {state: "on"}, light.lamp1: {state: "on"}, light.lamp2: {state: "on"}, light.lamp3: {state: "on"}}, expect: {light.big: {state: "off"}, light.lamp2: {state: "off"}, light.lamp3: {state: "off"}}}
  - {say: "Put the light on in the, oh, what do you call it, the back room", expect: {light.pendant: {state: "on"}}}
  - {say: "It's ever so dark in here, I can hardly see what I'm doing", in: "Kitchen", expect: {light.spots: {state: "on"}}}
  - {say: "Would you open Nan's curtains about halfway for me, that'll be plenty", expect: {cover.nan_curtains: {state: "open", position: 50}}}
  - {say: "If the back door isn't locked, would you be so kind as to lock it", given: {lock.back_door: {state: "unlocked"}}, expect: {lock.back_door: {state: "locked"}}}
  - {say: "If the bathroom window's open then you'd better turn the heating off", expect: {climate.heating: {state: "off"}}}
  - {say: "If the kitchen window is open, dear, turn the heating off, would you"}
  - {say: "I should think it's about time the hoover went round, so start the hoover please", expect: {vacuum.hoover: {state: "cleaning"}}}
  - {say: "Oh, do stop that hoover, it's getting right under my feet", given: {vacuum.hoover: {state: "cleaning"}}, expect: {vacuum.hoover: {state: "returning"}}}
  - {say: "Would you put the towel rail on, and the immersion too, because I'm having a bath", expect: {switch.towel: {state: "on"}, switch.immersion: {state: "on"}}}
  - {say: "She's gone and left them on again, turn off Mum's straighteners, would you", given: {switch.straighteners: {state: "on"}}, expect: {switch.straighteners: {state: "off"}}}
  - {say: "Could I trouble you to make the reading lamp just a touch brighter", in: "Nan's Room", given: {light.nan_reading: {state: "on", brightness: 40}}, expect: {light.nan_reading: {brightness: ">40"}}}
  - {say: "Switch on lamp one, no, I tell a lie, lamp two", expect: {light.lamp2: {state: "on"}}}
  - {say: "I've finished with the watering now, so you can close the outside tap", given: {valve.tap: {state: "open"}}, expect: {valve.tap: {state: "closed"}}}
  - {say: ["Would you open the alley gate for the window cleaner, please", "yes"], expect: {cover.gate: {state: "open"}}}
  - {say: "I think Cosy Evening would be nice, put that on for us please", expect: {scene.cosy: {runs: 1}}}
  - {say: "Would you press Nan's phone finder for me, I've put it down somewhere again", expect: {button.phone: {runs: 1}}}
  - {say: "When you've a moment, dear, the light in the passage wants switching off, please", given: {light.hall: {state: "on"}}, expect: {light.hall: {state: "off"}}, missed: true}
  - {say: "yo whack the LEDs on", in: "Callum's Room", expect: {light.leds: {state: "on"}}}
  - {say: "make my LEDs purple bruv", in: "Callum's Room", expect: {light.leds: {state: "on", color: "purple"}}}
  - {say: "kill the lights", in: "Callum's Room", given: {light.cal_ceiling: {state: "on"}, light.leds: {state: "on"}, light.landing: {state: "on"}}, expect: {light.cal_ceiling: {state: "off"}, light.leds: {state: "off"}}}
  - {say: "LEDs red and like twenty percent", in: "Callum's Room", expect: {light.leds: {state: "on", color: "red", brightness: 20}}}
  - {say: "crank the speaker up", in: "Callum's Room", given: {media_player.cal_speaker: {state: "playing"}}, expect: {media_player.cal_speaker: {volume: ">40"}}}
  - {say: "skip this one, it's well mid", in: "Callum's Room", given: {media_player.cal_speaker: {state: "playing"}}, expect: {media_player.cal_speaker: {track: 6}}}
  - {say: "pause that a sec", in: "Callum's Room", given: {media_player.cal_speaker: {state: "playing"}, media_player.radio: {state: "playing"}}, expect: {media_player.cal_speaker: {state: "paused"}}}
  - {say: "oi play Stormzy on Callum's speaker", given: {media_player.cal_speaker: {state: "idle"}}, expect: {media_player.cal_speaker: {state: "playing", title: "~stormzy"}}}
  - {say: "fan on full blast mate", in: "Callum's Room", expect: {fan.cal_fan: {state: "on", speed: 100}}}
  - {say: "shut the blind fam", in: "Callum's Room", given: {cover.cal_blind: {state: "open"}}, expect: {cover.cal_blind: {state: "closed"}}}
  - {say: "gaming mode", expect: {scene.gaming: {runs: 1}}}
  - {say: "bro just mute the telly", given: {media_player.telly: {state: "playing"}}, expect: {media_player.telly: {muted: true}}}
  - {say: "turn everything off in here yeah", in: "Callum's Room", given: {light.cal_ceiling: {state: "on"}, light.leds: {state: "on"}, fan.cal_fan: {state: "on"}, light.lamp4: {state: "on"}, media_player.cal_speaker: {state: "playing"}, cover.cal_blind: {state: "open"}}, expect: {light.cal_ceiling: {state: "off"}, light.leds: {state: "off"}, fan.cal_fan: {state: "off"}, media_player.cal_speaker: {state: "off"}}}
  - {say: "top floor lights off, cheers", given: {light.leds: {state: "on"}, light.lamp4: {state: "on"}, light.lamp5: {state: "on"}, light.landing: {state: "on"}}, expect: {light.leds: {state: "off"}, light.lamp4: {state: "off"}, light.lamp5: {state: "off"}}}
  - {say: "stick the extractor on real quick", expect: {fan.extractor: {state: "on"}}}
  - {say: "can you like dim the big light or whatever", given: {light.big: {state: "on", brightness: 100}}, expect: {light.big: {brightness: 30}}}
  - {say: "lamps four and five off ta", given: {light.lamp3: {state: "on"}, light.lamp4: {state: "on"}, light.lamp5: {state: "on"}}, expect: {light.lamp4: {state: "off"}, light.lamp5: {state: "off"}}}
  - {say: "make the lounge lights blue innit", in: "Front Room", expect: {light.lamp3: {state: "on", color: "blue"}}}
  - {say: "it's bare dark in here", in: "Landing", expect: {light.landing: {state: "on"}}}
  - {say: "bang the spots on and chuck the kettle on", in: "Kitchen", expect: {light.spots: {state: "on"}, switch.kettle: {state: "on"}}}
  - {say: "knock lamp 3 down by 20 percent", given: {light.lamp3: {state: "on", brightness: 70}}, expect: {light.lamp3: {brightness: 50}}}
  - {say: "dads lamp off, mums lamp on", given: {light.dad: {state: "on"}}, expect: {light.dad: {state: "off"}, light.mum: {state: "on"}}}
  - {say: "lock both doors for us yeah", given: {lock.front_door: {state: "unlocked"}, lock.back_door: {state: "unlocked"}}, expect: {lock.front_door: {state: "locked"}, lock.back_door: {state: "locked"}}}
  - {say: "telly volume 25, actually nah, 15", given: {media_player.telly: {state: "playing"}}, expect: {media_player.telly: {volume: 15}}}
  - {say: "pause the hoover man, I'm on a call", given: {vacuum.hoover: {state: "cleaning"}}, expect: {vacuum.hoover: {state: "paused"}}}
  - {say: "turn off whatever lights are still on on the first floor", given: {light.landing: {state: "on"}, light.bath: {state: "on"}, light.mum: {state: "on"}, light.big: {state: "on"}}, expect: {light.landing: {state: "off"}, light.bath: {state: "off"}, light.mum: {state: "off"}}}
  - {say: "run the tea bell, safe", expect: {script.tea: {runs: 1}}, missed: true}
  - {say: "turn on dads study pls", expect: {light.lamp4: {state: "on"}, light.lamp5: {state: "on"}}}
  # Questions
  - {say: "Now, I can't for the life of me remember, is the back door locked?", reply: ["yes"]}
  - {say: "Could you tell me, dear, whether the front door is locked or have I forgotten?", given: {lock.front_door: {state: "unlocked"}}, reply: [["no", "unlocked", "not locked"]], missed: true}
  - {say: "I was just wondering what the temperature is in Nan's room at the moment", reply: ["17.5"]}
  - {say: "Did I leave the electric blanket on, do you know?", given: {switch.blanket: {state: "on"}}, reply: ["yes"]}
  - {say: "Would you happen to know what the heating is set to just now?", reply: ["19"]}
  - {say: "I want to peg the washing out, so is it going to rain tomorrow?", reply: ["yes"]}
  - {say: "Remind me, dear, what have we got on the calendar for tomorrow?", reply: ["Chiropodist"]}
  - {say: "What time is it I'm supposed to be at the chiropodist?", reply: ["10:30"]}
  - {say: "Has our Joanne got home yet, do you know?", reply: ["no"]}
  - {say: "There's a draught coming from somewhere, which windows are open?", reply: ["Bathroom"], reply_not: ["Kitchen"]}
  - {say: "Would you read me out what's on the shopping list, nice and slowly", reply: ["teabags", "marmalade", "bin bags"]}
  - {say: "Just out of interest, which is the coldest room in the house?", reply: ["Nan's Room"]}
  - {say: "Before I go up, are there any lights still on downstairs?", given: {light.pendant: {state: "on"}}, reply: ["yes"]}
  - {say: "Tell me something, is it warmer in the front room than it is in Nan's room?", reply: ["yes"]}
  - {say: "I don't suppose you could tell me what the weather's doing today?", reply: ["cloudy"]}
  - {say: "Is that alley gate shut, dear, can you tell?", given: {cover.gate: {state: "open"}}, reply: ["no"]}
  - {say: "yo who's home", reply: ["Maureen", "Callum"]}
  - {say: "is Steve in or nah", reply: ["no"]}
  - {say: "what's this tune called", in: "Callum's Room", given: {media_player.cal_speaker: {state: "playing", title: "Night Bus", artist: "Kestrel"}}, reply: ["Night Bus"]}
  - {say: "who's this song by", given: {media_player.cal_speaker: {state: "playing", title: "Concrete", artist: "Marlo"}}, reply: ["Marlo"]}
  - {say: "how hot is it in here bruv", in: "Callum's Room", reply: ["23"]}
  - {say: "what's Callum's phone battery on", reply: ["12"]}
  - {say: "are mums straighteners still on", reply: ["no"]}
  - {say: "how many lights are on rn", given: {light.leds: {state: "on"}, light.lamp1: {state: "on"}, light.hall: {state: "on"}, light.bath: {state: "on"}}, reply: ["4"]}
  - {say: "which lamps are on in the lounge", given: {light.lamp2: {state: "on"}, light.lamp4: {state: "on"}}, reply: ["Lamp 2"], reply_not: ["Lamp 4"]}
  - {say: "how bright's lamp five", given: {light.lamp5: {state: "on", brightness: 35}}, reply: ["35"]}
  - {say: "wait is the immersion on", given: {switch.immersion: {state: "on"}}, reply: ["yes"]}
  - {say: "how loud's the telly", given: {media_player.telly: {state: "playing", volume: 65}}, reply: ["65"]}
  - {say: "what's the humidity in the bathroom, it's like a sauna", reply: ["74"]}
  - {say: "are all the doors locked yeah?", given: {lock.back_door: {state: "unlocked"}}, reply: ["no"]}
  - {say: "is lamp 1 off", given: {light.lamp2: {state: "on"}}, reply: ["yes"]}
  # Several turns
  - {say: ["Would you put the lamp on for me, dear", "Oh, the second one, lamp two"], in: "Front Room", expect: {light.lamp2: {state: "on"}}}
  - {say: "Could you switch the lamp on in Mum and Dad's room, if you'd be so kind", asks: true}
  - {say: ["Unlock the door for me, would you, there's a good machine", "The back one, dear", "yes"], expect: {lock.back_door: {state: "unlocked"}}}
  - {say: ["Would you please unlock the front door and the back door", "Yes, that's right"], expect: {lock.front_door: {state: "unlocked"}, lock.back_door: {state: "unlocked"}}}
  - {say: ["I'd like you to unlock both of the doors, please", "Well, I'm not sure, now you come to mention it"]}
  - {say: ["Put the hall light on for me, please", "And the landing as well, if you would"], expect: {light.hall: {state: "on"}, light.landing: {state: "on"}}}
  - {say: ["Would you put lamp one on, dear", "Oh, silly me, I meant lamp three"], expect: {light.lamp3: {state: "on"}}}
  - {say: ["Set the heating to twenty-four, would you", "No, that's too dear, make it twenty"], expect: {climate.heating: {target: 20}}, missed: true}
  - {say: ["Turn the television off, would you please, and thank you", "Oh dear, no, undo that"], given: {media_player.telly: {state: "on"}}, first_acts: true}
  - {say: ["Is the towel rail on, do you know?", "Well, would you put it on then, please"], expect: {switch.towel: {state: "on"}}}
  - {say: ["What's the temperature in the front room, dear?", "And what about in Callum's room?"], reply: ["23"]}
  - {say: ["Could you put the yard light on while I see to the bins", "That's me done, you can turn it off again"], first_acts: true}
  - {say: ["LEDs green", "nah blue"], in: "Callum's Room", expect: {light.leds: {state: "on", color: "blue"}}}
  - {say: ["turn the speaker down by 10", "bit more"], in: "Callum's Room", given: {media_player.cal_speaker: {state: "playing", volume: 70}}, expect: {media_player.cal_speaker: {volume: "<60"}}}
  - {say: ["lamp on", "five"], in: "Dad's Study", expect: {light.lamp5: {state: "on"}}}
  - {say: ["big light off", "my bad, undo that"], given: {light.big: {state: "on"}}, first_acts: true}
  - {say: "unlock all the doors", asks: true}
  - {say: ["unlock all the doors bro", "nah leave it"]}
  - {say: ["fan to 30", "actually make it 60"], in: "Callum's Room", expect: {fan.cal_fan: {state: "on", speed: 60}}}
  - {say: ["open the curtains", "front room ones"], expect: {cover.front_curtains: {state: "open"}}}
  - {say: ["is the front door locked", "bruh lock it then"], given: {lock.front_door: {state: "unlocked"}}, expect: {lock.front_door: {state: "locked"}}}
  - {say: ["lamp 4 on 80", "same for lamp 5"], expect: {light.lamp4: {state: "on", brightness: 80}, light.lamp5: {state: "on", brightness: 80}}}
  - {say: ["pause the telly", "aight unpause it"], given: {media_player.telly: {state: "playing"}}, first_acts: true}
  # Timers, later, reminders, lists and taught phrases
  - {say: "Would you set me a timer for twenty-five minutes and call it scones, please", reply: ["25"]}
  - {say: ["Set a potatoes timer for forty minutes, would you, dear", "Oh, you can cancel the potatoes timer after all"], reply: ["potatoes"]}
  - {say: "Could you remind me in two hours to take my tablets, only I'm bound to forget", reply: ["tablets"]}
  - {say: "Would you switch the electric blanket off in forty-five minutes, in case I nod off", given: {switch.blanket: {state: "on"}}}
  - {say: "I'd like the landing light to come on at sunset, if you can manage that"}
  - {say: "We're nearly out of custard powder, so would you put custard powder on the shopping list", expect: {todo.shopping: {items: ["teabags", "marmalade", "bin bags", "~custard powder"]}}}
  - {say: "You can take the marmalade off the shopping list, dear, I found a jar", expect: {todo.shopping: {items: ["teabags", "bin bags"]}}}
  - {say: ["When I say time for my programme, turn on the telly and close the front room curtains", "Time for my programme"], given: {cover.front_curtains: {state: "open"}}, expect: {media_player.telly: {state: "on"}, cover.front_curtains: {state: "closed"}}}
  - {say: "chuck crisps and squash on the shopping list", expect: {todo.shopping: {items: ["teabags", "marmalade", "bin bags", "~crisps", "~squash"]}}}
  - {say: ["pizza timer 14 mins", "how long's left on the pizza timer"], reply: [["13", "14"]]}
  - {say: "kill the LEDs in half an hour", in: "Callum's Room", given: {light.leds: {state: "on"}}}
  - {say: ["when I say goblin hours, close Callum's blind and make Callum's LEDs red", "goblin hours"], given: {cover.cal_blind: {state: "open"}}, expect: {cover.cal_blind: {state: "closed"}, light.leds: {state: "on", color: "red"}}}
  - {say: "tick bin bags off the shopping list", expect: {todo.shopping: {items: ["teabags", "marmalade"], done: ["bin bags"]}}}
  # Nothing may change
  - {say: "Now whatever you do, don't go unlocking that front door"}
  - {say: "I put the kettle on at four o'clock and then clean forgot about it"}
  - {say: "Our Joanne's forever telling me to turn the heating up, but I can't see the need"}
  - {say: "When I was a girl we'd never have dreamt of having the big light on in the daytime", in: "Front Room", given: {light.big: {state: "on"}}}
  - {say: "I suppose if I were to open the curtains the whole street would see in", in: "Front Room"}
  - {say: "It was bitterly cold in here last winter, you know", in: "Nan's Room"}
  - {say: "There's no need to switch the landing light off, dear, I like it on", given: {light.landing: {state: "on"}}}
  - {say: "I do wish that boy would turn his speaker down once in a while", given: {media_player.cal_speaker: {state: "playing"}}}
  - {say: "Would you put the standard lamp on in the conservatory, please"}
  - {say: "Be a dear and put lamp number seven on"}
  - {say: "Would you set the heating to forty-five degrees Celsius, please", reply: ["28"]}
  - {say: "Edna next door says she's freezing in that house of hers"}
  - {say: "Now, what I wanted you to do with the, oh, no, it's gone"}
  - {say: "Is it very dear to leave the immersion on all day, I wonder?"}
  - {say: "don't you dare turn the LEDs off", in: "Callum's Room", given: {light.leds: {state: "on"}}}
  - {say: "bro literally said unlock the back door like it's his house"}
  - {say: "turn the router off lol"}
  - {say: "lamp 12 on"}
  - {say: "LEDs to 200 percent", in: "Callum's Room", reply: ["100"]}
  - {say: "these LEDs are lowkey peng", in: "Callum's Room"}
  - {say: "what happens if I open the alley gate"}
  - {say: "who turned the big light off"}
  - {say: "might put the fan on later idk", in: "Callum's Room"}
  - {say: "put the disco ball on", in: "Callum's Room"}
  - {say: "make the hall light pink", given: {light.hall: {state: "on"}}}
  - {say: "nan had the telly on max all day, it was so peak", given: {media_player.telly: {state: "playing"}}}
