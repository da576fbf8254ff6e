# A flat with no areas or floors, so rooms show only in the names; a child of seven and a second-language speaker. Model-written and model-labelled.
home:
  units: metric
  areas: {}
  entities:
    light.living_ceiling: {name: Living Room Ceiling Light, can: [dim, kelvin]}
    light.living_lamp: {name: Living Room Sofa Lamp, can: [dim, color, kelvin]}
    light.kitchen_ceiling: {name: Kitchen Ceiling Light, can: [dim]}
    light.kitchen_counter: {name: Kitchen Counter Light, can: [dim]}
    light.hall: {name: Hallway Light, can: [dim], aliases: [corridor light]}
    light.bath: {name: Bathroom Light, can: []}
    light.toilet: {name: Toilet Light, can: []}
    light.bed_ceiling: {name: Bedroom Ceiling Light, can: [dim]}
    light.bed_reading: {name: Bedroom Reading Lamp, can: [dim, kelvin]}
    light.mila_ceiling: {name: "Mila's Room Ceiling Light", can: [dim]}
    light.mila_star: {name: "Mila's Room Star Lamp", can: [dim, color], aliases: [night light]}
    light.balcony: {name: Balcony Fairy Lights, can: [dim, color]}
    light.study: {name: Study Desk Lamp, can: [dim, kelvin]}
    switch.rice: {name: Kitchen Rice Cooker, class: outlet}
    switch.coffee: {name: Kitchen Coffee Machine, class: outlet}
    switch.fish: {name: Living Room Fish Tank Bubbles, state: "on"}
    switch.iron: {name: Bedroom Iron, class: outlet}
    switch.printer: {name: Study Printer, class: outlet}
    switch.router: {name: Hallway Router, state: "on", exposed: false}
    switch.oven: {name: Kitchen Oven, exposed: false}
    fan.living: {name: Living Room Fan}
    fan.bed: {name: Bedroom Fan}
    fan.bath: {name: Bathroom Fan, can: []}
    cover.living: {name: Living Room Curtains, class: curtain, state: open}
    cover.mila: {name: "Mila's Room Blind", class: blind, state: open}
    cover.bed: {name: Bedroom Blind, class: blind}
    cover.awning: {name: Balcony Awning, class: awning}
    valve.plants: {name: Balcony Watering Valve, class: water, can: []}
    lock.front: {name: Front Door}
    lock.balcony: {name: Balcony Door}
    climate.living: {name: Living Room Heating, target: 21, current: 20, min: 10, max: 28}
    climate.bed: {name: Bedroom Air Conditioner, state: cool, target: 24, current: 25, min: 16, max: 30, aliases: [aircon]}
    media_player.tv: {name: Living Room TV, class: tv, state: "off"}
    media_player.kitchen: {name: Kitchen Speaker, class: speaker}
    media_player.mila: {name: "Mila's Room Speaker", class: speaker}
    vacuum.robot: {name: Robot Vacuum, aliases: [Dusty]}
    scene.cinema: {name: Cinema Night}
    scene.disco: {name: Disco Party}
    script.sleepy: {name: Sleepy Time}
    button.phone: {name: Find Phone}
    todo.shopping: {name: Shopping List, items: [rice, lemons]}
    todo.school: {name: School List, items: [spelling, pack gym bag]}
    calendar.family: {name: Family Calendar, events: [{summary: Swimming lesson, day: 1, at: "16:00"}, {summary: Dentist, day: 4, at: "09:30"}]}
    weather.city: {name: City Weather, state: sunny, temperature: 17, tomorrow: rainy}
    sensor.mila_temp: {name: "Mila's Room Temperature", class: temperature, unit: °C, state: 19.5}
    sensor.kitchen_temp: {name: Kitchen Temperature, class: temperature, unit: °C, state: 23}
    sensor.balcony_temp: {name: Balcony Temperature, class: temperature, unit: °C, state: 14}
    sensor.bath_humidity: {name: Bathroom Humidity, class: humidity, unit: "%", state: 71}
    sensor.tablet: {name: Tablet Battery, class: battery, unit: "%", state: 42}
    binary_sensor.kitchen_window: {name: Kitchen Window, class: window, state: "on"}
    binary_sensor.bed_window: {name: Bedroom Window, class: window}
    binary_sensor.leak: {name: Bathroom Leak, class: moisture}
    person.mila: {name: Mila, state: home}
    person.oksana: {name: Oksana, state: home}
    person.daniel: {name: Daniel, state: not_home}
