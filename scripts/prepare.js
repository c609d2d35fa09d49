import { make } from "./steps.js";

make(process.argv[2] === "generate" ? "generated" : "build");
