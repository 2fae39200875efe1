/* exported layout */
/** Lists the text on screen with its bounds, and the pictures that did not load. */
function layout() {
  const boxes = [];
  const add = (text, { left, top, right, bottom }) => {
    if (right > left && bottom > top && boxes.length < 500) {
      boxes.push([text.slice(0, 80), left / innerWidth, top / innerHeight, right / innerWidth, bottom / innerHeight]);
    }
  };
  // A hit test passes through an element that ignores the pointer, and would find what lies under it.
  const topmost = (element, x, y) => {
    if (getComputedStyle(element).pointerEvents !== "none") return document.elementFromPoint(x, y);
    const before = element.style.pointerEvents;
    element.style.pointerEvents = "auto";
    const found = document.elementFromPoint(x, y);
    element.style.pointerEvents = before;
    return found;
  };
  const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node; (node = walker.nextNode());) {
    const text = node.data.trim();
    if (text.length < 2 || !node.parentElement.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      continue;
    range.selectNodeContents(node);
    for (const rect of range.getClientRects()) {
      const [x, y] = [(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2];
      const onTop = topmost(node.parentElement, x, y);
      const isCovered = onTop && !onTop.contains(node) && getComputedStyle(onTop).backgroundColor.startsWith("rgb(");
      const margin = rect.height / 5; // A line's box is higher than its letters.
      if (!isCovered) add(text, { ...rect.toJSON(), top: rect.top + margin, bottom: rect.bottom - margin });
    }
  }
  for (const { canvas, text, left, top, right, bottom } of window.playproof.textBounds) {
    if (!canvas.isConnected) continue;
    const frame = canvas.getBoundingClientRect();
    const across = (x) => frame.left + (x * frame.width) / canvas.width;
    const down = (y) => frame.top + (y * frame.height) / canvas.height;
    add(text, { left: across(left), top: down(top), right: across(right), bottom: down(bottom) });
  }
  const broken = [...document.images].filter((image) => image.src && image.complete && !image.naturalWidth);
  const missing = [...broken.map((image) => image.src), ...window.playproof.missingImages];
  return { boxes, missing: [...new Set(missing)].map((url) => url.replace(`${location.origin}/`, "").slice(0, 80)) };
}
