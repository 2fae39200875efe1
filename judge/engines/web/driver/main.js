/* global createClock, createRandom, createLoads, createAudio, createMotion, createDrawing, createInput, createPage */
/* global createSignals, notice */
/* exported boot */

/**
 * Takes over a page, before any of its scripts run.
 * @param {object} config The case, and which modes are on.
 */
function boot(config) {
  window.name = "";

  const MAX_EVENTS = 100_000;
  const MAX_RELEASES = 5_000; // In one tick, so that a game which polls without a pause still sees time pass.
  const BATCH = 256;
  const { stringify } = JSON;
  const needs = new Set();
  const need = (mode) => void (config[mode] || needs.add(mode));
  const fuel = Int32Array.of(config.loopTurns);
  const coverage = config.files.map((size) => new Uint8Array(size));
  let events = [];
  let stopped = null;
  let started = false;
  let active = true;
  let releases = 0;

  const clock = createClock(config.firstTick);
  const record = (kind, text) => {
    if (events.length < MAX_EVENTS) events.push([clock.tick, kind, text.slice(0, 500).toWellFormed()]);
    else stopped ??= `caused more than ${MAX_EVENTS} errors, sounds and dialogs`;
  };
  const random = createRandom(config.seed, config.firstTick);
  const loads = createLoads(clock);
  const audio = createAudio(clock, loads, record);
  const motion = createMotion(clock, config.layout, need);
  const drawing = createDrawing(clock, config, need);
  const input = createInput(record);
  const page = createPage(clock, loads, record);
  const signals = createSignals(config.watch);
  const pump = new MessageChannel();
  let isLoaded = false;
  const loaded = new Promise((resolve) => addEventListener("load", () => resolve((isLoaded = true))));

  function describe(error, message, file, line) {
    const text = error instanceof Object && "message" in error ? `${error.name}: ${error.message}` : message;
    const [, path, number] = /\/\/localhost\/(.*?)(?:\?.*?)?:(\d+):\d+/.exec(error?.stack) ?? [];
    const where = path === undefined ? file?.replace(`${location.origin}/`, "") : path;
    // Where a stack overflows depends on how warm the compiler is.
    return where && !text.includes("call stack") ? `${text} (${decodeURI(where)}:${number ?? line})` : text;
  }

  const adopted = new WeakSet();
  function adopt(win) {
    if (adopted.has(win.Object)) return;
    adopted.add(win.Object);
    const globals = {
      __playproof: api,
      __fuel: fuel,
      playproof: {
        get texts() {
          return drawing.texts;
        },
        get textBounds() {
          return drawing.textBounds;
        },
        missingImages: loads.missingImages,
      },
    };
    coverage.forEach((statements, index) => (globals[`__ran${index}`] = statements));
    for (const name in globals) Object.defineProperty(win, name, { value: globals[name] });
    win.addEventListener("error", (event) => {
      if (event.isTrusted && "lineno" in event)
        record("error", describe(event.error, event.message, event.filename, event.lineno));
    });
    win.addEventListener("unhandledrejection", ({ reason }) => {
      // The sandbox has no network, and that is not the game's fault.
      if (reason?.message !== "Failed to fetch") record("error", describe(reason, `Uncaught (in promise) ${reason}`));
    });
    for (const part of [clock, random, loads, audio, drawing, input, page, motion]) part.install(win, clock);
  }

  /** Yields the results of loads, and promises to wait for, until none is pending. */
  function* settle() {
    while (loads.pending() && releases < MAX_RELEASES && !stopped) {
      const next = loads.take();
      if (typeof next === "function") releases++;
      yield next;
    }
  }

  function* start() {
    started = true;
    yield loaded;
    yield pause;
    yield () => document.querySelector("[autofocus]")?.focus();
    if (config.layout) yield loads.loadFonts(window);
    yield* settle();
    for (const [hook, argument] of page.destination ? [] : config.setup) {
      yield () => (0, eval)(`${hook}(${argument === null ? "" : stringify(argument)})`);
      yield* settle();
    }
    motion.settle(true);
  }

  function* tick(inputs) {
    const end = clock.tickEnd();
    const elapsed = end - clock.time;
    fuel[0] = config.loopTurns;
    releases = 0;
    for (const item of inputs ?? []) yield* input.perform(item);
    for (let timer; !stopped; yield timer) {
      if (loads.pending()) yield* settle();
      if (!(timer = clock.takeTimer(end))) break;
    }
    clock.time = end;
    if (motion.busy()) {
      active = true;
      yield* motion.step(elapsed);
    }
    yield* clock.takeFrames();
    if (loads.pending()) yield* settle();
    if (active) motion.settle(inputs !== undefined);
    audio.flush();
  }

  function* play(count, inputs) {
    const first = clock.tick;
    signals.begin();
    if (!started) yield* start();
    let timeless = false;
    while (clock.tick < first + count && !stopped && !needs.size && !page.destination) {
      yield* tick(inputs[clock.tick]);
      // Where no game code ran and no signal looks at the clock, nothing can have changed.
      if (active || !timeless || config.plain) {
        clock.wasRead = active = false;
        clock.reads = 0;
        if (signals.sample(clock.tick - first) > config.traceBytes) stopped ??= "produced too large a trace";
        timeless = !clock.wasRead;
      }
      clock.tick++;
      yield rest;
    }
    yield pause; // The browser reports unhandled rejections in a task of their own.
    yield pause;
    const covered = coverage.map((statements) => {
      const offsets = [];
      for (let at = -1; (at = statements.indexOf(1, at + 1)) >= 0;) offsets.push(at);
      return offsets;
    });
    const { stored, destination } = page;
    const reply = { ticks: clock.tick - first, signals: signals.take(), events, covered, needs: [...needs] };
    events = [];
    const { toJSON } = Array.prototype; // Some old libraries add one that turns arrays into strings.
    if (toJSON) Array.prototype.toJSON = undefined;
    const text = stringify({ ...reply, stopped, stored, destination });
    if (toJSON) Array.prototype.toJSON = toJSON;
    return text;
  }

  // Promises must settle between two callbacks, as they do between a browser's tasks, but a task for each is slow.
  // The browser also drains its microtasks after every listener, so one message with many listeners does the same.
  const pause = Symbol("let the browser run its own tasks");
  const rest = Symbol("a tick has ended");
  let job = null;
  const resume = () => pump.port2.postMessage(null);

  function step(event, listenersLeft) {
    let wait = null;
    try {
      while (wait === null) {
        const { value, done } = job.steps.next();
        if (done) wait = () => job.resolve(value);
        else if (value instanceof Promise) wait = () => value.then(resume);
        else if (value === pause || (value === rest && listenersLeft < BATCH / 4)) wait = resume;
        else if (value !== rest) {
          run(value);
          if (listenersLeft > 0) return;
          wait = resume;
        }
      }
    } catch (error) {
      wait = () => job.reject(error);
    }
    event.stopImmediatePropagation();
    wait();
  }

  function run(callback) {
    active = true;
    clock.reads = 0;
    try {
      callback();
    } catch (error) {
      reportError(error);
    }
  }

  for (let left = BATCH - 1; left >= 0; left--) pump.port1.addEventListener("message", (event) => step(event, left));
  pump.port1.start();

  let leaving = false;
  for (const type of ["beforeunload", "pagehide", "unload", "visibilitychange"]) {
    addEventListener(type, (event) => leaving && event.stopImmediatePropagation(), true);
  }

  const api = Object.freeze({
    adopt,
    expose: signals.expose,
    hold: loads.holdImport,
    waits: loads.moduleWaits,
    hang(where) {
      stopped ??= `never yields: the loop at ${where} does not end`;
      throw new RangeError(stopped);
    },
    advance: (count, inputs) =>
      new Promise((resolve, reject) => {
        job = { steps: play(count, inputs), resolve, reject };
        resume();
      }),
    /** The game's last words are for a page that it asked for, and for no other case. */
    leave: () => void (leaving = !page.destination),
  });

  if (config.fresh) {
    localStorage.clear();
    sessionStorage.clear();
    for (const key in config.storage) localStorage.setItem(key, config.storage[key]);
  }
  history.scrollRestoration = "manual";
  adopt(window);
  if (window === top) return;
  // In a host's frame, whatever could tell a frame from a page has the case played again on a page.
  addEventListener("error", () => need("page")); // A written page has other line numbers.
  notice(window, "frameElement history", () => need("page"));
  Document.prototype.hasFocus = () => true;
  // A written page calls itself complete while its modules are still on their way.
  const { get } = Object.getOwnPropertyDescriptor(Document.prototype, "readyState");
  const readyState = () => (get.call(document) === "complete" && !isLoaded ? "interactive" : get.call(document));
  Object.defineProperty(document, "readyState", { get: readyState });
}
