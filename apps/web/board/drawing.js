import { svg } from "../base/dom.js";
import { kindOf, figures, layerNames } from "./figures.js";
import { span } from "./geometry.js";
import { ground } from "./ground.js";
import { sceneOf } from "./scene.js";

/**
 * A whole little board that is only to look at.
 * @param {import("../bridge/protocol.js").Drawing} drawing
 */
export function draw(drawing) {
  const scene = sceneOf(drawing, drawing.pieces);
  const sight = { left: 0, right: scene.width - 1, bottom: 0, top: scene.height - 1 };
  const size = { width: scene.width * span, height: scene.height * span };
  const layers = figures(scene, sight);
  return svg(
    "svg",
    { class: kindOf(scene), viewBox: `0 0 ${size.width} ${size.height}` },
    ...(scene.hasLines ? [svg("rect", { class: "wood", ...size, rx: "9%" })] : []),
    ...ground(scene, sight),
    ...layerNames.flatMap((name) => [...layers[name].values()].map((make) => make())),
  );
}
