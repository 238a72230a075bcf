package wording

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

func block(t *testing.T, notes, printed, abilities string) *syntax.Block {
	t.Helper()
	file := syntax.Parse("a.cards", notes+"\nCARD Red Wall, the Other\nTYPE Sorcery\nORACLE "+printed+"\n"+abilities+"\nEND\n", 1)
	if err := file.Err(); err != nil {
		t.Fatal(err)
	}
	return file.Blocks[0]
}

func gaps(b *syntax.Block) (cues []string) {
	for _, m := range Mismatches(b.Card, OfBlock(b)) {
		cues = append(cues, m.Subject)
	}
	return cues
}

// Each card is faithful as written. Each omission is a part of it, what replaces the part, and the cue that must then be missed.
func TestOmissionsAreFound(t *testing.T) {
	for _, c := range []struct {
		printed, abilities string
		omissions          [][3]string
	}{
		{
			"Destroy up to two target nongreen, non-Elf lands you don't control. They can't be regenerated.",
			"SPELL\n  target $x, land & !green & !Elf & !controlled-by(you), up-to: 2\n  destroy $x, no-regeneration",
			[][3]string{{" & !green", "", "nongreen"}, {"!Elf", "Elf", "non-Elf"}, {"land & ", "", "land"}, {"up-to", "count", "up to"}, {": 2", ": 3", "2"},
				{"!controlled", "controlled", "you don't control"}, {", no-regeneration", "", "can't be regenerated"}, {"target $x", "choose you, $x", "target"}},
		},
		{
			"{2}{U}, {T}, Pay {E}{E}{E}: Other Dwarves you control get -1/+4 and gain first strike until end of turn. Activate only during your upkeep.",
			"ACTIVATED [{2}{U}, {T}, energy(3)], only-if: during(upkeep, of: you)\n  lasting this-turn\n    affect other & Dwarf & controlled-by(you), [boost(-1, 4), gain(first-strike)]",
			[][3]string{{"{2}", "{1}", "{2}"}, {"{U}", "", "{U}"}, {"{T}, ", "", "{T}"}, {"energy", "life", "cost energy"}, {"other & ", "", "another"}, {"Dwarf", "Elf", "Dwarf"},
				{"by(you)", "by(player)", "you control"}, {"-1", "1", "-1"}, {"first-strike", "haste", "first strike"}, {"this-turn", "forever", "until end of turn"},
				{", of: you", "", "your step"}, {"upkeep", "draw", "upkeep"}},
		},
		{
			"Whenever Red Wall deals combat damage to an opponent, you may draw a card. If you do, that player discards a card at random unless they pay 3 life. (Tap a Goblin.)",
			"TRIGGERED deals-damage(this, to: opponent, combat)\n  may you\n    draw you, 1\n    unless that-player, life(3), discard(that-player, 1, random)",
			[][3]string{{", combat", "", "combat damage"}, {"opponent", "player", "opponent"}, {"may you", "if exists(land)", "may"}, {"draw you", "mill you", "draw"},
				{", random", "", "random"}, {"life(3)", "energy(3)", "pay life"}},
		},
		{
			"As long as you haven't drawn this turn, you may play an additional land during your turn.",
			"STATIC\n  while during(turn, of: you) & !happened(draws(you))\n    extra-lands you, count: 1",
			[][3]string{{"draws(you)", "draws(player)", "you"}},
		},
		{
			"Islandwalk\nORACLE This artifact enters tapped with three ember counters on it.",
			"KEYWORD landwalk(Island)\nSTATIC\n  as-enters this\n    tap that-object\n    put-counters 3, ember, that-object",
			[][3]string{{"(Island)", "(Swamp)", "Island"}, {"    tap that-object\n", "", "tapped"}, {"ember", "ash", "ember counter"}},
		},
	} {
		if got := gaps(block(t, "", c.printed, c.abilities)); got != nil {
			t.Errorf("%s: false alarms %q", c.printed, got)
		}
		for _, o := range c.omissions {
			if got := gaps(block(t, "", c.printed, strings.Replace(c.abilities, o[0], o[1], 1))); !slices.Contains(got, o[2]) {
				t.Errorf("with %q for %q: got gaps %q, want %q", o[1], o[0], got, o[2])
			}
		}
	}
}

func TestNotesExcuseOnlyRealGaps(t *testing.T) {
	b := block(t, "# WORDING “Non-Red” -- said elsewhere\n# WORDING tap -- no such gap", "Tap each nonred land.", "SPELL\n  tap land")
	if faults := Check(b, OfBlock(b)); len(faults) != 1 || !strings.HasPrefix(faults.Error(), "a.cards:2: ") || !strings.Contains(faults.Error(), "stale") {
		t.Errorf("got %v, want only the second note to be stale", faults)
	}
}

