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
    parent.__playproof?.adopt(window);
  } else if (window.name === "host") {
    window.__playproof = createHost();
  } else if (window.name.startsWith("{")) {
    boot(JSON.parse(window.name));
  }
}

/** A frame that is written in place costs half of a navigation. It is used only for games proven to play the same. */
function createHost() {
  let frame = null;
  return {
    leave: () => frame?.contentWindow.__playproof.leave(),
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
      contentDocument.write(page);
      contentDocument.close();
    },
    advance: (count, inputs) => frame.contentWindow.__playproof.advance(count, inputs),
  };
}
