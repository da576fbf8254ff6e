# A US high-rise flat with a brand in many names and some duplicates; a second-language speaker and a precise engineer, lower case with no punctuation. Model-written and model-labelled.
home:
  units: us_customary
  areas:
    Entry: {aliases: [entrance]}
    Living Room: {}
    Kitchen: {}
    Bedroom: {}
    Office: {}
    Bathroom: {}
    Balcony: {}
  entities:
    light.entry: {name: Lutron Entry Light, area: Entry}
    light.living_ceiling: {name: Hue Ceiling Light, area: Living Room, can: [dim, kelvin], state: "on"}
    light.living_floor: {name: Hue Floor Lamp, area: Living Room, can: [dim, color, kelvin], state: "on", brightness: 50}
    light.play: {name: Hue Play Bar, area: Living Room, can: [dim, color]}
    light.pendants: {name: Lutron Island Pendants, area: Kitchen, state: "on", brightness: 80}
    light.cabinet: {name: Govee Cabinet Strip, area: Kitchen, can: [dim, color]}
    light.bed_ceiling: {name: Hue Ceiling Light, area: Bedroom, can: [dim, kelvin]}
    light.night1: {name: Hue Nightstand 1, area: Bedroom, can: [dim, color, kelvin]}
    light.night2: {name: Hue Nightstand 2, area: Bedroom, can: [dim, color, kelvin]}
    light.desk: {name: BenQ Desk Lamp, area: Office, can: [dim, kelvin], state: "on", brightness: 70, kelvin: 4000}
    light.office_floor: {name: Hue Floor Lamp, area: Office, can: [dim, color, kelvin]}
    light.vanity: {name: Lutron Vanity Light, area: Bathroom}
    light.balcony: {name: Govee String Lights, area: Balcony, can: [dim, color]}
    switch.rice: {name: Kasa Rice Cooker, area: Kitchen}
    switch.espresso: {name: Breville Espresso Machine, area: Kitchen, aliases: [coffee machine]}
    switch.solder: {name: Kasa Soldering Station, area: Office, state: "on"}
    switch.humidifier: {name: Levoit Humidifier, area: Bedroom}
    switch.plug_living: {name: Kasa Smart Plug, area: Living Room}
    switch.plug_office: {name: Kasa Smart Plug, area: Office}
    switch.nas: {name: Synology NAS, area: Office, state: "on", exposed: false}
    fan.bedroom: {name: Dyson Fan, area: Bedroom}
    fan.office: {name: Dyson Fan, area: Office, state: "on", speed: 30}
    fan.exhaust: {name: Panasonic Exhaust Fan, area: Bathroom}
    cover.left: {name: Serena Left Shade, area: Living Room, class: shade, state: open, position: 100}
    cover.right: {name: Serena Right Shade, area: Living Room, class: shade, state: open, position: 100}
    cover.bedroom: {name: SwitchBot Curtain, area: Bedroom, class: curtain}
    cover.office: {name: IKEA Blind, area: Office, class: blind, state: open, position: 60}
    lock.front: {name: August Front Door, area: Entry}
    climate.nest: {name: Nest Thermostat, area: Living Room, state: heat, target: 70, current: 68, min: 50, max: 90}
    media_player.living: {name: Sonos, area: Living Room, class: speaker, state: playing, volume: 30, title: So What, artist: Miles Davis}
    media_player.bedroom: {name: Sonos, area: Bedroom, class: speaker}
    media_player.tv: {name: Samsung TV, area: Living Room, class: tv, state: "off"}
    vacuum.roborock: {name: Roborock S8, area: Kitchen}
    sensor.bedroom: {name: Aqara Temperature, area: Bedroom, class: temperature, unit: °F, state: 66}
    sensor.office: {name: Aqara Temperature, area: Office, class: temperature, unit: °F, state: 75}
    sensor.balcony: {name: Netatmo Outdoor Temperature, area: Balcony, class: temperature, unit: °F, state: 43}
    sensor.humidity: {name: Aqara Humidity, area: Bedroom, class: humidity, unit: "%", state: 28}
    sensor.co2: {name: Aranet CO2, area: Office, class: carbon_dioxide, unit: ppm, state: 940}
    binary_sensor.balcony: {name: Aqara Balcony Door, area: Balcony, class: door, state: "off"}
    binary_sensor.window: {name: Aqara Bedroom Window, area: Bedroom, class: window, state: "on"}
    binary_sensor.leak: {name: Aqara Leak Sensor, area: Bathroom, class: moisture, state: "off"}
    person.marisol: {name: Marisol, state: home}
    person.nathan: {name: Nathan, state: not_home}
    scene.relax: {name: Hue Savanna Sunset}
    scene.dinner: {name: Dinner Party}
    todo.grocery: {name: Grocery List, items: [cilantro, oat milk], done: []}
