// Has the browser keep the game, through the service worker in web/worker/, and move on to each new release.

// Call it once all of the page is loaded. `replaced` is called when a reload would bring a newer release.
export async function keepOffline(replaced) {
    const workers = navigator.serviceWorker;
    if (!workers) return;  // A page that comes without HTTPS has none.
    // The first worker of all keeps the very release that is running.
    let older = Boolean(workers.controller);
    workers.addEventListener('controllerchange', () => {
        if (older) replaced();
        older = true;
    });
    const registration = await workers.register('service-worker.js');
    // A new worker may have got further by the time that the page hears of it.
    const follow = () => {
        const worker = registration.installing ?? registration.waiting;
        const admit = () => worker?.state === 'installed' && worker.postMessage('take over');
        worker?.addEventListener('statechange', admit);
        admit();
    };
    registration.addEventListener('updatefound', follow);
    follow();
    // An installed game may stay open for weeks. With no network this fails, and is tried again the next time.
    const look = () => document.hidden || registration.update().then(follow, () => {});
    document.addEventListener('visibilitychange', look);
    if (older) look();
}
