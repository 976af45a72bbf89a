// In a page of feedback: draws each position, and lets the reader step through each game.
import { readMoves } from "./homework-moves.js";
import { boardPhrase, button, homework, setText, tag } from "./homework-page.js";
import { newPicture, showPosition } from "./homework-picture.js";
import { piecesMoved, positionAfter } from "./player-rules.js";

const STEP_MS = 400;

/** @param {HTMLElement} holder @returns {void} */
function replayIn(holder) {
  const { dataset } = holder;
  const [board, moves] = [homework.boards[Number(dataset.board)], readMoves(dataset.moves ?? "")];
  const start = (dataset.start ?? "").split("/").map((stack) => stack.split(",").filter(Boolean).map(Number));
  const [picture, pieces] = [newPicture(board), piecesMoved(start, moves)];
  holder.replaceChildren(picture.svg);
  showPosition(picture, board, start);
  if (moves.length === 0) return;
  const status = tag("p", { class: "status", role: "status" }, boardPhrase(board, "start"));
  const slider = tag("input", {
    type: "range",
    min: 0,
    max: moves.length,
    value: 0,
    "aria-label": boardPhrase(board, "move"),
  });
  let done = 0;
  /** @param {number} wanted @returns {void} */
  const goTo = (wanted) => {
    const isOneOn = wanted === done + 1 && wanted <= moves.length;
    done = Math.max(0, Math.min(moves.length, wanted));
    slider.value = `${done}`;
    showPosition(picture, board, positionAfter(start, moves.slice(0, done)));
    if (done === 0) return setText(status, boardPhrase(board, "start"));
    const [from, to] = moves[done - 1].map((peg) => homework.pegs[peg]);
    setText(
      status,
      boardPhrase(board, "moved", {
        number: Number(dataset.before) + done,
        piece: pieces[done - 1],
        from,
        to,
      }),
    );
    if (isOneOn) picture.fly(moves[done - 1], STEP_MS, false);
  };
  slider.addEventListener("input", () => goTo(Number(slider.value)));
  const [back, on] = [button("‹", () => goTo(done - 1)), button("›", () => goTo(done + 1))];
  back.setAttribute("aria-label", boardPhrase(board, "back"));
  on.setAttribute("aria-label", boardPhrase(board, "forward"));
  holder.append(status, tag("div", { class: "buttons" }, back, slider, on));
}

for (const holder of document.querySelectorAll("div")) if (holder.matches(".replay")) replayIn(holder);
