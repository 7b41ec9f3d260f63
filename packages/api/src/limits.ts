/** Input past one of these is refused before any work is done. */
export const LIMITS = {
  requestBytes: 4 * 1024 * 1024,
  typedCharacters: 10_000,
  searchCharacters: 500,
  urlCharacters: 8192,
  waitSeconds: 3600,
  leaseSeconds: 86_400,
  /** Models reject a longer side than 2000 px once a conversation holds many images, and shrink past 1568. */
  inlineImageSide: 1568,
  inlineImageBytes: 700 * 1024,
  /** MCP clients cut a reply at about 25,000 tokens. */
  inlineTextBytes: 24_000,
};
