package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// varReadAheadOn is the variable in which a Saga notes the turn in which it entered.
const varReadAheadOn def.Var = 1<<30 | 0x15

// chapterOf is the number of a chapter ability, or 0 for any other.
func chapterOf(ability *node) int32 {
	if ability.Op != def.OpTriggered || ability.Event.Op != def.OpChapter {
		return 0
	}
	return ability.Event.Amount.N
}

// finalChapter is the greatest number among some abilities (CR 714.2d).
func finalChapter(abilities []held) (final int32) {
	for _, h := range abilities {
		final = max(final, chapterOf(h.Node))
	}
	return final
}

// reachesChapter reports whether counters have just brought a permanent to a chapter (CR 714.2b, CR 702.155a).
func (s *State) reachesChapter(chapter int32, saga Ref, ev *event) bool {
	if ev.object != saga || def.Counter(ev.word) != def.Lore {
		return false
	}
	now := s.Counters(saga, def.Lore)
	if entered, ok := s.boundValue(&scope{self: saga}, varReadAheadOn); ok && entered.n == s.turn && s.chars(saga).Has(def.ReadAhead) {
		return now == chapter
	}
	return now-ev.amount < chapter && chapter <= now
}

// enterAsSaga gives a Saga its first lore counters (CR 714.3a, CR 714.3b). It is false while it waits for a choice.
func (s *State) enterAsSaga(ev *event) bool {
	c, final, count := s.chars(ev.object), finalChapter(s.abilitiesOf(ev.object)), int32(1)
	switch {
	case final == 0 && finalChapter(s.db.ByID[c.Face].Abilities) > 0: // it has lost its abilities, and this one with them
		return true
	case c.Has(def.ReadAhead) && final > 0:
		s.offerNumbers(1, final)
		pick, ok := s.askOne(Question{Player: s.controller(ev.object), Reason: Number, Source: ev.object})
		if !ok {
			return false
		}
		count = pick.N
	}
	s.enterWithCounters(ev.object, def.Lore, count, ev.object)
	s.memory = append(s.memory, binding{key: uint32(ev.object), name: varReadAheadOn, kind: boundNumber, n: s.turn})
	return true
}

// sagas lists the Sagas that have a chapter ability.
func (s *State) sagas() []Ref {
	return slices.DeleteFunc(s.permanentsWith(compile.Qualities(def.Enchantment)), func(r Ref) bool {
		return !s.chars(r).HasSubtype(def.Saga) || finalChapter(s.abilitiesOf(r)) == 0
	})
}

// advanceSagas is the turn-based action of the precombat main phase (CR 714.3c).
func (s *State) advanceSagas() {
	if s.tracks&compile.Sagas == 0 {
		return
	}
	for _, r := range s.sagas() {
		if s.controller(r) == s.active {
			s.emit(event{kind: EvPutCounters, cause: ByRule, object: r, player: s.active, under: s.active, word: uint32(def.Lore), amount: 1})
		}
	}
}

// checkSagas lists the Sagas that are to be sacrificed (CR 704.5s).
func (s *State) checkSagas() {
	for _, r := range s.sagas() {
		if s.Counters(r, def.Lore) >= finalChapter(s.abilitiesOf(r)) && !s.hasTriggered(r, func(a *node) bool { return chapterOf(a) > 0 }) &&
			s.allows(s.moving(r, def.Graveyard, BySacrifice, NoRef)) {
			s.d.actions = append(s.d.actions, stateAction{r, ruleSagaEnds})
		}
	}
}

// hasTriggered reports whether such an ability of an object has triggered, and not yet left the stack.
func (s *State) hasTriggered(source Ref, such func(ability *node) bool) bool {
	is := func(sc *scope) bool { return sc.self == source && such(s.node(sc.ability)) }
	return slices.ContainsFunc(s.waitlist, func(t trigger) bool { return is(&t.scope) }) ||
		slices.ContainsFunc(s.stack, func(item stackItem) bool { return is(&item.scope) })
}
