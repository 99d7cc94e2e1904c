// Unpacks the columns that columns.py packs. Millions of values open quickly as arrays, and
// would not as objects.

const ARRAYS = { uint8: Uint8Array, uint16: Uint16Array, uint32: Uint32Array };

/** A column of strings, held as one string in which a NUL stands before and after each. */
class Strings {
  constructor(joined, lengths) {
    this.joined = joined;
    this.length = lengths.length;
    this.starts = offsets(lengths, 1);
  }

  at(row) {
    return this.joined.slice(this.starts[row], this.starts[row + 1] - 1);
  }

  indexOf(value) {
    const place = this.joined.indexOf(`\0${value}\0`);
    return place < 0 ? -1 : this.starts.indexOf(place + 1);
  }
}

/** Where each of these lengths starts when they are laid end to end, and where the last ends. */
export function offsets(lengths, gap = 0) {
  const starts = new Uint32Array(lengths.length + 1);
  starts[0] = gap;
  for (let row = 0; row < lengths.length; row++) starts[row + 1] = starts[row] + lengths[row] + gap;
  return starts;
}

function inflate(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let n = 0; n < bytes.length; n++) bytes[n] = binary.charCodeAt(n);
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}

async function column({ type, numbers, strings }) {
  const values = new ARRAYS[type](await inflate(numbers));
  return strings ? new Strings(new TextDecoder().decode(await inflate(strings)), values) : values;
}

async function mapValues(object, change) {
  const changed = Object.entries(object).map(async ([name, value]) => [name, await change(value)]);
  return Object.fromEntries(await Promise.all(changed));
}

export const unpack = (tables) => mapValues(tables, (table) => mapValues(table, column));
