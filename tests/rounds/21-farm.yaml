# An Australian farm with sheds, pumps, gates and untidy names; a laconic adult and a chatty teenager. Model-written and model-labelled.
home:
  areas:
    Kitchen: {}
    Lounge: {aliases: [lounge room]}
    Main Bedroom: {}
    "Tahlia's Room": {}
    Laundry: {}
    Verandah: {}
    Machinery Shed: {aliases: [big shed]}
    Shearing Shed: {aliases: [woolshed]}
    Chook Shed: {aliases: [chook house]}
    Driveway: {}
    Bottom Paddock: {}
    Veggie Patch: {aliases: [veggie garden]}
  entities:
    light.kitchen: {name: kitchen downlights, area: Kitchen, state: "on"}
    light.lounge: {name: Lounge Light NEW, area: Lounge}
    light.lamp: {name: "Nanna's old lamp", area: Lounge, state: "on", brightness: 50}
    light.bedroom: {name: Main Bed Light, area: Main Bedroom}
    light.strip: {name: tahlias LED strip, area: "Tahlia's Room", can: [dim, color], aliases: [LEDs]}
    light.desk: {name: Desk lamp (Tahlia), area: "Tahlia's Room", can: [dim, kelvin]}
    light.laundry: {name: laundry_light, area: Laundry, can: []}
    light.verandah: {name: Verandah Festoons, area: Verandah, aliases: [party lights]}
    light.bay1: {name: Shed Bay 1, area: Machinery Shed, can: [], state: "on"}
    light.bay2: {name: Shed Bay 2, area: Machinery Shed, can: []}
    light.shearing: {name: SHEARING SHED FLUORO, area: Shearing Shed, can: []}
    light.chook: {name: chook light, area: Chook Shed, can: []}
    light.flood: {name: Driveway Flood - LED, area: Driveway, can: [], aliases: [floodlight]}
    switch.bore: {name: Bore Pump, area: Bottom Paddock}
    switch.dam: {name: Dam pump (new), area: Bottom Paddock}
    switch.house: {name: House Pressure Pump, area: Laundry, state: "on"}
    switch.fence: {name: Elec Fence Energiser, area: Machinery Shed, state: "on", aliases: [electric fence]}
    switch.compressor: {name: compressor, area: Machinery Shed}
    switch.brooder: {name: Brooder Heater, area: Chook Shed}
    switch.fridge: {name: Beer Fridge, area: Verandah, state: "on"}
    switch.diesel: {name: Diesel Bowser, area: Machinery Shed, exposed: false}
    cover.front: {name: Front Gate, area: Driveway, class: gate, can: [], aliases: [road gate]}
    cover.paddock: {name: paddock gate, area: Bottom Paddock, class: gate, can: []}
    cover.roller: {name: Shed Roller Door, area: Machinery Shed, class: garage, can: [], state: open, position: 100}
    cover.lounge: {name: lounge blind, area: Lounge, class: blind, state: open, position: 100}
    cover.tahlia: {name: Tahlia Blind, area: "Tahlia's Room", class: blind}
    valve.drip: {name: Veggie Drippers, area: Veggie Patch, class: water, can: []}
    valve.trough: {name: Trough Valve, area: Bottom Paddock, class: water, can: [], state: open, position: 100}
    lock.back: {name: back door, area: Laundry, state: unlocked}
    lock.chem: {name: Chem Store, area: Machinery Shed, aliases: [chemical store]}
    lock.safe: {name: Gun Safe, area: Laundry, exposed: false}
    fan.lounge: {name: Lounge Ceiling Fan, area: Lounge, state: "on"}
    fan.tahlia: {name: Tahlia fan, area: "Tahlia's Room"}
    fan.shearing: {name: Woolshed Fan, area: Shearing Shed}
    climate.split: {name: Lounge Split System, area: Lounge, aliases: [aircon], state: cool, target: 24, current: 27, min: 16, max: 30}
    media_player.tv: {name: Lounge TV, area: Lounge, class: tv, state: "off", aliases: [telly]}
    media_player.tahlia: {name: "Tahlia's speaker", area: "Tahlia's Room", class: speaker, state: playing, title: Riptide, artist: Vance Joy}
    media_player.shed: {name: shed radio, area: Machinery Shed, class: speaker}
    vacuum.robo: {name: Robovac, area: Kitchen}
    sensor.tank: {name: House Tank Level, unit: "%", state: 63}
    sensor.header: {name: header tank level, area: Bottom Paddock, unit: "%", state: 18}
    sensor.rain: {name: Rain Gauge, class: precipitation, unit: mm, state: 7}
    sensor.outside: {name: Outside Temp, area: Verandah, class: temperature, unit: °C, state: 34}
    sensor.chook: {name: chook shed temp, area: Chook Shed, class: temperature, unit: °C, state: 31}
    sensor.battery: {name: Solar Battery, class: battery, unit: "%", state: 86}
    binary_sensor.coolroom: {name: Coolroom Door, area: Shearing Shed, class: door, state: "off"}
    binary_sensor.drive: {name: driveway motion, area: Driveway, class: motion, state: "off"}
    person.col: {name: Col, state: home}
    person.tahlia: {name: Tahlia, state: home}
    person.deb: {name: Deb, state: not_home}
    script.smoko: {name: Smoko Bell}
    scene.study: {name: Homework Mode}
    todo.town: {name: Town List, items: [baling twine, chook pellets], done: []}
