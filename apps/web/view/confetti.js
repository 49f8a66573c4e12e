import { html } from "../base/dom.js";

const colours = ["#ec2f3f", "#ffc928", "#3fae49", "#1f8fff", "#b06bff", "#ff7ab8"];
const scraps = 72;

/** @param {Element} parent */
export function throwConfetti(parent) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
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
    return scrap.animate(path, { duration: 1600 + Math.random() * 900, fill: "forwards" }).finished;
  });
  parent.append(shower);
  Promise.allSettled(flights).then(() => shower.remove());
}
