// Fetches the program, and shows how far that has come. The page loads this first, so that it need not wait for the
// other scripts.

async function download() {
    const bar = document.getElementById('loaded');
    bar.hidden = false;
    const response = await fetch('roomfall.wasm');
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const counted = new TransformStream({
        transform(chunk, onward) {
            bar.value += chunk.length;
            onward.enqueue(chunk);
        },
    });
    return new Response(response.body.pipeThrough(counted)).arrayBuffer();
}

export const programBytes = download();
programBytes.catch(() => {});  // Whoever waits for it tells the player.
