package english

import (
	"testing"

	"github.com/manaproof/manaproof/cardkit/english/parser"
	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/internal/resources"
)

// TestEveryProductionServesSomeCard also logs those that serve only one, which may be that card's sentence in disguise.
func TestEveryProductionServesSomeCard(t *testing.T) {
	extract, err := oracle.Open(resources.Find(""), "all")
	if err != nil || !*wholePool {
		t.Skip("it needs -whole-pool, and an extract of every card")
	}
	served := map[string]map[string]bool{}
	var note func(tree *parser.Tree, name string)
	note = func(tree *parser.Tree, name string) {
		if p := tree.Production; p != nil {
			key := "<" + p.Category.Name + "> " + p.Pattern
			if served[key] == nil {
				served[key] = map[string]bool{}
			}
			served[key][name] = true
		}
		for _, kid := range tree.Kids {
			note(kid, name)
		}
	}
	for _, card := range extract.Cards {
		header, _ := headerOf(&card)
		for i := 0; header != nil && i < len(card.Faces); i++ {
			f := faceOf(&header.Faces[i])
			var accepted []reading
			for _, in := range paragraphsOf(f, card.Faces[i].Text) {
				if r, _, refusal := f.read(in, accepted); refusal == nil {
					accepted = append(accepted, r)
					note(r.tree, card.Name)
				} else if trees := grammar().Parse(f.start().built, in).Trees; len(trees) > 0 {
					note(trees[0], card.Name) // a production may be there to refuse
				}
			}
		}
	}
	for _, d := range declarations {
		if d.glossary {
			continue
		}
		for _, pattern := range d.patterns {
			key := "<" + d.name + "> " + pattern
			for name := range served[key] {
				if len(served[key]) == 1 {
					t.Logf("%s serves only %s", key, name)
				}
			}
			if len(served[key]) == 0 {
				t.Errorf("%s serves no card", key)
			}
		}
	}
}
