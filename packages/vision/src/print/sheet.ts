// The layout of assets/specimens.png, which `npm run specimens` draws: a row for each face, a cell for each character.

/** In pixels. A rule along the cell's last row runs from the glyph's origin to where the next glyph would start. */
export const CELL = { width: 72, height: 72, origin: 8, baseline: 52 };

const PLAIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ACCENTED = "àáâãäåçèéêëìíîñòóôõöøùúûüßæœÀÁÂÄÇÈÉÊÍÑÓÖÚÜ";
const SIGNS = ".,:;!?¿¡'’‘-–—_/\\()[]&@#$€£¥+=*°·•<>|";

export const CHARACTERS = Array.from(PLAIN + ACCENTED + SIGNS);
