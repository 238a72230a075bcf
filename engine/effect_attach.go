package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// formerAttachment is something that was attached to a permanent as that left the battlefield.
type formerAttachment struct{ attachment, host Ref }

func (s *State) noteFormerAttachments(host Ref) {
	for _, r := range s.battlefield() {
		if s.objects[r.Slot()].host == host {
			s.formerAttachments = append(s.formerAttachments, formerAttachment{r, host})
		}
	}
}

// wasAttached reports whether an object was attached to a host that is named, as that host left (CR 608.2h).
func (s *State) wasAttached(r Ref, hosts *node, e *env) bool {
	return hosts.IsReference() && !e.static && slices.ContainsFunc(s.formerAttachments, func(w formerAttachment) bool { return w.attachment == r && s.matches(hosts, e, w.host) })
}

// collectFormerAttachments appends the objects that match a selector by what they were attached to, and have since left the battlefield too.
func (s *State) collectFormerAttachments(n *node, e *env) {
	mark := len(s.tmp)
	for _, w := range s.formerAttachments {
		if r := w.attachment; s.live(r) == nil && s.wasAttached(r, n.Hosts, e) && s.matches(n, e, r) {
			s.tmp = append(s.tmp, r)
		}
	}
	s.dropRepeats(mark, mark)
}

// canAttach reports whether an Aura could enchant the host, or an Equipment equip it (CR 303.4d, CR 301.5c).
// With staying, the question is whether it may remain there.
func (s *State) canAttach(r, host Ref, staying bool) bool {
	c := s.chars(r)
	if s.live(host) == nil || host == r || c.Is(def.Battle) || c.Is(def.Creature) && !s.reconfigures(r) { // CR 310.10
		return false
	}
	switch {
	case c.HasSubtype(def.Aura):
		for _, h := range s.abilitiesOf(r) {
			if h.Node.Op == def.OpEnchant && !s.within(h.Node.What, &env{scope: s.scopeOf(r, h)}, host) { // CR 702.5c
				return false
			}
		}
	case c.HasSubtype(def.Fortification) && s.permanent(host) != nil && s.chars(host).Is(def.Land): // CR 301.6
	case !c.HasSubtype(def.Equipment) || s.permanent(host) == nil || !s.chars(host).Is(def.Creature):
		return false
	}
	return (s.permanent(host) == nil && !host.IsPlayer() || !s.protects(host, r, staying)) && s.allows(s.happening(EvAttach, host, r))
}

// reconfigures reports whether an Equipment can equip even while it is a creature (CR 301.5c).
func (s *State) reconfigures(r Ref) bool {
	macro := def.MacroNamed("reconfigure", def.KindAbility)
	return macro != def.OpInvalid && s.chars(r).HasSubtype(def.Equipment) && s.hasMacro(r, macro)
}

// hostsFor lists what an Aura could enchant.
func (s *State) hostsFor(aura Ref) []Ref {
	for _, h := range s.abilitiesOf(aura) {
		if h.Node.Op == def.OpEnchant {
			hosts := s.present(h.Node.What, &env{scope: s.scopeOf(aura, h)})
			return slices.DeleteFunc(hosts, func(host Ref) bool { return !s.canAttach(aura, host, false) })
		}
	}
	return nil
}
