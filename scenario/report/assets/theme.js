// The theme follows the system until the button is used. This runs before the page is painted, so nothing flashes.
"use strict";
{
  const root = document.documentElement, key = "manaproof-theme";
  // Some browsers refuse storage to a page that was opened from a file.
  try {
    const saved = localStorage.getItem(key);
    if (saved) root.dataset.theme = saved;
  } catch {}
  document.addEventListener("click", event => {
    if (event.target.id !== "theme") return;
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
    try { localStorage.setItem(key, root.dataset.theme); } catch {}
  });
}
