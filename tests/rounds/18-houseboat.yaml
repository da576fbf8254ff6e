# A houseboat with no areas or floors, so rooms show only in device names; a second-language speaker and a polite retiree. Model-written and model-labelled.
home:
  floors: {}
  areas: {}
  entities:
    light.sal_ceil: {name: Saloon Ceiling Light, can: [dim, kelvin]}
    light.sal_read: {name: Saloon Reading Lamp, can: [dim, kelvin]}
    light.sal_strip: {name: Saloon Shelf Light, can: [dim, color]}
    light.gal_ceil: {name: Galley Ceiling Light, aliases: [kitchen light]}
    light.gal_counter: {name: Galley Counter Light}
    light.bed_ceil: {name: Bedroom Ceiling Light}
    light.bed_lamp: {name: Bedroom Lamp, can: [dim, color, kelvin]}
    light.guest: {name: Guest Cabin Light}
    light.bath: {name: Bathroom Light, can: []}
    light.corridor: {name: Corridor Light}
    light.wheel: {name: Wheelhouse Light}
    light.engine: {name: Engine Room Light, can: []}
    light.bow: {name: Front Deck Light, can: [], aliases: [bow light]}
    light.stern: {name: Back Deck Light, can: [], aliases: [stern light]}
    light.gangway: {name: Gangway Light, can: []}
    switch.water: {name: Water Heater, aliases: [boiler]}
    switch.pump: {name: Fresh Water Pump, state: "on"}
    switch.kettle: {name: Galley Kettle}
    switch.fridge: {name: Galley Fridge, state: "on"}
    switch.blanket: {name: Bedroom Electric Blanket}
    switch.dehum: {name: Dehumidifier}
    switch.shore: {name: Shore Power, state: "on", exposed: false}
    switch.bilge: {name: Bilge Alarm, state: "on", exposed: false}
    fan.bed_fan: {name: Bedroom Fan}
    fan.bath_fan: {name: Bathroom Fan}
    cover.sal_blind: {name: Saloon Blind, class: blind, state: open, position: 100}
    cover.bed_curtain: {name: Bedroom Curtains, class: curtain}
    cover.sky_blind: {name: Skylight Blind, class: blind}
    cover.gate: {name: Jetty Gate, class: gate, can: []}
    valve.planter: {name: Planter Valve, class: water, can: []}
    lock.main: {name: Main Door}
    lock.wh_door: {name: Wheelhouse Door}
    climate.sal_heat: {name: Saloon Heating, target: 20, current: 19, min: 8, max: 27}
    climate.bed_heat: {name: Bedroom Heating, target: 17, current: 16, min: 8, max: 27}
    media_player.tv: {name: Saloon TV, class: tv, state: "off"}
    media_player.radio: {name: Galley Radio, class: speaker}
    vacuum.robot: {name: Robot Vacuum}
    sensor.battery: {name: House Battery, class: battery, unit: "%", state: 82}
    sensor.tank: {name: Water Tank Level, unit: "%", state: 37}
    sensor.solar: {name: Solar Power, class: power, unit: W, state: 410}
    sensor.outside: {name: Outside Temperature, class: temperature, unit: °C, state: 9}
    sensor.eng_temp: {name: Engine Room Temperature, class: temperature, unit: °C, state: 13}
    sensor.bed_humid: {name: Bedroom Humidity, class: humidity, unit: "%", state: 68}
    binary_sensor.hatch: {name: Front Hatch, class: opening, state: "off"}
    binary_sensor.gal_win: {name: Galley Window, class: window, state: "on"}
    binary_sensor.leak: {name: Engine Room Leak, class: moisture, state: "off"}
    person.arthur: {name: Arthur, state: home}
    person.ilinca: {name: Ilinca, state: not_home}
    scene.evening: {name: Quiet Evening}
    script.leaving: {name: Going Ashore}
    todo.shopping: {name: Shopping List, items: [marmalade, rope], done: []}
