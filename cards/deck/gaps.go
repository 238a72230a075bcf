package deck

import "slices"

// The usual sizes of decks (CR 100.2a, 100.2b) and sideboards (CR 100.4a).
const (
	constructedSize = 60
	limitedSize     = 40
	sideboardSize   = 15
)

// A gap is a blank line or a comment between two cards of the main deck.
type gap struct {
	line, entriesAbove, cardsAbove int
	kind                           gapKind
}

// The kinds are in the order in which one outranks another between the same two cards.
type gapKind uint8

const (
	noGap       gapKind = iota
	blankLine           // and nothing else
	remark              // a comment that says nothing of the list's parts
	groupName           // such as "Lands", or a heading
	sideComment         // a comment that mentions the sideboard, and is no heading
)

// findSideboard decides where the sideboard starts in a list that doesn't name it. MTGO and Arena start it with a blank
// line, and people use one to group cards, so only the sizes of the parts can tell.
func (r *lineReader) findSideboard() {
	all := Count(r.deck.Main)
	isWhole := func(cards int) bool { return cards == limitedSize || cards >= constructedSize }
	fits := func(g gap) bool { return isWhole(g.cardsAbove) && all-g.cardsAbove <= sideboardSize }
	for _, g := range r.gaps {
		if g.kind == sideComment && fits(g) {
			r.split(g)
			return
		}
	}
	blanks := slices.DeleteFunc(slices.Clone(r.gaps), func(g gap) bool { return g.kind != blankLine })
	if len(blanks) > 0 {
		switch last := blanks[len(blanks)-1]; {
		case last.cardsAbove < limitedSize, last.cardsAbove > limitedSize && all == constructedSize:
			// The upper part is no whole deck without the lower one.
		case r.headed && (all == constructedSize || all == CommanderSize):
			// A heading stands over one whole deck.
		case len(r.deck.Commanders) > 0 && last.cardsAbove != constructedSize && last.cardsAbove < CommanderSize:
			// Nor is it one for Commander or Brawl.
		case len(blanks) == 1 && fits(last):
			r.split(last)
			return
		case !r.headed || fits(last) || last.cardsAbove == limitedSize || last.cardsAbove == constructedSize:
			r.unclear(last, "blank line")
			return
		}
	}
	for _, g := range r.gaps {
		if g.kind == remark && g.cardsAbove == constructedSize && all == constructedSize+sideboardSize {
			r.unclear(g, "comment")
		}
	}
}

func (r *lineReader) split(at gap) {
	r.deck.Main, r.deck.Sideboard = slices.Clip(r.deck.Main[:at.entriesAbove]), r.deck.Main[at.entriesAbove:]
}

func (r *lineReader) unclear(at gap, what string) {
	above, below := at.cardsAbove, Count(r.deck.Main)-at.cardsAbove
	r.faults.Add(r.deck.File, at.line, "this %s may or may not start a sideboard: %d cards are above it and %d below", what, above, below).
		Note(`Write "Sideboard" on the line, or remove the %ss from the main deck.`, what)
}
