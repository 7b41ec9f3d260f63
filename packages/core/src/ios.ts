/** The app that is in front on the home and lock screens. */
export const SPRINGBOARD = "com.apple.springboard";
