package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// phasedOut is a permanent that is treated as though it doesn't exist (CR 702.26b). Its row is empty meanwhile, so all the
// rest of the engine knows it only as it last was. It keeps its Ref, and so whatever applies to it.
type phasedOut struct {
	was      object
	under    Player // in whose untap step it phases in; NoPlayer for anyone's
	indirect bool   // it phases in only with what it is attached to (CR 702.26g)
}

func (s *State) isPhasedOut(r Ref) bool {
	return slices.ContainsFunc(s.phased, func(p phasedOut) bool { return p.was.ref == r })
}

// phaseOut has permanents phase out, and with them all that is attached to them.
func (s *State) phaseOut(permanents []Ref) {
	all := s.withAttachments(slices.DeleteFunc(slices.Clone(permanents), func(r Ref) bool {
		return s.live(r).zone != def.Battlefield || !s.allows(s.happening(EvPhaseOut, r, NoRef))
	}))
	s.announcePhasing(EvPhaseOut, all)
	s.setAside(all)
}

// announcePhasing tells abilities and the journal of permanents that are about to phase out, or have phased in.
func (s *State) announcePhasing(kind EventKind, permanents []Ref) {
	var batch []event
	for _, r := range permanents {
		batch = append(batch, s.happening(kind, r, NoRef))
		s.log(kind, s.controller(r), r, NoRef, 0)
	}
	s.trigger(batch, kind.Set(), justAfter)
}

func (s *State) withAttachments(all []Ref) []Ref {
	for i := 0; i < len(all); i++ {
		for _, r := range s.battlefield() {
			if s.live(r).host == all[i] && !slices.Contains(all, r) {
				all = append(all, r)
			}
		}
	}
	return all
}

func (s *State) setAside(all []Ref) {
	for _, r := range all {
		s.snapshot(s.live(r))
	}
	for _, r := range all {
		s.removeFromCombat(r)
		o := s.live(r)
		o.status &^= fought | struckFirst
		s.phased = append(s.phased, phasedOut{was: *o, under: s.lastKnownOf(r).controller, indirect: slices.Contains(all, o.host)}) // CR 702.26h
		s.removeFromGame(o)
	}
}

// phase is the first action of the untap step (CR 502.1).
func (s *State) phase() {
	if s.tracks&compile.Phases == 0 && len(s.phased) == 0 {
		return
	}
	var back []Ref
	for grown := true; grown; {
		grown = false
		for _, p := range s.phased {
			due := p.indirect && slices.Contains(back, p.was.host) || !p.indirect && (p.under == s.active || p.under == NoPlayer)
			if due && !slices.Contains(back, p.was.ref) && s.allows(s.happening(EvPhaseIn, p.was.ref, NoRef)) {
				back, grown = append(back, p.was.ref), true
			}
		}
	}
	s.phaseOut(slices.DeleteFunc(s.permanentsWith(compile.ControlledBy(s.active)), func(r Ref) bool { return !s.chars(r).Has(def.Phasing) }))
	for _, r := range back {
		s.phaseIn(r)
	}
	s.announcePhasing(EvPhaseIn, back)
}

func (s *State) phaseIn(r Ref) {
	at := slices.IndexFunc(s.phased, func(p phasedOut) bool { return p.was.ref == r })
	o, field := &s.objects[r.Slot()], s.zone(def.Battlefield, 0)
	*o, *field = s.phased[at].was, append(*field, r)
	o.status &^= arrived | arrivedThisTurn // CR 702.26d
	s.phased = slices.Delete(s.phased, at, at+1)
	s.departed = slices.DeleteFunc(s.departed, func(k lastKnown) bool { return k.ref == r })
	s.formerKeywords = slices.DeleteFunc(s.formerKeywords, func(k formerKeyword) bool { return k.of == r })
	s.formerAttachments = slices.DeleteFunc(s.formerAttachments, func(w formerAttachment) bool { return w.host == r })
	s.touch(def.AllDeps)
}

// releasePhased lets what phased out under a player who has left come back, once their turn would have begun (CR 702.26n).
func (s *State) releasePhased(absent Player) {
	for i := range s.phased {
		if s.phased[i].under == absent {
			s.phased[i].under = NoPlayer
		}
	}
}

// healPhased removes the damage from phased-out permanents too (CR 514.2).
func (s *State) healPhased() {
	for i := range s.phased {
		o := &s.phased[i].was
		o.damage, o.status, s.lastKnownOf(o.ref).damage = 0, o.status&^saddled, 0
	}
}
