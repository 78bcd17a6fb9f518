import { spawn } from "node:child_process";
import type { Browser } from "@playwright/test";
import { expectLeft, pressOnCard, strike } from "./fight.ts";
import { Seat } from "./seat.ts";

/** Starts the `table` command as a user would, follows the links that it prints, and wounds a goblin. */
export async function fightAtCommand(browser: Browser, cwd: string, [program, ...args]: string[]): Promise<void> {
  // In a group of its own, so that stopping npx stops the server too.
  const detached = process.platform !== "win32";
  const server = spawn(program, [...args, "table", "--port", "0"], {
    cwd,
    detached,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    let printed = "";
    await new Promise((listening, fail) => {
      server.stdout.on("data", (text) => (printed += text).includes("Player 3") && listening(null));
      server.on("exit", (status) => fail(new Error(`The table stopped with status ${status}.`)));
    });
    const [gm, player] = await Promise.all(
      ["Gamemaster", "Player 1"].map(async (user) => {
        const seat = new Seat(await browser.newPage());
        await seat.page.goto(new RegExp(`${user} +(\\S+)`).exec(printed)[1]);
        await seat.ready();
        return seat;
      }),
    );
    await pressOnCard(gm, await strike(player, "Brannoch", "Sword", ["Goblin 1"], 2, 5), "Apply 5 hp");
    await expectLeft(player, "Goblin 1", 1);
    await Promise.all([gm.leave(), player.leave()]);
  } finally {
    if (server.pid && server.exitCode === null) process.kill(detached ? -server.pid : server.pid);
  }
}
