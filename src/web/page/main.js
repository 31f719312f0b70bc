// Starts the game, and owns its loop.
import {Files} from './files.js';
import {Host} from './host.js';
import {Input} from './input.js';
import loadProgram from './roomfall.js';
import {Store} from './store.js';

const canvas = document.getElementById('game');

function showInstead(sentence) {
    const message = document.getElementById('message');
    message.textContent = sentence;
    message.hidden = false;
}

// Runs a frame when an event comes or the game asks for one, and otherwise sleeps.
class Loop {
    #step;
    #animation = 0;
    #timer = 0;

    // `step` runs one frame, and returns the seconds until the next.
    start(step) {
        this.#step = step;
        this.wake();
    }

    stop() { this.#step = null; }

    wake() {
        if (!document.hidden) {
            this.#animation ||= requestAnimationFrame(() => this.runNow());
        } else {
            this.#wakeIn(0.05);  // A hidden page gets no animation frames.
        }
    }

    runNow() {
        cancelAnimationFrame(this.#animation);
        clearTimeout(this.#timer);
        this.#animation = 0;
        if (!this.#step) return;
        try {
            const wait = this.#step();
            if (wait <= 1 / 60) this.wake();
            else if (wait < Infinity) this.#wakeIn(wait);
        } catch (error) {
            this.stop();
            showInstead(`Roomfall has stopped (${error.message}). Reload the page to continue.`);
            throw error;
        }
    }

    #wakeIn(seconds) {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => document.hidden ? this.runNow() : this.wake(), seconds * 1000);
    }
}

// Gives the canvas one pixel for each of the display's, and returns its size.
function fitCanvas() {
    const box = canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map(length => Math.round(length * devicePixelRatio));
    if (document.hidden || width === 0 || height === 0) return [0, 0];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, {width, height});
    return [width, height];
}

// A window that moves to another display changes its ratio without changing its size.
function watchPixelRatio(changed) {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
        watchPixelRatio(changed);
        changed();
    }, {once: true});
}

async function fetchBytes(name) {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`${name}: ${response.statusText}`);
    return new Uint8Array(await response.arrayBuffer());
}

async function load() {
    try {
        return await Promise.all([loadProgram(), Store.open(), fetchBytes('DejaVuSans.ttf')]);
    } catch (error) {
        throw new Error(`Roomfall could not be loaded (${error.message}).`);
    }
}

async function main() {
    const [program, store, font] = await load();
    program.FS.writeFile('/fallback.ttf', font);

    const loop = new Loop();
    const complain = trouble => {
        game.complain(trouble);
        loop.wake();
    };
    const input = new Input(canvas, () => loop.wake());
    const files = new Files(program, store, path => input.push({type: 'file', path}), complain);
    const host = new Host(input, program.wakeSpeakers, complain, on => {
        game.setFullScreen(on);
        loop.wake();
    });
    const game = program.start(host, store, new URLSearchParams(location.search));
    store.reportTo(complain);
    window.roomfall = game;

    loop.start(() => {
        const pads = input.pads();
        const wait = game.frame(performance.now() / 1000, ...fitCanvas(), input.take(), pads);
        input.setTyping(game.typing());
        files.keepPicture(game.picture());
        document.getElementById('message').hidden = true;
        // Pads send no events.
        return pads.length > 0 && !document.hidden ? 0 : wait;
    });
    addEventListener('resize', () => loop.wake());
    watchPixelRatio(() => loop.wake());

    // A hidden page may be ended with no further word.
    const save = () => {
        input.push({type: 'focus', gained: false});
        loop.runNow();
        game.save();
    };
    const living = new AbortController();
    document.addEventListener('visibilitychange', () => document.hidden ? save() : loop.wake(), {signal: living.signal});
    addEventListener('pagehide', () => {
        save();
        living.abort();
        loop.stop();
        store.releaseAll();
    }, {once: true});
    addEventListener('pageshow', event => event.persisted && location.reload());

    canvas.addEventListener('webglcontextlost', event => {
        event.preventDefault();  // Asks for it back.
        loop.stop();
        game.save();
        showInstead('The browser has taken the graphics away. Your game is saved; reload the page to continue it.');
    });
    canvas.addEventListener('webglcontextrestored', () => location.reload());
}

main().catch(error => showInstead(error.message));
