/* global wrap, wrapSetter, notice, mute */
/* exported createMotion */

/**
 * CSS animations, transitions and layout observers on the game's clock.
 *
 * Stepping them costs a style pass per change, so it stays off until the game or a signal could tell the difference.
 * Then `need("layout")` has the case played again with it on.
 * @param {ReturnType<createClock>} clock
 * @param {boolean} enabled
 * @param {(mode: string) => void} need
 */
function createMotion(clock, enabled, need) {
  const EVENTS =
    "animationstart animationiteration animationend animationcancel transitionrun transitionstart transitionend " +
    "transitioncancel webkitAnimationStart webkitAnimationIteration webkitAnimationEnd webkitTransitionEnd";
  const { getAnimations } = Document.prototype;
  const adoptedSheets = Object.getOwnPropertyDescriptor(Document.prototype, "adoptedStyleSheets").get;
  const rate = Object.getOwnPropertyDescriptor(Animation.prototype, "playbackRate");
  const seek = Object.getOwnPropertyDescriptor(Animation.prototype, "currentTime").set;
  const running = new Map();
  const rates = new WeakMap();
  const documents = [];
  const observers = new Set();
  const veil = new CSSStyleSheet();
  veil.replaceSync(":root { display: none !important }");
  let dirty = true;
  const changes = new MutationObserver(() => (dirty = true));

  /** Takes an animation off the real timeline. */
  function adopt(animation) {
    if (running.has(animation) || animation.playState === "finished") return;
    if (!rates.has(animation)) {
      rates.set(animation, rate.get.call(animation));
      mute(animation, "finish cancel");
    }
    const paused = animation.playState === "paused";
    rate.set.call(animation, 0);
    if (!paused && rates.get(animation) > 0) animation.currentTime = 0;
    running.set(animation, { iteration: null, time: animation.currentTime });
  }

  function discover() {
    for (const page of documents) for (const animation of getAnimations.call(page)) adopt(animation);
    // A style that pauses or resumes one is worked out from the real timeline. Only a new time has that done again.
    for (const [animation, state] of running) {
      if (state.playState !== animation.playState && animation.playState !== "idle") {
        seek.call(animation, state.time + 1);
        getComputedStyle(animation.effect.target).opacity;
        seek.call(animation, state.time);
      }
      state.playState = animation.playState;
    }
  }

  /** @returns {() => void} Dispatches the CSS event of this phase, if the animation has one. */
  function announce(animation, phase, milliseconds) {
    const { animationName, transitionProperty: propertyName, effect } = animation;
    const details = { animationName, propertyName, bubbles: true, elapsedTime: milliseconds / 1000 };
    details.pseudoElement = effect.pseudoElement ?? "";
    return () => {
      if (animationName) effect.target.dispatchEvent(new AnimationEvent(`animation${phase}`, details));
      else if (propertyName) effect.target.dispatchEvent(new TransitionEvent(`transition${phase}`, details));
      if (phase === "end") animation.dispatchEvent(new AnimationPlaybackEvent("finish"));
    };
  }

  function* advance(animation, state, elapsed) {
    if (animation.playState === "idle") {
      running.delete(animation);
      yield announce(animation, "cancel", 0);
      return;
    }
    const speed = animation.playState === "paused" ? 0 : rates.get(animation);
    const time = (state.time += elapsed * speed);
    const { delay, duration, activeDuration, endTime } = animation.effect.getComputedTiming();
    seek.call(animation, time);
    if (time >= delay) {
      const iteration = Math.floor((time - delay) / duration);
      const previous = state.iteration;
      state.iteration = iteration;
      if (previous === null) yield announce(animation, "start", 0);
      else if (iteration !== previous && time < endTime) yield announce(animation, "iteration", iteration * duration);
    }
    if (speed > 0 ? time >= endTime - 1e-3 : speed < 0 && time <= 0) {
      running.delete(animation);
      if (animation.playState === "idle") return;
      rate.set.call(animation, speed);
      animation.finish();
      yield announce(animation, "end", activeDuration);
    }
  }

  /** @returns {Function} An observer class that reports a target whenever `measure` gives a new key for it. */
  function observerOf(measure) {
    return class {
      targets = new Map();
      constructor(callback) {
        this.poll = () => {
          const entries = [];
          for (const [target, last] of this.targets) {
            const [key, entry] = measure(target, target.getBoundingClientRect());
            this.targets.set(target, key);
            if (key !== last) entries.push({ target, ...entry });
          }
          if (entries.length) callback(entries, this);
        };
      }
      observe(target) {
        this.targets.set(target, null);
        observers.add(this);
      }
      unobserve(target) {
        this.targets.delete(target);
      }
      disconnect() {
        this.targets.clear();
        observers.delete(this);
      }
      takeRecords() {
        return [];
      }
    };
  }

  /**
   * Hides the page, which spares the browser all layout, until the game measures or focuses something. Asks for
   * `layout` as soon as the game could see an animation, or the size of text in a font that loads late.
   */
  function installTripwires(win) {
    const trip = () => need("layout");
    const read = () => {
      veil.disabled = true;
      if (moves(win.document)) trip();
    };
    if (win === window) document.adoptedStyleSheets.push(veil);
    else veil.disabled = true;
    const scrolls = "scroll scrollTo scrollBy";
    notice(win.Element.prototype, "getBoundingClientRect getClientRects computedStyleMap checkVisibility", read);
    notice(win.Element.prototype, `clientWidth clientHeight clientLeft clientTop scrollIntoView ${scrolls}`, read);
    notice(win.Element.prototype, "scrollWidth scrollHeight scrollLeft scrollTop", read);
    notice(win.HTMLElement.prototype, "offsetWidth offsetHeight offsetLeft offsetTop offsetParent", read);
    notice(win.HTMLElement.prototype, "focus showPopover", read);
    notice(win.HTMLElement.prototype, "innerText outerText", read, ["get"]);
    notice(win.HTMLDialogElement.prototype, "show showModal", read);
    notice(win.SVGGraphicsElement.prototype, "getBBox getCTM getScreenCTM", read);
    notice(win.Document.prototype, "elementFromPoint elementsFromPoint adoptedStyleSheets execCommand", read);
    notice(win.Range.prototype, "getBoundingClientRect getClientRects", read);
    notice(win, `getComputedStyle ${scrolls}`, read);
    notice(win.HTMLImageElement.prototype, "width height x y", (image) => image.isConnected && read(), ["get"]);
    notice(win.CanvasRenderingContext2D.prototype, "measureText", () => win.document.fonts.size && trip());
    notice(win.Element.prototype, "animate getAnimations", trip);
    notice(win.Document.prototype, "getAnimations", trip);
    notice(win.Animation.prototype, "play", trip);
    const listens = /^(webkit)?(animation|transition)/i;
    wrap(win.EventTarget.prototype, "addEventListener", (real, self, values) => {
      if (listens.test(values[0])) trip();
      return real.apply(self ?? win, values);
    });
    const handlers = EVENTS.toLowerCase().replace(/\w+/g, "on$&");
    for (const owner of [win, win.Document.prototype, win.HTMLElement.prototype]) notice(owner, handlers, trip);
    win.addEventListener("DOMContentLoaded", () => {
      if (
        win.document.querySelector(
          handlers
            .split(" ")
            .map((name) => `[${name}]`)
            .join(),
        )
      )
        trip();
    });
  }

  /** @returns {boolean} Whether anything in the page's styles could animate or load a font. */
  function moves(page) {
    const styled = (text) => /animation|transition|@font-face|@import/.test(text);
    for (const sheet of [...page.styleSheets, ...adoptedSheets.call(page)]) {
      let rules;
      try {
        rules = sheet.cssRules;
      } catch {
        continue; // A sheet from outside never loaded.
      }
      if (stillSheets.get(sheet) === rules.length) continue;
      if ([...rules].some((rule) => styled(rule.cssText))) return true;
      stillSheets.set(sheet, rules.length);
    }
    return page.querySelector('[style*="transition"], [style*="animation"]') !== null;
  }
  const stillSheets = new WeakMap();

  return {
    /** @param {Window} win */
    install(win) {
      mute(win, `${EVENTS} resize scroll scrollend`);
      win.ResizeObserver = observerOf((target, { width, height }) => {
        const size = [{ inlineSize: width, blockSize: height }];
        const contentRect = new DOMRect(0, 0, target.clientWidth, target.clientHeight);
        return [`${width} ${height}`, { contentRect, borderBoxSize: size, contentBoxSize: size }];
      });
      win.IntersectionObserver = observerOf((target, box) => {
        const inView = box.right >= 0 && box.bottom >= 0 && box.left <= win.innerWidth && box.top <= win.innerHeight;
        const isIntersecting = inView && target.getClientRects().length > 0;
        return [isIntersecting, { isIntersecting, intersectionRatio: +isIntersecting, boundingClientRect: box }];
      });
      if (!enabled) return installTripwires(win);
      documents.push(win.document);
      changes.observe(win.document, { subtree: true, childList: true, attributes: true });
      wrap(win.Element.prototype, "animate", (real, self, values) => {
        const animation = real.apply(self, values);
        adopt(animation);
        return animation;
      });
      notice(win.Animation.prototype, "play reverse", () => (dirty = true));
      wrapSetter(win.Animation.prototype, "currentTime", (animation, time) => {
        if (running.has(animation)) running.get(animation).time = time;
      });
      Object.defineProperty(win.Animation.prototype, "playbackRate", {
        get() {
          return rates.get(this) ?? rate.get.call(this);
        },
        set(speed) {
          rates.set(this, speed);
          if (!running.has(this)) rate.set.call(this, speed);
        },
      });
    },

    /** Moves every animation on, and yields what the game must be told. */
    *step(elapsed) {
      for (const [animation, state] of [...running]) yield* advance(animation, state, elapsed);
      for (const observer of [...observers]) yield observer.poll;
    },

    /** Adopts new animations. With some running, a look costs a style pass, so it waits for a change to the page. */
    settle(hadInput) {
      if (!enabled || !(dirty || hadInput || running.size === 0 || changes.takeRecords().length)) return;
      dirty = false;
      discover();
    },
    busy: () => running.size + observers.size > 0,
  };
}
