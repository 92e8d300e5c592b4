// The picture: its size, and the shapes and labels in it.

const picture = byId("picture");

/** The cells that the program lays its screens out in. Their size is in dots, which are pixels of the screen. */
const grid = { columns: 40, rows: 14, cellWidth: 9, cellHeight: 20, dotsPerPixel: 1 };

/** @param {number} dots */
function inPixels(dots) {
  return `${dots / grid.dotsPerPixel}px`;
}

/** @param {HTMLElement} element @param {Area} area */
function placeAt(element, area) {
  Object.assign(element.style, { left: inPixels(area.x), top: inPixels(area.y), width: inPixels(area.w), height: inPixels(area.h) });
}

/** @returns {Area} of the picture in its room */
function pictureArea() {
  const [w, h] = [grid.columns * grid.cellWidth, grid.rows * grid.cellHeight];
  const spare = byId("room").clientWidth * grid.dotsPerPixel - w;
  return { x: Math.max(Math.floor(spare / 2), 0), y: 0, w, h };
}

/** Cells follow the size of the text. They close up a little where the least screen would not fit, unless the switches have its room. */
function fitPicture() {
  const leastColumns = 40;
  const leastRows = byId("switches").hasChildNodes() ? 1 : 14;
  const room = byId("room");
  grid.dotsPerPixel = devicePixelRatio;
  const em = parseFloat(getComputedStyle(room).fontSize) * grid.dotsPerPixel;
  const [width, height] = [room.clientWidth * grid.dotsPerPixel, room.clientHeight * grid.dotsPerPixel];
  grid.cellWidth = Math.floor(Math.max(Math.min(0.6 * em, width / leastColumns), 0.53 * em) + 0.1);
  grid.columns = Math.max(Math.floor(width / grid.cellWidth), leastColumns);
  grid.rows = Math.max(Math.floor(height / (1.33 * em)), leastRows);
  grid.cellHeight = Math.floor(height / grid.rows);
  const area = pictureArea();
  placeAt(picture, area);
  byId("prose").style.left = picture.style.left;
  for (const id of ["shapes", "lines"]) {
    byId(id).setAttribute("viewBox", `0 0 ${area.w} ${area.h}`);
  }
  picture.style.setProperty("--dots", String(grid.dotsPerPixel));
  showLabels([]);
  send({ kind: "resize" });
}

/** The ratio changes while the size stays, when the window goes to another monitor. */
function followPixelRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    fitPicture();
    followPixelRatio();
  }, { once: true });
}

/** The program writes shapes of numbers and names of styles alone. @param {Element} group @param {string} shapes */
function setShapes(group, shapes) {
  if (hasChanged(group, shapes)) {
    group.innerHTML = shapes;
  }
}

/** @param {Part} part */
function newPartSpan(part) {
  return newElement("span", part.text, part.style);
}

/** @param {Part[]} parts */
function newJoinedSpan(parts) {
  const span = document.createElement("span");
  span.append(...parts.map(newPartSpan));
  return span;
}

/** @param {Label} label */
function newLabelSpan(label) {
  const span = label.parts.length === 1 ? newPartSpan(/** @type {Part} */ (label.parts[0])) : newJoinedSpan(label.parts);
  span.classList.add(`align${label.align}`);
  span.style.cssText = `left: ${inPixels(label.x)}; top: ${inPixels(label.y)}; font-size: ${label.size}em`;
  return span;
}

/** @type {Map<string, HTMLElement>} */
const labelSpans = new Map();

/** A label that stays is left alone, for laying out text is the slowest part of a frame. @param {Label[]} labels */
function showLabels(labels) {
  const wanted = new Map(labels.map((label) => [JSON.stringify(label), label]));
  for (const [key, span] of labelSpans) {
    if (!wanted.has(key)) {
      span.remove();
      labelSpans.delete(key);
    }
  }
  let next = byId("labels").firstElementChild;
  for (const [key, label] of wanted) {
    const span = labelSpans.get(key) ?? newLabelSpan(label);
    labelSpans.set(key, span);
    if (span === next) {
      next = span.nextElementSibling;
    } else {
      byId("labels").insertBefore(span, next);
    }
  }
}

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} rate the beats a second @returns {number} milliseconds, or 0 where the eye could not follow */
function glideTime(rate) {
  const [longest, fastestRate] = [220, 20];
  if (lessMotion.matches || rate > fastestRate) {
    return 0;
  }
  return Math.min(longest, 800 / rate);
}

/** @type {Map<string, SVGGElement>} */
const moverGroups = new Map();

/** @param {Mover[]} movers @param {number} duration */
function showMovers(movers, duration) {
  for (const [key, group] of moverGroups) {
    if (!movers.some((mover) => mover.key === key)) {
      group.remove();
      moverGroups.delete(key);
    }
  }
  byId("movers").style.setProperty("--glide", `${duration * 0.6}ms`);
  for (const mover of movers) {
    const group = moverGroups.get(mover.key) ?? newMoverGroup(mover, duration);
    group.style.transform = `translate(${mover.x}px, ${mover.y}px)`;
    const [shapes, caption] = /** @type {[SVGGElement, SVGTextElement]} */ ([...group.children]);
    setShapes(shapes, mover.shapes);
    setText(caption, mover.caption.text);
    caption.setAttribute("transform", `translate(${mover.caption.x} ${mover.caption.y}) scale(${grid.dotsPerPixel})`);
  }
}

/** @param {Mover} mover @param {number} duration */
function newMoverGroup(mover, duration) {
  const svg = "http://www.w3.org/2000/svg";
  const group = document.createElementNS(svg, "g");
  group.append(document.createElementNS(svg, "g"), document.createElementNS(svg, "text"));
  moverGroups.set(mover.key, group);
  byId("movers").append(group);
  if (mover.fall !== 0 && duration > 0) {
    group.animate({ translate: [`0 ${-mover.fall}px`, "0 0"] }, { duration, easing: "ease-in" });
  }
  return group;
}

/** @param {View} view */
function showPicture(view) {
  picture.setAttribute("aria-label", view.brief);
  setShapes(byId("still"), view.shapes);
  const linesOverPixels = view.pixels ? [...byId("still").querySelectorAll(".stroke")] : [];
  byId("lines").replaceChildren(...linesOverPixels.map((line) => line.cloneNode()));
  showMovers(view.movers ?? [], glideTime(view.rate));
  showLabels(view.labels ?? []);
}
