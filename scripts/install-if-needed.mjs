// Lets `npm test` and `npm run example` work in a fresh clone.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/tsx")) execSync("npm ci --silent", { stdio: "inherit" });
