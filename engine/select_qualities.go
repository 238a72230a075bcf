package engine

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/declare"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/engine/mana"
)

// fits is matches for a selector that may be left out, and then takes anything.
func (s *State) fits(n *node, e *env, r Ref) bool { return n == nil || s.matches(n, e, r) }

// matches reports whether an object or player has the qualities that a selector asks for, wherever it is.
func (s *State) matches(n *node, e *env, r Ref) bool {
	switch n.Op {
	case def.OpAnd:
		for _, term := range n.Items {
			if !s.matches(term, e, r) {
				return false
			}
		}
		return true
	case def.OpOr:
		for _, term := range n.Items {
			if s.matches(term, e, r) {
				return true
			}
		}
		return false
	case def.OpNot:
		return !s.matches(n.Items[0], e, r)
	case def.OpWhere:
		outer := e.it
		e.it = r
		holds := s.holds(n.Cond, e)
		e.it = outer
		return holds
	case def.OpThis:
		return r == e.self
	case def.OpOther:
		return e.isOther(r)
	case def.OpYou:
		return r == e.you.Ref()
	case def.OpType:
		return s.chars(r).Is(def.Types(n.N))
	case def.OpSupertype:
		return s.chars(r).Supertypes&def.Supertypes(n.N) != 0
	case def.OpSubtype:
		return s.chars(r).HasSubtype(e.text.Subtype(def.Subtype(n.Value)))
	case def.OpColor:
		return s.chars(r).Colors.Has(e.text.Word(compile.ColorWords, def.ManaType(n.N)))
	case def.OpColorless:
		return !r.IsPlayer() && s.chars(r).Colors == 0
	case def.OpControlledBy:
		return s.playersOf(n.Who, e).Has(s.controller(r))
	case def.OpOwnedBy:
		return s.playersOf(n.Who, e).Has(s.known(r).owner)
	case def.OpDamageSource:
		return r != NoRef && !r.IsPlayer() && s.known(r).kind != KindAbility
	case def.OpAnyTarget:
		return r.IsPlayer() || s.zoneOf(r, e) == def.Battlefield && s.chars(r).Is(def.Creature|def.Planeswalker|def.Battle)
	case def.OpIn:
		return s.zoneOf(r, e) == def.Zone(n.From.N) && (n.Who == nil || s.playersOf(n.Who, e).Has(s.known(r).owner))
	case def.OpPermanent:
		return s.zoneOf(r, e) == def.Battlefield
	case def.OpSpell:
		return e.using == nil && s.zoneOf(r, e) == def.Stack && s.known(r).kind != KindAbility
	case def.OpThisAbility, def.OpAbilityOf:
		return s.matchesAbility(n, e, r)
	case def.OpVar:
		if b, ok := s.boundValue(&e.scope, n.Variable()); !n.Ranged {
			return ok && s.hasChosen(b, r)
		}
	}
	if !n.IsReference() {
		return (!r.IsPlayer() || def.Specs[n.Op].Denotes&def.People != 0) && s.hasQuality(n, e, r)
	}
	mark := len(s.tmp)
	found := slices.Contains(s.selection(n, e), r)
	s.tmp = s.tmp[:mark]
	return found
}

// isOther reports whether r is neither the object that has the ability, nor what that has just become.
func (sc *scope) isOther(r Ref) bool { return r != sc.self && r != sc.self+generation }

// zoneOf is where an object is, counting one that is entering as on the battlefield (CR 614.12).
func (s *State) zoneOf(r Ref, e *env) def.Zone {
	o := s.live(r)
	switch {
	case e.past && (o == nil || s.asItWas(r) != nil):
		o = s.known(r)
	case o == nil:
		return s.zoneBeingLeft(r)
	}
	if o.zone == def.Entering {
		return def.Battlefield
	}
	return o.zone
}

