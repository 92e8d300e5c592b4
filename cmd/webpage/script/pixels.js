// Pictures of shades: space-time on the screen, and as a file.

/** The colour of each level, as four bytes: none, ten shades, and that of what is to come. */
const palette = new Uint32Array(12);
const shadeRules = document.head.appendChild(document.createElement("style"));

/** @param {string} name of a colour in the style sheet */
function colourNamed(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(name);
}

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** The shades run through three colours of the style sheet. Shapes get them as classes. */
function mixPalette() {
  const context = contextOf(Object.assign(document.createElement("canvas"), { width: palette.length, height: 1 }));
  const ramp = context.createLinearGradient(1.5, 0, 10.5, 0);
  ["--fewest", "--middling", "--most"].forEach((name, i) => ramp.addColorStop(i / 2, colourNamed(name)));
  context.fillStyle = ramp;
  context.fillRect(1, 0, 10, 1);
  context.fillStyle = colourNamed("--to-come");
  context.fillRect(11, 0, 1, 1);
  const bytes = context.getImageData(0, 0, palette.length, 1).data;
  palette.set(new Uint32Array(bytes.buffer));
  shadeRules.textContent = Array.from(palette, (_, level) => shadeRule(level, bytes.slice(4 * level, 4 * level + 3))).join("");
}

/** A number on a shade is black or white, whichever stands out more. @param {number} level @param {Uint8ClampedArray} rgb */
function shadeRule(level, rgb) {
  const [red = 0, green = 0, blue = 0] = Array.from(rgb, (byte) => (byte / 255) ** 2.2);
  const isLight = 0.21 * red + 0.72 * green + 0.07 * blue > 0.18;
  return `path.fill.shade${level} { fill: rgb(${rgb}); } span.shade${level} { color: ${isLight ? "#000" : "#fff"}; }`;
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
  contextOf(canvas).putImageData(image, 0, 0);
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

/** Saves a picture under its title, enlarged by a whole factor. @param {Download} download @param {Uint8Array} levels */
function savePixels({ name, title, pixels }, levels) {
  const [leastSide, margin, titleRoom] = [1000, 40, 60];
  const cells = document.createElement("canvas");
  paintLevels(cells, pixels, levels);
  const factor = Math.ceil(leastSide / Math.max(pixels.area.w, pixels.area.h));
  const [width, height] = [pixels.area.w * factor, pixels.area.h * factor];
  const sheet = Object.assign(document.createElement("canvas"), { width: width + 2 * margin, height: height + 2 * margin + titleRoom });
  const context = contextOf(sheet);
  context.fillStyle = colourNamed("--paper");
  context.fillRect(0, 0, sheet.width, sheet.height);
  context.imageSmoothingEnabled = false;
  context.drawImage(cells, margin, margin + titleRoom, width, height);
  Object.assign(context, { fillStyle: colourNamed("--ink"), font: "32px system-ui, sans-serif", textBaseline: "top" });
  context.fillText(title, margin, margin, width);
  sheet.toBlob((png) => png && saveFile(png, name));
}
