// What the studio makes, and in which view. An option that is not named here appears by itself,
// among the output's further options. The ids are in teachers' bookmarks, so they never change.

/**
 * @typedef {object} Output
 * @property {string} id
 * @property {string} view
 * @property {string} job
 * @property {string[]} formats With the usual one first. `zip` is the job's files.
 * @property {string} file The name of the download, without its ending.
 * @property {"screen" | "paper" | "picture" | "deck" | "site" | "moves" | "deal" | "instructions"} preview A format that is text is shown as that.
 * @property {string} [previewFormat] It shows the same as every format, and is made sooner.
 * @property {("download" | "print" | "copy")[]} [actions] The main one first, if they are not the usual ones for its preview.
 * @property {boolean} [hasKey] The job also makes an answer key, which can be shown in the result's place.
 * @property {string} [keyFormat] That of the key, if it does not follow the result's. Such a key is needed for marking.
 * @property {string[]} main The options that are not folded away.
 * @property {Record<string, string>} [fixed] Options that are part of what the output is.
 * @property {Record<string, string>} [startsWith] What new work is given. An address that lacks it keeps its meaning.
 * @property {string[]} [without] Options of the job that do not belong here.
 * @property {string[]} [separate] Options that are usually shared, but that this output keeps for itself.
 * @property {string[]} [inherited] Those of them that take the shared value while they have none.
 * @property {Record<string, string[]>} [hiddenChoices] Choices that only the job's other formats can take.
 * @property {string} [marksAs] The output whose settings say how the class is read and marked, so that the two agree.
 * @property {boolean} [showsTheCommand] If it is given programs, its own page says how to run them.
 * @property {boolean} [standsAlone] It does not depend on the puzzle.
 */

const TALK_ONLY = ["talk", "level", "minutes", "logo"];
export const STILLS = ["png", "svg", "pdf", "jpg", "webp", "tex"];

