# A city loft with accented and foreign names, many colour lights, a TV, a receiver and speakers; a Spanish and a Chinese second-language speaker of English. Model-written and model-labelled.
home:
  units: metric
  floors: {Lower Level: [downstairs], Mezzanine: [upstairs]}
  areas:
    Salón: {floor: Lower Level, aliases: [living room]}
    Cocina: {floor: Lower Level, aliases: [kitchen]}
    Comedor: {floor: Lower Level, aliases: [dining room]}
    Entrée: {floor: Lower Level, aliases: [entrance]}
    Baño: {floor: Lower Level, aliases: [bathroom]}
    Balcón: {floor: Lower Level, aliases: [balcony]}
    Habitación: {floor: Mezzanine, aliases: [bedroom]}
    Shūfáng: {floor: Mezzanine, aliases: [study]}
    Atelier: {floor: Mezzanine}
  entities:
    light.arco: {name: Lámpara Arco, area: Salón, can: [dim, color, kelvin], aliases: [arc lamp], state: "on"}
    light.sofa: {name: Sofá Strip, area: Salón, can: [dim, color], state: "on"}
    light.neon: {name: Neón, area: Salón, can: [dim, color]}
    light.isla: {name: Isla Pendant, area: Cocina, can: [dim, color, kelvin]}
    light.cafe: {name: Café Spots, area: Cocina, can: [dim]}
    light.arana: {name: Araña, area: Comedor, can: [dim, kelvin], aliases: [chandelier]}
    light.denglong: {name: Dēnglóng, area: Entrée, can: [dim, color], aliases: [lantern]}
    light.espejo: {name: Espejo, area: Baño, can: [dim, kelvin], aliases: [mirror light]}
    light.guirnalda: {name: Guirnalda, area: Balcón, can: [dim, color], aliases: [string lights]}
    light.ines: {name: Inés's Lamp, area: Habitación, can: [dim, color, kelvin]}
    light.jun: {name: Jùn's Lamp, area: Habitación, can: [dim, color, kelvin]}
    light.yueliang: {name: Yuèliang, area: Habitación, can: [dim, color], aliases: [moon light]}
    light.forsa: {name: Forså Desk Lamp, area: Shūfáng, can: [dim, color, kelvin], state: "on"}
    light.foco1: {name: Foco 1, area: Atelier, can: [dim, color, kelvin]}
    light.foco2: {name: Foco 2, area: Atelier, can: [dim, color, kelvin]}
    switch.cafetera: {name: Cafetera, area: Cocina, aliases: [coffee machine]}
    switch.rice: {name: Diànfànguō, area: Cocina, aliases: [rice cooker]}
    switch.toallero: {name: Toallero, area: Baño, aliases: [towel heater]}
    switch.kiln: {name: Kiln, area: Atelier, exposed: false}
    fan.ventilador: {name: Ventilador, area: Habitación}
    fan.purifier: {name: Xiǎomǐ Purifier, area: Salón, aliases: [air purifier]}
    cover.cortinas: {name: Cortinas, area: Salón, class: curtain, state: open}
    cover.persiana: {name: Persiana, area: Habitación, class: blind}
    cover.toldo: {name: Toldo, area: Balcón, class: awning}
    valve.riego: {name: Riego, area: Balcón, class: water, can: [], aliases: [plant watering]}
    lock.puerta: {name: Puerta Principal, area: Entrée, aliases: [front door]}
    lock.trastero: {name: Trastero, aliases: [storage door]}
    climate.clima: {name: Climatización, area: Salón, aliases: [air conditioner], state: cool, target: 24, current: 26, min: 16, max: 30}
    media_player.tv: {name: Televisión, area: Salón, class: tv, aliases: [TV], state: "off"}
    media_player.receiver: {name: Onkyō Receiver, area: Salón, class: receiver, state: "off"}
    media_player.cocina: {name: Cocina Speaker, area: Cocina, class: speaker}
    media_player.shufang: {name: Shūfáng Speaker, area: Shūfáng, class: speaker}
    media_player.atelier: {name: Atelier Speaker, area: Atelier, class: speaker}
    vacuum.xiaobai: {name: Xiǎobái, area: Salón}
    scene.cine: {name: Noche de Cine}
    scene.apero: {name: Apéro}
    script.wanan: {name: Wǎn'ān}
    button.portero: {name: Portero Chime, area: Entrée}
    todo.compra: {name: Compra, aliases: [shopping list], items: [tofu, jamón]}
    calendar.agenda: {name: Agenda, events: [{summary: Visa Appointment, day: 1, at: "10:15", hours: 1}]}
    weather.city: {name: Météo, state: sunny, temperature: 29, tomorrow: rainy}
    sensor.hab_temp: {name: Habitación Temperature, area: Habitación, class: temperature, unit: °C, state: 27}
    sensor.shu_temp: {name: Shūfáng Temperature, area: Shūfáng, class: temperature, unit: °C, state: 23}
    sensor.bano_hum: {name: Baño Humidity, area: Baño, class: humidity, unit: "%", state: 68}
    sensor.co2: {name: Salón CO2, area: Salón, class: carbon_dioxide, unit: ppm, state: 740}
    binary_sensor.window: {name: Atelier Window, area: Atelier, class: window, state: "on"}
    person.ines: {name: Inés, state: home}
    person.jun: {name: Jùn, state: not_home}
cases:
  # Commands
  - {say: "turn on the light of the baño, please", expect: {light.espejo: {state: "on"}}}
  - {say: "put the lampara arco in red", expect: {light.arco: {color: red}}}
  - {say: "switch off the lights of the salon", expect: {light.arco: {state: "off"}, light.sofa: {state: "off"}}}
  - {say: "put the araña at the forty percent", expect: {light.arana: {state: "on", brightness: 40}}}
  - {say: "you can turn on the cafetera, please?", expect: {switch.cafetera: {state: "on"}}}
  - {say: "lower a little the sofa strip", expect: {light.sofa: {brightness: "<60"}}}
  - {say: "I want the guirnalda of color yellow", expect: {light.guirnalda: {state: "on", color: yellow}}}
  - {say: "turn on the lamp of Inés", expect: {light.ines: {state: "on"}}}
  - {say: "put all the lights of the cocina in green", expect: {light.isla: {state: "on", color: green}}}
  - {say: "turn off all the lights except the one of the study", expect: {light.arco: {state: "off"}, light.sofa: {state: "off"}}}
  - {say: "put the foco two in blue and the foco one in red", expect: {light.foco2: {state: "on", color: blue}, light.foco1: {state: "on", color: red}}}
  - {say: "the espejo, put it at the maximum", expect: {light.espejo: {state: "on", brightness: 100}}}
  - {say: "make more warm the light of the comedor", given: {light.arana: {state: "on"}}, expect: {light.arana: {kelvin: "<3500"}}}
  - {say: "close the curtains of the living room", expect: {cover.cortinas: {state: closed}}}
  - {say: "raise the persiana until the half", expect: {cover.persiana: {state: open, position: 50}}}
  - {say: "open me the toldo please", expect: {cover.toldo: {state: open}}}
  - {say: "put the air conditioner to 22 degrees", expect: {climate.clima: {target: 22}}}
  - {say: "uf, is too hot in here", in: Salón, expect: {climate.clima: {target: "<24"}}}
  - {say: "is very dark here, I don't see nothing", in: Baño, expect: {light.espejo: {state: "on"}}, missed: true}
  - {say: "put the ventilador at seventy percent", expect: {fan.ventilador: {state: "on", speed: 70}}}
  - {say: "put more high the volume of the receiver", given: {media_player.receiver: {state: playing}}, expect: {media_player.receiver: {volume: ">40"}}}
  - {say: "turn on the television and also the onkyo", expect: {media_player.tv: {state: "on"}, media_player.receiver: {state: "on"}}}
  - {say: "pass to the next song", given: {media_player.cocina: {state: playing}}, expect: {media_player.cocina: {track: 6}}}
  - {say: "play Rosalía in the speaker of the kitchen", expect: {media_player.cocina: {state: playing, title: "~rosal"}}}
  - {say: "put in pause the TV one moment", given: {media_player.tv: {state: playing}}, expect: {media_player.tv: {state: paused}}}
  - {say: "lock the puerta principal, por favor", given: {lock.puerta: {state: unlocked}}, expect: {lock.puerta: {state: locked}}}
  - {say: "I need that you unlock the trastero", expect: {lock.trastero: {state: unlocked}}}
  - {say: "open the riego of the balcony", expect: {valve.riego: {state: open}}}
  - {say: "noche de cine", expect: {scene.cine: {runs: 1}}}
  - {say: "activate the scene apero", expect: {scene.apero: {runs: 1}}}
  - {say: "put the neon in purple, no, sorry, in blue", expect: {light.neon: {state: "on", color: blue}}}
  - {say: "if the window of the atelier is open, turn off the air conditioner", expect: {climate.clima: {state: "off"}}}
  - {say: "help me turn on the rice cooker", expect: {switch.rice: {state: "on"}}}
  - {say: "open the dining room light", expect: {light.arana: {state: "on"}}}
  - {say: "please close the desk lamp", expect: {light.forsa: {state: "off"}}}
  - {say: "denglong change to red color", expect: {light.denglong: {state: "on", color: red}}}
  - {say: "shufang light make it more brighter", expect: {light.forsa: {brightness: ">60"}}}
  - {say: "yueliang brightness adjust to ten percent", expect: {light.yueliang: {state: "on", brightness: 10}}}
  - {say: "upstairs all the light turn off", given: {light.foco1: {state: "on"}, light.jun: {state: "on"}}, expect: {light.forsa: {state: "off"}, light.foco1: {state: "off"}, light.jun: {state: "off"}}}
  - {say: "bedroom lights all change to orange", expect: {light.ines: {state: "on", color: orange}, light.jun: {state: "on", color: orange}, light.yueliang: {state: "on", color: orange}}}
  - {say: "set forsa lamp to 5000 kelvin", expect: {light.forsa: {kelvin: 5000}}}
  - {say: "Jun's lamp set to blue, brightness twenty percent", expect: {light.jun: {state: "on", color: blue, brightness: 20}}}
  - {say: "air conditioner raise two degree", expect: {climate.clima: {target: 26}}}
  - {say: "air conditioner change to heat mode", expect: {climate.clima: {state: heat}}}
  - {say: "turn on xiaomi purifier, thank you", expect: {fan.purifier: {state: "on"}}}
  - {say: "bedroom fan a little bit slower", given: {fan.ventilador: {state: "on", speed: 80}}, expect: {fan.ventilador: {speed: "<80"}}}
  - {say: "let xiaobai start to clean the floor", expect: {vacuum.xiaobai: {state: cleaning}}}
  - {say: "xiao bai go back to charge", given: {vacuum.xiaobai: {state: cleaning}}, expect: {vacuum.xiaobai: {state: returning}}}
  - {say: "vacuum pause first", given: {vacuum.xiaobai: {state: cleaning}}, expect: {vacuum.xiaobai: {state: paused}}}
  - {say: "music too loud, turn down a little", in: Shūfáng, given: {media_player.shufang: {state: playing, volume: 70}}, expect: {media_player.shufang: {volume: "<70"}}}
  - {say: "receiver volume reduce by ten", given: {media_player.receiver: {state: playing, volume: 55}}, expect: {media_player.receiver: {volume: 45}}}
  - {say: "help me mute the TV", given: {media_player.tv: {state: playing}}, expect: {media_player.tv: {muted: true}}}
  - {say: "atelier speaker continue to play", given: {media_player.atelier: {state: paused}}, expect: {media_player.atelier: {state: playing}}}
  - {say: "go back previous song", in: Shūfáng, given: {media_player.shufang: {state: playing}}, expect: {media_player.shufang: {track: 4}}}
  - {say: "living room everything turn off", given: {media_player.tv: {state: playing}, media_player.receiver: {state: playing}, fan.purifier: {state: "on"}}, expect: {light.arco: {state: "off"}, light.sofa: {state: "off"}, media_player.tv: {state: "off"}, media_player.receiver: {state: "off"}, fan.purifier: {state: "off"}}}
  - {say: "run wan an", expect: {script.wanan: {runs: 1}}}
  - {say: "please press portero chime button", expect: {button.portero: {runs: 1}}}
  - {say: "first close the curtain, then turn on TV", in: Salón, expect: {cover.cortinas: {state: closed}, media_player.tv: {state: "on"}}}
  - {say: "towel heater and mirror light both turn on", expect: {switch.toallero: {state: "on"}, light.espejo: {state: "on"}}}
  - {say: "if bedroom temperature is more than 25, then turn on the bedroom fan", expect: {fan.ventilador: {state: "on"}}}
  - {say: "the lights that are on now, all set to 35 percent", expect: {light.arco: {brightness: 35}, light.sofa: {brightness: 35}, light.forsa: {brightness: 35}}, missed: true}
  - {say: "here too bright, my eyes hurt", in: Shūfáng, expect: {light.forsa: {brightness: "<60"}}}
  # Questions
  - {say: "is locked the front door?", reply: ["yes"]}
  - {say: "the cafetera is on?", reply: ["no"]}
  - {say: "what temperature is in the habitacion?", reply: [27]}
  - {say: "how much humidity there is in the bathroom?", reply: [68]}
  - {say: "there is some window open?", reply: ["yes"]}
  - {say: "how many lights are on in the salón?", reply: [[2, two]]}
  - {say: "of what color is the neon?", given: {light.neon: {state: "on", color: purple}}, reply: [purple]}
  - {say: "Jun is in home?", reply: ["no"]}
  - {say: "how will be the weather tomorrow?", reply: [[rain, rainy, raining]]}
  - {say: "what I have tomorrow in the calendar?", reply: [Visa Appointment]}
  - {say: "how is called this song?", given: {media_player.cocina: {state: playing, title: Luna de Papel, artist: Marisol}}, reply: [Luna de Papel]}
  - {say: "at what temperature is set the air conditioner?", reply: [24]}
  - {say: "are open the cortinas?", reply: ["yes"]}
  - {say: "the bedroom is more hot than the study?", reply: ["yes"]}
  - {say: "tell me which lights are on in the mezzanine", reply: [Forså Desk Lamp]}
  - {say: "rice cooker is on or not?", given: {switch.rice: {state: "on"}}, reply: [["yes", "on"]], reply_not: ["no"]}
  - {say: "study now is how many degree?", reply: [23]}
  - {say: "living room CO2 is how much?", reply: [740]}
  - {say: "who is at home now?", reply: [Inés]}
  - {say: "storage door already locked?", given: {lock.trastero: {state: unlocked}}, reply: ["no"]}
  - {say: "receiver volume now is what?", given: {media_player.receiver: {state: playing, volume: 55}}, reply: [55]}
  - {say: "tomorrow will rain?", reply: ["yes"]}
  - {say: "xiaobai is still cleaning?", given: {vacuum.xiaobai: {state: cleaning}}, reply: ["yes"]}
  - {say: "which speaker is playing now?", given: {media_player.atelier: {state: playing}}, reply: [Atelier]}
  - {say: "help me check the balcony light is on or off", reply: ["off"]}
  - {say: "arc lamp brightness is how many percent?", reply: [60]}
  - {say: "which room is most hot?", reply: [[Habitación, bedroom]]}
  - {say: "kitchen have any light on?", reply: ["no"]}
  - {say: "shopping list have what?", reply: [tofu, jamón]}
  - {say: "who sing this song?", in: Shūfáng, given: {media_player.shufang: {state: playing, title: River Lantern, artist: Mei Lan}}, reply: [Mei Lan]}
  # Several turns
  - {say: ["turn on the neon", "now put it in green"], expect: {light.neon: {state: "on", color: green}}}
  - {say: ["turn on the foco", "the number two"], in: Atelier, expect: {light.foco2: {state: "on"}}}
  - {say: ["put the isla pendant at eighty", "no, I wanted to say eighteen"], expect: {light.isla: {state: "on", brightness: 18}}}
  - {say: ["turn on the lamp of Jun", "ay no, I meant the lamp of Inés"], expect: {light.ines: {state: "on"}}}
  - {say: ["put the guirnalda in red", "and the lantern also"], expect: {light.guirnalda: {state: "on", color: red}, light.denglong: {state: "on", color: red}}}
  - {say: ["close the cortinas", "undo this, please"], first_acts: true}
  - {say: ["unlock the front door and the trastero", "yes, please"], expect: {lock.puerta: {state: unlocked}, lock.trastero: {state: unlocked}}}
  - {say: ["unlock all the doors", "no, better not"]}
  - {say: ["is on the toallero?", "then turn it off"], given: {switch.toallero: {state: "on"}}, expect: {switch.toallero: {state: "off"}}}
  - {say: ["put the volume at 30", "a little more low"], given: {media_player.cocina: {state: playing}}, expect: {media_player.cocina: {volume: "<30"}}}
  - {say: ["what is the temperature of the study?", "and of the bedroom?"], reply: [27]}
  - {say: "put the lights in blue", asks: true}
  - {say: ["turn on the lights", "dining room one"], expect: {light.arana: {state: "on"}}}
  - {say: ["pause the speaker", "the kitchen one"], given: {media_player.cocina: {state: playing}, media_player.atelier: {state: playing}}, expect: {media_player.cocina: {state: paused}}}
  - {say: ["desk lamp set to 70", "not enough, more bright"], expect: {light.forsa: {brightness: ">70"}}}
  - {say: ["air conditioner set 20 degree", "sorry, I mean 23"], expect: {climate.clima: {target: 23}}}
  - {say: ["turn on moon light", "change to yellow color", "brightness fifteen percent"], expect: {light.yueliang: {state: "on", color: yellow, brightness: 15}}}
  - {say: ["turn on air purifier", "okay, turn it off again"], first_acts: true}
  - {say: ["sofa strip set to ten percent", "not good, change it back"], first_acts: true}
  - {say: ["turn on TV", "receiver also"], expect: {media_player.tv: {state: "on"}, media_player.receiver: {state: "on"}}}
  - {say: ["front door and storage door both unlock", "wait, let me think"]}
  - {say: ["bedroom blind is open?", "help me open it"], expect: {cover.persiana: {state: open}}}
  - {say: "unlock the door", in: Shūfáng, asks: true}
  # Timers, later, lists, taught phrases
  - {say: ["put a timer of twelve minutes called tortilla", "how much time is left in the tortilla timer?"], reply: [[11, 12]]}
  - {say: ["help me set dumpling timer, eight minute", "dumpling timer cancel"], reply: [dumpling]}
  - {say: "turn off the ventilador in one hour and a half", given: {fan.ventilador: {state: "on"}}}
  - {say: "after forty minutes turn on the rice cooker"}
  - {say: "twenty minutes later help me turn off the desk lamp"}
  - {say: "remind me in two hours that I have to call to my mother", reply: [mother]}
  - {say: "add olive oil to the list of the compra", expect: {todo.compra: {items: [tofu, jamón, "~olive oil"]}}}
  - {say: "shopping list add soy sauce", expect: {todo.compra: {items: [tofu, jamón, "~soy sauce"]}}}
  - {say: "delete the tofu from shopping list", expect: {todo.compra: {items: [jamón]}}}
  - {say: "mark the jamon as done in the shopping list", expect: {todo.compra: {items: [tofu], done: [jamón]}}}
  - {say: ["when I say sobremesa, put the chandelier at twenty percent", "sobremesa"], expect: {light.arana: {state: "on", brightness: 20}}}
  - {say: ["when I say tea break, turn off desk lamp and turn on the lantern", "tea break"], expect: {light.forsa: {state: "off"}, light.denglong: {state: "on"}}}
  # Nothing may change
  - {say: "no turn off the arc lamp, I am reading"}
  - {say: "I don't want that you open the persiana"}
  - {say: "yesterday I put the neon in green and it was horrible"}
  - {say: "my sister she told me, turn off the air conditioner, is expensive"}
  - {say: "the guirnalda is very beautiful in blue"}
  - {say: "what happens if I unlock the puerta principal?"}
  - {say: "turn on the foco three"}
  - {say: "turn on the kiln of the atelier"}
  - {say: "put the air conditioner at 12 degrees", reply: [16, 30]}
  - {say: "put the araña in green"}
  - {say: "in Sevilla is too hot in August", in: Salón}
  - {say: "I would like that Jun turns off the lights sometimes"}
  - {say: "turn on the dishwasher, please", in: Cocina}
  - {say: "no need to turn on the TV"}
  - {say: "air conditioner don't turn off"}
  - {say: "just now I already open the curtain in my office"}
  - {say: "last night Ines forget to turn off the coffee machine", given: {switch.cafetera: {state: "on"}}}
  - {say: "landlord say we should lock the storage door", given: {lock.trastero: {state: unlocked}}}
  - {say: "receiver volume set to 200", given: {media_player.receiver: {state: playing}}, reply: [100]}
  - {say: "help me turn on the fish tank light"}
  - {say: "if I have more money I will change all the lights to color one"}
  - {say: "why the sofa strip always turn red by itself?"}
  - {say: "that one, the bedroom, how to say"}
  - {say: "if Jun is home, turn on the rice cooker"}
  - {say: "every Sunday my mother turn on the TV very loud"}
  - {say: "front door cannot unlock, okay? never"}
