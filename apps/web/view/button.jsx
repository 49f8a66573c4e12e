import { useContext } from "preact/hooks";

import { classesOf } from "../base/dom.js";
import { addressOf } from "../bridge/address.js";
import { Art, Face, Icon, Picture, Stars } from "./pictures.jsx";
import { RemoteContext } from "./remote.js";

/** @import * as protocol from "../bridge/protocol.js" */

const longLabel = 14;

/** @param {{block: protocol.Button}} props */
function Contents({ block }) {
  const { style, label, detail, picture, face, number, value, stars, percent, isDone } = block;
  return (
    <>
      {style === "back" && <Icon name="previous" />}
      {number !== undefined && <span class="rank">{number}</span>}
      {picture && <Picture picture={picture} />}
      {face && <Face face={face} />}
      <span class="caption">
        <span>{label}</span> {detail && <small>{detail}</small>}
        {percent !== undefined && (
          <span class="bar">
            <span style={{ width: `${percent}%` }} />
          </span>
        )}
      </span>
      {stars && <Stars stars={stars} />}
      {value !== undefined && <span class="value">{value}</span>}
      {isDone && <Art name="tick" kind="tick" />}
    </>
  );
}

/** @param {{block: protocol.Button}} props */
export function Button({ block }) {
  const { act } = useContext(RemoteContext);
  const { key, label, style = "", route, icon, isDisabled } = block;
  const mayHideLabel = icon || style === "back" || style === "avatar";
  const shared = {
    class: `button ${style} ${classesOf({ square: icon, done: block.isDone, long: label.length > longLabel })}`,
    "aria-label": block.spoken ?? (mayHideLabel ? label : undefined),
    "aria-current": block.isCurrent,
    title: mayHideLabel ? label : undefined,
    "data-key": key,
    "data-repeats": block.repeats,
    /** @param {MouseEvent} event */
    onClick(event) {
      const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
      if (route !== undefined && opensElsewhere) return;
      event.preventDefault();
      if (!isDisabled) act(key);
    },
    children: icon ? <Icon name={icon} /> : <Contents block={block} />,
  };
  if (route !== undefined) return <a href={addressOf(route)} {...shared} />;
  // One that is really disabled would drop the keyboard's focus.
  return <button type="button" aria-disabled={isDisabled} {...shared} />;
}
