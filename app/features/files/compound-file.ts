// Old Word, Excel and PowerPoint files all start alike: each is a small file system, described in
// Microsoft's [MS-CFB]. Only the names inside tell them apart.

const lastSector = 0xfffffffa;
const entryBytes = 128;

/** The names at the top of a compound file, so not those of things embedded in it. */
export function topLevelNames(file: Buffer): string[] {
  const directory = readDirectory(file);
  const names: string[] = [];
  // The root entry's children are a binary tree. A set visits each once, even if the links loop.
  const entries = new Set([directory.readUInt32LE(76)]);
  for (const index of entries) {
    if (index > lastSector) continue;
    const entry = directory.subarray(index * entryBytes, (index + 1) * entryBytes);
    names.push(entry.toString("utf16le", 0, entry.readUInt16LE(64) - 2));
    entries.add(entry.readUInt32LE(68)).add(entry.readUInt32LE(72));
  }
  return names;
}

/** Throws a RangeError if the file is cut short or points outside itself. */
function readDirectory(file: Buffer): Buffer {
  const sectorBytes = file.readUInt16LE(30) === 12 ? 4096 : 512;
  const linksPerSector = sectorBytes / 4;
  const sector = (index: number): Buffer =>
    file.subarray((index + 1) * sectorBytes, (index + 2) * sectorBytes);
  const chain = (first: number, next: (index: number) => number): Buffer[] => {
    const seen = new Set<number>();
    for (let index = first; index <= lastSector && !seen.has(index); index = next(index)) {
      seen.add(index);
    }
    return [...seen].map(sector);
  };

  // The table of links is itself scattered. The header lists its first 109 sectors.
  const overflow = chain(file.readUInt32LE(68), (at) => sector(at).readUInt32LE(sectorBytes - 4));
  const tableSectors = Buffer.concat([
    file.subarray(76, 512),
    ...overflow.map((list) => list.subarray(0, -4)),
  ]);
  const following = (index: number): number => {
    const table = sector(tableSectors.readUInt32LE(Math.floor(index / linksPerSector) * 4));
    return table.readUInt32LE((index % linksPerSector) * 4);
  };
  return Buffer.concat(chain(file.readUInt32LE(48), following));
}
