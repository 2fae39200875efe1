/* exported survey */

/**
 * Walks all the state that it can reach, and returns what changed since the last time: for each expression that would
 * read a value, that value, and at first sight its names and sort. It runs as a signal, while a game is being added.
 * @param {string[]} vocabulary The words in the game's own scripts. Other properties are a library's business.
 * @param {number} every Ticks between two walks.
 */
function survey(vocabulary, every) {
  const MAX_VALUES = 2500;
  const MAX_DEPTH = 6;
  const MAX_ENTRIES = 3; // A scope that is entered more often holds a call's variables, not the game's.
  const ACCESSORS = ["x", "y", "z", "visible", "text"];
  const CLICKABLE =
    "button, [onclick], [role=button], input[type=button], input[type=submit], a:not([href]), a[href='#']";
  const memory = (window.__surveyMemory ??= {
    last: new Map(),
    words: new Set([...vocabulary, ...ACCESSORS, "length"]),
  });
  if (Math.round((performance.now() * 60) / 1000) % every) return null;
  const { last, words } = memory;
  const changes = [];
  const present = new Set();
  const visited = new Set();
  const queue = [];
  const quote = JSON.stringify;

  function note(read, names, value, sort = "state") {
    if (present.size >= MAX_VALUES || (typeof value === "string" && value.length > 120)) return;
    present.add(read);
    if (!last.has(read)) changes.push([read, value, names, sort]);
    else if (!Object.is(last.get(read), value)) changes.push([read, value]);
    last.set(read, value);
  }

  function reach(place, code, names, read) {
    let value;
    try {
      value = read();
    } catch {
      return;
    }
    if (["number", "boolean", "string"].includes(typeof value)) note(place + code, names, value);
    else if (value instanceof Object && !visited.has(value) && names.length <= MAX_DEPTH) {
      if (value instanceof EventTarget && !Object.keys(value).length) return;
      if (value instanceof Node || value === window || ArrayBuffer.isView(value)) return;
      visited.add(value);
      queue.push([place, code, names, value]);
    }
  }

  function enter(place, code, names, value) {
    const go = (more, name, read) => reach(place, more, [...names, name], read);
    if (Array.isArray(value)) {
      go(`${code}.length`, "count", () => value.length);
      if (value.some(Array.isArray)) {
        go(`${code}.flat().filter(Boolean).length`, "filled count", () => value.flat().filter(Boolean).length);
      } else if (value.length > 0) {
        go(`${code}[0]`, "first", () => value[0]);
        for (const key of value[0] instanceof Object && value.length > 3 ? Object.keys(value[0]) : []) {
          if (!words.has(key) || typeof value[0][key] !== "boolean") continue;
          go(`${code}.filter(($) => $?.${key}).length`, `${key} count`, () => value.filter(($) => $?.[key]).length);
        }
      }
    } else if (value instanceof Map || value instanceof Set) {
      go(`${code}.size`, "count", () => value.size);
      if (value instanceof Set || value.size > 16) return;
      [...value].forEach(([key, item], index) => {
        if (typeof key === "string") go(`${code}.get(${quote(key)})`, key, () => item);
        else if (typeof key === "function") go(`[...${code}.values()][${index}]`, key.name, () => item);
      });
    } else {
      const own = Object.keys(value).filter((key) => "value" in Object.getOwnPropertyDescriptor(value, key));
      for (const key of new Set([...own, ...ACCESSORS.filter((name) => name in value)])) {
        if (words.has(key) && key !== "prototype") go(`${code}.${key}`, key, () => value[key]);
      }
    }
  }

  function look(element) {
    const kind = [...element.classList].find((name) => document.getElementsByClassName(name).length === 1);
    const name = element.id || kind;
    const box = element.getBoundingClientRect();
    const shown = element.checkVisibility({ visibilityProperty: true });
    if (shown && box.width > 0 && (element.matches(CLICKABLE) || element.onclick || element.matches("canvas"))) {
      const middle = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
      const title = element.matches("canvas") ? "" : element.textContent.trim().slice(0, 30) || name || "unnamed";
      note(`@${middle}`, [title], `${Math.round(box.width)},${Math.round(box.height)}`, "target");
    }
    if (!name || element.matches("script, style, template, canvas, audio, source")) return;
    const code = `document.querySelector(${quote((element.id ? "#" : ".") + CSS.escape(name))})`;
    const text = element.textContent.trim();
    if (element.childElementCount < 3) note(`${code}.textContent.trim()`, [name, "text"], text, "screen");
    if (text) note(`${code}.checkVisibility({visibilityProperty: true})`, [name, "shown"], shown, "screen");
    note(`${code}.childElementCount`, [name, "piece count"], element.childElementCount, "screen");
    note(`${code}.getAttribute("class") ?? ""`, [name, "look"], element.getAttribute("class") ?? "", "screen");
  }

  [...document.querySelectorAll("body *")].slice(0, 600).forEach(look);
  note('playproof.texts.join(" | ")', ["drawn text"], window.playproof.texts.join(" | "), "screen");
  for (const { entries, readers } of Object.values(window.__surveyScopes ?? {})) {
    for (const [place, code, name, read] of entries <= MAX_ENTRIES ? readers : []) reach(place, code, [name], read);
  }
  for (const key of Object.keys(window)) {
    const isPlain = "value" in Object.getOwnPropertyDescriptor(window, key);
    if (isPlain && words.has(key)) reach("", key, [key], () => window[key]);
  }
  for (const key of Object.keys(localStorage)) {
    reach("", `JSON.parse(localStorage.getItem(${quote(key)}))`, [`saved ${key}`], () => JSON.parse(localStorage[key]));
  }
  for (let index = 0; index < queue.length && index < MAX_VALUES; index++) enter(...queue[index]);
  for (const [read, value] of last) {
    if (present.has(read) || value === null) continue;
    changes.push([read, null]);
    last.set(read, null);
  }
  return changes;
}
