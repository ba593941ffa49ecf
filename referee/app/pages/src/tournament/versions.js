import { h } from "../common/dom.js";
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
    return h(
      "li",
      {},
      h(
        "p",
        { class: "eyebrow" },
        versionName(number),
        h("span", { class: "tag" }, i === versions.length - 1 ? "plays" : "replaced"),
      ),
      h("p", {}, `${change} · ${timeControl} · `, h("code", {}, fingerprint)),
    );
  });
  return [
    h("p", { class: "note" }, "Only the games of the latest version count."),
    h("ol", { class: "versions" }, items.reverse()),
  ];
}
