// Text that flows: the note, and the panels of paragraphs. The browser breaks its lines.

/** What is to stay on one line: the cups of a pattern, a number with the word that it belongs to, and a word with its mark. */
const unbroken = /(\d+(?: [\d…]+)+(?: @[\w:+/]+)?[.,:]?|(?:period|transient|order|step|pile|store|captures) \d[\d,]*[.:]?|\S+ [◆◇○▲][.,:]?|\d+-\d+\.?|[a-z]+ \d+\.?$)/i;

/** @type {Record<string, string>} the style of each mark, as in the cups */
const markStyles = { "○": "hole", "◆": "extra", "▲": "stray" };

/** @param {string} text */
function newUnbroken(text) {
  const span = newElement("span", "", "unbroken");
  span.append(...text.split(/([○◆▲])/).map((piece) => (piece in markStyles ? newElement("span", piece, markStyles[piece]) : piece)));
  return span;
}

/** Text is never read as markup. @param {Element} element @param {string} text */
function setProse(element, text) {
  if (element.textContent !== text) { // an equal text stays selected, and is not read out again
    const pieces = text.split(unbroken).map((piece, i) => (i % 2 === 1 ? newUnbroken(piece) : piece));
    element.replaceChildren(...pieces.filter((piece) => piece !== ""));
  }
  return element;
}

/** @param {Element} element @param {Part} part */
function setPart(element, part) {
  setProse(element, part.text).className = part.style;
}

/** @param {Paragraph} paragraph */
function newParagraph(paragraph) {
  const element = newElement("p", "", paragraph.style);
  element.classList.toggle("apart", paragraph.isApart);
  setProse(element, paragraph.text).append(newElement("span", paragraph.aside, "aside"));
  return element;
}

/**
 * Scrolls a log to the start of a paragraph: the first one from which the rest fits, and at the latest the newest.
 * @param {HTMLElement} panel @param {number} newest
 */
function scrollLog(panel, newest) {
  const paragraphs = /** @type {HTMLElement[]} */ ([...panel.children]);
  const end = panel.scrollHeight;
  const first = paragraphs.find((p, i) => i === newest || end - p.offsetTop <= panel.clientHeight + 1);
  const top = first?.offsetTop ?? 0;
  paragraphs.at(-1)?.style.setProperty("margin-bottom", `${Math.max(top + panel.clientHeight - end, 0)}px`);
  panel.scrollTop = top;
}

/** A panel that has to scroll closes up its paragraphs, and can be reached by Tab. @param {HTMLElement} panel @param {Prose} prose */
function fillPanel(panel, prose) {
  const scrolls = () => panel.scrollHeight > panel.clientHeight + 1;
  placeAt(panel, prose.area);
  panel.replaceChildren(...prose.paragraphs.map(newParagraph));
  panel.classList.add("roomy");
  if (scrolls()) {
    panel.classList.remove("roomy");
  }
  if (!scrolls()) {
    panel.removeAttribute("tabindex");
    return;
  }
  panel.tabIndex = 0;
  const lead = `${prose.newest} ${prose.paragraphs[0]?.text}`;
  if (prose.newest > 0 || panel.dataset.lead !== lead) { // a verdict that only counts down stays where the user has scrolled it
    scrollLog(panel, prose.newest);
  }
  panel.dataset.lead = lead;
}

/** @param {Prose[]} all */
function showProse(all) {
  const panels = byId("prose");
  while (panels.children.length > all.length) {
    panels.lastChild?.remove();
  }
  all.forEach((prose, i) => {
    const panel = /** @type {HTMLElement} */ (panels.children[i] ?? panels.appendChild(newElement("div", "", "prose")));
    if (hasChanged(panel, [prose, grid])) {
      fillPanel(panel, prose);
    }
  });
}
