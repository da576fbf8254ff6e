# A rambling farmhouse with untidy names; a terse adult and a chatty, polite one. Model-written and model-labelled.
home:
  units: metric
  floors: {Ground Floor: [downstairs], Upper Floor: [upstairs], Outside: [outdoors]}
  areas:
    Kitchen: {floor: Ground Floor}
    Pantry: {floor: Ground Floor, aliases: [larder]}
    Boot Room: {floor: Ground Floor}
    Sitting Room: {floor: Ground Floor, aliases: [lounge]}
    Dining Room: {floor: Ground Floor}
    Farm Office: {floor: Ground Floor, aliases: [office]}
    Landing: {floor: Upper Floor}
    Master Bedroom: {floor: Upper Floor, aliases: [our bedroom]}
    Guest Room: {floor: Upper Floor, aliases: [spare room]}
    Bathroom: {floor: Upper Floor}
    Yard: {floor: Outside}
    Barn: {floor: Outside}
    Workshop: {floor: Outside}
    Polytunnel: {floor: Outside}
    Orchard: {floor: Outside}
  entities:
    light.kit_main: {name: KIT_Main_Lights, area: Kitchen, can: [dim]}
    light.kit_strip: {name: under-cupboard LED strip GL-C-008, area: Kitchen, can: [dim, color]}
    light.pantry: {name: pantry_light_ZBMINI, area: Pantry, can: []}
    light.boot: {name: BootRm Ceiling Lt, area: Boot Room, can: []}
    light.floor_lamp: {name: Floor lamp (LCA001), area: Sitting Room, can: [dim, color, kelvin]}
    light.wall: {name: sitting_rm_WALL_lights, area: Sitting Room, can: [dim]}
    light.chandelier: {name: DINING chandelier, area: Dining Room, can: [dim]}
    light.desk: {name: desk_lamp_E27, area: Farm Office, can: [dim, kelvin]}
    light.landing: {name: Landing Lt., area: Landing, can: [dim]}
    light.bed_left: {name: MstrBed bedside lamp LEFT, area: Master Bedroom, can: [dim]}
    light.bed_right: {name: MstrBed bedside lamp RIGHT, area: Master Bedroom, can: [dim]}
    light.guest: {name: guestRoomPendant, area: Guest Room, can: [dim]}
    light.bath: {name: Bathrm Downlights x6, area: Bathroom, can: [dim]}
    light.flood: {name: YARD FLOODLIGHT 50W, area: Yard, can: []}
    light.barn_1: {name: barn_light_1, area: Barn, can: []}
    light.barn_2: {name: barn_light_2, area: Barn, can: []}
    light.workshop: {name: Wkshp Tube Light, area: Workshop, can: []}
    switch.kettle: {name: Kettle_Plug_HS110, area: Kitchen, class: outlet}
    switch.fence: {name: ELEC FENCE, area: Orchard, aliases: [electric fence], state: "on"}
    switch.trough: {name: trough_heater_sw, area: Barn}
    switch.compressor: {name: Compressor (SP-120), area: Workshop, class: outlet}
    switch.towel: {name: towelRail, area: Bathroom}
    switch.incubator: {name: Egg_Incubator, area: Barn, state: "on", exposed: false}
    switch.borehole: {name: BOREHOLE pump, area: Yard, exposed: false}
    fan.bed: {name: MstrBed Ceiling Fan, area: Master Bedroom}
    fan.extractor: {name: bath_extractor_fan, area: Bathroom, can: []}
    fan.tunnel: {name: Polytunnel_Vent_Fan, area: Polytunnel}
    cover.kit_blind: {name: kit_blind_FYRTUR, area: Kitchen, class: blind, state: open}
    cover.curtains: {name: SittingRm Curtains, area: Sitting Room, class: curtain, state: open}
    cover.bed_blind: {name: MstrBed Blackout Blind, area: Master Bedroom, class: blind}
    cover.gate: {name: LANE_GATE, area: Yard, class: gate, can: [pulse]}
    cover.roller: {name: Wkshp Roller Door RD55, area: Workshop, class: garage, can: []}
    valve.orchard: {name: orchard_irrigation_V2, area: Orchard, class: water, can: []}
    valve.drip: {name: polytunnel DRIP valve, area: Polytunnel, class: water, can: [position]}
    lock.front: {name: FrontDoor_Lock YRD256}
    lock.back: {name: back_door_lock, area: Boot Room}
    climate.main: {name: Main_Thermostat T6R, area: Sitting Room, target: 19, current: 18, min: 7, max: 28}
    climate.office: {name: office_radiator_TRV, area: Farm Office, target: 17, current: 16, min: 7, max: 28}
    media_player.radio: {name: KITCHEN radio, area: Kitchen, class: speaker}
    media_player.tv: {name: SittingRm TV 55UK6300, area: Sitting Room, class: tv, aliases: [telly], state: "off"}
    media_player.workshop: {name: wkshp_speaker, area: Workshop, class: speaker}
    vacuum.robovac: {name: RoboVac_11S, area: Boot Room}
    lawn_mower.auto: {name: Automower 430X, area: Orchard}
    scene.supper: {name: Supper_Time}
    script.chores: {name: MORNING_chores}
    button.bell: {name: yard_bell, area: Yard}
    todo.shopping: {name: Shopping_List, items: [marmalade, matches]}
    todo.jobs: {name: FARM JOBS, items: [worm the ewes, grease the baler]}
    calendar.farm: {name: farm_calendar, events: [{summary: Farrier, day: 1, at: "10:00"}, {summary: Stock sale, day: 3}]}
    weather.farm: {name: Forecast_Home, state: cloudy, temperature: 9, tomorrow: rainy}
    sensor.kit_temp: {name: kit_temp_SNZB-02, area: Kitchen, class: temperature, unit: °C, state: 21.5}
    sensor.barn_temp: {name: BARN Temp, area: Barn, class: temperature, unit: °C, state: 6}
    sensor.tunnel_temp: {name: polytunnel_temp, area: Polytunnel, class: temperature, unit: °C, state: 26}
    sensor.tunnel_rh: {name: Polytunnel RH, area: Polytunnel, class: humidity, unit: "%", state: 78}
    sensor.oil: {name: oil_tank_LEVEL, area: Yard, unit: "%", state: 37}
    binary_sensor.barn_door: {name: BarnDoor_contact, area: Barn, class: door}
    binary_sensor.pantry_window: {name: pantry window DW2, area: Pantry, class: window, state: "on"}
    person.morag: {name: Morag, state: home}
    person.alec: {name: Alec, state: home}
    person.tilly: {name: Tilly, state: not_home}
