package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// changeAmounts works out the numbers of a change for one object. A lasting effect keeps them (CR 608.2h).
func (s *State) changeAmounts(n *node, e *env, r Ref) (a, b int32) {
	switch n.Op {
	case def.OpBoost:
		if a = s.boost(n.Amount, e, r); n.Square {
			return a, a
		}
		return a, s.boost(n.Second, e, r)
	case def.OpBasePT:
		if a = s.amountFor(n.Amount, e, r); n.Square {
			return a, a
		}
		return a, s.amountFor(n.Second, e, r)
	case def.OpSetPower, def.OpSetToughness, def.OpStartingLoyalty:
		return s.amountFor(n.Amount, e, r), 0
	case def.OpGainActivated:
		return s.activatedSignature(n, e, r), 0
	case def.OpControl:
		each := *e
		each.it = r
		return int32(s.onePlayer(n.Who, &each, NoPlayer)), 0
	case def.OpCreatureTypesOf:
		return s.creatureTypesSignature(n, e, r), 0
	case def.OpKeepAbility:
		return int32(e.ability), 0
	case def.OpKeepColor:
		return int32(s.copiableColors(r)), 0
	}
	return 0, 0
}

// boost works out one side of a change to power and toughness. Its sign is the one written, and a calculation that
// comes out the other way counts as zero (CR 107.1b).
func (s *State) boost(n *node, e *env, r Ref) int32 {
	if writtenNegative(n) {
		return min(0, s.amountFor(n, e, r))
	}
	return max(0, s.amountFor(n, e, r))
}

func writtenNegative(n *node) bool {
	switch n.Op {
	case def.OpMinus:
		return n.Amount.Op == def.OpNumber && n.Amount.N <= 0
	case def.OpProduct:
		return writtenNegative(n.Amount) != writtenNegative(n.Second)
	case def.OpEither:
		return writtenNegative(n.Amount) || writtenNegative(n.Second)
	}
	return n.Op == def.OpNumber && n.N < 0
}

