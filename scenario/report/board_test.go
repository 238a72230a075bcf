package report

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"
)

//go:embed testdata/covered.js
var covered string

func TestTheBoardInABrowser(t *testing.T) {
	dir := t.TempDir()
	must(Write(t.Context(), sourceOf("testdata/boards"), dir))
	inEachBrowser(t, dir, testBoards)
}

func testBoards(b browser) {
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

	b.run("a permanent says which face it shows", func(b browser) {
		b.open("scenario/faces.html#3")
		b.expect(".card:has(.face) :is(b, .face)", "Insectile Aberration", "back of Delver of Secrets", "Tavern Smasher", "back of Tavern Ruffian",
			"Tok-Tok, Volcano Born", "bottom of Akki Lavarunner", "Bala Ged Sanctuary", "back of Bala Ged Recovery")
		b.expect(".down :is(b, small, .size, .mark)", "Woolly Loxodon", "creature", "face down", "summoning sick", "2/2")
		b.expect(".door", "Glassworks: unlocked", "Shattered Yard: locked", "Bottomless Pool: locked", "Locker Room: locked")
		b.expect(".request li:last-child", `special a locked Room to unlock "Bottomless Pool"`)
		b.expect(".designation:not(.door), .daytime", "level 2", "night")
		b.expect(".slot:has(.phased) :is(b, .mark)", "Holy Strength", "phased out", "Serra Angel", "phased out")
	})

	b.run("so does a spell, and a copy tells its mode", func(b browser) {
		b.open("scenario/faces.html#16")
		b.expect(".spell .face", "half of Fire // Ice", "Adventure of Bonecrusher Giant")
		b.expect(".spell:first-of-type :is(small, .mark)", "Bob's copy of a spell", "mode 1", "→ Alice")
		b.expect(".exile .chip", "Bonecrusher Gianton an adventure")
	})

	b.run("merged, paired and entering permanents are marked", func(b browser) {
		b.open("scenario/faces.html#31")
		b.expect(".card:not(.land) :is(b, .mark)", "Gemrazer", "made of Grizzly Bears + Gemrazer", "Hill Giant", `paired with Alice's "Wolfir Silverheart"`,
			"Wolfir Silverheart", "summoning sick", `paired with Alice's "Hill Giant"`, "Clone", "entering", "summoning sick")
		b.open("scenario/faces.html#81")
		b.expect(".card :is(b, .mark:last-child)", "Chittering Host", "made of Graf Rats + Midnight Scavengers")
	})

	b.run("players and objects show their designations", func(b browser) {
		b.open("scenario/faces.html#45")
		b.expect(".who :is(h2, .mark)", "Bob", "initiative", "Undercity: Secret Entrance", "2 dungeons completed", "Carol", "speed 3", "Dave",
			"Alice", "monarch", "city's blessing", "Frank", "Erin", "4× poison", "Dungeon of the Mad Mage: Dungeon Level")
		b.expect(":is(.card, .chip) .designation:not(.door), .daytime", "monstrous", "day", "goaded by Erin", "Alice's Ring-bearer", "companion")
		b.expect(".command .chip", "Undercity", "Pia Nalaarcommander", "Chandra, Torch of Defiance Emblem", "Dungeon of the Mad Mage")
		b.open("scenario/faces.html#87")
		b.expect(".designation", "goaded by Alice")
	})

	b.run("what has phased out neither attacks nor is aimed at", func(b browser) {
		b.open("scenario/faces.html#70")
		b.expect(".phased .mark, .aim", "phased out", "tapped", `→ Alice's "Craw Wurm" (gone)`)
		b.expect("path")
	})

	b.run("the search for covered text finds some that is planted", func(b browser) {
		b.resize(390, 6000)
		for plant, want := range map[string]string{"svg { z-index: 9 }": "an arrow covers", ".slot { margin: -20px !important }": "a card covers", ".chip { left: 400px }": "is cut off"} {
			b.open("scenario/duel.html#3")
			b.value(fmt.Sprintf("document.head.append(el('style', '', %q))", plant))
			if faults := b.value(covered); !strings.Contains(faults, want) {
				b.Errorf("with %s it finds: %s", plant, faults)
			}
		}
	})

	for _, page := range []string{"duel.html#3", "duel.html#17", "duel.html#28", "table.html#3", "table.html#32", "faces.html#3", "faces.html#45"} {
		b.run("no text is covered in "+page, func(b browser) { b.expectUncovered("scenario/" + page) })
	}
}

// expectUncovered looks at a board from a phone's width to a desktop's, with cards of both sizes.
func (b browser) expectUncovered(page string) {
	b.Helper()
	b.open(page)
	for _, width := range []int64{320, 390, 768, 1024, 1280, 1920} {
		b.resize(width, 6000)
		b.await(fmt.Sprint("innerWidth === ", width))
		// The board is made dense when the window seems low.
		for _, height := range []string{"6000", "0"} {
			b.value("(real = innerHeight, innerHeight = " + height + ", dispatchEvent(new Event('resize')), innerHeight = real)")
			if faults := b.value(covered); faults != "" {
				b.Errorf("at %d by %s pixels: %s", width, height, faults)
			}
		}
	}
}
