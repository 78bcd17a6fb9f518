/**
 * What should have happened, from what people meant. It imports nothing from the rules, reads no receipt, and never
 * folds. A figure's log maps a row's turn to the draft that took it; of two that race for a turn, the later stands.
 */

export const noted = (log, draft) => ({
  ...log,
  [draft.figure]: new Map(log[draft.figure]).set(`${draft.row} ${draft.turn}`, draft),
});

export function deedsOn(log, figure, row) {
  const deeds = [];
  while (log[figure].has(`${row} ${deeds.length}`)) deeds.push(log[figure].get(`${row} ${deeds.length}`));
  return deeds;
}

class Body {
  lost = { hp: 0, hits: 0, points: 0 };
  fell = null;
  brokenBy = new Map();
  /** What each settled row did. */
  effects = new Map();

  left(track, max) {
    return this.fell ? 0 : Math.max(1, max - this.lost[track]);
  }

  hurt({ track, max }, marks, awaits) {
    const room = this.fell?.track === track ? 0 : Math.max(1, max - this.lost[track]);
    if (marks > 0 && marks >= room && !this.fell) this.fell = { track, max, awaits };
    this.lost[track] += Math.min(marks, room);
    return Math.min(marks, room);
  }

  restore({ track }, marks) {
    const before = this.lost[track];
    this.lost[track] = Math.max(0, before - marks);
    if (this.fell?.track === track && this.lost[track] < before) this.fell = null;
    return before - this.lost[track];
  }

  undo(draft) {
    const { wound, healing, shield } = this.effects.get(draft.row) ?? {};
    if (wound) this.restore(draft, wound);
    if (healing) this.hurt(draft, healing, null);
    if (this.brokenBy.get(shield) === draft.row) this.brokenBy.delete(shield);
    this.effects.delete(draft.row);
  }

  decline(draft) {
    this.undo(draft);
  }

  wound(draft) {
    this.undo(draft);
    if (this.fell?.awaits) return;
    this.effects.set(draft.row, {
      wound: this.fell ? 0 : this.hurt(draft, draft.marks, draft.savable ? draft.row : null),
    });
  }

  heal(draft) {
    this.undo(draft);
    if (draft.marks > 0) {
      const { fell } = this;
      const shown = this.left(draft.track, draft.max);
      if (fell) this.lost[fell.track] = fell.max - (fell.track === "hits" ? 3 : 1);
      this.lost[draft.track] = draft.max - shown;
      this.fell = null;
    }
    this.effects.set(draft.row, { healing: this.restore(draft, draft.marks) });
  }

  splinter(draft) {
    this.undo(draft);
    if (this.brokenBy.has(draft.shield)) return;
    this.brokenBy.set(draft.shield, draft.row);
    this.effects.set(draft.row, { shield: draft.shield });
  }

  mend({ shield }) {
    this.brokenBy.delete(shield);
  }

  save(draft) {
    if (this.fell?.awaits !== draft.row) return;
    this.fell.awaits = null;
    const effect = this.effects.get(draft.row);
    effect.wound -= this.restore(draft, Math.min(draft.marks, effect.wound));
  }
}

const bodies = new WeakMap();

/** Takes the deeds one at a time, each after all that its writer knew of. */
export function bodyOf(log, figure) {
  if (!bodies.has(log[figure])) {
    const body = new Body();
    const deeds = [...log[figure].values()].sort((a, b) => a.knew - b.knew || (a.row < b.row ? -1 : 1));
    for (const draft of deeds) body[draft.act](draft);
    bodies.set(log[figure], body);
  }
  return bodies.get(log[figure]);
}
