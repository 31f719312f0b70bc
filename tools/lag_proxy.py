#!/usr/bin/env python3
"""A bad network, before a server on this machine. It prints its own address, and stops by itself."""
import argparse
import asyncio
import contextlib
import math
import random
import ssl
import threading
import time
from dataclasses import dataclass, field, fields
from typing import Any

HOST = "127.0.0.1"


def seconds(default: float, meaning: str) -> Any:
    return field(default=default, metadata={"help": f"{meaning} ({default:g})"})


@dataclass(frozen=True)
class Lag:
    delay: float = seconds(0.15, "each way")
    jitter: float = seconds(0.05, "up to so much more, at random")
    stall_every: float = seconds(math.inf, "from one stall to the next")
    stall: float = seconds(2, "for so long nothing arrives, and then all of it does")
    cut_every: float = seconds(math.inf, "from one cut to the next")
    cut: float = seconds(5, "connections are dropped, and for so long no new one gets through")


def left_of(spell: float, every: float, now: float) -> float:
    """What is left of a spell that ends each period, or 0 outside it."""
    left = every - now % every
    return left if left <= spell else 0


class LagProxy:
    """Runs on a thread of its own, within a `with`. With `tls`, it speaks that to the clients."""

    def __init__(self, server_port: int, lag: Lag, port: int = 0, tls: ssl.SSLContext | None = None) -> None:
        self.server_port, self.lag = server_port, lag
        self.random = random.Random(1)
        self.began = time.monotonic()
        self.cut_until = 0.0
        self.connections = 0  # That have got through, in all.
        self.open: set[asyncio.StreamWriter] = set()
        self.loop = asyncio.new_event_loop()
        self.listener = self.loop.run_until_complete(asyncio.start_server(self.relay, HOST, port, ssl=tls))
        self.port: int = self.listener.sockets[0].getsockname()[1]
        self.stopping = asyncio.Event()
        self.thread = threading.Thread(target=self.loop.run_until_complete, args=[self.serve()])

    def __enter__(self) -> "LagProxy":
        self.thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.loop.call_soon_threadsafe(self.stopping.set)
        self.thread.join()
        self.loop.close()

    def now(self) -> float:
        return time.monotonic() - self.began

    def cut(self, span: float) -> None:
        self.cut_until = self.now() + span
        self.loop.call_soon_threadsafe(self.drop_all)

    def drop_all(self) -> None:
        for writer in self.open:
            writer.transport.abort()

    async def serve(self) -> None:
        while not self.stopping.is_set():
            if left := left_of(self.lag.cut, self.lag.cut_every, self.now()):
                self.cut(left)
            await asyncio.sleep(0.05)
        self.listener.close()
        self.cut_until = math.inf
        self.drop_all()
        if others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others, timeout=self.lag.delay + self.lag.jitter + self.lag.stall + 1)

    async def relay(self, from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        ends = {to_client}
        with contextlib.suppress(OSError):
            if self.now() >= self.cut_until:
                from_server, to_server = await asyncio.open_connection(HOST, self.server_port)
                ends.add(to_server)
                self.open |= ends
                self.connections += 1
                await asyncio.gather(self.carry(from_client, to_server), self.carry(from_server, to_client))
        self.open -= ends
        for end in ends:
            end.close()

    async def carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        """TCP keeps its order, so whatever is late holds up all that is behind it."""
        on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue(256)

        async def take() -> None:
            while True:
                try:
                    data = await source.read(1 << 16)
                except OSError:
                    data = b""
                due = self.now() + self.lag.delay + self.random.uniform(0, self.lag.jitter)
                await on_the_way.put((due + left_of(self.lag.stall, self.lag.stall_every, due), data))
                if not data:
                    return

        async def give() -> None:
            while True:
                due, data = await on_the_way.get()
                await asyncio.sleep(due - self.now())
                if not data:
                    return sink.close()
                if not sink.is_closing():
                    sink.write(data)
                    with contextlib.suppress(OSError):
                        await sink.drain()

        await asyncio.gather(take(), give())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server_port", type=int, help=f"the server's port, on {HOST}")
    parser.add_argument("--port", type=int, default=0, help="its own port (a free one)")
    parser.add_argument("--lifetime", type=float, default=600, metavar="SECONDS", help="until it stops (600)")
    for each in fields(Lag):
        parser.add_argument("--" + each.name.replace("_", "-"), type=float, default=each.default, metavar="SECONDS",
                            help=each.metadata["help"])
    given = parser.parse_args()
    lag = Lag(**{each.name: getattr(given, each.name) for each in fields(Lag)})
    if lag.stall_every <= lag.stall or lag.cut_every <= lag.cut:
        parser.error("a stall or a cut must end before the next begins")
    with LagProxy(given.server_port, lag, given.port) as proxy, contextlib.suppress(KeyboardInterrupt):
        print(f"http://{HOST}:{proxy.port}/", flush=True)
        time.sleep(given.lifetime)


if __name__ == "__main__":
    main()
