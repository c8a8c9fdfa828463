// JSON in the browser's storage, which may be blocked, full or damaged.

import { SITE } from "./site.js";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** A key that no other copy of the course on this host uses. @param {string} name */
export const siteKey = (name) => `decision-boundaries:${SITE.pathname}:${name}`;

export const stored = {
  /** Those that last. */
  keys() {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  },

  /** The value, or null. @param {Area} area @param {string} key */
  get(area, key) {
    try {
      return JSON.parse(window[area].getItem(key) ?? "null");
    } catch {
      return null;
    }
  },

  /** Whether it could be stored. @param {Area} area @param {string} key @param {unknown} value */
  set(area, key, value) {
    try {
      window[area].setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};
