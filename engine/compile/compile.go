package compile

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
	recalls def.EventKinds
	err     error
	place
}

// place is where in the card the compiler is.
type place struct {
	face      *Face
	printedOn FaceID
	printedAt uint8
	muted     bool
	targets   map[string]def.Var // each target slot gets a variable of its own, even if two modes use one name
}

const TargetVar def.Var = 1 << 29

func (c *compiler) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// number gives a node its id.
func (c *compiler) number(n *Node) *Node {
	if len(c.face.Nodes) >= 1<<NodeBits {
		c.fail(fmt.Errorf("more than %d parts", 1<<NodeBits-1))
	}
	n.ID, n.PrintedOn, n.PrintedAt = NodeID(c.face.ID)<<NodeBits|NodeID(len(c.face.Nodes)), c.printedOn, c.printedAt
	c.face.Nodes = append(c.face.Nodes, n)
	return n
}

// abilities compiles a written ability to the abilities that it stands for, and gives its keyword if it is one.
func (c *compiler) abilities(written *def.Node) (def.Keywords, []*Node) {
	if written.Op == def.OpSpellAbility {
		return 0, nil
	}
	keyword, trees := expand(written)
	nodes := make([]*Node, len(trees))
	for i, tree := range trees {
		nodes[i] = c.compile(tree)
		nodes[i].Keyword = keyword
		if keyword == def.Madness {
			nodes[i].Walk(func(n *Node) bool {
				n.Keyword = keyword
				return true
			})
		}
		if keyword&(def.Crew|def.Saddle|def.Fabricate) != 0 {
			nodes[i].N = constant(written.Arg(def.RoleAmount))
		}
	}
	return keyword, nodes
}

func (c *compiler) compile(written *def.Node) *Node {
	if written == nil {
		return nil
	}
	spec := &def.Specs[written.Op]
	outer := c.muted
	c.muted = outer || written.Flags&def.FlagMuted != 0
	n := c.number(&Node{Op: written.Op, N: written.N, Flags: written.Flags, Keyword: written.Keyword, Text: written.Text, Muted: c.muted, Reads: def.OpReads(written.Op)})
	if spec.Variadic {
		for _, item := range written.Args {
			n.Items = append(n.Items, c.compile(item))
			n.absorb(n.Items[len(n.Items)-1])
		}
	}
	if n.Op == def.OpTarget {
		if c.targets == nil {
			c.targets = map[string]def.Var{}
		}
		c.targets[written.Arg(def.RoleAs).Text] = TargetVar | def.Var(len(c.face.Nodes))
	}
	for i, p := range spec.Params {
		if i >= len(written.Args) || written.Args[i] == nil {
			if !p.Optional {
				c.fail(fmt.Errorf("a %s node lacks its %s", spec.Name, p.Name))
				c.muted = outer
				return &Node{Op: def.OpList, ability: &ability{}}
			}
			continue
		}
		arg := c.argument(n, p, written.Args[i])
		if *n.slot(p.Role) = arg; p.Role == def.RoleCost {
			arg.Costs = costListOf(arg)
		}
		n.absorb(arg)
	}
	c.muted = outer
	c.finish(n, written)
	return n
}

// absorb makes what is true of a part true of the whole.
func (n *Node) absorb(part *Node) {
	n.Reads, n.Copies, n.BearsOnMana = n.Reads|part.Reads, n.Copies || part.Copies, n.BearsOnMana || part.BearsOnMana
}

func (c *compiler) argument(parent *Node, p def.Param, written *def.Node) *Node {
	switch {
	case p.Kind != def.KindAbility:
		return c.compile(written)
	case !p.List: // has and lose name a keyword
		n := c.compile(written)
		n.Keyword = keywordOf(written)
		return n
	case parent.Op != def.OpGain: // a token's or an emblem's abilities are compiled with its face
		return &Node{Op: def.OpList}
	}
	list := c.number(&Node{Op: def.OpList})
	for _, item := range written.Args {
		keyword, abilities := c.abilities(item)
		list.Keyword |= keyword
		list.Items = append(list.Items, abilities...)
	}
	return list
}