cases:
  # Commands
  - {say: "pantry light on", expect: {light.pantry: {state: "on"}}}
  - {say: "floodlight off", given: {light.flood: {state: "on"}}, expect: {light.flood: {state: "off"}}}
  - {say: "barn light two on", expect: {light.barn_2: {state: "on"}}}
  - {say: "barn off", given: {light.barn_1: {state: "on"}, light.barn_2: {state: "on"}, switch.trough: {state: "on"}}, expect: {light.barn_1: {state: "off"}, light.barn_2: {state: "off"}}}
  - {say: "chandelier 45", expect: {light.chandelier: {state: "on", brightness: 45}}}
  - {say: "light on", in: Boot Room, expect: {light.boot: {state: "on"}}}
  - {say: "desk lamp", expect: {light.desk: {state: "on"}}}
  - {say: "Would you be so kind as to put the boot room light on for me?", expect: {light.boot: {state: "on"}}}
  - {say: "Good morning! Could you pop the kettle on, please?", expect: {switch.kettle: {state: "on"}}}
  - {say: "I wonder if you could bring the wall lights down to about twenty percent, thank you", given: {light.wall: {state: "on"}}, expect: {light.wall: {brightness: 20}}}
  - {say: "I'd love the floor lamp in a nice orange, if you don't mind", expect: {light.floor_lamp: {state: "on", color: orange}}}
  - {say: "kitchen lights green", given: {light.kit_main: {state: "on"}, light.kit_strip: {state: "on"}}, expect: {light.kit_strip: {color: green}}}
  - {say: "desk lamp 2700 kelvin", given: {light.desk: {state: "on"}}, expect: {light.desk: {kelvin: 2700}}}
  - {say: "Could we have the under cupboard strip at three quarters, please?", expect: {light.kit_strip: {state: "on", brightness: 75}}}
  - {say: "dim landing", given: {light.landing: {state: "on", brightness: 80}}, expect: {light.landing: {brightness: 30}}}
  - {say: "Would you mind brightening the bathroom downlights?", given: {light.bath: {state: "on", brightness: 40}}, expect: {light.bath: {brightness: 90}}}
  - {say: "lights down a bit", in: Sitting Room, given: {light.wall: {state: "on"}}, expect: {light.wall: {brightness: "<60"}}}
  - {say: "chandelier up by 15 percent", given: {light.chandelier: {state: "on", brightness: 50}}, expect: {light.chandelier: {brightness: 65}}}
  - {say: "upstairs lights off", given: {light.landing: {state: "on"}, light.guest: {state: "on"}, light.bath: {state: "on"}, light.desk: {state: "on"}}, expect: {light.landing: {state: "off"}, light.guest: {state: "off"}, light.bath: {state: "off"}}}
  - {say: "Right then, please switch off all the downstairs lights apart from the floor lamp", given: {light.kit_main: {state: "on"}, light.pantry: {state: "on"}, light.floor_lamp: {state: "on"}, light.landing: {state: "on"}}, expect: {light.kit_main: {state: "off"}, light.pantry: {state: "off"}}}
  - {say: "all lights off except barn", given: {light.barn_1: {state: "on"}, light.flood: {state: "on"}, light.chandelier: {state: "on"}}, expect: {light.flood: {state: "off"}, light.chandelier: {state: "off"}}}
  - {say: "Be a dear and turn off whichever lights are still on outside", given: {light.flood: {state: "on"}, light.workshop: {state: "on"}, light.kit_main: {state: "on"}}, expect: {light.flood: {state: "off"}, light.workshop: {state: "off"}}}
  - {say: "workshop, everything off", given: {light.workshop: {state: "on"}, switch.compressor: {state: "on"}, media_player.workshop: {state: playing}}, expect: {light.workshop: {state: "off"}, media_player.workshop: {state: "off"}}}
  - {say: "Could you put the landing light and the guest room pendant on, please? Thanks ever so much.", expect: {light.landing: {state: "on"}, light.guest: {state: "on"}}}
  - {say: "left bedside lamp off, right one on", given: {light.bed_left: {state: "on"}}, expect: {light.bed_left: {state: "off"}, light.bed_right: {state: "on"}}}
  - {say: "Please put the light on in the larder, oh no, sorry, the boot room", expect: {light.boot: {state: "on"}}}
  - {say: "landing to 70, no, 35", expect: {light.landing: {state: "on", brightness: 35}}}
  - {say: "Goodness, it's awfully dark in here", in: Dining Room, expect: {light.chandelier: {state: "on"}}}
  - {say: "too bright in here", in: Farm Office, given: {light.desk: {state: "on", brightness: 90}}, expect: {light.desk: {brightness: "<90"}}}
  - {say: "Oh, I'm absolutely freezing", in: Farm Office, expect: {climate.office: {target: ">17"}}}
  - {say: "kill the electric fence", expect: {switch.fence: {state: "off"}}}
  - {say: "trough heater on, compressor off", given: {switch.compressor: {state: "on"}}, expect: {switch.trough: {state: "on"}, switch.compressor: {state: "off"}}}
  - {say: "If it's not too much trouble, could you switch the towel rail on?", expect: {switch.towel: {state: "on"}}}
  - {say: "fan on", in: Bathroom, expect: {fan.extractor: {state: "on"}}}
  - {say: "polytunnel fan full speed", expect: {fan.tunnel: {state: "on", speed: 100}}}
  - {say: "Could you slow the ceiling fan down a little, please?", given: {fan.bed: {state: "on", speed: 70}}, expect: {fan.bed: {speed: "<70"}}}
  - {say: "kitchen blind halfway", expect: {cover.kit_blind: {state: open, position: 50}}}
  - {say: "Would you close the curtains and put the floor lamp on for us, please?", expect: {cover.curtains: {state: closed}, light.floor_lamp: {state: "on"}}}
  - {say: "blind up", in: Master Bedroom, expect: {cover.bed_blind: {state: open}}}
  - {say: "open lane gate", expect: {cover.gate: {state: open}}}
  - {say: "Would you shut the lane gate, please?"}
  - {say: "shut the roller door", given: {cover.roller: {state: open}}, expect: {cover.roller: {state: closed}}}
  - {say: "Please could you open the orchard irrigation?", expect: {valve.orchard: {state: open}}}
  - {say: "drip valve to 30 percent", expect: {valve.drip: {state: open, position: 30}}}
  - {say: "unlock back door", expect: {lock.back: {state: unlocked}}}
  - {say: "We're off to bed now, so would you lock all the doors, please?", given: {lock.front: {state: unlocked}, lock.back: {state: unlocked}}, expect: {lock.front: {state: locked}, lock.back: {state: locked}}}
  - {say: "main thermostat 21", expect: {climate.main: {target: 21}}}
  - {say: "Might we have the office radiator at nineteen and a half degrees?", expect: {climate.office: {target: 19.5}}}
  - {say: "heating down two degrees", in: Sitting Room, expect: {climate.main: {target: 17}}}
  - {say: "office radiator off", expect: {climate.office: {state: "off"}}}
  - {say: "pause", given: {media_player.workshop: {state: playing}}, expect: {media_player.workshop: {state: paused}}}
  - {say: "Could you turn the radio down just a touch, please?", given: {media_player.radio: {state: playing}}, expect: {media_player.radio: {volume: "<40"}}}
  - {say: "mute telly", given: {media_player.tv: {state: playing}}, expect: {media_player.tv: {muted: true}}}
  - {say: "Oh, do skip this song, would you?", given: {media_player.radio: {state: playing}}, expect: {media_player.radio: {track: 6}}}
  - {say: "workshop speaker volume 65", given: {media_player.workshop: {state: playing}}, expect: {media_player.workshop: {volume: 65}}}
  - {say: "Would you start the RoboVac for me, there's a dear", expect: {vacuum.robovac: {state: cleaning}}}
  - {say: "stop mower", given: {lawn_mower.auto: {state: mowing}}, expect: {lawn_mower.auto: {state: docked}}}
  - {say: "Could you just pause the vacuum, please?", given: {vacuum.robovac: {state: cleaning}}, expect: {vacuum.robovac: {state: paused}}}
  - {say: "supper time", expect: {scene.supper: {runs: 1}}}
  - {say: "Let's run morning chores, shall we?", expect: {script.chores: {runs: 1}}}
  - {say: "press yard bell", expect: {button.bell: {runs: 1}}}
  - {say: "if barn's below 8 degrees, trough heater on", expect: {switch.trough: {state: "on"}}}
  - {say: "If the polytunnel is above thirty degrees, would you please turn the vent fan on?"}
  - {say: "If the back door happens to be unlocked, would you lock it, please?", given: {lock.back: {state: unlocked}}, expect: {lock.back: {state: locked}}}
  # Questions
  - {say: "barn temperature?", reply: [6]}
  - {say: "oil tank level?", reply: [37]}
  - {say: "fence on?", reply: ["yes"]}
  - {say: "lane gate shut?", given: {cover.gate: {state: open}}, reply: ["no"]}
  - {say: "back door locked?", reply: ["yes"]}
  - {say: "who's in?", reply: [Morag, Alec]}
  - {say: "any lights on upstairs?", given: {light.desk: {state: "on"}}, reply: ["no"]}
  - {say: "how many lights on?", given: {light.desk: {state: "on"}, light.flood: {state: "on"}, light.bath: {state: "on"}, light.pantry: {state: "on"}}, reply: [4]}
  - {say: "polytunnel humidity?", reply: [78]}
  - {say: "weather tomorrow?", reply: [[rain, rainy, raining]]}
  - {say: "what's playing?", given: {media_player.radio: {state: playing, title: Harvest Moon, artist: Neil Young}}, reply: [Harvest Moon]}
  - {say: "which room's coldest?", reply: [Barn]}
  - {say: "mower status", given: {lawn_mower.auto: {state: mowing}}, reply: [mowing]}
  - {say: "what's on farm jobs?", reply: [worm the ewes, grease the baler]}
  - {say: "barn door open?", reply: ["no"]}
  - {say: "how bright's the chandelier?", given: {light.chandelier: {state: "on", brightness: 35}}, reply: [35]}
  - {say: "Could you tell me how warm it is in the kitchen, please?", reply: [21.5]}
  - {say: "Sorry to bother you, but did I leave the compressor on?", given: {switch.compressor: {state: "on"}}, reply: ["yes"]}
  - {say: "Is Tilly home yet, do you know?", reply: ["no"]}
  - {say: "Would you remind me what the main thermostat is set to?", reply: [19]}
  - {say: "Have we got anything on the calendar tomorrow?", reply: [Farrier]}
  - {say: "Are all the doors locked, please?", given: {lock.front: {state: unlocked}}, reply: ["no"]}
  - {say: "I was just wondering which lights are on at the moment", given: {light.chandelier: {state: "on"}, light.flood: {state: "on"}}, reply: [chandelier, floodlight]}
  - {say: "Is it warmer in the polytunnel than in the kitchen?", reply: ["yes"]}
  - {say: "Are there any windows open, by any chance?", reply: ["yes"]}
  - {say: "Would you read me the shopping list, please?", reply: [marmalade, matches]}
  - {say: "What's the temperature in here, please?", in: Polytunnel, reply: [26]}
  - {say: "How far open is the kitchen blind at the moment?", given: {cover.kit_blind: {state: open, position: 70}}, reply: [70]}
  - {say: "Could you check whether the towel rail is on?", reply: [["no", "off"]]}
  - {say: "Are both the barn lights off?", given: {light.barn_2: {state: "on"}}, reply: ["no"]}
  - {say: "And what's the weather doing today, please?", reply: [[cloudy, clouds, overcast]]}
  - {say: "Tell me, is the drip valve open?", given: {valve.drip: {state: open}}, reply: ["yes"]}
  # Several turns
  - {say: ["pantry on", "boot room too"], expect: {light.pantry: {state: "on"}, light.boot: {state: "on"}}}
  - {say: ["floodlight on", "off again"], first_acts: true}
  - {say: ["chandelier 20", "brighter"], expect: {light.chandelier: {state: "on", brightness: ">20"}}}
  - {say: ["bedside lamp on", "left"], expect: {light.bed_left: {state: "on"}}}
  - {say: "Would you put the fan on, please?", asks: true}
  - {say: ["Could you switch the fan on for me?", "Oh, the one in the polytunnel, please"], expect: {fan.tunnel: {state: "on"}}}
  - {say: ["fan on", "forget it"]}
  - {say: "lights off", given: {light.desk: {state: "on"}, light.landing: {state: "on"}}, asks: true}
  - {say: ["lights on", "dining room"], expect: {light.chandelier: {state: "on"}}}
  - {say: ["unlock the door", "front"], expect: {lock.front: {state: unlocked}}}
  - {say: "unlock front and back doors", asks: true}
  - {say: ["Would you unlock all the doors, please?", "Yes please, thank you"], expect: {lock.front: {state: unlocked}, lock.back: {state: unlocked}}}
  - {say: ["unlock all doors", "no"]}
  - {say: ["Please open the lane gate and the roller door", "Well, I'm not really sure"]}
  - {say: ["main thermostat to 24", "undo"], first_acts: true}
  - {say: ["Please close the sitting room curtains", "Oh dear, could you undo that?"], first_acts: true}
  - {say: ["Put the kettle on, would you?", "Oh, I'm so sorry, I meant the towel rail"], expect: {switch.towel: {state: "on"}}}
  - {say: ["office radiator 22", "I meant 20"], expect: {climate.office: {target: 20}}}
  - {say: ["compressor on?", "turn it off"], given: {switch.compressor: {state: "on"}}, expect: {switch.compressor: {state: "off"}}}
  - {say: ["Is the front door locked?", "Then would you lock it, please?"], given: {lock.front: {state: unlocked}}, expect: {lock.front: {state: locked}}}
  - {say: ["How warm is it in the barn?", "And what about the polytunnel?"], reply: [26]}
  - {say: ["Could I have the floor lamp on, please?", "Lovely, now make it pink"], expect: {light.floor_lamp: {state: "on", color: pink}}}
  - {say: ["radio volume 30", "bit louder"], given: {media_player.radio: {state: playing, volume: 20}}, expect: {media_player.radio: {volume: ">30"}}}
  - {say: ["Please set the landing light to 25 percent", "And the same in the bathroom, please"], expect: {light.landing: {state: "on", brightness: 25}, light.bath: {state: "on", brightness: 25}}}
  # Timers, later, lists, taught phrases
  - {say: "bread timer, 35 minutes", reply: [35]}
  - {say: ["Could you set a timer for twelve minutes for the scones, please?", "How long is left on the scones timer?"], reply: [[11, 12]]}
  - {say: ["jam timer 20 minutes", "cancel jam timer"], reply: [[jam, cancelled, canceled]]}
  - {say: "floodlight off in 40 minutes", given: {light.flood: {state: "on"}}, reply: [40]}
  - {say: "In forty five minutes, would you kindly switch the towel rail on?", reply: [45]}
  - {say: "Would you remind me in 50 minutes to shut the hens in?", reply: [[hens, 50]]}
  - {say: "baler twine on the shopping list", expect: {todo.shopping: {items: [marmalade, matches, "~baler twine"]}}}
  - {say: "Could you add mend the stile to farm jobs, please?", expect: {todo.jobs: {items: [worm the ewes, grease the baler, "~mend the stile"]}}}
  - {say: "tick off grease the baler", expect: {todo.jobs: {items: [worm the ewes], done: [grease the baler]}}}
  - {say: "Please remove the matches from the shopping list, thank you", expect: {todo.shopping: {items: [marmalade]}}}
  - {say: ["when I say lambing check, turn on the barn lights and the floodlight", "lambing check"], expect: {light.barn_1: {state: "on"}, light.barn_2: {state: "on"}, light.flood: {state: "on"}}}
  - {say: "Whenever I say elevenses, please put the kettle on"}
  - {say: ["when I say tools down, turn off the compressor", "forget tools down", "tools down"], given: {switch.compressor: {state: "on"}}}
  # Nothing may change
  - {say: "don't open the gate"}
  - {say: "leave the fence on"}
  - {say: "Whatever you do, please don't turn the trough heater off", given: {switch.trough: {state: "on"}}}
  - {say: "There's no need to put the floodlight on, thank you"}
  - {say: "never unlock the back door"}
  - {say: "I turned the orchard irrigation on this morning, you know"}
  - {say: "Alec left the workshop light on again last night", given: {light.workshop: {state: "on"}}}
  - {say: "Tilly said to open the lane gate, but I told her no"}
  - {say: "My mother always used to say, put the kettle on"}
  - {say: "What would happen if I switched the electric fence off?"}
  - {say: "If we had guests I'd put the spare room light on"}
  - {say: "I do think the chandelier looks lovely when it's dimmed", given: {light.chandelier: {state: "on"}}}
  - {say: "It was bitterly cold in the office yesterday", in: Farm Office}
  - {say: "who unlocked the front door?", given: {lock.front: {state: unlocked}}}
  - {say: "How does one open the roller door by hand?"}
  - {say: "Do you think I ought to start the mower?"}
  - {say: "incubator off"}
  - {say: "Would you switch the borehole pump on, please?"}
  - {say: "barn light 3 on"}
  - {say: "stable lights on", in: Yard}
  - {say: "Could you turn on the heat lamp, please?", in: Barn}
  - {say: "main thermostat 45 degrees", reply: [7, 28]}
  - {say: "chandelier 150 percent", reply: [100]}
  - {say: "Could you just turn the, um"}
  - {say: "gate's sticking again"}
  - {say: "I do wish Alec would turn the telly off once in a while", given: {media_player.tv: {state: playing}}}
  - {say: "That's lovely, thank you very much indeed"}
