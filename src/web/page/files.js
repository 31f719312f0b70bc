// Files that the player drops or picks. The game reads them by path, from the program's own file system in memory.

const folder = '/opened';

export class Files {
    #program;
    #store;
    #picture;

    constructor(program, store, open, reportError) {
        this.#program = program;
        this.#store = store;
        program.FS.mkdir(folder);
        this.#picture = store.picture?.path;
        if (store.picture) program.FS.writeFile(store.picture.path, store.picture.bytes);

        // All are there before any is opened, since a rules file may name its neighbours.
        const take = async files => {
            const paths = await Promise.all(files.map(file => this.#copyIn(file).catch(() => {
                reportError(`${file.name}: cannot be read; it may be a folder`);
            })));
            paths.filter(Boolean).forEach(open);
        };
        addEventListener('dragover', event => event.preventDefault());
        addEventListener('drop', event => {
            event.preventDefault();
            take([...event.dataTransfer.files]);
        });
        const picker = document.getElementById('picker');
        picker.addEventListener('change', () => {
            take([...picker.files]);
            picker.value = '';  // So that the same file can be picked again.
        });
    }

    // The settings name the picture on the cubes by its path, which must lead to it after a reload too.
    keepPicture(path) {
        if (path === this.#picture) return;
        this.#picture = path;
        const {FS} = this.#program;
        if (path.startsWith(`${folder}/`) && FS.analyzePath(path).object?.isFolder === false)
            this.#store.keepPicture({path, bytes: FS.readFile(path)});
    }

    async #copyIn(file) {
        // One byte too many is enough for the game to refuse it.
        const bytes = await file.slice(0, this.#program.largestFile + 1).arrayBuffer();
        const path = `${folder}/${file.name}`;
        this.#program.FS.writeFile(path, new Uint8Array(bytes));
        if (path === this.#picture) this.#picture = undefined;
        return path;
    }
}
