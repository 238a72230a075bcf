package suggest

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// A world is a permanent that bends a rule for the whole game, so that a term which seems to go without saying no longer does.
type world struct {
	name  string
	suits func(q *quarry) bool
}

var worlds = []world{
	{"Maskwood Nexus", func(q *quarry) bool { return q.focus.count(isCreatureType) > 0 || q.focus.has(def.OpPartySize) }},
	{"Mycosynth Lattice", func(q *quarry) bool { return q.regroups() && q.focus.speaksOf(def.Artifact) }},
	{"Enchanted Evening", func(q *quarry) bool { return q.regroups() && q.focus.speaksOf(def.Enchantment) }},
	{"Ashaya, Soul of the Wild", func(q *quarry) bool { return q.regroups() && q.focus.speaksOf(def.Land) }},
	{"Opalescence", func(q *quarry) bool { return q.needsBody(def.Enchantment) }},
	{"March of the Machines", func(q *quarry) bool { return q.needsBody(def.Artifact) }},
	{"Living Plane", func(q *quarry) bool { return q.needsBody(def.Land) }},
	{"Rest in Peace", func(q *quarry) bool {
		return q.focus.has(def.OpBecame, def.OpDestroy, def.OpMill, def.OpMove, def.OpDiscard) && q.own.count(isGraveyard) < q.focus.count(isGraveyard)
	}},
	{"Platinum Emperion", func(q *quarry) bool { return q.loses(def.OpCostLife) }},
	{"Seedborn Muse", func(q *quarry) bool { return q.focus.has(def.OpBecomesUntapped) && q.focus.has(def.OpDuringNext) }},
	{"Chance Encounter", func(q *quarry) bool { return q.focus.has(def.OpFlipCoin) }},
	{"Omniscience", func(q *quarry) bool { return q.focus.has(def.OpTapped, def.OpManaSpent) && q.focus.isAboutArriving() }},
}

// worldlessPlans is how many plans a mutant gets before worlds are tried.
const worldlessPlans = 25

func (p *planner) tryWorlds() {
	for _, w := range worlds {
		if p.q.hunts > worldlessPlans && w.suits(p.q) && p.odds(25) {
			p.place(pick(p.dice, alice, alice, alice, p.anyone()), w.name)
		}
	}
}

func isCreatureType(n *def.Node) bool {
	return n.Op == def.OpSubtype && def.SubtypeOf(n.Text).Class() == def.CreatureType
}

func (r *reading) speaksOf(types def.Types) bool {
	return slices.ContainsFunc(r.nodes, func(n *def.Node) bool { return n.Op == def.OpType && def.Types(n.N)&types != 0 })
}

// regroups reports whether the mutant changes a filter, which may show only on an object of two types.
func (q *quarry) regroups() bool { return len(q.changed) > 0 }

// needsBody reports whether the card has this type, and the mutant may show only once it is a creature too.
func (q *quarry) needsBody(types def.Types) bool {
	own := q.Card.Faces[q.focus.face].Types
	return own&types != 0 && own&def.Creature == 0 && q.focus.has(def.OpOther) && q.regroups()
}
