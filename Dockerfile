FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY cogs cogs
COPY games games
# Versions are pinned in constraints.txt.
# hadolint ignore=DL3013
RUN python -m venv /opt/venv && /opt/venv/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home spielleiter && install -d -o spielleiter /data
COPY --from=build /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    SPIELLEITER_DATABASE=/data/spielleiter.sqlite3
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --start-period=120s CMD ["python", "-m", "bot.health"]
ENTRYPOINT ["spielleiter"]
CMD ["run"]
