"""What can happen to a request, for `MockDiscord.fail`. `carry_out` does what was asked and returns the usual answer."""

from aiohttp import web

from tests.support.loopback.payloads import error


def refused(status, retry_after=0.05):
    async def mishap(request, carry_out):
        return error(status, retry_after=retry_after)

    return mishap


def proxy_page(status):
    async def mishap(request, carry_out):
        return web.Response(status=status, text="<html><h1>Access denied</h1></html>", content_type="text/html")

    return mishap


def held_until(event):
    async def mishap(request, carry_out):
        await event.wait()
        return carry_out()

    return mishap


async def dropped(request, carry_out):
    request.transport.abort()
    return web.Response()


async def dropped_afterwards(request, carry_out):
    carry_out()
    return await dropped(request, carry_out)


async def malformed(request, carry_out):
    request.transport.write(b"HTTP/1.1 two hundred\r\n\r\n")
    request.transport.close()
    return web.Response()
