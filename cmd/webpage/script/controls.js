// The buttons, which come from the program's key table, its switches and its lists.

/** @type {FixedPlace[]} */
const fixedPlaces = ["undo", "back", "play", "on", "answer"];

/** @type {Place[]} in the order of their claim on the room beside the fixed buttons */
const placesAtHand = ["switch", "at hand", "if there is room"];

/** A disabled button keeps its place and can hold the focus. @param {HTMLElement} element @param {(() => void) | null} press */
function setAction(element, press) {
  element.onclick = press;
  if (press) {
    element.removeAttribute("aria-disabled");
  } else {
    element.setAttribute("aria-disabled", "true");
  }
}

/**
 * A button that gets another key gives up the focus, or Enter would press what no one has chosen.
 * More stays open for a button that people press several times in a row.
 * @param {HTMLElement} element @param {KeyButton} button
 */
function assignKey(element, button) {
  if (element === document.activeElement && element.dataset.key !== String(button.key)) {
    picture.focus({ preventScroll: true });
  }
  element.dataset.key = String(button.key);
  setText(element, button.label);
  element.title = `Key: ${button.keyName}`;
  element.toggleAttribute("data-repeats", button.repeats);
  const press = () => {
    if (!button.repeats) {
      dialogById("sheet").close();
    }
    send({ kind: "button", key: button.key });
  };
  setAction(element, button.disabled ? null : press);
}

/** Elements are used again, so that the focus stays on one. @param {HTMLElement} parent @param {KeyButton[]} buttons */
function fillWithButtons(parent, buttons) {
  while (parent.children.length > buttons.length) {
    parent.lastChild?.remove();
  }
  buttons.forEach((button, i) => {
    assignKey(/** @type {HTMLElement} */ (parent.children[i] ?? parent.appendChild(newElement("button", ""))), button);
  });
}

/** A place that has no key in this mode stays, and does nothing. @param {KeyButton[]} buttons */
function showFixedButtons(buttons) {
  for (const place of fixedPlaces) {
    const button = buttons.find((b) => b.place === place);
    if (button) {
      assignKey(byId(place), button);
    } else {
      setAction(byId(place), null);
    }
  }
}

/** @param {HTMLElement} parent @returns {number} how many of its children lie wholly inside it */
function countFitting(parent) {
  const room = parent.getBoundingClientRect();
  const boxes = [...parent.children].map((child) => child.getBoundingClientRect());
  return boxes.filter((box) => box.right <= room.right + 1 && box.bottom <= room.bottom + 1).length;
}

/** Those that have no room at hand go under More. A pair stays together. @param {KeyButton[]} buttons */
function showOtherButtons(buttons) {
  const row = byId("at-hand");
  const others = buttons.filter((b) => !fixedPlaces.some((place) => place === b.place));
  if (!hasChanged(row, [others, grid])) {
    return;
  }
  const candidates = placesAtHand.flatMap((place) => others.filter((b) => b.place === place));
  fillWithButtons(row, candidates);
  const fitting = countFitting(row);
  const atHand = candidates.slice(0, candidates[fitting]?.endsPair ? fitting - 1 : fitting);
  fillWithButtons(row, atHand);
  fillWithButtons(byId("further"), others.filter((b) => !atHand.includes(b)));
}

/** @param {SwitchRow} switchRow @param {number} row */
function newSwitchRow({ name, switches }, row) {
  const buttons = switches.map(({ text, inWords }, place) => {
    const button = newElement("button", text);
    button.setAttribute("aria-label", `${name} ${inWords || text}`);
    button.toggleAttribute("data-repeats", true);
    button.onclick = () => send({ kind: "flip", row, place });
    return button;
  });
  const group = document.createElement("div");
  group.append(newElement("span", name), ...buttons);
  return group;
}

/** The buttons last for as long as the rows do, so that the focus stays on one. @param {SwitchRow[]} rows */
function showSwitches(rows) {
  const panel = byId("switches");
  if (hasChanged(panel, rows.map((row) => row.name))) {
    panel.replaceChildren(...rows.map(newSwitchRow));
  }
  const buttons = panel.querySelectorAll("button");
  rows.flatMap((row) => row.switches).forEach(({ isOn, isChosen }, i) => {
    buttons[i]?.setAttribute("aria-pressed", String(isOn));
    buttons[i]?.toggleAttribute("data-chosen", isChosen);
  });
}

/** An item is used again, so that a tap is not lost while a search changes its text.
 * @param {Element} item @param {ListView} list @param {string[]} columns @param {number} row */
function fillListItem(item, list, columns, row) {
  const choice = /** @type {HTMLElement} */ (item.firstElementChild ?? item.appendChild(newElement("button", "", "row")));
  if (hasChanged(choice, columns)) {
    choice.replaceChildren(...columns.map((text) => setProse(document.createElement("span"), `${text} `)));
  }
  choice.onclick = () => send({ kind: "pick", row });
  choice.ariaCurrent = row === list.at ? "true" : null;
  choice.nextElementSibling?.remove();
  if (row < list.removable) {
    const remove = item.appendChild(newElement("button", "Remove"));
    remove.setAttribute("aria-label", `Remove ${columns[0]}`);
    remove.onclick = () => send({ kind: "remove", row });
  }
}

/** @param {ListView | null} list */
function showList(list) {
  const element = byId("list");
  if (!hasChanged(element, [list, grid])) {
    return;
  }
  const hadFocus = element.contains(document.activeElement);
  element.hidden = list === null;
  while (element.children.length > (list?.rows?.length ?? 0)) {
    element.lastChild?.remove();
  }
  if (list) {
    list.rows?.forEach((columns, i) => fillListItem(element.children[i] ?? element.appendChild(document.createElement("li")), list, columns, list.first + i));
    placeAt(element, { ...list.area, x: list.area.x + pictureArea().x });
    element.style.gridTemplateColumns = `repeat(${list.across}, minmax(0, 1fr))`;
  }
  const hasMoved = hasChanged(byId("room"), list && [list.at, grid]);
  if (hasMoved && list) {
    scrollToRow(element, list.at - list.first);
  }
  if (hadFocus && (hasMoved || !element.contains(document.activeElement))) {
    picture.focus({ preventScroll: true });
  }
}

/** It scrolls the list alone, and never a page that holds this one. @param {HTMLElement} list @param {number} at */
function scrollToRow(list, at) {
  const item = list.children[at];
  if (item instanceof HTMLElement) {
    list.scrollTop = Math.min(Math.max(list.scrollTop, item.offsetTop + item.offsetHeight - list.clientHeight), item.offsetTop);
  }
}

/** @param {View} view */
function showControls(view) {
  if (hasChanged(byId("fixed"), view.buttons)) {
    showFixedButtons(view.buttons);
  }
  showSwitches(view.switches ?? []);
  showOtherButtons(view.buttons);
  showList(view.list);
}
