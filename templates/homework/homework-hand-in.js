// The text that a pupil hands in. It is made to come through any site's text box unharmed.

/** @import {Work} from "./homework-work.js" */

const HAND_IN_FORMAT = 1;
/** In characters. Even in the widest script, that is within a file system's 255 bytes. */
const LONGEST_FILE_NAME = 60;
const CRC_POLYNOMIAL = 0xedb88320;

/** CRC-32, as ZIP files have it. @param {Uint8Array} bytes @returns {string} */
function checksumOf(bytes) {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? CRC_POLYNOMIAL : 0);
  }
  return (~sum >>> 0).toString(16).padStart(8, "0");
}

/** Differs once an answer has changed. @param {Work} work @returns {string} */
export const stateOf = (work) => checksumOf(new TextEncoder().encode(JSON.stringify(work.answers)));

/** @param {Work} work @param {string} title @returns {string} */
export function handInText(work, title) {
  const { name, version } = work.pupil;
  const contents = {
    name,
    version: version.code,
    form: version.form,
    work: work.stored.work,
    time: new Date().toISOString(),
    answers: work.answers,
  };
  // Half of an emoji, where a field's limit has cut one, would not be valid text.
  const whole = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "string" ? value.replace(/\p{Cs}/gu, "") : value;
  const bytes = new TextEncoder().encode(JSON.stringify(contents, whole));
  const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("=", "");
  const heading = `${name}: ${title}`.replace(/[[\]<>]/g, " ");
  return [
    heading,
    `[hanoi-hand-in ${HAND_IN_FORMAT} ${checksumOf(bytes)}]`,
    ...(code.match(/.{1,60}/g) ?? []),
    "[end]",
    "",
  ].join("\n");
}

/** As far as every file system allows. @param {string} name @returns {string} */
export const fileName = (name) =>
  `${[...name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, " ")].slice(0, LONGEST_FILE_NAME).join("").trim()}.txt`;
