package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// compiler turns one card's trees into nodes.
type compiler struct {
	db      *DB
	card    *def.Card
	recalls eventKinds
	err     error
	place
}

// place is where in the card the compiler is.
type place struct {
	face      *face
	printedOn FaceID
	printedAt uint8
	muted     bool
	targets   map[string]def.Var // each target slot gets a variable of its own, even if two modes use one name
}

const targetVar def.Var = 1 << 29

func (c *compiler) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// number gives a node its id.
func (c *compiler) number(n *node) *node {
	if len(c.face.nodes) >= 1<<nodeBits {
		c.fail(fmt.Errorf("more than %d parts", 1<<nodeBits-1))
	}
	n.id, n.printedOn, n.printedAt = nodeID(c.face.id)<<nodeBits|nodeID(len(c.face.nodes)), c.printedOn, c.printedAt
	c.face.nodes = append(c.face.nodes, n)
	return n
}

// abilities compiles a written ability to the abilities that it stands for, and gives its keyword if it is one.
func (c *compiler) abilities(written *def.Node) (def.Keywords, []*node) {
	if written.Op == def.OpSpellAbility {
		return 0, nil
	}
	keyword, trees := expand(written)
	nodes := make([]*node, len(trees))
	for i, tree := range trees {
		nodes[i] = c.compile(tree)
		nodes[i].keyword = keyword
		if keyword == def.Madness {
			nodes[i].walk(func(n *node) bool {
				n.keyword = keyword
				return true
			})
		}
		if keyword&(def.Crew|def.Saddle|def.Fabricate) != 0 {
			nodes[i].n = constant(written.Arg(def.RoleAmount))
		}
	}
	return keyword, nodes
}

func (c *compiler) compile(written *def.Node) *node {
	if written == nil {
		return nil
	}
	spec := &def.Specs[written.Op]
	outer := c.muted
	c.muted = outer || written.Flags&def.FlagMuted != 0
	n := c.number(&node{op: written.Op, n: written.N, flags: written.Flags, keyword: written.Keyword, text: written.Text, muted: c.muted, reads: opReads(written.Op)})
	if spec.Variadic {
		for _, item := range written.Args {
			n.items = append(n.items, c.compile(item))
			n.absorb(n.items[len(n.items)-1])
		}
	}
	if n.op == def.OpTarget {
		if c.targets == nil {
			c.targets = map[string]def.Var{}
		}
		c.targets[written.Arg(def.RoleAs).Text] = targetVar | def.Var(len(c.face.nodes))
	}
	for i, p := range spec.Params {
		if i >= len(written.Args) || written.Args[i] == nil {
			if !p.Optional {
				c.fail(fmt.Errorf("a %s node lacks its %s", spec.Name, p.Name))
				c.muted = outer
				return &node{op: def.OpList, ability: &ability{}}
			}
			continue
		}
		arg := c.argument(n, p, written.Args[i])
		if *n.slot(p.Role) = arg; p.Role == def.RoleCost {
			arg.tariff = tariffOf(arg)
		}
		n.absorb(arg)
	}
	c.muted = outer
	c.finish(n, written)
	return n
}

// absorb makes what is true of a part true of the whole.
func (n *node) absorb(part *node) {
	n.reads, n.copies, n.reshapes = n.reads|part.reads, n.copies || part.copies, n.reshapes || part.reshapes
}

func (c *compiler) argument(parent *node, p def.Param, written *def.Node) *node {
	switch {
	case p.Kind != def.KindAbility:
		return c.compile(written)
	case !p.List: // has and lose name a keyword
		n := c.compile(written)
		n.keyword = keywordOf(written)
		return n
	case parent.op != def.OpGain: // a token's or an emblem's abilities are compiled with its face
		return &node{op: def.OpList}
	}
	list := c.number(&node{op: def.OpList})
	for _, item := range written.Args {
		keyword, abilities := c.abilities(item)
		list.keyword |= keyword
		list.items = append(list.items, abilities...)
	}
	return list
}