// matchesAbility tests an ability on the stack, or with e.using one of r that is being activated.
func (s *State) matchesAbility(n *node, e *env, r Ref) bool {
	using := e.using
	a := using
	if a == nil {
		item := s.item(r)
		if item == nil || item.isSpell() {
			return false
		}
		a, r = s.node(item.scope.ability), item.scope.self
	}
	if n.Op == def.OpThisAbility {
		return a.ID == e.ability && r == e.self
	}
	e.using = nil
	ok := a.Flags&n.Flags == n.Flags && (n.Word == nil || a.IsKeyword(n.Word.Keyword)) && s.matches(n.What, e, r)
	e.using = using
	return ok
}

// isAbilityLike tells the kinds of ability apart, on the stack or with e.using.
func (s *State) isAbilityLike(kind def.Op, e *env, r Ref) bool {
	a := e.using
	if item := s.item(r); a == nil && item != nil && !item.isSpell() {
		a = s.node(item.scope.ability)
	}
	switch {
	case a == nil:
		return false
	case kind == def.OpLoyaltyAbility:
		return a.IsLoyalty
	case kind == def.OpTriggeredAbility:
		return a.Op != def.OpActivated
	}
	return chapterOf(a) > 0 && chapterOf(a) == finalChapter(s.db.ByID[a.ID>>compile.NodeBits].Abilities)
}

// hasChosen reports whether an object has the color, subtype or name in a variable.
func (s *State) hasChosen(b binding, r Ref) bool {
	switch b.kind {
	case boundColor:
		return s.chars(r).Colors.Has(def.ManaType(b.n))
	case boundSubtype:
		return s.chars(r).HasSubtype(def.Subtype(b.n))
	}
	return b.kind == boundName && s.isNamed(r, s.db.ByID[b.n].Name)
}

// isNamed knows that a split card has the names of both halves (CR 709.4a).
func (s *State) isNamed(r Ref, name string) bool {
	c := s.chars(r)
	f := s.db.ByID[c.Face]
	if own := s.nameIn(c); own == name || c.Renamed != 0 {
		return own == name
	}
	return len(f.Faces) > 1 && f.Faces[0] != f && slices.ContainsFunc(f.Faces, func(half *face) bool { return half.Name == name })
}

