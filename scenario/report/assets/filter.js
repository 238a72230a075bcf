// Filters the [data-row] elements by the form's fields, which the address keeps after its #.
"use strict";
{
  const form = document.getElementById("filters"), search = form.elements.q;
  const menus = [...form.querySelectorAll("select")], fields = [search, ...menus];
  const fold = text => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").replace(/[‘’]/g, "'").toLowerCase();
  const rows = [...document.querySelectorAll("[data-row]")].map(element => {
    const group = element.closest("[data-group]");
    const texts = [group?.querySelector("[data-words]"), ...element.querySelectorAll("[data-words]")];
    return {element, group, words: fold(texts.map(e => e?.textContent).join(" ")), tags: fold(element.dataset.tags ?? "").split(" ")};
  });
  // A long table shows only its first matches until its button is used.
  const rest = document.getElementById("rest");
  let limit = Number(rest?.dataset.limit ?? Infinity);
  const groups = document.querySelectorAll("[data-group]");

  // A tag must match whole, or @cr:704.5 would find 704.5a. A final * matches any ending.
  const matches = (row, word) =>
    !word.startsWith("@") ? row.words.includes(word) :
    word.endsWith("*") ? row.tags.some(tag => tag.startsWith(word.slice(0, -1))) : row.tags.includes(word);

  function apply() {
    const words = fold(search.value).split(/\s+/).filter(Boolean), used = new Set();
    let shown = 0;
    for (const row of rows) {
      const fits = words.every(word => matches(row, word)) && menus.every(m => !m.value || row.element.dataset[m.name] === m.value);
      row.element.hidden = !fits || shown >= limit;
      if (fits) {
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
    rows.find(row => !row.element.hidden)?.element.querySelector("a").click();
  });
  document.addEventListener("keydown", event => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === search) return;
    event.preventDefault();
    search.focus();
  });
  addEventListener("hashchange", readAddress);
  readAddress();
}
