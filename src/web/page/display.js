// The canvas, which fills the page with one pixel for each of the display's.

const mostPixels = 5760 * 5760;  // Chromium silently shrinks a larger one.

export class Display {
    canvas = document.getElementById('game');
    #longestSide = null;

    // Canvas pixels for each CSS pixel. It is less than the display's only where WebGL could not draw so many.
    ratio = devicePixelRatio;

    // Once the game has made its context. Returns the size to draw at, which is 0 while the page is hidden.
    fit() {
        const {canvas} = this;
        const box = canvas.getBoundingClientRect();
        if (document.hidden || box.width < 1 || box.height < 1) return [0, 0];
        this.#longestSide ??= this.#askLongestSide();
        this.ratio = Math.min(devicePixelRatio, this.#longestSide / Math.max(box.width, box.height),
                              Math.sqrt(mostPixels / (box.width * box.height)));
        const [width, height] = [box.width, box.height].map(length => Math.round(length * this.ratio));
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, {width, height});
        return [width, height];
    }

    placeOf(event) { return {x: event.clientX * this.ratio, y: event.clientY * this.ratio}; }

    watch(changed) {
        addEventListener('resize', changed);
        // A window that moves to another display changes its ratio without changing its size.
        const watchRatio = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
            watchRatio();
            changed();
        }, {once: true});
        watchRatio();
    }

    #askLongestSide() {
        const gl = this.canvas.getContext('webgl2');
        return Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE),
                        ...gl.getParameter(gl.MAX_VIEWPORT_DIMS));
    }
}
