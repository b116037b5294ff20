import asyncio
from concurrent.futures import ThreadPoolExecutor

from benchmarks import load, wire


def run(work):
    with ThreadPoolExecutor(1) as thread:  # The browser tests keep a loop running in this one.
        return thread.submit(asyncio.run, work).result()


def test_a_trial_times_each_move_and_the_crowd_counts_each_byte(monkeypatch):
    monkeypatch.setattr(load, "MOVE_SECONDS", 0.05)

    async def measure():
        async with wire.running() as (crowd, server):
            trial, sizes = await load.busy_trial(crowd, server, 2, rounds=3), []
            for crowd.lean in (False, True):
                await (table := wire.Table(crowd, *crowd.positions[1])).open()
                before = crowd.bytes_received
                for _ in range(10):
                    await table.move()
                sizes.append(crowd.bytes_received - before)
            return trial, sizes

    trial, (whole, lean) = run(measure())
    assert [len(delays) for delays in trial.rounds] == [2, 2, 2]
    assert min(trial.delays) > 0
    assert 0 < lean < whole / 4
