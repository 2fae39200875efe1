/* exported createRandom */

/**
 * Seeded randomness, from the sfc32 generator.
 * @param {number} seed
 * @param {number} stream
 * @returns {{install: (win: Window) => void}}
 */
function createRandom(seed, stream) {
  const state = Int32Array.of(0x9e3779b9 ^ stream, Math.floor(seed / 2 ** 32), seed, 1);
  function word() {
    const sum = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + sum;
    return sum >>> 0;
  }
  for (let round = 0; round < 20; round++) word();
  const digit = (mark) => (mark === "x" ? word() & 15 : 8 + (word() & 3)).toString(16);
  return {
    install(win) {
      win.Math.random = () => word() / 2 ** 32;
      win.Crypto.prototype.randomUUID = () => "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, digit);
      win.Crypto.prototype.getRandomValues = (array) => {
        const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
        for (let index = 0; index < bytes.length; index++) bytes[index] = word();
        return array;
      };
    },
  };
}