// finish works out what follows from a node's arguments.
func (c *compiler) finish(n *Node, written *def.Node) {
	if n.Events, n.Layers = patternKinds(n), def.ChangeLayer(n.Op); n.Layers != 0 {
		n.Writes = changeWrites(n)
	}
	switch n.Op {
	case def.OpMana:
		n.mana = &written.Mana
	case def.OpSubtype:
		n.Value = uint32(c.db.subtype(n.Text))
	case def.OpCounter:
		n.Value = uint32(c.db.counter(n.Text))
	case def.OpVar:
		v, isTarget := c.targets[n.Text]
		if !isTarget {
			v = def.VarOf(n.Text)
		}
		n.Value = uint32(v)
		if !v.Linked() {
			n.Reads |= def.ReadsLocal
		}
	case def.OpTimes, def.OpTotal, def.OpHappened:
		c.recalls |= n.Event.Events
	case def.OpActivated:
		if n.Has(def.FlagBoast) {
			c.recalls |= def.EvAttack.Set()
		}
	case def.OpAttachedTo:
		n.Hosts = n.What
	case def.OpAnd:
		for _, term := range n.Items {
			n.Hosts = cmp.Or(n.Hosts, term.Hosts)
		}
	case def.OpShuffleIn:
		n.Then = c.compile(listNode(def.New(def.OpShuffle, written.Arg(def.RoleWho))))
	case def.OpTokenOf:
		n.Value = uint32(c.token(written))
	case def.OpCreateEmblem:
		n.Value = uint32(c.extra(KindEmblem, &def.Face{Name: c.face.Name + " Emblem"}, written.Arg(def.RoleBody)))
	case def.OpAffect, def.OpDefines:
		for _, change := range n.Body.Items {
			if n.Op == def.OpDefines && change.Op == def.OpBasePT {
				change.Layers = def.LayerDefineSize.Set()
			}
			if n.Layers, n.Writes = n.Layers|change.Layers, n.Writes|change.Writes; change.List == nil && change.Body == nil {
				n.Tests |= change.Reads // its amounts, or its player
			}
		}
		if n.What != nil {
			n.Tests |= n.What.Reads
		}
	}
	if n.Prefilter = prefilterOf(n); n.Op != def.OpVar || !c.holdsWord(n.Text) {
		setRange(n)
	}
	if def.Specs[n.Op].Kind&def.KindAbility != 0 || n.Op == def.OpDelayed || n.Op == def.OpReflexive || n.Op == def.OpSpecialAction {
		analyze(n)
	}
	n.Copies = n.Copies || n.Op == def.OpBecomeCopy
	n.BearsOnMana = n.BearsOnMana || n.Op == def.OpSpendAs || n.Op == def.OpAffect && n.What.Op != def.OpThis && n.Layers&(def.LayerControl.Set()|def.LayerType.Set()) != 0 ||
		n.Op == def.OpGain && (n.Body.Keyword&def.Haste != 0 || slices.ContainsFunc(n.Body.Items, func(a *Node) bool { return a.IsMana }))
	if n.Op == def.OpStatic || n.Op == def.OpLasting {
		n.Leaves = flatten(nil, n.Body, nil)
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
func flatten(leaves []*Node, block *Node, guards []*Node) []*Node {
	for _, n := range block.Items {
		if n.Op == def.OpWhile {
			leaves = flatten(leaves, n.Body, append(guards[:len(guards):len(guards)], n.Cond))
			continue
		}
		n.Guards = guards
		for _, guard := range guards {
			n.Reads |= guard.Reads
		}
		if n.Op == def.OpAffect {
			for _, change := range n.Body.Items {
				change.Guards = guards
				for _, guard := range guards {
					change.Tests, n.Tests = change.Tests|guard.Reads, n.Tests|guard.Reads
				}
			}
		}
		leaves = append(leaves, n)
	}
	return leaves
}

// setRange notes whether a selector says where its candidates are.
func setRange(n *Node) {
	switch n.Op {
	case def.OpAnd:
		for _, term := range n.Items {
			if term.Ranged && (n.Lead == nil || IsReference(term.Op) && !IsReference(n.Lead.Op)) {
				n.Lead = term
			}
		}
		n.Ranged = n.Lead != nil
	case def.OpOr:
		for _, term := range n.Items {
			n.Ranged = n.Ranged || term.Ranged
		}
	case def.OpIn, def.OpPermanent, def.OpSpell, def.OpAbilityOf, def.OpAnyTarget:
		n.Ranged = true
	default:
		n.Ranged = IsReference(n.Op)
	}
}

// IsReference reports whether a selector names its objects, instead of describing them.
func IsReference(op def.Op) bool {
	return def.OpThis <= op && op <= def.OpTop || op == def.OpVar || op == def.OpDamageSource || op == def.OpAbove
}
