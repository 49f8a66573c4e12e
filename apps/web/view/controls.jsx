import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";

import { copyField } from "../base/clipboard.js";
import { addressOf } from "../bridge/address.js";
import { Icon, Picture } from "./pictures.jsx";
import { RemoteContext } from "./remote.js";

/** @import * as protocol from "../bridge/protocol.js" */

/** @param {{block: protocol.Button}} props */
function ButtonFace({ block: { label, detail, picture, number, value } }) {
  return (
    <>
      {picture && <Picture picture={picture} />}
      {number !== undefined && <span class="number">{number}</span>}
      <span class="caption">
        <span>{label}</span> {detail && <small>{detail}</small>}
      </span>
      {value !== undefined && <span class="value">{value}</span>}
    </>
  );
}

/** @param {{block: protocol.Button}} props */
export function Button({ block }) {
  const { act } = useContext(RemoteContext);
  const { key, label, style = "", route, isDisabled } = block;
  const icon = style === "back" ? "previous" : block.icon;
  const shared = {
    class: `button ${style} ${icon ? "square" : ""}`,
    "aria-label": icon && label,
    title: icon && label,
    "data-repeats": block.repeats || style === "repeats" || undefined,
    /** @param {MouseEvent} event */
    onClick(event) {
      const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
      if (route !== undefined && opensElsewhere) return;
      event.preventDefault();
      if (!isDisabled) act(key);
    },
    children: icon ? <Icon name={icon} /> : <ButtonFace block={block} />,
  };
  if (route !== undefined) return <a href={addressOf(route)} {...shared} />;
  // One that is really disabled would drop the keyboard's focus.
  return <button type="button" aria-disabled={isDisabled} {...shared} />;
}

/** @param {{block: protocol.Field}} props */
export function Field({ block: { key, label, value, problem, submit, mode, isLong } }) {
  const { act } = useContext(RemoteContext);
  const id = `field-${key}`;
  const input = useRef(/** @type {any} */ (null));
  const editsUnderWay = useRef(0);
  // The core's text lags behind fast typing, and must not undo it.
  useLayoutEffect(() => {
    if (editsUnderWay.current === 0 && input.current.value !== value) input.current.value = value;
  });
  const Tag = isLong ? "textarea" : "input";
  return (
    <div class="field">
      <label for={id} data-repeats>
        {label}
      </label>
      <Tag
        id={id}
        ref={input}
        inputMode={mode}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={Boolean(problem)}
        aria-describedby={`${id}-problem`}
        onInput={async () => {
          ++editsUnderWay.current;
          await act(key, input.current.value);
          --editsUnderWay.current;
        }}
        onKeyDown={(/** @type {KeyboardEvent} */ event) => {
          if (event.key !== "Enter" || event.isComposing || isLong || !submit) return;
          event.preventDefault();
          act(submit);
        }}
      />
      <p id={`${id}-problem`} class="trouble" role="alert">
        {problem}
      </p>
    </div>
  );
}

/** @param {{block: protocol.Choice}} props */
export function Choice({ block: { key, label, options, current, detail } }) {
  const { act } = useContext(RemoteContext);
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="options">
        {options.map((option, index) => (
          <label class="button">
            <input
              type="radio"
              name={key}
              checked={index === current}
              onChange={() => act(key, String(index))}
            />
            {option.picture && <Picture picture={option.picture} />}
            {option.label}
          </label>
        ))}
      </div>
      {detail && <p class="soft">{detail}</p>}
    </fieldset>
  );
}

/** @param {{block: protocol.FileButton}} props */
export function FileButton({ block: { key, label, limit, tooLarge, unreadable } }) {
  const { act } = useContext(RemoteContext);
  const [problem, setProblem] = useState("");

  /** @param {HTMLInputElement} input */
  async function read(input) {
    const [file] = input.files ?? [];
    if (!file) return;
    const bytes = file.size > limit ? undefined : await file.arrayBuffer().catch(() => undefined);
    // Otherwise the same file could not be chosen again.
    input.value = "";
    if (!bytes) return setProblem(file.size > limit ? tooLarge : unreadable);
    setProblem("");
    act(key, file.name, new Uint8Array(bytes));
  }

  return (
    <>
      <label class="button">
        <input type="file" onChange={(event) => read(event.currentTarget)} />
        {label}
      </label>
      {problem && (
        <p class="trouble" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

/** @param {{block: protocol.Link}} props */
export function Link({ block: { label, url, copy, share, copied, selected } }) {
  const id = "invitation";
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [outcome, setOutcome] = useState("");
  const copyLink = async () =>
    setOutcome(input.current && (await copyField(input.current)) ? copied : selected);
  return (
    <div class="inline">
      <div class="field">
        <label for={id} data-repeats>
          {label}
        </label>
        <input id={id} ref={input} value={url} readOnly onFocus={() => input.current?.select()} />
      </div>
      <button type="button" class="button primary" onClick={copyLink}>
        {copy}
      </button>
      {"share" in navigator && (
        <button
          type="button"
          class="button"
          onClick={() => navigator.share({ url }).catch(() => {})}
        >
          {share}
        </button>
      )}
      <p class="soft" role="status">
        {outcome}
      </p>
    </div>
  );
}
