floors: {Ground Floor: [downstairs], Top Floor: [upstairs]}
areas:
  Kitchen: {floor: Ground Floor}
  Living Room: {floor: Ground Floor, aliases: [lounge]}
  Hall: {floor: Ground Floor}
  Bedroom: {floor: Top Floor}
  Office: {floor: Top Floor}
  Garden: {}
entities:
  light.kitchen: {name: Kitchen Light, area: Kitchen}
  light.living_room: {name: Living Room Light, area: Living Room, can: [dim, color, kelvin]}
  light.hall: {name: Hall Light, area: Hall}
  light.bedroom: {name: Bedroom Light, area: Bedroom, can: [dim, kelvin]}
  light.office: {name: Office Light, area: Office, can: [dim, color, kelvin]}
  switch.kettle: {name: Kettle, area: Kitchen, class: outlet}
  fan.bedroom: {name: Bedroom Fan, area: Bedroom}
  cover.living_room: {name: Living Room Blinds, area: Living Room, class: blind}
  cover.garage: {name: Garage Door, class: garage, can: []}
  lock.front_door: {name: Front Door, area: Hall}
  lock.patio_door: {name: Patio Door, area: Living Room}
  valve.hose: {name: Garden Hose, area: Garden, can: []}
  climate.thermostat: {name: Thermostat, area: Hall, target: 20, current: 19}
  media_player.living_room: {name: Living Room Speaker, area: Living Room, class: speaker}
  vacuum.robot: {name: Robot Vacuum, area: Hall}
  scene.reading: {name: Reading Time}
  sensor.kitchen_temperature: {name: Kitchen Temperature, area: Kitchen, class: temperature, unit: °C, state: 20.5}
  sensor.office_temperature: {name: Office Temperature, area: Office, class: temperature, unit: °C, state: 22.1}
  sensor.bedroom_humidity: {name: Bedroom Humidity, area: Bedroom, class: humidity, unit: "%", state: 47}
  binary_sensor.office_window: {name: Office Window, area: Office, class: window, state: "on"}
  todo.shopping: {name: Shopping List, items: [lemons, rice]}
  calendar.home:
    name: Home Calendar
    events: [{summary: Boiler service, day: 1, at: "10:00"}, {summary: Bin day, day: 3}]
  weather.home: {name: Weather, state: partlycloudy, temperature: 14}
