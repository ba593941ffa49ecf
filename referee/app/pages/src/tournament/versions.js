import { html } from "../common/view.js";
import { versionName } from "../common/words.js";

/**
 * Each version of an entry, the latest first.
 * @param {Standing} standing
 */
export function versionList({ versions }) {
  const items = versions.map(({ number, timeControl, fingerprint, sameEngine }, i) => {
    const changed = [!sameEngine && "engine", timeControl !== versions[i - 1]?.timeControl && "time control"];
    const change =
      i === 0 ? "As it was entered" : `Another ${changed.filter(Boolean).join(" and ") || "setting"}`;
    const status = i === versions.length - 1 ? "plays" : "replaced";
    return html`
      <li>
        <p class="eyebrow">${versionName(number)} <span class="tag">${status}</span></p>
        <p>${change} · ${timeControl} · <code>${fingerprint}</code></p>
      </li>`;
  });
  return html`
    <p class="note">Only the games of the latest version count.</p>
    <ol class="versions">${items.reverse()}</ol>`;
}
