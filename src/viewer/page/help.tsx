import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { isHelpOpen } from "./state.js";

const help = [
  ["Wheel, W, S", "Zoom"],
  ["Drag, A, D", "Pan"],
  ["Wheel on names", "Scroll the tracks"],
  ["0, 1", "Whole run, device work"],
  ["Click, arrow keys", "Select an event"],
  ["Back", "Undo a jump to evidence, a match or a link"],
  ["Double-click, F", "Zoom to the selection or range"],
  ["Drag on ruler", "Mark a range; so does Shift + drag"],
  ["M", "Mark the selection, or the view"],
  ["/", "Search by name, or for failed, untimed, unfinished or doubtful"],
  ["Enter or N, with Shift", "Next match, previous match"],
  ["Esc", "Clear the selection, then the range, then the search"],
  ["Solid arrow, dashed arrow", "From a call to its command, along a wait list"],
  ["Hatching", "Not plain work: waiting, polling, in doubt, never ended or not recorded"],
  ["◆ with ✕, ∅ or !", "A failed, untimed or unfinished command, where it was enqueued"],
];

export const HelpList = ({ most = help.length }) => (
  <dl class="help">
    {help.slice(0, most).map(([keys, meaning]) => (
      <div key={keys}>
        <dt>{keys}</dt>
        <dd>{meaning}</dd>
      </div>
    ))}
  </dl>
);

export function Help() {
  const dialog = useRef<HTMLDialogElement>(null);
  useSignalEffect(() => (isHelpOpen.value ? dialog.current?.showModal() : dialog.current?.close()));
  const close = () => {
    isHelpOpen.value = false;
  };
  return (
    <dialog ref={dialog} onClose={close} aria-label="Keys and signs">
      <h2>Keys and signs</h2>
      <HelpList />
      <button type="button" onClick={close}>
        Close
      </button>
    </dialog>
  );
}
