// Keys and pasted text. Tab, and whatever comes with Ctrl, Alt or Command, is left to the browser.

const namedKeys = /^(Arrow(Left|Right|Up|Down)|Page(Up|Down)|Enter|Escape)$/;

/** @param {KeyboardEvent} event */
function isForProgram(event) {
  const isCharacter = [...event.key].length === 1;
  // Many keyboards type @ and [ with AltGr, or on a Mac with Option.
  const isComposed = event.getModifierState("AltGraph") || (event.altKey && !event.ctrlKey && /^[@[\]]$/.test(event.key));
  if (event.ctrlKey || event.altKey || event.metaKey) {
    return isCharacter && isComposed && !event.metaKey;
  }
  const scrollsProse = event.target instanceof Element && event.target.matches(".prose") && /^(Arrow|Page)(Up|Down)$/.test(event.key);
  const isOnControl = event.target instanceof Element && event.target.matches("a, button");
  if (scrollsProse || (isOnControl && (event.key === "Enter" || event.key === " "))) {
    return false;
  }
  return isCharacter || namedKeys.test(event.key);
}

/** A letter of another alphabet stands for the Latin one on the same key. @param {KeyboardEvent} event */
function keyNameOf(event) {
  const latin = /^Key([A-Z])$/.exec(event.code)?.[1];
  if (latin && /^\P{ASCII}$/u.test(event.key)) {
    return event.shiftKey ? latin : latin.toLowerCase();
  }
  return event.key;
}

function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}

function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    if (!isDialogOpen() && isForProgram(event)) {
      event.preventDefault();
      if (event.key.startsWith("Arrow")) { // it chooses something there, which Enter is then to act on
        picture.focus({ preventScroll: true });
      }
      send({ kind: "key", text: keyNameOf(event) });
    }
  });
  document.addEventListener("paste", (event) => {
    if (!isDialogOpen()) {
      event.preventDefault();
      send({ kind: "paste", text: event.clipboardData?.getData("text") ?? "" });
    }
  });
}
