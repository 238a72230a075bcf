// Package wording finds printed words that have no counterpart in a card's tree. Mutants show that what
// was written is tested; this shows that nothing was left unwritten.
//
// Both the text and the tree are reduced to Cues, and the tree must have each cue as often as the text.
package wording

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// Cues counts the telling words and phrases of a card, such as "target", "you control", "nonblack" or "3".
// They have no order, so the text can't be read back from them.
type Cues map[string]int

func (c Cues) add(cues ...string) {
	for _, cue := range cues {
		c[cue]++
	}
}

// String lists the cues alphabetically, as in "nonblack, target*2".
func (c Cues) String() string {
	cues := slices.Sorted(maps.Keys(c))
	for i, cue := range cues {
		if c[cue] > 1 {
			cues[i] += "*" + strconv.Itoa(c[cue])
		}
	}
	return strings.Join(cues, ", ")
}

// ParseCues reads what String writes.
func ParseCues(s string) (Cues, error) {
	c := Cues{}
	for item := range strings.SplitSeq(s, ",") {
		cue, times, repeated := strings.Cut(item, "*")
		if cue = strings.TrimSpace(cue); !repeated {
			times = "1"
		}
		switch n, err := strconv.Atoi(strings.TrimSpace(times)); {
		case !repeated && cue == "":
		case err != nil || n < 1 || n > math.MaxInt-c[cue] || cue == "":
			return nil, fmt.Errorf("%q is not a word with a count", strings.TrimSpace(item))
		default:
			c[cue] += n
		}
	}
	return c, nil
}

// A Gap is a cue that the text has more often than the tree.
type Gap struct {
	Cue              string
	Printed, Written int
}

// Gaps returns what a card's tree lacks of the printed cues, alphabetically.
func Gaps(card *def.Card, printed Cues) []Gap {
	written := OfTree(card)
	var gaps []Gap
	for _, cue := range slices.Sorted(maps.Keys(printed)) {
		if written[cue] < printed[cue] {
			gaps = append(gaps, Gap{cue, printed[cue], written[cue]})
		}
	}
	return gaps
}

// Check reports each gap of a loaded block that no WORDING note excuses, and each note that excuses none.
func Check(b *syntax.Block, printed Cues) diag.List {
	var faults diag.List
	gaps := Gaps(b.Card, printed)
	for _, note := range b.NotesOf(syntax.Wording) {
		i := slices.IndexFunc(gaps, func(g Gap) bool { return spelling(g.Cue) == spelling(note.Subject) })
		if i < 0 {
			faults.Add(b.File, note.Line, "%s: the WORDING note for %q is stale", b.Name, note.Subject).Note("No such word lacks a counterpart. Remove the note.")
			continue
		}
		gaps = slices.Delete(gaps, i, i+1)
	}
	for _, gap := range gaps {
		d := faults.Add(b.File, b.Line, "%s: the text says %q, and the block has no counterpart", b.Name, gap.Cue)
		if gap.Written > 0 {
			d.Message = fmt.Sprintf("%s: the text says %q %d times, and the block has only %d", b.Name, gap.Cue, gap.Printed, gap.Written)
		}
		d.Note("Write %s. If the block says it in another way, put `# WORDING %s -- <why>` above it.", counterpart(gap.Cue), gap.Cue)
	}
	return faults
}

func spelling(cue string) string {
	return strings.Replace(strings.Trim(text.Fold(cue), "\"`"), "non-", "non", 1)
}
