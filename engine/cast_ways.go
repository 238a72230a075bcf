package engine

import (
	"cmp"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// castWay is one way to play a face of a card: by what permission, and for what cost in the place of its mana cost.
type castWay struct {
	number  uint8 // 0 and 1 are those that need no more than plain permissions: paid, and free
	how     manner
	alt     *node         // the list of costs
	terms   [2]castChoice // the may-play and the alternative-cost that it uses, where they are worth remembering
	verdict verdict       // whether it can be cast now, if the list of options found that out while it looked for alternative costs
}

func mannerOf(n *node) (how manner) {
	for i, flag := range [...]def.Flags{def.FlagFree, def.FlagAnyMana, def.FlagFaceDown, def.FlagLandsPay} {
		if n.Has(flag) {
			how |= forFree << i
		}
	}
	for i, flag := range [...]def.Flags{def.FlagInstantSpeed, def.FlagSorcerySpeed, def.FlagWarded, def.FlagEach} {
		if n.Has(flag) {
			how |= asInstant << i
		}
	}
	return how
}

// using is the way with one more term: a permission, and then an alternative cost.
func (w castWay) using(at int, r *active) castWay {
	w.how, w.terms[at] = w.how|mannerOf(r.node), castChoice{term: r.node.ID, scope: r.scope, times: 1}
	w.alt, w.verdict = cmp.Or(r.node.Cost, w.alt), unjudged
	return w
}

// replacesCost reports whether a way already has its one alternative cost (CR 118.9a).
func (w *castWay) replacesCost() bool { return w.alt != nil || w.how&forFree != 0 }

// appendWays lists the ways in which a player may play a face of a card from where it is, whatever the moment and the cost (CR 601.3).
func (s *State) appendWays(ways []castWay, p Player, card Ref, f *face) []castWay {
	if o := s.live(card); o.zone == def.Graveyard && f.Role.Spec().Chosen && f.Name != s.db.ByID[o.face].Name && s.changesGraveyards() { // CR 601.3e
		defer s.retract(s.supposeFace(card, f))
	}
	from := len(ways)
	ways, plain := s.appendPermitted(ways, p, card, f)
	if f.OffersWays || !f.Chars.Is(def.Land) && (s.d.offersWays || s.hasOtherAbilities(card) || s.d.spellEasing&compile.Cheaper != 0) {
		for i := range ways[from:] {
			ways = s.appendAlternatives(ways, p, card, f, &ways[from+i])
		}
	}
	if f.OffersWays && len(ways) == from { // a permission may take in only the spell that the card is face down (CR 708.4)
		if how, ok := s.permission(p, card, s.db.ByID[compile.FaceDownFace], false); ok && f.Role.Spec().Chosen {
			ways = append(ways, slices.DeleteFunc(s.appendAlternatives(nil, p, card, f, &castWay{how: how}), func(w castWay) bool { return w.how&castFaceDown == 0 })...)
		}
	}
	if f.OffersWays {
		ways = s.judgeBestowal(ways, plain, p, card, f)
	}
	if convertible(f) {
		asFront := *f
		asFront.Role, asFront.OffersWays = f.Reverse.Role, false
		ways = s.appendConverted(ways, p, card, f, s.appendWays(nil, p, card, &asFront))
	}
	for i := plain; i < len(ways); i++ {
		ways[i].number = uint8(2 + i - plain)
	}
	return ways[:min(len(ways), plain+maxWays)]
}

// hasOtherAbilities reports whether an effect has changed which abilities a card has.
func (s *State) hasOtherAbilities(card Ref) bool {
	row := s.d.rowAt(card.Slot())
	return row != nil && !slices.Equal(row.abilities, s.db.ByID[s.objects[card.Slot()].face].Abilities)
}

// changesGraveyards reports whether a static ability may give a card in a graveyard a way to be cast that depends on its face.
func (s *State) changesGraveyards() bool {
	s.fresh()
	return s.d.reads&def.DepZone(def.Graveyard) != 0
}

// appendPermitted lists a way for each permission. Those that need only plain ones come first, and end at plain.
func (s *State) appendPermitted(ways []castWay, p Player, card Ref, f *face) (all []castWay, plain int) {
	for number := range uint8(min(2, 1+len(s.rules(def.OpMayPlay)))) {
		if how, ok := s.permission(p, card, f, number == 1); ok {
			ways = append(ways, castWay{number: number, how: how})
		}
	}
	plain = len(ways)
	for _, r := range s.rules(def.OpMayPlay) {
		if !r.node.IsPlainPermission() && s.permits(&r, p, card, f) {
			ways = append(ways, castWay{}.using(0, &r))
		}
	}
	return ways, plain
}

// judgeBestowal makes the ways to bestow a card those of the permissions that take it in as an Aura (CR 601.3e, CR 702.103d).
func (s *State) judgeBestowal(ways []castWay, from int, p Player, card Ref, f *face) []castWay {
	at := slices.IndexFunc(f.Pricing, func(n *node) bool { return n.Has(def.FlagKeepsAura) })
	if at < 0 || len(s.rules(def.OpMayPlay)) == 0 {
		return ways
	}
	bestows := func(w castWay) bool { return w.terms[1].term == f.Pricing[at].ID }
	ways = ways[:from+len(slices.DeleteFunc(ways[from:], bestows))]
	before := s.supposeChange(card, s.db.Builtin.Bestow)
	permitted, _ := s.appendPermitted(nil, p, card, f)
	s.retract(before)
	for _, way := range permitted {
		ways = append(ways, slices.DeleteFunc(s.appendAlternatives(nil, p, card, f, &way), func(w castWay) bool { return !bestows(w) })...)
	}
	return ways
}

// maxWays is how many ways beside the plain ones an Option can number.
const maxWays = 250

// appendAlternatives lists a way again with each alternative cost that it could be given.
func (s *State) appendAlternatives(ways []castWay, p Player, card Ref, f *face, way *castWay) []castWay {
	if way.replacesCost() {
		return ways
	}
	granted := slices.DeleteFunc(slices.Clone(s.abilitiesOf(card)), func(h held) bool { return h.Grantor == NoRef }) // CR 400.7g
	judging := s.isListingPlainly() && !f.Chars.Is(def.Land) && s.isAllowedMoment(p, way)
	anyTime := judging && (s.inMainPhase(p) || s.hasFlashWhereItIs(card, way))
	game := s.apart()
	item, before := game.supposeSpell(p, card, f, way)
	offers := game.terms(&item, def.OpAlternativeCost)
	for _, r := range game.ownTerms(nil, &item, granted, def.OpAlternativeCost) {
		if !slices.ContainsFunc(offers, func(known active) bool { return known.node == r.node && known.grantor == r.grantor }) {
			offers = append(offers, r)
		}
	}
	if judging {
		way.verdict = verdictOf(game.canCastSupposed(&item, anyTime))
	}
	s.retractIn(game, before)
	for _, r := range offers {
		if r.node.Amount != nil && s.timesUsed(&r) >= s.amount(r.node.Amount, &r.env) {
			continue
		}
		if hidden := r.node.Has(def.FlagFaceDown); hidden && f.ID == f.Card && s.permitsFaceDown(p, card, way) || !hidden && !f.Chars.Is(def.Land) && !r.node.Has(def.FlagTransformed) {
			ways = append(ways, way.using(1, &r))
		}
	}
	return ways
}

// convertible reports whether a back face might be cast for an alternative cost of the front (CR 702.162a).
func convertible(f *face) bool {
	return f.Role.Spec().Reverse && !f.Role.Spec().Chosen && f.Reverse.OffersWays && !f.Chars.Is(def.Land)
}

// appendConverted lists each way in which a card is permitted again, with each cost that casts its back face.
func (s *State) appendConverted(ways []castWay, p Player, card Ref, back *face, permitted []castWay) []castWay {
	for _, n := range back.Reverse.Pricing {
		r := active{node: n, env: env{scope: scope{self: card, you: p}}}
		for _, way := range permitted {
			if n.Has(def.FlagTransformed) && !way.replacesCost() && s.inForce(&r) {
				ways = append(ways, way.using(1, &r))
			}
		}
	}
	return ways
}

// permitsFaceDown reports whether a way's permission also takes in the spell that a card is face down (CR 708.4).
func (s *State) permitsFaceDown(p Player, card Ref, way *castWay) bool {
	f := s.db.ByID[compile.FaceDownFace]
	if permit := way.terms[0]; permit.term != 0 {
		return s.permits(&active{node: s.node(permit.term), env: env{scope: permit.scope}}, p, card, f)
	}
	_, ok := s.permission(p, card, f, false)
	return ok
}

// wayOf finds the way that an option stands for.
func (s *State) wayOf(p Player, o Option) castWay {
	var room [4]castWay
	ways := s.appendWays(room[:0], p, o.Object, s.db.ByID[o.N])
	return ways[slices.IndexFunc(ways, func(w castWay) bool { return w.number == o.Way })]
}

// permission reports whether the rules, or plain permissions, let a player play a face of a card, with or without paying, and in what manner.
func (s *State) permission(p Player, card Ref, f *face, free bool) (how manner, ok bool) {
	o := &s.objects[card.Slot()]
	ok = !free && !f.Fused && f.Role.Spec().Chosen && ((o.zone == def.Hand || o.zone == def.Command && s.commanderOf(o) != nil && !f.Chars.Is(def.Land)) && o.owner == p ||
		o.kind == KindSpellCopy && s.mayCastPrepared(p, card) ||
		o.status&adventuring != 0 && o.controller == p && f.Role != def.AdventureFace)
	for _, r := range s.rules(def.OpMayPlay) {
		if n := r.node; n.IsPlainPermission() && (f.Chars.Is(def.Land) && !free || !f.Chars.Is(def.Land) && n.Has(def.FlagFree) == free) && s.permits(&r, p, card, f) {
			ok, how = true, how|mannerOf(n)
		}
	}
	return how, ok
}

// permits reports whether a may-play takes in a card. Only the face that would be played is judged (CR 709.3a, CR 712.11c).
func (s *State) permits(r *active, p Player, card Ref, f *face) bool {
	n, o := r.node, &s.objects[card.Slot()]
	if n.Has(def.FlagAll) != f.Fused && (!f.Fused || o.zone != def.Hand || o.owner != p || n.Cost == nil && !n.Has(def.FlagFree)) { // CR 702.102a
		return false
	}
	if transformed := n.Has(def.FlagTransformed); transformed && !f.Role.Spec().Reverse || !transformed && !f.Role.Spec().Chosen ||
		f.Chars.Is(def.Land) && (n.Has(def.FlagSpellsOnly) || n.Cost != nil || n.List != nil || n.Second != nil || n.Cond != nil) {
		return false
	}
	printed := o.face
	if s.fresh(); s.d.rowAt(card.Slot()) != nil && f.Name != s.db.ByID[printed].Name { // the row is that of another face
		defer s.retract(s.suppose())
		s.supposeObject(card)
	}
	o.face = f.ID
	ok := s.opens(r, card) && s.covers(r, n.Who, p.Ref()) && (n.Amount == nil || s.timesUsed(r) < s.amount(n.Amount, &r.env))
	o.face = printed
	return ok
}

// spellOf is the spell that a card would be with this face.
func (s *State) spellOf(p Player, card Ref, f *face, way *castWay) stackItem {
	if way.how&castFaceDown != 0 {
		f = s.db.ByID[way.how.faceDownStatus().face()]
	}
	return stackItem{ref: card, scope: scope{self: card, ability: f.Spell.ID, you: p}, how: way.how | asSpell, alt: compile.IDOf(way.alt), from: s.known(card).zone}
}

// supposeSpell lets a card be judged as the spell that it would be (CR 601.3e), with what effects would grant it.
func (s *State) supposeSpell(p Player, card Ref, f *face, way *castWay) (stackItem, supposition) {
	item, before := s.spellOf(p, card, f, way), s.suppose()
	if !s.Settings.Reference { // the table says below how much of it must be derived again
		s.fresh()
	}
	o := s.setObjectAside(card)
	d, moved := &s.d, def.DepZone(o.zone)|def.DepZone(def.Stack)
	o.zone, o.face, o.base, o.status = def.Stack, FaceID(item.scope.ability>>compile.NodeBits), p, 0
	s.noteWay(&item, way)
	resizes := d.sizeReads&moved != 0 && (d.ruleReads|f.Spell.Needs)&def.ReadsSize != 0
	if way.how&castFaceDown != 0 {
		o.status = way.how.faceDownStatus()
	}
	switch {
	case s.Settings.Reference || d.reachesStack || f.ChangesAsSpell || d.reads&moved != 0 || resizes:
		s.supposeEffectsReach(o)
	case f.SeesItself || d.ruleReads&moved != 0:
		s.supposeListed(o, d.manaReads&moved != 0 || s.manaRules())
	}
	return item, before
}

// canCast reports whether a card can be cast in a way. With anyTime, the moment doesn't matter.
func (s *State) canCast(p Player, card Ref, f *face, way *castWay, anyTime bool) bool {
	if !s.isAllowedMoment(p, way) {
		return false
	}
	anyTime = anyTime || s.hasFlashWhereItIs(card, way)
	item, before := s.supposeSpell(p, card, f, way)
	ok := s.canCastSupposed(&item, anyTime)
	s.retract(before)
	return ok
}

func (s *State) isAllowedMoment(p Player, way *castWay) bool {
	return way.how&asSorcery == 0 || s.inMainPhase(p)
}

func (s *State) canCastSupposed(item *stackItem, anyTime bool) bool {
	return (anyTime || s.hasInstantSpeed(item) || s.hurry(item)) && s.whyNotCast(item).why == 0 && s.canPropose(item)
}

// hasFlashWhereItIs reports whether an effect gives a card flash before it is cast.
func (s *State) hasFlashWhereItIs(card Ref, way *castWay) bool {
	s.fresh()
	row := s.d.rowAt(card.Slot())
	return row != nil && row.Has(def.Flash) && !s.db.ByID[row.Face].Chars.Has(def.Flash) && way.how&castFaceDown == 0
}

// hasInstantSpeed reports whether a supposed spell could be cast whenever its player has priority.
func (s *State) hasInstantSpeed(item *stackItem) bool {
	c := s.chars(item.ref)
	return c.Is(def.Instant) || c.Has(def.Flash) || item.how&asInstant != 0 || s.hasTerms(item) && len(s.terms(item, def.OpAsThoughFlash)) > 0
}
