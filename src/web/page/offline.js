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
    // A new worker says when it has all of its files, and waits to be admitted. The registration's own events will not
    // do: WebKit loses those that happen while a busy page has yet to hear the answer to register(), and the page's
    // copy of the registration then never shows the new worker at all.
    const admit = worker => worker?.postMessage('take over');
    workers.addEventListener('message', event => event.data === 'release fetched' && admit(event.source));
    const registration = await workers.register('service-worker.js');
    // It may have said so before this page was listening.
    const follow = () => [registration.installing, registration.waiting].forEach(admit);
    follow();
    // An installed game may stay open for weeks. With no network this fails, and is tried again the next time.
    const look = () => document.hidden || registration.update().then(follow, () => {});
    document.addEventListener('visibilitychange', look);
    if (older) look();
}
