// What the game asks of the browser. web/page_host.cpp calls it.

export class Host {
    #input;
    #complain;
    #fullScreenIs;
    handheld = matchMedia('(pointer: coarse)').matches;
    #pressed = false;

    constructor(input, wakeSpeakers, complain, fullScreenIs) {
        this.#input = input;
        this.#complain = complain;
        this.#fullScreenIs = fullScreenIs;
        for (const type of ['keydown', 'mousedown', 'pointerup']) {
            addEventListener(type, () => {
                this.#pressed = true;
                wakeSpeakers();
            });
        }
        document.addEventListener('fullscreenchange', () => fullScreenIs(Boolean(document.fullscreenElement)));

        const editor = document.getElementById('editor');
        editor.addEventListener('close', () => {
            if (editor.returnValue === 'done') input.push({type: 'text', text: editor.querySelector('input').value});
        });
        // Beside the box.
        editor.addEventListener('click', event => event.target === editor && editor.close());
    }

    // Where a browser keeps count itself, a gamepad's buttons count too.
    get pressed() { return navigator.userActivation?.hasBeenActive ?? this.#pressed; }
    get pasted() { return this.#input.pasted; }
    printedOn(code) { return this.#input.printedOn(code); }

    async copy(text) {
        try {
            await navigator.clipboard.writeText(text);
        } catch {
            // After the frame that asked.
            setTimeout(() => this.#complain('The browser does not let this page use the clipboard.'));
        }
    }

    async setFullScreen(on) {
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

    editText(text) {
        const editor = document.getElementById('editor');
        const field = editor.querySelector('input');
        if (editor.open) return;
        editor.returnValue = '';
        field.value = text;
        editor.showModal();
        field.select();
    }
}
