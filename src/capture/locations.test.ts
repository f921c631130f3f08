import { expect, onTestFinished, test, vi } from "vitest";
import { record } from "./record.js";

test("capture on macOS is refused with the reason", async () => {
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("darwin");
  onTestFinished(() => platform.mockRestore());
  await expect(record(["true"])).rejects.toThrow(/^capture needs Linux .* or Windows on x86-64, and this is macOS on /);
});
