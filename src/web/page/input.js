// Gathers the page's events for the next frame. web/events.cpp reads them.

const onApple = /Mac|iPhone|iPad/.test(navigator.platform);
const browsersKeys = new Set(['F5', 'F6', 'F12']);
const wheelNotch = [100, 3, 1];  // In pixels, lines and pages: the values of WheelEvent.deltaMode.

export class Input {
    #display;
    #wake;
    #events = [];
    #held = new Map();  // From a key's code to the code that it was sent as.
    #printed = new Map();
    #typing = false;
    // Takes the keys while a field is edited, so that dead keys and input methods work.
    #field = document.getElementById('typed');
    pasted = '';
    anyPad = false;  // As of the last pads().
    used = false;    // The player has pressed something.

    constructor(display, wake) {
        this.#display = display;
        this.#wake = wake;
        this.#listenToKeys();
        this.#listenToText();
        this.#listenToMouse();
        this.#listenToFingers();
        addEventListener('blur', () => this.push({type: 'focus', gained: false}));
        addEventListener('focus', wake);
        addEventListener('gamepadconnected', wake);
    }

    // `cause` is the browser's event, which knows best when it happened.
    push(event, cause = undefined) {
        this.#events.push({...event, time: (cause?.timeStamp ?? performance.now()) / 1000});
        this.used ||= !['move', 'focus', 'link'].includes(event.type);
        this.#wake();
    }

    take() { return this.#events.splice(0); }

    // Those whose buttons the browser knows. Of any other it gives only numbers, which differ from pad to pad.
    pads() {
        let all = [];
        try {
            all = [...navigator.getGamepads()].filter(pad => pad?.connected);
        } catch {
            // Not every page is allowed them.
        }
        const pressed = all.filter(pad => pad.buttons.some(button => button.pressed));
        this.anyPad = all.length > 0;
        this.used ||= pressed.length > 0;
        for (const pad of pressed) {
            if (pad.mapping !== 'standard' && document.hasFocus()) this.push({type: 'unknown pad', name: pad.id});
        }
        return all.filter(pad => pad.mapping === 'standard');
    }

    // Calls `act` inside each of the browser's events that can press a button of the game's, once it has been gathered.
    afterEachPress(act) {
        // What is pasted comes only after its key.
        const pastes = event => (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'v';
        addEventListener('keydown', event => event.repeat || pastes(event) || act());
        addEventListener('mouseup', act);
        addEventListener('pointerup', event => event.pointerType === 'mouse' || act());
    }

    printedOn(code) {
        const printed = this.#printed.get(code) ?? '';
        return printed.toUpperCase().length === printed.length ? printed.toUpperCase() : printed;
    }

    setTyping(typing) {
        if (typing === this.#typing) return;
        this.#typing = typing;
        // A finger gets Host.editText instead, which a keyboard on the screen cannot cover.
        this.#field.inputMode = matchMedia('(pointer: coarse)').matches ? 'none' : 'text';
        if (typing) this.#field.focus();
        else this.#field.blur();
    }

    #listenToKeys() {
        // Only Chromium tells the layout. Elsewhere it is learnt as the keys are pressed.
        navigator.keyboard?.getLayoutMap().then(layout => {
            for (const [code, printed] of layout) this.#printed.set(code, printed);
            this.#wake();
        }, () => {});

        addEventListener('keydown', event => {
            if (event.isComposing || event.target.closest?.('dialog')) return;
            const shortcut = event.ctrlKey || event.metaKey;
            const prints = [...event.key].length === 1;
            if (prints && !event.altKey && !event.shiftKey) this.#printed.set(event.code, event.key);
            if (browsersKeys.has(event.code)) return;
            const forText = this.#typing && event.code !== 'Tab';
            if (!shortcut && !event.altKey && !forText) event.preventDefault();
            if (event.repeat) return;
            const code = onApple && event.key === 'Meta' ? 'ControlLeft' : event.code;
            this.#held.set(event.code, code);
            this.push({type: 'key', code, down: true}, event);
        });
        addEventListener('keyup', event => {
            for (const key of this.#releasedBy(event)) {
                if (this.#held.has(key)) this.push({type: 'key', code: this.#held.get(key), down: false}, event);
                this.#held.delete(key);
            }
        });
    }

    #releasedBy(event) {
        // A key that is let go of under Command has no keyup of its own.
        if (onApple && event.key === 'Meta') return [...this.#held.keys()];
        // Nor, on Windows, has the first of two Shifts.
        return event.key === 'Shift' && !event.shiftKey ? ['ShiftLeft', 'ShiftRight'] : [event.code];
    }

    #listenToText() {
        const pass = event => {
            if (event.isComposing) return;
            for (const character of this.#field.value) this.push({type: 'character', point: character.codePointAt(0)});
            this.#field.value = '';
        };
        this.#field.addEventListener('input', pass);
        this.#field.addEventListener('compositionend', pass);
        // It comes just after the key, and so before the frame in which the game asks for the clipboard.
        addEventListener('paste', event => {
            if (event.target.closest?.('dialog')) return;
            event.preventDefault();
            this.pasted = event.clipboardData.getData('text/plain');
        });
    }

    // Pointer events would hide a second button's press.
    #listenToMouse() {
        const move = event => this.push({type: 'move', ...this.#display.placeOf(event)}, event);
        const button = (event, down) => {
            if (event.button <= 2) this.push({type: 'button', button: event.button, down}, event);
        };
        addEventListener('mousemove', move);
        this.#display.canvas.addEventListener('mousedown', event => {
            event.preventDefault();  // The field keeps the keys.
            window.focus();
            move(event);
            button(event, true);
        });
        addEventListener('mouseup', event => button(event, false));
        this.#display.canvas.addEventListener('contextmenu', event => event.preventDefault());
        this.#display.canvas.addEventListener('wheel', event => {
            event.preventDefault();
            this.push({type: 'wheel', notches: -event.deltaY / wheelNotch[event.deltaMode]}, event);
        }, {passive: false});
    }

    #listenToFingers() {
        for (const phase of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) {
            this.#display.canvas.addEventListener(phase, event => {
                if (event.pointerType === 'mouse') return;
                event.preventDefault();  // No mouse events are to follow.
                this.push({type: 'touch', phase, finger: event.pointerId, ...this.#display.placeOf(event)}, event);
            });
        }
        // Nor is Safari to zoom, or to show its magnifying glass.
        this.#display.canvas.addEventListener('touchstart', event => event.preventDefault(), {passive: false});
    }
}
