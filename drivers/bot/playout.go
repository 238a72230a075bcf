package bot

import (
	"math"
	"math/bits"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// A playout stops after this turn and one more for each player, which lets each attack once after the plan.
const mostRequests = 150 // for each player

// playOut follows a plan, plays on, and is the seat's chance of winning from there.
func playOut(s *engine.State, db *engine.DB, seat engine.Player, p plan, seed uint64) float64 {
	players := bits.OnesCount8(uint8(s.InGame()))
	dice, req, end := engine.NewRandomPlayer(seed), s.Pending(), s.Turn()+1+int32(players)
	var err error
	for n := 0; req != nil && err == nil && s.Turn() < end && n < mostRequests*players && s.InGame().Has(seat); n++ {
		var choice engine.Choice
		switch {
		case n < len(p):
			choice = p[n]
		case req.Reason == engine.Priority:
			choice = engine.Choice{develop(s, db, req)}
		default:
			choice = dice.Choose(req)
		}
		req, err = engine.Advance(s, db, choice)
	}
	switch result := s.Result(); {
	case err != nil:
		return 0
	case !result.Over() && s.InGame().Has(seat):
		own, odds := worth(s, db, seat), 1.0
		for p := range engine.Player(s.Seats()) {
			if p != seat && s.InGame().Has(p) {
				odds += math.Exp((worth(s, db, p) - own) / decisiveLead)
			}
		}
		return 1 / odds
	case result.Over() && result.Winner == engine.NoPlayer:
		return 1 / float64(players)
	case result.Over() && result.Winner == seat:
		return 1 + float64(end-s.Turn())*haste
	}
	return -float64(end-s.Turn()) * haste
}

// develop plays a land, or else casts the dearest creature, or else passes. Other cards are kept, and count in hand.
func develop(s *engine.State, db *engine.DB, req *engine.Request) (best int) {
	if s.Active() != req.Player {
		return 0
	}
	dearest := int32(-1)
	for i, o := range req.Options {
		switch o.Kind {
		case engine.OptPlayLand:
			return i
		case engine.OptCast:
			if printed := db.Printed(engine.FaceID(o.N)); printed.Is(def.Creature) && printed.ManaValue > dearest {
				best, dearest = i, printed.ManaValue
			}
		}
	}
	return best
}

// What things are worth, in points.
const (
	decisiveLead = 14.0
	haste        = 0.01 // of a win, for each turn that it comes sooner
	lifeWorth    = 6.0  // times the square root, since the last points matter most
	cardWorth    = 1.5
	bodyWorth    = 1.5
	powerWorth   = 1.0
	otherWorth   = 0.5 // of toughness, evasion, and the mana value of what is no creature
)

func worth(s *engine.State, db *engine.DB, p engine.Player) float64 {
	life := min(s.Life(p), 2*(10-s.Counters(p.Ref(), def.Poison)), 4*int32(len(s.Zone(def.Library, p)))+1)
	total := lifeWorth*math.Sqrt(float64(max(life, 0))) + cardWorth*float64(len(s.Zone(def.Hand, p)))
	for _, r := range s.Zone(def.Battlefield, 0) {
		switch o := engine.Inspect(s, db, r); {
		case o.Controller != p:
		case o.Is(def.Creature):
			power := float64(max(o.Power, 0))
			if total += bodyWorth + powerWorth*power + otherWorth*float64(o.Toughness); o.Has(def.Flying | def.Fear | def.Menace) {
				total += otherWorth * power
			}
		case o.AttachedTo != engine.NoRef:
			total += cardWorth // the rest shows in what it is attached to
		default:
			total += cardWorth + otherWorth*float64(1+o.ManaValue)
		}
	}
	return total
}