/** @type {Output[]} */
export const OUTPUTS = [
  {
    id: "player",
    view: "play",
    job: "animate",
    formats: ["html"],
    file: "player",
    preview: "screen",
    main: ["with", "choose", "title", "theme", "look"],
    hiddenChoices: { with: ["output"] },
  },
  {
    id: "worksheet",
    view: "handouts",
    job: "worksheet",
    formats: ["pdf", "html", "docx", "tex"],
    file: "worksheet",
    preview: "paper",
    main: [
      "level",
      "tier",
      "title",
      "copies",
      "roster",
      "distinct",
      "answer-grid",
      "split",
      "paper",
      "large-print",
    ],
    separate: ["seed"],
    inherited: ["seed"],
    hasKey: true,
    startsWith: { tier: "core" },
  },
  {
    id: "homework",
    view: "handouts",
    job: "homework",
    formats: ["html", "scorm"],
    file: "homework",
    preview: "screen",
    previewFormat: "html",
    main: ["level", "tier", "title", "roster", "copies", "distinct", "practice"],
    separate: ["seed", "copies", "distinct"],
    inherited: ["seed"],
    hasKey: true,
    keyFormat: "html",
    startsWith: { tier: "core", distinct: "true" },
  },
  {
    id: "kit",
    view: "handouts",
    job: "kit",
    formats: ["pdf", "html"],
    file: "kit",
    preview: "paper",
    main: ["squares", "paper", "theme"],
  },
  {
    id: "templates",
    view: "handouts",
    job: "templates",
    formats: ["zip"],
    file: "templates",
    preview: "instructions",
    main: ["templates"],
    standsAlone: true,
  },
  {
    id: "talk",
    view: "slides",
    job: "slides",
    formats: ["pptx", "pdf"],
    file: "talk",
    preview: "deck",
    main: ["level", "minutes", "title", "theme", "logo"],
    fixed: { talk: "true" },
    without: ["moves"],
  },
  {
    id: "animation",
    view: "slides",
    job: "animate",
    formats: ["gif", "mp4", "svg"],
    file: "animation",
    preview: "picture",
    actions: ["download"],
    main: ["theme", "move-time", "duration", "once", "with"],
  },
  {
    id: "film",
    view: "slides",
    job: "film",
    formats: ["mp4", "gif", "svg"],
    file: "film",
    preview: "picture",
    previewFormat: "svg",
    actions: ["download"],
    main: ["topic", "discs", "compare", "theme"],
    separate: ["discs"],
  },
  {
    id: "slides",
    view: "slides",
    job: "slides",
    formats: ["pptx", "pdf"],
    file: "slides",
    preview: "deck",
    main: ["theme", "title", "with"],
    without: TALK_ONLY,
  },
  {
    id: "frames",
    view: "slides",
    job: "frames",
    formats: ["png", "svg"],
    file: "frames",
    preview: "deck",
    main: ["theme", "range", "with"],
    without: TALK_ONLY,
  },
  {
    id: "talk-frames",
    view: "slides",
    job: "frames",
    formats: ["png", "svg"],
    file: "talk",
    preview: "deck",
    main: ["level", "minutes", "title", "theme", "logo"],
    fixed: { talk: "true" },
    without: ["moves"],
  },
  {
    id: "tree",
    view: "diagrams",
    job: "tree",
    formats: [...STILLS, "text", "dot", "json"],
    file: "tree",
    preview: "picture",
    main: ["theme", "totals", "boards", "blank"],
  },
  {
    id: "growth",
    view: "diagrams",
    job: "growth",
    formats: [...STILLS, "csv"],
    file: "growth",
    preview: "picture",
    main: ["view", "up-to", "scale", "rate", "compare", "theme"],
    standsAlone: true,
  },
  {
    id: "key-idea",
    view: "diagrams",
    job: "strip",
    formats: STILLS,
    file: "key-idea",
    preview: "picture",
    main: ["theme", "general", "blank"],
    fixed: { "key-idea": "true" },
  },
  {
    id: "strip",
    view: "diagrams",
    job: "strip",
    formats: STILLS,
    file: "strip",
    preview: "picture",
    main: ["theme", "range", "blank"],
    without: ["key-idea", "general"],
  },
  {
    id: "board",
    view: "diagrams",
    job: "board",
    formats: STILLS,
    file: "board",
    preview: "picture",
    main: ["at", "theme", "blank"],
  },
  {
    id: "graph",
    view: "diagrams",
    job: "graph",
    formats: STILLS,
    file: "graph",
    preview: "picture",
    main: ["theme", "no-path", "blank"],
  },
  {
    id: "solution",
    view: "solutions",
    job: "solve",
    formats: ["text", "pairs", "book", "csv", "json"],
    file: "solution",
    preview: "moves",
    main: ["count", "at", "range", "whole"],
  },
  {
    id: "deal",
    view: "solutions",
    job: "deal",
    formats: ["rows", "position"],
    file: "deal",
    preview: "deal",
    main: ["cards", "seed", "par", "goal"],
    separate: ["seed", "par", "goal"],
    standsAlone: true,
  },
  {
    id: "census",
    view: "solutions",
    job: "census",
    formats: ["histogram", "table", "csv"],
    file: "census",
    preview: "picture",
    main: ["cards", "goal"],
    separate: ["goal"],
    standsAlone: true,
  },
  {
    id: "marks",
    view: "marking",
    job: "check",
    formats: ["xlsx", "csv", "zip", "text", "json"],
    file: "marks",
    preview: "site",
    actions: ["download", "print"],
    main: ["lists", "own-task", "signature"],
    separate: ["args", "signature"],
  },
  {
    id: "grades",
    view: "marking",
    job: "grade",
    formats: ["zip"],
    file: "grades",
    preview: "site",
    main: ["lists", "key", "gradebook", "gradebook-column", "out-of", "own-task", "signature"],
    separate: ["args", "signature"],
    marksAs: "marks",
    showsTheCommand: true,
  },
  {
    id: "lesson",
    view: "lesson",
    job: "lesson",
    formats: ["zip"],
    file: "lesson",
    preview: "site",
    main: ["level", "minutes", "title", "copies", "paper"],
  },
];

export const VIEWS = [...new Set(OUTPUTS.map((output) => output.view))];
