// Which pupil on the roll each row of a file is.
import { idKey, nameKey, type PupilDetails } from "~/features/schools/pupils/pupil";
import { looseKey } from "~/lib/text/text";

export interface KnownPupil extends PupilDetails {
  id: string;
  leftAt: Date | null;
  account: { email: string } | null;
}

export function groupBy<Item, Key>(
  items: Item[],
  keyOf: (item: Item) => Key | null,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== null && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export const refOf = ({ schoolRef }: PupilDetails): string | null => schoolRef && idKey(schoolRef);

type Test = (row: PupilDetails, pupil: KnownPupil) => boolean;

const sameYear: Test = (row, pupil) => row.year7In === pupil.year7In;
const sameGroup: Test = (row, pupil) =>
  row.tutorGroup !== null && row.tutorGroup === pupil.tutorGroup;
const sameAddress: Test = (row, pupil) => row.email !== null && row.email === pupil.email;
const sameParent: Test = (row, pupil) =>
  row.parentEmail !== null && row.parentEmail === pupil.parentEmail;
const yearCouldFit: Test = (row, pupil) => sameYear(row, pupil) || !row.year7In || !pupil.year7In;
const lacksId: Test = (row, pupil) => !row.schoolRef || !pupil.schoolRef;
const sameFirstName: Test = (row, pupil) => looseKey(row.firstName) === looseKey(pupil.firstName);
const sharesAName: Test = (row, pupil) =>
  sameFirstName(row, pupil) ||
  looseKey(row.lastName) === looseKey(pupil.lastName) ||
  nameKey(row) === nameKey(pupil);
const isUpn = ({ schoolRef }: PupilDetails): boolean =>
  /^[A-Z]\d{11}[\dA-Z]$/i.test(schoolRef ?? "");

/** What tells pupils of one name apart, surest first. */
const namesakeTests: Test[] = [
  sameAddress,
  (row, pupil) => sameYear(row, pupil) && sameParent(row, pupil),
  (row, pupil) => sameYear(row, pupil) && sameGroup(row, pupil),
  (row, pupil) => sameYear(row, pupil) && !pupil.leftAt,
  yearCouldFit,
];

export interface Matches {
  pupilOf: Map<PupilDetails, KnownPupil>;
  /** The pupils of a row's name whom no row has been matched to. */
  namesakesOf(row: PupilDetails): KnownPupil[];
  /** Those of them that it might be. */
  candidatesFor(row: PupilDetails): KnownPupil[];
  holderOfId(row: PupilDetails): KnownPupil | undefined;
}

/** No two of the rows have one ID. */
export function matchPupils(rows: PupilDetails[], roll: KnownPupil[]): Matches {
  const pupilOf = new Map<PupilDetails, KnownPupil>();
  const taken = new Set<KnownPupil>();
  const [byId, byName] = [groupBy(roll, refOf), groupBy(roll, nameKey)];
  const byAddress = groupBy(roll, ({ email, account }) => email ?? account?.email ?? null);
  const names = new Map(rows.map((row) => [row, nameKey(row)]));

  const free = (pupils: KnownPupil[] = []): KnownPupil[] =>
    pupils.filter((pupil) => !taken.has(pupil));
  const withId = (row: PupilDetails): KnownPupil[] => byId.get(refOf(row) ?? "") ?? [];
  const namesakesOf = (row: PupilDetails): KnownPupil[] =>
    free(byName.get(names.get(row) ?? nameKey(row)));

  /** A row and a pupil are a pair only if neither fits anybody else. */
  function findPairs(
    among: (row: PupilDetails) => KnownPupil[],
    fits: Test,
  ): [PupilDetails, KnownPupil][] {
    const fitting = rows
      .filter((row) => !pupilOf.has(row))
      .map((row) => ({ row, pupils: among(row).filter((pupil) => fits(row, pupil)) }));
    const claims = groupBy(
      fitting.flatMap(({ pupils }) => pupils),
      (pupil) => pupil,
    );
    return fitting.flatMap(({ row, pupils: [pupil, other] }) =>
      pupil && !other && claims.get(pupil)?.length === 1 ? [[row, pupil]] : [],
    );
  }

  function pair(pairs: [PupilDetails, KnownPupil][]): void {
    for (const [row, pupil] of pairs) {
      pupilOf.set(row, pupil);
      taken.add(pupil);
    }
  }

  // An ID with a wholly different name is more likely a row number, or another system's ID.
  pair(findPairs(withId, sharesAName));

  // Two IDs mean two pupils, unless the school has changed to another kind of ID.
  const renumbered = findPairs(
    namesakesOf,
    (row, pupil) => !lacksId(row, pupil) && sameYear(row, pupil),
  );
  const hasNewIds = renumbered.length > Math.max(pupilOf.size, 2);
  const couldBe: Test = (row, pupil) =>
    hasNewIds || lacksId(row, pupil) || isUpn(row) !== isUpn(pupil) || sameAddress(row, pupil);

  for (const test of namesakeTests)
    pair(findPairs(namesakesOf, (row, pupil) => couldBe(row, pupil) && test(row, pupil)));
  // Brothers and sisters may share an address, so it is not enough by itself.
  pair(
    findPairs(
      (row) => free(byAddress.get(row.email ?? "")),
      (row, pupil) =>
        lacksId(row, pupil) &&
        (sameFirstName(row, pupil) || (!pupil.email && yearCouldFit(row, pupil))),
    ),
  );

  return {
    pupilOf,
    namesakesOf,
    candidatesFor: (row) =>
      namesakesOf(row).filter((pupil) => couldBe(row, pupil) && yearCouldFit(row, pupil)),
    holderOfId: (row) => withId(row)[0],
  };
}
