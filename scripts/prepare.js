import { cannotRebuild, make } from "./steps.js";

const step = process.argv[2];
// npm runs "if-able" after each install, which may be one that leaves out development packages.
if (step !== "if-able" || !cannotRebuild()) make(step === "generate" ? "generated" : "build");
