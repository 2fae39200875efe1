/* exported createClock */

/**
 * Game time. Nothing runs until the tick loop asks for it.
 * @param {number} firstTick Where a page that the game navigated to takes over.
 */
function createClock(firstTick) {
  const origin = (firstTick * 1000) / 60;
  const epoch = Date.UTC(2024, 0, 1, 12) + origin;
  const timers = new Map();
  const frames = new Map();
  const BUSY_READS = 20_000;
  let crept = 0;
  let nextId = 1;
  let nesting = 0;
  let earliest = Infinity;

  const clock = {
    tick: firstTick,
    time: 0,
    /** Set whenever anyone looks at the time. */
    wasRead: false,
    /** How often the running callback has looked at it. */
    reads: 0,
    /** @returns {number} Milliseconds since the page opened. */
    now() {
      clock.wasRead = true;
      // Time stands still while game code runs, except for a loop that is plainly waiting for it to pass.
      if (++clock.reads > BUSY_READS) crept = Math.max(crept, clock.time) + 0.01;
      return Math.max(crept, clock.time);
    },
    /** @returns {number} The time at which the current tick ends. */
    tickEnd: () => ((clock.tick + 1 - firstTick) * 1000) / 60,

    /**
     * @param {Function} callback
     * @param {number} delay
     * @param {boolean} [repeats]
     * @returns {number} An id for `cancel`.
     */
    after(callback, delay, repeats = false) {
      const timer = { id: nextId++, callback, delay, repeats };
      timers.set(timer.id, timer);
      arm(timer);
      return timer.id;
    },
    cancel: (id) => void timers.delete(Number(id)),

    /** @returns {Function | undefined} The next timer due by `limit`, with the clock moved to it. */
    takeTimer(limit) {
      if (earliest > limit + 1e-6) return undefined;
      let first;
      for (const timer of timers.values()) {
        if (!first || timer.due < first.due || (timer.due === first.due && timer.order < first.order)) first = timer;
      }
      earliest = first ? first.due : Infinity;
      if (earliest > limit + 1e-6) return undefined;
      clock.time = Math.min(limit, Math.max(clock.time, first.due));
      nesting = first.nesting;
      if (first.repeats) arm(first);
      else timers.delete(first.id);
      return first.callback;
    },

    /** Yields this frame's callbacks; those requested meanwhile wait for the next. */
    *takeFrames() {
      nesting = 0;
      const last = nextId;
      for (const [id, callback] of frames) {
        if (id >= last) return;
        frames.delete(id);
        yield () => callback(clock.time);
      }
    },

    /** @param {Window} win Gets this clock in place of its own. */
    install(win) {
      const timer =
        (repeats) =>
        (handler, delay, ...rest) => {
          const callback =
            typeof handler === "function" ? () => handler.apply(win, rest) : () => win.eval(`${handler}`);
          return clock.after(callback, Math.max(0, delay | 0), repeats);
        };
      win.setTimeout = timer(false);
      win.setInterval = timer(true);
      win.clearTimeout = win.clearInterval = win.cancelIdleCallback = clock.cancel;
      win.requestIdleCallback = (callback) => clock.after(() => callback(idleDeadline()), 1);
      win.requestAnimationFrame = win.webkitRequestAnimationFrame = (callback) => {
        if (typeof callback !== "function") throw new win.TypeError("requestAnimationFrame needs a function");
        frames.set(nextId, callback);
        return nextId++;
      };
      win.cancelAnimationFrame = win.webkitCancelAnimationFrame = (id) => void frames.delete(id);
      win.Performance.prototype.now = clock.now;
      Object.defineProperty(win.Performance.prototype, "timeOrigin", { get: () => epoch });
      Object.defineProperty(win.Event.prototype, "timeStamp", { get: clock.now });
      Object.defineProperty(win.AnimationTimeline.prototype, "currentTime", { get: clock.now });
      const today = () => Math.floor(epoch + clock.now());
      win.Date.now = today;
      win.Date = win.Date.prototype.constructor = new Proxy(win.Date, {
        apply: () => new Date(today()).toString(),
        construct: (target, values, subclass) =>
          Reflect.construct(target, values.length ? values : [today()], subclass),
      });
    },
  };

  /** Deeply nested timers wait 4 ms or more, as HTML says; so a tick holds a bounded number of them. */
  function arm(timer) {
    timer.due = clock.time + (nesting > 5 ? Math.max(4, timer.delay) : timer.delay);
    timer.nesting = nesting + 1;
    timer.order = nextId++;
    earliest = Math.min(earliest, timer.due);
  }

  /** Idle time runs down as it is asked for, or `while (timeRemaining() > 0)` would never end. */
  function idleDeadline() {
    let left = 10;
    return { didTimeout: false, timeRemaining: () => Math.max(0, left--) };
  }

  return clock;
}
