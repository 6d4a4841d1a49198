# Reads .env in this folder. See "Use containers" in docs/operations.md.
name: reduta

x-service: &service
  restart: unless-stopped
  security_opt: ['no-new-privileges:true']
  logging: { driver: local }

services:
  reduta:
    <<: *service
    build: { context: ../.., dockerfile: scripts/docker/Dockerfile }
    init: true
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: '3000'
      DATA_DIR: /data
      MONGODB_URI: mongodb://mongo/reduta
      TRUST_PROXY: '1'
    volumes: ['data:/data']
    networks: [default, database]
    depends_on: [mongo]
    cap_drop: [ALL]
    stop_grace_period: 30s

  # It asks for no password, so only Reduta is on its network.
  mongo:
    <<: *service
    image: mongo:8.0
    # Its log of slow queries would quote what people typed.
    logging: { driver: none }
    volumes: ['database:/data/db']
    networks: [database]

  caddy:
    <<: *service
    image: caddy:2
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?set PUBLIC_URL in .env}
    ports: ['80:80', '443:443', '443:443/udp']
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']

networks:
  database: { internal: true }

volumes:
  data:
  database:
  certificates:
