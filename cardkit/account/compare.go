package account

import (
	"strings"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cardkit/wording"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
)

// Basis is what a block was compared with.
type Basis uint8

// The bases, weakest first.
const (
	Nothing     Basis = iota // nothing says what the card prints
	OracleLines              // the block's own ORACLE lines, which say nothing of its header
	Digests                  // the set's list
	Compilation              // it is a shipped compiled block, so its header and its abilities come from the printed card
	Extract
)

// String completes "compared with".
func (b Basis) String() string {
	return [...]string{"nothing", "its ORACLE lines", "the digests of its set's list", "the text that it was compiled from", "the Oracle extract"}[b]
}

// A Comparison says whether a block is the card that is printed.
type Comparison struct {
	Basis       Basis
	Printed     *oracle.Card // if Basis is Extract
	Differences diag.List    // of its header and its text
	Wording     diag.List    // where the tree and the text disagree, and stale WORDING notes
	Reworded    []*def.Node  // the abilities that WORDING notes are about
	// Unread says why the wording could not be checked. That is no fault of the set, but the card is not live.
	Unread *diag.Diagnostic
}

// HeaderKnown reports whether the header was checked, so that it needs no mutants.
func (c *Comparison) HeaderKnown() bool { return c.Basis >= Digests }

// Faults returns the differences, then the faults of wording. A card with any is not live.
func (c *Comparison) Faults() diag.List {
	return append(append(diag.List(nil), c.Differences...), c.Wording...)
}

// Compare checks a block against the best record of its card. A block that doesn't load is compared with nothing.
func (a *Auditor) Compare(e *cards.Entry) (Comparison, error) {
	var c Comparison
	if e.Card == nil {
		return c, nil
	}
	var item Item
	var listed string
	if e.Set != nil {
		var err error
		if c.Printed, err = a.Printed(e.Name, e.Set.Name); err != nil {
			return c, err
		}
		item, listed = a.listed(e)
	}
	var cues wording.Reading
	switch {
	case c.Printed != nil:
		c.Basis, cues = Extract, wording.OfOracle(c.Printed)
		for _, d := range oracle.Compare(Headers(e.Card), c.Printed.Headers()) {
			c.Differences.Add(e.File, headerLine(e.Block, d.Face, fieldWords[d.Field]), "%s", d)
		}
		c.compareText(e.Block, c.Printed.TextHash(), "Oracle")
		if e.Set.IsCompiled() {
			return c, nil
		}
	case e.Set != nil && e.Set.IsCompiled():
		c.Basis = Compilation
		return c, nil
	case item.Digest != "":
		c.Basis = Digests
		if oracle.Digest(Headers(e.Card)...) != item.Digest {
			c.Differences.Add(e.File, e.Line, "%s: its cost, type line, power, toughness or loyalty differs from the digest at %s:%d", e.Name, listed, item.Line).
				Note("With the set's Oracle extract at hand, the field is named.")
		}
		c.compareText(e.Block, item.Hash, "the set's list")
		var current bool
		if cues, current = item.reading(len(e.Card.Faces)); !current && e.Oracle == nil {
			c.Unread = diag.New(e.File, e.Line, "%s: its line at %s:%d is in an older form, which can't show that the whole text is written", e.Name, listed, item.Line).
				Note("%s", listHint(e))
			return c, nil
		} else if !current {
			cues = wording.OfBlock(e.Block)
		}
	case e.Oracle != nil:
		c.Basis, cues = OracleLines, wording.OfBlock(e.Block)
		c.compareText(e.Block, oracle.TextHash(e.Oracle...), "its ORACLE text")
	case e.Hash != "" && e.Set != nil:
		c.Differences.Add(e.File, headerLine(e.Block, -1, "ORACLE-HASH"), "%s names a printed text, but no extract or list at hand has the card", e.Name).
			Note("%s", listHint(e))
		return c, nil
	default:
		return c, nil
	}
	c.Wording = wording.Check(e.Block, cues)
	if len(e.NotesOf(syntax.Wording)) > 0 {
		c.Reworded = wording.Reworded(e.Card, cues)
	}
	return c, nil
}

