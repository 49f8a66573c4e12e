import { milliseconds } from "../../../art/sizes.json";
import { html } from "../base/dom.js";

const scraps = 72;

/** @param {import("../bridge/protocol.js").Look} look */
export function throwConfetti({ colours: { main, advice, focus }, pieces }) {
  const colours = [main, pieces.x.colour, pieces.o.colour, main, advice, focus];
  const shower = html("div", { class: "confetti", "aria-hidden": "true" });
  const flights = Array.from({ length: scraps }, (_, index) => {
    const scrap = shower.appendChild(html("i"));
    const [x, rise, turns] = [Math.random() * 90 - 45, 10 + Math.random() * 40, Math.random() * 4];
    scrap.style.background = colours[index % colours.length] ?? "";
    const path = [
      { translate: "0 0", rotate: "0turn", easing: "ease-out" },
      { translate: `${x * 0.7}vw ${-rise}vh`, opacity: 1, offset: 0.3, easing: "ease-in" },
      { translate: `${x}vw 50vh`, rotate: `${turns - 2}turn`, opacity: 0 },
    ];
    const duration = milliseconds.confetti * (1 - Math.random() / 3);
    return scrap.animate(path, { duration, fill: "forwards" }).finished;
  });
  document.body.append(shower);
  Promise.allSettled(flights).then(() => shower.remove());
}
