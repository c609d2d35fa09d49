// The embedded database in a process of its own, so that a test's clock is not its clock.
import { openEmbeddedDatabase } from "../../../server/database/embedded";

process.on("disconnect", () => process.exit());
const { url } = await openEmbeddedDatabase(process.argv[2]!);
process.send!(url);
