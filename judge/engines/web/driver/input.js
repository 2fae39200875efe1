/* exported createInput */

/**
 * The keyboard and the mouse. Synthetic events have no default actions, so the ones games rely on are done here.
 * @param {(kind: string, text: string) => void} record
 */
function createInput(record) {
  const held = new Set();
  let [mouseX, mouseY] = [0, 0];
  let hovered = null;
  let locked = null;

  const modifiers = () => {
    const down = (name) => held.has(`${name}Left`) || held.has(`${name}Right`);
    return { shiftKey: down("Shift"), ctrlKey: down("Control"), altKey: down("Alt"), metaKey: down("Meta") };
  };

  function find(selector) {
    try {
      return document.querySelector(selector);
    } catch {
      return null; // It is no selector.
    }
  }

  function focused(page = document) {
    const element = page.activeElement ?? page.documentElement;
    return element.contentDocument ? focused(element.contentDocument) : element;
  }

  /** @param {{code: string, key: string, shifted: string, keyCode: number, location: number}} key */
  function* keyboard(key, down) {
    if (down) held.add(key.code);
    else held.delete(key.code);
    const state = modifiers();
    const text = state.shiftKey ? key.shifted : key.key;
    const target = focused();
    const send = (type, keyCode, charCode = 0) => {
      const details = { ...key, ...state, key: text, keyCode, charCode, which: keyCode, view: window };
      return target.dispatchEvent(
        new KeyboardEvent(type, { ...details, bubbles: true, cancelable: true, composed: true }),
      );
    };
    let allowed = true;
    yield () => (allowed = send(down ? "keydown" : "keyup", key.keyCode));
    if (allowed && down && (text.length === 1 || text === "Enter") && !state.ctrlKey && !state.metaKey) {
      const charCode = text === "Enter" ? 13 : text.charCodeAt(0);
      yield () => (allowed = send("keypress", charCode, charCode));
    }
    if (!allowed) return;
    const button = target.matches("button, input:is([type=button], [type=submit])");
    if (down ? text === "Enter" && (button || target.matches("a[href]")) : text === " " && button) {
      yield () => target.click();
    } else if (down && text === "Enter" && target.matches("form input")) {
      yield () => target.form.requestSubmit();
    } else if (down && text.length === 1 && target.matches(":read-write")) {
      yield () => target.ownerDocument.execCommand("insertText", false, text);
    }
  }

  /** @param {[number, number] | string} where A point, or a selector for the middle of an element. */
  function* mouse(where, click) {
    if (typeof where === "string") {
      const element = find(where);
      if (!element?.getClientRects().length) return record("input", `nothing to point at: ${where}`);
      element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      const box = element.getBoundingClientRect();
      where = [box.left + box.width / 2, box.top + box.height / 2];
    }
    const movement = { movementX: where[0] - mouseX, movementY: where[1] - mouseY };
    let [x, y] = ([mouseX, mouseY] = where);
    let target;
    const aim = () => {
      [x, y] = where;
      target = locked ?? document.elementFromPoint(x, y) ?? document.documentElement;
      while (target.contentDocument) {
        const frame = target.getBoundingClientRect();
        [x, y] = [x - frame.left - target.clientLeft, y - frame.top - target.clientTop];
        target = target.contentDocument.elementFromPoint(x, y) ?? target.contentDocument.documentElement;
      }
    };
    const send = (element, type, details = {}) => {
      if (!type.startsWith("pointer") && element.closest(":disabled")) return false;
      const Kind = type.startsWith("mouse") ? MouseEvent : PointerEvent;
      const place = { clientX: x, clientY: y, screenX: x, screenY: y, view: element.ownerDocument.defaultView };
      const pointer = { pointerId: 1, pointerType: "mouse", isPrimary: true };
      const spread = { bubbles: !/enter|leave/.test(type), cancelable: true, composed: true };
      return element.dispatchEvent(new Kind(type, { ...place, ...pointer, ...spread, ...modifiers(), ...details }));
    };
    function* both(element, action, details) {
      for (const device of ["pointer", "mouse"]) yield () => send(element, device + action, details);
    }

    aim();
    if (target !== hovered) {
      const previous = hovered;
      hovered = target;
      if (previous) yield* both(previous, "out", { relatedTarget: target });
      for (let left = previous; left && !left.contains(target); left = left.parentElement) yield* both(left, "leave");
      yield* both(target, "over", { relatedTarget: previous });
      for (let next = target; next && !next.contains(previous); next = next.parentElement) yield* both(next, "enter");
    }
    yield* both(target, "move", movement);
    if (!click) return;
    const pressed = target;
    yield () => send(pressed, "pointerdown", { buttons: 1, pressure: 0.5 });
    yield () => {
      if (!send(pressed, "mousedown", { buttons: 1, detail: 1 })) return;
      const focusable = pressed.closest("button, a[href], input, select, textarea, [tabindex]");
      if (focusable) focusable.focus({ preventScroll: true });
      else focused().blur();
      if (pressed.ownerDocument !== document) pressed.ownerDocument.defaultView.focus();
    };
    if (!pressed.isConnected) aim();
    yield* both(target, "up", { detail: 1 });
    if (pressed.isConnected) yield () => send(pressed, "click", { detail: 1 });
  }

  return {
    /** Yields the steps of one input. */
    perform: (input) => (input.key ? keyboard(input.key, input.down) : mouse(input.where, input.click)),

    /**
     * @param {Window} win
     * @param {ReturnType<createClock>} clock
     */
    install(win, clock) {
      const lock = (element) => {
        locked = element;
        clock.after(() => win.document.dispatchEvent(new Event("pointerlockchange", { bubbles: true })), 0);
      };
      const element = win.Element.prototype;
      element.requestPointerLock = async function () {
        lock(this);
      };
      win.Document.prototype.exitPointerLock = () => lock(null);
      Object.defineProperty(win.Document.prototype, "pointerLockElement", { get: () => locked });
      element.setPointerCapture = element.releasePointerCapture = () => {};
      element.requestFullscreen = element.webkitRequestFullscreen = async () => {};
    },
  };
}
