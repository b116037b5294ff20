"""Run as a program: starts hours of an engine's work, and interrupts it from another thread."""

import signal
import sys
import threading
import time

import omino

WORK = {
    "perft": lambda state, view, long: omino.perft(state, 24 if long else 2),
    "playouts": lambda state, view, long: omino.playouts(state, 10**12 if long else 5, seed=1),
    "choose": lambda state, view, long: omino.bot("expert", 1).choose(view, nodes=_nodes(long)),
    "analyse": lambda state, view, long: omino.analyse(view, nodes=_nodes(long)),
}


def _nodes(long):
    return 10**15 if long else 2000


def _open_position(game):
    """Early enough for no search to reach the end, and with many moves to choose from."""
    states, bot = [omino.new_game(game, seed=1)], omino.bot("greedy", seed=1)
    for _ in range(10):
        states.append(states[-1].play(bot.choose(states[-1].view(states[-1].to_move))))
    return max(states[6:], key=lambda state: len(state.legal_moves()))


def _interrupt_once_busy():
    began = time.process_time()
    while time.process_time() < began + 0.1:
        time.sleep(0.01)
    print("another thread ran", flush=True)
    signal.raise_signal(signal.SIGINT)


def main(game, work):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    state = _open_position(game)
    view = state.view(state.to_move)
    before = work(state, view, long=False)
    sys.setswitchinterval(1000)  # Now another thread runs only if this one releases the GIL.
    threading.Thread(target=_interrupt_once_busy, daemon=True).start()
    try:
        work(state, view, long=True)
    except KeyboardInterrupt:
        print("interrupted", flush=True)
    if work(state, view, long=False) == before:
        print("unharmed")


if __name__ == "__main__":
    main(sys.argv[1], WORK[sys.argv[2]])
