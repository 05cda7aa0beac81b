"""A small Discord on loopback: enough REST and gateway for the real process, with faults on demand."""

import asyncio
import json
import re
import time
from collections import Counter
from dataclasses import dataclass, field
from fnmatch import fnmatch
from types import SimpleNamespace

from aiohttp import web

from tests.support.limits import check_request
from tests.wire import payloads

TOKEN = "stand-in.token.zz9PluralZAlpha"
EPHEMERAL = 64
MESSAGE_CONTENT = 1 << 15


class RefusalError(Exception):
    def __init__(self, status, code=0, **more):
        self.status, self.body = status, {"code": code, "message": f"Refused with {code}", **more}


@dataclass
class Session:
    shard: list
    socket: web.WebSocketResponse
    events: list = field(default_factory=list)

    async def dispatch(self, name, data):
        """What a closed socket misses is replayed on resuming."""
        self.events.append({"op": 0, "s": len(self.events) + 1, "t": name, "d": data})
        try:
            await self.socket.send_json(self.events[-1])
        except ConnectionError:
            return


class StandIn:
    def __init__(self):
        self.channels, self.messages, self.sessions, self.interactions, self.answers = {}, {}, {}, {}, {}
        self.archived, self.forbidden, self.guilds = set(), set(), set()
        self.requests, self.faults, self.breaches = [], [], []
        self.commands, self.logins, self._nonces = [], Counter(), {}

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get("/", self._gateway)
        app.router.add_route("*", "/api/v10{path:.*}", self._rest)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def add_channel(self, id_, guild, parent=None):
        self.guilds.add(guild)
        self.channels[id_] = payloads.channel(id_, guild, parent)
        return id_

    def fail(self, pattern, how, times=1):
        """`how` is a status, or "lost" to do what was asked and then drop the connection."""
        self.faults += [(pattern, how)] * times

    def texts(self, channel, *, private=False):
        mine = (m for m in self.messages.values() if m["channel_id"] == str(channel))
        return [
            json.dumps([m["content"], m["embeds"]], ensure_ascii=False)
            for m in mine
            if bool(m["flags"] & EPHEMERAL) == private
        ]

    async def dispatch(self, guild, name, data):
        """A server's events go to its shard, and all DMs to shard 0."""
        for session in self.sessions.values():
            shard, count = session.shard
            if (guild >> 22) % count == shard:
                await session.dispatch(name, data)

    async def send(self, interaction):
        self.interactions[interaction["token"]] = interaction, time.monotonic()
        await self.dispatch(int(interaction.get("guild_id", 0)), "INTERACTION_CREATE", interaction)
        return interaction

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            sent = frame.json()
            if sent["op"] == 1:
                await socket.send_json({"op": 11})
            elif sent["op"] == 2:
                await self._identify(socket, sent["d"])
            elif sent["op"] == 6:
                self.logins["resume"] += 1
                session = self.sessions[int(sent["d"]["session_id"])]
                session.socket = socket
                for event in session.events[sent["d"]["seq"] :]:
                    await socket.send_json(event)
                await session.dispatch("RESUMED", {})
        return socket

    async def _identify(self, socket, identity):
        if identity["intents"] & MESSAGE_CONTENT:
            await socket.close(code=4014)
            return
        shard, count = identity.get("shard", [0, 1])
        session = self.sessions[shard] = Session([shard, count], socket)
        guilds = [guild for guild in self.guilds if (guild >> 22) % count == shard]
        ready = {"user": payloads.user(payloads.APP), "application": payloads.application(), "shard": [shard, count]}
        ready |= {"session_id": str(shard), "resume_gateway_url": f"ws://{self.address}"}
        await session.dispatch("READY", ready | {"guilds": [{"id": str(each), "unavailable": True} for each in guilds]})
        for guild in guilds:
            channels = [c for c in self.channels.values() if c["guild_id"] == str(guild) and c["type"] == 0]
            await session.dispatch("GUILD_CREATE", payloads.guild(guild, channels))
        self.logins["identify"] += 1

    async def _rest(self, request):
        path = request.match_info["path"]
        line = f"{request.method} {path}"
        try:
            body = await _body(request)
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)
        self.requests.append(line)
        try:
            check_request(SimpleNamespace(path=path, json=body))
        except AssertionError as breach:
            self.breaches.append((line, breach))
        fault = next((each for each in self.faults if fnmatch(line, each[0])), None)
        if fault:
            self.faults.remove(fault)
        try:
            if (
                not path.startswith(("/interactions", "/webhooks"))
                and request.headers.get("Authorization") != f"Bot {TOKEN}"
            ):
                raise RefusalError(401)
            if fault and fault[1] != "lost":
                raise RefusalError(fault[1], retry_after=0.2)
            status, answer = 200, self._route(line, body)
        except RefusalError as refusal:
            status, answer = refusal.status, refusal.body
        if fault and fault[1] == "lost":
            request.transport.close()
        # discord.py wants exactly this type, and takes a 429 with no Via for a ban.
        headers = {"Content-Type": "application/json", "Via": "1.1 google"}
        return web.Response(status=status, body=json.dumps(answer).encode(), headers=headers)

    def _route(self, line, body):
        routes = {
            r"GET /users/@me": lambda: payloads.user(payloads.APP),
            r"GET /oauth2/applications/@me": payloads.application,
            r"PUT /applications/\d+/commands": lambda: self.commands.append(body) or [],
            r"POST /users/@me/channels": lambda: payloads.dm_channel(int(body["recipient_id"])),
            r"POST /interactions/\d+/(.+)/callback": lambda token: self._callback(token, body),
            r"POST /webhooks/\d+/([^/]+)": lambda token: self._create(self.interactions[token][0]["channel_id"], body),
            r"PATCH /webhooks/\d+/(.+)/messages/@original": lambda token: self._edit(self.answers[token]["id"], body),
            r"GET /channels/(\d+)": lambda channel: self.channels[int(channel)],
            r"PATCH /channels/(\d+)": lambda channel: (
                self.archived.discard(int(channel)) or self.channels[int(channel)]
            ),
            r"POST /channels/(\d+)/messages": lambda channel: self._post(channel, body),
            r"PATCH /channels/\d+/messages/(\d+)": lambda message: self._edit(message, body),
            r"POST /channels/(\d+)/messages/(\d+)/threads": self._open_thread,
        }
        for pattern, handle in routes.items():
            if found := re.fullmatch(pattern, line):
                return handle(*found.groups())
        raise RefusalError(403, 50013)

    def _open_thread(self, channel, message):
        return self.channels[self.add_channel(int(message), int(self.channels[int(channel)]["guild_id"]), int(channel))]

    def _callback(self, token, body):
        interaction, sent = self.interactions[token]
        if token in self.answers:
            raise RefusalError(400, 40060)
        if time.monotonic() - sent > 3:
            raise RefusalError(404, 10062)
        data = body.get("data", {})
        posted = (
            self._edit(interaction["message"]["id"], data)
            if body["type"] == 7
            else self._create(interaction["channel_id"], data)
        )
        self.answers[token] = posted
        return payloads.callback(interaction["id"], body["type"], posted)

    def _post(self, channel, body):
        if int(channel) in self.forbidden:
            raise RefusalError(403, 50013 if int(channel) in self.channels else 50007)
        self.archived.discard(int(channel))
        if body.get("enforce_nonce") and body["nonce"] in self._nonces:
            return self._nonces[body["nonce"]]
        posted = self._nonces[body.get("nonce")] = self._create(channel, body)
        return posted

    def _create(self, channel, body):
        posted = payloads.message(payloads.snowflake(), channel, body)
        self.messages[posted["id"]] = posted
        return posted

    def _edit(self, id_, body):
        posted = self.messages[id_]
        if int(posted["channel_id"]) in self.archived:
            raise RefusalError(400, 50083)
        posted |= payloads.message(id_, posted["channel_id"], body | {"flags": posted["flags"]})
        return posted


async def _body(request):
    if request.content_type == "multipart/form-data":
        return json.loads((await request.post())["payload_json"])
    return await request.json() if request.can_read_body else {}


async def until(condition, seconds=30):
    """Wait for something to come true, and give it."""
    async with asyncio.timeout(seconds):
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return found
