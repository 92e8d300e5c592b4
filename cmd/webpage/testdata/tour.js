// A short tour of the page in the first frame. It posts "done", or what went wrong.

function toured() {
  return /** @type {Window} */ (frames[0]).document;
}

/** The deadline only ends a tour that would hang. @param {string} what @param {() => boolean} hasHappened */
async function waitFor(what, hasHappened) {
  const deadline = Date.now() + 60_000;
  while (!hasHappened()) {
    if (Date.now() > deadline) {
      throw new Error(`still waiting for ${what}: ${toured().body.innerText}`);
    }
    await new Promise((resume) => setTimeout(resume, 20));
  }
}

/** @param {string} text */
function waitForText(text) {
  return waitFor(text, () => toured().body?.innerText.includes(text));
}

/** A button may be under More. @param {string} label */
async function choose(label) {
  const controls = () => /** @type {HTMLElement[]} */ ([...toured().querySelectorAll("a, button")]);
  const control = () => controls().find((e) => (e.checkVisibility() || e.closest("#further")) && e.textContent?.startsWith(label));
  await waitFor(label, () => control() !== undefined);
  control()?.click();
}

function hasPebbles() {
  const pebbles = toured().querySelector("path.fill.pebble")?.getBoundingClientRect();
  return pebbles !== undefined && pebbles.height > 50 && pebbles.right < 390;
}

function hasPixels() {
  const canvas = toured().querySelector("canvas");
  return canvas?.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.some((byte) => byte > 0) ?? false;
}

async function tour() {
  await waitForText("transient 13");
  await waitFor("pebbles", hasPebbles);
  await choose("Next step");
  await waitForText("step 1 ");
  await choose("Type in");
  await waitForText("Cancel");
  /** @type {HTMLInputElement} */ (toured().querySelector("input")).value = "4 2 2";
  await choose("OK");
  await waitForText("period 2");
  await choose("Patterns");
  await choose("sweep-triangle");
  await waitFor("the triangle", hasPixels);
  await choose("Play Nim");
  await choose("Take");
  await waitForText("The computer took");
}

tour().then(() => "done", String).then((body) => fetch("/report", { method: "POST", body }));
