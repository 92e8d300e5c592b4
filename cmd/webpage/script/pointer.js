// Fingers and the mouse. A tap is the browser's click, which neither a pinch nor a swipe makes.

/** How far, in pixels, a finger may stray and still tap. */
const tapSlack = 10;

const lastClick = { time: -Infinity, x: 0, y: 0, madeChoice: false, isRepeat: false };

/**
 * A choice gives way to something else. The second half of a double tap is dropped, for it would
 * fall on what no one has seen yet.
 * @param {MouseEvent} event
 */
function guardDoubleTap(event) {
  const [doubleTapTime, doubleTapSlack] = [400, 25];
  if (event.detail === 0) { // a key has pressed the button
    return;
  }
  const distance = Math.hypot(event.clientX - lastClick.x, event.clientY - lastClick.y);
  const isSystemsDoubleClick = event instanceof PointerEvent && event.pointerType === "mouse" && event.detail === 2;
  const isRepeat = isSystemsDoubleClick || (event.timeStamp - lastClick.time < doubleTapTime && distance < doubleTapSlack);
  Object.assign(lastClick, { time: event.timeStamp, x: event.clientX, y: event.clientY, isRepeat });
  if (isRepeat && lastClick.madeChoice) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastClick.madeChoice = event.target instanceof Element && event.target.closest("a, button:not([data-repeats])") !== null;
  }
}

/** Space and Enter are to go to the program, and not to the button that was last pressed. @param {MouseEvent} event */
function keepFocusOnPicture(event) {
  if (!(event.target instanceof Element && event.target.closest("main button, nav a"))) {
    return;
  }
  event.preventDefault();
  if (document.activeElement !== picture) {
    picture.focus({ preventScroll: true });
  }
}

/** @param {MouseEvent} event @returns {{x: number, y: number}} its place in the picture, in dots */
function dotsOf(event) {
  const corner = picture.getBoundingClientRect();
  return {
    x: Math.floor((event.clientX - corner.left) * grid.dotsPerPixel),
    y: Math.floor((event.clientY - corner.top) * grid.dotsPerPixel),
  };
}

/** @type {{start: PointerEvent, hasMoved: boolean, isPinch: boolean} | null} */
let press = null;

/** @param {PointerEvent} event */
function beginPress(event) {
  if (event.isPrimary) {
    press = { start: event, hasMoved: false, isPinch: false };
    picture.setPointerCapture(event.pointerId); // the shape under it may be gone by the next frame
  } else if (press) {
    press.isPinch = true;
  }
}

/** @param {PointerEvent} event */
function drag(event) {
  if (!press || press.isPinch || !picture.hasPointerCapture(event.pointerId)) {
    return;
  }
  if (!press.hasMoved && Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY) > tapSlack) {
    press.hasMoved = true;
    send({ kind: "grab", ...dotsOf(press.start) });
  }
  if (press.hasMoved) {
    send({ kind: "drag", ...dotsOf(event) });
  }
}

/** A click that no pointer has made, as from a screen reader, has no place in the picture. @param {MouseEvent} event */
function tap(event) {
  if (press && !press.hasMoved && !press.isPinch && event.detail > 0) {
    send({ kind: "tap", ...dotsOf(press.start), right: false, again: lastClick.isRepeat });
  }
  press = null;
}

/** A finger that rests long asks for the menu too, and does nothing. @param {MouseEvent} event */
function rightClick(event) {
  event.preventDefault();
  if (press?.start.pointerType === "mouse") {
    send({ kind: "tap", ...dotsOf(event), right: true, again: false });
  }
}

let wheeled = 0;

/** In a frame the wheel scrolls the host, until the page has been clicked. @param {WheelEvent} event */
function turnWheel(event) {
  const notch = 50; // pixels, which a touchpad sends a few at a time
  const isHosts = window !== window.parent && !document.hasFocus();
  if (event.ctrlKey || event.metaKey || isHosts || !program.view?.usesWheel) {
    return;
  }
  event.preventDefault();
  wheeled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : notch * event.deltaY;
  if (Math.abs(wheeled) >= notch) {
    send({ kind: "key", text: wheeled < 0 ? "WheelUp" : "WheelDown" });
    wheeled = 0;
  }
}

/** While the page is magnified, or taller than its window, a finger on the picture moves the page. */
function chooseTouchAction() {
  const isMagnified = (visualViewport?.scale ?? 1) > 1.01;
  const scrolls = document.documentElement.scrollHeight > innerHeight + 1 || byId("room").scrollWidth > byId("room").clientWidth;
  picture.style.touchAction = isMagnified || scrolls ? "manipulation" : "";
}

function listenToPointer() {
  document.addEventListener("click", guardDoubleTap, { capture: true });
  document.addEventListener("mousedown", keepFocusOnPicture);
  picture.addEventListener("pointerdown", beginPress);
  picture.addEventListener("pointermove", drag);
  picture.addEventListener("click", tap);
  picture.addEventListener("contextmenu", rightClick);
  picture.addEventListener("wheel", turnWheel, { passive: false });
  visualViewport?.addEventListener("resize", chooseTouchAction);
  chooseTouchAction();
}