// finish works out what follows from a node's arguments.
func (c *compiler) finish(n *node, written *def.Node) {
	if n.kinds, n.layers = patternKinds(n), changeLayer(n.op); n.layers != 0 {
		n.writes = changeWrites(n)
	}
	switch n.op {
	case def.OpMana:
		n.mana = &written.Mana
	case def.OpSubtype:
		n.value = uint32(c.db.subtype(n.text))
	case def.OpCounter:
		n.value = uint32(c.db.counter(n.text))
	case def.OpVar:
		v, isTarget := c.targets[n.text]
		if !isTarget {
			v = def.VarOf(n.text)
		}
		n.value = uint32(v)
		if !v.Linked() {
			n.reads |= readsLocal
		}
	case def.OpTimes, def.OpTotal, def.OpHappened:
		c.recalls |= n.event.kinds
	case def.OpActivated:
		if n.has(def.FlagBoast) {
			c.recalls |= EvAttack.set()
		}
	case def.OpAttachedTo:
		n.hosts = n.what
	case def.OpAnd:
		for _, term := range n.items {
			n.hosts = cmp.Or(n.hosts, term.hosts)
		}
	case def.OpShuffleIn:
		n.then = c.compile(listNode(def.New(def.OpShuffle, written.Arg(def.RoleWho))))
	case def.OpTokenOf:
		n.value = uint32(c.token(written))
	case def.OpCreateEmblem:
		n.value = uint32(c.extra(KindEmblem, &def.Face{Name: c.face.name + " Emblem"}, written.Arg(def.RoleBody)))
	case def.OpAffect, def.OpDefines:
		for _, change := range n.body.items {
			if n.op == def.OpDefines && change.op == def.OpBasePT {
				change.layers = layerDefineSize.set()
			}
			if n.layers, n.writes = n.layers|change.layers, n.writes|change.writes; change.list == nil && change.body == nil {
				n.tests |= change.reads // its amounts, or its player
			}
		}
		if n.what != nil {
			n.tests |= n.what.reads
		}
	}
	if n.sieve = sieveOf(n); n.op != def.OpVar || !c.holdsWord(n.text) {
		setRange(n)
	}
	if def.Specs[n.op].Kind&def.KindAbility != 0 || n.op == def.OpDelayed || n.op == def.OpReflexive || n.op == def.OpSpecialAction {
		analyze(n)
	}
	n.copies = n.copies || n.op == def.OpBecomeCopy
	n.reshapes = n.reshapes || n.op == def.OpSpendAs || n.op == def.OpAffect && n.what.op != def.OpThis && n.layers&(layerControl.set()|layerType.set()) != 0 ||
		n.op == def.OpGain && (n.body.keyword&def.Haste != 0 || slices.ContainsFunc(n.body.items, func(a *node) bool { return a.isMana }))
	if n.op == def.OpStatic || n.op == def.OpLasting {
		n.leaves = flatten(nil, n.body, nil)
	}
}

// holdsWord reports whether the card puts a color, a type or a name in a variable, which then describes objects instead of naming them.
func (c *compiler) holdsWord(name string) (holds bool) {
	for i := 0; c.card != nil && i < len(c.card.Faces); i++ {
		for _, a := range c.card.Faces[i].Abilities {
			a.Walk(func(n *def.Node) {
				holds = holds || def.OpChooseTrait <= n.Op && n.Op <= def.OpChooseName && n.Arg(def.RoleAs) != nil && n.Arg(def.RoleAs).Text == name
			})
		}
	}
	return holds
}

// flatten lists the statics of a block, each with the conditions of the while nodes around it.
func flatten(leaves []*node, block *node, guards []*node) []*node {
	for _, n := range block.items {
		if n.op == def.OpWhile {
			leaves = flatten(leaves, n.body, append(guards[:len(guards):len(guards)], n.cond))
			continue
		}
		n.guards = guards
		for _, guard := range guards {
			n.reads |= guard.reads
		}
		if n.op == def.OpAffect {
			for _, change := range n.body.items {
				change.guards = guards
				for _, guard := range guards {
					change.tests, n.tests = change.tests|guard.reads, n.tests|guard.reads
				}
			}
		}
		leaves = append(leaves, n)
	}
	return leaves
}

// setRange notes whether a selector says where its candidates are.
func setRange(n *node) {
	switch n.op {
	case def.OpAnd:
		for _, term := range n.items {
			if term.ranged && (n.lead == nil || isReference(term.op) && !isReference(n.lead.op)) {
				n.lead = term
			}
		}
		n.ranged = n.lead != nil
	case def.OpOr:
		for _, term := range n.items {
			n.ranged = n.ranged || term.ranged
		}
	case def.OpIn, def.OpPermanent, def.OpSpell, def.OpAbilityOf, def.OpAnyTarget:
		n.ranged = true
	default:
		n.ranged = isReference(n.op)
	}
}

// isReference reports whether a selector names its objects, instead of describing them.
func isReference(op def.Op) bool {
	return def.OpThis <= op && op <= def.OpTop || op == def.OpVar || op == def.OpDamageSource || op == def.OpAbove
}
