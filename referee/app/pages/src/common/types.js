// The shapes of the JSON routes, for the type checker. No page loads this file.

/** @typedef {number | { mate: number }} Evaluation hundredths of a seed, or a forced result */

/**
 * @typedef {object} Rulebook the rules in force
 * @property {string} words as a file or a command gives them
 * @property {string} set the name of the nearest set
 * @property {string} title
 * @property {string} start a FEN
 * @property {Record<string, string>} values by the key of each house rule
 * @property {Record<string, string>} sentences by the same keys
 * @property {Record<string, string>} endings why a game is over, by its termination
 */

/**
 * @typedef {object} Outcome
 * @property {number[]} score
 * @property {"south" | "north" | "draw" | "none"} winner
 * @property {string} termination
 */

/**
 * @typedef {object} GameSummary
 * @property {string} id
 * @property {number} round
 * @property {number} stage in a knockout the bracket's round, and elsewhere the same as `round`
 * @property {string} stageName
 * @property {string} south
 * @property {string} north
 * @property {number[]} versions
 * @property {number} plies
 * @property {boolean} awarded whether a ruling has changed the winner
 * @property {number[]} rulings the numbers of those in force on it
 * @property {{ side: "south" | "north", termination: string }[]} faults the sides that forfeited
 *
 * @typedef {Outcome & GameSummary} GameRow
 */

/**
 * @typedef {object} GameDetail
 * @property {"counts" | "replaced" | "replayed" | "unpaired" | "withdrawn"} status
 * @property {Outcome["winner"]} playedWinner the winner on the board
 * @property {string[]} idNames
 * @property {string} fen
 * @property {string} moves
 * @property {number} openingPlies
 * @property {(number | null)[]} millis
 * @property {(Evaluation | null)[]} scores
 * @property {number[]} depths
 * @property {number[] | null} nodes
 * @property {string[] | null} pvs
 * @property {string | null} verdict
 * @property {{ side: string, cause: string, advice: string, clockMs: number | null }[]} forfeits
 *
 * @typedef {GameRow & GameDetail} StoredGame
 * @typedef {{ games: GameRow[], more: boolean }} GamePage
 * @typedef {{ entry?: string, opponent?: string, forfeits?: boolean, lost?: boolean, fault?: string }} GameFilter
 * @typedef {Pick<StoredGame, "south" | "north" | "status" | "playedWinner" | "winner" | "faults" | "rulings">} RuledResult
 * @typedef {{ lines: string[], games: number[][] }} OgnTags each game's tags, as indices of lines
 */

/**
 * @typedef {object} Standing
 * @property {number} rank
 * @property {string} name
 * @property {string} timeControl
 * @property {number} games
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {number} points in a Swiss, with those for byes and walkovers
 * @property {number} elo
 * @property {number} eloMargin
 * @property {Record<string, number>} forfeits
 * @property {number | null} meanMoveMs
 * @property {number | null} longestMoveMs
 * @property {number} version
 * @property {string} fingerprint
 * @property {string} idName
 * @property {number} stageReached in a knockout, where the winner's is one past the final
 * @property {boolean} candidate
 * @property {number} byes
 * @property {number} walkovers
 * @property {number} buchholz
 * @property {number} sonnebornBerger
 * @property {string[]} doubtfulOptions the options that its engine did not get, or remarked on
 * @property {{ number: number, timeControl: string, fingerprint: string, sameEngine: boolean }[]} versions
 */

/**
 * @typedef {object} Ruling
 * @property {number} number
 * @property {string} time
 * @property {string} kind the flag of `amend` that made it
 * @property {string} text
 * @property {string} reason
 * @property {string[]} entries under today's names
 * @property {string[]} games
 * @property {boolean} undone
 * @property {number | null} undoes
 * @property {string[]} names in a renaming, the old one and the new one
 */

/**
 * @typedef {object} Tie a pairing of a Swiss or a knockout
 * @property {number} stage
 * @property {string} stageName
 * @property {string} first
 * @property {string | null} second null in a bye
 * @property {number[]} seeds
 * @property {number[]} points
 * @property {string | null} winner
 * @property {string} verdict
 * @property {boolean} overruled
 */

