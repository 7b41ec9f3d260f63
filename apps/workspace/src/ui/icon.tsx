/** Strokes on a 24-unit grid. */
const PATHS = {
  wall: "M4 4h6v16H4zM14 4h6v16h-6z",
  inbox: "M3 13l3-8h12l3 8v6H3zM3 13h5l1 3h6l1-3h5",
  play: "M7 5l12 7-12 7z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6z",
  flow: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  teach: "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5",
  goal: "M5 21V4h13l-3 4.5 3 4.5H5",
  check: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  alert: "M12 3l10 17H2zM12 10v4M12 17v.1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  read: "M3 8V4h4M17 4h4v4M21 16v4h-4M7 20H3v-4M8 10h8M8 14h5",
  pointer: "M5 3l14 8-6 2-3 7z",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21c1-7 15-7 16 0",
  record: "M12 4a8 8 0 100 16 8 8 0 000-16M12 10a2 2 0 100 4 2 2 0 000-4",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  upload: "M12 16V5M7 9l5-5 5 5M4 20h16",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",
  moon: "M20 14A8.5 8.5 0 1110 4a7 7 0 0010 10",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