cases:
  - {say: "Bore pump on.", expect: {switch.bore: {state: "on"}}}
  - {say: "Dam pump off.", given: {switch.dam: {state: "on"}}, expect: {switch.dam: {state: "off"}}}
  - {say: "Start the bore pump.", expect: {switch.bore: {state: "on"}}}
  - {say: "Kill the electric fence.", expect: {switch.fence: {state: "off"}}}
  - {say: "Fence energiser back on.", given: {switch.fence: {state: "off"}}, expect: {switch.fence: {state: "on"}}}
  - {say: "Compressor on, ta.", expect: {switch.compressor: {state: "on"}}}
  - {say: "Pressure pump off.", expect: {switch.house: {state: "off"}}}
  - {say: "Bore and dam pumps on.", expect: {switch.bore: {state: "on"}, switch.dam: {state: "on"}}}
  - {say: "All pumps off.", given: {switch.bore: {state: "on"}, switch.dam: {state: "on"}}, expect: {switch.bore: {state: "off"}, switch.dam: {state: "off"}, switch.house: {state: "off"}}}
  - {say: "Dam pump off, bore pump on.", given: {switch.dam: {state: "on"}}, expect: {switch.dam: {state: "off"}, switch.bore: {state: "on"}}}
  - {say: "Open the front gate.", expect: {cover.front: {state: "open"}}}
  - {say: "Shut the paddock gate.", given: {cover.paddock: {state: "open", position: 100}}, expect: {cover.paddock: {state: "closed"}}}
  - {say: "Shut both gates.", given: {cover.front: {state: "open", position: 100}, cover.paddock: {state: "open", position: 100}}, expect: {cover.front: {state: "closed"}, cover.paddock: {state: "closed"}}}
  - {say: "Open the gate.", in: "Bottom Paddock", expect: {cover.paddock: {state: "open"}}}
  - {say: "Close the roller door.", expect: {cover.roller: {state: "closed"}}}
  - {say: "Open the drippers.", expect: {valve.drip: {state: "open"}}}
  - {say: "Shut the trough valve.", expect: {valve.trough: {state: "closed"}}}
  - {say: "Unlock the chem store.", expect: {lock.chem: {state: "unlocked"}}}
  - {say: "Lock the back door, mate.", expect: {lock.back: {state: "locked"}}}
  - {say: "Lights. On.", in: "Shearing Shed", expect: {light.shearing: {state: "on"}}}
  - {say: "Big shed lights off.", given: {light.bay2: {state: "on"}}, expect: {light.bay1: {state: "off"}, light.bay2: {state: "off"}}}
  - {say: "Bay two on.", in: "Machinery Shed", expect: {light.bay2: {state: "on"}}}
  - {say: "Woolshed light and fan on.", expect: {light.shearing: {state: "on"}, fan.shearing: {state: "on"}}}
  - {say: "Floodlight on.", expect: {light.flood: {state: "on"}}}
  - {say: "Chook light off.", given: {light.chook: {state: "on"}}, expect: {light.chook: {state: "off"}}}
  - {say: "Brooder on.", expect: {switch.brooder: {state: "on"}}}
  - {say: "Laundry light.", expect: {light.laundry: {state: "on"}}}
  - {say: "Aircon 22.", expect: {climate.split: {target: 22}}}
  - {say: "Aircon off.", expect: {climate.split: {state: "off"}}}
  - {say: "Bloody hot in here.", in: "Lounge", given: {fan.lounge: {state: "on", speed: 100}}, expect: {climate.split: {target: "<24"}}}
  - {say: "Lights off, all bar the kitchen.", expect: {light.lamp: {state: "off"}, light.bay1: {state: "off"}}}
  - {say: "Any lights still on, turn 'em off.", expect: {light.kitchen: {state: "off"}, light.lamp: {state: "off"}, light.bay1: {state: "off"}}}
  - {say: "Shed radio up a bit.", given: {media_player.shed: {state: "playing"}, media_player.tahlia: {state: "idle"}}, expect: {media_player.shed: {volume: ">40"}}}
  - {say: "Smoko bell.", expect: {script.smoko: {runs: 1}}}
  - {say: "Put sheep drench on the town list.", expect: {todo.town: {items: "~drench"}}}
  - {say: "Cross baling twine off the town list.", expect: {todo.town: {done: "~twine"}}}
  - {say: "Close the roller door and lock the chem store.", given: {lock.chem: {state: "unlocked"}}, expect: {cover.roller: {state: "closed"}, lock.chem: {state: "locked"}}}
  - {say: "Everything off in the lounge.", expect: {light.lamp: {state: "off"}, fan.lounge: {state: "off"}}}
  - {say: "Hey, can you make my LEDs like purple, please?", in: "Tahlia's Room", expect: {light.strip: {state: "on", color: "purple"}}}
  - {say: "Okay so can you put the LED strip on like twenty percent", expect: {light.strip: {state: "on", brightness: 20}}}
  - {say: "Omg turn my fan on, I'm literally melting", in: "Tahlia's Room", expect: {fan.tahlia: {state: "on"}}}
  - {say: "Can you chuck the party lights on, everyone's nearly here", expect: {light.verandah: {state: "on"}}}
  - {say: "Ugh, skip this song, I've heard it like a million times", in: "Tahlia's Room", expect: {media_player.tahlia: {track: 6}}}
  - {say: "Wait wait wait, pause the music for a sec", expect: {media_player.tahlia: {state: "paused"}}}
  - {say: "Ooh turn it up, I love this one", in: "Tahlia's Room", expect: {media_player.tahlia: {volume: ">40"}}}
  - {say: "Um, could you put my speaker down to like fifteen", in: "Tahlia's Room", expect: {media_player.tahlia: {volume: 15}}}
  - {say: "Can you open my blind like halfway, thanks heaps", in: "Tahlia's Room", expect: {cover.tahlia: {position: 50}}}
  - {say: "Hey could you shut the lounge blind, the sun's right in my eyes", expect: {cover.lounge: {state: "closed"}}, missed: true}
  - {say: "Yeah so turn the telly off and Nanna's lamp as well", given: {media_player.tv: {state: "playing"}}, expect: {media_player.tv: {state: "off"}, light.lamp: {state: "off"}}}
  - {say: "Can you crank the lounge fan up to a hundred", expect: {fan.lounge: {speed: 100}}}
  - {say: "Pretty please can you drop the aircon by three degrees", expect: {climate.split: {target: 21}}}
  - {say: "Can you turn on the chook light, I've gotta go get the eggs", expect: {light.chook: {state: "on"}}}
  - {say: ["Hey it's me, can you open the road gate please", "yes"], expect: {cover.front: {state: "open"}}}
  - {say: "Turn on the laundry light, no wait, the verandah lights", expect: {light.verandah: {state: "on"}}}
  - {say: "Alright, fine, put homework mode on", expect: {scene.study: {runs: 1}}}
  - {say: "Can you get the robovac going, there's crumbs everywhere", expect: {vacuum.robo: {state: "cleaning"}}}
  - {say: "Oh no, pause the robovac, it's eating my charger", given: {vacuum.robo: {state: "cleaning"}}, expect: {vacuum.robo: {state: "paused"}}}
  - {say: "Oh and add Tim Tams to the town list, thanks", expect: {todo.town: {items: "~tim tams"}}}
  - {say: "It's way too dark in here", in: "Laundry", expect: {light.laundry: {state: "on"}}}
  - {say: "Can you dim the kitchen lights, they're so bright", expect: {light.kitchen: {brightness: 30}}}
  - {say: "Make Nanna's old lamp like ten percent brighter", expect: {light.lamp: {brightness: 60}}}
  - {say: "Can you do my desk lamp at eighty and my fan at sixty", in: "Tahlia's Room", expect: {light.desk: {state: "on", brightness: 80}, fan.tahlia: {state: "on", speed: 60}}}
  - {say: "Okay turn off all the lights in here except the LEDs", in: "Tahlia's Room", given: {light.strip: {state: "on"}, light.desk: {state: "on"}}, expect: {light.desk: {state: "off"}}}
  - {say: "Could you just turn all the fans on, it's gross today", expect: {fan.tahlia: {state: "on"}, fan.shearing: {state: "on"}}}
  - {say: "Can you make the LED strip green and turn my fan on as well", in: "Tahlia's Room", expect: {light.strip: {state: "on", color: "green"}, fan.tahlia: {state: "on"}}}
  - {say: "Hey can you put the festoons on half and the floodlight off", given: {light.flood: {state: "on"}}, expect: {light.verandah: {state: "on", brightness: 50}, light.flood: {state: "off"}}}
  - {say: "Bore pump running?", reply: ["No"]}
  - {say: "Front gate shut?", reply: ["Yes"]}
  - {say: "Electric fence on?", reply: ["Yes"]}
  - {say: "House tank level?", reply: [63]}
  - {say: "How full's the header tank?", reply: [18]}
  - {say: "What's in the rain gauge?", reply: [7]}
  - {say: "Any gates open?", given: {cover.paddock: {state: "open", position: 100}}, reply: ["Yes", "paddock"]}
  - {say: "Which pumps are on?", reply: ["pressure"], reply_not: ["bore"]}
  - {say: "Chem store locked?", reply: ["Yes"]}
  - {say: "Coolroom door open?", reply: ["No"]}
  - {say: "Temp in the chook shed?", reply: [31]}
  - {say: "What's the solar battery at?", reply: [86]}
  - {say: "Trough valve open?", reply: ["Yes"]}
  - {say: "Deb home?", reply: ["No"]}
  - {say: "What's on the town list?", reply: ["twine", "pellets"]}
  - {say: "How many lights on?", reply: [[3, "three"]]}
  - {say: "Wait, what's this song called?", in: "Tahlia's Room", reply: ["Riptide"]}
  - {say: "Okay how hot is it outside, like actually?", reply: [34]}
  - {say: "Hey, did I leave the chook light on?", reply: ["No"]}
  - {say: "Um, is the roller door still open?", reply: ["Yes"]}
  - {say: "What's the aircon even set to?", reply: [24]}
  - {say: "Is it hotter outside than in the chook shed?", reply: ["Yes"]}
  - {say: "So who's actually home right now?", reply: ["Col", "Tahlia"]}
  - {say: "Hey is the back door locked or did I forget again?", reply: [["No", "unlocked"]]}
  - {say: "Is there any motion in the driveway?", reply: ["No"]}
  - {say: ["Pump on.", "Bore."], in: "Bottom Paddock", expect: {switch.bore: {state: "on"}}}
  - {say: ["Open the gate.", "Front one."], in: "Kitchen", expect: {cover.front: {state: "open"}}}
  - {say: "Open the gate.", in: "Kitchen", asks: true}
  - {say: ["Open both gates.", "Yep."], expect: {cover.front: {state: "open"}, cover.paddock: {state: "open"}}}
  - {say: ["Open all the gates.", "Nah."]}
  - {say: ["Compressor on.", "Off again."], first_acts: true}
  - {say: ["Bore pump on.", "No, I meant the dam pump."], expect: {switch.dam: {state: "on"}}, first_acts: true}
  - {say: ["Electric fence off.", "Undo."], first_acts: true}
  - {say: ["Roller door open?", "Shut it."], expect: {cover.roller: {state: "closed"}}}
  - {say: ["House tank level?", "And the header tank?"], reply: [18]}
  - {say: ["Make the LEDs pink", "Ew, no, actually make them blue"], in: "Tahlia's Room", expect: {light.strip: {state: "on", color: "blue"}}}
  - {say: ["Can you turn the chook light on", "Oh and the floodlight too"], expect: {light.chook: {state: "on"}, light.flood: {state: "on"}}}
  - {say: ["Put my speaker on sixty", "Bit louder"], in: "Tahlia's Room", expect: {media_player.tahlia: {volume: ">60"}}}
  - {say: ["Turn off the kitchen lights", "Oops, sorry, undo that"], first_acts: true}
  - {say: ["Can you set the aircon to eighteen", "Sorry, I meant twenty"], expect: {climate.split: {target: 20}}}
  - {say: "Bore pump off in two hours.", given: {switch.bore: {state: "on"}}, reply: [[2, "two"]]}
  - {say: "Open the drippers at 6 am.", reply: [[6, "six"]]}
  - {say: "Chook light on at sunset.", reply: ["sunset"]}
  - {say: "Timer, forty minutes.", reply: [[40, "forty"]]}
  - {say: "Remind me in an hour to check the troughs.", reply: ["troughs"]}
  - {say: "Header tank under 25 percent? If so, bore pump on.", expect: {switch.bore: {state: "on"}}, missed: true}
  - {say: "If the house tank level's below 30, turn on the dam pump."}
  - {say: "If the front gate's open, shut it.", given: {cover.front: {state: "open", position: 100}}, expect: {cover.front: {state: "closed"}}}
  - {say: "Hey can you set a brownie timer for like twenty five minutes", reply: [25]}
  - {say: "Can you wake me up at six thirty tomorrow, I've got the early bus", reply: [["6:30", 30]]}
  - {say: "Turn my fan off in like forty five minutes, okay?", in: "Tahlia's Room", given: {fan.tahlia: {state: "on"}}, reply: [45]}
  - {say: "When Deb gets home can you turn the floodlight on", reply: ["Deb"]}
  - {say: "Don't start the dam pump."}
  - {say: "Leave the front gate shut."}
  - {say: "Never turn the beer fridge off."}
  - {say: "Bore pump's been playing up."}
  - {say: "Ran the dam pump all arvo."}
  - {say: "Some galah left the paddock gate open."}
  - {say: "Deb reckons we should turn the fence off."}
  - {say: "Tahlia, go shut the roller door."}
  - {say: "Get in behind, Bluey!"}
  - {say: "Yeah, g'day Macca, just open the gate when you get here."}
  - {say: "Might run the drippers tomorrow."}
  - {say: "Front gate."}
  - {say: "Paddock gate on."}
  - {say: "Unlock the gun safe."}
  - {say: "Diesel bowser on."}
  - {say: "Shed bay five on."}
  - {say: "Hay shed lights on."}
  - {say: "Start the ute."}
  - {say: "Aircon to five.", reply: [16]}
  - {say: "And then Dad goes, open the front gate, and I'm like, do it yourself"}
  - {say: "So Maddie's got these LEDs and she turns them red when she's mad"}
  - {say: "I literally turned the kitchen lights off like five minutes ago"}
  - {say: "No no no, don't skip it, I like this bit", in: "Tahlia's Room"}
  - {say: "Imagine if I opened all the gates, Dad would lose it"}
  - {say: "Mum, can you turn the aircon down?"}
  - {say: "How do you even turn the compressor on?"}
  - {say: "Put the lounge fan on two hundred percent", reply: [100]}
  - {say: "Can you turn on the spa"}
  - {say: "The sign literally says please shut the gate", given: {cover.front: {state: "open", position: 100}}}
  - {say: "The party lights looked so good on Saturday"}
