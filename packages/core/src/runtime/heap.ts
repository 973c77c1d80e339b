/** Only the heap writes these two fields. */
export interface Timed {
  dueAt: number;
  /** The place in the heap's list, or -1. */
  slot: number;
}

/**
 * Alarms in order of time. The list starts as a binary heap. New alarms stay unsorted at its end
 * until `sort`, because most are removed long before they are due.
 */
export class AlarmHeap<Alarm extends Timed> {
  readonly #alarms: Alarm[] = [];
  #heapSize = 0;

  get isEmpty(): boolean {
    return this.#alarms.length === 0;
  }

  /** The soonest of the alarms that have been sorted. */
  get first(): Alarm | undefined {
    return this.#heapSize > 0 ? this.#alarms[0] : undefined;
  }

  /** Adds the alarm, or moves it to another time. */
  put(alarm: Alarm, dueAt: number): void {
    if (alarm.slot >= 0 && alarm.dueAt === dueAt) return;
    this.remove(alarm);
    alarm.dueAt = dueAt;
    this.#move(alarm, this.#alarms.length);
  }

  sort(): void {
    while (this.#heapSize < this.#alarms.length) {
      const slot = this.#heapSize++;
      this.#place(this.#alarms[slot] as Alarm, slot);
    }
  }

  remove(alarm: Alarm): void {
    let hole = alarm.slot;
    if (hole < 0) return;
    if (hole < this.#heapSize) {
      const end = --this.#heapSize;
      if (hole < end) this.#place(this.#alarms[end] as Alarm, hole);
      hole = end;
    }
    const last = this.#alarms.pop() as Alarm;
    if (hole < this.#alarms.length) this.#move(last, hole);
    alarm.slot = -1;
  }

  /** Moves the alarm up or down from `slot` to where it belongs. */
  #place(alarm: Alarm, slot: number): void {
    const heap = this.#alarms;
    while (slot > 0) {
      const parent = heap[(slot - 1) >> 1] as Alarm;
      if (parent.dueAt <= alarm.dueAt) break;
      slot = this.#move(parent, slot);
    }
    for (let left = 2 * slot + 1; left < this.#heapSize; left = 2 * slot + 1) {
      let child = heap[left] as Alarm;
      const right = left + 1 < this.#heapSize && heap[left + 1];
      if (right && right.dueAt < child.dueAt) child = right;
      if (child.dueAt >= alarm.dueAt) break;
      slot = this.#move(child, slot);
    }
    this.#move(alarm, slot);
  }

  /** Returns the slot that the alarm came from. */
  #move(alarm: Alarm, slot: number): number {
    const vacated = alarm.slot;
    this.#alarms[slot] = alarm;
    alarm.slot = slot;
    return vacated;
  }
}
