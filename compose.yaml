services:
  spielleiter:
    build: .
    restart: unless-stopped
    init: true
    env_file: .env
    volumes:
      - data:/data

volumes:
  data:
