# A two-floor ski chalet with a brand in every device name; a family and their guests, lower case with no punctuation. Model-written and model-labelled.
home:
  floors: {Ground Floor: [downstairs], Upper Floor: [upstairs]}
  areas:
    Boot Room: {floor: Ground Floor, aliases: [ski room]}
    Living Room: {floor: Ground Floor, aliases: [lounge]}
    Kitchen: {floor: Ground Floor}
    Dining Room: {floor: Ground Floor}
    Sauna: {floor: Ground Floor}
    Master Bedroom: {floor: Upper Floor}
    Guest Room: {floor: Upper Floor, aliases: [guest bedroom]}
    Bunk Room: {floor: Upper Floor, aliases: [kids room]}
    Bathroom: {floor: Upper Floor}
    Mezzanine: {floor: Upper Floor}
    Terrace: {}
    Garage: {}
  entities:
    light.boot: {name: Shelly Boot Room Light, area: Boot Room, can: []}
    light.floorlamp: {name: Philips Hue Floor Lamp, area: Living Room, can: [dim, color, kelvin]}
    light.beams: {name: Govee Beam Strip, area: Living Room, can: [dim, color]}
    light.antler: {name: Lutron Antler Chandelier, area: Living Room}
    light.spots: {name: IKEA Trådfri Kitchen Spots, area: Kitchen, can: [dim, kelvin]}
    light.worktop: {name: Ledvance Worktop Light, area: Kitchen}
    light.pendant: {name: Philips Hue Dining Pendant, area: Dining Room, can: [dim, kelvin]}
    light.sauna: {name: Shelly Sauna Light, area: Sauna, can: []}
    light.m_ceil: {name: Philips Hue Master Ceiling Light, area: Master Bedroom, can: [dim, kelvin]}
    light.m_bed: {name: LIFX Bedside Lamp, area: Master Bedroom, can: [dim, color, kelvin]}
    light.g_ceil: {name: IKEA Trådfri Guest Ceiling Light, area: Guest Room}
    light.g_bed: {name: WiZ Bedside Lamp, area: Guest Room}
    light.bunk: {name: Innr Bunk Room Light, area: Bunk Room}
    light.panels: {name: Nanoleaf Wall Panels, area: Bunk Room, can: [dim, color]}
    light.mirror: {name: Aqara Mirror Light, area: Bathroom}
    light.reading: {name: Yeelight Reading Lamp, area: Mezzanine}
    light.festoon: {name: Twinkly String Lights, area: Terrace, can: [dim, color]}
    light.garage: {name: Sonoff Garage Light, area: Garage, can: []}
    switch.dryer: {name: Tapo Boot Dryer, area: Boot Room}
    switch.coffee: {name: Jura Coffee Machine, area: Kitchen}
    switch.jets: {name: Balboa Hot Tub Jets, area: Terrace}
    switch.towel: {name: Zehnder Towel Warmer, area: Bathroom}
    switch.cable: {name: Devi Gutter Heating Cable, area: Terrace, state: "on", exposed: false}
    switch.camera: {name: Reolink Garage Camera, area: Garage, state: "on", exposed: false}
    fan.dyson: {name: Dyson Fan, area: Master Bedroom}
    fan.extractor: {name: Helios Extractor Fan, area: Bathroom}
    cover.curtains: {name: Somfy Living Room Curtains, area: Living Room, class: curtain}
    cover.m_blind: {name: Velux Master Blind, area: Master Bedroom, class: blind}
    cover.g_blind: {name: Velux Guest Blind, area: Guest Room, class: blind}
    cover.b_blind: {name: IKEA Fyrtur Bunk Room Blind, area: Bunk Room, class: blind}
    cover.gdoor: {name: Hörmann Garage Door, area: Garage, class: garage, can: []}
    lock.front: {name: Nuki Front Door, area: Boot Room}
    lock.locker: {name: Yale Ski Locker, area: Boot Room}
    valve.water: {name: Grohe Main Water Valve, area: Garage, class: water, can: [], state: open}
    climate.liv_heat: {name: Tado Living Room Thermostat, area: Living Room, target: 21, current: 22, min: 5, max: 25}
    climate.g_heat: {name: Tado Guest Room Radiator, area: Guest Room, target: 18, current: 17, min: 5, max: 25}
    climate.b_heat: {name: Netatmo Bunk Room Radiator, area: Bunk Room, target: 19, current: 20, min: 5, max: 25}
    media_player.tv: {name: Samsung Frame TV, area: Living Room, class: tv, state: "off"}
    media_player.sonos: {name: Sonos Kitchen Speaker, area: Kitchen, class: speaker}
    media_player.bose: {name: Bose Terrace Speaker, area: Terrace, class: speaker}
    vacuum.roborock: {name: Roborock S8, area: Dining Room}
    sensor.outdoor: {name: Netatmo Outdoor Temperature, area: Terrace, class: temperature, unit: °C, state: -7}
    sensor.sauna_temp: {name: Harvia Sauna Temperature, area: Sauna, class: temperature, unit: °C, state: 78}
    sensor.boot_humid: {name: Aqara Boot Room Humidity, area: Boot Room, class: humidity, unit: "%", state: 71}
    sensor.nuki_batt: {name: Nuki Battery, area: Boot Room, class: battery, unit: "%", state: 46}
    binary_sensor.tdoor: {name: Eve Terrace Door, area: Terrace, class: door, state: "off"}
    binary_sensor.bwin: {name: Aqara Bathroom Window, area: Bathroom, class: window, state: "on"}
    person.katrin: {name: Katrin, state: home}
    person.tom: {name: Tom, state: not_home}
    scene.apres: {name: Hue Après Ski}
    todo.shopping: {name: Bring Shopping List, items: [gruyere, firelighters], done: []}
cases:
  # Commands
  - {say: "turn on the floor lamp", expect: {light.floorlamp: {state: "on"}}}
  - {say: "hue floor lamp to thirty five percent", expect: {light.floorlamp: {state: "on", brightness: 35}}}
  - {say: "make the govee purple", expect: {light.beams: {state: "on", color: "purple"}}}
  - {say: "dim the chandelier", given: {light.antler: {state: "on", brightness: 100}}, expect: {light.antler: {state: "on", brightness: 30}}}
  - {say: "kitchen spots on full", expect: {light.spots: {state: "on", brightness: 100}}}
  - {say: "turn off the ikea kitchen spots", given: {light.spots: {state: "on"}, light.worktop: {state: "on"}}, expect: {light.spots: {state: "off"}}}
  - {say: "worktop light on and the coffee machine too", expect: {light.worktop: {state: "on"}, switch.coffee: {state: "on"}}}
  - {say: "can we get the dining pendant a bit dimmer", given: {light.pendant: {state: "on"}}, expect: {light.pendant: {state: "on", brightness: "<60"}}}
  - {say: "switch the sauna light on please", expect: {light.sauna: {state: "on"}}}
  - {say: "turn on the bedside lamp", in: "Guest Room", expect: {light.g_bed: {state: "on"}}}
  - {say: "set the lifx lamp to orange", expect: {light.m_bed: {state: "on", color: "orange"}}}
  - {say: "turn off the ceiling light", in: "Master Bedroom", given: {light.m_ceil: {state: "on"}, light.g_ceil: {state: "on"}, light.m_bed: {state: "on"}}, expect: {light.m_ceil: {state: "off"}}}
  - {say: "make the nano leaf green", expect: {light.panels: {state: "on", color: "green"}}}
  - {say: "wall panels off", given: {light.panels: {state: "on"}, light.bunk: {state: "on"}}, expect: {light.panels: {state: "off"}}}
  - {say: "turn on the twinkly lights", expect: {light.festoon: {state: "on"}}}
  - {say: "lights on", in: "Boot Room", expect: {light.boot: {state: "on"}}}
  - {say: "hi um could you turn the light on in here please", in: "Bathroom", expect: {light.mirror: {state: "on"}}}
  - {say: "its really dark in here", in: "Mezzanine", expect: {light.reading: {state: "on"}}}
  - {say: "all the upstairs lights off", given: {light.m_bed: {state: "on"}, light.bunk: {state: "on"}, light.mirror: {state: "on"}, light.antler: {state: "on"}}, expect: {light.m_bed: {state: "off"}, light.bunk: {state: "off"}, light.mirror: {state: "off"}}}
  - {say: "turn off the lights downstairs except the kitchen", given: {light.boot: {state: "on"}, light.antler: {state: "on"}, light.pendant: {state: "on"}, light.spots: {state: "on"}, light.reading: {state: "on"}}, expect: {light.boot: {state: "off"}, light.antler: {state: "off"}, light.pendant: {state: "off"}}}
  - {say: "turn off all the hue lights", given: {light.floorlamp: {state: "on"}, light.pendant: {state: "on"}, light.m_ceil: {state: "on"}, light.beams: {state: "on"}}, expect: {light.floorlamp: {state: "off"}, light.pendant: {state: "off"}, light.m_ceil: {state: "off"}}}
  - {say: "lounge and dining room lights on", expect: {light.floorlamp: {state: "on"}, light.beams: {state: "on"}, light.antler: {state: "on"}, light.pendant: {state: "on"}}}
  - {say: "switch off any lights that are still on", given: {light.garage: {state: "on"}, light.sauna: {state: "on"}, light.g_bed: {state: "on"}}, expect: {light.garage: {state: "off"}, light.sauna: {state: "off"}, light.g_bed: {state: "off"}}}
  - {say: "turn everything off in the living room", given: {light.floorlamp: {state: "on"}, light.antler: {state: "on"}, light.spots: {state: "on"}, media_player.tv: {state: "playing"}}, expect: {light.floorlamp: {state: "off"}, light.antler: {state: "off"}, media_player.tv: {state: "off"}}}
  - {say: "make the living room lights red", given: {light.floorlamp: {state: "on"}, light.beams: {state: "on"}}, expect: {light.floorlamp: {state: "on", color: "red"}, light.beams: {state: "on", color: "red"}}}
  - {say: "reading lamp up by ten percent", given: {light.reading: {state: "on", brightness: 45}}, expect: {light.reading: {state: "on", brightness: 55}}}
  - {say: "set the philips floor lamp to cool white", given: {light.floorlamp: {state: "on"}}, expect: {light.floorlamp: {state: "on", kelvin: ">3500"}}}
  - {say: "kids room off", given: {light.bunk: {state: "on"}, light.panels: {state: "on"}}, expect: {light.bunk: {state: "off"}, light.panels: {state: "off"}}}
  - {say: "put the boot dryer on", expect: {switch.dryer: {state: "on"}}}
  - {say: "turn the jura off", given: {switch.coffee: {state: "on"}}, expect: {switch.coffee: {state: "off"}}}
  - {say: "hot tub jets on", expect: {switch.jets: {state: "on"}}}
  - {say: "sorry could you possibly turn on the towel warmer", expect: {switch.towel: {state: "on"}}}
  - {say: "turn off the jets and the string lights", given: {switch.jets: {state: "on"}, light.festoon: {state: "on"}}, expect: {switch.jets: {state: "off"}, light.festoon: {state: "off"}}}
  - {say: "dyson to sixty percent", expect: {fan.dyson: {state: "on", speed: 60}}}
  - {say: "turn on the bathroom fan", expect: {fan.extractor: {state: "on"}}}
  - {say: "open the curtains", expect: {cover.curtains: {state: "open"}}}
  - {say: "open the blind please", in: "Guest Room", expect: {cover.g_blind: {state: "open"}}}
  - {say: "open all the blinds upstairs", expect: {cover.m_blind: {state: "open"}, cover.g_blind: {state: "open"}, cover.b_blind: {state: "open"}}}
  - {say: "close both velux blinds", given: {cover.m_blind: {state: "open", position: 100}, cover.g_blind: {state: "open", position: 100}, cover.b_blind: {state: "open", position: 100}}, expect: {cover.m_blind: {state: "closed"}, cover.g_blind: {state: "closed"}}}
  - {say: "bunk room blind to forty percent", expect: {cover.b_blind: {position: 40}}}
  - {say: "open the garage door", expect: {cover.gdoor: {state: "open"}}}
  - {say: "shut the garage door and lock the front door", given: {cover.gdoor: {state: "open"}, lock.front: {state: "unlocked"}}, expect: {cover.gdoor: {state: "closed"}, lock.front: {state: "locked"}}}
  - {say: "unlock the ski locker", expect: {lock.locker: {state: "unlocked"}}}
  - {say: "lock the nuki", given: {lock.front: {state: "unlocked"}, lock.locker: {state: "unlocked"}}, expect: {lock.front: {state: "locked"}}}
  - {say: "close the main water valve", expect: {valve.water: {state: "closed"}}}
  - {say: "set the living room to twenty three degrees", expect: {climate.liv_heat: {target: 23}}}
  - {say: "im freezing in here", in: "Guest Room", expect: {climate.g_heat: {target: ">18"}}}
  - {say: "turn the bunk room radiator down two degrees", expect: {climate.b_heat: {target: 17}}}
  - {say: "set the guest room tado to nineteen and a half", expect: {climate.g_heat: {target: 19.5}}}
  - {say: "can you set the heat in here to sixty eight fahrenheit", in: "Guest Room", expect: {climate.g_heat: {target: 20}}}
  - {say: "put both radiators on sixteen", expect: {climate.g_heat: {target: 16}, climate.b_heat: {target: 16}}}
  - {say: "turn off the radiator in the kids room", expect: {climate.b_heat: {state: "off"}}}
  - {say: "pause the sonos", given: {media_player.sonos: {state: "playing"}, media_player.bose: {state: "playing"}}, expect: {media_player.sonos: {state: "paused"}}}
  - {say: "next track", in: "Terrace", given: {media_player.bose: {state: "playing"}}, expect: {media_player.bose: {track: 6}}}
  - {say: "turn the bose down to twenty five", given: {media_player.bose: {state: "playing"}}, expect: {media_player.bose: {volume: 25}}}
  - {say: "turn the music up", in: "Dining Room", given: {media_player.sonos: {state: "playing"}}, expect: {media_player.sonos: {volume: ">40"}}}
  - {say: "switch off the samsung", given: {media_player.tv: {state: "playing"}}, expect: {media_player.tv: {state: "off"}}}
  - {say: "mute the tv for a sec", given: {media_player.tv: {state: "playing"}}, expect: {media_player.tv: {muted: true}}}
  - {say: "unpause the kitchen speaker", given: {media_player.sonos: {state: "paused"}}, expect: {media_player.sonos: {state: "playing"}}}
  - {say: "start the robo rock", expect: {vacuum.roborock: {state: "cleaning"}}}
  - {say: "stop the vacuum", given: {vacuum.roborock: {state: "cleaning"}}, expect: {vacuum.roborock: {state: {any: ["returning", "docked"]}}}}
  - {say: "activate apres ski", expect: {scene.apres: {runs: 1}}}
  - {say: "add hot chocolate to the shopping list", expect: {todo.shopping: {items: "~hot chocolate"}}}
  - {say: "turn on the garage light no wait the boot room light", expect: {light.boot: {state: "on"}}}
  - {say: "turn on the phillips hugh dining pendant", expect: {light.pendant: {state: "on"}}}
  - {say: "chandelier off and floor lamp to twenty", given: {light.antler: {state: "on"}}, expect: {light.antler: {state: "off"}, light.floorlamp: {state: "on", brightness: 20}}}
  # Questions
  - {say: "how cold is it on the terrace", reply: [7]}
  - {say: "whats the outdoor temperature", reply: [7]}
  - {say: "how hot is the sauna", reply: [78]}
  - {say: "is the boot dryer on", given: {switch.dryer: {state: "on"}}, reply: ["Yes"]}
  - {say: "did anyone leave the hot tub jets on", reply: ["No"]}
  - {say: "is the garage door closed", given: {cover.gdoor: {state: "open"}}, reply: ["No"]}
  - {say: "is the front door locked", reply: ["Yes"]}
  - {say: "hows the nuki battery", reply: [46]}
  - {say: "whats the humidity in the boot room", reply: [71]}
  - {say: "are there any windows open", reply: ["Yes", "bathroom"]}
  - {say: "is the terrace door open", reply: ["No"]}
  - {say: "which lights are on downstairs", given: {light.sauna: {state: "on"}, light.pendant: {state: "on"}, light.mirror: {state: "on"}}, reply: ["sauna", "pendant"], reply_not: ["mirror"]}
  - {say: "how many lights are on upstairs", given: {light.bunk: {state: "on"}, light.panels: {state: "on"}, light.reading: {state: "on"}, light.spots: {state: "on"}}, reply: [[3, "three"]]}
  - {say: "whats the radiator set to in here", in: "Guest Room", reply: [18]}
  - {say: "is the bunk room warmer than the guest room", reply: ["Yes"]}
  - {say: "whats the temperature in the living room", reply: [22]}
  - {say: "whats playing on the sonos", given: {media_player.sonos: {state: "playing", title: "Last Christmas", artist: "Wham"}}, reply: ["Last Christmas"]}
  - {say: "is tom home", reply: ["No"]}
  - {say: "whos home", reply: ["Katrin"]}
  - {say: "read me the shopping list", reply: ["gruyere", "firelighters"]}
  - {say: "is the roborock still cleaning", reply: ["No"]}
  - {say: "which blinds are open", given: {cover.g_blind: {state: "open", position: 100}}, reply: ["guest"], reply_not: ["master"]}
  - {say: "how bright is the govee strip", given: {light.beams: {state: "on", brightness: 25}}, reply: [25]}
  - {say: "excuse me is the coffee machine on", given: {switch.coffee: {state: "on"}}, reply: ["Yes"]}
  - {say: "is the main water valve open", reply: ["Yes"]}
  # Follow-ups
  - {say: "turn on the bedside lamp", in: "Kitchen", asks: true}
  - {say: ["turn on the bedside lamp", "the wiz one"], in: "Kitchen", expect: {light.g_bed: {state: "on"}}}
  - {say: ["open the velux", "guest room"], in: "Kitchen", expect: {cover.g_blind: {state: "open"}}}
  - {say: ["set the radiator to twenty two", "the bunk room"], in: "Kitchen", expect: {climate.b_heat: {target: 22}}}
  - {say: ["turn on the fan", "the dyson"], in: "Kitchen", expect: {fan.dyson: {state: "on"}}}
  - {say: ["turn on the hot tub jets", "and the string lights"], expect: {switch.jets: {state: "on"}, light.festoon: {state: "on"}}}
  - {say: ["make the wall panels blue", "no i meant yellow"], expect: {light.panels: {state: "on", color: "yellow"}}}
  - {say: ["open the master blind", "oops i meant the guest blind"], expect: {cover.g_blind: {state: "open"}}}
  - {say: ["turn off all the lights", "oh no sorry undo that"], given: {light.antler: {state: "on"}, light.spots: {state: "on"}, light.bunk: {state: "on"}}}
  - {say: ["sonos volume fifty", "bit louder"], given: {media_player.sonos: {state: "playing"}}, expect: {media_player.sonos: {volume: ">50"}}}
  - {say: ["is the ski locker locked", "lock it then"], given: {lock.locker: {state: "unlocked"}}, expect: {lock.locker: {state: "locked"}}}
  - {say: ["turn on the floor lamp", "make it pink", "and set it to half"], expect: {light.floorlamp: {state: "on", color: "pink", brightness: 50}}}
  - {say: ["unlock the front door and the ski locker", "yes"], expect: {lock.front: {state: "unlocked"}, lock.locker: {state: "unlocked"}}}
  - {say: ["unlock the front door and the ski locker", "hang on"]}
  - {say: ["whats the temperature in the guest room", "what about the sauna"], reply: [78]}
  # Timers, later and conditions
  - {say: "set a sauna timer for fifteen minutes", reply: [[15, "fifteen"]]}
  - {say: "turn off the boot dryer in two hours", given: {switch.dryer: {state: "on"}}, reply: [[2, "two"]]}
  - {say: "coffee machine on at seven fifteen tomorrow morning", reply: ["7:15"]}
  - {say: "wake us up at six thirty am", reply: ["6:30"]}
  - {say: "remind me to buy lift passes at eight pm", reply: ["lift passes"]}
  - {say: "close the curtains at sunset", given: {cover.curtains: {state: "open", position: 100}}, reply: ["sunset"]}
  - {say: ["set a pizza timer for eleven minutes", "what timers are running"], reply: ["pizza"]}
  - {say: ["turn off the jets in twenty minutes", "actually cancel that"], given: {switch.jets: {state: "on"}}, reply: ["cancel"]}
  - {say: "if the boot room humidity is above sixty turn on the boot dryer", expect: {switch.dryer: {state: "on"}}}
  - {say: "if the terrace door is open turn off the living room thermostat"}
  - {say: "when the garage door opens turn on the garage light"}
  - {say: "if the sauna is hotter than seventy degrees turn on the sauna light", expect: {light.sauna: {state: "on"}}}
  # Nothing changes
  - {say: "dont turn off the boot dryer", given: {switch.dryer: {state: "on"}}}
  - {say: "please dont open the blind were still asleep", in: "Guest Room"}
  - {say: "we have a sonos at home too"}
  - {say: "are those the philips hue ones theyre meant to be good"}
  - {say: "katrin said to just say turn on the hot tub jets"}
  - {say: "the welcome book says close the main water valve when you leave"}
  - {say: "tom can you open the garage door"}
  - {say: "kids turn the tv off and get your boots on", given: {media_player.tv: {state: "playing"}}}
  - {say: "we had the chandelier on all night"}
  - {say: "somebody unlocked the ski locker this morning"}
  - {say: "i was freezing on that last chairlift", in: "Living Room"}
  - {say: "it gets dark so early up here", in: "Living Room"}
  - {say: "how do i turn on the coffee machine"}
  - {say: "what happens if you close the main water valve"}
  - {say: "we should get a dyson for our place"}
  - {say: "set the guest room radiator to thirty five", reply: [25]}
  - {say: "turn the sonos up to three hundred percent", given: {media_player.sonos: {state: "playing"}}}
  - {say: "turn off the garage camera"}
  - {say: "turn off the gutter heating cable"}
  - {say: "turn on the fireplace"}
  - {say: "start the miele dishwasher"}
  - {say: "turn on the lights in the wine cellar"}
  - {say: "make the sauna light blue"}
  - {say: "nuki front door"}
  - {say: "turn on the garage door"}
  - {say: "hey can you set the"}
  - {say: "grandma wishes someone would turn the music down", given: {media_player.sonos: {state: "playing"}}}
  - {say: "no need to start the roborock"}
  - {say: "i nearly turned on the jets with the cover still on"}
  - {say: "unlock the front door if its the ski instructor"}
