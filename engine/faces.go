package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// add compiles a card into the pool, in the place of any with the same name.
func (db *DB) add(card *def.Card) error {
	if len(card.Faces) == 0 {
		return errors.New("a card has no face")
	}
	c := compiler{db: db, card: card}
	whole := &face{kind: KindCard, definition: card}
	if old, ok := db.Lookup(card.Name()); ok && db.faces[old].card == old {
		whole.id, db.faces[old], db.replaced = old, whole, append(db.replaced, old)
	} else {
		db.register(whole)
	}
	whole.card = whole.id
	db.added.faces[card.Name()] = whole.id
	for i := range card.Faces {
		f := whole
		if i > 0 || card.Layout == def.Split {
			f = db.register(&face{kind: KindCard, card: whole.id, definition: card})
		}
		c.fill(f, &card.Faces[i])
		whole.playable = append(whole.playable, f)
		db.added.faces[f.name] = f.id
	}
	if card.Layout == def.Split {
		c.fill(whole, combined(card))
	}
	for _, f := range whole.playable {
		f.recalls, whole.recalls = c.recalls, c.recalls
		whole.roams = whole.roams || f.roams
	}
	if c.err != nil {
		return fmt.Errorf("%s: %w", card.Name(), c.err)
	}
	return nil
}

func (db *DB) register(f *face) *face {
	f.id = FaceID(len(db.faces))
	if f.card == 0 {
		f.card = f.id
	}
	f.chars.Face = f.id
	db.faces = append(db.faces, f)
	if f.kind == KindToken || f.kind == KindEmblem {
		db.made = append(db.made, f)
	}
	return f
}

// combined is a split card as it is everywhere but on the stack (CR 709.4).
func combined(card *def.Card) *def.Face {
	whole := &def.Face{Name: card.Name()}
	for i := range card.Faces {
		half := &card.Faces[i]
		whole.Cost.Add(&half.Cost)
		whole.Types |= half.Types
		whole.Supertypes |= half.Supertypes
		whole.Subtypes = append(whole.Subtypes, half.Subtypes...)
		for _, a := range half.Abilities {
			if a.Op != def.OpSpellAbility {
				whole.Abilities = append(whole.Abilities, a)
			}
		}
	}
	return whole
}

// fill compiles printed characteristics into f.
func (c *compiler) fill(f *face, printed *def.Face) {
	outer := c.place
	c.place = place{face: f, printedOn: outer.printedOn, printedAt: outer.printedAt}
	defer func() { c.place = outer }()

	f.name, f.cost, f.loyalty = printed.Name, printed.Cost, printed.Loyalty.Value
	f.nodes = []*node{nil}
	(*hasher)(&f.nameHash).addText(f.name)
	f.chars = Characteristics{Face: f.id, Power: printed.Power.Value, Toughness: printed.Toughness.Value, ManaValue: printed.Cost.Value(0),
		Types: printed.Types, Supertypes: printed.Supertypes, Colors: printed.Indicator | printed.Cost.Colors(), noManaCost: !printed.Cost.Exists}
	for _, name := range printed.Subtypes {
		if !f.chars.addSubtype(c.db.subtype(name)) {
			c.fail(fmt.Errorf("more than %d subtypes", MaxSubtypes))
		}
	}
	if printed.Types&def.Battle != 0 {
		c.fail(errors.New("battles are not supported"))
	}
	f.abilities = c.db.appendLandMana(nil, &f.chars)
	f.entersOddly = f.chars.HasSubtype(def.Aura)

	var spell []*def.Node
	spellAt, triggers := 0, 0
	for i, written := range printed.Abilities {
		if outer.face == nil {
			c.printedOn, c.printedAt = f.id, uint8(i+1)
		}
		if written.Op == def.OpSpellAbility || written.Op == def.OpEnchant {
			spell, spellAt = append(spell, written), i+1
		}
		keyword, abilities := c.abilities(written)
		f.chars.Keywords |= keyword
		for _, a := range abilities {
			if a.op == def.OpTriggered {
				triggers++
				a.ordinal = triggers
			}
			f.note(c, a)
		}
	}
	f.abilities, f.marks = slices.Clip(f.abilities), f.marks|f.chars.marks()
	f.chars.everyCreature = f.chars.Has(def.Changeling)
	if outer.face == nil {
		c.printedOn, c.printedAt = f.id, uint8(spellAt)
	}
	f.spell = c.compile(spellAbility(spell))
	for _, n := range f.pricing {
		f.spell.needs |= n.reads
	}
	if len(f.pricing) == 0 && !f.chars.Has(def.Convoke) {
		f.least = leastFor(&f.cost)
	}
}

