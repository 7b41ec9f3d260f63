import { expect, test } from "vitest";
import { concernOfKey, concernOfSwipe, concernOfTap, concernOfTyping } from "./concerns.ts";

const read = (text, x, y, width = 60) => ({ role: "text", text, x, y, width, height: 14, confidence: 1 });
const node = (role, text, y, more = {}) => ({ role, text, x: 195, y, width: 390, height: 44, ...more });
const ENTER = { key: "enter" };
const typing = (text, submit = false) => ({ text, submit, clear: false, isSecret: false });

/** A call on a phone that shows these elements. */
function on(elements, { app = "com.example.app", gate = {} } = {}) {
  const source = elements.some(({ confidence }) => confidence) ? "ocr" : "tree";
  const reading = { source, outline: { width: 390, height: 844, elements } };
  return { phone: { gate }, read: async () => reading, app: async () => ({ bundleId: app }) };
}

test("a swipe that takes a row off the screen asks, and one that uncovers its buttons or turns a page does not", async () => {
  const swipe = (act, toX) => concernOfSwipe(act, { x: 340, y: 300 }, { x: toX, y: 300 });
  const [rows, texts] = [[node("cell", "Invoice", 300)], [read("Invoice", 60, 290)]];
  expect((await swipe(on(rows), 40)).reason).toContain("delete");
  expect((await swipe(on(texts, { app: "com.apple.mobilemail" }), 40)).reason).toContain("Invoice");
  expect(await swipe(on(rows), 220)).toBeUndefined();
  expect(await swipe(on(texts, { app: "com.apple.springboard" }), 40)).toBeUndefined();
  expect(await swipe(on([node("cell", "Photo", 300, { height: 400 })]), 40)).toBeUndefined();
});

test.for([
  node("key", "delete", 700),
  node("switch", "Delete Slide-to-Type by Word", 300),
  node("cell", "Trash", 300, { states: ["chevron"] }),
])("the $role $text does not ask", async (element) => {
  expect(await concernOfTap(on([element]), { x: 195, y: element.y, element })).toBeUndefined();
});

test("the near end of a button asks, though a longer label beside it is closer", async () => {
  const act = on([read("Keep Editing This", 105, 450, 160), read("Send", 285, 450, 40)]);
  expect((await concernOfTap(act, { x: 205, y: 450 })).reason).toContain("send");
});

test("OK and Return ask on a choice that would delete, with no question mark, and not on a notice", async () => {
  const choice = on([read("Delete Account", 195, 380), read("Cancel", 130, 450), read("OK", 260, 450)]);
  const concerns = [
    concernOfTap(choice, { x: 260, y: 450 }),
    concernOfKey(choice, ENTER),
    concernOfTyping(choice, typing("", true)),
  ];
  for (const concern of concerns) expect((await concern).reason).toContain("would delete");
  expect(await concernOfTap(choice, { x: 130, y: 450 })).toBeUndefined();
  const notice = on([read("Could not send", 195, 380), read("OK", 195, 450)]);
  expect(await concernOfTap(notice, { x: 195, y: 450 })).toBeUndefined();
});

test("Return asks where the keyboard calls it Send", async () => {
  const keys = [node("key", "q", 600, { x: 20, width: 30 }), node("button", "send", 760, { x: 340, width: 80 })];
  expect(await concernOfKey(on([node("field", "Feedback", 120, { value: "Hi" }), ...keys]), ENTER)).toBeDefined();
});

test.for([
  ["enter", "ctrl"],
  ["enter", "shift", "cmd"],
  ["backspace", "cmd", "alt"],
])("the chord %s with %s asks", async ([key, ...modifiers]) => {
  expect(await concernOfKey(on([]), { key, modifiers })).toBeDefined();
});

test.for([
  ["text that OCR cannot read", (act) => concernOfTyping(act, typing("привет"))],
  ["a paste", (act) => concernOfKey(act, { key: "v", modifiers: ["cmd"] })],
])("a comment field that holds %s is known to be filled, on that screen alone", async ([, enter]) => {
  const gate = {};
  const post = [read("Comments", 195, 80), read("Nice view", 80, 200)];
  await enter(on([...post, read("Add a comment…", 100, 790)], { gate }));
  expect(await concernOfKey(on(post, { gate }), ENTER)).toBeDefined();
  expect(await concernOfTap(on(post, { gate }), { x: 360, y: 790 })).toBeDefined();
  expect(await concernOfTap(on([read("Home", 195, 80)], { gate }), { x: 360, y: 790 })).toBeUndefined();
});

test("a number and the green button ask in the Phone app, and a conversation named by a number does not", async () => {
  const screen = [read("+1 (555) 010-0100", 120, 200, 160), read("0", 195, 600, 20)];
  const phone = on(screen, { app: "com.apple.mobilephone" });
  expect(await concernOfTap(phone, { x: 120, y: 200 })).toBeDefined();
  expect(await concernOfTap(phone, { x: 195, y: 695 })).toBeDefined();
  expect(await concernOfTap(phone, { x: 195, y: 600 })).toBeUndefined();
  expect(await concernOfTap(on(screen, { app: "com.apple.MobileSMS" }), { x: 120, y: 200 })).toBeUndefined();
});