cases:
  # Commands
  - {say: "Please to turn on the corridor light.", expect: {light.corridor: {state: "on"}}}
  - {say: "Switch on light of bathroom.", expect: {light.bath: {state: "on"}}}
  - {say: "Make off the wheelhouse light.", given: {light.wheel: {state: "on"}}, expect: {light.wheel: {state: "off"}}}
  - {say: "Open the light in guest cabin, please.", expect: {light.guest: {state: "on"}}}
  - {say: "Close the light of engine room.", given: {light.engine: {state: "on"}}, expect: {light.engine: {state: "off"}}}
  - {say: "You can turn on the kettle, please?", expect: {switch.kettle: {state: "on"}}}
  - {say: "Turn off all light in saloon.", given: {light.sal_ceil: {state: "on"}, light.sal_read: {state: "on"}, light.gal_ceil: {state: "on"}}, expect: {light.sal_ceil: {state: "off"}, light.sal_read: {state: "off"}}}
  - {say: "In the galley turn on the lights.", expect: {light.gal_ceil: {state: "on"}, light.gal_counter: {state: "on"}}}
  - {say: "Put bedroom lamp at 20 percents.", expect: {light.bed_lamp: {state: "on", brightness: 20}}}
  - {say: "Make the reading lamp more bright.", given: {light.sal_read: {state: "on", brightness: 40}}, expect: {light.sal_read: {state: "on", brightness: ">40"}}}
  - {say: "Corridor light little bit less, please.", given: {light.corridor: {state: "on"}}, expect: {light.corridor: {state: "on", brightness: "<60"}}}
  - {say: "I want the shelf light in color blue.", expect: {light.sal_strip: {state: "on", color: "blue"}}}
  - {say: "Put the heating of bedroom on 19 degree.", expect: {climate.bed_heat: {target: 19}}}
  - {say: "Increase saloon heating with two degrees.", expect: {climate.sal_heat: {target: 22}}}
  - {say: "Turn off the both fans.", given: {fan.bed_fan: {state: "on"}, fan.bath_fan: {state: "on"}}, expect: {fan.bed_fan: {state: "off"}, fan.bath_fan: {state: "off"}}}
  - {say: "Bedroom fan put on maximum.", expect: {fan.bed_fan: {state: "on", speed: 100}}}
  - {say: "Open the curtain from bedroom.", expect: {cover.bed_curtain: {state: "open"}}}
  - {say: "Put down the saloon blind.", expect: {cover.sal_blind: {state: "closed"}}}
  - {say: "Skylight blind open only half.", expect: {cover.sky_blind: {position: 50}}}
  - {say: "Please lock the door of wheelhouse.", given: {lock.wh_door: {state: "unlocked"}, lock.main: {state: "unlocked"}}, expect: {lock.wh_door: {state: "locked"}}}
  - {say: "Unlock for me the main door.", expect: {lock.main: {state: "unlocked"}}}
  - {say: "Make the radio more loud.", given: {media_player.radio: {state: "playing"}}, expect: {media_player.radio: {volume: ">40"}}}
  - {say: "Put pause on the TV.", given: {media_player.tv: {state: "playing"}}, expect: {media_player.tv: {state: "paused"}}}
  - {say: "Give me next song.", given: {media_player.radio: {state: "playing"}}, expect: {media_player.radio: {track: 6}}}
  - {say: "Start the robot vacuum for clean.", expect: {vacuum.robot: {state: "cleaning"}}}
  - {say: "Add in the shopping list tomatoes.", expect: {todo.shopping: {items: "~tomatoes"}}}
  - {say: "I need that you turn on the water heater.", expect: {switch.water: {state: "on"}}}
  - {say: "Turn off all the lights, only not the gangway light.", given: {light.gangway: {state: "on"}, light.corridor: {state: "on"}, light.sal_ceil: {state: "on"}, light.bed_lamp: {state: "on"}}, expect: {light.corridor: {state: "off"}, light.sal_ceil: {state: "off"}, light.bed_lamp: {state: "off"}}}
  - {say: "Turn on the, how you say, dehumidifier.", expect: {switch.dehum: {state: "on"}}}
  - {say: "Kitchen light on and also the radio off.", given: {media_player.radio: {state: "playing"}}, expect: {light.gal_ceil: {state: "on"}, media_player.radio: {state: "off"}}}
  - {say: "Is too dark in the corridor, turn on the light there.", expect: {light.corridor: {state: "on"}}}
  - {say: "Turn off the lights what are on.", given: {light.bath: {state: "on"}, light.wheel: {state: "on"}}, expect: {light.bath: {state: "off"}, light.wheel: {state: "off"}}}
  - {say: "Turn on the salon ceiling light.", expect: {light.sal_ceil: {state: "on"}}}
  - {say: "Would you be so kind as to switch on the reading lamp?", expect: {light.sal_read: {state: "on"}}}
  - {say: "Good morning. Might I have the bedroom curtains open, please?", expect: {cover.bed_curtain: {state: "open"}}}
  - {say: "I wonder if you could put the kettle on.", expect: {switch.kettle: {state: "on"}}}
  - {say: "Kindly switch off the galley lights.", given: {light.gal_ceil: {state: "on"}, light.gal_counter: {state: "on"}, light.corridor: {state: "on"}}, expect: {light.gal_ceil: {state: "off"}, light.gal_counter: {state: "off"}}}
  - {say: "I should like the saloon heating at twenty-two degrees, if you please.", expect: {climate.sal_heat: {target: 22}}}
  - {say: "Could I trouble you to turn the bedroom heating down by one degree?", expect: {climate.bed_heat: {target: 16}}}
  - {say: "Would you dim the saloon ceiling light, please? Thank you so much.", given: {light.sal_ceil: {state: "on", brightness: 85}}, expect: {light.sal_ceil: {state: "on", brightness: 30}}}
  - {say: "Both deck lights on, please, if you would.", expect: {light.bow: {state: "on"}, light.stern: {state: "on"}}}
  - {say: "Please put on the stern light and the gangway light.", expect: {light.stern: {state: "on"}, light.gangway: {state: "on"}}}
  - {say: "If it's not too much trouble, would you lock both doors?", given: {lock.main: {state: "unlocked"}, lock.wh_door: {state: "unlocked"}}, expect: {lock.main: {state: "locked"}, lock.wh_door: {state: "locked"}}}
  - {say: "Would you open the jetty gate for me, please?", expect: {cover.gate: {state: "open"}}}
  - {say: "Do close the jetty gate, would you?", given: {cover.gate: {state: "open"}}, expect: {cover.gate: {state: "closed"}}}
  - {say: "Please would you open the planter valve.", expect: {valve.planter: {state: "open"}}}
  - {say: "I'd be grateful if you would turn the television off.", given: {media_player.tv: {state: "playing"}}, expect: {media_player.tv: {state: "off"}}}
  - {say: "Might we have the radio a touch quieter?", given: {media_player.radio: {state: "playing"}}, expect: {media_player.radio: {volume: "<40"}}}
  - {say: "Would you set the television volume to fifty-five, please?", given: {media_player.tv: {state: "playing"}}, expect: {media_player.tv: {volume: 55}}}
  - {say: "Could you pop the electric blanket on, please?", expect: {switch.blanket: {state: "on"}}}
  - {say: "Would you switch off all the bedroom lights except the lamp, please?", given: {light.bed_ceil: {state: "on"}, light.bed_lamp: {state: "on"}, light.corridor: {state: "on"}}, expect: {light.bed_ceil: {state: "off"}}}
  - {say: "Please turn off everything in the bedroom.", given: {light.bed_ceil: {state: "on"}, light.bed_lamp: {state: "on"}, fan.bed_fan: {state: "on"}, switch.blanket: {state: "on"}, light.bath: {state: "on"}}, expect: {light.bed_ceil: {state: "off"}, light.bed_lamp: {state: "off"}, fan.bed_fan: {state: "off"}}}
  - {say: "Saloon off, please, thank you.", given: {light.sal_ceil: {state: "on"}, light.sal_strip: {state: "on"}, light.guest: {state: "on"}}, expect: {light.sal_ceil: {state: "off"}, light.sal_strip: {state: "off"}}}
  - {say: "Would you please add digestive biscuits to the shopping list?", expect: {todo.shopping: {items: "~digestive biscuits"}}}
  - {say: "Quiet Evening, please.", expect: {scene.evening: {runs: 1}}}
  - {say: "Would you run Going Ashore for me?", expect: {script.leaving: {runs: 1}}}
  - {say: "Do pause the vacuum a moment, would you?", given: {vacuum.robot: {state: "cleaning"}}, expect: {vacuum.robot: {state: "paused"}}}
  - {say: "May I have the counter light at three quarters, please?", expect: {light.gal_counter: {state: "on", brightness: 75}}}
  - {say: "Please set the reading lamp to warm white.", given: {light.sal_read: {state: "on"}}, expect: {light.sal_read: {state: "on", kelvin: "<3500"}}}
  - {say: "Would you switch on the bedroom fan, I beg your pardon, the bathroom fan.", expect: {fan.bath_fan: {state: "on"}}}
  - {say: "Be a dear and close all the blinds.", given: {cover.sky_blind: {state: "open", position: 100}}, expect: {cover.sal_blind: {state: "closed"}, cover.sky_blind: {state: "closed"}}}
  - {say: "Please switch off the fresh water pump and put the engine room light on.", expect: {switch.pump: {state: "off"}, light.engine: {state: "on"}}}
  - {say: "Would you mind turning off all three ceiling lights?", given: {light.sal_ceil: {state: "on"}, light.gal_ceil: {state: "on"}, light.bed_ceil: {state: "on"}, light.bed_lamp: {state: "on"}}, expect: {light.sal_ceil: {state: "off"}, light.gal_ceil: {state: "off"}, light.bed_ceil: {state: "off"}}}
  - {say: "Please turn the saloon heating off altogether.", expect: {climate.sal_heat: {state: "off"}}}
  - {say: "Would you brighten the guest cabin light, please?", given: {light.guest: {state: "on", brightness: 35}}, expect: {light.guest: {state: "on", brightness: 90}}}
  - {say: "Kindly tick marmalade off the shopping list.", expect: {todo.shopping: {done: "~marmalade"}}}
  # Questions
  - {say: "How much is the house battery?", reply: [82]}
  - {say: "How many degrees is outside?", reply: [9]}
  - {say: "The main door is locked?", reply: ["Yes"]}
  - {say: "Is open the galley window?", reply: ["Yes"]}
  - {say: "Water heater is on or no?", reply: [["No", "off"]]}
  - {say: "Which lights is on now?", given: {light.wheel: {state: "on"}, light.corridor: {state: "on"}}, reply: ["wheelhouse", "corridor"]}
  - {say: "How much is humidity in bedroom?", reply: [68]}
  - {say: "Arthur is at home?", reply: ["Yes"]}
  - {say: "What we have in shopping list?", reply: ["marmalade", "rope"]}
  - {say: "There is some light on in the saloon?", given: {light.gal_ceil: {state: "on"}}, reply: ["No"]}
  - {say: "How is called this song?", given: {media_player.radio: {state: "playing", title: "La Mer", artist: "Charles Trenet"}}, reply: ["La Mer"]}
  - {say: "On how many degrees is set the bedroom heating?", reply: [17]}
  - {say: "How much solar power we have now?", reply: [410]}
  - {say: "Could you tell me the water tank level, please?", reply: [37]}
  - {say: "Would you happen to know whether the front hatch is open?", reply: ["No"]}
  - {say: "I wonder, have I left the electric blanket on?", given: {switch.blanket: {state: "on"}}, reply: ["Yes"]}
  - {say: "Might I ask what the temperature is in the engine room?", reply: [13]}
  - {say: "Is there a leak in the engine room, please?", reply: ["No"]}
  - {say: "Are both doors locked, do you know?", given: {lock.wh_door: {state: "unlocked"}}, reply: ["No", "wheelhouse"]}
  - {say: "Has Ilinca come home yet?", reply: ["No"]}
  - {say: "Would you tell me how many lights are on?", given: {light.bow: {state: "on"}, light.stern: {state: "on"}, light.gangway: {state: "on"}, light.bath: {state: "on"}}, reply: [[4, "four"]]}
  - {say: "Is the engine room warmer than outside?", reply: ["Yes"]}
  - {say: "Could you check that the jetty gate is shut, please?", reply: [["Yes", "closed", "shut"]]}
  - {say: "What is the saloon heating set to, if I may ask?", reply: [20]}
  - {say: "Are any of the galley lights still on?", given: {light.gal_counter: {state: "on"}}, reply: ["Yes"]}
  # Follow-ups
  - {say: "Turn on ceiling light.", asks: true}
  - {say: ["Turn on ceiling light.", "The one of galley."], expect: {light.gal_ceil: {state: "on"}}}
  - {say: ["Put the heating on 21.", "In bedroom."], expect: {climate.bed_heat: {target: 21}}}
  - {say: ["Turn on front deck light.", "No, sorry, I wanted to say back deck light."], expect: {light.stern: {state: "on"}}}
  - {say: ["Turn on corridor light.", "Also bathroom."], expect: {light.corridor: {state: "on"}, light.bath: {state: "on"}}}
  - {say: ["Put reading lamp at 50 percent.", "Little more."], expect: {light.sal_read: {state: "on", brightness: ">50"}}}
  - {say: ["The dehumidifier is on?", "Okay, turn on it."], expect: {switch.dehum: {state: "on"}}}
  - {say: ["Close saloon blind.", "Undo this, please."]}
  - {say: ["Would you put the fan on, please?", "The bathroom one, if you would."], expect: {fan.bath_fan: {state: "on"}}}
  - {say: "Please unlock the door.", asks: true}
  - {say: ["Please set the saloon heating to 25.", "I do beg your pardon, I meant 21."], expect: {climate.sal_heat: {target: 21}}}
  - {say: ["Would you unlock both doors, please?", "Yes, please do."], expect: {lock.main: {state: "unlocked"}, lock.wh_door: {state: "unlocked"}}}
  - {say: ["Please unlock all the doors.", "No, thank you, on second thoughts."]}
  - {say: ["Switch on the wheelhouse light, please.", "Thank you. You may turn it off again now."], first_acts: true}
  - {say: ["What is the bedroom heating set to?", "And the saloon?"], reply: [20]}
  # Timers, later and conditions
  - {say: "Put timer for 9 minutes.", reply: [[9, "nine"]]}
  - {say: "After 20 minutes turn off the water heater.", given: {switch.water: {state: "on"}}, reply: [[20, "twenty"]]}
  - {say: "Remember me to call my sister at 6 pm.", reply: ["sister"]}
  - {say: "Open bedroom curtains tomorrow at 8 o'clock morning.", reply: [[8, "eight"]]}
  - {say: "If humidity of bedroom is more than 60, turn on dehumidifier.", expect: {switch.dehum: {state: "on"}}}
  - {say: "Would you set a timer for four minutes for my egg, please?", reply: [[4, "four"]]}
  - {say: "Kindly remind me at nine this evening to take my tablets.", reply: ["tablets"]}
  - {say: "Please put the gangway light on at sunset.", reply: ["sunset"]}
  - {say: "Would you switch the electric blanket off in a quarter of an hour?", given: {switch.blanket: {state: "on"}}, reply: [[15, "quarter"]]}
  - {say: "If the house battery is below fifty percent, please turn off the fridge."}
  - {say: "When Ilinca gets home, would you put the front deck light on?"}
  - {say: ["Please set a timer for ten minutes.", "I'm so sorry, would you cancel that timer?"], reply: [["cancel", "stopped"]]}
  # Nothing changes
  - {say: "No turn off the fridge, please."}
  - {say: "I not want the bedroom fan on."}
  - {say: "Yesterday I turn on the water heater and forget it."}
  - {say: "In my country we close the blinds always in afternoon."}
  - {say: "Arthur say me to lock the main door.", given: {lock.main: {state: "unlocked"}}}
  - {say: "Arthur, you can open the jetty gate for the postman?"}
  - {say: "How you say in English, turn on the light?"}
  - {say: "Put saloon heating on 40 degrees.", reply: [27]}
  - {say: "Put the corridor light on 200 percent.", reply: [100]}
  - {say: "Turn on the washing machine."}
  - {say: "Turn off shore power."}
  - {say: "Please make the, eh, the"}
  - {say: "This bedroom lamp is very beautiful."}
  - {say: "My sister have always cold when she visit."}
  - {say: "Make bathroom light red."}
  - {say: "Please don't trouble to put the kettle on."}
  - {say: "I'd rather you didn't open the bedroom curtains."}
  - {say: "I switched the gangway light off before supper, I believe.", given: {light.gangway: {state: "on"}}}
  - {say: "My late wife always used to say, Arthur, turn the radio down.", given: {media_player.radio: {state: "playing"}}}
  - {say: "The harbour master told us to keep the stern light on overnight."}
  - {say: "Ilinca, my dear, would you mind closing the saloon blind?"}
  - {say: "Would you kindly silence the bilge alarm?"}
  - {say: "Would you start the engine, please?"}
  - {say: "Please switch on the lava lamp."}
  - {say: "Suppose one were to turn the fresh water pump off, what then?"}
  - {say: "It was dreadfully cold in the bedroom last night."}
  - {say: "I must remember to oil the lock on the wheelhouse door."}
  - {say: "Thank you, that will be all."}
  - {say: "The jetty gate."}
  - {say: "I dare say the guests will want the guest cabin light on."}
