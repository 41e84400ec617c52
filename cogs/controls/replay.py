from cogs.base.request import Answer, Request


async def show(request: Request, session_id: int, argument: str) -> Answer:
    raise NotImplementedError


async def share(request: Request, session_id: int, argument: str) -> Answer:
    raise NotImplementedError