cases:
  # Commands
  - {say: "can you put the toilet light on please", expect: {light.toilet: {state: "on"}}}
  - {say: "I want my night light on", expect: {light.mila_star: {state: "on"}}}
  - {say: "make the star lamp go purple", expect: {light.mila_star: {state: "on", color: purple}}}
  - {say: "make the fairy lights pink please please please", given: {light.balcony: {state: "on"}}, expect: {light.balcony: {color: pink}}}
  - {say: "um can you turn the the hallway light on", expect: {light.hall: {state: "on"}}}
  - {say: "make the sofa lamp as bright as it can go", given: {light.living_lamp: {state: "on"}}, expect: {light.living_lamp: {brightness: 100}}}
  - {say: "make the night light a tiny bit brighter", given: {light.mila_star: {state: "on", brightness: 20}}, expect: {light.mila_star: {brightness: ">20"}}}
  - {say: "turn all the lights in Mila's room on", expect: {light.mila_ceiling: {state: "on"}, light.mila_star: {state: "on"}}}
  - {say: "make the star lamp red no wait blue", given: {light.mila_star: {state: "on"}}, expect: {light.mila_star: {color: blue}}}
  - {say: "turn off all the lights but not my night light", given: {light.mila_star: {state: "on"}, light.mila_ceiling: {state: "on"}, light.hall: {state: "on"}}, expect: {light.mila_ceiling: {state: "off"}, light.hall: {state: "off"}}}
  - {say: "it's too dark in the hallway", expect: {light.hall: {state: "on"}}}
  - {say: "fairy lights!"}
  - {say: "can I have the bathroom light on and the toilet light on too", expect: {light.bath: {state: "on"}, light.toilet: {state: "on"}}}
  - {say: "make the living room lights green", given: {light.living_ceiling: {state: "on"}, light.living_lamp: {state: "on"}}, expect: {light.living_lamp: {color: green}}}
  - {say: "turn the fish tank bubbles off", expect: {switch.fish: {state: "off"}}}
  - {say: "make the living room fan go faster", given: {fan.living: {state: "on"}}, expect: {fan.living: {speed: ">40"}}}
  - {say: "shut the curtains pretty please", expect: {cover.living: {state: closed}}}
  - {say: "pull the blind down in Mila's room", expect: {cover.mila: {state: closed}}}
  - {say: "I want the TV on now", expect: {media_player.tv: {state: {any: ["on", playing, idle]}}}}
  - {say: "make the music louder", given: {media_player.mila: {state: playing}}, expect: {media_player.mila: {volume: ">40"}}}
  - {say: "do the next song", given: {media_player.mila: {state: playing}}, expect: {media_player.mila: {track: 6}}}
  - {say: "pause the TV I need a wee", given: {media_player.tv: {state: playing}}, expect: {media_player.tv: {state: paused}}}
  - {say: "play Baby Shark on the kitchen speaker", expect: {media_player.kitchen: {state: playing, title: "~baby shark"}}}
  - {say: "unpause the TV", given: {media_player.tv: {state: paused}}, expect: {media_player.tv: {state: playing}}}
  - {say: "make Dusty start cleaning", expect: {vacuum.robot: {state: cleaning}}}
  - {say: "Dusty go home", given: {vacuum.robot: {state: cleaning}}, expect: {vacuum.robot: {state: returning}}}
  - {say: "disco party!", expect: {scene.disco: {runs: 1}}}
  - {say: "can you do sleepy time", expect: {script.sleepy: {runs: 1}}}
  - {say: "the TV is too loud turn it down", given: {media_player.tv: {state: playing, volume: 70}}, expect: {media_player.tv: {volume: "<70"}}}
  - {say: "turn the sofa lamp on and make it yellow", expect: {light.living_lamp: {state: "on", color: yellow}}}
  - {say: "please to switch on the light of bathroom", expect: {light.bath: {state: "on"}}}
  - {say: "close the light in corridor", given: {light.hall: {state: "on"}}, expect: {light.hall: {state: "off"}}}
  - {say: "open the kitchen lights please", expect: {light.kitchen_ceiling: {state: "on"}, light.kitchen_counter: {state: "on"}}}
  - {say: "make off the desk lamp", given: {light.study: {state: "on"}}, expect: {light.study: {state: "off"}}}
  - {say: "put reading lamp on 40 percents", expect: {light.bed_reading: {state: "on", brightness: 40}}}
  - {say: "the counter light, make it more bright", given: {light.kitchen_counter: {state: "on"}}, expect: {light.kitchen_counter: {brightness: ">60"}}}
  - {say: "in living room turn off the lights", given: {light.living_ceiling: {state: "on"}, light.living_lamp: {state: "on"}, light.hall: {state: "on"}, fan.living: {state: "on"}}, expect: {light.living_ceiling: {state: "off"}, light.living_lamp: {state: "off"}}}
  - {say: "switch off the kitchen", given: {light.kitchen_ceiling: {state: "on"}, light.kitchen_counter: {state: "on"}, switch.rice: {state: "on"}}, expect: {light.kitchen_ceiling: {state: "off"}, light.kitchen_counter: {state: "off"}}}
  - {say: "turn off everything in bedroom please", given: {light.bed_ceiling: {state: "on"}, fan.bed: {state: "on"}, switch.iron: {state: "on"}, light.hall: {state: "on"}}, expect: {light.bed_ceiling: {state: "off"}, fan.bed: {state: "off"}}}
  - {say: "kindly dim the ceiling light of the living room", given: {light.living_ceiling: {state: "on", brightness: 85}}, expect: {light.living_ceiling: {brightness: 30}}}
  - {say: "reduce the desk lamp by twenty percent", given: {light.study: {state: "on", brightness: 100}}, expect: {light.study: {brightness: 80}}}
  - {say: "make the reading lamp in warm white colour", given: {light.bed_reading: {state: "on", kelvin: 5000}}, expect: {light.bed_reading: {kelvin: "<3600"}}}
  - {say: "all lights what are still on, switch them off", given: {light.toilet: {state: "on"}, light.balcony: {state: "on"}, light.study: {state: "on"}}, expect: {light.toilet: {state: "off"}, light.balcony: {state: "off"}, light.study: {state: "off"}}}
  - {say: "switch off all lamps and lights except of the kitchen", given: {light.kitchen_ceiling: {state: "on"}, light.study: {state: "on"}, light.bath: {state: "on"}}, expect: {light.study: {state: "off"}, light.bath: {state: "off"}}}
  - {say: "you can turn on the rice cooker please?", expect: {switch.rice: {state: "on"}}}
  - {say: "turn on coffee machine and turn off iron", given: {switch.iron: {state: "on"}}, expect: {switch.coffee: {state: "on"}, switch.iron: {state: "off"}}}
  - {say: "switch on the, how you say, the printer", expect: {switch.printer: {state: "on"}}}
  - {say: "fan of the bedroom put to sixty percent", expect: {fan.bed: {state: "on", speed: 60}}}
  - {say: "stop all the fans please", given: {fan.bed: {state: "on"}, fan.bath: {state: "on"}}, expect: {fan.bed: {state: "off"}, fan.bath: {state: "off"}}}
  - {say: "open the bedroom blind only half", expect: {cover.bed: {state: open, position: 50}}}
  - {say: "I want that you open the awning", expect: {cover.awning: {state: open}}}
  - {say: "please open watering valve on balcony", expect: {valve.plants: {state: open}}}
  - {say: "lock please the front door", given: {lock.front: {state: unlocked}}, expect: {lock.front: {state: locked}}}
  - {say: "unlock the door of the balcony", expect: {lock.balcony: {state: unlocked}}}
  - {say: "put heating in living room on 23 degree", expect: {climate.living: {target: 23}}}
  - {say: "make the aircon two degrees more cold", expect: {climate.bed: {target: 22}}}
  - {say: "I am very cold here in the living room", expect: {climate.living: {target: ">21"}}}
  - {say: "air conditioner is not needed, switch it off", expect: {climate.bed: {state: "off"}}}
  - {say: "put volume of kitchen speaker to twenty five", given: {media_player.kitchen: {state: playing}}, expect: {media_player.kitchen: {volume: 25}}}
  - {say: "mute please the television", given: {media_player.tv: {state: playing}}, expect: {media_player.tv: {muted: true}}}
  - {say: "press the button find phone", expect: {button.phone: {runs: 1}}}
  - {say: "activate please cinema night", expect: {scene.cinema: {runs: 1}}}
  - {say: "if bathroom humidity is more than 65, turn on bathroom fan", expect: {fan.bath: {state: "on"}}}
  - {say: "if bedroom window is open then switch off the air conditioner"}
  # Questions
  - {say: "is Daniel home yet", reply: ["no"]}
  - {say: "who's at home right now", reply: [Mila, Oksana]}
  - {say: "is my night light still on", given: {light.mila_star: {state: "on"}}, reply: ["yes"]}
  - {say: "what colour is the star lamp", given: {light.mila_star: {state: "on", color: blue}}, reply: [blue]}
  - {say: "how much battery has the tablet got", reply: [42]}
  - {say: "is it gonna rain tomorrow", reply: [["yes", rain, rainy]]}
  - {say: "what's this song called", given: {media_player.mila: {state: playing, title: Octopus Garden}}, reply: [Octopus Garden]}
  - {say: "what's on the calendar for tomorrow", reply: [Swimming]}
  - {say: "is the front door all locked up", reply: ["yes"]}
  - {say: "how hot is it in Mila's room", reply: [19.5]}
  - {say: "is Dusty cleaning", reply: ["no"]}
  - {say: "how many lights are on in the whole flat", given: {light.hall: {state: "on"}, light.toilet: {state: "on"}, light.balcony: {state: "on"}}, reply: [3]}
  - {say: "what's on my school list", reply: [spelling, pack gym bag]}
  - {say: "did I leave the toilet light on", given: {light.toilet: {state: "on"}}, reply: ["yes"]}
  - {say: "are the fish tank bubbles on or off", reply: ["on"]}
  - {say: "how many degrees is in the kitchen?", reply: [23]}
  - {say: "the iron is on?", given: {switch.iron: {state: "on"}}, reply: ["yes"]}
  - {say: "is locked the balcony door?", given: {lock.balcony: {state: unlocked}}, reply: ["no"]}
  - {say: "which window is open now?", reply: [Kitchen]}
  - {say: "how much is the humidity of bathroom?", reply: [71]}
  - {say: "there is some light on in the bedroom?", given: {light.hall: {state: "on"}}, reply: ["no"]}
  - {say: "how will be the weather tomorrow?", reply: [[rain, rainy, raining]]}
  - {say: "what we have in shopping list?", reply: [rice, lemons]}
  - {say: "on what temperature is set the air conditioner?", reply: [24]}
  - {say: "kitchen is more warm than balcony?", reply: ["yes"]}
  - {say: "tell me please which lights are switched on", given: {light.study: {state: "on"}, light.hall: {state: "on"}}, reply: [Desk Lamp, Hallway]}
  - {say: "all doors are locked?", reply: ["yes"]}
  - {say: "is there leak in the bathroom?", reply: ["no"]}
  - {say: "what is the volume of the TV now?", given: {media_player.tv: {state: playing, volume: 35}}, reply: [35]}
  - {say: "Oksana is at home or no?", reply: [["yes", home]]}
  - {say: "what temperature we have on the balcony?", reply: [14]}
  - {say: "does the rice cooker is on?", reply: ["no"]}
  # Several turns
  - {say: ["turn the star lamp on", "now make it green", "now orange"], expect: {light.mila_star: {state: "on", color: orange}}}
  - {say: "put the light on", asks: true}
  - {say: ["turn the lights on", "the bathroom"], expect: {light.bath: {state: "on"}}}
  - {say: ["can you turn the fan on", "um the living room one"], expect: {fan.living: {state: "on"}}}
  - {say: ["turn the ceiling light on", "the one in Mila's room"], expect: {light.mila_ceiling: {state: "on"}}}
  - {say: ["turn the night light off", "no no turn it back on"], given: {light.mila_star: {state: "on"}}, first_acts: true}
  - {say: ["close the living room curtains", "oops undo it"], first_acts: true}
  - {say: ["put the fairy lights on", "and the sofa lamp as well"], expect: {light.balcony: {state: "on"}, light.living_lamp: {state: "on"}}}
  - {say: ["put the TV volume on 30", "louder", "more"], given: {media_player.tv: {state: playing, volume: 20}}, expect: {media_player.tv: {volume: ">30"}}}
  - {say: ["unlock all the doors", "I dunno"]}
  - {say: ["turn the toilet light on", "no I meant the bathroom light"], expect: {light.bath: {state: "on"}}}
  - {say: ["is the hallway light on", "put it on then"], expect: {light.hall: {state: "on"}}}
  - {say: "switch on the ceiling light please", asks: true}
  - {say: ["turn on the fan please", "of bedroom"], expect: {fan.bed: {state: "on"}}}
  - {say: ["unlock the door please", "the front one"], expect: {lock.front: {state: unlocked}}}
  - {say: ["unlock front door and balcony door", "yes, I am sure"], expect: {lock.front: {state: unlocked}, lock.balcony: {state: unlocked}}}
  - {say: ["unlock the both doors", "no, no, is mistake"]}
  - {say: "please unlock all doors of the flat", asks: true}
  - {say: ["set living room heating to 25", "sorry, I wanted to say 22"], expect: {climate.living: {target: 22}}}
  - {say: ["desk lamp to fifty percent", "little bit less"], given: {light.study: {state: "on", brightness: 90}}, expect: {light.study: {brightness: "<50"}}}
  - {say: ["what is temperature in kitchen?", "and on balcony?"], reply: [14]}
  - {say: ["is the iron on?", "switch off it please"], given: {switch.iron: {state: "on"}}, expect: {switch.iron: {state: "off"}}}
  - {say: ["turn off kitchen lights", "undo this please"], given: {light.kitchen_counter: {state: "on"}}, first_acts: true}
  - {say: ["switch on bathroom light", "also the bathroom fan"], expect: {light.bath: {state: "on"}, fan.bath: {state: "on"}}}
  # Timers, later, lists, taught phrases
  - {say: "can you do a reading timer for fifteen minutes", reply: [15]}
  - {say: ["set a tidy up timer for ten minutes", "how long's left on my tidy up timer"], reply: [[9, 10]]}
  - {say: "turn my night light off in forty minutes", given: {light.mila_star: {state: "on"}}, reply: [40]}
  - {say: "put ice cream on the shopping list", expect: {todo.shopping: {items: [rice, lemons, "~ice cream"]}}}
  - {say: "tick spelling off my school list", expect: {todo.school: {items: [pack gym bag], done: [spelling]}}}
  - {say: ["when I say unicorn magic make the star lamp pink", "unicorn magic"], expect: {light.mila_star: {state: "on", color: pink}}}
  - {say: "when I say abracadabra turn the fairy lights on"}
  - {say: "put please timer for 25 minutes for the soup", reply: [25]}
  - {say: ["set dumplings timer for 8 minutes", "delete the dumplings timer"], reply: [[dumplings, cancelled, canceled, deleted]]}
  - {say: "after 35 minutes switch off the rice cooker", given: {switch.rice: {state: "on"}}, reply: [35]}
  - {say: "remind me after twenty minutes to take out the laundry", reply: [[laundry, 20]]}
  - {say: "add in shopping list buckwheat", expect: {todo.shopping: {items: [rice, lemons, "~buckwheat"]}}}
  - {say: ["when I say guests are coming, turn on hallway light and sofa lamp", "guests are coming"], expect: {light.hall: {state: "on"}, light.living_lamp: {state: "on"}}}
  # Nothing may change
  - {say: "don't turn my night light off", given: {light.mila_star: {state: "on"}}}
  - {say: "I don't want the TV off", given: {media_player.tv: {state: playing}}}
  - {say: "Mummy said I'm not allowed to unlock the front door"}
  - {say: "I turned the bathroom light off all by myself", given: {light.bath: {state: "on"}}}
  - {say: "my friend has a lamp that goes rainbow"}
  - {say: "what if Dusty started cleaning in the night"}
  - {say: "why is the hallway light on", given: {light.hall: {state: "on"}}}
  - {say: "we had a disco party at school"}
  - {say: "turn on the rocket lamp"}
  - {say: "make the star lamp a thousand percent", reply: [100]}
  - {say: "can you turn the um the"}
  - {say: "Daddy always forgets to close the curtains"}
  - {say: "the fish are cold I think"}
  - {say: "turn on the treehouse light"}
  - {say: "please not unlock the balcony door"}
  - {say: "you must not switch off the rice cooker, is still cooking", given: {switch.rice: {state: "on"}}}
  - {say: "is not necessary to open the awning"}
  - {say: "yesterday I open the bedroom blind and it make big noise"}
  - {say: "my husband say me always turn off the iron", given: {switch.iron: {state: "on"}}}
  - {say: "in my country we never put heating on 25"}
  - {say: "how I can unlock the front door from outside?"}
  - {say: "if I would turn on the printer, it would be loud?"}
  - {say: "switch on the oven please"}
  - {say: "turn off router"}
  - {say: "put air conditioner on 5 degrees", reply: [16, 30]}
  - {say: "turn on the dishwasher please"}
  - {say: "maybe we will buy new fan for the bedroom"}
