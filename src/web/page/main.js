// Starts the game, and joins it to the page.
import {Display} from './display.js';
import {programBytes} from './download.js';
import {Files} from './files.js';
import {Host} from './host.js';
import {Input} from './input.js';
import {Loop} from './loop.js';
import {keepOffline} from './offline.js';
import loadProgram from './roomfall.js';
import {Sockets} from './sockets.js';
import {Store} from './store.js';

function showInstead(sentence) {
    const message = document.getElementById('message');
    message.textContent = sentence;
    message.hidden = false;
}

// At the title, which offers the saved game, whatever game the address asked for; or back in the lobby.
function restart() {
    if (new URLSearchParams(location.search).has('lobby')) location.reload();
    else location.replace(location.pathname);
}

async function load() {
    try {
        return await Promise.all([programBytes.then(wasmBinary => loadProgram({wasmBinary})), Store.open()]);
    } catch (error) {
        throw new Error(`Roomfall could not be loaded (${error.message}).`);
    }
}

async function main() {
    const [program, store] = await load();
    const display = new Display();
    const loop = new Loop(error => showInstead(`Roomfall has stopped (${error.message}). Reload the page to go on.`));
    const reportError = trouble => {
        game.reportError(trouble);
        loop.wake();
    };
    const input = new Input(display, () => loop.wake());
    const files = new Files(program, store, path => input.push({type: 'file', path}), reportError);
    const host = new Host(display, input, new Sockets(loop), program.wakeSpeakers, reportError, on => {
        game.setFullScreen(on);
        loop.wake();
    });
    const game = program.start(host, store, new URLSearchParams(location.search));
    store.reportTo(reportError);
    window.roomfall = game;

    // A link has its code after the "#". It stays there until the player has begun, in case a new release reloads the
    // page. From then on a reload finds the saved game instead.
    const openLink = address => {
        const {hash} = new URL(address);
        if (hash) input.push({type: 'link', text: hash});
    };
    openLink(location);
    addEventListener('hashchange', event => openLink(event.newURL));

    loop.start(shown => {
        const pads = input.pads();
        const [width, height] = display.fit();
        const wait = game.frame({time: performance.now() / 1000, width, height, events: input.take(), pads, shown,
                                 focused: document.hasFocus()});
        if (input.used && location.hash) history.replaceState(null, '', location.pathname + location.search);
        input.setTyping(game.typing());
        files.keepPicture(game.picture());
        document.getElementById('message').hidden = true;
        // Pads send no events.
        return input.anyPad && document.hasFocus() ? 0 : wait;
    });
    // Safari opens a file picker or a keyboard, and copies, only while it is handling a press.
    input.afterEachPress(() => loop.runUnseen(() => game.inputWaiting()));
    display.watch(() => loop.wake());

    // A hidden page may be ended with no further word.
    const save = () => {
        input.push({type: 'focus', gained: false});
        loop.runNow();
        game.save();
    };
    const living = new AbortController();
    document.addEventListener('visibilitychange', () => document.hidden ? save() : loop.wake(),
                              {signal: living.signal});
    addEventListener('pagehide', () => {
        save();
        living.abort();
        loop.stop();
        store.releaseAll();
    }, {once: true});
    // It has given up its claims, so it must start afresh if the Back button revives it.
    addEventListener('pageshow', event => event.persisted && restart());

    display.canvas.addEventListener('webglcontextlost', event => {
        event.preventDefault();  // Asks for it back.
        loop.stop();
        game.save();
        showInstead('The browser has taken the graphics away. Your game is saved; reload the page to continue it.');
    });
    display.canvas.addEventListener('webglcontextrestored', restart);

    // Once the player has begun, the new release waits for the next visit. Without a worker the game needs its server.
    keepOffline(() => input.used || location.reload()).catch(error => console.info(`roomfall: ${error.message}`));
}

main().catch(error => showInstead(error.message));
