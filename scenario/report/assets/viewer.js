// Steps through the scenarios of one feature. The address is #LINE for a scenario, and #LINE/STEP/NAME for one of its steps.
"use strict";
{
  const $ = id => document.getElementById(id);
  const data = JSON.parse($("data").textContent);
  const signs = {passed: "✓", failed: "✗", "known-bug": "!", unsupported: "–", incomparable: "?", "known-difference": "≠"};
  let story, at, board;

  // boardOf looks up a step's pieces, and marks those that the step before did not have in the same place.
  function boardOf(index) {
    const stored = data.boards?.[story.steps[index]?.board - 1];
    if (!stored) return null;
    const earlier = data.boards[story.steps[index - 1]?.board - 1] ?? stored;
    const pieces = (now = [], before = []) => {
      const had = new Set(before);
      return now.map(i => ({...data.pieces[i], changed: !had.has(i)}));
    };
    const zonesOf = (side, seat) => Object.fromEntries(Object.entries(side.zones).map(([name, now]) => [name, pieces(now, earlier.sides[seat]?.zones[name])]));
    return {...stored, stack: pieces(stored.stack, earlier.stack), sides: stored.sides.map((side, seat) => ({...side, zones: zonesOf(side, seat)}))};
  }

  function link(text, address) {
    const a = el("a", "tag", text);
    a.setAttribute("href", address);
    return a;
  }

  function stepItem(step, index) {
    const status = story.headline && index === story.opening ? "failed" : step.board ? "passed" : "skipped";
    const words = step.text.split(/("[^"]*")/).map((part, i) => i % 2 ? el("span", "quoted", part) : part);
    const button = el("button", "", el("b", "", step.keyword), el("span", "", words));
    button.addEventListener("click", () => go(story, index));
    return el("li", status, button, step.doc && el("pre", "", step.doc));
  }

  function showStory() {
    document.title = story.title;
    $("title").textContent = story.title;
    $("place").textContent = data.file + (story.line ? ":" + story.line : "");
    $("story").selectedIndex = data.stories.indexOf(story);
    const cards = story.cards ?? [], tags = (story.tags ?? []).filter(tag => !cards.length || !tag.startsWith("@proves:"));
    $("tags").replaceChildren(el("span", "badge " + story.verdict, story.verdict.replace("-", " ")),
      ...cards.map(card => link("proves " + card.name, "../" + card.page)),
      ...tags.map(tag => link(tag, "../scenarios.html#" + new URLSearchParams({q: tag}))));
    $("steps").replaceChildren(...story.steps.map(stepItem));
    const mismatch = story.expected && el("dl", "mismatch", el("dt", "", "Expected"), el("dd", "", story.expected), el("dt", "", "Actual"), el("dd", "", story.headline));
    $("failure").replaceChildren(...[mismatch, story.failure && el("pre", "", story.failure)].filter(Boolean));
  }

  // showEvents lists what has happened so far, with this step's part last and set off.
  function showEvents() {
    const told = story.steps.slice(0, at + 1).map((step, i) =>
      el("div", i === at ? "now" : "", (step.events ?? []).map(line => el("p", line.startsWith(" ") ? "" : "moment", line.trim()))));
    $("events").replaceChildren(el("div", "", el("h3", "", "Events"), told.some(e => e.firstChild) ? told : el("span", "muted", "None yet")));
    $("events").scrollTop = $("events").scrollHeight;
  }

  // caption is what stands in the place of a Request before play begins.
  function caption(drawn) {
    if (drawn !== at) return ["Not played", "This is as far as the Given steps got."];
    if (at + 1 < story.givens) return ["Position so far", `After ${at + 1} of ${story.givens} Given steps.`];
    return ["Starting position", "As the Given steps leave it."];
  }

  function showStep() {
    const items = [...$("steps").children];
    items.forEach((item, i) => item.ariaCurrent = i === at ? "step" : null);
    if ($("steps").contains(document.activeElement)) items[at]?.firstChild.focus({preventScroll: true});
    $("back").disabled = at <= 0;
    $("forward").disabled = at >= items.length - 1;
    $("failure").hidden = !story.headline || at !== story.opening;
    showEvents();
    // A step that could not even be read is shown with the last position before it.
    const drawn = $("failure").hidden ? at : story.steps.findLastIndex((step, i) => i <= at && step.board);
    board = boardOf(drawn);
    if (board) Board.draw($("board"), {...board, caption: caption(drawn)}, boardOf(drawn - 1));
    else $("board").replaceChildren(el("p", "panel empty", story.steps.some(step => step.board) ? "Play did not reach this step." : "There is no game to show."));
    if (items[at]) reveal(items[at], $("steps"));
  }

  // reveal scrolls a list to an item and a little beyond. Unlike scrollIntoView it leaves the page, and so the board, in place.
  function reveal(item, list) {
    const margin = 32, box = item.getBoundingClientRect(), frame = list.getBoundingClientRect();
    const above = box.top - frame.top - margin, below = box.bottom - frame.bottom + margin;
    list.scrollTop += above < 0 ? above : Math.min(above, Math.max(below, 0));
  }

  function show(next, index) {
    at = Math.max(0, Math.min(index ?? next.opening, next.steps.length - 1));
    if (next !== story) {
      story = next;
      showStory();
    }
    showStep();
  }

  // An address holds the name as well as the line, which an edit of the file can give to another scenario.
  const slug = s => (s.title.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
  const address = () => `#${story.line}/${at + 1}/${slug(story)}`;

  // Back leads to the scenario before, and not through each step.
  function go(next, index) {
    if (!next) return;
    const record = next === story ? "replaceState" : "pushState";
    $("stale").hidden = true;
    show(next, index);
    history[record](null, "", address());
  }

  function readAddress() {
    const [line, step, name] = location.hash.slice(1).split("/");
    const alike = data.stories.filter(s => !name || slug(s) === name);
    const named = alike.find(s => String(s.line) === line) ?? (name && alike.length === 1 ? alike[0] : undefined);
    $("stale").hidden = !line || !!named;
    $("stale").textContent = "The scenario that this address names is not on this page. It may have been moved or renamed, so here is another.";
    show(named ?? data.stories.find(s => s.verdict === "failed") ?? data.stories[0], named && parseInt(step, 10) ? parseInt(step, 10) - 1 : undefined);
    if ($("stale").hidden) history.replaceState(null, "", address());
  }

  // The scenario beside the first or the last may be on another page.
  function beside(offset) {
    const next = data.stories[data.stories.indexOf(story) + offset];
    if (next) go(next);
    else $(offset < 0 ? "earlier" : "later")?.click();
  }

  const back = () => go(story, at - 1), forward = () => go(story, at + 1);
  const keys = new Map(Object.entries({
    ArrowLeft: back, k: back, ArrowRight: forward, j: forward,
    Home: () => go(story, 0), End: () => go(story, Infinity),
    "[": () => beside(-1), "]": () => beside(1),
    f: () => go(story.headline ? story : data.stories.find(s => s.headline)),
  }));
  document.addEventListener("keydown", event => {
    // Many keyboards type a bracket with AltGr or Option.
    const modified = event.metaKey || (event.ctrlKey || event.altKey) && !(event.altKey && "[]".includes(event.key));
    if (modified || !keys.has(event.key)) return;
    event.preventDefault();
    keys.get(event.key)();
  });

  for (const s of data.stories) $("story").append(el("option", "", `${signs[s.verdict]} ${s.title}`));
  $("story").hidden = data.stories.length < 2;
  $("story").addEventListener("change", () => go(data.stories[$("story").selectedIndex]));
  $("back").addEventListener("click", back);
  $("forward").addEventListener("click", forward);
  addEventListener("hashchange", readAddress);
  const redraw = () => board && Board.fit($("board"), board);
  $("board").addEventListener("toggle", redraw, true);
  addEventListener("resize", redraw);
  readAddress();
}
