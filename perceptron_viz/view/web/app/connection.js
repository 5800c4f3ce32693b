/** Carrying on while the server is away. */

/**
 * Closes the dialog with which Streamlit would block the page; its header still says "Connecting".
 * @param {() => void} returned called when the server is back
 * @param {AbortSignal} signal
 */
export function outlastServer(returned, signal) {
  const app = document.querySelector(".stApp");
  if (!app) return;
  const connected = () => app.getAttribute("data-test-connection-state") === "CONNECTED";
  const dialogs = new MutationObserver(() => {
    const title = document.querySelector("[role=dialog] h2");
    if (!connected() && title?.textContent === "Connection error")
      title.parentElement?.querySelector("button")?.click();
  });
  const state = new MutationObserver(() => {
    if (!connected()) return dialogs.observe(document.body, { childList: true, subtree: true });
    dialogs.disconnect();
    returned();
  });
  state.observe(app, { attributeFilter: ["data-test-connection-state"] });
  signal.onabort = () => [dialogs, state].forEach((observer) => observer.disconnect());
}