// note gives the face an ability.
func (f *face) note(c *compiler, a *node) {
	for _, leaf := range a.leaves {
		switch {
		case leaf.layers != 0:
			f.marks |= markLayered
		case leaf.op == def.OpAsEnters && leaf.what.op == def.OpThis:
			f.entersOddly = true
			for _, n := range leaf.body.items {
				if isChoice(n.op) {
					f.entryChoices = append(f.entryChoices, c.number(&node{op: def.OpList, items: []*node{n}}))
				}
			}
		case a.zone == def.Stack && changesCost(leaf.op):
			f.pricing = append(f.pricing, leaf)
		}
	}
	f.abilities = append(f.abilities, held{node: a})
	f.roams = f.roams || a.zone != def.Battlefield && f.kind != KindEmblem
}

func isChoice(op def.Op) bool { return def.OpChoose <= op && op <= def.OpChooseName }

func changesCost(op def.Op) bool { return def.OpCostsMore <= op && op <= def.OpCostsAtLeast }

// spellAbility joins what a face does as a spell into one ability. An Aura spell targets what it will enchant (CR 303.4a).
func spellAbility(written []*def.Node) *def.Node {
	joined, body, costs := def.New(def.OpSpellAbility), def.New(def.OpList), def.New(def.OpList)
	var host *def.Node
	for _, n := range written {
		if n.Op == def.OpEnchant {
			if host == nil {
				host = def.New(def.OpTarget, variable("$enchanted"), n.Arg(def.RoleWhat))
				body.Args = append(body.Args, host)
			} else { // CR 702.5c
				host.With(def.RoleWhat, allOf(host.Arg(def.RoleWhat), n.Arg(def.RoleWhat)))
			}
			continue
		}
		for i, p := range def.Specs[n.Op].Params {
			switch arg := n.Arg(p.Role); {
			case arg == nil:
			case p.Role == def.RoleBody:
				body.Args = append(body.Args, arg.Args...)
			case p.Role == def.RoleCost:
				costs.Args = append(costs.Args, arg.Args...)
			case p.Role == def.RoleCond && joined.Args[i] != nil:
				joined.Args[i] = def.New(def.OpAnd, joined.Args[i], arg)
			default:
				joined.Args[i] = arg
			}
		}
	}
	if len(costs.Args) > 0 {
		joined.With(def.RoleCost, costs)
	}
	return joined.With(def.RoleBody, body)
}

// appendLandMana appends the mana ability of each basic land type (CR 305.6).
func (db *DB) appendLandMana(list []held, c *Characteristics) []held {
	for color := range def.Colorless {
		if c.lands.Has(color) && c.Is(def.Land) {
			list = append(list, db.landMana[color])
		}
	}
	return list
}

// token compiles the face that a token node describes (CR 111.4). A size that must be worked out is set as it is created.
func (c *compiler) token(written *def.Node) FaceID {
	var printed def.Face
	for _, trait := range written.Arg(def.RoleItems).Args {
		switch trait.Op {
		case def.OpColor:
			printed.Indicator |= def.ManaType(trait.N).Set()
		case def.OpType:
			printed.Types |= def.Types(trait.N)
		case def.OpSupertype:
			printed.Supertypes |= def.Supertypes(trait.N)
		case def.OpSubtype:
			printed.Subtypes = append(printed.Subtypes, trait.Text)
		}
	}
	printed.Name = strings.TrimSpace(strings.Join(printed.Subtypes, " ") + " Token")
	if name := written.Arg(def.RoleWord); name != nil {
		printed.Name = name.Text
	}
	printed.Power.Value, printed.Toughness.Value = constant(written.Arg(def.RoleAmount)), constant(written.Arg(def.RoleSecond))
	return c.extra(KindToken, &printed, written.Arg(def.RoleBody))
}

func constant(n *def.Node) int32 {
	if n == nil || n.Op != def.OpNumber {
		return 0
	}
	return n.N
}

// extra compiles a token or an emblem.
func (c *compiler) extra(kind ObjectKind, printed *def.Face, abilities *def.Node) FaceID {
	if abilities != nil {
		printed.Abilities = abilities.Args
	}
	f := c.db.register(&face{kind: kind, definition: c.card})
	c.fill(f, printed)
	f.recalls = c.recalls
	return f.id
}
