// Runs a frame when an event comes or the game asks for one, and otherwise sleeps.
export class Loop {
    #failed;
    #step;
    #animation = 0;
    #timer = 0;

    constructor(failed) { this.#failed = failed; }

    // `step(shown)` runs one frame, and returns the seconds until the next.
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
        const wait = this.#run(true);
        if (wait <= 1 / 60) this.wake();
        else if (wait < Infinity) this.#wakeIn(wait);
    }

    // Runs frames that draw nothing, for as long as `more()` is true after one.
    runUnseen(more) {
        const mostFrames = 8;
        for (let frame = 0; frame < mostFrames && this.#step; ++frame) {
            this.#run(false);
            if (!more()) break;
        }
        this.wake();
    }

    #run(shown) {
        try {
            return this.#step?.(shown) ?? Infinity;
        } catch (error) {
            this.stop();
            this.#failed(error);
            throw error;
        }
    }

    #wakeIn(seconds) {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => document.hidden ? this.runNow() : this.wake(), seconds * 1000);
    }
}
