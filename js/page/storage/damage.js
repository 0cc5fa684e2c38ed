// Records that cannot be read are set aside, and the player is told.
import { namesStartingWith, read, setAside } from "./store.js";

/** Sets the records aside, and returns what to say of them. The noun names one. */
export function reportDamage(names, noun) {
  const [subject, have, them] =
    names.length === 1
      ? [`A ${noun} was`, "has", "it"]
      : [`${names.length} ${noun}s were`, "have", "them"];
  const allSetAside = names.map(setAside).every(Boolean);
  const fate = allSetAside ? `${have} been set aside` : `there is no room to set ${them} aside`;
  return `${subject} damaged, and ${fate}.`;
}

/** Looks over the records whose names `start` so, and returns what to say: one thing or none. */
export function checkRecords({ start, noun, isSound }) {
  const damaged = namesStartingWith(start).filter((name) => {
    const { state, record } = read(name);
    return state === "damaged" || (state === "sound" && !isSound(record));
  });
  return damaged.length > 0 ? [reportDamage(damaged, noun)] : [];
}
