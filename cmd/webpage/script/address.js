// The address, the browser's history, and the links to the screens.

/** @type {ScreenName[]} */
const screenNames = ["watch", "lab", "life", "game", "nim"];

/** @param {ScreenName} name */
const linkKey = (name) => `owari/link/${name}`;

const address = {
  /** @type {ScreenPlace | null} what the program has told last; null once the browser has gone to another address */
  place: null,
  /** @type {string[]} the addresses under the layers that are open, where this page has put those into the history */
  under: [],
  /** The address bar has one that will not open. It stays, to be corrected, until the user goes on from the usual start. */
  isWrong: false,
  /** The page itself has gone back, to close a layer. */
  isGoingBack: false,
  /** @type {number | undefined} */
  timer: undefined,
};

/** In a frame with no address of its own, # alone would be the host's. @param {string} text */
const wholeAddress = (text) => new URL(text, location.href).href;

/** @param {"pushState" | "replaceState"} method @param {string} text @returns {boolean} whether it is there */
function putInHistory(method, text) {
  try {
    history[method](null, "", wholeAddress(text));
    return true;
  } catch {
    return false; // a sandboxed frame has no history, and the screen works without
  }
}

/** Safari refuses many addresses in a row, so after one the next waits a moment. */
function writeAddress() {
  const quietTime = 350;
  clearTimeout(address.timer);
  address.timer = undefined;
  if (address.place && address.place.text !== location.hash && !address.isWrong && !address.isGoingBack) {
    if (putInHistory("replaceState", address.place.text)) {
      address.timer = setTimeout(writeAddress, quietTime);
    }
  }
}

/** @param {ScreenPlace} left @param {ScreenPlace} place */
function isNewStop(left, place) {
  if (place.screen !== left.screen || place.layers > left.layers) {
    return true;
  }
  return (left.layers === 0 || left.isReturnedTo) && place.stop !== left.stop;
}

/** @param {ScreenPlace} left @param {ScreenPlace} place */
function moveInHistory(left, place) {
  if (address.isGoingBack) {
    return;
  }
  if (address.isWrong || isNewStop(left, place)) {
    writeAddress();
    const isPushed = putInHistory("pushState", place.text);
    address.under = isPushed && place.layers > left.layers ? [...address.under, left.text] : [];
  } else if (place.layers < left.layers && address.under.pop() === place.text) {
    address.isGoingBack = true;
    history.back();
  }
  address.isWrong = false;
}

/** @param {string} json of the ScreenPlace of the screen in front */
function setPlace(json) {
  const place = /** @type {ScreenPlace} */ (JSON.parse(json));
  if (place.text === address.place?.text) {
    return;
  }
  if (address.place) {
    complain("");
    moveInHistory(address.place, place);
  }
  address.place = place;
  if (address.timer === undefined) {
    writeAddress();
  }
  setLinks(place);
}

/** @param {string} why */
function refuseAddress(why) {
  complain(why);
  address.isWrong = true;
}

/** Each link leads back to where its screen was left. A quiz goes with each link, and has no games. @param {ScreenPlace} place */
function setLinks(place) {
  byId(place.screen).setAttribute("href", place.text);
  for (const name of screenNames) {
    const link = byId(name);
    const isGame = name === "game" || name === "nim";
    const [, rest, quiz] = /^(.*?)(&quiz(?:&answer)?)?$/.exec(link.getAttribute("href") ?? "") ?? [];
    link.setAttribute("href", place.isQuiz && !isGame ? `${rest}${quiz ?? "&quiz"}` : rest ?? "");
    link.hidden = place.isQuiz && isGame;
    link.ariaCurrent = name === place.screen ? "page" : null;
  }
  try {
    sessionStorage.setItem(linkKey(place.screen), place.text);
  } catch {
    // Without storage, a reload leads the links to the usual starts.
  }
}

function restoreLinks() {
  try {
    for (const name of screenNames) {
      const text = sessionStorage.getItem(linkKey(name));
      if (text?.startsWith("#")) {
        byId(name).setAttribute("href", text);
      }
    }
  } catch {
    // Without storage they lead to the usual starts.
  }
}

/** A browser reloads the address that it had before the page caught up, while the screen's link has the step that was left. */
function addressAtLoad() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const withoutTime = (/** @type {string} */ text) => text.replace(/&(step=\d+|beat=\d+|landed)/g, "");
  const links = screenNames.map((name) => byId(name).getAttribute("href") ?? "");
  const left = links.find((link) => withoutTime(link) === withoutTime(location.hash));
  return load?.type === "reload" && left ? left : location.hash;
}

async function copyLink() {
  const link = wholeAddress(address.place?.text ?? "");
  try {
    await navigator.clipboard.writeText(link);
    send({ kind: "copied" });
  } catch {
    send({ kind: "uncopied", text: link });
  }
}

/**
 * @param {(text: string, isLink: boolean) => void} open is told the address now, and whenever the user changes it
 * @param {() => void} catchUp sets the place to which the screen has played
 */
function onAddress(open, catchUp) {
  restoreLinks();
  for (const name of screenNames) {
    byId(name).addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) {
        return;
      }
      event.preventDefault();
      picture.focus({ preventScroll: true });
      if (name !== address.place?.screen) {
        program.listener = null; // the screen that is left shows no more frames
        open(byId(name).getAttribute("href") ?? "", true);
      }
    });
  }
  addEventListener("popstate", () => {
    if (address.isGoingBack) {
      address.isGoingBack = false;
      writeAddress();
      return;
    }
    if (address.under.pop() === location.hash) { // Back closes a layer as Esc does, and so keeps what was made there
      address.place = null;
      send({ kind: "key", text: "Escape" });
      return;
    }
    Object.assign(address, { place: null, under: [], isWrong: false });
    program.listener = null;
    complain("");
    open(location.hash, false);
  });
  addEventListener("beforeunload", () => {
    catchUp();
    writeAddress();
  });
  open(addressAtLoad(), false);
}
