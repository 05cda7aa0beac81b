FROM python:3.12-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/repeater uv sync --frozen --no-dev --no-editable --extra postgres --compile-bytecode

FROM python:3.12-slim
COPY --from=build /opt/repeater /opt/repeater
RUN useradd --uid 10001 --no-create-home repeater && install -d -o repeater -m 700 /data
USER repeater
WORKDIR /data
VOLUME /data
ENV PATH=/opt/repeater/bin:$PATH \
    DATABASE_URL=sqlite:////data/repeater.sqlite3 \
    BACKUP_FOLDER=/data/backups \
    HEARTBEAT_FILE=/tmp/heartbeat
# The bot touches this file every 30 s while Discord and the database both answer.
HEALTHCHECK --interval=1m --start-period=2m CMD find "$HEARTBEAT_FILE" -mmin -2 | grep -q .
ENTRYPOINT ["repeater"]
CMD ["run"]
