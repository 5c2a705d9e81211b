// Dates and times in the viewer's zone and the player's language, measured against the stand-in's clock.

/** @type {Record<string, Intl.DateTimeFormatOptions>} Discord's timestamp styles, then two of the page's own. */
const STYLES = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
  day: { weekday: 'long', day: 'numeric', month: 'long' },
  shortDay: { weekday: 'short', day: 'numeric', month: 'short' },
};

/** @param {string} [locale] */
const formatsIn = (locale) => ({
  locale,
  absolute: new Map(Object.entries(STYLES).map(([style, it]) => [style, new Intl.DateTimeFormat(locale, it)])),
  relative: new Intl.RelativeTimeFormat(locale),
});
let formats = formatsIn();

/** @param {string} locale */
export function setTimeLocale(locale) {
  if (locale !== formats.locale) formats = formatsIn(locale);
}

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [['year', 31_536_000], ['month', 2_592_000], ['day', 86_400], ['hour', 3600], ['minute', 60]];

/** @param {number} ms @param {string} style */
export function formatTime(ms, style) {
  return formats.absolute.get(style)?.format(ms) ?? '';
}

/** Such as "in 3 hours". @param {number} ms @param {number} now */
export function formatRelative(ms, now) {
  const seconds = (ms - now) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ['second', 1];
  return formats.relative.format(Math.round(seconds / size), unit);
}
