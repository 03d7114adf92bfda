// The first match counts, because a user agent also names the browsers and systems that it descends from.
const BROWSERS = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** The label of this browser's session, such as "Firefox on Linux". It only helps a player to tell their devices apart. */
export function deviceLabel(): string {
  const [browser = 'A browser', system] = [BROWSERS, SYSTEMS].map(
    (patterns) => Object.entries(patterns).find(([, pattern]) => pattern.test(navigator.userAgent))?.[0],
  );
  return system ? `${browser} on ${system}` : browser;
}