// applyChange makes one change to an object's row. The stamp is 0 for a copiable change, whose abilities count as the object's own text.
func (s *State) applyChange(n *node, e *env, r Ref, fx *effect, stamp uint32) {
	if r.IsPlayer() && n.On&def.People == 0 || n.Op == def.OpControl && s.objects[r.Slot()].zone.Holds()&n.On == 0 {
		return
	}
	var a, b int32
	if fx != nil {
		a, b = fx.a, fx.b
	} else {
		a, b = s.changeAmounts(n, e, r)
	}
	row := s.edit(r)
	if stamp == 0 && n.Op == def.OpSetTypes && slices.ContainsFunc(n.List.Items, isCreatureType) { // changeling defines creature types (CR 707.9d)
		row.Keywords &^= def.Changeling
	}
	if stamp == 0 && (n.Layers&(def.LayerColor.Set()|def.LayerSetSize.Set()) != 0 && n.Op != def.OpAddColors || n.Op == def.OpSetTypes) { // CR 707.9d
		defined := n.Layers
		if defined == def.LayerSetSize.Set() {
			defined = def.LayerDefineSize.Set()
		}
		row.abilities = slices.DeleteFunc(s.holding(row.abilities, 0), func(h held) bool { return h.Node.Op == def.OpDefines && h.Node.Layers&defined != 0 })
	}
	switch n.Op {
	case def.OpBoost:
		row.Boost(a, b)
	case def.OpBasePT:
		setBaseSize(&row.Characteristics, n, a, b)
	case def.OpSetPower:
		row.Power = a
	case def.OpSetToughness:
		row.Toughness = a
	case def.OpSetName:
		row.Renamed = n.Word.ID
	case def.OpSwitchPT:
		row.Power, row.Toughness, row.Switched = row.Toughness, row.Power, !row.Switched
	case def.OpGoaded:
		row.GoadedBy |= e.you.Set()
	case def.OpControl:
		if s.inGame.Has(Player(a)) { // CR 800.4b
			row.controller = Player(a)
		}
	case def.OpKeepColor:
		row.Colors = def.Colors(a)
	case def.OpNoManaCost:
		row.NoManaCost, row.ManaValue = true, 0
	case def.OpSetColors:
		row.Colors = s.traits(n.List, e).Colors
	case def.OpPregameColor:
		if color := s.pregameColor(r, n); color != 0 {
			row.Colors = color
		}
	case def.OpAddColors:
		row.Colors |= s.traits(n.List, e).Colors
	case def.OpEveryCreatureType:
		row.EveryCreatureType = row.Is(compile.ClassTypes[def.CreatureType])
	case def.OpLoseSubtypes:
		s.loseSubtypes(row, def.Types(n.Word.N))
	case def.OpCreatureTypesOf:
		s.takeCreatureTypes(n, e, r)
	case def.OpGainActivated:
		s.gainActivated(n, e, r, stamp)
	case def.OpRemoveTypes:
		s.removeTypes(row, n, e)
	case def.OpAddTypes, def.OpSetTypes:
		s.changeTypes(row, n, e)
	case def.OpChangeColorWord:
		row.Text = row.Text.Replace(compile.ColorWords, def.ManaType(a), def.ManaType(b))
	case def.OpChangeLandWord:
		row.Text = row.Text.Replace(compile.LandWords, def.ManaType(a), def.ManaType(b))
		if old := def.ManaType(a); row.LandTypes.Has(old) {
			row.LandTypes = row.LandTypes&^old.Set() | def.ManaType(b).Set()
			s.renewLandMana(row)
		}
	case def.OpLoseAll:
		row.loseAbilities()
	case def.OpLose, def.OpCantHave:
		lost := def.Keyword{Bit: n.Word.Keyword.Bit.WithVariants(), Macro: n.Word.Keyword.Macro}
		if row.Keywords &^= lost.Bit; n.Op == def.OpCantHave {
			row.barred |= lost.Bit
		}
		row.abilities = slices.DeleteFunc(s.holding(row.abilities, 0), func(h held) bool { return h.Node.IsKeyword(lost) })
	case def.OpKeepAbility:
		if kept := s.node(nodeID(a)); kept.IsAbility() {
			row.abilities = s.granting(row.abilities, held{Node: kept})
		}
	case def.OpGain:
		barred := row.barred | keywordsAt(n, b)
		if row.Keywords |= n.Body.Keyword.Bit &^ barred; r.IsPlayer() {
			row.Keywords &= def.PlayerKeywords
		}
		row.EveryCreatureType = row.EveryCreatureType || stamp == 0 && row.Has(def.Changeling)
		for _, ability := range n.Body.Items {
			if r.IsPlayer() && ability.Keyword.Bit&def.PlayerKeywords == 0 || ability.Keyword.Bit&barred != 0 {
				continue
			}
			h := held{Node: ability}
			if stamp != 0 {
				h = held{Node: ability, Grantor: e.self, Text: e.text, Stamp: stamp}
				if a == keptGrant && slices.ContainsFunc(row.abilities, func(had held) bool { return had.Node == ability && had.Grantor == e.self }) {
					continue
				}
				o := s.live(r)
				s.addStatic(o, h, o.zone)
			}
			row.abilities = s.granting(row.abilities, h)
		}
	}
	if stamp == 0 || n.Layers < def.LayerAbility.Set() {
		s.renewQualities(r.Slot())
	}
}

func setBaseSize(c *Characteristics, change *node, power, toughness int32) {
	if change.Defines != compile.OnlyToughness {
		c.Power = power
	}
	if change.Defines != compile.OnlyPower {
		c.Toughness = toughness
	}
}

// holding copies a list of abilities, with room for more, so that a list that is shared is never changed in place.
func (s *State) holding(list []held, room int) []held {
	from := len(s.d.held)
	s.d.held = slices.Grow(s.d.held, len(list)+room)[:from+len(list)+room]
	return append(s.d.held[from:from:len(s.d.held)], list...)
}

// granting adds an ability to a row's list. Only a list that is the row's own has room to spare.
func (s *State) granting(list []held, h held) []held {
	if len(list) == cap(list) {
		list = s.holding(list, len(list)+1)
	}
	return append(list, h)
}

