// The game's files, kept by the browser. web/page_storage.cpp calls it.
//
// Each file is an entry of its own, so tabs never overwrite each other's. A write goes to localStorage, which answers
// at once and so works in a page that is being closed. That holds only some 5 MB, so all but the settings and the games
// in play then move on to IndexedDB. A file is held as a string with one character for each byte.

const filePrefix = 'roomfall/file/';
const claimPrefix = 'roomfall/claim/';
const tabPrefix = 'roomfall/tab/';
const archived = name => name.startsWith('data/') && !name.startsWith('data/saves/');

function textOf(bytes) {
    let text = '';
    for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
    return text;
}

function bytesOf(text) {
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; ++at) bytes[at] = text.charCodeAt(at);
    return bytes;
}

function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

export class Store {
    #tab = tabPrefix + crypto.getRandomValues(new Uint32Array(2)).join('-');
    #local;  // localStorage, or a plain object where that is refused. Both are used through their properties.
    #database = null;
    #archive = new Map();  // A copy of what is in the database, which can only be read slowly.
    #moving = new Map();   // The files that the next transaction is to put there.
    #tabs = new BroadcastChannel('roomfall');
    #troubles = [];
    #report = trouble => this.#troubles.push(trouble);
    picture = null;

    static async open() {
        const store = new Store();
        await store.#open();
        return store;
    }

    reportTo(report) {
        this.#report = report;
        this.#troubles.forEach(report);
    }

    read(name, count) {
        const text = this.#local[filePrefix + name] ?? this.#archive.get(name);
        return text === undefined ? null : bytesOf(text.slice(0, count));
    }

    list(folder, nested) {
        const inside = `${folder}/`;
        return [...new Set([...this.#namesUnder(filePrefix), ...this.#archive.keys()])]
            .filter(name => name.startsWith(inside) && (nested || !name.includes('/', inside.length)))
            .map(name => name.slice(inside.length));
    }

    // Returns why it failed, or nothing.
    write(name, bytes) {
        const text = textOf(bytes);
        try {
            this.#local[filePrefix + name] = text;
        } catch (error) {
            if (error.name !== 'QuotaExceededError') return 'the browser refuses to store it';
            if (!archived(name) || !this.#database) return "the browser's storage for this site is full";
            // As with a large picture, or the records of a backup. It goes straight to the database.
            delete this.#local[filePrefix + name];
            this.#announce({name, text});
        }
        this.#moveToArchive(name, text);
        return '';
    }

    remove(name) {
        delete this.#local[filePrefix + name];
        if (!archived(name)) return;
        this.#moving.delete(name);
        this.#announce({name});
        this.#change('records', records => records.delete(name)).catch(() => {});
    }

    claim(name) {
        if (this.#local[claimPrefix + name] !== undefined) return false;
        try {
            this.#local[claimPrefix + name] = this.#tab;
        } catch {
            // The storage is full, which the write that follows will report.
        }
        return true;
    }

    release(name) {
        if (this.#local[claimPrefix + name] === this.#tab) delete this.#local[claimPrefix + name];
    }

    releaseAll() { this.#namesUnder(claimPrefix).forEach(name => this.release(name)); }

    keepPicture(picture) {
        this.#change('pictures', pictures => pictures.put(picture, 'cubes'))
            .catch(() => this.#report('The browser refuses to store the picture, so it lasts only until a reload.'));
    }

    async #open() {
        try {
            this.#local = window.localStorage;
            Object.keys(this.#local);
        } catch {
            this.#local = {};
            this.#report('The browser refuses to store anything for this site, so scores and settings last only ' +
                         'until the page is closed. A game can still be exported.');
            return;
        }
        this.#tabs.onmessage = message => this.#note(message.data);
        await Promise.all([this.#openArchive(), this.#dropDeadClaims()]);
        this.#namesUnder(filePrefix).forEach(name => this.#moveToArchive(name, this.#local[filePrefix + name]));
    }

    async #openArchive() {
        try {
            const opening = indexedDB.open('roomfall', 1);
            opening.onupgradeneeded = () => {
                for (const table of ['records', 'pictures']) opening.result.createObjectStore(table);
            };
            const database = await answerTo(opening);
            const reading = database.transaction(['records', 'pictures']);
            const records = reading.objectStore('records');
            const requests = [records.getAllKeys(), records.getAll(), reading.objectStore('pictures').get('cubes')];
            const [names, texts, picture] = await Promise.all(requests.map(answerTo));
            // What another tab has announced meanwhile is newer.
            this.#archive = new Map([...names.map((name, i) => [name, texts[i]]), ...this.#archive]);
            this.picture = picture;
            this.#database = database;
        } catch {
            this.#report("The browser's database will not open, so earlier scores may be missing. New ones are kept.");
        }
    }

    // Each tab holds a lock for as long as it lives, so a claim with no lock was left by a crash. A page that is
    // served without HTTPS has no locks, and takes every claim for such a one.
    async #dropDeadClaims() {
        const claims = this.#namesUnder(claimPrefix).map(name => [claimPrefix + name, this.#local[claimPrefix + name]]);
        let living = [];
        try {
            await new Promise((granted, refused) => {
                navigator.locks.request(this.#tab, () => new Promise(() => granted())).catch(refused);
            });
            living = (await navigator.locks.query()).held.map(lock => lock.name);
        } catch {}
        for (const [key, tab] of claims) {
            if (!living.includes(tab) && this.#local[key] === tab) delete this.#local[key];
        }
    }

    #namesUnder(prefix) {
        return Object.keys(this.#local).filter(key => key.startsWith(prefix)).map(key => key.slice(prefix.length));
    }

    // Resolves once the change is on the disk.
    #change(table, edit) {
        return new Promise((resolve, reject) => {
            const transaction = this.#database.transaction(table, 'readwrite', {durability: 'strict'});
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
            edit(transaction.objectStore(table));
        });
    }

    // The files of one frame go in one transaction.
    #moveToArchive(name, text) {
        if (!archived(name)) return;
        if (this.#moving.size === 0) queueMicrotask(() => this.#moveAll());
        this.#moving.set(name, text);
    }

    // If that fails, a file in localStorage stays there, and is tried again at the next start.
    async #moveAll() {
        const files = [...this.#moving];
        this.#moving.clear();
        const inLocal = ([name, text]) => this.#local[filePrefix + name] === text;
        const nowhereElse = !files.every(inLocal);
        try {
            await this.#change('records', records => files.forEach(([name, text]) => records.put(text, name)));
        } catch {
            if (nowhereElse) this.#report("The browser's storage for this site is full, so the latest files last only " +
                                          'until the page is closed. Make a backup now.');
            return;
        }
        for (const [name, text] of files.filter(inLocal)) {
            this.#announce({name, text});
            delete this.#local[filePrefix + name];
        }
    }

    #announce(change) {
        this.#note(change);
        this.#tabs.postMessage(change);
    }

    #note({name, text}) {
        if (text === undefined) this.#archive.delete(name);
        else this.#archive.set(name, text);
    }
}
