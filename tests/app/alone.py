"""A whole game, a hint and a review, where no server library, thread or process can be had."""

import _thread
import asyncio
import json
import os
import sys

for library in ("fastapi", "starlette", "uvicorn", "sqlalchemy", "orjson", "multiprocessing"):
    sys.modules[library] = None
for library in ("omino.clubs", "openskill", "networkx"):  # Nor does the pocket site hold these.
    sys.modules[library] = None
sys.modules["_posixsubprocess"].fork_exec = None
sys.modules["subprocess"]._fork_exec = None
sys.modules["threading"].Thread.start = _thread.start_new_thread = os.fork = os.posix_spawn = None


async def play(game, seats, options):
    from omino.app.following import follow
    from omino.app.operations import all_operations
    from omino.app.ports import Client
    from omino.app.schemas import Hello, NewMove
    from omino.tables.tokens import digest
    from tests.support.memory import memory_app

    app = memory_app()

    async def ask(name, body=None, **given):
        operation = all_operations(clubs=False)[name]
        if body is not None:
            given["body"] = operation.parameters["body"].annotation.model_validate(body)
        return json.loads(json.dumps(await operation.perform(app, Client(), **given)))

    async with app.running():
        new = {"game": game, "seats": seats, "options": options, "seed": 1}
        at = {"table_id": (await ask("create_table", new))["id"]}
        token = (await ask("take_seat", {"name": "Zoé"}, **at))["token"]
        hint = await ask("take_hint", **at, digest=digest(token))
        async with follow(app, at["table_id"], Hello(token=token, lean=True)) as follower:
            while not (seen := await follower.next())["outcome"]:
                if seen["legal_moves"]:
                    move = seen["legal_moves"][0] if seen["ply"] else hint["move"]
                    await follower.play(NewMove(ply=seen["ply"], move=move))
        record = await ask("get_record", **at, digest=None)
        line = {"start": record["start"], "moves": record["moves"], "count": 2}
        return {"hint": hint, "record": record, "review": await ask("review_line", line)}


if __name__ == "__main__":
    print(json.dumps(asyncio.run(play(*json.loads(sys.argv[1])))))