func (s *State) hasQuality(n *node, e *env, r Ref) bool {
	o := *s.known(r)
	switch n.Op {
	case def.OpCard:
		return o.kind == KindCard
	case def.OpPermanentCard:
		return o.kind == KindCard && s.chars(r).Is(def.PermanentTypes)
	case def.OpToken:
		return o.kind == KindToken
	case def.OpCommander:
		return s.commanderOf(&o) != nil
	case def.OpOffIdentity:
		return s.isOffIdentity(r, s.onePlayer(n.Who, e, NoPlayer))
	case def.OpForfeitable:
		return s.isForfeitable(r, e)
	case def.OpStranded:
		return o.status&stranded != 0
	case def.OpSearching:
		return r.IsPlayer() && s.searching.Has(o.owner)
	case def.OpTapped:
		return o.status&tapped != 0
	case def.OpUntapped: // only a permanent has a status (CR 110.5d)
		return o.status&tapped == 0 && (o.zone == def.Battlefield || o.zone == def.Entering)
	case def.OpFaceDown:
		return o.status&faceDown != 0
	case def.OpDesignated:
		return s.designationSet(r).Has(def.Designation(n.Word.N))
	case def.OpSaddled:
		return o.status&saddled != 0
	case def.OpAttacking:
		a := s.attackOf(r)
		return o.status&attacking != 0 && (n.What == nil || a != nil && a.defender != NoRef && s.matches(n.What, e, a.defender))
	case def.OpNewSinceUpkeep:
		return o.status&newSinceUpkeep != 0 || o.status&newBeforeUpkeep != 0 && s.step == def.StepUpkeep && o.controller == s.active
	case def.OpFoughtThisCombat:
		return o.status&fought != 0
	case def.OpHeldSinceTurnBegan:
		return o.status&arrivedThisTurn == 0
	case def.OpBlocking:
		return o.status&blocking != 0 && (n.What == nil ||
			s.someBlock(n.What, func(b declare.Pairing) bool { return b.Actor == r && s.matches(n.What, e, b.Against) }))
	case def.OpBlocked:
		a := s.attackOf(r)
		return a != nil && a.blocked && (n.What == nil ||
			s.someBlock(n.What, func(b declare.Pairing) bool { return b.Against == r && s.matches(n.What, e, b.Actor) }))
	case def.OpUnblocked:
		a := s.attackOf(r)
		return a != nil && !a.blocked && s.step >= def.StepDeclareBlockers
	case def.OpAttachedTo:
		return o.host != NoRef && s.matches(n.What, e, o.host) || s.wasAttached(r, n.What, e)
	case def.OpNamed:
		if n.Word.Op == def.OpVar {
			return s.matches(n.Word, e, r)
		}
		return s.isNamed(r, n.Word.Text)
	case def.OpMulticolored:
		return bits.OnesCount8(uint8(s.chars(r).Colors)) > 1
	case def.OpMonocolored:
		return bits.OnesCount8(uint8(s.chars(r).Colors)) == 1
	case def.OpSharesColor, def.OpSharesCardType, def.OpSharesCreatureType, def.OpSharesName:
		return s.shares(n, e, r)
	case def.OpHas:
		return s.hasKeyword(n.Word, e, r)
	case def.OpHasManaAbility:
		return slices.ContainsFunc(s.abilitiesOf(r), func(h held) bool { return h.Node.Op == def.OpActivated && h.Node.IsMana })
	case def.OpHasAbility:
		return s.hasAbilities(r)
	case def.OpHasActivated:
		return slices.ContainsFunc(s.abilitiesOf(r), func(h held) bool { return h.Node.Op == def.OpActivated })
	case def.OpManaAbility:
		return e.using != nil && e.using.IsMana
	case def.OpLoyaltyAbility, def.OpTriggeredAbility, def.OpFinalChapter:
		return s.isAbilityLike(n.Op, e, r)
	case def.OpActivatedBy:
		return e.using != nil && s.playersOf(n.Who, e).Has(e.payer)
	case def.OpHasX:
		if e.using != nil {
			return slices.ContainsFunc(compile.ItemsOf(e.using.Cost), func(part *node) bool { return part.Op == def.OpMana && part.Mana().X > 0 })
		}
		return !s.chars(r).NoManaCost && s.db.ByID[s.chars(r).Face].Cost.X > 0
	case def.OpPrintedAs:
		return s.db.ByID[s.chars(r).Face].Chars.Is(def.Types(n.Word.N))
	case def.OpTargetsOnly:
		return s.targetsOnly(r, n.What, e)
	case def.OpTargetableBy:
		item := s.lastItem(s.first(n.What, e))
		return item != nil && s.couldTarget(item, r)
	case def.OpPaid:
		return s.timesPaid(n, e, r) > 0
	case def.OpWasCast:
		return s.wasCast(n, e, r)
	case def.OpTransformed: // CR 701.27g
		return o.zone.Holds() == def.Permanents && s.db.ByID[o.face].Role.Spec().Reverse && s.timesMutated(r) == 0
	case def.OpCosting:
		c := s.chars(r)
		return !c.NoManaCost && s.db.ByID[c.Face].Cost == *n.List.Mana()
	case def.OpAdventurer:
		return s.hasFace(s.chars(r).Face, def.AdventureFace)
	case def.OpDoubleFaced:
		return o.status&faceDown == 0 && (s.hasFace(o.face, def.Back) || s.hasFace(o.face, def.ModalBack))
	case def.OpPayableBySpentMana:
		item, c := s.item(s.resolving), s.chars(r)
		return item != nil && !c.NoManaCost && mana.Covers(mana.UnitsOf(&item.spent), &s.db.ByID[c.Face].Cost)
	}
	panic(meaningless(n))
}

// hasFace reports whether the card of a face has one with some role.
func (s *State) hasFace(id FaceID, role def.FaceRole) bool {
	return slices.ContainsFunc(s.db.ByID[s.db.ByID[id].Card].Faces, func(f *face) bool { return f.Role == role })
}

