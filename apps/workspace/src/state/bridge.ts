import { connect, PhonefleetError } from "@phonefleet/client/browser";
import { signal } from "@preact/signals";

const NOTICE_MS = 5000;
const MOST_NOTICES = 3;

export const client = connect();

export interface Notice {
  text: string;
  error?: PhonefleetError;
}

/** Short reports of what a button did. A failure stays until it is dismissed. */
export const notices = signal<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

function show(notice: Notice): void {
  notices.value = [...notices.value.filter(({ text }) => text !== notice.text), notice].slice(-MOST_NOTICES);
}

export function announce(text: string): void {
  const notice = { text };
  show(notice);
  setTimeout(() => dismiss(notice), NOTICE_MS);
}

export function reportFailure(thrown: unknown): void {
  const error = PhonefleetError.from(thrown);
  show({ text: error.message, error });
}