func listHint(e *cards.Entry) string {
	return "With an Oracle extract at hand (`manaproof cards fetch`), run `manaproof cards names " + e.Set.Name + "`, and keep the list with the cards."
}

// listed finds a block's line in its set's list, and names that list. Where it has no digest, the embedded lists are
// asked, so that a set which replaces an embedded one can't shed what is known of the printed cards.
func (a *Auditor) listed(e *cards.Entry) (Item, string) {
	item, _ := a.List(e.Set).Find(e.Name)
	if item.Digest == "" && !e.Set.Builtin {
		if shipped, ok := cards.Builtin().Find(e.Name); ok && !shipped.Set.IsCompiled() {
			item, _ = a.List(shipped.Set).Find(e.Name)
			return item, "the embedded " + ListPath(shipped.Set.Dir)
		}
	}
	return item, ListPath(e.Set.Dir)
}

// compareText checks each record that the block has of its text. A card that prints no text needs none.
func (c *Comparison) compareText(b *syntax.Block, want, source string) {
	const review = "Check the block against the printed text (`manaproof cards show`), then write `ORACLE-HASH %s`."
	if b.Hash != "" && b.Hash != want {
		c.Differences.Add(b.File, headerLine(b, -1, "ORACLE-HASH"), "%s: text differs: ORACLE-HASH is %s, but %s has %s", b.Name, b.Hash, source, want).Note(review, want)
	}
	if b.Oracle != nil && oracle.TextHash(b.Oracle...) != want {
		c.Differences.Add(b.File, headerLine(b, -1, "ORACLE"), "%s: text differs: the ORACLE lines are not what %s has", b.Name, source).
			Note("`manaproof cards show` prints the text from the extract.")
	}
	if b.Hash == "" && b.Oracle == nil && blankHash(len(b.Card.Faces)) != want {
		c.Differences.Add(b.File, b.Line, "%s: the block doesn't record the text that it was written against", b.Name).Note(review, want)
	}
}

var fieldWords = map[oracle.Field]string{
	oracle.FieldCost: "COST", oracle.FieldTypeLine: "TYPE", oracle.FieldPower: "PT", oracle.FieldToughness: "PT",
	oracle.FieldLoyalty: "LOYALTY", oracle.FieldDefense: "DEFENSE", oracle.FieldIndicator: "COLOR",
}

// headerLine finds the line that starts with word in a face, or in any face if face is -1. Failing that it is the CARD line.
func headerLine(b *syntax.Block, face int, word string) int {
	number, faces := b.Line, 0
	for line := range strings.Lines(b.Source) {
		first, _, _ := strings.Cut(strings.ToUpper(strings.TrimSpace(line)), " ")
		if first == "FACE" {
			faces++
		}
		if first == word && word != "" && (face < 0 || max(faces-1, 0) == face) {
			return number
		}
		number++
	}
	return b.Line
}

// Headers returns a card's faces in the form that extracts are compared in.
func Headers(card *def.Card) []oracle.Header {
	headers := make([]oracle.Header, len(card.Faces))
	for i := range card.Faces {
		face := &card.Faces[i]
		h := oracle.Header{
			Name: face.Name, Cost: face.Cost.String(), TypeLine: syntax.TypesText(face),
			Power: syntax.StatText(face.Power), Toughness: syntax.StatText(face.Toughness), Loyalty: syntax.StatText(face.Loyalty),
			Defense: syntax.StatText(face.Defense),
		}
		if len(face.Subtypes) > 0 {
			h.TypeLine += " — " + strings.Join(face.Subtypes, " ")
		}
		for color := range def.Colorless {
			if face.Indicator.Has(color) {
				h.Indicator += "WUBRG"[color : color+1]
			}
		}
		headers[i] = h
	}
	return headers
}
