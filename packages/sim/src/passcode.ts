export const PASSCODE = /^(\d{4}|\d{6})$/;
export const PASSCODE_RULE = "A passcode is four or six digits.";
