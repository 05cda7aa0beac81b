"""The time, by discord.py's clock so that the simulator can move it."""

import secrets

import discord


def now() -> int:
    return int(discord.utils.utcnow().timestamp())


def new_id() -> int:
    """An id like Discord's own, for what no interaction caused."""
    return discord.utils.time_snowflake(discord.utils.utcnow()) + secrets.randbits(22)
