package transcribe

import (
	"hash/maphash"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

var hashSeed = maphash.MakeSeed()

// fingerprint sums up what a scenario could check of a game. If exact, it also tells like objects apart, and so
// compares only games from one start.
func (w *Scribe) fingerprint(s *engine.State, exact bool) uint64 {
	type object struct {
		engine.Object
		place int
	}
	describe := func(r engine.Ref) engine.Object {
		if r == engine.NoRef {
			return engine.Object{}
		}
		o := engine.Inspect(s, w.db, r)
		if o.Face, o.Card = 0, 0; !exact { // several cards define a token of one name
			o.Ref, o.Identity, o.AttachedTo, o.Defender, o.Source, o.SourceIdentity = 0, 0, 0, 0, 0, 0
		}
		return o
	}
	sum := maphash.Comparable(hashSeed, now(s)) + maphash.Comparable(hashSeed, s.Result())
	if req := s.Pending(); req != nil {
		sum += maphash.Comparable(hashSeed, [...]int{int(req.Player), int(req.Reason), req.Piece, len(req.Options)})
	}
	for _, c := range s.Commanders() {
		c.Identity = 0
		sum += maphash.Comparable(hashSeed, c)
	}
	counters := func(r engine.Ref) (sum uint64) {
		for _, c := range s.AllCounters(r) {
			sum += maphash.Comparable(hashSeed, c)
		}
		return sum
	}
	for p := range engine.Player(s.Seats()) {
		sum += (maphash.Comparable(hashSeed, s.Pool(p)) + counters(p.Ref()) + uint64(s.Life(p))) * (2*uint64(p) + 3)
		for zone := def.Library; zone <= def.Command && (p == 0 || zone < def.Battlefield); zone++ {
			for place, r := range s.Zone(zone, p) {
				if zone == def.Battlefield || zone == def.Exile {
					place = 0
				}
				h := maphash.Comparable(hashSeed, object{describe(r), place}) + counters(r)
				if zone == def.Battlefield || zone == def.Stack {
					for _, related := range append(append(engine.Targets(s, w.db, r), engine.BlockedBy(s, r)...), engine.Inspect(s, w.db, r).AttachedTo) {
						h = maphash.Comparable(hashSeed, object{describe(related), int(h)})
					}
				}
				sum += h
			}
		}
	}
	return sum
}
