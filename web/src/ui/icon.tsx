const PATHS = {
  test: "M9 7a3 3 0 0 1 6 0M7 10a3 3 0 0 1 3-3h4a3 3 0 0 1 3 3v5a5 5 0 0 1-10 0zM12 12v8M3 13h4m10 0h4M4 7l3 2m13-2-3 2M4 20l3-2m13 2-3-2",
  maze: "M9 4h11v16h-1M15 20H4V4h1M9 9v6h6M15 4v6M4 15h5",
  pour: "M12 3c3 4 6.5 7.5 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 10.5 9 7 12 3zM9 15a3 3 0 0 0 3 3",
  puzzle: "M5 7v12h7V5h7v12M5 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4M19 17a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  judge: "M6 3h9l4 4v14H6zM9 14l2.5 2.5L16 11",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6z",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h3",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  random: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  open: "M3 19V5h6l2 3h10v11z",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 14h10v7H7z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  warning: "M12 4 2.5 20h19zM12 10v4M12 17h.01",
  yes: "M5 12.5l4.5 4.5L19 7",
  no: "M6 6l12 12M18 6 6 18",
  unknown: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 18.5h.01",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  theme: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M13.7 5v14M15.4 5.5v13M17 7v10M18.5 9v6",
  tap: "M3 9h11a5 5 0 0 1 5 5v1h-4v-1a1 1 0 0 0-1-1H3zM9 9V5M6 5h6M17 19v2",
  drain: "M3 9h18l-7 7v5h-4v-5zM9 3v2M15 3v2",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7-10-7-10-7zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
