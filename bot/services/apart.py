"""Running a large job in a process of its own.

A thread will not do. One that makes many short NumPy calls keeps letting go of the GIL and taking
it straight back, so the event loop never gets its turn, and every game stalls for seconds.
"""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

from bot.files.records import Progress
from bot.services.concurrency import long_job

T = TypeVar("T")

SMALL = 2**16  # bytes or cells; a job below this is over before a process could start


async def run_apart(size: int, work: Callable[..., T], progress: Progress | None = None) -> T:
    """The result of `work()`, or of `work(progress=progress)`. It must be possible to pickle."""
    if size < SMALL:
        return await long_job(partial(work, progress=progress) if progress else work)
    result: T = await long_job(_supervise, work, progress)
    return result


def _supervise(work: Callable[..., object], progress: Progress | None) -> Any:
    context = multiprocessing.get_context("spawn")  # a fork would inherit the database's locks
    here, there = context.Pipe()
    worker = context.Process(target=_serve, args=(there,))
    with here:
        with there:
            worker.start()
        try:
            here.send((work, progress is not None))
            while isinstance(word := here.recv(), float):
                assert progress
                progress(word)
        finally:
            worker.kill()
            worker.join()
    result, failure = word
    if failure:
        kind, arguments, fields = failure  # pickle would call its __init__ with the wrong ones
        error = kind.__new__(kind, *arguments)
        vars(error).update(fields)
        raise error
    return result


def _serve(bot: Connection) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):  # a bot that is stopping waits for the job
        signal.signal(number, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):  # the bot has been killed
        work, reports = bot.recv()
        try:
            with threadpool_limits(1):
                result = work(progress=lambda share: bot.send(float(share))) if reports else work()
            bot.send((result, None))
        except Exception as error:
            bot.send((None, (type(error), error.args, vars(error))))
