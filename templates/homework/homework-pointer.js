// Dragging and tapping on a board, in a page that must still scroll under a finger.

/** @import {BoardPicture} from "./player-picture.js" */
/**
 * @typedef {object} Hand
 * @property {{peg: number, piece: number} | null} held
 * @property {(peg: number, piece?: number) => void} lift The piece is the one that was pointed at, if any was.
 * @property {(peg: number, wasDragged: boolean) => void} land
 */

/** A tap may slide this many pixels of the screen. */
const SLACK = 10;

/** @param {Event} event @returns {number | undefined} */
function pieceUnder(event) {
  const sprite = /** @type {Element} */ (event.target).closest('[data-part^="piece-"]');
  return sprite ? Number(sprite.getAttribute("data-part")?.split("-")[1]) : undefined;
}

/** @param {BoardPicture} picture @param {Hand} hand @returns {void} */
export function followPointer(picture, hand) {
  const { svg } = picture;
  /** @type {{id: number, x: number, y: number, peg: number, piece: number | undefined, isDrag: boolean} | null} */
  let press = null;
  // A finger that comes down on a piece drags it. Anywhere else, it may scroll the page.
  svg.addEventListener("touchstart", (event) => void (pieceUnder(event) && event.preventDefault()), {
    passive: false,
  });
  svg.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const [peg, piece] = [picture.nearestPeg(event), pieceUnder(event)];
    press = { id: event.pointerId, x: event.clientX, y: event.clientY, peg, piece, isDrag: false };
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const [across, down] = [Math.abs(event.clientX - press.x), Math.abs(event.clientY - press.y)];
    const mayBeAScroll = event.pointerType === "touch" && !press.piece && down > across;
    if (!press.isDrag && Math.hypot(across, down) > SLACK && !mayBeAScroll) {
      press.isDrag = true;
      if (hand.held) hand.land(hand.held.peg, true);
      hand.lift(press.peg, press.piece);
    }
    if (press.isDrag && hand.held) picture.carry(hand.held.piece, event);
  });
  svg.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const [{ isDrag, peg, piece }, { held }] = [press, hand];
    press = null;
    if (held) hand.land(picture.isUnder(event) ? picture.nearestPeg(event) : held.peg, isDrag);
    else if (!isDrag) hand.lift(peg, piece);
  });
  svg.addEventListener("pointercancel", () => {
    if (press?.isDrag && hand.held) hand.land(hand.held.peg, true);
    press = null;
  });
}
