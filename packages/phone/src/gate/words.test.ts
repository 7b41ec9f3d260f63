import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isMessagePrompt, riskOfLabel, riskOfQuestion } from "./words.ts";

const RISKY = {
  send: [
    "Send",
    "Send.",
    "Send as Text Message",
    "Send Message",
    "SEND",
    "Senden",
    "Nachricht senden",
    "Envoyer",
    "Enviar",
    "发送",
    "送信",
  ],
  post: ["Post", "Share", "Veröffentlichen", "Publier", "Publicar", "发布", "投稿する"],
  follow: ["Follow", "+ Follow", "Follow back", "Folgen", "S’abonner", "Seguir", "+关注", "フォローする"],
  pay: [
    "Pay $12.99",
    "Pay12.99",
    "Pay $1,299.00 with Apple Pay",
    "Confirm and Pay",
    "Confirm Purchase",
    "Place Order",
    "Slide to pay",
    "Jetzt kaufen",
    "Payer 12 €",
    "Comprar ahora",
    "立即支付",
    "支付¥12.00",
    "購入する",
  ],
  call: [
    "Call +1 555 0100",
    "Call +33 1 23 45 67 89",
    "Call Logan",
    "Call Us",
    "Call Anna",
    "FaceTime Audio",
    "Anrufen",
    "Appeler",
    "Llamar",
    "呼叫",
    "発信",
  ],
  delete: [
    "Delete",
    "DeleteNote",
    "Delete…",
    "Erase All Content and Settings",
    "Move to Trash",
    "Clear Chat",
    "Papierkorb leeren",
    "Löschen",
    "Loschen",
    "App löschen",
    "Supprimer",
    "Eliminar",
    "删除对话",
    "メモを削除",
  ],
};

const HARMLESS = [
  ["General", "Back", "Cancel", "Done", "Followers", "Following", "Posts", "1,413 posts", "Calls", "Sent"],
  ["Recently Deleted", "Payment & Shipping", "Call History", "Send & Receive", "Transfer or Reset iPhone"],
  ["Wallet & Apple Pay", "Don't Send", "Remove from Home Screen", "Call me later", "Delete this note?", "Sender"],
  ["Gesendet", "Zuletzt gelöscht", "Envoyés", "Abonnés", "Seguidores", "最近删除", "已关注", "支付宝", "フォロー中"],
  ["最近削除した項目", "Send the file to me when you are back at your desk", ""],
].flat();

test.each(Object.entries(RISKY))("labels that would %s are known in six languages", (risk, labels) => {
  expect(labels.filter((label) => riskOfLabel(label) !== risk)).toEqual([]);
});

test("navigation and content are no risk", () => {
  expect(HARMLESS.filter((label) => riskOfLabel(label))).toEqual([]);
});

test("a button's label counts however long it is", () => {
  expect(riskOfLabel("Delete all messages in this conversation from every device", true)).toBe("delete");
});

test("a question carries the risk that agreeing to it would take", () => {
  expect(riskOfQuestion("Are you sure you want to delete this note?")).toBe("delete");
  expect(riskOfQuestion("Möchtest du die Notiz löschen?")).toBe("delete");
  expect(riskOfQuestion("Allow “Maps” to use your location?")).toBeUndefined();
});

test("a message field is known by its placeholder", () => {
  const prompts = ["iMessage", "Text Message • SMS", "Add a comment…", "Nachricht", "Escribe un mensaje", "メッセージ"];
  expect(prompts.filter((prompt) => !isMessagePrompt(prompt))).toEqual([]);
  expect(["Messages", "Search", "Comments", "Name"].filter(isMessagePrompt)).toEqual([]);
});

test("case and padding never hide a risk", async () => {
  const padding = fc.constantFrom("", " ", "  ", "\u00a0", "› ");
  const label = fc.constantFrom("Send", "Delete Note", "Jetzt kaufen", "Supprimer", "删除");
  await fc.assert(
    fc.property(label, padding, padding, fc.boolean(), (text, left, right, upper) => {
      const cased = upper ? text.toUpperCase() : text.toLowerCase();
      expect(riskOfLabel(left + cased + right)).toBe(riskOfLabel(text));
    }),
    { seed: 1 },
  );
});
