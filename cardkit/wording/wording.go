// Package wording holds a card's tree to its printed text, in both directions. Mutants show that what was written is
// tested; this shows that nothing was left unwritten, and that nothing else was written.
//
// Each paragraph of the text is reduced to cues, and paired with its ability. The ability must have each cue as often
// as the paragraph (counterparts), each of its nodes needs a cue that allows it (warrants), and its actions must come
// in the printed order. A word that no table knows is a cue that only a node of that name answers.
package wording

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// A Mismatch is one way in which a tree is not its text.
type Mismatch struct {
	Subject       string // what a WORDING note calls it
	Line          int    // of the node or the ability; 0 if there is none
	Message, Hint string
}

// Mismatches compares each face of a card with its paragraphs.
func Mismatches(card *def.Card, printed Reading) (all []Mismatch) {
	for i := range card.Faces {
		for _, pair := range pairsOf(card, i, printed) {
			all = append(all, pair.mismatches()...)
		}
		for _, ability := range card.Faces[i].Abilities {
			all = append(all, unused(ability)...)
		}
	}
	return all
}

func pairsOf(card *def.Card, face int, printed Reading) []pair {
	paragraphs := slices.DeleteFunc(slices.Clone(printed), func(p Paragraph) bool { return min(p.Face, len(card.Faces)-1) != face })
	return paired(&card.Faces[face], paragraphs)
}

// Reworded lists the abilities that have a mismatch, which are those that the card's WORDING notes are about.
func Reworded(card *def.Card, printed Reading) (abilities []*def.Node) {
	for i := range card.Faces {
		var nodes []*def.Node
		for _, pair := range pairsOf(card, i, printed) {
			if len(pair.mismatches()) > 0 {
				nodes = append(nodes, pair.nodes...)
			}
		}
		for _, ability := range card.Faces[i].Abilities {
			differs := len(unused(ability)) > 0
			ability.Walk(func(n *def.Node) { differs = differs || slices.Contains(nodes, n) })
			if differs {
				abilities = append(abilities, ability)
			}
		}
	}
	return abilities
}

// Check reports each mismatch of a loaded block that no WORDING note excuses, and each note that excuses none.
func Check(b *syntax.Block, printed Reading) diag.List {
	var faults diag.List
	mismatches := Mismatches(b.Card, printed)
	for _, note := range b.NotesOf(syntax.Wording) {
		for subject := range strings.SplitSeq(note.Subject, ", ") {
			before := len(mismatches)
			mismatches = slices.DeleteFunc(mismatches, func(m Mismatch) bool { return spelling(m.Subject) == spelling(subject) })
			if len(mismatches) == before {
				faults.Add(b.File, note.Line, "%s: the WORDING note for %q is stale", b.Name, subject).Note("The block and the text agree on that. Remove the note.")
			}
		}
	}
	for _, m := range slices.Compact(mismatches) {
		faults.Add(b.File, max(m.Line, b.Line), "%s: %s", b.Name, m.Message).
			Note("%s If the block says the same in another way, put `# WORDING %s -- <why>` above it.", m.Hint, m.Subject)
	}
	return faults
}

func spelling(cue string) string {
	return strings.Replace(strings.Trim(text.Fold(cue), "\"`"), "non-", "non", 1)
}

func (p pair) mismatches() []Mismatch {
	written := writingOf(p.nodes, p.apart)
	return slices.Concat(p.unwritten(written), p.unprinted(written), p.disordered())
}

// unwritten finds the cues that the text has more often than the tree.
func (p pair) unwritten(written *writing) (found []Mismatch) {
	for _, cue := range slices.Sorted(maps.Keys(p.Cues)) {
		printed, has := p.Cues[cue], written.cues[cue]
		if has >= printed || strings.HasPrefix(cue, allows) {
			continue
		}
		m := Mismatch{cue, p.line, fmt.Sprintf("the text says %q, and the block has no counterpart", cue), advice(cue)}
		switch {
		case cue == unread:
			m.Message = "the text has a sentence that nothing in the block can be matched with"
		case has > 0:
			m.Message = fmt.Sprintf("the text says %q %d times, and the block has only %d", cue, printed, has)
		}
		found = append(found, m)
	}
	return found
}

// unprinted finds the nodes that nothing in the text allows, and those of which the tree has too many.
func (p pair) unprinted(written *writing) (found []Mismatch) {
	used := Cues{}
	for _, c := range written.claims {
		m := Mismatch{c.subject, c.line, fmt.Sprintf("the block has `%s`, and the text has no counterpart", c.subject), "Remove it, or write what is printed."}
		if c.counted {
			used.add(c.needs[0])
		}
		switch {
		case p.has(c.unless), c.needs != nil && !slices.ContainsFunc(c.needs, p.has):
		case c.counted && p.Cues[c.needs[0]] > 0 && used[c.needs[0]] == p.Cues[c.needs[0]]+1:
			m.Message = fmt.Sprintf("the block has `%s` more often than the text", c.subject)
		default:
			continue
		}
		found = append(found, m)
	}
	return found
}

// unused finds the targets and choices that nothing acts on. They would answer the text, and mean nothing.
func unused(ability *def.Node) (found []Mismatch) {
	mentions := map[string]int{}
	ability.Walk(func(n *def.Node) {
		if n.Op == def.OpVar {
			mentions[n.Text]++
		}
		if as := n.Arg(def.RoleAs); as != nil {
			mentions[as.Text]--
		}
	})
	ability.Walk(func(n *def.Node) {
		if as := n.Arg(def.RoleAs); as != nil && strings.HasPrefix(as.Text, "$") && mentions[as.Text] == 0 {
			found = append(found, Mismatch{as.Text, int(n.Line), fmt.Sprintf("nothing reads %s, which `%s` sets", as.Text, def.Specs[n.Op].Name),
				"Use it where the text refers to it."})
		}
	})
	return found
}

func (p Paragraph) has(cue string) bool { return p.Cues[cue] > 0 || p.Cues[allows+cue] > 0 }
