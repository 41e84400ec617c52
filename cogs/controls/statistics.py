from cogs.base.request import Answer, Request


async def page(request: Request, session_id: int, argument: str) -> Answer:
    raise NotImplementedError
