/* global wrap, notice, lazily */
/* exported createPage */

/**
 * What lies beyond one document: storage, dialogs, navigation and workers.
 * @param {ReturnType<createClock>} clock
 * @param {ReturnType<createLoads>} loads
 * @param {(kind: string, text: string) => void} record
 */
function createPage(clock, loads, record) {
  const page = {
    /** The game stored something that only the browser can clear. */
    stored: false,
    /** Where in the game it asked to go. */
    destination: null,
    install,
  };
  const stores = () => (page.stored = true);

  /** A worker gets a realm of its own in a hidden frame, which shares the game's clock. */
  function workerClass(win) {
    return class Worker extends win.EventTarget {
      #frame = win.document.createElement("iframe");
      #started;
      constructor(url, options) {
        super();
        this.#frame.hidden = true;
        win.document.documentElement.append(this.#frame);
        const scope = this.#frame.contentWindow;
        const address = new URL(url, win.document.baseURI);
        window.__playproof.adopt(scope);
        const send = (data) => {
          const event = new MessageEvent("message", { data: structuredClone(data) });
          clock.after(() => this.#frame.isConnected && this.dispatchEvent(event), 0);
        };
        const importScripts = (...paths) => {
          for (const path of paths) {
            const request = new XMLHttpRequest();
            request.open("GET", new URL(path, address), false);
            request.send();
            scope.eval(request.responseText);
          }
        };
        Object.assign(scope, { postMessage: send, importScripts, close: () => this.terminate() });
        this.addEventListener("message", (event) => this.onmessage?.(event));
        const script = Object.assign(scope.document.createElement("script"), {
          type: options?.type === "module" ? "module" : "",
        });
        script.src = address;
        scope.document.head.append(script);
        this.#started = loads.hold(Promise.resolve());
      }
      postMessage(data) {
        const event = new MessageEvent("message", { data: structuredClone(data) });
        this.#started.then(() => clock.after(() => this.#frame.contentWindow?.dispatchEvent(event), 0));
      }
      terminate() {
        this.#frame.remove();
      }
    };
  }

  /** @param {Window} win */
  function install(win) {
    for (const [name, answer] of Object.entries({
      alert: undefined,
      confirm: true,
      prompt: "",
      open: null,
      print: undefined,
    })) {
      win[name] = (text, offered) => {
        record("dialog", `${text ?? ""}`);
        return name === "prompt" ? (offered ?? "") : answer;
      };
    }
    win.close = () => {};
    for (const name of ["back", "forward", "go"]) win.History.prototype[name] = () => {};
    for (const name of ["log", "info", "debug", "warn", "error", "trace", "table", "dir"]) win.console[name] = () => {};
    win.Worker = workerClass(win);
    win.WebSocket = class extends win.WebSocket {
      constructor(...values) {
        super(...values);
        loads.waitFor(this, ["close"]);
      }
    };
    win.ServiceWorkerContainer.prototype.register = () => new Promise(() => {});

    notice(win.Document.prototype, "cookie", stores);
    notice(win.History.prototype, "pushState replaceState", stores);
    notice(win.Navigator.prototype, "storage storageBuckets", stores);
    notice(win, "caches cookieStore webkitRequestFileSystem", stores);
    lazily(win, "indexedDB", () => {
      stores();
      const waiting = (types) => (real, self, values) => {
        const request = real.apply(self, values);
        loads.waitFor(request, types);
        return request;
      };
      for (const name of ["open", "deleteDatabase"]) {
        wrap(win.IDBFactory.prototype, name, waiting(["success", "error", "blocked"]));
      }
      wrap(win.IDBDatabase.prototype, "transaction", waiting(["complete", "abort"]));
    });

    if (win !== top) return;
    win.navigation.addEventListener("navigate", (event) => {
      if (event.hashChange) loads.waitFor(win, ["hashchange"]);
      if (event.destination.sameDocument) return stores();
      event.preventDefault();
      const { url } = event.destination;
      record("navigation", url.replace(location.origin, ""));
      if (url.startsWith(`${location.origin}/`) && event.downloadRequest === null) page.destination = url;
    });
  }

  return page;
}
