/** Lanes beyond these are looked over only now and then, so that a slice costs the same however many overlap. */
const SEARCHED_LANES = 32;

interface Lane {
  latestStartNs: number;
  /** The ends of the slices that are open at that time, outermost first. */
  endsNs: number[];
}

/** Spreads slices over lanes so that none straddles another. They need fewest in the order of their starts. */
export class Lanes {
  private readonly lanes: Lane[] = [];
  private free: number[] = [];
  private triesSinceLook = 0;

  /** With `nests`, a slice may lie inside an earlier one of its lane. */
  constructor(private readonly nests: boolean) {}

  /** Returns the lane, from 0. */
  place(startNs: number, endNs: number): number {
    const { lanes } = this;
    const searched = Math.min(lanes.length, SEARCHED_LANES);
    for (let index = 0; index < searched; index++) if (this.takes(lanes[index], startNs, endNs)) return index;
    if (++this.triesSinceLook > lanes.length / 8 && this.free.length === 0) {
      this.triesSinceLook = 0;
      this.free = lanes
        .flatMap(({ endsNs }, index) => (index >= searched && endsNs[0] <= startNs ? index : []))
        .reverse();
    }
    const index = this.free.pop();
    if (index !== undefined && this.takes(lanes[index], startNs, endNs)) return index;
    return lanes.push({ latestStartNs: startNs, endsNs: [endNs] }) - 1;
  }

  private takes(lane: Lane, startNs: number, endNs: number): boolean {
    if (startNs < lane.latestStartNs) return false;
    const { endsNs } = lane;
    let depth = endsNs.length;
    while (depth > 0 && endsNs[depth - 1] <= startNs) depth--;
    if (depth > 0 && (!this.nests || endsNs[depth - 1] < endNs)) return false;
    while (endsNs.length > depth) endsNs.pop();
    endsNs.push(endNs);
    lane.latestStartNs = startNs;
    return true;
  }
}
