import { html, nothing } from "../common/view.js";

const STATUS_WORDS = {
  queued: "waiting",
  checking: "being checked",
  postponed: "check postponed",
  passed: "passed",
  failed: "failed",
};

/** @param {LeagueVersion} version */
export function versionTags({ status, playing, late }) {
  const kind = playing ? "playing" : status === "failed" ? "forfeit" : "";
  return [
    html`<span class="tag ${kind}">${playing ? "playing" : STATUS_WORDS[status]}</span>`,
    late ? html`<span class="tag forfeit">late</span>` : nothing,
  ];
}
