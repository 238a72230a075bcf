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
	for _, gap := range Gaps(b.Card, OfBlock(b)) {
		cues = append(cues, gap.Cue)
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
			[][3]string{{"{2}", "{1}", "{2}"}, {"{U}", "", "{U}"}, {"{T}, ", "", "{T}"}, {"energy", "life", "{E}"}, {"other & ", "", "another"}, {"Dwarf", "Elf", "Dwarf"},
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
	b := block(t, "# WORDING “Non-Red” -- said elsewhere\n# WORDING tap -- no such gap", "Tap each nonred land.", "SPELL\n  tap land & !where(exists(it & red))")
	if faults := Check(b, OfBlock(b)); len(faults) != 1 || !strings.HasPrefix(faults.Error(), "a.cards:2: ") || !strings.Contains(faults.Error(), "stale") {
		t.Errorf("got %v, want only the second note to be stale", faults)
	}
}

func TestCounterpartsExist(t *testing.T) {
	for name := range saidBy() {
		flag, isFlag := strings.CutPrefix(name, "+")
		if isFlag && !slices.Contains(def.FlagsNames[:], flag) || !isFlag && !slices.ContainsFunc(def.Specs[:], func(s def.Spec) bool { return s.Name == name }) {
			t.Errorf("no node or flag is named %q", name)
		}
	}
}

func FuzzOfText(f *testing.F) {
	f.Add("Relic", "{X}, {E}{E}: Put two +1/+1 counters on target non-Wall creature named Relic, the Old.")
	f.Add("", "{*0")
	f.Add("", "target *1")
	f.Add("", "may*9223372036854775807, may")
	f.Add("", "nonblack, target*2, target")
	f.Fuzz(func(t *testing.T, name, printed string) {
		listed, _ := ParseCues(printed) // nothing, if it is no list of cues
		for _, cues := range []Cues{OfText([]string{name}, []string{printed}), listed} {
			if again, err := ParseCues(cues.String()); err != nil || !maps.Equal(cues, again) {
				t.Errorf("%v reads back as %v, %v", cues, again, err)
			}
		}
	})
}

func ExampleCheck() {
	b := syntax.Parse("mine.cards", "CARD Snuff\nTYPE Instant\nORACLE Tap target nonwhite land.\nSPELL\n  target $x, land\n  tap $x\nEND", 1).Blocks[0]
	fmt.Println(OfBlock(b))
	fmt.Println(Check(b, OfBlock(b)))
	// Output:
	// land, nonwhite, tap, target
	// mine.cards:1: Snuff: the text says "nonwhite", and the block has no counterpart
	//   Write `!white`. If the block says it in another way, put `# WORDING nonwhite -- <why>` above it.
}
