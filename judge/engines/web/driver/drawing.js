/* global wrap, notice */
/* exported createDrawing */

/**
 * Skips drawing until the game reads pixels; then `need("pixels")` has the case played again with drawing on.
 * WebGL, which is far slower, has `need("webgl")` for itself. Either way it keeps the text that was drawn last.
 * @param {ReturnType<createClock>} clock
 * @param {{pixels: boolean, webgl: boolean, plain: boolean}} enabled
 * @param {(mode: string) => void} need
 */
function createDrawing(clock, enabled, need) {
  const trip = () => need("pixels");
  const tripWebGL = () => (trip(), need("webgl"));
  const scenes = new WeakSet();
  const prepared = new WeakSet();
  const drawing = { texts: [], textBounds: [], install };
  let drawnAt = -1;

  function touch() {
    if (drawnAt === clock.tick) return;
    drawnAt = clock.tick;
    drawing.texts = [];
    drawing.textBounds = [];
  }

  /** A skipped call must still throw what the real one would, so anything doubtful goes to the real one. */
  function skip(owner, names, sound = () => true) {
    for (const name of names.split(" ")) {
      const real = owner[name];
      if (!real) continue;
      const needed = real.length;
      owner[name] = function (a, b, c, d, e) {
        if (arguments.length < needed || !sound(arguments.length, a, b, c, d, e)) real.apply(this, arguments);
      };
    }
  }

  /** A copy of a WebGL canvas could be read in its place. */
  function watchCopies(owner, name) {
    wrap(owner, name, (real, self, values) => {
      if (scenes.has(values[0])) tripWebGL();
      return real.apply(self, values);
    });
  }

  function bounds(context, text, x, y) {
    const size = context.measureText(text);
    const matrix = context.getTransform();
    const one = matrix.transformPoint({ x: x - size.actualBoundingBoxLeft, y: y - size.actualBoundingBoxAscent });
    const other = matrix.transformPoint({ x: x + size.actualBoundingBoxRight, y: y + size.actualBoundingBoxDescent });
    const [left, right] = [Math.min(one.x, other.x), Math.max(one.x, other.x)];
    const [top, bottom] = [Math.min(one.y, other.y), Math.max(one.y, other.y)];
    return { canvas: context.canvas, text: `${text}`, left, top, right, bottom };
  }

  function prepareCanvas(context) {
    if (!enabled.pixels) {
      const sized = (source) => (source?.getContext ? source.width > 0 && source.height > 0 : source?.naturalWidth > 0);
      skip(context, "fillRect strokeRect clearRect fillText strokeText beginPath closePath moveTo lineTo rect");
      skip(context, "quadraticCurveTo bezierCurveTo");
      skip(context, "translate rotate scale transform resetTransform");
      skip(context, "setTransform", (count) => count === 0 || count === 6);
      skip(context, "fill stroke clip", (count, path) => count === 0 || (count === 1 && path instanceof Path2D));
      skip(context, "arcTo", (count, x1, y1, x2, y2, radius) => radius >= 0);
      skip(context, "roundRect", (count, x, y, width, height, radius) => radius >= 0);
      for (const name of ["fillStyle", "strokeStyle"]) Object.defineProperty(context, name, { get: trip, set() {} });
      skip(context, "arc", (count, x, y, radius) => radius >= 0);
      skip(context, "ellipse", (count, x, y, across, down) => across >= 0 && down >= 0);
      skip(context, "drawImage", (count, source) => (count === 3 || count === 5 || count === 9) && sized(source));
      notice(context, "getImageData getTransform isPointInPath isPointInStroke", trip);
    }
    if (enabled.pixels) for (const name of ["drawImage", "createPattern"]) watchCopies(context, name);
    for (const name of ["fillRect", "clearRect", "drawImage"]) {
      const draw = context[name];
      context[name] = function () {
        touch();
        draw.apply(this, arguments);
      };
    }
    wrap(context, "fillText", (real, self, values) => {
      real.apply(self, values);
      touch();
      drawing.texts.push(`${values[0]}`);
      if (enabled.plain) drawing.textBounds.push(bounds(self, ...values));
    });
  }

  function prepareWebGL(context) {
    if (enabled.webgl) return;
    skip(context, "clear drawArrays drawElements drawArraysInstanced drawElementsInstanced drawRangeElements");
    notice(context, "readPixels getQueryParameter getBufferSubData", tripWebGL);
  }

  /** @param {Window} win */
  function install(win) {
    if (enabled.pixels) watchCopies(win, "createImageBitmap");
    for (const canvas of [win.HTMLCanvasElement.prototype, win.OffscreenCanvas.prototype]) {
      const read = (self) => (scenes.has(self) ? tripWebGL() : trip());
      notice(canvas, "toDataURL toBlob convertToBlob captureStream transferToImageBitmap", read);
      wrap(canvas, "getContext", (real, self, values) => {
        const context = real.apply(self, values);
        const shared = context && Object.getPrototypeOf(context);
        if (shared?.drawArrays) scenes.add(self);
        if (shared && !prepared.has(shared)) {
          prepared.add(shared);
          if (shared.fillRect) prepareCanvas(shared);
          else if (shared.drawArrays) prepareWebGL(shared);
        }
        return context;
      });
    }
  }

  return drawing;
}
