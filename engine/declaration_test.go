package engine

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/internal/testkit"
)

// judge scores a set of pairs the slow way: the requirements that it meets, or -1 if it breaks a restriction.
func judge(d *declaration, set int) int32 {
	var met int32
	used, members, needy := map[int]int32{}, map[int]int{}, map[int]bool{}
	for i, p := range d.pairs {
		if set&(1<<i) == 0 {
			continue
		}
		if used[p.by]++; used[p.by] == 1 {
			met += d.actors[p.by].weight
		}
		met += p.weight
		members[p.group]++
		needy[p.group] = needy[p.group] || p.needy
	}
	for by, count := range used {
		if count > d.actors[by].room {
			return -1
		}
	}
	for group, count := range members {
		if count == 1 && needy[group] {
			return -1
		}
	}
	return met
}

func drawDeclaration(t *rapid.T) *declaration {
	d, groups := new(declaration), rapid.IntRange(1, 3).Draw(t, "groups")
	menace := rapid.SliceOfN(rapid.Bool(), groups, groups).Draw(t, "menace")
	rarely := rapid.SampledFrom([]int32{0, 0, 0, 1, 2})
	d.reset(groups)
	for a := range rapid.IntRange(1, 4).Draw(t, "actors") {
		for g := range groups {
			if rapid.IntRange(0, 3).Draw(t, "possible") > 0 {
				needy := menace[g] && (groups > 1 || rapid.Bool().Draw(t, "not alone"))
				d.addPair(pair{pairing: pairing{Ref(a), Ref(g)}, group: g, needy: needy, weight: rarely.Draw(t, "lure")})
			}
		}
		d.addActor(actor{room: 1 + rarely.Draw(t, "room"), weight: rarely.Draw(t, "must")})
	}
	return d
}

func TestDeclarationsAgreeWithBruteForce(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		d := drawDeclaration(t)
		scores, best := make([]int32, 1<<len(d.pairs)), int32(0)
		for set := range scores {
			scores[set] = judge(d, set)
			best = max(best, scores[set])
		}
		if d.solve(); d.best != best {
			t.Fatalf("%d requirements must be met, not %d", best, d.best)
		}
		for picked, missing := 0, best; ; {
			if done := missing <= 0 && d.lonely == 0; done != (scores[picked] == best) {
				t.Fatalf("stopping at %b is offered: %v", picked, done)
			}
			var offered []int
			for i := range d.pairs {
				with, legal := picked|1<<i, false
				for set, score := range scores {
					legal = legal || with != picked && set&with == with && score == best
				}
				if got := d.open(i) && d.leadsSomewhere(i, missing); got != legal {
					t.Fatalf("after %b, pair %d is offered: %v", picked, i, got)
				}
				if legal {
					offered = append(offered, i)
				}
			}
			if len(offered) == 0 {
				return
			}
			next := rapid.SampledFrom(offered).Draw(t, "pick")
			picked, missing = picked|1<<next, missing-d.toggle(next)
		}
	})
}
