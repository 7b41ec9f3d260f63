const EMAIL = /^[^\s@,;&?#/]+@[^\s@,;&?#/]+\.[^\s@,;&?#/]+$/;
const PHONE_NUMBER = /^\+?\d{3,15}$/;
const SHORTEST_NATIONAL_NUMBER = 7;
const LONGEST_COUNTRY_CODE = 3;

/** A number without its punctuation, or an e-mail address in lower case. Undefined for anything else. */
export function asAddress(written: string): string | undefined {
  // Contacts and iOS wrap numbers in invisible direction marks.
  const text = written.replace(/\p{Cf}/gu, "").trim();
  if (EMAIL.test(text)) return text.toLowerCase();
  const number = text.replace(/[\s().\p{Pd}]/gu, "");
  return PHONE_NUMBER.test(number) ? number : undefined;
}

/** Whether two results of `asAddress` reach the same person. One of them may lack its country code. */
export function sameAddress(a: string, b: string): boolean {
  if (a === b) return true;
  const [international, national] = a.startsWith("+") ? [a, b] : [b, a];
  if (!PHONE_NUMBER.test(international) || !international.startsWith("+") || !/^\d+$/.test(national)) return false;
  const digits = national.replace(/^0+/, "");
  const countryCodeLength = international.length - 1 - digits.length;
  const isPlausible = digits.length >= SHORTEST_NATIONAL_NUMBER && countryCodeLength <= LONGEST_COUNTRY_CODE;
  return isPlausible && international.endsWith(digits);
}

/** The same for any two addresses that `sameAddress` may match, so that they can be looked up. */
export function addressKey(address: string): string {
  return address.slice(-SHORTEST_NATIONAL_NUMBER);
}

/** A name without its case, accents and spacing. */
export function foldName(name: string): string {
  const plain = name.normalize("NFKD").replace(/[\u0300-\u036f]|\p{Cf}/gu, "");
  return plain.replaceAll("’", "'").replace(/\s+/g, " ").trim().toLowerCase();
}

/** The candidates with exactly this name, or failing that those with a word that starts with it. */
export function namedBy<T extends { name: string }>(query: string, candidates: T[]): T[] {
  const wanted = foldName(query);
  if (wanted === "") return [];
  const exact = candidates.filter(({ name }) => foldName(name) === wanted);
  return exact.length > 0 ? exact : candidates.filter(({ name }) => ` ${foldName(name)}`.includes(` ${wanted}`));
}
