# From the top of the repository, with DISCORD_TOKEN in .env:
#   docker compose -f deploy/compose.yaml up -d --build
name: parbot

services:
  parbot:
    build: ..
    env_file: ../.env
    environment:
      PARBOT_DATABASE: /data/parbot.db
      PARBOT_HEALTH_ADDR: 0.0.0.0:9090
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - data:/data
      # For backups on another disk. The folder must belong to user 10001.
      # - /mnt/safe/parbot:/data/backups
    restart: unless-stopped
    # Docker restarts after any exit, so with a refused token the bot stays idle, and shows as unhealthy.
    command: [run, --if-refused, wait]
    read_only: true
    cap_drop: [ALL]
    healthcheck:
      # The image has bash, and no curl.
      test:
        - CMD
        - bash
        - -c
        - exec 3<>/dev/tcp/127.0.0.1/9090 && printf 'GET /healthz HTTP/1.0\r\n\r\n' >&3 && head -1 <&3 | grep -q ' 200'
      start_period: 1m

volumes:
  data:
    name: parbot-data
