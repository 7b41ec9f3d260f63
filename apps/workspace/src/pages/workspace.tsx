import { render } from "preact";
import { App } from "../app.tsx";
import { followFleet } from "../state/fleet.ts";
import { followPage } from "../state/page.ts";
import { followEvents } from "../state/stream.ts";

followPage();
followEvents();
followFleet();

const root = document.getElementById("app");
if (root) render(<App />, root);
