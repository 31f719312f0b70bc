// ESLint's rules for the page's scripts. `.ci/run lint` runs it.

const browser = `AbortController addEventListener Blob BroadcastChannel caches cancelAnimationFrame clearTimeout console crypto
    devicePixelRatio document fetch history indexedDB location matchMedia navigator performance postMessage
    queueMicrotask Request requestAnimationFrame ResizeObserver Response self setInterval setTimeout TransformStream URL
    URLSearchParams WebSocket window Worker`;

const mistakes = `array-callback-return constructor-super eqeqeq for-direction getter-return no-async-promise-executor
    no-case-declarations no-class-assign no-cond-assign no-const-assign no-constant-binary-expression
    no-constant-condition no-dupe-args no-dupe-class-members no-dupe-else-if no-dupe-keys no-duplicate-case
    no-empty-pattern no-fallthrough no-func-assign no-global-assign no-import-assign no-loss-of-precision no-redeclare
    no-self-assign no-self-compare no-setter-return no-sparse-arrays no-this-before-super no-undef no-unreachable
    no-unsafe-finally no-unsafe-negation no-unsafe-optional-chaining no-unused-private-class-members no-unused-vars
    no-useless-catch no-useless-escape no-var prefer-const use-isnan valid-typeof`;

const each = (words, value) => Object.fromEntries(words.split(/\s+/).map(word => [word, value]));

// write.cmake puts the last two before the worker's script.
const worker = 'btoa clients registration skipWaiting release files';

export default [
    {languageOptions: {globals: each(browser, 'readonly')}, rules: each(mistakes, 'error')},
    {files: ['src/web/worker/*.js'], languageOptions: {globals: each(worker, 'readonly')}},
];
