/* exported wrap, wrapSetter, notice, mute, lazily */

/**
 * Puts `around(real, self, values)` in place of a method, where the browser has that method.
 * @param {object | undefined} owner
 * @param {string} name
 * @param {(real: Function, self: any, values: any[]) => any} around
 */
function wrap(owner, name, around) {
  const real = owner?.[name];
  if (!real) return;
  owner[name] = function (...values) {
    return around(real, this, values);
  };
}

/**
 * Calls `after(self, value)` whenever a property has been set.
 * @param {object} owner
 * @param {string} name
 * @param {(self: any, value: any) => void} after
 */
function wrapSetter(owner, name, after) {
  const { set } = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, {
    set(value) {
      set.call(this, value);
      after(this, value);
    },
  });
}

/**
 * Calls `before` whenever one of the methods or accessors is used.
 * @param {object} owner
 * @param {string} names Separated by spaces.
 * @param {(self: any) => void} before
 * @param {string[]} [parts]
 */
function notice(owner, names, before, parts = ["value", "get", "set"]) {
  const noticed = (real) =>
    function (...values) {
      before(this);
      return real.apply(this, values);
    };
  for (const name of names.split(" ")) {
    const descriptor = Object.getOwnPropertyDescriptor(owner, name);
    if (!descriptor) continue;
    for (const part of parts) {
      if (descriptor[part]) descriptor[part] = noticed(descriptor[part]);
    }
    Object.defineProperty(owner, name, descriptor);
  }
}

/**
 * Keeps the browser's own events of these types, which come in real time, from the game.
 * @param {EventTarget} target
 * @param {string} types Separated by spaces.
 */
function mute(target, types) {
  const stop = (event) => event.isTrusted && event.stopImmediatePropagation();
  for (const type of types.split(" ")) target.addEventListener(type, stop, true);
}

/**
 * Runs `install` when a game first touches one of these globals. Creating a browser interface costs time in each case.
 * @param {Window} win
 * @param {string} names Separated by spaces.
 * @param {() => void} install
 */
function lazily(win, names, install) {
  const restores = [];
  const run = () => {
    for (const restore of restores) restore();
    install();
  };
  for (const name of names.split(" ")) {
    const real = Object.getOwnPropertyDescriptor(win, name);
    restores.push(() => (real ? Object.defineProperty(win, name, real) : delete win[name]));
    Object.defineProperty(win, name, {
      configurable: true,
      get: () => (run(), win[name]),
      set(value) {
        run();
        win[name] = value;
      },
    });
  }
}
