package protocol_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/drivers/protocol"
)

func TestANameWithQuotesIsSwappedAsOneCard(t *testing.T) {
	const name = `Odo, "Tin Whistle"`
	swap, err := must(protocol.ParseCommand(protocol.Swap{In: []string{name}}.Line())).Swap()
	if err != nil || len(swap.In) != 1 || !cards.SameName(swap.In[0], name) {
		t.Errorf("read back as %q, %v", swap, err)
	}
}

func FuzzCommands(f *testing.F) {
	f.Add("newgame 1 \"my deck.deck\" bolt\r\n\nCHOOSE 1 0 2\nseries 3\nSWAP -\"A b\" +C\n")
	f.Fuzz(func(t *testing.T, content string) {
		lines := protocol.NewCommands(strings.NewReader(content))
		for line, err := lines.Next(); err == nil; line, err = lines.Next() {
			command, err := protocol.ParseCommand(line)
			if err != nil {
				continue
			}
			if swap, err := command.Swap(); err == nil && len(swap.Out)+len(swap.In) > 0 {
				again, err := must(protocol.ParseCommand(swap.Line())).Swap()
				// A line is written without control characters or runs of spaces, so the names are compared as written.
				if err != nil || len(again.Out) != len(swap.Out) || len(again.In) != len(swap.In) || again.Line() != swap.Line() {
					t.Errorf("%q is read as %q, and written back as %q: %v", line, swap, again, err)
				}
			}
			number, picks, err := command.Answer()
			if err != nil {
				continue
			}
			numberAgain, picksAgain, err := must(protocol.ParseCommand(protocol.Choose(number, picks))).Answer()
			if err != nil || numberAgain != number || !slices.Equal(picksAgain, picks) {
				t.Errorf("%q is read as %d %v, and written back as %d %v: %v", line, number, picks, numberAgain, picksAgain, err)
			}
		}
	})
}
