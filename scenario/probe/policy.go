package probe

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
)

// A policy answers for every player. Any legal answer can come up, but it leans towards those that get cards cast and
// that try what this game has not seen yet. It learns nothing from other games, so that each depends on its seed alone.
type policy struct {
	dice   *rand.Rand
	plain  *engine.RandomPlayer
	db     *engine.DB
	calm   bool // few attacks, and loyalty is saved up: the game lasts until there is much mana
	eager  bool // nearly all that can attack do
	staged []engine.Placement
	used   map[use]int
	choice engine.Choice
	sums   []int
}

// A use is a way to use a card.
type use struct {
	face engine.FaceID
	kind engine.OptionKind
	n    int32
}

// The weights of the options at priority.
const (
	landWeight    = 400
	novelWeight   = 120
	usualWeight   = 24
	manaWeight    = 1
	mainPassing   = 6
	otherPassing  = 160
	oftenUsed     = 24
	mulliganOneIn = 10
)

func (p *policy) reset(game *plan, db *engine.DB) {
	if p.used == nil {
		p.used = map[use]int{}
	}
	clear(p.used)
	p.dice, p.db, p.calm, p.plain = game.dice, db, game.calm, engine.NewRandomPlayer(game.dice.Uint64())
	if p.staged, p.eager = nil, false; game.start != nil {
		p.staged, p.eager = game.start.Objects, !p.calm && p.dice.IntN(2) == 0
	}
}

// foreseen finds the options that are the name, or a subtype, of a card that a staged game began with in a hand.
func (p *policy) foreseen(req *engine.Request) (found []int) {
	for _, o := range p.staged {
		printed := p.db.Printed(o.Face)
		if o.Zone != def.Hand {
			continue
		}
		if at := slices.IndexFunc(req.Options, func(option engine.Option) bool {
			return option.Kind == engine.OptName && engine.FaceID(option.N) == o.Face || option.Kind == engine.OptSubtype && printed.HasSubtype(def.Subtype(option.N))
		}); at >= 0 {
			found = append(found, at)
		}
	}
	return found
}

func (p *policy) only(option int) engine.Choice {
	p.choice = append(p.choice[:0], option)
	return p.choice
}

// A player concedes at one real choice in so many. The Requests in the middle of a spell or ability are few, and are
// where leaving is hardest to get right.
const (
	concedeOneIn        = 2_000
	concedeUnusualOneIn = 150
)

// move is choose, except that now and then a player concedes, if the game will go on without them. Half the time it is
// the one who is asked.
func (p *policy) move(s *engine.State, req *engine.Request) invariant.Move {
	odds, inGame := concedeUnusualOneIn, s.InGame()
	if req.Reason == engine.Priority {
		odds = concedeOneIn
	}
	if bits.OnesCount8(uint8(inGame)) > gamelog.LeastPlayers && !req.Forced() && p.dice.IntN(odds) == 0 {
		if other := engine.Player(p.dice.IntN(2 * s.Seats())); int(other) < s.Seats() && inGame.Has(other) {
			return invariant.Concession(other)
		}
		return invariant.Concession(req.Decider)
	}
	return invariant.Answer(p.choose(s, req))
}

// choose answers a Request. The Choice is valid until the next call.
func (p *policy) choose(s *engine.State, req *engine.Request) engine.Choice {
	count := len(req.Options)
	switch {
	case req.Forced():
	case req.Reason == engine.Priority:
		return p.only(p.act(s, req))
	case req.Reason == engine.MulliganKeep && p.dice.IntN(mulliganOneIn) == 0, req.Reason == engine.PayMana && p.dice.IntN(3) == 0:
		return p.only(p.dice.IntN(count))
	case req.Reason == engine.Name || req.Reason == engine.Type:
		if found := p.foreseen(req); len(found) > 0 {
			return p.only(oneOf(p.dice, found))
		}
	case req.Reason == engine.Attackers || req.Reason == engine.Blockers:
		if req.Options[0].Kind != engine.OptDone {
			return p.only(p.dice.IntN(count))
		}
		stop := 4 // in 16, at each pick
		if p.calm && req.Reason == engine.Attackers {
			stop = 13
		} else if p.eager && req.Reason == engine.Attackers {
			stop = 1
		}
		if p.dice.IntN(16) < stop {
			return p.only(0)
		}
		return p.only(1 + p.dice.IntN(count-1))
	}
	return p.plain.Choose(req)
}

func (p *policy) act(s *engine.State, req *engine.Request) int {
	total := 0
	p.sums = p.sums[:0]
	for i := range req.Options {
		total += p.weight(s, req.Player, &req.Options[i])
		p.sums = append(p.sums, total)
	}
	pick, roll := 0, p.dice.IntN(total)
	for p.sums[pick] <= roll {
		pick++
	}
	if o := &req.Options[pick]; o.Kind != engine.OptPass {
		p.used[p.useOf(s, o)]++
	}
	return pick
}

func (p *policy) useOf(s *engine.State, o *engine.Option) use {
	if o.Kind == engine.OptCast || o.Kind == engine.OptPlayLand {
		return use{face: engine.FaceID(o.N), kind: o.Kind}
	}
	return use{engine.Inspect(s, p.db, o.Object).Face, o.Kind, o.N}
}

func (p *policy) weight(s *engine.State, player engine.Player, o *engine.Option) int {
	switch o.Kind {
	case engine.OptPass:
		if s.Active() == player && def.MainPhases.Has(s.Step()) && len(s.Zone(def.Stack, 0)) == 0 {
			return mainPassing
		}
		return otherPassing
	case engine.OptPlayLand:
		return landWeight
	case engine.OptMana:
		return manaWeight
	}
	u := p.useOf(s, o)
	times := p.used[u]
	if p.calm && o.Kind == engine.OptActivate && s.Counters(o.Object, def.Loyalty) > 0 {
		switch int(o.N) {
		case 1:
			return usualWeight
		case len(engine.Abilities(s, p.db, o.Object)):
			return landWeight
		}
		return 1
	}
	switch {
	case times == 0:
		return novelWeight
	case o.Kind == engine.OptCast:
		return usualWeight
	}
	return max(1, usualWeight-times*usualWeight/oftenUsed)
}
