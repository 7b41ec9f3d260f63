import { expect, onTestFinished, test } from "vitest";
import { startFleet } from "../support/fleet.ts";
import { refusal, useMixedFleet } from "./mixed-fleet.ts";

const rig = useMixedFleet({ defaults: { access: "confirm" }, sim: { "transition-ms": 0 } });
const { onBoth } = rig;

/** Expects the gate to stop a call, and returns the id of its request. */
async function asked(call) {
  const error = await call.then(
    () => "went through",
    (thrown) => thrown,
  );
  expect(error).toMatchObject(refusal("needs_approval"));
  return error.details.approval;
}

async function approved(call) {
  const id = await asked(call);
  await rig.fleet.operator.approve({ id });
  return id;
}

onBoth("ordinary navigation and typing never ask", async (phone) => {
  await phone.open("Settings");
  const row = await phone.pointOf("General");
  await phone.tap({ x: row.x + 150, y: row.y });
  await phone.tap({ text: "About" });
  expect((await phone.truth()).page).toBe("About");

  await phone.open("Notes");
  await phone.type({ text: "Send flowers\nPay rent", submit: true });
  expect((await phone.truth()).focused_text).toBe("Send flowers\nPay rent\n");

  await phone.open("Safari");
  await phone.tap(await phone.pointOf("Address"));
  await phone.type({ text: "example.com", submit: true });
  expect((await phone.truth()).page).toBe("Example Domain");

  await phone.open("Messages");
  await phone.tap({ text: "Bike Shop" });
  expect((await phone.truth()).page).toBe("Bike Shop");
});

onBoth("a risky control asks by text, by ref, by any point on it and by a short swipe", async (phone) => {
  await phone.open("chirp://user/tiny_kitchen");
  const [{ ref }] = (await phone.find_text({ text: "Follow" })).elements;
  const { x, y } = await phone.pointOf("Follow");
  await asked(phone.tap({ text: "Follow" }));
  await asked(phone.tap({ ref }));
  await asked(phone.tap({ x, y, look: false }));
  await asked(phone.tap({ x: 30, y: y + 18 }));
  await asked(phone.swipe({ from_x: x, from_y: y, to_x: x + 2, to_y: y }));
  await asked(phone.open_url({ url: "tel:+15555550101" }));
  expect(await phone.inputs()).toEqual([]);
});

onBoth("an approval covers one input on one screen, once", async (phone) => {
  const forAnother = await approved(phone.tap({ text: "Follow" }));
  await phone.open("chirp://user/trail_notes");
  await asked(phone.tap({ text: "Follow", approval: forAnother }));

  const approval = await approved(phone.tap({ text: "Follow" }));
  await phone.tap({ text: "Follow", approval });
  expect((await phone.truth()).following).toEqual(["trail_notes"]);
  await expect(phone.tap({ text: "Unfollow", approval })).rejects.toMatchObject({ delivered: "no" });
  expect((await phone.truth()).following).toEqual(["trail_notes"]);
});

onBoth("every way to send a message asks, and an approved one sends once", async (phone) => {
  await phone.open("sms:+15555550102");
  await asked(phone.type({ text: "On my way", submit: true }));
  await asked(phone.type({ text: "On my way\n" }));
  expect(await phone.inputs()).toEqual([]);

  await phone.type({ text: "On my way" });
  await asked(phone.press({ button: "enter" }));
  const arrow = await phone.pointOf("Send");
  const approval = await approved(phone.tap(arrow));
  expect((await phone.truth()).sent_messages).toEqual([]);
  await phone.tap({ ...arrow, approval });
  expect((await phone.truth()).sent_messages).toEqual([{ to: "+15555550102", text: "On my way" }]);
});

onBoth("a draft that was not typed through the bridge asks too", async (phone) => {
  await phone.open("sms:+15555550101&body=See you at six");
  await asked(phone.press({ button: "enter" }));
  await asked(phone.tap(await phone.pointOf("Send")));
});

onBoth("agreeing to a question that would delete asks, and declining does not", async (phone) => {
  await phone.fault("alert", { title: "Delete this conversation?", buttons: ["Cancel", "OK"] });
  await phone.wait_for({ text: "Cancel", still: true });
  await asked(phone.tap({ text: "OK" }));
  await phone.tap({ text: "Cancel" });
  expect((await phone.truth()).alert).toBeNull();
});

onBoth("a ref to Delete does not carry over to another item's page", async (phone) => {
  const openItem = async (text) => {
    await phone.open("prefs:root=ALL_ITEMS");
    return phone.tap({ text });
  };
  const { added } = await openItem("Item 2");
  await openItem("Item 3");
  const { ref } = added.find(({ text }) => text === "Delete Item");
  await expect(phone.tap({ ref })).rejects.toMatchObject(refusal("stale"));
});

test("a screen that cannot be read takes no tap", async () => {
  const missing = "/nonexistent/model";
  const ocr = { models: { detection: missing, recognition: missing, dictionary: missing } };
  const config = { ocr, defaults: { access: "confirm" } };
  const blind = await startFleet({ simulator: rig.fleet.sim, only: ["alpha"], config });
  onTestFinished(() => blind.stop());
  await rig.coredevice.fault("clear_inputs");
  const failure = await blind.client.tap({ x: 200, y: 300, look: false }).catch((error) => error);
  expect(failure).toMatchObject({ delivered: "no", message: expect.stringContaining(missing) });
  expect(await rig.coredevice.inputs()).toEqual([]);
});