/**
 * @typedef {object} Sprt
 * @property {number} elo0
 * @property {number} elo1
 * @property {number} lower
 * @property {number} upper
 * @property {number} llr
 * @property {"H0" | "H1" | null} accepted
 * @property {[number, number][]} curve pairs played, and the LLR then
 * @property {string} tested
 * @property {string} baseline
 * @property {number} pairs
 * @property {"normalized" | "logistic"} model
 * @property {{ elo: number, eloMargin: number } | null} difference
 */

/**
 * @typedef {"building" | "playing" | "idle" | "finished" | "shard-finished" | "accepted" | "repeating" |
 *   "too-many-forfeits" | "out-of-games" | "never-moves" | "interrupted" | "failed" | "unfinished"} RunState
 */

/**
 * @typedef {object} Tournament
 * @property {string} name
 * @property {string} format
 * @property {Rulebook} rulebook
 * @property {string | null} timeControl null if the entries' differ
 * @property {number} played
 * @property {number} scheduled
 * @property {boolean} running
 * @property {RunState} state
 * @property {number | null} secondsLeft
 * @property {number} duplicates
 * @property {number} forfeitedGames a game that both sides forfeited counts once
 * @property {{ elo: number, eloMargin: number }} firstMove
 * @property {Standing[]} standings
 * @property {(number[] | null)[][]} crosstable wins, draws and losses, in the standings' order
 * @property {Sprt | null} sprt
 * @property {Tuning | null} tune
 * @property {GameRow[]} latest
 * @property {string[]} withdrawn
 * @property {Ruling[]} rulings
 * @property {RuledResult[]} ruledResults of the games that rulings have awarded or set aside
 * @property {string[]} rankedBy the weightiest criterion first
 * @property {string[]} stageTitles those of a knockout's rounds
 * @property {boolean} ranksByBuchholz
 * @property {boolean} bracket whether the pairings make a bracket
 * @property {Tie[]} pairings
 */

/**
 * @typedef {object} LiveGame
 * @property {string} id
 * @property {string} stageName
 * @property {string} south
 * @property {string} north
 * @property {string} fen
 * @property {string} moves
 * @property {(number | null)[]} clocks
 * @property {number} thinkingMs
 * @property {boolean} over
 */

/**
 * @typedef {object} GameSource where a tournament's pages get their games: the server, or the report
 * @property {(filter: GameFilter, page: number) => Promise<GamePage>} games
 * @property {(id: string) => Promise<StoredGame>} game
 * @property {(id: string) => boolean} has whether it can show a game that was played
 * @property {(id: string) => string | null} ognUrl
 * @property {string} omission what it leaves out, if anything
 */

/**
 * @typedef {import("../tournament/site.js").Site} Site
 * @typedef {{ title: string, content: import("./view.js").Content, showsBoards?: boolean }} View
 */

/**
 * @typedef {{ maxPlies?: number | string, forfeit?: string | null, winner?: string | null }} LoadedEnding
 * @typedef {{ rules?: string, playOut?: boolean, fen?: string, moves: string } & LoadedEnding} PlayedGame
 * @typedef {{ ply: number, score: number[], winner: string }} Decided
 * @typedef {{ legal: string, outcome: Outcome | null, decided: Decided | null, warning?: string | null }} Judgement
 * @typedef {PlayedGame & { fen: string, rulebook: Rulebook } & Judgement} JudgedGame
 * @typedef {"win" | "draw" | "loss"} ProvedResult
 * @typedef {{ chances: number, result: ProvedResult | null }} Assessment
 */

/**
 * @typedef {object} SearchResult for the side to move
 * @property {string} move
 * @property {Evaluation | null} score
 * @property {number} depth
 * @property {string} pv
 * @property {number | null} chances
 * @property {ProvedResult | null} result
 */

/**
 * @typedef {object} BadMove
 * @property {number} ply from 1
 * @property {string} move
 * @property {string} better
 * @property {"blunder" | "mistake" | "inaccuracy"} severity
 * @property {Assessment} before for the side that played it
 * @property {Assessment} after
 */

/**
 * @typedef {object} Variation
 * @property {number} ply how many moves come before its first
 * @property {string} moves
 * @property {Variation[]} variations
 */

/**
 * @typedef {object} Tuning
 * @property {number} iterations
 * @property {number} done
 * @property {Record<string, number>} options the values so far, as the engine takes them
 * @property {{ name: string, start: number, min: number, max: number, curve: number[] }[]} parameters
 * @property {number[]} curveAt the iterations at each point of a curve
 */
