package suggest

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/mutant"
	"github.com/manaproof/manaproof/scenario/play"
)

// A quarry is a mutant that the search is after.
type quarry struct {
	*mutant.Mutant
	variant play.Variant
	hunts   int // the plans that have been made for it
	escapes int // how often it seemed caught, and no scenario came of it

	studied   bool
	focus     *reading // the card's ability that it changes
	own       *reading // its version of that, or the same if it has none
	changed   []*role  // the roles that differ between the two, in pairs
	witnesses []*prop  // what fits one of those and not the other
}

// study finds what a mutant changes, and the props that could show it.
func (h *hunt) study(q *quarry) {
	if q.studied {
		return
	}
	q.studied, q.focus = true, h.changedAbility(q.Card)
	q.own = q.focus
	face := q.focus.face
	if q.focus.ability == nil || len(q.Card.Faces[face].Abilities) != len(h.card.Faces[face].Abilities) {
		return
	}
	q.own = read(q.Card, face, q.focus.index)
	// A filter that holds the changed one differs too, and comes before it.
	const deepest = 2
	right, wrong := apart(q.focus.roles, q.own.roles), apart(q.own.roles, q.focus.roles)
	for i := range min(max(len(right), len(wrong)), deepest) {
		switch {
		case i >= len(right):
			h.contrastRoles(q, wrong[i].unfiltered(), wrong[i])
		case i >= len(wrong):
			h.contrastRoles(q, right[i], right[i].unfiltered())
		default:
			h.contrastRoles(q, right[i], wrong[i])
		}
	}
}

// contrastRoles notes a role of the card and the mutant's version of it, with the props that fit only one.
func (h *hunt) contrastRoles(q *quarry, right, wrong *role) {
	pair := [...]*role{right, wrong}
	q.changed = append(q.changed, right, wrong)
	for i, r := range pair {
		other := pair[1-i]
		for _, part := range alternatives(r.selector) {
			found := h.shelf.find(part, 1, func(p *prop) bool {
				return r.admits(p) && p.fit(part) != misfit && p.fit(other.selector) == misfit && p.maker != h.card.Faces[0].Name
			})
			q.witnesses = append(q.witnesses, sample(found)...)
		}
	}
}

// apart lists the roles of one list that the other has less often.
func apart(roles, others []*role) (found []*role) {
	others = slices.Clone(others)
	for _, r := range roles {
		key := r.key()
		i := slices.IndexFunc(others, func(other *role) bool { return other.key() == key })
		if i < 0 {
			found = append(found, r)
		} else {
			others = slices.Delete(others, i, i+1)
		}
	}
	return found
}

// sample keeps the first props of each combination of card types.
func sample(props []*prop) (kept []*prop) {
	const ofEach = 3
	seen := map[def.Types]int{}
	for _, p := range props {
		if seen[p.face.Types]++; seen[p.face.Types] <= ofEach {
			kept = append(kept, p)
		}
	}
	return kept
}

// changedAbility is the reading of the ability that a mutant lacks, or an empty one if only its header differs.
func (h *hunt) changedAbility(wrong *def.Card) *reading {
	for _, r := range h.readings {
		if !slices.Contains(wrong.Faces[r.face].Abilities, r.ability) {
			return r
		}
	}
	for f := range h.card.Faces {
		if a, b := &h.card.Faces[f], &wrong.Faces[f]; len(a.Abilities) != len(b.Abilities) || a.Cost != b.Cost || a.Power != b.Power ||
			a.Toughness != b.Toughness || a.Types != b.Types || !slices.Equal(a.Subtypes, b.Subtypes) {
			return &reading{face: f}
		}
	}
	return &reading{}
}

// mostDamage is the greatest number of an ability that deals damage or changes a size, or 0. A creature that is to show
// the exact amount must survive it.
func (h *hunt) mostDamage() (most int32) {
	for _, r := range h.readings {
		if r.has(def.OpDamage, def.OpBoost, def.OpPutCounters) && len(r.numbers) > 0 {
			most = max(most, slices.Max(r.numbers))
		}
	}
	return most
}

// fitting lists, for each alternative of a role, the props that can play it.
func (h *hunt) fitting(r *role) [][]*prop {
	if lists, ok := h.casts[r]; ok {
		return lists
	}
	var lists [][]*prop
	wanted := 2
	if r.wantsVariety() {
		wanted = 6
	}
	for _, part := range alternatives(r.selector) {
		found := h.shelf.find(part, wanted, func(p *prop) bool {
			return r.admits(p) && p.fit(part) != misfit && p.maker != h.card.Faces[0].Name
		})
		if least := h.mostDamage(); least > 0 && r.zone == def.Battlefield && len(found) > 0 && found[0].is(def.Creature) {
			sturdy := h.shelf.find(part, 1, func(p *prop) bool {
				return p.is(def.Creature) && p.face.Toughness.Value > least && p.fit(part) != misfit
			})
			found = slices.Insert(found, 1, sturdy[:min(len(sturdy), 1)]...)
		}
		part.Walk(func(n *def.Node) {
			if n.Op == def.OpName && h.shelf.card(n.Text) != nil {
				found = append(found, h.shelf.card(n.Text))
			}
		})
		if len(found) > 0 {
			lists = append(lists, found)
		}
	}
	h.casts[r] = lists
	return lists
}
