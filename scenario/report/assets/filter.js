// Filters the [data-row] elements by the form's fields, which the address keeps after its #.
"use strict";
{
  const form = document.getElementById("filters"), search = form.elements.q;
  const menus = [...form.querySelectorAll("select")], fields = [search, ...menus];
  const fold = text => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").replace(/[‘’]/g, "'").toLowerCase();
  const rows = [...document.querySelectorAll("[data-row]")].map(element => {
    const group = element.closest("[data-group]");
    const texts = [group?.querySelector("[data-words]"), ...element.querySelectorAll("[data-words]")];
    return {element, group, name: fold(element.querySelector("a").textContent), words: fold(texts.map(e => e?.textContent).join(" ")), tags: fold(element.dataset.tags ?? "").split(" ")};
  });
  // A long table shows only its first matches until its button is used.
  const rest = document.getElementById("rest");
  let limit = Number(rest?.dataset.limit ?? Infinity);
  const groups = document.querySelectorAll("[data-group]");

  // A rule's number stands for its parts too: 704.5 finds 704.5a, but not 704.50.
  const cites = (row, rule) => row.tags.some(tag => tag.startsWith("@cr:" + rule) && !/\d/.test(tag.charAt(4 + rule.length)));
  // A tag must match whole, unless it is a section of the rules, which no scenario cites by itself. A final * matches any ending.
  function matches(row, word) {
    if (/^@cr:\d{3}$/.test(word)) return cites(row, word.slice(4));
    if (word.startsWith("@")) return word.endsWith("*") ? row.tags.some(tag => tag.startsWith(word.slice(0, -1))) : row.tags.includes(word);
    return row.words.includes(word) || /^\d{3}(\.\d+[a-z]*)?$/.test(word) && cites(row, word);
  }
  const sought = () => fold(search.value).replace(/(?<!\S)(?:rule\s*|cr[\s:]*)(?=\d{3})/g, "").split(/\s+/).filter(Boolean);

  // best is the row that Enter opens. A name counts for more than a type, or "Forest" would open Bayou.
  function best() {
    const words = sought(), whole = words.join(" "), found = rows.filter(row => row.fits);
    return found.find(row => row.name === whole) ?? found.find(row => words.every(word => row.name.includes(word))) ?? found[0];
  }

  function apply() {
    const words = sought(), used = new Set();
    let shown = 0;
    for (const row of rows) {
      row.fits = words.every(word => matches(row, word)) && menus.every(m => !m.value || row.element.dataset[m.name] === m.value);
      row.element.hidden = !row.fits || shown >= limit;
      if (row.fits) {
        shown++;
        used.add(row.group);
      }
    }
    for (const group of groups) group.hidden = !used.has(group);
    if (rest) Object.assign(rest, {hidden: shown <= limit, textContent: `Show the other ${shown - limit}`});
    form.querySelector("output").value = `${shown} of ${rows.length}`;
  }

  function readAddress() {
    const values = new URLSearchParams(location.hash.slice(1));
    for (const field of fields) field.value = values.get(field.name) ?? "";
    apply();
  }

  form.addEventListener("input", () => {
    apply();
    history.replaceState(null, "", "#" + new URLSearchParams(fields.filter(f => f.value).map(f => [f.name, f.value])));
  });
  rest?.addEventListener("click", () => {
    limit = Infinity;
    apply();
  });
  form.addEventListener("submit", event => {
    event.preventDefault();
    best()?.element.querySelector("a").click();
  });
  document.addEventListener("keydown", event => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === search) return;
    event.preventDefault();
    search.focus();
  });
  addEventListener("hashchange", readAddress);
  readAddress();
}
