"""The only file that touches simcord's internals. It adds what simcord leaves out; the version is pinned."""

import re

import simcord
import simcord.http.router as router
import simcord.interactions as payloads
from simcord.actors import _dispatch_actor_interaction
from simcord.backend.errors import BackendError

NONCE_SECONDS = 120


def install(monkeypatch, locales):
    """Settle quickly, honour `locales` by user id, and enforce threads, permissions, nonces and picture links."""
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.001)
    build, dispatch, sent = payloads.base_payload, router.dispatch, {}

    def localised(backend, **details):
        record, payload = build(backend, **details)
        return record, {**payload, "locale": locales.get(details["user_id"], "en-US")}

    def strict(backend, method, path, **request):
        body = request.get("json") or {}
        _check_limits(body, request.get("files") or ())
        _drop_unnamed_attachments(method, path, body)
        route = re.fullmatch(r"/channels/(\d+)/messages(/\d+)?", path)
        channel = route and backend.channels.get(int(route[1]))
        if not channel or method not in ("POST", "PATCH"):
            return dispatch(backend, method, path, **request)
        _check_channel(backend, channel, method, body, request.get("files"))
        nonce = body.get("nonce")
        if nonce in sent and backend.clock.elapsed - sent[nonce][0] < NONCE_SECONDS:
            return sent[nonce][1]
        answer = dispatch(backend, method, path, **request)
        if nonce:
            sent[nonce] = backend.clock.elapsed, answer
        return answer

    monkeypatch.setattr(payloads, "base_payload", localised)
    monkeypatch.setattr(router, "dispatch", strict)


def _drop_unnamed_attachments(method, path, body):
    """Discord is reported to do this for an interaction's callback. No edit should rely on anything kinder."""
    if path.endswith("/callback") and body.get("type") == 7:
        body["data"].setdefault("attachments", [])
    elif method == "PATCH" and "/messages/" in path:
        body.setdefault("attachments", [])


def _check_channel(backend, channel, method, body, files):
    thread = channel.thread_metadata
    if thread and thread.locked:
        raise BackendError(403, 160005, "Thread is locked")
    if thread and thread.archived:
        if method == "PATCH":
            raise BackendError(400, 50083, "Thread is archived")
        backend.edit_channel(channel.id, {}, thread_metadata={"archived": False})
    if channel.guild_id:
        needed = ["embed_links"] * bool(body.get("embeds")) + ["attach_files"] * bool(files)
        backend.require_permissions(channel.guild_id, backend.bot_user.id, channel.id, *needed)


def _check_limits(body, files):
    if not isinstance(body, dict):
        return
    data = body.get("data") or body
    assert len(data.get("choices", ())) <= 25
    assert all(len(choice["name"]) <= 100 >= len(choice["value"]) for choice in data.get("choices", ()))
    assert len(str(data.get("nonce", ""))) <= 25
    assert all(len(file.get("description") or "") <= 1024 for file in data.get("attachments") or ())
    for control in (control for row in data.get("components") or () for control in row.get("components", ())):
        assert len(control.get("label", "")) <= (34 if control.get("emoji") else 38), control
    for embed in data.get("embeds") or ():
        if url := embed.get("image", {}).get("url"):
            assert url in [f"attachment://{file.filename}" for file in files], "an embed cannot keep its picture"
    assert all(file.description for file in files if file.filename.endswith(".png")), "every picture has alt text"


async def together(env, *actions):
    """Deliver all these before the bot gets to run any of them."""

    async def later(**_):
        pass

    env._settle_internal = later
    try:
        results = [await action for action in actions]
    finally:
        del env._settle_internal
    await env.settle()
    return results


async def forge(actor, channel, message, custom_id, values=None, text=None):
    """An interaction that no control on the message would send."""
    backend = actor._env.backend
    data = {"custom_id": custom_id, "component_type": 2}
    if values is not None:
        data |= {"component_type": 3, "values": values}
    if text is not None:
        data = {
            "custom_id": custom_id,
            "components": [{"type": 18, "component": {"type": 4, "custom_id": "text", "value": text}}],
        }
    source = payloads.serializers.message_payload(backend, backend.get_message(channel.id, message.id))
    kind = 3 if text is None else 5
    return await _dispatch_actor_interaction(
        actor, kind, channel, data, extra={"message": dict(source)}, source_message_id=message.id
    )


def delete_message(env, message):
    env.backend.delete_message(message.channel.id, message.id)


def delete_channel(env, channel):
    env.backend.delete_channel(channel.id)


def set_thread(env, thread, **state):
    env.backend.edit_channel(thread.id, {}, thread_metadata=state)


def clear_faults(env):
    env.backend.faults.clear()


def jump(env, seconds):
    """Move the clock without running the timers that lie on the way."""
    env.backend.advance_clock(seconds)


def remove_bot(env, guild):
    env.backend.remove_guild(guild.id)


def hide_guild(env, guild, unavailable=False):
    """Tell the bot that it has lost the server, but keep the server for `show_guild`."""
    env.backend.emit("GUILD_DELETE", {"id": str(guild.id), "unavailable": unavailable})


def show_guild(env, guild):
    env.backend.emit(
        "GUILD_CREATE", payloads.serializers.guild_create_payload(env.backend, env.backend.get_guild(guild.id))
    )


def invite_bot(env, guild):
    """Discord tells a server that the bot has just joined from one that comes back by leaving out `unavailable`."""
    payload = payloads.serializers.guild_create_payload(env.backend, env.backend.get_guild(guild.id))
    env.backend.emit("GUILD_CREATE", {key: value for key, value in payload.items() if key != "unavailable"})


async def open_thread(club, kind):
    thread = await club.bot.get_channel(club.channel.id).create_thread(name="thread", type=kind)
    for person in club.people:
        await thread.add_user(person)
    await club.env.settle()
    return club.channel.threads[-1]


def disconnect(env):
    env.bot.dispatch("shard_disconnect", 0)


async def reconnect(env):
    env.backend.emit("RESUMED", {"__shard_id__": 0})
    await env.settle()


def set_nickname(env, guild, person, nickname):
    env.backend.get_member(guild.id, person.id).nick = nickname
