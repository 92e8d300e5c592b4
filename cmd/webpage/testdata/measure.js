// Measurements that the tests take in the page.

/** @param {Element} element */
function isInSight(element) {
  return element.checkVisibility() && element.getBoundingClientRect().width > 1;
}

/** @param {Element} element */
function ownText(element) {
  return [...element.childNodes].map((node) => (node instanceof Text ? node.data : "")).join("").trim();
}

/** @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  const [across, down] = [Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)];
  return across > 1 && down > a.height / 3;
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

/** @returns {string[]} whatever is too small, cut off or covered */
function faultsOfLayout() {
  const [leastText, leastTarget] = [14, 44];
  const faults = [];
  for (const element of [...document.body.querySelectorAll("*")].filter(isInSight)) {
    const [box, text] = [element.getBoundingClientRect(), ownText(element)];
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (text !== "" && size < leastText) {
      faults.push(`"${text}" has ${size} px`);
    }
    if (text !== "" && (box.left < -1 || box.right > innerWidth + 1)) {
      faults.push(`"${text}" is outside the window`);
    }
    if (/[─-▟]/.test(text)) {
      faults.push(`"${text}" has a box or a block`);
    }
    if ([...new Set(text)].some(isBorrowed)) {
      faults.push(`"${text}" has a letter that the font lacks`);
    }
    if (element.matches("a, button, input") && Math.min(box.width, box.height) < leastTarget - 0.1) {
      faults.push(`"${element.textContent}" is ${box.width} by ${box.height}`);
    }
    if (element.matches("button") && element.scrollWidth > element.clientWidth + 1) {
      faults.push(`"${element.textContent}" is wider than its button`);
    }
  }
  const labels = [...document.querySelectorAll("#labels > span")];
  labels.forEach((label, i) => {
    const covered = labels.slice(0, i).find((other) => overlap(label.getBoundingClientRect(), other.getBoundingClientRect()));
    if (covered) {
      faults.push(`"${label.textContent}" covers "${covered.textContent}"`);
    }
  });
  for (const run of document.querySelectorAll(".unbroken")) {
    const box = run.getBoundingClientRect();
    if (box.height > 1.5 * parseFloat(getComputedStyle(run).lineHeight)) {
      faults.push(`"${run.textContent}" is broken`);
    }
  }
  if (document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth) {
    faults.push("the page scrolls");
  }
  return faults;
}

/** @param {string} words of a paragraph that must not be scrolled out of its panel */
function isWhollyInSight(words) {
  return [...document.querySelectorAll(".prose p")].filter((p) => p.textContent?.includes(words)).some((p) => {
    const [box, panel] = [p.getBoundingClientRect(), /** @type {Element} */ (p.parentElement).getBoundingClientRect()];
    return box.top >= panel.top - 1 && box.bottom <= panel.bottom + 1;
  });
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
