// The scripts show frames and pass on input. All else is done by the Go program, which calls
// owariScreen from render/internal/ui, and owariPage from cmd/webpage/program.

/** @param {string} json of a View @param {Uint8Array[]} levels of its pixels, and last of its download */
function showView(json, levels) {
  const view = /** @type {View} */ (JSON.parse(json));
  program.view = view;
  setText(byId("subject"), view.subject);
  setText(byId("state"), view.state);
  setPart(byId("note"), view.note);
  setText(byId("spoken"), view.spoken);
  showPicture(view);
  showPixels(view.pixels ?? [], levels);
  showControls(view);
  showHelp(view.help);
  showPrompt(view.prompt);
  const lastLevels = levels.at(-1);
  if (view.download && lastLevels) {
    savePixels(view.download, lastLevels);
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
  /** @param {((input: string) => void) | null} listener */
  listen(listener) {
    program.listener = listener;
  },
  /** @param {() => void} resume is called once the browser has had its turn */
  later(resume) {
    waiting.push(resume);
    turns.port2.postMessage(null);
  },
};

const owariPage = {
  onAddress, setAddress, markLink, setQuiz, complain, loadTable, storeTable,
  wantsLessMotion: () => lessMotion.matches,
};

async function unpackProgram() {
  const text = atob(byId("program").textContent ?? "");
  const zipped = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    zipped[i] = text.charCodeAt(i);
  }
  return new Response(new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function openPage() {
  byId("loading").hidden = true;
  byId("links").hidden = false;
  byId("screen").hidden = false;
  mixPalette();
  fitPicture();
  new ResizeObserver(fitPicture).observe(byId("room"));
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
  Object.assign(globalThis, { owariScreen, owariPage });
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(await unpackProgram(), go.importObject);
  openPage();
  await go.run(instance);
}

runProgram().then(
  () => complain("The program has stopped. Reload the page to go on."),
  (error) => complain(`The program cannot run in this browser: ${error}`),
);
