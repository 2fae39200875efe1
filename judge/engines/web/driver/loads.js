/* global wrap, wrapSetter, notice */
/* exported createLoads */

/**
 * Work that ends in real time. The clock holds while any is pending, and results reach the game in the order asked.
 * @param {ReturnType<createClock>} clock
 */
function createLoads(clock) {
  const queue = [];
  const imports = [];
  const loadingImages = new WeakMap();
  const missingImages = new Set();
  let wake = () => {};

  /**
   * @param {() => void} [release] Tells the game, once the work has ended and its turn has come.
   * @param {object[]} [line]
   * @returns {() => void} To call when the work has ended.
   */
  function begin(release = () => {}, line = queue) {
    const load = { release, ended: false };
    line.push(load);
    wake();
    return () => {
      load.ended = true;
      wake();
    };
  }

  /** @returns {Promise} The same outcome, in its turn. */
  function hold(promise, line = queue) {
    return new Promise((resolve, reject) => {
      const end = begin(() => promise.then(resolve, reject), line);
      promise.then(end, end);
    });
  }

  /** Holds the clock until one of the events, which reach the game as they come. */
  function waitFor(target, types) {
    const end = begin();
    for (const type of types) target.addEventListener(type, end);
    return end;
  }

  /** @returns {Function} A subclass whose events are held from a call to one of `starters` until `loadend`. */
  function withHeldEvents(win, Base, starters) {
    const types = ["readystatechange", "loadstart", "progress", "load", "error", "timeout", "abort", "loadend"];
    const held = new WeakMap();
    function keep(event) {
      const load = held.get(this);
      if (!load || !event.isTrusted) return;
      event.stopImmediatePropagation();
      load.events.set(event.type, event);
      if (event.type !== "loadend") return;
      held.delete(this);
      load.end();
    }
    class Held extends Base {
      constructor(...values) {
        super(...values);
        for (const type of types) this.addEventListener(type, keep);
      }
    }
    for (const name of starters) {
      wrap(Held.prototype, name, (real, self, values) => {
        const result = real.apply(self, values);
        if (self.readyState !== Base.LOADING && self.readyState !== Base.OPENED) return result;
        const events = new Map();
        const replay = (type) => events.has(type) && self.dispatchEvent(new win.ProgressEvent(type, events.get(type)));
        held.set(self, { events, end: begin(() => types.forEach(replay)) });
        return result;
      });
    }
    return Held;
  }

  function holdImage(image) {
    if (!image.ownerDocument.defaultView) return; // In a template, it loads nothing.
    loadingImages.get(image)?.cancel();
    if (image.loading === "lazy") image.loading = "eager";
    let outcome;
    const listen = (event) => {
      if (!event.isTrusted) return;
      event.stopImmediatePropagation();
      outcome = event.type;
      if (outcome === "error" && image.getAttribute("src")) missingImages.add(image.src);
      end();
    };
    const cancel = () => {
      loadingImages.delete(image);
      for (const type of ["load", "error"]) image.removeEventListener(type, listen, true);
      outcome = undefined;
      end();
    };
    const end = begin(() => {
      if (!outcome) return;
      const event = new Event(outcome);
      cancel();
      image.dispatchEvent(event);
    });
    for (const type of ["load", "error"]) image.addEventListener(type, listen, true);
    queue.at(-1).probe = () =>
      !outcome && loadingImages.get(image)?.cancel === cancel && !image.hasAttribute("src") && cancel();
    loadingImages.set(image, { cancel });
  }

  /** Holds the images that markup has just made. */
  function holdImagesIn(element, old = []) {
    for (const image of element.querySelectorAll("img[src]")) if (!old.includes(image)) holdImage(image);
  }

  /** Holds a style sheet whose address is about to be set. */
  function holdSheet(link) {
    const before = link.href;
    const end = waitFor(link, ["load", "error"]);
    queue.at(-1).probe = () => (link.isConnected && link.rel === "stylesheet" && link.href !== before) || end();
  }

  /** Added scripts run in the order added. One that is not in the page by its turn loads nothing. */
  function holdScript(script) {
    if (!/^(module|.*(java|ecma)script)?$/i.test(script.type)) return;
    script.async = false;
    const end = waitFor(script, ["load", "error"]);
    queue.at(-1).probe = () => script.isConnected || end();
  }

  function holdFetches(win) {
    let failures = 0;
    wrap(win, "fetch", (real, self, values) =>
      hold(real.apply(self, values)).catch(async (error) => {
        // A game that retries without a pause would otherwise spend the whole case on it.
        if (++failures > 50) await new Promise((resolve) => clock.after(resolve, 1000));
        throw error;
      }),
    );
    // A body that is read by hand comes as one chunk.
    const { arrayBuffer } = win.Response.prototype;
    const { get } = Object.getOwnPropertyDescriptor(win.Response.prototype, "body");
    const bodies = new WeakMap();
    const whole = (response) => async (stream) => {
      const end = begin();
      stream.enqueue(new win.Uint8Array(await arrayBuffer.call(response).finally(end)));
      stream.close();
    };
    Object.defineProperty(win.Response.prototype, "body", {
      get() {
        if (!this.url) return get.call(this);
        if (!bodies.has(this)) bodies.set(this, new win.ReadableStream({ pull: whole(this) }, { highWaterMark: 0 }));
        return bodies.get(this);
      },
    });
  }

  /** @param {Window} win */
  function install(win) {
    holdFetches(win);
    const promised = [
      [win, "createImageBitmap"],
      [win.SubtleCrypto.prototype, "decrypt deriveBits deriveKey digest encrypt importKey sign verify"],
      [win.Response.prototype, "arrayBuffer blob bytes formData json text"],
      [win.Blob.prototype, "arrayBuffer bytes text"],
      [win.HTMLImageElement.prototype, "decode"],
      [win.FontFace.prototype, "load"],
      [Object.getPrototypeOf(win.document.fonts), "load"],
      [win.WebAssembly, "compile compileStreaming instantiate instantiateStreaming"],
    ];
    for (const [owner, names] of promised) {
      for (const name of names.split(" ")) wrap(owner, name, (real, self, values) => hold(real.apply(self, values)));
    }
    const fonts = Object.getPrototypeOf(win.document.fonts);
    Object.defineProperty(fonts, "ready", { get: () => hold(loadFonts(win).then(() => win.document.fonts)) });
    win.XMLHttpRequest = withHeldEvents(win, win.XMLHttpRequest, ["send"]);
    win.FileReader = withHeldEvents(win, win.FileReader, ["readAsArrayBuffer", "readAsDataURL", "readAsText"]);

    const image = win.HTMLImageElement.prototype;
    wrapSetter(image, "src", holdImage);
    // A warm browser has an image at once, and a fresh one does not.
    for (const [name, loading] of Object.entries({ complete: false, naturalWidth: 0, naturalHeight: 0 })) {
      const { get } = Object.getOwnPropertyDescriptor(image, name);
      Object.defineProperty(image, name, {
        get() {
          return loadingImages.has(this) ? loading : get.call(this);
        },
      });
    }
    wrapSetter(win.HTMLScriptElement.prototype, "src", holdScript);
    for (const [owner, start] of [
      [image, holdImage],
      [win.HTMLScriptElement.prototype, holdScript],
    ]) {
      wrap(owner, "setAttribute", (real, self, values) => {
        real.apply(self, values);
        if (values[0] === "src") start(self);
      });
    }
    wrapSetter(win.Element.prototype, "innerHTML", (element, html) => /<img/i.test(html) && holdImagesIn(element));
    wrap(win.Element.prototype, "insertAdjacentHTML", (real, self, values) => {
      const around = self.parentElement ?? self;
      const old = /<img/i.test(values[1]) && [...around.querySelectorAll("img")];
      real.apply(self, values);
      if (old) holdImagesIn(around, old);
    });
    wrap(win.HTMLCanvasElement.prototype, "toBlob", (real, self, [callback, ...format]) => {
      hold(new Promise((resolve) => real.call(self, resolve, ...format))).then(callback);
    });
    notice(win.HTMLLinkElement.prototype, "href", holdSheet, ["set"]);
    wrap(win, "postMessage", (real, self, [data]) => {
      const event = new win.MessageEvent("message", { data, origin: win.origin, source: win });
      clock.after(() => win.dispatchEvent(event), 0);
    });
    win.MessageChannel = class extends win.MessageChannel {
      constructor() {
        super();
        for (const [from, to] of [
          [this.port1, this.port2],
          [this.port2, this.port1],
        ]) {
          from.postMessage = (data) =>
            void clock.after(() => to.dispatchEvent(new MessageEvent("message", { data })), 0);
        }
      }
    };
  }

  /** @returns {Promise} Settles when every declared font has loaded or failed. */
  function loadFonts(win) {
    return Promise.allSettled([...win.document.fonts].map((font) => realFontLoad.call(font)));
  }
  const realFontLoad = FontFace.prototype.load;

  return {
    install,
    missingImages,
    begin,
    hold,
    waitFor,
    loadFonts,
    /** A module may itself wait for a later load, so imports give way to everything else. */
    holdImport: (promise) => hold(promise, imports),
    /** A module has arrived and now waits, perhaps for game time. Its import must hold the clock no longer. */
    moduleWaits() {
      const load = imports.findLast(({ ended }) => !ended);
      if (load) load.ended = true;
      wake();
    },
    pending: () => queue.length + imports.length > 0,
    /** @returns {Function | Promise} The next result's release, or a promise of something new to look at. */
    take() {
      const line = queue.length ? queue : imports;
      line[0].probe?.();
      return line[0].ended ? line.shift().release : new Promise((resolve) => (wake = resolve));
    },
  };
}