// Each mistake is a part of a faithful card, what replaces the part, and what must then be reported.
func TestWhatTheTextLacksIsFound(t *testing.T) {
	for _, c := range []struct {
		printed, abilities string
		mistakes           [][3]string
	}{
		{
			"When this artifact dies, destroy each tapped land, then draw two cards. You lose 3 life.",
			"TRIGGERED dies(this)\n  destroy tapped & land\n  draw you, 2\n  lose-life you, 3",
			[][3]string{
				{"dies", "leaves", "leaves"}, {"dies(this)", "moves(this, to: graveyard)", "dies"}, {"(this)", "(land)", "this"},
				{"destroy tapped & land", "target $x, tapped & land\n  destroy $x", "target"}, {"& land", "& land & !basic", "!basic"},
				{"& land", "& land & controlled-by(opponent)", "opponent"}, {"& land", "& land, no-regeneration", "no-regeneration"},
				{"destroy ", "sacrifice player, ", "sacrifice"}, {"lose-life you, 3", "damage this, 3, you", "damage"},
				{"you, 3", "you, 3\n  scry you, 1", "scry"}, {"you, 3", "you, 3\nTRIGGERED enters(this)\n  draw you, 2", "triggered"},
				{"you, 3", "you, 3\nKEYWORD flash", "flash"}, {"you, 3", "owner-of(this), 3", "owner-of"}, {"you, 3", "you, 4", "4"},
				{"draw you, 2\n  lose-life you, 3", "lose-life you, 3\n  draw you, 2", "order"}, {"draw you, 2", "draw you, 2\n  draw you, 2", "order"},
				{"dies(this)", "dies(this), if: exists(land)", "if"}, {"dies(this)", "dies(this), one-or-more", "one-or-more"},
				{"draw you, 2", "may you\n    draw you, 2", "may"},
			},
		},
		{
			"{1}, Sacrifice a land: Tap target creature.\nORACLE {R}: Untap target artifact you control.",
			"ACTIVATED [{1}, sacrifice(land)]\n  target $x, creature\n  tap $x\nACTIVATED {R}\n  target $y, artifact & controlled-by(you)\n  untap $y",
			[][3]string{
				{", sacrifice(land)]\n  target $x, creature", "]\n  target $x, creature\n  sacrifice you, land, count: 1", "cost sacrifice"},
				{"tap $x", "tap creature", "$x"}, {"{R}", "{R}{R}", "{R}"}, {"{R}", "[{R}, {T}]", "{T}"}, {"{R}", "{R}, per-turn: 1", "per-turn"},
				{"$y, artifact", "$y, creature & artifact", "creature"}, {"controlled-by", "owned-by", "owned-by"},
			},
		},
		{
			"Whenever an artifact, creature, or land enters, if you control a Wall, this artifact deals 1 damage to you.",
			"TRIGGERED enters(artifact | creature | land), if: exists(Wall & controlled-by(you))\n  damage this, 1, you",
			[][3]string{{"if:", "when:", "intervening if"}, {"damage this", "damage that-object", "this deals"}},
		},
		{
			"Choose one —\nORACLE • Tap target land.\nORACLE • Create a Food token.",
			"SPELL\n  modes\n    mode\n      target $x, land\n      tap $x\n    mode\n      create-token you, 1\n        token: token([artifact, Food])\n" +
				"          activated [{2}, {T}, sacrifice(this)]\n            gain-life you, 3",
			[][3]string{{"$x, land", "$x, land | artifact", "artifact"}, {"{2}, ", "", "{2}"}},
		},
		{
			"Each land is a Wall creature in addition to its other types.",
			"STATIC\n  affect land, add-types([creature, Wall])",
			[][3]string{{"add-types([creature, Wall])", "[add-types(creature), set-types(Wall)]", "set-types"}},
		},
		{
			"Prowess\nORACLE Create a Treasure token, then investigate.",
			"KEYWORD prowess\nSPELL\n  create-token you, 1, treasure\n  investigate you",
			[][3]string{{"treasure", "clue", "clue"}, {"prowess", "mentor", "mentor"}, {"\n  investigate you", "", "investigate"}},
		},
	} {
		if got := gaps(block(t, "", c.printed, c.abilities)); got != nil {
			t.Errorf("%s: false alarms %q", c.printed, got)
		}
		for _, m := range c.mistakes {
			if got := gaps(block(t, "", c.printed, strings.Replace(c.abilities, m[0], m[1], 1))); !slices.Contains(got, m[2]) {
				t.Errorf("with %q for %q: got %q, want %q", m[1], m[0], got, m[2])
			}
		}
	}
}