// hasKeyword compares the argument too, if the keyword is written with one that is a single word.
func (s *State) hasKeyword(wanted *node, e *env, r Ref) bool {
	if wanted.Keyword.Macro != def.OpInvalid {
		return s.hasMacro(r, wanted.Keyword.Macro)
	}
	if !s.chars(r).Has(wanted.Keyword.Bit.WithVariants()) {
		return false
	}
	if wanted.What == nil {
		return true
	}
	return slices.ContainsFunc(s.abilitiesOf(r), func(h held) bool { return s.isSameKeyword(h, r, wanted, e) })
}

// isSameKeyword compares an ability of r with a keyword whose argument is a single word.
func (s *State) isSameKeyword(h held, r Ref, wanted *node, e *env) bool {
	word := func(n *node, text compile.TextChange) uint32 {
		if n.Op == def.OpColor {
			return uint32(text.Word(compile.ColorWords, def.ManaType(n.N)))
		}
		return uint32(text.Subtype(def.Subtype(n.Value))) + uint32(n.N)
	}
	return h.Node.Op == wanted.Op && h.Node.What.Op == wanted.What.Op && word(h.Node.What, s.scopeOf(r, h).text) == word(wanted.What, e.text)
}

// name is an object's name now. An ability on the stack goes by its source's.
func (s *State) name(r Ref) string {
	if item := s.item(r); item != nil && !item.isSpell() {
		if r = item.scope.self; r.IsPlayer() { // the rules supply it
			return s.db.ByID[item.scope.ability>>compile.NodeBits].Name
		}
	}
	return s.nameIn(s.chars(r))
}

func (s *State) nameIn(c *Characteristics) string {
	if c.Renamed != 0 {
		return s.node(c.Renamed).Text
	}
	return s.db.ByID[c.Face].Name
}

// protects reports whether r has protection from the source (CR 702.16a). For an Aura that is already
// attached, protection that says so doesn't count against the Aura that grants it.
func (s *State) protects(r, source Ref, staying bool) bool {
	if !s.chars(r).Has(def.Protection) {
		return false
	}
	for _, h := range s.abilitiesOf(r) {
		if h.Node.Op == def.OpProtection && (!staying || !h.Node.Has(def.FlagKeepsAura) || h.Grantor != source) {
			if e := (env{scope: s.protectionScope(r, h), past: true}); s.matches(h.Node.What, &e, source) {
				return true
			}
		}
	}
	return false
}

// isHexproofFrom reports whether one of r's hexproof abilities names a quality of the source (CR 702.11d).
func (s *State) isHexproofFrom(r, source Ref) bool {
	return slices.ContainsFunc(s.abilitiesOf(r), func(h held) bool {
		return h.Node.Op == def.OpHexproofFrom && s.matches(h.Node.What, &env{scope: s.protectionScope(r, h), past: true}, source)
	})
}

// protectionScope is where a protection reads its quality. One that was chosen is known to whatever granted it.
func (s *State) protectionScope(r Ref, h held) scope {
	if h.Stamp == 0 || !h.Node.What.HasVariable {
		return s.scopeOf(r, h)
	}
	if i := slices.IndexFunc(s.effects, func(e effect) bool { return e.stamp == h.Stamp }); i >= 0 {
		return s.effects[i].scope
	}
	return scope{self: h.Grantor}
}

// hasMacro reports whether an object has, or last had, a keyword that is shorthand.
func (s *State) hasMacro(r Ref, macro def.Op) bool {
	if s.live(r) == nil && s.lastKnownOf(r) != nil {
		return slices.ContainsFunc(s.formerKeywords, func(k formerKeyword) bool { return k.of == r && k.macro.CountsAs(macro) })
	}
	abilities := s.abilitiesOf(r)
	if s.live(r) == nil {
		abilities = s.db.ByID[s.chars(r).Face].Abilities
	}
	return slices.ContainsFunc(abilities, func(h held) bool { return h.Node.Keyword.Macro.CountsAs(macro) })
}
