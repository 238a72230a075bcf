// Package mutant makes the small wrong versions of a card that its scenarios must tell from it.
//
// The operators work on the kinds of node in def.Specs, so a new card needs no new code here. They leave out
// what the place of a node makes redundant, such as `creature` beside `attacking`.
package mutant

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// Class says what a mutant gets wrong, and so which failures of a scenario count against it.
type Class uint8

// The classes.
const (
	// Effect is a wrong effect, amount or duration. Only a check can catch it.
	Effect Class = iota
	// Legality is a change in what is legal or asked. A failed action or answer catches it too.
	Legality
)

func (c Class) String() string { return [...]string{"effect", "legality"}[c] }

// A Mutant is a card with one thing wrong.
type Mutant struct {
	// ID names it in an EQUIVALENT note. It depends only on the changed line and the first line of its ability.
	ID           string
	Card         *def.Card
	Line, Column int // of what changed; Column may be 0
	Class        Class
	Change       string // what is wrong, as a clause
	Catch        string // what kind of scenario would notice, as an instruction
	Multiplayer  bool   // it plays as the card does in a game of two

	needless bool
}

// Options adjusts which mutants are made.
type Options struct {
	// Header includes the cost, type line and size, for a card whose header nothing else has checked.
	Header bool
}

// Of returns the mutants of a block, in the order of its text. Each of them loads, and no two are the same.
func Of(block *syntax.Block, options Options) []Mutant {
	return slices.DeleteFunc(generate(block, options), func(m Mutant) bool { return m.needless })
}

// Needless returns the mutants that Of leaves out because they can't differ from the card. A note for one does no harm.
func Needless(block *syntax.Block) []Mutant {
	return slices.DeleteFunc(generate(block, Options{}), func(m Mutant) bool { return !m.needless })
}

func generate(block *syntax.Block, options Options) []Mutant {
	if block.Card == nil {
		return nil
	}
	g := &generator{block: block, card: block.Card, seen: map[string]bool{}, ids: map[string]bool{}}
	for g.face = range g.card.Faces {
		g.header(options.Header)
		for i, ability := range g.printed().Abilities {
			g.visit(&site{node: ability, index: i, param: def.Param{Kind: def.KindAbility, List: true}})
		}
		if len(g.printed().Abilities) == 0 || len(g.mutants) == 0 {
			g.neverArrives()
		}
	}
	return g.mutants
}

type generator struct {
	block     *syntax.Block
	card      *def.Card
	face      int
	mutants   []Mutant
	seen, ids map[string]bool
	// observe, if set, takes each edit in place of the list of mutants.
	observe func(*site, edit)
}

func (g *generator) printed() *def.Face { return &g.card.Faces[g.face] }

// An edit is one operator's work on one node.
type edit struct {
	name          string    // the readable part of the id
	with          *def.Node // takes the node's place; nil removes it
	class         Class
	change, catch string
}

// apply adds the mutant that an edit makes.
func (g *generator) apply(s *site, e edit) { g.applyAt(s, s, e) }

// applyAt is apply for an edit that is about one node, and takes the place of another above it.
func (g *generator) applyAt(s, place *site, e edit) {
	if g.observe != nil {
		g.observe(place, e)
		return
	}
	root, ability := s.root(), place.rebuilt(e.with)
	face := *g.printed()
	face.Abilities = slices.Clone(face.Abilities)
	key := fmt.Sprintf("%d %d ", g.face, root.index)
	if ability == nil {
		face.Abilities = slices.Delete(face.Abilities, root.index, root.index+1)
	} else {
		face.Abilities[root.index] = ability
		key += syntax.Inline(ability)
	}
	// A muted node prints as it did, and is muted only once.
	if muted := e.with != nil && e.with.Flags&def.FlagMuted != 0; g.seen[key] && !muted {
		return
	}
	g.seen[key] = true
	m := Mutant{Class: e.class, Change: e.change, Catch: e.catch, needless: g.needless(s, e) || g.foregone(s, e)}
	m.Line, m.Column = s.position()
	g.add(m, face, e.name, s.identity())
}

// add gives a mutant its card and its id, unless it doesn't load.
func (g *generator) add(m Mutant, face def.Face, name, identity string) {
	m.Card = &def.Card{Layout: g.card.Layout, Faces: slices.Clone(g.card.Faces)}
	m.Card.Faces[g.face] = face
	if len(syntax.Validate(m.Card)) > 0 {
		return
	}
	h := fnv.New32a()
	fmt.Fprint(h, g.face, name, identity)
	for m.ID == "" || g.ids[m.ID] { // lines that are written alike are numbered in order
		fmt.Fprint(h, "+")
		m.ID = fmt.Sprintf("%s-%04x", text.Slug(name), uint16(h.Sum32()^h.Sum32()>>16))
	}
	g.ids[m.ID] = true
	g.mutants = append(g.mutants, m)
}

// visit applies the operators for the kind of thing that a node stands as, and goes on to its parts.
func (g *generator) visit(s *site) {
	if s.node.Op != def.OpList {
		if !g.operate(s) {
			return
		}
		g.flags(s)
	}
	for i, arg := range s.node.Args {
		if arg != nil {
			g.visit(s.child(i))
		}
	}
}

// operate reports whether the node's parts are worth mutating.
func (g *generator) operate(s *site) bool {
	if s.param.Role == def.RoleAs {
		return false
	}
	switch s.param.Kind {
	case def.KindSelector:
		return g.selector(s)
	case def.KindAbility:
		return g.ability(s)
	case def.KindEffect:
		g.effect(s)
		g.misplace(s)
	case def.KindMode:
		g.mode(s)
	case def.KindStatic, def.KindChange:
		g.continuous(s)
		g.replacementAsTrigger(s)
	case def.KindCost:
		g.cost(s)
		g.costAsEffect(s)
	case def.KindMana:
		g.mana(s)
	case def.KindEvent:
		g.event(s)
	case def.KindCondition:
		g.condition(s)
		g.checkOtherwise(s)
	case def.KindAmount:
		g.amount(s)
	case def.KindDuration:
		g.duration(s)
	case def.KindTrait:
		return g.trait(s)
	case def.KindDesignation, def.KindDeed, def.KindZone, def.KindSteps, def.KindCounter, def.KindName:
		g.word(s)
	}
	return true
}

// quoted writes a node as the author did, without its blocks.
func quoted(n *def.Node) string {
	if def.Specs[n.Op].Kind&statementKinds != 0 && n.Op != def.OpKeyword {
		return "`" + syntax.Headline(n) + "`"
	}
	return "`" + syntax.Inline(n) + "`"
}

// label is one word for a node, for ids.
func label(n *def.Node) string {
	spec := &def.Specs[n.Op]
	switch {
	case n.Op == def.OpNot:
		return "non" + label(n.Args[0])
	case n.Op == def.OpCostTap:
		return "tap"
	case spec.Leaf:
		return strings.TrimLeft(syntax.Inline(n), "$@")
	case text.Slug(spec.Name) == "":
		return label(n.Args[0])
	}
	return spec.Name
}
