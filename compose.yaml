services:
  spielleiter:
    build: .
    restart: unless-stopped
    init: true
    env_file: .env
    volumes:
      - data:/data
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "5"

volumes:
  data:
