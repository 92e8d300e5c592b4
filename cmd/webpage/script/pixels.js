// Pictures of shades. No canvas is ever read, for a browser that resists fingerprinting answers with noise.

/** The colour of each level, as four bytes: the program's theme.go names them. */
const palette = new Uint32Array(20);
const shadeRules = document.head.appendChild(document.createElement("style"));

/** @param {string} name of a colour that the style sheet writes as #rrggbb @returns {number[]} its red, green and blue */
function colourNamed(name) {
  const hex = getComputedStyle(document.documentElement).getPropertyValue(name).trim();
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

/** @param {number[]} from @param {number[]} to @param {number} share of the way */
function mixed(from, to, share) {
  return from.map((part, i) => Math.round(part + ((to[i] ?? part) - part) * share));
}

/** The shades run through three colours of the style sheet. Shapes get them as classes. */
function mixPalette() {
  const shades = 10;
  const [fewest, middling, most] = [colourNamed("--fewest"), colourNamed("--middling"), colourNamed("--most")];
  const ramp = Array.from({ length: shades }, (_, i) => {
    const halves = (2 * i) / (shades - 1);
    return halves < 1 ? mixed(fewest, middling, halves) : mixed(middling, most, halves - 1);
  });
  /** @param {string} name */
  const tones = (name) => {
    const [trace, full] = [colourNamed(`${name}-trace`), colourNamed(name)];
    return [trace, mixed(trace, full, 0.45), full];
  };
  const colours = [...ramp, ...["--to-come", "--stripe", "--extra"].map(colourNamed), ...tones("--hole"), ...tones("--stray")];
  new Uint8Array(palette.buffer).set(colours.flatMap((rgb) => [...rgb, 255]), 4);
  shadeRules.textContent = colours.map((rgb, i) => shadeRule(i + 1, rgb)).join("");
}

/** A number on a shade is black or white, whichever stands out more. @param {number} level @param {number[]} rgb */
function shadeRule(level, rgb) {
  const [red = 0, green = 0, blue = 0] = rgb.map((byte) => (byte / 255) ** 2.2);
  const isLight = 0.21 * red + 0.72 * green + 0.07 * blue > 0.18;
  return `path.fill.shade${level} { fill: rgb(${rgb}); } span.shade${level} { color: var(${isLight ? "--on-light" : "--on-dark"}); }`;
}

/** Paints one pixel for each cell. @param {HTMLCanvasElement} canvas @param {Pixels} pixels @param {Uint8Array} levels */
function paintLevels(canvas, pixels, levels) {
  const image = new ImageData(pixels.columns, levels.length / pixels.columns);
  const colours = new Uint32Array(image.data.buffer);
  for (let i = 0; i < levels.length; i++) {
    colours[i] = palette[levels[i] ?? 0] ?? 0;
  }
  if (canvas.width !== image.width || canvas.height !== image.height) {
    Object.assign(canvas, { width: image.width, height: image.height });
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** @param {Pixels[]} pictures @param {Uint8Array[]} levels of each */
function showPixels(pictures, levels) {
  const all = byId("pixels");
  while (all.children.length > pictures.length) {
    all.lastChild?.remove();
  }
  pictures.forEach((pixels, i) => {
    const canvas = /** @type {HTMLCanvasElement} */ (all.children[i] ?? all.appendChild(document.createElement("canvas")));
    placeAt(canvas, pixels.area);
    const hasWholeDots = pixels.area.w % pixels.columns === 0;
    canvas.style.imageRendering = hasWholeDots ? "pixelated" : "auto";
    paintLevels(canvas, pixels, levels[i] ?? new Uint8Array(pixels.columns));
  });
}
