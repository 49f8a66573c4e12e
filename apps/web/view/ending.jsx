import { useEffect, useState } from "preact/hooks";

import { milliseconds } from "../../../art/sizes.json";
import { Button } from "./button.jsx";
import { Face, Stars } from "./pictures.jsx";

/** @import * as protocol from "../bridge/protocol.js" */

/** For so long, a tap is taken to be meant for what was there before. */
const arrivalMs = 600;
const longHeadline = 18;

/** @param {{points: number, unit?: string, isCalm?: boolean}} props */
function Points({ points, unit, isCalm }) {
  const [share, setShare] = useState(0);
  useEffect(() => {
    const start = performance.now();
    let frame = 0;
    const count = () => {
      const time = Math.min((performance.now() - start) / milliseconds.count, 1);
      setShare(1 - (1 - time) ** 2);
      if (time < 1) frame = requestAnimationFrame(count);
    };
    if (isCalm) setShare(1);
    else count();
    return () => cancelAnimationFrame(frame);
  }, [points]);
  return (
    <span class="gain" role="img" aria-label={`+${points} ${unit}`}>
      <span style={{ minWidth: `${String(points).length + 1}ch` }}>
        +{isCalm ? points : Math.round(points * share)}
      </span>{" "}
      {unit}
    </span>
  );
}

/** @param {{ending: protocol.Ending, isCalm?: boolean}} props */
export function Ending({ ending, isCalm }) {
  const {
    faces = [],
    headline,
    details = [],
    points,
    pointsUnit,
    stars,
    main,
    others = [],
  } = ending;
  const [hasArrived, setArrived] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArrived(true), arrivalMs);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section class={hasArrived ? "ending" : "ending arriving"} aria-labelledby="headline">
      <div class="result">
        <div class="winners">
          {faces.map((face) => (
            <Face face={face} />
          ))}
        </div>
        <div class="verdict">
          <h2 id="headline" class={headline.length > longHeadline ? "long" : ""}>
            {headline}
          </h2>
          {details.length > 0 && <p class="soft">{details.join(" ")}</p>}
          {(points || stars) && (
            <p class="reward">
              {points ? <Points points={points} unit={pointsUnit} isCalm={isCalm} /> : null}
              {stars && <Stars stars={stars} />}
            </p>
          )}
        </div>
      </div>
      <div class="answers">
        {main && <Button key={main.key} block={{ ...main, style: "primary" }} />}
        {others.map((block) => (
          <Button key={block.key} block={block} />
        ))}
      </div>
    </section>
  );
}
