# From the top of the repository, with DISCORD_TOKEN in .env:
#   docker compose -f deploy/compose.yaml up -d --build
# With the web board, for which .env also has PARBOT_WEB_URL=https://YOUR.DOMAIN and PARBOT_WEB_ADDR=0.0.0.0:8080:
#   docker compose -f deploy/compose.yaml --env-file .env --profile web up -d --build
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

  # Caddy gets and renews the certificate by itself. It keeps no log of requests unless it is told to.
  https:
    image: caddy:2
    profiles: [web]
    command: [caddy, reverse-proxy, --from, "${PARBOT_WEB_URL:-}", --to, "parbot:8080"]
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data
    restart: unless-stopped
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]

volumes:
  data:
    name: parbot-data
  certificates:
