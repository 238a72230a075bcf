package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// combatants lists the attackers, and then the blockers, in the order declared.
func (s *State) combatants() []Ref {
	mark := len(s.tmp)
	for _, a := range s.attacks {
		s.tmp = append(s.tmp, a.attacker)
	}
	blockers := len(s.tmp)
	for i, b := range s.blocks {
		if (i == 0 || s.blocks[i-1].Actor != b.Actor) && !slices.Contains(s.tmp[blockers:], b.Actor) {
			s.tmp = append(s.tmp, b.Actor)
		}
	}
	return s.since(mark)
}

// noteFirstStrikers reports whether there is a first damage step, and marks the creatures that deal damage in it (CR 510.4).
func (s *State) noteFirstStrikers() (some bool) {
	for _, r := range s.battlefield() {
		if o := &s.objects[r.Slot()]; o.status&(attacking|blocking) != 0 && s.chars(r).Has(def.FirstStrike|def.DoubleStrike) {
			o.status |= struckFirst
			some = true
		}
	}
	return some
}

// strikesNow reports whether a creature assigns damage in this step (CR 510.1a, CR 510.4).
func (s *State) strikesNow(r Ref) bool {
	c, first := s.chars(r), s.live(r).status&struckFirst != 0
	if s.step == def.StepFirstStrikeDamage {
		return first && s.combatPower(r) > 0
	}
	return (!first || c.Has(def.DoubleStrike)) && s.combatPower(r) > 0
}

// combatPower is how much combat damage a creature assigns.
func (s *State) combatPower(r Ref) int32 {
	if s.ruleOn(def.OpAssignsNoDamage, r) != nil {
		return 0
	}
	if s.ruleOn(def.OpAssignsToughness, r) != nil {
		return s.chars(r).Toughness
	}
	return s.chars(r).Power
}

// mayAssignAsUnblocked reports whether a blocked creature's damage may all go to what it attacks.
func (s *State) mayAssignAsUnblocked(r Ref) bool {
	if s.ruleOn(def.OpAssignsAsUnblocked, r) == nil {
		return false
	}
	a := s.attackOf(r)
	return a != nil && a.blocked && s.live(a.defender) != nil
}

// assignment is combat damage that has been assigned, and not yet dealt.
type assignment struct {
	source, to Ref
	amount     int32
}

// runCombatDamage assigns all combat damage and then deals it at once (CR 510.1, CR 510.2). Each creature whose
// damage is divided takes a step of its own, and the frame's ref is the last of them.
func (s *State) runCombatDamage(f *frame) {
	strikers := slices.DeleteFunc(s.combatants(), func(r Ref) bool { return !s.strikesNow(r) })
	if f.pc == 0 && s.d.replaced&EvAssign.Set() != 0 {
		for _, r := range strikers {
			if recipients, _ := s.recipients(r); len(recipients) > 0 {
				s.emit(s.happening(EvAssign, r, r))
			}
		}
		f.pc = 1
		return
	}
	if s.assignAll(f, strikers) {
		s.dealAssigned(strikers)
		s.pop()
	}
}

// assignAll goes on with assigning damage, and reports whether all is assigned.
func (s *State) assignAll(f *frame, strikers []Ref) bool {
	next := slices.Index(strikers, f.ref) + 1
	if next == 0 && f.ref != NoRef { // its player has left the game
		f.pc, f.ref = 1, NoRef
	}
	if f.pc < 2 { // those with no choice go first, so that their damage counts toward what is lethal for a trampler (CR 702.19b)
		s.assigned, f.pc = s.assigned[:0], 2
		choices := false
		for _, r := range strikers {
			recipients, _ := s.recipients(r)
			if len(recipients) > 1 || s.mayAssignAsUnblocked(r) {
				choices = true
			} else if len(recipients) == 1 {
				s.assigned = append(s.assigned, assignment{r, recipients[0], s.combatPower(r)})
			}
		}
		return !choices
	}
	for _, r := range strikers[next:] {
		if recipients, beyond := s.recipients(r); len(recipients) > 1 || s.mayAssignAsUnblocked(r) {
			if before := len(s.assigned); s.assign(r, recipients, beyond) {
				f.ref = r
			} else {
				s.assigned = s.assigned[:before]
			}
			return false
		}
	}
	return true
}

