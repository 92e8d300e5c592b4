// The address, the browser's history, and the links to the screens.

/** @type {ScreenName[]} */
const screenNames = ["watch", "lab", "life", "game", "nim"];

/** @param {ScreenName} name */
const linkKey = (name) => `owari/link/${name}`;

/** @type {{address: string, isNewPlace: boolean} | null} */
let unwritten = null;
/** @type {number | undefined} */
let quietTimer;

/** @param {string} address @param {boolean} isNewPlace Back is to return to the one before */
function putInHistory(address, isNewPlace) {
  const whole = new URL(address, location.href); // in a frame with no address of its own, # alone would be the host's
  try {
    history[isNewPlace ? "pushState" : "replaceState"](null, "", whole);
  } catch {
    // A sandboxed frame has no history. The screen works without.
  }
}

/** Safari refuses many addresses in a row, so after one the next waits a moment. */
function writeAddress() {
  const quietTime = 350;
  clearTimeout(quietTimer);
  quietTimer = undefined;
  if (unwritten) {
    putInHistory(unwritten.address, unwritten.isNewPlace);
    unwritten = null;
    quietTimer = setTimeout(writeAddress, quietTime);
  }
}

/** Each link leads back to where its screen was left. @param {ScreenName} name @param {string} address @param {boolean} isNewPlace */
function setAddress(name, address, isNewPlace) {
  byId(name).setAttribute("href", address);
  markLink(name);
  unwritten = { address, isNewPlace: isNewPlace || (unwritten?.isNewPlace ?? false) };
  if (quietTimer === undefined) {
    writeAddress();
  }
  try {
    sessionStorage.setItem(linkKey(name), address);
  } catch {
    // Without storage, a reload leads the links to the usual starts.
  }
}

/** @param {string} address @param {(isCopied: boolean) => void} answer */
async function copyLink(address, answer) {
  try {
    await navigator.clipboard.writeText(new URL(address, location.href).href);
    answer(true);
  } catch {
    putInHistory(address, false);
    answer(false);
  }
}

/** @param {ScreenName} name */
function markLink(name) {
  byId("links").querySelector("[aria-current]")?.removeAttribute("aria-current");
  byId(name).setAttribute("aria-current", "page");
}

/** A quiz goes with each link, and has no games. @param {boolean} isQuiz */
function setQuiz(isQuiz) {
  for (const name of screenNames) {
    const isGame = name === "game" || name === "nim";
    const address = (byId(name).getAttribute("href") ?? "").replace(/&quiz$/, "");
    byId(name).hidden = isQuiz && isGame;
    byId(name).setAttribute("href", isQuiz && !isGame ? `${address}&quiz` : address);
  }
}

function restoreLinks() {
  try {
    for (const name of screenNames) {
      const address = sessionStorage.getItem(linkKey(name));
      if (address?.startsWith("#")) {
        byId(name).setAttribute("href", address);
      }
    }
  } catch {
    // Without storage they lead to the usual starts.
  }
}

/** @param {(address: string) => void} open is told the address now, and whenever the user changes it */
function onAddress(open) {
  restoreLinks();
  for (const name of screenNames) {
    byId(name).addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) {
        return;
      }
      event.preventDefault();
      picture.focus({ preventScroll: true });
      if (!byId(name).hasAttribute("aria-current")) {
        const address = byId(name).getAttribute("href") ?? "";
        writeAddress();
        putInHistory(address, true);
        open(address);
      }
    });
  }
  addEventListener("hashchange", (event) => {
    unwritten = null;
    open(new URL(event.newURL).hash);
  });
  addEventListener("beforeunload", writeAddress);
  open(location.hash);
}
