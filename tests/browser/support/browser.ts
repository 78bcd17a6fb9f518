import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

// The headless shell runs these tests in half the time of a whole browser.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "chromium-browser",
  "chrome",
  "chrome.exe",
];

function installed(): string | undefined {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  return [
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    "/opt/google/chrome/chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, LOCALAPPDATA].flatMap((folder) =>
      folder ? join(folder, "Google/Chrome/Application/chrome.exe") : [],
    ),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

const run = (...[program = "", ...args]: string[]) => spawnSync(program, args, { stdio: "inherit" }).status === 0;

function install(): string | undefined {
  console.log("No Chrome or Chromium was found. Installing Chromium for the browser tests.");
  if (existsSync("/etc/debian_version")) {
    const apt = [
      ...(process.getuid?.() === 0 ? [] : ["sudo", "-n"]),
      "env",
      "DEBIAN_FRONTEND=noninteractive",
      "apt-get",
    ];
    if (run(...apt, "update")) run(...apt, "install", "-y", "--no-install-recommends", "chromium-headless-shell");
  }
  if (!installed())
    run(process.execPath, createRequire(import.meta.url).resolve("@playwright/test/cli"), "install", "chromium");
  return installed();
}

/** The browser to test in. The answer is left in CHROME_PATH, so that the workers do not search again. */
export function findBrowser(): string {
  const path = process.env.CHROME_PATH || installed() || install();
  if (!path) throw new Error("Chromium could not be installed. Install Chrome or Chromium, or set CHROME_PATH.");
  if (!existsSync(path)) throw new Error(`CHROME_PATH names ${path}, which does not exist.`);
  return (process.env.CHROME_PATH = path);
}
