// What all the scripts need: the elements of the page, and the way to the program.

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function dialogById(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/**
 * Text is never read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} text @param {string} [className]
 */
function newElement(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** An equal text is left alone, so that it stays selected and is not read out again. @param {Element} element @param {string} text */
function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** @type {WeakMap<Element, string>} */
const lastShown = new WeakMap();

/** Reports whether an element is to show other data than last time. @param {Element} element @param {object | string | null} data */
function hasChanged(element, data) {
  const text = typeof data === "string" ? data : JSON.stringify(data);
  const changed = lastShown.get(element) !== text;
  lastShown.set(element, text);
  return changed;
}

/** @type {{listener: Listener | null, view: View | null}} */
const program = { listener: null, view: null };

/** @param {PageInput} input */
function send(input) {
  program.listener?.(JSON.stringify(input));
}

/** @param {Blob} contents @param {string} name */
function saveFile(contents, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
