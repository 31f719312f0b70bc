// What the game asks of the browser. web/page_host.cpp calls it.

export class Host {
    #display;
    #input;
    #sockets;
    #reportError;
    #fullScreenIs;
    handheld = matchMedia('(pointer: coarse)').matches;
    canFillScreen = Boolean(document.fullscreenEnabled);
    dataKept = false;
    #pressed = false;
    #fullScreenWanted = false;
    #edited = 'text';  // The type of the event that the editor's text becomes.
    #slate = document.createElement('canvas').getContext('2d', {willReadFrequently: true});

    constructor(display, input, sockets, wakeSpeakers, reportError, fullScreenIs) {
        this.#display = display;
        this.#input = input;
        this.#sockets = sockets;
        this.#reportError = reportError;
        this.#fullScreenIs = fullScreenIs;
        for (const type of ['keydown', 'mousedown', 'pointerup']) {
            addEventListener(type, () => {
                this.#pressed = true;
                wakeSpeakers();
            });
        }
        document.addEventListener('fullscreenchange', () => {
            // The browser keeps the Esc that ends full screen to itself, and the player meant it to pause.
            if (this.#fullScreenWanted && !document.fullscreenElement) input.push({type: 'focus', gained: false});
            fullScreenIs(Boolean(document.fullscreenElement));
        });
        navigator.storage?.persisted?.().then(kept => this.dataKept = kept, () => {});

        const editor = document.getElementById('editor');
        editor.addEventListener('close', () => {
            if (editor.returnValue === 'done') input.push({type: this.#edited, text: editor.querySelector('input').value});
        });
        // Beside the box.
        editor.addEventListener('click', event => event.target === editor && editor.close());
    }

    // Where a browser keeps count itself, a gamepad's buttons count too.
    get pressed() { return navigator.userActivation?.hasBeenActive ?? this.#pressed; }
    get ratio() { return this.#display.ratio; }
    get pasted() { return this.#input.pasted; }
    printedOn(code) { return this.#input.printedOn(code); }

    dial(url, longestMessage) { return this.#sockets.open(url, longestMessage); }
    get home() { return new URL('.', location).href; }

    // `server` is empty for the page's own, and both are for no lobby.
    showLobby(server, lobby) {
        const address = new URL(location);
        const wanted = Object.entries({server, lobby}).filter(([, value]) => value);
        if (wanted.length > 0 || address.searchParams.has('lobby') || address.searchParams.has('server'))
            address.search = new URLSearchParams(wanted);
        // Safari allows only a few changes a second.
        if (address.href !== location.href) history.replaceState(null, '', address);
    }

    // Its coverage, row by row, at the size and on the baseline of the game's own font.
    drawLetter(codePoint, height) {
        const slate = this.#slate;
        const letter = String.fromCodePoint(codePoint);
        const font = `500 ${height * 0.72}px system-ui, sans-serif`;
        slate.font = font;
        const width = Math.min(Math.round(slate.measureText(letter).width), 2 * height);
        if (width === 0) return new Uint8Array();
        Object.assign(slate.canvas, {width, height});  // It forgets the font.
        slate.font = font;
        slate.fillText(letter, 0, Math.round(height * 0.78));
        return Uint8Array.from(slate.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 3));
    }

    async copy(text) {
        try {
            await navigator.clipboard.writeText(text);
        } catch {
            // A page on plain http, as a friend's server is, has only the older way.
            const fill = event => {
                event.clipboardData.setData('text/plain', text);
                event.preventDefault();
            };
            document.addEventListener('copy', fill);
            const copied = document.execCommand('copy');
            document.removeEventListener('copy', fill);
            // After the frame that asked.
            if (!copied) setTimeout(() => this.#reportError('The browser does not let this page use the clipboard.'));
        }
    }

    // Firefox asks the player, so it is left until there is something to keep.
    askToKeepData() { navigator.storage?.persist?.().then(kept => this.dataKept = kept, () => {}); }

    async setFullScreen(on) {
        this.#fullScreenWanted = on;
        if (on === Boolean(document.fullscreenElement)) return;
        try {
            await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
        } catch {
            // As it does at the start, when nothing has been pressed.
            setTimeout(() => this.#fullScreenIs(Boolean(document.fullscreenElement)));
        }
    }

    download(name, bytes) {
        const href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
        Object.assign(document.createElement('a'), {href, download: name}).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }

    pickFile() { document.getElementById('picker').click(); }

    async askForClipboard() {
        try {
            this.#input.push({type: 'paste', text: await navigator.clipboard.readText()});
        } catch {
            // A page on plain http may not read it, and the player may have said no. They can still paste into a field.
            this.#edit('paste', '', 'Paste here');
        }
    }

    editText(text) { this.#edit('text', text, ''); }

    #edit(type, text, placeholder) {
        const editor = document.getElementById('editor');
        const field = editor.querySelector('input');
        if (editor.open) return;
        editor.returnValue = '';
        this.#edited = type;
        Object.assign(field, {value: text, placeholder});
        editor.showModal();
        field.focus();
        field.select();
    }
}