func TestUnknownTextFailsClosed(t *testing.T) {
	for printed, want := range map[string]string{
		"Undying": "undying", "Haste, cascade": "cascade", "Surveil 1.": "surveil", "Frobnicate each land.": "frobnicate",
		"Put it back.": unread, "Mystery — Haste": "mystery", "Create a Map token.": "map token", "Then end the turn.": "end turn",
		"This spell costs {1} more to cast for each Wall.": "costs more",
	} {
		if got := gaps(block(t, "", printed, "KEYWORD haste")); !slices.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", printed, got, want)
		}
	}
	if got := gaps(block(t, "", "Landfall — Haste", "KEYWORD haste")); got != nil {
		t.Errorf("an ability word gives %q", got)
	}
}

func TestAbilitiesMayComeInAnyOrder(t *testing.T) {
	b := block(t, "", "{1}: Scry 2.\nORACLE {R}: Mill three cards.", "ACTIVATED {R}\n  mill you, 3\nACTIVATED {1}\n  scry you, 2")
	if got := gaps(b); got != nil {
		t.Errorf("false alarms %q", got)
	}
}

func TestTablesNameWhatExists(t *testing.T) {
	exists := map[string]bool{}
	for _, flag := range def.FlagsNames {
		exists["+"+flag] = true
	}
	for _, word := range syntax.Words(def.KindDesignation | def.KindDeed) {
		exists[word] = true
	}
	for op := def.OpInvalid + 1; op < def.OpLimit; op++ {
		exists[nameOf(op)] = true
		for _, p := range def.Specs[op].Params {
			exists["."+p.Name], exists[nameOf(op)+"."+p.Name] = true, true
		}
	}
	for _, name := range slices.Concat(slices.Collect(maps.Keys(saidBy())), slices.Collect(maps.Keys(warrantByName()))) {
		if !exists[name] {
			t.Errorf("no node, flag or argument is named %q", name)
		}
	}
}

// A node that no phrase allows could be written only with a note.
func TestEveryNodeCanBePrinted(t *testing.T) {
	printable := Cues{"intervening if": 1, "that player": 1}
	for _, rows := range phrases() {
		for _, row := range rows {
			for _, cue := range row.cues {
				printable.add(strings.TrimLeft(cue, "?"+allows))
			}
		}
	}
	for op := def.OpInvalid + 1; op < def.OpLimit; op++ {
		needs := warrantOf(nameOf(op)).needs
		if def.Specs[op].Leaf || needs == nil || op == def.OpMove || op == def.OpCostLoyalty {
			continue
		}
		if !slices.ContainsFunc(needs, func(cue string) bool {
			return printable[cue] > 0 || slices.ContainsFunc(OfText(nil, []string{cue}), func(p Paragraph) bool { return p.has(cue) })
		}) {
			t.Errorf("no text gives %q, which `%s` needs", needs, nameOf(op))
		}
	}
}

func FuzzOfText(f *testing.F) {
	f.Add("Relic", "{X}, {E}{E}: Put two +1/+1 counters on target non-Wall creature named Relic, the Old.")
	f.Add("", "{*0")
	f.Add("[a]", "mode[tap > tap] // keywords[]")
	f.Add("", "target *1")
	f.Add("", "may*9223372036854775807, may")
	f.Add("", "nonblack, target*2, target")
	f.Fuzz(func(t *testing.T, name, printed string) {
		listed, _ := ParseCues(printed) // nothing, if it is no list of cues
		if again, err := ParseCues(listed.String()); err != nil || !maps.Equal(listed, again) {
			t.Errorf("%v reads back as %v, %v", listed, again, err)
		}
		stored, _ := ParseReading(printed)
		for _, reading := range []Reading{OfText([]string{name}, []string{printed, name}), stored} {
			if again, err := ParseReading(reading.String()); err != nil || again.String() != reading.String() {
				t.Errorf("%v reads back as %v, %v", reading, again, err)
			}
		}
	})
}

func ExampleCheck() {
	b := syntax.Parse("mine.cards", "CARD Snuff\nTYPE Instant\nORACLE Tap target nonwhite land.\nSPELL\n  target $x, land\n  tap $x\nEND", 1).Blocks[0]
	fmt.Println(OfBlock(b))
	fmt.Println(Check(b, OfBlock(b)))
	// Output:
	// statement[land, nonwhite, tap, target > tap]
	// mine.cards:1: Snuff: the text says "nonwhite", and the block has no counterpart
	//   Write `!white`. If the block says the same in another way, put `# WORDING nonwhite -- <why>` above it.
}