cases:
  - {say: "please turn on the light of the bathroom", expect: {light.vanity: {state: "on"}}}
  - {say: "turn off the lights of the kitchen please", expect: {light.pendants: {state: "off"}}}
  - {say: "you can turn on the light in the entrance please", expect: {light.entry: {state: "on"}}}
  - {say: "put on the rice cooker", expect: {switch.rice: {state: "on"}}}
  - {say: "please to turn on the coffee machine", expect: {switch.espresso: {state: "on"}}}
  - {say: "the humidifier turn it on please", expect: {switch.humidifier: {state: "on"}}}
  - {say: "i want that you open the curtain of the bedroom", expect: {cover.bedroom: {state: "open"}}}
  - {say: "close the two shades of the living room", expect: {cover.left: {state: "closed"}, cover.right: {state: "closed"}}}
  - {say: "make more bright the desk lamp", expect: {light.desk: {brightness: ">70"}}}
  - {say: "make the pendants less strong please", expect: {light.pendants: {brightness: "<80"}}}
  - {say: "put the thermostat in seventy three", expect: {climate.nest: {target: 73}}}
  - {say: "put the temperature to twenty five degrees celsius", expect: {climate.nest: {target: 77}}}
  - {say: "i have very cold", in: "Living Room", expect: {climate.nest: {target: ">70"}}}
  - {say: "is too dark here", in: "Bathroom", expect: {light.vanity: {state: "on"}}}
  - {say: "put the music more low", expect: {media_player.living: {volume: "<30"}}}
  - {say: "put the next song", expect: {media_player.living: {track: 6}}}
  - {say: "pause one moment the music", expect: {media_player.living: {state: "paused"}}}
  - {say: "turn off the fan from the office", expect: {fan.office: {state: "off"}}}
  - {say: "turn on the fan", in: "Bedroom", expect: {fan.bedroom: {state: "on"}}}
  - {say: "put the string lights in color red", expect: {light.balcony: {state: "on", color: "red"}}}
  - {say: "turn off all the light in the apartment", expect: {light.living_ceiling: {state: "off"}, light.living_floor: {state: "off"}, light.pendants: {state: "off"}, light.desk: {state: "off"}}}
  - {say: "turn off all the lights but not the kitchen", expect: {light.living_ceiling: {state: "off"}, light.living_floor: {state: "off"}, light.desk: {state: "off"}}}
  - {say: "lock the door with the key please", given: {lock.front: {state: "unlocked"}}, expect: {lock.front: {state: "locked"}}}
  - {say: ["please unlock the front door my sister is here", "yes"], expect: {lock.front: {state: "unlocked"}}}
  - {say: "start the vacuum for clean the floor", expect: {vacuum.roborock: {state: "cleaning"}}}
  - {say: "add tortillas in the grocery list", expect: {todo.grocery: {items: "~tortillas"}}}
  - {say: "switch off the television please", given: {media_player.tv: {state: "playing"}}, expect: {media_player.tv: {state: "off"}}}
  - {say: "turn on the light from the balcony and also from the entry", expect: {light.balcony: {state: "on"}, light.entry: {state: "on"}}}
  - {say: "open the curtain only the half", in: "Bedroom", expect: {cover.bedroom: {position: 50}}}
  - {say: "turn on the how you say the exhaust fan", expect: {fan.exhaust: {state: "on"}}}
  - {say: "please put the scene dinner party", expect: {scene.dinner: {runs: 1}}}
  - {say: "i need the light of the ceiling on", in: "Bedroom", expect: {light.bed_ceiling: {state: "on"}}}
  - {say: "turn off the lights that they are on in the living room", expect: {light.living_ceiling: {state: "off"}, light.living_floor: {state: "off"}}, missed: true}
  - {say: "set the benq desk lamp to thirty five percent", expect: {light.desk: {brightness: 35}}}
  - {say: "set the desk lamp color temperature to five thousand kelvin", expect: {light.desk: {kelvin: 5000}}}
  - {say: "set the hue ceiling light in the bedroom to 15 percent", expect: {light.bed_ceiling: {state: "on", brightness: 15}}}
  - {say: "turn on the office hue floor lamp", expect: {light.office_floor: {state: "on"}}}
  - {say: "turn off the hue floor lamp", in: "Living Room", expect: {light.living_floor: {state: "off"}}}
  - {say: "turn on hue nightstand two", expect: {light.night2: {state: "on"}}}
  - {say: "set nightstand one and nightstand two to ten percent", expect: {light.night1: {state: "on", brightness: 10}, light.night2: {state: "on", brightness: 10}}}
  - {say: "reduce the island pendants by twenty five percentage points", expect: {light.pendants: {brightness: 55}}}
  - {say: "increase the living room lights by ten percent", expect: {light.living_ceiling: {brightness: 70}, light.living_floor: {brightness: 60}}}
  - {say: "set the govee cabinet strip to green at forty percent", expect: {light.cabinet: {state: "on", color: "green", brightness: 40}}}
  - {say: "set the play bar to blue", expect: {light.play: {state: "on", color: "blue"}}}
  - {say: "raise the nest thermostat setpoint by two degrees", expect: {climate.nest: {target: 72}}}
  - {say: "set the nest to sixty seven degrees fahrenheit", expect: {climate.nest: {target: 67}}}
  - {say: "switch the thermostat to cool mode", expect: {climate.nest: {state: "cool"}}}
  - {say: "set the office dyson to fifty five percent", expect: {fan.office: {speed: 55}}}
  - {say: "turn off both dyson fans", given: {fan.bedroom: {state: "on"}}, expect: {fan.bedroom: {state: "off"}, fan.office: {state: "off"}}}
  - {say: "set the left shade to twenty five percent and the right shade to seventy five percent", expect: {cover.left: {position: 25}, cover.right: {position: 75}}}
  - {say: "fully open the ikea blind", expect: {cover.office: {position: 100}}}
  - {say: "close the serena right shade only", expect: {cover.right: {state: "closed"}}}
  - {say: "power off the soldering station", expect: {switch.solder: {state: "off"}}}
  - {say: "turn on the kasa smart plug in the office", expect: {switch.plug_office: {state: "on"}}}
  - {say: "turn on the smart plug", in: "Living Room", expect: {switch.plug_living: {state: "on"}}}
  - {say: "set the living room sonos volume to twenty two", expect: {media_player.living: {volume: 22}}}
  - {say: "pause the sonos", in: "Kitchen", expect: {media_player.living: {state: "paused"}}}
  - {say: "mute the samsung", given: {media_player.tv: {state: "playing"}}, expect: {media_player.tv: {muted: true}}}
  - {say: "resume playback on the bedroom sonos", given: {media_player.bedroom: {state: "paused"}}, expect: {media_player.bedroom: {state: "playing"}}}
  - {say: "return the roborock to its dock", given: {vacuum.roborock: {state: "cleaning"}}, expect: {vacuum.roborock: {state: "returning"}}}
  - {say: "turn off everything in the office", expect: {light.desk: {state: "off"}, fan.office: {state: "off"}}}
  - {say: "turn on all bedroom lights except the ceiling light", expect: {light.night1: {state: "on"}, light.night2: {state: "on"}}}
  - {say: "activate savanna sunset", expect: {scene.relax: {runs: 1}}}
  - {say: "mark oat milk as complete on the grocery list", expect: {todo.grocery: {done: "~oat milk"}}}
  - {say: "lock the august and turn off the entry light", given: {lock.front: {state: "unlocked"}, light.entry: {state: "on"}}, expect: {lock.front: {state: "locked"}, light.entry: {state: "off"}}}
  - {say: "set the vanity light to sixty correction forty five percent", expect: {light.vanity: {state: "on", brightness: 45}}}
  - {say: "set the island pendants to three quarters brightness", expect: {light.pendants: {brightness: 75}}}
  - {say: "the front door is it locked", reply: ["Yes"]}
  - {say: "is on the rice cooker", reply: ["No"]}
  - {say: "how much is the temperature in the bedroom", reply: [66]}
  - {say: "how many degrees it is in the balcony", reply: [43]}
  - {say: "nathan is in home or no", reply: [["No", "away", "not home"]]}
  - {say: "how is called this song", reply: ["So What"]}
  - {say: "what i have in the grocery list", reply: ["cilantro", "oat milk"]}
  - {say: "is there some window open", reply: ["Yes"]}
  - {say: "which lights they are on now", reply: [["ceiling", "living room"], ["pendants", "kitchen"], ["desk", "office"]]}
  - {say: "in what temperature is the thermostat set", reply: [70]}
  - {say: "did i left open the balcony door", reply: ["No"]}
  - {say: "can you tell me who is in the home", reply: ["Marisol"]}
  - {say: "what is the current brightness of the benq desk lamp", reply: [70]}
  - {say: "what is the co2 reading in the office", reply: [940]}
  - {say: "what is the relative humidity in the bedroom", reply: [28]}
  - {say: "is the office warmer than the bedroom", reply: ["Yes"]}
  - {say: "which room has the highest temperature", reply: ["office"]}
  - {say: "how many lights are currently on", reply: [[4, "four"]]}
  - {say: "what position is the ikea blind at", reply: [60]}
  - {say: "what speed is the office dyson fan running at", reply: [30]}
  - {say: "is the soldering station still powered on", reply: ["Yes"]}
  - {say: "is the leak sensor detecting water", reply: ["No"]}
  - {say: "what is the volume of the living room sonos", reply: [30]}
  - {say: "are both living room shades open", reply: ["Yes"]}
  - {say: "is the roborock docked", reply: ["Yes"]}
  - {say: "turn on the ceiling light", in: "Kitchen", given: {light.living_ceiling: {state: "off"}}, asks: true}
  - {say: ["turn on the floor lamp", "the one of the office"], in: "Kitchen", given: {light.living_floor: {state: "off"}}, expect: {light.office_floor: {state: "on"}}}
  - {say: ["turn on the kasa smart plug", "living room"], in: "Kitchen", expect: {switch.plug_living: {state: "on"}}}
  - {say: ["set the dyson fan to eighty percent", "bedroom"], in: "Kitchen", given: {fan.office: {state: "off"}}, expect: {fan.bedroom: {state: "on", speed: 80}}}
  - {say: ["turn on the nightstand light", "number two"], in: "Bedroom", expect: {light.night2: {state: "on"}}}
  - {say: ["turn on the light of the bathroom", "and the entry also"], expect: {light.vanity: {state: "on"}, light.entry: {state: "on"}}}
  - {say: ["turn on the rice cooker", "no sorry turn it off again"], first_acts: true}
  - {say: ["put the music in twenty", "a little more low"], expect: {media_player.living: {volume: "<20"}}}
  - {say: ["set the thermostat to seventy four", "undo that"], first_acts: true}
  - {say: ["turn on nightstand one", "i meant nightstand two"], expect: {light.night2: {state: "on"}}, first_acts: true}
  - {say: ["set the desk lamp to fifty percent", "correction fifteen percent"], expect: {light.desk: {brightness: 15}}}
  - {say: ["close the left shade", "do the same for the right shade"], expect: {cover.left: {state: "closed"}, cover.right: {state: "closed"}}}
  - {say: ["is the soldering station on", "turn it off"], expect: {switch.solder: {state: "off"}}}
  - {say: ["what is the temperature in the office", "and in the bedroom"], reply: [66]}
  - {say: ["close the ikea blind", "undo the last command"], first_acts: true}
  - {say: "put a timer of twenty minutes", reply: [[20, "twenty"]]}
  - {say: "remind me to call to my mother at five pm", reply: ["mother"]}
  - {say: "turn off the rice cooker after thirty minutes", given: {switch.rice: {state: "on"}}, reply: [[30, "thirty"]]}
  - {say: "when nathan arrives home turn on the entry light", reply: ["Nathan"]}
  - {say: "if the door is not locked lock it please", given: {lock.front: {state: "unlocked"}}, expect: {lock.front: {state: "locked"}}}
  - {say: "set a timer for three minutes and forty five seconds", reply: [45]}
  - {say: ["set a timer named epoxy for twelve minutes", "cancel the epoxy timer"], reply: [["epoxy", "cancelled", "canceled"]]}
  - {say: "turn on the espresso machine at six fifteen am", reply: [["6:15", 15]]}
  - {say: "close the living room shades at sunset", reply: ["sunset"]}
  - {say: "if the bedroom humidity is below thirty five percent turn on the humidifier", expect: {switch.humidifier: {state: "on"}}}
  - {say: "if the office temperature is above eighty set the office fan to one hundred percent"}
  - {say: "if the office is warmer than the bedroom close the ikea blind", expect: {cover.office: {state: "closed"}}}
  - {say: "dont turn off the light of the kitchen i am cooking"}
  - {say: "please dont open the curtain"}
  - {say: "i dont want that you turn on the fan", in: "Bedroom"}
  - {say: "yesterday i turn on the humidifier all the night"}
  - {say: "my sister she say unlock the front door"}
  - {say: "nathan can you close the shades my love"}
  - {say: "in my country we never use the heating"}
  - {say: "the string lights are very beautiful"}
  - {say: "mama wait i am turning off the rice cooker"}
  - {say: "how i can change the color of the floor lamp"}
  - {say: "turn on the washing machine"}
  - {say: "turn on the light of the garage"}
  - {say: "put the thermostat in twenty degrees fahrenheit", reply: [50]}
  - {say: "please turn on the eh the"}
  - {say: "maybe later i will open the curtain"}
  - {say: "do not power off the soldering station"}
  - {say: "under no circumstances unlock the front door"}
  - {say: "the manual says to set the thermostat to sixty eight"}
  - {say: "i set the desk lamp to forty percent this morning"}
  - {say: "the hue play bar has about two hundred milliseconds of latency"}
  - {say: "hypothetically if i turned off the thermostat how fast would it cool down"}
  - {say: "marisol asked me to start the roborock earlier"}
  - {say: "turn off the synology nas"}
  - {say: "turn on hue nightstand three"}
  - {say: "set the island pendants to one hundred twenty percent", reply: [100]}
  - {say: "set the nest thermostat to ninety five", reply: [90]}
  - {say: "set the lutron vanity light to purple"}
  - {say: "turn off the august front door"}
  - {say: "turn on the nanoleaf panels"}
  - {say: "we should eventually replace the dyson fan"}
