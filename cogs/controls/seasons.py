from cogs.base.request import Answer, Request


async def join(request: Request, session_id: int, argument: int) -> Answer:
    raise NotImplementedError


async def leave(request: Request, session_id: int, argument: int) -> Answer:
    raise NotImplementedError


async def page(request: Request, session_id: int, argument: str) -> Answer:
    raise NotImplementedError
