package report

import (
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/internal/atomicfile"
)

const hostile = `<img src=x onerror=pwned=1> & 'Ox'`

func TestInABrowser(t *testing.T) { inEachBrowser(t, sample(t, "mine"), testPages) }

func testPages(b browser) {
	pages := slices.DeleteFunc(slices.Sorted(maps.Keys(contents(b.dir))), func(name string) bool { return !strings.HasSuffix(name, ".html") })

	b.run("a failure opens at its step, with the board", func(b browser) {
		b.open(Index)
		b.follow("#failures a")
		b.expect("#steps .failed[aria-current] button > span", `"Serra Angel" is 7/7`)
		b.expect(".life", "14", "20")
		b.expect(".card.tapped > b", "Mountain", "Longtusk Cub", "Forest")
		b.expect(".is-attacking, .is-blocking", "blocking Serra Angel", "blocking Serra Angel", "attacking Bob", "attacking Bob")
		b.expect(".card.attacking > b", "Serra Angel", "Longtusk Cub")
		b.expect(".card.blocking > b", "Air Elemental", "Giant Spider")
		b.expect(".card .counter", "2× +1/+1")
		b.expect(".slot:has(.attachment) b", "Holy Strength", "Grizzly Bears")
		b.expect(".spell > b", "Lightning BoltR", "Giant GrowthG")
		b.expect(".hand .chip, .graveyard .chip", "Counterspell", "Fireball")
		b.expect(".request p", "Bob has priority")
		if got := b.value(`[...document.querySelector("svg").children].map(p => p.classList)`); got != "attack,block,block,target,target" {
			b.Errorf("the arrows are %s", got)
		}
	})

	b.run("a failed check shows the claim beside what is so", func(b browser) {
		mismatch := []string{"Expected", `"Serra Angel" is 7/7`, "Actual", `"Serra Angel" is 4/4`}
		b.open(Index)
		b.expect("#failures li:first-child .mismatch > *", mismatch...)
		b.open("scenarios.html#q=angel")
		b.expect(".mismatch > *", mismatch...)
		b.open("scenario/combat.html")
		b.expect(".mismatch > *", mismatch...)
		b.expect("#failure pre", `It is Alice's "Serra Angel" on the battlefield (4/4, attacking).`+"\nRun again: manaproof test features/combat.feature:4 --trace")
		b.open("scenario/crowd.html#22")
		b.expect(".mismatch dd", "Alice cannot pass priority", "the game allows it")
	})

	b.run("each Given shows the position so far", func(b browser) {
		b.open("scenario/combat.html#4/1")
		b.expect(".seat-0 b", "Serra Angel", "Grizzly Bears", "Holy Strength", "Longtusk Cub", "3× Forest", "Plains")
		b.expect(".seat-1 b, .attachment, .counter, .hand .chip")
		b.expect(".request p", "After 1 of 8 Given steps.")
		b.press("j")
		b.expect(".changed > b, .changed > .size", "Holy Strength", "Grizzly Bears", "3/4")
		b.press("jj")
		b.expect(".changed", "Giant Growth")
		b.expect(".life", "20", "20")
		b.press("jjjj")
		b.expect(".life", "14", "20")
		b.expect(".request h3", "Starting position")
	})

	b.run("a new game, and a step that can't be read, have a board", func(b browser) {
		b.open("scenario/opening.html#2/1")
		b.expect(".library h3 b", "9", "8")
		b.open("scenario/dart.html#17")
		b.expect(".card > b, .hand .chip, .request h3", "Mountain", "Ember Dart", "Not played")
	})

	b.run("a crowd is drawn in piles, and says who blocks whom", func(b browser) {
		b.open("scenario/crowd.html#22")
		b.expect(".seat-1 :is(b, .numbers)", "Grizzly Bears", "Grizzly Bears #2", "38× Grizzly Bears", "#3–40", "3× Sol Ring", "#1–3", "30× Island", "#1–30")
		b.expect(".seat-0 .pile > b", "117× Servo Token", "40× Forest", "20× Mountain")
		b.expect(".request li", "pass", `19× mana "Forest" for {G}`, "and 21 more")
		if hidden := b.value("stage.scrollHeight - stage.clientHeight"); hidden != "0" {
			b.Errorf("%s pixels of the board are out of sight", hidden)
		}
		b.open("scenario/crowd.html#3")
		b.expect(".is-blocking", "blocking Craw Wurm, Hill Giant", "blocking Craw Wurm", "blocking Craw Wurm", "blocking Craw Wurm", "blocking Serra Angel", "blocking Serra Angel")
		b.expect(".dense .laden :is(b, .attachment .mark)", "Holy Strength", "Unholy Strength", "Lance", "Firebreathing", "Regeneration", "Web", "Holy Armor", "Weakness", "Bob's", "Craw Wurm")
		b.open("scenario/crowd.html#30/2")
		b.expect(".pooled", "2× W", "2× U", "2× B", "2× R", "2× G", "14× C")
	})

	for _, line := range []string{"3", "30"} {
		b.run("no text is covered in the crowd at line "+line, func(b browser) { b.expectUncovered("scenario/crowd.html#" + line) })
	}

	b.run("a long file is read across its pages", func(b browser) {
		b.dir = b.TempDir()
		must(Write(b.Context(), longFile(b.T, 2*storiesPerPage+1), b.dir))
		b.open("scenarios.html#verdict=failed")
		b.expect("h2 small", "401 to 401 of 401")
		b.follow(".failed a")
		b.expect(".parts > *, .life", "Scenarios 401 to 401 of 401", "← Earlier", "401", "20")
		for _, turn := range [][2]string{{"[", "400"}, {"]", "401"}} {
			b.leave(func() { b.press(turn[0]) })
			b.expect(".life", turn[1], "20")
		}
	})

	b.run("a long ledger shows its first rows, and searches them all", func(b browser) {
		refusals := ""
		for i := range 1002 {
			refusals += fmt.Sprintf("# REFUSED Ox %d -- later\n", i)
		}
		b.write(map[string]string{"cards/many/many.cards": refusals}, "many")
		b.open("cards.html")
		b.expect("output, #rest", "1002 of 1002", "Show the other 2")
		last := b.value(`document.querySelector("tbody tr[hidden]:last-child a").textContent`)
		b.value("rest.click()")
		b.expect("tbody tr:last-child a, #rest", last)
		b.open("cards.html#q=" + url.QueryEscape(last))
		b.expect("tbody tr:last-child a, #rest", last)
	})

	b.run("the overview lists the first faults of the ledger, and counts all", func(b browser) {
		missing := ""
		for i := range 60 {
			missing += fmt.Sprintf("Elk %d\n", i)
		}
		b.write(map[string]string{"cards/many/many.cards": "# REFUSED Ox -- later\n", "cards/many/names.list": missing + "Ox\n"}, "many")
		b.open(Index)
		b.expect("#faults h2", "60 faults in the ledger These are the first 50. manaproof ledger prints all.")
		if n := b.value(`document.querySelectorAll("#faults .fault").length`); n != "50" {
			b.Errorf("it lists %s", n)
		}
	})

	b.run("nothing is cut off on a phone", func(b browser) {
		b.resize(375, 740)
		const cut = `[...document.querySelectorAll("nav a, h1, td, .mismatch dd, .card, .who *, .chip, .turn > *, .fault")].filter(e => e.getBoundingClientRect().right > innerWidth || e.matches(".fault") && e.scrollWidth > e.clientWidth).map(e => e.textContent)`
		for _, name := range append(pages, "scenario/crowd.html#30", "scenario/crowd.html#30/6") {
			b.open(name)
			if got := b.value(cut + ".concat(document.documentElement.scrollWidth > innerWidth ? 'the page' : [])"); got != "" {
				b.Errorf("%s: %s", name, got)
			}
		}
		b.open("scenario/crowd.html#3")
		if b.value(`failure.getBoundingClientRect().bottom < innerHeight && scrollY === 0`) != "true" {
			b.Error("the failure is not on the first screen")
		}
	})

	b.run("keys step through", func(b browser) {
		b.open("scenario/combat.html")
		b.press(keyLeft + keyLeft)
		b.expect("#failure")
		b.expect(".spell > b", "Giant GrowthG")
		b.expect("#events .now p:last-child", `Alice casts "Giant Growth" targeting Alice's "Serra Angel"`)
		b.open("scenario/combat.html" + b.value("location.hash"))
		b.expect(".spell > b", "Giant GrowthG")
		b.press(keyHome)
		b.expect(".card.tapped, .card.attacking, .spell")
		b.press("]" + keyEnd)
		b.expect(".request p", `Alice is asked "may" for Alice's "Iron Star"`)
		b.expect(".request li", "yes", "no")
		b.press("f")
		b.expect("#steps [aria-current] button > span", `"Serra Angel" is 7/7`)
		b.press(keyEnd)
		b.expect("#board > p", "Play did not reach this step.")
	})

	b.run("the ledger is searched and leads to mutants", func(b browser) {
		b.open(Index)
		b.follow("#chart .bar .untested")
		b.expect("tbody a", hostile, "Ember Dart")
		b.click("input")
		b.press("INSTANT ém")
		b.expect("tbody a", "Ember Dart")
		b.expect("output", "1 of 3")
		b.follow("tbody tr:not([hidden]) a")
		b.expect("#line-7 code", "  damage this, 2, $victim")
		b.expect("#line-2 .badge", "1 survived")
		b.expect("#faults h2, #faults a", "What keeps it from being live", "10 mutants")
		b.expect("#proofs .passed", "It can be cast")
		b.expect("#mutants tbody tr:first-child .badge, #mutants tbody tr:last-child :is(.badge, td:last-child)", "survived", "killed", "It can be cast\n")
		b.follow("#proofs a")
		b.expect("h1", "It can be cast")
	})

	b.run("only a passing scenario covers a rule", func(b browser) {
		b.open("rules.html")
		b.expect(".rules a", "601", "2c")
		for _, link := range []string{".rules dt a", ".rules dd a"} {
			b.open("rules.html")
			b.follow(link)
			b.expect(".stories a", "A trigger waits for its answer")
		}
	})

	b.run("a rule's number finds the scenarios of its parts", func(b browser) {
		for _, query := range []string{"601", "rule 601", "CR 601.2", "cr:601", "@cr:601", "601.2c", "@cr:60*"} {
			b.open("scenarios.html#q=" + url.QueryEscape(query))
			b.expect(".stories a", "A trigger waits for its answer")
		}
		for _, query := range []string{"602", "601.20", "@cr:601.2", "@cr:60"} {
			b.open("scenarios.html#q=" + url.QueryEscape(query))
			b.expect(".stories a")
		}
	})

	b.run("Enter opens the card of that name before one of that type", func(b browser) {
		b.write(map[string]string{"cards/many/many.cards": "CARD Ash Bog\nTYPE Land\nSUB Ox\nEND\nCARD Big Ox\nTYPE Land\nEND\nCARD Ox\nTYPE Land\nEND\n"}, "many")
		for query, want := range map[string]string{"ox": "Ox", "x": "Big Ox", "land": "Ash Bog"} {
			b.open("cards.html#q=" + query)
			b.click("input")
			b.leave(func() { b.press(keyEnter) })
			if got := b.value(`document.querySelector("h1").firstChild.data`); got != want+" " {
				b.Errorf("%q opens %s", query, got)
			}
		}
	})

	b.run("an address outlives an edit, or says that it has not", func(b browser) {
		const trigger, angel = "A trigger waits for its answer", "Giant Growth lets the Angel survive a double block"
		b.open("scenario/combat.html#4/3/a-trigger-waits-for-its-answer")
		b.expect("#stale, h1, #steps [aria-current] button > span", trigger, `Alice casts "Lightning Bolt" targeting Bob`)
		for _, address := range []string{"#5", "#22/1/an-older-name"} {
			b.open("scenario/combat.html" + address)
			b.expect("#stale, h1", "The scenario that this address names is not on this page. It may have been moved or renamed, so here is another.", angel)
		}
		b.press("j")
		b.expect("#stale")
	})

	b.run("Back returns to the scenario before", func(b browser) {
		b.open("scenario/combat.html")
		b.press("k]jj")
		b.value("history.back()")
		b.await(`document.querySelector("h1").textContent.startsWith("Giant Growth")`)
		b.expect("#steps [aria-current] button > span", `Bob casts "Lightning Bolt" targeting "Serra Angel"`)
	})

	b.run("a renamed log is one fault, told the right way round", func(b browser) {
		b.dir = b.TempDir()
		w := b.TempDir()
		check(b, os.CopyFS(w, os.DirFS("testdata/workspace")))
		old := filepath.Join(w, "golden/dart/its-log.golden")
		log := strings.NewReplacer("3 damage", "2 damage", "17 life", "18 life", "  Alice pays", "  Alice taps \"Mountain\" for {R}\n  Alice pays").Replace(string(must(os.ReadFile(old))))
		check(b, atomicfile.WriteFile(filepath.Join(w, "golden/dart/old.golden"), []byte(log)))
		check(b, os.Remove(old))
		must(Write(b.Context(), sourceOf(w), b.dir))
		b.open("golden.html")
		b.expect(".file :is(.badge, code), #orphans", "renamed", "golden/dart/old.golden should move to golden/dart/its-log.golden")
	})

	b.run("golden differences are side by side", func(b browser) {
		b.open("golden.html")
		b.expect(".file td:nth-child(2) .differs", "3", "17")
		b.expect(".file td:nth-child(4) .differs", "2", "18")
		b.expect(".file .gap ~ .edited", `  Alice taps "Mountain" for {R}`)
	})

	b.run("names stay text", func(b browser) {
		for _, name := range pages {
			b.open(name)
			if got := b.value(`[window.pwned, document.querySelector("img, [onclick], h1 b, script:not([src], #data)"), !document.querySelector("h1").innerText]`); got != ",,false" {
				b.Errorf("%s: %s", name, got)
			}
		}
		b.open("scenario/hostile.html")
		b.expect("h1", `</script><!--<script>"><img src=x onerror=pwned=1>`)
		b.expect(".hand .chip, .card > b", hostile, hostile)
	})

	b.run("the theme follows the system, then the button", func(b browser) {
		const dark, light = true, false
		expectBackground := func(want bool) {
			b.Helper()
			var rgb []int
			b.read(`getComputedStyle(document.body).backgroundColor.match(/\d+/g).map(Number)`, &rgb)
			if isDark := rgb[0] < 128; isDark != want {
				b.Errorf("the background is %v", rgb)
			}
		}
		b.open(Index)
		// Firefox can't be told to change its scheme, so it is started with the dark one.
		if c, ok := b.tab.(chromium); ok {
			check(b, c.prefer(b.ctx, "light"))
			expectBackground(light)
			check(b, c.prefer(b.ctx, "dark"))
		}
		expectBackground(dark)
		b.click("#theme")
		b.open("scenario/combat.html")
		expectBackground(light)
	})
}
