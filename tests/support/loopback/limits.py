"""Discord's limits on a message."""

from tests.support.loopback.payloads import controls


def broken_limits(body, files):
    embeds, items = body.get("embeds") or [], controls(body)
    texts = [embed.get(key, "") for embed in embeds for key in ("title", "description")]
    texts += [embed.get("footer", {}).get("text", "") for embed in embeds]
    texts += [field[key] for embed in embeds for field in embed.get("fields", ()) for key in ("name", "value")]
    ids = [item["custom_id"] for item in items if "custom_id" in item]
    menus = [item for item in items if "options" in item]
    pictures = {embed["image"]["url"].removeprefix("attachment://") for embed in embeds if "image" in embed}
    kept = {
        "content over 2000": len(body.get("content") or "") <= 2000,
        "embeds over 6000": sum(map(len, texts)) <= 6000,
        "over 25 fields": all(len(embed.get("fields", ())) <= 25 for embed in embeds),
        "over 5 rows": len(body.get("components") or ()) <= 5,
        "custom id over 100": all(len(each) <= 100 for each in ids),
        "repeated custom id": len(ids) == len(set(ids)),
        "bad menu": all(menu["max_values"] <= len(menu["options"]) <= 25 for menu in menus),
        "repeated option": all(
            len({o["value"] for o in menu["options"]}) == len(menu["options"]) for menu in menus
        ),
        "picture not uploaded": pictures <= set(files),
    }
    return [limit for limit, is_kept in kept.items() if not is_kept]
