// The page's script paints cells and passes on input. All else is done by the Go program,
// which calls owariScreen from render/internal/ui, and owariPage from cmd/webpage/program.

/**
 * @typedef {{text: string, cells: number, colour: string, ground: string, bold: boolean, reverse: boolean}} Run
 * @typedef {{kind: "key" | "paste", text: string}
 *   | {kind: "pointer", x: number, y: number, buttons: number}
 *   | {kind: "wheel up" | "wheel down" | "resize"}} Input
 * @typedef {(input: Input) => void} Listener
 */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const screen = element("screen");
const cell = { width: 12, height: 23 };
/** @type {Listener | null} */
let listener = null;

// Painting

/** Blocks are painted as grounds, because those of a font leave seams. From the bottom, in eighths: */
const blocks = "▁▂▃▄▅▆▇█";

/** @param {string} line @returns {Run} */
function parseRun(line) {
  const [text = "", cells, colour = "", ground = "", bold, reverse] = line.split("\t");
  return { text, cells: Number(cells), colour, ground, bold: bold === "true", reverse: reverse === "true" };
}

/** @param {Run} run */
function spanOf(run) {
  const span = document.createElement("span");
  let colour = run.colour || "var(--ink)";
  let ground = run.ground || "transparent";
  if (run.reverse) {
    [colour, ground] = [run.ground || "var(--paper)", colour];
  }
  const eighths = blocks.indexOf(run.text.charAt(0)) + 1;
  if (eighths > 0 || run.text.startsWith("▀")) {
    const [direction, share] = eighths > 0 ? ["top", eighths * 12.5] : ["bottom", 50];
    ground = `linear-gradient(to ${direction}, ${colour} ${share}%, ${ground} ${share}%)`;
    colour = "transparent";
  }
  span.textContent = run.text;
  span.style.width = `${run.cells * cell.width}px`;
  span.style.color = colour;
  span.style.background = ground;
  span.style.fontWeight = run.bold ? "bold" : "";
  return span;
}

const owariScreen = {
  columns: 80,
  rows: 24,
  usesTab: false,
  /** @param {Listener | null} next */
  listen(next) {
    listener = next;
  },
  /** @param {number} y @param {string} runs a line each */
  paint(y, runs) {
    screen.children[y]?.replaceChildren(...runs.split("\n").map(parseRun).map(spanOf));
  },
};

/** Cells are whole pixels, and shrink until 80 by 24 of them fit. */
function fit() {
  const [widest, narrowest, aspect, padding] = [12, 4, 1.92, 18];
  const [width, height] = [screen.clientWidth, screen.clientHeight - padding];
  cell.width = Math.max(Math.floor(Math.min(widest, width / 80, height / 24 / aspect)), narrowest);
  cell.height = Math.floor(cell.width * aspect);
  screen.style.setProperty("--cell", `${cell.width}px`);
  screen.style.setProperty("--row", `${cell.height}px`);
  owariScreen.columns = Math.max(Math.floor(width / cell.width), 1);
  owariScreen.rows = Math.max(Math.floor(height / cell.height), 1);
  screen.replaceChildren(...Array.from({ length: owariScreen.rows }, () => document.createElement("div")));
  listener?.({ kind: "resize" });
}

// Input. Whatever comes with Ctrl, Alt or Command, and the mouse with Shift, is left to the browser.

const namedKeys = /^(Arrow\w+|Page(Up|Down)|Home|End|Enter|Escape|Backspace|Delete)$/;

/** @param {KeyboardEvent} event */
function isForProgram(event) {
  const isCharacter = [...event.key].length === 1;
  // Many keyboards type @ and [ with AltGr, or on a Mac with Option.
  const isComposed = event.getModifierState("AltGraph") || (event.altKey && !event.ctrlKey && /^[@[\]]$/.test(event.key));
  if (event.ctrlKey || event.altKey || event.metaKey) {
    return isCharacter && isComposed && !event.metaKey;
  }
  if (event.target instanceof HTMLAnchorElement && (event.key === "Enter" || event.key === "Tab")) {
    return false;
  }
  return isCharacter || namedKeys.test(event.key) || (event.key === "Tab" && owariScreen.usesTab && !event.shiftKey);
}

document.addEventListener("keydown", (event) => {
  if (isForProgram(event)) {
    event.preventDefault();
    listener?.({ kind: "key", text: event.key });
  }
});

