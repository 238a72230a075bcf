package probe

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// needs is what one ability asks of a position, as far as its tree shows. It only guides: what runs is up to the engine.
type needs struct {
	zone         def.Zone // where the ability works
	roles        []role
	helpers      [][]*profile // for each thing that it waits for, the cards that can bring that about
	numbers      []int32
	counters     []def.Counter
	designations []def.Designation
	life         bool
	commanders   bool
}

// A role is a part that an ability has for other objects.
type role struct {
	zone      def.Zone
	side      def.Op       // OpYou or OpOpponent, if it matters whose they are
	cast      [][]*profile // for each alternative, the cards or tokens that may fit
	faceDown  bool
	commander bool
}

// A reader finds the needs of abilities among a dealer's cards.
type reader struct {
	*dealer
	db     *engine.DB
	tokens []*profile
	knacks map[knack][]*profile
}

func newReader(db *engine.DB, d *dealer) *reader {
	r := &reader{dealer: d, db: db, knacks: map[knack][]*profile{}}
	for _, token := range db.Tokens() {
		r.tokens = append(r.tokens, &profile{card: token, printed: db.Printed(token)})
	}
	for _, p := range d.all {
		for _, k := range knacksOf(db.Definition(p.card)) {
			r.knacks[k] = append(r.knacks[k], p)
		}
	}
	return r
}

func (r *reader) read(face *def.Face, ability *def.Node) *needs {
	n, parts := &needs{zone: homeOf(face)}, def.Expanded(ability)
	if len(parts) > 0 && parts[0].Arg(def.RoleFrom) != nil {
		n.zone = def.Zone(parts[0].Arg(def.RoleFrom).N)
	}
	n.commanders = n.zone == def.Command
	if !face.Cost.Exists && n.zone == def.Stack {
		n.addHelpers(r.knacks[knack{op: def.OpCast}])
	}
	for _, part := range parts {
		part.Walk(func(node *def.Node) {
			n.note(node)
			r.addRoles(n, node)
			for _, k := range knacksFor(node) {
				n.addHelpers(r.knacks[k])
			}
		})
	}
	return n
}

func (n *needs) addHelpers(cards []*profile) {
	if len(cards) > 0 {
		n.helpers = append(n.helpers, cards)
	}
}

func (n *needs) note(node *def.Node) {
	switch node.Op {
	case def.OpNumber:
		if node.N > 1 {
			n.numbers = append(n.numbers, node.N)
		}
	case def.OpCounter:
		n.counters = append(n.counters, def.CounterOf(node.Text))
	case def.OpCostEnergy:
		n.counters = append(n.counters, def.Energy)
	case def.OpDesignation:
		n.designations = append(n.designations, def.Designation(node.N))
	case def.OpLife, def.OpCostLife:
		n.life = true
	case def.OpCommander, def.OpIdentityColors, def.OpCommanderCasts:
		n.commanders = true
	}
	n.commanders = n.commanders || node.Flags&def.FlagCommanderIdentity != 0
}

// addRoles takes note of each selector of a node that describes objects.
func (r *reader) addRoles(n *needs, owner *def.Node) {
	spec := &def.Specs[owner.Op]
	for i, param := range spec.Params {
		if spec.Variadic || param.Kind != def.KindSelector || owner.Args[i] == nil {
			continue
		}
		part, described := role{zone: def.Battlefield}, false
		if owner.Op == def.OpEnters || owner.Op == def.OpCostDiscard {
			part.zone = def.Hand
		}
		if who := owner.Arg(def.RoleWho); who != nil {
			part.side = who.Op
		}
		for _, terms := range alternatives(owner.Args[i]) {
			if cast := r.fitting(terms); len(cast) > 0 {
				part.cast = append(part.cast, cast)
			}
			for _, term := range terms {
				part.note(term)
				described = described || def.Specs[term.Op].Range != def.Names
			}
		}
		if described && len(part.cast) > 0 {
			n.roles = append(n.roles, part)
		}
	}
}

func (part *role) note(term *def.Node) {
	switch term.Op {
	case def.OpIn:
		part.zone = def.Zone(term.Arg(def.RoleFrom).N)
	case def.OpSpell:
		part.zone = def.Hand
	case def.OpFaceDown:
		part.faceDown = true
	case def.OpCommander:
		part.commander = true
	}
	if who := term.Arg(def.RoleWho); who != nil {
		part.side = who.Op
	}
}

// mostAlternatives bounds how many ways of fitting one selector are kept.
const mostAlternatives = 8

// alternatives writes a selector as lists of terms. An object fits if it fits every term of one list.
func alternatives(selector *def.Node) (lists [][]*def.Node) {
	switch selector.Op {
	case def.OpOr:
		for _, term := range selector.Args {
			lists = append(lists, alternatives(term)...)
		}
	case def.OpAnd:
		lists = [][]*def.Node{nil}
		for _, term := range selector.Args {
			var longer [][]*def.Node
			for _, tail := range alternatives(term) {
				for _, head := range lists {
					longer = append(longer, slices.Concat(head, tail))
				}
			}
			lists = longer[:min(len(longer), mostAlternatives)]
		}
	default:
		lists = [][]*def.Node{{selector}}
	}
	return lists
}

// fitting lists the cards, or the tokens, whose printed faces don't rule them out. Several roles may share the list.
func (r *reader) fitting(terms []*def.Node) []*profile {
	if slices.ContainsFunc(terms, func(term *def.Node) bool { return term.Op == def.OpToken }) {
		return slices.DeleteFunc(slices.Clone(r.tokens), func(p *profile) bool {
			return slices.ContainsFunc(terms, func(term *def.Node) bool {
				return term.Op == def.OpSubtype && !p.printed.HasSubtype(def.SubtypeOf(term.Text))
			})
		})
	}
	cards := r.all
	for _, term := range terms {
		if some, tells := r.having(term); tells {
			cards = shared(cards, some)
		}
	}
	return cards
}

// having lists the cards that fit one term, if a printed card tells that.
func (r *reader) having(term *def.Node) (cards []*profile, tells bool) {
	switch term.Op {
	case def.OpNamed, def.OpHas:
		return r.having(term.Args[0])
	case def.OpColor, def.OpType, def.OpSupertype, def.OpSubtype, def.OpKeyword, def.OpName:
		return r.matches(r.db, mentionOf(term)), true
	case def.OpAdventurer, def.OpFaceDown:
		return r.knacks[knack{op: term.Op}], true
	case def.OpWhere:
		if k, aimed := aimOf(term); aimed {
			return r.knacks[k], true
		}
	}
	return nil, false
}

// shared lists the cards that are in both lists, which are in the order of the dealer's.
func shared(a, b []*profile) (both []*profile) {
	if len(a) < len(b) {
		a, b = b, a
	}
	for _, p := range b {
		if _, found := slices.BinarySearchFunc(a, p, func(x, y *profile) int { return x.place - y.place }); found {
			both = append(both, p)
		}
	}
	if len(both) == len(b) {
		return b
	}
	return both
}
