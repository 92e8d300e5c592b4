// Measurements that the tests take in the page.

/** An open dialog hides all else. @param {string} selector @returns {Element[]} those that are in sight */
function elementsInSight(selector) {
  const front = document.querySelector("dialog[open]") ?? document.body;
  return [...front.querySelectorAll(selector)].filter((e) => e.checkVisibility() && e.getBoundingClientRect().width > 1);
}

/** @param {DOMRect} a @param {DOMRect} b @returns {DOMRect} what they have in common, which may be empty */
function common(a, b) {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return new DOMRect(left, top, Math.max(Math.min(a.right, b.right) - left, 0), Math.max(Math.min(a.bottom, b.bottom) - top, 0));
}

/** @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  const { width, height } = common(a, b);
  return width > 1 && height > 1;
}

/** @typedef {{text: string, element: Element, box: DOMRect}} Line */

/** @param {Element} element @returns {Line[]} those of its own text, without the empty space over and under the letters */
function linesOf(element) {
  const texts = [...element.childNodes].filter((node) => node instanceof Text).filter((node) => node.data.trim() !== "");
  return texts.flatMap((node) => {
    const range = new Range();
    range.selectNode(node);
    return [...range.getClientRects()].map(({ x, y, width, height }) => {
      return { text: node.data.trim(), element, box: new DOMRect(x, y + height / 5, width, (height * 3) / 5) };
    });
  });
}

/** @param {Line} line @returns {Line} the part that is not scrolled out of its panel */
function scrolledIntoSight(line) {
  const panel = line.element.closest(".prose, #list, dialog");
  return panel ? { ...line, box: common(line.box, panel.getBoundingClientRect()) } : line;
}

/** @param {Line} line */
function isCut({ text, element, box }) {
  const frames = [element.closest("#subject, #state, #note"), element.closest("button"), element.closest("header, #picture, #controls, body")];
  const sticksOut = (/** @type {Element | null} */ frame) => {
    const inside = frame ? common(box, frame.getBoundingClientRect()) : box;
    return inside.width < box.width - 1 || inside.height < box.height - 1;
  };
  const endsInDots = element.closest("#labels") !== null && /[a-z,] ?…$/.test(text);
  return endsInDots || (box.height > 0 && frames.some(sticksOut));
}

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** A letter that the page's own font lacks takes the width that the next font gives it. @param {string} letter */
function isBorrowed(letter) {
  const widths = ["monospace", "serif", "sans-serif"].map((next) => {
    ruler.font = `100px "Page Inter", ${next}`;
    return ruler.measureText(letter).width;
  });
  return new Set(widths).size > 1;
}

/** @param {Element} run of words that are to stay on one line, if they fit one */
function isBrokenNeedlessly(run) {
  if (run.getBoundingClientRect().height < 1.5 * parseFloat(getComputedStyle(run).lineHeight)) {
    return false;
  }
  const whole = /** @type {HTMLElement} */ (run.cloneNode(true));
  whole.style.cssText = "position: fixed; white-space: nowrap";
  run.after(whole);
  const { width } = whole.getBoundingClientRect();
  whole.remove();
  return width <= (run.closest("p, button")?.clientWidth ?? Infinity);
}

/** @returns {string[]} whatever text is too small, cut off or covered */
function faultsOfText() {
  const leastSize = 14;
  const lines = elementsInSight("*").flatMap(linesOf).map(scrolledIntoSight);
  const letters = [...new Set(lines.flatMap((line) => [...line.text]))];
  const faults = letters.filter((letter) => /[─-▟]/.test(letter) || isBorrowed(letter)).map((letter) => `the font lacks ${letter}`);
  lines.forEach((line, i) => {
    if (parseFloat(getComputedStyle(line.element).fontSize) < leastSize) {
      faults.push(`"${line.text}" is too small`);
    }
    if (isCut(line)) {
      faults.push(`"${line.text}" is cut`);
    }
    for (const other of lines.slice(0, i)) {
      if (overlap(line.box, other.box)) {
        faults.push(`"${line.text}" covers "${other.text}"`);
      }
    }
  });
  return [...faults, ...elementsInSight(".unbroken").filter(isBrokenNeedlessly).map((run) => `"${run.textContent}" is broken`)];
}

/** Cards may share one path. @returns {DOMRect[]} */
function boxesOfCards() {
  return elementsInSight("path.tint.faint").flatMap((path) => (path.getAttribute("d") ?? "").split(/(?=M)/).map((outline) => {
    const card = /** @type {Element} */ (path.cloneNode());
    card.setAttribute("d", outline);
    path.after(card);
    const box = card.getBoundingClientRect();
    card.remove();
    return box;
  }));
}

