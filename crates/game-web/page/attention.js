// Reaching someone who is not looking: by a screen reader, the tab's title, or a notification.

import { html } from "./dom.js";
import { isOn } from "./settings.js";

const LINES_KEPT = 6;

/** @param {string} words */
export function speak(words) {
  const speech = document.getElementById("speech");
  speech?.append(html("p", {}, words));
  if (speech && speech.children.length > LINES_KEPT) speech.firstChild?.remove();
}

/**
 * @param {string | false} waiting What waits for this person.
 * @param {number} unread Lines of talk.
 * @param {string} [place]
 */
export function setTitle(waiting, unread, place) {
  document.title = [waiting && `● ${waiting}`, unread > 0 && `${unread} unread`, place, "Sackson"]
    .filter(Boolean)
    .join(" · ");
}

/** Gives why there can be no notifications, unless the person allows them. */
export async function askLeaveToNotify() {
  if (!("Notification" in window) || !isSecureContext)
    return "This browser gives no notifications here. Most need an https address for that.";
  return (await Notification.requestPermission()) === "granted"
    ? null
    : "The browser's settings for this site forbid notifications.";
}

/**
 * Notifies a person who has asked for that, unless they are at this page.
 * @param {string} title
 * @param {string} body
 * @param {string} link The table's. A later notification for it replaces this one.
 */
export function callBack(title, body, link) {
  if (!isOn("notify") || document.hasFocus() || window.Notification?.permission !== "granted") return;
  try {
    new Notification(title, { body, tag: link }).onclick = () => {
      focus();
      if (new URL(link, location.href).href !== location.href) location.assign(link);
    };
  } catch {
    // Phones take notifications only from a service worker. The title still tells.
  }
}