func (s *State) dealAssigned(strikers []Ref) {
	for _, r := range strikers {
		for _, a := range s.assigned {
			if a.source == r && s.live(a.to) != nil {
				s.damage(r, a.to, a.amount, combatDamage)
			}
		}
	}
	s.assigned = s.assigned[:0]
}

// recipients lists what a creature may assign its damage to. The last few are beyond the creatures that it fights.
func (s *State) recipients(r Ref) (list []Ref, beyond int) {
	mark := len(s.tmp)
	s.opposing(r)
	if a := s.attackOf(r); a != nil && (!a.blocked || s.chars(r).Has(def.Trample|def.TrampleOverPlaneswalkers)) {
		beyond = len(s.beyondBlockers(a))
	}
	return s.since(mark), beyond
}

// beyondBlockers lists what an attacker's damage reaches once no blocker is in its way: what it attacks, and
// with trample over planeswalkers the player behind that (CR 702.19c, CR 702.19e).
func (s *State) beyondBlockers(a *attack) []Ref {
	mark := len(s.tmp)
	if s.live(a.defender) != nil {
		s.tmp = append(s.tmp, a.defender)
	}
	if a.onWalker && s.chars(a.attacker).Has(def.TrampleOverPlaneswalkers) && s.inGame.Has(a.player) {
		s.tmp = append(s.tmp, a.player.Ref())
	}
	return s.since(mark)
}

// assign asks how a creature divides its damage. Against banding, the other player does that (CR 702.22j, CR 702.22k).
func (s *State) assign(r Ref, recipients []Ref, beyond int) bool {
	left := s.combatPower(r)
	q := Question{Player: s.controller(r), Reason: CombatDamage, Source: r, Total: left}
	lastCreature := len(recipients) - 1 - beyond
	if i := slices.IndexFunc(recipients[:lastCreature+1], func(other Ref) bool { return s.takesOverAssigning(other, recipients[:lastCreature+1]) }); i >= 0 {
		q.Player = s.controller(recipients[i])
	}
	if s.mayAssignAsUnblocked(r) {
		yes, ok := s.askMay(q.Player, r, true)
		if yes {
			recipients, lastCreature = s.beyondBlockers(s.attackOf(r)), -1
		}
		if ok && len(recipients) == 1 {
			s.assigned = append(s.assigned, assignment{r, recipients[0], left})
		}
		if !ok || len(recipients) < 2 {
			return ok
		}
	}
	allLethal := true
	for i, to := range recipients {
		var least, lethal int32
		if beyond > 0 && i <= lastCreature {
			lethal = s.lethal(r, to)
		}
		switch {
		case i == len(recipients)-1, i == lastCreature && !allLethal:
			least = left
		case i > lastCreature:
			least = min(left, s.loyaltyUnassigned(to))
		case i == lastCreature:
			least = min(left, lethal)
		}
		s.offerNumbers(least, left)
		share, ok := s.askShare(q, recipients, i)
		if !ok {
			return false
		}
		if share > 0 {
			s.assigned = append(s.assigned, assignment{r, to, share})
		}
		left, allLethal = left-share, allLethal && share >= lethal
	}
	return true
}

// lethal is how much more a source must assign to a creature, after the damage marked on it and already assigned (CR 702.19b).
// With deathtouch, one is enough (CR 702.2c).
func (s *State) lethal(source, r Ref) int32 {
	needed := s.lethalDamage(r) - s.live(r).damage
	for _, a := range s.assigned {
		if a.to == r {
			if needed -= a.amount; s.chars(a.source).Has(def.Deathtouch) {
				return 0
			}
		}
	}
	if s.chars(source).Has(def.Deathtouch) {
		needed = min(needed, 1)
	}
	return max(needed, 0)
}

// loyaltyUnassigned is by how much the damage that has been assigned to a planeswalker falls short of its loyalty (CR 702.19c).
func (s *State) loyaltyUnassigned(r Ref) int32 {
	needed := s.Counters(r, def.Loyalty)
	for _, a := range s.assigned {
		if a.to == r {
			needed -= a.amount
		}
	}
	return max(needed, 0)
}
