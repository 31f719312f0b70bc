// Keeps one whole release in the browser, so that the game starts with no network. `release` and `files` come before
// this text. A new release is fetched beside the old one, and takes its place only once every file has come and has the
// right hash. So a page is never made of two releases, even from a server that is half way through an upload.

// Other sites may share this origin's caches.
const family = `roomfall ${registration.scope} `;
const cacheName = family + release;

function integrityOf(hex) {
    return `sha256-${btoa(String.fromCharCode(...hex.match(/../g).map(pair => parseInt(pair, 16))))}`;
}

let fetching = false;

async function fetchRelease() {
    fetching = true;
    const requests = Object.entries(files).map(([name, hash]) =>
        new Request(name, {cache: 'no-cache', integrity: integrityOf(hash)}));
    await (await caches.open(cacheName)).addAll(requests);
    fetching = false;
    for (const page of await clients.matchAll({includeUncontrolled: true})) {
        if (page.url.startsWith(registration.scope)) page.postMessage('release fetched');
    }
}

async function dropOtherReleases() {
    const others = (await caches.keys()).filter(name => name.startsWith(family) && name !== cacheName);
    await Promise.all(others.map(name => caches.delete(name)));
}

async function answer(name, request) {
    const kept = await caches.match(name, {cacheName});
    // Some servers send index.html on to the folder's address, and a page may not be answered with a redirection.
    return kept ? new Response(kept.body, kept) : fetch(request);
}

addEventListener('install', event => event.waitUntil(fetchRelease()));
addEventListener('activate', event => event.waitUntil(dropOtherReleases().then(() => clients.claim())));
// From a page that has loaded all that it needs of the old release. By the time that the files have come it might be
// loading again, so it is asked afresh then.
addEventListener('message', () => fetching || skipWaiting());
addEventListener('fetch', event => {
    const address = event.request.url.split(/[?#]/)[0];
    const name = address.slice(registration.scope.length) || 'index.html';
    if (event.request.method === 'GET' && address.startsWith(registration.scope) && Object.hasOwn(files, name))
        event.respondWith(answer(name, event.request));
});
