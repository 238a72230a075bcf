package engine

import "github.com/manaproof/manaproof/engine/def"

// nodeID names a node without a pointer: its face, and its index there. 0 is none.
type nodeID uint32

const nodeBits = 12

// node is a def.Node with its arguments laid out by role, and with what can be worked out about it beforehand.
type node struct {
	op       def.Op
	ranged   bool // a selector that says where to look, and so isn't confined to the battlefield
	sieve    sieve
	copies   bool // it makes something a copy
	reshapes bool // it could change what other permanents can do for mana
	muted    bool
	n        int32
	value    uint32 // a Subtype, Counter, Var or FaceID
	id       nodeID
	flags    def.Flags
	keyword  def.Keywords // the keyword that it is, or that it came from
	items    []*node
	then     *node // of shuffle-in, the block that shuffles
	lead     *node // of an And, the term that gives the candidates
	hosts    *node // of a selector for attachments, what they are attached to

	who, what, other, amount, second, cond, event, cost, until, from, to, word, list, as, body, orElse *node

	reads  facets     // what its value, or anything below it, depends on
	tests  facets     // of a continuous effect, what decides where it applies and what it does
	writes facets     // of a change or a continuous effect, what it can alter
	kinds  eventKinds // the events that it watches
	layers layerSet
	guards []*node // the conditions of the enclosing while nodes
	leaves []*node // of a static ability or a lasting effect, its statics without the while nodes
	mode   uint8   // of a target slot, the mode that it is in, from 1
	mana   *def.ManaCost
	tariff *tariff // of a list of costs
	text   string
	*ability

	printedOn FaceID
	printedAt uint8
}

// ability is what is worked out for a node that can be a spell, or an ability on the stack.
type ability struct {
	slots     []*node // its targets, in printed order
	modes     *node
	zone      def.Zone // where it works
	ordinal   int      // among the triggered abilities of its face, from 1
	makes     *node    // of a mana ability, the effect that adds the mana
	yields    []yield  // what that adds, unless an amount must be worked out
	needs     facets   // what decides whether it can be cast or activated, besides the board and its player's means
	bound     ceiling  // the most that those come to
	least     ceiling  // the least mana that its cost needs
	isMana    bool     // CR 605.1
	simple    bool     // a mana ability that only needs tapping, and only adds mana
	isLoyalty bool
	taps      bool // {T} is in its cost
	hasX      bool // X is in the cost listed in the ability
	openX     bool // X is chosen only as it resolves (CR 107.3f)
}

// held is an ability as one object has it.
type held struct {
	node    *node
	grantor Ref        // NoRef for an ability in the object's own text
	text    textChange // the grantor's
	stamp   uint32     // of the effect that granted it
}

func (s *State) node(id nodeID) *node {
	return s.db.faces[id>>nodeBits].nodes[id&(1<<nodeBits-1)]
}

// itemsOf lists the items of a list that may be missing.
func itemsOf(list *node) []*node {
	if list == nil {
		return nil
	}
	return list.items
}

func idOf(n *node) nodeID {
	if n == nil {
		return 0
	}
	return n.id
}

func (n *node) has(flags def.Flags) bool { return n.flags&flags != 0 }

func (n *node) variable() def.Var { return def.Var(n.value) }

// walk visits the node and all below it, until visit returns false for a branch.
func (n *node) walk(visit func(*node) bool) {
	if n == nil || !visit(n) {
		return
	}
	for role := def.RoleWho; role <= def.RoleElse; role++ {
		(*n.slot(role)).walk(visit)
	}
	for _, item := range n.items {
		item.walk(visit)
	}
}

func (n *node) slot(role def.Role) **node {
	return [...]**node{def.RoleWho: &n.who, def.RoleWhat: &n.what, def.RoleOther: &n.other, def.RoleAmount: &n.amount,
		def.RoleSecond: &n.second, def.RoleCond: &n.cond, def.RoleEvent: &n.event, def.RoleCost: &n.cost, def.RoleUntil: &n.until,
		def.RoleFrom: &n.from, def.RoleTo: &n.to, def.RoleWord: &n.word, def.RoleItems: &n.list, def.RoleAs: &n.as,
		def.RoleBody: &n.body, def.RoleElse: &n.orElse}[role]
}
