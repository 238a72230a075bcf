package proof

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/testkit"
)

// playsAsItsText takes a block that the wording check passes, and plays it beside what its text compiles to.
func playsAsItsText(t *testing.T, block string) bool {
	t.Helper()
	pool := testkit.Must(cards.Load(cards.FS, fstest.MapFS{"mine/a.cards": {Data: []byte(block)}}))
	h := &hearing{Proof: &Proof{Entry: testkit.Must(pool.Lookup("Sample"))}}
	if err := h.read(&account.Auditor{Pool: pool}); err != nil || len(h.Faults) > 0 || h.rival == nil {
		t.Fatalf("it is not played: %v %v", err, h.Faults)
	}
	found, err := h.contrast(t.Context(), (&doubter{pool: pool}).refuterFor(h.Entry))
	if err != nil {
		t.Fatal(err)
	}
	return found == nil
}

func TestAWordingNoteExcusesOnlyHowItsParagraphAsks(t *testing.T) {
	const block = `# WORDING up-to -- choosing none declines
CARD Sample
COST 0
TYPE Artifact
ORACLE {T}: You gain life equal to the number of cards in your hand minus 2. You may sacrifice a land.
ORACLE {1}, {T}: Scry 1, then scry 2.
ACTIVATED {T}
  gain-life you, count(in(hand, of: you)) - 2
  choose you, $land, land & controlled-by(you), up-to: 1
  sacrifice you, $land
ACTIVATED [{1}, {T}]
  scry you, 1
  scry you, 2
END
`
	for _, c := range []struct {
		name, old, now string
		same           bool
	}{
		{"the choice is put in another way", "", "", true},
		{"the noted paragraph has another result", "count(in(hand, of: you)) - 2", "2 - count(in(hand, of: you))", false},
		{"another paragraph offers other choices", "scry you, 1\n  scry you, 2", "scry you, 2\n  scry you, 1", false},
	} {
		if same := playsAsItsText(t, strings.Replace(block, c.old, c.now, 1)); same != c.same {
			t.Errorf("%s: it plays as its text: %t", c.name, same)
		}
	}
}

func TestASpellWithNoManaCostIsPlayedBesideItsText(t *testing.T) {
	if playsAsItsText(t, "CARD Sample\nTYPE Sorcery\nORACLE You gain life equal to the number of cards in your hand minus 2.\nSPELL\n  gain-life you, 2 - count(in(hand, of: you))\nEND\n") {
		t.Error("the mistake is not found")
	}
}
