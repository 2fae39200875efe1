/* global boot */
/* exported enter */

/**
 * Runs in every new realm, before any script of the page. What the realm is for arrives in `window.name`: a case for
 * the top page, or "host" for a page that gives each case a frame. Other frames belong to a game.
 */
function enter() {
  if (window.name === "game") {
    window.__boot = boot;
  } else if (window !== top) {
    parent.__playproof?.adopt?.(window);
  } else if (window.name === "host") {
    window.__playproof = createHost();
  } else if (window.name.startsWith("{")) {
    boot(JSON.parse(window.name));
  }
}

/** A frame that is written in place costs half of a navigation. It is used only for games proven to play the same. */
function createHost() {
  const NEEDS_PAGE = { ticks: 0, signals: [], events: [], covered: [], needs: ["page"], stored: true };
  let frame = null;
  let navigated = null;
  return {
    leave: () => frame?.contentWindow?.__playproof?.leave(),
    /**
     * @param {string} url
     * @param {string} page
     * @param {object} config
     */
    open(url, page, config) {
      this.leave();
      frame?.remove();
      if (location.href !== url) history.replaceState(null, "", url); // A written page takes its writer's address.
      frame = Object.assign(document.createElement("iframe"), { name: "game" });
      frame.style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
      (document.documentElement ?? document).append(frame);
      const { contentWindow, contentDocument } = frame;
      const start = contentWindow.__boot;
      contentDocument.open(); // This drops every listener, so the driver starts after it.
      start(config);
      navigated = new Promise((resolve) => contentWindow.addEventListener("beforeunload", resolve)).then(() => {
        frame.remove();
        return JSON.stringify({ ...NEEDS_PAGE, stopped: null, destination: null });
      });
      contentDocument.write(page);
      contentDocument.close();
    },
    advance: (count, inputs) =>
      frame.isConnected ? Promise.race([navigated, frame.contentWindow.__playproof.advance(count, inputs)]) : navigated,
  };
}
