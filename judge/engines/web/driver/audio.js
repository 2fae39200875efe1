/* global wrap, wrapSetter, mute, lazily */
/* exported createAudio */

/**
 * Web Audio and media elements on the game's clock. Nothing is rendered; each audible start becomes a sound event.
 * @param {ReturnType<createClock>} clock
 * @param {ReturnType<createLoads>} loads
 * @param {(kind: string, text: string) => void} record
 */
function createAudio(clock, loads, record) {
  const names = new WeakMap();
  const outputs = new WeakMap();
  const planned = new WeakMap();
  const starts = [];
  const fire = (target, type) => target.dispatchEvent(new Event(type));

  /** @returns {string} A sound file's path in the game. */
  function nameOf(url) {
    return /^https?:/.test(url) ? decodeURIComponent(new URL(url).pathname.slice(1)) : "buffer";
  }

  /** @returns {boolean} Whether the node leads to the speakers through gains that are not shut. */
  function audible(node, seen = new Set()) {
    if (node === node.context?.destination) return true;
    if (seen.has(node)) return false;
    seen.add(node);
    if (node.gain && !node.frequency) {
      const plan = planned.get(node.gain);
      if ((plan ? plan.loudest : node.gain.value) === 0) return false;
    }
    return [...(outputs.get(node) ?? [])].some((next) => audible(next, seen));
  }

  /** @param {Window} win */
  function installGraph(win) {
    // An offline context that never renders has real nodes and real errors, but no device and no clock of its own.
    class GameContext extends win.OfflineAudioContext {
      #banked = 0;
      #since = clock.time;
      #state = "running";
      baseLatency = 0;
      outputLatency = 0;
      constructor(options) {
        super(2, 128, options?.sampleRate ?? 44100);
      }
      get currentTime() {
        return (this.#banked + (this.#state === "running" ? clock.now() - this.#since : 0)) / 1000;
      }
      get state() {
        return this.#state;
      }
      async #become(state) {
        if (this.#state === state || this.#state === "closed") return;
        [this.#banked, this.#since, this.#state] = [this.currentTime * 1000, clock.time, state];
        clock.after(() => fire(this, "statechange"), 0);
      }
      resume() {
        return this.#become("running");
      }
      suspend() {
        return this.#become("suspended");
      }
      close() {
        return this.#become("closed");
      }
      getOutputTimestamp() {
        return { contextTime: this.currentTime, performanceTime: clock.now() };
      }
      createMediaElementSource() {
        return this.createGain();
      }
    }
    win.AudioContext = win.webkitAudioContext = GameContext;

    wrap(win.OfflineAudioContext.prototype, "startRendering", (real, self) => loads.hold(real.call(self)));
    wrap(win.BaseAudioContext.prototype, "decodeAudioData", (real, self, [bytes, onDecoded, onFailed]) => {
      const name = names.get(bytes);
      const decoded = loads.hold(real.call(self, bytes)).then((buffer) => (names.set(buffer, name), buffer));
      if (onDecoded || onFailed) decoded.then(onDecoded, onFailed ?? (() => {}));
      return decoded;
    });
    wrap(win.AudioNode.prototype, "connect", (real, self, values) => {
      const result = real.apply(self, values);
      outputs.set(self, (outputs.get(self) ?? new Set()).add(values[0]));
      return result;
    });
    wrap(win.AudioNode.prototype, "disconnect", (real, self, values) => {
      real.apply(self, values);
      if (typeof values[0] === "object") outputs.get(self)?.delete(values[0]);
      else outputs.delete(self);
    });
    const parameter = win.AudioParam.prototype;
    for (const name of [
      "setValueAtTime",
      "linearRampToValueAtTime",
      "exponentialRampToValueAtTime",
      "setTargetAtTime",
    ]) {
      wrap(parameter, name, (real, self, values) => {
        const result = real.apply(self, values);
        const plan = planned.get(self) ?? { first: name === "setValueAtTime" ? values[0] : self.value };
        if (plan.tick !== clock.tick) Object.assign(plan, { tick: clock.tick, loudest: 0 });
        const rampsFrom = !planned.has(self) && name.includes("Ramp") ? plan.first : 0;
        plan.loudest = Math.max(plan.loudest, Math.abs(values[0]), Math.abs(rampsFrom));
        planned.set(self, plan);
        return result;
      });
    }
    wrapSetter(parameter, "value", (self) => planned.delete(self));

    const endings = new WeakMap();
    const endAt = (source, seconds) => {
      clock.cancel(endings.get(source));
      const delay = Math.max(0, seconds - source.context.currentTime) * 1000;
      endings.set(
        source,
        clock.after(() => fire(source, "ended"), delay),
      );
    };
    for (const owner of [win.AudioBufferSourceNode.prototype, win.AudioScheduledSourceNode.prototype]) {
      wrap(owner, "start", (real, self, values) => {
        real.apply(self, values);
        if (!(self.context instanceof GameContext)) return;
        starts.push(self);
        const [when = 0, offset = 0, duration] = values;
        if (!self.buffer || (self.loop && duration === undefined)) return;
        const length = (duration ?? self.buffer.duration - offset) / (self.playbackRate.value || 1);
        endAt(self, Math.max(when, self.context.currentTime) + length);
      });
    }
    wrap(win.AudioScheduledSourceNode.prototype, "stop", (real, self, values) => {
      real.apply(self, values);
      if (self.context instanceof GameContext) endAt(self, values[0] ?? 0);
    });
  }

  /** @param {Window} win */
  function installMedia(win) {
    const LOADED = "durationchange loadedmetadata loadeddata canplay canplaythrough";
    const REAL_TIME = `${LOADED} loadstart progress suspend stalled emptied abort error`;
    const media = win.HTMLMediaElement.prototype;
    const RealAudio = win.Audio;
    const realLength = Object.getOwnPropertyDescriptor(media, "duration").get;
    const states = new WeakMap();
    const lengths = new Map();
    const urlOf = (element) =>
      element.src ||
      [...element.querySelectorAll("source")].find(({ type }) => !type || element.canPlayType(type))?.src;

    function stateOf(element) {
      if (!states.has(element)) {
        states.set(element, { position: 0, since: null, length: NaN, ready: false });
        mute(element, REAL_TIME);
      }
      return states.get(element);
    }
    function position(element) {
      const { position, since, length } = stateOf(element);
      const played = position + (since === null ? 0 : ((clock.now() - since) / 1000) * element.playbackRate);
      if (Number.isNaN(length)) return played;
      return element.loop && length ? played % length : Math.min(played, length);
    }
    function seek(element, seconds, playing) {
      const state = Object.assign(stateOf(element), { position: seconds, since: playing ? clock.time : null });
      clock.cancel(state.ending);
      clock.cancel(state.updates);
      if (playing) state.updates = clock.after(() => fire(element, "timeupdate"), 250, true);
      if (!playing || !Number.isFinite(state.length)) return;
      const end = () => {
        if (element.loop) return seek(element, 0, true);
        seek(element, state.length, false);
        fire(element, "pause");
        fire(element, "ended");
      };
      state.ending = clock.after(end, (Math.max(0, state.length - seconds) * 1000) / (element.playbackRate || 1));
    }
    function load(element) {
      const state = stateOf(element);
      const url = (state.url = urlOf(element));
      if (!url) return;
      if (!lengths.has(url)) {
        const probe = new RealAudio(url);
        lengths.set(
          url,
          new Promise((resolve) => (probe.onloadedmetadata = probe.onerror = () => resolve(realLength.call(probe)))),
        );
      }
      loads.hold(lengths.get(url)).then((length) => {
        if (state.url !== url) return;
        Object.assign(state, { length, ready: !Number.isNaN(length) });
        seek(element, position(element), state.since !== null);
        for (const type of (state.ready ? LOADED : "error").split(" ")) fire(element, type);
      });
    }
    const reload = (element) => (seek(element, 0, false), load(element));

    wrapSetter(media, "src", reload);
    wrap(media, "setAttribute", (real, self, values) => {
      real.apply(self, values);
      if (values[0] === "src") reload(self);
    });
    media.load = function () {
      reload(this);
    };
    media.play = async function () {
      const state = stateOf(this);
      if (state.url !== urlOf(this)) load(this);
      if (state.since !== null) return;
      seek(this, this.ended ? 0 : state.position, true);
      starts.push(this);
      clock.after(() => (fire(this, "play"), fire(this, "playing")), 0);
    };
    media.pause = function () {
      if (!this.paused) clock.after(() => fire(this, "pause"), 0);
      seek(this, position(this), false);
    };
    const getters = {
      paused: (element) => stateOf(element).since === null,
      ended: (element) => !element.loop && position(element) >= stateOf(element).length,
      duration: (element) => stateOf(element).length,
      readyState: (element) => (stateOf(element).ready ? 4 : 0),
      currentTime: position,
    };
    for (const [name, read] of Object.entries(getters)) {
      Object.defineProperty(media, name, {
        get() {
          return read(this);
        },
      });
    }
    Object.defineProperty(media, "currentTime", {
      set(seconds) {
        if (!this.paused && seconds < position(this)) starts.push(this);
        seek(this, Number(seconds), !this.paused);
      },
    });
    win.Audio = new Proxy(RealAudio, {
      construct(target, values, subclass) {
        const element = Reflect.construct(target, values, subclass);
        load(element);
        return element;
      },
    });
    mute(win.document, LOADED);
    win.addEventListener("DOMContentLoaded", () => {
      for (const element of win.document.querySelectorAll("audio, video")) {
        if (!states.has(element)) load(element);
        if (element.autoplay) element.play();
      }
    });
  }

  return {
    /** @param {Window} win */
    install(win) {
      lazily(win, "AudioContext webkitAudioContext", () => installGraph(win));
      installMedia(win);
      wrap(win.Response.prototype, "arrayBuffer", (real, self) =>
        real.call(self).then((bytes) => (names.set(bytes, nameOf(self.url)), bytes)),
      );
      wrap(win.XMLHttpRequest.prototype, "open", (real, self, values) => {
        const name = () =>
          self.responseType === "arraybuffer" && self.response && names.set(self.response, nameOf(self.responseURL));
        self.addEventListener("readystatechange", name);
        return real.apply(self, values);
      });
    },

    /** Records this tick's starts. It waits for the tick's end, since a game may connect a source after starting it. */
    flush() {
      for (const source of starts.splice(0)) {
        if (!source.context) {
          const url = source.src || source.querySelector("source")?.src;
          if (url && source.duration > 0 && source.volume > 0 && !source.muted) record("sound", nameOf(url));
        } else if (source.context.state === "running" && audible(source)) {
          const pitch = source.frequency && (planned.get(source.frequency)?.first ?? source.frequency.value);
          const usual = source.frequency ? `${source.type} ${Math.round(pitch)}` : names.get(source.buffer);
          record("sound", `${source.gbName ?? usual ?? "buffer"}`);
        }
      }
    },
  };
}
