package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// protector is who protects a battle (CR 310.9a), or NoPlayer.
func (s *State) protector(r Ref) Player {
	if s.tracks&compile.Battles == 0 || s.permanent(r) == nil || !s.chars(r).Is(def.Battle) {
		return NoPlayer
	}
	if !s.chars(r).HasSubtype(def.Siege) {
		return s.controller(r)
	}
	b, _ := s.boundValue(&scope{self: r}, compile.ProtectorVar)
	if p, chosen := b.ref.Player(); chosen {
		return p
	}
	return NoPlayer
}

// defenderOf is the defending player for an attack on a player, a planeswalker or a battle (CR 310.9d).
func (s *State) defenderOf(r Ref) Player {
	if p := s.protector(r); p != NoPlayer {
		return p
	}
	return s.controller(r)
}

func (s *State) collectProtectors(n *node, e *env) {
	mark, set := len(s.tmp), PlayerSet(0)
	for _, r := range s.selection(n.What, e) {
		if p := s.protector(r); p != NoPlayer {
			set |= p.Set()
		}
	}
	s.tmp = s.tmp[:mark]
	s.collectPlayers(set)
}

// collectAttackableBattles appends the battles that an opponent of the active player protects (CR 310.9b).
func (s *State) collectAttackableBattles() {
	for i := 0; s.tracks&compile.Battles != 0 && i < len(s.battlefield()); i++ {
		if r := s.battlefield()[i]; s.protector(r) != NoPlayer && (s.inGame &^ s.active.Set()).Has(s.protector(r)) {
			s.tmp = append(s.tmp, r)
		}
	}
}

// enterAsBattle has a Siege's protector chosen, and then gives a battle its defense (CR 310.12a, CR 310.4b).
// It is false if the step is over before that.
func (s *State) enterAsBattle(ev *event) bool {
	r := ev.object
	if s.protector(r) != NoPlayer {
		if defense := s.db.ByID[s.chars(r).Face].Defense; defense > 0 {
			s.enterWithCounters(r, def.Defense, defense, r)
		}
		return true
	}
	mark := len(s.tmp)
	s.collectPlayers(s.inGame &^ s.controller(r).Set())
	if picked, ok := s.askObjects(Question{Player: s.controller(r), Reason: Choose, Source: r, Min: 1, Max: 1}, s.since(mark)); ok {
		s.bind(binding{key: uint32(r), name: compile.ProtectorVar, ref: picked[0]})
		s.log(EvProtect, s.protector(r), r, NoRef, 0)
	}
	return false
}

// checkBattles lists the battles that have no defense, or need another protector (CR 310.7, CR 310.8, CR 310.11).
func (s *State) checkBattles() {
	for _, r := range s.permanentsWith(compile.Qualities(def.Battle)) {
		siege, p := s.chars(r).HasSubtype(def.Siege), s.protector(r)
		switch {
		case s.Counters(r, def.Defense) == 0:
			waits := siege && s.hasTriggered(r, func(a *node) bool { return a.Op != def.OpActivated })
			if !waits && s.allows(s.moving(r, def.Graveyard, ByRule, NoRef)) {
				s.d.actions = append(s.d.actions, stateAction{r, ruleNoDefense})
			}
		case slices.ContainsFunc(s.attacks, func(a attack) bool { return a.defender == r }):
		case siege && (p == NoPlayer || !(s.inGame &^ s.controller(r).Set()).Has(p)):
			s.d.actions = append(s.d.actions, stateAction{r, ruleNoProtector})
		}
	}
}
