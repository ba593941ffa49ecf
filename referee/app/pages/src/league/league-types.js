// The shapes of a league's JSON routes, for the type checker. No page loads this file.

/**
 * @typedef {object} LeagueVersion one upload
 * @property {number} number
 * @property {string} uploadedAt
 * @property {string} file
 * @property {"queued" | "checking" | "postponed" | "passed" | "failed"} status
 * @property {number} queuePlace from 1 while it waits for its checks, else 0
 * @property {boolean} late
 * @property {boolean} playing
 * @property {boolean} kept whether its files are still there
 * @property {number} games
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {number} forfeits
 * @property {number | null} elo null until it has played
 * @property {number | null} eloMargin
 * @property {boolean} settled
 *
 * @typedef {{ version: LeagueVersion, findings: CheckReport, outcome: string }} CheckedVersion
 * @typedef {{ name: string, elo: number, fixed: boolean }} Rung
 * @typedef {{ game: GameRow, version: number, ply: number, text: string }} GameNote
 * @typedef {GameNote & { evidence: Evidence, retry: string | null }} ForfeitNote
 * @typedef {GameNote & { words: Record<"title" | "board" | "played" | "better" | "cost" | "fen" | "explain" | "retry", string> }} CostlyMoveNote
 * @typedef {{ nanos: number, sent: boolean, text: string }} ProtocolLine
 * @typedef {{ remarks: string[], checks: Finding[], verdict: string }} CheckReport
 */

/**
 * @typedef {object} Finding the outcome of one check, of which only a fault has the optional keys
 * @property {string} title
 * @property {string} section
 * @property {"pass" | "warn" | "fail" | "skip"} status
 * @property {string} [problem]
 * @property {string} [hint]
 * @property {ProtocolLine[]} [lines]
 * @property {string} [stderr]
 */

/**
 * @typedef {object} Evidence all that is known of a forfeit, for the engine's author
 * @property {string} cause
 * @property {string} advice
 * @property {string} fen
 * @property {number | null} southClockNanos
 * @property {number | null} northClockNanos
 * @property {number | null} exitStatus
 * @property {string} stderr
 * @property {ProtocolLine[]} lines
 */

/**
 * @typedef {object} Comparison the playing version against the one before it
 * @property {number} newer
 * @property {number} older
 * @property {number} elo
 * @property {number} eloMargin
 * @property {number} chanceBetter
 * @property {boolean} settled
 */

/**
 * @typedef {object} Challenge
 * @property {string} opponent
 * @property {number} version
 * @property {string} askedAt
 * @property {number} gamesLeft
 * @property {boolean} lapsed whether it has ended early, since either side can no longer play
 * @property {GameRow[]} games
 */

/**
 * @typedef {object} StudentLimits
 * @property {number} uploadMiB
 * @property {number} uploadsPerHour
 * @property {number} versionsKept
 * @property {number} challengesLeft
 * @property {number} challengeGames
 */

/**
 * @typedef {object} StudentPage
 * @property {string} league
 * @property {Rulebook} rulebook
 * @property {string} name
 * @property {string} alias
 * @property {string[]} members a team's
 * @property {string} timeControl
 * @property {string | null} deadline
 * @property {boolean} acceptsLate
 * @property {string | null} closed why nothing can be uploaded or chosen now
 * @property {boolean} withdrawn
 * @property {StudentLimits} limits
 * @property {LeagueVersion[]} versions from the first
 * @property {Comparison | null} comparison
 * @property {Rung[]} rungs the weakest first
 * @property {string[]} opponents
 * @property {Challenge[]} challenges those of the last day
 * @property {GameRow[]} losses
 * @property {ForfeitNote[]} forfeits
 * @property {GameNote[]} stderr
 * @property {CostlyMoveNote[]} costlyMoves
 * @property {string | null} sides what the playing version scored on each side, if that differs much
 * @property {Expectation | null} expected
 * @property {{ publishedAt: string, points: number | null, outOf: number, feedback: string } | null} grade
 * @property {number[]} lateToChoose the versions that would be late work if they were chosen now
 */

/**
 * @typedef {{ points: number, low: number, high: number, outOf: number }} ExpectedGrade
 *
 * @typedef {object} Expectation
 * @property {number} version
 * @property {ExpectedGrade | null} grade null until each rung has been played
 * @property {boolean} settled
 * @property {{ name: string, games: number, points: number, outOf: number }[]} rungs
 * @property {ExpectedGrade | null} rank
 * @property {number} lostPercent
 */

/**
 * @typedef {object} RosterEntry
 * @property {string} id
 * @property {string} name
 * @property {string} alias
 * @property {string[]} members
 * @property {string} email
 * @property {boolean} linkRenewed whether an edit of the roster has left one of its people without its link
 * @property {string | null} mailedAt
 * @property {string[]} sections
 * @property {boolean} withdrawn
 * @property {string | null} deadline
 * @property {Extension | null} extension
 * @property {LeagueVersion | null} latest
 * @property {LeagueVersion | null} chosen the version that plays, or would if it were not withdrawn
 */

/**
 * @typedef {{ id: string, questions: RosterQuestion[] }} HeldEdit an edit of the roster with several readings
 * @typedef {{ name: string, siteId: string, studentNumber: string, email: string }} RosterPerson
 *
 * @typedef {object} RosterQuestion
 * @property {string} id
 * @property {"student" | "work"} kind who a row is, or with whose uploads its people go on
 * @property {string} team
 * @property {RosterPerson[]} people
 * @property {RosterChoice[]} choices
 *
 * @typedef {object} RosterChoice
 * @property {string} id
 * @property {string} team
 * @property {RosterPerson[]} people
 * @property {boolean} listed
 * @property {boolean} withdrawn
 * @property {number} uploads
 * @property {string | null} lastUpload
 */

/**
 * @typedef {object} TeacherPage
 * @property {string} league
 * @property {Rulebook} rulebook
 * @property {string | null} deadline the class's: the file's, or a later one for everybody
 * @property {Extension | null} extension
 * @property {FinalPage} theFinal
 * @property {boolean} acceptsLate
 * @property {string[]} problems
 * @property {HeldEdit | null} heldEdit
 * @property {{ usedBytes: number, limitBytes: number, freeBytes: number }} disk
 * @property {number} games
 * @property {number} unsettled
 * @property {{ name: string, version: LeagueVersion }[]} queue
 * @property {RosterEntry[]} entries
 * @property {{ time: string, assistant: string | null, text: string, lead: string, deadline: string | null }[]} actions
 * @property {string | null} assistant who is looking, or null for the teacher
 * @property {{ id: string, name: string }[]} assistants
 * @property {{ host: string, user: string, due: number, sent: number, left: number, failures: string[] } | null} mail
 */

/**
 * @typedef {{ number: number, uploadedAt: string, games: number, elo: number, eloMargin: number }} RatedVersion
 * @typedef {{ name: string, versions: RatedVersion[] }} EntryHistory
 * @typedef {{ deadline: string | null, rungs: Rung[], entries: EntryHistory[] }} LeagueHistory
 */
