package cards_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cards"
)

func TestEvidenceIsOfOneBlock(t *testing.T) {
	card, _ := cards.Builtin().FindCompiled("Twincast")
	evidence := cards.Evidence{}
	evidence.Add(card, cards.XMage)
	evidence.Add(card, cards.ProbeOfTwo)
	text := evidence.Format([]*cards.Entry{card})
	if got := cards.ParseEvidence(strings.ReplaceAll(text, "\n", "\r\n")).Of(card); !slices.Equal(got, []cards.Witness{cards.ProbeOfTwo, cards.XMage}) {
		t.Errorf("%q reads back as %v", text, got)
	}
	block := *card.Block
	block.Source = strings.Replace(block.Source, ", new-targets", "", 1)
	changed := &cards.Entry{Block: &block, Set: card.Set}
	if got := evidence.Of(changed); got != nil || changed.Evidence() != "" || evidence.Format([]*cards.Entry{changed}) != "" {
		t.Errorf("a changed block keeps the witnesses %v", got)
	}
}

func TestShippedEvidenceIsOfCompiledBlocksOnly(t *testing.T) {
	compiled, _ := cards.Builtin().Find("Twincast")
	written, _ := cards.Builtin().Find("Lightning Bolt")
	if !strings.Contains(compiled.Evidence(), "probe") || written.Evidence() != "" {
		t.Errorf("Twincast has %q, and Lightning Bolt %q", compiled.Evidence(), written.Evidence())
	}
}
