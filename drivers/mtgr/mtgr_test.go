package mtgr

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/testkit"
)

//go:embed testdata/match.mtgr
var sample string

func checked(content string) (*Record, error) {
	r, err := Parse("m.mtgr", content)
	if err == nil {
		err = r.Check().Err()
	}
	return r, err
}

func ExampleRecord_Summary() {
	record, _ := Parse("match.mtgr", sample)
	fmt.Print(record.Summary())
	// Output:
	// P0 "search" against P1 "random", as P0 saw it
	// Best of 3: P0 wins, 2-0
	//
	// Game 1: P0 wins on turn 7 (concession, CR 104.3a)
	//   P0 chose to play; P1 took 1 mulligan
	//   Deck: 60 cards, and 3 in the sideboard
	//   From outside the game on turn 7: P0's "Liquimetal Coating", sideboard to hand, by P0's "Karn, the Great Creator"
	//   Seen of P1: "Island"
	//
	// Game 2: P0 wins before the first turn (clock, outside the rules)
	//   P1 chose to draw
	//   Deck: 60 cards, and 3 in the sideboard
	//   Sideboarding: +2 "Shatter", -2 "Forest"
	//   Seen of P1: none
}

func TestTypedVariantsReadAsTheCleanText(t *testing.T) {
	for name, typed := range map[string]*strings.Replacer{
		"clean":        strings.NewReplacer(),
		"CRLF":         strings.NewReplacer("\n", "\r\n"),
		"curly quotes": strings.NewReplacer(` "`, " “", `"`, "”"),
		"spaces":       strings.NewReplacer("  ", "\t", " ", "\u00a0 ", "\n", " \n\n; a comment\n"),
		"letter case":  strings.NewReplacer("Deck P0", "DECK p0", "[Result", "[result", "draws", "Draws", `"clock"`, `"Clock"`),
	} {
		if r, err := checked(typed.Replace(sample)); err != nil || r.String() != sample {
			t.Errorf("%s: %v\n%v", name, err, r)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`[Chooser "P1"]`, `[Chooser "P0"]`, "m.mtgr:46: P1 chooses in game 2"},
		{`[Choice "play"]`, `[Choice "draw"]`, "P0 has the first turn"},
		{`[Reason "clock"]`, `[Reason "boredom"]`, `"boredom" is not a reason`},
		{`[Reason "clock"]`, `[Reason "loop"]`, "can't give the result"},
		{`[Reason "clock"]`, ``, `lack "reason"`},
		{`[Result "P0"]`, `[Result "P1"]`, "stand at 2-0"},
		{`[BestOf "3"]`, `[BestOf "1"]`, "was over before game 2"},
		{`[BestOf "3"]`, `[BestOf "2"]`, "odd number"},
		{`[Game "2"]`, `[Game "3"]`, "this is game 2"},
		{`[P0 "search"]`, `[P0 "other"]`, "differ in their players"},
		{`[Event "a test"]`, `[BestOf "3"]`, "already a header"},
		{`[Event "a test"]`, `[Event a]`, "a header is written"},
		{`mtgr 1`, `mtgr 2`, "this build reads"},
		{`54 "Forest"`, `55 "Forest"`, "not the cards of the game before"},
		{`Deck P1 hidden`, "Deck P1\n60 \"Island\"", `should be "Deck P1 hidden"`},
		{`#1 P0 card "Shatter"`, `#5 P0 card "Shatter"`, "run from #1"},
		{`"Shatter"#1`, `"Shatter"#4`, "not in this game's card table"},
		{`"Shatter"#1`, `"Forest"#1`, "the card table has #1"},
		{`P0 draws "Shatter"#1`, ``, "no event mentions #1"},
		{`P1 plays "Island"#2`, ``, "#2 has not appeared"},
		{`arrives outside sideboard`, `moves from sideboard`, "not a zone (CR 400.11)"},
		{` by "Karn, the Great Creator"#4`, ``, `"cause" and "by"`},
		{`1 "Liquimetal Coating"`, ``, `the sideboard has no "Liquimetal Coating" left`},
		{`56 "Forest"`, `56 "Swamp"`, `"Forest" is drawn, but`},
		{`Turn 7`, `Turn 1`, "comes after turn 2"},
		{`P1 loses`, `P0 loses`, "P0 loses, but"},
		{`P1 mulligans`, `P1 muligans`, `"mulligans"`},
		{"#1\nEnd\n", "#1\n", "cut off"},
		{sample, "", "no game"},
	} {
		if _, err := checked(strings.Replace(sample, c.old, c.new, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40s as %s: got %v, want %s", c.old, c.new, err, c.want)
		}
	}
}

func TestAGameReadsAlone(t *testing.T) {
	_, game, _ := strings.Cut(sample, "End\n\n")
	if r, err := checked(game); err != nil || r.String() != game || r.Games[0].Number != 2 {
		t.Fatal(r, err)
	}
}

func TestAnUnknownListIsValidAndMarked(t *testing.T) {
	r, _ := checked(sample)
	r.Games[0].List = nil
	r, err := checked(r.String())
	if err != nil || !slices.Equal(r.Incomplete(), []int{1}) || !strings.Contains(r.Summary(), "can't be inferred") {
		t.Fatal(r, err)
	}
}

func TestDrawsArePlayedAgain(t *testing.T) {
	var s Score
	for i, o := range []Outcome{Drawn, Won(1), Drawn, Won(0), Drawn} {
		s.Add(o)
		if got, over := s.Outcome(3); over != (i == 4) || over && got != Drawn {
			t.Errorf("at %s: %s, over %t", s, got, over)
		}
	}
	if NextChooser(1, Drawn) != 1 || NextChooser(1, Won(1)) != 0 {
		t.Error("the wrong player chooses")
	}
}

func TestEveryEventHasAVerbOrNeedsNone(t *testing.T) {
	untold := []engine.EventKind{engine.EvTurnBegins, engine.EvStepBegins, engine.EvTargeted, engine.EvBlock, engine.EvBlocksCreature,
		engine.EvBlockedByCreature, engine.EvAssign, engine.EvTappedForMana, engine.EvAttempt, engine.EvCopySpell, engine.EvDetach, engine.EvChangeHands, engine.EvUnblocked, engine.EvGameOver}
	for kind := engine.EvTurnBegins; kind < engine.EventKindLimit; kind++ {
		if (verbs[kind].word == "") != slices.Contains(untold, kind) {
			t.Errorf("event kind %d", kind)
		}
	}
}

func TestAnyTextStaysText(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		name := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.SampledFrom([]rune("\"\\ \n]“’#\u00a0x")))).Draw(t, "name")
		r, _ := checked(sample)
		r.Players[1], r.Games[0].Cards[1].Name = name, name
		back, err := Parse("m", r.String())
		if err != nil || back.Players[1] != name || back.Games[0].Cards[1].Name != name {
			t.Fatal(back, err)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, content string) {
		r, err := Parse("m", content)
		if err != nil {
			return
		}
		_, _ = r.Check(), r.Summary()
		if back, err := Parse("m", r.String()); err != nil || back.String() != r.String() {
			t.Fatal(back, err)
		}
	})
}
