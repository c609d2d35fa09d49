import { Command } from "commander";

await new Command("makers").parseAsync();
