# For the machine that runs Home Assistant. On the host's network, Home Assistant is http://127.0.0.1:8123, and
# it reaches the Wyoming port from the loopback address, which is the only one that the port lets in by default.
services:
  hearthling:
    build: .
    command: ["serve", "--host", "0.0.0.0", "--wyoming", "10700"]
    network_mode: host
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    volumes:
      - data:/data
      - models:/models
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8765/api/health', timeout=5)"]
      interval: 60s

volumes:
  data:
  models:
