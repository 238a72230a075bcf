package compile

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

const protectorName = "@ protector" // which no card can spell

// ProtectorVar is the variable in which a Siege notes its protector.
var ProtectorVar = def.VarOf(protectorName)

func (db *DB) addLayoutBuiltins(c *compiler) {
	db.counter("lore")
	db.counter("defense")
	this := def.New(def.OpThis)
	db.Builtin.Copy = c.compile(def.New(def.OpBecomeCopy, this, this))
	db.Builtin.Over, db.Builtin.Under = c.compile(def.New(def.OpBecomeCopy, this, this)), c.compile(def.New(def.OpKeepAbility))
	db.Builtin.ChooseProtector = c.compile(listNode(def.New(def.OpChoose, def.New(def.OpYou), variable(protectorName), def.New(def.OpOpponent))))
}

// recordsFor is what a game must keep track of if something in it can have these keywords.
func recordsFor(keywords def.Keywords) (records Records) {
	if keywords&(def.Daybound|def.Nightbound) != 0 {
		records |= Days | LastTurn
	}
	if keywords&def.Phasing != 0 {
		records |= Phases
	}
	if keywords&def.SpaceSculptor != 0 {
		records |= Sectors
	}
	return records
}

// printedFace is a face of a card. The flipped one has the mana cost and the color of the other (CR 710.1c).
func printedFace(card *def.Card, i int) *def.Face {
	printed := card.Faces[i]
	if def.Layouts[card.Layout].Roles[i] == def.Flipped {
		printed.Cost, printed.Indicator = card.Faces[0].Cost, card.Faces[0].Indicator
	}
	return &printed
}

// attach makes a face a part of its card.
func (c *compiler) attach(whole, f *Face) {
	switch f.Role {
	case def.Flipped:
		whole.Second, c.tracks = f, c.tracks|Sides
	case def.PrepareSpell: // a copy has it as its only face (CR 722.3c)
		whole.Second, f.Faces, c.tracks = f, []*Face{f}, c.tracks|Preparations
	default:
		whole.Faces = append(whole.Faces, f)
	}
}

// addPrototype gives a card with prototype the face that it has if it is cast that way (CR 718.3b).
func (c *compiler) addPrototype(whole *Face, front *def.Face) {
	at := slices.IndexFunc(front.Abilities, func(a *def.Node) bool { return a.IsMacro("prototype") })
	if at < 0 {
		return
	}
	printed, keyword := *front, front.Abilities[at]
	printed.Cost, printed.Power.Value, printed.Toughness.Value = keyword.Args[0].Mana, constant(keyword.Args[1]), constant(keyword.Args[2])
	f := c.db.register(&Face{Kind: KindCard, Card: whole.ID, Role: def.Prototyped, definition: c.card})
	c.fill(f, &printed)
	for _, n := range f.Nodes[1:] {
		n.PrintedOn = whole.ID
	}
	whole.Faces = append(whole.Faces, f)
}

// followLayoutRules gives a face what the rules add to one of its type.
func (c *compiler) followLayoutRules(f *Face, printed *def.Face) {
	if f.Chars.HasSubtype(def.Saga) || f.Chars.Is(def.Battle) || f.Chars.Has(def.Daybound) {
		f.SettlesAsItEnters = true
	}
	if !f.Chars.Is(def.Creature) && slices.ContainsFunc(printed.Abilities, func(a *def.Node) bool { return a.IsMacro("station") }) { // CR 721.2c
		f.Chars.Power, f.Chars.Toughness = 0, 0
	}
	if f.Chars.Is(def.Battle) {
		f.Defense, c.tracks = printed.Defense.Value, c.tracks|Battles
	}
	if f.Chars.HasSubtype(def.Siege) {
		c.printedAt = 0
		f.note(c, c.compile(defeat()))
	}
}

// defeat is the ability that every Siege has (CR 310.12b).
func defeat() *def.Node {
	this, card := def.New(def.OpThis), variable("$defeated")
	event := def.New(def.OpLosesCounters, this).With(def.RoleWord, &def.Node{Op: def.OpCounter, Text: "defense"}).Flagged(def.FlagLast)
	return def.New(def.OpTriggered, event).With(def.RoleBody, listNode(
		def.New(def.OpMove, this, zoneWord(def.Exile)).With(def.RoleAs, card),
		def.New(def.OpCast, def.New(def.OpYou), card).Flagged(def.FlagOptional|def.FlagFree|def.FlagTransformed)))
}

// mutating is what mutate adds to a spell: a target, if its cost is paid (CR 702.140a).
func mutating(f *Face, printed *def.Face) []*def.Node {
	at := slices.IndexFunc(printed.Abilities, func(a *def.Node) bool { return a.IsMacro("mutate") })
	if f.Mutates = at >= 0; !f.Mutates {
		return nil
	}
	this := def.New(def.OpThis)
	host := allOf(&def.Node{Op: def.OpType, N: int32(def.Creature)}, def.New(def.OpNot, &def.Node{Op: def.OpSubtype, Text: "Human"}),
		def.New(def.OpOwnedBy, def.New(def.OpOwnerOf, this)))
	paid := def.New(def.OpTimesPaid).With(def.RoleWhat, this).With(def.RoleWord, &def.Node{Op: def.OpKeyword, N: int32(printed.Abilities[at].Op)})
	return []*def.Node{def.New(def.OpSpellAbility).With(def.RoleBody, def.New(def.OpTarget, variable("$ host"), host).With(def.RoleAmount, paid))}
}

// addDoors makes a Room of a split card that is a permanent (CR 709.5). With both doors unlocked it has the very abilities
// that it has with each, so that unlocking one doesn't renew the other's.
func (c *compiler) addDoors(whole *Face) {
	if !whole.Chars.Is(def.PermanentTypes) {
		return
	}
	left := &c.card.Faces[0]
	whole.Locked = c.db.register(&Face{Kind: KindCard, Card: whole.ID, Role: def.Locked, definition: c.card})
	c.fill(whole.Locked, &def.Face{Types: left.Types, Supertypes: left.Supertypes, Subtypes: left.Subtypes})
	whole.Abilities, whole.SettlesAsItEnters, c.tracks = slices.Concat(whole.Faces[0].Abilities, whole.Faces[1].Abilities), true, c.tracks|Sides
	for i, door := range whole.Faces {
		c.place = place{face: door, printedOn: door.ID}
		unlock := def.New(def.OpDesignate, def.New(def.OpThis), &def.Node{Op: def.OpDesignation, N: int32(def.LeftUnlocked) + int32(i)})
		door.Unlock = c.compile(def.New(def.OpSpecialAction, def.New(def.OpYou), &def.Node{Op: def.OpMana, Mana: door.Cost}).
			With(def.RoleBody, unlock).Flagged(def.FlagSorcerySpeed))
	}
	c.place = place{}
}
