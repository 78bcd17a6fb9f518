/** Made-up actors, in the shapes that Foundry exports from Old-School Essentials. */

const saves = (...needed: (number | string)[]) =>
  Object.fromEntries(
    ["death", "wand", "paralysis", "breath", "spell"].map((save, at) => [save, { value: needed[at] }]),
  );

export const item = (name: string, type: string, system: object) => ({ _id: name, name, type, system });

export const LURKER = {
  name: "Cairn Lurker",
  type: "monster",
  img: "systems/splintered-shields/icons/fangs.svg",
  _stats: { systemId: "ose" },
  system: {
    hp: { hd: "3d8 + 1", value: 14, max: 14 },
    ac: { value: 4 },
    aac: { value: 15 },
    thac0: { value: 16 },
    saves: saves(12, 13, 14, 15, "16"),
    movement: { base: 90 },
    details: {
      biography:
        '<p class="application" style="color: white" onclick="steal()">It waits <b>under</b> stones &amp; moss.</p><script>steal()</script>',
      alignment: "Chaotic",
      xp: "1,250",
      morale: "11",
      appearing: { d: "1d4", w: "2d4" },
      treasure: { table: "@UUID[RollTable.abc]{Type B}", type: "" },
    },
  },
  items: [
    item("Thrown stone", "weapon", { damage: "1d6", pattern: "red", missile: true, counter: { max: 1 } }),
    item("Claw", "weapon", { damage: "1d4", pattern: "green", save: "paralysis", counter: { max: 2 } }),
    item("Undead", "ability", { description: "<p>Never sleeps.</p>" }),
    item("Paralysis", "ability", { description: "<p>For an hour.</p>" }),
  ],
};

export const ODDA = {
  name: "Odda",
  type: "character",
  flags: { exportSource: { system: "ose" } },
  system: {
    hp: { hd: "3d8", value: 9, max: 18 },
    ac: { value: 0, mod: 0 },
    aac: { value: 0, mod: 0 },
    saves: saves(8, 9, 14, 13, 12),
    scores: { str: { value: 15 }, dex: { value: 13 }, con: { value: 16 } },
    languages: { value: ["Common", "Dwarvish"] },
    details: {
      class: "Dwarf",
      level: 3,
      xp: { value: 5200, next: 8800 },
      notes: '<section class="secret wide">Owes a ghoul money.</section>',
    },
  },
  items: [
    item("Sword", "weapon", { damage: "1d8", melee: true, equipped: true, weight: 60 }),
    item("Chainmail +1", "armor", { type: "heavy", ac: { value: 4 }, aac: { value: 15 }, equipped: true }),
    item("Shield", "armor", { type: "shield", ac: { value: 1 }, aac: { value: 1 }, equipped: true }),
    item("Satchel", "container", {}),
    item("Torch", "item", { quantity: { value: 6 }, containerId: "Satchel" }),
    item("[01.00] Gold (gp)", "item", { quantity: { value: 30 }, treasure: true }),
    item("Platinum pieces", "item", { quantity: { value: 2 }, treasure: true }),
    item("Light", "spell", { lvl: 1, class: "Cleric", memorized: 2, cast: 1 }),
    item("Shortbow", "weapon", { damage: "1d6", missile: true }),
    item("Arrows (quiver of 20)", "item", { quantity: { value: 17 } }),
    item("Crossbow", "weapon", { damage: "1d6", missile: true }),
    item("Potion of Healing", "item", {}),
  ],
};