// traits gathers a list of colors and types, after text changes. A chosen one isn't text, and so is not changed.
func (s *State) traits(list *node, e *env) (c Characteristics) {
	for _, n := range list.Items {
		switch n.Op {
		case def.OpColor:
			c.Colors |= e.text.Word(compile.ColorWords, def.ManaType(n.N)).Set()
		case def.OpType:
			c.Types |= def.Types(n.N)
		case def.OpSupertype:
			c.Supertypes |= def.Supertypes(n.N)
		case def.OpSubtype:
			s.addSubtype(&c, e.text.Subtype(def.Subtype(n.Value)))
		case def.OpVar:
			switch b, _ := s.boundValue(&e.scope, n.Variable()); b.kind {
			case boundColor:
				c.Colors |= def.ManaType(b.n).Set()
			case boundSubtype:
				s.addSubtype(&c, def.Subtype(b.n))
			}
		}
	}
	return c
}

func (s *State) addSubtype(c *Characteristics, sub def.Subtype) {
	if !c.AddSubtype(sub) {
		s.fault = faultSubtypes
	}
}

// changeTypes adds types, or sets them (CR 205.1a).
func (s *State) changeTypes(row *row, n *node, e *env) {
	given, lands, wasLand := s.traits(n.List, e), row.LandTypes, row.Is(def.Land)
	setting := n.Op == def.OpSetTypes
	if setting && given.Types != 0 {
		row.Types &= def.Instant | def.Sorcery
	}
	row.Types |= given.Types
	row.Supertypes |= given.Supertypes
	if setting && row.OtherSubtypes[0] == 0 && !row.EveryCreatureType && (given.LandTypes != 0 || !row.Is(def.Land)) {
		row.LandTypes = 0
	} else if setting {
		for class, types := range compile.ClassTypes {
			replaced := slices.ContainsFunc(given.OtherSubtypes[:], func(sub def.Subtype) bool { return sub != 0 && int(sub.Class()) == class })
			if replaced || !row.Is(types) || def.SubtypeClass(class) == def.LandType && given.LandTypes != 0 {
				row.DropSubtypes(def.SubtypeClass(class))
			}
		}
	}
	for _, sub := range given.OtherSubtypes {
		if sub != 0 && row.Is(compile.ClassTypes[sub.Class()]) {
			s.addSubtype(&row.Characteristics, sub)
		}
	}
	if given.LandTypes != 0 && row.Is(def.Land) {
		row.LandTypes |= given.LandTypes
		if setting { // CR 305.7
			row.loseAbilities()
			lands = 0
		}
	}
	if lands != row.LandTypes || wasLand != row.Is(def.Land) {
		s.renewLandMana(row)
	}
}

// removeTypes takes types away, and with a card type the subtypes that nothing left allows (CR 205.1a).
func (s *State) removeTypes(row *row, n *node, e *env) {
	gone, lands := s.traits(n.List, e), row.LandTypes
	row.Types, row.Supertypes, row.LandTypes = row.Types&^gone.Types, row.Supertypes&^gone.Supertypes, row.LandTypes&^gone.LandTypes
	kept := slices.DeleteFunc(row.OtherSubtypes[:], func(sub def.Subtype) bool { return slices.Contains(gone.OtherSubtypes[:], sub) })
	clear(row.OtherSubtypes[len(kept):])
	for class, types := range compile.ClassTypes {
		if !row.Is(types) {
			row.DropSubtypes(def.SubtypeClass(class))
		}
	}
	if lands != row.LandTypes {
		s.renewLandMana(row)
	}
}

func (s *State) loseSubtypes(row *row, of def.Types) {
	for class, types := range compile.ClassTypes {
		if types&of != 0 {
			row.DropSubtypes(def.SubtypeClass(class))
		}
	}
	if of == def.Land {
		s.renewLandMana(row)
	}
}

// renewLandMana gives a row the mana abilities of its basic land types, and no others of that kind.
func (s *State) renewLandMana(row *row) {
	from := len(s.d.held)
	s.d.held = s.db.AppendLandMana(s.d.held, &row.Characteristics)
	for _, h := range row.abilities {
		if FaceID(h.Node.ID>>compile.NodeBits) != compile.RulesFace {
			s.d.held = append(s.d.held, h)
		}
	}
	row.abilities = slices.Clip(s.d.held[from:])
}

func isCreatureType(trait *node) bool {
	return trait.Op == def.OpSubtype && def.Subtype(trait.Value).Class() == def.CreatureType
}

func (r *row) loseAbilities() { r.Keywords, r.abilities, r.blank = 0, nil, true }