document.addEventListener("paste", (event) => {
  listener?.({ kind: "paste", text: event.clipboardData?.getData("text") ?? "" });
});

/** @param {PointerEvent} event */
function point(event) {
  const corner = (screen.firstElementChild ?? screen).getBoundingClientRect();
  const x = Math.floor((event.clientX - corner.left) / cell.width);
  const y = Math.min(Math.floor((event.clientY - corner.top) / cell.height), owariScreen.rows - 1);
  listener?.({ kind: "pointer", x, y, buttons: event.buttons });
}

screen.addEventListener("pointerdown", (event) => {
  if (!event.shiftKey) {
    screen.setPointerCapture(event.pointerId); // the span under the pointer may be gone by the next frame
    screen.focus();
    point(event);
  }
});
screen.addEventListener("pointermove", (event) => {
  if (screen.hasPointerCapture(event.pointerId)) {
    point(event);
  }
});
screen.addEventListener("pointerup", point);
screen.addEventListener("pointercancel", point);
for (const kind of /** @type {const} */ (["mousedown", "contextmenu"])) {
  screen.addEventListener(kind, (event) => {
    if (!event.shiftKey) {
      event.preventDefault();
    }
  });
}

let wheeled = 0;
screen.addEventListener("wheel", (event) => {
  const notch = 50; // pixels, which a touchpad sends a few at a time
  if (event.ctrlKey || event.metaKey) {
    return;
  }
  wheeled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : notch * event.deltaY;
  if (Math.abs(wheeled) >= notch) {
    listener?.({ kind: wheeled < 0 ? "wheel up" : "wheel down" });
    wheeled = 0;
  }
}, { passive: true });

// The address, the links and the storage

const storageKey = "owari/kept-patterns.csv";

/** @param {string} name */
const linkKey = (name) => `owari/link/${name}`;

const owariPage = {
  /** @param {(address: string) => void} open is told the address now, and whenever the user changes it */
  onAddress(open) {
    window.addEventListener("hashchange", (event) => open(new URL(event.newURL).hash));
    open(location.hash);
  },
  /** Each link leads back to where its screen was left. @param {string} name @param {string} address */
  setAddress(name, address) {
    element(name).setAttribute("href", address);
    owariPage.choose(name);
    try {
      history.replaceState(null, "", address);
      sessionStorage.setItem(linkKey(name), address);
    } catch {
      // Safari refuses many changes in a row; the next one will do. Storage may be switched off.
    }
  },
  /** @param {string} name */
  choose(name) {
    document.querySelector("[aria-current]")?.removeAttribute("aria-current");
    element(name).setAttribute("aria-current", "page");
    screen.focus();
  },
  /** @param {string} text empty for none */
  complain(text) {
    element("complaint").textContent = text;
    element("complaint").hidden = text === "";
  },
  load() {
    try {
      return localStorage.getItem(storageKey) ?? "";
    } catch {
      return "";
    }
  },
  /** @param {string} table */
  store(table) {
    try {
      localStorage.setItem(storageKey, table);
    } catch {
      return false;
    }
    offerDownload();
    return true;
  },
};

/** After a reload, the links still lead to the games that were left. */
function restoreLinks() {
  try {
    for (const link of document.querySelectorAll("nav a")) {
      const address = sessionStorage.getItem(linkKey(link.id));
      if (address?.startsWith("#")) {
        link.setAttribute("href", address);
      }
    }
  } catch {
    // Without storage they lead to the usual starts.
  }
}

function offerDownload() {
  const table = owariPage.load();
  element("download").hidden = table === "";
  element("download").setAttribute("href", `data:text/csv;charset=utf-8,${encodeURIComponent(table)}`);
}

// Starting

/** @param {string} id */
function unpack(id) {
  const zipped = Uint8Array.from(atob(element(id).textContent ?? ""), (character) => character.charCodeAt(0));
  return new Response(new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

try {
  Object.assign(globalThis, { owariScreen, owariPage });
  document.fonts.add(new FontFace("Screen", await unpack("font")));
  document.fonts.add(new FontFace("Screen", await unpack("bold-font"), { weight: "bold" }));
  fit();
  new ResizeObserver(fit).observe(screen);
  window.addEventListener("storage", offerDownload);
  offerDownload();
  restoreLinks();
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(await unpack("program"), go.importObject);
  await go.run(instance);
  owariPage.complain("The program has stopped. Reload the page to go on.");
} catch (error) {
  owariPage.complain(`The program cannot run in this browser: ${error}`);
}

export {};
