// The scripts show frames and pass on input. All else is done by the Go program, which calls
// owariScreen from render/internal/ui, and owariPage from cmd/webpage/program.

/** @param {string} json of a View @param {Uint8Array[]} levels of its pixels, and last the colours of its download */
function showView(json, levels) {
  const view = /** @type {View} */ (JSON.parse(json));
  program.view = view;
  setText(byId("subject"), view.subject);
  setText(byId("state"), view.state);
  setPart(byId("note"), view.note);
  setText(byId("spoken"), view.spoken);
  showPicture(view);
  showPixels(view.pixels ?? [], levels);
  showProse(view.prose ?? []);
  showControls(view);
  showHelp(view.help);
  showPrompt(view.prompt);
  if (view.wantsLink) {
    void copyLink();
  }
  const lastBytes = levels.at(-1);
  if (view.download && lastBytes) {
    savePNG(view.download, lastBytes);
  }
}

/** Unlike a timer, a message comes at once in a hidden tab too. */
const turns = new MessageChannel();
/** @type {(() => void)[]} */
const waiting = [];
turns.port1.onmessage = () => waiting.shift()?.();

/** @param {string} text empty for none */
function complain(text) {
  setText(byId("complaint"), text);
  byId("complaint").hidden = text === "";
}

const owariScreen = {
  size: grid,
  show: showView,
  /** The screen that listens is the one in front. @param {Listener} listener */
  listen(listener) {
    program.listener = listener;
    dialogById("sheet").close();
  },
  /** @param {Listener} listener */
  isListening: (listener) => program.listener === listener,
  /** @param {Listener} listener */
  stopListening(listener) {
    if (program.listener === listener) {
      program.listener = null;
    }
  },
  /** @param {() => void} resume is called once the browser has had its turn */
  later(resume) {
    waiting.push(resume);
    turns.port2.postMessage(null);
  },
};

const owariPage = {
  onAddress, setPlace, refuseAddress, complain, loadTable, storeTable, loadFinds, storeFinds,
  wantsLessMotion: () => lessMotion.matches,
};

/** Five characters are four bytes, as build.go packs them. @param {string} text */
function fromAscii85(text) {
  const digitAt = (/** @type {number} */ i) => (i >= text.length ? 84 : (text[i] === "~" ? 60 : text.charCodeAt(i)) - 33);
  const words = new DataView(new ArrayBuffer(4 * Math.ceil(text.length / 5)));
  for (let i = 0; i < text.length; i += 5) {
    words.setUint32((i / 5) * 4, (((digitAt(i) * 85 + digitAt(i + 1)) * 85 + digitAt(i + 2)) * 85 + digitAt(i + 3)) * 85 + digitAt(i + 4));
  }
  return new Uint8Array(words.buffer, 0, Math.floor((text.length * 4) / 5));
}

async function unpackProgram() {
  const zipped = fromAscii85(byId("program").textContent ?? "");
  return new Response(new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function openPage() {
  byId("loading").hidden = true;
  byId("links").hidden = false;
  byId("screen").hidden = false;
  mixPalette();
  fitPicture();
  new ResizeObserver(fitPicture).observe(byId("room"));
  followPixelRatio();
  matchMedia("screen and (prefers-color-scheme: dark)").addEventListener("change", () => {
    mixPalette();
    send({ kind: "resize" });
  });
  listenToKeys();
  listenToPointer();
  listenToDialogs();
  listenToStorage();
}

async function runProgram() {
  byId("loading").lastElementChild?.remove(); // the script does run
  if (typeof WebAssembly === "undefined") {
    throw new Error("it has no WebAssembly, or a strict security setting has switched that off. Allow it for this page, or try another browser.");
  }
  Object.assign(globalThis, { owariScreen, owariPage });
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(await unpackProgram(), go.importObject);
  await Promise.allSettled([...document.fonts].map((face) => face.load())); // for the buttons are measured
  openPage();
  await go.run(instance);
}

runProgram().then(
  () => complain("The program has stopped. Reload the page to go on."),
  (error) => {
    byId("loading").hidden = true;
    complain(`The program cannot run in this browser: ${error instanceof Error ? error.message : error}`);
  },
);
