// One student or team on the teacher's page. It unfolds to their report, and what can be done.
import { button } from "../league/button.js";
import { stepButtons } from "./controls.js";
import { asItIsNow, routeOf } from "./entries.js";
import { ownDeadline } from "./extensions.js";
import { fetched, whyMissing } from "../league/fetched.js";
import { mailLink } from "./mail-card.js";
import { href } from "../common/links.js";
import { html, nothing } from "../common/view.js";
import { checkReport } from "../league/check-report.js";
import { askFirst } from "../league/confirm.js";
import { copyLine } from "../league/copy-line.js";
import { localTime, rating } from "../league/league-words.js";
import { privateDownload } from "../league/private-link.js";
import { versionTags } from "../league/version-tags.js";

/**
 * What is handed in is the version that plays or, if none has passed, the latest.
 * @param {RosterEntry} entry
 */
export function handedIn({ chosen, latest }) {
  return chosen ?? latest;
}

/**
 * The number, the tags and the rating are all of the version that is handed in.
 * @param {TeacherPage} page
 * @param {RosterEntry} entry
 */
export function rowSummary(page, entry) {
  const { name, alias, members, withdrawn, deadline, latest } = entry;
  const version = handedIn(entry);
  const others = members.filter((member) => member !== name);
  return html`
    <span class="who"><b><bdi>${name}</bdi></b> <bdi class="note">${alias}</bdi></span>
    <span class="tagged handed-in">
      ${withdrawn ? html`<span class="tag forfeit">withdrawn</span>` : nothing}
      ${deadline === page.deadline ? nothing : html`<span class="tag">extended</span>`}
      ${version ? numbered(version) : html`<span class="tag">nothing submitted</span>`}
    </span>
    <span class="rating">${version && version.elo !== null ? rating(version.elo) : nothing}</span>
    ${others.length > 0 ? html`<span class="note below"><bdi>${others.join(", ")}</bdi></span>` : nothing}
    ${
      latest && latest.number !== version?.number
        ? html`
    <span class="tagged below later"><span class="note">Later upload:</span> ${numbered(latest)}</span>`
        : nothing
    }`;
}

/**
 * @param {TeacherFrame} frame
 * @param {RosterEntry} entry
 */
export function rowBody(frame, entry) {
  const steps = [withdrawal(frame, entry), ...mailing(frame, entry), ...downloads(entry)];
  return html`
    <div class="stack tight">
      ${facts(entry)}
      ${report(frame, entry)}
      ${ownDeadline(frame, entry)}
      ${stepButtons(
        steps.map((step) => ({ ...step, subject: entry.name })),
        button("link", "Replace the link…", () => askToReplaceLink(frame, entry)),
      )}
    </div>`;
}

/** @param {LeagueVersion} version */
function numbered(version) {
  return html`<span class="note">v${version.number}</span> ${versionTags(version)}`;
}

/** @param {RosterEntry} entry */
function facts({ alias, email, withdrawn, latest, chosen, mailedAt }) {
  const rated =
    chosen && chosen.elo !== null ? `, with a rating of ${rating(chosen.elo, chosen.eloMargin)}` : "";
  const games = withdrawn ? nothing : html`<a href="./${href("entry", { name: alias })}">See its games</a>`;
  return [
    email ? html`<p class="note">${email}</p>` : nothing,
    mailedAt ? html`<p>The link was mailed ${localTime(mailedAt)}.</p>` : nothing,
    chosen
      ? html`<p>Version ${chosen.number} ${withdrawn ? "would play" : "plays"}${rated}.
          ${chosen.late ? "It came late." : ""} ${games}</p>`
      : html`<p>${latest ? "No version has passed its checks." : "Nothing has been uploaded."}</p>`,
    latest
      ? html`<p>The latest upload is version ${latest.number}, <bdi>${latest.file}</bdi>, from
          ${localTime(latest.uploadedAt)}.</p>`
      : nothing,
  ];
}

/**
 * @param {TeacherFrame} frame
 * @param {RosterEntry} entry
 */
function report(frame, entry) {
  if (!entry.latest) return nothing;
  const found = fetched(
    frame,
    `teacher/${routeOf(entry)}/report`,
    `${entry.latest.number} ${entry.latest.status}`,
  );
  return found.isCurrent ? checkReport(found.answer.findings) : whyMissing(found);
}

/**
 * @param {TeacherFrame} frame
 * @param {RosterEntry} entry
 */
function withdrawal(frame, entry) {
  const withdrawn = !entry.withdrawn;
  return {
    key: `withdraw ${entry.id}`,
    name: "withdraw",
    label: withdrawn ? "Withdraw" : "Reinstate",
    async action() {
      await frame.change(`${routeOf(entry)}/withdrawal`, { withdrawn });
      return {
        words: withdrawn
          ? "This entry is withdrawn. It does not play and cannot upload until you reinstate it."
          : "This entry is back in the league.",
        holds: () => asItIsNow(frame, entry)?.withdrawn === withdrawn,
      };
    },
  };
}

/**
 * @param {TeacherFrame} frame
 * @param {RosterEntry} entry
 */
function mailing(frame, entry) {
  if (!frame.page.mail || frame.page.assistant !== null || !entry.email) return [];
  const action = async () => {
    await mailLink(frame, routeOf(entry));
    return { words: "The link is mailed.", holds: () => Boolean(asItIsNow(frame, entry)?.mailedAt) };
  };
  return [{ key: `mail ${entry.id}`, name: "mail", label: "Mail the link", action }];
}

/** @param {RosterEntry} entry */
function downloads(entry) {
  const kept = [entry.chosen, entry.latest].flatMap((version) => (version?.kept ? version.number : []));
  return [...new Set(kept)].map((number) => ({
    key: `download ${entry.id} ${number}`,
    name: "download",
    label: `Download version ${number}`,
    action: () => privateDownload(`teacher/${routeOf(entry)}/upload?version=${number}`),
  }));
}

/**
 * @param {TeacherFrame} frame
 * @param {RosterEntry} entry
 */
function askToReplaceLink(frame, entry) {
  askFirst({
    key: `link ${entry.id}`,
    title: html`Replace the link of <bdi>${entry.name}</bdi>?`,
    text: "The old link stops working at once. Their uploads and ratings stay as they are.",
    label: "Replace the link",
    async action() {
      const { link } = await frame.post(`${routeOf(entry)}/link`, {});
      return () => html`
        <p>This is the new link. This page shows it only once, but it is also in links.csv.</p>
        ${copyLine("the new link", link)}`;
    },
  });
}
