export interface Account {
  handle: string;
  name: string;
  bio: string;
  posts: number;
  followers: number;
  following: number;
}

export interface Post {
  author: Account;
  text: string;
  likes: number;
  video: boolean;
}

function account(
  handle: string,
  name: string,
  bio: string,
  posts: number,
  followers: number,
  following: number,
): Account {
  return { handle, name, bio, posts, followers, following };
}

export const SIGNED_IN = account("fleet_tester", "Fleet Tester", "Testing, one phone at a time.", 12, 87, 140);

/** All made up. Two handles share a beginning, so a search for one lists both. */
export const ACCOUNTS = [
  account("orbit_daily", "Orbit Daily", "Pictures from far above.", 1413, 38_100_000, 76),
  account("orbit_daily_fans", "Orbit Daily Fans", "Not the official account.", 58, 902, 1150),
  account("tiny_kitchen", "Tiny Kitchen", "Big meals, small room.", 642, 12_400, 318),
  account("trail_notes", "Trail Notes", "Walks worth the blisters.", 97, 5230, 411),
  account("harbor_cats", "Harbor Cats", "The night shift at the docks.", 2870, 1_200_000, 9),
  SIGNED_IN,
];

const SUBJECTS = [
  "Sunrise",
  "Fresh bread",
  "A quiet path",
  "Low tide",
  "First snow",
  "The old bridge",
  "Market day",
  "Fog",
];
const SETTINGS = ["over the bay", "before work", "with good company", "at the edge of town", "once again"];

/** Forty posts, no two alike. The second is a video that plays by itself. */
export function feedPosts(): Post[] {
  return SETTINGS.flatMap((setting) => SUBJECTS.map((subject) => `${subject} ${setting}.`)).map((text, index) => ({
    author: ACCOUNTS[index % (ACCOUNTS.length - 1)] ?? SIGNED_IN,
    text,
    likes: 17 + ((index * 397) % 2400),
    video: index === 1,
  }));
}

/** As such apps write counts: 1,413, then 12.4K and 38.1M. */
export function shortCount(count: number): string {
  if (count < 10_000) return count.toLocaleString("en-US");
  const [unit, suffix] = count < 1e6 ? [1e3, "K"] : [1e6, "M"];
  return `${Math.floor((count * 10) / unit) / 10}${suffix}`;
}
