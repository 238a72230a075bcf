package report

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

//go:embed testdata/covered.js
var covered string

func TestTheBoardInABrowser(t *testing.T) {
	b := newBrowser(t, t.TempDir())
	must(Write(t.Context(), sourceOf("testdata/boards"), b.dir))

	b.run("things of one name are told apart", func(b browser) {
		b.open("scenario/duel.html#17")
		b.expect(".spell > :is(.place, b, small)", "4", "CounterspellUU", "Bob's spell", "3", "Lightning BoltR", "Alice's spell",
			"2", "Lightning BoltR", "Alice's spell", "1", "Shivan Dragon #2", "Alice's activated ability 1")
		b.expect(".aim", `→ Alice's "Lightning Bolt" at 2 on the stack`, "→ Bob", "→ Bob")
		b.expect(".alias", `as "second"`, `as "late"`, `as "early"`, `as "second"`)
		b.open("scenario/duel.html#17/2")
		b.expect(".hand .chip", `Lightning Boltas "early"`, `Lightning Boltas "late"`)
	})

	b.run("the stack tells modes, zones and what has gone", func(b browser) {
		b.open("scenario/duel.html#28")
		b.expect(".spell .mark", `→ Bob's "Grizzly Bears" (gone)`, "mode 1", "→ Alice", `→ Alice's "Craw Wurm" in graveyard`)
		b.expect(".spell:first-of-type small", "Alice's triggered ability 1")
		b.expect("path.target", "", "")
	})

	b.run("a band is marked", func(b browser) {
		b.open("scenario/duel.html#41")
		b.expect(".attacking :is(b, .mark:not([class*=is-]))", "Benalish Hero", "band 1", "blocked", "Hill Giant", "band 1", "blocked", "Craw Wurm")
	})

	b.run("six seats go clockwise, with their commanders", func(b browser) {
		b.open("scenario/table.html#3")
		b.expect(".far h2", "Bob", "Carol", "Dave")
		b.expect(".near h2", "Alice", "Frank", "Erin")
		b.expect(".seat.out :is(h2, .mark, .card, .zone)", "Carol", "left the game")
		b.expect(".command h3 b", "1", "0", "0", "0", "0")
		b.expect(".command .mark, .attacking .mark:not([class*=is-])", "commander", "tax {4}", "commander", "tax {2}", "blocked")
		b.expect(".who .damage", "9 commander damage from Alice's Zada, Hedron Grinder", "4 commander damage from Bob's Pia Nalaar")
		b.expect(".is-attacking", "attacking Bob", "attacking Dave's Chandra, Torch of Defiance", "attacking Erin")
		b.expect("path.attack", "", "")
	})

	b.run("three seats have no command zone", func(b browser) {
		b.open("scenario/table.html#32")
		b.expect(".seat h2, .is-attacking, .command", "Ben", "Cat", "attacking Ben", "attacking Cat", "Ann")
	})

	b.run("the search for covered text finds some that is planted", func(b browser) {
		b.do(chromedp.EmulateViewport(390, 6000))
		for plant, want := range map[string]string{"svg { z-index: 9 }": "an arrow covers", ".slot { margin: -20px !important }": "a card covers", ".chip { left: 400px }": "is cut off"} {
			b.open("scenario/duel.html#3")
			b.value(fmt.Sprintf("document.head.append(el('style', '', %q))", plant))
			if faults := b.value(covered); !strings.Contains(faults, want) {
				b.Errorf("with %s it finds: %s", plant, faults)
			}
		}
	})

	for _, page := range []string{"duel.html#3", "duel.html#17", "duel.html#28", "table.html#3", "table.html#32"} {
		b.run("no text is covered in "+page, func(b browser) { b.expectUncovered("scenario/" + page) })
	}
}

// expectUncovered looks at a board from a phone's width to a desktop's, with cards of both sizes.
func (b browser) expectUncovered(page string) {
	b.Helper()
	for _, width := range []int64{320, 390, 768, 1024, 1280, 1920} {
		b.do(chromedp.EmulateViewport(width, 6000))
		b.open(page)
		// The board is made dense when the window seems low.
		for _, height := range []string{"6000", "0"} {
			b.value("(real = innerHeight, innerHeight = " + height + ", dispatchEvent(new Event('resize')), innerHeight = real)")
			if faults := b.value(covered); faults != "" {
				b.Errorf("at %d by %s pixels: %s", width, height, faults)
			}
		}
	}
}