/** @param {DOMRect} card @returns {number} the height in it that nothing takes */
function blankHeight(card) {
  const contents = elementsInSight("path:not(.tint), canvas, #labels > span, .prose").map((e) => common(e.getBoundingClientRect(), card));
  let [blank, reached] = [0, card.top];
  for (const box of contents.filter(({ width, height }) => width > 0 && height > 0).sort((a, b) => a.top - b.top)) {
    blank += Math.max(box.top - reached, 0);
    reached = Math.max(reached, box.bottom);
  }
  return blank + card.bottom - reached;
}

/** @returns {string[]} whatever scrolls, though it has room */
function faultsOfScrolling() {
  const linesOfMargins = 2;
  const page = document.documentElement;
  const faults = page.scrollHeight > innerHeight || page.scrollWidth > innerWidth ? ["the page scrolls"] : [];
  for (const prose of elementsInSight(".prose").filter((e) => e.scrollHeight > e.clientHeight + 1)) {
    const card = boxesOfCards().find((box) => overlap(box, prose.getBoundingClientRect()));
    if (card && blankHeight(card) > linesOfMargins * parseFloat(getComputedStyle(prose).lineHeight)) {
      faults.push(`"${prose.textContent}" scrolls, though its panel has room`);
    }
  }
  return faults;
}

/** @returns {string[]} the controls that are too small for a finger */
function faultsOfTargets() {
  const leastSide = 44;
  return elementsInSight("a, button, input").flatMap((control) => {
    const { width, height } = control.getBoundingClientRect();
    return Math.min(width, height) < leastSide - 0.1 ? [`"${control.textContent}" is ${width} by ${height}`] : [];
  });
}

/** Nothing is measured on its way. */
function faultsOfLayout() {
  document.getAnimations().forEach((glide) => glide.finish());
  return [...faultsOfText(), ...faultsOfScrolling(), ...faultsOfTargets()];
}

/** @returns {string[]} */
function labelsAtHand() {
  return [...document.querySelectorAll("#at-hand button")].map((button) => button.textContent ?? "");
}

/** @returns {{screen: string, box: DOMRect}} where the picture is. The switches count as a screen of their own. */
function placeOfPicture() {
  const screen = `${document.querySelector("nav [aria-current]")?.id} ${document.querySelectorAll("[aria-pressed]").length}`;
  return { screen, box: /** @type {Element} */ (document.querySelector("#picture")).getBoundingClientRect().toJSON() };
}

/** Presses any button that is in sight, or under More. @param {number} share from 0 to 1, which picks it @returns {string} its label */
function pressAButton(share) {
  const hidden = document.querySelector("dialog[open]") ? [] : document.querySelectorAll("#further button");
  const buttons = [...elementsInSight("button"), ...hidden].filter((button) => !button.matches("[aria-disabled]"));
  const button = /** @type {HTMLElement} */ (buttons[Math.floor(share * buttons.length)]);
  const label = button.getAttribute("aria-label") ?? button.textContent ?? "";
  button.click();
  return label;
}

function placesOfFixedButtons() {
  return JSON.stringify([...document.querySelectorAll("#fixed button")].map((button) => button.getBoundingClientRect()));
}

/** A timer would also wait for the program's next work, such as the computer's move. @param {() => void} task */
function firstAfterPainting(task) {
  Reflect.get(globalThis, "scheduler").postTask(task, { priority: "user-blocking" });
}

/** @returns {Promise<number>} the milliseconds from the next tap until its answer has been painted */
function timeNextTap() {
  return new Promise((done) => {
    addEventListener("pointerup", (tap) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => firstAfterPainting(() => done(performance.now() - tap.timeStamp)));
      });
      observer.observe(/** @type {Element} */ (document.querySelector("#picture")), { subtree: true, childList: true, attributes: true });
    }, { once: true, capture: true });
  });
}

/** @returns {Promise<number>} the milliseconds from the next tap until other pixels have been painted */
function timeNextPicture() {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const sumOf = (/** @type {ImageData} */ image) => new Uint32Array(image.data.buffer).reduce((sum, colour) => sum + colour, 0);
  const before = sumOf(context.getImageData(0, 0, canvas.width, canvas.height));
  return new Promise((done) => {
    addEventListener("pointerup", (tap) => {
      context.putImageData = (/** @type {ImageData} */ image) => {
        CanvasRenderingContext2D.prototype.putImageData.apply(context, [image, 0, 0, 0, 0, image.width, image.height]);
        if (sumOf(image) !== before) {
          requestAnimationFrame(() => firstAfterPainting(() => done(performance.now() - tap.timeStamp)));
        }
      };
    }, { once: true, capture: true });
  });
}

/** @param {number} milliseconds @returns {Promise<number[]>} the times between frames */
async function timeFrames(milliseconds) {
  const gaps = [];
  const start = await new Promise(requestAnimationFrame);
  for (let last = start; last - start < milliseconds; ) {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}
