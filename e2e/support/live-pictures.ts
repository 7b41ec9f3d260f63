/** ffmpeg gives all its pictures a JFIF or comment segment first. Those made from stills begin with their tables. */
export function isDecodedVideo(jpeg) {
  return jpeg[3] !== 0xdb;
}
