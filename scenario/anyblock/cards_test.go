package anyblock

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// A typeLine is a card's types, with the ability that it can't do without.
type typeLine struct {
	types   def.Types
	subtype string
	first   def.Op
}

var typeLines = []typeLine{
	{types: def.Creature, subtype: "Bear"}, {types: def.Creature, subtype: "Elf"}, {types: def.Creature | def.Artifact},
	{types: def.Artifact}, {types: def.Artifact, subtype: "Equipment"}, {types: def.Artifact, subtype: "Vehicle"},
	{types: def.Enchantment}, {types: def.Enchantment, subtype: "Aura", first: def.OpEnchant},
	{types: def.Land}, {types: def.Land | def.Creature, subtype: "Forest"}, {types: def.Planeswalker},
	{types: def.Instant, first: def.OpSpellAbility}, {types: def.Instant, first: def.OpSpellAbility}, {types: def.Sorcery, first: def.OpSpellAbility},
}

// card builds a card that loads, and tries to give it a node.
func (b *builder) card(name string, op def.Op) *def.Card {
	const tries = 2000
	for try := 0; ; try++ {
		b.sites, b.variables, b.focus = map[*def.Node]site{}, nil, b.routeTo(op)
		card := &def.Card{Faces: []def.Face{{Name: name}}}
		if b.oneIn(4) {
			card.Layout = pick(b.Rand, syntax.Layouts()[1:])
			card.Faces = append(card.Faces, def.Face{Name: name + " Reversed"})
		}
		for i := range card.Faces {
			b.fill(&card.Faces[i], card.Layout)
		}
		if hasFitFaces(card) && b.mend(card) && !card.HasIdleFuse() && (try >= tries || holds(card, op)) {
			return card
		}
	}
}

// hasFitFaces reports whether a card's layout allows the types of its faces.
func hasFitFaces(card *def.Card) bool {
	bare := def.Card{Layout: card.Layout, Faces: slices.Clone(card.Faces)}
	for i := range bare.Faces {
		bare.Faces[i].Abilities = nil
	}
	_, err := load(blocksOf([]*def.Card{&bare}))
	return err == nil
}

func (b *builder) fill(face *def.Face, layout def.Layout) {
	line := pick(b.Rand, typeLines)
	for layout == def.Split && line.types&def.PermanentTypes != 0 {
		line = pick(b.Rand, typeLines)
	}
	face.Types, face.Subtypes = line.types, strings.Fields(line.subtype)
	if line.types&def.Land == 0 {
		face.Cost = mana(pick(b.Rand, manaCosts))
	}
	if b.oneIn(8) {
		face.Supertypes = 1 << b.IntN(len(def.SupertypesNames))
	}
	stat := func(least int32) def.Stat { return def.Stat{Printed: true, Value: least + b.Int32N(3)} }
	if line.types&def.Creature != 0 || line.subtype == "Vehicle" {
		face.Power, face.Toughness = stat(0), stat(1)
	}
	if line.types&def.Planeswalker != 0 {
		face.Loyalty = stat(2)
	}
	at, more := site{param: def.Param{Kind: def.KindAbility, Role: def.RoleBody}}, 1+b.IntN(3)
	if line.first != def.OpInvalid {
		first := b.nodeOf(line.first, at)
		b.sites[first], face.Abilities, more = at, append(face.Abilities, first), b.IntN(2)
	}
	if line.types&def.PermanentTypes == 0 && !b.oneIn(3) {
		more = 0
	}
	for range more {
		b.variables = slices.DeleteFunc(b.variables, func(v variable) bool { return v.name[0] == '$' })
		face.Abilities = append(face.Abilities, b.node(at))
	}
}

func walk(card *def.Card, visit func(*def.Node)) {
	for i := range card.Faces {
		for _, ability := range card.Faces[i].Abilities {
			ability.Walk(visit)
		}
	}
}

func holds(card *def.Card, op def.Op) (found bool) {
	walk(card, func(n *def.Node) { found = found || n.Op == op })
	return found
}

// writable lists the nodes that a card can hold.
func writable() (ops []def.Op) {
	for op := range def.Op(len(def.Specs)) {
		if def.Specs[op].Kind != def.KindNone {
			ops = append(ops, op)
		}
	}
	return ops
}

func blocksOf(cards []*def.Card) string {
	var text strings.Builder
	for _, card := range cards {
		text.WriteString(syntax.Print(card, syntax.Printed{}) + "\n")
	}
	return text.String()
}

// load reads blocks as a user's file is read.
func load(blocks string) (cards []*def.Card, err error) {
	file := syntax.Parse("blocks.cards", blocks, 1)
	for _, block := range file.Blocks {
		cards = append(cards, block.Card)
	}
	return cards, file.Err()
}
