package engine

import (
	"cmp"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// How long a game may go with nobody making a real choice before it is searched for a loop, and before it is given up.
const (
	loopSearchAfter = 16
	idleBudget      = 20_000
)

// longestCount is how many events of one turn an ability is taken to be counting toward.
const longestCount = 1000

// classCount is how many there are of some tokens, effects or abilities that nothing tells apart.
type classCount struct {
	class def.Hasher
	n     int32
}

// checkForLoop notes one more thing that happened without anyone's making a real choice. If the game is where it was before,
// or differs only in ways that can never end the loop, it is in a loop of mandatory actions, and a draw (CR 104.4b).
func (s *State) checkForLoop() {
	if s.idle++; s.idle < loopSearchAfter {
		return
	}
	digest, classes := s.loopState()
	shrinks := !slices.EqualFunc(classes, s.loopClasses, func(now, then classCount) bool { return now.class == then.class && now.n >= then.n })
	for p := range s.seats {
		shrinks = shrinks || max(s.players[p].life, 0) < s.loopLife[p]
	}
	switch {
	case s.idle > loopSearchAfter && digest == s.loopDigest && !shrinks:
		s.drawGame(ByLoop)
	case s.idle > idleBudget:
		s.fault = faultBudget
	case s.idle&(s.idle-1) == 0: // doubling the wait finds a loop of any length
		s.loopDigest, s.loopClasses = digest, append(s.loopClasses[:0], classes...)
		for p := range s.seats {
			s.loopLife[p] = s.players[p].life
		}
	}
}

// loopState sums up what decides how a game goes on by itself, without the number of the turn or what tells an object
// from an earlier one just like it. Unless some ability looks at numbers, more life, energy or +1/+1 counters make no
// difference, and nor do more tokens, effects or abilities of a class that there already is: those are listed apart.
func (s *State) loopState() (digest uint64, classes []classCount) {
	exact := s.numbersWatched()
	var h def.Hasher
	note := func(countable bool, values ...uint64) {
		class := &h
		if countable && !exact {
			s.d.classes = append(s.d.classes, classCount{n: 1})
			class = &s.d.classes[len(s.d.classes)-1].class
		}
		for _, v := range values {
			class.Add(v)
		}
	}
	s.d.classes = s.d.classes[:0]
	note(false, s.rng+uint64(len(s.chances)), uint64(len(s.stepsAhead))<<16|uint64(s.step)<<8|uint64(s.active), uint64(len(s.unspent))<<32|uint64(len(s.extraTurns)), uint64(s.inGame))
	for i := range s.listsInUse() {
		for _, r := range s.zones[i] {
			o, c := s.live(r), s.chars(r)
			note(o.kind != KindCard, uint64(i), s.db.ByID[c.Face].NameHash, uint64(c.Keywords), uint64(c.Qualities()), uint64(len(s.abilitiesOf(r))),
				uint64(o.damage)<<32|uint64(o.status&(tapped|faceDown))<<8|uint64(o.controller))
		}
	}
	for p := range s.seats {
		if exact {
			note(false, uint64(s.players[p].life))
		}
	}
	for _, d := range s.designations {
		if o := s.live(d.on); o != nil {
			note(o.kind == KindToken, uint64(d.Kind)<<32|uint64(d.N), uint64(o.controller))
		}
	}
	for _, c := range s.counters {
		if o := s.live(c.on); o != nil && (exact || c.kind != def.Energy && c.kind != def.PlusOne) {
			note(o.kind == KindToken, uint64(c.kind)<<32|uint64(c.n))
		}
	}
	for i := range s.effects {
		fx := &s.effects[i] // ever less toughness would end it
		note(fx.b >= 0 && fx.a >= 0, uint64(fx.node)<<32|uint64(uint32(fx.a)))
	}
	for i := range s.stack {
		note(i < len(s.stack)-1, uint64(s.stack[i].scope.ability))
	}
	for i := range s.waitlist {
		note(true, uint64(s.waitlist[i].scope.ability), 1)
	}
	if slices.ContainsFunc(s.d.triggers, func(r active) bool { return r.node.Reads&def.DepHistory != 0 }) { // one may be counting
		note(false, uint64(min(len(s.history), longestCount)))
	}
	return uint64(h), tally(s.d.classes)
}

// tally sorts a list, and makes one entry of each class.
func tally(list []classCount) []classCount {
	slices.SortFunc(list, func(a, b classCount) int { return cmp.Compare(a.class, b.class) })
	counted := list[:0]
	for _, c := range list {
		if n := len(counted); n > 0 && counted[n-1].class == c.class {
			counted[n-1].n++
		} else {
			counted = append(counted, c)
		}
	}
	return counted
}

// numbersWatched reports whether some ability at work depends on life, counters, size or a count, or could use one up.
func (s *State) numbersWatched() bool {
	const numbers = def.DepPlayers | def.ReadsSize | def.ReadsNumbers
	s.fresh()
	watches := func(r active) bool { return r.node.Reads&(numbers|def.SpendsTotals) != 0 }
	return (s.d.reads|s.d.sizeReads|s.d.starReads)&numbers != 0 || slices.ContainsFunc(s.d.triggers, watches) || slices.ContainsFunc(s.d.replacements, watches) ||
		slices.ContainsFunc(s.d.used, func(op def.Op) bool { return slices.ContainsFunc(s.d.statics[op], watches) })
}

// ordersLikeTriggers reports whether a Request only orders triggers of one ability, which is no way to stop a loop.
func (s *State) ordersLikeTriggers(r *Request) bool {
	return r.Reason == OrderTriggers && !slices.ContainsFunc(r.Options, func(o Option) bool {
		return s.waitlist[o.N].scope.ability != s.waitlist[r.Options[0].N].scope.ability
	})
}
