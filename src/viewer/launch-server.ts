// Serves the page of one captured launch, with all of its data in it.
import { pageDocument } from "./document.js";
import type { LaunchContents } from "./engine/launch.js";
import { listen, refusal, type Viewer } from "./loopback.js";

export function serveLaunch(contents: LaunchContents, port?: number): Promise<Viewer> {
  const { head, tail, policy } = pageDocument("file", "launch");
  // Without "<", no text of a kernel can end the element that holds it.
  const data = `<script type="application/json" id="launch">${JSON.stringify(contents).replaceAll("<", "\\u003c")}</script>\n`;
  const replyTo = async () => refusal(404, "There is no such query.");
  return listen({ page: head + data + tail, policy, replyTo, indexed: Promise.resolve(), close: async () => {} }, port);
}
