package english

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/internal/diag"
)

// A Refusal says why a paragraph, or a whole card, doesn't compile.
type Refusal struct {
	Blocker string // the mechanic or the place, worded alike for all the cards that it stops

	Face, Paragraph int    // from 0
	Text            string // the paragraph without its reminder text; "" if the fault is in none
	Column, Span    int    // of the word where reading stopped, in characters from 1
}

// String is the blocker, and below it the paragraph with a caret.
func (r *Refusal) String() string {
	if r.Text == "" {
		return r.Blocker
	}
	return r.Blocker + "\n  " + r.Text + "\n  " + strings.Repeat(" ", r.Column-1) + strings.Repeat("^", r.Span)
}

// in locates the refusal among the ORACLE lines of a block.
func (r *Refusal) in(b *syntax.Block) *diag.Diagnostic {
	const format = "the text of %q can't be compiled: %s"
	number := b.Line
	for line := range strings.Lines(b.Source) {
		word, printed, _ := strings.Cut(strings.TrimSpace(line), " ")
		printed = typography.Replace(oracle.WithoutReminders(printed))
		if strings.EqualFold(word, "ORACLE") && printed != "" && strings.HasPrefix(r.Text, printed) {
			d := diag.New(b.File, number, format, b.Name, r.Blocker).WithSource(r.Text)
			d.Column, d.Span = r.Column, r.Span
			return d
		}
		number++
	}
	return b.At(b.Line, 0, format, b.Name, r.Blocker)
}

func (in *paragraph) refusal(blocker string, at int) *Refusal {
	s := span{len(in.source), len(in.source)}
	if at < len(in.spans) {
		s = in.spans[at]
	}
	return &Refusal{
		Blocker: blocker, Text: in.source,
		Column: utf8.RuneCountInString(in.source[:s.start]) + 1, Span: max(1, utf8.RuneCountInString(in.source[s.start:s.end])),
	}
}

// mechanics names what the grammar lacks, by a word that gives it away.
var mechanics = func() map[string]string {
	m := map[string]string{}
	for _, entry := range strings.Split("transforming: transform transforms transformed convert; cycling: cycle cycles cycled;"+
		"commanders: commander commanders; coin flips: flip flips coin; dice: roll rolls; the monarch: monarch; goad: goaded goads;"+
		"phasing: phase phases; face-down permanents: turned manifest cloak; monstrosity: monstrous;"+
		"support: support; exert: exert; clash: clash; voting: vote votes; the Ring: tempts ring; the initiative: initiative;"+
		"alternative costs: rather; shared qualities: share shares;"+
		"party: party; piles: pile piles separates; bending: earthbend waterbend airbend; detain: detain; Roles: role; day and night: day night;"+
		"blight: blight; collect evidence: collect; endure: endures; suspect: suspect; level up: level; mutate: mutates", ";") {
		name, words, _ := strings.Cut(entry, ":")
		for w := range strings.FieldsSeq(words) {
			m[w] = strings.TrimSpace(name)
		}
	}
	return m
}()

// unread is the refusal of a paragraph that no production reads beyond a token.
func (in *paragraph) unread(at int) *Refusal {
	if name := mechanicAt(in, 0); name != "" && at < 4 {
		return in.refusal("a form of the keyword "+name, at)
	}
	if first := strings.Trim(in.words[0], "iv"); first == "" && at == 0 {
		return in.refusal("Saga chapters", at)
	}
	if at == len(in.words) {
		return in.refusal("a paragraph that ends too soon", at)
	}
	if name, ok := mechanics[in.words[at]]; ok {
		return in.refusal(name, at)
	}
	if at == 0 {
		return in.refusal("“"+in.words[0]+"” at the start", at)
	}
	return in.refusal("“"+in.general(at)+"” after “"+in.general(at-1)+"”", at)
}

// general is a token, or its class where that is what matters.
func (in *paragraph) general(at int) string {
	w := in.words[at]
	switch _, isNumber := digits(w); {
	case w[0] == '{':
		return "{…}"
	case isNumber:
		return "N"
	}
	return w
}

// A Blocker is one cause of refusals, with the cards that it stops first.
type Blocker struct {
	Cause string
	Cards []string
}

// Blockers groups refused cards by what stopped them, with the most cards first.
func Blockers(results []*Result) []Blocker {
	byCause := map[string][]string{}
	for _, r := range results {
		if cause := r.Blocker(); cause != "" {
			byCause[cause] = append(byCause[cause], r.Name)
		}
	}
	all := make([]Blocker, 0, len(byCause))
	for cause, cards := range byCause {
		all = append(all, Blocker{cause, cards})
	}
	slices.SortFunc(all, func(a, b Blocker) int { return cmp.Or(len(b.Cards)-len(a.Cards), strings.Compare(a.Cause, b.Cause)) })
	return all
}
