import { copyField } from "../base/clipboard.js";
import { button, html } from "../base/dom.js";
import { field } from "../base/widgets.js";
import { t } from "../base/words.js";
import { qrCodeUrl } from "../server/api.js";
import { terms } from "./terms.js";

/** @import { Invitation, Setup } from "../server/protocol.js" */

/** @param {Invitation["reach"]} reach */
function describeReach(reach) {
  if (reach === "public") return t("The link works for anyone who can reach that address.");
  if (reach === "network")
    return t("The link works on the same home network, but not from the internet.");
  return t(
    "The link works on this computer only. For others, start the server with --host 0.0.0.0 or --public-url.",
  );
}

/** @param {Invitation} invitation */
function linkSection({ link, reach }) {
  const { input, element } = field(t("Send this link"), { value: link, readonly: true });
  input.addEventListener("click", () => input.select());
  const outcome = html("p", { class: "outcome", role: "status" });
  const copyLink = async () => {
    const isCopied = await copyField(input);
    outcome.textContent = isCopied ? t("The link is copied.") : t("Copy the selected link.");
    if (isCopied) copy.focus();
  };
  const copy = button(t("Copy"), copyLink, "primary");
  const row = html("div", { class: "with-button" }, element, copy);
  if ("share" in navigator) {
    /** @param {Error} error */
    const fallBack = (error) => (error.name === "AbortError" ? undefined : copyLink());
    row.append(button(t("Share"), () => navigator.share({ url: link }).catch(fallBack)));
  }
  return html(
    "div",
    {},
    row,
    html("p", { class: `reach ${reach}` }, describeReach(reach)),
    outcome,
  );
}

/**
 * @param {string} id
 * @param {Invitation} invitation
 */
function invitationSection(id, invitation) {
  const { link, code } = invitation;
  const menu = link.slice(0, link.lastIndexOf("/")).replace(/^http:\/\//, "");
  return html(
    "div",
    { class: "invitation" },
    linkSection(invitation),
    html(
      "div",
      {},
      html("p", { class: "soft" }, t("Or they can type this code at {0}", menu)),
      html("p", { class: "code", translate: "no" }, `${code.slice(0, 3)} ${code.slice(3)}`),
    ),
    html("img", { class: "qr", src: qrCodeUrl(id), alt: t("The link as a QR code") }),
  );
}

/**
 * What a player sees until the other seat is taken.
 * @param {Setup} setup
 * @param {() => void} cancel
 */
export function waitingCard(setup, cancel) {
  const { id, invitation, you } = setup;
  const dots = html("span", { class: "dots" }, html("i"), html("i"), html("i"));
  return html(
    "div",
    { class: "card lobby" },
    html("h2", {}, invitation ? t("Waiting for your friend") : t("Looking for an opponent"), dots),
    terms(setup, invitation && you ? you : undefined),
    invitation
      ? invitationSection(id, invitation)
      : html(
          "p",
          {},
          t("Keep this page open. The game begins when someone asks for the same one."),
        ),
    html("div", { class: "buttons" }, button(t("Cancel the game"), cancel)),
  );
}
