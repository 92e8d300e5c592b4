// The three dialogs: More, the help, and the prompt. The program opens and closes the last two.

const field = /** @type {HTMLInputElement} */ (byId("field"));

/** @param {HTMLDialogElement} dialog @param {boolean} isOpen */
function setOpen(dialog, isOpen) {
  if (isOpen && !dialog.open) {
    dialog.showModal();
  } else if (!isOpen && dialog.open) {
    dialog.close();
  }
}

/** @param {HelpView["rows"][number]} row */
function newHelpRow(row) {
  const item = document.createElement("li");
  item.appendChild(newElement("p", row.help)).append(newElement("kbd", row.keys));
  for (const button of row.buttons ?? []) {
    assignKey(item.appendChild(newElement("button", "")), { ...button, repeats: false });
  }
  return item;
}

/** @param {HelpView | null} help */
function showHelp(help) {
  if (hasChanged(byId("help"), help) && help) {
    setProse(byId("about"), help.about);
    byId("help-rows").replaceChildren(...help.rows.map(newHelpRow));
  }
  setOpen(dialogById("help"), help !== null);
}

/** @param {PromptView | null} prompt */
function showPrompt(prompt) {
  if (hasChanged(field, prompt && [prompt.label, prompt.text]) && prompt) {
    field.value = prompt.text;
    field.inputMode = prompt.wantsCount ? "numeric" : "text";
    byId("earlier").replaceChildren(...prompt.earlier.map((text) => new Option(text)).reverse());
  }
  if (prompt) {
    setText(byId("question"), prompt.label);
    setPart(byId("advice"), prompt.note);
  }
  setOpen(dialogById("prompt"), prompt !== null);
}

/** Its button, Esc and a tap beside it all leave a dialog. @param {string} id @param {string} buttonId @param {() => void} leave */
function onLeaving(id, buttonId, leave) {
  const dialog = dialogById(id);
  byId(buttonId).addEventListener("click", leave);
  dialog.addEventListener("cancel", leave);
  /** @param {MouseEvent} event */
  const isBeside = (event) => {
    const box = dialog.getBoundingClientRect();
    return event.clientX < box.left || event.clientX > box.right || event.clientY < box.top || event.clientY > box.bottom;
  };
  let wasPressedBeside = false; // a drag that selects text may end there too
  dialog.addEventListener("pointerdown", (event) => {
    wasPressedBeside = isBeside(event);
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog && wasPressedBeside && isBeside(event) && id !== "prompt") { // which would lose what has been typed
      leave();
    }
  });
}

function listenToDialogs() {
  const escape = () => send({ kind: "key", text: "Escape" });
  onLeaving("help", "help-close", escape);
  onLeaving("prompt", "cancel", escape);
  onLeaving("sheet", "sheet-close", () => dialogById("sheet").close());
  byId("more").addEventListener("click", () => dialogById("sheet").showModal());
  byId("form").addEventListener("submit", (event) => {
    event.preventDefault();
    send({ kind: "answer", text: field.value });
  });
}
