// A worker, whose timers a browser does not slow down as it does those of a hidden page.
setInterval(() => postMessage(null), 50);
