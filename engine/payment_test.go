package engine_test

import (
	"slices"
	"testing"

	"github.com/manaproof/manaproof/cardkit/syntax"

	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/testkit"
)

var manaSources = []string{"Forest", "Island", "Mountain", "Taiga", "Sol Ring", "Birds of Paradise", "Black Lotus", "Prophetic Prism",
	"Celestial Prism", "Urn of Godfire", "Ashnod's Altar", "Grizzly Bears", "Mana Flare", "Gauntlet of Might", "Basalt Monolith", "Sunglasses of Urza", "Plains",
	"Drum", "Charged", "Signet", "Gate", "Trinket", "Works", "Elder", "Reflection", "Cannibal", "Llanowar Elves", "Lens", "Leaf"}

// oddSources have costs that no shipped source has.
const oddSources = `
CARD Drum
TYPE Artifact
ACTIVATED [{T}, tap(creature)]
  add-any-color you, 1
END
CARD Charged
TYPE Artifact
ACTIVATED life(9)
  add-mana you, {U}
END
CARD Lens
TYPE Artifact
ACTIVATED {2}
  add-mana you, [{U}, {R}]
END
CARD Leaf
TYPE Artifact
ACTIVATED {G}
  add-mana you, [{U}, {G}]
END
CARD Signet
TYPE Artifact
ACTIVATED [{1}, {T}]
  add-mana you, {U}{R}
END
CARD Gate
TYPE Land
ACTIVATED [{R/G}, {T}]
  add-mana you, [{R}{R}, {R}{G}, {G}{G}]
END
CARD Trinket
TYPE Artifact
ACTIVATED [{T}, sacrifice(this)]
  add-mana you, [{U}, {R}]
END
CARD Works
TYPE Artifact
ACTIVATED sacrifice(artifact)
  add-mana you, {C}{C}
END
CARD Elder
TYPE Creature
PT 1/1
STATIC
  affect creature & controlled-by(you)
    gain
      activated {T}
        add-mana you, {G}
END
CARD Reflection
TYPE Artifact
STATIC
  change-amount tapped-for-mana(land, by: you), that-much * 2
END
CARD Cannibal
TYPE Creature
PT 1/1
ACTIVATED sacrifice(creature & !this)
  add-mana you, {R}
END
`

// byHand reports whether activating mana abilities at priority, in some order, can fill the pool with the cost.
// It never looks ahead, so it is independent of the search that decides what is offered.
func byHand(t *testing.T, s *engine.State, db *engine.DB, cost def.ManaCost, seen map[[2]uint64]bool) bool {
	req := s.Pending()
	if req.Reason == engine.Priority {
		pool, key := s.Pool(0), [2]uint64{engine.Digest(s, db)}
		key[1] = uint64(s.Life(0))
		for _, n := range pool {
			key[1] = key[1]*64 + uint64(n)
		}
		if seen[key] {
			return false
		}
		seen[key] = true
		if pays(s, db, pool, cost) {
			return true
		}
	}
	for i, o := range req.Options {
		if req.Reason == engine.Priority && o.Kind != engine.OptMana || req.Reason == engine.PayMana && o.Kind != engine.OptPayPool && o.Kind != engine.OptSpend {
			continue
		}
		next := s.Clone()
		if advance(t, next, db, engine.Choice{i}); byHand(t, next, db, cost, seen) {
			return true
		}
	}
	return false
}

func pays(s *engine.State, db *engine.DB, pool def.Mana, cost def.ManaCost) bool {
	total := pool.Total()
	if slices.ContainsFunc(s.Zone(def.Battlefield, 0), func(r engine.Ref) bool { return engine.Inspect(s, db, r).Name == "Sunglasses of Urza" }) {
		pool[def.Red] += pool[def.White] // no cost here has white in it
	}
	for kind, n := range pool {
		if n < int32(cost.Pips[kind]) {
			return false
		}
	}
	return total >= cost.Value(0)
}

func TestASpellIsOfferedExactlyWhenManaCanBeRaisedByHand(t *testing.T) {
	var odd []*def.Card
	for _, block := range syntax.Parse("odd.cards", oddSources, 1).Blocks {
		odd = append(odd, block.Card)
	}
	base, err := builtinDB(t).With(odd...)
	if err != nil {
		t.Fatal(err)
	}
	testkit.Check(t, func(rt *rapid.T) {
		cost := def.ManaCost{Exists: true, Generic: rapid.Int32Range(0, 4).Draw(rt, "generic")}
		for _, kind := range []def.ManaType{def.Blue, def.Red, def.Green} {
			cost.Pips[kind] = rapid.SampledFrom([]int16{0, 0, 1, 2}).Draw(rt, kind.String())
		}
		db, err := base.With(&def.Card{Faces: []def.Face{{Name: "Bill", Cost: cost, Types: def.Sorcery}}})
		if err != nil {
			rt.Fatal(err)
		}
		pos := engine.Position{Turn: 3, Step: def.StepPrecombatMain, Players: []engine.PlayerPosition{{Life: 20}, {Life: 20}},
			Objects: []engine.Placement{{Face: lookup(t, db, "Bill"), Zone: def.Hand}}}
		for _, name := range rapid.SliceOfN(rapid.SampledFrom(manaSources), 2, 5).Draw(rt, "sources") {
			pos.Objects = append(pos.Objects, engine.Placement{Face: lookup(t, db, name), Zone: def.Battlefield})
		}
		s := new(engine.State)
		if err := engine.SetPosition(s, db, &pos); err != nil {
			rt.Fatal(err)
		}
		req := advance(t, s, db, nil)
		cast := slices.IndexFunc(req.Options, func(o engine.Option) bool { return o.Kind == engine.OptCast })
		if possible := byHand(t, s, db, cost, map[[2]uint64]bool{}); possible != (cast >= 0) {
			rt.Fatalf("it can be paid by hand: %v, but it is offered: %v", possible, cast >= 0)
		}
		// Whatever is picked on the way, the payment must go through.
		for pick := cast; pick >= 0; {
			if req = advance(t, s, db, engine.Choice{pick}); req.Reason == engine.Priority {
				break
			}
			pick = rapid.IntRange(0, len(req.Options)-1).Draw(rt, req.Reason.String())
		}
		if cast >= 0 && len(s.Zone(def.Stack, 0)) != 1 {
			rt.Fatal("the payment came to a dead end")
		}
	})
}
