package wording

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// A pair is some of a face's text with the nodes that stand for it.
type pair struct {
	Paragraph
	nodes []*def.Node
	apart []*def.Node // modes below the nodes that have pairs of their own
	line  int
}

// paired gives each paragraph its ability or mode, for each kind of which text and tree have equally many.
// All that is left, such as keywords and the lines of a spell, is one more pair.
func paired(face *def.Face, paragraphs []Paragraph) (pairs []pair) {
	nodes, isSpell := map[Kind][]*def.Node{}, false
	for _, ability := range face.Abilities {
		kind := kindOfAbility(ability)
		nodes[kind], isSpell = append(nodes[kind], ability), isSpell || ability.Op == def.OpSpellAbility
		ability.Walk(func(n *def.Node) {
			if n.Op == def.OpModes {
				nodes[Mode] = append(nodes[Mode], n.Arg(def.RoleBody).Args...)
			}
		})
	}
	rest := pair{Paragraph: Paragraph{Cues: Cues{}}, nodes: slices.Clone(face.Abilities)}
	for _, kind := range []Kind{Mode, Activated, Triggered, Statement} {
		printed := slices.DeleteFunc(slices.Clone(paragraphs), func(p Paragraph) bool { return p.Kind != kind })
		if len(printed) != len(nodes[kind]) || kind == Statement && isSpell {
			if kind == Mode && len(printed) > 0 { // the bullets can't be told from the line above them
				break
			}
			continue
		}
		pairs = append(pairs, closest(printed, slices.Clone(nodes[kind]), rest.apart)...)
		if kind == Mode {
			rest.apart = nodes[Mode]
		}
		rest.nodes = slices.DeleteFunc(rest.nodes, func(n *def.Node) bool { return slices.Contains(nodes[kind], n) })
		paragraphs = slices.DeleteFunc(paragraphs, func(p Paragraph) bool { return p.Kind == kind })
	}
	for _, p := range paragraphs {
		for cue, times := range p.Cues {
			rest.Cues[cue] += times
		}
		rest.Order = append(rest.Order, p.Order...)
	}
	return append(pairs, rest)
}

func kindOfAbility(n *def.Node) Kind {
	switch n.Op {
	case def.OpActivated:
		return Activated
	case def.OpTriggered:
		return Triggered
	case def.OpStatic, def.OpDefines:
		return Statement
	}
	return Keywords
}

// closest pairs each paragraph with the first of the nodes left that fits it best.
func closest(paragraphs []Paragraph, nodes, apart []*def.Node) (pairs []pair) {
	for _, p := range paragraphs {
		with := func(i int) pair { return pair{p, []*def.Node{nodes[i]}, apart, int(nodes[i].Line)} }
		best, fewest := 0, -1
		for i := 0; i < len(nodes) && len(nodes) > 1 && fewest != 0; i++ {
			if faults := len(with(i).mismatches()); fewest < 0 || faults < fewest {
				best, fewest = i, faults
			}
		}
		pairs = append(pairs, with(best))
		nodes = slices.Delete(nodes, best, best+1)
	}
	return pairs
}
