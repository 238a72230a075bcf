package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// PositionOf describes a game as a Position, and gives the object behind each Placement. It is exact if the game
// would play on the same from there: the active player has priority with an empty stack, and there is no combat,
// lasting effect, remembered choice or other past that a Position can't state.
func PositionOf(s *State, db *DB) (pos Position, objects []Ref, exact bool) {
	s.use(db)
	pos = Position{Turn: s.turn, Active: s.active, Step: s.step, Seed: s.rng, Commander: s.commanderGame, Players: make([]PlayerPosition, s.seats)}
	exact = s.waiting && s.question.Reason == Priority && s.priority == s.active && s.passed == 0 && s.step != def.StepCleanup &&
		len(s.stepsAhead)+len(s.castChoices)+len(s.gameCasts) == 0 && !s.adventures &&
		s.inOrder == s.active && !s.attacked && len(s.soulbonds)+len(s.stack)+len(s.effects)+len(s.extraTurns) == 0 &&
		!slices.ContainsFunc(s.history, func(ev event) bool { return ev.kind != EvPlayLand }) &&
		!slices.ContainsFunc(s.memory, func(b binding) bool { return b.name.Linked() && s.live(Ref(b.key)) != nil }) &&
		!slices.ContainsFunc(s.unspent, func(m unspentMana) bool { return m.only != 0 || m.lasts })
	pos.Daytime, exact = s.daytime, exact && len(s.phased)+len(s.components) == 0 && !slices.ContainsFunc(s.players[:], func(p player) bool { return p.spells != [2]int32{} })
	objects = slices.Clone(s.battlefield())
	slices.SortStableFunc(objects, func(a, b Ref) int { return int(s.live(a).stamp) - int(s.live(b).stamp) })
	for p := range s.seats {
		pos.Players[p] = PlayerPosition{Life: s.players[p].life, LandsPlayed: s.players[p].landsPlayed, Loss: s.result.Losses[p], Mana: s.Pool(p), Designations: s.Designations(p.Ref()),
			Energy: s.Counters(p.Ref(), def.Energy), Poison: s.Counters(p.Ref(), def.Poison)}
		for _, c := range s.AllCounters(p.Ref()) {
			if c.Kind != def.Energy && c.Kind != def.Poison {
				pos.Players[p].Counters = append(pos.Players[p].Counters, c)
			}
		}
		objects = slices.Concat(objects, s.hand(p), *s.zone(def.Graveyard, p), *s.zone(def.Sideboard, p), s.top(p, MaxAmount))
	}
	objects = slices.Concat(objects, *s.zone(def.Exile, 0), *s.zone(def.Command, 0))
	objects = slices.DeleteFunc(objects, func(r Ref) bool { return s.preparer(r) != NoRef || s.isDungeon(r) }) // a designation brings each back
	for _, r := range objects {
		o := s.live(r)
		exact = exact && o.status&(faceDown|flipped|saddled) == 0 && !o.host.IsPlayer()
		exact = exact && (o.zone == def.Battlefield || s.designationSet(r) == 0)
		pos.Objects = append(pos.Objects, Placement{Face: o.face, Zone: o.zone, Owner: o.owner, Controller: o.base, Tapped: o.status&tapped != 0,
			SummoningSick: o.status&arrived != 0, Damage: o.damage, Counters: s.AllCounters(r), Designations: s.Designations(r), AttachedTo: Identity(slices.Index(objects, o.host) + 1)})
	}
	for _, c := range s.commanders {
		if at := slices.IndexFunc(objects, func(r Ref) bool { return s.live(r).identity == c.Identity }); at >= 0 {
			c.Identity = Identity(at + 1)
			pos.Commanders = append(pos.Commanders, c.Commander)
		}
	}
	return pos, objects, exact
}
