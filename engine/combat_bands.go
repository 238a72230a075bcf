package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// formBand asks for one more band, if one could be formed (CR 702.22c).
func (s *State) formBand(f *frame) {
	mark := len(s.tmp)
	for _, a := range s.attacks {
		if o := s.live(a.attacker); a.band == 0 && o.status&attacking == 0 {
			s.tmp = append(s.tmp, a.attacker)
		}
	}
	free := s.since(mark)
	if !slices.ContainsFunc(free, func(r Ref) bool { return s.chars(r).Has(def.Banding | def.BandsWithOther) }) {
		f.pc = declared
		return
	}
	defenders := map[Ref]Ref{}
	for _, a := range s.attacks {
		defenders[a.attacker] = a.defender
	}
	byQuality := slices.ContainsFunc(free, func(r Ref) bool { return s.chars(r).Has(def.BandsWithOther) })
	fits := func(picked []Ref, r Ref) bool { // if need be, with one more that holds them together
		band := append(slices.Clip(picked), r)
		return defenders[r] == defenders[band[0]] && (s.isBand(band) || (byQuality || len(picked) == 0) && slices.ContainsFunc(free, func(other Ref) bool {
			return defenders[other] == defenders[r] && !slices.Contains(band, other) && s.isBand(append(slices.Clip(band), other))
		}))
	}
	if !slices.ContainsFunc(free, func(r Ref) bool { return fits(nil, r) }) {
		f.pc = declared
		return
	}
	band, ok := s.askSeries(Question{Player: s.active, Reason: Bands}, free, fits, func(picked []Ref) bool { return len(picked) == 0 || s.isBand(picked) })
	if ok && len(band) == 0 {
		f.pc = declared
	}
	if ok && len(band) > 0 {
		f.n++
		for _, r := range band {
			s.attackOf(r).band = f.n
		}
		s.logCards(EvBand, s.active, band, NoRef)
	}
}

// isBand reports whether some creatures may be all of a band.
func (s *State) isBand(members []Ref) bool {
	without := 0
	for _, r := range members {
		if !s.chars(r).Has(def.Banding) {
			without++
		}
	}
	return len(members) > 1 && (without <= 1 || slices.ContainsFunc(members, func(r Ref) bool { return s.bandsWith(r, members) == len(members) }))
}

// bandsWith is the most of some creatures, itself among them, that have a quality which r has and bands with.
func (s *State) bandsWith(r Ref, among []Ref) (most int) {
	for _, h := range s.abilitiesOf(r) {
		if h.Node.Op != def.OpBandsWithOther {
			continue
		}
		e, count := env{scope: s.scopeOf(r, h)}, 0
		for _, other := range among {
			if s.matches(h.Node.What, &e, other) {
				count++
			}
		}
		if s.matches(h.Node.What, &e, r) {
			most = max(most, count)
		}
	}
	return most
}

// takesOverAssigning reports whether r's controller divides the damage that is assigned among it and others (CR 702.22j, CR 702.22k).
func (s *State) takesOverAssigning(r Ref, among []Ref) bool {
	return s.chars(r).Has(def.Banding) || s.chars(r).Has(def.BandsWithOther) && s.bandsWith(r, among) > 1
}
