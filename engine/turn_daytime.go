package engine

import (
	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// noteCast follows up a spell's becoming cast.
func (s *State) noteCast(item *stackItem) {
	if host := s.preparer(item.ref); host != NoRef { // CR 722.3c
		s.undesignate(func(d designated) bool { return d.on == host && d.Kind == def.IsPrepared })
	}
	if s.tracks&compile.LastTurn != 0 {
		s.players[item.scope.you].spells[0]++
	}
	if s.tracks&compile.GameCasts != 0 {
		s.gameCasts = append(s.gameCasts, gameCast{s.chars(item.ref).Face, item.scope.you})
		s.touch(def.DepHistory)
	}
	if s.tracks&compile.Moments != 0 {
		s.followOwn(item.ref, def.OpAsItIsCast, 0)
	}
}

// noteLastTurn keeps what is asked of the turn that has just ended.
func (s *State) noteLastTurn() {
	if s.tracks&compile.LastTurn == 0 {
		return
	}
	s.activeBefore = s.active
	for p := range s.seats {
		s.players[p].spells = [2]int32{1: s.players[p].spells[0]}
	}
}

// checkDaytime is the second action of the untap step (CR 502.2).
func (s *State) checkDaytime() {
	switch spells := s.players[s.activeBefore].spells[1]; {
	case s.daytime == def.Day && spells == 0:
		s.proposeDaytime(def.Night, NoRef)
	case s.daytime == def.Night && spells >= 2:
		s.proposeDaytime(def.Day, NoRef)
	}
}

func (s *State) proposeDaytime(to def.Daytime, source Ref) {
	s.emit(event{kind: EvDaytime, player: s.active, source: source, word: uint32(to), flags: settled})
}

func (s *State) carryOutDaytime(ev *event) bool {
	if s.daytime == def.Daytime(ev.word) {
		return false
	}
	if s.daytime != def.NeitherDayNorNight {
		ev.amount = 1
	}
	s.daytime = def.Daytime(ev.word)
	s.touch(def.DepBoard)
	return true
}

// followsDaytime reports whether nothing else can transform a permanent (CR 702.145b, CR 702.145e).
func (s *State) followsDaytime(r Ref) bool { return s.chars(r).Has(def.Daybound | def.Nightbound) }

// isOutOfTime reports whether a permanent is bound to the time of day that it isn't, and can be turned over.
func (s *State) isOutOfTime(o *object) bool {
	c, back := s.chars(o.ref), s.db.ByID[o.face].Role.Spec().Reverse
	return (s.daytime == def.Night && !back && c.Has(def.Daybound) || s.daytime == def.Day && back && c.Has(def.Nightbound)) && s.canTransform(o)
}

// enterByNight turns over a permanent with daybound that is about to enter at night (CR 702.145b).
func (s *State) enterByNight(o *object) {
	if s.daytime != def.Night {
		return
	}
	if s.touch(def.DepBoard); s.isOutOfTime(o) {
		o.face = s.db.ByID[o.face].Reverse.ID
	}
	s.touch(def.DepBoard) // the table was derived in the middle of the move
}

// followDaytime starts the day or the night, and transforms what is bound to the other (CR 702.145c, CR 702.145d, CR 702.145f, CR 702.145g).
func (s *State) followDaytime() {
	if s.fresh(); !s.d.stirred && !s.Settings.Reference {
		return
	}
	base, bound := len(s.events), def.Keywords(0)
	for _, r := range s.battlefield() {
		if !s.followsDaytime(r) {
			continue
		}
		bound |= s.chars(r).Keywords
		if ev := s.happening(EvTransform, r, r); s.isOutOfTime(s.live(r)) && s.allows(ev) {
			s.emit(ev).flags = settled
		}
	}
	switch {
	case s.daytime != def.NeitherDayNorNight:
	case bound&def.Daybound != 0:
		s.proposeDaytime(def.Day, NoRef)
	case bound&def.Nightbound != 0:
		s.proposeDaytime(def.Night, NoRef)
	}
	s.flush(base)
	s.fresh()
}
