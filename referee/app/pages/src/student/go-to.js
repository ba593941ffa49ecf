/**
 * Takes the reader to a card. No link can do that, since the address's fragment holds the secret.
 * @param {string} id
 */
export function goTo(id) {
  const card = document.getElementById(id);
  if (!card) return;
  card.tabIndex = -1;
  card.focus({ preventScroll: true });
  card.scrollIntoView({ block: "start" });
}
