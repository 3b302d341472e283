"""Each call here would take hours. Another thread interrupts it, which needs the GIL."""

import gc
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sackson

GAME, SLOW = "lines-of-action", "bot:time=5h,threads=1"


def asleep(turn):
    time.sleep(20_000)


def on_an_executor():
    with ThreadPoolExecutor(1) as executor:
        sackson.lab(GAME, games=1_000_000, batch=1, executor=executor)


CALLS = {
    "best": lambda: sackson.start(GAME).best(SLOW),
    "solve": lambda: sackson.start(GAME).solve(time=20_000, threads=1, memory=1),
    "advance": lambda: sackson.Table(sackson.start(GAME), [SLOW, SLOW]).advance(),
    "match": lambda: sackson.match(GAME, [SLOW, SLOW], games=10**9),
    "lab": lambda: sackson.lab(GAME, players=[SLOW], games=10**6),
    "agent": lambda: sackson.match(GAME, [asleep, asleep]),
    "program": lambda: sackson.match(
        GAME, ["program:sleep 20000", SLOW], engine_time=20_000
    ),
    "executor": on_an_executor,
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_ctrl_c_ends_it(call, request):
    # Python drops an interrupt that comes in a collector's callback, such as Dask's.
    gc.disable()
    request.addfinalizer(gc.enable)
    # A shell starts its background jobs with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    target = (threading.main_thread().ident, signal.SIGINT)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, signal.pthread_kill, target).start()
        call()
