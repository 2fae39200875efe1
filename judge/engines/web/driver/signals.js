/* exported createSignals */

/**
 * Reads the watched expressions after each tick, and keeps only their changes.
 * @param {(string | null)[]} expressions Null for private state, which the instrumented file exposes.
 */
function createSignals(expressions) {
  const { stringify } = JSON;
  const { isFinite } = Number;
  const compile = eval;
  const unreadable = () => null;
  const readers = expressions.map((text) => (text === null ? unreadable : compile(`() => (${text}\n)`)));
  let columns = [];
  let size = 0;

  function read(index) {
    try {
      const value = readers[index]();
      if (typeof value === "number") return isFinite(value) ? value : null;
      if (typeof value === "boolean") return value;
      if (typeof value === "string") return `s${value}`;
      if (typeof value === "bigint") return Number(value);
      if (typeof value !== "object" || value === null) return null;
      return `j${stringify(Symbol.iterator in value && !Array.isArray(value) ? [...value] : value)}`;
    } catch {
      return null;
    }
  }

  return {
    expose: (index, reader) => void (readers[index] = reader),
    begin() {
      columns = readers.map(() => ({ ticks: [], values: [], last: undefined }));
      size = 0;
    },
    /** @returns {number} Roughly how many bytes have been kept. */
    sample(row) {
      for (let index = 0; index < columns.length; index++) {
        const value = read(index);
        const column = columns[index];
        if (value === column.last) continue;
        column.last = value;
        column.ticks.push(row);
        if (typeof value === "string") {
          column.values.push(value[0] === "s" ? value.slice(1).toWellFormed() : [value.slice(1)]);
          size += value.length;
        } else {
          column.values.push(value);
          size += 24;
        }
      }
      return size;
    },
    take: () => columns.map(({ ticks, values }) => [ticks, values]),
  };
}
