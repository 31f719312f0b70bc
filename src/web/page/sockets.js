// The page's WebSockets, which keep the game running for as long as one is in use.

// What online/socket.hpp asks for.
class Socket {
    #socket;
    #wake;
    #ended;
    #unsent = [];
    #received = [];
    #failure = null;

    constructor(url, longestMessage, wake, ended) {
        this.#wake = wake;
        this.#ended = ended;
        try {
            this.#socket = new WebSocket(url);
        } catch (error) {
            this.#fail(error.name === 'SecurityError' ? 'a page that came by https can reach only servers that use https'
                                                      : error.message);
            return;
        }
        // A browser never tells a page why it could not connect.
        let cause = 'no Roomfall server answers at that address';
        this.#socket.onopen = () => {
            cause = 'the connection was closed';
            for (const message of this.#unsent.splice(0)) this.#socket.send(message);
        };
        this.#socket.onclose = () => this.#fail(cause);
        this.#socket.onmessage = ({data}) => {
            if (typeof data !== 'string') return this.#fail('it sent a message that is not text');
            if (data.length > longestMessage) return this.#fail('it sent a message that is too long');
            this.#received.push(data);
            wake();
        };
    }

    send(message) {
        if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
        else if (this.#failure === null) this.#unsent.push(message);
    }

    receive() { return this.#received.splice(0); }
    get failure() { return this.#received.length > 0 ? null : this.#failure; }

    close() {
        this.#socket?.close();
        this.#ended(this);
    }

    #fail(cause) {
        this.#failure ??= cause;
        this.#socket?.close();
        this.#wake();
    }
}

export class Sockets {
    #loop;
    #inUse = new Set();
    #pulse = null;

    constructor(loop) {
        this.#loop = loop;
        document.addEventListener('visibilitychange', () => this.#setPulse());
    }

    open(url, longestMessage) {
        const socket = new Socket(url, longestMessage, () => this.#loop.wake(), ended => {
            this.#inUse.delete(ended);
            this.#setPulse();
        });
        this.#inUse.add(socket);
        this.#setPulse();
        return socket;
    }

    // A hidden page's timers run once a second, and after a while once a minute. The server would take that for a cut.
    #setPulse() {
        if (document.hidden && this.#inUse.size > 0) {
            this.#pulse ??= Object.assign(new Worker('pulse.js'), {onmessage: () => this.#loop.runUnseen(() => false)});
        } else {
            this.#pulse?.terminate();
            this.#pulse = null;
        }
    }
}
