// The state of the teacher's page, for the type checker. No page loads this file.

/** @typedef {import("../league/private-page.js").PrivatePage<TeacherPage>} TeacherFrame */

/**
 * @typedef {object} Extension the one on which a deadline rests
 * @property {number} number
 * @property {string} deadlineWithout
 * @property {number} lateMarksCleared
 */

/**
 * @typedef {object} FinalRow
 * @property {string} id
 * @property {string} name
 * @property {"played" | "absent" | "withdrawn"} status
 * @property {number} version
 * @property {number | null} points
 * @property {number | null} low
 * @property {number | null} high
 * @property {string} remark
 *
 * @typedef {{ edition: string, outdated: string[], outOf: number | null, rows: FinalRow[] }} FinalGrades
 *
 * @typedef {object} FinalPage
 * @property {"idle" | "waiting" | "building" | "playing" | "reviewing"} phase
 * @property {number} played
 * @property {number} scheduled
 * @property {string[]} notices
 * @property {string | null} failure
 * @property {FinalGrades | null} grades null while it is being played, and before it has been
 * @property {{ at: string, edition: string } | null} published
 *
 * @typedef {{ number: number, text: string, reason: string, undone: boolean, undoes: number | null }} CaseRuling
 * @typedef {{ name: string, feedback: string, games: GameRow[], rulings: CaseRuling[] }} FinalCase
 */
