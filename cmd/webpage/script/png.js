// Writes a PNG from its pixels. A canvas could, but one is never read: see pixels.js.

const crcTable = Uint32Array.from({ length: 256 }, (_, byte) =>
  Array.from({ length: 8 }).reduce((/** @type {number} */ crc) => (crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1), byte));

/** @param {number} number as four bytes, the highest first */
function bigEndian(number) {
  return Uint8Array.of(number >>> 24, number >>> 16, number >>> 8, number);
}

/** @param {string} type @param {Uint8Array<ArrayBuffer>} data */
function pngChunk(type, data) {
  const name = new TextEncoder().encode(type);
  const update = (/** @type {number} */ crc, /** @type {number} */ byte) => (crcTable[(crc ^ byte) & 0xff] ?? 0) ^ (crc >>> 8);
  return new Blob([bigEndian(data.length), name, data, bigEndian(~data.reduce(update, name.reduce(update, ~0)))]);
}

/** @param {Download} download @param {Uint8Array} rgba row by row */
async function savePNG({ name, width }, rgba) {
  const [bitsPerColour, isRGBA, rowBytes] = [8, 6, 4 * width];
  const height = rgba.length / rowBytes;
  const rows = new Uint8Array(height * (1 + rowBytes)); // each begins with a 0, for no filter
  for (let y = 0; y < height; y++) {
    rows.set(rgba.subarray(y * rowBytes, (y + 1) * rowBytes), y * (1 + rowBytes) + 1);
  }
  const deflated = await new Response(new Blob([rows]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const signature = Uint8Array.of(0x89, ...new TextEncoder().encode("PNG\r\n\x1a\n"));
  const header = Uint8Array.of(...bigEndian(width), ...bigEndian(height), bitsPerColour, isRGBA, 0, 0, 0);
  const chunks = [pngChunk("IHDR", header), pngChunk("IDAT", new Uint8Array(deflated)), pngChunk("IEND", new Uint8Array())];
  saveFile(new Blob([signature, ...chunks], { type: "image/png" }), name);
}
